#include "tests/race/support.h"

#include <QFile>

#include <zlib.h>
#include <zstd.h>

namespace keyglass::test {
namespace {

class Archives : public TraceTest {
protected:
    // Longer than a batch and than any buffer.
    static QByteArray manyKeys()
    {
        QByteArray text;
        for (int key = 0; key < 50'000; ++key)
            text += "key:" + QByteArray::number(key * 7919 % 10007) + '\n';
        return text;
    }

    QByteArray gzipped(const QByteArray& content) const
    {
        gzFile packing = gzopen(pathOf("packed").toUtf8(), "wb");
        gzwrite(packing, content.data(), static_cast<unsigned>(content.size()));
        gzclose(packing);
        QFile file(pathOf("packed"));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    static QByteArray zstdPacked(const QByteArray& content)
    {
        QByteArray packed(static_cast<qsizetype>(ZSTD_compressBound(content.size())), '\0');
        return packed.first(
            static_cast<qsizetype>(ZSTD_compress(packed.data(), packed.size(), content.data(), content.size(), 1)));
    }
};

TEST_F(Archives, GzipAndZstdReadAsThePlainFileDoesEvenWhenJoined)
{
    const QByteArray text = manyKeys();
    const std::string expected = read("t", text);
    ASSERT_EQ(std::ranges::count(expected, 'R'), 50'000);
    for (const QByteArray& packed :
         {gzipped(text), zstdPacked(text), gzipped(text.first(999)) + gzipped(text.sliced(999)),
          zstdPacked(text.first(999)) + zstdPacked(text.sliced(999))})
        EXPECT_TRUE(read("t", packed) == expected);
}

TEST_F(Archives, AnArchiveCutAnywhereIsAnErrorAndNeverAShorterTrace)
{
    for (const QByteArray& packed : {gzipped(manyKeys()), zstdPacked(manyKeys())}) {
        for (const qsizetype kept : {qsizetype{5}, packed.size() / 2, packed.size() - 8, packed.size() - 1})
            EXPECT_EQ(read("t", packed.first(kept)).substr(0, 26), ": The archive is cut short") << kept;
    }
}

TEST_F(Archives, DamageIsReported)
{
    QByteArray packed = gzipped(manyKeys());
    EXPECT_TRUE(has(read("t", packed + "junk").substr(0, 99), "damaged"));
    packed[packed.size() - 6] ^= 1;
    EXPECT_TRUE(has(read("t", packed).substr(0, 99), "damaged"));
}

TEST_F(Archives, AKeyOrLinePastItsLimitIsRefused)
{
    EXPECT_TRUE(has(read("t", "a\n" + QByteArray(70'000, 'x')), "line 2: The key is longer"));
    EXPECT_TRUE(has(read("t", zstdPacked(QByteArray(70 << 20, 'x'))), "line 1: The line is longer"));
}

} // namespace
} // namespace keyglass::test
