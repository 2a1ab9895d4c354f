#include "app/core/configfile.h"
#include "tests/gui/support/scenechecks.h"
#include "tests/planner/planning.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <gtest/gtest.h>

namespace keyglass::test {
namespace {

QJsonObject jsonFor(const std::string& arguments)
{
    const planner::PlanOutput output = runPlan(arguments + " --json");
    EXPECT_EQ(output.error, "");
    return QJsonDocument::fromJson(output.text.toUtf8()).object();
}

TEST(PlanCommand, WithoutArgumentsItShowsAnExampleAndHowToChangeIt)
{
    const QString text = runPlan("").text;
    for (const char* part : {"It fits", "Highest safe maxmemory", "\nmaxmemory-policy ", "keyglass-cli plan --ram"})
        EXPECT_TRUE(text.contains(part)) << part;
    EXPECT_FALSE(runPlan("--keys 5").text.contains("example"));
}

TEST(PlanCommand, ItSaysHowEachInputWasRead)
{
    const QString text = runPlan("--ram 1.5g --keys 10M keys --value-size 1 kb --ttl 5% --save-time 60s").text;
    for (const char* part : {"1,500,000,000 bytes", "10,000,000 keys", "1,024 bytes", "5% of the keys", "60 s",
                             "* --churn 10%", "It does not fit"})
        EXPECT_TRUE(text.contains(part)) << part;
}

TEST(PlanCommand, TheJsonKeepsItsMembers)
{
    const QJsonObject json = jsonFor("");
    EXPECT_EQ(json.keys().join(' '),
              "config fits groups keys_at_safe_maxmemory machine needed_ram parts peak_rss profile "
              "redis_conf rss rule_of_thumb safe_maxmemory save_seconds used_memory verdict version");
    EXPECT_EQ(json["groups"][0].toObject().keys().join(' '),
              "bytes_per_key elements encoding field_size key_size keys parts ttl_share type value_size");
    EXPECT_EQ(json["parts"]["data"].toInteger() + json["parts"]["overhead"].toInteger(),
              json["used_memory"].toInteger());
    EXPECT_EQ(json, jsonFor(""));
}

TEST(PlanCommand, AGroupMeansWhatTheSameFlagsDo)
{
    const QJsonObject flags = jsonFor("--type hash --count 1,000,000 --fields 20 --value-size 1kb");
    EXPECT_EQ(jsonFor("--group 'hash keys=1,000,000 elements=20 value-size=1 kb'"), flags);
    EXPECT_EQ(jsonFor("--group type=Hashes,count=1M,fields=20,value_size=1024"), flags);
    EXPECT_EQ(jsonFor("--group set --group list")["groups"].toArray().size(), 2);
}

TEST(PlanCommand, AMistakeIsNamedWithItsFlagAndCause)
{
    for (const auto& [arguments, message] : std::initializer_list<std::pair<const char*, const char*>>{
             {"--ram 1,5g", "--ram \"1,5g\": The separators are ambiguous"},
             {"--ram 32", "Give a unit"},
             {"--reserve 32gb", "leaves Redis less"},
             {"--keys 0", "must be from 1"},
             {"--keys 5b", "4,294,967,296"},
             {"--key-size 2", "too short"},
             {"--value-size 1gb", "512.00 MiB"},
             {"--value-size 500-100", "smaller end"},
             {"--type stream", "string, hash, list, set, zset"},
             {"--elements 5", "does not apply to the type string"},
             {"--type list --keys 1b --elements 1b", "no machine holds"},
             {"--group 'set colour=red'", "no “colour”"},
             {"--group set --group 'list ttl=5'", "Group 2, ttl"},
             {"--group set --keys 5", "inside each group"},
             {"--ram 8gb --ram 16gb", "--ram"}}) {
        const planner::PlanOutput output = runPlan(arguments);
        EXPECT_TRUE(output.error.contains(message)) << arguments << ": " << output.error.toStdString();
        EXPECT_EQ(output.text, "");
    }
}

TEST(PlanCommand, TheFragmentSetsTheSafeMaxmemory)
{
    const QJsonObject json = jsonFor("--ram 1gb --churn 40%");
    const ConfigFile file = parseConfigFile(json["redis_conf"].toString().toUtf8());
    EXPECT_EQ(file.error, "");
    EXPECT_EQ(file.skipped, 0);
    EXPECT_EQ(file.changes.appliedTo({}).config.maxmemory, json["safe_maxmemory"].toInteger());
    EXPECT_TRUE(file.changes.appliedTo({}).config.activeDefrag);
}

} // namespace
} // namespace keyglass::test
