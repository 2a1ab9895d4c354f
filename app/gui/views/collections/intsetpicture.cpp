#include "app/gui/views/collections/packedblock.h"
#include "app/gui/views/stringfields.h"
#include "app/narration/figures.h"
#include "engine/store/collections/elements.h"
#include "engine/store/collections/intset.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct IntsetText {
    Q_DECLARE_TR_FUNCTIONS(IntsetText)
};

// Members are drawn to scale, so that widening shows.
constexpr qreal widthPerByte = 23;

} // namespace

Request drawIntset(Inside& inside, const QRectF& area)
{
    const Theme& theme = inside.theme;
    const auto& intset = collectionOf<Intset>(inside.sim, inside.value);
    const auto width = static_cast<std::uint64_t>(intset.width());
    const bool widened = inside.subject.stepHere<step::IntsetWidened>() != nullptr;

    const auto runsAt = [&](std::uint64_t index, const QString& id) {
        const Field cell{
            id,
            QString::number(intset.at(index)),
            {},
            widthPerByte * intset.width(),
            theme.payload,
            IntsetText::tr("Index %1. Members are kept in order, and need no header.").arg(numberText(index)),
            Type::SmallCode};
        return std::vector<Run>{{{cell}, sizeText(width)}};
    };
    const auto bytesAt = [&](std::uint64_t index) {
        return std::vector{sized({u"number"_s, littleEndianText(static_cast<std::uint64_t>(intset.at(index)), width),
                                  IntsetText::tr("%1, lowest byte first").arg(intset.at(index)), 1, theme.payload})};
    };
    drawPackedBlock(inside, area,
                    {.id = u"intset"_s,
                     .count = intset.size(),
                     .usedBytes = intset.bytes(),
                     .blockBytes = intset.allocatedBytes(inside.sim.heap),
                     .head = {headerRun(u"intset.width"_s, u"int%1"_s.arg(width * 8), IntsetText::tr("width"),
                                        IntsetText::tr("4 bytes: how wide every member is. The widest member decides."),
                                        widened ? mix(theme.header, theme.accent, 0.5) : theme.header),
                              headerRun(u"intset.count"_s, QString::number(intset.size()), IntsetText::tr("count"),
                                        IntsetText::tr("4 bytes: the number of members."), theme.header)},
                     .nameAt = [&](std::uint64_t index) { return textOf(intset.at(index)); },
                     .runsAt = runsAt,
                     .bytesAt = bytesAt,
                     .offsetAt = [&](std::uint64_t index) { return Intset::headerBytes + index * width; }});
    inside.drawLegend({{IntsetText::tr("header"), theme.header}, {IntsetText::tr("member"), theme.payload}});
    return {intset.bytes(), IntsetText::tr("for the intset")};
}

} // namespace keyglass
