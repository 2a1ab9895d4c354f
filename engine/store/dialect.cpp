#include "engine/store/dialect.h"

namespace keyglass {
namespace {

constexpr NameChanges redis88Names{
    .addedCommands =
        "arcount ardel ardelrange arget argetrange argrep arinfo arinsert arlastitems arlen armget armset arnext "
        "arop arring arscan arseek arset debug|asm-failpoint debug|asm-trim-method debug|dict-resizing "
        "debug|enable-keymeta-runtime-registration debug|internal_secret debug|keysizes-hist-assert "
        "debug|mark-internal-client debug|repl-pause debug|reply-copy-avoidance debug|script "
        "debug|set-allow-access-expired delex digest hexpire hexpireat hexpiretime hgetdel hgetex hotkeys hpersist "
        "hpexpire hpexpireat hpexpiretime hpttl hsetex httl increx msetex trimslots vadd vcard vdim vemb vgetattr "
        "vinfo vismember vlinks vrandmember vrange vrem vsetattr vsim xackdel xcfgset xdelex xidmprecord xnack ",
    .addedOptions =
        "aof-load-corrupt-tail-max-size aof-rewrite-cpulist array-slice-size array-sparse-kmax array-sparse-kmin "
        "bgsave-cpulist bio-cpulist cluster-compatibility-sample-ratio cluster-slot-migration-handoff-max-lag-bytes "
        "cluster-slot-migration-max-archived-tasks cluster-slot-migration-sync-buffer-drain-timeout "
        "cluster-slot-migration-write-pause-timeout cluster-slot-stats-enabled hide-user-data-from-log "
        "key-memory-histograms lazyexpire-nested-arbitrary-keys lookahead lua-enable-deprecated-api "
        "max-new-connections-per-cycle max-new-tls-connections-per-cycle prefetch-batch-max-size repl-rdb-channel "
        "replica-full-sync-buffer-limit server-cpulist slowlog-entry-max-argc slowlog-entry-max-string-len "
        "stream-idmp-duration stream-idmp-maxsize tls-auth-clients-user vset-force-single-threaded-execution ",
    .droppedOptions = "io-threads-do-reads ",
    .addedInfoSections = "hotkeys keysizes threads "};

constexpr NameChanges valkey91Names{
    .addedCommands =
        "client|capa client|import-source clusterscan commandlog debug|client-enforce-reply-list "
        "debug|close-cluster-link-on-packet-drop debug|delay-rdb-client-free-second debug|dict-resizing "
        "debug|disable-cluster-random-ping debug|disable-cluster-reconnection debug|hashtable-can-abort-shrink "
        "debug|pause-after-fork debug|slotmigration delifeq hexpire hexpireat hexpiretime hgetdel hgetex hpersist "
        "hpexpire hpexpireat hpexpiretime hpttl hsetex httl msetex ",
    .addedOptions =
        "active-defrag-cycle-us aof-rewrite-cpulist availability-zone bgsave-cpulist bio-cpulist "
        "cluster-announce-client-ipv4 cluster-announce-client-ipv6 cluster-announce-client-port "
        "cluster-announce-client-tls-port cluster-blacklist-ttl cluster-config-save-behavior cluster-databases "
        "cluster-manual-failover-timeout cluster-message-gossip-perc cluster-slot-migration-log-max-len "
        "cluster-slot-stats-enabled commandlog-execution-slower-than commandlog-large-reply-max-len "
        "commandlog-large-request-max-len commandlog-reply-larger-than commandlog-request-larger-than "
        "commandlog-slow-execution-max-len debug-context dual-channel-replication-enabled enable-debug-assert "
        "extended-redis-compatibility hash-seed hide-user-data-from-log import-mode io-threads-always-active "
        "log-format log-timestamp-format lua-enable-deprecated-api lua-enable-insecure-api "
        "max-new-connections-per-cycle max-new-tls-connections-per-cycle min-io-threads-avoid-copy-reply "
        "min-string-size-avoid-copy-reply min-string-size-avoid-copy-reply-threaded mptcp prefetch-batch-max-size "
        "primaryauth primaryuser rdb-version-check rdma-bind rdma-completion-vector rdma-port rdma-rx-size "
        "repl-mptcp server-cpulist slot-migration-max-failover-repl-bytes tls-auth-clients-user "
        "tls-auto-reload-interval unixsocketgroup ",
    .droppedOptions = "dynamic-hz io-threads-do-reads ",
    .addedInfoSections = "cluster_info scriptingengines tls "};

} // namespace

constexpr Dialect redis72Dialect;

constexpr Dialect redis88Dialect{.names = redis88Names,
                                 .lateSet = LateSet::DeletesAsOverwrite,
                                 .setTakesIfEqual = true,
                                 .setTakesEveryComparison = true,
                                 .msetnxLooksUpAgain = true,
                                 .checksCursor = true,
                                 .scanTypeFilter = ScanTypeFilter::AfterExpiry,
                                 .scanTakesNoValues = true,
                                 .mostSamples = 64,
                                 .announcesNoArguments = false,
                                 .fieldTtlCounter = "subexpiry",
                                 .infoCountsActiveExpiry = true,
                                 .bookkeeping = {.store = 232, .keyspace = 96, .expires = 64}};

constexpr Dialect valkey91Dialect{
    .serverName = "valkey",
    .serverTitle = "Valkey",
    .claimedRedisVersion = "7.2.4",
    .names = valkey91Names,
    .lateSet = LateSet::DeletesAsExpiry,
    .countsLateExpire = true,
    .getexChecksTimeFirst = true,
    .setTakesIfEqual = true,
    .rejectsNestedMulti = true,
    .saveTakesCancel = true,
    .checksCursor = true,
    .scanChecksTypeName = true,
    .scanTypeFilter = ScanTypeFilter::BeforeExpiry,
    .scanTakesNoValues = true,
    .scanTakesNoScores = true,
    .mostSamples = 64,
    .refusesHugeSizes = true,
    .sdsLengthsFormat = "key_sds_len:{} key_sds_avail:{} obj_alloc:{} val_sds_len:{} val_sds_avail:{} val_alloc:{}",
    .debugObjectTakesFast = true,
    .debugObjectDecodesLfu = true,
    .fieldTtlCounter = "keys_with_volatile_items",
    .bookkeeping = {.store = 112, .keyspace = 96, .expires = 96}};

} // namespace keyglass
