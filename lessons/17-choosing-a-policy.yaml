id: choosing-a-policy
chapter: eviction
order: 17
minutes: 9
profile: redis-7.2
title:
  en: Choosing a policy
  zh: 怎么选淘汰策略
summary:
  en: No policy wins everywhere. Ask what may be lost, then measure the hit ratio on your traffic.
  zh: 没有哪种策略处处最优。先问哪些数据丢得起，再用自己的流量测命中率。

steps:
  - run: SIM BUILD orders LIST 8
    view: object
    key: orders
    en: >-
      The first question is what you can afford to lose. This Redis holds only a queue of unpaid orders, stored nowhere
      else. Which policy suits it?
    zh: 第一个问题是：哪些数据丢得起？这个实例只存待支付订单的队列，别处没有备份。它该用哪种策略？
    choices:
      - en: "`allkeys-lru`"
        zh: "`allkeys-lru`"
        why:
          en: Eviction takes whole keys and tells nobody. The entire queue could vanish.
          zh: 淘汰以整个键为单位，而且不会报错，整条队列可能悄悄消失。
      - en: "`allkeys-lfu`"
        zh: "`allkeys-lfu`"
        why:
          en: A busy key goes later, but under `allkeys` no key is safe.
          zh: 访问频繁的键只是晚一点被淘汰，`allkeys` 之下没有哪个键是安全的。
      - en: "`noeviction`"
        zh: "`noeviction`"
        right: config("maxmemory-policy") == "noeviction"
    then:
      en: >-
        An error is better than silent loss. So: `noeviction` for a store, `allkeys` for a pure cache, and `volatile`
        if one server must be both. That settles the scope. Now for the rule.
      zh: >-
        报错总比悄悄丢数据好。所以：当存储用选 `noeviction`，纯缓存选 `allkeys`，两者混用选 `volatile`。范围定了，
        再看规则。

  - run:
      - DEL orders
      - CONFIG SET maxmemory 80kb maxmemory-policy allkeys-lru
    type: SIM TRAFFIC 40000 ZIPF KEYS 5000 RATE 100
    view: eviction
    en: >-
      A cache is judged by its **hit ratio**, the share of reads that find their key. Try LRU on `ZIPF` traffic, where
      a few keys get most of the reads, as in a shop.
    zh: >-
      缓存好不好，看**命中率**，即读到了键的请求占多少。先让 LRU 跑一段 `ZIPF` 流量：少数键占了大部分访问，
      就像商城里的爆款。
    then:
      let:
        lru: keyspace_hits / 40000
      check: lru in 0.6..0.66
      en: >-
        With room for {percent(count("*") / 5000)} of the keys, {percent(lru)} of reads hit. On a real server, work it
        out from `keyspace_hits` and `keyspace_misses` in `INFO stats`.
      zh: >-
        只放得下 {percent(count("*") / 5000)} 的键，命中率却有 {percent(lru)}。线上可以用 `INFO stats` 里的
        `keyspace_hits` 和 `keyspace_misses` 算出来。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 80kb maxmemory-policy allkeys-lfu
    predict: SIM TRAFFIC 40000 ZIPF KEYS 5000 RATE 100
    view: eviction
    en: LRU hit {percent(lru)}. The popular keys stay the same throughout. How will LFU do on this traffic?
    zh: LRU 的命中率是 {percent(lru)}。这段流量里的热点从头到尾不变，换成 LFU 会怎样？
    choices:
      - en: Worse, as its counter is only approximate
        zh: 更差，它的计数器只是近似值
        why:
          en: A rough counter is enough to tell a favourite from a key that was read once.
          zh: 要区分热点和只读过一次的键，近似值已经够用。
      - en: A few points better
        zh: 高几个百分点
        right: keyspace_hits / 40000 - lru in 0.02..0.07
      - en: Nearly 100%
        zh: 接近 100%
        why:
          en: Many reads go to rare keys, and no policy can keep all of those.
          zh: 还有大量请求落在冷门键上，任何策略都留不住它们全部。
    then:
      let:
        lfu: keyspace_hits / 40000
      en: >-
        {percent(lfu)}. That sounds small, but the database gets {percent(1 - (1 - lfu) / (1 - lru))} fewer queries.
        When popularity is steady, LFU wins.
      zh: >-
        {percent(lfu)}。看着差别不大，但打到数据库的查询少了 {percent(1 - (1 - lfu) / (1 - lru))}。热点稳定时，
        LFU 更好。

  - predict: SIM TRAFFIC 40000 UNIFORM KEYS 5000 RATE 100
    view: eviction
    en: >-
      Now each of the 5,000 keys is equally likely, and {count("*")} fit. What hit ratio will LFU reach, in percent?
    zh: 现在 5,000 个键被访问的机会完全相同，缓存放得下 {count("*")} 个。LFU 的命中率会是百分之几？
    number: round(reply.hits / 400)
    within: 2
    hint:
      en: If the past says nothing about the next read, all that counts is the share of keys that fit.
      zh: 如果过去的访问预示不了下一次，那就只看缓存装得下几成的键。
    slips:
      - answer: round(lfu * 100)
        en: That came from keeping the popular keys. Now there are none.
        zh: 那个命中率靠的是留住热点，而现在没有热点。
    then:
      check: abs(reply.hits / 40000 - count("*") / 5000) < 0.01
      en: >-
        It hits {percent(reply.hits / 40000)}, just the share of keys that fit. With no pattern to exploit,
        `allkeys-random` does as well as any rule, and only more memory helps.
      zh: >-
        命中率是 {percent(reply.hits / 40000)}，正好等于装得下的比例。访问没有规律时，`allkeys-random` 不比任何规则差，
        只有加内存才管用。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 80kb maxmemory-policy allkeys-lfu
      - SIM TRAFFIC 48000 HOTSET KEYS 4000 RATE 200
    view: eviction
    check: keyspace_hits / 48000 < 0.7
    en: >-
      On a news site, the hot stories change every minute or so. LFU clings to the old ones, and its hit ratio
      suffers. Configure the cache to do better on this traffic.
    zh: 新闻网站的热点大约一分钟换一批。LFU 抱着旧闻不放，命中率上不去。请调整配置，让它在这种流量下表现更好。
    trial:
      - FLUSHALL
      - CONFIG RESETSTAT
      - SIM TRAFFIC 48000 HOTSET KEYS 4000 RATE 200
    goal:
      - check: keyspace_hits / 48000 >= 0.75
        en: The hit ratio reaches 75% (as things stand, {percent(keyspace_hits / 48000)})
        zh: 命中率达到 75%（照现状是 {percent(keyspace_hits / 48000)}）
    rules:
      - check: maxmemory == 80kb
        en: Leave `maxmemory` at 80kb.
        zh: "`maxmemory` 须保持为 80kb。"
    hint:
      en: Which rule cares only about what was read lately?
      zh: 哪种规则只关心最近读过什么？
    solution: CONFIG SET maxmemory-policy allkeys-lru
    cheats:
      - CONFIG SET maxmemory 1mb
      - CONFIG SET maxmemory-policy allkeys-random
      - CONFIG SET maxmemory-policy noeviction
      - CONFIG SET lfu-decay-time 0
    then:
      en: "{percent(keyspace_hits / 48000)}. When the hot keys move fast, a short memory wins."
      zh: 命中率升到了 {percent(keyspace_hits / 48000)}。热点变得快时，记性短反而是优点。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 80kb maxmemory-policy allkeys-lru
    predict: SIM TRAFFIC 20000 SCAN KEYS 600 RATE 20
    view: eviction
    en: >-
      A job loops over 600 keys in order, again and again, and about three quarters of them fit. What hit ratio does
      LRU reach?
    zh: 一个任务按顺序反复遍历 600 个键，缓存放得下其中约四分之三。LRU 的命中率会是多少？
    choices:
      - en: Under 25%
        zh: 不到 25%
        right: reply.hits / 20000 < 0.25 and count("*") in 430..480
      - en: About 75%
        zh: 约 75%
        why:
          en: That holds for random reads. In a loop, which key is needed next, and which does LRU evict?
          zh: 随机访问才是这样。循环访问时，下一个要用的是哪个键？LRU 淘汰的又是哪个？
      - en: Over 90%, as every key is reused
        zh: 超过 90%，每个键都会重复访问
        why:
          en: A quarter of the keys are always missing, so no policy can do that.
          zh: 总有四分之一的键不在缓存里，任何策略都做不到。
    then:
      let:
        looped: reply.hits / 20000
      en: "{percent(looped)}. The key that has been idle for longest is exactly the one that the loop needs next."
      zh: 只有 {percent(looped)}。空闲最久的那个键，恰好就是循环马上要用的。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 80kb maxmemory-policy allkeys-random
    type: SIM TRAFFIC 20000 SCAN KEYS 600 RATE 20
    view: eviction
    en: Run the same loop under `allkeys-random`, which knows nothing at all.
    zh: 换成什么都不看的 `allkeys-random`，再跑一遍同样的循环。
    then:
      check: reply.hits / 20000 > 2 * looped
      en: >-
        {percent(reply.hits / 20000)}, against LRU's {percent(looped)}. Every rule is a bet on your traffic, so
        measure before you trust one.
      zh: "{percent(reply.hits / 20000)}，而 LRU 只有 {percent(looped)}。每种规则都是在赌你的访问模式，所以要先测再信。"

  - view: eviction
    en: >-
      **Remember:** the data decides the scope, and the traffic the rule.

      **In an interview:** “`noeviction` for a store, `volatile` for a mix. For a cache, `allkeys-lfu` if hot keys are
      steady or scans occur, `allkeys-lru` if they move. Then I watch the hit ratio.”
    zh: >-
      **记住**：数据决定范围，流量决定规则。

      **面试这样答**：“存储用 `noeviction`，混用选 `volatile`。纯缓存热点稳定或有扫描用 `allkeys-lfu`，
      热点常变用 `allkeys-lru`，上线后看命中率。”
