#include "app/gui/widgets/topbar.h"

#include "app/gui/widgets/look.h"
#include "app/gui/widgets/taborder.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace keyglass {

TopBar::TopBar(QWidget* parent)
    : QFrame(parent), m_rows(new QHBoxLayout(this)), m_tabs(new QHBoxLayout), m_tools(new QHBoxLayout)
{
    setObjectName(u"topBar"_s);
    QLabel* brand = plainLabel(this);
    brand->setObjectName(u"brand"_s);
    brand->setText(u"Keyglass"_s);
    m_tabs->addWidget(brand);
    m_tabs->addSpacing(12);
    m_rows->setContentsMargins(18, 6, 12, 6);
    m_rows->setSpacing(0);
    m_rows->addLayout(m_tabs);
    m_rows->addLayout(m_tools);
    m_rows->setAlignment(m_tabs, Qt::AlignLeft);
    m_rows->setAlignment(m_tools, Qt::AlignRight);
}

bool TopBar::focusNextPrevChild(bool next)
{
    return focusNeighbour(*window(), next) != nullptr;
}

bool TopBar::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
        const bool fits = m_tabs->sizeHint().width() + m_tools->sizeHint().width() <=
                          rect().marginsRemoved(m_rows->contentsMargins()).width();
        if (const auto direction = fits ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom;
            direction != m_rows->direction())
            m_rows->setDirection(direction);
    }
    return QFrame::event(event);
}

} // namespace keyglass
