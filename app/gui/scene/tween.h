#pragma once

#include "app/gui/scene/scene.h"

#include <vector>

namespace keyglass {

// The way from one scene to another. Shapes that both have move; the others fade, or fly out of their origin.
class Tween {
public:
    Tween() = default;
    Tween(const Scene& from, Scene to);

    const Scene& target() const { return m_to; }
    // From 0 to 1, already eased.
    Scene at(qreal progress) const;

private:
    Scene m_to;
    std::vector<Shape> m_starts; // one for each shape of the target
    std::vector<Shape> m_leaving;
};

} // namespace keyglass
