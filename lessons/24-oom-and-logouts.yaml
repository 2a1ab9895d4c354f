id: oom-and-logouts
chapter: incidents
order: 24
minutes: 9
profile: redis-7.2
title:
  en: Refused writes, lost sessions
  zh: 写入被拒，会话丢失
summary:
  en: Two servers, both with an eviction policy. One evicts nothing, and the other evicts the wrong keys.
  zh: 两个实例都配了淘汰策略，一个什么都不淘汰，另一个淘汰错了对象。

steps:
  - run:
      - CONFIG SET maxmemory 200kb maxmemory-policy volatile-lru
      - 'SIM FILL 300 PREFIX page: SIZE 1000 OVER 5m'
    type: INFO stats
    view: keyspace
    check: $(SET page:home html) matches "OOM*"
    en: >-
      **The first alert.** A page cache answers every write with an OOM error. “But we did set an eviction policy,”
      says its owner. Before you guess, collect facts. Is it evicting?
    zh: >-
      **第一条告警**：页面缓存的每次写入都报 OOM。负责人说：“我们明明配了淘汰策略。”先别猜，先收集证据：
      它到底有没有在淘汰？
    then:
      check: evicted_keys == 0
      en: "`evicted_keys` is 0. The policy has never removed a single key."
      zh: "`evicted_keys` 是 0，这个策略一个键也没淘汰过。"

  - view: keyspace
    en: Investigate in the console. Under this server's policy, how many of its keys may be evicted?
    zh: 在控制台里排查：按这个实例的淘汰策略，现在有多少个键可以被淘汰？
    number: ttl_keys
    hint:
      en: "`CONFIG GET maxmemory-policy` gives the scope. In `INFO keyspace`, `expires` counts the keys with a TTL."
      zh: 用 `CONFIG GET maxmemory-policy` 看范围；`INFO keyspace` 里的 `expires` 是带过期时间的键数。
    slips:
      - answer: count("*")
        en: That is all of them. Does the policy's scope cover all?
        zh: 这是键的总数。当前策略的范围是所有键吗？
    then:
      view: eviction
      check: ttl_keys == 0 and evicted_keys == 0
      en: The policy is `volatile-lru`, and the application never sets a TTL.
      zh: 策略是 `volatile-lru`，而应用从来不设过期时间。

  - predict: fails SET page:home html EX 600
    view: eviction
    en: A colleague ships a quick fix, so that every write now carries `EX 600`. What happens next?
    zh: 同事紧急上线了一个修复：以后每次写入都带上 `EX 600`。结果会怎样？
    choices:
      - en: Writes work again at once
        zh: 写入立刻恢复
        why:
          en: A write must pass the memory check before its key, and its TTL, exist.
          zh: 写入要先通过内存检查，之后才会有这个键和它的过期时间。
      - en: They work again in ten minutes
        zh: 十分钟后恢复
        why:
          en: The keys that fill the server still have no TTL, so nothing will expire.
          zh: 占着内存的那些键仍然没有过期时间，不会有键过期。
      - en: They go on failing
        zh: 写入继续失败
        right: reply matches "OOM*"
    then:
      en: No write gets in, so no key ever gains a TTL. The server is stuck until someone steps in.
      zh: 写不进去，就永远不会出现带过期时间的键。没人干预的话，它会一直卡在这里。

  - view: eviction
    en: Every page can be rendered again, but an empty cache would overload the database. Fix it for good.
    zh: 所有页面都可以重新渲染，但缓存一旦清空，数据库会扛不住。请彻底解决这个问题。
    trial: 'SIM FILL 300 PREFIX new: SIZE 1000 OVER 5m'
    goal:
      - check: reply == 300
        en: The next 300 writes succeed
        zh: 接下来的 300 次写入全部成功
    rules:
      - check: maxmemory == 200kb
        en: There is no more RAM. Leave `maxmemory` at 200kb.
        zh: 没有多余的内存了，`maxmemory` 须保持为 200kb。
      - check: count("page:*") > 150
        en: Do not empty the cache.
        zh: 不要清空缓存。
    hint:
      en: Which scope suits a pure cache?
      zh: 纯缓存该用哪种范围？
    solution: CONFIG SET maxmemory-policy allkeys-lru
    cheats:
      - FLUSHALL
      - CONFIG SET maxmemory 0
      - CONFIG SET maxmemory-policy volatile-random
    then:
      en: >-
        Fixed, and `evicted_keys` is moving at last. On a real server, `CONFIG REWRITE` keeps the change across
        restarts.
      zh: 解决了，`evicted_keys` 终于开始增长。线上别忘了 `CONFIG REWRITE`，否则重启后配置又回去了。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 200kb maxmemory-policy volatile-lru
      - 'SIM FILL 200 PREFIX session: TTL 1d OVER 60s'
      - 'SIM FILL 1200 PREFIX page: TTL 1h OVER 5m'
      - SIM ADVANCE 1s
    view: keyspace
    en: >-
      **The second alert.** Users are logged out after minutes, though a session's TTL is a day. The same server caches
      pages for an hour. Look at `INFO stats`. What takes the sessions?
    zh: >-
      **第二条告警**：用户登录几分钟就掉线，可会话的过期时间是一天。这个实例还存着一小时过期的页面缓存。
      查一下 `INFO stats`，会话是怎么丢的？
    choices:
      - en: They expire early
        zh: 提前过期了
        why:
          en: "`expired_keys` is {expired_keys}. Expiry can be late, but never early."
          zh: "`expired_keys` 是 {expired_keys}。过期删除只会晚，不会早。"
      - en: They are evicted
        zh: 被淘汰了
        right: expired_keys == 0 and evicted_keys > 0 and count("session:*") < 70
      - en: Their writes are refused
        zh: 写入被拒绝了
        why:
          en: OOM needs a server with no candidates. Here every key has a TTL.
          zh: 没有候选键时才会 OOM，而这里每个键都带过期时间。
    then:
      view: eviction
      en: "`evicted_keys` is {evicted_keys}, and only {count(\"session:*\")} of 200 sessions are left."
      zh: "`evicted_keys` 是 {evicted_keys}，200 个会话只剩 {count(\"session:*\")} 个。"

  - view: eviction
    en: The pages are due to expire much sooner, yet most of them are still here. Why do the sessions go first?
    zh: 页面缓存的过期时间短得多，却大多还在。为什么先被淘汰的是会话？
    choices:
      - en: They have been idle for longest
        zh: 它们空闲得最久
        right: config("maxmemory-policy") == "volatile-lru" and count("page:*") > 900
      - en: A longer TTL is evicted first
        zh: 过期时间越长越先被淘汰
        why:
          en: No rule does that. Check the policy with `CONFIG GET maxmemory-policy`.
          zh: 没有这样的规则。用 `CONFIG GET maxmemory-policy` 看看当前策略。
      - en: The samples were unlucky
        zh: 采样运气不好
        why:
          en: Sampling gets about one victim in ten wrong. It cannot single out most of the sessions.
          zh: 采样大约十次错一次，不可能专挑会话下手。
    then:
      en: Under `volatile-lru`, a TTL makes a key a candidate, and its length protects nothing.
      zh: 在 `volatile-lru` 下，有过期时间就是候选，时间再长也起不到保护作用。

  - view: eviction
    en: Make the sessions outlast the pages. The same traffic is replayed after each change.
    zh: 请让会话比页面缓存留得更久。每改一次，都会重放同样的流量。
    trial:
      - FLUSHALL
      - 'SIM FILL 200 PREFIX session: TTL 1d OVER 60s'
      - 'SIM FILL 1200 PREFIX page: TTL 1h OVER 5m'
    goal:
      - check: count("session:*") >= 195
        en: At least 195 of 200 sessions survive (as things stand, {count("session:*")})
        zh: 200 个会话至少留下 195 个（照现状是 {count("session:*")}）
      - check: reply == 1200
        en: No write is refused
        zh: 没有写入被拒绝
    rules:
      - check: maxmemory == 200kb
        en: Leave `maxmemory` at 200kb.
        zh: "`maxmemory` 须保持为 200kb。"
    hint:
      en: One rule ranks keys by the time they have left.
      zh: 有一种规则是按剩余存活时间排序的。
    solution: CONFIG SET maxmemory-policy volatile-ttl
    cheats:
      - CONFIG SET maxmemory 1mb
      - CONFIG SET maxmemory-policy noeviction
      - CONFIG SET maxmemory-policy volatile-lfu
    then:
      en: >-
        {count("session:*")} survive. A session near its end can still go early, so the lasting fix is a server of
        their own.
      zh: 留下了 {count("session:*")} 个。不过快到期的会话仍可能被提前淘汰，长远的办法是给会话单独一个实例。

  - view: eviction
    en: >-
      **Remember:** when keys vanish, compare `expired_keys` with `evicted_keys`.

      **In an interview:** “OOM despite a policy usually means a `volatile` scope and no TTLs. Keys that go before their
      TTL were evicted: under memory pressure a TTL is only an upper bound.”
    zh: >-
      **记住**：键不见了，先对比 `expired_keys` 和 `evicted_keys`。

      **面试这样答**：“配了策略还报 OOM，多半是用了 `volatile` 却没设过期时间。键没到期就消失，是被淘汰了：内存紧张时，
      TTL 只是上限。”
