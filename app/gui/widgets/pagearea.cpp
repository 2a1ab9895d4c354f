#include "app/gui/widgets/pagearea.h"

#include "app/gui/widgets/look.h"
#include "app/gui/widgets/taborder.h"

#include <QAccessibleWidget>
#include <QApplication>
#include <QBoxLayout>
#include <QEvent>
#include <QScrollBar>
#include <QStackedWidget>

namespace keyglass {
namespace {

// A reader would say "layered pane" for each stack of pages around the focus.
QAccessibleInterface* plainReaderFor(const QString& className, QObject* object)
{
    return className == u"QStackedWidget" ? new QAccessibleWidget(qobject_cast<QWidget*>(object)) : nullptr;
}

} // namespace

PageArea::PageArea(QWidget* parent) : QScrollArea(parent), m_stack(new QStackedWidget)
{
    QAccessible::installFactory(plainReaderFor);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidget(m_stack);
    for (QScrollBar* bar : {horizontalScrollBar(), verticalScrollBar()})
        bar->setFocusPolicy(Qt::TabFocus);
    onLanguage(this, [this] {
        horizontalScrollBar()->setAccessibleName(tr("Move the page sideways"));
        verticalScrollBar()->setAccessibleName(tr("Move the page up or down"));
    });
    // Later, as a new control has yet to be laid out.
    connect(qApp, &QApplication::focusChanged, this, &PageArea::revealFocus, Qt::QueuedConnection);
}

void PageArea::showPage(QWidget* page)
{
    if (m_stack->indexOf(page) < 0)
        m_stack->addWidget(page);
    m_stack->setCurrentWidget(page);
    fit();
    ensureVisible(0, 0);
    page->setFocus();
}

bool PageArea::focusNextPrevChild(bool next)
{
    return focusNeighbour(*window(), next) != nullptr;
}

// A click is on what can be seen, and must not move it from under the pointer.
void PageArea::revealFocus()
{
    QWidget* control = window()->focusWidget();
    if (control == nullptr || QApplication::mouseButtons() != Qt::NoButton)
        return;
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    ensureWidgetVisible(control);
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
    const QWidget& page = *m_stack->currentWidget();
    const int bar = verticalScrollBar()->sizeHint().width();
    QSize least = page.minimumSizeHint();
    // The hint leaves out the lines that wrapped text needs.
    if (const auto* box = qobject_cast<QBoxLayout*>(page.layout()))
        least.rheight() = std::max(least.height(), box->minimumHeightForWidth(std::max(width() - bar, least.width())));
    const QSize room = size() - QSize(least.height() > height() ? bar : 0, least.width() > width() ? bar : 0);
    if (const QSize wanted = room.expandedTo(least); wanted != m_stack->size()) {
        m_stack->resize(wanted);
        QMetaObject::invokeMethod(this, &PageArea::revealFocus, Qt::QueuedConnection);
    }
}

} // namespace keyglass
