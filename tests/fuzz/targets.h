#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <vector>

// The ways in for text and bytes from outside. libFuzzer drives them, and so does a seeded mutator in the tests.
namespace keyglass::fuzz {

using Texts = std::vector<std::string>;

struct Target {
    std::string_view name;
    // Whether the input was accepted. No input may make it throw.
    bool (*run)(std::string_view input);
    // Inputs to start from.
    Texts (*seeds)();
    // Pieces worth inserting.
    Texts (*words)();
};

std::span<const Target> targets();

// For what must hold whatever the input.
inline void demand(bool holds, const std::string& claim)
{
    if (!holds)
        throw std::logic_error(claim);
}

bool runLine(std::string_view input);
bool runScript(std::string_view input);
bool runResp(std::string_view input);
bool runConfig(std::string_view input);
// The first byte picks the format, or leaves it to be recognised, and the second the options.
bool runTrace(std::string_view input);
bool runExpression(std::string_view input);
bool runLesson(std::string_view input);

} // namespace keyglass::fuzz
