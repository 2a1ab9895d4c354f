#include "engine/store/collections/collectionlayout.h"

namespace keyglass {

constexpr CollectionLayout redis72Collections{.setTable = &classicSetDict, .table = &classicDict};
constexpr CollectionLayout redis88Collections{
    .setTable = &entrylessDict, .table = &entrylessDict, .usage = UsageRule::RunningTotal};
constexpr CollectionLayout valkey91Collections{.setTable = &bucketedTable, .table = &bucketedTable};

} // namespace keyglass
