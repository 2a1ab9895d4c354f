#include "app/gui/widgets/transcript.h"

#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/look.h"
#include "app/narration/figures.h"

#include <QAction>
#include <QTextBlock>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int keptLines = 5000;
constexpr std::size_t listedShares = 4;

// The console is dark in both themes.
QTextCharFormat formatFor(Transcript::Tone tone)
{
    constexpr std::array<QRgb, 6> colours{0xf2f4f8, 0x8fdcb9, 0xff9f8f, 0xffc98a, 0xa3acc0, 0x9cc7ff};
    QTextCharFormat format;
    format.setForeground(QColor(colours[static_cast<std::size_t>(tone)]));
    if (tone == Transcript::Tone::Hint || tone == Transcript::Tone::Note)
        format.setFontFamilies(fontFor(Type::Body).families());
    return format;
}

std::size_t inputOf(const QTextBlock& block)
{
    return static_cast<std::size_t>(std::max(block.userState(), 0));
}

QString summaryOf(const Flood& flood)
{
    QStringList shares;
    for (const Flood::Share& share : std::span(flood.shares).first(std::min(flood.shares.size(), listedShares))) {
        shares << (share.command.isEmpty() ? Transcript::tr("unknown") : share.command) + u'\u00a0' +
                      percentText(static_cast<double>(share.count) / static_cast<double>(flood.commands));
    }
    if (flood.shares.size() > listedShares)
        shares << u"…"_s;
    QString summary = Transcript::tr("clients> a flood of %1").arg(numberText(flood.commands)) + QChar::LineSeparator +
                      shares.join(u", "_s);
    if (flood.errors > 0) {
        summary += QChar::LineSeparator;
        summary += Transcript::tr("Errors: %1. The first: %2").arg(numberText(flood.errors), flood.firstError);
    }
    return summary;
}

} // namespace

Transcript::Transcript(QWidget* parent) : QPlainTextEdit(parent)
{
    setObjectName(u"transcript"_s);
    setReadOnly(true);
    setFont(fontFor(Type::Code));
    setMaximumBlockCount(keptLines);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    // A click leaves the keyboard with the input line.
    setFocusPolicy(Qt::TabFocus);
    setTabChangesFocus(true);
    addCommand(
        this, [] { return tr("Replay the command at the cursor"); }, {Qt::Key_Return, Qt::Key_Enter},
        [this] {
            if (const std::size_t number = inputOf(textCursor().block()); number > 0)
                Q_EMIT inputClicked(number);
        })
        ->setShortcutContext(Qt::WidgetShortcut);
    viewport()->setMouseTracking(true);
}

void Transcript::addConversation(const Conversation& conversation)
{
    if (conversation.fresh) {
        clear();
        m_floodOnLastLine = 0;
    }
    if (conversation.branchedAfter) {
        strikeOutAfter(*conversation.branchedAfter);
        addLine(tr("Branched from the past: the commands struck out are no longer part of this timeline."), Tone::Note);
    }
    if (conversation.omitted > 0)
        addLine(tr("Earlier commands, run but not listed: %1").arg(numberText(conversation.omitted)), Tone::Note);
    appendExchanges(conversation.exchanges);
    showLatest();
}

void Transcript::addNews(const News& news)
{
    if (news.conversation.exchanges.empty() && !news.flood && news.warning.isEmpty())
        return;
    appendExchanges(news.conversation.exchanges);
    if (!news.warning.isEmpty()) {
        // The flood's line stays the last, to go on counting.
        if (news.flood && m_floodOnLastLine == news.flood->firstNumber)
            removeLastLine();
        addLine(news.warning, Tone::Hint);
    }
    if (news.flood)
        showFlood(*news.flood);
    if (m_marked == 0 && !textCursor().hasSelection())
        showLatest();
}

void Transcript::appendExchanges(const std::vector<Exchange>& exchanges)
{
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (const Exchange& exchange : exchanges) {
        const bool typed = exchange.client == consoleClient;
        const QString line = (typed ? QString() : tr("client %1").arg(exchange.client)) + u"> "_s + exchange.command;
        if (exchange.handshake) {
            append(line, Tone::Note, exchange.number);
        } else {
            append(line, typed ? Tone::Command : Tone::Client, exchange.number);
            appendReply(exchange);
        }
    }
    batch.endEditBlock();
}

