#include "app/core/respserver.h"

#include "app/core/coretext.h"
#include "app/core/resp.h"
#include "app/core/resp3.h"
#include "engine/commands/arguments.h"

#include <QAbstractSocket>
#include <QVariant>

#include <algorithm>

namespace keyglass {
namespace {

// A connection gets this much read or written at a turn, so that a flood does not hold up the others.
constexpr std::size_t turnBytes = std::size_t{64} << 10;
// Redis's tcp-backlog. Qt's 50 makes a burst of connections wait a second.
constexpr int listenBacklog = 511;
constexpr std::size_t keysLookedAhead = 32;

} // namespace

// Unlike a QTcpSocket, it reads and writes without a buffer in between, and so with one system call each.
class RespServer::Connection final : public QAbstractSocket {
public:
    Connection(RespServer& server, ClientId client, qintptr descriptor)
        : QAbstractSocket(TcpSocket, &server), m_server(server), m_client(client)
    {
        setSocketDescriptor(descriptor, ConnectedState, ReadWrite | Unbuffered);
        setSocketOption(LowDelayOption, 1);
        connect(this, &QIODevice::readyRead, this, &Connection::receive);
        connect(this, &QIODevice::bytesWritten, this, &Connection::serveIfDrained);
        connect(this, &QAbstractSocket::disconnected, this, &Connection::drop);
    }

    std::size_t heldBytes() const { return m_heldBytes; }

    void finish(const Reply& lastReply)
    {
        appendReply(m_server.m_outgoing, lastReply);
        finish();
    }

    void drop()
    {
        if (std::exchange(m_dropped, true))
            return;
        abort();
        deleteLater();
        m_server.m_heldBytes -= m_heldBytes;
        m_server.forget(m_client);
    }

private:
    std::size_t unreadBytes() const { return static_cast<std::size_t>(bytesToWrite()); }

    void receive()
    {
        std::vector<char>& bytes = m_server.m_incoming;
        const qint64 count = readData(bytes.data(), std::ssize(bytes));
        if (count < 0)
            drop();
        if (count <= 0 || state() != ConnectedState)
            return;
        m_reader.feed({bytes.data(), static_cast<std::size_t>(count)});
        if (!m_waiting)
            serve();
        else if (m_reader.heldBytes() > m_server.m_limits.waitingRequestBytes)
            drop();
        countHeldBytes();
    }

    void serveIfDrained()
    {
        if (m_waiting && state() == ConnectedState && unreadBytes() <= m_server.m_limits.unreadReplyBytes / 2) {
            m_waiting = false;
            serve();
        }
        countHeldBytes();
    }

    void countHeldBytes()
    {
        if (m_dropped)
            return;
        const std::size_t before = std::exchange(m_heldBytes, m_reader.heldBytes() + unreadBytes());
        m_server.m_heldBytes += m_heldBytes - before;
        m_server.dropLargestWhileOverLimit();
    }

    void serve()
    {
        for (std::size_t served = 0;; ++served) {
            if (served % keysLookedAhead == 0)
                lookAhead();
            const RequestReader::Status status = m_reader.next();
            if (status != RequestReader::Status::Request) {
                endTurn(status);
                return;
            }
            const Arguments& request = m_reader.request();
            if (request[0].size() == 4 && isKeyword(request[0], "quit")) {
                finish(Reply::ok());
                return;
            }
            m_writer.append(m_server.m_outgoing, request, m_server.m_handlers.command(m_client, request));
            if (m_server.m_outgoing.size() >= turnBytes && !sendReplies())
                return;
        }
    }

    void lookAhead() const
    {
        std::array<std::string_view, keysLookedAhead> keys;
        if (m_server.m_handlers.upcoming)
            m_server.m_handlers.upcoming(m_client, std::span(keys).first(m_reader.peekKeys(keys)));
    }

    void endTurn(RequestReader::Status status)
    {
        if (status == RequestReader::Status::Incomplete)
            sendReplies();
        else if (m_reader.error().empty())
            finish();
        else
            finish(Reply::error(m_reader.error()));
    }

    // False if the client has gone, or must now read before it is served further.
    bool sendReplies()
    {
        std::string& replies = m_server.m_outgoing;
        if (!replies.empty() && writeData(replies.data(), std::ssize(replies)) < 0)
            drop();
        replies.clear();
        if (replies.capacity() > 16 * turnBytes)
            replies.shrink_to_fit();
        m_waiting = unreadBytes() > m_server.m_limits.unreadReplyBytes;
        return !m_waiting && !m_dropped;
    }

    void finish()
    {
        sendReplies();
        m_reader = {};
        disconnectFromHost();
    }

    RespServer& m_server;
    ClientId m_client;
    RequestReader m_reader;
    ReplyWriter m_writer;
    // As last added to the server's total.
    std::size_t m_heldBytes = 0;
    bool m_waiting = false;
    bool m_dropped = false;
};

RespServer::RespServer(Handlers handlers, RespLimits limits)
    : m_handlers(std::move(handlers)), m_limits(limits), m_incoming(turnBytes)
{
    setListenBacklogSize(listenBacklog);
}

RespServer::~RespServer()
{
    dropConnections();
}

QString RespServer::start(std::uint16_t port)
{
    if (listen(QHostAddress::LocalHost, port))
        return {};
    if (serverError() == QAbstractSocket::AddressInUseError)
        return CoreText::tr("Cannot listen on 127.0.0.1:%1: another program, perhaps a real Redis, is using that port. "
                            "Choose another.")
            .arg(port);
    return CoreText::tr("Cannot listen on 127.0.0.1:%1: %2").arg(QString::number(port), errorString());
}

void RespServer::dropConnections()
{
    while (!m_connections.empty())
        m_connections.begin()->second->drop();
}

void RespServer::incomingConnection(qintptr descriptor)
{
    const ClientId client = ++m_lastClient;
    auto* connection = new Connection(*this, client, descriptor);
    m_connections[client] = connection;
    if (m_handlers.connected)
        m_handlers.connected(client);
    if (m_connections.size() > m_limits.connections)
        connection->finish(Reply::error("ERR max number of clients reached"));
}

void RespServer::forget(ClientId client)
{
    m_connections.erase(client);
    m_handlers.disconnected(client);
}

void RespServer::dropLargestWhileOverLimit()
{
    while (m_heldBytes > m_limits.heldBytes) {
        std::ranges::max_element(m_connections, {}, [](const auto& entry) {
            return entry.second->heldBytes();
        })->second->drop();
    }
}

} // namespace keyglass
