#pragma once

#include "engine/store/simulation.h"

#include <QPointer>
#include <QToolButton>

namespace keyglass {

class SandboxPage;

// Names the server of the sandbox on screen. In the user's own sandbox, choosing another replays it on that one.
class ProfileChooser : public QToolButton {
    Q_OBJECT

public:
    ProfileChooser(SandboxPage& own, QWidget* parent);

    // A lesson's figures hold only for its own server, so its sandbox is named but cannot be switched.
    void follow(SandboxPage* shown);

private:
    void choose(const Profile& profile);
    void relabel();

    SandboxPage& m_own;
    QPointer<SandboxPage> m_shown;
    QMetaObject::Connection m_following;
};

} // namespace keyglass
