#include "app/gui/widgets/stage.h"

#include "app/gui/keylist/keylist.h"
#include "app/gui/sandbox/player.h"
#include "app/gui/scene/largetype.h"
#include "app/gui/views/collections/collectionvalue.h"
#include "app/gui/widgets/assistance.h"
#include "app/gui/widgets/captionbar.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/replylog.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/zoom.h"
#include "app/narration/narrator.h"

#include <QBoxLayout>
#include <QStackedLayout>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr double movingShareOfStep = 0.55;

// In a narrow window the tabs close ranks, and they scroll only if that is not enough.
class ViewTabs : public QTabBar {
public:
    explicit ViewTabs(QWidget* parent) : QTabBar(parent)
    {
        setStyleSheet(u"QTabBar::tab { padding-left: 4px; padding-right: 4px; }"_s);
    }

protected:
    QSize minimumTabSizeHint(int index) const override { return QTabBar::tabSizeHint(index); }
    QSize tabSizeHint(int index) const override
    {
        return QTabBar::tabSizeHint(index) + QSize(font().pixelSize() * 22 / 13, 0);
    }
};

} // namespace

Stage::Stage(Player& player, QWidget* parent)
    : QFrame(parent), m_player(player), m_tabs(new ViewTabs(this)), m_follow(new QToolButton(this)),
      m_listButton(new QToolButton(this)), m_sceneView(new SceneView(this)), m_keyList(new KeyList(this)),
      m_pages(new QStackedLayout), m_caption(new CaptionBar(this)), m_replies(new ReplyLog(player.sandbox(), this))
{
    setObjectName(u"card"_s);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setFocusPolicy(Qt::TabFocus);
    for (const View& each : views()) {
        const int index = m_tabs->addTab({});
        addCommand(
            this, [&each] { return tr("View: %1").arg(each.title()); },
            {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index)}, [this, &each] { showView(each); });
    }
    addCommand(
        this, [] { return tr("Follow the steps, or pin this view"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_F},
        [this] { m_follow->toggle(); });
    addCommand(
        this, [] { return tr("List the keys"); }, {Qt::CTRL | Qt::SHIFT | Qt::Key_K},
        [this] {
            showView(*findView("keyspace"));
            m_listButton->setChecked(true);
            m_keyList->setFocus(Qt::ShortcutFocusReason);
        });
    m_follow->setObjectName(u"follow"_s);
    m_follow->setCheckable(true);
    m_follow->setChecked(true);
    m_listButton->setObjectName(u"keyList"_s);
    m_listButton->setCheckable(true);
    m_pages->addWidget(m_sceneView);
    m_pages->addWidget(m_keyList);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(10, 0, 8, 0);
    header->addWidget(m_tabs, 1);
    header->addWidget(m_listButton);
    header->addWidget(m_follow);
    auto* rule = new QFrame(this);
    rule->setObjectName(u"rule"_s);
    rule->setFixedHeight(1);
    auto* body = new QVBoxLayout;
    body->setContentsMargins(8, 2, 8, 8);
    body->setSpacing(2);
    body->addLayout(m_pages, 1);
    body->addWidget(m_caption);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(rule);
    layout->addLayout(body, 1);

    connect(m_tabs, &QTabBar::currentChanged, this, [this] { showView(view()); });
    connect(m_follow, &QToolButton::toggled, this, &Stage::retranslate);
    connect(&player, &Player::moved, this, &Stage::onMoved);
    connect(&player, &Player::clockRan, this, &Stage::refresh);
    connect(&player.sandbox(), &Sandbox::progressed, this, [this](const Sandbox::Progress& progress) {
        if (progress.sim)
            showGlimpse(progress.sim);
    });
    connect(&player.sandbox(), &Sandbox::finished, this, [this] { showGlimpse(nullptr); });
    connect(m_sceneView, &SceneView::resized, this, &Stage::refresh);
    connect(m_sceneView, &SceneView::triggered, this, &Stage::onTriggered);
    connect(m_sceneView, &SceneView::opened, this, &Stage::open);
    connect(m_listButton, &QToolButton::toggled, this, &Stage::retranslate);
    connect(m_keyList, &KeyList::selected, this, &Stage::select);
    connect(m_keyList, &KeyList::opened, this, &Stage::open);
    onLanguage(this, [this] { retranslate(); });
    onTheme(this, [this] { retranslate(); });
}

const View& Stage::view() const
{
    return views()[static_cast<std::size_t>(m_tabs->currentIndex())];
}

void Stage::reclaimSceneView()
{
    m_pages->insertWidget(0, m_sceneView);
    m_sceneView->show();
    setLargeType(false);
}

void Stage::pin(const View& view)
{
    m_follow->setChecked(false);
    showView(view);
}

void Stage::followSteps()
{
    m_follow->setChecked(true);
}

