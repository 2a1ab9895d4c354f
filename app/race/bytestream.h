#pragma once

#include <QFile>

#include <memory>
#include <span>
#include <string>

namespace keyglass {

// A file's content, unpacked on the way if it is gzip or zstd. Failures throw RaceError.
class ByteStream {
public:
    class Unpacker;

    // The path "-" is standard input.
    explicit ByteStream(const QString& path);
    ~ByteStream();

    // Appends so many bytes; fewer only at the end. Returns how many.
    std::size_t appendTo(std::string& buffer, std::size_t count);
    // The share of the file that has been read; 0 for a pipe.
    double progress() const;
    QString name() const { return m_name; }
    [[noreturn]] void fail(const QString& cause) const;

private:
    std::size_t readFile(std::span<char> output);
    bool hasInput();
    std::size_t readSome(std::span<char> output);

    QString m_name;
    QFile m_file;
    qint64 m_size = 0;
    qint64 m_read = 0;
    std::string m_input;
    std::span<char> m_unread;
    std::unique_ptr<Unpacker> m_unpacker;
};

} // namespace keyglass
