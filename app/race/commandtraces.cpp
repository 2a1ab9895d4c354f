#include "app/core/words.h"
#include "app/narration/figures.h"
#include "app/race/formats.h"
#include "app/race/racetext.h"
#include "app/race/rows.h"
#include "app/race/writefolder.h"
#include "engine/base/integers.h"
#include "engine/commands/arguments.h"

// The formats that log a cache's commands, of which only the reads are requests.
namespace keyglass {
namespace {

using enum Event::Kind;

bool isAmong(std::string_view word, std::initializer_list<std::string_view> words)
{
    return std::ranges::find(words, word) != words.end();
}

Milliseconds timeFromSeconds(const LineStream& lines, std::string_view text)
{
    return 1000 *
           static_cast<Milliseconds>(lines.whole(text, UINT32_MAX * 100ULL, [] { return RaceText::tr("The time"); }));
}

class CommandTrace : public TextTrace {
public:
    using TextTrace::TextTrace;

    bool isTimed() const override { return true; }

    QStringList notes() const override
    {
        if (m_leftOut == 0)
            return {};
        return {RaceText::tr("Commands left out, as they neither read, set, expire nor delete a key: %1.")
                    .arg(numberText(m_leftOut))};
    }

    void read(Batch& batch) override
    {
        for (bool more = true; more && !batch.isFull();) {
            more = readCommand();
            m_folder.drainInto(batch, !more);
        }
    }

protected:
    // Returns false at the end.
    virtual bool readCommand() = 0;

    void add(std::string_view name, const Event& event) { m_folder.add(lines().checkedName(name), event); }
    void leaveOut() { ++m_leftOut; }

private:
    WriteFolder m_folder;
    std::uint64_t m_leftOut = 0;
};

struct MonitorLine {
    std::string_view seconds;
    std::string_view milliseconds;
    std::string_view database;
    std::string_view command;
};

// 1798880852.153011 [0 127.0.0.1:46510] "SET" "k" "v"
std::optional<MonitorLine> partsOf(std::string_view line)
{
    line = trimmed(line);
    line.remove_prefix(line.starts_with('+') ? 1 : 0);
    const std::size_t point = line.find('.');
    const std::size_t open = line.find(" [");
    const std::size_t close = line.find("] \"");
    if (close == std::string_view::npos || open > close || point > open || open - point < 4)
        return std::nullopt;
    const MonitorLine parts{line.substr(0, point), line.substr(point + 1, 3),
                            line.substr(open + 2, line.find(' ', open + 2) - open - 2), line.substr(close + 2)};
    return isDigits(parts.seconds) && isDigits(parts.milliseconds) && isDigits(parts.database) ? std::optional(parts)
                                                                                               : std::nullopt;
}

class MonitorTrace final : public CommandTrace {
public:
    using CommandTrace::CommandTrace;

private:
    bool readCommand() override
    {
        const std::optional<std::string_view> line = lines().next();
        if (!line || isAmong(trimmed(*line), {"OK", "+OK"}))
            return line.has_value();
        const std::optional<MonitorLine> parts = partsOf(*line);
        if (!parts)
            lines().fail(RaceText::tr("This is not a line of MONITOR's output: %1").arg(excerpt(*line)));
        Words words = splitWords(parts->command);
        if (words.fault != Words::Fault::None)
            lines().fail(
                RaceText::tr("The command's quotes do not match. If the capture was cut off here, delete this line."));
        m_words = std::move(words.list);
        m_event.time = timeFromSeconds(lines(), parts->seconds) + QByteArrayView(parts->milliseconds).toInt();
        m_event.database = static_cast<std::uint8_t>(
            lines().whole(parts->database, databaseCount - 1, [] { return RaceText::tr("The database"); }));
        if (m_words.size() < 2 || !follow(lowerCase(m_words[0].bytes)))
            leaveOut();
        return true;
    }

    bool follow(const std::string& command)
    {
        if (isAmong(command,
                    {"get", "getex", "getdel", "getrange", "hget", "hmget", "hgetall", "hvals", "hkeys", "lrange",
                     "lindex", "smembers", "sismember", "zrange", "zrevrange", "zrangebyscore", "zscore"})) {
            emit(Read, 1);
            if (command == "getdel")
                emit(Delete, 1);
            else if (const Milliseconds ttl = command == "getex" ? ttlAmongOptions(2) : 0; ttl > 0)
                emit(Expire, 1, ttl);
        } else if (isAmong(command, {"mget", "del", "unlink"})) {
            for (std::size_t key = 1; key < m_words.size(); ++key)
                emit(command == "mget" ? Read : Delete, key);
        } else {
            return m_words.size() > 2 && followWrite(command);
        }
        return true;
    }