const View* Stage::pinnedView() const
{
    return m_follow->isChecked() ? nullptr : &view();
}

void Stage::setLargeType(bool large)
{
    m_largeType = large;
    refresh();
}

void Stage::showGlimpse(const std::shared_ptr<const Simulation>& sim)
{
    if (!sim && !m_glimpse)
        return;
    m_glimpse.reset();
    if (sim) {
        m_glimpse = Recording{.moments = {{Tally(m_player.present()).outcome(*sim, true), *sim}}};
        if (const View* best = viewFor(*m_glimpse, 0); best != nullptr && best != &view() && m_follow->isChecked())
            showView(*best);
    }
    retranslate();
}

void Stage::showView(const View& view)
{
    const QSignalBlocker blocker(m_tabs);
    m_tabs->setCurrentIndex(static_cast<int>(&view - views().data()));
    // Shapes of different views have nothing to do with each other, whatever their ids.
    m_sceneView->animateTo({}, 0);
    m_sceneView->animateTo(layOut(), 160);
    updateKeyList();
    Q_EMIT viewChanged();
}

void Stage::onMoved()
{
    m_glimpse.reset();
    const Moment& moment = m_player.moment();
    if (moment.step.focus.name || m_player.recording().number == 0)
        select(std::nullopt);
    const Caption caption = narrate(moment.step, moment.sim, m_player.recording().input);
    m_caption->setCaption(caption, usersWordsOf(m_player));
    announce(*this, caption.sentence + u' ' + caption.reason);
    const View* best = viewFor(m_player.recording(), m_player.position());
    if (best != nullptr && best != &view() && m_follow->isChecked())
        showView(*best);
    else
        animate();
}

void Stage::onTriggered(const Action& action)
{
    if (const auto* command = std::get_if<TypeCommand>(&action)) {
        Q_EMIT commandRequested(command->line);
        return;
    }
    if (const auto* key = std::get_if<KeyRef>(&action))
        select(*key);
    else if (const auto* knob = std::get_if<SetKnob>(&action))
        m_state.knobs.insert(knob->name, knob->value);
    else
        return;
    animate();
}

void Stage::select(const std::optional<KeyRef>& key)
{
    m_state.selected = key;
    // A page that was turned to in one value would hide the element in hand, or mean nothing in another.
    m_state.knobs.removeIf([](const auto& knob) { return knob.key().startsWith(valueKnobPrefix); });
}

void Stage::open(const KeyRef& key)
{
    select(key);
    showView(views().front());
}

Shot Stage::shot() const
{
    return m_glimpse ? Shot{*m_glimpse, 0, m_glimpse->moments.front().sim, m_state}
                     : Shot{m_player.recording(), m_player.position(), m_player.shownState(), m_state};
}

void Stage::updateKeyList()
{
    const bool offered = view().name == "keyspace";
    const bool listing = offered && m_listButton->isChecked();
    m_listButton->setVisible(offered);
    m_pages->setCurrentIndex(listing ? 1 : 0);
    if (listing)
        m_keyList->showState(shot().sim, shot().database(), shot().subject());
}

Scene Stage::layOut() const
{
    Canvas canvas(m_sceneView->logicalSize(), currentTheme());
    view().layOut(canvas, shot());
    // Small type that the user has zoomed out for stays small.
    const qreal scale = m_sceneView->scale() / std::min(Zoom::instance().factor(), 1.0);
    return inLargeType(canvas.takeScene(), m_sceneView->logicalSize(),
                       m_largeType ? mostGrowth : growthToOffset(scale));
}

void Stage::animate()
{
    m_sceneView->animateTo(layOut(), static_cast<int>(m_player.stepMilliseconds() * movingShareOfStep));
    updateKeyList();
}

void Stage::refresh()
{
    m_sceneView->refresh(layOut());
    updateKeyList();
}

void Stage::retranslate()
{
    for (int index = 0; index < m_tabs->count(); ++index) {
        m_tabs->setTabText(index, views()[static_cast<std::size_t>(index)].title());
        m_tabs->setTabToolTip(index, u"Ctrl+%1"_s.arg(index + 1));
    }
    m_follow->setText(m_follow->isChecked() ? tr("✓ Follow the steps") : tr("Pinned to this view"));
    m_listButton->setText(m_listButton->isChecked() ? tr("Show the buckets") : u"☰ "_s + tr("List the keys"));
    m_follow->setToolTip(tr("Switch views as the steps require, or stay on one."));
    m_tabs->setAccessibleName(tr("Views"));
    m_sceneView->setAccessibleName(tr("Picture of the current step"));
    const Moment& moment = m_glimpse ? m_glimpse->moments.front() : m_player.moment();
    m_caption->setCaption(narrate(moment.step, moment.sim, m_player.recording().input), usersWordsOf(m_player));
    refresh();
}

} // namespace keyglass
