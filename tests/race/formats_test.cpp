#include "tests/race/support.h"

#include <QStringEncoder>

namespace keyglass::test {
namespace {

using Formats = TraceTest;

TEST_F(Formats, AKeyIsItsWholeLineHoweverTheFileWasSaved)
{
    const std::string expected = "R:a,1 R:b c R:键 R:a,1";
    const QString text = "a,1\nb c\n键\na,1\n";
    for (const QByteArray& saved :
         {text.toUtf8(), text.chopped(1).toUtf8(), text.toUtf8().replace("\n", "\r\n"),
          text.toUtf8().replace("\n", "\r"), text.toUtf8().replace("\n", "\n\n \n"), "\xef\xbb\xbf" + text.toUtf8(),
          "Key\n" + text.toUtf8(),
          QByteArray(QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text))})
        EXPECT_EQ(read("t.txt", saved), expected) << saved.toPercentEncoding().data();
}

TEST_F(Formats, WordsAboveAListOfNumbersAreATitleUnlessTheUserSaysNo)
{
    const QByteArray numbers = QByteArray("1\n2\n").repeated(10);
    EXPECT_EQ(read("t.txt", "Requests of May\nproduct\n" + numbers), read("t.txt", numbers));
    EXPECT_TRUE(has(read("t.txt", "product\n" + numbers, {.header = false}), "R:product R:1"));
    EXPECT_EQ(read("t.txt", "key\nb\nkey\n"), "R:key R:b R:key");
}

TEST_F(Formats, ATrailingSpaceIsPartOfAKeyAndIsPointedOut)
{
    const RaceRun run = runChosenRace({.path = write("t.txt", "a\na \na \n"), .keys = "5"}, {}, false);
    EXPECT_EQ(run.result.main().standings[0].hits, 1U);
    ASSERT_EQ(run.notes.size(), 1);
    EXPECT_TRUE(has(run.notes[0].toStdString(), "Line 2, \"a \", ends in a space"));
}

TEST_F(Formats, ArcLinesStandForRunsOfBlocksAndLirsMarkersAreSkipped)
{
    EXPECT_EQ(read("t.lis", "7 3 0 0\r\n8\t1  0 1\n"), "R:7 R:8 R:9 R:8");
    EXPECT_TRUE(has(read("t.lis", "7 3 0 0\n8 x 0 0\n"), "line 2: A line of an ARC trace"));
    EXPECT_TRUE(has(read("t.lis", "7 99999999999 0 0\n"), "line 1: The count of blocks"));
    EXPECT_EQ(read("t.trc", "5\n*\n6\n\n"), "R:5 R:6");
    EXPECT_TRUE(has(read("t.trace", "5\n6\nseven\n"), "line 3: The block"));
}

TEST_F(Formats, OracleGeneralGivesTimesAndSizesAndMustEndOnARecord)
{
    const QByteArray records = QByteArray::fromHex("01000000 2a00000000000000 00020000 ffffffffffffffff"
                                                   "03000000 0700000000000000 10000000 ffffffffffffffff");
    EXPECT_EQ(read("t.oracleGeneral.bin", records), "R:42/512 R:7@2000/16");
    EXPECT_EQ(read("t", records, {.format = TraceFormat::OracleGeneral}), "R:42/512 R:7@2000/16");
    EXPECT_TRUE(has(read("t.oracleGeneral", records.chopped(1)), "cut short"));
    EXPECT_TRUE(has(read("t", records), "not text"));
}

TEST_F(Formats, ACsvReadsTheSameHoweverASpreadsheetSavedIt)
{
    const QByteArray clean = "time,key,size\n1,a,10\n2.5,b,20\n";
    for (const QByteArray& saved :
         {clean, QByteArray(clean).replace(',', ';'), QByteArray(clean).replace(',', '\t'),
          QByteArray(clean).replace(",", " , "), QByteArray(clean).replace("\n", ",,\r\n,,,,\r\n"),
          "Cache requests\n\n" + clean, "Export,,\nFrom,May,\n" + clean,
          "sep=;\n" + QByteArray(clean).replace(',', ';'),
          QByteArray("\"Size\",\"KEY\",Timestamp\n10.0,\"a\",1\n20,b,2.5"),
          QByteArray("time,key,size\n2025-01-31 23:59:59,a,10\ntime,key,size\n2025-02-01T00:00:00.500Z,b,20\n"),
          QByteArray("time,key,size\n1735689600000,a,10\n1735689601500,b,20\n")})
        EXPECT_EQ(read("t.csv", saved), "R:a/10 R:b@1500/20") << saved.data();
}

TEST_F(Formats, CsvColumnsAreChosenByNameOrNumber)
{
    EXPECT_EQ(read("t.csv", "n,page\n1,\"x,\"\"y\"\"\"\n2,\"two\nlines\"\n", {.keyColumn = "Page"}),
              "R:x,\"y\" R:two\nlines");
    EXPECT_EQ(read("t.txt", "n,page\n1,a\n2,b\n", {.keyColumn = "2", .ttlColumn = "1"}), "R:a~1000 R:b~2000");
    EXPECT_EQ(read("t.csv", "5,a\n7,b\n", {.keyColumn = "2", .timeColumn = "1", .millisecondsPerTimeUnit = 1}),
              "R:a R:b@2");
    EXPECT_EQ(read("t.csv", "time,key\nnoon,a\n", {.timeColumn = "none"}), "R:a");
    EXPECT_EQ(read("t.csv", "\"a\"\nb\n"), "R:a R:b");
    EXPECT_EQ(read("t.csv", "key\n7.0\nv7.0\n"), "R:7 R:v7.0");
}

TEST_F(Formats, ACsvThatCannotBeReadNamesTheLineAndTheCause)
{
    EXPECT_TRUE(has(read("t.csv", "n,page\n1,a\n"), "--key-column). The columns are: 1 \"n\", 2 \"page\""));
    EXPECT_TRUE(has(read("t.csv", "n,page\n1,a\n", {.keyColumn = "3"}), "no column \"3\""));
    for (const auto& [row, cause] : {std::pair{"1,a", "The row has 2"},
                                     {"1,a,1,024", "The row has 4"},
                                     {"1,,5", "The key"},
                                     {"Total,2,10", "This is a row of totals"},
                                     {"01/02/2025,a,5", "The time"},
                                     {"1,a,\"1,024\"", "The size"},
                                     {"1,a,-5", "The size"},
                                     {"1,1.2E+11,5", "The key \"1.2E+11\" was rounded"},
                                     {"1,\"a,5", "The quote"}})
        EXPECT_TRUE(
            has(read("t.csv", QByteArray("time,key,size\n1,a,5\n\n1,b,5\n") + row), std::string("line 5: ") + cause));
}

TEST_F(Formats, TheSetAfterAMissIsPartOfItsRequestAndGivesLaterMissesTheirSize)
{
    const QByteArray capture = "OK\n"
                               "10.000000 [0 [::1]:5] \"GET\" \"a\"\n"
                               "10.001000 [0 lua] \"get\" \"b\"\n"
                               "10.002000 [0 [::1]:5] \"SET\" \"a\" \"\\xff\\\"\" \"EX\" \"60\"\n"
                               "11.000000 [0 unix:/s] \"MGET\" \"a\" \"c\"\n"
                               "11.000000 [3 lua] \"PSETEX\" \"a\" \"70\" \"v\"\n"
                               "11.000000 [0 lua] \"PING\"\n"
                               "11.000000 [0 lua] \"EXPIREAT\" \"b\" \"15\"\n"
                               "11.000000 [0 lua] \"DEL\" \"a\"\n";
    EXPECT_EQ(read("t.txt", capture),
              "U:a/2~60000 R:b@1 R:a@1000/2~60000 R:c@1000 W3:a@1000/1~70 E:b@1000~4000 D:a@1000/2~60000");
    EXPECT_TRUE(has(read("t.txt", capture + "12.000000 [0 lua] \"GET\" \"cu"), "line 10: The command's quotes"));
    EXPECT_TRUE(has(read("t.txt", capture + "Error: gone"), "line 10: This is not a line"));
}

TEST_F(Formats, EveryEscapeOfARealCaptureIsDecoded)
{
    const std::string events = eventsIn(SOURCE_DIR "resources/traces/monitor-forms.txt");
    for (const char* key :
         {"say \"hi\"", "ends\\", "a\" \"b", "l1\nl2\r\t\a\b", "café:日本", "[0 lua] x", "\\x41", "via:unix"})
        EXPECT_TRUE(has(events, std::string("R:") + key));
}

TEST_F(Formats, TwittersReadsAreRequestsAndItsWritesGiveSizesAndTtls)
{
    const QByteArray clean = "0,a,1,0,4,get,0\n0,a,1,213,4,set,30\n1,b,1,9,4,gets,0\n2,c,1,5,4,add,0\n2,c,1,5,4,incr,"
                             "0\n9,b,1,0,4,delete,0\n";
    for (const QByteArray& saved :
         {clean, "Cluster 52\ntimestamp,key,key size,value size,client id,operation,TTL\n" + clean,
          QByteArray(clean).replace(',', ';')})
        EXPECT_EQ(read("cluster052", saved), "U:a/213~30000 R:b@1000/9 W:c@2000/5 D:b@9000/9");
    EXPECT_TRUE(has(read("t.csv", clean + "9,b,1"), "line 7: A row of a Twitter trace"));
}

} // namespace
} // namespace keyglass::test
