#include "tests/engine/support/commandgenerator.h"

#include "engine/commands/options.h"
#include "tests/engine/support/replies.h"

#include <algorithm>
#include <array>

namespace keyglass::test {
namespace {

using namespace std::string_view_literals;

// A word is literal, a $placeholder, or choices split by |. A choice of ~ leaves the word out.
// $dying is a key that is left uninspected, as a lookup would delete it before other commands could meet it.
constexpr auto keyForms = std::to_array<std::string_view>({
    "SET $key $value",
    "set $key $value",
    "SET $key $integer",
    "SET $key $value NX|XX|GET|KEEPTTL nx|xx|get|keepttl|PERSIST|EX|~ GET|~",
    "SET $key $value NX|XX|GET|~|~ EX $seconds KEEPTTL|get|~|~|~",
    "SET $key $value PX $milliseconds",
    "SET $key $value EX|PX|EXAT|PXAT $badTime",
    "SET $key $value EX|PX|EXAT junk EX $seconds",
    "SET $key $value EXAT|PXAT $moment",
    "SET $dying $value PXAT 1000",
    "SETNX|GETSET $key $value",
    "SETEX $key $seconds $value",
    "PSETEX $key $milliseconds $value",
    "SETEX|PSETEX $key $badTime $value",
    "MSET|MSETNX $key $value $key $value",
    "GET|GET|GETDEL|STRLEN|TYPE|PERSIST $key",
    "GETEX $key PERSIST|~|NX|KEEPTTL",
    "GETEX $key EX $seconds persist|~|~",
    "GETEX $key EXAT|PXAT $moment",
    "GETEX $key EX|PX|EXAT|PXAT $badTime",
    "MGET|EXISTS|TOUCH|DEL|UNLINK $key $key $key",
    "DEL|UNLINK $key",
    "APPEND $key $value",
    "APPEND $key 1|x|0123456789",
    "SETRANGE $key $offset $value",
    "GETRANGE|SUBSTR $key $index $index",
    "SETBIT $key $offset 0|1|1|2|-1|x",
    "GETBIT $key $offset",
    "INCR|DECR $key",
    "INCRBY|DECRBY $key $integer",
    "INCRBYFLOAT $key $float",
    "EXPIRE $key $seconds NX|XX|GT|LT|~|~ xx|gt|lt|no|~|~|~|~",
    "PEXPIRE $key $milliseconds NX|XX|GT|LT|~|~",
    "EXPIREAT|PEXPIREAT $key $moment NX|XX|GT|LT|~|~",
    "EXPIRE|PEXPIRE|EXPIREAT|PEXPIREAT $key $badTime",
    "TTL|PTTL|EXPIRETIME|PEXPIRETIME $key",
    "RENAME|RENAMENX $key $key",
    "KEYS $pattern",
    "SCAN 0 COUNT 100000 MATCH $pattern",
    "SCAN 0|0|0|x|1.5|99999999999999999999 COUNT 100000|100000|0|-1|x TYPE|type|FOO string|STRING|hash|junk",
    "DBSIZE",
    "INFO stats",
    "MEMORY USAGE $key SAMPLES|samples|FOO 0|5|-1|x|~",
    "DEBUG OBJECT $key",
});

constexpr auto databaseForms = std::to_array<std::string_view>({
    "SELECT 0|0|1|1|2|15|16|-1|x|4294967296",
    "MOVE $key 0|1|2|15|16|x",
    "FLUSHDB|DBSIZE|DBSIZE|DBSIZE|FLUSHALL ~|~|SYNC|async|FOO ~|~|~|SYNC",
    "DEBUG POPULATE 0|3|9|-1|x k|p 0|3|44|45|300|-1|~",
});

constexpr auto policyForms = std::to_array<std::string_view>({
    "CONFIG SET maxmemory-policy $policy",
    "CONFIG SET maxmemory 0|100gb",
    "SET $key 0|7|9999",
});

constexpr auto bigForms = std::to_array<std::string_view>({
    "SET|SET|GETSET|APPEND $key $big",
    "SETRANGE $key 0|32760|65520|65530|65531|1048570|2000000 x|hello",
    "APPEND $key $value",
    "SETBIT $key 262143|524287|8388607 1",
    "GETRANGE $key 32760|-40 32775|-1",
    "DEL|DEL|GET|INCR $key",
});

constexpr auto settingForms = std::to_array<std::string_view>({
    "CONFIG SET $option $setting",
    "config set $option $setting",
    "CONFIG SET $option $setting $option $setting",
    "CONFIG GET $option",
    "CONFIG GET $option $option",
    "CONFIG GET lfu*|LAZYFREE-*|*-listpack-*|h?|[h]z|nothing*|HZ|databases|appendonly|save",
    "CONFIG SET active-defrag|databases|HZ|Maxmemory-Samples 1|x",
    "CONFIG|OBJECT|MEMORY|DEBUG|CLIENT nonsense|~ a|~",
    "NONSENSE|gett|config|get $value $value",
    "PING|ECHO $value",
    "HELLO 1|4|x",
    "HELLO 2 SETNAME|junk",
    "CLIENT SETNAME $value",
    "CLIENT SETINFO lib-name|LIB-VER|other $value",
    "INFO nonsense",
    "SET $key $value",
    "APPEND|SETNX|GETSET|MSET|INCRBY|INCRBYFLOAT|RENAME $key 2",
    "GET|DEL|INCR|GETDEL|GETEX|PERSIST $key",
});

constexpr auto layoutForms = std::to_array<std::string_view>({
    "SET $key $value",
    "SET $key $value KEEPTTL|GET|XX|NX",
    "SET $key $value EX $seconds GET|~|~",
    "SETEX $key $seconds $value",
    "SETNX|GETSET|APPEND $key $value",
    "MSET|MSET|MSETNX $key $value $key $value",
    "EXPIRE $key $seconds",
    "GETEX $key EX $seconds",
    "GETEX $key PERSIST",
    "PERSIST|DEL|INCR $key",
    "RENAME|RENAMENX|COPY $key $key",
    "COPY $key $key REPLACE",
    "COPY $key $key DB 0|1 REPLACE",
    "MOVE $key 0|1",
    "SELECT 0|0|1",
    "INCRBYFLOAT $key 1|0.5|1e20|1e40|1e100|1e120",
    "APPEND $key x|0123456789",
    "SETRANGE $key 0|30|125|126|127|251|252|254|255|32764|32765|32766|32767|65529|65530|65534|65535 x",
    "SETBIT $key 0|7|2015|2016 0|1",
});

constexpr auto dialectForms = std::to_array<std::string_view>({
    "SET $key a|b|1 NX|XX|GET|~|~|~ IFEQ|ifeq|IFNE a|b|1|01 NX|XX|GET|KEEPTTL|~|~",
    "SET $key a|b|1 IFEQ|IFNE a|b|1 IFEQ|IFNE|EX 100000",
    "SET $key a|b|1 IFEQ|IFNE a|b|1 PXAT 1000",
    "SET $key a|b|1",
    "SET $key a|b|1 PXAT 1000 GET|NX|XX|~",
    "GETEX $key IFEQ|EX|PXAT 0|x",
    "GETEX $key PXAT 1000",
    "DEL $key",
    "SCAN 0|0|+0|-0| COUNT 100000 NOVALUES|NOSCORES|TYPE|MATCH none|set|STREAM|~",
    "SCAN -1|-01|18446744073709551615 COUNT 100000 MATCH nothing",
    "NONSENSE|DEL",
    "INFO stats",
});

constexpr auto modelForms = std::to_array<std::string_view>({
    "SIM ADVANCE 1ms|30ms|100ms|250ms|1s|2.5s|1m",
    "SIM ADVANCE 7ms|99ms|101ms|4s",
    "SIM TICK ~|1|3",
    "SIM FILL 5|20|70 PREFIX a|b SIZE 0|10-300 TTL 1ms-3s|1h OVER 0s|10ms|2s",
    "SIM TRAFFIC 10|90 UNIFORM|ZIPF|HOTSET|SCAN KEYS 5|60 RATE 20|1000",
    "SIM DROP 10%|75%|100%",
    "RANDOMKEY",
    "SCAN 0|1|6 COUNT 1|3",
    "CONFIG SET maxmemory 0|0|2kb|8kb|20kb maxmemory-policy $policy",
    "CONFIG SET hz 1|10|10|333 sim-expire-cycle current|classic activerehashing yes|yes|no",
    "CONFIG SET maxmemory-eviction-tenacity 0|10 maxmemory-samples 1|5|10 active-expire-effort 1|10",
    "DEBUG SET-ACTIVE-EXPIRE 0|1|1|1",
});

constexpr std::array<std::pair<std::string_view, std::string_view>, 9> placeholders{{
    {"$integer", "0|1|-1|5|127|128|9998|9999|10000|-10000|32768|2147483648|9223372036854775807|9223372036854775806|"
                 "-9223372036854775808|9223372036854775808|007|+1|-0|1.0|1 |"},
    {"$float",
     "1|0.1|-0.1|1.5|1e3|-1E-20|.5|5.|+2|0x1p4|0x|inf|-Infinity|nan|1e4932|1e5000|1e-4940|1e-5000|1e|+-1| 1|1,5|"},
    {"$offset", "0|0|1|5|7|8|30|31|43|44|250|254|255|256|300|2047|65530|-1|x|4294967296|9223372036854775807"},
    {"$index", "0|1|2|5|44|300|-1|-2|-5|-300|x|9223372036854775807|-9223372036854775808"},
    {"$badTime", "0|-1|x|1.5|9223372036854775807|-9223372036854775808|-9223372036854776|"},
    {"$moment", "1|1000|7258118400000|7258118400499|7258118400500|9000000000000"},
    {"$pattern", "*|**|k*|k?|*[0-4]|k[^1]|[a-k]*1|k[9-3]|*\\1|k[1|k[|k[]|k[\\]1]|*n*n*n|k1\\|?*?|[^]|*[\x80-z]|"},
    {"$setting", "0|1|2|10|11|100|501|-1|-6|2147483648|9223372036854775808|99999999999999999999|1k|2KB|100mb|3Gb|5b|kb|"
                 "1.5mb|1tb|010|yes|NO|allkeys-lru|VOLATILE-ttl|noeviction|junk|"},
    {"$big", "32767|32768|38000|40953|40954|57000|65529|65530|65533|65534|65535|65536|100000|1048576"},
}};

std::vector<std::string_view> choicesIn(std::string_view word)
{
    std::vector<std::string_view> choices;
    for (std::size_t start = 0; start <= word.size(); start += choices.back().size() + 1)
        choices.push_back(word.substr(start, word.find('|', start) - start));
    return choices;
}

// Without maxmemory, which a real server's start-up memory would make it reach sooner.
std::vector<std::string_view> comparableOptionNames()
{
    std::vector<std::string_view> names;
    for (const Option& option : options()) {
        if (!option.name.starts_with("sim-") && option.name != "maxmemory")
            names.insert(names.end(), {option.name, option.alias.empty() ? option.name : option.alias});
    }
    return names;
}

} // namespace

CommandGenerator::CommandGenerator(std::uint64_t seed, Mix mix, const Profile& profile)
    : m_random(seed), m_mix(mix), m_profile(&profile)
{
    const auto addIf = [this](bool wanted, std::span<const std::string_view> forms) {
        if (wanted)
            m_forms.insert(m_forms.end(), forms.begin(), forms.end());
    };
    addIf(mix <= Mix::Policies || mix == Mix::Everything, keyForms);
    addIf(mix == Mix::Databases || mix == Mix::Everything, databaseForms);
    addIf(mix == Mix::Policies, policyForms);
    addIf(mix == Mix::BigValues, bigForms);
    addIf(mix == Mix::Settings, settingForms);
    addIf(mix == Mix::Layouts, layoutForms);
    addIf(mix == Mix::Dialects, dialectForms);
    addIf(mix == Mix::Everything, modelForms);
}

GeneratedCommand CommandGenerator::next()
{
    if (m_mix == Mix::Layouts && m_planned.empty() && m_random.below(10) == 0)
        planTransaction();
    if (m_planned.empty())
        return fromForm();
    GeneratedCommand command = std::move(m_planned.front());
    m_planned.erase(m_planned.begin());
    return command;
}

// Until EXEC ends, a real server holds a second reference to each value that it stored, which is not modelled. So the
// keys are inspected afterwards, and only EXPIRE comes back to one.
void CommandGenerator::planTransaction()
{
    GeneratedCommand last{{pick(choicesIn("EXEC|EXEC|EXEC|EXEC|DISCARD"))}};
    m_planned.push_back({{"MULTI"}});
    for (int attempt = 0; attempt < 4; ++attempt) {
        GeneratedCommand command = fromForm();
        if (std::ranges::find_first_of(command.keys, last.keys) != command.keys.end())
            continue;
        last.keys.insert(last.keys.end(), command.keys.begin(), command.keys.end());
        m_planned.push_back({std::move(command.arguments)});
    }
    if (!last.keys.empty() && m_random.below(2) == 0)
        m_planned.push_back({{"EXPIRE", last.keys.front(), ttl(1)}});
    if (m_random.below(20) == 0)
        m_planned.push_back({{"MULTI"}});
    m_planned.push_back(std::move(last));
}

GeneratedCommand CommandGenerator::fromForm()
{
    GeneratedCommand command;
    for (const std::string& word : wordsOf(pick(m_forms))) {
        std::string expanded = expand(word);
        if (word == "$key")
            command.keys.push_back(expanded);
        if (expanded != "~")
            command.arguments.push_back(std::move(expanded));
    }
    if (m_random.below(40) == 0)
        spoil(command.arguments);
    return command;
}

std::string CommandGenerator::pick(std::span<const std::string_view> choices)
{
    return std::string(choices[m_random.below(choices.size())]);
}

std::string CommandGenerator::text(std::size_t length)
{
    std::string letters(length, static_cast<char>('a' + m_random.below(26)));
    if (length > 0 && m_random.below(8) == 0)
        letters[m_random.below(length)] = "\0\r\n \"\xff"[m_random.below(6)];
    return letters;
}

std::string CommandGenerator::value()
{
    constexpr auto edges = std::to_array<std::size_t>({1, 5, 13, 21, 32, 45, 61, 109, 253, 256, 1020, 4091});
    switch (m_random.below(6)) {
    case 0:
        return expand("$integer");
    case 1:
        return expand("$float");
    case 2:
        return text(m_random.below(300));
    default:
        const std::size_t edge = edges[m_random.below(edges.size())];
        return text(edge - 1 + m_random.below(2));
    }
}

std::string CommandGenerator::key()
{
    constexpr auto nameLengths = std::to_array<std::size_t>({0, 6, 7, 19, 20, 31, 32, 37, 255, 256});
    if (m_random.below(6) == 0)
        return std::string().append(nameLengths[m_random.below(nameLengths.size())], 'n');
    return pick(choicesIn("k0|k1|k2|k3|k4|k5|k6|k7|k:1|p:2|键"));
}

std::string CommandGenerator::edgeKey()
{
    constexpr auto lengths = std::to_array<std::size_t>(
        {0, 1, 5, 6, 13, 22, 30, 31, 32, 41, 42, 60, 103, 111, 112, 127, 128, 252, 253, 255, 256});
    m_nameLength = lengths[m_random.below(lengths.size())];
    return std::string().append(m_nameLength, 'n');
}

std::string CommandGenerator::edgeValue()
{
    constexpr auto withName = std::to_array<std::size_t>({41, 104, 112});
    constexpr auto alone = std::to_array<std::size_t>({2, 31, 44, 116, 127, 254});
    const std::size_t nearby = m_random.below(5);
    switch (m_random.below(6)) {
    case 0:
        return expand("$integer");
    case 1:
        return text(m_random.below(130));
    case 2:
        return text(alone[m_random.below(alone.size())] + nearby - 2);
    default:
        const std::size_t total = withName[m_random.below(withName.size())] + nearby - 2;
        return text(total - std::min(total, m_nameLength));
    }
}

// Real time passes between commands, so these TTLs lie hours apart and do not soon repeat.
std::string CommandGenerator::ttl(std::int64_t perSecond)
{
    if (m_mix == Mix::Everything)
        return std::to_string(1 + m_random.below(static_cast<std::uint64_t>(3 * perSecond)));
    return std::to_string((++m_ttlsMade * 7919 % 9973 + 1) * 10'000 * perSecond);
}

std::string CommandGenerator::expand(std::string_view word)
{
    if (word == "$key" || word == "$dying")
        return m_mix == Mix::Layouts ? edgeKey() : key();
    if (word == "$value")
        return m_mix == Mix::Layouts ? edgeValue() : value();
    if (word == "$seconds" || word == "$milliseconds")
        return ttl(word == "$seconds" ? 1 : 1000);
    if (word == "$option")
        return pick(comparableOptionNames());
    if (word == "$policy")
        return pick(choicesOf(*findOption("maxmemory-policy"), *m_profile));
    const auto* placeholder =
        std::ranges::find_if(placeholders, [word](const auto& entry) { return entry.first == word; });
    const std::string choice = pick(choicesIn(placeholder == placeholders.end() ? word : placeholder->second));
    return word == "$big" ? text(std::stoul(choice)) : choice;
}

void CommandGenerator::spoil(Arguments& arguments)
{
    // Cut short, these would be valid and reply with what differs from server to server.
    if (std::ranges::count(std::array{"INFO"sv, "HELLO"sv, "SCAN"sv}, arguments[0]) > 0)
        return;
    if (arguments.size() > 1 && m_random.below(2) == 0)
        arguments.pop_back();
    else
        arguments.emplace_back("extra");
}

} // namespace keyglass::test
