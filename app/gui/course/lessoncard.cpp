#include "app/gui/course/lessoncard.h"

#include "app/gui/course/cardtext.h"
#include "app/gui/course/parts.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/look.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QShortcut>
#include <QTextDocumentFragment>
#include <QTimer>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

using lessons::Task;
using Phase = LessonRun::Phase;

constexpr int narrowestCard = 356;
constexpr int longestAnswer = 200;

bool awaits(const LessonRun::State& state, Task task)
{
    return state.phase == Phase::Task && state.played->task == task;
}

void label(QToolButton& button, const QString& text)
{
    button.setText(text);
    button.setToolTip(button.findChild<QShortcut*>()->key().toString(QKeySequence::NativeText));
}

} // namespace

LessonCard::LessonCard(LessonRun& run, QWidget& console, QWidget* parent)
    : QFrame(parent), m_run(run), m_console(console)
{
    setObjectName(u"card"_s);
    setMinimumWidth(narrowestCard);
    setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 6, 14, 10);
    column->setSpacing(7);
    addHeader(*column);
    addText(*column);
    addButtons(*column);

    addCommand(
        this, [] { return tr("Restart the lesson"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_R}, [&run] { run.goTo(0); });
    addCommand(
        this, [] { return tr("The lesson's previous step"); }, {Qt::ALT | Qt::Key_Left},
        [&run] { run.goTo(std::max<std::size_t>(run.index(), 1) - 1); });
    addCommand(
        this, [] { return tr("The lesson's next step"); }, {Qt::ALT | Qt::Key_Right},
        [&run] { run.goTo(run.index() + 1); });
    QScrollBar* bar = m_scroll->verticalScrollBar();
    addCommand(
        this, [] { return tr("Scroll the lesson up"); }, {Qt::ALT | Qt::Key_Up},
        [bar] { bar->triggerAction(QScrollBar::SliderPageStepSub); });
    addCommand(
        this, [] { return tr("Scroll the lesson down"); }, {Qt::ALT | Qt::Key_Down},
        [bar] { bar->triggerAction(QScrollBar::SliderPageStepAdd); });
    connect(&run, &LessonRun::changed, this, &LessonCard::refresh);
    connect(&run, &LessonRun::phaseChanged, this, &LessonCard::placeFocus);
    onLanguage(this, [this] { refresh(); });
    onTheme(this, [this] { refresh(); });
}

void LessonCard::proceed()
{
    const LessonRun::State& state = m_run.state();
    if (state.phase == Phase::Done && m_run.isOnLastStep()) {
        Q_EMIT finishRequested();
    } else if (state.phase == Phase::Done) {
        m_run.goTo(m_run.index() + 1);
    } else if (awaits(state, Task::Myth)) {
        m_run.showSolution();
    } else if (!m_answer->text().isEmpty()) {
        m_answer->selectAll();
        m_run.answer(m_answer->text());
    }
}

void LessonCard::keyPressEvent(QKeyEvent* event)
{
    if (awaits(m_run.state(), Task::Choose) && event->key() >= Qt::Key_1 && event->key() <= Qt::Key_9)
        m_run.answer(QString::number(event->key() - Qt::Key_0));
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        proceed();
    else
        QFrame::keyPressEvent(event);
}

QToolButton* LessonCard::addLink(QBoxLayout& row, const QString& name, const QKeySequence& keys)
{
    auto* button = new QToolButton(this);
    button->setObjectName(name);
    button->setProperty("role", u"link"_s);
    button->setFocusPolicy(Qt::TabFocus);
    new QShortcut(keys, button, button, &QToolButton::click);
    row.addWidget(button);
    return button;
}

void LessonCard::addHeader(QBoxLayout& column)
{
    auto* row = new QHBoxLayout;
    column.addLayout(row);
    m_map = addLink(*row, u"toMap"_s, Qt::CTRL | Qt::Key_L);
    connect(m_map, &QToolButton::clicked, this, &LessonCard::mapRequested);
    row->addLayout(m_steps = new QHBoxLayout, 1);
    m_steps->setSpacing(2);
    row->addWidget(m_place = plainLabel(this, "muted"));
    m_place->setObjectName(u"lessonPlace"_s);
    row->addWidget(m_server = plainLabel(this, "muted"));
    m_server->setObjectName(u"lessonServer"_s);
    column.addWidget(m_title = proseLabel(this, u"lessonTitle"_s, "title"));
}

