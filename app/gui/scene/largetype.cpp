#include "app/gui/scene/largetype.h"

#include "app/gui/scene/labelgroups.h"
#include "app/gui/scene/typesetter.h"

#include <QPainterPath>

namespace keyglass {
namespace {

// Up to these sizes a label would rather be narrow than small, and a name would rather lose its start.
constexpr int narrowUpTo = 16;
constexpr int cutUpTo = 14;
// Any further, and a caption would seem to belong to the next field.
constexpr qreal longestShift = 14;
constexpr int piecesOfCurve = 12;
constexpr qreal roundingRoom = 0.01;

int largestSizeOf(Type type)
{
    if (type == Type::Heading)
        return typeSize(type) + mostGrowth;
    return type == Type::Small || type == Type::SmallCode ? 17 : 18;
}

bool mayCut(const Shape& shape, Lettering lettering)
{
    if (shape.overflow == Shape::Overflow::CutStart)
        return lettering.narrow && typeSize(shape.type, lettering) <= cutUpTo;
    // It is cut already, and must not hold the others of its group back.
    return shape.overflow == Shape::Overflow::CutEnd && inkOf(shape, {}).width() > textRect(shape).width();
}

// Something that a label may not grow over, or out of.
struct Obstacle {
    std::size_t shape = 0;
    QRectF plain;
    QRectF now;
    bool isText = false;
};

struct Growing {
    LabelGroup group;
    std::vector<const Obstacle*> neighbours;
    Lettering lettering;
};

class Enlarger {
public:
    Enlarger(Scene scene, QSizeF size) : m_scene(std::move(scene)), m_bounds({}, size), m_own(m_scene.size())
    {
        for (std::size_t index = 0; index < m_scene.size(); ++index)
            addObstacles(index);
    }

    Scene enlarge(int growth) &&
    {
        std::vector<Growing> all;
        for (const LabelGroup& group : groupLabels(m_scene))
            all.push_back({group, neighboursOf(group)});
        // A pixel at a time, so that neighbours share the room between them.
        for (int round = 0; round < growth; ++round) {
            for (Growing& labels : all) {
                if (labels.lettering.growth == round)
                    grow(labels);
            }
        }
        for (const Growing& labels : all) {
            if (labels.lettering != Lettering())
                settle(labels);
        }
        return std::move(m_scene);
    }

private:
    struct Own {
        Obstacle* body = nullptr;
        Obstacle* text = nullptr;
    };

    Obstacle* add(std::size_t index, const QRectF& rect, bool isText = false)
    {
        return &m_obstacles.emplace_back(Obstacle{index, rect, rect, isText});
    }

    void addObstacles(std::size_t index)
    {
        const Shape& shape = m_scene[index];
        if (shape.kind == Shape::Kind::Arrow || shape.kind == Shape::Kind::Line) {
            // A dashed line is only a guide for the eye.
            if (shape.kind == Shape::Kind::Arrow || !shape.dashed)
                addCurve(index, shape.curve);
            return;
        }
        // A frame counts while it is unseen too, or its labels would change size when it lights up.
        if (shape.hasBody() || !shape.ink.isValid())
            m_own[index].body = add(index, shape.rect);
        if (!shape.text.isEmpty())
            m_own[index].text = add(index, withinWidthOf(shape, inkOf(shape, {})), true);
    }

    void addCurve(std::size_t index, const std::array<QPointF, 4>& curve)
    {
        QPainterPath path(curve[0]);
        path.cubicTo(curve[1], curve[2], curve[3]);
        QPointF from = curve[0];
        for (int piece = 1; piece <= piecesOfCurve && !path.isEmpty(); ++piece) {
            const QPointF to = path.pointAtPercent(static_cast<qreal>(piece) / piecesOfCurve);
            add(index, QRectF(std::exchange(from, to), to).normalized().adjusted(-0.1, -0.1, 0.1, 0.1));
        }
    }

    static QRectF withinWidthOf(const Shape& shape, const QRectF& ink)
    {
        return ink & textRect(shape).adjusted(roundingRoom, -ink.height(), -roundingRoom, ink.height());
    }

    // What lies at the same height, but for the group's own shapes, which keep clear of each other.
    std::vector<const Obstacle*> neighboursOf(const LabelGroup& group) const
    {
        QRectF band;
        for (const std::size_t index : group.shapes)
            band |= m_scene[index].overflow == Shape::Overflow::Wrap ? m_bounds : m_scene[index].rect;
        band.adjust(0, -2 * mostGrowth, 0, 2 * mostGrowth);
        const bool unboxed = group.kind == LabelGroup::Kind::Apart && !m_scene[group.shapes.front()].hasBody();
        std::vector<const Obstacle*> near;
        for (const Obstacle& obstacle : m_obstacles) {
            if (obstacle.plain.bottom() > band.top() && obstacle.plain.top() < band.bottom() &&
                (unboxed || !std::ranges::binary_search(group.shapes, obstacle.shape)))
                near.push_back(&obstacle);
        }
        return near;
    }

