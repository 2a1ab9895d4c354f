id: hz-and-mass-expiry
chapter: expiry
order: 11
minutes: 9
profile: redis-7.2
title:
  en: Tuning hz, and a mass expiry
  zh: 调整 hz 与集中过期
summary:
  en: What more ticks a second can and cannot do, and why keys should not all die at once.
  zh: 调高 hz 能解决什么、不能解决什么，以及为什么别让键同时过期。

steps:
  - run:
      - 'SIM FILL 19400 PREFIX live: TTL 1h'
      - 'SIM FILL 600 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 50ms
    number: expired_keys
    within: 40%
    predict: SIM ADVANCE 20s
    view: expiry
    en: >-
      “Raise `hz`” is common advice for lingering keys. Here 3% are dead, so each tick checks about 20 keys and stops.
      At 10 ticks a second, roughly how many are deleted in 20 seconds?
    zh: >-
      过期键删得慢，常见的建议是“调高 `hz`”。这里有 3% 的键过期，所以每个 tick 查 20 个左右就停。
      每秒 10 个 tick，20 秒大约能删多少个？
    hint:
      en: 200 ticks check 20 keys each, and 3 in 100 of those are dead.
      zh: 200 个 tick，每个查 20 个键，其中 3% 是过期的。
    slips:
      - answer: 600
        en: That is all of them. In 20 seconds the cursor covers only about a fifth of the table.
        zh: 这是全部的过期键。20 秒里游标只能走完整张表的五分之一左右。
      - answer: 4000
        en: That many are checked. Most of them are alive.
        zh: 这是检查过的键数，其中绝大多数没有过期。
    then:
      let:
        at_ten: expired_keys
      check: at_ten in 90..180
      en: The estimate is 200 × 20 × 3%, or 120. When few keys are dead, the number of ticks sets the pace.
      zh: 估算值是 200 × 20 × 3% = 120。过期键占比低时，清理速度取决于 tick 的次数。

  - myth:
      en: Raising `hz` to 30 or 50 reclaims memory faster, for little CPU.
      zh: 把 `hz` 调到 30 至 50，内存回收更快，CPU 开销也不大。
    claim: 14
    verdict: partly
    en: That holds while few keys are dead. Try the same keys at `hz 50`, for only 4 seconds.
    zh: 过期键占比低时确实如此。同样的键，换成 `hz 50`，只给 4 秒。
    recorded:
      server: Redis 7.2.11
      en: An idle server used 0.2% of a core at `hz` 10, 0.4% at 50, and 1.4% at 500.
      zh: 空闲时的 CPU 占用：`hz` 为 10 时 0.2%，50 时 0.4%，500 时 1.4%。
    proof:
      - SIM RESET
      - CONFIG SET hz 50
      - 'SIM FILL 19400 PREFIX live: TTL 1h'
      - 'SIM FILL 600 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 4s
    then:
      view: expiry
      check: expired_keys / at_ten in 0.7..1.4
      en: "{expired_keys} deleted, against {at_ten} before, in a fifth of the time. A mass expiry is another matter."
      zh: 删了 {expired_keys} 个，和刚才的 {at_ten} 个相当，时间却只用了五分之一。不过遇上集中过期就是另一回事了。

  - run:
      - SIM RESET
      - SIM FILL 60000 SIZE 10 TTL 10s
      - SIM ADVANCE 10050ms
    number: round(longest_pause_us / 1000)
    within: 1
    predict: SIM TICK
    view: expiry
    en: >-
      A job cached 60,000 keys with one TTL, and all have just died: a **mass expiry**. The cycle keeps repeating, for
      up to a quarter of the time between ticks. At `hz 10`, how many milliseconds is that?
    zh: >-
      某个任务用同一个 TTL 缓存了 60,000 个键，它们刚刚同时到期，这叫**集中过期**。
      定期删除会一轮接一轮，最多用掉 tick 间隔的四分之一。`hz 10` 时是多少毫秒？
    hint:
      en: Ten ticks a second are 100 ms apart.
      zh: 每秒十个 tick，间隔是 100 毫秒。
    slips:
      - answer: 250
        en: That is the total for a second. It comes in ten pieces.
        zh: 这是一秒钟的总和，它要分成十次。
      - answer: 100
        en: That is the whole gap between ticks. Three quarters are kept for clients.
        zh: 这是整个间隔，其中四分之三要留给客户端。
    then:
      view: threads
      check: expired_time_cap_reached_count > 0 and $(DBSIZE) > 0
      en: >-
        The cycle runs on the **main thread**, so every client waited about {round(longest_pause_us / 1000)} ms. It ran
        out of time with {$(DBSIZE)} keys to go, and the next tick will pause again.
      zh: >-
        定期删除跑在**主线程**上，所有客户端都等了约 {round(longest_pause_us / 1000)} 毫秒。
        时间用完时还剩 {$(DBSIZE)} 个键，下一个 tick 还得再卡一次。

  - run:
      - SIM ADVANCE 1s
    view: threads
    let:
      work: expire_cycle_cpu_milliseconds
    check: $(DBSIZE) < 1000
    en: >-
      The whole clean-up took an estimated {work} ms of the main thread. The thin slices are the **fast cycle**: after a
      time-out, Redis adds 1 ms of expiry between batches of commands.

      On a real server, look for a rising `expired_time_cap_reached_count` in `INFO`. It counts the time-outs, here
      {expired_time_cap_reached_count}.
    zh: >-
      全部清理完，估计占用了主线程 {work} 毫秒。那些细条是**快速模式**：上一次超时之后，
      Redis 会在处理命令的间隙再补做 1 毫秒。

      线上可以看 `INFO` 里的 `expired_time_cap_reached_count` 是否在涨，它统计超时的次数，
      这里是 {expired_time_cap_reached_count}。

  - run:
      - SIM RESET
      - SIM FILL 60000 SIZE 10 TTL 10s
      - SIM ADVANCE 10050ms
    predict:
      - CONFIG SET hz 50
      - SIM ADVANCE 1s
    view: expiry
    en: >-
      The same keys have just died, but this time we set `hz 50`. The budget is still a quarter of each tick. What
      changes?
    zh: 同样的键刚刚到期，这次先设置 `hz 50`。时间预算仍是 tick 间隔的四分之一，结果会有什么不同？
    choices:
      - en: Expiry gets five times the CPU
        zh: 定期删除能用的 CPU 变成五倍
        why:
          en: Five times the ticks, each with a fifth of the budget. That is still a quarter of every second.
          zh: tick 次数是五倍，每次的预算却只有五分之一，合起来仍是每秒的四分之一。
      - en: 25 ms pauses come more often
        zh: 25 毫秒的停顿更频繁
        why:
          en: Ticks are now 20 ms apart, and the budget is a quarter of that.
          zh: 现在 tick 的间隔只有 20 毫秒，预算是它的四分之一。
      - en: Shorter pauses, the same work
        zh: 停顿变短，总工作量不变
        right: longest_pause_us in 5000..6000 and expire_cycle_cpu_milliseconds / work in 0.9..1.1
    then:
      view: threads
      en: >-
        The longest pause is about {round(longest_pause_us / 1000)} ms, and the work still comes to
        {expire_cycle_cpu_milliseconds} ms. In a mass expiry, `hz` only cuts the same work into thinner slices.
      zh: >-
        最长停顿约 {round(longest_pause_us / 1000)} 毫秒，总耗时仍有 {expire_cycle_cpu_milliseconds} 毫秒。
        集中过期时，调高 `hz` 只是把同样的活切得更碎。

  - run:
      - SIM RESET
      - SIM FILL 40000 TTL 60s
    view: expiry
    en: >-
      The real cure is **jitter**: a random extra on each TTL. A job has run `SIM FILL 40000 TTL 60s`. Run it again
      with a range in place of `60s`, written like `1s-2s`. Data may live 60 to 90 seconds.
    zh: >-
      治本的办法是给 TTL 加**随机抖动**。某个任务刚执行了 `SIM FILL 40000 TTL 60s`，
      请把 `60s` 换成一个范围（写法如 `1s-2s`）重新执行。业务允许缓存 60 到 90 秒。
    trial: SIM ADVANCE 95s
    goal:
      - check: expired_keys >= 39000
        en: The keys are gone after 95 s
        zh: 95 秒后这些键都已清理
      - check: longest_pause_us < 5000 and expired_time_cap_reached_count == 0
        en: No pause reaches 5 ms (it would be {round(longest_pause_us / 1000, 1)} ms)
        zh: 停顿都低于 5 毫秒（预计 {round(longest_pause_us / 1000, 1)} 毫秒）
    rules:
      - check: config("hz") == 10 and elapsed_ms == 0
        en: Leave `hz` and the clock as they are.
        zh: 不要改动 `hz` 和时钟。
      - check: >-
          $(TTL key:0) in 60..90 and $(TTL key:1) in 60..90 and $(TTL key:2) in 60..90 and $(TTL key:3) in 60..90
          and $(TTL key:4) in 60..90 and $(TTL key:5) in 60..90 and $(TTL key:6) in 60..90 and $(TTL key:7) in 60..90
        en: Keep every TTL between 60 and 90 seconds.
        zh: TTL 必须在 60 到 90 秒之间。
    hint:
      en: Use the whole range allowed, so that each tick meets few dead keys.
      zh: 把允许的范围用满，每个 tick 遇到的过期键就少了。
    solution: SIM FILL 40000 TTL 60s-90s
    cheats:
      - SIM FILL 40000 TTL 60s-61s
      - SIM FILL 100 TTL 60s-90s
      - SIM FILL 40000 TTL 1s-50s
      - CONFIG SET hz 100
    then:
      view: threads
      en: >-
        The longest recent pause is about {round(longest_pause_us / 1000, 1)} ms, with no tuning. Jitter also spares
        your database 40,000 cache misses at one moment.
      zh: >-
        没改任何配置，近期最长的停顿只有约 {round(longest_pause_us / 1000, 1)} 毫秒。
        抖动还能避免 40,000 个缓存同时失效、请求一齐压向数据库，也就是**缓存雪崩**。

  - myth:
      en: A higher `hz` prevents sudden out-of-memory errors.
      zh: 调高 `hz` 可以防止突发的 OOM。
    claim: 15
    verdict: false
    en: >-
      The cycle frees only keys that are already dead. Set `hz` to its highest, and write more living data than the
      limit allows.
    zh: 定期删除只能释放已经过期的键。把 `hz` 调到最大，再写入超过内存上限的有效数据试试。
    proof:
      - SIM RESET
      - CONFIG SET hz 500 maxmemory 100kb
      - SIM FILL 1000 TTL 1h OVER 1s
      - fails SET one more
    then:
      view: eviction
      check: reply matches "OOM*" and expired_keys == 0
      en: >-
        500 ticks freed {expired_keys} keys, and the write is refused. That takes more memory, shorter TTLs or an
        eviction policy, which is the next chapter.
      zh: 500 个 tick 释放了 {expired_keys} 个键，写入照样被拒绝。这得靠加内存、缩短 TTL，或者下一章要讲的淘汰策略。

  - view: expiry
    en: >-
      **Remember:** a higher `hz` finds stray dead keys sooner, and shortens pauses. It does not raise the cycle's
      quarter share of the time.

      **In an interview:** “When many keys expire together, the cycle blocks the main thread for up to 25 ms each tick,
      and the misses hit the database. I add random jitter to the TTLs before I touch `hz`.”
    zh: >-
      **记住**：调高 `hz` 能更快找到零散的过期键，也能缩短单次停顿，但定期删除的时间占比仍是四分之一。

      **面试这样答**：“大量键集中过期时，定期删除每个 tick 最多阻塞主线程 25 毫秒，还可能引发缓存雪崩。
      我会先给 TTL 加随机抖动，再考虑调 `hz`。”
