id: fragmentation
chapter: production
order: 18
minutes: 9
profile: redis-7.2
title:
  en: jemalloc and fragmentation
  zh: jemalloc 与内存碎片
summary:
  en: Delete three quarters of the keys, and the process may not shrink at all. It depends on which keys.
  zh: 删掉四分之三的键，进程占的内存可能一点都不降，关键看删的是哪些。

steps:
  - run: SIM FILL 4000 SIZE 200
    view: heap
    en: >-
      The kernel hands out memory in **pages** of 4 KiB. Redis needs much smaller blocks, so an **allocator** stands
      between them. It takes a few pages, called a **slab**, and cuts them into slots, or regions, of one size class.
      Each grid here is a slab.
    zh: >-
      内核以 4 KiB 的**页**为单位分配内存，而 Redis 要的内存块小得多，所以中间需要一个**分配器**。
      分配器每次取几页作为一个 **slab**，再切成同一规格的格子（region）。图中每个网格就是一个 slab。

  - myth:
      en: Redis's default allocator is jemalloc.
      zh: Redis 默认的内存分配器是 jemalloc。
    claim: 4
    verdict: true
    view: heap
    en: On Linux it is, and Redis brings its own copy. Elsewhere, the default is the C library's `malloc`.
    zh: 在 Linux 上是的，Redis 源码里自带了一份。其他系统默认用 C 库的 `malloc`。
    proof: INFO memory
    then:
      check: mem_allocator matches "jemalloc-5*"
      let:
        full: used_memory
        rss: used_memory_rss
      en: >-
        `mem_allocator` is `{mem_allocator}`. `used_memory`, the slots in use, is {size(full)}. **RSS**, the RAM that
        the process really holds, is {size(rss)}. A slab goes back to the kernel only once it is wholly empty.
      zh: >-
        `mem_allocator` 是 `{mem_allocator}`。`used_memory` 是正在使用的格子，
        共 {size(full)}；**RSS** 是进程实际占用的物理内存，共 {size(rss)}。slab 只有完全空了，才能还给内核。

  - predict:
      - SIM DROP 75%
      - SIM ADVANCE 15s
    view: heap
    en: Three quarters of the keys are now deleted at random, and 15 seconds pass. What happens to RSS?
    zh: 现在随机删掉四分之三的键，再等 15 秒。RSS 会怎么变？
    choices:
      - en: It falls by three quarters
        zh: 下降四分之三
        why:
          en: "`used_memory` does. But how many slabs will have lost every one of their blocks?"
          zh: "`used_memory` 会降这么多。可是有几个 slab 会恰好一块都不剩？"
      - en: It falls by about half
        zh: 下降一半左右
        why:
          en: That needs half the slabs to be empty. Each has over a hundred slots, and one survivor holds it.
          zh: 那得有一半的 slab 完全变空。每个 slab 有上百个格子，只要剩一个就还不回去。
      - en: It hardly moves
        zh: 几乎不变
        right: used_memory_rss > 0.93 * rss and used_memory < 0.3 * full
    then:
      en: >-
        `used_memory` fell to {size(used_memory)}, and RSS is still {size(used_memory_rss)}. Every slab has holes, and
        none is empty. This is **fragmentation**.
      zh: >-
        `used_memory` 降到了 {size(used_memory)}，RSS 却还有 {size(used_memory_rss)}。每个 slab 都布满空洞，
        却没有一个是空的，这就是**内存碎片**。

  - predict: 'SIM FILL 1000 PREFIX wide: SIZE 300'
    view: heap
    let:
      before: allocator_active
    en: >-
      The holes come to {size(allocator_frag_bytes)}, mostly in the 224-byte slots of the old values. Now come 1,000
      values that need 320-byte slots. By how many KiB do the slabs grow?
    zh: >-
      空洞一共有 {size(allocator_frag_bytes)}，大多是旧值留下的 224 字节格子。现在写入 1,000 个需要 320 字节格子的值，
      slab 总共会增加多少 KiB？
    number: round((allocator_active - before) / 1kb)
    within: 15%
    hint:
      en: A slab serves one size class only. How much are 1,000 slots of 320 bytes?
      zh: 一个 slab 只服务一档大小。1,000 个 320 字节的格子是多少？
    slips:
      - answer: 0
        en: There is room enough in total, but a 224-byte hole cannot take a bigger block.
        zh: 空洞的总量是够的，但 224 字节的格子放不下更大的内存块。
    then:
      check: allocator_active - before in 300kb..350kb
      en: >-
        {size(allocator_active - before)} of new slabs, beside all those holes. That is why fragmentation grows when
        the size of your values drifts.
      zh: 放着那么多空洞不用，又新开了 {size(allocator_active - before)} 的 slab。所以值的大小一变，碎片就会越积越多。

  - view: heap
    let:
      before: allocator_active
    en: >-
      Holes are not lost, though. Add 1,500 keys of 150 bytes or more without any new slab. Use
      `SIM FILL 1500 PREFIX new: SIZE n`, and choose n.
    zh: >-
      不过空洞并没有丢。请再写入 1,500 个值不小于 150 字节的键，而且不新增 slab。
      命令是 `SIM FILL 1500 PREFIX new: SIZE n`，n 由你来定。
    trial: SIM ADVANCE 1s
    goal:
      - check: count("new:*") >= 1500 and $(STRLEN new:1499) >= 150
        en: 1,500 `new:` keys of at least 150 bytes
        zh: 1,500 个不小于 150 字节的 `new:` 键
      - check: allocator_active - before <= 64kb
        en: Slabs and tables grow by at most 64 KiB (now {size(allocator_active - before)})
        zh: slab 和哈希表合计增加不超过 64 KiB（当前 {size(allocator_active - before)}）
    rules:
      - check: count("key:*") == 1000 and count("wide:*") == 1000
        en: Keep the keys that are there.
        zh: 不要删除现有的键。
    hint:
      en: The holes were left by values of 200 bytes. You can run the command again with another size.
      zh: 这些空洞是 200 字节的值留下的。可以换个大小再执行一次。
    solution: 'SIM FILL 1500 PREFIX new: SIZE 200'
    cheats:
      - 'SIM FILL 1500 PREFIX new: SIZE 150'
      - 'SIM FILL 1500 PREFIX new: SIZE 300'
      - 'SIM FILL 1500 PREFIX new: SIZE 1'
    then:
      en: >-
        They went into the holes. That is the point of size classes. A cache that refills with like values heals itself.
      zh: 它们正好填进了空洞，这正是按大小分档的好处。只要新值和旧值大小相近，缓存的碎片会自己愈合。

  - run:
      - SIM RESET
      - 'SIM FILL 3000 PREFIX old: SIZE 200 TTL 1s'
      - SIM FILL 1000 SIZE 200
    predict: SIM ADVANCE 15s
    view: heap
    let:
      rss: used_memory_rss
    en: >-
      Again 4,000 keys, and again three quarters will go. This time it is the 3,000 that were written first, which
      expire. What happens to RSS?
    zh: 还是 4,000 个键，还是去掉四分之三，但这次是最早写入的 3,000 个一起过期。RSS 会怎么变？
    choices:
      - en: It falls by well over half
        zh: 下降一大半
        right: used_memory_rss < 0.45 * rss
      - en: It hardly moves, as before
        zh: 和刚才一样，几乎不变
        why:
          en: Keys that were written together lie together. What is left in their slabs?
          zh: 一起写入的键挨在一起。它们所在的 slab 里还剩什么？
      - en: Nothing, as Redis never gives memory back
        zh: 不变，Redis 从不归还内存
        why:
          en: jemalloc does return empty slabs, over about ten seconds.
          zh: jemalloc 会在十秒左右的时间里逐步归还空的 slab。
    then:
      en: >-
        From {size(rss)} to {size(used_memory_rss)}. Whole slabs emptied, and jemalloc returned their pages over ten
        seconds. Which keys go matters more than how many.
      zh: >-
        从 {size(rss)} 降到了 {size(used_memory_rss)}。slab 整个整个地变空，jemalloc 在十秒内把页还给了内核。删哪些键，
        比删多少更重要。

  - myth:
      en: Plain `malloc` would fragment terribly, and jemalloc does not.
      zh: 用普通的 `malloc` 碎片会非常严重，jemalloc 就不会。
    claim: 5
    verdict: partly
    view: heap
    en: jemalloc packs tiny blocks more tightly and returns more. Neither can close holes by itself.
    zh: jemalloc 存小块更紧凑，归还内存也更积极，但两者都没法自己消除空洞。
    recorded:
      server: Redis 7.2.11 + jemalloc, Redis 7.2.6 + glibc 2.36
      en: >-
        RSS in MB, jemalloc against glibc. A million tiny keys: 94 and 126. Of 300,000 bigger keys, the oldest 75%
        deleted: 42 and 106. A random 75% deleted: 100 and 105.
      zh: >-
        RSS（MB），jemalloc 对 glibc。一百万个小键：94 对 126。30 万个较大的键，删掉最早的 75%：42 对 106；
        随机删掉 75%：100 对 105。

  - view: heap
    en: >-
      **Remember:** one live block holds a whole slab.

      **In an interview:** “jemalloc serves each size class from its own slabs. Scattered deletes leave holes that only
      that class can reuse, so `used_memory` falls and RSS does not.”
    zh: >-
      **记住**：只要还有一块在用，整个 slab 就还不回去。

      **面试这样答**：“jemalloc 按大小分档，每档有自己的 slab。零散删除留下的空洞只能被同一档复用，
      所以 `used_memory` 降了，RSS 却不降。”
