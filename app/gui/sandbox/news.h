#pragma once

#include "app/gui/sandbox/place.h"

namespace keyglass {

// Clients' commands that came too fast to be listed, so far.
struct Flood {
    struct Share {
        // As it is typed. Empty for all that are unknown.
        QString command;
        std::uint64_t count = 0;
    };

    // Of its first and its latest input.
    std::size_t firstNumber = 0;
    std::size_t number = 0;
    std::uint64_t commands = 0;
    // The most frequent first.
    std::vector<Share> shares;
    std::uint64_t errors = 0;
    QString firstError;
};

// What has happened of its own accord while the sandbox listens for clients.
struct News {
    Conversation conversation;
    // It came after those commands.
    std::optional<Flood> flood;
    // The present. It has a recording if something has happened, that of the latest such input.
    Place place;
    // The earliest such input.
    std::size_t firstEvent = 0;
    // Not only time has passed.
    bool fromClients = false;
    std::size_t clients = 0;
    QString warning;
};

} // namespace keyglass
