#pragma once

#include "engine/base/random.h"
#include "engine/commands/reply.h"
#include "tests/app/programs.h"

inline void PrintTo(const QString& text, std::ostream* stream)
{
    *stream << testing::PrintToString(text.toStdString());
}

inline void PrintTo(const QByteArray& bytes, std::ostream* stream)
{
    *stream << testing::PrintToString(bytes.toStdString());
}

namespace keyglass {

// Made of the pieces that quoting and decoding find hardest.
Arguments awkwardArguments(Random& random);

} // namespace keyglass
