#include "tests/fuzz/targets.h"

#include "app/core/quoting.h"
#include "app/core/resp.h"
#include "app/core/script.h"
#include "app/core/textfile.h"
#include "app/core/words.h"
#include "app/lessons/stepfacts.h"
#include "engine/commands/options.h"
#include "engine/commands/table.h"
#include "tests/engine/support/commandgenerator.h"

#include <QDir>
#include <QRegularExpression>

#include <zstd.h>

using namespace std::string_literals;
using namespace Qt::StringLiterals;

namespace keyglass::fuzz {
namespace {

Texts operator+(Texts first, const Texts& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

// The files of tests/fuzz/seeds that match.
Texts files(const char* pattern)
{
    Texts contents;
    for (const QFileInfo& file : QDir(QStringLiteral(SEED_FOLDER)).entryInfoList({QString::fromUtf8(pattern)}))
        contents.push_back(readFile(file.filePath()).bytes.toStdString());
    return contents;
}

Texts linesOf(const char* pattern)
{
    Texts lines;
    for (const std::string& content : files(pattern)) {
        for (const QString& line : QString::fromStdString(content).split(u'\n', Qt::SkipEmptyParts))
            lines.push_back(line.toStdString());
    }
    return lines;
}

// They are written as console words, so that they can hold any byte.
Texts wordsOf(const char* pattern)
{
    Texts words;
    for (const std::string& content : files("any.words") + files(pattern)) {
        for (const Word& word : splitWords(content).list)
            words.push_back(word.bytes);
    }
    return words;
}

Texts optionWords()
{
    Texts words = wordsOf("config.words");
    for (const Option& option : options()) {
        words.emplace_back(option.name);
        words.insert(words.end(), option.choices.begin(), option.choices.end());
    }
    return words;
}

Texts commandWords()
{
    QStringList words;
    for (const CommandFamily& family : commandFamilies()) {
        for (const Command& command : family.commands) {
            QString usage = QString::fromStdString(usageOf(command));
            words += usage.replace(u'|', u' ').remove(u'[').remove(u']').split(u' ', Qt::SkipEmptyParts);
        }
    }
    words.removeDuplicates();
    Texts texts = optionWords() + wordsOf("command.words");
    for (const QString& word : words)
        texts.push_back(word.toStdString());
    return texts;
}

Texts lessonWords()
{
    Texts words = wordsOf("lesson.words");
    for (const QString& name : lessons::stepNames())
        words.push_back(name.toStdString());
    return words;
}

// The command with the first of each set of alternatives, on the key that is named by the command's first letter.
std::string exampleOf(const Command& command, bool withOptions)
{
    QString syntax =
        QString::fromUtf8(withOptions ? command.syntax : command.syntax.substr(0, command.syntax.find('[')));
    syntax.remove(QRegularExpression(uR"(\|[^\] ]*|[\[\].])"_s));
    syntax.replace(QRegularExpression(uR"(\b(?!key\b)[a-z][a-z-]*)"_s), u"1"_s);
    std::string line = typedName(command);
    for (const QString& word : syntax.split(u' ', Qt::SkipEmptyParts))
        line += ' ' + (word == u"key" ? std::string(1, command.name[0]) : word.toStdString());
    return line;
}

Texts commandLines()
{
    Texts lines = linesOf("commands*.redis");
    for (const CommandFamily& family : commandFamilies()) {
        for (const Command& command : family.commands)
            lines.insert(lines.end(), {exampleOf(command, false), exampleOf(command, true)});
    }
    return lines;
}

Texts scripts()
{
    Texts texts = files("*.redis");
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        test::CommandGenerator generator(seed, seed % 8 == 0 ? test::Mix::Settings : test::Mix::Everything);
        std::string& script = texts.emplace_back();
        for (int count = 0; count < 8; ++count)
            script += scriptLine({generator.next().arguments}).toStdString();
    }
    return texts;
}

Texts requestStreams()
{
    Texts streams{"PING\r\nSET k \"a\\x00b\"\r\n\r\nget k\n*0\r\n*-1\r\n"};
    for (const std::string& script : scripts()) {
        std::string& wire = streams.emplace_back();
        for (const ScriptLine& line : parseScript(QByteArray::fromStdString(script)).lines) {
            Reply request = Reply::array({});
            std::ranges::transform(line.arguments, std::back_inserter(request.items), Reply::bulk);
            appendReply(wire, request);
        }
    }
    for (const std::string& line : commandLines())
        streams.push_back("HELLO 3\r\nMULTI\r\n" + line + "\r\nEXEC\r\n");
    return streams;
}

Texts traces()
{
    const std::string record = "\1\0\0\0\7\0\0\0\0\0\0\0\x64\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff"s;
    // Each is raced. The first byte is beyond the formats, so that it only picks the file's suffix.
    Texts texts{"\x0e\x20" + record + record, "\x0a\x20\xff\xfe"
                                              "k\0\n\0k\0"s};
    for (const std::string& content : files("*.trace")) {
        std::string packed(ZSTD_compressBound(content.size()), '\0');
        packed.resize(ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), 1));
        texts = texts + Texts{"\x0a\x20" + content, "\x0d\0"s + content, "\x0a\0"s + packed};
    }
    // "a\nb\na\n", by gzip.
    texts.push_back(
        "\x0a\0"s +
        "\x1f\x8b\x08\x00\x00\x00\x00\x00\x02\x03\x4b\xe4\x4a\xe2\x4a\xe4\x02\x00\x5b\x6c\x51\x38\x06\x00\x00\x00"s);
    return texts;
}

constexpr std::array all{
    Target{"line", runLine, commandLines, commandWords},
    Target{"script", runScript, scripts, commandWords},
    Target{"resp", runResp, requestStreams, commandWords},
    Target{"config", runConfig, [] { return files("*.conf"); }, optionWords},
    Target{"trace", runTrace, traces, [] { return wordsOf("trace.words"); }},
    Target{"expression", runExpression, [] { return linesOf("expressions.txt"); }, lessonWords},
    Target{"lesson", runLesson, [] { return files("*.yaml"); }, lessonWords},
};

} // namespace

std::span<const Target> targets()
{
    return all;
}

} // namespace keyglass::fuzz
