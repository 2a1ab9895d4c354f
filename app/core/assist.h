#pragma once

#include "engine/commands/reply.h"

#include <QStringList>

// Help while typing. Each "line" is the text before the cursor.
namespace keyglass {

struct Simulation;

struct Completion {
    // Where in the line the word being completed starts.
    qsizetype start = 0;
    // Whole words, sorted, and quoted where they must be.
    QStringList candidates;
    // What Tab puts in place of the line from start on: the only candidate and a space, or what all of them start
    // with, or the word as it stands.
    QString replacement;
    // There may be more keys than were looked at or listed.
    bool partial = false;
};

constexpr qsizetype completionKeyLimit = 100;

// Commands, subcommands, keywords, option names and values, and the keys of the console's database.
Completion complete(const QString& line, const Simulation& sim);

// What is still to type, to draw in grey right after the line. It starts with a space if the line needs one.
QString syntaxHint(const QString& line);

// Advice to show under an error reply, in the current language. Empty for other replies, or if there is none.
QString errorHint(const Arguments& arguments, const Reply& reply);

} // namespace keyglass
