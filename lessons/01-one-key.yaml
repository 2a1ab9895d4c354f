id: one-key
chapter: layout
order: 1
minutes: 6
profile: redis-7.2
title:
  en: What one key costs
  zh: 一个键要占多少内存
summary:
  en: Six bytes of data take ten times that. Find out where the rest goes.
  zh: 6 个字节的数据要占十倍的内存，其余的花在哪里？

steps:
  - run: GET k
    type: SET k hello
    view: object
    en: >-
      Redis keeps everything in memory, so every byte costs. Store about the smallest thing you can: the value
      `hello` under the name `k`.
    zh: >-
      Redis 的数据全在内存里，每个字节都是成本。先存一份很小的数据：键名 `k`，值 `hello`。
    then:
      view: object
      key: k
      en: >-
        Redis makes three blocks: the **value** with its header, a copy of the **name**, and an **entry** that ties
        them into a hash table. Hover over a box to see what it is.
      zh: >-
        Redis 分配了三块内存：带对象头的**值**、**键名**的副本，以及把两者挂进哈希表的 **entry**。
        把鼠标停在方块上可以查看说明。

  - type: MEMORY USAGE k
    view: object
    key: k
    en: Name and value are {payload_bytes} bytes together. Ask Redis what the key's three blocks come to.
    zh: 键名和值一共 {payload_bytes} 字节。问问 Redis，这个键的三块内存加起来有多大。
    then:
      check:
        - reply == 24 + 8 + 32
        - used_memory == reply + 4 * 8
      en: >-
        24 for the entry, 8 for the name and 32 for the value make **{reply}**. Only
        {percent(payload_bytes / reply)} of it is your data.

        `used_memory` is {used_memory}, as it also counts the table's four buckets, which all keys share. If your own
        server says less, it is probably newer than Redis 7.2: lesson 28 shows why.
      zh: >-
        entry 24 字节，键名 8 字节，值 32 字节，合计 **{reply}** 字节。你的数据只占其中的
        {percent(payload_bytes / reply)}。

        `used_memory` 是 {used_memory}，因为它还算上了所有键共用的 4 个哈希桶。
        如果你自己的服务器给出的数字更小，多半是版本比 Redis 7.2 新，原因见第 28 课。

  - number: used_memory - before
    predict: SET j hello
    view: object
    key: k
    let:
      before: used_memory
    en: Next comes a second key, `SET j hello`. By how many bytes will `used_memory` grow?
    zh: 接下来写入第二个键：`SET j hello`。`used_memory` 会增加多少字节？
    hint:
      en: The new key needs three blocks of its own. The table still has room.
      zh: 新键需要自己的三块内存，而哈希表还有空位。
    slips:
      - answer: 6
        en: That is only the name and the value. The blocks that hold them count too.
        zh: 这只是键名和值本身，存放它们的内存块也要算上。
      - answer: 32
        en: Equal strings are not shared, so the value gets a block of its own too.
        zh: 相同的字符串不会共用，所以值也需要自己的内存块。
      - answer: before
        en: The buckets are there already. Only the key's own blocks are new.
        zh: 哈希桶已经有了，新增的只有这个键自己的内存块。
    then:
      en: Another {used_memory - before} bytes, although the value is the same.
      zh: 即使值完全相同，也要再花 {used_memory - before} 字节。

  - view: object
    key: j
    check:
      - allocated[1].requested == 16 + 3 + 5 + 1
      - allocated[1].given == 32
    en: >-
      Look at the value's block: a 16-byte header, 3 bytes that describe the string, 5 of text and a closing zero.
      That is {allocated[1].requested} bytes.

      The allocator hands out only certain sizes, so it gives {allocated[1].given}. The rest lies unused.
    zh: >-
      看看值所在的内存块：16 字节的对象头、3 字节的字符串头、5 字节的文本，再加结尾的 0，
      共 {allocated[1].requested} 字节。

      分配器只提供固定的几档大小，所以实际给了 {allocated[1].given} 字节，多出的部分闲置。

  - predict: SET j helloworld
    view: object
    key: j
    let:
      before: $(MEMORY USAGE j)
    en: Next comes `SET j helloworld`, five bytes longer. What happens to the key's {before} bytes?
    zh: 接下来执行 `SET j helloworld`，值变长了 5 个字节。这个键原来占 {before} 字节，之后会怎样？
    choices:
      - en: They grow by 5
        zh: 增加 5 字节
        why:
          en: Blocks come in fixed sizes. Count the unused bytes at the end of the value's block.
          zh: 内存块只有固定的几档大小。数一数值所在内存块末尾还空着几个字节。
      - en: They stay the same
        zh: 保持不变
        right: $(MEMORY USAGE j) == before
      - en: They grow by 16, to the next size
        zh: 升到下一档，增加 16 字节
        why:
          en: Only if the value no longer fits in 32 bytes. It needs 25 + 5.
          zh: 只有 32 字节装不下时才会升档，而现在只需要 25 + 5 字节。
    then:
      view: object
      en: The value asks for {allocated.requested} bytes and again gets {allocated.given}. Memory grows in steps.
      zh: 新值申请 {allocated.requested} 字节，拿到的仍是 {allocated.given} 字节。内存是一档一档增长的。

  - goal:
      - check: $(STRLEN k) > 10
        en: "`k` holds more than 10 bytes (now {$(STRLEN k)})"
        zh: "`k` 的值超过 10 字节（当前 {$(STRLEN k)}）"
      - check: $(STRLEN k) + 20 == 32 and $(MEMORY USAGE k) == 64
        en: Its value's block is 32 bytes, with none unused
        zh: 值所在的内存块仍是 32 字节，且没有闲置
    view: object
    key: k
    en: Get your money's worth. Use `SET` to give `k` the longest text that still fits the same block.
    zh: 物尽其用：用 `SET` 给 `k` 设置一段文本，在内存块大小不变的前提下越长越好。
    hint:
      en: The header, the string's own 3 bytes and the closing zero take 20 of the 32.
      zh: 对象头、3 字节的字符串头和结尾的 0，已经占了 32 字节中的 20 字节。
    solution: SET k hello-redis!
    cheats:
      - SET k hello-redis!!
    then:
      view: object
      en: "{$(STRLEN k)} bytes of text, and still {$(MEMORY USAGE k)} in all. One more would take the next size."
      zh: 文本有 {$(STRLEN k)} 字节，总共仍是 {$(MEMORY USAGE k)} 字节。再多一个字节就要升档。

  - myth:
      en: A tiny key carries a lot of metadata.
      zh: 很小的键也带着大量元数据。
    claim: 2
    verdict: true
    en: Each key pays for an entry, a header and rounding, and for a share of the table's buckets on top.
    zh: 每个键都要为 entry、对象头和向上取整付出内存，还要分摊哈希表的桶数组。
    proof:
      - FLUSHALL
      - DEBUG POPULATE 1000
      - SIM ADVANCE 300ms
    then:
      view: keyspace
      check:
        - $(DBSIZE) == 1000
        - used_memory > 4 * payload_bytes
      en: >-
        A thousand keys hold {payload_bytes} bytes of names and values, and take {used_memory}. With small values,
        the number of keys matters more than what is in them.
      zh: >-
        1,000 个键的键名和值共 {payload_bytes} 字节，却占用了 {used_memory} 字节。值很小时，
        键的数量比值的大小更要紧。
