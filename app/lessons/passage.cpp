#include "app/lessons/passage.h"

#include "app/core/quoting.h"
#include "engine/store/keyspace.h"

using namespace Qt::StringLiterals;

namespace keyglass::lessons {
namespace {

constexpr int mostCommands = 20'000;

CommandTemplate readCommand(const Field& field)
{
    CommandTemplate command;
    QString line = field.text();
    const auto takeWord = [&line] {
        const QString word = line.section(u' ', 0, 0);
        line = line.sliced(word.size()).trimmed();
        return word;
    };
    if (line.startsWith("fails "_L1)) {
        takeWord();
        command.fails = true;
    }
    if (line.startsWith("repeat "_L1)) {
        command.repeats = Field{.line = field.line, .name = takeWord(), .scalar = takeWord()}.number(1, mostCommands);
    }
    command.line = parseTemplate(line, field.line);
    return command;
}

void requireExpectedReply(const CommandTemplate& command, const ScriptLine& line, const Reply& reply, bool last)
{
    if (reply.isError() && !command.fails)
        throw Mistake(LessonText::tr("%1 fails: %2. If it is meant to, write “fails” before it.")
                          .arg(line.text.left(80), displayText(reply.text)));
    if (!reply.isError() && command.fails && last)
        throw Mistake(LessonText::tr("%1 is meant to fail, but it succeeds.").arg(line.text.left(80)));
}

std::string existingKey(const Expression& name, const Scope& scope)
{
    const QString text = evaluate(name, scope).text;
    if (findKey(scope.sim, scope.sim.databaseOf(consoleClient), text.toStdString()) == noEntry)
        throw Mistake(name.line, LessonText::tr("There is no key %1 at this point.").arg(text));
    return text.toStdString();
}

} // namespace

Expression readExpression(const Field& field)
{
    return parseExpression(field.text(), field.line);
}

Commands readCommands(std::span<const Field> items)
{
    Commands commands;
    std::ranges::transform(items, std::back_inserter(commands), readCommand);
    return commands;
}

Passage readPassage(const Field& map, const Languages& languages, const QString& otherKeys)
{
    map.allowOnly(passageKeys + otherKeys);
    Passage passage{.run = readCommands(map.itemsOf("run")), .text = readText(map, languages)};
    if (const Field* saves = map.find("let")) {
        for (const Field& entry : saves->entries()) {
            if (parseExpression(entry.name, entry.line).kind != Expression::Kind::Name)
                throw Mistake(entry.line, LessonText::tr("A name is made of letters, digits and _."));
            passage.saves.emplace_back(entry.name, readExpression(entry));
        }
    }
    std::ranges::transform(map.itemsOf("check"), std::back_inserter(passage.checks), readExpression);
    if (const Field* view = map.find("view")) {
        view->oneOf(u"object keyspace heap expiry eviction threads fork servers"_s.split(u' '));
        passage.view = view->text().toLower();
    }
    if (const Field* key = map.find("key"))
        passage.key = parseTemplate(key->text(), key->line);
    return passage;
}

Lines runCommands(const Commands& commands, Scope& scope)
{
    Lines lines;
    qsizetype characters = 0;
    const auto runOnce = [&](const CommandTemplate& command, int round) {
        if (command.repeats > 0)
            scope.saved[u"i"_s] = Value::of(round);
        const QString text = evaluate(command.line, scope).text;
        characters += text.size();
        if (lines.size() == mostCommands || characters > longestText)
            throw Mistake(LessonText::tr("These commands are too many or too long. SIM FILL makes keys in bulk."));
        lines.push_back({command.line.line, text, spelledCommand(text)});
        scope.run(lines.back().arguments);
        requireExpectedReply(command, lines.back(), scope.reply, round + 1 >= command.repeats);
    };
    for (const CommandTemplate& command : commands) {
        for (int round = 0; round < std::max(command.repeats, 1); ++round)
            withLine(command.line.line, [&] { runOnce(command, round); });
    }
    return lines;
}

void saveValues(const Passage& passage, Scope& scope)
{
    std::size_t weight = 0;
    for (const auto& [name, value] : scope.saved)
        weight += value.weight();
    for (const auto& [name, expression] : passage.saves) {
        Value value = evaluate(expression, scope);
        const auto replaced = scope.saved.find(name);
        weight = weight + value.weight() - (replaced == scope.saved.end() ? 0 : replaced->second.weight());
        if (weight > heaviestValue)
            throw Mistake(
                expression.line,
                LessonText::tr("The values named with “let” take more than %1 MiB.").arg(heaviestValue >> 20));
        scope.saved[name] = std::move(value);
    }
}

Shown showPassage(const Passage& passage, const Scope& scope)
{
    for (const Expression& check : passage.checks)
        require(check, scope);
    Shown shown{.view = passage.view, .text = passage.text.filled(scope)};
    if (passage.key)
        shown.key = existingKey(*passage.key, scope);
    return shown;
}

Shown playPassage(const Passage& passage, Scope& scope)
{
    Lines lines = runCommands(passage.run, scope);
    saveValues(passage, scope);
    Shown shown = showPassage(passage, scope);
    shown.lines = std::move(lines);
    return shown;
}

} // namespace keyglass::lessons