void Transcript::showFlood(const Flood& flood)
{
    QTextCursor batch(document());
    batch.beginEditBlock();
    if (m_floodOnLastLine == flood.firstNumber)
        removeLastLine();
    append(summaryOf(flood), Tone::Client, flood.number);
    m_floodOnLastLine = flood.firstNumber;
    batch.endEditBlock();
}

void Transcript::removeLastLine()
{
    QTextCursor line(document()->lastBlock());
    line.select(QTextCursor::BlockUnderCursor);
    line.removeSelectedText();
}

void Transcript::addReply(const Exchange& exchange)
{
    appendReply(exchange);
    showLatest();
}

void Transcript::appendReply(const Exchange& exchange)
{
    const QStringList lines = exchange.reply.isEmpty() ? QStringList() : exchange.reply.split(u'\n');
    for (std::size_t index = 0; const QString& line : lines) {
        const bool isError = exchange.failed || (index < exchange.errorLines.size() && exchange.errorLines[index]);
        append(line, isError ? Tone::Error : Tone::Reply, exchange.number);
        ++index;
    }
    if (!exchange.hint.isEmpty())
        append(exchange.hint, Tone::Hint, exchange.number);
}

void Transcript::mark(std::size_t number)
{
    if (std::exchange(m_marked, number) == number)
        return;
    QList<QTextEdit::ExtraSelection> marks;
    for (QTextBlock block = document()->lastBlock(); number > 0 && block.isValid(); block = block.previous()) {
        if (inputOf(block) != number)
            continue;
        QTextEdit::ExtraSelection line{QTextCursor(block), {}};
        line.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.format.setBackground(QColor(0x213a60));
        marks.push_back(line);
    }
    setExtraSelections(marks);
    if (marks.isEmpty()) {
        if (number == 0)
            showLatest();
        return;
    }
    setTextCursor(QTextCursor(marks.back().cursor.block()));
    ensureCursorVisible();
}

void Transcript::resizeEvent(QResizeEvent* event)
{
    QPlainTextEdit::resizeEvent(event);
    if (m_marked == 0)
        showLatest();
}

// By the cursor, as the scroll bar's range lags behind lines that wrap.
void Transcript::showLatest()
{
    moveCursor(QTextCursor::End);
    ensureCursorVisible();
}

void Transcript::mouseMoveEvent(QMouseEvent* event)
{
    viewport()->setCursor(inputAt(event->position().toPoint()) > 0 ? Qt::PointingHandCursor : Qt::IBeamCursor);
    QPlainTextEdit::mouseMoveEvent(event);
}

void Transcript::mouseReleaseEvent(QMouseEvent* event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const std::size_t number = inputAt(event->position().toPoint());
    if (event->button() == Qt::LeftButton && number > 0 && !textCursor().hasSelection())
        Q_EMIT inputClicked(number);
}

void Transcript::append(const QString& text, Tone tone, std::size_t number)
{
    m_floodOnLastLine = 0;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    for (const QString& line : text.split(u'\n')) {
        if (!cursor.atStart())
            cursor.insertBlock();
        cursor.insertText(line.trimmed().isEmpty() ? QString() : QString(line).remove(u'\r'), formatFor(tone));
        cursor.block().setUserState(static_cast<int>(number));
    }
    if (number == 0)
        showLatest();
}

void Transcript::strikeOutAfter(std::size_t number)
{
    QTextCharFormat struck;
    struck.setFontStrikeOut(true);
    struck.setForeground(formatFor(Tone::Note).foreground());
    QTextCursor batch(document());
    batch.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (inputOf(block) <= number)
            continue;
        block.setUserState(0);
        QTextCursor line(block);
        line.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        line.mergeCharFormat(struck);
    }
    batch.endEditBlock();
}

std::size_t Transcript::inputAt(QPoint point) const
{
    const QTextBlock block = cursorForPosition(point).block();
    return point.y() <= blockBoundingGeometry(block).translated(contentOffset()).bottom() ? inputOf(block) : 0;
}

} // namespace keyglass
