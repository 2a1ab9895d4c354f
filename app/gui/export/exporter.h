#pragma once

#include "app/gui/export/drawing.h"
#include "app/gui/export/storyboard.h"

// The one way from a run to a file, for the window and the command line alike.
namespace keyglass {

enum class ExportFormat : std::uint8_t { Png, Svg, Pdf, Html };

// By the name's ending, in any letter case.
std::optional<ExportFormat> exportFormatOf(const QString& path);

struct ExportRequest {
    // Its ending gives the format, and the rest of its name is a handout's title.
    QString path;
    Excerpt excerpt;
    // A PDF is for paper, and light whatever the theme.
    Staging staging;
};

// Returns an error message, or an empty string. After an error, or if the pulse throws, any old file is as it was.
QString exportRun(Material material, const ExportRequest& request, const Pulse& pulse);
// A handout of runs that have the same commands, each of which is shown on every side in turn.
QString exportHandout(std::vector<Material> sides, const ExportRequest& request, const Pulse& pulse);
// As SVG if the name ends so, and otherwise as PNG.
QString savePicture(const Drawing& drawing, const QString& path);

} // namespace keyglass
