#include "app/gui/interview/talkpane.h"

#include "app/gui/course/parts.h"
#include "app/gui/widgets/look.h"

#include <QBoxLayout>

using namespace Qt::StringLiterals;

namespace keyglass::interview {

TalkPane::TalkPane(Coach& coach, QWidget* parent) : Pane(parent), m_coach(coach)
{
    coach.play(coach.deck().talk, [this](Acts parts) {
        m_parts = std::move(parts);
        refill();
    });
}

void TalkPane::showTimes(const std::vector<int>& seconds)
{
    m_times = seconds;
    refill();
}

void TalkPane::fill()
{
    addProse(escaped(tr("“How does Redis manage and reclaim memory?”")), "ask");
    addProse(escaped(tr("Name the three parts first, then take them in turn. Rehearse aloud: each point plays on the "
                        "stage, while a timer runs.")),
             "muted");
    if (m_parts.empty())
        return;
    auto* row = new QHBoxLayout;
    row->setSpacing(24);
    body().addSpacing(6);
    body().addLayout(row);
    for (std::size_t index = 0; index < m_parts.size(); ++index)
        addPart(*row, index);
    addMainButton(tr("Rehearse with the timer"), [this] { Q_EMIT m_coach.showRequested(m_parts); });
    footer().addStretch();
}

void TalkPane::addPart(QBoxLayout& row, std::size_t index)
{
    const Act& part = m_parts[index];
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    row.addLayout(column, 1);
    QString time = escaped(tr("Aim for %1").arg(minutesAndSeconds(part.seconds)));
    if (index < m_times.size())
        time += u" · "_s + coloured(escaped(tr("you took %1").arg(minutesAndSeconds(m_times[index]))),
                                    markColour(m_times[index] <= part.seconds));
    addProse(u"<b>%1&nbsp; %2</b><br>%3"_s.arg(QString::number(index + 1), escaped(part.title.plain()), time), "good",
             u"part%1"_s.arg(index + 1), column);
    for (const Beat& beat : part.beats) {
        column->addSpacing(4);
        addProse(airy(beat.shown.text), "prose", {}, column);
    }
    column->addStretch();
}

} // namespace keyglass::interview
