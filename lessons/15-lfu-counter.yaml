id: lfu-counter
chapter: eviction
order: 15
minutes: 8
profile: redis-7.2
title:
  en: The LFU counter
  zh: LFU 计数器
summary:
  en: Eight bits tell a hundred reads from a hundred thousand, and forget yesterday's favourites.
  zh: 只用 8 位，就能分清一百次访问和十万次访问，还能忘掉过气的热点。

steps:
  - type:
      - CONFIG SET maxmemory-policy allkeys-lfu
      - SET key:0 hello
    view: object
    en: >-
      LRU knows when a key was last used, but not how often. **LFU**, least frequently used, keeps a counter for each
      key and evicts the lowest. Turn it on, and store a key.
    zh: >-
      LRU 只知道键上次是什么时候用的，不知道用得多不多。**LFU** 给每个键记一个计数器，淘汰访问频率最低的。
      打开 LFU，再写入一个键。
    then:
      key: key:0
      check: $(OBJECT FREQ key:0) == 5
      en: >-
        The counter sits in the value's header, and starts at {$(OBJECT FREQ key:0)}. At 0, every new key would be
        the next victim before anyone could read it.
      zh: 计数器就在值的对象头里，初始值是 {$(OBJECT FREQ key:0)}。如果从 0 开始，新键还没来得及被读就会先被淘汰。

  - myth:
      en: The header's 24 bits hold 16 bits of minutes and an 8-bit counter.
      zh: 对象头的 24 位里，16 位是分钟时间戳，8 位是计数器。
    claim: 23
    verdict: partly
    view: object
    key: key:0
    en: Only under an LFU policy. Under any other, all 24 bits are the time of the last access, in seconds.
    zh: 只有 LFU 策略下才是这样。其他策略下，这 24 位全部用来记最后一次访问的时间，单位是秒。
    proof:
      - DEBUG OBJECT key:0
    then:
      key: key:0
      check:
        - reply.lru % 256 == 5
        - floor(reply.lru / 256) == floor($(TIME)[1] / 60) % 65536
      en: >-
        The field is still called `lru`. It holds {reply.lru}, which is minute {floor(reply.lru / 256)} × 256 +
        counter {reply.lru % 256}. LFU costs no extra memory.
      zh: >-
        字段名仍叫 `lru`，值是 {reply.lru}，即分钟数 {floor(reply.lru / 256)} × 256 + 计数器 {reply.lru % 256}。
        LFU 不多占一个字节。

  - type: GET key:0
    view: object
    key: key:0
    en: >-
      Eight bits count only to 255, and a hot key gets that many reads in a moment. Read the key, and watch the counter.
    zh: 8 位最多数到 255，而热点键一眨眼就能被读这么多次。读一下这个键，留意计数器。
    then:
      key: key:0
      check: $(OBJECT FREQ key:0) == 6 and config("lfu-log-factor") == 10
      en: >-
        It rose to 6. But an access raises it only by chance: one time in **(counter − 5) × 10 + 1**. At 5 that was
        certain. The 10 is the option `lfu-log-factor`.
      zh: >-
        涨到了 6。不过每次访问只是按概率加一，概率是 **1 / ((计数器 − 5) × 10 + 1)**，计数器为 5 时必定加一。
        式中的 10 就是配置项 `lfu-log-factor`。

  - predict: GET key:0
    stop: before lfu_rolled
    view: object
    key: key:0
    en: >-
      The counter is {$(OBJECT FREQ key:0)}, and another read has found the key. Its chance of raising the counter is 1
      in how many?
    zh: 计数器现在是 {$(OBJECT FREQ key:0)}，又一次读取找到了这个键。这次加一的概率是几分之一？
    number: round(1 / lfu_rolled.chance)
    hint:
      en: One time in (counter − 5) × 10 + 1.
      zh: 分母是 (计数器 − 5) × 10 + 1。
    slips:
      - answer: 61
        en: Take off the 5 that every key starts with, before you multiply.
        zh: 要先减去初始值 5，再乘 10。
      - answer: 1
        en: Only up to 5 is a rise certain.
        zh: 只有计数器不超过 5 时才必定加一。
    then:
      key: key:0
      check: round(1 / lfu_rolled.chance) == 11
      en: At 6 it is one in 11, and at 15 one in 101. Each step is harder than the last.
      zh: 计数器为 6 时是 11 分之一，涨到 15就只有 101 分之一了，越往上越难涨。

  - predict: SIM TRAFFIC 1000 UNIFORM KEYS 1
    view: object
    key: key:0
    en: Now 1,000 more reads of this key arrive. Where will the counter end up?
    zh: 现在再读这个键 1,000 次，计数器大约会到多少？
    choices:
      - en: About 20
        zh: 20 左右
        right: $(OBJECT FREQ key:0) in 12..30
      - en: About 100
        zh: 100 左右
        why:
          en: That assumes one in 11 throughout. The chance shrinks with every rise.
          zh: 这是一直按 11 分之一算的，可每涨一次，概率都会变小。
      - en: 255, its highest value
        zh: 到顶，255
        why:
          en: It would if every read counted. With the default factor, that takes about 300,000 reads.
          zh: 每次都加一才会这样。按默认配置，到顶大约需要 30 万次访问。
    then:
      key: key:0
      en: It is {$(OBJECT FREQ key:0)}. `OBJECT FREQ key:0` shows it on any server with an LFU policy.
      zh: 结果是 {$(OBJECT FREQ key:0)}。在启用了 LFU 策略的实例上，可以用 `OBJECT FREQ key:0` 查看。

  - type: SIM TRAFFIC 100000 UNIFORM KEYS 1
    view: object
    key: key:0
    en: Make it really hot, with a hundred times as many reads.
    zh: 再来一百倍的读取，把它变成超级热点。
    then:
      key: key:0
      check: $(OBJECT FREQ key:0) in 120..175 and config("lfu-decay-time") == 1
      en: >-
        {$(OBJECT FREQ key:0)}, with room to spare. But fame must fade, or old stars would fill the cache. So the
        counter **decays**: it loses 1 for every `lfu-decay-time` idle minutes, 1 by default.
      zh: >-
        才 {$(OBJECT FREQ key:0)}，离上限还远。但热度必须会消退，否则缓存会被过气的键占满。所以计数器会**衰减**：
        每空闲 `lfu-decay-time` 分钟减 1，默认是 1 分钟。

  - predict: SIM ADVANCE 60m
    view: object
    key: key:0
    let:
      before: $(OBJECT FREQ key:0)
    en: The counter is {before}. Nobody reads the key for an hour. What does `OBJECT FREQ` say then?
    zh: 计数器现在是 {before}。如果一个小时没人读它，`OBJECT FREQ` 会返回多少？
    number: $(OBJECT FREQ key:0)
    hint:
      en: It loses 1 for each idle minute.
      zh: 每空闲一分钟减 1。
    slips:
      - answer: before
        en: The stored bits do stay the same. But Redis subtracts the idle minutes whenever it looks at them.
        zh: 存着的那 8 位确实没变，但 Redis 每次读取它时都会减去空闲的分钟数。
      - answer: 0
        en: It is not halved or reset. It loses just 1 a minute.
        zh: 衰减不是减半，也不是清零，每分钟只减 1。
    then:
      key: key:0
      check: $(OBJECT FREQ key:0) == before - 60
      en: >-
        {before} − 60 = {$(OBJECT FREQ key:0)}. No timer visits the key. The 16 bits hold the minute of its last
        access, and Redis subtracts when it next looks.
      zh: >-
        {before} − 60 = {$(OBJECT FREQ key:0)}。并没有定时器去逐个修改键：那 16 位记着上次访问的分钟数，用到时再现算。

  - myth:
      en: LFU evicts the key with the fewest accesses in total.
      zh: LFU 淘汰的是累计访问次数最少的键。
    claim: 24
    verdict: false
    view: eviction
    en: >-
      The counter measures recent popularity. Let two more hours pass, write a key that nobody has ever read, and
      make room for only one of the two.
    zh: 计数器衡量的是近期热度。再过两小时，写入一个从没被读过的新键，然后只留下一个键的空间。
    proof:
      - SIM ADVANCE 2h
      - SET newcomer hello
      - CONFIG SET maxmemory {used_memory - 1}
    then:
      check: count("key:0") == 0 and count("newcomer") == 1
      en: The key with over 100,000 reads had decayed to 0, and lost to a newcomer's 5.
      zh: 被读过十万多次的键已经衰减到 0，输给了新键的 5。

  - run:
      - CONFIG SET maxmemory 0
      - FLUSHALL
      - 'SIM TRAFFIC 1000 UNIFORM KEYS 1 PREFIX stale:'
      - SIM ADVANCE 7d
      - 'SIM TRAFFIC 1000 UNIFORM KEYS 1 PREFIX daily:'
      - SIM ADVANCE 8h
    view: eviction
    en: >-
      Both keys had 1,000 reads: `daily:0` eight hours ago, `stale:0` last week. LFU cannot tell them apart. Change
      one option so that it can; the week is then replayed.
    zh: >-
      两个键各被读过 1,000 次：`daily:0` 是八小时前，`stale:0` 是上周。现在 LFU 分不出它们。
      请改一个配置项把它们区分开，改完会重放这一周。
    trial:
      - FLUSHALL
      - 'SIM TRAFFIC 1000 UNIFORM KEYS 1 PREFIX stale:'
      - SIM ADVANCE 7d
      - 'SIM TRAFFIC 1000 UNIFORM KEYS 1 PREFIX daily:'
      - SIM ADVANCE 8h
    goal:
      - check: $(OBJECT FREQ daily:0) > 5
        en: "`daily:0` is above a newcomer's 5 (now {$(OBJECT FREQ daily:0)})"
        zh: "`daily:0` 高于新键的 5（当前 {$(OBJECT FREQ daily:0)}）"
      - check: $(OBJECT FREQ stale:0) < 5
        en: "`stale:0` is below 5 (now {$(OBJECT FREQ stale:0)})"
        zh: "`stale:0` 低于 5（当前 {$(OBJECT FREQ stale:0)}）"
    hint:
      en: Each counter reaches about 20. How many minutes should `lfu-decay-time` allow for each point?
      zh: 两个计数器都会涨到 20 左右。`lfu-decay-time` 设成多少分钟减 1 才合适？
    solution: CONFIG SET lfu-decay-time 120
    cheats:
      - CONFIG SET lfu-decay-time 0
      - CONFIG SET lfu-log-factor 0
      - repeat 5 GET daily:0
    then:
      en: "`lfu-decay-time` sets how long LFU remembers. At 0 it never forgets, and old stars stay for good."
      zh: "`lfu-decay-time` 决定 LFU 的记性有多长。设为 0 就永不衰减，过气的热点会一直赖着不走。"

  - view: eviction
    en: >-
      **Remember:** the counter is recent popularity, not a count.

      **In an interview:** “LFU splits the 24 LRU bits into 16 of minutes and an 8-bit logarithmic counter. It starts
      at 5, rises with shrinking probability, and loses 1 per idle minute.”
    zh: >-
      **记住**：计数器是近期热度，不是访问次数。

      **面试这样答**：“LFU 把 LRU 的 24 位拆成 16 位分钟时间戳和 8 位对数计数器。初始值 5，按概率递增，越大越难涨，
      每空闲一分钟减 1。”
