#pragma once

#include "app/gui/scene/canvas.h"

namespace keyglass {

struct Suggestion {
    // One command, or several on lines of their own.
    QString commands;
    QString purpose;
};

// A view's empty state: what it is for, and commands to try with one click.
void offerCommands(Canvas& canvas, const QRectF& area, const QString& heading,
                   const std::vector<Suggestion>& suggestions);

} // namespace keyglass
