#include "app/gui/widgets/profilechooser.h"

#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/transcript.h"

#include <QMenu>

using namespace Qt::StringLiterals;

namespace keyglass {

ProfileChooser::ProfileChooser(SandboxPage& own, QWidget* parent) : QToolButton(parent), m_own(own)
{
    setObjectName(u"profile"_s);
    setFocusPolicy(Qt::TabFocus);
    setPopupMode(QToolButton::InstantPopup);
    setMenu(new QMenu(this));
    for (const Profile& profile : profiles())
        menu()
            ->addAction(QString::fromUtf8(profile.title), this, [this, &profile] { choose(profile); })
            ->setCheckable(true);
    connect(&own.player().sandbox(), &Sandbox::adjusted, this, [this](const QString& note) {
        m_own.console().transcript().addLine(note, Transcript::Tone::Hint);
        announce(*this, note);
    });
    follow(&own);
    onLanguage(this, [this] { relabel(); });
}

void ProfileChooser::follow(SandboxPage* shown)
{
    disconnect(m_following);
    m_shown = shown;
    setVisible(shown != nullptr);
    setEnabled(shown == &m_own);
    if (shown != nullptr)
        m_following = connect(&shown->player(), &Player::moved, this, &ProfileChooser::relabel);
    relabel();
}

void ProfileChooser::choose(const Profile& profile)
{
    relabel();
    Player& player = m_own.player();
    if (&player.present().profile() != &profile || player.sandbox().isBusy())
        player.switchServer(profile);
}

void ProfileChooser::relabel()
{
    if (m_shown.isNull())
        return;
    const QString title = QString::fromUtf8(m_shown->player().present().profile().title);
    setText(isEnabled() ? title + u" ▾"_s : title);
    setAccessibleName(tr("Server: %1").arg(title));
    setToolTip(isEnabled() ? tr("The server whose numbers these are. Choosing another runs your commands again on it.")
                           : tr("The server whose numbers these are"));
    for (QAction* action : menu()->actions())
        action->setChecked(action->text() == title);
}

} // namespace keyglass
