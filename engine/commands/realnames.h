#pragma once

#include <span>
#include <string_view>
#include <vector>

// What the real server knows, modelled or not, so that a real name is never called unknown. All in lower case.
namespace keyglass {

struct Dialect;

// With the subcommands, as "object|encoding", of each command that the model has any of.
std::vector<std::string_view> realCommandNames(const Dialect& dialect);
bool isRealCommand(const Dialect& dialect, std::string_view name);
std::vector<std::string_view> realOptionNames(const Dialect& dialect);
// Those of any profile, sorted.
std::span<const std::string_view> realOptionNames();
// Beyond the sections that every server has.
std::vector<std::string_view> addedInfoSections(const Dialect& dialect);

} // namespace keyglass
