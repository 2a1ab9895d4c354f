#pragma once

#include "app/core/script.h"

#include <array>

namespace keyglass {

// A ready comparison: each side's options, and a short talk that brings out the difference.
struct ReadyComparison {
    QString title;
    std::array<QString, 2> options;
    std::string_view view;
    Script script;
};

// In the current language.
std::vector<ReadyComparison> comparisons();

} // namespace keyglass
