#pragma once

#include <QProcess>
#include <QTcpSocket>

#include <gtest/gtest.h>

#include <functional>

// Talking to other programs. Waiting runs the event loop, so that a server in the test itself can answer them.
namespace keyglass {

testing::AssertionResult mentions(const QString& text, const QString& part);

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

struct Finished {
    int status = 0;
    QString output;
    QString errors;
};

Finished runProgram(const QString& program, const QStringList& arguments, const QByteArray& input = {});

// keyglass-cli serve, on a free port.
class ServeProcess {
public:
    explicit ServeProcess(const QString& clock);
    ~ServeProcess();

    std::uint16_t port() const { return m_port; }

private:
    QProcess m_process;
    std::uint16_t m_port = 0;
};

// A program as a person at a terminal meets it. It is killed if it is still running at the end.
class PseudoTerminal {
public:
    PseudoTerminal(const QString& program, const QStringList& arguments);
    ~PseudoTerminal();

    // Looks only at what came after the last text seen.
    testing::AssertionResult sees(const QByteArray& text);
    testing::AssertionResult typesAndSees(std::string_view keys, const QByteArray& text);
    bool endsNormally();

private:
    int m_terminal = -1;
    QProcess m_process;
    QByteArray m_unseen;
};

} // namespace keyglass
