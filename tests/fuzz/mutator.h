#pragma once

#include "engine/base/random.h"
#include "tests/fuzz/targets.h"

namespace keyglass::fuzz {

// Edits bytes and whole words. A word at a time reaches the odd arguments behind a command that is still well formed.
class Mutator {
public:
    explicit Mutator(const Target& target) : m_seeds(target.seeds()), m_words(target.words()) {}

    void reseed(std::uint64_t seed) { m_random = Random(seed); }
    void edit(std::string& input);
    // One of the target's seeds, with a few edits.
    std::string next();

private:
    const std::string& pick(const Texts& texts) { return texts[m_random.below(texts.size())]; }
    std::string piece();
    void replaceNumber(std::string& input, std::size_t from);

    Random m_random;
    Texts m_seeds;
    Texts m_words;
};

} // namespace keyglass::fuzz
