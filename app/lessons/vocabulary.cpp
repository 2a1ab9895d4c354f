#include "app/lessons/vocabulary.h"

#include "app/core/quoting.h"
#include "app/lessons/mistake.h"
#include "app/lessons/stepfacts.h"
#include "app/narration/figures.h"
#include "engine/base/glob.h"
#include "engine/commands/command.h"
#include "engine/commands/options.h"
#include "engine/store/context.h"
#include "engine/store/keyspace.h"
#include "engine/store/values.h"
#include "engine/timeline/keycomparison.h"
#include "engine/timeline/survey.h"

#include <cmath>

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

using Values = const std::vector<Value>&;

const Database& databaseIn(const Simulation& sim, int index)
{
    return sim.databases[static_cast<std::size_t>(index)];
}

const auto& keysIn(const Scope& scope)
{
    return databaseIn(scope.sim, scope.sim.databaseOf(consoleClient)).keys;
}

// During a rehash, the buckets are those of the new array.
Value keyspaceTable(const Scope& scope)
{
    const auto& keys = keysIn(scope);
    Value table{.kind = Value::Kind::Record};
    table.add(u"buckets"_s, Value::of(keys.bucketCount(keys.isRehashing() ? 1 : 0)));
    table.add(u"links"_s, Value::of(keys.linkCount()));
    table.add(u"bytes"_s, Value::of(keys.bucketArrayBytes() + keys.linkCount() * keys.type().linkBytes));
    return table;
}

Value exactVictimOf(const Scope& scope)
{
    const KeyHandle key = exactVictim(scope.sim);
    if (key.id == noEntry)
        return {};
    return Value::of(displayText(databaseIn(scope.sim, key.database).keys[key.id].name.toString()));
}

Value poolOf(const Scope& scope)
{
    Value names = Value::list({});
    for (std::size_t slot = scope.sim.eviction.poolSize; slot > 0; --slot)
        names.items.push_back(Value::of(displayText(scope.sim.eviction.pool[slot - 1].name.toString())));
    return names;
}

Value microseconds(Nanoseconds duration)
{
    return Value::of(static_cast<double>(duration) / 1000);
}

Value lastCommandTime(const Scope& scope)
{
    const auto& spans = scope.sim.threads.main;
    for (std::size_t index = spans.size(); index > 0; --index) {
        if (spans[index - 1].kind == Span::Kind::Command)
            return microseconds(spans[index - 1].duration);
    }
    return {};
}

Value longestPause(const Scope& scope)
{
    Nanoseconds longest = 0;
    for (std::size_t index = 0; index < scope.sim.threads.main.size(); ++index)
        longest = std::max(longest, scope.sim.threads.main[index].duration);
    return microseconds(longest);
}

struct Figure {
    const char* name;
    Value (*read)(const Scope&);
};

constexpr std::array figures{
    Figure{"reply", [](const Scope& scope) { return readReply(scope.reply); }},
    Figure{"elapsed_ms", [](const Scope& scope) { return Value::of(scope.sim.elapsed()); }},
    Figure{"payload_bytes", [](const Scope& scope) { return Value::of(scope.sim.payloadBytes); }},
    Figure{"ttl_keys", [](const Scope& scope) { return Value::of(scope.sim.countIn(Table::Expires)); }},
    Figure{"dead_keys", [](const Scope& scope) { return Value::of(surveyDeadKeys(scope.sim).count); }},
    Figure{"dead_bytes", [](const Scope& scope) { return Value::of(surveyDeadKeys(scope.sim).bytes); }},
    Figure{"eviction_accuracy", [](const Scope& scope) { return Value::of(surveySurvivors(scope.sim).accuracy); }},
    Figure{"exact_victim", exactVictimOf},
    Figure{"pool", poolOf},
    Figure{"keyspace_table", keyspaceTable},
    Figure{"command_us", lastCommandTime},
    Figure{"longest_pause_us", longestPause},
};

// Called directly, as a real INFO would first evict, and then disagree with the picture.
Value infoFields(Simulation sim)
{
    const Arguments command{"INFO"};
    Context context(sim, nullptr);
    ++sim.stats.commands;
    return fieldsIn(QString::fromStdString(findCommand(command)->run(context, command).text));
}

Value countKeys(Values arguments, const Scope& scope)
{
    const std::string pattern = arguments[0].toText().toStdString();
    const auto& keys = keysIn(scope);
    std::size_t count = 0;
    for (KeyId id = 0; id < keys.slotCount(); ++id)
        count += keys.contains(id) && matchesGlob(pattern, keys[id].name.toString()) ? 1 : 0;
    return Value::of(count);
}

Value costOf(StoredKey stored, const std::string& name)
{
    Value cost{.kind = Value::Kind::Record};
    cost.add(u"encoding"_s, Value::of(displayText(encodingName(stored.key().value))));
    cost.add(u"table"_s, Value::of(stored.tableShare()));
    cost.add(u"total"_s, Value::of(stored.totalBytes()));
    cost.add(u"usage"_s, readReply(execute(stored.sim, {"MEMORY", "USAGE", name})));
    return cost;
}

// A row of the Servers view.
Value storedOn(Values arguments, const Scope& scope)
{
    const std::string name = arguments[1].toText().toStdString();
    const int database = scope.sim.databaseOf(consoleClient);
    const KeyId id = findKey(scope.sim, database, name);
    if (id == noEntry)
        throw Mistake(LessonText::tr("There is no key %1 at this point.").arg(arguments[1].toText()));
    QStringList known;
    for (StoredKey& stored : storeOnEachProfile(scope.sim, database, id)) {
        if (known.emplace_back(QString::fromUtf8(stored.sim.profile().name)) == arguments[0].toText())
            return costOf(std::move(stored), name);
    }
    throw Mistake(known.empty() ? LessonText::tr("%1 is too big to compare.").arg(arguments[1].toText())
                                : unknownWord(arguments[0].toText(), known));
}

