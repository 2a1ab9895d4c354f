#pragma once

#include "engine/store/database.h"

#include <QString>

// Amounts as people type them. Letter case, spaces and full-width characters make no difference.
namespace keyglass::planner {

// Thrown for text that is no such amount, or could be two different ones.
struct Misread {
    QString cause;
};

// 32GB, 32 gib, 1.5g, 4,096. As in redis.conf, k, m and g are powers of 1000, and kb, mb and gb powers of 1024.
std::uint64_t readSize(const QString& text);
// 1,000,000, 10M, 2.5 billion, 1e9, 5000万, 20k/s, 10M keys.
std::uint64_t readCount(const QString& text);
// 5%, 0.05, all, none. From 0 to 1.
double readShare(const QString& text);
// 60s, 1.5 min, 2m30s, 500ms. A bare number is seconds.
Milliseconds readDuration(const QString& text);

// In lower case and half width, without spaces at the ends.
QString normalised(const QString& text);

} // namespace keyglass::planner
