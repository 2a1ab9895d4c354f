#include "app/gui/interview/report.h"

#include "app/gui/course/parts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>

using namespace Qt::StringLiterals;

namespace keyglass::interview {

void ScorePane::addScores(const Marks& marks)
{
    body().addSpacing(8);
    for (const TopicScore& score : scoreTopics(m_coach.deck(), marks)) {
        auto* rule = new QFrame(this);
        rule->setObjectName(u"rule"_s);
        rule->setFixedHeight(1);
        body().addWidget(rule);
        addScore(score);
    }
}

void ScorePane::addScore(const TopicScore& score)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(0, 12, 0, 12);
    row->setSpacing(16);
    body().addLayout(row);
    const auto addCell = [&](const QString& text, const char* role, const QString& name, int width) {
        QLabel* cell = addProse(escaped(text), role, name, row);
        cell->setFixedWidth(width);
        cell->setAlignment(Qt::AlignVCenter);
    };
    addCell(m_coach.deck().topics[score.topic].plain(), "heading", u"topic"_s, 210);
    auto* bar = new QProgressBar(this);
    bar->setRange(0, std::max(score.answered, 1));
    bar->setValue(score.right);
    bar->setTextVisible(false);
    bar->setFixedWidth(120);
    bar->setProperty("role", score.right < score.answered ? u"missed"_s : QString());
    row->addWidget(bar);
    const QString tally =
        score.answered == 0 ? tr("No answers") : tr("%1 of %2 right").arg(score.right).arg(score.answered);
    addCell(tally, "muted", u"score"_s, 110);
    auto* links = new QVBoxLayout;
    links->setSpacing(4);
    row->addLayout(links, 1);
    for (const QString& id : score.lessons) {
        const auto open = [this, id] { Q_EMIT m_coach.lessonRequested(id); };
        QWidget* link =
            addButton(*links, "lesson-"_L1 + id, tr("Lesson: %1").arg(m_coach.lessonTitle(id)), open, "link");
        if (focusProxy() == nullptr)
            setFocusProxy(link);
    }
    if (score.lessons.isEmpty())
        row->addStretch(1);
}

ReportPane::ReportPane(Coach& coach, QWidget* parent) : ScorePane(coach, parent)
{
    connect(&coach, &Coach::marksChanged, this, &Pane::refill);
}

void ReportPane::fill()
{
    addProse(escaped(tr("Weak topics")), "ask");
    addProse(escaped(coach().marks().empty()
                         ? tr("Answer some questions or take a mock interview, and your weak topics will show here.")
                         : tr("By your latest answer to each question and drill. The lessons teach what you missed.")),
             "muted");
    addScores(coach().marks());
}

} // namespace keyglass::interview
