#include "app/gui/present/presenter.h"

#include "app/core/language.h"
#include "app/gui/course/coursepage.h"
#include "app/gui/present/comparepage.h"
#include "app/gui/present/lessontalk.h"
#include "app/gui/present/screen.h"
#include "app/gui/present/solobody.h"
#include "app/gui/widgets/filemenu.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/stage.h"

#include <QCoreApplication>
#include <QEvent>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// A state from elsewhere opens with one command, which cannot account for what is there.
bool holdsScript(const Conversation& opening, const Place& place)
{
    const bool adopted = opening.exchanges.size() == 1 && place.recording->input.arguments.front() == "ECHO";
    return !opening.exchanges.empty() && !adopted;
}

} // namespace

Presenter::Presenter(MainWindow& window) : QObject(&window), m_window(window)
{
    window.viewMenu().addActions(
        {addCommand(
             &window, [] { return tr("Present"); }, {Qt::Key_F5}, [this] { present(From::Start); }),
         addCommand(
             &window, [] { return tr("Present from here"); }, {Qt::SHIFT | Qt::Key_F5},
             [this] { present(From::Here); })});
    window.addPage(
        u"compare"_s, [] { return tr("Compare"); },
        [this] {
            auto* page = new ComparePage(m_window);
            connect(&page->stageScreen(), &Screen::leaveRequested, this, &Presenter::leave);
            return page;
        });
    connect(&window.sandboxPage().player().sandbox(), &Sandbox::answered, this, &Presenter::onAnswered);
    window.installEventFilter(this);
    offerExample();
}

Presenter::~Presenter()
{
    delete m_screen;
}

void Presenter::present(From from)
{
    if (talk() != nullptr || m_reading)
        return;
    const auto* course = qobject_cast<CoursePage*>(m_window.currentPage());
    if (m_comparison = qobject_cast<ComparePage*>(m_window.currentPage()); m_comparison != nullptr) {
        m_comparison->setPresenting(true);
        m_window.showAlone(m_comparison);
    } else if (course != nullptr && course->run() != nullptr) {
        show(std::make_unique<LessonTalk>(*course->run()));
    } else {
        m_reading = true;
        m_window.sandboxPage().player().sandbox().read(this, [this, from](const Script& script) {
            m_reading = false;
            presentSandbox(script, from);
        });
    }
}

void Presenter::presentAndWait(From from)
{
    present(from);
    while (isBusy())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents | QEventLoop::ExcludeUserInputEvents);
}

void Presenter::leave()
{
    if (talk() == nullptr)
        return;
    if (ComparePage* comparison = std::exchange(m_comparison, nullptr))
        comparison->setPresenting(false);
    m_window.showAlone(nullptr);
    if (!m_talk)
        return;
    if (const auto* scripted = qobject_cast<ScriptTalk*>(m_talk.get())) {
        m_leftAt = scripted->number();
        m_window.sandboxPage().player().setClockOn(m_clockWasOn);
        if (m_handingBack = scripted->wasTypedInto(); m_handingBack) {
            Player& player = m_window.sandboxPage().player();
            player.open(Player::Opening::ShowEnd, [script = scripted->script()] { return script; });
            // Only a submission is written to Recent work.
            player.sandbox().submit({}, std::nullopt);
            player.sandbox().read(this, [&player](const Script& /*script*/) { player.goToPresent(); });
        }
    }
    m_talk->sides().front().stage.reclaimSceneView();
    delete m_screen;
    m_talk.reset();
}

Talk* Presenter::talk() const
{
    return m_comparison != nullptr ? &m_comparison->talk() : m_talk.get();
}

bool Presenter::isBusy() const
{
    return m_reading || (talk() != nullptr && talk()->isBusy());
}

// So that what was typed on the stage is in the sandbox to continue with.
bool Presenter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Close)
        leave();
    return false;
}

void Presenter::onAnswered(const Conversation& conversation, const Place& place)
{
    const std::size_t before = m_lastCommand;
    if (!conversation.exchanges.empty())
        m_lastCommand = std::max(conversation.exchanges.back().number, conversation.fresh ? 0 : m_lastCommand);
    const Profile* server = &place.present->profile();
    const bool sameOnAnotherServer = std::exchange(m_server, server) != server && m_lastCommand == before;
    if (!conversation.fresh || std::exchange(m_handingBack, false))
        return;
    m_scripted = holdsScript(conversation, place);
    if (!sameOnAnotherServer)
        m_leftAt.reset();
}

void Presenter::presentSandbox(Script script, From from)
{
    SandboxPage& page = m_window.sandboxPage();
    if (!m_scripted || page.player().isListening() || !script.error.isEmpty()) {
        show(std::make_unique<Talk>(std::vector<Side>{{page.player(), page.stage()}}));
        if (page.player().isListening() && !script.comments().above.empty())
            m_screen->report(tr("While clients may connect, the stage is live, without the script's captions."));
        return;
    }
    m_clockWasOn = page.player().isClockOn();
    page.player().setClockOn(false);
    // The time that has passed since the last command is no part of the talk.
    script.lines.resize(std::min(script.lines.size(), m_lastCommand));
    auto talk = std::make_unique<ScriptTalk>(script, std::vector{script.setup}, m_window.journalFolder());
    const std::size_t shown = page.player().recording().number;
    if (from == From::Here)
        talk->goTo(page.player().isInPast() ? shown : m_leftAt.value_or(shown));
    if (const View* pinned = page.stage().pinnedView())
        talk->sides().front().stage.pin(*pinned);
    show(std::move(talk));
}

void Presenter::show(std::unique_ptr<Talk> talk)
{
    m_talk = std::move(talk);
    m_screen = new Screen(*m_talk, new SoloBody(*m_talk, nullptr));
    connect(m_screen, &Screen::leaveRequested, this, &Presenter::leave, Qt::QueuedConnection);
    m_window.showAlone(m_screen);
}

void Presenter::offerExample()
{
    auto* menu = m_window.findChild<QMenu*>(u"scenarios"_s);
    auto* action = new QAction(menu);
    menu->insertAction(menu->insertSeparator(menu->actions().front()), action);
    onLanguage(menu, [action] { action->setText(tr("Present a prepared talk: the life of a key")); });
    connect(action, &QAction::triggered, this, [this] {
        m_window.fileMenu().open(currentLanguage() == Language::Chinese ? u":/scenarios/talk-zh.redis"_s
                                                                        : u":/scenarios/talk.redis"_s);
        present();
    });
}

Presenter& addPresenting(MainWindow& window)
{
    return *new Presenter(window);
}

} // namespace keyglass
