#include "app/gui/widgets/picturereader.h"

#include "app/gui/widgets/picturecursor.h"
#include "app/gui/widgets/sceneview.h"
#include "app/gui/widgets/termmarks.h"

#include <QAccessibleWidget>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

std::vector<const Shape*> partsOf(const SceneView& view)
{
    std::vector<const Shape*> parts;
    for (const Shape& shape : view.scene()) {
        if (!shape.text.isEmpty() || !shape.tip.isEmpty() || isClickable(shape))
            parts.push_back(&shape);
    }
    return parts;
}

int indexOfPart(const SceneView& view, const Shape* shape)
{
    const std::vector<const Shape*> parts = partsOf(view);
    const auto found = std::ranges::find(parts, shape);
    return found == parts.end() ? -1 : static_cast<int>(found - parts.begin());
}

// A button or a card may be a bare box with other shapes' text on it.
QString nameOf(const Shape& shape, const Scene& scene)
{
    QStringList texts{shape.text};
    if (shape.text.isEmpty() && isClickable(shape)) {
        for (const Shape& other : scene) {
            if (!other.text.isEmpty() && shape.rect.contains(other.rect.center()))
                texts.push_back(other.text);
        }
    }
    const QString name = texts.join(u' ').trimmed();
    return name.isEmpty() ? shape.tip : name;
}

// It stands for a place in the list of parts, whichever shape is there now.
// NOLINTNEXTLINE(misc-multiple-inheritance): Qt asks for both interfaces on one object.
class PartReader : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    PartReader(SceneView& view, int index) : m_view(view), m_index(static_cast<std::size_t>(index)) {}

    bool isValid() const override { return m_index < partsOf(m_view).size(); }
    QObject* object() const override { return nullptr; }
    QWindow* window() const override { return parent()->window(); }
    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&m_view); }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    QRect rect() const override { return m_view.placeOf(shape()).toRect().translated(m_view.mapToGlobal(QPoint())); }
    QAccessible::Role role() const override
    {
        return isClickable(shape()) ? QAccessible::Button : QAccessible::StaticText;
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Name)
            return nameOf(shape(), m_view.scene());
        return kind == QAccessible::Description ? fullTipOf(shape()) : QString();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_view.hasFocus() && PictureCursor::of(m_view).shape() == &shape();
        state.invisible = !m_view.isVisible();
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this) : nullptr;
    }

    QStringList actionNames() const override
    {
        return isClickable(shape()) ? QStringList{pressAction()} : QStringList();
    }
    QStringList keyBindingsForAction(const QString& /*name*/) const override { return {}; }

    void doAction(const QString& name) override
    {
        if (const Action action = shape().action; name == pressAction() && isClickable(shape()))
            Q_EMIT m_view.triggered(action);
    }

private:
    const Shape& shape() const
    {
        static const Shape none;
        const std::vector<const Shape*> parts = partsOf(m_view);
        return m_index < parts.size() ? *parts[m_index] : none;
    }

    SceneView& m_view;
    std::size_t m_index;
};

class PictureReader : public QAccessibleWidget {
public:
    explicit PictureReader(SceneView& view) : QAccessibleWidget(&view, QAccessible::Grouping), m_view(view) {}

    ~PictureReader() override
    {
        for (const QAccessible::Id id : std::as_const(m_parts))
            QAccessible::deleteAccessibleInterface(id);
    }

    int childCount() const override { return static_cast<int>(partsOf(m_view).size()); }

    QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= childCount())
            return nullptr;
        if (!m_parts.contains(index))
            m_parts.insert(index, QAccessible::registerAccessibleInterface(new PartReader(m_view, index)));
        return QAccessible::accessibleInterface(m_parts.value(index));
    }

    int indexOfChild(const QAccessibleInterface* child) const override
    {
        const auto found = std::ranges::find_if(m_parts.cbegin(), m_parts.cend(), [child](QAccessible::Id id) {
            return QAccessible::accessibleInterface(id) == child;
        });
        return found == m_parts.cend() ? -1 : found.key();
    }

    QAccessibleInterface* focusChild() const override
    {
        return m_view.hasFocus() ? child(indexOfPart(m_view, PictureCursor::of(m_view).shape())) : nullptr;
    }

private:
    SceneView& m_view;
    mutable QHash<int, QAccessible::Id> m_parts;
};

QAccessibleInterface* readerFor(const QString& /*className*/, QObject* object)
{
    auto* view = qobject_cast<SceneView*>(object);
    return view != nullptr ? new PictureReader(*view) : nullptr;
}

} // namespace

bool isClickable(const Shape& shape)
{
    return !std::holds_alternative<std::monostate>(shape.action);
}

void exposePictures()
{
    QAccessible::installFactory(readerFor);
}

void reportFocus(SceneView& view, const Shape& shape)
{
    QAccessibleEvent event(&view, QAccessible::Focus);
    event.setChild(indexOfPart(view, &shape));
    QAccessible::updateAccessibility(&event);
}

} // namespace keyglass
