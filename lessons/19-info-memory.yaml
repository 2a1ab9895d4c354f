id: info-memory
chapter: production
order: 19
minutes: 8
profile: redis-7.2
title:
  en: Reading INFO memory
  zh: 读懂 INFO memory
summary:
  en: The famous fragmentation ratio adds up three different things, and only one of them is fragmentation.
  zh: 人人都盯着的碎片率其实混了三样东西，其中只有一样是碎片。

steps:
  - run:
      - CONFIG SET sim-startup-memory yes
      - SET k hello
    type: INFO memory
    view: heap
    en: >-
      In this lesson the server has a real one's start-up memory, and a single key. Ask for its figures, and find
      `mem_fragmentation_ratio`, which many alerts watch.
    zh: >-
      这一课的实例带上了真实 Redis 的启动内存，里面只有一个键。查看内存指标，找到 `mem_fragmentation_ratio`，
      很多告警盯的就是它。
    then:
      check: mem_fragmentation_ratio > 10
      en: >-
        {mem_fragmentation_ratio}, where the usual advice is to worry above 1.5. It is simply RSS, the RAM that the
        process holds, over `used_memory`: {size(used_memory_rss)} / {size(used_memory)}.
      zh: >-
        高达 {mem_fragmentation_ratio}，而通常的说法是超过 1.5 就该警惕。
        它不过是 RSS（进程占用的物理内存）除以 `used_memory`：{size(used_memory_rss)} / {size(used_memory)}。

  - predict: SIM FILL 100000 SIZE 200
    view: heap
    en: >-
      Most of that RSS is the program itself, its code and stacks. Now 100,000 keys are written, about 28 MiB. Where
      does the ratio go?
    zh: 这些 RSS 大部分是程序本身，比如代码和栈。现在写入 100,000 个键，约 28 MiB。这个比值会怎么变？
    choices:
      - en: Up, as more keys leave more holes
        zh: 升高，键越多空洞越多
        why:
          en: Holes come from freeing. New keys fill slab after slab.
          zh: 空洞是释放内存留下的。只写不删，slab 会被一个个填满。
      - en: It stays near {round(mem_fragmentation_ratio)}
        zh: 仍在 {round(mem_fragmentation_ratio)} 附近
        why:
          en: The program's share is a fixed amount. It does not grow with the data.
          zh: 程序本身占的内存是固定的，不随数据增长。
      - en: Down, to below 1.5
        zh: 降到 1.5 以下
        right: mem_fragmentation_ratio < 1.5
    then:
      en: >-
        {mem_fragmentation_ratio}. The gap is still {size(mem_fragmentation_bytes)}. On a small server, read the bytes
        and not the ratio.
      zh: >-
        变成了 {mem_fragmentation_ratio}，而差值仍有 {size(mem_fragmentation_bytes)}。实例很小的时候，要看字节数，
        别看比值。

  - view: heap
    en: >-
      `INFO memory` splits the gap in three, each with a `_ratio` and `_bytes`:

      `allocator_frag`: **holes** in slabs.

      `allocator_rss`: **dirty pages**, which are empty but not yet returned, and jemalloc's own records.

      `rss_overhead`: the **program**.
    zh: >-
      `INFO memory` 把这个差值拆成三部分，各有 `_ratio` 和 `_bytes`：

      `allocator_frag`：slab 里的**空洞**。

      `allocator_rss`：已经空了但还没归还的**脏页**，以及 jemalloc 的元数据。

      `rss_overhead`：**程序本身**。

  - run:
      - SIM RESET
      - CONFIG SET sim-startup-memory yes
      - 'SIM FILL 25000 PREFIX old: SIZE 200 TTL 1s'
      - SIM FILL 5000 SIZE 200
      - 'SIM FILL 25000 PREFIX older: SIZE 200 TTL 1s'
      - 'SIM FILL 5000 PREFIX new: SIZE 200'
      - SIM ADVANCE 1500ms
    view: keyspace
    en: >-
      Here, most keys have just expired, and the ratio is {mem_fragmentation_ratio}. Run `INFO memory` and compare the
      three `_bytes` fields. Which part is the largest?
    zh: >-
      这个实例的大部分键刚刚过期，碎片率是 {mem_fragmentation_ratio}。执行 `INFO memory`，比较那三个 `_bytes` 字段，
      哪一部分最大？
    choices:
      - en: Holes in slabs
        zh: slab 里的空洞
        why:
          en: "`allocator_frag_bytes` is only {size(allocator_frag_bytes)}. Whole slabs emptied."
          zh: "`allocator_frag_bytes` 只有 {size(allocator_frag_bytes)}，因为 slab 是整个变空的。"
      - en: Dirty pages
        zh: 脏页
        right: allocator_rss_bytes > 1.5 * rss_overhead_bytes and allocator_frag_ratio < 1.3
      - en: The program
        zh: 程序本身
        why:
          en: "`rss_overhead_bytes` is {size(rss_overhead_bytes)}, as on the tiny server. One part is larger."
          zh: "`rss_overhead_bytes` 是 {size(rss_overhead_bytes)}，和只有一个键时一样。还有一项比它大。"
    then:
      view: heap
      en: >-
        `allocator_rss_bytes` is {size(allocator_rss_bytes)}. jemalloc returns dirty pages within about ten seconds, or
        at once on `MEMORY PURGE`.
      zh: >-
        `allocator_rss_bytes` 有 {size(allocator_rss_bytes)}。jemalloc 会在十秒左右归还脏页，
        执行 `MEMORY PURGE` 则立刻归还。

  - view: heap
    let:
      rss: used_memory_rss
      target: round(used_memory_rss * 0.65 / 1mb) * 1mb
    en: Another process on this machine needs RAM this instant. Shrink Redis, without waiting and without losing a key.
    zh: 同一台机器上的另一个进程急需内存。请马上把 Redis 的内存降下来，不能等，也不能丢键。
    goal:
      - check: used_memory_rss < target
        en: RSS is under {size(target)} (now {size(used_memory_rss)})
        zh: RSS 低于 {size(target)}（当前 {size(used_memory_rss)}）
    rules:
      - check: count("*") == 10000
        en: Keep all 10,000 keys.
        zh: 10,000 个键都要保留。
      - check: elapsed_ms == 1500 and typed("CONFIG SET sim-*") == 0
        en: Leave the clock and the simulator's options alone.
        zh: 不要拨动时钟，也不要改模拟器的配置项。
    hint:
      en: One `MEMORY` subcommand returns dirty pages at once.
      zh: "`MEMORY` 有一个子命令可以立刻归还脏页。"
    solution: MEMORY PURGE
    cheats:
      - FLUSHALL
      - SIM ADVANCE 15s
      - CONFIG SET sim-startup-memory 0
    then:
      en: RSS fell by {size(rss - used_memory_rss)}. That high ratio was no fragmentation at all.
      zh: RSS 降了 {size(rss - used_memory_rss)}。刚才的高“碎片率”根本不是碎片。

  - run:
      - SIM RESET
      - CONFIG SET sim-startup-memory yes
      - SIM FILL 60000 SIZE 200
      - SIM DROP 83%
      - SIM ADVANCE 15s
    predict: MEMORY PURGE
    view: heap
    let:
      rss: used_memory_rss
    en: >-
      On this server, the keys were deleted at random some time ago. The ratio is {mem_fragmentation_ratio}, and
      `allocator_frag_bytes` is {size(allocator_frag_bytes)}. How many MiB will `MEMORY PURGE` return?
    zh: >-
      这个实例的键是一段时间之前随机删除的，碎片率是 {mem_fragmentation_ratio}，
      `allocator_frag_bytes` 为 {size(allocator_frag_bytes)}。`MEMORY PURGE` 能归还多少 MiB？
    number: round((rss - used_memory_rss) / 1mb)
    within: 1
    hint:
      en: A purge returns dirty pages. Which of the three parts is this?
      zh: "`MEMORY PURGE` 归还的是脏页。这里多出来的是三部分中的哪一种？"
    slips:
      - answer: round(allocator_frag_bytes / 1mb)
        en: Those are holes in slabs that are still in use. A purge moves nothing.
        zh: 那是仍在使用的 slab 里的空洞，而 `MEMORY PURGE` 不会搬动任何数据。
    then:
      check: rss - used_memory_rss < 100kb
      en: >-
        A purge cannot touch holes. The two servers had much the same ratio, for different causes. Holes need
        defragmenting, the next lesson.
      zh: 清理脏页对空洞无效。两个实例的碎片率差不多，原因却完全不同。空洞要靠碎片整理，下一课就讲。

  - myth:
      en: "`mem_fragmentation_ratio` is the allocator's fragmentation."
      zh: "`mem_fragmentation_ratio` 就是分配器的碎片率。"
    claim: 26
    verdict: false
    view: heap
    en: >-
      That is `allocator_frag_ratio`, here {allocator_frag_ratio}. Go back to a single key, and compare the two.
    zh: >-
      真正的碎片率是 `allocator_frag_ratio`，现在是 {allocator_frag_ratio}。清空后只留一个键，再对比这两个指标。
    proof:
      - FLUSHALL
      - SET k hello
    then:
      check: allocator_frag_ratio < 1.2 and mem_fragmentation_ratio > 10
      en: >-
        `allocator_frag_ratio` fell to {allocator_frag_ratio}, while the famous ratio rose to
        {mem_fragmentation_ratio}. If it ever drops below 1, suspect swap: part of the data is not in RAM.
      zh: >-
        `allocator_frag_ratio` 降到了 {allocator_frag_ratio}，那个有名的比值反而升到了 {mem_fragmentation_ratio}。
        如果哪天它小于 1，要怀疑 swap：有一部分数据已经不在物理内存里。

  - view: heap
    en: >-
      **Remember:** find which part is large, in bytes.

      **In an interview:** “`mem_fragmentation_ratio` is RSS over `used_memory`, so it includes the program and pages
      awaiting release. For real fragmentation I read `allocator_frag_ratio` and `allocator_frag_bytes`.”
    zh: >-
      **记住**：先按字节数找出哪一部分大。

      **面试这样答**：“`mem_fragmentation_ratio` 是 RSS 除以 `used_memory`，包含程序本身和待归还的页。
      真正的碎片要看 `allocator_frag_ratio` 和 `allocator_frag_bytes`。”
