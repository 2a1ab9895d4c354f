#include "app/gui/race/racepage.h"

#include "app/core/textfile.h"
#include "app/gui/race/raceform.h"
#include "app/gui/race/racerunner.h"
#include "app/gui/race/serverchoice.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"
#include "app/gui/widgets/sandboxpage.h"
#include "app/gui/widgets/savedialog.h"
#include "app/gui/widgets/sceneview.h"
#include "app/race/contestantlist.h"
#include "app/race/report.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr int gap = 12;
constexpr int choicesWidth = 316;
constexpr int progressSteps = 1000;

constexpr QLatin1StringView
    formStyle("QLineEdit, QListWidget { border: 1px solid %1; border-radius: 6px; padding: 3px 4px; background: %2; }"
              "QLineEdit:focus, QListWidget:focus { border-color: %3; }"
              "QListWidget { padding: 2px; }"
              "QListWidget::item { padding: 0 1px; border: 1px solid transparent; border-radius: 4px; }"
              "QListWidget::item:focus { border-color: %3; color: %5; }"
              "QListWidget::item:selected { background: %4; color: %5; }"
              "QListWidget::item:disabled { color: %6; }"
              "QCheckBox { border: 1px solid transparent; border-radius: 6px; padding: 2px; }"
              "QCheckBox:focus { border-color: %3; }");

QFrame* makeCard(QBoxLayout*& column, const QMargins& margins)
{
    auto* card = new QFrame;
    card->setObjectName(u"card"_s);
    column = new QVBoxLayout(card);
    column->setContentsMargins(margins);
    return card;
}

// For the sandbox: what an end state is, and what it lacks.
QString noticeOf(const Contestant& contestant, const Simulation& state, const QString& workload)
{
    const QString origin =
        contestant.isRedis()
            ? RacePage::tr("This sandbox starts where %1 finished the race on “%2”.").arg(nameOf(contestant), workload)
            : RacePage::tr(
                  "This sandbox holds the keys that %1 ended with in the race on “%2”: their names, latest sizes and "
                  "idle times, but no TTLs, use counts or hit counts. Redis has no %1, so %3 evicts from here on.")
                  .arg(nameOf(contestant), workload, QString::fromUtf8(state.config.policy.name));
    return joinSentences(
        {origin, RacePage::tr("A script cannot hold those keys: saved and reopened, the commands after this "
                              "one run on an empty server.")});
}

} // namespace

RacePage::RacePage(const Setup& setup)
    : m_runner(new RaceRunner(this)), m_form(new RaceForm(setup, nullptr)), m_view(new SceneView(nullptr)),
      m_message(plainLabel(nullptr)), m_progress(new QProgressBar), m_start(new QPushButton), m_export(new QPushButton),
      m_open(new QPushButton)
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(gap, gap, gap, gap);
    row->setSpacing(gap - 2);
    row->addWidget(makeChoicesCard());
    row->addWidget(makeRaceCard(), 1);
    setFocusProxy(m_form);
    for (QPushButton* button : {m_start, m_open, m_export})
        button->setAutoDefault(true);

    addCommand(this, [] { return tr("Start the race"); }, {Qt::CTRL | Qt::Key_Return}, [this] { start(); });
    addCommand(
        this, [] { return tr("Cancel the race, or clear the highlight"); }, {Qt::Key_Escape},
        [this] { m_runner->isRunning() ? cancel() : highlight({}); });
    connect(m_form, &RaceForm::submitted, this, &RacePage::start);
    connect(m_form, &RaceForm::pointedAt, this, &RacePage::highlight);
    connect(m_start, &QPushButton::clicked, this, [this] { m_runner->isRunning() ? cancel() : start(); });
    connect(m_runner, &RaceRunner::ended, this, &RacePage::onEnded);
    connect(m_runner, &RaceRunner::progressed, this, [this](const RaceShot& shot) {
        m_running = shot;
        m_progress->setValue(qRound(shot.run.result.done * progressSteps));
        redraw();
    });
    connect(m_view, &SceneView::resized, this, &RacePage::redraw);
    connect(m_view, &SceneView::triggered, this, [this](const Action& action) {
        if (const auto* knob = std::get_if<SetKnob>(&action))
            onKnob(*knob);
    });
    onLanguage(this, [this] {
        // Other remarks are old news by now, but an error still needs attention.
        if (m_message->property("role") != u"error"_s)
            say(m_form->absences(), false);
        refresh();
    });
    onTheme(m_view, [this] {
        const Theme& theme = currentTheme();
        m_form->setStyleSheet(formStyle.arg(theme.line.name(), theme.card.name(), theme.accent.name(),
                                            theme.accentSoft.name(), theme.text.name(), theme.muted.name()));
        m_message->setStyleSheet(u"[role=\"error\"] { background: %1; border-radius: 7px; padding: 6px 10px; }"_s.arg(
            theme.victimSoft.name()));
        redraw();
    });
    start();
}

