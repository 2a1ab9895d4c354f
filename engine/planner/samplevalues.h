#pragma once

#include "engine/planner/workload.h"

namespace keyglass {
struct Member;
}

namespace keyglass::planner {

// Different for each number below distinctNames(bytes), and never an integer.
Bytes numberedName(std::uint64_t number, std::uint64_t bytes);

// Makes and edits the values of a group, with so many elements each.
class SampleValues {
public:
    SampleValues(const KeyGroup& group, std::uint64_t elements) : m_group(group), m_elements(elements) {}

    std::uint64_t elements() const { return m_elements; }

    // A loose value, whose table has finished rehashing.
    Object create(Context& context, std::uint64_t key) const;
    // For a value with a hashtable.
    void remove(Context& context, KeyId id, std::uint64_t element) const;
    // As SET, HSET, SREM and SADD, ZADD, or RPUSH and LPOP do. Only a list tells repeats apart from one write.
    void write(Context& context, KeyId id, std::uint64_t element, std::uint64_t repeats) const;

private:
    Object createString(Context& context, std::uint64_t key) const;
    Member memberOf(std::uint64_t key, std::uint64_t element) const;

    KeyGroup m_group;
    std::uint64_t m_elements;
};

} // namespace keyglass::planner
