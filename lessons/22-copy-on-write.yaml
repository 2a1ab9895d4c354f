id: copy-on-write
chapter: production
order: 22
minutes: 9
profile: redis-7.2
title:
  en: Fork and copy-on-write
  zh: fork 与写时复制
summary:
  en: A snapshot can cost almost no memory, or nearly double it. The writes during it decide.
  zh: 做一次快照，可能几乎不花内存，也可能让内存翻倍，全看这期间的写入。

steps:
  - run:
      - SIM FILL 2000 SIZE 1000
      - CONFIG SET rdb-key-save-delay 30000
      - SIM ADVANCE 1s
    type: BGSAVE
    view: fork
    let:
      used: used_memory
    en: >-
      To save a snapshot while it goes on serving, Redis **forks**: the kernel makes a **child** process, with the same
      memory, frozen. Start a save. This one is slowed down to last a minute.
    zh: >-
      为了一边服务一边保存快照，Redis 会 **fork**：让内核创建一个**子进程**，它看到的内存定格在这一刻。
      开始保存吧，这次保存被特意放慢到了一分钟。
    then:
      check: current_cow_size == 0
      en: >-
        None of the {size(used)} was copied. Both processes share the same **pages** of 4,096 bytes. The kernel copies
        a page only when one of them writes to it: **copy-on-write**.
      zh: >-
        {size(used)} 的数据一点都没复制。两个进程共用同一批**页**，每页 4,096 字节，只有某一方要修改时，
        内核才复制那一页。这就是**写时复制**。

  - predict: SETRANGE key:0 0 y
    stop: after looked_up
    view: fork
    en: >-
      `SETRANGE key:0 0 y` writes in two slabs: one byte of a 1,000-byte string, and the pointer in its header. The
      child must see neither. How many bytes get copied?
    zh: >-
      `SETRANGE key:0 0 y` 会写两处，分属两个 slab：1,000 字节字符串里的一个字节，以及对象头里的指针。
      这些改动都不能让子进程看到，一共要复制多少字节？
    number: current_cow_size
    hint:
      en: The kernel knows nothing of keys or values.
      zh: 内核不知道什么是键、什么是值。
    slips:
      - answer: 9
        en: The kernel cannot share part of a page.
        zh: 内核没法只共享一页里的一部分。
      - answer: 1000
        en: That is the value, but the kernel sees only pages.
        zh: 这是值的大小，可内核眼里只有页。
      - answer: 4096
        en: That is one page. The string and its header lie on different ones.
        zh: 这是一页。字符串和它的对象头不在同一页上。
    then:
      check: current_cow_size == 2 * 4096
      en: Two whole pages, neighbours and all. `INFO persistence` shows the total as `current_cow_size`.
      zh: 整整两页，连页上的邻居也一起复制了。`INFO persistence` 里的 `current_cow_size` 就是复制的总量。

  - view: fork
    en: >-
      The keys lie in the order in which they were written. Change a byte of another key with `SETRANGE`, at no cost
      in copying.
    zh: 这些键在内存里是按写入顺序排列的。请用 `SETRANGE` 再改另一个键的一个字节，但不能引起新的复制。
    goal:
      - check: typed("SETRANGE key:*") > typed("SETRANGE key:0 *")
        en: Another key is changed
        zh: 改动了另一个键
    rules:
      - check: current_cow_size == 2 * 4096 and rdb_bgsave_in_progress == 1
        en: That copied another page, or ended the save. Restart the step.
        zh: 又复制了新的页，或者保存已经结束，请重做这一步。
    hint:
      en: A page is copied only once. Which keys share both pages with `key:0`?
      zh: 每一页只会复制一次。哪些键和 `key:0` 共用这两页？
    solution: SETRANGE key:1 0 y
    cheats:
      - SETRANGE key:0 1 y
      - SETRANGE key:500 0 y
      - SETRANGE key:4 0 y
      - [SIM ADVANCE 2m, SETRANGE key:500 0 y]
    then:
      en: >-
        Those pages already had their copies. The cost is the number of different pages touched, not the number of
        writes.
      zh: 那两页已经有副本了。开销取决于碰到了多少个不同的页，而不是写了多少次。

  - predict: SIM TRAFFIC 5000 UNIFORM KEYS 2000
    view: fork
    en: Next come 5,000 reads, all over the data. How much do they copy?
    zh: 接下来是 5,000 次读取，遍布所有的键。它们会引起多少复制？
    choices:
      - en: Nothing
        zh: 不会复制
        right: current_cow_size == 2 * 4096
      - en: Every page that they read
        zh: 读到的每一页
        why:
          en: Both processes can read the same page. Only a write parts them.
          zh: 两个进程可以读同一页，只有写才需要分开。
      - en: The headers, where the LRU clock is set
        zh: 对象头所在的页，因为要更新 LRU 时间
        why:
          en: A good thought, but Redis leaves the LRU and LFU bits alone while a child lives.
          zh: 想得很细，不过 Redis 也想到了：子进程存在期间，它不更新 LRU 和 LFU 信息。
    then:
      en: >-
        To keep reads free, Redis stops noting accesses during a save. It also pauses defrag and puts off most table
        growth.
      zh: 为了不让读引起复制，Redis 在保存期间不记录访问信息，还会暂停碎片整理，并尽量推迟哈希表扩容。

  - predict: SIM TRAFFIC 200 UNIFORM KEYS 2000 WRITES 100% SIZE 1000
    view: fork
    en: >-
      Now 200 keys, a tenth of them, are overwritten at random. Four values share a page. How much of the data gets
      copied?
    zh: 现在随机覆盖 200 个键，也就是十分之一。每页放四个值，会有多少数据被复制？
    choices:
      - en: A tenth
        zh: 十分之一
        why:
          en: Only if they were neighbours. Scattered, nearly each one lies on a page of its own.
          zh: 它们挨在一起才是这样。分散开来，几乎每个键都落在不同的页上。
      - en: About a third
        zh: 三分之一左右
        right: current_cow_size / used in 0.25..0.45
      - en: All of it
        zh: 全部
        why:
          en: 200 writes cannot reach all 500 pages of values.
          zh: 值一共占 500 页，200 次写入碰不到所有的页。
    then:
      check: abs(used_memory - used) < 1kb
      en: >-
        {percent(current_cow_size / used)}, and smaller values make it worse. Yet `used_memory` has not moved, so
        `maxmemory` sees none of this.
      zh: >-
        复制了 {percent(current_cow_size / used)}，值越小越严重。可 `used_memory` 纹丝不动，
        所以 `maxmemory` 完全看不到这笔开销。

  - type: SIM ADVANCE 1m
    view: fork
    en: Let the child finish.
    zh: 等子进程保存完。
    then:
      check: rdb_bgsave_in_progress == 0 and rdb_last_cow_size > 0
      en: >-
        The child exits, and the old pages are freed. `rdb_last_cow_size` keeps the bill, {size(rdb_last_cow_size)}.
        That is the figure to watch on a real server.
      zh: >-
        子进程退出，旧的页随之释放。账单留在 `rdb_last_cow_size` 里，是 {size(rdb_last_cow_size)}。
        线上要盯的就是这个指标。

  - myth:
      en: Without spare RAM, a save under heavy writes can get Redis killed.
      zh: 不预留内存的话，写入高峰时做快照可能导致 Redis 被杀掉。
    claim: 32
    verdict: true
    view: fork
    en: >-
      When RAM runs out, the kernel's **OOM killer** ends the biggest process. Try it with {size(used)} of data on a
      machine of 3 MiB.
    zh: 物理内存耗尽时，内核的 **OOM killer** 会杀掉占内存最多的进程。在一台 3 MiB 的机器上放 {size(used)} 的数据试试。
    proof:
      - CONFIG SET sim-machine-memory 3mb
      - BGSAVE
      - fails SIM TRAFFIC 2000 UNIFORM KEYS 2000 WRITES 100% SIZE 1000
    then:
      check: reply matches "*OOM killer*" and used_memory < 0.75 * 3mb
      en: >-
        Killed, with `used_memory` at only {percent(used_memory / 3mb)} of the machine. Unlike Redis's own OOM error,
        this loses all that was not saved.
      zh: >-
        进程被杀了，而 `used_memory` 只占机器内存的 {percent(used_memory / 3mb)}。和 Redis 自己的 OOM 报错不同，
        这次没落盘的数据全丢了。

  - view: fork
    en: >-
      **Remember:** a save costs the pages that are written during it.

      **In an interview:** “`BGSAVE` forks a child that shares all pages. The first write to a page copies its 4 KiB. So
      the extra memory runs from almost none to the whole data set, outside `maxmemory`.”
    zh: >-
      **记住**：快照的内存开销，等于这期间被写过的页。

      **面试这样答**：“`BGSAVE` 会 fork 子进程，父子共享所有页，某页第一次被写时才复制这 4 KiB。额外内存少则几乎为零，
      多则翻倍，且不受 `maxmemory` 限制。”
