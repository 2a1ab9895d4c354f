#pragma once

#include "engine/store/database.h"

#include <chrono>

namespace keyglass {

class WallClock {
public:
    // The time since the last call. None passes if the system's clock was set back.
    Milliseconds takeElapsed()
    {
        const Milliseconds before = std::exchange(m_reading, read());
        return std::max<Milliseconds>(m_reading - before, 0);
    }

    // Unix time at the last call.
    Milliseconds reading() const { return m_reading; }

private:
    static Milliseconds read()
    {
        return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
    }

    Milliseconds m_reading = read();
};

} // namespace keyglass
