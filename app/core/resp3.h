#pragma once

#include "engine/commands/reply.h"

#include <string>
#include <vector>

namespace keyglass {

// Writes one connection's replies: in RESP2, or in RESP3 once HELLO 3 has asked for it. The engine's replies are
// RESP2's. RESP3 holds the same values with richer types, which follow from the request.
class ReplyWriter {
public:
    void append(std::string& wire, const Arguments& request, const Reply& reply);

    enum class Shape : std::uint8_t {
        Plain,
        Map,
        Set,
        // Every string is a number.
        Scores,
        // A member and its score; ScoredPairs is a run of those, and ScoredPop is ZMPOP's key with a list of them.
        Scored,
        ScoredPairs,
        ScoredPop,
        Pairs,
        // A map whose values are integers, fractions and more such maps.
        Figures,
        Hello,
        Hello2,
        Hello3,
    };

private:
    void append(std::string& wire, Shape shape, const Reply& reply);

    int m_protocol = 2;
    // Of the commands since MULTI.
    std::vector<Shape> m_queued;
};

} // namespace keyglass
