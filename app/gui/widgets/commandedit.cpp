#include "app/gui/widgets/commandedit.h"

#include "app/core/assist.h"
#include "app/gui/scene/typesetter.h"

#include <QKeyEvent>
#include <QPainter>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr qsizetype keptHistory = 500;
constexpr qsizetype longestHintedLine = 4096;
constexpr int shortestHint = 3;
constexpr QRgb hintColour = 0x8f99b0;

} // namespace

CommandEdit::CommandEdit(QWidget* parent) : QLineEdit(parent)
{
    setObjectName(u"commandEdit"_s);
    setFont(fontFor(Type::Code));
    setMaxLength(INT_MAX);
    setPrompt(u">"_s);
    connect(this, &QLineEdit::returnPressed, this, [this] { Q_EMIT entered(text()); });
    // Catches every way to paste. Queued, as the line edit is still in the middle of its change.
    connect(
        this, &QLineEdit::textEdited, this,
        [this] {
            if (text().contains(u'\n') || text().contains(u'\r'))
                Q_EMIT entered(text());
        },
        Qt::QueuedConnection);
}

void CommandEdit::setHistory(QStringList lines)
{
    m_history = std::move(lines);
    m_recalled = m_history.size();
}

void CommandEdit::remember(const QString& line)
{
    if (m_history.isEmpty() || m_history.back() != line)
        m_history.push_back(line);
    if (m_history.size() > keptHistory)
        m_history.removeFirst();
    m_recalled = m_history.size();
}

QString CommandEdit::hint() const
{
    const bool atEnd = cursorPosition() == text().size() && text().size() < longestHintedLine;
    return atEnd && !m_composing ? syntaxHint(text()) : QString();
}

Completion CommandEdit::complete(const Simulation& sim)
{
    const QString before = text().left(cursorPosition());
    Completion completion = keyglass::complete(before, sim);
    setSelection(static_cast<int>(completion.start), static_cast<int>(before.size() - completion.start));
    insert(completion.replacement);
    return completion;
}

void CommandEdit::setPrompt(const QString& prompt)
{
    if (std::exchange(m_prompt, prompt) != prompt)
        makeRoomForPrompt();
}

void CommandEdit::makeRoomForPrompt()
{
    setTextMargins(fontMetrics().horizontalAdvance(m_prompt.left(m_prompt.size() - 1)), 0, 0, 0);
}

bool CommandEdit::event(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        makeRoomForPrompt();
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key != nullptr && event->type() == QEvent::KeyPress && key->key() == Qt::Key_Tab &&
        key->modifiers() == Qt::NoModifier && !text().isEmpty()) {
        Q_EMIT completionRequested();
        return true;
    }
    // An empty line has no use for Ctrl+Home and the like, so it leaves them to the window's shortcuts.
    if (key != nullptr && event->type() == QEvent::ShortcutOverride && text().isEmpty() &&
        (key->key() == Qt::Key_Home || key->key() == Qt::Key_End))
        return false;
    return QLineEdit::event(event);
}

void CommandEdit::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool plain = (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier;
    if (plain && (key == Qt::Key_Up || key == Qt::Key_Down))
        recall(key == Qt::Key_Up ? -1 : 1);
    else if (plain && text().isEmpty() && (key == Qt::Key_Left || key == Qt::Key_Right || key == Qt::Key_Space))
        Q_EMIT idleKeyPressed(key);
    else
        QLineEdit::keyPressEvent(event);
}

void CommandEdit::inputMethodEvent(QInputMethodEvent* event)
{
    m_composing = !event->preeditString().isEmpty();
    QLineEdit::inputMethodEvent(event);
}

void CommandEdit::paintEvent(QPaintEvent* event)
{
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    painter.setPen(QColor(hintColour));
    painter.drawText(rect().adjusted(10, 0, 0, 0), Qt::AlignVCenter, m_prompt);
    const QRect room = rect().adjusted(cursorRect().center().x() + 1, 0, -8, 0);
    const QString grey = text().isEmpty() && !m_composing ? tr("Type a command, or HELP") : hint();
    if (room.width() > shortestHint * fontMetrics().averageCharWidth())
        painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(grey, Qt::ElideRight, room.width()));
}

void CommandEdit::recall(qsizetype step)
{
    if (m_recalled == m_history.size())
        m_draft = text();
    m_recalled = std::clamp<qsizetype>(m_recalled + step, 0, m_history.size());
    setText(m_history.value(m_recalled, m_draft));
}

} // namespace keyglass
