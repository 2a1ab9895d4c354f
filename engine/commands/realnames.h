#pragma once

#include <span>
#include <string_view>

// What the real server knows, modelled or not, so that a real name is never called unknown. All in lower case.
namespace keyglass {

// With the subcommands, as "object|encoding", of each command that the model has any of.
std::span<const std::string_view> realCommandNames();
std::span<const std::string_view> realOptionNames();

} // namespace keyglass
