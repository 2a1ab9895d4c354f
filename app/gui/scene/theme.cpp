#include "app/gui/scene/theme.h"

#include <cmath>

namespace keyglass {

const Theme& Theme::light()
{
    static const Theme theme{.dark = false,
                             .window = 0xf2f4f8,
                             .card = 0xffffff,
                             .line = 0xd9dde6,
                             .text = 0x1b2030,
                             .muted = 0x596279,
                             .accent = 0x1f5be0,
                             .accentSoft = 0xe6edff,
                             .onAccent = 0xffffff,
                             .neutral = 0xe7e9ef,
                             .header = 0xcfe1fb,
                             .name = 0xffe2b0,
                             .payload = 0xc4eedb,
                             .ttl = 0xebd5f3,
                             .victim = 0xa84600,
                             .victimSoft = 0xfde3d3,
                             .ideal = 0x007a58,
                             .console = 0x161a25,
                             .consoleField = 0x232939};
    return theme;
}

const Theme& Theme::night()
{
    static const Theme theme{.dark = true,
                             .window = 0x0f121a,
                             .card = 0x1a1e29,
                             .line = 0x333a4c,
                             .text = 0xe8ebf3,
                             .muted = 0xaab3c6,
                             .accent = 0x7aa8ff,
                             .accentSoft = 0x1f2f52,
                             .onAccent = 0x0f121a,
                             .neutral = 0x2d3344,
                             .header = 0x27436e,
                             .name = 0x6b4d16,
                             .payload = 0x1d5a45,
                             .ttl = 0x553a66,
                             .victim = 0xff9759,
                             .victimSoft = 0x4d2c19,
                             .ideal = 0x3fd4a0,
                             .console = 0x0a0c12,
                             .consoleField = 0x232939};
    return theme;
}

QColor mix(const QColor& from, const QColor& to, qreal share)
{
    const auto part = static_cast<float>(share);
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), part), std::lerp(from.greenF(), to.greenF(), part),
                            std::lerp(from.blueF(), to.blueF(), part), std::lerp(from.alphaF(), to.alphaF(), part));
}

} // namespace keyglass
