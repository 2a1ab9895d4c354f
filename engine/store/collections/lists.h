#pragma once

#include "engine/store/collections/editor.h"

#include <functional>

// A list is one listpack until it passes list-max-listpack-size, and again once it has shrunk to half of that.
// Edits leave the key in place, even if the list is left empty.
namespace keyglass {

enum class ListEnd : std::uint8_t { Head, Tail };

std::vector<Bytes> itemsOf(const Editor& list, std::size_t first, std::size_t count);
// Calls back with the index of each equal item among the first so many from that end, until told to stop.
void findItems(const Editor& list, const Bytes& item, ListEnd from, std::size_t reach,
               const std::function<bool(std::size_t)>& found);

// Comes before items are added, with their number and summed length. Their overhead in the listpack is ignored.
void expectItems(Editor& list, std::size_t count, std::uint64_t length);
// Comes after items were removed or replaced.
void repackIfSmall(Editor& list);

void pushItem(Editor& list, ListEnd end, const Bytes& item);
void insertItem(Editor& list, std::size_t pivot, bool after, const Bytes& item);
void replaceItem(Editor& list, std::size_t index, const Bytes& item);
void eraseItems(Editor& list, std::size_t first, std::size_t count);

} // namespace keyglass
