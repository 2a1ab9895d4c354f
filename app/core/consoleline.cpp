#include "app/core/consoleline.h"

#include "app/core/coretext.h"
#include "app/core/words.h"
#include "engine/store/simulation.h"

#include <algorithm>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

constexpr QStringView curlyQuotes = u"“”„＂‘’＇";
constexpr QStringView curlyDoubleQuotes = curlyQuotes.first(4);
constexpr char16_t fullWidthSpace = 0x3000;
constexpr char16_t zeroWidthSpace = 0x200b;

bool isAscii(QChar letter)
{
    return letter.unicode() < 0x80;
}

bool isOddSpace(QChar letter)
{
    return !isAscii(letter) && (letter.isSpace() || letter == zeroWidthSpace || letter == QChar::ByteOrderMark);
}

bool isForeignLetter(QChar letter)
{
    return !isAscii(letter) && !isOddSpace(letter) && !curlyQuotes.contains(letter);
}

bool isPromptLetter(QChar letter)
{
    return isAscii(letter) && (letter.isLetterOrNumber() || QStringView(u".:-_/[]()").contains(letter));
}

// Files joined end to end leave byte-order marks at the start of lines.
QStringView withoutIndent(QStringView line)
{
    while (line.startsWith(u' ') || line.startsWith(u'\t') || line.startsWith(QChar::ByteOrderMark))
        line = line.sliced(1);
    return line;
}

QString curlyQuoteError(QChar quote)
{
    return CoreText::tr("%1 is a curly quote, which Redis does not read as a quote. Type \" in its place, or put "
                        "straight quotes around it to store it.")
        .arg(quote);
}

QString oddSpaceError(QChar space)
{
    if (space == fullWidthSpace)
        return CoreText::tr("A full-width space does not separate words. Type an ordinary space in its place, or put "
                            "it in quotes to store it.");
    return CoreText::tr("U+%1 is a no-break or invisible space, which does not separate words. Type an ordinary space "
                        "in its place, or put it in quotes to store it.")
        .arg(QString::number(space.unicode(), 16).toUpper().rightJustified(4, u'0'));
}

// Input methods and word processors put these in place of syntax. Amid Chinese text they are meant as they stand.
QString lookalikeError(std::string_view typedWord)
{
    const std::string_view unquoted = typedWord.substr(0, typedWord.find_first_of("\"'"));
    const QString word = QString::fromUtf8(unquoted);
    const bool foreign = std::ranges::any_of(word, isForeignLetter);
    for (qsizetype at = 0; at < word.size(); ++at) {
        const bool amidForeign = at > 0 && at + 1 < word.size() && !isAscii(word[at - 1]) && !isAscii(word[at + 1]);
        if (isOddSpace(word[at]) && !(foreign && amidForeign))
            return oddSpaceError(word[at]);
        if (at == 0 ? curlyQuotes.contains(word[at]) : !foreign && curlyDoubleQuotes.contains(word[at]))
            return curlyQuoteError(word[at]);
    }
    return {};
}

QString quotingError(const Words& words, QStringView line, std::string_view bytes)
{
    const std::string_view word = words.list.back().typed;
    const QString faulty = QString::fromUtf8(word);
    if (words.fault == Words::Fault::TextAfterQuote) {
        const QChar next = line[QString::fromUtf8(bytes.substr(0, word.end() - bytes.begin())).size()];
        return isOddSpace(next) ? oddSpaceError(next)
                                : CoreText::tr("A closing quote must be followed by a space. For a quote inside "
                                               "quotes, type a backslash before it.");
    }
    const auto* const curly = std::ranges::find_first_of(faulty, curlyQuotes);
    return curly != faulty.end() ? curlyQuoteError(*curly) : CoreText::tr("A quote is opened and never closed.");
}

} // namespace

bool isText(QStringView text)
{
    const auto isNoise = [](QChar letter) {
        return (letter < u' ' && !letter.isSpace()) || letter == QChar::ReplacementCharacter;
    };
    return std::ranges::none_of(text, isNoise) && text.isValidUtf16();
}

QStringView withoutPrompt(QStringView line)
{
    line = withoutIndent(line);
    // Old versions of redis-cli, which many tutorials show, prompt with "redis 127.0.0.1:6379>".
    const QStringView prompt = line.startsWith(u"redis ") ? line.sliced(6) : line;
    const QStringView rest(std::ranges::find_if_not(prompt, isPromptLetter), prompt.end());
    return rest.startsWith(u'>') ? withoutIndent(rest.sliced(1)) : line;
}

QString promptFor(const Simulation& sim)
{
    const auto found = sim.clients.find(consoleClient);
    const Client client = found == sim.clients.end() ? Client() : found->second;
    return u"keyglass%1%2> "_s.arg(client.database == 0 ? QString() : u"[%1]"_s.arg(client.database),
                                   client.transaction ? u"(TX)"_s : QString());
}

ParsedLine parseLine(QStringView line)
{
    line = withoutPrompt(line);
    if (const QStringView content = line.trimmed(); content.empty() || content.startsWith(u'#'))
        return {};
    if (!isText(line))
        return {.error = CoreText::tr("The line holds bytes that are not text. Save it as UTF-8, and write binary "
                                      "data in quotes, as in \"\\xff\".")};

    const QByteArray utf8 = line.toUtf8();
    const std::string_view bytes(utf8.constData(), static_cast<std::size_t>(utf8.size()));
    const bool allAscii = utf8.size() == line.size();
    Words words = splitWords(bytes);
    ParsedLine parsed;
    parsed.arguments.reserve(words.list.size());
    for (Word& word : words.list) {
        if (QString error = allAscii ? QString() : lookalikeError(word.typed); !error.isEmpty())
            return {.error = std::move(error)};
        parsed.arguments.push_back(std::move(word.bytes));
    }
    if (words.fault != Words::Fault::None)
        return {.error = quotingError(words, line, bytes)};
    return parsed;
}

} // namespace keyglass
