#include "app/gui/present/scripttalk.h"

#include "app/gui/course/parts.h"
#include "app/gui/sandbox/journal.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/stage.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

QString joined(const QString& first, const QString& second)
{
    return first.isEmpty() || second.isEmpty() ? first + second : first + u' ' + second;
}

} // namespace

ScriptTalk::ScriptTalk(Script script, std::vector<Setup> setups, const QString& journalFolder)
    : m_script(std::move(script)), m_setups(std::move(setups)), m_kept(Journal::talksIn(journalFolder)),
      m_wings(std::make_unique<QWidget>())
{
    for (const Setup& setup : m_setups) {
        auto* player = new Player(setup, {}, this);
        addSide({*player, *new Stage(*player, m_wings.get())});
        connect(&sides().back().stage, &Stage::commandRequested, this,
                [this](const QString& text) { run(parseScript(text.toUtf8()).lines); });
        connect(&player->sandbox(), &Sandbox::cancelled, this, [this] { m_cancelled = true; });
        connect(&player->sandbox(), &Sandbox::finished, this, [this, player] { onFinished(*player); });
    }
    index();
}

ScriptTalk::~ScriptTalk() = default;

void ScriptTalk::goTo(std::size_t number)
{
    whenIdle([this, number] {
        const std::size_t line = std::min(number, m_script.lines.size());
        const bool asks = line > 0 && hasInterludeAfter(line - 1);
        moveTo(asks ? Cursor{line - 1, Beat::Interlude} : Cursor{line, Beat::First});
    });
}

void ScriptTalk::load(Script script, std::vector<Setup> setups)
{
    whenIdle([this, script = std::move(script), setups = std::move(setups)] {
        m_script = script;
        m_setups = setups;
        m_typedInto = false;
        m_kept.startAfresh();
        m_at = {};
        index();
        restartAt({});
    });
}

void ScriptTalk::changeSetups(std::vector<Setup> setups)
{
    whenIdle([this, setups = std::move(setups)] {
        m_setups = setups;
        keepIfTypedInto();
        restartAt({m_at.number, m_at.beat == Beat::Interlude ? Beat::Interlude : Beat::Last});
    });
}

int ScriptTalk::linesOfWords() const
{
    return m_hasWords ? 2 : 0;
}

Cue ScriptTalk::cue() const
{
    const bool ahead = m_at.beat == Beat::Interlude || m_at.number == 0;
    const Annotation note = annotationOf(m_at.number + (ahead ? 1 : 0));
    Cue result{.words = escaped(note.caption), .asking = m_at.beat == Beat::Interlude && !note.question.isEmpty()};
    if (result.asking)
        result.words =
            joined(result.words, u"<b>%1</b>"_s.arg(coloured(escaped(note.question), currentTheme().accent)));
    else if (!ahead && !note.question.isEmpty())
        result.words = joined(coloured(escaped(note.question), currentTheme().muted), escaped(note.answer));
    const QString section = bookmarks().value(currentBookmark());
    if (result.words.isEmpty())
        result.words = coloured(escaped(section), currentTheme().muted);
    result.place = u"%1 / %2"_s.arg(m_at.number + (result.asking ? 1 : 0)).arg(m_script.lines.size());
    if (!section.isEmpty())
        result.place += u" · "_s + section;
    return result;
}

Exchange ScriptTalk::exchange(std::size_t side) const
{
    if (m_at.beat == Beat::Interlude && m_at.number < m_script.lines.size())
        return {.command = m_script.lines[m_at.number].text};
    Exchange known = Talk::exchange(side);
    if (known.number == 0 && m_at.number > 0)
        known.command = m_script.lines[m_at.number - 1].text;
    return known;
}

QStringList ScriptTalk::bookmarks() const
{
    QStringList names;
    for (const auto& bookmark : m_bookmarks)
        names.push_back(bookmark.second);
    return names;
}

qsizetype ScriptTalk::currentBookmark() const
{
    const std::size_t number = m_at.number + (m_at.beat == Beat::Interlude ? 1 : 0);
    return std::ranges::count_if(m_bookmarks, [number](const auto& bookmark) { return bookmark.first <= number; }) - 1;
}

bool ScriptTalk::isAtEnd() const
{
    return m_at.number == m_script.lines.size() &&
           std::ranges::all_of(sides(), [](const Side& side) { return side.player.isAtEnd(); });
}

std::optional<Script> ScriptTalk::scriptOf(std::size_t side) const
{
    Script whole = m_script;
    whole.setup = m_setups[side];
    return whole;
}

void ScriptTalk::goToEnd()
{
    whenIdle([this] { moveTo({m_script.lines.size(), Beat::Last}); });
}

void ScriptTalk::forward()
{
    whenIdle([this] {
        if (m_at.beat != Beat::Interlude && stepForward())
            return;
        if (m_at.beat != Beat::Interlude && hasInterludeAfter(m_at.number))
            moveTo({m_at.number, Beat::Interlude});
        else if (m_at.number < m_script.lines.size())
            moveTo({m_at.number + 1, Beat::First});
    });
}

