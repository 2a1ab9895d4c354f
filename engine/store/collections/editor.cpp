#include "engine/store/collections/editor.h"

#include "engine/store/accessclock.h"
#include "engine/store/values.h"

namespace keyglass {

std::size_t Editor::size() const
{
    return elementCount(sim(), value());
}

Object Editor::exchange(const Object& converted, const step::Threshold& threshold)
{
    Object old = value();
    Object& current = m_id == noEntry ? m_loose : m_context->editValue(m_id);
    current.encoding = converted.encoding;
    current.capacity = converted.capacity;
    if (m_id != noEntry) {
        countOut(sim(), old);
        countIn(sim(), current);
    }
    const step::Converted step{old.encoding, converted.encoding, threshold, allocatedBytes(sim(), old),
                               allocatedBytes(sim(), current)};
    old.header = noBlock;
    m_context->setLooseValue(&old);
    report(step);
    m_context->setLooseValue(nullptr);
    return old;
}

void Editor::recordChange() const
{
    if (m_id != noEntry)
        keyglass::recordChange(*m_context, m_id);
}

Collection& Editor::beginWrite() const
{
    std::shared_ptr<Collection>& slot = sim().collections.edit(value().capacity);
    if (!isSoleOwner(slot))
        slot = slot->clone();
    // A listpack or intset may move with any edit, so Redis stores its address each time.
    if (usesListpack(encoding()) || encoding() == Encoding::Intset)
        heap().touch(value().header, Write::Header);
    sim().collectionHostBytes -= slot->hostBytes();
    if (m_id != noEntry)
        sim().payloadBytes -= slot->payloadBytes();
    return *slot;
}

void Editor::endWrite(const Collection& collection) const
{
    sim().collectionHostBytes += collection.hostBytes();
    if (m_id != noEntry)
        sim().payloadBytes += collection.payloadBytes();
}

} // namespace keyglass
