#include "app/planner/quantities.h"

#include "app/planner/plantext.h"

#include <QRegularExpression>

#include <cmath>
#include <span>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

// Doubles count exactly up to here.
constexpr double largest = 0x1p53;

struct Unit {
    // A regular expression.
    QStringView spellings;
    double factor = 1;
};

struct Amount {
    QString digits;
    double number = 0;
    QString unit;
};

QRegularExpressionMatch matchWhole(QStringView pattern, const QString& text)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern)).match(text);
}

Amount amountIn(const QString& text, const QString& examples)
{
    const QString plain = normalised(text);
    if (plain.startsWith(u'-'))
        throw Misread{PlanText::tr("It cannot be negative.")};
    const auto parts = matchWhole(uR"(\+?(\.?\d(?:[\d.,_' ]*\d)?(?:e[+-]?\d+)?) *(\D*))", plain);
    if (!parts.hasMatch())
        throw Misread{PlanText::tr("Expected something like %1.").arg(examples)};
    const QString digits = parts.captured(1);
    if (!matchWhole(uR"((\d*|[1-9]\d{0,2}([,_' ])\d{3}(\2\d{3})*)(\.\d+)?(e.*)?)", digits).hasMatch())
        throw Misread{PlanText::tr("The separators are ambiguous: use a point for decimals (1.5) and commas only "
                                   "between thousands (1,500).")};
    return {digits, QString(digits).remove(QRegularExpression(u"[,_' ]"_s)).toDouble(), parts.captured(2)};
}

double scaled(const Amount& amount, std::span<const Unit> units, const QString& examples)
{
    const auto unit = std::ranges::find_if(
        units, [&](const Unit& candidate) { return matchWhole(candidate.spellings, amount.unit).hasMatch(); });
    if (unit == units.end())
        throw Misread{PlanText::tr("“%1” is not a unit here. Expected something like %2.").arg(amount.unit, examples)};
    if (amount.number * unit->factor > largest)
        throw Misread{PlanText::tr("It is far too large.")};
    return amount.number * unit->factor;
}

// 1.1gb may be rounded to a byte, but 1.5 keys is a mistake.
auto wholeOf(const Amount& amount, double value)
{
    if (value == amount.number && matchWhole(uR"([1-9]\d{0,2}\.\d{3})", amount.digits).hasMatch())
        throw Misread{PlanText::tr("The point is ambiguous: separate thousands with commas (1,500), or not at all.")};
    if ((value == amount.number || value < 1) && value != std::floor(value))
        throw Misread{PlanText::tr("It must be a whole number.")};
    return static_cast<std::uint64_t>(std::llround(value));
}

} // namespace

QString normalised(const QString& text)
{
    return text.normalized(QString::NormalizationForm_KC).simplified().toLower();
}

std::uint64_t readSize(const QString& text)
{
    static constexpr std::array units{Unit{u"|b|bytes?|字节", 1},
                                      Unit{u"k", 1e3},
                                      Unit{u"m", 1e6},
                                      Unit{u"g", 1e9},
                                      Unit{u"t", 1e12},
                                      Unit{u"kb|kib?|kilobytes?", 0x1p10},
                                      Unit{u"mb|mib?|megabytes?", 0x1p20},
                                      Unit{u"gb|gib?|gigabytes?", 0x1p30},
                                      Unit{u"tb|tib?|terabytes?", 0x1p40}};
    const QString examples = u"200, 1.5kb, 32GB"_s;
    const Amount amount = amountIn(text, examples);
    return wholeOf(amount, scaled(amount, units, examples));
}

std::uint64_t readCount(const QString& text)
{
    static constexpr std::array units{Unit{u"", 1},
                                      Unit{u"k|thousand|千", 1e3},
                                      Unit{u"w|万", 1e4},
                                      Unit{u"m|mil|millions?|百万", 1e6},
                                      Unit{u"千万", 1e7},
                                      Unit{u"亿", 1e8},
                                      Unit{u"b|bn|g|billions?", 1e9}};
    const QString examples = u"5000, 1,000,000, 10M"_s;
    Amount amount = amountIn(text, examples);
    amount.unit.remove(QRegularExpression(
        u" *(keys?|elements?|fields?|members?|items?|writes?|ops|qps|个键?|次)? *(/ ?(s|sec|second|秒)|per second)?$"_s));
    return wholeOf(amount, scaled(amount, units, examples));
}

double readShare(const QString& text)
{
    static constexpr std::array units{Unit{u"", 100}, Unit{u"%|percent", 1}};
    if (normalised(text) == u"all" || normalised(text) == u"none")
        return normalised(text) == u"all" ? 1 : 0;
    const QString examples = u"5%, 0.05"_s;
    const Amount amount = amountIn(text, examples);
    // 1.0 is plainly a fraction, but 1 may be 1%.
    if (amount.unit.isEmpty() && (amount.number > 1 || amount.digits == u"1"))
        throw Misread{PlanText::tr("A bare number is ambiguous: write a share with its sign, as in 50%.")};
    const double share = scaled(amount, units, examples) / 100;
    if (share > 1)
        throw Misread{PlanText::tr("A share cannot be above 100%.")};
    return share;
}

Milliseconds readDuration(const QString& text)
{
    static constexpr std::array units{Unit{u"ms|毫秒", 1}, Unit{u"|s|secs?|seconds?|秒", 1e3},
                                      Unit{u"m|mins?|minutes?|分钟?", 6e4}, Unit{u"h|hrs?|hours?|小时", 3.6e6}};
    const QString examples = u"45s, 2min, 1m30s"_s;
    double total = 0;
    // A new term starts at each digit that follows a unit.
    for (const QString& term : normalised(text).split(QRegularExpression(uR"((?<=[^\d.,_' e+-]) *(?=\d))"_s)))
        total += scaled(amountIn(term, examples), units, examples);
    return static_cast<Milliseconds>(std::ceil(std::min(total, largest)));
}

} // namespace keyglass::planner
