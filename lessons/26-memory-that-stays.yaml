id: memory-that-stays
chapter: incidents
order: 26
minutes: 9
profile: redis-7.2
title:
  en: The memory that will not go
  zh: 内存就是降不下来
summary:
  en: The data is gone and the memory is not. Two cases look alike, and need opposite cures.
  zh: 数据没了，内存还在。两起故障看着相似，解法却完全不同。

steps:
  - run:
      - 'SIM FILL 40000 PREFIX user: SIZE 10 TTL 1d'
      - 'SIM FILL 1000 PREFIX report: SIZE 20000 TTL 1s'
      - SIM ADVANCE 11s
    type: KEYS report:*
    view: keyspace
    en: >-
      **The first ticket.** Beside 40,000 small user keys, a job cached 1,000 big reports. They expired ten seconds ago,
      yet `used_memory` is still {size(used_memory)}. See whether any is left.
    zh: >-
      **第一张工单**：实例里有 40,000 个很小的用户键，某个任务又缓存了 1,000 份大报表。报表十秒前就过期了，
      `used_memory` 却还有 {size(used_memory)}。看看报表还在不在。
    then:
      check: len(reply) == 0
      en: None, says `KEYS`. But it hides keys that are past their deadline, so get a second opinion.
      zh: "`KEYS` 说一个都没有。不过它会隐藏已经过期的键，最好换个角度再查一下。"

  - view: keyspace
    en: Investigate in the console. How many of the reports still hold memory?
    zh: 在控制台里排查：还有多少份报表占着内存？
    number: count("report:*")
    within: 5
    hint:
      en: "`DBSIZE` counts dead keys too, and 40,000 keys are users. Or look at `expired_keys` in `INFO stats`."
      zh: "`DBSIZE` 会把已过期但未删除的键也算上，其中 40,000 个是用户键。也可以看 `INFO stats` 里的 `expired_keys`。"
    slips:
      - answer: 0
        en: That is what `KEYS` shows. Compare it with `DBSIZE`.
        zh: 这是 `KEYS` 给出的结果，再和 `DBSIZE` 对比一下。
      - answer: expired_keys
        en: That many have been deleted. The rest have not.
        zh: 这是已经删掉的数量，问的是剩下的。
    then:
      check: count("report:*") > 900
      en: They are dead but not deleted. In ten seconds, the expiry cycle found only {expired_keys}.
      zh: 它们已经过期，却没被删除。十秒里，定期删除只找到了 {expired_keys} 份。

  - view: keyspace
    en: Nobody reads the reports, so only the expiry cycle can delete them. Why is it so slow?
    zh: 没有人再读这些报表，只能指望定期删除。它为什么这么慢？
    choices:
      - en: Big values use up its time budget
        zh: 值太大，用光了时间预算
        why:
          en: >-
            In `INFO stats`, `expired_time_cap_reached_count` is {expired_time_cap_reached_count}. It never ran out of
            time.
          zh: "`INFO stats` 里的 `expired_time_cap_reached_count` 是 {expired_time_cap_reached_count}，它从没超时过。"
      - en: It waits until memory is short
        zh: 要等内存紧张才会清理
        why:
          en: That is eviction. Expiry takes no notice of `maxmemory`.
          zh: 那是内存淘汰。过期删除和 `maxmemory` 无关。
      - en: Few of the keys that it samples are dead
        zh: 采样到的键里，过期的太少
        right: count("report:*") / ttl_keys < 0.1 and expired_time_cap_reached_count == 0
    then:
      view: expiry
      en: >-
        The reports are {percent(count("report:*") / ttl_keys)} of the keys with a TTL, and a round repeats only above
        10%. The cycle counts keys, and cannot see that these few hold most of the bytes.
      zh: >-
        报表只占带过期时间的键的 {percent(count("report:*") / ttl_keys)}，而超过 10% 才会再来一轮。
        定期删除只数键的个数，不知道这几个键占了大部分内存。

  - view: expiry
    en: Get the memory back within 30 seconds, and keep the users.
    zh: 请在 30 秒内收回这些内存，用户键不能丢。
    trial: SIM ADVANCE 30s
    goal:
      - check: count("report:*") < 100
        en: Under 100 reports are left (as things stand, {count("report:*")})
        zh: 剩余报表少于 100 份（照现状是 {count("report:*")}）
    rules:
      - check: count("user:*") == 40000
        en: Keep all 40,000 users.
        zh: 40,000 个用户键都要保留。
      - check: elapsed_ms == 11000
        en: Leave the clock alone.
        zh: 不要拨动时钟。
    hint:
      en: The cycle checks about 20 keys, `hz` times a second. It has 41,000 to get through.
      zh: 定期删除每秒执行 `hz` 次，每次检查约 20 个键，而要查的键有 41,000 个。
    solution: CONFIG SET hz 100
    cheats:
      - FLUSHALL
      - SIM ADVANCE 5m
      - MEMORY PURGE
    then:
      en: >-
        `used_memory` is down to {size(used_memory)}. A higher `hz` or `active-expire-effort` walks the keys sooner. So
        does a `SCAN`, which deletes the dead keys that match.
      zh: >-
        `used_memory` 降到了 {size(used_memory)}。调高 `hz` 或 `active-expire-effort` 能更快走完一遍；
        用 `SCAN` 扫一遍也行，它会顺手删掉匹配到的过期键。

  - run:
      - SIM RESET
      - CONFIG SET sim-startup-memory yes activedefrag yes
      - SIM FILL 100000 SIZE 200
      - SIM DROP 90%
      - SIM ADVANCE 59s
      - SIM ADVANCE 1s
    view: keyspace
    en: >-
      **The second ticket.** “We deleted 90% of the keys a minute ago, and `top` still shows {size(used_memory_rss)}.”
      Look at `INFO memory`. What holds the memory?
    zh: >-
      **第二张工单**：“一分钟前删掉了 90% 的键，`top` 里还是显示 {size(used_memory_rss)}。”查一下 `INFO memory`，
      内存被什么占着？
    choices:
      - en: Dead keys again
        zh: 又是没删掉的过期键
        why:
          en: Those would count in `used_memory`, which is only {size(used_memory)}.
          zh: 过期键会计入 `used_memory`，而它只有 {size(used_memory)}。
      - en: Holes in slabs
        zh: slab 里的空洞
        right: allocator_frag_bytes > 0.5 * used_memory_rss
      - en: Dirty pages, soon to be returned
        zh: 即将归还的脏页
        why:
          en: They go within ten seconds, and `allocator_rss_bytes` is only {size(allocator_rss_bytes)}.
          zh: 脏页十秒内就会归还，而且 `allocator_rss_bytes` 只有 {size(allocator_rss_bytes)}。
    then:
      en: "`allocator_frag_bytes` is {size(allocator_frag_bytes)}. “But we turned `activedefrag` on,” comes the answer."
      zh: "`allocator_frag_bytes` 有 {size(allocator_frag_bytes)}。对方回复：“可我们已经开了 `activedefrag` 啊。”"

  - view: keyspace
    en: It is on. Find out how many blocks it has moved.
    zh: 开关确实开着。查一查它到现在搬了多少个内存块。
    number: active_defrag_hits
    hint:
      en: "`active_defrag_hits`, in `INFO stats`."
      zh: 看 `INFO stats` 里的 `active_defrag_hits`。
    then:
      view: heap
      check: active_defrag_hits == 0
      en: So it has never started. `CONFIG GET active-defrag-*` shows what it is waiting for.
      zh: 这说明它从没启动过。用 `CONFIG GET active-defrag-*` 看看它在等什么。

  - view: heap
    let:
      rss: used_memory_rss
    en: Shrink the process within half a minute, with no restart.
    zh: 请在半分钟内把进程的内存降下来，不能重启。
    trial: SIM ADVANCE 30s
    goal:
      - check: used_memory_rss < 25mb
        en: RSS is under 25 MiB (as things stand, {size(used_memory_rss)})
        zh: RSS 低于 25 MiB（照现状是 {size(used_memory_rss)}）
    rules:
      - check: count("key:*") == 10000 and typed("*SIM*") == 0
        en: Keep the keys, and leave the simulator alone.
        zh: 保留现有的键，也不要动模拟器。
    hint:
      en: Defrag needs the holes to pass both a percentage and a number of bytes. Which is not met?
      zh: 碎片整理要求空洞的比例和字节数都达标，哪一个没达到？
    solution: CONFIG SET active-defrag-ignore-bytes 2mb
    cheats:
      - MEMORY PURGE
      - FLUSHALL
      - CONFIG SET active-defrag-threshold-lower 1
      - CONFIG SET hz 100
    then:
      en: From {size(rss)} to {size(used_memory_rss)}. The holes had never reached the default of 100 MB.
      zh: 从 {size(rss)} 降到了 {size(used_memory_rss)}。原来空洞一直没达到默认的 100 MB 门槛。

  - view: heap
    en: >-
      **Remember:** first ask whether `used_memory` fell.

      **In an interview:** “If it did not, the data is still there, often as expired keys that sampling has not found.
      If it fell and RSS did not, it is the allocator: I check `allocator_frag_bytes`, then defrag's thresholds.”
    zh: >-
      **记住**：先看 `used_memory` 降没降。

      **面试这样答**：“没降，说明数据还在，常见的是定期删除还没抽到的过期键。它降了而 RSS 没降，问题在分配器：
      先看 `allocator_frag_bytes`，再查碎片整理的阈值。”
