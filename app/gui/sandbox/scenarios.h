#pragma once

#include <QString>

#include <span>

namespace keyglass {

// A ready script that ends at an interesting moment.
struct Scenario {
    const char* untranslatedTitle = "";
    // In resources/scenarios.
    const char* file = "";

    QString title() const;
    QString path() const;
};

std::span<const Scenario> scenarios();

} // namespace keyglass
