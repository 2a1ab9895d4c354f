#include "app/core/quoting.h"

#include "app/core/words.h"

#include <algorithm>
#include <bit>

namespace keyglass {
namespace {

bool continuesCharacter(char byte)
{
    return std::countl_one(static_cast<unsigned char>(byte)) == 1;
}

// The length of the character that starts the bytes, or 0 if it is not valid UTF-8 or cannot be seen.
std::size_t printableLength(std::string_view bytes)
{
    const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(bytes[0])));
    if (length == 0)
        return bytes[0] >= ' ' && bytes[0] <= '~' ? 1 : 0;
    if (length > bytes.size() || length == 1 || !continuesCharacter(bytes[1]))
        return 0;
    const QString decoded = QString::fromUtf8(bytes.substr(0, length));
    if (decoded.isEmpty() || decoded.contains(QChar::ReplacementCharacter))
        return 0;
    const char32_t letter =
        decoded.size() == 1 ? char32_t{decoded[0].unicode()} : QChar::surrogateToUcs4(decoded[0], decoded[1]);
    const bool breaksLine = letter == QChar::LineSeparator || letter == QChar::ParagraphSeparator;
    return QChar::isPrint(letter) && !breaksLine ? length : 0;
}

void appendEscape(std::string& text, char byte)
{
    constexpr std::string_view digits = "0123456789abcdef";
    const auto value = static_cast<unsigned char>(byte);
    if (const std::size_t named = namedControls.find(byte); named != std::string_view::npos)
        text += {'\\', controlLetters[named]};
    else
        text += {'\\', 'x', digits[value / 16], digits[value % 16]};
}

constexpr auto isPlain = [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; };

QString escaped(std::string_view bytes, bool quoted)
{
    std::string text(quoted ? "\"" : "");
    text.reserve(bytes.size() + 2);
    while (!bytes.empty()) {
        const auto plain = static_cast<std::size_t>(std::ranges::find_if_not(bytes, isPlain) - bytes.begin());
        text += bytes.substr(0, plain);
        bytes.remove_prefix(plain);
        if (bytes.empty())
            break;
        const std::size_t length = printableLength(bytes);
        if (quoted && (bytes[0] == '"' || bytes[0] == '\\'))
            text += '\\';
        if (length == 0)
            appendEscape(text, bytes[0]);
        else
            text += bytes.substr(0, length);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    if (quoted)
        text += '"';
    return QString::fromStdString(text);
}

// A bare > could end a prompt, a bare # could start a comment, and foreign punctuation could look like a quote.
bool needsQuotes(QChar letter)
{
    if (letter.unicode() >= 0x80)
        return !letter.isLetterOrNumber();
    return QStringView(u" \"'\\>#").contains(letter);
}

} // namespace

QString displayText(std::string_view bytes)
{
    return escaped(bytes, false);
}

QString quotedText(std::string_view bytes)
{
    return escaped(bytes, true);
}

QString formatArgument(std::string_view bytes)
{
    const QString bare = displayText(bytes);
    return bare.isEmpty() || std::ranges::any_of(bare, needsQuotes) ? quotedText(bytes) : bare;
}

QString formatCommand(const Arguments& arguments)
{
    QString line;
    for (const std::string& argument : arguments) {
        if (!line.isEmpty())
            line += u' ';
        line += formatArgument(argument);
    }
    return line;
}

std::string_view leadingBytes(std::string_view bytes, std::size_t limit)
{
    if (bytes.size() <= limit)
        return bytes;
    for (int backed = 0; backed < 3 && limit > 0 && continuesCharacter(bytes[limit]); ++backed)
        --limit;
    return bytes.substr(0, limit);
}

} // namespace keyglass
