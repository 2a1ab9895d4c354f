#include "app/narration/figures.h"

#include "app/core/quoting.h"
#include "engine/store/simulation.h"

#include <QCoreApplication>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

struct Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)
};

constexpr Milliseconds second = 1000;
constexpr Milliseconds minute = 60 * second;
constexpr Milliseconds hour = 60 * minute;
constexpr Milliseconds day = 24 * hour;
constexpr std::size_t longestName = 24;

// English and Chinese group digits alike, and the figures should not follow any other system locale.
const QLocale& figureLocale()
{
    static const QLocale locale(QLocale::English, QLocale::UnitedStates);
    return locale;
}

QString significant(double number)
{
    return number >= 100 ? numberText(qRound64(number)) : QString::number(number, 'g', number >= 10 ? 3 : 2);
}

QString twoUnits(Milliseconds duration, Milliseconds large, const QString& largeText, Milliseconds small,
                 const QString& smallText)
{
    const QString first = largeText.arg(numberText(duration / large));
    return duration % large < small ? first : first + u' ' + smallText.arg(duration % large / small);
}

} // namespace

QString groupedNumber(std::int64_t number)
{
    return figureLocale().toString(static_cast<qlonglong>(number));
}

QString sizeText(std::uint64_t bytes)
{
    return bytes < 100'000 ? numberText(bytes) + u" B"_s : figureLocale().formattedDataSize(static_cast<qint64>(bytes));
}

QString bytesText(std::uint64_t bytes)
{
    return bytes == 1 ? Figures::tr("1 byte") : Figures::tr("%1 bytes").arg(numberText(bytes));
}

QString keysText(std::uint64_t keys)
{
    return keys == 1 ? Figures::tr("1 key") : Figures::tr("%1 keys").arg(numberText(keys));
}

QString durationText(Milliseconds duration)
{
    if (duration > 0 && duration < second)
        return Figures::tr("%1 ms").arg(duration);
    if (duration < 2 * minute)
        return Figures::tr("%1 s").arg(static_cast<double>(duration - duration % 100) / second);
    if (duration < hour)
        return twoUnits(duration, minute, Figures::tr("%1 min"), second, Figures::tr("%1 s"));
    if (duration < 2 * day)
        return twoUnits(duration, hour, Figures::tr("%1 h"), minute, Figures::tr("%1 min"));
    return twoUnits(duration, day, Figures::tr("%1 d"), hour, Figures::tr("%1 h"));
}

QString briefDurationText(Milliseconds duration)
{
    if (duration < 1000 * second)
        return QString::number(duration / second);
    if (duration < 100 * minute)
        return QString::number(duration / minute) + u'm';
    return duration < 100 * hour ? QString::number(duration / hour) + u'h' : QString::number(duration / day) + u'd';
}

QString workText(Nanoseconds work)
{
    const auto nanoseconds = static_cast<double>(work);
    if (work < cost::millisecond)
        return u"≈ %1 µs"_s.arg(significant(nanoseconds / cost::microsecond));
    return u"≈ %1 ms"_s.arg(significant(nanoseconds / cost::millisecond));
}

QString percentText(double share)
{
    return significant(share * 100) + u'%';
}

QString productName(const Simulation& sim)
{
    return QString::fromUtf8(sim.profile().title).section(u' ', 0, 0);
}

QString aboutServer(const Simulation& sim, QString text)
{
    return text.replace(u"Redis"_s, productName(sim));
}

QString nameText(const Bytes& bytes)
{
    if (bytes.size() == 0)
        return u"\"\""_s;
    const std::string start = bytes.read(0, longestName + 4);
    const std::string_view shown = leadingBytes(start, longestName);
    return shown.size() == bytes.size() ? displayText(shown) : displayText(shown) + u'…';
}

QString scoreText(EvictionRule rule, std::uint64_t score, Milliseconds now, Brevity brevity)
{
    if (rule == EvictionRule::Lfu)
        return numberText(255 - static_cast<std::int64_t>(score));
    const Milliseconds duration = std::max<Milliseconds>(
        rule == EvictionRule::Ttl ? static_cast<Milliseconds>(~score) - now : static_cast<Milliseconds>(score), 0);
    if (brevity == Brevity::Full)
        return durationText(duration);
    const QString bare = briefDurationText(duration);
    return brevity == Brevity::Brief && bare.back().isDigit() ? Figures::tr("%1 s").arg(bare) : bare;
}

} // namespace keyglass
