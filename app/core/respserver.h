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
    };

    explicit RespServer(Handlers handlers, RespLimits limits = {});
    ~RespServer() override;

    // On 127.0.0.1 only; port 0 picks a free one. Returns an error message, or an empty string.
    QString start(std::uint16_t port);
    std::uint16_t port() const { return serverPort(); }

private:
    class Connection;

    void incomingConnection(qintptr descriptor) override;
    void forget(ClientId client);
    void dropLargestIfOverLimit();

    Handlers m_handlers;
    RespLimits m_limits;
    // Owned as children.
    std::map<ClientId, Connection*> m_connections;
    ClientId m_lastClient = consoleClient;
    // Shared by the connections, which are served one at a time.
    std::vector<char> m_incoming;
    std::string m_outgoing;
};

} // namespace keyglass