void ScriptTalk::back()
{
    whenIdle([this] {
        if (m_at.beat == Beat::Interlude)
            moveTo({m_at.number, Beat::Last});
        else if (!stepBack() && m_at.number > 0)
            moveTo({m_at.number - 1, hasInterludeAfter(m_at.number - 1) ? Beat::Interlude : Beat::Last});
    });
}

void ScriptTalk::jumpTo(qsizetype bookmark)
{
    if (bookmark >= 0 && bookmark < std::ssize(m_bookmarks))
        goTo(m_bookmarks[static_cast<std::size_t>(bookmark)].first);
}

QString ScriptTalk::run(std::vector<ScriptLine> lines)
{
    whenIdle([this, lines = std::move(lines)] {
        if (m_linesRun > m_at.number)
            restartAt({m_at.number});
        m_script.lines.insert(m_script.lines.begin() + static_cast<std::ptrdiff_t>(m_at.number), lines.begin(),
                              lines.end());
        m_typedInto = true;
        m_linesOnTrial = lines.size();
        index();
        moveTo({m_at.number + lines.size(), Beat::Play});
    });
    return {};
}

void ScriptTalk::whenIdle(std::function<void()> move)
{
    if (m_target)
        m_waiting.push_back(std::move(move));
    else
        move();
}

void ScriptTalk::moveTo(Cursor target)
{
    const bool sameLine = target.number == m_at.number;
    for (const Side& side : sides()) {
        if (target.number > m_linesRun)
            side.player.sandbox().submit(linesBetween(m_linesRun, target.number), std::nullopt);
        else if (!sameLine)
            side.player.replay(target.number);
    }
    m_linesRun = std::max(m_linesRun, target.number);
    m_target = target;
    for (const Side& side : sides())
        onFinished(side.player);
}

void ScriptTalk::restartAt(Cursor target)
{
    for (std::size_t side = 0; side < sides().size(); ++side) {
        sides()[side].player.open(Player::Opening::ShowEnd,
                                  [script = Script{m_setups[side], linesBetween(0, target.number)}] { return script; });
    }
    m_linesRun = target.number;
    m_target = target;
}

void ScriptTalk::settle(Player& player)
{
    if (m_target->beat == Beat::First && !isSummedUp(player))
        player.showStep(0);
    else if (m_target->beat != Beat::Play || isSummedUp(player))
        player.showStep(SIZE_MAX);
}

void ScriptTalk::onFinished(Player& player)
{
    if (!m_target || player.sandbox().isBusy())
        return;
    settle(player);
    if (isBusy())
        return;
    const auto onTrial = static_cast<std::ptrdiff_t>(std::exchange(m_linesOnTrial, 0));
    // One side may have finished before the other was cancelled, so both start again.
    if (std::exchange(m_cancelled, false)) {
        const auto first = m_script.lines.begin() + static_cast<std::ptrdiff_t>(m_at.number);
        m_script.lines.erase(first, first + onTrial);
        m_waiting.clear();
        index();
        restartAt({m_at.number});
        return;
    }
    m_at = *std::exchange(m_target, std::nullopt);
    Q_EMIT changed();
    if (onTrial > 0)
        keepIfTypedInto();
    while (!m_target && !m_waiting.empty()) {
        const std::function<void()> move = std::move(m_waiting.front());
        m_waiting.pop_front();
        move();
    }
}

// The number after the last line's stands for the closing words.
Annotation ScriptTalk::annotationOf(std::size_t number) const
{
    return number > m_script.lines.size() ? readAnnotation(m_script.closingComments)
                                          : m_script.lines[number - 1].annotation();
}

bool ScriptTalk::hasInterludeAfter(std::size_t number) const
{
    const Annotation next = annotationOf(number + 1);
    return !next.question.isEmpty() || (number == m_script.lines.size() && !next.caption.isEmpty());
}

std::vector<ScriptLine> ScriptTalk::linesBetween(std::size_t after, std::size_t last) const
{
    const auto lines = std::span(m_script.lines).subspan(after, last - after);
    return {lines.begin(), lines.end()};
}

void ScriptTalk::keepIfTypedInto()
{
    if (const QString error = m_typedInto ? m_kept.keep(*scriptOf(0)) : QString(); !error.isEmpty())
        Q_EMIT troubled(error);
}

void ScriptTalk::index()
{
    m_bookmarks.clear();
    m_hasWords = !m_script.closingComments.isEmpty();
    for (std::size_t number = 1; number <= m_script.lines.size(); ++number) {
        if (m_script.lines[number - 1].comments.isEmpty())
            continue;
        const Annotation note = annotationOf(number);
        m_hasWords = m_hasWords || note != Annotation();
        if (!note.bookmark.isEmpty())
            m_bookmarks.emplace_back(number, note.bookmark);
    }
}

} // namespace keyglass
