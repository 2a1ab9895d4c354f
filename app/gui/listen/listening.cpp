#include "app/gui/listen/listening.h"

#include "app/gui/listen/listenbar.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QInputDialog>
#include <QMenu>
#include <QSpinBox>
#include <QTextStream>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct Listening {
    Q_DECLARE_TR_FUNCTIONS(Listening)
};

// Next to Redis's own, which a real server on this computer may have.
constexpr int usualPort = 6380;

// Asks again, with the cause, for as long as the port cannot be used.
void askForPort(MainWindow& window, int suggestion, const QString& problem = {})
{
    auto* dialog = new QInputDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Listening::tr("Listen for clients"));
    QStringList paragraphs{
        Listening::tr("Any program on this computer will be able to send commands, with no password."),
        Listening::tr("&Port on 127.0.0.1:")};
    if (!problem.isEmpty())
        paragraphs.front() = problem;
    dialog->setLabelText(paragraphs.join(u"\n\n"_s));
    dialog->setOkButtonText(Listening::tr("Listen"));
    dialog->setCancelButtonText(Listening::tr("Cancel"));
    dialog->setIntRange(1, UINT16_MAX);
    dialog->setIntValue(suggestion);
    dialog->findChild<QSpinBox*>()->setAccessibleName(Listening::tr("Port"));
    QObject::connect(dialog, &QInputDialog::intValueSelected, &window, [&window](int port) {
        Sandbox& sandbox = window.sandboxPage().player().sandbox();
        auto* attempt = new QObject(&window);
        QObject::connect(&sandbox, &Sandbox::listeningChanged, attempt, &QObject::deleteLater);
        QObject::connect(&sandbox, &Sandbox::listeningFailed, attempt, [&window, port, attempt](const QString& error) {
            attempt->deleteLater();
            askForPort(window, std::min(port + 1, UINT16_MAX), error);
        });
        sandbox.listen(static_cast<std::uint16_t>(port));
    });
    dialog->open();
}

} // namespace

void addListening(MainWindow& window)
{
    SandboxPage& page = window.sandboxPage();
    Sandbox& sandbox = page.player().sandbox();
    page.addSidePanel(new ListenBar(sandbox, &page));

    QAction* action = window.toolsMenu().addAction(QString(), &window, [&window, &sandbox] {
        if (sandbox.isListening())
            sandbox.stopListening();
        else
            askForPort(window, usualPort);
    });
    action->setObjectName(u"listen"_s);
    const auto relabel = [&window, action, &sandbox, title = window.windowTitle()] {
        // The bar is on one page only.
        window.setWindowTitle(sandbox.isListening() ? title + u" · "_s + ListenBar::addressText(sandbox.port())
                                                    : title);
        action->setText(sandbox.isListening() ? Listening::tr("Stop &listening for clients")
                                              : Listening::tr("&Listen for clients…"));
    };
    onLanguage(&window, relabel);
    QObject::connect(&sandbox, &Sandbox::listeningChanged, action, relabel);
}

QString listenAndWait(MainWindow& window, std::uint16_t port)
{
    Sandbox& sandbox = window.sandboxPage().player().sandbox();
    QString error;
    QEventLoop loop;
    QObject::connect(&sandbox, &Sandbox::listeningChanged, &loop, &QEventLoop::quit);
    QObject::connect(&sandbox, &Sandbox::listeningFailed, &loop, [&](const QString& message) {
        error = message;
        loop.quit();
    });
    sandbox.listen(port);
    loop.exec();
    if (sandbox.isListening())
        QTextStream(stdout) << ListenBar::addressText(sandbox.port()) << Qt::endl;
    return error;
}

} // namespace keyglass
