#include "app/gui/race/serverchoice.h"

#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"

namespace keyglass {

ServerChoice::ServerChoice(const Setup& initial, QWidget* parent) : QComboBox(parent), m_initial(initial)
{
    setObjectName(QStringLiteral("server"));
    for (const Profile& profile : profiles()) {
        addItem(QString::fromUtf8(profile.title));
        if (&profile == initial.profile)
            setCurrentIndex(count() - 1);
    }
}

Setup ServerChoice::setup() const
{
    return SetupChanges{.profile = &profiles()[static_cast<std::size_t>(currentIndex())]}.appliedTo(m_initial);
}

Setup onWindowsServer(const Setup& setup, const MainWindow& window)
{
    return SetupChanges{.profile = window.sandboxPage().player().present().setup.profile}.appliedTo(setup);
}

} // namespace keyglass
