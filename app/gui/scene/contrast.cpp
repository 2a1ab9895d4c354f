#include "app/gui/scene/contrast.h"

#include "app/gui/scene/theme.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace keyglass {
namespace {

qreal luminanceOf(const QColor& colour)
{
    static const auto linear = [] {
        std::array<qreal, 256> table{};
        for (int level = 0; qreal& light : table) {
            const qreal share = level++ / 255.0;
            light = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return table;
    }();
    const auto light = [](int level) { return linear[static_cast<std::size_t>(level)]; };
    return 0.2126 * light(colour.red()) + 0.7152 * light(colour.green()) + 0.0722 * light(colour.blue());
}

} // namespace

qreal contrastOf(const QColor& one, const QColor& other)
{
    const qreal ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor readableInk(const QColor& ink, const QColor& background)
{
    if (contrastOf(ink, background) >= readableContrast)
        return ink;
    constexpr int notches = 20;
    // One of the two is readable on any colour.
    const QColor extreme =
        contrastOf(Qt::black, background) > contrastOf(Qt::white, background) ? Qt::black : Qt::white;
    for (int notch = 1; notch < notches; ++notch) {
        if (const QColor nearer = mix(ink, extreme, static_cast<qreal>(notch) / notches);
            contrastOf(nearer, background) >= readableContrast)
            return nearer;
    }
    return extreme;
}

} // namespace keyglass
