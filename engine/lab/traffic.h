#pragma once

#include "engine/base/random.h"

#include <vector>

// Which key each request asks for. A seed gives the same requests on any compiler.
namespace keyglass {

enum class Pattern : std::uint8_t {
    Uniform,
    // Key n is asked for in proportion to 1 / (n + 1)^skew.
    Zipf,
    // Nine requests in ten go to a tenth of the keys, and each quarter of the run to the next tenth.
    HotSet,
    // Each key in turn, starting over if requests remain.
    Scan,
};

struct Traffic {
    std::uint64_t requests = 0;
    Pattern pattern = Pattern::Uniform;
    std::uint64_t keys = 1000;
    double skew = 1;
    // Requests a second.
    std::uint64_t rate = 1000;
    // Of the requests, those that are a SET whether or not the key exists.
    double writeShare = 0;

    // In milliseconds.
    std::int64_t duration() const { return static_cast<std::int64_t>(requests * 1000 / rate); }
};

class RequestSource {
public:
    RequestSource(const Traffic& traffic, std::uint64_t seed);

    // The number of the next key, below traffic.keys.
    std::uint64_t next();

private:
    // Neighbouring ranks that Zipf's law makes nearly equally likely. Each of the first thousand is alone.
    struct Band {
        std::uint64_t first = 0;
        std::uint64_t width = 0;
        // The weight of this band and all before it.
        double reach = 0;
    };

    void layOutBands();
    std::uint64_t nextZipf();
    std::uint64_t nextHot(std::uint64_t request);

    Traffic m_traffic;
    Random m_random;
    std::uint64_t m_made = 0;
    std::vector<Band> m_bands;
    // For each equal slice of the total weight, the first band that reaches into it.
    std::vector<std::uint32_t> m_firstBands;
};

} // namespace keyglass
