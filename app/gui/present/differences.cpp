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
    std::vector<Figure> figures;
    std::ranges::copy(first.headline(sim), std::back_inserter(figures));
    figures.push_back(
        {DifferenceText::tr("hit ratio"),
         reads == 0 ? u"–"_s : percentText(static_cast<double>(sim.stats.hits) / static_cast<double>(reads)),
         DifferenceText::tr("The share of reads that found their key, since the start or CONFIG RESETSTAT.")});
    for (const View& view : views()) {
        if (view.headline != first.headline)
            std::ranges::copy(view.headline(sim), std::back_inserter(figures));
    }
    return figures;
}

} // namespace

std::vector<PairedFigure> pairFigures(const View& view, const Simulation& left, const Simulation& right)
{
    const std::vector<Figure> lefts = figuresOf(view, left);
    const std::vector<Figure> rights = figuresOf(view, right);
    std::vector<PairedFigure> pairs;
    for (std::size_t index = 0; index < lefts.size() && pairs.size() < mostPairedFigures; ++index) {
        const Figure& own = lefts[index];
        const Figure& other = rights[index];
        const PairedFigure pair{{own.name, other.name}, own.tip, {own.value, other.value}};
        const auto isListed = [&](const PairedFigure& each) { return each.names == pair.names; };
        if (index < ownFigures || (pair.differs() && std::ranges::none_of(pairs, isListed)))
            pairs.push_back(pair);
    }
    return pairs;
}

} // namespace keyglass
