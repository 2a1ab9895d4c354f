#include "app/gui/present/differences.h"

#include "app/narration/figures.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct DifferenceText {
    Q_DECLARE_TR_FUNCTIONS(DifferenceText)
};

std::vector<Figure> figuresOf(const View& first, const Simulation& sim)
{
    const std::uint64_t reads = sim.stats.hits + sim.stats.misses;
    std::vector<Figure> figures{
        {DifferenceText::tr("hit ratio"),
         reads == 0 ? u"–"_s : percentText(static_cast<double>(sim.stats.hits) / static_cast<double>(reads)),
         DifferenceText::tr("The share of reads that found their key, since the start or CONFIG RESETSTAT.")}};
    std::ranges::copy(first.headline(sim), std::back_inserter(figures));
    for (const View& view : views()) {
        if (view.headline != first.headline)
            std::ranges::copy(view.headline(sim), std::back_inserter(figures));
    }
    return figures;
}

} // namespace

std::vector<PairedFigure> pairFigures(const View& view, const Simulation& left, const Simulation& right,
                                      std::size_t most)
{
    const std::vector<Figure> lefts = figuresOf(view, left);
    const std::vector<Figure> rights = figuresOf(view, right);
    std::vector<PairedFigure> pairs;
    for (std::size_t index = 0; index < lefts.size(); ++index) {
        const PairedFigure pair{lefts[index].name, lefts[index].tip, {lefts[index].value, rights[index].value}};
        const bool own = index > 0 && index <= std::tuple_size_v<Headline>;
        if ((own || pair.differs()) && pair.name == rights[index].name &&
            std::ranges::find(pairs, pair.name, &PairedFigure::name) == pairs.end())
            pairs.push_back(pair);
    }
    while (pairs.size() > most) {
        const auto equal = std::ranges::find_if_not(pairs, &PairedFigure::differs);
        pairs.erase(equal != pairs.end() ? equal : pairs.end() - 1);
    }
    return pairs;
}

} // namespace keyglass
