#include "app/gui/interview/theatre.h"

#include "app/gui/course/cardtext.h"
#include "app/gui/course/parts.h"
#include "app/gui/course/stagehand.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/transportactions.h"

#include <QBoxLayout>
#include <QLabel>

using namespace Qt::StringLiterals;

namespace keyglass::interview {

Theatre::Theatre(SandboxPage& page) : Pane(&page, 14), m_stagehand(new Stagehand(page, this)), m_clock(this)
{
    hideScrollBar();
    page.addSidePanel(this);
    page.setFocusProxy(this);
    m_clock.setTimerType(Qt::PreciseTimer);
    m_clock.start(1000);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        if (isVisible() && m_clockLabel != nullptr && act().seconds > 0) {
            ++m_seconds[m_places[m_index].act];
            showClock();
        }
    });
    // Escape already cancels a long command. With none running, it leaves.
    connect(page.transportActions().cancel, &QAction::triggered, this, [this, &page] {
        if (!page.player().sandbox().isBusy())
            Q_EMIT closed();
    });
}

void Theatre::present(const Acts& acts)
{
    m_acts = acts;
    m_seconds.assign(acts.size(), 0);
    m_places.clear();
    for (std::size_t index = 0; index < acts.size(); ++index) {
        for (std::size_t within = 0; within < acts[index].beats.size(); ++within)
            m_places.push_back({index, within});
    }
    m_stagehand->forget();
    m_clock.start();
    goTo(0);
}

void Theatre::fill()
{
    if (m_places.empty())
        return;
    const Place place = m_places[m_index];
    const QString step = tr("Step %1 of %2").arg(place.beat + 1).arg(act().beats.size());
    auto* header = new QHBoxLayout;
    body().addLayout(header);
    addButton(*header, u"close"_s, tr("‹ Leave (Esc)"), [this] { Q_EMIT closed(); }, "link");
    const QString where = m_acts.size() > 1 ? tr("Part %1").arg(place.act + 1) + u" · "_s + step : step;
    addProse(escaped(where), "muted", u"place"_s, header)->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    header->setStretch(1, 1);
    addProse(inlineHtml(act().title), "subject", u"subject"_s);
    if (act().seconds == 0) {
        addProse(escaped(lessons::titleOf(*beat().script.setup.profile)), "muted", u"server"_s);
    } else {
        m_clockLabel = addProse({}, "figure", u"timeTaken"_s);
        showClock();
    }
    addProse(airy(beat().shown.text), "prose", u"narration"_s);
    fillButtons();
}

void Theatre::fillButtons()
{
    QPushButton* back = addButton(footer(), u"back"_s, tr("Back"), [this] { goTo(m_index - 1); }, "link");
    back->setEnabled(m_index > 0);
    bindKey(*back, Qt::ALT | Qt::Key_Left);
    const auto replay = [this] {
        m_stagehand->forget();
        goTo(m_index);
    };
    footer().addSpacing(8);
    bindKey(*addButton(footer(), u"replay"_s, tr("Replay"), replay, "link"), Qt::CTRL | Qt::Key_R);
    footer().addStretch();
    QPushButton* next = m_index + 1 < m_places.size() ? addMainButton(tr("Next"), [this] { goTo(m_index + 1); })
                                                      : addMainButton(tr("Done"), [this] { finish(); });
    bindKey(*next, Qt::ALT | Qt::Key_Right);
}

void Theatre::goTo(std::size_t index)
{
    m_index = index;
    m_stagehand->bringTo(beat().script.setup, beat().script.lines);
    m_stagehand->pointAt(beat().shown);
    refill();
}

void Theatre::finish()
{
    if (act().seconds > 0)
        Q_EMIT rehearsed(m_seconds);
    Q_EMIT closed();
}

void Theatre::showClock()
{
    const int taken = m_seconds[m_places[m_index].act];
    const Theme& theme = currentTheme();
    setProse(*m_clockLabel, coloured(minutesAndSeconds(taken), taken > act().seconds ? theme.victim : theme.text) +
                                coloured(u" / "_s + minutesAndSeconds(act().seconds), theme.muted));
}

} // namespace keyglass::interview
