#include "app/race/racecommand.h"

#include "app/cli/terminal.h"
#include "app/core/textfile.h"
#include "app/race/choices.h"
#include "app/race/exports.h"
#include "app/race/racetext.h"
#include "app/race/report.h"
#include "app/race/stories.h"
#include "engine/store/observer.h"

#include <CLI/CLI.hpp>
#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

// As a shell reports a program that Ctrl-C ended.
constexpr int interruptedStatus = 130;

struct Invocation {
    RaceChoices choices;
    bool json = false;
    QString csvPath;
    QString survivorsPath;
};

CLI::Option* addText(CLI::App& app, const char* name, const char* type, QString& value, const QString& help)
{
    const auto store = [&value](const CLI::results_t& given) {
        for (const std::string& text : given)
            value += (value.isEmpty() ? u""_s : u","_s) + QString::fromStdString(text);
        return true;
    };
    return app.add_option(name, CLI::callback_t(store), help.toStdString())->type_name(type);
}

void addWorkloadOptions(CLI::App& app, RaceChoices& choices)
{
    using enum Story::Kind;
    addText(app, "TRACE", "FILE", choices.path, RaceText::tr("A trace: plain, gzip or zstd; - is standard input"));
    addText(app, "--preset", "NAME", choices.preset, RaceText::tr("A classic story: %1").arg(storyNames(Preset)));
    addText(app, "--sample", "NAME", choices.sample, RaceText::tr("A bundled trace: %1").arg(storyNames(Sample)));
    CLI::Option* workload = addText(app, "--workload", "NAME", choices.workload,
                                    RaceText::tr("Generated requests: %1").arg(storyNames(Generated)));
    addText(app, "--requests", "N", choices.requests, RaceText::tr("How many to generate (default 1000000)"))
        ->needs(workload);
    addText(app, "--distinct", "N", choices.distinctKeys, RaceText::tr("Over how many keys (default 100000)"))
        ->needs(workload);
    addText(app, "--skew", "X", choices.skew, RaceText::tr("Zipf's exponent (default 1)"))->needs(workload);
}

void addRaceOptions(CLI::App& app, RaceChoices& choices)
{
    addText(app, "--policy", "A,B", choices.policies,
            RaceText::tr("Redis's policies, exact-lru, exact-lfu, belady, or all. Settings follow colons, as in "
                         "allkeys-lfu:samples=10:log-factor=5:decay=0"))
        ->take_all();
    addText(app, "--keys", "N", choices.keys, RaceText::tr("Room for so many keys"));
    addText(app, "--maxmemory", "SIZE", choices.maxmemory, RaceText::tr("Or so much memory, such as 100mb"));
    app.add_flag("--sweep", choices.sweep, RaceText::tr("Also race with 1/8 to 4 times the room").toStdString());
    addText(app, "--sweep-at", "A,B", choices.sweepAt, RaceText::tr("Also race with these rooms, in the same unit"));
    addText(app, "--rate", "N", choices.rate, RaceText::tr("Requests a second (default: the trace's times, or 1000)"));
    addText(app, "--value-size", "SIZE", choices.valueSize,
            RaceText::tr("Of every value (default: the trace's, or 100)"));
    addText(app, "--ttl", "TIME", choices.ttl,
            RaceText::tr("Of every key, such as 10m (default: the trace's, or none)"));
}

void addFileOptions(CLI::App& app, RaceChoices& choices)
{
    addText(app, "--format", "NAME", choices.format,
            RaceText::tr("If it is not recognised: %1").arg(traceFormatNames().join(u", "_s)));
    addText(app, "--key-column", "COLUMN", choices.keyColumn,
            RaceText::tr("In a CSV file: a heading, or a number from 1"));
    const QString optional = RaceText::tr("Likewise, or none");
    addText(app, "--time-column", "COLUMN", choices.timeColumn, optional);
    addText(app, "--size-column", "COLUMN", choices.sizeColumn, optional);
    addText(app, "--ttl-column", "COLUMN", choices.ttlColumn, optional);
    addText(app, "--time-unit", "s|ms|us|ns", choices.timeUnit, RaceText::tr("Of the time column"));
    addText(app, "--delimiter", "CHAR", choices.delimiter, RaceText::tr("Between columns, if it is not recognised"));
    app.add_flag_callback(
        "--header", [&] { choices.header = true; }, RaceText::tr("The first row is a header").toStdString());
    app.add_flag_callback(
        "--no-header", [&] { choices.header = false; }, RaceText::tr("The first row is data").toStdString());
}

