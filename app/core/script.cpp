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

// Reads "# field: value" comments. They count only after the format field, so that ordinary comments stay comments.
class HeaderReader {
public:
    QString read(QStringView comment)
    {
        const qsizetype colon = comment.indexOf(u':');
        if (colon < 0)
            return {};
        const QString field = comment.first(colon).sliced(1).trimmed().toString().toLower();
        const QStringView value = comment.sliced(colon + 1).trimmed();
        if (field == formatField)
            return readFormat(value);
        return m_inHeader ? readField(field, value) : QString();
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

} // namespace

Script parseScript(const QByteArray& bytes, const QString& fileName)
{
    HeaderReader header;
    std::vector<ScriptLine> lines;
    bool afterPrompt = false;
    const QString error = readLines(bytes, fileName, [&](QStringView line, int number) {
        const QStringView text = withoutPrompt(line).trimmed();
        if (text.startsWith(u'#'))
            return lines.empty() ? header.read(text) : QString();
        // A pasted transcript has each prompted command's reply below it.
        const bool prompted = text.size() != line.trimmed().size();
        if (!prompted && afterPrompt && looksLikeReply(text))
            return QString();
        afterPrompt = prompted;
        ParsedLine parsed = parseLine(line);
        if (!parsed.arguments.empty())
            lines.push_back({number, text.toString(), std::move(parsed.arguments)});
        return parsed.error;
    });
    if (!error.isEmpty())
        return {.error = error};
    return {.setup = header.setup(), .lines = std::move(lines)};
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

QString saveScript(const QString& path, const Setup& setup, std::span<const Input> inputs)
{
    QByteArray bytes = scriptHeader(setup);
    for (const Input& input : inputs)
        bytes += scriptLine(input);
    return writeFile(path, bytes);
}

} // namespace keyglass
