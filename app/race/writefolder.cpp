#include "app/race/writefolder.h"

#include "engine/race/keyindex.h"

namespace keyglass {

void WriteFolder::add(std::string_view name, Event event)
{
    if (m_known.size() == mostKnownKeys)
        m_known.clear();
    Known& known = m_known[fingerprintOf(name, event.database)];
    Event* const read = event.kind == Event::Kind::Write ? openRead(known, event.time) : nullptr;
    if (event.valueSize != Event::unknownSize)
        known.valueSize = event.valueSize;
    if (event.kind == Event::Kind::Write || event.kind == Event::Kind::Expire)
        known.ttl = event.ttl;
    known.lastRead = event.isRequest() ? m_drained + m_pending.size() + 1 : 0;

    // The read may have been a hit, followed by an update, so the write still takes effect where the key is present.
    if (read != nullptr)
        read->kind = Event::Kind::ReadAndWrite;
    Event& kept = read != nullptr ? *read : m_pending.emplace_back(Pending{std::string(name), event}).event;
    kept.valueSize = known.valueSize;
    kept.ttl = known.ttl;
}

void WriteFolder::drainInto(Batch& batch, bool atEnd)
{
    for (; m_pending.size() > (atEnd ? 0 : windowEvents); m_pending.pop_front(), ++m_drained)
        batch.add(m_pending.front().name, m_pending.front().event);
}

Event* WriteFolder::openRead(const Known& known, Milliseconds now)
{
    if (known.lastRead <= m_drained)
        return nullptr;
    Event& read = m_pending[known.lastRead - m_drained - 1].event;
    return now - read.time <= windowTime ? &read : nullptr;
}

} // namespace keyglass
