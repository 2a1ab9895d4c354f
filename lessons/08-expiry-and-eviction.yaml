id: expiry-and-eviction
chapter: expiry
order: 8
minutes: 8
profile: redis-7.2
title:
  en: Expiry against eviction
  zh: 过期删除与内存淘汰
summary:
  en: A key can vanish because its time is up, or because memory is full. Learn to tell which.
  zh: 键不见了，可能是到期了，也可能是内存满了。学会分清这两件事。

steps:
  - type: SET login ada EX 60
    view: object
    en: >-
      Users complain that they are logged out too early. Redis has two ways to remove a key by itself, with different
      cures. The first is **expiry**: give a key a **TTL**, a time to live.
    zh: >-
      用户抱怨登录状态提前失效了。Redis 自动删键有两种机制，排查的方向完全不同。
      第一种是**过期删除**：先给键设置一个 **TTL**（生存时间）。
    then:
      key: login
      check: $(TTL login) == 60
      en: >-
        Nothing counts down. Redis stores a fixed **deadline**, now plus 60 seconds, in a second table called
        **expires**. The `TTL` command gives the seconds left until then.
      zh: >-
        并没有倒计时。Redis 算出一个固定的**过期时刻**（现在加 60 秒），记在另一张表**过期字典**里。
        `TTL` 命令返回的是距离那一刻还有几秒。

  - number: reply
    predict:
      - SIM ADVANCE 20s
      - GET login
      - TTL login
    view: object
    key: login
    en: Twenty seconds pass. The user comes back, and we run `GET login`. What will `TTL login` say then?
    zh: 过了 20 秒，用户回来了，我们执行一次 `GET login`。紧接着 `TTL login` 会返回多少？
    hint:
      en: The deadline is a fixed moment.
      zh: 过期时刻是固定的。
    slips:
      - answer: 60
        en: A read does not move the deadline. To renew it, you must call `EXPIRE` yourself.
        zh: 读取不会续期。想续期，得自己调用 `EXPIRE`。
      - answer: 20
        en: That is the time that has passed. `TTL` gives the time left.
        zh: 这是已经过去的时间，`TTL` 返回的是剩余时间。
    then:
      key: login
      check: reply == 40
      en: >-
        Reading a value or editing it, as `INCR` and `APPEND` do, keeps the deadline. A plain `SET` starts the
        key afresh, with **no** TTL.
      zh: 读取或修改值（如 `INCR`、`APPEND`）都不影响过期时刻；而不带选项的 `SET` 是整个覆盖，会**清除** TTL。

  - run:
      - FLUSHALL
      - SET a 1 EX 60
      - SET b 1 EX 60
      - SET c 1 EX 60
    click: $(KEYS *)[1]
    predict:
      - INCR a
      - SET b 2
      - APPEND c 2
      - SIM ADVANCE 2m
    view: keyspace
    en: >-
      Three keys have a minute to live. We run `INCR a`, `SET b 2` and `APPEND c 2`, and wait two minutes. Which key
      is still there?
    zh: 三个键都还剩一分钟。依次执行 `INCR a`、`SET b 2`、`APPEND c 2`，再等两分钟。哪个键还在？
    hint:
      en: Which command replaces the key, rather than editing it?
      zh: 哪条命令是整个覆盖，而不是修改？
    slips:
      - answer: '"a"'
        en: "`INCR` edits the value, so `a` keeps its deadline and expires."
        zh: "`INCR` 只是修改值，`a` 的 TTL 还在，到点就过期。"
      - answer: '"c"'
        en: "`APPEND` edits the value, so `c` keeps its deadline and expires."
        zh: "`APPEND` 只是修改值，`c` 的 TTL 还在，到点就过期。"
    then:
      check: $(DBSIZE) == 1 and $(TTL b) == -1 and expired_keys == 2
      en: >-
        It now lives for ever: a common leak, which `SET b 2 KEEPTTL` avoids. The other two expired with memory to
        spare, and `INFO` counts them in `expired_keys`.
      zh: >-
        `b` 变成了永不过期，这是常见的内存泄漏，写成 `SET b 2 KEEPTTL` 就能避免。
        另外两个键到点就删，与内存够不够无关，计入 `INFO` 的 `expired_keys`。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory-policy allkeys-lru
      - 'SIM FILL 40 PREFIX login: SIZE 20 TTL 1h OVER 40s'
      - CONFIG SET maxmemory {used_memory}
    view: eviction
    en: >-
      The second way is **eviction**. When memory is over the limit, `maxmemory`, Redis removes keys to make room. A
      **policy** says which. Ours, `allkeys-lru`, prefers those unused for longest.

      Here are {count("*")} logins, each with about an hour to live, and memory is exactly full. A cell shows the
      seconds since its key was used.
    zh: >-
      第二种是**内存淘汰**：内存超过上限 `maxmemory` 时，Redis 删掉一些键来腾地方。删谁由**淘汰策略**决定，
      这里用的 `allkeys-lru` 优先删最久没用过的。

      现在有 {count("*")} 个登录会话，都还剩一小时左右，内存刚好用满。格子里的数字是空闲秒数。

  - predict: 'SIM FILL 10 PREFIX new: SIZE 20 TTL 1h'
    view: eviction
    en: Ten more users log in. None of the old logins is near its deadline. What happens?
    zh: 又有十个用户登录，而旧会话离过期都还早。会发生什么？
    choices:
      - en: The writes fail until a key expires
        zh: 写入失败，直到有键过期
        why:
          en: That is the default policy, `noeviction`. Under `allkeys-lru` Redis makes room.
          zh: 那是默认策略 `noeviction` 的行为。在 `allkeys-lru` 下，Redis 会腾出空间。
      - en: Old logins go, and `expired_keys` rises
        zh: 旧会话被删，`expired_keys` 增加
        why:
          en: That counts keys whose time was up. These have nearly an hour left.
          zh: 它统计的是到期的键，而这些键还剩将近一小时。
      - en: Old logins go, and `evicted_keys` rises
        zh: 旧会话被删，`evicted_keys` 增加
        right: evicted_keys > 0 and expired_keys == 0 and reply == 10
    then:
      en: >-
        {evicted_keys} users were logged out early. A TTL is the **longest** that a key may live; it promises nothing.
        When keys vanish too soon, look at `evicted_keys`.
      zh: >-
        {evicted_keys} 个用户被提前踢下了线。TTL 只是寿命的**上限**，不保证键能活那么久。
        键提前消失时，先查 `evicted_keys`。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory 5kb maxmemory-policy allkeys-lru
      - 'SIM FILL 100 PREFIX login: SIZE 20 TTL 60s'
    view: eviction
    en: >-
      Each peak brings 100 logins of about 130 bytes. `maxmemory` is 5kb, and the machine can spare 20kb. Use
      `CONFIG SET` so that at the next peak all live out their TTL.
    zh: >-
      每次高峰有 100 个会话，每个约 130 字节。现在 `maxmemory` 是 5kb，机器最多能给 20kb。
      请用 `CONFIG SET`，让下一次高峰的会话都能活到过期。
    trial:
      - FLUSHALL
      - CONFIG RESETSTAT
      - 'SIM FILL 100 PREFIX login: SIZE 20 TTL 60s'
      - SIM ADVANCE 61s
    goal:
      - check: evicted_keys == 0
        en: None is evicted ({evicted_keys} would be)
        zh: 没有会话被淘汰（预计 {evicted_keys} 个）
      - check: expired_keys == 100
        en: All 100 expire ({expired_keys} would)
        zh: 100 个全部正常过期（预计 {expired_keys} 个）
    rules:
      - check: maxmemory in 1..20kb
        en: Keep a limit, of at most 20kb.
        zh: 必须保留内存上限，且不超过 20kb。
    hint:
      en: No policy makes 13,000 bytes fit in 5kb. Raise `maxmemory`.
      zh: 换什么策略，5kb 都装不下 13,000 字节。调大 `maxmemory`。
    solution: CONFIG SET maxmemory 16kb
    cheats:
      - CONFIG SET maxmemory 0
      - CONFIG SET maxmemory-policy noeviction
      - CONFIG SET maxmemory-policy volatile-ttl
    then:
      view: expiry
      en: >-
        All {expired_keys} left by expiry. A policy only chooses who loses. To lose nobody, the living data has to fit.
      zh: "{expired_keys} 个会话都是到期才删除的。淘汰策略只决定牺牲谁；想一个都不丢，内存就得装得下所有有效数据。"

  - myth:
      en: Expiry and eviction are separate mechanisms.
      zh: 过期删除和内存淘汰是两套独立的机制。
    claim: 9
    verdict: true
    en: >-
      So separate that eviction does not even prefer expired keys. We pause the clean-up of expired keys, let 30 die
      beside 30 older, permanent ones, and lower the limit.
    zh: >-
      独立到什么程度？淘汰时甚至不会优先挑已过期的键。我们暂停过期清理，先写 30 个永久的键，
      再让 30 个较新的键过期，然后调低上限。
    proof:
      - SIM RESET
      - DEBUG SET-ACTIVE-EXPIRE 0
      - 'SIM FILL 30 PREFIX keep: OVER 30s'
      - 'SIM FILL 30 PREFIX dead: TTL 1s'
      - SIM ADVANCE 5s
      - CONFIG SET maxmemory-policy allkeys-lru maxmemory {used_memory - 1500}
    then:
      view: eviction
      check: count("keep:*") < 25 and dead_keys > 25 and expired_keys == 0
      en: >-
        {30 - count("keep:*")} living keys were evicted, while {dead_keys} expired ones still hold memory. The policy
        looked only at idle time.
      zh: "{30 - count(\"keep:*\")} 个有效的键被淘汰了，{dead_keys} 个过期键却还占着内存，因为这个策略只看空闲时间。"

  - view: eviction
    en: >-
      **Remember:** expiry is about time, and counts in `expired_keys`. Eviction is about space, and counts in
      `evicted_keys`.

      **In an interview:** “Expiry removes keys past their TTL, however much memory is free. Eviction starts above
      `maxmemory`, and removes keys that may still be wanted. So a TTL is only an upper bound.”
    zh: >-
      **记住**：过期删除看时间，计入 `expired_keys`；内存淘汰看空间，计入 `evicted_keys`。

      **面试这样答**：“过期删除清理的是到期的键，与内存是否充足无关；内存淘汰在超过 `maxmemory` 时触发，
      删掉的可能是仍然有效的键。所以 TTL 只是寿命的上限。”
