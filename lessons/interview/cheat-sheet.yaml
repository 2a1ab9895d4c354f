sheet:
  - title:
      en: Keys and strings
      zh: 键与字符串
    passages:
      - run: SET k hello
        check: allocated.requested == 16 + 3 + 5 + 1
        en: >-
          **One key** is an entry ({allocated[3].given} B), a name, and a value with a 16 B robj. `SET k hello` takes
          {$(MEMORY USAGE k)} B, plus a bucket.
        zh: >-
          **一个键** = dictEntry（{allocated[3].given} B）+ 键名 + 带 16 B 对象头的值。`SET k hello` 占
          {$(MEMORY USAGE k)} B，另加一个哈希桶。
      - run: ['SET a {repeat("x", 44)}', 'SET b {repeat("x", 45)}', SET c 9999, SET d 10000]
        check:
          - $(OBJECT ENCODING a) == "embstr" and $(OBJECT ENCODING b) == "raw"
          - $(OBJECT REFCOUNT c) > 1 and $(OBJECT REFCOUNT d) == 1
        en: "**Strings:** `int` (0 to {$(GET c)} shared); `embstr` up to {$(STRLEN a)} B; `raw` above, or once edited."
        zh: "**字符串编码：**`int`（0 到 {$(GET c)} 共享）；不超过 {$(STRLEN a)} B 用 `embstr`；更长或被修改过用 `raw`。"
      - run: ['SET e {repeat("x", 100)}', APPEND e 123456789]
        check: sds_grown.requested == 2 * 109 + 4
        en: "**sds** knows its length and is binary safe. It grows by doubling, and from 1 MiB on by 1 MiB."
        zh: "**SDS** 自带长度，二进制安全。扩容时翻倍，超过 1 MiB 后每次加 1 MiB。"
      - run: [SIM RESET, SIM FILL 8, SIM ADVANCE 1s, SET one more]
        check: table_resized.to == 16
        en: "**Tables** double at one key a bucket, shrink below 10%, and rehash a bucket at a time."
        zh: "**哈希表**负载因子到 1 时翻倍，低于 10% 时缩容，渐进式 rehash。"

  - title:
      en: Collections, compact and large
      zh: 集合类型：紧凑编码与转换阈值
    passages:
      - en: >-
          **Hash:** listpack up to {config("hash-max-listpack-entries")} fields of {config("hash-max-listpack-value")} B,
          then hashtable.
        zh: >-
          **Hash：**不超过 {config("hash-max-listpack-entries")} 个 field、每个 {config("hash-max-listpack-value")} B 用
          listpack，否则用哈希表。
      - en: >-
          **Set:** intset up to {config("set-max-intset-entries")} integers, or listpack up to
          {config("set-max-listpack-entries")} members, then hashtable.
        zh: >-
          **Set：**{config("set-max-intset-entries")} 个以内的整数用 intset，{config("set-max-listpack-entries")}
          个以内的短元素用 listpack，否则用哈希表。
      - en: >-
          **Sorted set:** listpack up to {config('zset-max-listpack-entries')} members, then skip list and hashtable.
        zh: "**ZSet：**{config('zset-max-listpack-entries')} 个以内用 listpack，否则用跳表加哈希表。"
      - run: [SIM BUILD l LIST 682 SIZE 10, RPUSH l abcdefghij]
        en: >-
          **List:** listpack up to {converted.threshold.limit / 1kb} KiB, then a quicklist of them. Only lists convert
          back.
        zh: "**List：**{converted.threshold.limit / 1kb} KiB 以内用 listpack，否则用 quicklist。只有 List 会转回去。"

  - title:
      en: Expiry
      zh: 过期删除
    passages:
      - run: [SET a x EX 60, SET b x]
        let:
          before: used_memory
        en: "**Lazy:** every lookup checks the deadline, so a dead key is never served."
        zh: "**惰性删除：**每次访问都检查是否过期，所以读不到过期数据。"
      - run: EXPIRE b 60
        en: "**A TTL** is a {used_memory - before} B entry in a second table. A plain `SET` drops it."
        zh: "**TTL** 是过期字典里一个 {used_memory - before} B 的 entry。普通的 `SET` 会清掉它。"
      - run: [SIM RESET, SIM FILL 100 TTL 1h, SIM TICK]
        check: len(expiry_round.sample) in 20..26
        en: >-
          **Active:** {config("hz")} times a second (`hz`), about 20 keys a round, again while over
          {expiry_round[-1].threshold_percent}% are dead, for at most {expiry_round[-1].budget / 1000000} ms.
        zh: >-
          **定期删除：**每秒 {config("hz")} 次（`hz`），每轮约 20 个键，过期比例超过 {expiry_round[-1].threshold_percent}%
          就继续，最多 {expiry_round[-1].budget / 1000000} ms。
      - en: "**Mass expiry** brings pauses and a wave of misses: add jitter. Replicas wait for the primary's `DEL`."
        zh: "**集中过期**会带来毛刺和缓存雪崩，TTL 要加随机值。从库等主库同步 `DEL`。"

  - title:
      en: Eviction
      zh: 内存淘汰
    passages:
      - en: "**`maxmemory`** is checked before each command, so one write can overshoot. Client buffers count."
        zh: "**`maxmemory`** 在每条命令执行前检查，单次写入可以超限。客户端缓冲区也计入。"
      - run: [SIM FILL 20, CONFIG SET maxmemory 1kb, fails SET a b, DEL key:0]
        en: "**`{config('maxmemory-policy')}`**, the default, refuses what could grow memory. Reads and `DEL` work."
        zh: "**默认的 `{config('maxmemory-policy')}`** 拒绝可能增加内存的命令，读和 `DEL` 不受影响。"
      - run: [CONFIG SET maxmemory-policy volatile-lru, fails SET a b]
        en: >-
          **Seven more:** `allkeys` or `volatile` with `lru`, `lfu` or `random`, and `volatile-ttl`. Without TTLs,
          `volatile` gives OOM.
        zh: "**另外七种：**`allkeys`、`volatile` 各配 `lru`、`lfu`、`random`，加上 `volatile-ttl`。没有 TTL 时 `volatile` 报 OOM。"
      - run:
          - SIM RESET
          - CONFIG SET maxmemory-policy allkeys-lru
          - SIM FILL 10000 SIZE 20 OVER 3h
          - CONFIG SET maxmemory {round(used_memory * 0.56)}
          - SIM ADVANCE 1s
        en: >-
          **LRU:** 24 bits of seconds; samples of {config("maxmemory-samples")} feed a pool of 16. Evicting half of
          10,000 keys, {percent(round(eviction_accuracy, 2))} match an exact LRU.
        zh: >-
          **LRU：**24 位秒级时钟，每次采样 {config("maxmemory-samples")} 个，淘汰池 16 个。从 10,000 个键里淘汰一半，
          {percent(round(eviction_accuracy, 2))} 与严格 LRU 一致。
      - run: [SIM RESET, CONFIG SET maxmemory-policy allkeys-lfu, SET new x, SIM TRAFFIC 1000 UNIFORM KEYS 1]
        en: >-
          **LFU:** 16 bits of minutes and an 8-bit log counter. It starts at {$(OBJECT FREQ new)}, is about
          {$(OBJECT FREQ key:0)} after 1,000 reads, and loses 1 each idle minute. It withstands scans.
        zh: >-
          **LFU：**16 位分钟数加 8 位对数计数器。初始为 {$(OBJECT FREQ new)}，读 1,000 次约为 {$(OBJECT FREQ key:0)}，
          每空闲一分钟减一。不怕批量扫描。

  - title:
      en: Choosing a policy
      zh: 淘汰策略怎么选
    passages:
      - en: "**Nothing may be lost:** `noeviction`, with an alert on memory. **Mixed data:** `volatile`, or two instances."
        zh: "**数据不能丢：**`noeviction`，配内存告警。**缓存和持久数据混放：**`volatile` 系列，或拆实例。"
      - run:
          - CONFIG SET maxmemory 60kb maxmemory-policy allkeys-lfu
          - 'SIM TRAFFIC 3000 UNIFORM KEYS 100 PREFIX hot:'
          - SIM TRAFFIC 3000 SCAN RATE 100
        check: count("hot:*") >= 95
        en: "**A pure cache:** `allkeys-lru`, or `allkeys-lfu` if hot keys must outlast scans."
        zh: "**纯缓存：**`allkeys-lru`；热点要扛住批量扫描就用 `allkeys-lfu`。"

  - title:
      en: Allocator and fragmentation
      zh: 分配器与内存碎片
    passages:
      - run: SETRANGE page 1023 x
        en: >-
          **jemalloc's classes** go in steps of 8 up to 64, then four to a doubling. A value of {reply} B gets
          {$(DEBUG SDSLEN page).val_zmalloc}.
        zh: "**jemalloc 的规格：**64 B 以内每 8 B 一档，之后每翻倍分四档。{reply} B 的值分到 {$(DEBUG SDSLEN page).val_zmalloc} B。"
      - run: [SIM RESET, SIM FILL 30000 SIZE 200, SIM DROP 75%, SIM ADVANCE 1s]
        en: >-
          **One live block pins a slab.** Deleting 75% of the keys at random gives an `allocator_frag_ratio` of
          {round(allocator_frag_ratio, 1)}. Trust that over `mem_fragmentation_ratio`.
        zh: >-
          **一个存活的块就能占住 slab。**随机删掉 75% 的键，`allocator_frag_ratio` 为 {round(allocator_frag_ratio, 1)}。
          它比 `mem_fragmentation_ratio` 可靠。
      - en: >-
          **`activedefrag`** starts from {config("active-defrag-threshold-lower")}% and
          {config("active-defrag-ignore-bytes") / 1mb} MiB of waste, and takes up to
          {config("active-defrag-cycle-max")}% of the main thread.
        zh: >-
          **`activedefrag`** 在碎片同时达到 {config("active-defrag-threshold-lower")}% 和
          {config("active-defrag-ignore-bytes") / 1mb} MiB 时启动，最多占主线程 {config("active-defrag-cycle-max")}% 的时间。

  - title:
      en: Big keys
      zh: 大 key
    passages:
      - run: [SIM BUILD h HASH 65 SIZE 100, UNLINK h]
        check: len(handed_to_background) == 1
        en: "**`UNLINK`** frees in the background above {effort_weighed.limit} pieces; never a string or a listpack."
        zh: "**`UNLINK`** 在释放代价超过 {effort_weighed.limit} 时才异步；String 和 listpack 总是同步释放。"
      - check: config("lazyfree-lazy-expire") == "no" and config("lazyfree-lazy-eviction") == "no"
        en: "**Expiry, eviction and overwrites** block unless the `lazyfree` options are on. Find big keys with `SCAN`."
        zh: "**过期、淘汰、覆盖写**默认同步释放，需打开 `lazyfree` 配置。排查大 key 用 `SCAN`。"

  - title:
      en: Fork and sizing
      zh: fork 与容量规划
    passages:
      - run:
          - SIM FILL 20000 SIZE 200
          - SIM ADVANCE 1s
          - CONFIG SET rdb-key-save-delay 1000
          - BGSAVE
          - repeat 1000 SETRANGE key:{i * 20} 0 y
        en: >-
          **`BGSAVE`** blocks only to fork. Then each 4 KiB page written is copied: editing 5% of 200 B values copies an
          estimated {percent(round(current_cow_size / used_memory, 1))} of the data.
        zh: >-
          **`BGSAVE`** 只在 fork 时阻塞，之后按 4 KiB 的页写时复制：200 B 的值改动 5%，估计要复制数据量的
          {percent(round(current_cow_size / used_memory, 1))}。
      - en: "**Leave headroom** for copied pages, fragmentation and replica buffers, which `maxmemory` cannot see."
        zh: "**留出余量：**写时复制、碎片和复制缓冲区都不受 `maxmemory` 约束。"

  - title:
      en: What to read when…
      zh: 排查时看什么
    passages:
      - check: evicted_keys + expired_keys == 0
        en: "**Keys vanish:** `evicted_keys` against `expired_keys`, and the clients' buffers."
        zh: "**键莫名消失：**对比 `evicted_keys` 和 `expired_keys`，再看客户端缓冲区。"
      - check: expired_time_cap_reached_count + latest_fork_usec + active_defrag_running == 0
        en: >-
          **Latency spikes, with no slow command:** `expired_time_cap_reached_count`, `latest_fork_usec`,
          `active_defrag_running`.
        zh: "**有毛刺却没有慢命令：**`expired_time_cap_reached_count`、`latest_fork_usec`、`active_defrag_running`。"
      - check: allocator_frag_bytes + allocator_rss_bytes >= 0
        en: "**RSS stays high:** `allocator_frag_bytes` needs defrag; `allocator_rss_bytes` mostly decays by itself."
        zh: "**RSS 降不下来：**`allocator_frag_bytes` 要靠碎片整理，`allocator_rss_bytes` 多半会自行回落。"
      - check: rdb_last_cow_size == 0
        en: "**The kernel kills it:** `used_memory_rss` plus `rdb_last_cow_size`, against the machine."
        zh: "**被内核杀掉：**把 `used_memory_rss` 加上 `rdb_last_cow_size`，和物理内存比。"

  - title:
      en: Dated answers you may hear
      zh: 常见的过时说法
    passages:
      - run: [CONFIG SET sim-expire-cycle classic, SIM FILL 100 TTL 1h, SIM TICK]
        en: "**“Expiry repeats above {expiry_round[-1].threshold_percent}%”** describes Redis 5."
        zh: "**“过期比例超过 {expiry_round[-1].threshold_percent}% 才继续”**说的是 Redis 5。"
      - en: "**“Ziplists, and embstr up to 39 B”** describe older versions too."
        zh: "**“压缩列表”“embstr 上限 39 字节”**也都是旧版本。"
      - run: SET kkkkkkkkkkkkkkkkkkk x
        en: "**“{allocated[2].requested} B round up to 32”:** Redis's own jemalloc gives {allocated[2].given}."
        zh: "**“申请 {allocated[2].requested} B 分到 32 B”：**Redis 自带的 jemalloc 分的是 {allocated[2].given} B。"
