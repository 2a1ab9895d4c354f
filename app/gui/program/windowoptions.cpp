#include "app/gui/program/windowoptions.h"

#include "app/gui/export/exporter.h"
#include "app/gui/views/view.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace keyglass {
namespace {

struct WindowHelp {
    Q_DECLARE_TR_FUNCTIONS(WindowHelp)
};

constexpr QSize smallestWindow(800, 600);
constexpr int longestSide = 8192;

QSize parseSize(const std::string& text)
{
    const QStringList sides = QString::fromStdString(text).toLower().split(u'x');
    const QSize size(sides.value(0).toInt(), sides.value(1).toInt());
    if (sides.size() != 2 || size != size.expandedTo(smallestWindow).boundedTo({longestSide, longestSide}))
        throw CLI::ValidationError("--size",
                                   WindowHelp::tr("give WIDTHxHEIGHT, from 800x600 to 8192x8192").toStdString());
    return size;
}

QString parseExportPath(const std::string& text)
{
    QString path = QString::fromStdString(text);
    if (!exportFormatOf(path))
        throw CLI::ValidationError("--export",
                                   WindowHelp::tr("give a name that ends in .pdf, .html, .png or .svg").toStdString());
    return path;
}

} // namespace

std::optional<int> WindowOptions::parse(std::span<char*> arguments)
{
    CLI::App app(WindowHelp::tr("Watch how Redis stores, expires, evicts and frees what you type.").toStdString(),
                 "keyglass");
    const auto add = [&app](const char* name, const char* type, const QString& help,
                            const std::function<void(const std::string&)>& read) {
        return app.add_option_function<std::string>(name, read, help.toStdString())->type_name(type);
    };
    std::vector<std::string> viewNames;
    for (const View& each : views())
        viewNames.emplace_back(each.name);

    add("script", "FILE", WindowHelp::tr("A script to open"),
        [this](const std::string& path) { script = QString::fromStdString(path); });
    add("--lesson", "ID", WindowHelp::tr("Open a lesson by its id or number, or a lesson file or folder"),
        [this](const std::string& id) { lesson = QString::fromStdString(id); });
    add("--page", "NAME", WindowHelp::tr("Open this page"),
        [this](const std::string& name) { page = QString::fromStdString(name); })
        ->check(CLI::IsMember({"sandbox", "lessons", "compare", "race", "planner", "interview"}))
        ->excludes("--lesson");
    add("--view", "NAME", WindowHelp::tr("Pin this view"), [this](const std::string& name) {
        view = findView(name);
    })->check(CLI::IsMember(viewNames));
    add("--size", "WxH", WindowHelp::tr("The window's size"),
        [this](const std::string& text) { size = parseSize(text); });
    add("--theme", "NAME", WindowHelp::tr("The colours"), [this](const std::string& name) {
        dark = name == "dark";
    })->check(CLI::IsMember({"light", "dark"}));
    add("--screenshot", "FILE",
        WindowHelp::tr("Play the script, save the window as a picture and exit; needs no display"),
        [this](const std::string& path) { screenshot = QString::fromStdString(path); });
    add("--export", "FILE",
        WindowHelp::tr("Save the script as a .pdf or .html handout, or a step as .png or .svg; needs no display"),
        [this](const std::string& path) { exportPath = parseExportPath(path); })
        ->needs("script")
        ->excludes("--screenshot", "--lesson", "--page", "--size");
    app.add_option("--step", step,
                   WindowHelp::tr("Stop at this step, counted over the whole script or lesson from 1").toStdString())
        ->type_name("N")
        ->check(CLI::Range(1, INT_MAX).description({}));
    app.add_option("--command", command, WindowHelp::tr("Export only this command, counted from 1").toStdString())
        ->type_name("N")
        ->check(CLI::Range(1, INT_MAX).description({}))
        ->needs("--export")
        ->excludes("--step");
    app.add_flag("--solved", solved, WindowHelp::tr("Show the solution of the lesson's step").toStdString())
        ->needs("--lesson");
    app.add_option(
           "--listen", listen,
           WindowHelp::tr("Let Redis clients on this computer drive the sandbox; 0 picks a free port").toStdString())
        ->type_name("PORT")
        ->check(CLI::Range(0, UINT16_MAX).description({}))
        ->excludes("--screenshot", "--export", "--lesson");
    app.add_flag("--present", present, WindowHelp::tr("Start on the full-screen stage, as F5 does").toStdString());
    startup.addTo(app);
    try {
        app.parse(static_cast<int>(arguments.size()), arguments.data());
        if (step && script.isEmpty() && lesson.isEmpty())
            throw CLI::RequiresError("--step", "script | --lesson");
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    return std::nullopt;
}

} // namespace keyglass
