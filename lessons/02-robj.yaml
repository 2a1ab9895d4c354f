id: robj
chapter: layout
order: 2
minutes: 8
profile: redis-7.2
title:
  en: The 16-byte robj
  zh: 16 字节的对象头 robj
summary:
  en: One small header tells Redis what a value is, how it is stored and when it was last used.
  zh: 值是什么类型、怎么存放、上次何时访问，都记在一个小小的对象头里。

steps:
  - type: SET name Ada
    view: object
    en: >-
      Every value starts with the same header, the **robj** (Redis object). A hundred million small values spend
      1.6 GB on it, so it had better be useful. Make one.
    zh: >-
      每个值都以同样的对象头开始，叫 **robj**（Redis object）。一亿个小值，光对象头就要 1.6 GB，
      这笔内存买到了什么？先创建一个看看。
    then:
      key: name
      en: >-
        The row under the value shows its five fields: 4 + 4 + 24 + 32 + 64 bits, or 16 bytes. The last, `ptr`,
        points at the data. We take the other four in turn.
      zh: >-
        值下方那一行就是它的五个字段：4 + 4 + 24 + 32 + 64 位，正好 16 字节。最后的 `ptr` 指向数据，
        其余四个我们逐个来看。

  - predict: fails RPUSH name Grace
    view: object
    key: name
    en: >-
      `type` says what the value is: a string, list, hash, set or sorted set. Commands check it before they follow
      `ptr`. What will `RPUSH name Grace`, which adds to a list, do?
    zh: >-
      `type` 表示值的类型：字符串、列表、哈希、集合或有序集合。命令先核对它，再去访问 `ptr`。
      `RPUSH name Grace` 是向列表追加元素的命令，执行结果会怎样？
    choices:
      - en: Turn `Ada` into a list of two
        zh: 把 `Ada` 变成两个元素的列表
        why:
          en: Redis never converts one type into another. `ptr` leads to text, which list code cannot read.
          zh: Redis 从不自动转换类型。`ptr` 指向的是一段文本，列表的代码读不懂它。
      - en: Fail with an error
        zh: 报错
        right: reply matches "WRONGTYPE*"
      - en: Replace the string with a new list
        zh: 用新列表覆盖原来的字符串
        why:
          en: "`SET` replaces whatever was there. `RPUSH` edits the value, so the type has to match."
          zh: "`SET` 才会直接覆盖。`RPUSH` 要修改现有的值，类型必须对得上。"
    then:
      key: name
      check: $(GET name) == "Ada"
      en: Four bits were enough to answer `WRONGTYPE`, and `Ada` is unharmed.
      zh: 只看这 4 位就能返回 `WRONGTYPE`，`Ada` 完好无损。

  - type:
      - SET views 250000
      - OBJECT ENCODING views
    view: object
    key: name
    en: >-
      `encoding` says **how** the value is laid out. One type has several layouts, and Redis picks the cheapest that
      fits. `name` is `{$(OBJECT ENCODING name)}`. Try a number.
    zh: >-
      `encoding`（编码）表示值在内存里**怎么存**。同一种类型有好几种存法，Redis 会挑最省的一种。
      `name` 的编码是 `{$(OBJECT ENCODING name)}`，换成数字试试。
    then:
      key: views
      check: reply == "int" and $(TYPE views) == "string"
      en: The type is still `string`, but the encoding is `int`. Commands see the type; memory depends on the encoding.
      zh: 类型仍是 `string`，编码却成了 `int`。类型决定能用哪些命令，编码决定占多少内存。

  - run: SIM ADVANCE 30s
    type: OBJECT IDLETIME name
    view: object
    key: name
    en: >-
      `lru` holds the time of the last read or write, in seconds. When memory runs out, it helps Redis choose which
      keys to drop. We let 30 seconds pass. Ask how long `name` has been idle.
    zh: >-
      `lru` 记录最近一次读写的时刻，精确到秒。内存不够时，Redis 靠它决定淘汰谁。
      现在时钟走过了 30 秒，查一下 `name` 闲置了多久。
    then:
      key: name
      check: reply == 30
      en: "{reply} seconds. Nothing counted them: Redis subtracts the stored time from the clock when asked."
      zh: "{reply} 秒。并没有谁在计时：查询时用当前时间减去 `lru` 就行了。"

  - number: reply
    predict:
      - GET name
      - SIM ADVANCE 10s
      - OBJECT IDLETIME name
    view: object
    key: name
    en: Now we run `GET name`, and let 10 more seconds pass. What will `OBJECT IDLETIME name` say?
    zh: 接着执行 `GET name`，再过 10 秒。这时 `OBJECT IDLETIME name` 会返回多少？
    hint:
      en: A read is an access too.
      zh: 读也算一次访问。
    slips:
      - answer: 40
        en: That is the time since the key was written. `GET` stamps `lru` as well.
        zh: 这是从写入算起的时间。`GET` 同样会刷新 `lru`。
      - answer: 0
        en: "`OBJECT` only looks at the header. It does not count as an access."
        zh: "`OBJECT` 只是查看对象头，不算访问。"
    then:
      key: name
      check: reply == 10
      en: "`GET` stamped the header {reply} seconds ago. So even a read writes to memory."
      zh: "{reply} 秒前的那次 `GET` 刷新了对象头。可见读命令也会写内存。"

  - type:
      - SET a 7
      - OBJECT REFCOUNT a
    view: object
    en: >-
      `refcount` counts who uses the value; at zero it is freed. It is 1 for nearly everything. But Redis makes the
      integers **0 to 9,999** once, at start-up, and every key shares them.
    zh: >-
      `refcount` 是引用计数，减到 0 就释放，绝大多数值都是 1。但 **0 到 9999** 的整数例外：
      Redis 启动时就把它们建好，供所有键共享。
    then:
      key: a
      check: reply == 2147483647 and $(OBJECT REFCOUNT name) == 1
      en: "`{reply}` is no real count. It marks a **shared** object, which is never freed. `a` got no robj of its own."
      zh: "`{reply}` 不是真的计数，而是**共享对象**的标记，表示永不释放。`a` 没有分配自己的 robj。"

  - run:
      - FLUSHALL
      - MSET a 7 b 7 d -1 c 9999
      - DBSIZE
    click: '"d"'
    view: keyspace
    check:
      - $(OBJECT REFCOUNT d) == 1
      - $(OBJECT REFCOUNT b) > 1 and $(OBJECT REFCOUNT c) > 1
    en: Here are four keys. `a` and `b` hold 7, `c` holds 9999, and `d` holds -1. Which one pays for a robj of its own?
    zh: 这里有四个键：`a` 和 `b` 的值是 7，`c` 是 9999，`d` 是 -1。哪一个需要单独分配 robj？
    hint:
      en: The shared range is 0 to 9,999.
      zh: 共享整数的范围是 0 到 9999。
    slips:
      - answer: '"a"'
        en: Even the first key to hold 7 pays nothing. The shared object was there before it.
        zh: 第一个存 7 的键也不用分配，共享对象在启动时就建好了。
      - answer: '"b"'
        en: "`b` points at the very same 7 as `a`."
        zh: "`b` 和 `a` 指向的是同一个 7。"
      - answer: '"c"'
        en: 9999 is the last of the shared integers.
        zh: 9999 恰好是最后一个共享整数。
    then:
      view: object
      key: d
      en: Negative numbers are not shared, so `d` has its own 16 bytes, with a `refcount` of {$(OBJECT REFCOUNT d)}.
      zh: 负数不在共享范围内，所以 `d` 独占 16 字节，`refcount` 是 {$(OBJECT REFCOUNT d)}。

  - run:
      - GET b
      - SIM ADVANCE 60s
    view: object
    key: b
    en: >-
      Sharing has a catch. `b` has been idle for a minute. Make it look freshly used, **without naming `b`** in any
      command.
    zh: 共享是有副作用的。`b` 已经闲置了一分钟，请让它看起来刚被访问过，但命令里**不能出现 `b`**。
    goal:
      - check: $(OBJECT IDLETIME b) == 0
        en: "`b` has been idle for 0 seconds (now {$(OBJECT IDLETIME b)})"
        zh: "`b` 的空闲时间为 0 秒（当前 {$(OBJECT IDLETIME b)}）"
    rules:
      - check: typed("* b") + typed("* b *") == typed("OBJECT * b")
        en: Do not name `b`, except to look at it with `OBJECT`.
        zh: 除了用 `OBJECT` 查看，命令里不能出现 `b`。
    hint:
      en: The idle time lives in the robj. Which other key points at the same one?
      zh: 访问时间记在 robj 里。还有哪个键指向同一个 robj？
    solution: GET a
    cheats:
      - GET b
      - TOUCH b c
      - GET c
    then:
      key: b
      en: "`a` and `b` have one robj, and so one `lru`. Reading either makes both look fresh."
      zh: "`a` 和 `b` 共用一个 robj，也就共用一个 `lru`。读其中任何一个，两个都像刚被访问过。"

  - run: CONFIG SET maxmemory 1mb maxmemory-policy allkeys-lru
    type: SET own 7
    view: object
    key: b
    en: >-
      That would mislead **eviction**, which drops idle keys when memory is full. We have just switched it on. Store
      another 7.
    zh: 内存满了要靠 `lru` 挑出闲置的键来**淘汰**，共享会让它判断失误。我们刚打开了内存淘汰，再存一个 7 看看。
    then:
      key: own
      check: $(OBJECT REFCOUNT own) == 1
      en: >-
        This one has its own robj. Sharing stops once there is a memory limit, and a policy that goes by accesses
        (LRU or LFU).
      zh: 这个 7 有了自己的 robj。只要设置了内存上限，并且淘汰策略要看访问情况（LRU 或 LFU），Redis 就不再共享整数。

  - myth:
      en: Every value has a 16-byte header.
      zh: 每个值都有一个 16 字节的对象头。
    claim: 1
    verdict: true
    en: It is one for each **value**, though. A key's name has none, and neither do the items inside a collection.
    zh: 不过是每个**值**一个。键名没有对象头，列表、哈希等内部的元素也没有。
    proof:
      - SIM RESET
      - RPUSH list a b c d e f g h i j
      - MEMORY USAGE list
    then:
      view: object
      key: list
      check: reply < 10 * 16
      en: The whole key takes {reply} bytes. A header for each of the ten items would take 160 alone.
      zh: 整个键只占 {reply} 字节。如果十个元素各带一个对象头，光对象头就要 160 字节。

  - view: object
    key: list
    en: >-
      **Remember:** each value has one 16-byte robj, with `type`, `encoding`, `lru`, `refcount` and `ptr`.

      **In an interview:** “The type is what commands see; the encoding is how it is stored. 24 bits serve eviction.
      Integers up to 9,999 share an object, unless LRU or LFU eviction needs to tell their keys apart.”

      Redis 8.8 and Valkey 9.1 keep the name in the object, and share no integers: see lesson 28.
    zh: >-
      **记住**：每个值有一个 16 字节的 robj，包含 `type`、`encoding`、`lru`、`refcount` 和 `ptr`。

      **面试这样答**：“type 是对外的类型，encoding 是底层的存法，另有 24 位供内存淘汰使用。
      0 到 9999 的整数是共享对象；启用 LRU 或 LFU 淘汰后，每个键要单独记录访问情况，就不再共享。”

      Redis 8.8 和 Valkey 9.1 把键名放进了对象，也不再共享整数，见第 28 课。
