#include "app/planner/fields.h"

#include "app/core/otherservers.h"
#include "app/narration/figures.h"
#include "app/planner/plantext.h"
#include "app/planner/quantities.h"
#include "engine/store/values.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace keyglass::planner {
namespace {

// One of each type, in the order of ValueType.
constexpr std::array typicalEncodings{Encoding::Raw, Encoding::HashTable, Encoding::Quicklist, Encoding::SetTable,
                                      Encoding::Skiplist};
constexpr std::uint64_t mostWritesPerSecond = 100'000'000;
constexpr Milliseconds longestSave = Milliseconds{7} * 86'400'000;

void require(bool holds, const QString& cause)
{
    if (!holds)
        throw Misread{cause};
}

auto within(std::uint64_t amount, std::uint64_t least, std::uint64_t most, QString (*toText)(std::uint64_t))
{
    require(amount >= least && amount <= most,
            PlanText::tr("That is %1, but it must be from %2 to %3.").arg(toText(amount), toText(least), toText(most)));
    return amount;
}

std::uint64_t readEntries(const QString& text)
{
    return within(readCount(text), 1, mostEntries, numberText);
}

void requireDistinct(std::uint64_t bytes, std::uint64_t count)
{
    require(count <= distinctNames(bytes),
            PlanText::tr("That is too short for %1 names that all differ.").arg(numberText(count)));
}

QString shareText(double share)
{
    return QString::number(100 * share, 'g', 6) + u'%';
}

QString readRam(Draft& workload, const QString& text)
{
    workload.machineMemory = readSize(text);
    require(workload.machineMemory >= 1 << 20,
            PlanText::tr("That is only %1. Give a unit, as in 32GB.").arg(bytesText(workload.machineMemory)));
    return bytesText(within(workload.machineMemory, 2 * leastRoomBytes, mostBytes, sizeText));
}

QString readReserve(Draft& workload, const QString& text)
{
    const QString plain = normalised(text);
    if (plain.endsWith(u'%') || plain == u"none" || QRegularExpression(uR"(^0?\.\d+$)"_s).match(plain).hasMatch())
        workload.reservedShare = readShare(text);
    else
        workload.reservedBytes = readSize(text);
    require(workload.reservedBytes == 0 || workload.reservedBytes > 4096,
            PlanText::tr("A bare number is ambiguous: write 10% or 2GB."));
    require(workload.machineMemory == 0 || workload.room() >= leastRoomBytes,
            PlanText::tr("That leaves Redis less than %1.").arg(sizeText(leastRoomBytes)));
    return workload.machineMemory == 0 ? plain : sizeText(workload.reserved());
}

QString readWrites(Draft& workload, const QString& text)
{
    workload.writesPerSecond = within(readCount(text), 0, mostWritesPerSecond, numberText);
    return PlanText::tr("%1 a second").arg(numberText(workload.writesPerSecond));
}

QString readHot(Draft& workload, const QString& text)
{
    workload.hotShare = normalised(text) == u"uniform" ? 1 : readShare(text);
    require(workload.hotShare >= 1e-12, PlanText::tr("The writes must go somewhere. For none, set their rate to 0."));
    return PlanText::tr("%1 of the data").arg(shareText(workload.hotShare));
}

QString readChurn(Draft& workload, const QString& text)
{
    workload.churn = readShare(text);
    return PlanText::tr("%1 deleted at random").arg(shareText(workload.churn));
}

QString readSaveTime(Draft& workload, const QString& text)
{
    if (normalised(text) == u"auto")
        return PlanText::tr("estimated");
    const bool never = QStringList{u"off"_s, u"no"_s, u"none"_s, u"never"_s}.contains(normalised(text));
    workload.saveDuration = never ? 0 : readDuration(text);
    require(workload.saveDuration <= longestSave, PlanText::tr("A save cannot take more than a week."));
    return workload.saves() ? durationText(*workload.saveDuration) : PlanText::tr("never forks");
}

qsizetype choiceAmong(const QStringList& names, const QString& name)
{
    require(names.contains(name), PlanText::tr("It must be one of %1.").arg(names.join(u", "_s)));
    return names.indexOf(name);
}

QString readPolicy(Draft& workload, const QString& text)
{
    const QStringList names = policyNames(*workload.server);
    const QString elsewhere = whereToFindPolicy(normalised(text).toStdString());
    require(names.contains(normalised(text)) || elsewhere.isEmpty(), elsewhere);
    const qsizetype index = choiceAmong(names, normalised(text));
    if (index == 0)
        return PlanText::tr("follows from the TTLs");
    workload.policy = workload.server->policies[static_cast<std::size_t>(index - 1)];
    return normalised(text);
}

QString readType(Draft& workload, const QString& text)
{
    const QString name = normalised(text)
                             .replace(QRegularExpression(u"^sorted[-_ ]?set"_s), u"zset"_s)
                             .remove(QRegularExpression(u"(?<=hash)es$|s$"_s));
    return nameOf(workload.groups.back().type = static_cast<ValueType>(choiceAmong(typeNames(), name)));
}

QString readKeys(Draft& workload, const QString& text)
{
    return keysText(workload.groups.back().keys = readEntries(text));
}

QString readKeySize(Draft& workload, const QString& text)
{
    KeyGroup& group = workload.groups.back();
    group.nameBytes = within(readSize(text), 1, mostNameBytes, sizeText);
    requireDistinct(group.nameBytes, group.keys);
    return bytesText(group.nameBytes);
}

QString readElements(Draft& workload, const QString& text)
{
    return PlanText::tr("%1 in each key").arg(numberText(workload.groups.back().elements = readEntries(text)));
}

QString readFieldSize(Draft& workload, const QString& text)
{
    KeyGroup& group = workload.groups.back();
    group.fieldBytes = within(readSize(text), 1, mostNameBytes, sizeText);
    requireDistinct(group.fieldBytes, group.elements);
    return bytesText(group.fieldBytes);
}

QString readValueSize(Draft& workload, const QString& text)
{
    KeyGroup& group = workload.groups.back();
    if (QRegularExpression(u"^(int(eger)?s?|整数)$"_s).match(normalised(text)).hasMatch()) {
        group.valueBytes.reset();
        return PlanText::tr("32-bit integers");
    }
    const QStringList ends = normalised(text).split(QRegularExpression(uR"((?<=[^e])(-|–|~|\.\.| to ))"_s));
    require(ends.size() <= 2, PlanText::tr("A range has two ends, as in 100-500."));
    const Range range{readSize(ends.front()), within(readSize(ends.back()), 0, limits::valueBytes, sizeText)};
    require(range.least <= range.most, PlanText::tr("A range starts with its smaller end, as in 100-500."));
    if (group.type == ValueType::Set || group.type == ValueType::SortedSet)
        requireDistinct(range.least, group.elements);
    group.valueBytes = range;
    return range.least == range.most ? bytesText(range.most) : numberText(range.least) + u'–' + bytesText(range.most);
}

QString readTtl(Draft& workload, const QString& text)
{
    return PlanText::tr("%1 of the keys").arg(shareText(workload.groups.back().ttlShare = readShare(text)));
}

} // namespace