// The first column is flush left, and the others flush right.
void printTable(const std::vector<QStringList>& rows)
{
    QList<int> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], columnsOf(row[column]));
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            const QString padding(widths[column] - columnsOf(row[column]), u' ');
            line += column == 0 ? row[column] + padding : u"  "_s + padding + row[column];
        }
        printLine(line, &row == rows.data() ? Style::Faint : Style::Plain);
    }
    printLine({});
}

void printReport(const Invocation& invocation, const RaceRun& run)
{
    const QStringList notes = caveatsOf(run.result) + run.notes;
    if (invocation.json) {
        print(stdout, QString::fromUtf8(resultsJson(run.result)));
        for (const QString& note : notes)
            printNote(note);
        return;
    }
    printLine(workloadTitle(invocation.choices));
    printLine(paragraph({}, conditionsText(run.result)) + u'\n');
    printTable(standingsTable(run.result));
    if (run.result.heats.size() > 1)
        printTable(sweepTable(run.result));
    printLine(paragraph({}, joinSentences(verdictOf(run.result))));
    for (const QString& note : notes)
        printLine(paragraph({}, note), Style::Hint);
}

int race(const Invocation& invocation, const Setup& setup)
{
    for (const QString& path : {invocation.csvPath, invocation.survivorsPath}) {
        if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(invocation.choices.path))
            return failWith(RaceText::tr("%1 is the trace itself. Export to another file.").arg(path));
    }
    // A read from a silent pipe would outlast a caught interrupt.
    if (invocation.choices.path.isEmpty() || QFileInfo(invocation.choices.path).isFile())
        catchInterrupts();
    RaceRun run;
    try {
        ProgressLine progress;
        run = runChosenRace(invocation.choices, setup, interrupted(),
                            [&](const RaceResult& soFar) { progress.show(soFar.done); });
    } catch (const Cancelled&) {
        printNote(RaceText::tr("The race was cancelled."));
        return interruptedStatus;
    }
    if (!run.error.isEmpty())
        return failWith(run.error);

    printReport(invocation, run);
    QString error = invocation.csvPath.isEmpty() ? QString() : writeFile(invocation.csvPath, resultsCsv(run.result));
    if (error.isEmpty() && !invocation.survivorsPath.isEmpty())
        error = writeFile(invocation.survivorsPath, survivorsCsv(run.result));
    if (error.isEmpty() && std::fflush(stdout) != 0)
        error = RaceText::tr("Cannot print the result: %1").arg(qt_error_string());
    return error.isEmpty() ? EXIT_SUCCESS : failWith(error);
}

} // namespace

RaceCommand addRaceCommand(CLI::App& app)
{
    const auto invocation = std::make_shared<Invocation>();
    CLI::App& command =
        *app.add_subcommand("race", RaceText::tr("Run one workload through several eviction policies").toStdString());
    addWorkloadOptions(command, invocation->choices);
    addRaceOptions(command, invocation->choices);
    addFileOptions(command, invocation->choices);
    command.add_flag("--json", invocation->json, RaceText::tr("Print the results as JSON").toStdString());
    addText(command, "--csv", "FILE", invocation->csvPath, RaceText::tr("Also save the results as CSV"));
    addText(command, "--survivors", "FILE", invocation->survivorsPath,
            RaceText::tr("Save the keys that Redis's policies hold at the end, as CSV"));
    return {&command, [invocation](const Setup& setup) { return race(*invocation, setup); }};
}

} // namespace keyglass