// The task stands outside the scrolling text, so that it is always in sight.
void LessonCard::addText(QBoxLayout& column)
{
    column.addWidget(m_scroll = new FittingScrollArea(this));
    auto* text = new QVBoxLayout(m_scroll->widget());
    text->setContentsMargins({});
    text->setSpacing(6);
    text->addWidget(m_said = proseLabel(this, u"said"_s, "aside"));
    text->addWidget(m_body = proseLabel(this, u"lessonText"_s, "prose"));
    text->addWidget(m_recorded = proseLabel(this, u"recorded"_s, "aside"));
    for (std::size_t number = 1; number <= lessons::mostChoices; ++number) {
        text->addWidget(m_choices.emplace_back(new ProseButton(this, u"choice%1"_s.arg(number))));
        connect(m_choices.back(), &QPushButton::clicked, this,
                [this, number] { m_run.answer(QString::number(number)); });
    }
    text->addWidget(m_hint = proseLabel(this, u"hintText"_s, "aside"));
    text->addWidget(m_feedback = proseLabel(this, u"feedback"_s, "bad"));
    text->addWidget(m_outcome = proseLabel(this, u"outcome"_s, "good"));
    column.addWidget(m_task = proseLabel(this, u"task"_s, "aside"));
    column.addWidget(m_answer = new QLineEdit(this));
    m_answer->setObjectName(u"answer"_s);
    m_answer->setMaxLength(longestAnswer);
}

void LessonCard::addButtons(QBoxLayout& column)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    column.addLayout(row);
    m_showHint = addLink(*row, u"hint"_s, Qt::Key_F1);
    m_showSolution = addLink(*row, u"solution"_s, Qt::Key_F2);
    m_restart = addLink(*row, u"restart"_s, Qt::CTRL | Qt::Key_R);
    row->addStretch();
    row->addWidget(m_proceed = new QPushButton(this));
    m_proceed->setObjectName(u"proceed"_s);
    m_proceed->setProperty("role", u"primary"_s);
    m_proceed->setFocusPolicy(Qt::TabFocus);
    connect(m_showHint, &QToolButton::clicked, &m_run, &LessonRun::showHint);
    connect(m_showSolution, &QToolButton::clicked, &m_run, &LessonRun::showSolution);
    connect(m_restart, &QToolButton::clicked, this, [this] { m_run.goTo(m_run.index()); });
    connect(m_proceed, &QPushButton::clicked, this, &LessonCard::proceed);
}

void LessonCard::refresh()
{
    if (!m_run.file().lesson)
        return;
    refreshHeader();
    refreshButtons();
    // The last step's text stays until the next is ready, which is mostly at once.
    if (m_run.state().phase == Phase::Preparing)
        return;
    const CardText text(m_run.state());
    setProse(*m_said, text.said);
    setProse(*m_body, text.body);
    setProse(*m_recorded, text.recorded);
    setProse(*m_hint, text.hint);
    setProse(*m_feedback, text.feedback);
    setProse(*m_outcome, text.outcome);
    setProse(*m_task, text.task);
    refreshChoices();
    m_scroll->updateGeometry();
    // What has just appeared is at the end. The layouts settle first.
    const QString latest = text.hint + text.feedback + text.outcome;
    const bool news = !latest.isEmpty();
    announce(*this, QTextDocumentFragment::fromHtml(news ? latest : text.said + text.body + text.task).toPlainText());
    QTimer::singleShot(0, this, [bar = m_scroll->verticalScrollBar(), news] {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        bar->setValue(news ? bar->maximum() : 0);
    });
}

