#pragma once

#include "tests/engine/support/commandgenerator.h"

#include <deque>

namespace keyglass::test {

enum class Sizes : std::uint8_t {
    // Hashes, sets and sorted sets never convert, so the order of every reply can be compared.
    Compact,
    // The thresholds are small and keep changing. Tables are settled after each command, and their size compared.
    Tight,
    // The default thresholds, and commands and elements that are just around them.
    Large,
    // For the model alone: as Tight, with lazy freeing, expiry, eviction and time passing.
    Reclaiming,
};

// Seeded commands on all five types, with wrong types and bad arguments among them.
class CollectionStream {
public:
    CollectionStream(std::uint64_t seed, Sizes sizes);

    // Lines that make the keys used as the wrong type.
    static std::vector<std::string> setup();
    GeneratedCommand operator()();

private:
    std::string oneOf(std::string_view choices);
    std::string element(bool canBeLong);
    std::string key(std::string_view type);
    void appendElements(std::string_view kind, Arguments& arguments);
    void appendWord(const std::string& word, Arguments& arguments);
    void plan(std::string_view form);
    void planSettling(const std::string& name);

    Random m_random;
    Sizes m_sizes;
    std::vector<std::string_view> m_forms;
    std::deque<GeneratedCommand> m_planned;
    // A form of several commands is neither spoiled nor given wrong types.
    bool m_scripted = false;
};

} // namespace keyglass::test