bool RacePage::isBusy() const
{
    return m_runner->isRunning() || m_pendingExports > 0;
}

void RacePage::start()
{
    m_runner->start(m_form->choices(), m_form->setup());
    m_highlighted.clear();
    m_progress->setValue(0);
    say({}, false);
    refresh();
}

void RacePage::cancel()
{
    if (!m_runner->isRunning())
        return;
    m_runner->cancel();
    m_running.reset();
    say(tr("The race was cancelled."), false);
    refresh();
}

void RacePage::exportTo(const QString& path, RaceExport form)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_finished->choices.path)) {
        say(tr("%1 is the trace itself. Export to another file.").arg(path), true);
        return;
    }
    // Only the list of survivors can be long.
    const bool slow = form == RaceExport::SurvivorsCsv;
    ++m_pendingExports;
    m_exporter.start(
        [this, path, form, slow, shot = *m_finished, ready = slow ? QByteArray() : exportRace(*m_finished, form)] {
            const QString error = writeFile(path, slow ? exportRace(shot, form) : ready);
            QMetaObject::invokeMethod(this, [this, path, error] {
                --m_pendingExports;
                say(error.isEmpty() ? tr("Saved %1").arg(QDir::toNativeSeparators(path)) : error, !error.isEmpty());
            });
        });
}

QWidget* RacePage::makeChoicesCard()
{
    QBoxLayout* column = nullptr;
    QFrame* card = makeCard(column, {14, 6, 14, 10});
    card->setFixedWidth(choicesWidth);
    m_start->setObjectName(u"start"_s);
    m_start->setProperty("role", u"primary"_s);
    column->addWidget(m_form, 1);
    column->addWidget(m_start);
    return card;
}

QWidget* RacePage::makeRaceCard()
{
    QBoxLayout* column = nullptr;
    QFrame* card = makeCard(column, {4, 6, 4, 8});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(14, 0, 14, 0);
    bar->setSpacing(8);
    column->addLayout(bar);
    m_message->setObjectName(u"raceMessage"_s);
    m_message->setWordWrap(true);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_open->setObjectName(u"toSandbox"_s);
    m_open->setMenu(new QMenu(m_open));
    addExportMenu();
    for (QPushButton* button : {m_open, m_export})
        button->setStyleSheet(u"QPushButton::menu-indicator { image: none; width: 0; }"_s);
    bar->addWidget(m_message, 1);
    bar->addWidget(m_progress, 1);
    bar->addWidget(m_open, 0, Qt::AlignBottom);
    bar->addWidget(m_export, 0, Qt::AlignBottom);
    return card;
}

void RacePage::addExportMenu()
{
    using enum RaceExport;
    m_export->setObjectName(u"export"_s);
    m_export->setMenu(new QMenu(m_export));
    for (const auto& [form, fileName, title] :
         {std::tuple{ResultsCsv, u"race.csv"_s, QT_TR_NOOP("Results as CSV…")},
          {Json, u"race.json"_s, QT_TR_NOOP("Results as JSON…")},
          {SurvivorsCsv, u"survivors.csv"_s, QT_TR_NOOP("Surviving keys as CSV…")},
          {Png, u"race.png"_s, QT_TR_NOOP("Picture as PNG…")},
          {Svg, u"race.svg"_s, QT_TR_NOOP("Picture as SVG…")}}) {
        QAction* action = m_export->menu()->addAction(QString(), this, [this, chosen = form, suggested = fileName] {
            const QString filter = u"*."_s + QFileInfo(suggested).suffix();
            if (const QString path = askWhereToSave(this, tr("Export"), suggested, filter); !path.isEmpty())
                exportTo(path, chosen);
        });
        onLanguage(m_export, [action, text = title] { action->setText(tr(text)); });
    }
}

