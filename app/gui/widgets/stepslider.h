#pragma once

#include <QAbstractSlider>

namespace keyglass {

// Scrubs through the steps of one input, with a notch for each.
class StepSlider : public QAbstractSlider {
    Q_OBJECT

public:
    explicit StepSlider(QWidget* parent);
    QSize sizeHint() const override { return {200, 24}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    // These are as at 100%.
    qreal trackLength() const;
    qreal placeOf(int step) const;
};

} // namespace keyglass
