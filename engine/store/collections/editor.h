#pragma once

#include "engine/store/collections/collection.h"
#include "engine/store/context.h"

namespace keyglass {

// A collection while a command works on it: a key's value, or a loose one that is still being made.
// A report may take a snapshot, so keep no reference into the collection across one.
class Editor {
public:
    // Write access for the length of one statement, which must not report. It keeps the simulation's totals in step.
    template <typename Kind>
    class Writer {
    public:
        explicit Writer(Editor& editor) : m_editor(editor), m_collection(static_cast<Kind&>(editor.beginWrite())) {}
        Writer(const Writer&) = delete;
        Writer& operator=(const Writer&) = delete;
        ~Writer() { m_editor.endWrite(m_collection); }

        Kind* operator->() const { return &m_collection; }

    private:
        Editor& m_editor;
        Kind& m_collection;
    };

    Editor(Context& context, KeyId id) : m_context(&context), m_id(id) {}
    Editor(Context& context, Object loose) : m_context(&context), m_loose(std::move(loose)) {}

    Context& context() const { return *m_context; }
    Simulation& sim() const { return m_context->sim; }
    Heap& heap() const { return sim().heap; }
    // noEntry while it is loose.
    KeyId id() const { return m_id; }
    const Object& value() const { return m_id == noEntry ? m_loose : m_context->key(m_id).value; }
    Encoding encoding() const { return value().encoding; }
    // In elements.
    std::size_t size() const;

    template <typename Kind>
    const Kind& read() const
    {
        return collectionOf<Kind>(sim(), value());
    }

    // To change its elements.
    template <typename Kind>
    Writer<Kind> write()
    {
        recordChange();
        return Writer<Kind>(*this);
    }

    // To resize, rehash or move it, which does not count as modifying the key.
    template <typename Kind>
    Writer<Kind> rearrange()
    {
        return Writer<Kind>(*this);
    }

    // A step about this value's key.
    template <typename Detail>
    void report(const Detail& detail) const
    {
        if (m_id != noEntry && m_context->isTracing())
            m_context->focusOn(m_context->key(m_id).name);
        m_context->report(detail);
    }

    // Points the robj at another form of the same elements. Returns the old form, which is the caller's to free.
    Object exchange(const Object& converted, const step::Threshold& threshold);

private:
    void recordChange() const;
    Collection& beginWrite() const;
    void endWrite(const Collection& collection) const;

    Context* m_context;
    KeyId m_id = noEntry;
    Object m_loose;
};

} // namespace keyglass
