#pragma once

#include "app/core/annotation.h"
#include "app/gui/scene/scene.h"
#include "app/gui/scene/theme.h"

#include <QCoreApplication>

#include <functional>
#include <vector>

// What is exported, as plain data that each format writes in its own way. All of its text is plain and printable.
namespace keyglass {

struct ExportText {
    Q_DECLARE_TR_FUNCTIONS(ExportText)
};

// One step.
struct Slide {
    // Empty if there is nothing to draw yet.
    Scene scene;
    QSizeF size;
    QString view;
    // "Step 2 of 6"
    QString place;
    QString sentence;
    QString reason;
    // One of many steps that a summary covers, whose picture adds too little to be printed.
    bool minor = false;
};

// One command, or a stretch of time in which something happened.
struct Chapter {
    QString command;
    QString reply;
    bool failed = false;
    Annotation annotation;
    std::vector<Slide> slides;
};

// One step by itself.
struct Still {
    // A comparison has one for each side.
    struct Part {
        QString heading;
        QString reply;
        Slide slide;
    };

    // The presenter's own.
    QString words;
    QString command;
    std::vector<Part> parts;
};

struct Handout {
    QString title;
    // Whose numbers these are.
    QString origin;
    const Theme* theme = &Theme::light();
    std::vector<Chapter> chapters;
    QString closing;
};

// Called often with the share done, on the thread that asked for the export. It may throw Cancelled.
using Pulse = std::function<void(double)>;

// Thrown when an export cannot be made.
struct ExportRefused {
    QString reason;
};

} // namespace keyglass