void LessonCard::refreshHeader()
{
    const lessons::Lesson& lesson = *m_run.file().lesson;
    label(*m_map, tr("‹ Lessons"));
    setProse(*m_title, inlineHtml(lesson.title));
    m_server->setText(u"· "_s + lessons::titleOf(*lesson.setup.profile));
    m_place->setText(u"%1 / %2"_s.arg(m_run.index() + 1).arg(lesson.steps.size()));
    for (auto index = static_cast<std::size_t>(m_steps->count()); index < lesson.steps.size(); ++index) {
        auto* segment = new QToolButton(this);
        segment->setObjectName(u"step%1"_s.arg(index + 1));
        segment->setFocusPolicy(Qt::NoFocus);
        segment->setFixedHeight(13);
        segment->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(segment, &QToolButton::clicked, this, [this, index] { m_run.goTo(index); });
        m_steps->addWidget(segment, 1);
    }
    for (int index = 0; index < m_steps->count(); ++index) {
        QWidget& segment = *m_steps->itemAt(index)->widget();
        segment.setVisible(std::cmp_less(index, lesson.steps.size()));
        segment.setToolTip(tr("Go to step %1").arg(index + 1));
        segment.setAccessibleName(segment.toolTip());
        setRole(segment, std::cmp_less_equal(index, m_run.index()) ? "behind" : "ahead");
    }
}

// Once the question is settled, only the right choice stays.
void LessonCard::refreshChoices()
{
    const LessonRun::State& state = m_run.state();
    for (std::size_t index = 0; index < m_choices.size(); ++index) {
        ProseButton& button = *m_choices[index];
        const QString number = QString::number(index + 1);
        const bool exists = state.played && index < state.played->choices.size();
        const bool revealed = exists && state.phase == Phase::Done && answerText(*state.played) == number;
        button.setVisible(revealed || (exists && state.phase == Phase::Task));
        if (!exists)
            continue;
        const bool tried = state.wrongAnswers.contains(number);
        const QString mark = tried ? u"✗"_s : number;
        const lessons::Text& text = state.played->choices[index].text;
        button.setProse(coloured(revealed ? u"✓"_s : mark, currentTheme().muted) + "&nbsp;&nbsp;"_L1 + inlineHtml(text),
                        text.plain());
        const char* role = tried ? "wrong" : "";
        setRole(button, revealed ? "right" : role);
    }
}

void LessonCard::refreshButtons()
{
    const LessonRun::State& state = m_run.state();
    const bool typedAnswer = awaits(state, Task::Number) || awaits(state, Task::Click);
    const bool proof = awaits(state, Task::Myth);
    m_answer->setVisible(typedAnswer);
    m_answer->setPlaceholderText(awaits(state, Task::Click) ? tr("Click the key in the picture, or type its name")
                                                            : tr("Your answer, as a number"));
    m_answer->setAccessibleName(m_answer->placeholderText());
    label(*m_showHint, tr("Hint"));
    label(*m_showSolution, tr("Show solution"));
    label(*m_restart, tr("Restart"));
    m_showHint->setEnabled(state.phase == Phase::Task && !state.played->hint.empty());
    m_showSolution->setEnabled(state.phase == Phase::Task);
    m_showSolution->setVisible(!state.played || state.played->task != Task::Myth);
    m_proceed->setEnabled(typedAnswer || proof || state.phase == Phase::Done);
    m_proceed->setToolTip(QKeySequence(Qt::Key_Enter).toString(QKeySequence::NativeText));
    if (typedAnswer || proof)
        m_proceed->setText(proof ? tr("Run the proof") : tr("Check"));
    else
        m_proceed->setText(m_run.isOnLastStep() ? tr("Finish") : tr("Next"));
    setRole(*m_proceed, m_proceed->isEnabled() ? "primary" : "");
}

// No choice has the focus at first, so that one Enter too many does not pick it.
void LessonCard::placeFocus()
{
    m_answer->clear();
    QWidget* target =
        awaits(m_run.state(), Task::Choose) || m_run.state().phase == Phase::Preparing ? this : &m_console;
    if (!m_answer->isHidden())
        target = m_answer;
    Q_EMIT focusWanted(target);
    if (isVisible())
        target->setFocus();
}

} // namespace keyglass
