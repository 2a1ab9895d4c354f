#pragma once

#include "app/gui/views/charts.h"

#include <span>

namespace keyglass {

// One way to look at the simulation: a pure function from a shot to a picture.
struct View {
    // As --view takes it.
    std::string_view name;
    const char* untranslatedTitle = "";
    void (*layOut)(Canvas&, const Shot&) = nullptr;
    // True for the steps that this view tells best. The stage follows to the last view that claims a step.
    bool (*claims)(const Step&) = nullptr;
    Headline (*headline)(const Simulation&) = dataHeadline;
    // The chart beside the memory chart, if there is one.
    Plot (*plot)(std::span<const Reading>, const Simulation&, const Theme&) = nullptr;

    QString title() const;
};

std::span<const View> views();
// Null for an unknown name.
const View* findView(std::string_view name);
// Null if the stage should stay where it is.
const View* viewFor(const Recording& recording, std::size_t position);

template <typename... Kinds>
bool isOneOf([[maybe_unused]] const Step& step)
{
    return (... || (step.as<Kinds>() != nullptr));
}

void layOutObject(Canvas& canvas, const Shot& shot);
void layOutKeyspace(Canvas& canvas, const Shot& shot);
void layOutExpiry(Canvas& canvas, const Shot& shot);
void layOutEviction(Canvas& canvas, const Shot& shot);
void layOutServers(Canvas& canvas, const Shot& shot);

} // namespace keyglass
