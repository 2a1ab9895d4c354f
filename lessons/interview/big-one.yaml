talk:
  - title:
      en: Layout and allocation
      zh: 内存布局与分配
    seconds: 75
    passages:
      - run: SET k hello
        view: object
        check: allocated[3].given == 24 and allocated.requested == 16 + 3 + 5 + 1
        en: >-
          **Every key has overhead.** It is a table entry, a name, and a value with a 16-byte header. So
          {payload_bytes} bytes of data take {$(MEMORY USAGE k)}.
        zh: >-
          **每个键都有固定开销。**一个键由 dictEntry、键名和带 16 字节对象头的值组成，所以 {payload_bytes}
          字节的数据要占 {$(MEMORY USAGE k)} 字节。
      - run: [HSET user name Ada, 'HSET user bio {repeat("x", 65)}']
        view: object
        check: len(converted) == 1 and $(OBJECT ENCODING user) == "hashtable"
        en: >-
          **Encodings keep it small.** Integers and short strings live with their header, and small collections are
          one packed block, until they pass a limit and convert.
        zh: "**用编码省内存。**整数和短字符串跟对象头放在一起，小集合压成一块连续内存，超过阈值才转成哈希表或跳表。"
      - run: [SIM RESET, SIM FILL 8 SIZE 5, SIM ADVANCE 1s, MSET key:8 a key:9 b]
        view: keyspace
        check: table_resized.to == 16 and len(chains_moved) > 0
        en: "**The keyspace is a hash table.** It doubles when full, and moves its entries a bucket at a time."
        zh: "**键空间是一张哈希表。**满了就翻倍，通过渐进式 rehash 一个桶一个桶地迁移。"
      - run: [SIM RESET, SIM FILL 2000 SIZE 50-200, SIM ADVANCE 1s]
        view: heap
        en: >-
          **jemalloc does the allocating.** It rounds requests up to size classes and packs them in slabs. Their sum
          is `used_memory`.
        zh: "**底层分配交给 jemalloc。**申请的大小向上取整到固定规格，按规格放进 slab，加起来就是 `used_memory`。"

  - title:
      en: Expiry and eviction
      zh: 过期删除与内存淘汰
    seconds: 90
    passages:
      - run:
          - DEBUG SET-ACTIVE-EXPIRE 0
          - 'SIM FILL 60 PREFIX long: SIZE 5 TTL 1h'
          - 'SIM FILL 100 PREFIX short: SIZE 5 TTL 1s'
          - SIM ADVANCE 2s
          - GET short:1
        view: expiry
        check: unlinked.cause == "lazy_expiry"
        en: >-
          **Expiry is by time, and first of all lazy.** Deadlines are in a second table, and a lookup deletes a dead
          key.
        zh: "**过期看时间，先是惰性删除。**过期时间记在过期字典里，访问时发现过期就删。"
      - run: [DEBUG SET-ACTIVE-EXPIRE 1, SIM TICK]
        view: expiry
        check: len(expiry_round.sample) in 20..26 and expiry_round[3].decision == "repeat"
        en: >-
          **A cycle finds the rest.** {config("hz")} times a second it checks about 20 keys, and repeats within a time
          budget while over {expiry_round[3].threshold_percent}% are dead.
        zh: >-
          **再由定期删除兜底。**每秒 {config("hz")} 次，每轮查约 20 个键，过期比例超过
          {expiry_round[3].threshold_percent}% 就继续，并有时间上限。
      - run: [SIM RESET, CONFIG SET maxmemory 2kb, SIM FILL 30, fails SET one more]
        view: eviction
        check: reply matches "OOM*"
        en: >-
          **Eviction is by memory.** Above `maxmemory`, the default policy refuses writes. Seven others evict, from all
          keys or from those with a TTL.
        zh: "**淘汰看内存。**超过 `maxmemory` 后，默认策略拒绝写入；另外七种策略从所有键或带 TTL 的键里挑选淘汰。"
      - run:
          - SIM RESET
          - CONFIG SET maxmemory-policy allkeys-lru
          - 'SIM FILL 60 PREFIX item: SIZE 5 OVER 60s'
          - CONFIG SET maxmemory {used_memory}
          - repeat 6 SET new:{i} hello
        view: eviction
        check: len(victim_chosen) >= 1
        en: >-
          **LRU and LFU are approximate.** Each uses 24 bits of the header, and samples of
          {config("maxmemory-samples")} keys feed a pool. LFU's decaying counter withstands scans.
        zh: >-
          **LRU 和 LFU 都是近似的。**只用对象头里的 24 位，每次采样 {config("maxmemory-samples")} 个键放进淘汰池。
          LFU 用会衰减的计数器，不怕批量扫描。

  - title:
      en: Production trade-offs
      zh: 线上的取舍
    seconds: 75
    passages:
      - run: [SIM FILL 30000 SIZE 200, SIM DROP 75%, SIM ADVANCE 1s]
        view: heap
        check: allocator_frag_ratio > 2.5
        en: >-
          **Freed is not returned.** One live block pins a slab, so scattered deletes leave RSS high. Here the slabs
          take {round(allocator_frag_ratio, 1)} times what they hold.
        zh: >-
          **释放了不等于还给系统。**一个存活的块就能占住整个 slab，零散删除后 RSS 降不下来。这里 slab 的总量是数据的
          {round(allocator_frag_ratio, 1)} 倍。
      - run: [CONFIG SET activedefrag yes active-defrag-ignore-bytes 1mb, SIM ADVANCE 20s]
        view: heap
        check: allocator_frag_ratio < 1.5
        en: >-
          **Defrag trades CPU for memory.** It moves blocks together on the main thread, here down to
          {round(allocator_frag_ratio, 1)} times.
        zh: "**碎片整理是拿 CPU 换内存。**它在主线程里把内存块挪到一起，这里降到了 {round(allocator_frag_ratio, 1)} 倍。"
      - run: [SIM RESET, SIM BUILD big HASH 50000, UNLINK big]
        view: threads
        check: len(handed_to_background) == 1
        en: "**Big keys block when freed.** `UNLINK` and the `lazyfree` options hand them to a background thread."
        zh: "**释放大 key 会阻塞。**用 `UNLINK` 和 `lazyfree` 系列配置，交给后台线程去做。"
      - run:
          - SIM RESET
          - SIM FILL 20000 SIZE 200
          - SIM ADVANCE 1s
          - CONFIG SET rdb-key-save-delay 1000
          - BGSAVE
          - repeat 100 SETRANGE key:{i * 200} 0 y
        view: fork
        check: current_cow_size >= 100 * 4kb
        en: >-
          **Leave headroom.** During a snapshot, each page written is copied. `maxmemory` sees neither that nor
          fragmentation, so set it well below the machine's memory.
        zh: "**最后要留余量。**快照期间，被写到的页都要复制一份。写时复制和碎片都不受 `maxmemory` 约束，所以它要明显小于物理内存。"
