#include "tests/app/support.h"

namespace keyglass {

Arguments awkwardArguments(Random& random)
{
    static const Arguments pieces{"a",      "x41",          " ",       "\"",     "'",  "\\",       "#",
                                  ">",      "\n",           "\r",      "redis",  "键", "“",        "’",
                                  "😀",     "\u3000",       "\u00a0",  "\ufeff", "\t", "\xe9\x94", "\ufffd",
                                  "\u2028", "\xed\xa0\x80", "\xc0\x80"};
    Arguments arguments(1 + random.below(3));
    for (std::string& argument : arguments) {
        for (auto count = random.below(4); count > 0; --count) {
            const auto pick = random.below(pieces.size() + 4);
            argument += pick < pieces.size() ? pieces[pick] : std::string(1, static_cast<char>(random.below(256)));
        }
    }
    return arguments;
}

} // namespace keyglass
