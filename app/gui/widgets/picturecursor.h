#pragma once

#include <QCoreApplication>
#include <QWidget>

#include <functional>

namespace keyglass {

class SceneView;
struct Shape;

// The keyboard's place in a picture: a ring that moves between the shapes that can be clicked or that explain
// themselves. It lies over the view, which has the focus.
class PictureCursor : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(keyglass::PictureCursor)

public:
    // The function scrolls a part of the view into sight.
    PictureCursor(SceneView& view, std::function<void(const QRectF&)> reveal);

    static PictureCursor& of(const SceneView& view);
    // Null until a key has moved it, and once its shape has left the picture.
    const Shape* shape() const;
    void moveTo(const Shape& shape);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addKeys();
    std::vector<const Shape*> stops(bool clickableOnly) const;
    void moveAlong(int direction, bool clickableOnly);
    void moveVertically(int direction);
    void activate(bool opening);

    SceneView& m_view;
    std::function<void(const QRectF&)> m_reveal;
    QString m_id;
};

} // namespace keyglass
