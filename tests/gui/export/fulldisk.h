#pragma once

#include <csignal>
#include <sys/resource.h>

namespace keyglass {

// While it lives, writes past that size of file fail as they do on a full disk. It needs no privilege.
class FullDisk {
public:
    explicit FullDisk(rlim_t room) : m_handler(std::signal(SIGXFSZ, SIG_IGN))
    {
        getrlimit(RLIMIT_FSIZE, &m_usual);
        const rlimit tight{room, m_usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
    }

    ~FullDisk()
    {
        setrlimit(RLIMIT_FSIZE, &m_usual);
        std::signal(SIGXFSZ, m_handler);
    }

private:
    void (*m_handler)(int);
    rlimit m_usual{};
};

} // namespace keyglass
