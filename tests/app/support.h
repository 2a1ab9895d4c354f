#pragma once

#include "engine/base/random.h"
#include "engine/commands/reply.h"

#include <QTcpSocket>

#include <gtest/gtest.h>

#include <functional>

inline void PrintTo(const QString& text, std::ostream* stream)
{
    *stream << testing::PrintToString(text.toStdString());
}

inline void PrintTo(const QByteArray& bytes, std::ostream* stream)
{
    *stream << testing::PrintToString(bytes.toStdString());
}

namespace keyglass {

testing::AssertionResult mentions(const QString& text, const QString& part);

// Made of the pieces that quoting and decoding find hardest.
Arguments awkwardArguments(Random& random);

// Runs the event loop until the condition holds. False if it never does.
bool eventually(const std::function<bool()>& condition);

class SocketClient : public QTcpSocket {
public:
    explicit SocketClient(std::uint16_t port) { QTcpSocket::connectToHost("127.0.0.1", port); }

    // Sends the bytes and returns that many lines of reply.
    QByteArray ask(const QByteArray& request, int lines = 1);
    // All that arrives until the server hangs up.
    QByteArray lastWords(const QByteArray& request);
};

} // namespace keyglass
