#pragma once

#include "engine/base/bytes.h"

namespace keyglass {

// As the server replies with a score.
std::string formatScore(double score);
// As a listpack holds it, which is the same except that -0 becomes 0.
Bytes packScore(double score);
double unpackScore(const Bytes& text);

} // namespace keyglass
