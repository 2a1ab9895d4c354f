id: emptied-cache
chapter: incidents
order: 25
minutes: 9
profile: redis-7.2
title:
  en: The cache that emptied itself
  zh: 缓存自己清空了
summary:
  en: Twice, nearly every key is gone and memory is almost free. The culprit has already left the scene.
  zh: 两次故障，键几乎全没了，内存却很空。元凶早已不在现场。

steps:
  - run:
      - CONFIG SET maxmemory 10mb maxmemory-policy allkeys-lru
      - 'SIM FILL 10000 PREFIX page: OVER 100s'
      - SETBIT seen 400000000 1
      - PING
      - SIM ADVANCE 1s
      - SIM ADVANCE 10s
    view: keyspace
    check: count("*") < 1000 and count("seen") == 0
    en: >-
      **The alert.** A moment ago this cache held 10,000 pages, in under a fifth of its 10 MiB. Now it holds
      {count("*")}. Look at `INFO stats`. Where did they go?
    zh: >-
      **告警**：刚才缓存里还有 10,000 个页面，用量不到 10 MiB 上限的五分之一，现在只剩 {count("*")} 个。
      查一下 `INFO stats`，它们去哪了？
    choices:
      - en: They all expired together
        zh: 同时过期了
        why:
          en: "`expired_keys` is {expired_keys}."
          zh: "`expired_keys` 是 {expired_keys}。"
      - en: Someone deleted them
        zh: 被人删了
        why:
          en: Deleting raises neither `expired_keys` nor `evicted_keys`. One of those is not 0.
          zh: 手动删除不会计入 `expired_keys` 和 `evicted_keys`，可其中有一个不是 0。
      - en: They were evicted
        zh: 被淘汰了
        right: evicted_keys > 9000 and expired_keys == 0
    then:
      en: >-
        {evicted_keys} evictions, yet `used_memory` is only {size(used_memory)}. Whatever needed the room has gone. But
        `INFO memory` keeps a record, `used_memory_peak`.
      zh: >-
        淘汰了 {evicted_keys} 个键，可 `used_memory` 只有 {size(used_memory)}。挤占内存的东西已经不在了，
        不过 `INFO memory` 里的 `used_memory_peak` 留着历史峰值。

  - view: keyspace
    en: Find the peak. About how many times `maxmemory` was it?
    zh: 查一下内存峰值，它大约是 `maxmemory` 的几倍？
    number: round(used_memory_peak / maxmemory)
    within: 0.5
    hint:
      en: In `INFO memory`, divide `used_memory_peak_human` by `maxmemory_human`.
      zh: 执行 `INFO memory`，用 `used_memory_peak_human` 除以 `maxmemory_human`。
    slips:
      - answer: 1
        en: The limit is checked only between commands, so memory can pass it. Look at the figure.
        zh: 上限只在命令之间检查，内存是可以越过它的。看看实际的数字。
    then:
      en: >-
        The peak was {size(used_memory_peak)}. Small writes cannot get that far, so it was one command. The suspect is a
        new feature that marks each visitor's ID as one bit in a string: `SETBIT seen 400000000 1`.
      zh: >-
        峰值是 {size(used_memory_peak)}。小的写入冲不了这么高，一定是某一条命令干的。嫌疑落在一个新功能上：
        它用字符串里的一个比特标记来访的用户 ID，`SETBIT seen 400000000 1`。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 10mb maxmemory-policy allkeys-lru
      - 'SIM FILL 10000 PREFIX page: OVER 100s'
    predict: SETBIT seen 400000000 1
    view: keyspace
    en: Replay it. To set bit 400,000,000, the string must reach that far. How many million bytes long will it be?
    zh: 重放一遍。要设置第 400,000,000 位，字符串就得有那么长。它会有多少 MB（百万字节）？
    number: round($(STRLEN seen) / 1000000)
    within: 3
    hint:
      en: A byte holds 8 bits.
      zh: 一个字节是 8 位。
    slips:
      - answer: 400
        en: That many bits. Eight of them fit in a byte.
        zh: 这是位数，8 位才是一个字节。
      - answer: 0
        en: Only one bit is set, but all the zeros before it are stored too.
        zh: 虽然只设置了一位，但它前面所有的 0 也都要存下来。
    then:
      view: object
      key: seen
      check: evicted_keys == 0
      en: One bit took {size($(MEMORY USAGE seen))}. The command passed, since the check came before it.
      zh: 就为这一位，用掉了 {size($(MEMORY USAGE seen))}。检查发生在命令之前，所以它顺利通过了。

  - predict: PING
    stop: after over_limit
    view: eviction
    en: >-
      The next command, a mere `PING`, finds memory {size(used_memory - maxmemory)} over the limit. What does LRU evict
      first?
    zh: 下一条命令只是个 `PING`，它发现内存超限 {size(used_memory - maxmemory)}。LRU 会先淘汰谁？
    choices:
      - en: "`seen`, which frees the most"
        zh: "`seen`，删它释放得最多"
        why:
          en: No policy looks at size.
          zh: 没有哪种策略会看键的大小。
      - en: An old page
        zh: 某个旧页面
        right: victim_chosen.key matches "page:*"
      - en: Nothing, as `PING` is not a write
        zh: 不淘汰，`PING` 不是写命令
        why:
          en: Only some commands can be refused, but eviction runs before all of them.
          zh: 只有部分命令会被拒绝，但每条命令之前都会做淘汰。
    then:
      run: SIM ADVANCE 1s
      check: evicted_keys > 9000 and count("seen") == 0
      en: >-
        `seen` is the newest key, so {evicted_keys - 1} pages go before it. Then it goes too, and takes the evidence
        along.
      zh: "`seen` 是最新的键，所以先陪葬了 {evicted_keys - 1} 个页面才轮到它。它一走，证据也跟着没了。"

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 10mb maxmemory-policy allkeys-lru
      - 'SIM FILL 10000 PREFIX page: OVER 100s'
    view: keyspace
    en: >-
      The site has few visitors, with large IDs. Record visitor 400000000 under the key `seen`, in a way that costs the
      cache nothing.
    zh: 这个网站访客不多，只是 ID 很大。请换一种方式，把访客 400000000 记到 `seen` 这个键里，而且不伤到缓存。
    trial:
      - PING
      - SIM ADVANCE 1s
    goal:
      - check: count("seen") == 1 and typed("* seen *400000000*") > typed("SETBIT *")
        en: "`seen` records visitor 400000000"
        zh: "`seen` 里记下了访客 400000000"
      - check: count("page:*") == 10000
        en: All 10,000 pages survive (now {count("page:*")})
        zh: 10,000 个页面全部保留（当前 {count("page:*")}）
    rules:
      - check: maxmemory == 10mb
        en: Leave `maxmemory` at 10mb.
        zh: "`maxmemory` 须保持为 10mb。"
    hint:
      en: A set pays only for the members that it has. `SADD key member` adds one.
      zh: 集合只为实际存在的成员花内存，用 `SADD key member` 添加成员。
    solution: SADD seen 400000000
    cheats:
      - SETBIT seen 400000000 1
      - [CONFIG SET maxmemory-policy noeviction, SETBIT seen 400000000 1]
      - SET seen x
    then:
      view: object
      key: seen
      en: "{$(MEMORY USAGE seen)} bytes. A bitmap pays off only when the IDs are dense."
      zh: 只要 {$(MEMORY USAGE seen)} 字节。ID 足够密集时，位图才划算。

  - view: keyspace
    en: >-
      **It happens again**, with no big write. Keyglass has no client buffers, so this is recorded from Redis 7.2.11:
      20,000 keys evicted, and `mem_clients_normal`, the memory held for connections, at 16.1 MB. The cause?
    zh: >-
      **故障又来了**，这次没有大的写入。Keyglass 不模拟客户端缓冲区，以下是 Redis 7.2.11 的实测记录：
      淘汰了 20,000 个键，连接占用的内存 `mem_clients_normal` 达 16.1 MB。原因是什么？
    choices:
      - en: Replies that a client has not read
        zh: 某个客户端一直不读响应
        right: true
      - en: Fragmentation
        zh: 内存碎片
        why:
          en: Holes lie outside `used_memory`, so they never cause eviction.
          zh: 碎片不计入 `used_memory`，不会触发淘汰。
      - en: Pages copied during a save
        zh: 持久化时的写时复制
        why:
          en: "`maxmemory` does not see those, and they belong to no connection."
          zh: "`maxmemory` 看不到这部分内存，它也不属于任何连接。"
    then:
      en: A reply waits in the client's **output buffer** until it is read, and those buffers count in `used_memory`.
      zh: 响应在被读走之前，一直留在该客户端的**输出缓冲区**里，而缓冲区是计入 `used_memory` 的。

  - myth:
      en: A client that only reads cannot cause eviction.
      zh: 只读的客户端不会引起内存淘汰。
    verdict: false
    view: keyspace
    en: >-
      By default, an ordinary client's buffer has no limit. `maxmemory-clients` caps them all, and disconnects the
      biggest.
    zh: 普通客户端的输出缓冲区默认没有上限。`maxmemory-clients` 可以限制总量，超出时断开占用最多的连接。
    recorded:
      server: Redis 7.2.11
      en: >-
        With a 10mb limit, 200 unread `GET`s of a 100 KB value took `used_memory` from 5.6 to 17.2 MB and evicted 20,000
        keys. With `maxmemory-clients 2mb`: one client closed, no key lost.
      zh: >-
        上限 10mb，对 100 KB 的值发 200 次 `GET` 且不读响应：`used_memory` 从 5.6 MB 涨到 17.2 MB，淘汰 20,000 个键。
        设置 `maxmemory-clients 2mb` 后，只断开一个连接，没有丢键。

  - view: keyspace
    en: >-
      **Remember:** after a mass eviction, read `used_memory_peak`.

      **In an interview:** “Eviction does not ask who took the memory. One huge write or one slow reader can push out
      the whole cache, so I bound value sizes and set `maxmemory-clients`.”
    zh: >-
      **记住**：发生大量淘汰后，先看 `used_memory_peak`。

      **面试这样答**：“淘汰不管内存是谁占的。一次超大写入或一个慢客户端，都能挤掉整个缓存，所以要限制值的大小，
      并设置 `maxmemory-clients`。”
