#include "app/gui/widgets/pagearea.h"

#include "app/gui/widgets/taborder.h"

#include <QEvent>
#include <QScrollBar>
#include <QStackedWidget>

namespace keyglass {

PageArea::PageArea(QWidget* parent) : QScrollArea(parent), m_stack(new QStackedWidget)
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidget(m_stack);
}

void PageArea::showPage(QWidget* page)
{
    if (m_stack->indexOf(page) < 0)
        m_stack->addWidget(page);
    m_stack->setCurrentWidget(page);
    fit();
    page->setFocus();
}

bool PageArea::focusNextPrevChild(bool next)
{
    QWidget* control = focusNeighbour(*window(), next);
    if (control != nullptr)
        ensureWidgetVisible(control);
    return control != nullptr;
}

bool PageArea::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::LayoutRequest)
        fit();
    return QScrollArea::eventFilter(watched, event);
}

void PageArea::resizeEvent(QResizeEvent* event)
{
    fit();
    QScrollArea::resizeEvent(event);
}

void PageArea::fit()
{
    if (m_stack->currentWidget() == nullptr)
        return;
    const QSize least = m_stack->currentWidget()->minimumSizeHint();
    const int bar = verticalScrollBar()->sizeHint().width();
    const QSize room = size() - QSize(least.height() > height() ? bar : 0, least.width() > width() ? bar : 0);
    m_stack->resize(room.expandedTo(least));
}

} // namespace keyglass
