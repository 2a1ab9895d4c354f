#pragma once

#include <cstdint>
#include <string_view>

namespace keyglass {

// What SET does when its deadline has already passed. Each way of deleting follows another lazyfree option.
enum class LateSet : std::uint8_t { StoresDeadKey, DeletesAsOverwrite, DeletesAsExpiry };

// How SCAN tests a key's type: by a lookup, which counts as a hit or a miss, or directly, after or before it deletes
// a dead key.
enum class ScanTypeFilter : std::uint8_t { ByLookup, AfterExpiry, BeforeExpiry };

// The names that a server knows beside, or no longer among, those of engine/commands/realnames.cpp. Each ends with a
// space.
struct NameChanges {
    std::string_view addedCommands;
    std::string_view addedOptions;
    std::string_view droppedOptions;
    std::string_view addedInfoSections;
};

// Where a server keeps each table in a kvstore, MEMORY STATS counts these bytes of bookkeeping too.
struct TableBookkeeping {
    std::uint64_t store = 0;
    // Once the table exists.
    std::uint64_t keyspace = 0;
    std::uint64_t expires = 0;
};

// How a server's commands, options and replies differ from the others'. The defaults are those of Redis 7.2.
struct Dialect {
    std::string_view serverName = "redis";
    // As a sentence has it.
    std::string_view serverTitle = "Redis";
    // A server of another name states this as its redis_version, for old clients.
    std::string_view claimedRedisVersion;
    NameChanges names;

    LateSet lateSet = LateSet::StoresDeadKey;
    // A key that EXPIRE or GETEX deletes with a past deadline counts in expired_keys.
    bool countsLateExpire = false;
    bool getexChecksTimeFirst = false;
    bool setTakesIfEqual = false;
    // IFNE, IFDEQ and IFDNE. Such a server reads the key anew to compare, and lets NX or XX follow a comparison.
    bool setTakesEveryComparison = false;
    // MSETNX finds a name that is given twice by a lookup, which is an access, and not by trying to insert it.
    bool msetnxLooksUpAgain = false;
    // A second MULTI is turned away like an unknown command, which spoils the transaction.
    bool rejectsNestedMulti = false;
    bool saveTakesCancel = false;

    // "-1" and "" are no cursors.
    bool checksCursor = false;
    bool scanChecksTypeName = false;
    ScanTypeFilter scanTypeFilter = ScanTypeFilter::ByLookup;
    bool scanTakesNoValues = false;
    bool scanTakesNoScores = false;

    std::int64_t mostSamples = INT32_MAX;
    // A size of more than 64 bits is an error, and not the largest size.
    bool refusesHugeSizes = false;

    // The error for an unknown command announces its arguments even if there are none.
    bool announcesNoArguments = true;
    // DEBUG SDSLEN's fields, as a format. Its arguments are the name's length, spare room and block, then the value's.
    std::string_view sdsLengthsFormat =
        "key_sds_len:{}, key_sds_avail:{}, key_zmalloc: {}, val_sds_len:{}, val_sds_avail:{}, val_zmalloc: {}";
    bool debugObjectTakesFast = false;
    bool debugObjectDecodesLfu = false;
    // The last field of a database's line in INFO, which counts its hashes with field TTLs.
    std::string_view fieldTtlCounter;
    bool infoCountsActiveExpiry = false;
    TableBookkeeping bookkeeping;

    bool hasKvstores() const { return bookkeeping.store > 0; }
};

extern const Dialect redis72Dialect;
extern const Dialect redis88Dialect;
extern const Dialect valkey91Dialect;

} // namespace keyglass
