#pragma once

#include "app/interview/deck.h"
#include "app/lessons/library.h"

namespace keyglass::interview {

// The window plays proofs with the first seed. The others show that no claim rests on its luck.
struct Seeds {
    std::uint64_t proofs = 3;
    std::uint64_t drills = 12;
};

struct Findings {
    // Each names its file and line.
    QStringList mistakes;
    // What was played, in one line.
    QString summary;
};

// Given each text of the first seed, with its figures, and the id or title that it belongs to.
using TextHandler = std::function<void(const QString& owner, const Text&)>;

// Plays every proof, drill, part of the long answer and line of the cheat sheet, in both languages, and looks each
// item's lesson up in the library.
Findings checkDeck(const Deck& deck, const lessons::Library& library, Seeds seeds = {}, const TextHandler& onText = {});

} // namespace keyglass::interview
