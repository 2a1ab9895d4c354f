#include "app/gui/scene/labelgroups.h"

#include "app/gui/scene/typesetter.h"

#include <map>

namespace keyglass {
namespace {

using Kind = LabelGroup::Kind;

bool isCaption(const Shape& shape)
{
    return !shape.hasBody() && shape.alignment == Qt::AlignCenter && shape.overflow == Shape::Overflow::MustFit;
}

bool standsBeside(const Shape& left, const Shape& right)
{
    return left.type == right.type && left.rect.top() == right.rect.top() &&
           std::abs(right.rect.left() - left.rect.right()) <= wordGap + 1;
}

void pushOn(const Scene& scene, const LabelGroup& group, std::vector<Placing>& placings)
{
    qreal shift = 0;
    for (std::size_t member = 0; member < placings.size(); ++member) {
        placings[member].shift = shift;
        shift += placings[member].ink.width() - inkOf(scene[group.shapes[member]], {}).width();
    }
}

// Each run of labels that would touch closes ranks around its mean, which moves them all the least.
void spread(std::vector<Placing>& placings)
{
    struct Run {
        std::size_t count = 0;
        qreal start = 0; // of the whole row, were it all packed as tightly as this run
    };

    std::vector<Run> runs;
    qreal packed = 0;
    for (Placing& placing : placings) {
        placing.shift = packed - placing.ink.left();
        packed += placing.ink.width() + 1.6 * wordGap;
        Run run{1, -placing.shift};
        for (; !runs.empty() && runs.back().start > run.start; runs.pop_back()) {
            run.count += runs.back().count;
            run.start +=
                (runs.back().start - run.start) * static_cast<qreal>(runs.back().count) / static_cast<qreal>(run.count);
        }
        runs.push_back(run);
    }
    for (auto placing = placings.begin(); const Run& run : runs) {
        for (std::size_t member = 0; member < run.count; ++member)
            (placing++)->shift += run.start;
    }
}

} // namespace

std::vector<LabelGroup> groupLabels(const Scene& scene)
{
    std::vector<LabelGroup> groups;
    std::map<std::tuple<Type, int, int>, std::size_t> boxes;
    const auto groupFor = [&](const Shape& shape) -> LabelGroup& {
        if (isCaption(shape)) {
            const auto row = std::ranges::find_if(groups, [&](const LabelGroup& group) {
                return group.kind == Kind::Captions && standsBeside(scene[group.shapes.back()], shape);
            });
            return row != groups.end() ? *row : groups.emplace_back(LabelGroup{Kind::Captions});
        }
        if (!shape.hasBody() && shape.alignment != Qt::AlignCenter)
            return groups.emplace_back();
        const auto [known, isNew] =
            boxes.try_emplace({shape.type, qRound(shape.rect.width()), qRound(shape.rect.height())}, groups.size());
        return isNew ? groups.emplace_back() : groups[known->second];
    };
    for (std::size_t index = 0; index < scene.size(); ++index) {
        if (scene[index].trails)
            groups.back().shapes.push_back(index);
        else if (index + 1 < scene.size() && scene[index + 1].trails)
            groups.push_back({Kind::Line, {index}});
        else if (!scene[index].text.isEmpty())
            groupFor(scene[index]).shapes.push_back(index);
    }
    return groups;
}

std::vector<Placing> placeLabels(const Scene& scene, const LabelGroup& group, Lettering lettering)
{
    std::vector<Placing> placings;
    placings.reserve(group.shapes.size());
    for (const std::size_t index : group.shapes)
        placings.push_back({.ink = inkOf(scene[index], lettering)});
    if (group.kind == Kind::Line)
        pushOn(scene, group, placings);
    else if (group.kind == Kind::Captions)
        spread(placings);
    for (Placing& placing : placings)
        placing.ink.translate(placing.shift, 0);
    return placings;
}

} // namespace keyglass
