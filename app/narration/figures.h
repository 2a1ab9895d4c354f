#pragma once

#include "engine/store/config.h"
#include "engine/store/costs.h"
#include "engine/store/database.h"

#include <QString>

// Numbers and names as sentences and pictures show them, in the current language.
namespace keyglass {

struct Simulation;

QString groupedNumber(std::int64_t number);

// 1,234,567
template <typename Number>
QString numberText(Number number)
{
    return groupedNumber(static_cast<std::int64_t>(number));
}

// "32 B", exact up to 99,999; then "8.63 MiB".
QString sizeText(std::uint64_t bytes);
// "1 byte", "1,024 bytes": always exact.
QString bytesText(std::uint64_t bytes);
// "1 key", "12 keys"
QString keysText(std::uint64_t keys);
// "250 ms", "55.8 s", "3 min 20 s"
QString durationText(Milliseconds duration);
// For a small cell: "9", "59", "12m", "3h", "20d".
QString briefDurationText(Milliseconds duration);
// An estimated duration of work: "≈ 12 µs".
QString workText(Nanoseconds work);
QString percentText(double share);

// "Redis" or "Valkey".
QString productName(const Simulation& sim);
// Puts that in the place of "Redis" in a translated text, before any user's text is filled in.
QString aboutServer(const Simulation& sim, QString text);

// The start of a name or value, short enough for a sentence.
QString nameText(const Bytes& bytes);
// "2 min 20 s", "140 s" or "140".
enum class Brevity : std::uint8_t { Full, Brief, Bare };
// What an eviction score means under the policy's rule: "84 s" idle, a counter, or the time left.
QString scoreText(EvictionRule rule, std::uint64_t score, Milliseconds now, Brevity brevity = Brevity::Full);

} // namespace keyglass
