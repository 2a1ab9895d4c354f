#include "app/gui/widgets/picturecursor.h"

#include "app/gui/widgets/look.h"
#include "app/gui/widgets/picturereader.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/termmarks.h"

#include <QAction>
#include <QPainter>
#include <QToolTip>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

constexpr QLatin1StringView cursorName("pictureCursor");
// Going up or down, a shape to the side counts as this many times as far.
constexpr qreal sidewaysPenalty = 3;

} // namespace

PictureCursor::PictureCursor(SceneView& view, std::function<void(const QRectF&)> reveal)
    : QWidget(&view), m_view(view), m_reveal(std::move(reveal))
{
    setObjectName(cursorName);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    // A click leaves the keyboard with the console.
    view.setFocusPolicy(Qt::TabFocus);
    view.installEventFilter(this);
    addKeys();
}

PictureCursor& PictureCursor::of(const SceneView& view)
{
    return dynamic_cast<PictureCursor&>(*view.findChild<QWidget*>(cursorName));
}

const Shape* PictureCursor::shape() const
{
    const auto found = std::ranges::find(m_view.scene(), m_id, &Shape::id);
    return found == m_view.scene().end() ? nullptr : &*found;
}

void PictureCursor::moveTo(const Shape& shape)
{
    m_id = shape.id;
    reportFocus(m_view, shape);
    const QString tip = plainTip(fullTipOf(shape));
    m_reveal(m_view.placeOf(shape));
    const QRect place = m_view.placeOf(shape).toRect() & m_view.rect();
    QToolTip::showText(m_view.mapToGlobal(place.bottomLeft() - QPoint(0, 8)), tip, &m_view);
    update();
}

bool PictureCursor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        resize(m_view.size());
    else if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        setVisible(event->type() == QEvent::FocusIn);
    return false;
}

// Unlike the blue outline of a step's subject, and with a halo that shows on any fill.
void PictureCursor::paintEvent(QPaintEvent* /*event*/)
{
    const Shape* current = shape();
    const QRectF inside = QRectF(rect()).adjusted(2, 2, -2, -2);
    const QRectF ring = current != nullptr ? m_view.placeOf(*current).adjusted(-3, -3, 3, 3) & inside : inside;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPen& pen : {QPen(currentTheme().card, 5), QPen(currentTheme().text, 2.5)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(ring, 6, 6);
    }
}

void PictureCursor::addKeys()
{
    const auto add = [this](QString (*title)(), const QList<QKeySequence>& keys, std::function<void()> run) {
        addCommand(&m_view, title, keys, std::move(run))->setShortcutContext(Qt::WidgetShortcut);
    };
    add([] { return tr("Next part"); }, {Qt::Key_Right}, [this] { moveAlong(1, false); });
    add([] { return tr("Previous part"); }, {Qt::Key_Left}, [this] { moveAlong(-1, false); });
    add([] { return tr("The part below"); }, {Qt::Key_Down}, [this] { moveVertically(1); });
    add([] { return tr("The part above"); }, {Qt::Key_Up}, [this] { moveVertically(-1); });
    add([] { return tr("Next button or key"); }, {Qt::SHIFT | Qt::Key_Right}, [this] { moveAlong(1, true); });
    add([] { return tr("Previous button or key"); }, {Qt::SHIFT | Qt::Key_Left}, [this] { moveAlong(-1, true); });
    add([] { return tr("Press the button, or select the key"); }, {Qt::Key_Return, Qt::Key_Space, Qt::Key_Enter},
        [this] { activate(false); });
    add([] { return tr("Open the key in the Object view"); }, {Qt::SHIFT | Qt::Key_Return}, [this] { activate(true); });
}

// In painting order, which keeps each panel's shapes together.
std::vector<const Shape*> PictureCursor::stops(bool clickableOnly) const
{
    std::vector<const Shape*> found;
    for (const Shape& shape : m_view.scene()) {
        if (!shape.rect.isEmpty() && (isClickable(shape) || shape.id == m_id ||
                                      (!clickableOnly && (!shape.tip.isEmpty() || !termsOf(shape).empty()))))
            found.push_back(&shape);
    }
    return found;
}

void PictureCursor::moveAlong(int direction, bool clickableOnly)
{
    std::vector<const Shape*> all = stops(clickableOnly);
    if (direction < 0)
        std::ranges::reverse(all);
    const auto here = std::ranges::find(all, shape());
    if (!all.empty())
        moveTo(all.end() - here > 1 ? *here[1] : *all.front());
}

void PictureCursor::moveVertically(int direction)
{
    const Shape* current = shape();
    if (current == nullptr) {
        moveAlong(direction, false);
        return;
    }
    const QPointF from = current->rect.center();
    std::vector<const Shape*> beyond = stops(false);
    std::erase_if(beyond, [&](const Shape* each) { return (each->rect.center().y() - from.y()) * direction < 4; });
    const auto nearest = std::ranges::min_element(beyond, {}, [from](const Shape* each) {
        const qreal aside = std::max({each->rect.left() - from.x(), from.x() - each->rect.right(), 0.0});
        return std::abs(each->rect.center().y() - from.y()) + sidewaysPenalty * aside;
    });
    if (nearest != beyond.end())
        moveTo(**nearest);
}

void PictureCursor::activate(bool opening)
{
    const Shape* current = shape();
    if (current == nullptr || !isClickable(*current))
        return;
    // A copy, as the action replaces the scene.
    const Action action = current->action;
    if (const auto* key = std::get_if<KeyRef>(&action); key != nullptr && opening)
        Q_EMIT m_view.opened(*key);
    else
        Q_EMIT m_view.triggered(action);
}

} // namespace keyglass
