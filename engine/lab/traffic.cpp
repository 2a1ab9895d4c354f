#include "engine/lab/traffic.h"

#include <algorithm>
#include <cmath>

namespace keyglass {
namespace {

// A band is no wider than this fraction of its first rank.
constexpr std::uint64_t ranksPerBandWidth = 512;
constexpr std::size_t sliceCount = 8192;

constexpr std::uint64_t hotPhases = 4;
constexpr std::uint64_t keysPerHotKey = 10;
constexpr double hotShare = 0.9;

// Built from square roots, which round alike everywhere; pow does not.
double power(double base, double exponent)
{
    constexpr int fractionBits = 32;
    double result = 1;
    for (int bit = 0; bit <= fractionBits && exponent > 0; ++bit) {
        while (exponent >= 1) {
            result *= base;
            exponent -= 1;
        }
        base = std::sqrt(base);
        exponent *= 2;
    }
    return result;
}

} // namespace

RequestSource::RequestSource(const Traffic& traffic, std::uint64_t seed) : m_traffic(traffic), m_random(seed)
{
    if (traffic.pattern == Pattern::Zipf)
        layOutBands();
}

std::uint64_t RequestSource::next()
{
    const std::uint64_t request = m_made++;
    switch (m_traffic.pattern) {
    case Pattern::Zipf:
        return nextZipf();
    case Pattern::HotSet:
        return nextHot(request);
    case Pattern::Scan:
        return request % m_traffic.keys;
    default:
        return m_random.below(m_traffic.keys);
    }
}

void RequestSource::layOutBands()
{
    double total = 0;
    for (std::uint64_t first = 0; first < m_traffic.keys; first += m_bands.back().width) {
        const std::uint64_t width = std::clamp<std::uint64_t>(first / ranksPerBandWidth, 1, m_traffic.keys - first);
        const double middleRank = static_cast<double>(2 * first + width + 1) / 2;
        total += static_cast<double>(width) / power(middleRank, m_traffic.skew);
        m_bands.push_back({first, width, total});
    }
    for (std::uint32_t index = 0; index < m_bands.size(); ++index) {
        m_bands[index].reach /= total;
        m_firstBands.resize(static_cast<std::size_t>(std::ceil(m_bands[index].reach * sliceCount)), index);
    }
}

std::uint64_t RequestSource::nextZipf()
{
    const double point = m_random.fraction();
    std::size_t index = m_firstBands[static_cast<std::size_t>(point * sliceCount)];
    while (m_bands[index].reach <= point)
        ++index;
    const Band& band = m_bands[index];
    return band.width == 1 ? band.first : band.first + m_random.below(band.width);
}

std::uint64_t RequestSource::nextHot(std::uint64_t request)
{
    if (m_random.fraction() >= hotShare)
        return m_random.below(m_traffic.keys);
    const std::uint64_t hotKeys = std::max<std::uint64_t>(m_traffic.keys / keysPerHotKey, 1);
    const std::uint64_t phase = request * hotPhases / m_traffic.requests;
    return (phase * hotKeys + m_random.below(hotKeys)) % m_traffic.keys;
}

} // namespace keyglass
