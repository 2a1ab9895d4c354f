#pragma once

#include <QPushButton>
#include <QScrollArea>

class QLabel;

// The widgets that the course's map and card share.
namespace keyglass {

// Wraps its text to the width that it is given. The role picks its style.
QLabel* proseLabel(QWidget* parent, const QString& name, const char* role = "");
// The markup must be our own, with all else escaped. Without any, the label is hidden.
void setProse(QLabel& label, const QString& html);
QString escaped(const QString& text);
QString coloured(const QString& html, const QColor& colour);
void setRole(QWidget& widget, const char* role);
QString courseStyleSheet();
// The rules that follow it in a large window.
QString largeCourseType();

// A button whose text has markup and wraps.
class ProseButton : public QPushButton {
public:
    ProseButton(QWidget* parent, const QString& name);

    void setProse(const QString& html, const QString& plain);

private:
    QLabel* m_label;
};

// Asks for the height that its content needs, and scrolls if it gets less.
class FittingScrollArea : public QScrollArea {
public:
    explicit FittingScrollArea(QWidget* parent);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
};

} // namespace keyglass
