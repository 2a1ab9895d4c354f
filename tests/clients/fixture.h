#pragma once

#include "app/gui/listen/listening.h"
#include "tests/app/programs.h"
#include "tests/gui/support/windowfixture.h"

namespace keyglass::test {

class ListeningWindow : public WindowTest {
protected:
    ListeningWindow() { addListening(window()); }

    std::uint16_t listen()
    {
        EXPECT_EQ(listenAndWait(window(), 0), "");
        return player().sandbox().port();
    }

    testing::AssertionResult consoleComesToShow(const QString& text) const
    {
        eventually([&] { return transcript().contains(text); });
        return mentions(transcript(), text);
    }
};

enum class Host : std::uint8_t { Window, Serve };

// What must hold for the window's listener and for keyglass-cli serve alike.
// NOLINTNEXTLINE(misc-multiple-inheritance): how GoogleTest gives a fixture a parameter
class EitherHost : public ListeningWindow, public testing::WithParamInterface<Host> {
public:
    static std::string nameOf(const testing::TestParamInfo<Host>& info)
    {
        return info.param == Host::Window ? "Window" : "Serve";
    }

protected:
    EitherHost() : m_port(GetParam() == Host::Window ? listen() : m_serve.emplace("real").port()) {}

    std::uint16_t port() const { return m_port; }
    // On a connection of its own.
    QString ask(const QByteArray& request, int lines = 1) const { return SocketClient(m_port).ask(request, lines); }

private:
    std::optional<ServeProcess> m_serve;
    std::uint16_t m_port;
};

} // namespace keyglass::test
