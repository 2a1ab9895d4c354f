#pragma once

#include "app/race/linestream.h"
#include "app/race/tracefile.h"

// The reader of each format, and how each is recognised by a file's opening lines.
namespace keyglass {

using LineStreamPtr = std::unique_ptr<LineStream>;
using Opening = std::span<const std::string>;

class TextTrace : public TraceFile {
public:
    explicit TextTrace(LineStreamPtr lines) : m_lines(std::move(lines)) {}

    double progress() const override { return m_lines->progress(); }

protected:
    LineStream& lines() const { return *m_lines; }

private:
    LineStreamPtr m_lines;
};

// For the formats Keys, Arc and Lirs.
std::unique_ptr<TraceFile> readKeyLines(LineStreamPtr lines, TraceFormat format, std::optional<bool> header);
std::unique_ptr<TraceFile> readOracleGeneral(const QString& path);
std::unique_ptr<TraceFile> readMonitor(LineStreamPtr lines);
std::unique_ptr<TraceFile> readTwitter(LineStreamPtr lines, const TraceOptions& options);
std::unique_ptr<TraceFile> readCsv(LineStreamPtr lines, const TraceOptions& options);

bool isArcLine(std::string_view line);
bool isMonitorLine(std::string_view line);
bool looksLikeTwitter(Opening opening);
// Several columns, one of them headed as keys are.
bool looksLikeCsv(Opening opening);
bool isKeyHeading(std::string_view text);

} // namespace keyglass
