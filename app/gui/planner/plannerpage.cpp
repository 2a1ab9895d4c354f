#include "app/gui/planner/plannerpage.h"

#include "app/core/settings.h"
#include "app/gui/planner/answerpanel.h"
#include "app/gui/planner/inputpanel.h"
#include "app/gui/planner/savedform.h"
#include "app/gui/planner/style.h"
#include "app/gui/race/serverchoice.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/mainwindow.h"

#include <QBoxLayout>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

constexpr int inputsWidth = 316;
// Long enough not to answer the "3" and "32" of "32GB".
constexpr int pauseMilliseconds = 250;

QString placeOf(const Reading& mistake, std::size_t groups)
{
    const QString label = mistake.input->label();
    return groups > 1 && mistake.group > 0 ? PlannerPage::tr("Check “%1” in group %2").arg(label).arg(mistake.group)
                                           : PlannerPage::tr("Check “%1”").arg(label);
}

} // namespace

PlannerPage::PlannerPage(const Setup& setup, const QString& dataFolder)
    : m_savePath(dataFolder.isEmpty() ? QString() : dataFolder + u"/planner.json"_s)
{
    auto* card = new QFrame(this);
    card->setObjectName(u"card"_s);
    card->setFixedWidth(inputsWidth);
    auto* scroller = new QScrollArea(card);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setWidgetResizable(true);
    const SavedForm saved = m_savePath.isEmpty() ? SavedForm() : loadForm(m_savePath);
    const SetupChanges toServer{.profile = &saved.serverToOpenOn(*setup.profile)};
    scroller->setWidget(m_inputs = new InputPanel(saved.form, toServer.appliedTo(setup), scroller));
    auto* inside = new QVBoxLayout(card);
    inside->setContentsMargins(0, 0, 0, 0);
    inside->addWidget(scroller);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 12, 12, 12);
    row->setSpacing(10);
    row->addWidget(card);
    row->addWidget(m_answer = new AnswerPanel(this), 1);
    setFocusProxy(m_inputs);

    m_worker.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, &PlannerPage::answer);
    connect(m_inputs, &InputPanel::edited, this, [this] {
        ++m_asked;
        m_unsaved = true;
        m_pause.start();
    });
    connect(m_inputs, &InputPanel::groupShown, this, [this] { m_answer->showGroup(m_inputs->group()); });
    stylePage(
        this, plannerStyleSheet,
        u"QLabel#sentence { font-size: 23px; } QLabel#detail { font-size: 19px; } #fragment { font-size: 15px; }"_s);
    // The first call works out the first answer. Later ones put a mistake into the new language.
    onLanguage(this, [this] {
        ++m_asked;
        QMetaObject::invokeMethod(this, &PlannerPage::answer, Qt::QueuedConnection);
    });
}

PlannerPage::~PlannerPage()
{
    save();
}

void PlannerPage::save()
{
    if (!m_unsaved || m_savePath.isEmpty())
        return;
    const QString error = saveForm(m_savePath, m_inputs->form(), *m_inputs->setup().profile);
    m_unsaved = !error.isEmpty();
    m_answer->showWarning(error);
}

void PlannerPage::answer()
{
    save();
    m_worker.clear();
    const FormReading& read = m_inputs->reading();
    if (!read.isValid()) {
        if (const Reading* mistake = read.firstMistake())
            m_answer->showMistake(placeOf(*mistake, read.workload.groups.size()), mistake->error);
        else
            m_answer->showMistake(tr("Check the groups of keys"), read.error);
        m_answered = m_asked;
        return;
    }
    m_worker.start([this, setup = m_inputs->setup(), workload = read.workload, question = m_asked] {
        QMetaObject::invokeMethod(this, [this, question, plan = makePlan(setup, workload)] {
            if (question != m_asked)
                return;
            m_answered = question;
            m_answer->showPlan(plan);
        });
    });
}

void addPlannerPage(MainWindow& window, const Setup& setup, const QString& dataFolder)
{
    const auto make = [&window, setup, dataFolder] {
        return new PlannerPage(onWindowsServer(setup, window), dataFolder);
    };
    window.addPage(u"planner"_s, [] { return PlannerPage::tr("Planner"); }, make);
}

} // namespace keyglass::planner
