topic:
  en: Big keys and freeing
  zh: 大 key 与异步释放

questions:
  - id: big-key
    lesson: big-keys
    subjects: 23
    ask:
      en: What is a big key, and how does it differ from a hot key?
      zh: 什么是大 key？它和热 key 有什么区别？
    answer:
      en: >-
        A big key has a long value or very many elements, so each whole read, delete or migration holds up the one
        thread. A hot key may be tiny, but takes much of the traffic. Split the first; cache or copy the second.
      zh: >-
        大 key 是 value 很大或者元素很多的键，整体读取、删除、迁移都会长时间占住主线程和带宽。热 key 可能很小，
        问题在于访问量集中。大 key 靠拆分，热 key 靠本地缓存或多副本分摊。
    points:
      - en: Big is about size, and hot about requests
        zh: 大 key 看体积，热 key 看访问量
      - en: It blocks the thread, fills the network and skews shards
        zh: 会阻塞主线程、占满带宽、造成分片倾斜
      - en: Split it, read it in parts, and delete it with `UNLINK`
        zh: 拆分、分批读取、用 `UNLINK` 删除
    follow-up:
      en: How big is too big?
      zh: 多大才算大 key？
    reply:
      en: >-
        Redis sets no threshold. Work back from your latency budget; teams often draw the line at some thousands of
        elements.
      zh: Redis 没有硬性标准，要从延迟要求倒推。不少团队的规范是集合元素不超过几千个。
    proof:
      - run: [SIM BUILD small HASH 100, DEL small]
        view: threads
        let:
          small: command_us
        en: Deleting a hash of 100 fields takes an estimated {round(small, 1)} µs.
        zh: 删除 100 个 field 的 Hash，估计耗时 {round(small, 1)} 微秒。
      - run: [SIM BUILD big HASH 50000, DEL big]
        view: threads
        check: command_us > 500 * small
        en: With 50,000 fields it takes {round(command_us)} µs, during which nobody is served.
        zh: 5 万个 field 则要 {round(command_us)} 微秒，这段时间里所有请求都在排队。

  - id: find-big-keys
    lesson: big-keys
    subjects: 23
    ask:
      en: How do you find big keys on a live server?
      zh: 线上怎么排查大 key？
    answer:
      en: >-
        Walk the keys with `SCAN`, never `KEYS`, and ask each for its length or `MEMORY USAGE`. `redis-cli --bigkeys`
        and `--memkeys` do just that. Run them on a replica, or analyse an RDB file offline.
      zh: >-
        用 `SCAN` 分批遍历，千万别用 `KEYS`，再逐个查长度或 `MEMORY USAGE`。`redis-cli --bigkeys` 和 `--memkeys`
        就是这么做的。最好在从库上跑，或者离线分析 RDB 文件。
    points:
      - en: "`SCAN`, not `KEYS`"
        zh: 用 `SCAN`，不用 `KEYS`
      - en: "`--bigkeys`, `--memkeys` or `MEMORY USAGE`"
        zh: "`--bigkeys`、`--memkeys` 或 `MEMORY USAGE`"
      - en: Keep the load off the primary
        zh: 避免给主库增加压力
    follow-up:
      en: What can `--bigkeys` miss?
      zh: "`--bigkeys` 有什么局限？"
    reply:
      en: Its summary has one key of each type, and it ranks collections by their count, which says little about bytes.
      zh: 汇总里每种类型只列最大的一个，而且集合是按元素个数比的，个数多不代表占内存多。
    proof:
      - run: [SIM BUILD many LIST 5000 SIZE 5, SIM BUILD few LIST 50 SIZE 20000]
        view: object
        check: $(MEMORY USAGE few) > 10 * $(MEMORY USAGE many)
        en: >-
          The list of {$(LLEN many)} items takes {$(MEMORY USAGE many)} bytes. This one has {$(LLEN few)}, and takes
          {$(MEMORY USAGE few)}.
        zh: >-
          {$(LLEN many)} 个元素的列表占 {$(MEMORY USAGE many)} 字节；这个列表只有 {$(LLEN few)} 个元素，却占
          {$(MEMORY USAGE few)} 字节。

  - id: unlink-against-del
    lesson: big-keys
    subjects: 24
    ask:
      en: How does `UNLINK` differ from `DEL`?
      zh: "`UNLINK` 和 `DEL` 有什么区别？"
    answer:
      en: >-
        Both remove the key at once. `DEL` then frees the value on the main thread, one allocation at a time. `UNLINK`
        hands a big value to a background thread, so it takes constant time, and the memory returns a little later.
      zh: >-
        两者都会立刻把键从键空间摘掉。区别在释放 value：`DEL` 在主线程里逐块释放，元素越多越慢；`UNLINK` 把大 value
        交给后台线程，命令本身是 O(1)，内存稍后才回落。
    points:
      - en: The key is gone at once either way
        zh: 键都是立即不可见
      - en: "`DEL` blocks in proportion to the allocations"
        zh: "`DEL` 的阻塞时间与元素数量成正比"
      - en: "`UNLINK` frees in the background"
        zh: "`UNLINK` 在后台线程释放内存"
    follow-up:
      en: Why does that need no lock on the data?
      zh: 后台线程释放数据，为什么不用加锁？
    reply:
      en: Once unlinked, the value cannot be reached from any table. The background thread is its only owner.
      zh: 摘掉之后，任何字典都访问不到这个 value，后台线程是它唯一的持有者。
    proof:
      - run: [SIM BUILD big HASH 50000, DEL big]
        view: threads
        let:
          blocking: command_us
        en: "`DEL` of 50,000 fields holds the main thread for an estimated {round(blocking)} µs."
        zh: "`DEL` 删除 5 万个 field，估计占用主线程 {round(blocking)} 微秒。"
      - run: [SIM BUILD big HASH 50000, UNLINK big]
        view: threads
        check: command_us * 50 < blocking and lazyfree_pending_objects == 1 and $(EXISTS big) == 0
        en: >-
          `UNLINK` takes {round(command_us)} µs. The key is gone, while {size(used_memory)} wait for the other thread.
        zh: "`UNLINK` 只用 {round(command_us)} 微秒。键已经没了，还有 {size(used_memory)} 等着后台线程释放。"

  - id: unlink-threshold
    lesson: big-keys
    subjects: 24
    ask:
      en: Does `UNLINK` always free in the background?
      zh: "`UNLINK` 一定是异步释放的吗？"
    answer:
      en: >-
        No. Handing over has a cost, so Redis does it only for more than {limit} pieces: elements of a hashtable or skip
        list, or nodes of a quicklist. A string, listpack or intset is one piece, however large.
      zh: >-
        不一定。交给后台线程也有开销，所以只有释放代价超过 {limit} 才异步：哈希表和跳表按元素个数算，quicklist
        按节点数算。String、listpack、intset 不管多大都只算 1。
    points:
      - en: Only above {limit} pieces
        zh: 释放代价超过 {limit} 才异步
      - en: It counts allocations, not bytes
        zh: 看的是内存块数量，不是字节数
      - en: Strings are always freed at once
        zh: String 永远是同步释放
    expected:
      en: “`UNLINK` is the asynchronous `DEL`” is accepted. The threshold is what sets an answer apart.
      zh: 答“`UNLINK` 就是异步的 `DEL`”一般也算对，能说出阈值才是加分项。
    follow-up:
      en: What about a list of 10,000 short items?
      zh: 一万个短元素的 List 呢？
    reply:
      en: It is packed into far fewer than {limit} nodes, so it is freed at once, and quickly.
      zh: 它们被压在十几个节点里，远不到 {limit}，所以同步释放，而且很快。
    proof:
      - run: [SETRANGE text 50000000 x, UNLINK text, SIM BUILD list LIST 10000 SIZE 10, UNLINK list]
        view: threads
        let:
          limit: effort_weighed.limit
        check: limit == 64 and effort_weighed.effort in 11..19 and lazyfree_pending_objects + lazyfreed_objects == 0
        en: A string of 50 MB was freed on the main thread. So is this list, whose effort is {effort_weighed.effort}.
        zh: 50 MB 的字符串是在主线程释放的。这个 List 也一样，它的释放代价只有 {effort_weighed.effort}。
      - run: [SIM BUILD hash HASH 65 SIZE 100, UNLINK hash]
        view: threads
        check: len(handed_to_background) == 1
        en: A hashtable of {effort_weighed.effort} fields is far smaller, and goes to the background.
        zh: "{effort_weighed.effort} 个 field 的哈希表小得多，却交给了后台线程。"

  - id: implicit-deletes
    lesson: big-keys
    subjects: [23, 24]
    ask:
      en: You never call `DEL` on a big key. Can freeing it still block?
      zh: 代码里从不 `DEL` 大 key，还会因为释放内存而阻塞吗？
    answer:
      en: >-
        Yes. Expiry, eviction and overwriting all free on the main thread by default. Turn on `lazyfree-lazy-expire`,
        `lazyfree-lazy-eviction` and `lazyfree-lazy-server-del`. Valkey 9.1 has them on already.
      zh: >-
        会。过期、淘汰、覆盖写这些隐式删除，默认都在主线程释放。需要打开 `lazyfree-lazy-expire`、
        `lazyfree-lazy-eviction` 和 `lazyfree-lazy-server-del`。Valkey 9.1 默认已经打开。
    points:
      - en: Expiry, eviction and overwrites delete too
        zh: 过期、淘汰、覆盖写都会删除
      - en: In 7.2 the `lazyfree` options are off by default
        zh: 7.2 的 `lazyfree` 配置默认都是关闭的
    follow-up:
      en: Can old code that calls `DEL` benefit?
      zh: 老代码里的 `DEL` 不想改，有办法吗？
    reply:
      en: "`lazyfree-lazy-user-del yes` makes `DEL` act as `UNLINK`."
      zh: 设置 `lazyfree-lazy-user-del yes`，`DEL` 的行为就和 `UNLINK` 一样了。
    proof:
      - run: [SIM BUILD big HASH 50000, SET big x]
        view: threads
        let:
          blocking: command_us
        check: len(handed_to_background) == 0 and config("lazyfree-lazy-expire") == "no"
        en: A harmless-looking `SET` over a big hash takes an estimated {round(blocking)} µs.
        zh: 一条看似无害的 `SET` 覆盖了大 Hash，估计耗时 {round(blocking)} 微秒。
      - run: [CONFIG SET lazyfree-lazy-server-del yes, SIM BUILD other HASH 50000, SET other x]
        view: threads
        check: len(handed_to_background) == 1
        en: With `lazyfree-lazy-server-del`, it takes {round(command_us)} µs.
        zh: 打开 `lazyfree-lazy-server-del` 后，只要 {round(command_us)} 微秒。

  - id: background-threads
    lesson: big-keys
    subjects: 24
    ask:
      en: Is Redis single-threaded? What do its other threads do?
      zh: Redis 是单线程的吗？后台线程都做些什么？
    answer:
      en: >-
        Commands run on one thread, and so do expiry, eviction, rehashing and defrag. Three background threads close
        files, sync the AOF and free big values. Optional I/O threads serve sockets, and snapshots use a child process.
      zh: >-
        执行命令是单线程的，定期删除、内存淘汰、rehash、碎片整理也都在主线程。另有三个后台线程，分别负责关闭文件、AOF
        刷盘和异步释放内存。网络读写可以开多线程，持久化用的则是子进程。
    points:
      - en: One thread touches the keyspace
        zh: 只有主线程会操作键空间
      - en: Closing files, syncing the AOF, and lazy freeing
        zh: 关闭文件、AOF 刷盘、异步释放
      - en: The expiry cycle is not a background thread
        zh: 定期删除并不在后台线程
    follow-up:
      en: How do you empty a large database without a stall?
      zh: 怎么清空一个大库而不卡住？
    reply:
      en: >-
        `FLUSHALL ASYNC` swaps in empty tables and hands over the old ones. `lazyfree_pending_objects` shows what is
        left.
      zh: 用 `FLUSHALL ASYNC`，换上空字典，旧的整个交给后台线程。进度看 `lazyfree_pending_objects`。
    proof:
      - run: [SIM FILL 50000, FLUSHALL ASYNC]
        view: threads
        check: $(DBSIZE) == 0 and lazyfree_pending_objects == 50000
        en: The database is empty at once, with {lazyfree_pending_objects} objects still to free.
        zh: 数据库立刻就空了，还有 {lazyfree_pending_objects} 个对象等待释放。
      - run: SIM ADVANCE 1s
        view: threads
        check: used_memory == 0
        en: The background thread has freed all {lazyfreed_objects}.
        zh: 后台线程把 {lazyfreed_objects} 个对象全部释放完了。

  - id: big-hash-growth
    lesson: rehashing
    subjects: 23
    ask:
      en: How can adding one small field to a big hash evict thousands of keys?
      zh: 往大 Hash 里加一个小 field，为什么可能淘汰掉几千个 key？
    answer:
      en: >-
        If the hash's table is full, that field allocates a bucket array twice the size, and the old one stays until
        rehashing ends. Memory leaps past `maxmemory`, and the next command evicts to cover it.
      zh: >-
        如果这个 Hash 的哈希表正好满了，新 field 会触发扩容，一次性分配两倍大的桶数组，旧数组还要等 rehash 结束才释放。
        内存瞬间越过 `maxmemory`，下一条命令就开始大量淘汰。
    points:
      - en: A full table doubles in one allocation
        zh: 哈希表扩容是一次性分配的
      - en: Both arrays are held meanwhile
        zh: rehash 期间新旧数组并存
      - en: Buckets count towards `maxmemory`
        zh: 桶数组也计入 `maxmemory`
    follow-up:
      en: Does the keyspace's own table do the same?
      zh: 键空间自己的哈希表扩容也会这样吗？
    reply:
      en: >-
        In 7.2 it puts off a growth that would cross the limit, up to 1.618 keys a bucket. Tables inside values have no
        such guard.
      zh: 7.2 里，如果扩容会超过上限，键空间会先忍着，直到负载因子超过 1.618。value 内部的哈希表没有这层保护。
    proof:
      - run:
          - CONFIG SET maxmemory-policy volatile-lru
          - SIM FILL 6000 SIZE 5 TTL 1h
          - SIM BUILD big HASH 16384 SIZE 5
          - SIM ADVANCE 1s
          - CONFIG SET maxmemory {used_memory + 10000}
          - HSET big one more
        view: object
        check: value_table_resized.to == 32768
        en: One field allocates {value_table_resized.to} buckets, or {value_table_resized.to * 8 / 1kb} KiB.
        zh: 一个 field 引出了 {value_table_resized.to} 个桶，也就是 {value_table_resized.to * 8 / 1kb} KiB。
      - run: [PING, SIM ADVANCE 1s]
        view: eviction
        check: evicted_keys > 2000
        en: "{evicted_keys} keys are evicted to pay for them."
        zh: 为此淘汰了 {evicted_keys} 个键。

