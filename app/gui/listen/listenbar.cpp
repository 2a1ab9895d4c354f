#include "app/gui/listen/listenbar.h"

#include "app/gui/sandbox/sandbox.h"
#include "app/gui/widgets/look.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {

ListenBar::ListenBar(Sandbox& sandbox, QWidget* parent)
    : QFrame(parent), m_sandbox(sandbox), m_address(plainLabel(this, "heading")), m_status(plainLabel(this, "muted")),
      m_stop(new QToolButton(this))
{
    setObjectName(u"card"_s);
    m_address->setObjectName(u"listenAddress"_s);
    m_status->setObjectName(u"listenStatus"_s);
    m_stop->setObjectName(u"stopListening"_s);
    m_stop->setFocusPolicy(Qt::TabFocus);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setFocusPolicy(Qt::NoFocus);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 3, 6, 7);
    grid->setSpacing(1);
    m_address->setWordWrap(true);
    m_status->setWordWrap(true);
    grid->addWidget(m_address, 0, 0);
    grid->addWidget(m_stop, 0, 1);
    grid->addWidget(m_status, 1, 0, 1, 2);
    grid->setColumnStretch(0, 1);

    connect(m_stop, &QToolButton::clicked, &sandbox, &Sandbox::stopListening);
    connect(&sandbox, &Sandbox::listeningChanged, this, &ListenBar::refresh);
    connect(&sandbox, &Sandbox::heard, this, [this](const News& news) {
        if (std::exchange(m_clients, news.clients) != news.clients)
            refresh();
    });
    onLanguage(this, [this] { refresh(); });
}

QString ListenBar::addressText(std::uint16_t port)
{
    return tr("Listening on 127.0.0.1:%1").arg(port);
}

void ListenBar::refresh()
{
    setVisible(m_sandbox.isListening());
    setAccessibleName(tr("Connections from clients"));
    m_address->setText(addressText(m_sandbox.port()));
    m_status->setText(m_clients == 0 ? tr("No clients. Try redis-cli -p %1").arg(m_sandbox.port())
                                     : tr("Clients connected: %1").arg(m_clients));
    m_stop->setText(tr("Stop"));
    m_stop->setAccessibleName(tr("Stop listening for clients"));
}

} // namespace keyglass
