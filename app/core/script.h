#pragma once

#include "app/core/annotation.h"
#include "engine/timeline/input.h"

#include <QString>

#include <map>

// A script is a text file of console lines. A saved sandbox is one, with its Setup in the opening comments.
namespace keyglass {

constexpr int scriptFormatVersion = 1;

struct ScriptLine {
    int number = 0;
    // As it was written, without a pasted prompt.
    QString text;
    Arguments arguments;
    // The comment lines above it, as they were written, without the header's fields.
    QString comments;

    Annotation annotation() const { return readAnnotation(comments); }
};

// The comments of a sandbox, which outlive the script that it was opened from.
struct Comments {
    // By the number of the input below them, from 1.
    std::map<std::size_t, QString> above;
    QString closing;
};

// With an error, which names the line and the cause, there are no lines.
struct Script {
    Setup setup;
    std::vector<ScriptLine> lines;
    QString error;
    // Those below the last command.
    QString closingComments;

    // Line n is input n.
    std::vector<Input> inputs() const;
    Comments comments() const;
};

// The file's name is only for messages.
Script parseScript(const QByteArray& bytes, const QString& fileName = {});
// The path "-" is standard input.
Script loadScript(const QString& path);

// UTF-8, ending in a newline. Time passing is written as SIM ADVANCE.
QByteArray scriptHeader(const Setup& setup);
QByteArray scriptLine(const Input& input);
// The comments above the input of that number, if it has any.
QByteArray commentsAbove(std::size_t number, const Comments& comments);
// What follows the last of so many inputs.
QByteArray closingText(std::size_t inputs, const Comments& comments);
// Input n is line n of what parseScript reads from this.
QByteArray scriptText(const Setup& setup, std::span<const Input> inputs, const Comments& comments = {});

// Leaves any old file whole if it fails. Returns an error message, or an empty string.
QString saveScript(const QString& path, const Setup& setup, std::span<const Input> inputs,
                   const Comments& comments = {});

} // namespace keyglass
