#pragma once

#include "app/lessons/play.h"

#include <functional>

// Finding lessons, and checking them.
namespace keyglass::lessons {

// The folder lessons/ of the source tree, as built into the programs.
QString builtInFolder();

struct Library {
    // Null if no lesson has the id.
    const LessonFile* find(const QString& id) const;
    // What a learner may ask for: an id or, unless a file has that name, a lesson's number. Null if it is neither.
    const LessonFile* findAsked(const QString& word) const;
    // With the nearest spelling, or the range of numbers.
    QString unknownId(const QString& id) const;

    // In the order of the course. Those with mistakes come last.
    std::vector<LessonFile> files;
    // There was nothing to read.
    QString error;
};

// One file, or the .yaml and .yml files directly in a folder.
Library loadLibrary(const QString& path = builtInFolder());

using PlayedHandler = std::function<void(const LessonStep&, const PlayedStep&)>;

// Plays every step, solution and proof, in each language. It stops at the first mistake, as later steps build on it.
std::optional<Mistake> checkLesson(const Lesson& lesson, const PlayedHandler& onPlayed = {},
                                   Witness* witness = nullptr);

} // namespace keyglass::lessons
