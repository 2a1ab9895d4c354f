id: scan
chapter: eviction
order: 16
minutes: 7
profile: redis-7.2
title:
  en: LRU against LFU under a scan
  zh: 批量扫描下的 LRU 与 LFU
summary:
  en: One batch job can flush every hot key out of an LRU cache. LFU holds on to them, for a while.
  zh: 一个批处理任务就能把 LRU 缓存里的热点全部冲掉。LFU 守得住，但有时限。

steps:
  - run:
      - CONFIG SET maxmemory 10kb maxmemory-policy allkeys-lru
      - 'SIM TRAFFIC 4000 UNIFORM KEYS 40 PREFIX hot: SIZE 20'
    view: eviction
    check: count("hot:*") == 40
    en: >-
      This LRU cache holds {count("hot:*")} **hot** keys, read about 100 times each. A read that finds its key is a
      **hit**. On a **miss**, the application asks its slow database and caches the answer.
    zh: >-
      这个 LRU 缓存里有 {count("hot:*")} 个**热点**键，每个都被读过约 100 次。读到了叫**命中**；
      **未命中**时，应用要去查慢得多的数据库，再把结果写进缓存。

  - predict: SIM TRAFFIC 400 SCAN SIZE 20 RATE 20
    view: eviction
    en: >-
      A batch job now reads 400 other keys, once each: a **scan**. The cache has room for about 115 keys. How many of
      the {count("hot:*")} hot keys are left afterwards?
    zh: >-
      现在有个批处理任务要把另外 400 个键各读一遍，也就是一次**扫描**。缓存大约放得下 115 个键。
      扫描结束后，{count("hot:*")} 个热点键还剩几个？
    number: count("hot:*")
    within: 3
    hint:
      en: LRU compares only the time of the last access. Whose is more recent, a hot key's or a scanned key's?
      zh: LRU 只比较最后一次访问的时间。热点键和刚扫过的键，谁更“新”？
    slips:
      - answer: 40
        en: LRU does not know that they were read 100 times. It sees only that every scanned key is newer.
        zh: LRU 不知道它们被读过 100 次，只看到每个扫描进来的键都比它们新。
    then:
      check: count("hot:*") <= 3 and count("*") in 110..120
      en: >-
        With {count("hot:*")} hot keys left, the cache is full of keys that nobody will read again. This is called
        **cache pollution**.
      zh: 热点键剩下 {count("hot:*")} 个，缓存里塞满了再也不会有人读的键，这就是**缓存污染**。

  - type: 'SIM TRAFFIC 40 SCAN PREFIX hot: SIZE 20'
    view: eviction
    en: The users come back, and ask for each hot key once.
    zh: 用户回来了，把每个热点键各请求一次。
    then:
      check: reply.misses >= 37
      en: >-
        {reply.misses} of 40 reads miss, and all of those reach the database at once. With millions of keys, that is
        how a nightly job causes a morning outage.
      zh: 40 次读取有 {reply.misses} 次未命中，同时打到了数据库上。换成几百万个键，夜里的一个任务就能酿成早高峰的故障。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 10kb maxmemory-policy allkeys-lfu
      - 'SIM TRAFFIC 4000 UNIFORM KEYS 40 PREFIX hot: SIZE 20'
      - SIM TRAFFIC 90 SCAN SIZE 20 RATE 20
      - SET scan:90 {repeat("x", 20)}
    predict: GET scan:91
    stop: before eviction_sample
    view: eviction
    en: >-
      The same again under `allkeys-lfu`, stopped early in the scan. Each cell now shows its key's counter. Memory is
      over the limit. Which kind of key goes?
    zh: 换成 `allkeys-lfu` 重来一遍，在扫描途中暂停。格子里现在是各个键的计数器。内存已超限，哪一类键会被淘汰？
    choices:
      - en: A hot key, as those are idle for longest
        zh: 热点键，它们空闲最久
        why:
          en: That is LRU's reasoning. A few idle seconds take nothing off a counter.
          zh: 这是 LRU 的思路。空闲几秒钟，计数器不会减少。
      - en: A scanned key
        zh: 扫描进来的键
        right: victim_chosen.key matches "scan:*"
      - en: Either, with equal chance
        zh: 两类机会均等
        why:
          en: The sample is random, but the victim is the one in the pool with the lowest counter.
          zh: 采样是随机的，但被淘汰的是淘汰池里计数器最小的那个。
    then:
      en: "`{victim_chosen.key}` goes. A scanned key never gets past a newcomer's 5, so the scan evicts its own keys."
      zh: 被淘汰的是 `{victim_chosen.key}`。扫描进来的键计数器停在初始值 5，所以扫描挤掉的只是它自己的键。

  - myth:
      en: LFU keeps the hot keys through a scan that flushes LRU.
      zh: 能冲垮 LRU 的扫描，冲不掉 LFU 里的热点键。
    claim: 25
    verdict: true
    view: eviction
    en: It does, as long as their counters stay above a newcomer's. Run a whole scan.
    zh: 确实如此，前提是热点键的计数器高于新键。完整地跑一次扫描看看。
    proof: 'SIM TRAFFIC 400 SCAN PREFIX batch: SIZE 20 RATE 20'
    then:
      check: count("hot:*") >= 38 and evicted_keys > 250
      en: "{evicted_keys} keys were evicted, and {count(\"hot:*\")} of the 40 hot keys are still here."
      zh: 一共淘汰了 {evicted_keys} 个键，40 个热点键还剩 {count("hot:*")} 个。

  - predict:
      - SIM ADVANCE 20m
      - 'SIM TRAFFIC 400 SCAN PREFIX night: SIZE 20 RATE 20'
    view: eviction
    check: $(OBJECT FREQ hot:0) in 6..16
    en: >-
      The hot counters are around 10. At night nobody reads for 20 minutes, and then another scan runs. What becomes
      of the hot keys?
    zh: 热点键的计数器在 10 左右。到了夜里，20 分钟没有人访问，随后又跑了一次扫描。热点键会怎样？
    choices:
      - en: They stay, with 100 reads to their name
        zh: 留下，毕竟被读过 100 次
        why:
          en: LFU keeps no total. What do 20 idle minutes do to a counter of 10?
          zh: LFU 不记总次数。空闲 20 分钟后，计数器 10 还剩多少？
      - en: They tie with the scan at 5, so half stay
        zh: 和新键同为 5，留下一半
        why:
          en: A counter starts at 5, but decay takes it all the way to 0.
          zh: 5 只是初始值，衰减可以一直减到 0。
      - en: They are flushed
        zh: 被冲掉
        right: count("hot:*") <= 5
    then:
      en: >-
        {count("hot:*")} are left. Their counters had decayed to 0, below a newcomer's 5. By default, LFU remembers
        keys like these for only a few minutes.
      zh: 还剩 {count("hot:*")} 个。它们的计数器已衰减到 0，比新键的 5 还低。默认配置下，这种热度 LFU 只记得住几分钟。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 10kb maxmemory-policy allkeys-lru
      - 'SIM TRAFFIC 4000 UNIFORM KEYS 40 PREFIX hot: SIZE 20'
    view: eviction
    en: >-
      The LRU cache is back. Configure it for a whole day: busy hours, 20 quiet minutes, then the scan. It takes two
      options.
    zh: 又回到了 LRU 缓存。请改好配置，让它撑过完整的一天：先是高峰，再安静 20 分钟，然后是扫描。需要改两个配置项。
    trial:
      - FLUSHALL
      - 'SIM TRAFFIC 4000 UNIFORM KEYS 40 PREFIX hot: SIZE 20'
      - SIM ADVANCE 20m
      - SIM TRAFFIC 400 SCAN SIZE 20 RATE 20
    goal:
      - check: count("hot:*") >= 36
        en: At least 36 hot keys survive (as things stand, {count("hot:*")})
        zh: 至少 36 个热点键留下（照现状是 {count("hot:*")}）
    rules:
      - check: maxmemory == 10kb
        en: Leave `maxmemory` at 10kb.
        zh: "`maxmemory` 须保持为 10kb。"
      - check: config("maxmemory-policy") matches "allkeys-*"
        en: Keep to an `allkeys` policy, or the cache will refuse writes.
        zh: 请使用 `allkeys` 策略，否则缓存会拒绝写入。
      - check: config("lfu-decay-time") > 0
        en: Keep some decay, or today's hot keys will stay for ever.
        zh: 不要关掉衰减，否则今天的热点会永远留在缓存里。
    hint:
      en: Choose the policy that counts accesses, and make `lfu-decay-time` outlast the quiet spell.
      zh: 选用按访问频率淘汰的策略，再把 `lfu-decay-time` 调到能撑过那段安静的时间。
    solution: CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 30
    cheats:
      - CONFIG SET maxmemory 0
      - CONFIG SET maxmemory-policy noeviction
      - CONFIG SET maxmemory-policy allkeys-lfu
      - CONFIG SET maxmemory-policy allkeys-lfu lfu-decay-time 0
      - CONFIG SET maxmemory-samples 64
    then:
      en: >-
        {count("hot:*")} hot keys are ready for the morning. The price of a long memory: when tastes change, LFU is
        slow to let go.
      zh: 有 {count("hot:*")} 个热点键撑到了早高峰。记性长也有代价：热点转移之后，LFU 迟迟不肯放手。

  - view: eviction
    en: >-
      **Remember:** to LRU, one recent read beats a hundred older ones.

      **In an interview:** “A scan pollutes an LRU cache, as keys read once look newest. LFU ranks by frequency, so hot
      keys survive, unless their counters have decayed.”
    zh: >-
      **记住**：在 LRU 眼里，刚才的一次访问胜过之前的一百次。

      **面试这样答**：“批量扫描会污染 LRU 缓存，因为只读一次的键显得最新。LFU 按频率淘汰，只要计数器还没衰减掉，
      热点就能留下。”
