#include "app/core/script.h"

#include "app/core/consoleline.h"
#include "app/core/coretext.h"
#include "app/core/quoting.h"
#include "app/core/settings.h"
#include "app/core/textfile.h"

#include <QRegularExpression>

namespace keyglass {
namespace {

using namespace Qt::StringLiterals;

constexpr auto formatField = "keyglass-script"_L1;
constexpr auto profileField = "profile"_L1;
constexpr auto seedField = "seed"_L1;
constexpr auto startTimeField = "start-time"_L1;
constexpr auto configField = "config"_L1;
// The end of the year 9999.
constexpr Milliseconds latestStartTime = 253'402'300'800'000;

// As redis-cli prints them: OK, "text", (integer) 1, 1) "item".
bool looksLikeReply(QStringView text)
{
    static const QRegularExpression reply(uR"(^(OK$|QUEUED$|PONG$|".*"$|\((integer|nil|error|empty)|\d+\) ))"_s);
    return text.contains(reply);
}

// Of a comment that reads "# field: value", or else empty.
QString fieldOf(QStringView comment)
{
    const qsizetype colon = comment.indexOf(u':');
    const QString field = comment.first(std::max<qsizetype>(colon, 1)).sliced(1).trimmed().toString().toLower();
    const std::array known{formatField, profileField, seedField, startTimeField, configField};
    return std::ranges::find(known, field) != known.end() ? field : QString();
}

// Reads "# field: value" comments. They count only after the format field, so that ordinary comments stay comments.
class HeaderReader {
public:
    bool takes(QStringView comment) const
    {
        const QString field = fieldOf(comment);
        return m_inHeader ? !field.isEmpty() : field == formatField;
    }

    QString read(QStringView comment)
    {
        const QString field = fieldOf(comment);
        const QStringView value = comment.sliced(comment.indexOf(u':') + 1).trimmed();
        return field == formatField ? readFormat(value) : readField(field, value);
    }

    Setup setup() const { return m_changes.appliedTo({.startTime = m_startTime}); }

private:
    QString readFormat(QStringView value)
    {
        m_inHeader = true;
        const int version = value.toInt();
        if (version > scriptFormatVersion)
            return CoreText::tr("This script has format %1, from a newer Keyglass. This one reads up to format %2.")
                .arg(version)
                .arg(scriptFormatVersion);
        return version < 1 ? CoreText::tr("The script's format must be a number, such as 1.") : QString();
    }

    QString readField(const QString& field, QStringView value)
    {
        if (field == profileField)
            return m_changes.readProfile(value.toUtf8().toStdString());
        if (field == seedField)
            return m_changes.readSeed(value.toUtf8().toStdString());
        if (field == configField) {
            const ParsedLine parsed = parseLine(value);
            return parsed.error.isEmpty() ? m_changes.readSetting(parsed.arguments) : parsed.error;
        }
        if (field == startTimeField) {
            m_startTime = value.toLongLong();
            if (m_startTime <= 0 || m_startTime > latestStartTime)
                return CoreText::tr("The start time must be a Unix time in milliseconds.");
        }
        return {};
    }

    bool m_inHeader = false;
    SetupChanges m_changes;
    Milliseconds m_startTime = defaultStartTime;
};

QByteArray headerLine(QLatin1StringView field, const QString& value)
{
    return u"# %1: %2\n"_s.arg(field, value).toUtf8();
}

// Right below the header, a comment that looks like one of its fields gets a second '#', so that it stays a comment.
QByteArray commentLines(const QString& comments, bool belowHeader)
{
    if (comments.isEmpty())
        return {};
    QByteArray bytes = belowHeader ? "" : "\n";
    for (const QString& line : comments.split(u'\n'))
        bytes += (belowHeader && !line.isEmpty() && !fieldOf(line).isEmpty() ? "#" : "") + line.toUtf8() + '\n';
    return bytes;
}

} // namespace

std::vector<Input> Script::inputs() const
{
    std::vector<Input> all;
    all.reserve(lines.size());
    for (const ScriptLine& line : lines)
        all.push_back({line.arguments});
    return all;
}

Comments Script::comments() const
{
    Comments all{.closing = closingComments};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (!lines[index].comments.isEmpty())
            all.above[index + 1] = lines[index].comments;
    }
    return all;
}

Script parseScript(const QByteArray& bytes, const QString& fileName)
{
    HeaderReader header;
    std::vector<ScriptLine> lines;
    QString comments;
    bool afterPrompt = false;
    const QString error = readLines(bytes, fileName, [&](QStringView line, int number) {
        const QStringView text = withoutPrompt(line).trimmed();
        const bool isComment = text.startsWith(u'#');
        if (isComment && lines.empty() && header.takes(text))
            return header.read(text);
        if (isComment || (text.isEmpty() && !comments.isEmpty()))
            comments.append(text).append(u'\n');
        if (isComment)
            return QString();
        // A pasted transcript has each prompted command's reply below it.
        const bool prompted = text.size() != line.trimmed().size();
        if (!prompted && afterPrompt && looksLikeReply(text))
            return QString();
        afterPrompt = prompted;
        ParsedLine parsed = parseLine(line);
        if (!parsed.arguments.empty())
            lines.push_back(
                {number, text.toString(), std::move(parsed.arguments), std::exchange(comments, {}).trimmed()});
        return parsed.error;
    });
    if (!error.isEmpty())
        return {.error = error};
    return {.setup = header.setup(), .lines = std::move(lines), .closingComments = comments.trimmed()};
}

Script loadScript(const QString& path)
{
    const FileContent content = readFile(path);
    if (!content.error.isEmpty())
        return {.error = content.error};
    return parseScript(content.bytes, path == u'-' ? QString() : path);
}

QByteArray scriptHeader(const Setup& setup)
{
    QByteArray header = headerLine(formatField, QString::number(scriptFormatVersion)) +
                        headerLine(profileField, displayText(setup.profile->name)) +
                        headerLine(seedField, QString::number(setup.seed));
    if (setup.startTime != defaultStartTime)
        header += headerLine(startTimeField, QString::number(setup.startTime));
    for (const Setting& setting : changedSettings(setup))
        header += headerLine(configField, formatCommand({std::string(setting.option->name), setting.value}));
    return header + '\n';
}

QByteArray scriptLine(const Input& input)
{
    if (input.isCommand())
        return formatCommand(input.arguments).toUtf8() + '\n';
    return "SIM ADVANCE " + QByteArray::number(qint64{input.duration}) + "ms\n";
}

QByteArray commentsAbove(std::size_t number, const Comments& comments)
{
    const auto above = comments.above.find(number);
    return above == comments.above.end() ? QByteArray() : commentLines(above->second, number == 1);
}

QByteArray closingText(std::size_t inputs, const Comments& comments)
{
    return commentLines(comments.closing, inputs == 0);
}

QByteArray scriptText(const Setup& setup, std::span<const Input> inputs, const Comments& comments)
{
    QByteArray bytes = scriptHeader(setup);
    for (std::size_t number = 1; number <= inputs.size(); ++number)
        bytes += commentsAbove(number, comments) + scriptLine(inputs[number - 1]);
    return bytes + closingText(inputs.size(), comments);
}

QString saveScript(const QString& path, const Setup& setup, std::span<const Input> inputs, const Comments& comments)
{
    return writeFile(path, scriptText(setup, inputs, comments));
}

} // namespace keyglass
