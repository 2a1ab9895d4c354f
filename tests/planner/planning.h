#pragma once

#include "app/planner/plancommand.h"
#include "engine/planner/workload.h"
#include "tests/conformance/support/server.h"

namespace keyglass::test {

// As keyglass-cli plan does with these arguments.
planner::PlanOutput runPlan(const std::string& arguments, const Profile& profile = profiles().front());

// 32 GiB with nothing reserved, no churn and no writes.
planner::Workload workloadOf(std::vector<planner::KeyGroup> groups);
// The name of a key of a group, and a value for it, as load makes them.
Arguments setCommand(const planner::KeyGroup& group, std::size_t groupIndex, std::uint64_t key, Random& random);
// HSET, RPUSH, SADD or ZADD of up to so many elements.
Arguments addCommand(const planner::KeyGroup& group, const std::string& name, std::uint64_t first, std::uint64_t count,
                     Random& random);
// Writes every key by ordinary commands, and reads the collections until their tables have finished rehashing.
void load(Server& server, const std::vector<planner::KeyGroup>& groups);

} // namespace keyglass::test
