#include "app/gui/course/lessonrun.h"

#include "app/gui/course/stagehand.h"
#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/sandboxpage.h"

namespace keyglass {

using lessons::PlayedStep;
using lessons::Task;

namespace {

void extend(lessons::Lines& path, std::span<const ScriptLine> lines)
{
    path.insert(path.end(), lines.begin(), lines.end());
}

// An incident begins on an empty server, with commands that would give its cause away.
void addOpening(lessons::Lines& path, const lessons::Lesson& lesson, lessons::Lines opening)
{
    const bool begins =
        path.empty() || (!opening.empty() && lessons::isSameCommand(opening.front().arguments, {"SIM", "RESET"}));
    if (begins && lesson.chapter == lessons::Chapter::Incidents) {
        for (ScriptLine& line : opening)
            line.text.clear();
    }
    extend(path, opening);
}

} // namespace

class LessonRun::Canceller final : public lessons::Witness {
public:
    Canceller(const std::atomic<std::uint64_t>& latest, std::uint64_t own) : m_latest(latest), m_own(own) {}

    void onProgress() override
    {
        if (m_latest != m_own)
            throw Cancelled();
    }

private:
    const std::atomic<std::uint64_t>& m_latest;
    std::uint64_t m_own;
};

LessonRun::LessonRun(SandboxPage& page, QObject* parent)
    : QObject(parent), m_page(page), m_stagehand(new Stagehand(page, this))
{
    m_worker.setMaxThreadCount(1);
    connect(m_stagehand, &Stagehand::learnerRan, this, &LessonRun::onLearnerRan);
    connect(m_stagehand, &Stagehand::interrupted, this,
            [this] { fail(tr("The lesson's commands were cancelled. Restart runs them again.")); });
    connect(&page, &SandboxPage::keyClicked, this, [this](const KeyRef& key) {
        if (m_state.phase == Phase::Task && m_state.played->task == Task::Click)
            answer(lessons::Value::of(Reply::bulk(key.name)).text);
    });
}

LessonRun::~LessonRun()
{
    ++m_latestJob;
    m_worker.waitForDone();
}

void LessonRun::start(const lessons::LessonFile& file, std::size_t index)
{
    m_file = file;
    m_played.clear();
    m_stagehand->forget();
    m_page.console().edit().clear();
    goTo(index);
}

void LessonRun::goTo(std::size_t index)
{
    m_index = std::min(index, m_file.lesson->steps.size() - 1);
    m_state = {};
    enter(Phase::Preparing);
    enqueue([this, lesson = m_file.lesson, played = m_played, last = m_index](lessons::Witness& witness) mutable {
        while (played.size() <= last) {
            lessons::Scope scope = played.empty() ? lessons::Scope(lesson->setup) : played.back()->closed;
            scope.witness = &witness;
            played.push_back(std::make_shared<PlayedStep>(playStep(lesson->steps[played.size()], std::move(scope))));
        }
        return [this, played] {
            m_played = played;
            openStep();
        };
    });
}

void LessonRun::fail(const QString& trouble)
{
    ++m_latestJob;
    m_stagehand->release();
    m_state = {.trouble = trouble};
    enter(Phase::Broken);
}

void LessonRun::answer(const QString& text)
{
    if (m_state.phase != Phase::Task || !isQuestion(m_state.played->task))
        return;
    m_state.marking = judgeAnswer(*m_state.played, text);
    if (m_state.marking->right) {
        completeStep();
        return;
    }
    m_state.wrongAnswers.push_back(text);
    Q_EMIT changed();
}

void LessonRun::showHint()
{
    m_state.hintShown = true;
    Q_EMIT changed();
}

void LessonRun::showSolution()
{
    if (m_state.phase != Phase::Task)
        return;
    ++m_latestJob;
    m_state.solutionShown = true;
    completeStep();
}

void LessonRun::enqueue(Job job)
{
    ++m_jobs;
    m_worker.start([this, job = std::move(job), ticket = ++m_latestJob] {
        std::function<void()> deliver;
        try {
            Canceller canceller(m_latestJob, ticket);
            deliver = job(canceller);
        } catch (const lessons::Mistake& mistake) {
            deliver = [this, mistake] { fail(mistake.in(m_file.path)); };
        } catch (const Cancelled&) {
            deliver = nullptr;
        }
        QMetaObject::invokeMethod(this, [this, ticket, deliver = std::move(deliver)] {
            --m_jobs;
            if (ticket == m_latestJob)
                deliver();
        });
    });
}

void LessonRun::enter(Phase phase)
{
    m_state.phase = phase;
    Q_EMIT changed();
    Q_EMIT phaseChanged();
}

void LessonRun::openStep()
{
    m_state.played = m_played[m_index];
    const PlayedStep& played = *m_state.played;
    const lessons::Lines path = pathWith(played.holdAt ? played.action.size() : 0);
    m_stagehand->bringTo(m_file.lesson->setup, path, played.holdAt);
    if (!played.holdAt && (played.opening.lines.empty() || path.back().text.isEmpty()))
        m_stagehand->skipToEnd();
    m_stagehand->followSteps();
    m_stagehand->pointAt(played.opening);
    m_state.standing = played.unmetGoal;
    const bool nothingToDo = played.task == Task::Read || (played.task == Task::Myth && played.action.empty());
    if (nothingToDo && played.task == Task::Myth)
        completeStep();
    else
        enter(nothingToDo ? Phase::Done : Phase::Task);
}

void LessonRun::completeStep()
{
    const PlayedStep& played = *m_state.played;
    lessons::Lines rest = m_state.standing.met ? m_state.standing.trial : played.trial;
    extend(rest, played.closing.lines);
    if (m_state.standing.met) {
        m_stagehand->append(rest);
    } else {
        lessons::Lines path = pathWith(played.action.size());
        extend(path, rest);
        m_stagehand->bringTo(m_file.lesson->setup, path);
    }
    m_stagehand->pointAt(played.closing);
    enter(Phase::Done);
}

void LessonRun::onLearnerRan(const std::vector<Arguments>& commands)
{
    if (m_state.phase != Phase::Task)
        return;
    const PlayedStep& played = *m_state.played;
    if (played.holdAt) {
        openStep();
    } else if (played.task == Task::Goal) {
        judge(m_page.player().present());
    } else if (played.task == Task::Type) {
        for (const Arguments& command : commands) {
            if (m_state.commandsTyped == played.action.size())
                break;
            m_state.typedAnother = !lessons::isSameCommand(command, played.action[m_state.commandsTyped].arguments);
            m_state.commandsTyped += m_state.typedAnother ? 0 : 1;
        }
        if (m_state.commandsTyped == played.action.size())
            completeStep();
        else
            Q_EMIT changed();
    }
}

void LessonRun::judge(const Simulation& sim)
{
    enqueue([this, lesson = m_file.lesson, index = m_index, opened = m_state.played->opened, sim,
             typed = m_stagehand->typed()](lessons::Witness& witness) mutable {
        opened.witness = &witness;
        return [this, standing = judgeGoal(lesson->steps[index], opened, sim, typed)] {
            m_state.standing = standing;
            if (standing.met)
                completeStep();
            else
                Q_EMIT changed();
        };
    });
}

lessons::Lines LessonRun::pathWith(std::size_t actionLines) const
{
    lessons::Lines path;
    for (const auto& earlier : std::span(m_played).first(m_index)) {
        addOpening(path, *m_file.lesson, earlier->opening.lines);
        for (const lessons::Lines* lines : {&earlier->action, &earlier->trial, &earlier->closing.lines})
            extend(path, *lines);
    }
    addOpening(path, *m_file.lesson, m_state.played->opening.lines);
    extend(path, std::span(m_state.played->action).first(actionLines));
    return path;
}

} // namespace keyglass
