#include "app/gui/present/lessontalk.h"

#include "app/gui/course/cardtext.h"
#include "app/gui/course/parts.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sandboxpage.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using Phase = LessonRun::Phase;

// The stage is wide and low, so the card's paragraphs and lists run on in one.
QString runOn(QString html)
{
    static const QRegularExpression blocks(u"</?(p|table|tr|td|br)\\b[^>]*>"_s);
    return html.replace(blocks, u" "_s).trimmed();
}

} // namespace

LessonTalk::LessonTalk(LessonRun& run)
    : Talk({{run.page().player(), run.page().stage()}}), m_run(run), m_player(run.page().player())
{
    connect(&run, &LessonRun::changed, this, &Talk::changed);
    // The lesson's own commands wait for the clicker. A task speaks of the state after its set-up, so that is skipped.
    connect(&m_player, &Player::controlsChanged, this, [this] {
        const bool setsUp = m_run.state().phase == Phase::Task && !m_player.isHolding();
        if (m_player.isPlaying() && !m_typed)
            m_player.showStep(setsUp ? SIZE_MAX : m_player.position());
    });
}

Cue LessonTalk::cue() const
{
    const LessonRun::State& state = m_run.state();
    const lessons::Lesson& lesson = *m_run.file().lesson;
    const CardText text(state);
    Cue result{.place = u"%1 / %2 · %3"_s.arg(m_run.index() + 1).arg(lesson.steps.size()).arg(lesson.title.plain()),
               .asking = state.phase == Phase::Task};
    const bool settled = !text.outcome.isEmpty();
    const QStringList parts{runOn(text.said + u' ' + (settled ? text.outcome : text.body)), choices(),
                            runOn(text.recorded + u' ' + text.task + u' ' + text.feedback)};
    for (const QString& part : parts) {
        if (!part.isEmpty())
            result.words += (result.words.isEmpty() ? u""_s : u"<br>"_s) + part;
    }
    return result;
}

Exchange LessonTalk::exchange(std::size_t side) const
{
    const LessonRun::State& state = m_run.state();
    const Exchange shown = Talk::exchange(side);
    if (state.phase == Phase::Task && lessons::isQuestion(state.played->task) && !state.played->action.empty() &&
        !m_typed)
        return {.command = state.played->action.back().text};
    return m_player.isHolding() ? Exchange{.command = shown.command} : shown;
}

QStringList LessonTalk::bookmarks() const
{
    QStringList names;
    for (std::size_t number = 1; number <= m_run.file().lesson->steps.size(); ++number)
        names.push_back(tr("Step %1").arg(number));
    return names;
}

qsizetype LessonTalk::currentBookmark() const
{
    return static_cast<qsizetype>(m_run.index());
}

bool LessonTalk::isAtEnd() const
{
    return m_run.isOnLastStep() && m_run.state().phase == Phase::Done && m_player.isAtEnd();
}

void LessonTalk::forward()
{
    m_typed = false;
    if (!isReady() || stepForward())
        return;
    if (m_run.state().phase == Phase::Task)
        m_run.showSolution();
    else if (!m_run.isOnLastStep())
        m_run.goTo(m_run.index() + 1);
}

void LessonTalk::back()
{
    if (!isReady() || stepBack())
        return;
    const bool revealed = m_run.state().solutionShown;
    if (revealed || m_run.index() > 0)
        jumpTo(currentBookmark() - (revealed ? 0 : 1));
}

void LessonTalk::jumpTo(qsizetype bookmark)
{
    m_typed = false;
    if (bookmark >= 0 && std::cmp_less(bookmark, m_run.file().lesson->steps.size()))
        m_run.goTo(static_cast<std::size_t>(bookmark));
}

QString LessonTalk::run(std::vector<ScriptLine> lines)
{
    if (m_player.isHolding())
        return tr("A command is waiting for its answer. Reveal it first, with Page Down.");
    m_typed = true;
    return Talk::run(std::move(lines));
}

bool LessonTalk::isReady() const
{
    return m_run.state().phase != Phase::Preparing && !isBusy();
}

// Once the question is settled, only the right choice stays.
QString LessonTalk::choices() const
{
    const LessonRun::State& state = m_run.state();
    QStringList shown;
    for (std::size_t index = 0; state.played && index < state.played->choices.size(); ++index) {
        const QString number = QString::number(index + 1);
        const bool open = state.phase == Phase::Task;
        if (open || answerText(*state.played) == number)
            shown.push_back(
                u"<b>%1</b>&nbsp;%2"_s.arg(coloured(open ? u"(%1)"_s.arg(number) : u"✓"_s, currentTheme().accent),
                                           inlineHtml(state.played->choices[index].text)));
    }
    return shown.join(u" &nbsp; &nbsp; "_s);
}

} // namespace keyglass
