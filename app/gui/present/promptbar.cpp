#include "app/gui/present/promptbar.h"

#include "app/core/assist.h"
#include "app/gui/course/parts.h"
#include "app/gui/present/fitlabel.h"
#include "app/gui/present/talk.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// The console is dark in both themes.
constexpr QRgb replyColour = 0x8fdcb9;
constexpr QRgb errorColour = 0xff9f8f;
constexpr qsizetype listedCandidates = 12;

} // namespace

PromptBar::PromptBar(Talk& talk, QWidget* parent)
    : QFrame(parent), m_talk(talk), m_echo(new QLabel(this)), m_edit(new CommandEdit(this))
{
    setObjectName(u"console"_s);
    setFocusProxy(m_edit);
    m_echo->setObjectName(u"echo"_s);
    m_echo->setTextFormat(Qt::RichText);
    m_echo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 3, 3, 3);
    row->addWidget(m_echo, 1);
    row->addWidget(m_edit, 1);
    connect(m_edit, &CommandEdit::entered, this, [this](const QString& text) {
        if (run(text) || text.contains(u'\n') || text.contains(u'\r'))
            m_edit->clear();
    });
    connect(m_edit, &CommandEdit::completionRequested, this, &PromptBar::complete);
    connect(m_edit, &CommandEdit::textChanged, this, &PromptBar::refresh);
    connect(m_edit, &CommandEdit::textEdited, this, [this] { Q_EMIT noticeChanged({}); });
    onLanguage(this, [this] { m_edit->setAccessibleName(tr("Command")); });
}

void PromptBar::setTypeSize(int size)
{
    const QFont font = fontOfSize(Type::Code, size);
    m_echo->setFont(font);
    m_edit->setFont(font);
    m_edit->setStyleSheet(u"padding: 0 4px 0 %1px;"_s.arg(size + 6));
    m_edit->setFixedHeight(size * 8 / 5);
    setFixedHeight(size * 8 / 5 + 6);
    refresh();
}

void PromptBar::refresh()
{
    Exchange shown = m_talk.exchange(0);
    // Two sides show their own replies.
    if (m_talk.sides().size() > 1)
        shown.reply.clear();
    const bool typing = !m_edit->text().isEmpty() || shown.command.isEmpty();
    const QFontMetrics metrics = m_echo->fontMetrics();
    const int idleWidth = metrics.horizontalAdvance(u"0000"_s);
    m_echo->setHidden(typing);
    m_edit->setMaximumWidth(typing ? QWIDGETSIZE_MAX : idleWidth);

    const int room = width() - idleWidth - 36;
    QString reply = shown.reply.isEmpty() ? QString() : u"  → "_s + onOneLine(shown.reply);
    // A short reply stays in the bar, at the cost of a long command's end.
    const bool fits =
        metrics.horizontalAdvance(reply) <= std::max(room / 2, room - metrics.horizontalAdvance(shown.command));
    m_overflow = fits ? QString() : shown.reply;
    if (!fits)
        reply.clear();
    m_echo->setText(u"<span style='white-space: pre'>%1%2</span>"_s.arg(
        escaped(metrics.elidedText(shown.command, Qt::ElideRight, room - metrics.horizontalAdvance(reply))),
        coloured(escaped(reply), colourOf(shown))));
}

bool PromptBar::run(const QString& text)
{
    Script script = parseScript(text.toUtf8());
    for (const ScriptLine& line : script.lines)
        m_edit->remember(line.text);
    const QString error = script.lines.empty() ? script.error : m_talk.run(std::move(script.lines));
    Q_EMIT noticeChanged(error);
    return error.isEmpty();
}

void PromptBar::resizeEvent(QResizeEvent* /*event*/)
{
    refresh();
}

void PromptBar::complete()
{
    const Completion completion = m_edit->complete(m_talk.sides().front().player.shownState());
    if (completion.candidates.size() > 1)
        Q_EMIT noticeChanged(completion.candidates.mid(0, listedCandidates).join(u"   "_s));
}

QColor colourOf(const Exchange& exchange)
{
    return exchange.failed ? errorColour : replyColour;
}

QString onOneLine(const QString& reply)
{
    // On one line, an array's numbering would take more room than its items.
    static const QRegularExpression numbering(uR"(^ *\d+\) (\(integer\) )?)"_s, QRegularExpression::MultilineOption);
    return QString(reply).remove(u'\r').remove(numbering).trimmed().replace(u'\n', u"  "_s);
}

} // namespace keyglass
