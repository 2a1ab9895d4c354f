#include "app/gui/widgets/transport.h"

#include "app/gui/sandbox/player.h"
#include "app/gui/widgets/look.h"
#include "app/gui/widgets/stepslider.h"
#include "app/gui/widgets/transportactions.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QProgressBar>
#include <QTime>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

enum class Glyph : std::uint8_t { Back, Forward, Play, Pause };

constexpr int iconSide = 32;
constexpr int progressRange = 1000;

QIcon iconOf(Glyph glyph)
{
    constexpr int sharpness = 3;
    const Theme& theme = currentTheme();
    QPixmap pixmap(iconSide * sharpness, iconSide * sharpness);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(pixmap.width() / 2.0, pixmap.height() / 2.0);
    painter.scale(glyph == Glyph::Back ? -sharpness : sharpness, sharpness);
    painter.setPen(Qt::NoPen);
    if (glyph == Glyph::Back || glyph == Glyph::Forward) {
        painter.setBrush(theme.text);
        painter.drawPolygon(QPolygonF({{-7, -8}, {5, 0}, {-7, 8}}));
        painter.drawRect(QRectF(5, -8, 2.5, 16));
        return pixmap;
    }
    painter.setBrush(theme.accent);
    painter.drawEllipse(QPointF(), 16, 16);
    painter.setBrush(theme.onAccent);
    if (glyph == Glyph::Play)
        painter.drawPolygon(QPolygonF({{-4.5, -7.5}, {8, 0}, {-4.5, 7.5}}));
    else
        painter.drawRects(QList<QRectF>{{-5.5, -7, 4, 14}, {1.5, -7, 4, 14}});
    return pixmap;
}

QString timesText(double factor)
{
    return QString::number(factor) + u'×';
}

} // namespace

Transport::Transport(Player& player, const TransportActions& actions, QWidget* parent)
    : QFrame(parent), m_player(player), m_actions(actions)
{
    setObjectName(u"card"_s);
    buildRow();
    buildMenus();
    showProgress({});

    connect(m_slider, &StepSlider::valueChanged, this,
            [this](int step) { m_player.showStep(static_cast<std::size_t>(step)); });
    connect(&player, &Player::controlsChanged, this, &Transport::showControls);
    connect(&player, &Player::clockRan, this, &Transport::showClock);
    connect(&player.sandbox(), &Sandbox::progressed, this,
            [this](const Sandbox::Progress& progress) { showProgress(progress.done); });
    connect(&player.sandbox(), &Sandbox::finished, this, [this] { showProgress({}); });
    onTheme(this, [this] {
        m_actions.back->setIcon(iconOf(Glyph::Back));
        m_actions.forward->setIcon(iconOf(Glyph::Forward));
        showControls();
    });
    onLanguage(this, [this] { showControls(); });
}

QSize Transport::minimumSizeHint() const
{
    QSize least = QFrame::minimumSizeHint();
    for (const QWidget* extra : m_extras)
        least.rwidth() -= extra->isHidden() ? 0 : roomOf(*extra);
    return least;
}

bool Transport::event(QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest)
        showExtrasThatFit();
    return QFrame::event(event);
}

int Transport::roomOf(const QWidget& extra) const
{
    return (extra.minimumWidth() > 0 ? extra.minimumWidth() : extra.minimumSizeHint().width()) + layout()->spacing();
}

void Transport::showExtrasThatFit()
{
    int spare = width() - minimumSizeHint().width();
    for (QWidget* extra : std::as_const(m_extras)) {
        spare -= roomOf(*extra);
        extra->setVisible(spare >= 0);
    }
}

QToolButton* Transport::addButton(QAction* action, const char* role)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setProperty("role", QString::fromUtf8(role));
    // Its own text may be as short as "+1 s".
    const auto name = [button, action] { button->setAccessibleName(action->text()); };
    connect(action, &QAction::changed, button, name);
    name();
    layout()->addWidget(button);
    return button;
}

QToolButton* Transport::addMenuButton()
{
    auto* button = new QToolButton(this);
    button->setMenu(new QMenu(button));
    button->setPopupMode(QToolButton::InstantPopup);
    layout()->addWidget(button);
    return button;
}