QString Input::label() const
{
    return QCoreApplication::translate("Input", untranslatedLabel);
}

QString Input::help() const
{
    return QCoreApplication::translate("Input", untranslatedHelp);
}

bool Input::appliesTo(ValueType type) const
{
    return read == readFieldSize ? type == ValueType::Hash : read != readElements || type != ValueType::String;
}

std::span<const Input> machineInputs()
{
    static constexpr std::array inputs{
        Input{"ram", "--memory,--machine-memory", "32GB", QT_TRANSLATE_NOOP("Input", "Machine RAM"),
              QT_TRANSLATE_NOOP("Input", "The machine's or container's memory"), readRam},
        Input{"reserve", "--reserved", "10%", QT_TRANSLATE_NOOP("Input", "Kept for the system"),
              QT_TRANSLATE_NOOP("Input", "For the OS and client and replica buffers: a size or a share"), readReserve},
        Input{"writes", "--write-rate,--writes-per-second", "20k", QT_TRANSLATE_NOOP("Input", "Writes a second"),
              QT_TRANSLATE_NOOP("Input", "Writes a second, each replacing one string or element"), readWrites},
        Input{"hot", "--hot-keys,--locality", "100%", QT_TRANSLATE_NOOP("Input", "Writes go to"),
              QT_TRANSLATE_NOOP("Input", "The share of the data that gets all the writes"), readHot},
        Input{"save-time", "--save-duration,--save", "auto", QT_TRANSLATE_NOOP("Input", "A save takes"),
              QT_TRANSLATE_NOOP("Input", "As rdb_last_bgsave_time_sec; auto estimates it, off means no forks"),
              readSaveTime},
        Input{"churn", "", "10%", QT_TRANSLATE_NOOP("Input", "Churn"),
              QT_TRANSLATE_NOOP("Input", "Data deleted here and there whose holes are not yet reused"), readChurn},
        Input{"policy", "--maxmemory-policy", "auto", QT_TRANSLATE_NOOP("Input", "Eviction policy"),
              QT_TRANSLATE_NOOP("Input", "A maxmemory-policy; auto picks one from the TTLs"), readPolicy}};
    return inputs;
}

std::span<const Input> groupInputs()
{
    static constexpr std::array inputs{
        Input{"type", "", "string", QT_TRANSLATE_NOOP("Input", "Type"),
              QT_TRANSLATE_NOOP("Input", "string, hash, list, set or zset"), readType},
        Input{"keys", "--count", "40M", QT_TRANSLATE_NOOP("Input", "Keys"), QT_TRANSLATE_NOOP("Input", "How many keys"),
              readKeys},
        Input{"elements", "--fields,--members,--items", "10", QT_TRANSLATE_NOOP("Input", "Elements"),
              QT_TRANSLATE_NOOP("Input", "Fields, items or members in each collection"), readElements},
        Input{"field-size", "", "10", QT_TRANSLATE_NOOP("Input", "Field size"),
              QT_TRANSLATE_NOOP("Input", "The length of a hash field's name"), readFieldSize},
        Input{"key-size", "--name-size,--key-length", "24", QT_TRANSLATE_NOOP("Input", "Name size"),
              QT_TRANSLATE_NOOP("Input", "The length of a key's name"), readKeySize},
        Input{"value-size", "--element-size,--member-size", "200", QT_TRANSLATE_NOOP("Input", "Value size"),
              QT_TRANSLATE_NOOP("Input", "Of a string or one element: a size, a range (100-500) or int"),
              readValueSize},
        Input{"ttl", "--ttl-share", "0%", QT_TRANSLATE_NOOP("Input", "With a TTL"),
              QT_TRANSLATE_NOOP("Input", "The share of the keys that have a TTL"), readTtl}};
    return inputs;
}

QString nameOf(ValueType type)
{
    return QString::fromUtf8(typeName(Object{.encoding = typicalEncodings[static_cast<std::size_t>(type)]}));
}

QStringList typeNames()
{
    QStringList names;
    for (const Encoding encoding : typicalEncodings)
        names += QString::fromUtf8(typeName(Object{.encoding = encoding}));
    return names;
}

QStringList policyNames(const Profile& server)
{
    QStringList names{u"auto"_s};
    for (const EvictionPolicy& policy : server.policies)
        names += QString::fromUtf8(policy.name);
    return names;
}

} // namespace keyglass::planner
