#pragma once

#include "app/core/script.h"
#include "app/gui/export/handout.h"
#include "app/gui/views/view.h"
#include "engine/timeline/timeline.h"

// Plays inputs and lays out their steps, following them from view to view as the stage does.
namespace keyglass {

constexpr std::size_t mostExportedSteps = 1000;

// A run to export: what is typed and said.
struct Material {
    static Material of(const Script& script);

    // It may have run any number of the inputs already.
    Timeline timeline;
    std::vector<Input> inputs;
    Comments comments;
    // So many of the first inputs are an incident's set-up, which a whole handout leaves out.
    std::size_t concealed = 0;
    // Its name, as one side of a comparison.
    QString side;
};

// Counted from 1. Without either, a handout has every input and a picture shows the last step.
struct Excerpt {
    std::optional<std::size_t> input;
    // Over the whole run. A handout has the input that the step belongs to.
    std::optional<std::size_t> step;
};

struct Staging {
    const Theme* theme = &Theme::light();
    const View* pinned = nullptr;
};

// Both simulate on another thread while they keep calling the pulse, and may throw ExportRefused.
Handout storyboard(Material material, const Excerpt& excerpt, const Staging& staging, const Pulse& pulse);
// A chapter of one slide.
Chapter still(Material material, const Excerpt& excerpt, const Staging& staging, const Pulse& pulse);

// Words for a scene that is already laid out.
Slide slideOf(Scene scene, QSizeF size, const View& view, const Recording& recording, std::size_t position);
QString commandText(const Input& input);
// With what cannot be seen spelt out, as in a key, and cut if it is very long.
QString printable(const QString& text);

} // namespace keyglass
