#pragma once

#include "engine/store/observer.h"
#include "engine/store/simulation.h"
#include "engine/store/step.h"

namespace keyglass {

// A simulation while one input acts on it.
// A report may take a snapshot, so hold no reference into a table across one: keep the handle and look again.
class Context {
public:
    Context(Simulation& simulation, Observer* observer, ClientId clientId = consoleClient);

    Database& db() { return sim.databases[static_cast<std::size_t>(database)]; }
    const Key& key(KeyId id) { return db().keys[id]; }
    Object& editValue(KeyId id) { return db().keys.edit(id).value; }

    bool isTracing() const { return m_tracing; }

    template <typename Detail>
    void report(const Detail& detail)
    {
        if (m_tracing) [[unlikely]]
            deliver(detail);
    }

    // For an event that is worth telling even in the midst of work whose steps are left out. It has no focus.
    void reportAlways(Step::Detail detail);
    // Each step is followed by the pages that it copied. This tells of those copied since the last step.
    void reportCopies();

    template <typename Name>
    void focusOn(const Name& name)
    {
        if (m_tracing) [[unlikely]]
            m_focus.name = Bytes(name);
    }

    void clearFocus() { m_focus = {}; }

    void setLooseValue(const Object* value)
    {
        if (m_tracing || m_focus.looseValue) [[unlikely]]
            m_focus.looseValue = value != nullptr ? std::optional(*value) : std::nullopt;
    }

    void setLooseKey(BlockId name, BlockId entry)
    {
        m_focus.looseName = name;
        m_focus.looseEntry = entry;
    }

    // Adds to the estimate of the work in hand, for the thread log.
    void charge(std::uint64_t elements, Nanoseconds duration)
    {
        work.elements += elements;
        work.duration += duration;
    }

    // Silences the rest of the input, which an Outcome step then sums up.
    void leaveOutSteps();
    // May throw Cancelled.
    void reportProgress(double done);

    // Hides the small steps of an action that is reported as one.
    class Quiet {
    public:
        explicit Quiet(Context& context) : m_context(context), m_wasTracing(std::exchange(context.m_tracing, false)) {}
        Quiet(const Quiet&) = delete;
        Quiet& operator=(const Quiet&) = delete;
        ~Quiet() { m_context.m_tracing = m_wasTracing; }

    private:
        Context& m_context;
        bool m_wasTracing;
    };

    Simulation& sim;
    ClientId client;
    int database;
    Work work;
    // Where a bulk client expects the next lookup to end. A wrong guess only costs time.
    KeyId likelyKey = noEntry;
    // Eviction's latest sample. It is kept here so that the next one need not allocate.
    std::vector<EntryId> sample;
    // EXEC is running the commands.
    bool inTransaction = false;

private:
    void deliver(Step::Detail detail);
    void send(Step::Detail detail);

    Observer* m_observer;
    bool m_tracing;
    Focus m_focus;
    std::uint64_t m_copiesReported = 0;
};

} // namespace keyglass
