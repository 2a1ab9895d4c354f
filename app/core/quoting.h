#pragma once

#include "engine/commands/reply.h"

#include <QString>

#include <string_view>

// Bytes as people read them. Printable UTF-8 stays text; all else is escaped as redis-cli does it: \n, \t, \xff.
namespace keyglass {

// For labels: without quotes.
QString displayText(std::string_view bytes);
// In double quotes, which parseLine reads back as the same bytes.
QString quotedText(std::string_view bytes);
// Quoted only if it must be.
QString formatArgument(std::string_view bytes);
// A line that parseLine reads back as the same arguments.
QString formatCommand(const Arguments& arguments);

// The first bytes, up to the limit, without splitting a character.
std::string_view leadingBytes(std::string_view bytes, std::size_t limit);

} // namespace keyglass
