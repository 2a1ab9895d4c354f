#include "app/gui/views/budget.h"

#include "app/gui/scene/typesetter.h"
#include "app/gui/views/collections/collectionvalue.h"
#include "app/narration/figures.h"
#include "engine/store/keyspace.h"
#include "engine/store/values.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct BudgetText {
    Q_DECLARE_TR_FUNCTIONS(BudgetText)
};

constexpr qreal barWidth = 384;

struct Part {
    QString id;
    QString title;
    std::uint64_t bytes = 0;
    QColor fill;
};

ValueBudget stringBudget(const Simulation& sim, const Object& value)
{
    if (value.encoding <= Encoding::Int)
        return {.unused = 0};
    const std::uint64_t spare =
        value.body == noBlock ? 0 : sim.heap.sizeOf(value.body) - sds::request(value.sdsType, value.text.size());
    return {.data = value.text.size(), .unused = spare};
}

// Each part is wide enough for its figure, and what is left of the bar is shared out by size.
void drawParts(Canvas& canvas, QPointF corner, const std::vector<Part>& parts, std::uint64_t total)
{
    std::vector<Field> fields;
    std::vector<LegendItem> legend;
    qreal spare = barWidth;
    for (const Part& part : parts) {
        const QString figure = part.bytes < 100'000 ? numberText(part.bytes) : sizeText(part.bytes);
        fields.push_back({part.id,
                          figure,
                          {},
                          textWidth(figure, Type::Small) + 8,
                          part.fill,
                          part.title + u": "_s + bytesText(part.bytes),
                          Type::Small});
        spare -= fields.back().weight;
        legend.push_back(part.fill.isValid()
                             ? LegendItem{part.title, part.fill}
                             : LegendItem{.text = part.title, .stroke = canvas.theme.line, .hatched = true});
    }
    for (std::size_t index = 0; index < parts.size(); ++index)
        fields[index].weight += spare * static_cast<qreal>(parts[index].bytes) / static_cast<qreal>(total);
    canvas.fields(u"budget"_s, {corner, QSizeF(barWidth, 24)}, fields);
    canvas.legend(u"budget.legend"_s, corner + QPointF(0, 28), legend);
}

} // namespace

void drawBudget(Canvas& canvas, const Subject& subject)
{
    const Simulation& sim = subject.shot.sim;
    const Theme& theme = canvas.theme;
    const Key& key = *subject.key;
    const ValueBudget value = isString(key.value) ? stringBudget(sim, key.value) : collectionBudget(sim, key.value);
    // With one key the buckets are all its own, and the bar adds up to used_memory.
    const std::uint64_t keyBuckets = sim.keyCount() == 1 ? tableBytes(sim, subject.db) : 0;
    const std::uint64_t total = keyBytes(sim, subject.db, subject.id) + keyBuckets;
    const std::uint64_t data = value.data + (value.dataTitle.isEmpty() ? key.name.size() : 0);
    const std::uint64_t buckets = keyBuckets + value.buckets;
    const auto slackOf = [&](BlockId block) { return sim.heap.sizeOf(block) - sim.heap.requestOf(block); };
    // An embstr's spare room may have been asked for, as Valkey gives its text at least a pointer's room.
    const std::uint64_t spare = key.value.encoding == Encoding::Embstr ? key.value.capacity - key.value.text.size() : 0;
    const std::uint64_t unused =
        value.unused ? *value.unused + slackOf(key.nameBlock) + std::max(slackOf(key.value.header), spare) : 0;

    std::vector<Part> parts{
        {u"data"_s, value.dataTitle.isEmpty() ? BudgetText::tr("your text") : value.dataTitle, data, theme.payload},
        {u"nodes"_s, BudgetText::tr("nodes"), value.nodes, mix(theme.header, theme.accent, 0.3)},
        {u"headers"_s, value.unused ? BudgetText::tr("headers, entries") : BudgetText::tr("entries, rounding"),
         total - data - value.nodes - buckets - unused, theme.header},
        {u"buckets"_s, BudgetText::tr("buckets"), buckets, theme.neutral},
        {u"unused"_s, BudgetText::tr("unused"), unused, {}}};
    std::erase_if(parts, [](const Part& part) { return part.bytes == 0; });

    const QPointF corner(Canvas::margin, canvas.area().bottom() - 68);
    canvas.title(
        u"budget"_s, corner, barWidth,
        (keyBuckets > 0 ? BudgetText::tr("Where the %1 of key and table go") : BudgetText::tr("Where this key's %1 go"))
            .arg(bytesText(total)));
    drawParts(canvas, corner + QPointF(0, 22), parts, total);
}

} // namespace keyglass
