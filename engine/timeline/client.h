#pragma once

#include "engine/timeline/input.h"

#include <optional>
#include <span>

// Commands from connections other than the console. As an input, and so in a script, one reads "SIM CLIENT 3 GET k".
namespace keyglass {

struct ClientCommand {
    ClientId client = consoleClient;
    Arguments arguments;
};

Input inputFrom(ClientId client, const Arguments& arguments);
// Nothing for any other input.
std::optional<ClientCommand> clientCommandIn(const Input& input);

// As execute, except that QUIT ends the connection: its database and its transaction are forgotten.
Reply executeFor(ClientId client, Simulation& sim, const Arguments& arguments, Observer* observer = nullptr);

// Draws keys that the client is about to use into the host's cache. It changes nothing but speed.
void prefetchFor(ClientId client, const Simulation& sim, std::span<const std::string_view> keys);

} // namespace keyglass
