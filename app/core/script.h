#pragma once

#include "engine/timeline/input.h"

#include <QString>

// A script is a text file of console lines. A saved sandbox is one, with its Setup in the opening comments.
namespace keyglass {

constexpr int scriptFormatVersion = 1;

struct ScriptLine {
    int number = 0;
    // As it was written, without a pasted prompt.
    QString text;
    Arguments arguments;
};

// With an error, which names the line and the cause, there are no lines.
struct Script {
    Setup setup;
    std::vector<ScriptLine> lines;
    QString error;
};

// The file's name is only for messages.
Script parseScript(const QByteArray& bytes, const QString& fileName = {});
// The path "-" is standard input.
Script loadScript(const QString& path);

// UTF-8, ending in a newline. Time passing is written as SIM ADVANCE.
QByteArray scriptHeader(const Setup& setup);
QByteArray scriptLine(const Input& input);

// Leaves any old file whole if it fails. Returns an error message, or an empty string.
QString saveScript(const QString& path, const Setup& setup, std::span<const Input> inputs);

} // namespace keyglass
