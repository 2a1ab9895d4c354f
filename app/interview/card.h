#pragma once

#include "app/interview/deck.h"
#include "app/lessons/play.h"

// The deck once played: figures filled in, claims checked and answers known. The functions throw a Mistake.
namespace keyglass::interview {

// One passage, ready for the stage.
struct Beat {
    lessons::Shown shown;
    // Leads from an empty server to the end of the passage.
    Script script;
};

struct Card {
    const Item* item = nullptr;
    Text ask;
    // A drill has only the answer, which is its explanation.
    Spoken words;
    // For lessons::judgeAnswer.
    std::optional<lessons::PlayedStep> drill;
    std::vector<Beat> beats;
};

// The seed is the server's and, in a drill, also that of the picks.
Card playItem(const Item& item, std::uint64_t seed, lessons::Witness* witness = nullptr);
std::vector<Beat> playSection(const Section& section, std::uint64_t seed, lessons::Witness* witness = nullptr);

} // namespace keyglass::interview