    bool followWrite(const std::string& command)
    {
        if (isAmong(command, {"set", "setnx", "getset"})) {
            write(1, 2, ttlAmongOptions(3));
        } else if (isAmong(command, {"setex", "psetex"}) && m_words.size() > 3) {
            write(1, 3, ttlAt(2, command == "psetex", false));
        } else if (isAmong(command, {"mset", "msetnx"})) {
            for (std::size_t key = 1; key + 1 < m_words.size(); key += 2)
                write(key, key + 1, 0);
        } else if (isAmong(command, {"expire", "pexpire", "expireat", "pexpireat"})) {
            emit(Expire, 1, ttlAt(2, command.starts_with('p'), command.ends_with("at")));
        } else {
            return false;
        }
        return true;
    }

    // A deadline that has passed gives the shortest TTL there is.
    Milliseconds ttlAt(std::size_t index, bool inMilliseconds, bool absolute) const
    {
        const std::int64_t amount =
            std::clamp<std::int64_t>(parseInteger(m_words[index].bytes).value_or(0), 0, 1LL << 50);
        return std::max<Milliseconds>(amount * (inMilliseconds ? 1 : 1000) - (absolute ? m_event.time : 0), 1);
    }

    Milliseconds ttlAmongOptions(std::size_t first) const
    {
        for (std::size_t index = first; index + 1 < m_words.size(); ++index) {
            if (const std::string option = lowerCase(m_words[index].bytes);
                isAmong(option, {"ex", "px", "exat", "pxat"}))
                return ttlAt(index + 1, option.starts_with('p'), option.ends_with("at"));
        }
        return 0;
    }

    void write(std::size_t key, std::size_t value, Milliseconds ttl)
    {
        emit(Write, key, ttl, static_cast<std::uint32_t>(m_words[value].bytes.size()));
    }

    void emit(Event::Kind kind, std::size_t key, Milliseconds ttl = 0, std::uint32_t valueSize = Event::unknownSize)
    {
        add(m_words[key].bytes,
            {.time = m_event.time, .ttl = ttl, .valueSize = valueSize, .database = m_event.database, .kind = kind});
    }

    std::vector<Word> m_words;
    // The time and database of the current line.
    Event m_event;
};

enum TwitterColumn : std::uint8_t {
    TimeColumn,
    KeyColumn,
    KeySizeColumn,
    SizeColumn,
    ClientColumn,
    OperationColumn,
    TtlColumn,
    TwitterWidth
};

bool isTwitterRow(const Row& row)
{
    return widthOf(row) == TwitterWidth &&
           isAmong(lowerCase(row[OperationColumn]),
                   {"get", "gets", "set", "add", "replace", "cas", "append", "prepend", "delete", "incr", "decr"});
}

class TwitterTrace final : public CommandTrace {
public:
    TwitterTrace(LineStreamPtr reader, const Sheet& sheet)
        : CommandTrace(std::move(reader)), m_rows(lines(), sheet.delimiter)
    {
        // Titles and a header do not begin with a time.
        for (const Row& row : sheet.rows) {
            if (isTwitterRow(row) || isDigits(row.front()) || !std::ranges::any_of(sheet.rows, isTwitterRow))
                break;
            m_rows.next();
        }
    }

private:
    bool readCommand() override
    {
        const Row* next = m_rows.next();
        if (next == nullptr)
            return false;
        const Row& row = *next;
        if (row.size() == TwitterWidth && !row.back().empty() && !isTwitterRow(row))
            lines().fail(
                RaceText::tr("%1 is not an operation, such as get or set.").arg(excerpt(row[OperationColumn])));
        if (!isTwitterRow(row))
            lines().fail(
                RaceText::tr("A row of a Twitter trace has a time, a key, its size, the value's size, a client, an "
                             "operation such as get or set, and a TTL."));
        const std::string operation = lowerCase(row[OperationColumn]);
        Event event{.time = timeFromSeconds(lines(), row[TimeColumn]), .valueSize = lines().valueSize(row[SizeColumn])};
        if (isAmong(operation, {"set", "add", "replace", "cas"})) {
            event.kind = Write;
            event.ttl = lines().ttl(row[TtlColumn]);
        } else if (operation == "delete") {
            event.kind = Delete;
        } else if (!operation.starts_with("get")) {
            leaveOut();
            return true;
        }
        // A read that missed is logged with a size of 0.
        if (event.kind != Write && event.valueSize == 0)
            event.valueSize = Event::unknownSize;
        add(row[KeyColumn], event);
        return true;
    }

    RowReader m_rows;
};

} // namespace

bool isMonitorLine(std::string_view line)
{
    return partsOf(line).has_value();
}

bool looksLikeTwitter(Opening opening)
{
    const Sheet sheet(opening, std::nullopt);
    return std::ranges::count_if(sheet.rows, isTwitterRow) * 2 >= std::max<std::ptrdiff_t>(std::ssize(sheet.rows), 1);
}

std::unique_ptr<TraceFile> readMonitor(LineStreamPtr lines)
{
    return std::make_unique<MonitorTrace>(std::move(lines));
}

std::unique_ptr<TraceFile> readTwitter(LineStreamPtr lines, const TraceOptions& options)
{
    const Sheet sheet(lines->opening(), options.delimiter);
    return std::make_unique<TwitterTrace>(std::move(lines), sheet);
}

} // namespace keyglass
