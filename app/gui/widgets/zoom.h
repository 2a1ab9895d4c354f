#pragma once

#include <QEvent>
#include <QObject>

#include <array>

class QRegularExpression;
class QWidget;

namespace keyglass {

// Scales all widgets while they run: their fonts, icons and size limits, the pixel lengths in their style sheets, and
// the font sizes in labels' markup.
// Code elsewhere states such lengths as they are at 100%.
class Zoom : public QObject {
    Q_OBJECT

public:
    static constexpr std::array levels{80, 90, 100, 110, 125, 150, 175, 200};

    static Zoom& instance();
    // The widget and its children pick their own sizes.
    static void exempt(QWidget& widget);

    int percent() const { return m_percent; }
    qreal factor() const { return m_percent / 100.0; }
    // Anything but one of the levels is ignored.
    void setPercent(int percent);
    void step(int notches);
    QString scaled(const QString& styleSheet) const;
    // For what a widget paints or lays out itself.
    int scaled(int length) const;

Q_SIGNALS:
    void changed();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    explicit Zoom(QObject* application);
    QString scaledMatches(const QString& text, const QRegularExpression& length) const;
    void rescale(QWidget& widget);
    void rescaleContents(QWidget& widget);
    void followChange(QWidget& widget, QEvent::Type change);

    int m_percent = 100;
    int m_wheelAngle = 0;
    bool m_everZoomed = false;
};

} // namespace keyglass
