#pragma once

#include <QPaintDevice>
#include <QSize>
#include <QString>

#include <memory>

namespace keyglass {

// Turns painting into SVG elements: plain colours, paths and text, moved and scaled. It stands in for QSvgGenerator,
// which restates the whole painter for every shape and lets text overrun its box when the reader lacks our fonts.
class SvgSurface : public QPaintDevice {
public:
    explicit SvgSurface(QSize size);
    ~SvgSurface() override;

    // What the elements expect of their parent.
    static QString inheritedAttributes();
    // Complete once the painter has ended.
    QString elements() const;

    QPaintEngine* paintEngine() const override;

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    class Engine;

    QSize m_size;
    std::unique_ptr<Engine> m_engine;
};

} // namespace keyglass
