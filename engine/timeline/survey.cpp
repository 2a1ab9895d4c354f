#include "engine/timeline/survey.h"

#include "engine/reclaim/evictionpool.h"
#include "engine/store/keyspace.h"

namespace keyglass {
namespace {

constexpr std::size_t scanBudget = 150'000;
constexpr std::size_t sortBudget = 12'000;
constexpr std::uint64_t fewestJudgedVictims = 16;

template <typename Visit>
void forEachKeyIn(const Simulation& sim, Table table, std::uint32_t stride, const Visit& visit)
{
    for (int index = 0; index < databaseCount; ++index) {
        const Database& db = sim.databases[static_cast<std::size_t>(index)];
        db.withTable(table, [&](const auto& dict) {
            for (EntryId entry = 0; entry < dict.slotCount(); entry += stride) {
                if (dict.contains(entry))
                    visit(db, KeyHandle{index, db.keyAt(table, entry)}, entry);
            }
        });
    }
}

} // namespace

std::uint32_t strideFor(std::size_t slots, std::size_t budget)
{
    return static_cast<std::uint32_t>((slots + budget - 1) / budget) | 1;
}

DeadKeys surveyDeadKeys(const Simulation& sim)
{
    const std::uint32_t stride = strideFor(sim.countIn(Table::Expires), scanBudget);
    DeadKeys dead{.estimated = stride > 1};
    forEachKeyIn(sim, Table::Expires, stride, [&](const Database& db, KeyHandle key, EntryId entry) {
        if (sim.now > db.expires[entry].deadline) {
            dead.count += stride;
            dead.bytes += stride * keyBytes(sim, db, key.id);
        }
    });
    dead.count = std::min<std::uint64_t>(dead.count, sim.countIn(Table::Expires));
    return dead;
}

KeyHandle exactVictim(const Simulation& sim, KeyHandle favourite)
{
    const Table table = candidateTable(sim.config.policy);
    if (sim.countIn(table) > scanBudget)
        return {};
    KeyHandle best;
    std::int64_t lowest = INT64_MAX;
    forEachKeyIn(sim, table, 1, [&](const Database& db, KeyHandle key, EntryId /*entry*/) {
        const std::int64_t merit = evictionMerit(sim, db, key.id);
        const bool favoured = key.id == favourite.id && key.database == favourite.database;
        if (best.id == noEntry || merit < lowest || (merit == lowest && favoured)) {
            best = key;
            lowest = merit;
        }
    });
    return best;
}

Survivors surveySurvivors(const Simulation& sim)
{
    const EvictionState& state = sim.eviction;
    const Table table = candidateTable(sim.config.policy);
    Survivors survivors{.living = sim.countIn(table)};
    // Victims from long ago are older than every living key, and would flatter the policy.
    if (state.victimPolicy == sim.config.policy)
        survivors.victims =
            std::min<std::uint64_t>(state.victimMerits.size(), std::max(survivors.living, fewestJudgedVictims));
    const std::uint32_t stride = strideFor(survivors.living + survivors.victims, sortBudget);
    survivors.estimated = stride > 1;

    std::vector<std::pair<std::int64_t, bool>> meritAndKept;
    for (std::uint64_t age = 1; age <= survivors.victims; age += stride)
        meritAndKept.emplace_back(state.victimMerits[(state.victimCount - age) % EvictionState::rememberedVictims],
                                  false);
    const std::size_t victims = meritAndKept.size();
    forEachKeyIn(sim, table, stride, [&](const Database& db, KeyHandle key, EntryId /*entry*/) {
        meritAndKept.emplace_back(evictionMerit(sim, db, key.id), true);
    });
    std::ranges::sort(meritAndKept);

    if (victims > 0) {
        const auto right =
            std::ranges::count_if(std::span(meritAndKept).first(victims), [](const auto& key) { return !key.second; });
        survivors.accuracy = static_cast<double>(right) / static_cast<double>(victims);
    }

    // Keys that tie have no order, and sorting them by fate would draw streaks that mean nothing.
    Random random;
    for (std::size_t index = 1, firstTied = 0; index < meritAndKept.size(); ++index) {
        if (meritAndKept[index].first != meritAndKept[firstTied].first)
            firstTied = index;
        std::swap(meritAndKept[index], meritAndKept[firstTied + random.below(index - firstTied + 1)]);
    }
    for (const auto& [merit, kept] : meritAndKept) {
        survivors.merits.push_back(merit);
        survivors.evicted.push_back(!kept);
    }
    return survivors;
}

} // namespace keyglass
