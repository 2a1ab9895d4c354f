id: expiry-cycle
chapter: expiry
order: 10
minutes: 9
profile: redis-7.2
title:
  en: The sampling loop
  zh: 定期删除的采样循环
summary:
  en: Redis checks about 20 keys, and goes on only if enough of them were dead.
  zh: 每轮只查 20 个左右的键，过期的够多才继续。

steps:
  - run:
      - 'SIM FILL 20 PREFIX live: TTL 1h'
      - 'SIM FILL 40 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 50ms
    view: expiry
    check: dead_keys == 40
    en: >-
      {dead_keys} of these {ttl_keys} keys are dead, and nobody will read them. Redis must find them, but checking
      millions of keys would hold up every client.

      So on each **tick** of its housekeeping job, ten times a second, it runs a **round**: check about 20 keys that
      have a TTL, and delete the dead ones.
    zh: >-
      这 {ttl_keys} 个键里有 {dead_keys} 个已经过期，而且不会再有人访问。Redis 得主动找出它们，
      可要是把几百万个键全查一遍，所有客户端都会卡住。

      所以定时任务每触发一次（一个 **tick**，每秒十次），只先查**一轮**：取 20 个左右带 TTL 的键，删掉其中过期的。

  - number: 40 - expiry_round[1].dead
    predict: SIM TICK
    stop: after expiry_round
    view: expiry
    check: expiry_round[1].dead > 2
    en: A tick has begun, and its first round has taken a sample. How many of the 40 dead keys will outlast this round?
    zh: 一个 tick 开始了，第一轮已经取好了样本。这一轮结束后，40 个过期键还剩几个？
    hint:
      en: A round deletes only the keys that are both sampled and dead.
      zh: 一轮只删除既被采样到、又已经过期的键。
    slips:
      - answer: 0
        en: You can see all the dead keys. Redis knows only about those in its sample.
        zh: 你看得到所有过期键，Redis 却只知道样本里的那些。
      - answer: 40 - len(expiry_round[1].sample)
        en: Not every sampled key is dead. The living ones stay.
        zh: 样本里的键并非都已过期，没过期的不会被删。
    then:
      check: expiry_round[3].decision == "repeat"
      en: >-
        But a sample so rich in dead keys suggests that there are more. So Redis went again at once, for
        {expiry_round[-1].round} rounds in all. The rule: **repeat while over {expiry_round[1].threshold_percent}% of
        the sample was dead.**
      zh: >-
        不过样本里过期的这么多，说明别处还有不少，于是 Redis 马上接着查，一共查了 {expiry_round[-1].round} 轮。
        规则是：**样本中过期的超过 {expiry_round[1].threshold_percent}%，就继续。**

  - run:
      - SIM RESET
      - 'SIM FILL 62 PREFIX live: TTL 1h'
      - 'SIM FILL 2 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 50ms
    predict: SIM TICK
    stop: after expiry_round 1
    view: expiry
    en: >-
      A quieter server. This sample of {len(expiry_round[1].sample)} has {expiry_round[1].dead} dead, and the whole
      table has {dead_keys}. What follows this round?
    zh: >-
      换一台清闲些的服务器。这一轮采样了 {len(expiry_round[1].sample)} 个，其中 {expiry_round[1].dead} 个过期；
      整张表里共有 {dead_keys} 个过期键。这一轮之后会怎样？
    choices:
      - en: Redis stops until the next tick
        zh: 就此结束，等下一个 tick
        right: expiry_round[-1].decision == "few_dead" and expiry_round[-1].round == 1
      - en: More rounds, until no dead key is left
        zh: 继续，直到过期键删光
        why:
          en: Redis cannot know what is left without checking every key. It judges by the sample.
          zh: 不把所有键查一遍，就不知道还剩多少。Redis 只根据样本来判断。
      - en: More rounds, until every key is checked
        zh: 继续，直到所有键都查过
        why:
          en: That is the full scan that sampling is there to avoid.
          zh: 那就成了全量扫描，而采样正是为了避免它。
    then:
      en: >-
        Not over 10%, so Redis stops. The effort follows the need: many rounds when many keys are dead, and one when
        few are. The price is that a few dead keys linger.
      zh: 没有超过 10%，所以到此为止。过期键多就多查几轮，少就只查一轮；代价是总会有少量过期键滞留。

  - myth:
      en: The periodic job runs `hz` times a second, 10 by default.
      zh: 定期删除每秒执行 `hz` 次，默认 10 次。
    claim: 11
    verdict: true
    en: >-
      The option `hz` sets the ticks a second. A tick's rounds make one **cycle**. If a cycle runs out of time, short
      extra ones follow between ticks.
    zh: >-
      配置项 `hz` 就是每秒的 tick 数，每个 tick 执行一次定期删除。如果某一次没来得及删完，
      两个 tick 之间还会加跑很短的快速模式。
    proof:
      - CONFIG GET hz
      - SIM TICK 9
    then:
      view: expiry
      check: config("hz") == 10 and elapsed_ms == 1000 and dead_keys == 0
      en: Ten ticks in all, and the clock reads {elapsed_ms} ms. Round by round, they found the last dead keys too.
      zh: 一共十个 tick，时钟正好走了 {elapsed_ms} 毫秒。一轮接一轮，剩下的过期键也被找到了。

  - myth:
      en: Each round draws 20 random keys.
      zh: 每轮随机抽取 20 个键。
    claim: 12
    verdict: dated
    en: >-
      Redis 5 did. Since 6.0 a **cursor** walks the table of TTLs, going on where it last stopped, so every key gets its
      turn. Watch it move.
    zh: Redis 5 是这样。从 6.0 起改用**游标**遍历过期字典，每轮接着上次的位置往下走，每个键都轮得到。看看游标怎么移动。
    proof:
      - SIM RESET
      - 'SIM FILL 64 PREFIX live: TTL 1h'
      - SIM TICK 2
    then:
      view: expiry
      check:
        - len(expiry_round[1].sample) in 20..27
        - not contains(expiry_round[-1].sample, expiry_round[1].sample[1].name)
      en: >-
        Two ticks checked {len(expiry_round[1].sample)} and {len(expiry_round[-1].sample)} keys, one stretch after the
        other. A round finishes its last bucket, so it may go a little over 20.
      zh: >-
        两个 tick 分别查了 {len(expiry_round[1].sample)} 个和 {len(expiry_round[-1].sample)} 个键，前后两段正好相接。
        每轮会把最后一个桶查完，所以可能略多于 20 个。

  - run:
      - SIM RESET
      - CONFIG SET sim-expire-cycle classic
      - 'SIM FILL 4000 PREFIX live: TTL 1h'
      - 'SIM FILL 1000 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 50ms
    type: SIM ADVANCE 3s
    view: expiry
    en: >-
      This is now the **classic** cycle of Redis 5: random picks, repeated only while over **25%** are dead. Of these
      5,000 keys, 20% are dead. Give it three seconds.
    zh: >-
      现在切换到 Redis 5 的**经典**算法：随机抽取，过期的超过 **25%** 才继续。
      这 5000 个键里有 20% 已经过期，给它三秒钟。
    then:
      let:
        classic: expired_keys
      check: classic in 90..230
      en: >-
        In the end it deletes {classic} of the 1,000. Most samples fall short of 25%, so most ticks stop after one
        round.
      zh: 三秒走完，1000 个过期键只删掉 {classic} 个。多数样本达不到 25%，所以多数 tick 只查一轮就停了。

  - run:
      - SIM RESET
      - 'SIM FILL 4000 PREFIX live: TTL 1h'
      - 'SIM FILL 1000 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 50ms
    predict: SIM ADVANCE 3s
    view: expiry
    en: The same keys, 20% of them dead, are back under Redis 7.2's cycle. How many will it delete in three seconds?
    zh: 同样的键，同样 20% 过期，换回 Redis 7.2 的算法。三秒内它能删掉多少？
    choices:
      - en: About {classic} again
        zh: 还是 {classic} 个左右
        why:
          en: The rounds are the same size, but 20% is above 7.2's threshold, so there are more of them.
          zh: 每轮的键数是一样，但 20% 高于 7.2 的阈值，轮数会更多。
      - en: Far more than {classic}
        zh: 远多于 {classic} 个
        right: expired_keys > 1.5 * classic
      - en: Fewer, as 10% is a stricter rule
        zh: 更少，因为 10% 的条件更苛刻
        why:
          en: It is the share above which Redis **goes on**. A lower bar is passed more often.
          zh: 这是**继续**的门槛，门槛越低，越容易继续。
    then:
      en: "{expired_keys}, against {classic}. Redis 7.2 spends more CPU, so that fewer dead keys hold memory."
      zh: 删了 {expired_keys} 个，经典算法是 {classic} 个。Redis 7.2 多花一些 CPU，换来更少的过期键滞留。

  - myth:
      en: The loop repeats while over 25% were expired.
      zh: 过期键超过 25% 就继续循环。
    claim: 13
    verdict: dated
    en: >-
      Since Redis 6.0 it is 10%. A different 25% still holds: a cycle may use a quarter of the time between ticks, and
      then stops, however many keys are dead.
    zh: 从 Redis 6.0 起是 10%。另有一个 25% 至今没变：每次最多用掉 tick 间隔的四分之一，超时就停，不管还剩多少过期键。
    proof:
      - SIM RESET
      - 'SIM FILL 17 PREFIX live: TTL 1h'
      - SIM TICK
      - 'SIM FILL 3 PREFIX dead: TTL 10ms'
      - SIM TICK
    then:
      view: expiry
      check:
        - expiry_round[1].dead == 3 and len(expiry_round[1].sample) == 20 and expiry_round[-1].round == 2
        - expiry_round[1].budget == 25 * 1000000
      en: The first round found 3 of 20 dead. That is only 15%, yet a second round followed, within a budget of 25 ms.
      zh: 第一轮 20 个里有 3 个过期，只有 15%，却照样进入了第二轮。时间预算是 25 毫秒。

  - run:
      - SIM RESET
      - 'SIM FILL 9500 PREFIX live: TTL 1h'
      - 'SIM FILL 500 PREFIX dead: TTL 10ms'
      - SIM ADVANCE 50ms
    view: expiry
    en: >-
      Here 5% are dead, too few to make rounds repeat. The option `active-expire-effort` goes from 1 to 10; each step
      up takes a point off the 10% and enlarges the sample. Raise it with `CONFIG SET`.
    zh: >-
      这里只有 5% 的键过期，不足以触发下一轮。配置项 `active-expire-effort` 取值 1 到 10，
      每加 1，阈值就降一个百分点，样本也更大。请用 `CONFIG SET` 把它调高。
    trial: SIM ADVANCE 3s
    goal:
      - check: count("dead:*") < 100
        en: Under 100 dead keys after 3 s ({count("dead:*")} would remain)
        zh: 3 秒后过期键少于 100 个（预计剩 {count("dead:*")} 个）
    rules:
      - check: config("hz") == 10
        en: Leave `hz` at 10; it has the next lesson.
        zh: "`hz` 保持为 10，下一课再调它。"
      - check: count("dead:*") == 500 and count("live:*") == 9500 and elapsed_ms == 50
        en: Leave the keys and the clock as they are.
        zh: 不要改动现有的键和时钟。
    hint:
      en: Use `CONFIG SET active-expire-effort`, and bring the threshold well below 5%.
      zh: 用 `CONFIG SET active-expire-effort`，把阈值降到明显低于 5%。
    solution: CONFIG SET active-expire-effort 10
    cheats:
      - CONFIG SET active-expire-effort 2
      - CONFIG SET hz 500
      - FLUSHALL
      - SIM ADVANCE 1m
    then:
      en: >-
        At effort {config("active-expire-effort")}, {count("dead:*")} are left. The cycle may now also take more of each
        tick, which clients wait for.
      zh: >-
        effort 为 {config("active-expire-effort")} 时还剩 {count("dead:*")} 个。
        同时时间预算也变大了，而这段时间客户端只能等着。

  - view: expiry
    en: >-
      **Remember:** sample, delete, and repeat while the sample was rich in dead keys and there is time left.

      **In an interview:** “Ten times a second, Redis checks about 20 keys with a TTL. It repeats while over 10% were
      expired, for at most 25 ms. Before 6.0 the keys were random and the threshold was 25%; now a cursor walks the
      table.”
    zh: >-
      **记住**：采样、删除；只要样本里过期的多、时间也没用完，就再来一轮。

      **面试这样答**：“每秒十次，每轮查 20 个左右带 TTL 的键，过期的超过 10% 就继续，单次最多 25 毫秒。
      6.0 之前是随机抽取、阈值 25%，现在是用游标遍历。”