void RacePage::onEnded(const RaceShot& shot)
{
    m_running.reset();
    QStringList sentences{shot.run.error, m_form->absences()};
    sentences.removeAll(QString());
    say(joinSentences(sentences), !shot.run.error.isEmpty());
    if (shot.run.error.isEmpty())
        m_finished = shot;
    refresh();
}

void RacePage::say(const QString& message, bool isError)
{
    m_message->setText(message);
    m_message->setProperty("role", isError ? u"error"_s : u"muted"_s);
    m_message->setStyleSheet(m_message->styleSheet());
    announce(*this, message);
}

void RacePage::refresh()
{
    const bool running = m_runner->isRunning();
    m_start->setText(running ? tr("Cancel (Esc)") : tr("Race (Ctrl+Enter)"));
    for (const auto& [button, title] : {std::pair{m_export, tr("Export")}, {m_open, tr("Open in the sandbox")}}) {
        button->setText(title + u" ▾"_s);
        button->setAccessibleName(title);
    }
    m_progress->setVisible(running);
    m_progress->setAccessibleName(tr("Progress"));
    m_message->setVisible(!running);
    m_open->menu()->clear();
    for (std::size_t index = 0; m_finished && index < m_finished->run.result.main().standings.size(); ++index) {
        if (const RaceStanding& standing = m_finished->run.result.main().standings[index]; standing.endState)
            m_open->menu()->addAction(nameOf(standing.contestant), this, [this, index] { openInSandbox(index); });
    }
    m_open->setEnabled(!running && !m_open->menu()->isEmpty());
    m_export->setEnabled(!running && m_finished);
    m_view->setAccessibleName(tr("The race"));
    m_view->setAccessibleDescription(m_finished ? describeRace(*m_finished) : QString());
    redraw();
}

void RacePage::redraw()
{
    Canvas canvas(m_view->logicalSize(), currentTheme());
    if (const std::optional<RaceShot>& shot = m_running ? m_running : m_finished)
        layOutRace(canvas, *shot, {true, m_highlighted});
    else
        canvas.text(u"empty"_s, canvas.area(), tr("Choose a workload and contestants, and race them."), Type::Heading,
                    canvas.theme.muted, Qt::AlignCenter);
    m_view->refresh(canvas.takeScene());
}

void RacePage::highlight(const QString& contestant)
{
    m_highlighted = contestant;
    redraw();
}

void RacePage::onKnob(const SetKnob& knob)
{
    const auto contestant = static_cast<std::size_t>(knob.value);
    if (knob.name == "open"_L1) {
        openInSandbox(contestant);
        return;
    }
    const QString name =
        nameOf((m_running ? m_running : m_finished)->run.result.main().standings[contestant].contestant);
    highlight(name == m_highlighted ? QString() : name);
}

void RacePage::openInSandbox(std::size_t contestant)
{
    const RaceStanding& standing = m_finished->run.result.main().standings[contestant];
    Q_EMIT sandboxRequested(standing.endState,
                            noticeOf(standing.contestant, *standing.endState, workloadTitle(m_finished->choices)));
}

void addRacePage(MainWindow& window)
{
    const auto make = [&window, setup = window.sandboxPage().player().present().setup] {
        auto* page = new RacePage(onWindowsServer(setup, window));
        QObject::connect(page, &RacePage::sandboxRequested, &window,
                         [&window](const std::shared_ptr<const Simulation>& state, const QString& notice) {
                             window.sandboxPage().player().sandbox().adopt(state, notice);
                             window.showPage(u"sandbox"_s);
                         });
        return page;
    };
    window.addPage(u"race"_s, [] { return RacePage::tr("Race"); }, make);
}

} // namespace keyglass