    void grow(Growing& labels)
    {
        const Shape& label = m_scene[labels.group.shapes.back()];
        const int growth = labels.lettering.growth + 1;
        const int size = typeSize(label.type, {growth});
        if (size > largestSizeOf(label.type) || (!labels.lettering.narrow && tryLettering(labels, {growth})))
            return;
        if (size <= narrowUpTo && label.overflow != Shape::Overflow::Wrap)
            tryLettering(labels, {growth, true});
    }

    bool tryLettering(Growing& labels, Lettering lettering)
    {
        const std::vector<Placing> placings = take(labels.group, lettering);
        const bool inPlace =
            labels.group.kind != LabelGroup::Kind::Captions ||
            std::ranges::all_of(placings, [](const Placing& each) { return std::abs(each.shift) <= longestShift; });
        const bool fits = inPlace && std::ranges::all_of(labels.group.shapes, [&](std::size_t index) {
                              return hasRoom(index, lettering, labels.neighbours);
                          });
        if (fits)
            labels.lettering = lettering;
        else
            take(labels.group, labels.lettering);
        return fits;
    }

    // Marks the room that the group covers in that lettering.
    std::vector<Placing> take(const LabelGroup& group, Lettering lettering)
    {
        std::vector<Placing> placings = placeLabels(m_scene, group, lettering);
        for (std::size_t member = 0; member < placings.size(); ++member) {
            const Shape& shape = m_scene[group.shapes[member]];
            Placing& placing = placings[member];
            if (mayCut(shape, lettering))
                placing.ink = withinWidthOf(shape, placing.ink);
            const auto [body, text] = m_own[group.shapes[member]];
            if (body != nullptr)
                body->now = body->plain.translated(placing.shift, 0);
            if (text != nullptr)
                text->now = lettering == Lettering() ? text->plain : placing.ink;
        }
        return placings;
    }

    bool hasRoom(std::size_t index, Lettering lettering, const std::vector<const Obstacle*>& neighbours) const
    {
        const Shape& shape = m_scene[index];
        const auto [body, text] = m_own[index];
        if (body == nullptr && text == nullptr)
            return true;
        const Obstacle& moved = text != nullptr ? *text : *body;
        // A label that is large enough already leaves more air around it.
        const qreal air = typeSize(shape.type, lettering) > narrowUpTo ? 3 : 1;
        const QRectF padded = moved.now.adjusted(-air, 0, air, 0);
        if (!m_bounds.contains(padded))
            return false;
        if (text != nullptr && body != nullptr &&
            (!body->now.contains(padded) || moved.now.width() > textRect(shape).width()))
            return false;
        return std::ranges::none_of(neighbours, [&](const Obstacle* other) {
            if (other->shape == index || other->now.top() > padded.bottom() || other->now.bottom() < padded.top())
                return false;
            if (other->plain.intersects(moved.plain))
                return !other->isText && other->plain.contains(moved.plain) && !other->now.contains(padded);
            // A box's edge parts its text from the next well enough.
            const bool runsInto = other->isText && !shape.hasBody() && !m_scene[other->shape].hasBody();
            return other->now.intersects(runsInto ? moved.now.adjusted(-wordGap, 0, wordGap, 0) : padded);
        });
    }

    void settle(const Growing& labels)
    {
        const std::vector<Placing> placings = take(labels.group, labels.lettering);
        for (std::size_t member = 0; member < placings.size(); ++member) {
            Shape& shape = m_scene[labels.group.shapes[member]];
            shape.lettering = labels.lettering;
            shape.rect.translate(placings[member].shift, 0);
            if (shape.hasBody())
                continue;
            // Or rounding could cut the last letter.
            const qreal spare = shape.overflow == Shape::Overflow::Wrap ? 0 : roundingRoom;
            shape.rect |= placings[member].ink.adjusted(-spare, 0, spare, 0);
            shape.rect &= m_bounds;
        }
    }

    Scene m_scene;
    QRectF m_bounds;
    std::deque<Obstacle> m_obstacles;
    std::vector<Own> m_own;
};

} // namespace

Scene inLargeType(Scene scene, QSizeF size, int growth)
{
    if (growth == 0)
        return scene;
    return Enlarger(std::move(scene), size).enlarge(growth);
}

int growthToOffset(qreal scale)
{
    constexpr qreal smallestReadable = 11;
    return static_cast<int>(std::clamp<qreal>(smallestReadable / scale - typeSize(Type::Small), 0, mostGrowth));
}

} // namespace keyglass
