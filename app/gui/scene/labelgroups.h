#pragma once

#include "app/gui/scene/scene.h"

#include <vector>

// Which labels of a scene keep one size when they grow, and how they make room for each other.
namespace keyglass {

constexpr qreal wordGap = 6;

struct LabelGroup {
    enum class Kind : std::uint8_t {
        Apart,    // one label, or boxes of one size: each stays where it is
        Line,     // shapes that trail each other: each pushes the rest on
        Captions, // centred labels side by side: they spread both ways
    };

    Kind kind = Kind::Apart;
    // Indices into the scene, rising.
    std::vector<std::size_t> shapes;
};

struct Placing {
    qreal shift = 0;
    QRectF ink;
};

std::vector<LabelGroup> groupLabels(const Scene& scene);
// One for each of the group's shapes.
std::vector<Placing> placeLabels(const Scene& scene, const LabelGroup& group, Lettering lettering);

} // namespace keyglass