void Transport::buildRow()
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 4, 10, 4);
    row->setSpacing(4);
    for (QAction* action : {m_actions.back, m_actions.play, m_actions.forward}) {
        action->setIconVisibleInMenu(false);
        addButton(action, "icon")->setIconSize({iconSide, iconSide});
    }
    row->addSpacing(6);
    row->addWidget(m_position = plainLabel(this, "muted"));
    m_position->setObjectName(u"position"_s);
    m_position->setMinimumWidth(88);
    m_speed = addMenuButton();
    row->addWidget(m_slider = new StepSlider(this), 1);
    row->addWidget(m_progress = new QProgressBar(this), 1);
    m_progress->setRange(0, progressRange);
    m_progress->setTextVisible(false);
    m_progress->setObjectName(u"progress"_s);
    m_cancel = addButton(m_actions.cancel, "urgent");
    m_present = addButton(m_actions.present, "urgent");
    row->addSpacing(6);
    row->addWidget(m_clock = plainLabel(this, "muted"));
    m_clock->setObjectName(u"clock"_s);
    m_clock->setMinimumWidth(92);
    m_clockState = addMenuButton();
    m_clockState->setMinimumWidth(84);
    m_extras = {m_position, m_speed, addButton(m_actions.addSecond), addButton(m_actions.addMinute)};
}

void Transport::buildMenus()
{
    for (const double speed : Player::speeds)
        m_speed->menu()->addAction(timesText(speed), this, [this, speed] { m_player.setSpeed(speed); });
    m_clockState->menu()->addAction(m_actions.clock);
    for (const int factor : Player::clockSpeeds)
        m_clockState->menu()->addAction(timesText(factor), this, [this, factor] { m_player.setClockSpeed(factor); });
}

void Transport::showProgress(std::optional<double> done)
{
    m_slider->setVisible(!done);
    m_progress->setVisible(done.has_value());
    m_cancel->setVisible(done.has_value());
    m_progress->setValue(static_cast<int>(done.value_or(0) * progressRange));
}

void Transport::showControls()
{
    const auto steps = static_cast<int>(m_player.recording().moments.size());
    const auto step = static_cast<int>(m_player.position());
    const QSignalBlocker blocker(m_slider);
    m_slider->setRange(0, steps - 1);
    m_slider->setValue(step);
    m_slider->setAccessibleName(tr("Step"));
    m_position->setText(m_player.recording().number == 0 ? tr("Start") : tr("Step %1 of %2").arg(step + 1).arg(steps));
    m_speed->setText(timesText(m_player.speed()) + u" ▾"_s);
    m_progress->setAccessibleName(tr("Progress"));
    m_speed->setAccessibleName(tr("Speed: %1").arg(timesText(m_player.speed())));
    m_speed->setToolTip(tr("How fast steps play"));
    m_actions.play->setIcon(iconOf(m_player.isPlaying() ? Glyph::Pause : Glyph::Play));
    m_present->setVisible(m_player.isInPast());

    QString state = m_player.clockSpeed() == 1 ? tr("running") : timesText(m_player.clockSpeed());
    if (!m_player.isClockOn())
        state = tr("paused");
    else if (m_player.isClockWaiting() || m_player.recording().number == 0)
        state = tr("waiting");
    m_clockState->setVisible(m_actions.clock->isEnabled());
    m_clockState->setText(state + u" ▾"_s);
    m_clockState->setAccessibleName(tr("Clock: %1").arg(state));
    m_clockState->setToolTip(
        tr("The clock that TTLs are read from. It waits while steps play, and while you look at the past."));
    showClock();
}

void Transport::showClock()
{
    constexpr Milliseconds hour = 3'600'000;
    const Milliseconds elapsed = m_player.shownState().elapsed();
    const QString withinHour =
        QTime::fromMSecsSinceStartOfDay(static_cast<int>(elapsed % hour)).toString(u"mm:ss.zzz"_s).chopped(2);
    m_clock->setText(
        tr("Clock %1").arg(elapsed < hour ? withinHour : QString::number(elapsed / hour) + u':' + withinHour));
}

} // namespace keyglass
