#include "app/gui/views/heap/panels.h"
#include "app/narration/figures.h"
#include "app/narration/heap/roles.h"
#include "engine/heap/slablist.h"
#include "engine/store/owners.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct SlabText {
    Q_DECLARE_TR_FUNCTIONS(SlabText)
};

// Finding owners walks all the data, on the window's thread.
constexpr std::uint64_t mostSearchedBlocks = 5'000'000;

bool canSearch(const Heap& heap)
{
    std::uint64_t blocks = 0;
    for (const Heap::ClassTotals& totals : classesInUse(heap))
        blocks += totals.usedRegions;
    return blocks <= mostSearchedBlocks;
}

QColor colourOf(BlockRole role, const Theme& theme)
{
    switch (role) {
    case BlockRole::Name:
        return theme.name;
    case BlockRole::TtlEntry:
        return theme.ttl;
    case BlockRole::String:
    case BlockRole::Listpack:
    case BlockRole::Intset:
    case BlockRole::ElementName:
    case BlockRole::ElementValue:
        return theme.payload;
    default:
        return theme.header;
    }
}

QString sizesText(const Heap& heap, BlockId block)
{
    return SlabText::tr("at 0x%1: asked %2, given %3")
        .arg(QString::number(heap.addressOf(block), 16), sizeText(heap.requestOf(block)), sizeText(heap.sizeOf(block)));
}

} // namespace

void drawOneSlab(Canvas& canvas, const QRectF& area, const Shot& shot, SlabId slab)
{
    const Theme& theme = canvas.theme;
    const Heap& heap = shot.sim.heap;
    const Slab& opened = heap.slabs()[slab];
    canvas.button(u"slab.back"_s, {area.topLeft() - QPointF(0, 2), QSizeF(96, 22)}, SlabText::tr("‹ All slabs"),
                  SetKnob{slabKnob(opened.sizeClass), -1});
    canvas.title(u"slab"_s, area.topLeft() + QPointF(106, 0), area.width() - 106,
                 SlabText::tr("Regions in use: %1 of %2. Any one of them pins all %3")
                     .arg(numberText(opened.used), numberText(opened.regions), sizeText(opened.pages.bytes())));

    const bool searched = canSearch(heap);
    const std::vector<BlockOwner> owners =
        searched ? ownersIn(shot.sim, slab) : std::vector<BlockOwner>(opened.regions);
    const bool named = opened.regions <= 128;
    const Grid grid = Grid::fitting(area.adjusted(0, 28, 0, -24), opened.regions, named ? 2.6 : 1.3, 48, 2);
    const KeyId subject = shot.subjectId();
    QString detail = searched ? SlabText::tr("Hover over a block to see whose it is; click to select that key.")
                              : SlabText::tr("There are too many blocks to search for their owners.");
    for (std::uint32_t region = 0; region < opened.regions; ++region) {
        Shape& cell = canvas
                          .box(u"region"_s + QString::number(region), grid.cell(static_cast<int>(region)),
                               LayerColours(theme).holes)
                          .round(2);
        if (!opened.isUsed(region))
            continue;
        const BlockOwner& owner = owners[region];
        const Dict<Key>& keys = shot.sim.databases[static_cast<std::size_t>(owner.database)].keys;
        const QString name = owner.key != noEntry ? nameText(keys[owner.key].name) : QString();
        const QString sizes = sizesText(heap, blockAt(slab, region));
        cell.fill = colourOf(owner.role, theme);
        cell.outline(mix(cell.fill, theme.text, 0.3))
            .explain(searched ? ownerText(owner.role, name) + u", "_s + sizes : sizes);
        if (owner.key == noEntry)
            continue;
        cell.label(named ? name : QString(), Type::SmallCode, theme.text)
            .overflowing(Shape::Overflow::CutStart)
            .onClick(KeyRef{owner.database, keys[owner.key].name.toString()});
        if (owner.key == subject && owner.database == shot.database()) {
            cell.outline(theme.accent, 2);
            detail = cell.tip;
        }
    }
    canvas.text(u"slab.detail"_s, {area.left(), area.bottom() - 20, area.width(), 20}, detail, Type::Body, theme.text)
        .overflowing(Shape::Overflow::CutEnd);
}

} // namespace keyglass
