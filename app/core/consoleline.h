#pragma once

#include "engine/commands/reply.h"

#include <QString>

namespace keyglass {

struct Simulation;

// A blank line or a comment has neither arguments nor an error.
struct ParsedLine {
    Arguments arguments;
    QString error;
};

// Reads one typed or pasted line with redis-cli's quoting. A # starts a comment only in place of a command.
ParsedLine parseLine(QStringView line);

// The line from its first word on, without any pasted prompt such as "127.0.0.1:6379[1]>".
QStringView withoutPrompt(QStringView line);
// "keyglass> ", with the selected database and an open MULTI as redis-cli shows them.
QString promptFor(const Simulation& sim);

// False for control characters, and for what a decoder leaves in place of bytes that it could not read.
bool isText(QStringView text);

} // namespace keyglass
