#include "app/gui/present/promptbar.h"
#include "app/gui/present/screen.h"
#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/stage.h"

#include <QMenu>
#include <QToolButton>

// What the keys and the clicker do on a screen.
using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int numberedBookmarks = 9;

Qt::Key digitKey(int index)
{
    return static_cast<Qt::Key>(Qt::Key_1 + index);
}

} // namespace

void Screen::addActions()
{
    const auto byHand = [this](void (Talk::*go)()) {
        return [this, go] {
            m_playing.stop();
            (m_talk.*go)();
            m_refreshDelay.start();
        };
    };
    QAction* back = addCommand(this, [] { return tr("Go back"); }, {Qt::Key_PageUp}, byHand(&Talk::back));
    m_play = addCommand(this, [] { return tr("Play or pause"); }, {Qt::Key_F6}, [this] { togglePlaying(); });
    QAction* next = addCommand(this, [] { return tr("Go on, or reveal"); }, {Qt::Key_PageDown}, byHand(&Talk::forward));
    back->setIconText(u"←"_s);
    next->setIconText(u"→"_s);
    for (QAction* action : {back, m_play, next})
        addButton(action);
    addCommand(
        this, [] { return tr("Skip to the command's last step"); }, {Qt::CTRL | Qt::Key_PageDown}, byHand(&Talk::skip));
    addCommand(
        this, [] { return tr("Step back into a summary"); }, {Qt::SHIFT | Qt::Key_PageUp},
        byHand(&Talk::stepIntoSummary));
    addCommand(this, [] { return tr("Go to the start"); }, {Qt::CTRL | Qt::Key_Home}, byHand(&Talk::rewind));
    addCommand(this, [] { return tr("Go to the end"); }, {Qt::CTRL | Qt::Key_End}, byHand(&Talk::goToEnd));
    addCommand(
        this, [] { return tr("Cancel a long command, or leave the stage"); }, {Qt::Key_Escape}, [this] { escape(); });
    for (int index = 0; const View& view : views()) {
        addCommand(
            this, [&view] { return view.title(); }, {Qt::CTRL | digitKey(index++)},
            [this, &view] {
                for (const Side& side : m_talk.sides())
                    side.stage.showView(view);
            });
    }
    addBookmarkActions();
    connect(&m_prompt->edit(), &CommandEdit::idleKeyPressed, this,
            [back, next](int key) { (key == Qt::Key_Left ? back : next)->trigger(); });
}

void Screen::addBookmarkActions()
{
    m_list =
        addCommand(this, [] { return tr("List the bookmarks"); }, {Qt::CTRL | Qt::Key_B}, [this] { listBookmarks(); });
    m_list->setIconText(u"☰"_s);
    QToolButton* button = addButton(m_list);
    connect(m_list, &QAction::visibleChanged, button, [this, button] { button->setVisible(m_list->isVisible()); });
    addCommand(
        this, [] { return tr("Next bookmark"); }, {Qt::ALT | Qt::Key_Right},
        [this] { m_talk.jumpTo(m_talk.currentBookmark() + 1); });
    addCommand(
        this, [] { return tr("Previous bookmark"); }, {Qt::ALT | Qt::Key_Left},
        [this] { m_talk.jumpTo(std::max<qsizetype>(m_talk.currentBookmark() - 1, 0)); });
    for (int index = 0; index < numberedBookmarks; ++index) {
        addCommand(
            this, [index] { return tr("Bookmark %1").arg(index + 1); }, {Qt::ALT | digitKey(index)},
            [this, index] { m_talk.jumpTo(index); });
    }
}

void Screen::listBookmarks()
{
    auto* menu = new QMenu(this);
    menu->setObjectName(u"bookmarks"_s);
    menu->setAccessibleName(tr("Bookmarks"));
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setStyleSheet(u"font-size: %1px; menu-scrollable: 1;"_s.arg(qRound(24 * m_unit)));
    menu->ensurePolished();
    for (qsizetype index = 0; const QString& name : m_talk.bookmarks()) {
        QString text =
            menu->fontMetrics().elidedText(name.simplified(), Qt::ElideRight, width() / 2).replace(u'&', u"&&"_s);
        if (index < numberedBookmarks)
            text = u"&%1   %2"_s.arg(index + 1).arg(text);
        menu->addAction(text, this, [this, index] { m_talk.jumpTo(index); });
        ++index;
    }
    menu->popup(mapToGlobal(rect().center() - QRect({}, menu->sizeHint()).center()));
    menu->setActiveAction(menu->actions().value(std::max<qsizetype>(m_talk.currentBookmark(), 0)));
}

void Screen::togglePlaying()
{
    if (m_playing.isActive()) {
        m_playing.stop();
    } else {
        m_playing.start(m_talk.sides().front().player.stepMilliseconds());
        m_talk.forward();
    }
    refresh();
}

// A question waits for the presenter.
void Screen::playOn()
{
    if (m_talk.isBusy())
        return;
    if (m_talk.cue().asking || m_talk.isAtEnd())
        togglePlaying();
    else
        m_talk.forward();
}

void Screen::escape()
{
    m_playing.stop();
    if (m_working)
        m_talk.cancel();
    else
        Q_EMIT leaveRequested();
}

} // namespace keyglass
