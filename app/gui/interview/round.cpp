#include "app/gui/interview/round.h"

#include "app/gui/course/parts.h"
#include "app/gui/interview/cardpane.h"
#include "app/gui/widgets/look.h"

#include <QBoxLayout>
#include <QDateTime>
#include <QLabel>
#include <QRandomGenerator>

using namespace Qt::StringLiterals;

namespace keyglass::interview {
namespace {

constexpr int mockSeconds = mockMinutes * 60;
constexpr int hurrySeconds = 60;
// A longer backlog is taken in several sittings.
constexpr std::size_t longestReview = 12;

QString markedRow(std::optional<bool> right, const QString& html)
{
    return u"<tr><td width=24>%1</td><td>%2</td></tr>"_s.arg(coloured(markSign(right), markColour(right)), html);
}

QString table(const QString& rows)
{
    return "<table cellspacing=0 cellpadding=4>"_L1 + rows + "</table>"_L1;
}

} // namespace

RoundPane::RoundPane(Coach& coach, Kind kind, CardPane& card, QWidget* parent)
    : ScorePane(coach, parent), m_kind(kind), m_card(card), m_clock(this)
{
    m_card.hide();
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.setInterval(1000);
    connect(&m_clock, &QTimer::timeout, this, &RoundPane::onSecond);
    connect(&card, &CardPane::nextRequested, this, &RoundPane::moveOn);
    connect(&card, &CardPane::marked, this, [this](bool right) {
        m_marks[m_items[m_index]->id] = {.right = right};
        refill();
    });
    connect(&coach, &Coach::marksChanged, this, [this] {
        if (m_phase == Phase::Ready)
            refill();
    });
}

void RoundPane::fill()
{
    addProse(escaped(m_kind == Kind::Mock ? tr("Mock interview") : tr("Review")), "ask");
    if (m_phase == Phase::Running)
        fillProgress();
    else if (m_phase == Phase::Over)
        fillResult();
    else if (m_kind == Kind::Mock)
        fillMockStart();
    else
        fillReviewStart();
}

void RoundPane::fillMockStart()
{
    auto* tiles = new QHBoxLayout;
    body().addSpacing(8);
    body().addLayout(tiles);
    body().addSpacing(8);
    const auto addTile = [&](std::size_t figure, const QString& words) {
        addProse(u"<span style='font-size: 34px'><b>%1</b></span><br>%2"_s.arg(QString::number(figure), escaped(words)),
                 "tile", {}, tiles);
    };
    addTile(coach().deck().topics.size(), tr("questions, one from each topic"));
    addTile(mockDrills, tr("drills, marked by the engine"));
    addTile(mockMinutes, tr("minutes"));
    QString rows;
    for (const QString& rule : {tr("Answer each question aloud, then tick the key points that you made."),
                                tr("Questions that you already know are left for last, so each interview differs."),
                                tr("The clock stands still while you watch a proof or are on another page."),
                                tr("What you miss goes into your review, and the result names the lessons to take.")})
        rows += u"<tr><td>•</td><td>"_s + escaped(rule) + "</td></tr>"_L1;
    addProse(table(rows), "prose");
    addMainButton(tr("Start the interview"), [this] { start(); });
    footer().addStretch();
}

void RoundPane::fillReviewStart()
{
    QStringList days;
    for (const int count : reviewDays)
        days.push_back(QString::number(count));
    addProse(escaped(tr("A question that you miss is due at once. Each time you then get it right, it waits longer: "
                        "%1 days.")
                         .arg(days.join(tr(", ")))),
             "muted");
    const Items due = coach().due();
    if (due.empty()) {
        const auto next = nextDue(coach().deck(), coach().marks(), QDateTime::currentMSecsSinceEpoch());
        const QString when = QDateTime::fromMSecsSinceEpoch(next.value_or(0)).toString(u"yyyy-MM-dd HH:mm"_s);
        addProse(escaped(next ? tr("Nothing is due until %1.").arg(when) : tr("Nothing is due.")), "problem", u"due"_s);
        return;
    }
    addProse(escaped(tr("Due now: %1").arg(due.size())), "problem", u"due"_s);
    QString rows;
    for (const Item* item : due)
        rows += markedRow(coach().marks().at(item->id).right, escaped(item->title.plain()));
    addProse(table(rows), "prose");
    addMainButton(tr("Start the review"), [this] { start(); });
    footer().addStretch();
}

void RoundPane::fillProgress()
{
    if (m_kind == Kind::Mock) {
        m_clockLabel = addProse({}, "clock", u"timeLeft"_s);
        showClock();
    }
    addProse(escaped(tr("Question %1 of %2").arg(m_index + 1).arg(m_items.size())), "muted", u"place"_s);
    QString rows;
    for (const Item* item : m_items) {
        const QString topic = coach().deck().topics[item->topic].plain();
        const QString name = escaped(item->isDrill() ? tr("Drill: %1").arg(topic) : topic);
        const auto mark = m_marks.find(item->id);
        rows +=
            markedRow(mark == m_marks.end() ? std::nullopt : std::optional(mark->second.right),
                      item == m_items[m_index] ? coloured("<b>"_L1 + name + "</b>"_L1, currentTheme().accent) : name);
    }
    addProse(table(rows), "prose");
    addButton(footer(), u"skip"_s, tr("Skip"), [this] { moveOn(); });
    addButton(footer(), u"end"_s, tr("End now"), [this] { enter(Phase::Over); });
    footer().addStretch();
}

void RoundPane::fillResult()
{
    const auto right = std::ranges::count_if(m_marks, [](const auto& entry) { return entry.second.right; });
    QString result = tr("Right: %1. Missed: %2. Not answered: %3.")
                         .arg(right)
                         .arg(std::ssize(m_marks) - right)
                         .arg(m_items.size() - m_marks.size());
    if (m_kind == Kind::Mock)
        result = m_seconds >= mockSeconds ? tr("Time is up. %1").arg(result)
                                          : tr("Finished in %1. %2").arg(minutesAndSeconds(m_seconds), result);
    addProse(escaped(result), "problem", u"result"_s);
    addScores(m_marks);
    addMainButton(tr("Done"), [this] { enter(Phase::Ready); });
    footer().addStretch();
}

void RoundPane::start()
{
    m_items = m_kind == Kind::Mock ? drawMock(coach().deck(), coach().marks(), QRandomGenerator::global()->generate())
                                   : coach().due();
    // Another window may have reviewed them meanwhile.
    if (m_items.empty())
        return;
    if (m_kind == Kind::Review && m_items.size() > longestReview)
        m_items.resize(longestReview);
    m_index = 0;
    m_seconds = 0;
    m_marks.clear();
    m_card.ask(*m_items.front());
    enter(Phase::Running);
}

void RoundPane::moveOn()
{
    if (m_index + 1 == m_items.size()) {
        enter(Phase::Over);
        return;
    }
    m_card.ask(*m_items[++m_index]);
    m_card.setFocus();
    refill();
}

void RoundPane::enter(Phase phase)
{
    m_phase = phase;
    const bool running = phase == Phase::Running;
    if (running && m_kind == Kind::Mock)
        m_clock.start();
    else
        m_clock.stop();
    setMaximumWidth(running ? listWidth : QWIDGETSIZE_MAX);
    m_card.setVisible(running);
    refill();
    parentWidget()->setFocusProxy(running ? static_cast<QWidget*>(&m_card) : this);
    parentWidget()->setFocus();
}

void RoundPane::onSecond()
{
    if (!isVisible())
        return;
    if (++m_seconds >= mockSeconds)
        enter(Phase::Over);
    else
        showClock();
}

void RoundPane::showClock()
{
    const int left = mockSeconds - m_seconds;
    const Theme& theme = currentTheme();
    setProse(*m_clockLabel, coloured(minutesAndSeconds(left), left <= hurrySeconds ? theme.victim : theme.text));
}

QWidget* makeRound(Coach& coach, RoundPane::Kind kind, QWidget* parent)
{
    auto* holder = new QWidget(parent);
    auto* card = new CardPane(coach, true, holder);
    auto* round = new RoundPane(coach, kind, *card, holder);
    auto* row = new QHBoxLayout(holder);
    row->setContentsMargins({});
    row->setSpacing(10);
    round->setMinimumWidth(narrowestList);
    row->addWidget(round, 2);
    row->addWidget(card, 3);
    holder->setFocusProxy(round);
    return holder;
}

} // namespace keyglass::interview
