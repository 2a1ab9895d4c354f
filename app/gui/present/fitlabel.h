#pragma once

#include "app/gui/scene/typesetter.h"

#include <QLabel>

namespace keyglass {

// Wraps its text within the room that it is given, in the largest type that fits. It never asks for more room.
class FitLabel : public QLabel {
public:
    FitLabel(QWidget* parent, const QString& name, Type type = Type::Body);

    // In pixels. Text that does not fit gets down to 60% of it.
    void setLargestSize(int size);
    void padSides(int pixels);
    // The markup must be our own, with all else escaped.
    void setMarkup(const QString& html);
    void setPlain(const QString& text);
    // As much as the text needs in the largest type, up to a limit.
    void takeHeightNeeded(int limit);
    // In the largest type.
    int widthOfOneLine() const;

    QSize sizeHint() const override { return minimumSize(); }
    QSize minimumSizeHint() const override { return {}; }
    bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fit();
    void setSize(int size);

    Type m_type;
    int m_largest = 20;
    int m_size = 20;
};

} // namespace keyglass