Value countTyped(Values arguments, const Scope& scope)
{
    const std::string pattern = arguments[0].toText().toLower().toStdString();
    return Value::of(std::ranges::count_if(scope.typed, [&](const Arguments& command) {
        return matchesGlob(pattern, formatCommand(command).toLower().toStdString());
    }));
}

Value readOption(Values arguments, const Scope& scope)
{
    const Option* option = findOption(arguments[0].toText().toStdString());
    if (option == nullptr) {
        QStringList known;
        for (const Option& candidate : options())
            known.push_back(QString::fromUtf8(candidate.name));
        throw Mistake(unknownWord(arguments[0].toText(), known));
    }
    const Value value = Value::of(QString::fromStdString(option->get(scope.sim.config)));
    return value.asNumber() ? Value::of(value.toNumber()) : value;
}

Value repeatText(Values arguments, const Scope& /*scope*/)
{
    constexpr double longest = 100'000;
    const QString text = arguments[0].toText();
    const double times = arguments[1].toNumber();
    if (times < 0 || times * static_cast<double>(std::max<qsizetype>(text.size(), 1)) > longest)
        throw Mistake(LessonText::tr("repeat makes from 0 to %1 characters.").arg(longest));
    return Value::of(text.repeated(static_cast<qsizetype>(times)));
}

Value lengthOf(Values arguments, const Scope& /*scope*/)
{
    const Value& value = arguments[0];
    return value.kind == Value::Kind::List ? Value::of(value.items.size()) : Value::of(value.toText().toUtf8().size());
}

bool contains(const Value& whole, const Value& part)
{
    return whole.equals(part) ||
           std::ranges::any_of(whole.items, [&](const Value& item) { return contains(item, part); });
}

Value rounded(Values arguments, const Scope& /*scope*/)
{
    const double scale = std::pow(10, arguments.size() > 1 ? std::clamp(arguments[1].toNumber(), -12.0, 4.0) : 0);
    return Value::of(std::round(arguments[0].toNumber() * scale) / scale);
}

Value sizeOf(Values arguments, const Scope& /*scope*/)
{
    constexpr double largest = 1e18;
    const double bytes = arguments[0].toNumber();
    return Value::of((bytes < 0 ? u"-"_s : QString()) +
                     sizeText(static_cast<std::uint64_t>(std::min(std::abs(bytes), largest))));
}

Value percentOf(Values arguments, const Scope& /*scope*/)
{
    constexpr double largest = 1e15;
    const double share = arguments[0].toNumber();
    requireWithin(share, largest);
    return Value::of(percentText(share));
}

struct Function {
    const char* name;
    std::size_t fewestArguments;
    std::size_t mostArguments;
    Value (*call)(Values, const Scope&);
};

constexpr std::array functions{
    Function{"count", 1, 1, countKeys},
    Function{"config", 1, 1, readOption},
    Function{"stored_on", 2, 2, storedOn},
    Function{"typed", 1, 1, countTyped},
    Function{"len", 1, 1, lengthOf},
    Function{"contains", 2, 2, [](Values in, const Scope&) { return Value::truth(contains(in[0], in[1])); }},
    Function{"repeat", 2, 2, repeatText},
    Function{"round", 1, 2, rounded},
    Function{"size", 1, 1, sizeOf},
    Function{"percent", 1, 1, percentOf},
    Function{"floor", 1, 1, [](Values in, const Scope&) { return Value::of(std::floor(in[0].toNumber())); }},
    Function{"abs", 1, 1, [](Values in, const Scope&) { return Value::of(std::abs(in[0].toNumber())); }},
    Function{"min", 2, 2, [](Values in, const Scope&) { return in[0].toNumber() < in[1].toNumber() ? in[0] : in[1]; }},
    Function{"max", 2, 2, [](Values in, const Scope&) { return in[0].toNumber() > in[1].toNumber() ? in[0] : in[1]; }},
};

} // namespace

Value valueNamed(const QString& name, const Scope& scope)
{
    QStringList known = stepNames();
    for (const auto& [savedName, value] : scope.saved) {
        if (savedName == name)
            return value;
        known.push_back(savedName);
    }
    for (const Figure& figure : figures) {
        if (known.emplace_back(QLatin1StringView(figure.name)) == name)
            return figure.read(scope);
    }
    if (known.contains(name)) {
        Value found = Value::list({});
        for (const Step& step : scope.steps) {
            if (nameOf(step) == name)
                found.items.push_back(factsOf(step));
        }
        return found;
    }
    const Value info = infoFields(scope.sim);
    if (!info.names.contains(name))
        throw Mistake(unknownWord(name, known + info.names));
    if (scope.witness != nullptr)
        scope.witness->onInfoField(name, scope.sim);
    return info.member(name);
}

Value callFunction(const QString& name, const std::vector<Value>& arguments, const Scope& scope)
{
    QStringList known;
    for (const Function& function : functions) {
        if (known.emplace_back(QLatin1StringView(function.name)) != name)
            continue;
        if (arguments.size() < function.fewestArguments || arguments.size() > function.mostArguments)
            throw Mistake(LessonText::tr("%1 has the wrong number of arguments.").arg(name));
        return function.call(arguments, scope);
    }
    throw Mistake(unknownWord(name, known));
}

} // namespace keyglass::lessons
