#include "app/gui/widgets/sandboxpage.h"

#include "app/gui/widgets/commandedit.h"
#include "app/gui/widgets/console.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/metricspanel.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/splitter.h"
#include "app/gui/widgets/stage.h"
#include "app/gui/widgets/transport.h"
#include "app/gui/widgets/transportactions.h"
#include "app/gui/widgets/zoom.h"

#include <QBoxLayout>

namespace keyglass {
namespace {

constexpr int gap = 10;
// At 100%. Zoomed in a lower window, the charts would leave the picture no room.
constexpr int lowestWindowWithCharts = 600;

} // namespace

SandboxPage::SandboxPage(const Setup& setup, const QString& journalFolder, QWidget* parent)
    : QWidget(parent), m_player(new Player(setup, journalFolder)), m_actions(new TransportActions(*m_player, this)),
      m_console(new Console(*m_player, this)), m_stage(new Stage(*m_player, this)),
      m_metrics(new MetricsPanel(*m_player, *m_stage, this)), m_side(new QVBoxLayout)
{
    auto* main = new QVBoxLayout;
    main->addWidget(m_stage, 9);
    main->addWidget(new Transport(*m_player, *m_actions, this));
    main->addWidget(m_metrics, 2);
    m_side->addWidget(m_console, 1);

    auto* splitter = new Splitter(this);
    splitter->setHandleWidth(gap);
    splitter->setChildrenCollapsible(false);
    for (QVBoxLayout* column : {m_side, main}) {
        auto* holder = new QWidget(splitter);
        column->setContentsMargins({});
        column->setSpacing(gap - 2);
        holder->setLayout(column);
    }
    setTabOrder(&m_console->edit(), splitter->handle(1));
    splitter->setSizes({2500, 7500});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(gap, gap, gap, gap);
    layout->addWidget(splitter);
    setFocusProxy(m_console);
    stylePage(
        this, [] { return QString(); }, QStringLiteral("#sentence { font-size: 21px; } #reason { font-size: 17px; }"));
    // Adopted last, so that it is destroyed after the widgets that refer to it.
    m_player->setParent(this);

    connect(m_stage, &Stage::commandRequested, m_console, &Console::run);
    connect(&m_stage->sceneView(), &SceneView::triggered, this, [this](const Action& action) {
        if (const auto* key = std::get_if<KeyRef>(&action))
            Q_EMIT keyClicked(*key);
    });
    connect(&Zoom::instance(), &Zoom::changed, this, &SandboxPage::fitCharts);
    connect(m_actions, &TransportActions::commandRequested, m_console, &Console::run);
    connect(&m_console->edit(), &CommandEdit::idleKeyPressed, this, &SandboxPage::onIdleKey);
}

void SandboxPage::addSidePanel(QWidget* panel)
{
    m_side->insertWidget(m_side->count() - 1, panel);
}

void SandboxPage::select(const KeyRef& key)
{
    const QSignalBlocker notAClick(this);
    Q_EMIT m_stage->sceneView().triggered(key);
}

void SandboxPage::resizeEvent(QResizeEvent* /*event*/)
{
    fitCharts();
}

void SandboxPage::fitCharts()
{
    const qreal zoom = Zoom::instance().factor();
    m_metrics->setHidden(zoom > 1 && window()->height() < lowestWindowWithCharts * zoom);
}

void SandboxPage::onIdleKey(int key)
{
    if (key == Qt::Key_Left)
        m_player->stepBack();
    else if (key == Qt::Key_Right)
        m_player->stepForward();
    else
        m_player->togglePlaying();
}

} // namespace keyglass
