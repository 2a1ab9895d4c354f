#include "app/gui/interview/pane.h"

#include "app/gui/course/parts.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/termmarks.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLabel>
#include <QScrollBar>
#include <QShortcut>
#include <QTextDocumentFragment>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

// Later, as one of the widgets may be the sender of the signal in hand.
void empty(QLayout& layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)}) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            empty(*inner);
        }
    }
}

// A new child of a visible widget would otherwise appear only after the next paint, and could not take the focus.
void showAll(const QLayout& layout)
{
    for (int index = 0; index < layout.count(); ++index) {
        if (QWidget* widget = layout.itemAt(index)->widget())
            widget->show();
        else if (const QLayout* inner = layout.itemAt(index)->layout())
            showAll(*inner);
    }
}

} // namespace

Pane::Pane(QWidget* parent, int margin)
    : QFrame(parent), m_scroll(new FittingScrollArea(this)), m_body(new QVBoxLayout(m_scroll->widget())),
      m_footer(new QHBoxLayout)
{
    setObjectName(u"card"_s);
    // The scroll bar lies in the right margin.
    m_body->setContentsMargins(0, 0, margin / 2, 0);
    m_body->setSpacing(6);
    m_footer->setContentsMargins(0, 0, margin / 2, 0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(margin, margin * 3 / 4, margin / 2, margin * 2 / 3);
    layout->setSpacing(10);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(m_footer);
    onLanguage(this, [this] { refill(); });
    onTheme(this, [this] { refill(); });
}

void Pane::refill()
{
    m_stale = !isVisible();
    if (m_stale)
        return;
    const bool focused = isAncestorOf(window()->focusWidget());
    setFocusProxy(nullptr);
    if (focused)
        setFocus();
    empty(*m_body);
    empty(*m_footer);
    fill();
    m_body->addStretch();
    showAll(*m_body);
    showAll(*m_footer);
    m_scroll->verticalScrollBar()->setValue(0);
    m_scroll->updateGeometry();
    if (focused)
        setFocus();
    announceNewProse();
}

// The body does not scroll sideways, so its widest row and its longest word must fit.
QSize Pane::minimumSizeHint() const
{
    int widest = m_body->minimumSize().width();
    for (const QLabel* label : prose())
        widest = std::max(widest, label->minimumSizeHint().width() + m_body->contentsMargins().right());
    const QSize body(widest + m_scroll->verticalScrollBar()->sizeHint().width(), 0);
    return QFrame::minimumSizeHint().expandedTo(body.grownBy(layout()->contentsMargins() + contentsMargins()));
}

QList<QLabel*> Pane::prose() const
{
    QList<QLabel*> labels = m_scroll->widget()->findChildren<QLabel*>();
    labels.removeIf([this](const QLabel* label) { return !label->isVisibleTo(this); });
    return labels;
}

void Pane::announceNewProse()
{
    QStringList shown;
    for (const QLabel* label : prose()) {
        if (label->property("role") != u"blank"_s)
            shown << QTextDocumentFragment::fromHtml(label->text()).toPlainText().simplified();
    }
    QStringList news = shown;
    news.removeIf([this](const QString& text) { return m_announced.contains(text); });
    m_announced = shown;
    announce(*this, news.join(u'\n'));
}

QLabel* Pane::addProse(const QString& html, const char* role, const QString& name, QBoxLayout* layout)
{
    QLabel* label = proseLabel(this, name, role);
    (layout != nullptr ? layout : m_body)->addWidget(label);
    setProse(*label, html);
    return label;
}

void Pane::addHeading(const QString& text)
{
    m_body->addSpacing(12);
    addProse(escaped(text), "section");
}

QPushButton* Pane::addButton(QBoxLayout& layout, const QString& name, const QString& text, Slot slot, const char* role)
{
    auto* button = new QPushButton(QString(text).replace(u'&', "&&"_L1), this);
    button->setObjectName(name);
    button->setProperty("role", QString::fromUtf8(role));
    button->setAutoDefault(true);
    button->setCursor(Qt::PointingHandCursor);
    layout.addWidget(button, 0, Qt::AlignLeft);
    connect(button, &QPushButton::clicked, this, std::move(slot));
    return button;
}

QPushButton* Pane::addMainButton(const QString& text, Slot slot)
{
    QPushButton* button = addButton(*m_footer, u"main"_s, withEnterSign(text), std::move(slot), "primary");
    setFocusProxy(button);
    return button;
}

void Pane::hideScrollBar()
{
    m_scroll->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void Pane::bringIntoView(QWidget* widget)
{
    QTimer::singleShot(0, widget, [this, widget] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        m_scroll->ensureWidgetVisible(widget, 0, 0);
    });
}

void Pane::bindKey(QAbstractButton& button, const QKeySequence& keys)
{
    new QShortcut(keys, &button, [&button] { button.click(); });
    button.setToolTip(keys.toString(QKeySequence::NativeText));
}

void Pane::showEvent(QShowEvent* event)
{
    QFrame::showEvent(event);
    if (m_stale)
        refill();
}

void Pane::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp)
        m_scroll->verticalScrollBar()->triggerAction(event->key() == Qt::Key_PageUp ? QScrollBar::SliderPageStepSub
                                                                                    : QScrollBar::SliderPageStepAdd);
    else
        QFrame::keyPressEvent(event);
}

QString airy(const lessons::Text& text)
{
    return withTermsMarkedInHtml(text.html()).replace("<p>"_L1, "<p style='line-height: 118%'>"_L1);
}

QString withEnterSign(const QString& label)
{
    return label + u"  ⏎"_s;
}

QString minutesAndSeconds(int seconds)
{
    return u"%1:%2"_s.arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0'));
}

QString markSign(std::optional<bool> right)
{
    if (!right)
        return u"○"_s;
    return *right ? u"✓"_s : u"✗"_s;
}

QColor markColour(std::optional<bool> right)
{
    const Theme& theme = currentTheme();
    if (!right)
        return mix(theme.line, theme.muted, 0.5);
    return *right ? theme.accent : theme.victim;
}

} // namespace keyglass::interview
