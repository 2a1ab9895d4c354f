#pragma once

#include "engine/store/costs.h"

// The cost model's figures for defragmenting, forking and saving. docs/heap.md gives the method.
namespace keyglass::cost {

// Visiting a bucket, asking jemalloc about a block, and moving one.
constexpr Nanoseconds defragBucket = 70;
constexpr Nanoseconds defragBlock = 140;
constexpr Nanoseconds defragMove = 300;

// The fork copies the page tables.
constexpr Nanoseconds fork = 300 * microsecond;
constexpr Nanoseconds forkPage = 100;

// The child's work, without waiting for a disk.
constexpr Nanoseconds saveFile = 2 * millisecond;
constexpr Nanoseconds saveKey = 500;
constexpr Nanoseconds saveElement = 350;
constexpr Nanoseconds saveByte = 1;
// How much longer than asked the kernel lets a process sleep.
constexpr Nanoseconds oversleep = 70 * microsecond;

} // namespace keyglass::cost
