#pragma once

#include <QWidget>

namespace keyglass {

struct Side;

// What a screen shows between the presenter's words and the console.
class Body : public QWidget {
public:
    using QWidget::QWidget;

    // The unit is 1 on a screen of 1280x720. With room to spare, a step's reason is shown too.
    virtual void setScale(qreal unit, bool roomy) = 0;
    virtual void refresh() = 0;
    // For the status line, as markup.
    virtual QString summary() const = 0;
    // The step on screen in words, as markup.
    static QString stepWords(const Side& side, bool withReason);
};

} // namespace keyglass
