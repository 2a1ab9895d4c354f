#include "engine/store/collections/lists.h"

#include "engine/store/collections/elements.h"
#include "engine/store/collections/quicklist.h"
#include "engine/store/freecosts.h"
#include "engine/store/values.h"

namespace keyglass {
namespace {

using Change = step::ElementChanged::Change;
using Kind = step::Threshold::Kind;
using NodeChange = step::NodeChanged::Change;

constexpr std::string_view sizeOption = "list-max-listpack-size";

// A plain listpack is read as if it were a quicklist's only node.
bool isQuicklist(const Editor& list)
{
    return list.encoding() == Encoding::Quicklist;
}

std::size_t nodeCount(const Editor& list)
{
    return isQuicklist(list) ? list.read<Quicklist>().nodeCount() : 1;
}

Quicklist::Location locate(const Editor& list, std::size_t index)
{
    return isQuicklist(list) ? list.read<Quicklist>().locate(index) : Quicklist::Location{0, index};
}

const Listpack& packOf(const Editor& list, std::size_t node)
{
    return isQuicklist(list) ? *list.read<Quicklist>().node(node).pack : list.read<Listpack>();
}

// Of the listpack that holds the item; only worked out for an observer.
std::uint64_t blockBytesAt(const Editor& list, std::size_t index)
{
    if (!list.context().isTracing() || (isQuicklist(list) && list.size() == 0))
        return 0;
    return packOf(list, locate(list, index).rank).allocatedBytes(list.heap());
}

step::ElementChanged describe(const Editor& list, Change change, std::size_t index, std::uint64_t blockBefore)
{
    const auto [node, offset] = locate(list, index);
    const Listpack& pack = packOf(list, node);
    return {change,
            list.encoding(),
            pack.at(offset),
            {.index = index, .node = node},
            pack.bytesOf(offset, offset + 1),
            blockBefore,
            pack.allocatedBytes(list.heap())};
}

void reportWritten(const Editor& list, Change change, std::size_t index, std::uint64_t blockBefore,
                   Quicklist::Insertion insertion)
{
    list.context().charge(1, cost::writeElement);
    if (!list.context().isTracing())
        return;
    const step::ElementChanged step = describe(list, change, index, insertion.addedNode ? 0 : blockBefore);
    list.report(step);
    if (insertion.addedNode || insertion.splitNode) {
        list.report(step::NodeChanged{insertion.addedNode ? NodeChange::Added : NodeChange::Split, step.place.node,
                                      insertion.merges, nodeCount(list)});
    }
}

void erase(Editor& list, std::size_t first, std::size_t count)
{
    if (isQuicklist(list))
        list.write<Quicklist>()->erase(list.heap(), first, count);
    else
        list.write<Listpack>()->erase(list.heap(), first, count);
    list.context().charge(count, cost::writeElement + static_cast<Nanoseconds>(count) * cost::walkElement);
}

void eraseAndReport(Editor& list, std::size_t index)
{
    step::ElementChanged step = describe(list, Change::Removed, index, blockBytesAt(list, index));
    const std::size_t nodesBefore = nodeCount(list);
    erase(list, index, 1);
    const bool dropped = nodeCount(list) < nodesBefore;
    step.blockAfter = dropped ? 0 : packOf(list, step.place.node).allocatedBytes(list.heap());
    list.report(step);
    if (dropped)
        list.report(step::NodeChanged{NodeChange::Dropped, step.place.node, 0, nodeCount(list)});
}

} // namespace

std::vector<Bytes> itemsOf(const Editor& list, std::size_t first, std::size_t count)
{
    std::vector<Bytes> items;
    items.reserve(count);
    while (items.size() < count) {
        auto [node, offset] = locate(list, first + items.size());
        for (const Listpack& pack = packOf(list, node); offset < pack.size() && items.size() < count; ++offset)
            items.push_back(pack.at(offset));
    }
    return items;
}

void findItems(const Editor& list, const Bytes& item, ListEnd from, std::size_t reach,
               const std::function<bool(std::size_t)>& found)
{
    const auto fromEnd = [from](std::size_t steps, std::size_t count) {
        return from == ListEnd::Head ? steps : count - 1 - steps;
    };
    const std::string stem = stemOf(item);
    const std::size_t nodes = nodeCount(list);
    std::size_t walked = 0;
    for (std::size_t node = 0; node < nodes && walked < reach; ++node) {
        const Listpack& pack = packOf(list, fromEnd(node, nodes));
        for (std::size_t offset = 0; offset < pack.size() && walked < reach; ++offset, ++walked) {
            if (pack.holdsAt(fromEnd(offset, pack.size()), stem, item.size()) && !found(fromEnd(walked, list.size())))
                reach = walked;
        }
    }
    list.context().charge(walked, static_cast<Nanoseconds>(walked) * cost::walkElement);
}

void expectItems(Editor& list, std::size_t count, std::uint64_t length)
{
    if (isQuicklist(list))
        return;
    const NodeLimit limit(list.sim().config.listMaxListpackSize);
    const auto& pack = list.read<Listpack>();
    const std::uint64_t bytes = pack.bytes() + length;
    const std::uint64_t items = pack.size() + count;
    if (limit.allows(bytes, items))
        return;
    const step::Threshold threshold =
        items > limit.items ? step::Threshold{Kind::ElementCount, sizeOption, limit.items, items}
                            : step::Threshold{Kind::PackBytes, limit.isCount() ? "" : sizeOption, limit.bytes, bytes};

    const bool keepsPack = pack.size() > 0;
    auto quicklist = std::make_shared<Quicklist>(list.heap(), collectionLayout(list.sim()), limit);
    if (keepsPack)
        quicklist->appendNode(list.heap(), pack);
    const Object old = list.exchange(adoptCollection(list.sim(), Encoding::Quicklist, std::move(quicklist)), threshold);
    if (keepsPack)
        forgetCollection(list.sim(), old);
    else
        freeValue(list.sim(), old);
}

void repackIfSmall(Editor& list)
{
    if (!isQuicklist(list) || nodeCount(list) != 1 || packOf(list, 0).isPlain())
        return;
    const NodeLimit limit(list.sim().config.listMaxListpackSize);
    const Listpack& pack = packOf(list, 0);
    const step::Threshold threshold{Kind::ShrankToHalf, sizeOption, (limit.isCount() ? limit.items : limit.bytes) / 2,
                                    limit.isCount() ? pack.size() : pack.bytes()};
    if (threshold.reached > threshold.limit)
        return;
    const auto& quicklist = list.read<Quicklist>();
    const std::vector<BlockId> spare{quicklist.node(0).block, quicklist.headerBlock()};
    const Object old = list.exchange(adoptCollection(list.sim(), Encoding::ListListpack, pack.clone()), threshold);
    forgetCollection(list.sim(), old);
    freeBlocks(list.heap(), spare);
}

void pushItem(Editor& list, ListEnd end, const Bytes& item)
{
    const std::size_t index = end == ListEnd::Tail ? list.size() : 0;
    const std::uint64_t blockBefore = blockBytesAt(list, index == 0 ? 0 : index - 1);
    Quicklist::Insertion insertion;
    if (isQuicklist(list))
        insertion = list.write<Quicklist>()->push(list.heap(), end == ListEnd::Tail, item);
    else
        list.write<Listpack>()->insert(list.heap(), index, item);
    reportWritten(list, Change::Added, index, blockBefore, insertion);
}

void insertItem(Editor& list, std::size_t pivot, bool after, const Bytes& item)
{
    const std::size_t index = after ? pivot + 1 : pivot;
    const std::uint64_t blockBefore = blockBytesAt(list, pivot);
    Quicklist::Insertion insertion;
    if (isQuicklist(list))
        insertion = list.write<Quicklist>()->insert(list.heap(), pivot, after, item);
    else
        list.write<Listpack>()->insert(list.heap(), index, item);
    reportWritten(list, Change::Added, index, blockBefore, insertion);
}

void replaceItem(Editor& list, std::size_t index, const Bytes& item)
{
    const std::uint64_t blockBefore = blockBytesAt(list, index);
    Quicklist::Insertion insertion;
    if (isQuicklist(list))
        insertion = list.write<Quicklist>()->replace(list.heap(), index, item);
    else
        list.write<Listpack>()->replace(list.heap(), index, item);
    reportWritten(list, Change::Updated, index, blockBefore, insertion);
}

void eraseItems(Editor& list, std::size_t first, std::size_t count)
{
    if (count == 1 && list.context().isTracing()) {
        eraseAndReport(list, first);
    } else if (count > 0) {
        const std::uint64_t before = allocatedBytes(list.sim(), list.value());
        erase(list, first, count);
        list.report(step::RangeRemoved{first, count, before - allocatedBytes(list.sim(), list.value())});
    }
}

} // namespace keyglass
