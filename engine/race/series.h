#pragma once

#include <cstdint>
#include <vector>

namespace keyglass {

// A running figure after every stride-th request. The stride doubles as the run grows, so any length fits a chart.
class Series {
public:
    std::uint64_t requests() const { return m_requests; }
    std::uint64_t stride() const { return m_stride; }
    const std::vector<std::uint64_t>& marks() const { return m_marks; }

    // Call it once for each request.
    void add(std::uint64_t figure)
    {
        if ((++m_requests & (m_stride - 1)) != 0) [[likely]]
            return;
        m_marks.push_back(figure);
        if (m_marks.size() < mostMarks)
            return;
        for (std::size_t index = 0; index < mostMarks / 2; ++index)
            m_marks[index] = m_marks[2 * index + 1];
        m_marks.resize(mostMarks / 2);
        m_stride *= 2;
    }

private:
    static constexpr std::size_t mostMarks = 128;

    std::uint64_t m_requests = 0;
    std::uint64_t m_stride = 1;
    std::vector<std::uint64_t> m_marks;
};

} // namespace keyglass
