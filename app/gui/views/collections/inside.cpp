#include "app/gui/views/collections/inside.h"

#include "app/gui/views/collections/collectionvalue.h"
#include "app/gui/views/view.h"

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

std::optional<Interest> interestIn(const Step& step)
{
    if (const auto* lookup = step.as<step::ElementLookedUp>())
        return Interest{lookup->name, lookup->place.index, true, lookup->found};
    if (const auto* changed = step.as<step::ElementChanged>())
        return Interest{changed->name, changed->place.index, true,
                        changed->change != step::ElementChanged::Change::Removed};
    if (const auto* rolled = step.as<step::LevelRolled>())
        return Interest{rolled->name, rolled->rank, true, true};
    if (const auto* range = step.as<step::RangeRemoved>())
        return Interest{.index = range->first};
    return std::nullopt;
}

// This step's, else that of the nearest step before it, else that of the first to come.
Interest interestOf(const Subject& subject)
{
    const Shot& shot = subject.shot;
    Interest interest;
    bool found = false;
    for (std::size_t index = 0; index < shot.recording.moments.size() && (index <= shot.position || !found); ++index) {
        const Step& step = shot.recording.moments[index].step;
        const std::optional<Interest> candidate = step.focus.name == subject.name ? interestIn(step) : std::nullopt;
        // A lookup that failed has no place to show, unless it is all that there is.
        const bool placeless = candidate && isOneOf<step::ElementLookedUp>(step) && !candidate->present;
        if (!candidate || (placeless && found && index != shot.position))
            continue;
        interest = *candidate;
        interest.current = interest.current && index == shot.position;
        found = !placeless || index == shot.position;
    }
    return interest;
}

} // namespace

QString valueKnob(QStringView name)
{
    return valueKnobPrefix.toString().append(name);
}

Inside::Inside(Canvas& target, const Subject& of)
    : canvas(target), theme(target.theme), subject(of), sim(of.shot.sim), value(of.key->value), interest(interestOf(of))
{
}

std::optional<std::uint64_t> Inside::knob(const QString& name, std::uint64_t limit) const
{
    const auto& knobs = subject.shot.view.knobs;
    const auto found = knobs.find(name);
    return found == knobs.end() ? std::nullopt : std::optional(std::min(static_cast<std::uint64_t>(*found), limit - 1));
}

QString Inside::idFor(const Bytes& name)
{
    const std::string start = name.read(0, 128);
    const QString id = u"element"_s + QString::number(qHash(QByteArrayView(start), name.size()), 36);
    return id + u'#' + QString::number(m_uses[id]++);
}

Shape& Inside::drawText(const QString& id, const QRectF& rect, const QString& text, const QColor& fill)
{
    Shape& shape = canvas.box(id, rect, fill).label(text, Type::SmallCode, theme.text);
    if (subject.stepHere<step::Converted>() != nullptr)
        shape.from(u"inside.before"_s);
    if (interest.name)
        shape.leaving({0, 14});
    return shape.overflowing(Shape::Overflow::CutEnd);
}

void Inside::drawLegend(const std::vector<LegendItem>& items)
{
    canvas.legend(u"inside.legend"_s, {valueColumn + 10, insideTitleTop}, items);
}

void Inside::mark(const QRectF& rect)
{
    canvas.box(u"inside.mark"_s, rect.adjusted(-1.5, -1.5, 1.5, 1.5)).outline(theme.accent, 2).round(4);
}

} // namespace keyglass
