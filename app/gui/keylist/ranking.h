#pragma once

#include "engine/store/simulation.h"

#include <stop_token>

// The first rows of a database's keys in some order. It reads every key, so it is for a worker thread.
namespace keyglass {

// Use is the idle time or, under LFU, the counter.
enum class KeyColumn : std::uint8_t { Name, Type, Encoding, Elements, Bytes, Ttl, Use };
constexpr int keyColumnCount = 7;

struct KeyOrder {
    KeyColumn column = KeyColumn::Bytes;
    bool descending = true;

    bool operator==(const KeyOrder&) const = default;
};

struct KeyRow {
    Bytes name;
    Encoding encoding = Encoding::Int;
    std::uint64_t elements = 0;
    std::uint64_t bytes = 0;
    // Negative for a dead key.
    std::optional<Milliseconds> timeLeft;
    std::int64_t use = 0;
};

struct Ranking {
    static constexpr std::size_t rowLimit = 1000;

    int database = 0;
    KeyOrder order;
    std::uint64_t keys = 0;
    // Of all the keys, not only the rows.
    std::uint64_t bytes = 0;
    bool byFrequency = false;
    std::vector<KeyRow> rows;
};

// Keys without a TTL come last in either order of that column. Ties go to the bigger key. Once stopped, it is partial.
Ranking rankKeys(const Simulation& sim, int database, KeyOrder order, const std::stop_token& stop = {});

} // namespace keyglass
