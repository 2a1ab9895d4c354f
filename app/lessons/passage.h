#pragma once

#include "app/core/script.h"
#include "app/lessons/scope.h"
#include "app/lessons/text.h"

// A passage is a claim with its proof: commands, checks on what they did, where to look, and text with figures.
// Lessons are made of them, and so can anything else be that must be true of the simulation.
// Everything here throws a Mistake.
namespace keyglass::lessons {

constexpr QLatin1StringView passageKeys("en zh run let check view key ");

struct CommandTemplate {
    Expression line;
    // Written "repeat 20 GET key:{i}".
    int repeats = 0;
    // Written "fails SET a b": the reply, or the last one, must be an error. Otherwise none may be.
    bool fails = false;
};

using Commands = std::vector<CommandTemplate>;
using Lines = std::vector<ScriptLine>;

struct Passage {
    Commands run;
    std::vector<std::pair<QString, Expression>> saves;
    std::vector<Expression> checks;
    // Empty lets the stage follow the steps.
    QString view;
    std::optional<Expression> key;
    Text text;
};

// A passage once played.
struct Shown {
    Lines lines;
    QString view;
    std::optional<std::string> key;
    Text text;
};

Expression readExpression(const Field& field);
Commands readCommands(std::span<const Field> items);
// The map may hold the other keys too, which are separated by spaces and are the caller's to read.
Passage readPassage(const Field& map, const Languages& languages, const QString& otherKeys = {});

// These move the scope on.
Lines runCommands(const Commands& commands, Scope& scope);
void saveValues(const Passage& passage, Scope& scope);
// Makes the checks and fills in the text, without running anything.
Shown showPassage(const Passage& passage, const Scope& scope);
// All three in turn.
Shown playPassage(const Passage& passage, Scope& scope);

} // namespace keyglass::lessons
