#include "engine/race/lane.h"

namespace keyglass {
namespace {

// The resident keys in the order that they will be evicted: a ring through key 0.
class Queue {
public:
    bool contains(KeyNumber key) const { return m_links[key].next != absent; }
    KeyNumber next(KeyNumber key) const { return m_links[key].next; }
    KeyNumber previous(KeyNumber key) const { return m_links[key].previous; }
    std::uint64_t hostBytes() const { return m_links.size() * sizeof(Link); }

    void allowKeys(KeyNumber highest) { m_links.resize(highest + 1); }

    void insertAfter(KeyNumber anchor, KeyNumber key)
    {
        m_links[key] = {anchor, next(anchor)};
        m_links[next(anchor)].previous = key;
        m_links[anchor].next = key;
    }

    void remove(KeyNumber key)
    {
        const Link link = std::exchange(m_links[key], {});
        m_links[link.previous].next = link.next;
        m_links[link.next].previous = link.previous;
    }

private:
    static constexpr KeyNumber absent = UINT32_MAX;

    struct Link {
        KeyNumber previous = absent;
        KeyNumber next = absent;
    };

    std::vector<Link> m_links{{0, 0}};
};

class ByRecency : public Queue {
public:
    void insert(KeyNumber key) { insertAfter(previous(0), key); }

    void touch(KeyNumber key)
    {
        remove(key);
        insert(key);
    }
};

// By uses since the key came in, and among equals by recency. Keys with as many uses form a run of the queue.
class ByFrequency {
public:
    bool contains(KeyNumber key) const { return m_queue.contains(key); }
    KeyNumber next(KeyNumber key) const { return m_queue.next(key); }
    std::uint64_t hostBytes() const { return m_queue.hostBytes() + m_runOf.size() * sizeof(std::uint32_t); }

    void allowKeys(KeyNumber highest)
    {
        m_queue.allowKeys(highest);
        m_runOf.resize(highest + 1);
    }

    void insert(KeyNumber key) { join(key, 1, 0); }

    void touch(KeyNumber key)
    {
        const Run run = m_runs[m_runOf[key]];
        const KeyNumber lastWithFewer = run.last == key ? m_queue.previous(key) : run.last;
        remove(key);
        join(key, run.uses + 1, lastWithFewer);
    }

    void remove(KeyNumber key)
    {
        const std::uint32_t run = m_runOf[key];
        if (m_runs[run].last == key) {
            if (m_runOf[m_queue.previous(key)] == run)
                m_runs[run].last = m_queue.previous(key);
            else
                m_vacantRuns.push_back(run);
        }
        m_queue.remove(key);
    }

private:
    struct Run {
        std::uint64_t uses = 0;
        KeyNumber last = 0;
    };

    void join(KeyNumber key, std::uint64_t uses, KeyNumber lastWithFewer)
    {
        std::uint32_t run = m_runOf[m_queue.next(lastWithFewer)];
        if (m_runs[run].uses != uses) {
            run = vacantRun();
            m_runs[run] = {uses, lastWithFewer};
        }
        m_queue.insertAfter(std::exchange(m_runs[run].last, key), key);
        m_runOf[key] = run;
    }

    std::uint32_t vacantRun()
    {
        if (m_vacantRuns.empty()) {
            m_runs.emplace_back();
            return static_cast<std::uint32_t>(m_runs.size() - 1);
        }
        const std::uint32_t run = m_vacantRuns.back();
        m_vacantRuns.pop_back();
        return run;
    }

    Queue m_queue;
    // Run 0 is key 0's, which has no uses.
    std::vector<Run> m_runs{1};
    std::vector<std::uint32_t> m_vacantRuns;
    std::vector<std::uint32_t> m_runOf;
};

template <typename Order>
class ExactLane final : public Lane {
public:
    ExactLane(const Contestant& contestant, std::uint64_t capacity) : Lane(contestant), m_capacity(capacity) {}

    void play(const Batch& batch) override
    {
        m_order.allowKeys(batch.keyCount);
        for (const Event& event : batch.events) {
            const bool resident = m_order.contains(event.key);
            if (event.isRequest())
                countRequest(resident);
            if (event.kind == Event::Kind::Delete && resident)
                drop(event.key);
            else if (event.kind <= Event::Kind::Write && resident)
                m_order.touch(event.key);
            else if (event.kind <= Event::Kind::Write)
                admit(event.key);
        }
    }

    std::uint64_t hostBytes() const override { return m_order.hostBytes(); }

    std::vector<bool> residents(const KeyIndex& index) const override
    {
        std::vector<bool> held(index.size() + 1);
        for (KeyNumber key = m_order.next(0); key != 0; key = m_order.next(key))
            held[key] = true;
        return held;
    }

private:
    void drop(KeyNumber key)
    {
        m_order.remove(key);
        --tally().keys;
    }

    void admit(KeyNumber key)
    {
        if (tally().keys == m_capacity) {
            ++tally().evictions;
            // Without any room, the newcomer itself goes.
            if (m_capacity == 0)
                return;
            drop(m_order.next(0));
        }
        m_order.insert(key);
        ++tally().keys;
    }

    std::uint64_t m_capacity;
    Order m_order;
};

} // namespace

std::unique_ptr<Lane> makeExactLane(const Contestant& contestant, const Room& room)
{
    if (contestant.kind == Contestant::Kind::ExactLru)
        return std::make_unique<ExactLane<ByRecency>>(contestant, room.keys);
    return std::make_unique<ExactLane<ByFrequency>>(contestant, room.keys);
}

} // namespace keyglass
