#pragma once

#include "engine/race/trace.h"

#include <QStringList>

#include <memory>
#include <optional>

// Reading trace files. Failures throw RaceError, which names the file, the line and the cause.
namespace keyglass {

enum class TraceFormat : std::uint8_t { Keys, Monitor, Twitter, Csv, Arc, Lirs, OracleGeneral };
// In that order.
QStringList traceFormatNames();

// What is not given is told from the file's name and first lines.
struct TraceOptions {
    std::optional<TraceFormat> format;
    // For CSV: a heading, a number from 1, or "none".
    std::string keyColumn;
    std::string timeColumn;
    std::string sizeColumn;
    std::string ttlColumn;
    std::optional<char> delimiter;
    std::optional<bool> header;
    std::optional<double> millisecondsPerTimeUnit;
};

class TraceFile : public Trace {
public:
    // What the user should know about how the file was read, so far.
    virtual QStringList notes() const { return {}; }
};

// The path "-" is standard input.
std::unique_ptr<TraceFile> openTrace(const QString& path, const TraceOptions& options = {});

} // namespace keyglass
