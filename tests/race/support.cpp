#include "tests/race/support.h"

#include "app/core/textfile.h"
#include "app/race/racetext.h"

namespace keyglass::test {

RaceResult raceOf(const RaceChoices& choices, const Setup& setup)
{
    const RaceRun run = runChosenRace(choices, setup, false);
    if (!run.error.isEmpty())
        throw std::runtime_error(run.error.toStdString());
    return run.result;
}

std::vector<std::uint64_t> hitsOf(const RaceResult& result)
{
    std::vector<std::uint64_t> hits;
    std::ranges::transform(result.main().standings, std::back_inserter(hits), &RaceStanding::hits);
    return hits;
}

std::string eventsIn(const QString& path, const TraceOptions& options)
{
    const auto trace = openTrace(path, options);
    std::string text;
    std::optional<Milliseconds> origin;
    Batch batch;
    do {
        batch.clear();
        trace->read(batch);
        for (const Event& event : batch.events) {
            origin = origin.value_or(event.time);
            text += text.empty() ? "" : " ";
            text += std::string_view("RUWDE")[static_cast<std::size_t>(event.kind)];
            text += event.database != 0 ? std::to_string(event.database) : "";
            text.append(":").append(batch.nameOf(event));
            for (const auto& [mark, value, absent] :
                 {std::tuple<char, std::int64_t, std::int64_t>{'@', event.time - *origin, 0},
                  {'/', event.valueSize, Event::unknownSize},
                  {'~', event.ttl, 0}})
                text += value != absent ? mark + std::to_string(value) : "";
        }
    } while (!batch.events.empty());
    return text;
}

QString TraceTest::write(const QString& name, const QByteArray& content) const
{
    EXPECT_TRUE(writeFile(pathOf(name), content).isEmpty());
    return pathOf(name);
}

std::string TraceTest::read(const QString& name, const QByteArray& content, const TraceOptions& options) const
{
    try {
        return eventsIn(write(name, content), options);
    } catch (const RaceError& error) {
        return QString(error.message).remove(pathOf(name)).toStdString();
    }
}

testing::AssertionResult has(const std::string& text, const std::string& part)
{
    return testing::AssertionResult(text.find(part) != std::string::npos) << '"' << text << "\" and \"" << part << '"';
}

} // namespace keyglass::test