drills:
  - id: drill-background
    lesson: big-keys
    title:
      en: Is it freed in the background?
      zh: 会在后台释放吗？
    pick:
      type: ['"HASH"', '"SET"', '"ZSET"', '"LIST"']
      elements: [60, 64, 65, 120, 500, 5000]
      length: [10, 100]
      command: ['"UNLINK"', '"UNLINK"', '"UNLINK"', '"UNLINK"', '"DEL"']
    run: SIM BUILD k {type} {elements} SIZE {length}
    let:
      encoding: $(OBJECT ENCODING k)
    predict: "{command} k"
    fair: type != "LIST" or elements * length < 100000
    en: >-
      `k` is a {type} of {elements} elements, {length} bytes each, and its encoding is `{encoding}`. With default
      options, which thread frees it after `{command} k`?
    zh: "`k` 是一个 {type}，有 {elements} 个元素，每个 {length} 字节，编码为 `{encoding}`。默认配置下执行 `{command} k`，由哪个线程释放？"
    choices:
      - {en: The main thread, zh: 主线程, right: len(handed_to_background) == 0}
      - {en: The background thread, zh: 后台线程, right: len(handed_to_background) == 1}
    then:
      view: threads
      en: >-
        `DEL` frees on the main thread. `UNLINK` hands over only more than 64 pieces. A hashtable or skiplist counts its
        elements, a quicklist its nodes of 8 KiB, and a listpack is one piece.
      zh: >-
        `DEL` 总在主线程释放。`UNLINK` 只在释放代价超过 64 时才交给后台：hashtable 和 skiplist 按元素个数算，quicklist 按
        8 KiB 的节点数算，listpack 只算 1。
