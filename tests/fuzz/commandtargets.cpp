#include "app/core/assist.h"
#include "app/core/configfile.h"
#include "app/core/consoleline.h"
#include "app/core/quoting.h"
#include "app/core/replytext.h"
#include "app/core/resp.h"
#include "app/core/resp3.h"
#include "app/core/script.h"
#include "app/narration/narrator.h"
#include "engine/commands/command.h"
#include "tests/engine/support/statechecks.h"
#include "tests/fuzz/targets.h"

#include <algorithm>

namespace keyglass::fuzz {
namespace {

// A million keys are within the limits, but would stall the search. Beyond the limits, commands refuse at once.
bool asksForBulk(const Arguments& arguments)
{
    constexpr std::array<std::string_view, 9> bulky{"sim|fill",    "sim|traffic", "sim|build",
                                                    "sim|tick",    "setrange",    "debug|populate",
                                                    "srandmember", "hrandfield",  "zrandmember"};
    const Command* command = findCommand(arguments);
    const auto isLarge = [](const std::string& word) {
        const double amount = std::abs(std::strtod(word.c_str(), nullptr));
        return amount > 1000 && amount <= 1e9;
    };
    return command != nullptr && std::ranges::count(bulky, command->name) > 0 &&
           std::ranges::any_of(arguments, isLarge);
}

// With a key of each type.
const Simulation& stockedSimulation()
{
    static const Simulation stocked = [] {
        Simulation sim{Setup{}};
        execute(sim, {"MSET", "k", "1", "key 2", "2", "键\xff", "3"});
        for (const char* line :
             {"HSET h k 1 f v", "RPUSH l 1 k 1", "RPUSH r 1", "SADD s 1 2", "ZADD z 1 k 2 1", "EXPIRE k 9"})
            execute(sim, parseLine(QString::fromUtf8(line)).arguments);
        return sim;
    }();
    return stocked;
}

// Does with each command what the console and the socket do.
void play(Simulation sim, const std::vector<Arguments>& commands)
{
    ReplyWriter writer;
    int patience = 300;
    const auto onProgress = [&](double /*done*/, const Simulation& /*sim*/) {
        if (--patience < 0)
            throw Cancelled();
    };
    try {
        for (const Arguments& arguments : commands) {
            if (asksForBulk(arguments))
                continue;
            const Input input{arguments};
            const auto onStep = [&](const Step& step, const Simulation& state) {
                demand(!narrate(step, state, input).sentence.isEmpty(), "each step is told");
            };
            const Reply reply = applyWithSteps(sim, input, onStep, onProgress);
            replyText(reply, {.lines = 20, .bytesPerLine = 200});
            errorHint(arguments, reply);
            std::string wire;
            writer.append(wire, arguments, reply);
            if (reply.isError() || reply.kind == Reply::Kind::Status)
                demand(wire.find_first_of("\r\n") == wire.size() - 2, "a one-line reply is one line");
        }
    } catch (const Cancelled&) {
        return;
    }
    const std::string inconsistency = test::findInconsistency(sim);
    demand(inconsistency.empty(), inconsistency);
}

// The requests, and whether the stream breaks after them.
std::pair<std::vector<Arguments>, bool> requestsIn(std::string_view bytes, std::size_t pieceSize)
{
    RequestReader reader;
    std::vector<Arguments> requests;
    auto status = RequestReader::Status::Incomplete;
    for (std::size_t at = 0; at < bytes.size() && status != RequestReader::Status::Broken; at += pieceSize) {
        reader.feed(bytes.substr(at, pieceSize));
        std::array<std::string_view, 4> keys;
        demand(reader.peekKeys(keys) <= keys.size(), "keys are guessed only while there is room");
        while ((status = reader.next()) == RequestReader::Status::Request)
            requests.push_back(reader.request());
    }
    return {requests, status == RequestReader::Status::Broken};
}

} // namespace

bool runLine(std::string_view input)
{
    const QString line = QString::fromUtf8(input);
    const qsizetype start = complete(line, stockedSimulation()).start;
    demand(start >= 0 && start <= line.size(), "a completion starts in the line");
    syntaxHint(line);

    const Arguments raw{std::string(input), std::string(input)};
    demand(parseLine(formatCommand(raw)).arguments == raw, "any bytes can be written as a line, and read back");
    const ParsedLine parsed = parseLine(line);
    demand(parsed.error.isEmpty() || parsed.arguments.empty(), "a faulty line gives no command");
    if (parsed.arguments.empty())
        return false;
    demand(parseLine(formatCommand(parsed.arguments)).arguments == parsed.arguments, "a command can be read back");
    play(stockedSimulation(), {parsed.arguments});
    return true;
}

bool runScript(std::string_view input)
{
    const Script script = parseScript(QByteArrayView(input).toByteArray());
    if (!script.error.isEmpty())
        return false;
    std::vector<Arguments> commands;
    QByteArray saved = scriptHeader(script.setup);
    for (const ScriptLine& line : script.lines)
        saved += scriptLine({commands.emplace_back(line.arguments)});
    const Script reopened = parseScript(saved);
    demand(reopened.error.isEmpty() && scriptHeader(reopened.setup) == scriptHeader(script.setup) &&
               std::ranges::equal(reopened.lines, commands, {}, &ScriptLine::arguments),
           "a saved script opens whole");
    play(Simulation(script.setup), commands);
    return true;
}

bool runResp(std::string_view input)
{
    const auto whole = requestsIn(input, input.size());
    demand(whole == requestsIn(input, 1 + input.size() % 7), "how the bytes are split makes no difference");
    demand(std::ranges::none_of(whole.first, &Arguments::empty), "a request has a command");
    play(stockedSimulation(), whole.first);
    return !whole.second;
}

bool runConfig(std::string_view input)
{
    const ConfigFile file = parseConfigFile(QByteArrayView(input).toByteArray());
    if (!file.error.isEmpty())
        return false;
    const Setup setup = file.changes.appliedTo({});
    demand(scriptHeader(parseScript(scriptHeader(setup)).setup) == scriptHeader(setup), "settings survive a save");
    play(Simulation(setup), {{"SET", "k", "v", "PX", "50"},
                             {"HSET", "h", "f", "v"},
                             {"RPUSH", "l", "a", "b"},
                             {"SADD", "s", "1"},
                             {"ZADD", "z", "1", "m"},
                             {"SIM", "TICK", "2"},
                             {"DEL", "l"}});
    return true;
}

} // namespace keyglass::fuzz
