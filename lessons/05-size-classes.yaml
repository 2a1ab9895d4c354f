id: size-classes
chapter: layout
order: 5
minutes: 8
profile: redis-7.2
title:
  en: Size classes
  zh: 内存规格：size class
summary:
  en: Memory comes in fixed sizes, so one byte too many can cost a quarter more.
  zh: 内存只按固定的规格分配，多一个字节，可能就要多付四分之一。

steps:
  - run: SET k {repeat("x", 100)}
    view: object
    key: k
    check: $(DEBUG SDSLEN k).val_zmalloc == 112
    en: >-
      Redis gets its memory from an **allocator**, jemalloc, which stocks only certain sizes: the **size classes**.
      This text asked for 104 bytes with its header, and got 112.

      The classes go up in 8s to 64. After that, each doubling has four equal steps: 80, 96, 112, 128.
    zh: >-
      Redis 的内存来自**分配器** jemalloc，而它只提供固定的几档规格，叫 **size class**。
      这段文本连同头部申请了 104 字节，拿到的是 112 字节。

      64 字节以内每 8 字节一档；再往上，每翻一倍均分四档：80、96、112、128。

  - number: $(DEBUG SDSLEN k).val_zmalloc
    predict: SET k {repeat("x", 126)}
    view: object
    key: k
    en: >-
      The next doubling, from 128 to 256, has four equal steps too. A longer text is about to ask for **130** bytes.
      How many will it get?
    zh: 从 128 到 256 同样均分四档。接下来一段更长的文本要申请 **130** 字节，它会拿到多少？
    hint:
      en: Each step is a quarter of 128.
      zh: 每一档相差 128 的四分之一。
    slips:
      - answer: 136
        en: Steps of 8 end at 64.
        zh: 每 8 字节一档只到 64 为止。
      - answer: 144
        en: Steps of 16 end at 128. With each doubling, the steps double too.
        zh: 每 16 字节一档只到 128 为止。大小每翻一倍，档距也翻一倍。
      - answer: 256
        en: There are three classes between 128 and 256.
        zh: 128 和 256 之间还有三档。
    then:
      key: k
      check: $(DEBUG SDSLEN k).val_zmalloc == 160
      en: The classes are **160**, 192, 224 and 256. Two bytes over 128 cost 32, and `used_memory` counts them all.
      zh: 这四档是 **160**、192、224、256。只比 128 多了 2 字节，却要多付 32 字节，而且全都计入 `used_memory`。

  - run:
      - FLUSHALL
      - SETRANGE len:60 59 x
      - SETRANGE len:61 60 x
      - SETRANGE len:76 75 x
      - SETRANGE len:90 89 x
      - DBSIZE
    click: '"len:61"'
    view: keyspace
    check:
      - $(DEBUG SDSLEN len:60).val_sds_avail == 0 and $(DEBUG SDSLEN len:76).val_sds_avail == 0
      - $(DEBUG SDSLEN len:90).val_sds_avail == 2 and $(DEBUG SDSLEN len:61).val_sds_avail == 15
    en: >-
      Each key is named for the length of its text, and asks for 4 bytes more, for header and closing zero. The
      classes here are 64, 80 and 96. Which key leaves the most unused?
    zh: >-
      键名里的数字是值的长度，申请内存时还要加上头部和结尾 0 的 4 字节。这一段的规格是 64、80、96。
      哪个键浪费得最多？
    hint:
      en: Add 4 to each, and look for the one that just misses a class.
      zh: 各加 4，看哪一个刚好超过某一档。
    slips:
      - answer: '"len:60"'
        en: 60 + 4 is 64, a perfect fit.
        zh: 60 + 4 = 64，正好装满。
      - answer: '"len:76"'
        en: 76 + 4 is 80, a perfect fit.
        zh: 76 + 4 = 80，正好装满。
      - answer: '"len:90"'
        en: It is the longest, but 94 in a block of 96 leaves only 2.
        zh: 它最长，但 94 字节放进 96 的块里只剩 2 字节。
    then:
      view: object
      key: len:61
      check: $(MEMORY USAGE len:61) == $(MEMORY USAGE len:76)
      en: It asks for 65 and gets 80. So 61 bytes of text cost exactly as much as 76.
      zh: 它申请 65 字节，拿到 80 字节。也就是说，存 61 字节和存 76 字节花的内存一样多。

  - myth:
      en: The classes run 8, 16, 32 and so on, so 21 bytes get 32.
      zh: 规格是 8、16、32……所以申请 21 字节会得到 32 字节。
    claim: 7
    verdict: false
    en: >-
      Redis builds its own jemalloc with steps of 8, so it has 24, 40 and 56 too. A 19-letter key name asks for 21
      bytes.
    zh: Redis 自带的 jemalloc 按 8 字节分档，还有 24、40、56 这几档。一个 19 个字母的键名正好申请 21 字节。
    proof:
      - FLUSHALL
      - SET nineteen-characters x
      - DEBUG SDSLEN nineteen-characters
    then:
      view: object
      key: nineteen-characters
      check: reply.key_sds_len == 19 and reply.key_zmalloc == 24
      en: The name's block, `key_zmalloc`, is **{reply.key_zmalloc}** bytes.
      zh: 键名所在的内存块（`key_zmalloc`）是 **{reply.key_zmalloc}** 字节。

  - run:
      - FLUSHALL
      - CONFIG SET sim-allocator jemalloc-stock
      - SET k hello-everyone
      - GET k
    number: reply.key_zmalloc
    predict:
      - SET nineteen-characters x
      - DEBUG SDSLEN nineteen-characters
    view: object
    en: >-
      The saying has a source. Some packages, such as Debian's, link Redis to **stock** jemalloc, which lacks 24, 40
      and 56. We have switched to it. What does the same 21-byte name get now?
    zh: >-
      这个说法也有出处：Debian 等发行版的 Redis 链接的是**原版** jemalloc，没有 24、40、56 这三档。
      现在换成它，同一个键名申请 21 字节，会拿到多少？
    hint:
      en: Its first classes are 8, 16, 32, 48 and 64.
      zh: 它的前几档是 8、16、32、48、64。
    slips:
      - answer: 24
        en: Only Redis's own build has that class.
        zh: 只有 Redis 自带的 jemalloc 才有这一档。
    then:
      key: nineteen-characters
      check: reply.key_zmalloc == 32
      en: So the same data can take more memory on one Redis than on another. Measure on the build that you run.
      zh: 同样的数据，换一个 Redis 安装包，占的内存就可能不同。估算容量要在实际使用的版本上测。

  - run:
      - SIM RESET
      - SETRANGE draft 3999 x
      - STRLEN draft
    predict: SETRANGE page 4095 x
    view: object
    key: draft
    check: $(DEBUG SDSLEN draft).val_zmalloc == 4096
    en: >-
      This 4,000-byte text got a block of 4,096. Programmers like round sizes, so the next is exactly **4,096** bytes
      long. How big will its block be?
    zh: 这段 4000 字节的文本拿到了 4096 字节的块。程序员都喜欢凑整，下一段文本恰好是 **4096** 字节，它的内存块会有多大？
    choices:
      - en: 4,096 bytes
        zh: 4096 字节
        why:
          en: The string's header and closing zero go in the same block.
          zh: 字符串头和结尾的 0 也要放进同一块内存。
      - en: 5,120 bytes
        zh: 5120 字节
        right: $(DEBUG SDSLEN page).val_zmalloc == 5120
      - en: 4,102 bytes
        zh: 4102 字节
        why:
          en: That is what Redis asks for. It is not a size class.
          zh: 这是 Redis 申请的大小，但没有这一档规格。
      - en: 8,192 bytes
        zh: 8192 字节
        why:
          en: There are four steps from 4,096 to 8,192.
          zh: 从 4096 到 8192 要分四档。
    then:
      key: page
      en: >-
        A 5-byte header and the closing zero push it into the next class, a quarter larger. A power of two is about
        the worst length to choose.
      zh: 5 字节的头部加上结尾的 0，把它挤进了下一档，足足大了四分之一。长度取 2 的幂，反而是最亏的。

  - run:
      - FLUSHALL
      - SIM FILL 1000 SIZE 4096
    view: object
    key: key:0
    let:
      before: used_memory
    en: >-
      `SIM FILL 1000 SIZE 4096` has stored 1,000 such chunks, in {size(before)}. You may choose the chunk size.
      Run it again with the **largest** size that fits the class below.
    zh: >-
      `SIM FILL 1000 SIZE 4096` 写入了 1000 个这样的分片，共占 {size(before)}。分片大小由你定：
      换一个 `SIZE` 再执行一次，要降一档，又要**尽量大**。
    goal:
      - check: count("key:*") == 1000 and payload_bytes >= 4090 * 1000 + 6890
        en: 1,000 chunks, no shorter than need be
        zh: 1000 个分片，长度没有多减
      - check: used_memory < 4mb
        en: Under 4 MiB in all (now {size(used_memory)})
        zh: 总内存低于 4 MiB（当前 {size(used_memory)}）
    hint:
      en: The text, 5 bytes of header and 1 closing zero must come to 4,096.
      zh: 文本加 5 字节头部，再加结尾的 0，要正好等于 4096。
    solution: SIM FILL 1000 SIZE 4090
    cheats:
      - SIM FILL 1000 SIZE 4091
      - SIM FILL 1000 SIZE 100
      - [FLUSHALL, SIM FILL 500 SIZE 4090]
    then:
      key: key:0
      en: Six bytes less in each chunk, and {percent(1 - used_memory / before)} less memory.
      zh: 每个分片只少了 6 字节，内存却省了 {percent(1 - used_memory / before)}。

  - myth:
      en: Rounding up avoids system calls and fragmentation.
      zh: 向上取整能避免系统调用和内存碎片。
    claim: 8
    verdict: partly
    en: >-
      jemalloc saves system calls by taking memory in bulk, and cutting it into **slabs** of equal blocks. Equal blocks
      make holes easy to reuse. But rounding is itself waste.
    zh: >-
      省掉系统调用靠的是批量申请内存，再切成一个个由等大内存块组成的 **slab**。
      块的大小相同，空位就容易复用，但取整本身也是浪费。
    proof:
      - FLUSHALL
      - SIM FILL 1000 SIZE 1024
    then:
      view: object
      key: key:0
      check: $(DEBUG SDSLEN key:0).val_zmalloc == 1280
      en: >-
        Each value leaves {$(DEBUG SDSLEN key:0).val_sds_avail} bytes unused,
        {percent(1000 * $(DEBUG SDSLEN key:0).val_sds_avail / used_memory)} of `used_memory`. It counts as used, so no
        fragmentation figure shows it.
      zh: >-
        每个值都空着 {$(DEBUG SDSLEN key:0).val_sds_avail} 字节，
        合计占 `used_memory` 的 {percent(1000 * $(DEBUG SDSLEN key:0).val_sds_avail / used_memory)}。
        这部分算作已用内存，任何碎片率指标都看不出来。

  - myth:
      en: jemalloc has small, large and huge sizes.
      zh: jemalloc 把内存分为 small、large、huge 三类。
    claim: 6
    verdict: dated
    en: Since jemalloc 5 there are two kinds. Small blocks share slabs; large ones get pages of their own.
    zh: 从 jemalloc 5 起只剩两类：small 的块共用 slab，large 的块独占若干内存页。
    recorded:
      server: Redis 7.2.11, jemalloc 5.3.0
      en: "`MEMORY MALLOC-STATS` has small classes up to 14,336 bytes, large ones from 16,384, and no huge."
      zh: "`MEMORY MALLOC-STATS` 里 small 到 14,336 字节为止，large 从 16,384 字节开始，没有 huge。"
    proof:
      - FLUSHALL
      - SETRANGE video {10mb - 1} x
      - MEMORY USAGE video
    then:
      view: object
      key: video
      check: $(DEBUG SDSLEN video).val_zmalloc == 12mb
      en: Even a 10 MiB value follows the rule of four steps, and gets {size($(DEBUG SDSLEN video).val_zmalloc)}.
      zh: 10 MiB 的值照样遵循“翻倍分四档”的规则，拿到了 {size($(DEBUG SDSLEN video).val_zmalloc)}。

  - view: object
    key: video
    en: >-
      **Remember:** every block is rounded up to a size class: steps of 8 up to 64, then four for each doubling. Headers
      count, so stay a little under a round size.

      **In an interview:** “Size classes make freed blocks easy to reuse. The price is internal waste, up to a fifth
      of a big block, and it hides inside `used_memory`.”
    zh: >-
      **记住**：每块内存都会向上取整到某档规格，64 以内每 8 字节一档，之后每翻一倍分四档。
      头部也占空间，所以长度要比 2 的幂略小一点。

      **面试这样答**：“按规格分配，释放的块容易复用；代价是内部碎片，大块最多浪费约五分之一，
      而且它算在 `used_memory` 里，碎片率反映不出来。”
