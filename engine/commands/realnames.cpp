#include "engine/commands/realnames.h"

#include "engine/store/dialect.h"
#include "engine/store/profile.h"

#include <algorithm>
#include <set>

namespace keyglass {
namespace {

// Those of Redis 7.2, which a dialect amends. Each name ends with a space.
constexpr std::string_view commandNames =
    "acl append asking auth bgrewriteaof bgsave bitcount bitfield bitfield_ro bitop bitpos blmove blmpop blpop "
    "brpop brpoplpush bzmpop bzpopmax bzpopmin client client|caching client|getname client|getredir client|help "
    "client|id client|info client|kill client|list client|no-evict client|no-touch client|pause client|reply "
    "client|setinfo client|setname client|tracking client|trackinginfo client|unblock client|unpause cluster "
    "command config config|get config|help config|resetstat config|rewrite config|set copy dbsize debug "
    "debug|aof-flush-sleep debug|assert debug|change-repl-id debug|client-eviction debug|clusterlink "
    "debug|config-rewrite-force-all debug|crash-and-recover debug|digest debug|digest-value "
    "debug|drop-cluster-packet-filter debug|error debug|help debug|htstats debug|htstats-key debug|leak "
    "debug|listpack debug|loadaof debug|log debug|mallctl debug|mallctl-str debug|object debug|oom debug|panic "
    "debug|pause-cron debug|populate debug|protocol debug|quicklist debug|quicklist-packed-threshold debug|reload "
    "debug|replicate debug|replybuffer debug|restart debug|sdslen debug|segfault debug|set-active-expire "
    "debug|set-disable-deny-scripts debug|set-skip-checksum-validation debug|sleep debug|stringmatch-test "
    "debug|structsize decr decrby del discard dump echo eval eval_ro evalsha evalsha_ro exec exists expire expireat "
    "expiretime failover fcall fcall_ro flushall flushdb function geoadd geodist geohash geopos georadius "
    "georadius_ro georadiusbymember georadiusbymember_ro geosearch geosearchstore get getbit getdel getex getrange "
    "getset hdel hello hexists hget hgetall hincrby hincrbyfloat hkeys hlen hmget hmset hrandfield hscan hset "
    "hsetnx hstrlen hvals incr incrby incrbyfloat info keys lastsave latency lcs lindex linsert llen lmove lmpop "
    "lolwut lpop lpos lpush lpushx lrange lrem lset ltrim memory memory|doctor memory|help memory|malloc-stats "
    "memory|purge memory|stats memory|usage mget migrate module monitor move mset msetnx multi object "
    "object|encoding object|freq object|help object|idletime object|refcount persist pexpire pexpireat pexpiretime "
    "pfadd pfcount pfdebug pfmerge pfselftest ping psetex psubscribe psync pttl publish pubsub punsubscribe quit "
    "randomkey readonly readwrite rename renamenx replconf replicaof reset restore restore-asking role rpop "
    "rpoplpush rpush rpushx sadd save scan scard script sdiff sdiffstore select set setbit setex setnx setrange "
    "shutdown sinter sintercard sinterstore sismember slaveof slowlog smembers smismember smove sort sort_ro spop "
    "spublish srandmember srem sscan ssubscribe strlen subscribe substr sunion sunionstore sunsubscribe swapdb sync "
    "time touch ttl type unlink unsubscribe unwatch wait waitaof watch xack xadd xautoclaim xclaim xdel xgroup "
    "xinfo xlen xpending xrange xread xreadgroup xrevrange xsetid xtrim zadd zcard zcount zdiff zdiffstore zincrby "
    "zinter zintercard zinterstore zlexcount zmpop zmscore zpopmax zpopmin zrandmember zrange zrangebylex "
    "zrangebyscore zrangestore zrank zrem zremrangebylex zremrangebyrank zremrangebyscore zrevrange zrevrangebylex "
    "zrevrangebyscore zrevrank zscan zscore zunion zunionstore ";

constexpr std::string_view optionNames =
    "acl-pubsub-default aclfile acllog-max-len active-defrag-cycle-max active-defrag-cycle-min "
    "active-defrag-ignore-bytes active-defrag-max-scan-fields active-defrag-threshold-lower "
    "active-defrag-threshold-upper active-expire-effort activedefrag activerehashing always-show-logo "
    "aof-disable-auto-gc aof-load-truncated aof-rewrite-incremental-fsync aof-timestamp-enabled "
    "aof-use-rdb-preamble aof_rewrite_cpulist appenddirname appendfilename appendfsync appendonly "
    "auto-aof-rewrite-min-size auto-aof-rewrite-percentage bgsave_cpulist bind bind-source-addr bio_cpulist "
    "busy-reply-threshold client-output-buffer-limit client-query-buffer-limit cluster-allow-pubsubshard-when-down "
    "cluster-allow-reads-when-down cluster-allow-replica-migration cluster-announce-bus-port "
    "cluster-announce-hostname cluster-announce-human-nodename cluster-announce-ip cluster-announce-port "
    "cluster-announce-tls-port cluster-config-file cluster-enabled cluster-link-sendbuf-limit "
    "cluster-migration-barrier cluster-node-timeout cluster-ping-interval cluster-port "
    "cluster-preferred-endpoint-type cluster-replica-no-failover cluster-replica-validity-factor "
    "cluster-require-full-coverage cluster-slave-no-failover cluster-slave-validity-factor crash-log-enabled "
    "crash-memcheck-enabled daemonize databases dbfilename dir disable-thp dynamic-hz enable-debug-command "
    "enable-module-command enable-protected-configs hash-max-listpack-entries hash-max-listpack-value "
    "hash-max-ziplist-entries hash-max-ziplist-value hll-sparse-max-bytes hz ignore-warnings io-threads "
    "io-threads-do-reads jemalloc-bg-thread key-load-delay latency-monitor-threshold latency-tracking "
    "latency-tracking-info-percentiles lazyfree-lazy-eviction lazyfree-lazy-expire lazyfree-lazy-server-del "
    "lazyfree-lazy-user-del lazyfree-lazy-user-flush lfu-decay-time lfu-log-factor list-compress-depth "
    "list-max-listpack-size list-max-ziplist-size loading-process-events-interval-bytes locale-collate logfile "
    "loglevel lua-time-limit masterauth masteruser maxclients maxmemory maxmemory-clients "
    "maxmemory-eviction-tenacity maxmemory-policy maxmemory-samples min-replicas-max-lag min-replicas-to-write "
    "min-slaves-max-lag min-slaves-to-write no-appendfsync-on-rewrite notify-keyspace-events oom-score-adj "
    "oom-score-adj-values pidfile port proc-title-template propagation-error-behavior protected-mode "
    "proto-max-bulk-len rdb-del-sync-files rdb-key-save-delay rdb-save-incremental-fsync rdbchecksum rdbcompression "
    "repl-backlog-size repl-backlog-ttl repl-disable-tcp-nodelay repl-diskless-load repl-diskless-sync "
    "repl-diskless-sync-delay repl-diskless-sync-max-replicas repl-ping-replica-period repl-ping-slave-period "
    "repl-timeout replica-announce-ip replica-announce-port replica-announced replica-ignore-disk-write-errors "
    "replica-ignore-maxmemory replica-lazy-flush replica-priority replica-read-only replica-serve-stale-data "
    "replicaof requirepass sanitize-dump-payload save server_cpulist set-max-intset-entries "
    "set-max-listpack-entries set-max-listpack-value set-proc-title shutdown-on-sigint shutdown-on-sigterm "
    "shutdown-timeout slave-announce-ip slave-announce-port slave-ignore-maxmemory slave-lazy-flush slave-priority "
    "slave-read-only slave-serve-stale-data slaveof slowlog-log-slower-than slowlog-max-len socket-mark-id "
    "stop-writes-on-bgsave-error stream-node-max-bytes stream-node-max-entries supervised syslog-enabled "
    "syslog-facility syslog-ident tcp-backlog tcp-keepalive timeout tls-auth-clients tls-ca-cert-dir "
    "tls-ca-cert-file tls-cert-file tls-ciphers tls-ciphersuites tls-client-cert-file tls-client-key-file "
    "tls-client-key-file-pass tls-cluster tls-dh-params-file tls-key-file tls-key-file-pass tls-port "
    "tls-prefer-server-ciphers tls-protocols tls-replication tls-session-cache-size tls-session-cache-timeout "
    "tls-session-caching tracking-table-max-keys unixsocket unixsocketperm use-exit-on-panic watchdog-period "
    "zset-max-listpack-entries zset-max-listpack-value zset-max-ziplist-entries zset-max-ziplist-value ";

std::vector<std::string_view> split(std::string_view text)
{
    std::vector<std::string_view> names;
    for (; !text.empty(); text.remove_prefix(names.back().size() + 1))
        names.push_back(text.substr(0, text.find(' ')));
    return names;
}

std::vector<std::string_view> amended(std::string_view names, std::string_view added, std::string_view dropped = {})
{
    std::vector<std::string_view> all = split(names);
    std::ranges::copy(split(added), std::back_inserter(all));
    for (const std::string_view name : split(dropped))
        std::erase(all, name);
    return all;
}

} // namespace

std::vector<std::string_view> realCommandNames(const Dialect& dialect)
{
    return amended(commandNames, dialect.names.addedCommands);
}

bool isRealCommand(const Dialect& dialect, std::string_view name)
{
    return std::ranges::count(realCommandNames(dialect), name) > 0;
}

std::vector<std::string_view> realOptionNames(const Dialect& dialect)
{
    return amended(optionNames, dialect.names.addedOptions, dialect.names.droppedOptions);
}

std::span<const std::string_view> realOptionNames()
{
    static const auto names = [] {
        std::set<std::string_view> all;
        for (const Profile& profile : profiles())
            std::ranges::copy(realOptionNames(*profile.dialect), std::inserter(all, all.end()));
        return std::vector(all.begin(), all.end());
    }();
    return names;
}

std::vector<std::string_view> addedInfoSections(const Dialect& dialect)
{
    return split(dialect.names.addedInfoSections);
}

} // namespace keyglass
