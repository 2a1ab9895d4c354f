#include "app/gui/widgets/console.h"

#include "app/core/assist.h"
#include "app/core/consoleline.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/scene/typesetter.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/transcript.h"

#include <QBoxLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int narrowest = 170;
constexpr qsizetype listedCandidates = 24;
constexpr qsizetype longestCandidate = 40;

} // namespace

Console::Console(Player& player, QWidget* parent)
    : QFrame(parent), m_player(player), m_transcript(new Transcript(this)), m_pastNotice(plainLabel(this, "warning")),
      m_busyNotice(plainLabel(this)), m_aside(plainLabel(this)), m_edit(new CommandEdit(this))
{
    setObjectName(u"console"_s);
    m_pastNotice->setObjectName(u"pastNotice"_s);
    m_aside->setObjectName(u"aside"_s);
    m_aside->setFont(fontFor(Type::SmallCode));
    setMinimumWidth(narrowest);
    setFocusProxy(m_edit);
    m_edit->installEventFilter(this);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(9, 9, 9, 9);
    layout->addWidget(m_transcript, 1);
    for (QLabel* label : {m_pastNotice, m_busyNotice, m_aside}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        label->setContentsMargins(4, 0, 4, 0);
        label->hide();
        layout->addWidget(label);
    }
    layout->addWidget(m_edit);

    connect(m_edit, &CommandEdit::entered, this, &Console::onEntered);
    connect(m_edit, &CommandEdit::completionRequested, this, &Console::complete);
    connect(m_edit, &CommandEdit::textChanged, this, [this] {
        // A hint too long for the line gets room above it.
        const QString hint = m_edit->hint();
        showAside(m_edit->fontMetrics().horizontalAdvance(hint) >
                          m_edit->width() - m_edit->fontMetrics().horizontalAdvance(m_edit->text().left(200)) - 40
                      ? hint.trimmed()
                      : QString());
    });
    connect(m_transcript, &Transcript::inputClicked, &player, &Player::replay);
    connect(&player, &Player::controlsChanged, this, &Console::showWhereWeAre);
    const Sandbox& sandbox = player.sandbox();
    connect(&sandbox, &Sandbox::answered, this, &Console::onAnswered);
    connect(&sandbox, &Sandbox::heard, m_transcript, &Transcript::addNews);
    connect(&sandbox, &Sandbox::listeningChanged, this, &Console::retranslate);
    connect(&player, &Player::released, this, [this] {
        if (const std::optional<Exchange> held = std::exchange(m_held, std::nullopt))
            m_transcript->addReply(*held);
    });
    connect(&sandbox, &Sandbox::progressed, m_busyNotice, &QWidget::show);
    connect(&sandbox, &Sandbox::finished, m_busyNotice, &QWidget::hide);
    connect(&sandbox, &Sandbox::failed, this,
            [this](const QString& message) { m_transcript->addLine(message, Transcript::Tone::Error); });
    connect(&sandbox, &Sandbox::saved, this, [this](const QString& path) {
        m_transcript->addLine(tr("Saved as %1").arg(path), Transcript::Tone::Note);
    });
    connect(&sandbox, &Sandbox::cancelled, this, [this] {
        m_transcript->addLine(tr("Cancelled; Up recalls the command. Nothing has changed."), Transcript::Tone::Note);
    });
    onLanguage(this, [this] { retranslate(); });
}

void Console::retranslate()
{
    m_pastNotice->setText(
        m_player.isListening()
            ? tr("You are looking at the past. Clients go on in the present, and a command typed now runs there too.")
            : tr("You are looking at the past. A command typed now branches from here, and the later ones are "
                 "dropped."));
    m_busyNotice->setText(tr("Working… Esc cancels."));
    m_edit->setAccessibleName(tr("Command"));
    m_transcript->setAccessibleName(tr("Commands and replies"));
}

bool Console::run(const QString& text)
{
    std::vector<ScriptLine> lines;
    QString error;
    if (text.contains(u'\n') || text.contains(u'\r')) {
        Script script = parseScript(text.toUtf8());
        lines = std::move(script.lines);
        error = script.error;
    } else if (ParsedLine parsed = parseLine(text); parsed.arguments.empty()) {
        error = parsed.error;
    } else {
        lines.push_back({1, withoutPrompt(text).toString(), std::move(parsed.arguments)});
    }
    if (!error.isEmpty()) {
        m_transcript->addLine(error, Transcript::Tone::Hint);
        announce(*this, error);
        return false;
    }
    for (const ScriptLine& line : lines)
        m_edit->remember(line.text);
    if (!lines.empty())
        m_player.submit(std::move(lines));
    return true;
}

// A click does not give the transcript the focus, so the input line passes Copy on to it.
bool Console::eventFilter(QObject* /*watched*/, QEvent* event)
{
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || event->type() != QEvent::KeyPress || !key->matches(QKeySequence::Copy) ||
        m_edit->hasSelectedText())
        return false;
    m_transcript->copy();
    return true;
}

// A line that cannot be read stays, to be corrected. A refused paste is still on the clipboard.
void Console::onEntered(const QString& text)
{
    if (run(text) || text.contains(u'\n') || text.contains(u'\r'))
        m_edit->clear();
}

void Console::onAnswered(Conversation conversation)
{
    m_held.reset();
    if (m_player.isHolding() && !conversation.exchanges.empty()) {
        Exchange& last = conversation.exchanges.back();
        m_held = std::exchange(last, {last.number, last.command});
    }
    m_transcript->addConversation(conversation);
    if (!conversation.exchanges.empty())
        announce(*this, (conversation.exchanges.back().reply + u' ' + conversation.exchanges.back().hint).trimmed());
}

void Console::complete()
{
    const Completion completion =
        m_edit->complete(m_player.isInPast() ? m_player.recording().moments.back().sim : m_player.present());
    if (completion.candidates.size() < 2)
        return;
    QStringList listed;
    for (const QString& candidate : completion.candidates.mid(0, listedCandidates))
        listed.push_back(candidate.left(longestCandidate));
    if (completion.partial || completion.candidates.size() > listedCandidates)
        listed.push_back(u"…"_s);
    showAside(listed.join(u"  "_s));
}

void Console::showAside(const QString& text)
{
    m_aside->setText(text);
    m_aside->setVisible(!text.isEmpty());
}

void Console::showWhereWeAre()
{
    m_edit->setPrompt(promptFor(m_player.recording().moments.back().sim).remove(u"keyglass"_s).trimmed());
    m_pastNotice->setVisible(m_player.isInPast());
    m_transcript->mark(m_player.isInPast() ? m_player.recording().number : 0);
}

} // namespace keyglass
