#include "engine/commands/options.h"
#include "engine/commands/table.h"
#include "engine/store/profile.h"

#include <gtest/gtest.h>

#include <fstream>
#include <sstream>

namespace keyglass {
namespace {

constexpr std::string_view marker =
    "<!-- The rest is generated: KEYGLASS_UPDATE_DOCS=1 build/bin/engine_tests --gtest_filter='Reference.*' -->\n";

std::string codeCell(std::string_view text)
{
    std::string cell = "`";
    for (const char letter : text)
        cell.append(letter == '|' ? "\\" : "").push_back(letter);
    return cell + '`';
}

std::string generatedPart()
{
    std::ostringstream page;
    for (const CommandFamily& family : commandFamilies()) {
        page << "\n## " << family.title << "\n\n| Command | What it does | OOM |\n|---|---|---|\n";
        for (const Command& command : family.commands)
            page << "| " << codeCell(usageOf(command)) << " | " << command.summary << " | "
                 << (command.flags == Command::Grows ? "yes " : "") << "|\n";
    }
    page << "\n## Options\n\n| Option | Default | What it sets |\n|---|---|---|\n";
    for (const Option& option : options()) {
        page << "| " << codeCell(option.name) << (option.alias.empty() ? "" : ", or " + codeCell(option.alias)) << " | "
             << codeCell(option.get(profiles().front().defaults)) << " | " << option.summary;
        for (const std::string_view choice : option.choices)
            page << (choice == option.choices.front() ? " One of " : ", ") << codeCell(choice);
        page << (option.choices.empty() ? "" : ".") << " |\n";
    }
    return page.str();
}

TEST(Reference, TheCommandsPageIsWhatTheTablesGive)
{
    std::ostringstream file;
    file << std::ifstream(COMMANDS_PAGE).rdbuf();
    const std::string page = file.str();
    ASSERT_NE(page.find(marker), std::string::npos);
    const std::string current = page.substr(0, page.find(marker) + marker.size()) + generatedPart();
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing changes the environment
    if (std::getenv("KEYGLASS_UPDATE_DOCS") != nullptr)
        std::ofstream(COMMANDS_PAGE) << current;
    else
        EXPECT_TRUE(page == current) << "docs/commands.md is out of date. " << marker;
}

} // namespace
} // namespace keyglass
