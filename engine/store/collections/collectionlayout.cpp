#include "engine/store/collections/collectionlayout.h"

namespace keyglass {

constexpr CollectionLayout redis72Collections{.setTable = &classicSetDict, .table = &classicDict};

constexpr CollectionLayout redis88Collections{
    .setTable = &entrylessDict,
    .table = &entrylessDict,
    .hashHeaderBytes = 64,
    .setHeaderBytes = 64,
    .quicklistBytes = 48,
    .fields = FieldLayout::Together,
    .skiplist = {.listBytes = 40, .headBytes = 528, .nodeBytes = 16, .embedsMember = true},
    .usage = UsageRule::RunningTotal,
    .dialect = {.aggregatesByCount = true, .removesLowestCount = false, .queuesWhenFull = true},
    .backLengthsStopShort = false,
    .hasPlainNodes = true,
    .growsOnUpdate = false,
    .addsInTwoLookups = false,
    .shrinksOncePerCommand = true,
    .countsUnionFirst = false};

constexpr CollectionLayout valkey91Collections{
    .setTable = &bucketedTable,
    .table = &bucketedTable,
    .hashHeaderBytes = 88,
    .setHeaderBytes = 80,
    .fields = FieldLayout::TogetherUsingSlack,
    .skiplist = {.tableHeaderBytes = 80, .listBytes = 528, .headBytes = 0, .nodeBytes = 17, .embedsMember = true},
    .dialect = {.measuresMembersFirst = true,
                .readsScoresAsC = false,
                .skipsFromFarEnd = true,
                .removesLowestCount = false,
                .queuesWhenFull = true},
    .backLengthsStopShort = false,
    .hasPlainNodes = true,
    .growsOnUpdate = false,
    .shrinksOncePerCommand = true,
    .countsUnionFirst = false};

} // namespace keyglass
