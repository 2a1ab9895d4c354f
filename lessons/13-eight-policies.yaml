id: eight-policies
chapter: eviction
order: 13
minutes: 8
profile: redis-7.2
title:
  en: The eight policies
  zh: 八种淘汰策略
summary:
  en: No list to learn by heart. A policy's name says which keys may go, and which of them goes first.
  zh: 不用死记。策略名的前半截说哪些键可以淘汰，后半截说先淘汰谁。

steps:
  - run:
      - SET config on
      - SIM ADVANCE 10s
      - SET stock many
      - SIM ADVANCE 10s
      - SET page html EX 3600
      - SIM ADVANCE 10s
      - SET cart book EX 900
      - SIM ADVANCE 10s
      - SET token abc EX 120
      - SIM ADVANCE 10s
    view: eviction
    en: >-
      A cache should drop keys rather than refuse writes. The policy's name says how, in two halves, as in the table
      at the right.

      The first half is the **scope**. Under `allkeys` any key may go. Under `volatile`, only keys with a TTL.
    zh: >-
      缓存写满时应该丢掉一些键，而不是拒绝写入。怎么丢，看策略名的前后两截，对应右边表格的行和列。

      前半截是**范围**：`allkeys` 表示所有键都可以淘汰，`volatile` 表示只淘汰设了过期时间的键。

  - view: eviction
    en: >-
      The second half is the **rule** that picks the victim:

      `lru`, least recently used: idle for longest. `lfu`, least frequently used. `random`: any. `ttl`: the soonest
      to expire.
    zh: >-
      后半截是挑选的**规则**：

      `lru` 选最久没被访问的，`lfu` 选访问频率最低的，`random` 随机选，`ttl` 选最快要过期的。

  - view: eviction
    en: Two scopes and four rules would make eight pairs, but one pair makes no sense. Which policy does not exist?
    zh: 两种范围配四种规则，本该有八种组合，但其中一种讲不通。下面哪个策略不存在？
    choices:
      - en: "`allkeys-ttl`"
        zh: "`allkeys-ttl`"
        right: $(TTL config) == -1
      - en: "`volatile-random`"
        zh: "`volatile-random`"
        why:
          en: It exists, and takes any key that has a TTL.
          zh: 它存在：从设了过期时间的键里随机选。
      - en: "`volatile-lfu`"
        zh: "`volatile-lfu`"
        why:
          en: It exists, and takes the least used key among those with a TTL.
          zh: 它存在：从设了过期时间的键里选访问频率最低的。
    then:
      en: >-
        A key without a TTL has no deadline to be ranked by. That leaves seven pairs, and `noeviction` is the eighth
        policy.
      zh: 没有过期时间的键没法按过期先后排序。所以组合只有七种，再加上 `noeviction`，一共八种。

  - myth:
      en: There are eight policies, and the default is `noeviction`.
      zh: 淘汰策略一共八种，默认是 `noeviction`。
    claim: 17
    verdict: true
    view: eviction
    en: That holds for Redis 7.2. Ask for a policy that does not exist, and the error lists them all.
    zh: 在 Redis 7.2 中确实如此。故意设一个不存在的策略，错误信息会把它们全部列出来。
    proof:
      - CONFIG GET maxmemory-policy
      - fails CONFIG SET maxmemory-policy allkeys-ttl
    then:
      check:
        - config("maxmemory-policy") == "noeviction"
        - >-
          reply matches
          "*: volatile-lru, volatile-lfu, volatile-random, volatile-ttl, allkeys-lru, allkeys-lfu, allkeys-random, noeviction"
      en: Four `volatile`, three `allkeys`, and the default. A Redis meant as a cache evicts nothing until you say so.
      zh: 四种 `volatile`，三种 `allkeys`，再加默认的一种。就算你把 Redis 当缓存用，不改配置它也不会淘汰。

  - predict:
      - CONFIG SET maxmemory-policy volatile-lru
      - CONFIG SET maxmemory {used_memory - 1}
    view: eviction
    en: >-
      Each card shows how long its key has been idle. `page`, `cart` and `token` have a TTL. One key must go, under
      `volatile-lru`. Which?
    zh: >-
      卡片上是每个键的空闲时间，其中 `page`、`cart` 和 `token` 设了过期时间。现在按 `volatile-lru` 淘汰一个键，
      会是哪个？
    click: victim_chosen.key
    hint:
      en: First the scope, then the rule. Of the keys with a TTL, which has been idle for longest?
      zh: 先看范围，再看规则：设了过期时间的键里，谁空闲最久？
    slips:
      - answer: "'config'"
        en: "`allkeys-lru` would take that one. It has no TTL, so it is out of scope."
        zh: "`allkeys-lru` 会选它。它没有过期时间，不在范围内。"
      - answer: "'token'"
        en: It expires soonest, but the rule is `lru`. Here a TTL only makes a key a candidate.
        zh: 它最快过期，但规则是 `lru`，过期时间在这里只决定有没有资格被淘汰。
    then:
      check: victim_chosen.key == "page"
      en: "It had almost an hour to live. A TTL is the longest that a key may stay, not a promise."
      zh: 它本来还有将近一小时才过期。TTL 只是存活时间的上限，不是保证。

  - predict:
      - CONFIG SET maxmemory-policy volatile-ttl
      - CONFIG SET maxmemory {used_memory - 1}
    view: eviction
    en: >-
      `cart` has {$(TTL cart)} seconds left and `token` has {$(TTL token)}. Another key must go, this time under
      `volatile-ttl`. Which?
    zh: >-
      `cart` 还有 {$(TTL cart)} 秒过期，`token` 还有 {$(TTL token)} 秒。这次改用 `volatile-ttl` 再淘汰一个，会是哪个？
    click: victim_chosen.key
    hint:
      en: The picture still shows LRU's choice. The new rule looks only at the time left.
      zh: 图上标的还是 LRU 的选择，新规则只看剩余时间。
    slips:
      - answer: "'cart'"
        en: That is LRU's choice. The rule `ttl` ignores when a key was last used.
        zh: 这是 LRU 的选择。`ttl` 规则不关心键上次是什么时候访问的。
    then:
      check: victim_chosen.key == "token"
      en: It was the most recently used key of all, but the soonest to expire.
      zh: 它虽然是最近才用过的，却最快过期。

  - run:
      - PERSIST cart
      - CONFIG SET maxmemory-policy volatile-lru maxmemory {used_memory - 1}
    predict: fails SET news today EX 60
    view: keyspace
    check: ttl_keys == 0
    en: >-
      Back under `volatile-lru`, memory is over the limit and no key has a TTL any more. `SET news today EX 60`
      arrives. What happens?
    zh: 换回 `volatile-lru`。内存已经超限，而且没有一个键带过期时间。这时来了一条 `SET news today EX 60`，会怎样？
    choices:
      - en: Redis falls back to `allkeys-lru`
        zh: 退而使用 `allkeys-lru`
        why:
          en: There is no fallback. The scope is a promise that keys without a TTL stay.
          zh: 没有这种退路。`volatile` 的承诺就是不动没有过期时间的键。
      - en: The write is refused
        zh: 写入被拒绝
        right: reply matches "OOM*"
      - en: It is stored, as it has a TTL
        zh: 它带过期时间，可以写入
        why:
          en: Room is made before the command runs, when the new key does not exist yet.
          zh: 腾空间发生在命令执行之前，那时新键还不存在。
    then:
      view: eviction
      en: With no candidate left, a `volatile` policy acts just like `noeviction`.
      zh: 没有候选键时，`volatile` 策略的表现和 `noeviction` 完全一样。

  - myth:
      en: "`volatile-*` policies evict only keys with a TTL."
      zh: "`volatile-*` 策略只淘汰设了过期时间的键。"
    claim: 19
    verdict: true
    view: eviction
    en: So on a full server, giving a key a TTL can cost it its life at once, however long the TTL.
    zh: 所以内存已满时，给一个键设过期时间可能让它立刻消失，哪怕这个时间很长。
    proof:
      - EXPIRE stock 86400
      - EXISTS stock
    then:
      check: reply == 0 and count("config") == 1
      en: "`stock` was given a day, and was evicted before the very next command. It was the only candidate."
      zh: 给了 `stock` 一天的时间，可下一条命令还没执行，它就被淘汰了，因为候选只有它一个。

  - run:
      - SIM RESET
      - 'SIM FILL 20 PREFIX account: OVER 20s'
      - CONFIG SET maxmemory 12kb
    view: eviction
    en: >-
      These {count("*")} accounts have no TTL and must never be lost. Next come 300 cached pages with a TTL, far more
      than fit. Choose a policy with `CONFIG SET`.
    zh: >-
      这 {count("*")} 个账户没有过期时间，绝对不能丢。接下来要写入 300 个带过期时间的缓存页，远远放不下。
      请用 `CONFIG SET` 选一个策略。
    trial: 'SIM FILL 300 PREFIX page: TTL 1h OVER 60s'
    goal:
      - check: reply == 300
        en: All 300 writes succeed (as things stand, {reply})
        zh: 300 次写入全部成功（照现状是 {reply}）
      - check: count("account:*") == 20
        en: All 20 accounts survive (as things stand, {count("account:*")})
        zh: 20 个账户全部保留（照现状是 {count("account:*")}）
    rules:
      - check: maxmemory == 12kb
        en: Leave `maxmemory` at 12kb.
        zh: "`maxmemory` 须保持为 12kb。"
    hint:
      en: The option is `maxmemory-policy`. Which scope leaves keys without a TTL alone?
      zh: 配置项是 `maxmemory-policy`。哪种范围不会动没有过期时间的键？
    solution: CONFIG SET maxmemory-policy volatile-lru
    cheats:
      - CONFIG SET maxmemory 0
      - CONFIG SET maxmemory-policy allkeys-lru
      - CONFIG SET maxmemory-policy allkeys-random
    then:
      en: "{evicted_keys} pages were evicted, and no account. Any `volatile` policy does that: the scope decides it."
      zh: 淘汰了 {evicted_keys} 个缓存页，账户一个没少。任何一种 `volatile` 策略都能做到，起作用的是范围。

  - view: eviction
    en: >-
      **Remember:** scope first, then rule.

      **In an interview:** “Either all keys or those with a TTL, by LRU, LFU or at random. With `volatile-ttl` and the
      default `noeviction`, that makes eight. A `volatile` policy with no TTLs gives OOM errors.”

      Redis 8.8 has two more, `allkeys-lrm` and `volatile-lrm`, which go by the last write.
    zh: >-
      **记住**：先看范围，再看规则。

      **面试这样答**：“范围分所有键和带过期时间的键，规则有 LRU、LFU、随机，再加 `volatile-ttl` 和默认的 `noeviction`，
      共八种。没有键带过期时间时，`volatile` 策略会报 OOM。”

      Redis 8.8 又多了 `allkeys-lrm` 和 `volatile-lrm` 两种，按最近一次修改的时间淘汰。
