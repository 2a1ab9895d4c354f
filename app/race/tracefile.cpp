#include "app/race/tracefile.h"

#include "app/race/formats.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace keyglass {
namespace {

std::optional<TraceFormat> formatByName(const QString& path)
{
    const QStringList parts = QFileInfo(path).fileName().toLower().split(u'.');
    for (qsizetype index = parts.size() - 1; index > 0; --index) {
        const QString& part = parts[index];
        if (part == "csv"_L1 || part == "tsv"_L1)
            return TraceFormat::Csv;
        if (part == "lis"_L1)
            return TraceFormat::Arc;
        if (part == "txt"_L1)
            return TraceFormat::Keys;
        if (part.startsWith("oraclegeneral"_L1) || part == "bin"_L1)
            return TraceFormat::OracleGeneral;
    }
    return std::nullopt;
}

TraceFormat formatByContent(Opening opening, std::optional<TraceFormat> byName)
{
    const auto mostly = [&](const auto& matches) {
        return std::ranges::count_if(opening, matches) * 2 > std::ssize(opening);
    };
    if (std::ranges::any_of(opening, isMonitorLine))
        return TraceFormat::Monitor;
    if (looksLikeTwitter(opening))
        return TraceFormat::Twitter;
    if (byName == TraceFormat::Csv || looksLikeCsv(opening))
        return TraceFormat::Csv;
    return byName == TraceFormat::Arc || mostly(isArcLine) ? TraceFormat::Arc : TraceFormat::Keys;
}

// Other things are called .trace too.
bool looksLikeLirs(const QString& path, Opening opening)
{
    const QStringList parts = QFileInfo(path).completeSuffix().toLower().split(u'.');
    const auto isBlock = [](std::string_view line) { return isDigits(trimmed(line)) || trimmed(line) == "*"; };
    return (parts.contains("trace"_L1) || parts.contains("trc"_L1)) &&
           std::ranges::count_if(opening, isBlock) * 2 > std::ssize(opening);
}

} // namespace

QStringList traceFormatNames()
{
    return {u"keys"_s, u"monitor"_s, u"twitter"_s, u"csv"_s, u"arc"_s, u"lirs"_s, u"oracleGeneral"_s};
}

std::unique_ptr<TraceFile> openTrace(const QString& path, const TraceOptions& options)
{
    const std::optional<TraceFormat> byName = formatByName(path);
    if ((options.format ? options.format : byName) == TraceFormat::OracleGeneral)
        return readOracleGeneral(path);

    auto lines = std::make_unique<LineStream>(path);
    const std::vector<std::string> opening = lines->opening();
    TraceFormat format = options.keyColumn.empty() ? formatByContent(opening, byName) : TraceFormat::Csv;
    if (format == TraceFormat::Keys && looksLikeLirs(path, opening))
        format = TraceFormat::Lirs;
    switch (format = options.format.value_or(format)) {
    case TraceFormat::Monitor:
        return readMonitor(std::move(lines));
    case TraceFormat::Twitter:
        return readTwitter(std::move(lines), options);
    case TraceFormat::Csv:
        return readCsv(std::move(lines), options);
    default:
        return readKeyLines(std::move(lines), format, options.header);
    }
}

} // namespace keyglass
