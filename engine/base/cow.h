#pragma once

#include <atomic>
#include <memory>
#include <utility>

namespace keyglass {

// True when no snapshot shares the pointee. Snapshots are dropped on other threads, hence the fence.
template <typename T>
bool isSoleOwner(const std::shared_ptr<T>& pointer)
{
    const bool sole = pointer.use_count() == 1;
    std::atomic_thread_fence(std::memory_order_acquire);
    return sole;
}

// A value that copies share until one of them edits it.
template <typename T>
class Cow {
public:
    Cow() : m_value(std::make_shared<T>()) {}
    explicit Cow(T value) : m_value(std::make_shared<T>(std::move(value))) {}

    const T& operator*() const { return *m_value; }
    const T* operator->() const { return m_value.get(); }

    // The reference must not outlive the next copy of this Cow, or writes would show in the copy.
    T& edit()
    {
        if (!isSoleOwner(m_value))
            m_value = std::make_shared<T>(*m_value);
        return *m_value;
    }

private:
    std::shared_ptr<T> m_value;
};

} // namespace keyglass
