#include "tests/app/support.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QThread>

namespace keyglass {

testing::AssertionResult mentions(const QString& text, const QString& part)
{
    if (text.contains(part))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << '"' << part.toStdString() << "\" is not in: " << text.toStdString();
}

Arguments awkwardArguments(Random& random)
{
    static const Arguments pieces{"a",      "x41",          " ",       "\"",     "'",  "\\",       "#",
                                  ">",      "\n",           "\r",      "redis",  "键", "“",        "’",
                                  "😀",     "\u3000",       "\u00a0",  "\ufeff", "\t", "\xe9\x94", "\ufffd",
                                  "\u2028", "\xed\xa0\x80", "\xc0\x80"};
    Arguments arguments(1 + random.below(3));
    for (std::string& argument : arguments) {
        for (auto count = random.below(4); count > 0; --count) {
            const auto pick = random.below(pieces.size() + 4);
            argument += pick < pieces.size() ? pieces[pick] : std::string(1, static_cast<char>(random.below(256)));
        }
    }
    return arguments;
}

bool eventually(const std::function<bool()>& condition)
{
    const QDeadlineTimer deadline(std::chrono::seconds(30));
    while (!condition()) {
        if (deadline.hasExpired())
            return false;
        QThread::usleep(100);
        QCoreApplication::processEvents();
    }
    return true;
}

QByteArray SocketClient::ask(const QByteArray& request, int lines)
{
    write(request);
    QByteArray reply;
    for (; lines > 0 && eventually([this] { return canReadLine(); }); --lines)
        reply += readLine();
    return reply;
}

QByteArray SocketClient::lastWords(const QByteArray& request)
{
    write(request);
    EXPECT_TRUE(eventually([this] { return state() == UnconnectedState; }));
    return readAll();
}

} // namespace keyglass
