#pragma once

#include "engine/base/cow.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace keyglass {

// A sequence that is read, inserted into and erased from by rank in logarithmic time, and whose copies share all
// that neither has edited. It is host machinery and models nothing. Items may have a weight(), to be found by.
// It is a counted B-tree. Nodes split but never merge, so its height follows the greatest size it has had.
template <typename Item>
class RankTree {
public:
    struct Location {
        std::size_t rank = 0;
        // How far into that item's weight.
        std::size_t offset = 0;
    };

    std::size_t size() const { return m_root.count; }
    std::size_t weight() const { return m_root.weight; }

    const Item& operator[](std::size_t rank) const
    {
        const Branch* branch = &m_root;
        while (!branch->isLeaf())
            branch = &branch->node->children[childAt(*branch, rank)];
        return branch->node->items[rank];
    }

    // The offset must be less than the total weight.
    Location locate(std::size_t offset) const
    {
        std::size_t rank = 0;
        const Branch* branch = &m_root;
        while (!branch->isLeaf()) {
            for (branch = branch->node->children.data(); offset >= branch->weight; ++branch) {
                offset -= branch->weight;
                rank += branch->count;
            }
        }
        for (const Item* item = branch->node->items.data(); offset >= weightOf(*item); ++item, ++rank)
            offset -= weightOf(*item);
        return {rank, offset};
    }

    // Of all the items that come before an existing one.
    std::size_t weightBefore(std::size_t rank) const
    {
        std::size_t weight = 0;
        const Branch* branch = &m_root;
        while (!branch->isLeaf()) {
            for (branch = branch->node->children.data(); rank >= branch->count; ++branch) {
                rank -= branch->count;
                weight += branch->weight;
            }
        }
        while (rank > 0)
            weight += weightOf(branch->node->items[--rank]);
        return weight;
    }

    // The rank of the first item that fails the test. Those that pass must all come first.
    template <typename Test>
    std::size_t partitionPoint(const Test& passes) const
    {
        std::size_t rank = 0;
        const Branch* branch = &m_root;
        while (!branch->isLeaf()) {
            const auto& children = branch->node->children;
            const auto beyond = std::partition_point(children.begin() + 1, children.end(),
                                                     [&](const Branch& child) { return passes(firstOf(child)); });
            for (branch = children.data(); branch != &*(beyond - 1); ++branch)
                rank += branch->count;
        }
        const auto& items = branch->node->items;
        return rank + static_cast<std::size_t>(std::ranges::partition_point(items, passes) - items.begin());
    }

    void insert(std::size_t rank, Item item)
    {
        change(m_root, rank, [&](Branch& leaf, std::vector<Item>& items, auto place) {
            ++leaf.count;
            leaf.weight += weightOf(item);
            items.insert(place, std::move(item));
        });
        if (m_root.node->length() > fanOut) {
            Branch upper = splitOff(m_root);
            m_root = branchOver({.children = {std::move(m_root), std::move(upper)}});
        }
    }

    void erase(std::size_t rank)
    {
        change(m_root, rank, [](Branch& leaf, std::vector<Item>& items, auto place) {
            --leaf.count;
            leaf.weight -= weightOf(*place);
            items.erase(place);
        });
        while (m_root.node->children.size() == 1)
            m_root = Branch(m_root.node->children.front());
    }

    template <typename Edit>
    void edit(std::size_t rank, const Edit& editItem)
    {
        change(m_root, rank, [&](Branch& leaf, std::vector<Item>& /*items*/, auto place) {
            leaf.weight -= weightOf(*place);
            editItem(*place);
            leaf.weight += weightOf(*place);
        });
    }

private:
    static constexpr std::size_t fanOut = 64;

    struct Node;

    struct Branch {
        bool isLeaf() const { return node->children.empty(); }

        Cow<Node> node;
        std::size_t count = 0;
        std::size_t weight = 0;
    };

    // It has either items or children.
    struct Node {
        std::size_t length() const { return items.size() + children.size(); }

        std::vector<Item> items;
        std::vector<Branch> children;
    };

    static std::size_t weightOf(const Item& item)
    {
        if constexpr (requires { item.weight(); })
            return item.weight();
        else
            return 1;
    }

    static const Item& firstOf(const Branch& top)
    {
        const Branch* branch = &top;
        while (!branch->isLeaf())
            branch = branch->node->children.data();
        return branch->node->items.front();
    }

    // Makes the rank relative to the child. The rank just past the end falls to the last child.
    static std::size_t childAt(const Branch& branch, std::size_t& rank)
    {
        const auto& children = branch.node->children;
        if (const std::size_t lastStart = branch.count - children.back().count; rank >= lastStart) {
            rank -= lastStart;
            return children.size() - 1;
        }
        std::size_t index = 0;
        while (rank >= children[index].count)
            rank -= children[index++].count;
        return index;
    }

    static Branch branchOver(Node node)
    {
        std::size_t count = node.items.size();
        std::size_t weight = 0;
        for (const Item& item : node.items)
            weight += weightOf(item);
        for (const Branch& child : node.children) {
            count += child.count;
            weight += child.weight;
        }
        return {Cow<Node>(std::move(node)), count, weight};
    }

    template <typename Element>
    static std::vector<Element> takeUpperHalf(std::vector<Element>& elements)
    {
        const auto middle = elements.begin() + std::ssize(elements) / 2;
        std::vector<Element> upper(std::make_move_iterator(middle), std::make_move_iterator(elements.end()));
        elements.erase(middle, elements.end());
        elements.shrink_to_fit();
        return upper;
    }

    static Branch splitOff(Branch& branch)
    {
        Node& node = branch.node.edit();
        Branch upper = branchOver({takeUpperHalf(node.items), takeUpperHalf(node.children)});
        branch.count -= upper.count;
        branch.weight -= upper.weight;
        return upper;
    }

    // Applies the change at the leaf, and on the way back mends totals and children that are too long or empty.
    template <typename Change>
    static void change(Branch& branch, std::size_t rank, const Change& apply) // NOLINT(misc-no-recursion): a few levels
    {
        Node& node = branch.node.edit();
        if (branch.isLeaf()) {
            apply(branch, node.items, node.items.begin() + static_cast<std::ptrdiff_t>(rank));
            return;
        }
        const auto child = node.children.begin() + static_cast<std::ptrdiff_t>(childAt(branch, rank));
        branch.count -= child->count;
        branch.weight -= child->weight;
        change(*child, rank, apply);
        branch.count += child->count;
        branch.weight += child->weight;
        if (child->count == 0)
            node.children.erase(child);
        else if (child->node->length() > fanOut)
            node.children.insert(child + 1, splitOff(*child));
    }

    Branch m_root;
};

} // namespace keyglass
