#include "app/race/bytestream.h"

#include "app/race/racetext.h"

#include <QFileInfo>

#include <zlib.h>
#include <zstd.h>

using namespace std::string_view_literals;

namespace keyglass {

class ByteStream::Unpacker {
public:
    virtual ~Unpacker() = default;

    // Moves both spans on. Returns what is wrong with the data, or null.
    virtual const char* unpack(std::span<char>& input, std::span<char>& output) = 0;

    // The input so far ends where an archive may end.
    bool complete = false;
};

namespace {

constexpr std::size_t inputBytes = 16384;

class Gunzip final : public ByteStream::Unpacker {
public:
    Gunzip()
    {
        constexpr int gzipWindow = 16 + MAX_WBITS;
        if (inflateInit2(&m_stream, gzipWindow) != Z_OK)
            throw std::bad_alloc();
    }
    ~Gunzip() override { inflateEnd(&m_stream); }

    const char* unpack(std::span<char>& input, std::span<char>& output) override
    {
        // Archives may be joined end to end.
        if (complete)
            inflateReset(&m_stream);
        m_stream.next_in = static_cast<Bytef*>(static_cast<void*>(input.data())); // NOLINT(*-through-void)
        m_stream.avail_in = static_cast<uInt>(input.size());
        m_stream.next_out = static_cast<Bytef*>(static_cast<void*>(output.data())); // NOLINT(*-through-void)
        m_stream.avail_out = static_cast<uInt>(output.size());
        const int status = inflate(&m_stream, Z_NO_FLUSH);
        input = input.last(m_stream.avail_in);
        output = output.last(m_stream.avail_out);
        complete = status == Z_STREAM_END;
        return status == Z_OK || status == Z_BUF_ERROR || complete ? nullptr : zError(status);
    }

private:
    z_stream m_stream{};
};

class Unzstd final : public ByteStream::Unpacker {
public:
    Unzstd()
    {
        // Big traces are often packed with --long.
        ZSTD_DCtx_setParameter(m_context.get(), ZSTD_d_windowLogMax,
                               ZSTD_dParam_getBounds(ZSTD_d_windowLogMax).upperBound);
    }

    const char* unpack(std::span<char>& input, std::span<char>& output) override
    {
        ZSTD_inBuffer from{input.data(), input.size(), 0};
        ZSTD_outBuffer to{output.data(), output.size(), 0};
        const std::size_t status = ZSTD_decompressStream(m_context.get(), &to, &from);
        input = input.subspan(from.pos);
        output = output.subspan(to.pos);
        complete = status == 0;
        return ZSTD_isError(status) != 0 ? ZSTD_getErrorName(status) : nullptr;
    }

private:
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> m_context{ZSTD_createDCtx(), ZSTD_freeDCtx};
};

} // namespace

ByteStream::ByteStream(const QString& path)
    : m_name(path == u'-' ? RaceText::tr("Standard input") : path), m_file(path), m_input(inputBytes, '\0')
{
    if (QFileInfo(path).isDir())
        fail(RaceText::tr("It is a folder."));
    if (!(path == u'-' ? m_file.open(stdin, QIODevice::ReadOnly) : m_file.open(QIODevice::ReadOnly)))
        fail(m_file.errorString());
    m_size = m_file.isSequential() ? 0 : m_file.size();
    hasInput();
    const std::string_view start(m_unread.data(), m_unread.size());
    // pzstd opens with a frame that is to be skipped.
    if (start.starts_with("\x28\xb5\x2f\xfd"sv) || start.starts_with("\x50\x2a\x4d\x18"sv))
        m_unpacker = std::make_unique<Unzstd>();
    else if (start.starts_with("\x1f\x8b\x08"sv))
        m_unpacker = std::make_unique<Gunzip>();
}

ByteStream::~ByteStream() = default;

std::size_t ByteStream::appendTo(std::string& buffer, std::size_t count)
{
    const std::size_t start = buffer.size();
    buffer.resize(start + count);
    std::span<char> room = std::span(buffer).last(count);
    for (std::size_t got = 1; got > 0 && !room.empty(); room = room.subspan(got))
        got = readSome(room);
    buffer.resize(buffer.size() - room.size());
    return buffer.size() - start;
}

double ByteStream::progress() const
{
    return m_size == 0 ? 0 : std::min(static_cast<double>(m_read) / static_cast<double>(m_size), 1.0);
}

void ByteStream::fail(const QString& cause) const
{
    throw RaceError(RaceText::tr("%1: %2").arg(m_name, cause));
}

std::size_t ByteStream::readFile(std::span<char> output)
{
    const qint64 count = m_file.read(output.data(), std::ssize(output));
    if (count < 0)
        fail(m_file.errorString());
    m_read += count;
    return static_cast<std::size_t>(count);
}

bool ByteStream::hasInput()
{
    if (m_unread.empty())
        m_unread = std::span(m_input).first(readFile(m_input));
    return !m_unread.empty();
}

std::size_t ByteStream::readSome(std::span<char> output)
{
    if (!m_unpacker && m_unread.empty())
        return readFile(output);
    if (!m_unpacker) {
        const std::size_t count = std::min(output.size(), m_unread.size());
        std::ranges::copy(m_unread.first(count), output.begin());
        m_unread = m_unread.subspan(count);
        return count;
    }
    std::span<char> room = output;
    while (room.size() == output.size()) {
        const bool more = hasInput();
        if (!more && m_unpacker->complete)
            return 0;
        if (const char* fault = m_unpacker->unpack(m_unread, room))
            fail(RaceText::tr("The archive is damaged (%1).").arg(QString::fromUtf8(fault)));
        if (!more && room.size() == output.size() && !m_unpacker->complete)
            fail(RaceText::tr("The archive is cut short. Copy or download it again."));
    }
    return output.size() - room.size();
}

} // namespace keyglass
