id: sizing-maxmemory
chapter: production
order: 23
minutes: 10
profile: redis-7.2
title:
  en: Sizing maxmemory
  zh: maxmemory 该设多大
summary:
  en: The data must fit under the limit, and everything that the limit cannot see must fit above it.
  zh: 数据要装得进上限之内，上限管不到的那些开销，要装得进上限之外。

steps:
  - run: SET user:10000 {repeat("x", 20)} EX 86400
    predict:
      - FLUSHALL
      - 'SIM FILL 20000 PREFIX user: SIZE 20 TTL 1d'
      - SIM ADVANCE 1s
    view: object
    key: user:10000
    let:
      each: $(MEMORY USAGE user:10000)
    en: >-
      First, how big is the data? You plan 20,000 keys like this one, with a TTL. `MEMORY USAGE` says {each} bytes,
      which makes {size(20000 * each)}. What will `used_memory` be?
    zh: >-
      先算数据有多大。计划存 20,000 个这样的键，都带过期时间。`MEMORY USAGE` 报告每个 {each} 字节，
      乘起来是 {size(20000 * each)}。实际的 `used_memory` 会是多少？
    choices:
      - en: Just that
        zh: 正好这么多
        why:
          en: "`MEMORY USAGE` leaves out the TTL's entry, and the buckets of both tables."
          zh: "`MEMORY USAGE` 不含过期字典里的 entry，也不含两张哈希表的桶数组。"
      - en: Over 50% more
        zh: 还要多出一半以上
        right: used_memory / (20000 * each) in 1.5..1.8
      - en: Less, as like keys share memory
        zh: 更少，相似的键会共用内存
        why:
          en: Only small integers are ever shared.
          zh: 只有小整数才会被共用。
    then:
      view: keyspace
      en: >-
        {size(used_memory)}, or {round(used_memory / 20000)} bytes a key. So load a realistic sample, and scale up the
        growth of `used_memory`.
      zh: >-
        实际是 {size(used_memory)}，平均每个键 {round(used_memory / 20000)} 字节。所以应该灌入一批真实的样本，
        按 `used_memory` 的增量来推算。

  - run:
      - SIM RESET
      - CONFIG SET sim-machine-memory 32mb maxmemory 22mb maxmemory-policy allkeys-lru rdb-key-save-delay 1000
      - SIM FILL 21000 SIZE 1000
      - SIM ADVANCE 1s
    view: heap
    en: >-
      Second, how much may it take? Read this machine's 32 MiB as 32 GiB. By the usual rule, `maxmemory` is 22 and the
      rest is **headroom**. Which of these does the limit count?
    zh: >-
      再看能给它多少。这台机器有 32 MiB，可以当成 32 GiB 来看。按常见的经验，`maxmemory` 设为 22，其余是**预留内存**。
      下面哪一项会计入上限？
    choices:
      - en: Holes in slabs
        zh: slab 里的空洞
        why:
          en: They are in RSS but not in `used_memory`, so they must fit in the headroom.
          zh: 空洞算在 RSS 里，不算在 `used_memory` 里，只能靠预留内存来装。
      - en: Pages copied during a save
        zh: 快照期间复制的页
        why:
          en: The kernel makes those, and `used_memory` never moves. They must fit in the headroom.
          zh: 那是内核复制的，`used_memory` 不会变，只能靠预留内存来装。
      - en: The hash tables' buckets
        zh: 哈希表的桶数组
        right: used_memory_overhead > 0 and used_memory_overhead + used_memory_dataset == used_memory
    then:
      en: >-
        The limit covers what Redis allocates. Holes, copied pages and the program come on top, and nothing evicts for
        them.
      zh: 上限只管 Redis 自己申请的内存。空洞、复制的页和程序本身都在上限之外，不会因为它们而触发淘汰。

  - type:
      - BGSAVE
      - SIM TRAFFIC 21000 UNIFORM KEYS 21000 SIZE 1000 WRITES 1%
    view: fork
    en: Test the headroom with a save on a quiet day, when one request in a hundred is a write.
    zh: 来检验一下预留够不够。先在清闲的时候做一次快照，一百个请求里只有一个是写。
    then:
      let:
        quiet: current_cow_size
      check: current_fork_perc > 90 and quiet in 500kb..3mb
      en: The save is nearly done, and has copied {size(quiet)}. Most of the 10 MiB of headroom was never needed.
      zh: 快照即将完成，只复制了 {size(quiet)}，预留的 10 MiB 大部分没用上。

  - run:
      - SIM ADVANCE 5s
      - BGSAVE
    predict: fails SIM TRAFFIC 25000 UNIFORM KEYS 21000 SIZE 1000 WRITES 50%
    view: fork
    en: Another save has begun, and now every second request is a write. What happens?
    zh: 又一次快照开始了，这回一半的请求是写。结果会怎样？
    choices:
      - en: Redis evicts keys to make room
        zh: Redis 淘汰一些键来腾空间
        why:
          en: It evicts by `used_memory`, which overwriting does not raise.
          zh: 淘汰看的是 `used_memory`，而覆盖写不会让它上涨。
      - en: The kernel kills Redis
        zh: Redis 被内核杀掉
        right: reply matches "*OOM killer*"
      - en: It fits, as 30% is left free
        zh: 没问题，已经预留了 30%
        why:
          en: Some 10,000 writes fall on about 5,000 pages. How many pages stay untouched?
          zh: 一万来次写入落在约 5,000 个页上，还能剩几页没被碰过？
    then:
      en: >-
        The copies reached {size(current_cow_size)}, and the machine was full. `used_memory` stayed within its limit
        throughout.
      zh: 复制量涨到 {size(current_cow_size)} 时，机器内存耗尽了。而 `used_memory` 自始至终没有超限。

  - myth:
      en: Always leave 30 to 40% of the RAM free, for fragmentation and fork.
      zh: 一定要给碎片和 fork 预留 30% 到 40% 的内存。
    claim: 31
    verdict: partly
    view: fork
    en: The causes are real, but no one number is right. You have just seen it be far too much, and too little.
    zh: 理由是对的，但不存在一个通用的数字。刚才你已经看到，同样的预留一次太多，一次不够。
    recorded:
      server: Redis 7.2.11
      en: >-
        A save of 300,000 values of 200 bytes copied 0.6% of the data with no writes, 28% with 1% of the keys
        overwritten, 85% with 10%, and 95% with all.
      zh: >-
        对 30 万个 200 字节的值做快照：没有写入时复制 0.6% 的数据，覆盖 1% 的键时复制 28%，覆盖 10% 时 85%，
        全部覆盖时 95%。

  - run:
      - SIM RESET
      - CONFIG SET sim-machine-memory 32mb maxmemory 22mb maxmemory-policy allkeys-lru rdb-key-save-delay 1000
      - SIM FILL 21000 SIZE 1000
    view: fork
    en: >-
      Prepare for the worst: the cache is refilled to its limit, and then every key is rewritten during a save. Find a
      `maxmemory` of 14mb or more that survives it on this machine.
    zh: >-
      按最坏情况来准备：缓存被重新写满，然后在快照期间所有键都被重写。
      请找一个不低于 14mb 的 `maxmemory`，让这台机器扛得住。
    trial:
      - FLUSHALL
      - SIM FILL 25000 SIZE 1000
      - BGSAVE
      - SIM FILL 25000 SIZE 1000
    goal:
      - check: rdb_bgsave_in_progress == 1 and reply == 25000
        en: The server survives the save
        zh: 实例撑过这次快照
    rules:
      - check: maxmemory >= 14mb
        en: Give the cache at least 14mb.
        zh: 至少要给缓存 14mb。
      - check: config("sim-machine-memory") == 32mb
        en: The machine stays at 32mb.
        zh: 机器内存须保持为 32mb。
      - check: config("maxmemory-policy") == "allkeys-lru" and typed("*SAVE*") == 0
        en: Change only `maxmemory`.
        zh: 只能修改 `maxmemory`。
    hint:
      en: At worst, every page exists twice. Leave a little more for holes and the allocator.
      zh: 最坏情况下每一页都有两份，另外还要给空洞和分配器留一点。
    solution: CONFIG SET maxmemory 15mb
    cheats:
      - CONFIG SET sim-machine-memory 64mb
      - CONFIG SET maxmemory 18mb
      - CONFIG SET maxmemory 1mb
    then:
      en: >-
        {size(current_cow_size)} were copied, and it fits. With few holes, just under half the RAM is safe from any
        save. To go higher, measure your own peak.
      zh: >-
        复制了 {size(current_cow_size)}，装下了。只要碎片不多，略低于物理内存的一半，任何快照都扛得住；想设得更高，
        就要实测自己的峰值。

  - view: fork
    en: >-
      Your turn. On a 32 GiB machine, the system and the program need 2 GiB. At your peak, holes add 20% to the data,
      and a save copies another 30% of it. How many GiB may `maxmemory` be?
    zh: >-
      轮到你算了。机器有 32 GiB，系统和程序本身要 2 GiB。高峰时空洞相当于数据的 20%，快照还要再复制数据的 30%。
      `maxmemory` 最多能设多少 GiB？
    number: (32 - 2) / (1 + 0.2 + 0.3)
    within: 0.5
    hint:
      en: Each GiB of data needs 1 + 0.2 + 0.3 GiB of RAM.
      zh: 每 1 GiB 数据需要 1 + 0.2 + 0.3 GiB 的物理内存。
    slips:
      - answer: 15
        en: The percentages are shares of the data, not of the machine. Divide, rather than subtract.
        zh: 这些百分比是相对数据而言的，不是相对整台机器。应该用除法，不是减法。
      - answer: 25
        en: That leaves room for the holes, but not for the save.
        zh: 这只给空洞留了地方，没算快照。
    then:
      en: 30 / 1.5 = 20. On a live server, `allocator_frag_ratio` and `rdb_last_cow_size` give you the two shares.
      zh: 30 / 1.5 = 20。这两个比例，线上可以从 `allocator_frag_ratio` 和 `rdb_last_cow_size` 得到。

  - view: fork
    en: >-
      **Remember:** `maxmemory` limits `used_memory`, not the process.

      **In an interview:** “I leave headroom for fragmentation and copy-on-write, and size it from measurements. Under
      heavy writes with snapshots, the headroom approaches half the RAM. A cache that never forks needs far less.”
    zh: >-
      **记住**：`maxmemory` 限制的是 `used_memory`，不是整个进程。

      **面试这样答**：“要给内存碎片和写时复制预留空间，留多少靠实测。写多又要做快照时接近一半，
      从不 fork 的纯缓存则少得多。”
