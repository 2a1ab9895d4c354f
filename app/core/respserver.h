#pragma once

#include "engine/commands/reply.h"
#include "engine/store/simulation.h"

#include <QTcpServer>

#include <functional>

namespace keyglass {

struct RespLimits {
    std::size_t connections = 1000;
    // A client with more replies unread than this is not served until it has read some.
    std::size_t unreadReplyBytes = std::size_t{64} << 20;
    // It is dropped if it sends this much more in the meantime.
    std::size_t waitingRequestBytes = std::size_t{256} << 20;
    // Of all connections together. Past it, the one that holds most is dropped.
    std::size_t heldBytes = std::size_t{2} << 30;
};

// Lets Redis clients on this machine send commands. It calls its handlers from its own thread's event loop.
class RespServer : private QTcpServer {
public:
    struct Handlers {
        std::function<Reply(ClientId, const Arguments&)> command;
        std::function<void(ClientId)> disconnected;
        // These two are optional.
        std::function<void(ClientId)> connected;
        // Before each run of commands that arrived together, with a guess at the keys that they name.
        std::function<void(ClientId, std::span<const std::string_view>)> upcoming;
    };

    explicit RespServer(Handlers handlers, RespLimits limits = {});
    ~RespServer() override;

    // On 127.0.0.1 only; port 0 picks a free one. Returns an error message, or an empty string.
    QString start(std::uint16_t port);
    std::uint16_t port() const { return serverPort(); }
    std::size_t connectionCount() const { return m_connections.size(); }
    // Requests not yet served and replies not yet read, of all connections.
    std::size_t heldBytes() const { return m_heldBytes; }
    void dropConnections();

private:
    class Connection;

    void incomingConnection(qintptr descriptor) override;
    void forget(ClientId client);
    void dropLargestWhileOverLimit();

    Handlers m_handlers;
    RespLimits m_limits;
    // Owned as children.
    std::map<ClientId, Connection*> m_connections;
    ClientId m_lastClient = consoleClient;
    std::size_t m_heldBytes = 0;
    // Shared by the connections, which are served one at a time.
    std::vector<char> m_incoming;
    std::string m_outgoing;
};

} // namespace keyglass
