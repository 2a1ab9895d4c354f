#include "app/core/respserver.h"

#include "app/core/coretext.h"
#include "app/core/resp.h"
#include "engine/commands/arguments.h"

#include <QTcpSocket>

#include <algorithm>

namespace keyglass {
namespace {

// A connection gets this much read or written at a turn, so that a flood does not hold up the others.
constexpr std::size_t turnBytes = std::size_t{256} << 10;
// Redis's tcp-backlog. Qt's 50 makes a burst of connections wait a second.
constexpr int listenBacklog = 511;

} // namespace

class RespServer::Connection : public QTcpSocket {
public:
    Connection(RespServer& server, ClientId client, qintptr descriptor) : m_server(server), m_client(client)
    {
        QTcpSocket::setSocketDescriptor(descriptor);
        QTcpSocket::setSocketOption(LowDelayOption, 1);
        QTcpSocket::setReadBufferSize(turnBytes);
        connect(this, &QTcpSocket::readyRead, this, &Connection::receive);
        connect(this, &QTcpSocket::bytesWritten, this, &Connection::serveIfDrained);
    }

    std::size_t heldBytes() const { return m_reader.heldBytes() + unreadBytes(); }

    void finish(const Reply& lastReply)
    {
        appendReply(m_server.m_outgoing, lastReply);
        finish();
    }

private:
    std::size_t unreadBytes() const { return static_cast<std::size_t>(bytesToWrite()); }

    void receive()
    {
        std::vector<char>& bytes = m_server.m_incoming;
        const qint64 count = read(bytes.data(), std::ssize(bytes));
        if (count <= 0 || state() != ConnectedState)
            return;
        m_reader.feed({bytes.data(), static_cast<std::size_t>(count)});
        if (!m_waiting)
            serve();
        else if (m_reader.heldBytes() > m_server.m_limits.waitingRequestBytes)
            abort();
        if (heldBytes() > turnBytes)
            m_server.dropLargestIfOverLimit();
    }

    void serveIfDrained()
    {
        if (m_waiting && state() == ConnectedState && unreadBytes() <= m_server.m_limits.unreadReplyBytes / 2) {
            m_waiting = false;
            serve();
        }
    }

    void serve()
    {
        RequestReader::Status status = m_reader.next();
        for (; status == RequestReader::Status::Request; status = m_reader.next()) {
            if (isKeyword(m_reader.request()[0], "quit")) {
                finish(Reply::ok());
                return;
            }
            appendReply(m_server.m_outgoing, m_server.m_handlers.command(m_client, m_reader.request()));
            if (m_server.m_outgoing.size() >= turnBytes && !queueReplies())
                return;
        }
        if (status == RequestReader::Status::Incomplete) {
            // Writing now saves a trip through the event loop.
            if (queueReplies())
                flush();
        } else if (m_reader.error().empty()) {
            finish();
        } else {
            finish(Reply::error(m_reader.error()));
        }
    }

    // False if the client must now read before it is served further.
    bool queueReplies()
    {
        std::string& replies = m_server.m_outgoing;
        write(replies.data(), std::ssize(replies));
        replies.clear();
        if (replies.capacity() > 4 * turnBytes)
            replies.shrink_to_fit();
        m_waiting = unreadBytes() > m_server.m_limits.unreadReplyBytes;
        return !m_waiting;
    }

    void finish()
    {
        queueReplies();
        m_reader = {};
        disconnectFromHost();
    }

    RespServer& m_server;
    ClientId m_client;
    RequestReader m_reader;
    bool m_waiting = false;
};

RespServer::RespServer(Handlers handlers, RespLimits limits)
    : m_handlers(std::move(handlers)), m_limits(limits), m_incoming(turnBytes)
{
    setListenBacklogSize(listenBacklog);
}

RespServer::~RespServer()
{
    while (!m_connections.empty())
        forget(m_connections.begin()->first);
}

QString RespServer::start(std::uint16_t port)
{
    if (listen(QHostAddress::LocalHost, port))
        return {};
    return CoreText::tr("Cannot listen on 127.0.0.1:%1: %2").arg(QString::number(port), errorString());
}

void RespServer::incomingConnection(qintptr descriptor)
{
    const ClientId client = ++m_lastClient;
    auto* connection = new Connection(*this, client, descriptor);
    connection->setParent(this);
    m_connections[client] = connection;
    connect(connection, &QTcpSocket::disconnected, this, [this, client] { forget(client); });
    if (m_connections.size() > m_limits.connections)
        connection->finish(Reply::error("ERR max number of clients reached"));
}

void RespServer::forget(ClientId client)
{
    Connection* connection = m_connections.extract(client).mapped();
    connection->disconnect(this);
    connection->deleteLater();
    m_handlers.disconnected(client);
}

void RespServer::dropLargestIfOverLimit()
{
    std::size_t total = 0;
    Connection* largest = nullptr;
    for (const auto& [client, connection] : m_connections) {
        total += connection->heldBytes();
        if (largest == nullptr || connection->heldBytes() > largest->heldBytes())
            largest = connection;
    }
    if (total > m_limits.heldBytes)
        largest->abort();
}

} // namespace keyglass
