id: approximate-lru
chapter: eviction
order: 14
minutes: 8
profile: redis-7.2
title:
  en: Approximate LRU
  zh: 近似 LRU
summary:
  en: Redis never sorts its keys by age. It samples a few, and keeps the best finds in a pool.
  zh: Redis 从不给所有键排序，只是采样几个，再把最合适的候选留在淘汰池里。

steps:
  - run:
      - CONFIG SET maxmemory-policy allkeys-lru
      - 'SIM FILL 60 PREFIX item: SIZE 5 OVER 60s'
      - CONFIG SET maxmemory {used_memory}
    view: eviction
    en: >-
      Here are {count("*")} keys, written a second apart, and memory is exactly full. Each cell shows how many
      seconds its key has been idle.

      **LRU** means evicting the least recently used key: the largest number.
    zh: >-
      这里有 {count("*")} 个键，每隔一秒写入一个，内存刚好用满。每个格子里的数字是该键的空闲秒数。

      **LRU** 的意思是淘汰最久没被访问的键，也就是数字最大的那个。

  - type: SET item:60 hello
    view: eviction
    en: Write one more key, and watch `used_memory`.
    zh: 再写入一个键，留意 `used_memory`。
    then:
      view: eviction
      check: evicted_keys == 0 and used_memory > maxmemory
      en: >-
        Nothing was evicted, and memory is {used_memory - maxmemory} bytes over the limit. Redis looks **before**
        each command, so the next one has to make room.
      zh: >-
        没有键被淘汰，内存超出上限 {used_memory - maxmemory} 字节。Redis 在每条命令执行**之前**才检查内存，
        所以要由下一条命令来腾出空间。

  - click: victim_chosen.key
    predict: SET item:61 hello
    stop: before victim_chosen
    view: eviction
    let:
      oldest: exact_victim
    check: victim_chosen.key != oldest
    en: >-
      Redis does not search for the oldest key. It samples {len(eviction_sample.candidates)} keys, puts them in a
      **pool** sorted by idle time, and evicts the pool's oldest. Which key goes?
    zh: >-
      Redis 不会去找最旧的键，而是采样 {len(eviction_sample.candidates)} 个键，按空闲时间排进**淘汰池**，
      再淘汰池中最旧的那个。哪个键会被淘汰？
    hint:
      en: Only sampled keys are in the pool. Take the largest number among them.
      zh: 只有被采样到的键才在淘汰池里，从中找数字最大的。
    slips:
      - answer: oldest
        en: An exact LRU would take that one, but no sample has found it.
        zh: 精确的 LRU 会选它，可是采样没有抽到它。
    then:
      view: eviction
      en: "`{victim_chosen.key}` goes, while `{oldest}`, the oldest of all, lives on. That is the approximation."
      zh: 被淘汰的是 `{victim_chosen.key}`，而全库最旧的 `{oldest}` 还在。所谓“近似”就是这个意思。

  - run:
      - repeat 5 SET item:{62 + i} hello
    predict: SET item:90 hello
    stop: before victim_chosen
    view: eviction
    let:
      oldest: exact_victim
      remembered: pool[1]
    en: A few writes later, Redis has just taken another sample. Which key will it evict this time?
    zh: 又写入了几个键，Redis 刚刚完成新一轮采样。这一次它会淘汰哪个键？
    choices:
      - en: The oldest key in the database
        zh: 全库最旧的键
        why:
          en: That is `{oldest}`. Redis can evict it only once a sample finds it.
          zh: 那是 `{oldest}`，只有被采样抽到之后，它才可能被淘汰。
      - en: The oldest of these five
        zh: 这五个键中最旧的
        why:
          en: The pool is not emptied between evictions. Look at its right end.
          zh: 两次淘汰之间，淘汰池不会清空。看看它的最右端。
      - en: The oldest in the pool
        zh: 淘汰池中最旧的
        right: >-
          victim_chosen.key == remembered and remembered != oldest
          and not contains(eviction_sample.candidates, remembered)
    then:
      view: eviction
      en: >-
        An earlier sample found `{remembered}`. The pool remembers the best 16 candidates, so one unlucky sample does
        not cost a fresh key.
      zh: >-
        `{remembered}` 是之前的采样找到的。淘汰池保留最合适的 16 个候选，所以即使某次采样运气不好，
        也不会误伤新键。

  - myth:
      en: LRU takes the least recently used key.
      zh: LRU 淘汰的一定是最久没被访问的键。
    claim: [20, 21]
    verdict: partly
    view: eviction
    en: >-
      It takes the oldest that its samples have found, {config("maxmemory-samples")} at a time. To see how close that
      comes, evict half of 10,000 keys.
    zh: >-
      它淘汰的是采样找到的键里最旧的，每次采样 {config("maxmemory-samples")} 个。
      从 10,000 个键里淘汰一半，看看差距有多大。
    proof:
      - SIM RESET
      - CONFIG SET maxmemory-policy allkeys-lru
      - SIM FILL 10000 SIZE 20 OVER 3h
      - CONFIG SET maxmemory {round(used_memory * 0.56, -3)}
      - SIM ADVANCE 1s
    then:
      view: eviction
      let:
        with_five: eviction_accuracy
      check:
        - evicted_keys in 4500..5500
        - with_five in 0.85..0.93
      en: An exact LRU would have chosen {percent(with_five)} of these {evicted_keys} victims too.
      zh: 在被淘汰的 {evicted_keys} 个键中，有 {percent(with_five)} 与精确 LRU 的选择一致。

  - run:
      - SIM RESET
      - CONFIG SET maxmemory-policy allkeys-lru
      - SIM FILL 10000 SIZE 20 OVER 3h
    view: eviction
    let:
      limit: round(used_memory * 0.56, -3)
    en: >-
      The same keys are back, and half will be evicted again. Change one option with `CONFIG SET` so that Redis
      chooses better.
    zh: 同样的键又回来了，稍后还会再淘汰一半。请用 `CONFIG SET` 修改一个配置项，让 Redis 选得更准。
    trial:
      - CONFIG SET maxmemory {limit}
      - SIM ADVANCE 1s
    goal:
      - check: eviction_accuracy >= 0.94
        en: 94% of victims match exact LRU (now {percent(eviction_accuracy)})
        zh: 94% 的淘汰与精确 LRU 一致（当前 {percent(eviction_accuracy)}）
    rules:
      - check: config("maxmemory-policy") == "allkeys-lru"
        en: Keep the policy `allkeys-lru`.
        zh: 淘汰策略须保持为 `allkeys-lru`。
      - check: count("key:*") == 10000 and typed("SIM*") == 0
        en: Leave the keys and the clock as they are.
        zh: 不要改动现有的键和时钟。
    hint:
      en: The size of a sample is `maxmemory-samples`.
      zh: 每次采样的键数由 `maxmemory-samples` 决定。
    solution: CONFIG SET maxmemory-samples 10
    cheats:
      - [FLUSHALL, SIM FILL 10000 SIZE 20]
      - CONFIG SET maxmemory-policy allkeys-lfu
    then:
      view: eviction
      en: >-
        With {config("maxmemory-samples")} samples, {percent(eviction_accuracy)} match, up from {percent(with_five)}.
        The price is CPU: every eviction looks at more keys.
      zh: >-
        每次采样 {config("maxmemory-samples")} 个，一致率从 {percent(with_five)} 升到了
        {percent(eviction_accuracy)}。代价是 CPU：每次淘汰都要多看几个键。

  - myth:
      en: Redis avoids an exact LRU list because relinking it would be too slow.
      zh: Redis 不用精确的 LRU 链表，是因为移动链表节点太慢。
    claim: 22
    verdict: false
    en: >-
      Relinking takes constant time. The reason is memory: a list needs two 8-byte links for every key, while the
      idle clock fits in 24 bits of the header that each value has anyway.
    zh: >-
      移动节点只需常数时间，真正的原因是内存：链表要给每个键加两个 8 字节的指针，
      而访问时间只占对象头里现成的 24 位。
    proof:
      - SIM RESET
      - SET k hello
      - MEMORY USAGE k
    then:
      view: object
      key: k
      check: reply == 64
      en: This key takes {reply} bytes. Two links would add 16, or {percent(16 / reply)}.
      zh: 这个键占 {reply} 字节。两个指针要再加 16 字节，也就是多出 {percent(16 / reply)}。
