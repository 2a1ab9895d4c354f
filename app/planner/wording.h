#pragma once

#include "engine/planner/plan.h"

#include <QString>

// A plan in words, for the terminal and the page alike.
namespace keyglass::planner {

// One share of a key's bytes or of the machine's.
struct Part {
    // Its name in JSON.
    QString id;
    QString label;
    QString explanation;
    double bytes = 0;
    bool estimated = false;
};

std::vector<Part> partsOf(const KeyCost& cost, const Profile& profile);
// They add up to the peak.
std::vector<Part> partsOf(const Usage& usage);
// "≈ 1.20 GiB"
QString estimateText(std::uint64_t bytes);
// "24 B", "13.4 B", "8.63 MiB"
QString averageText(double bytes);

// "Redis", "Valkey"
QString productOf(const Plan& plan);
// Whether the data fits, and what follows from that.
QString verdictText(const Plan& plan);
QString consequenceText(const Plan& plan);
// "19.2–22.4 GiB"
QString ruleRangeText(const Plan& plan);
// Why the safe maxmemory is not the rule's.
QString ruleText(const Plan& plan);
QString keyCostText(const Plan& plan, std::size_t group);

} // namespace keyglass::planner
