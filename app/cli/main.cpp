#include "app/cli/clitext.h"
#include "app/cli/modes.h"
#include "app/cli/terminal.h"
#include "app/planner/plancommand.h"
#include "app/race/racecommand.h"

#include <CLI/CLI.hpp>

namespace keyglass {
namespace {

constexpr int usageFailure = 2;

class CommandLine {
public:
    CommandLine()
        : m_app(CliText::tr("Shows how Redis manages memory. Without a subcommand, it opens a console.").toStdString(),
                "keyglass-cli"),
          m_run(m_app.add_subcommand("run", CliText::tr("Run a script and print the replies").toStdString())),
          m_serve(m_app.add_subcommand("serve", CliText::tr("Serve Redis clients on 127.0.0.1").toStdString()))
    {
        m_app.require_subcommand(0, 1);
        m_app.add_flag("--no-steps", m_quiet, CliText::tr("Print only the replies").toStdString());
        addClock(m_app);

        m_run->add_option("SCRIPT", m_script, CliText::tr("A file of commands, or - for standard input").toStdString())
            ->required();
        m_run->add_flag("--steps", m_steps, CliText::tr("Tell each command's steps too").toStdString());

        m_serve->add_option("--port", m_port, CliText::tr("The port; 0 picks a free one").toStdString())
            ->required()
            ->check(CLI::Range(0, UINT16_MAX).description(""))
            ->type_name("N");
        addClock(*m_serve);

        m_race = addRaceCommand(m_app);
        m_plan = planner::addPlanCommand(m_app);
        m_options.addTo(*m_plan.subcommand);
        addLessons();

        for (CLI::App* mode : {&m_app, m_run, m_serve, m_race.subcommand, m_listLessons, m_checkLessons, m_runLesson})
            m_options.addTo(*mode);
    }

    int run(int argc, char** argv)
    {
        try {
            m_app.parse(argc, argv);
        } catch (const CLI::ParseError& outcome) {
            return m_app.exit(outcome) == 0 ? EXIT_SUCCESS : usageFailure;
        }
        const Startup startup = m_options.resolve();
        if (!startup.error.isEmpty())
            return failWith(startup.error);
        for (const QString& note : startup.notes)
            printNote(note);

        const Clock clock = m_clock == "real" ? Clock::Real : Clock::Manual;
        if (m_run->parsed())
            return runScript(startup, QString::fromStdString(m_script), m_steps);
        if (m_serve->parsed())
            return serve(startup.setup(), clock, static_cast<std::uint16_t>(m_port));
        if (m_race.subcommand->parsed())
            return m_race.run(startup.setup());
        if (m_plan.subcommand->parsed())
            return plan(startup.setup());
        const QString lessons = QString::fromStdString(m_lessons);
        if (m_listLessons->parsed())
            return listLessons(lessons, m_json);
        if (m_checkLessons->parsed())
            return checkLessons(lessons, m_show, m_steps);
        if (m_runLesson->parsed())
            return runLesson(lessons, !m_quiet);
        return runRepl(startup.setup(), clock, !m_quiet);
    }

private:
    int plan(const Setup& setup) const
    {
        const planner::PlanOutput output = m_plan.run(setup);
        print(stdout, output.text);
        return output.error.isEmpty() ? EXIT_SUCCESS : failWith(output.error);
    }

    void addLessons()
    {
        CLI::App* lessons = m_app.add_subcommand("lessons", CliText::tr("List, take or check lessons").toStdString());
        lessons->require_subcommand(1);
        const std::string pathHelp = CliText::tr("A lesson file or folder (default: the course)").toStdString();

        m_listLessons = lessons->add_subcommand("list", CliText::tr("List the lessons").toStdString());
        m_listLessons->add_option("PATH", m_lessons, pathHelp);
        m_listLessons->add_flag("--json", m_json, CliText::tr("Print JSON").toStdString());

        m_runLesson = lessons->add_subcommand("run", CliText::tr("Take a lesson").toStdString());
        m_runLesson->add_option("LESSON", m_lessons, CliText::tr("An id, a number or a file").toStdString())
            ->required();
        m_runLesson->add_flag("--no-steps", m_quiet, CliText::tr("Print only the replies").toStdString());

        m_checkLessons =
            lessons->add_subcommand("check", CliText::tr("Play lessons and fail on a wrong claim").toStdString());
        m_checkLessons->add_option("PATH", m_lessons, pathHelp);
        m_checkLessons->add_flag("--show", m_show, CliText::tr("Print the text with its figures").toStdString());
        m_checkLessons->add_flag("--steps", m_steps, CliText::tr("Print the facts of each step too").toStdString());
    }

    void addClock(CLI::App& mode)
    {
        const QString help = CliText::tr("A manual clock moves only by SIM commands (default: real)");
        mode.add_option("--clock", m_clock, help.toStdString())
            ->check(CLI::IsMember({"real", "manual"}).description(""))
            ->type_name("real|manual");
    }

    CLI::App m_app;
    CLI::App* m_run;
    CLI::App* m_serve;
    RaceCommand m_race;
    CLI::App* m_listLessons = nullptr;
    CLI::App* m_checkLessons = nullptr;
    CLI::App* m_runLesson = nullptr;
    planner::PlanCommand m_plan;
    StartupOptions m_options;
    std::string m_clock = "real";
    std::string m_script;
    std::string m_lessons;
    int m_port = 0;
    bool m_json = false;
    bool m_show = false;
    bool m_steps = false;
    bool m_quiet = false;
};

} // namespace
} // namespace keyglass

int main(int argc, char** argv)
{
    // GLib's event loop serves nothing here, and costs time on each request.
    qputenv("QT_NO_GLIB", "1");
    const QCoreApplication application(argc, argv);
    // As in the window, so that both keep their data in one folder.
    QCoreApplication::setOrganizationName(QStringLiteral("keyglass"));
    QCoreApplication::setApplicationName(QStringLiteral("keyglass"));
    keyglass::setLanguage(keyglass::languageOnCommandLine({argv, static_cast<std::size_t>(argc)}));
    return keyglass::CommandLine().run(argc, argv);
}
