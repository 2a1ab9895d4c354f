#include "app/core/assist.h"

#include "app/core/consoleline.h"
#include "app/core/quoting.h"
#include "app/core/settings.h"
#include "app/core/syntax.h"
#include "app/core/words.h"
#include "engine/commands/arguments.h"

#include <algorithm>

namespace keyglass {
namespace {

// These keep a press of Tab to about a frame, however many keys there are.
constexpr std::uint32_t keysLookedAt = 1'000'000;
constexpr std::size_t longestKeyOffered = 256;

// The finished words of a line, and the one that the cursor is in, which may be empty.
struct Typing {
    Arguments finished;
    std::string current;
    QString currentAsTyped;
};

Typing readTyping(const QString& line)
{
    const std::string bytes = withoutPrompt(line).toUtf8().toStdString();
    Typing typing;
    for (Word& word : splitWords(bytes).list) {
        if (word.typed.data() + word.typed.size() < bytes.data() + bytes.size()) {
            typing.finished.push_back(std::move(word.bytes));
        } else {
            typing.current = std::move(word.bytes);
            typing.currentAsTyped = QString::fromUtf8(word.typed);
        }
    }
    return typing;
}

void offerWords(Completion& completion, const Typing& typing, std::span<const std::string_view> words, bool upperCase)
{
    const std::string prefix = lowerCase(typing.current);
    for (const std::string_view word : words) {
        if (lowerCase(word).starts_with(prefix))
            completion.candidates += upperCase ? displayText(word).toUpper() : displayText(word);
    }
}

void offerKeys(Completion& completion, const std::string& prefix, const Simulation& sim)
{
    const Database& db = sim.databases[static_cast<std::size_t>(sim.databaseOf(consoleClient))];
    const KeyId end = std::min(db.keys.slotCount(), keysLookedAt);
    KeyId id = 0;
    for (qsizetype found = 0; id < end && found < completionKeyLimit; ++id) {
        if (!db.keys.contains(id) || db.isDead(id, sim.now))
            continue;
        const Bytes& name = db.keys[id].name;
        if (name.size() >= prefix.size() && name.size() <= longestKeyOffered && name.read(0, prefix.size()) == prefix) {
            completion.candidates += formatArgument(name.toString());
            ++found;
        }
    }
    completion.partial = id < db.keys.slotCount();
}

void offerArguments(Completion& completion, const Typing& typing, const Command& command, const Simulation& sim)
{
    const Arguments& words = typing.finished;
    if (command.name == "config|get" || (command.name == "config|set" && words.size() % 2 == 0)) {
        offerWords(completion, typing, modelledOptionNames(), false);
    } else if (command.name == "config|set") {
        if (const Option* option = findOption(words.back()))
            offerWords(completion, typing, choicesOf(*option, sim.profile()), false);
    } else if (command.name == "help" && words.size() <= 2) {
        offerWords(completion, typing, commandWords(words.size() == 2 ? words[1] : ""), true);
    } else {
        std::vector<std::string_view> expected = SyntaxCursor(command, words).expected();
        if (std::ranges::any_of(expected, isKeyPlaceholder))
            offerKeys(completion, typing.current, sim);
        std::erase_if(expected, std::not_fn(isSyntaxKeyword));
        offerWords(completion, typing, expected, true);
    }
}

QString replacementFor(const Completion& completion, const QString& typed)
{
    if (completion.candidates.empty() || completion.partial)
        return typed;
    const QString& first = completion.candidates.front();
    if (completion.candidates.size() == 1)
        return first + u' ';
    QString shared(first.begin(), std::ranges::mismatch(first, completion.candidates.back()).in1 - first.begin());
    if (!shared.isValidUtf16())
        shared.chop(1);
    return shared.size() > typed.size() ? shared : typed;
}

QString subcommandChoice(std::string_view parent)
{
    QStringList names;
    for (const std::string_view name : commandWords(parent))
        names += displayText(name).toUpper();
    return names.join(u'|');
}

} // namespace

Completion complete(const QString& line, const Simulation& sim)
{
    const Typing typing = readTyping(line);
    Completion completion{.start = line.size() - typing.currentAsTyped.size()};
    if (const Command* command = findCommand(typing.finished))
        offerArguments(completion, typing, *command, sim);
    else if (typing.finished.size() <= 1)
        offerWords(completion, typing, commandWords(typing.finished.empty() ? "" : typing.finished[0]), true);
    completion.candidates.sort();
    completion.candidates.removeDuplicates();
    completion.replacement = replacementFor(completion, typing.currentAsTyped);
    return completion;
}

QString syntaxHint(const QString& line)
{
    Typing typing = readTyping(line);
    Arguments& words = typing.finished;
    const bool inWord = !typing.currentAsTyped.isEmpty();
    if (inWord)
        words.push_back(typing.current);
    QString hint;
    if (const Command* command = findCommand(words))
        hint = displayText(SyntaxCursor(*command, words).remaining());
    else if (words.size() == 1 && !words[0].empty())
        hint = subcommandChoice(words[0]);
    return inWord && !hint.isEmpty() ? u' ' + hint : hint;
}

} // namespace keyglass
