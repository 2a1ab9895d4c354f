id: active-defrag
chapter: production
order: 20
minutes: 10
profile: redis-7.2
title:
  en: Active defrag
  zh: 主动碎片整理
summary:
  en: Redis can move its own blocks to close the holes. It is off by default, slow to start, and not free.
  zh: Redis 可以自己搬动内存块来消除空洞。这个功能默认关闭，启动门槛很高，而且有代价。

steps:
  - run:
      - SIM FILL 6000 SIZE 200
      - SIM DROP 75%
      - SIM ADVANCE 15s
    view: heap
    en: >-
      After scattered deletes, these slabs are mostly holes. A restart would pack the keys tightly again, but a
      restart is an outage. **Active defrag** does it while the server runs, by moving blocks.
    zh: >-
      零散地删除之后，这些 slab 里大半是空洞。重启能让数据重新排紧，但重启就意味着停服。
      **主动碎片整理**可以不停服，一边运行一边搬动内存块。

  - myth:
      en: Turn defrag on with `active-defrag yes`.
      zh: 用 `active-defrag yes` 开启碎片整理。
    claim: 27
    verdict: false
    view: heap
    en: The switch has no hyphen, unlike defrag's other options.
    zh: 和其他相关配置项不同，它的开关不带连字符。
    proof:
      - fails CONFIG SET active-defrag yes
      - CONFIG SET activedefrag yes
    then:
      check: config("activedefrag") == "yes"
      en: The name is `activedefrag`. In `redis.conf`, the wrong one keeps the server from starting.
      zh: 正确的名字是 `activedefrag`。如果在 `redis.conf` 里写错，Redis 会直接启动失败。

  - myth:
      en: Defrag waits for 100 MB and 10% of waste, and is at full effort from 30%.
      zh: 碎片达到 100 MB 和 10% 才开始整理，达到 30% 时全力整理。
    claim: 28
    verdict: partly
    view: heap
    en: It does wait until **both** hold. But full effort comes at 100% by default; 30 is just a common setting.
    zh: 两个条件确实要**同时**满足。但默认到 100% 才全力整理，30 只是一种常见的配法。
    proof: CONFIG GET active-defrag-*
    then:
      check:
        - config("active-defrag-ignore-bytes") == 100mb
        - config("active-defrag-threshold-lower") == 10
        - config("active-defrag-threshold-upper") == 100
      en: >-
        `ignore-bytes` is the 100 MB and `threshold-lower` the 10%. Up to `threshold-upper`, the effort rises from
        {config("active-defrag-cycle-min")}% of the time to `cycle-max`, {config("active-defrag-cycle-max")}%.
      zh: >-
        100 MB 对应 `ignore-bytes`，10% 对应 `threshold-lower`。碎片越接近 `threshold-upper`，整理占用的时间就越多，
        从 {config("active-defrag-cycle-min")}% 一直升到 `cycle-max` 的 {config("active-defrag-cycle-max")}%。

  - predict: SIM ADVANCE 1m
    view: keyspace
    en: >-
      Defrag is on. The holes come to {size(allocator_frag_bytes)}, which is {percent(allocator_frag_ratio - 1)} of the
      data. What will it do in the next minute?
    zh: >-
      碎片整理已经打开。空洞共 {size(allocator_frag_bytes)}，相当于数据的 {percent(allocator_frag_ratio - 1)}。
      接下来一分钟它会做什么？
    choices:
      - en: Work at full effort
        zh: 全力整理
        why:
          en: The percentage calls for that, but there is a second condition.
          zh: 按比例确实该全力整理，但还有另一个条件。
      - en: Nothing
        zh: 什么都不做
        right: active_defrag_hits == 0
      - en: Work slowly, as the server is small
        zh: 实例很小，慢慢整理
        why:
          en: The bytes do not set the effort. They decide whether it starts at all.
          zh: 字节数不影响力度，它决定的是开不开始。
    then:
      view: heap
      en: "`active_defrag_hits`, the count of moved blocks, is still 0. The holes are far below 100 MB."
      zh: 记录搬动次数的 `active_defrag_hits` 仍然是 0，因为空洞离 100 MB 还差得远。

  - run: CONFIG SET active-defrag-ignore-bytes 300kb
    predict: SIM ADVANCE 1s
    stop: after defrag_started
    view: heap
    let:
      used: used_memory
      rss: used_memory_rss
    en: With `active-defrag-ignore-bytes` lowered, defrag starts. To free whole slabs, which blocks should it move?
    zh: 调低 `active-defrag-ignore-bytes` 之后，整理开始了。要想腾出整个的 slab，它该搬哪些内存块？
    choices:
      - en: Out of sparse slabs, to fill others
        zh: 搬空稀疏的 slab，填满别的
        right: active_defrag_hits > 0 and allocator_frag_ratio < 2.5
      - en: Out of the fullest slabs, into the holes
        zh: 从最满的 slab 搬进各处的空洞
        why:
          en: That would even them out, and leave every slab in use.
          zh: 那样只是摊平，每个 slab 仍然都被占着。
      - en: Within each slab, towards its start
        zh: 在每个 slab 内部往前挪
        why:
          en: The slab would still hold live blocks, so its pages could not go back.
          zh: slab 里仍有在用的内存块，它的页还是还不回去。
    then:
      en: >-
        Redis walks its keys, asks jemalloc whether each block lies in a sparse slab, copies it and updates the pointer.
        So far it has moved {active_defrag_hits}.
      zh: >-
        Redis 遍历所有键，逐块询问 jemalloc 它是否位于稀疏的 slab，是就复制到别处并更新指针。
        目前已经搬了 {active_defrag_hits} 块。

  - predict: SIM ADVANCE 4s
    view: heap
    en: Give it a few seconds. `used_memory` was {used} bytes when it began. By how many bytes will it have fallen?
    zh: 再让它整理几秒。开始时 `used_memory` 是 {used} 字节，整理后会减少多少字节？
    number: used - used_memory
    hint:
      en: "`used_memory` adds up the blocks in use. Does moving a block change its size?"
      zh: "`used_memory` 是所有在用内存块的总和。搬动会改变一块内存的大小吗？"
    then:
      check: used == used_memory
      en: >-
        Holes never counted in it. So defrag is no cure for OOM errors or eviction. What fell is
        `allocator_frag_ratio`, to {allocator_frag_ratio}. It stops short of 1, as the fuller slabs are left alone.
      zh: >-
        空洞本来就不计入其中。所以碎片整理治不了 OOM 报错和内存淘汰。降下来的是 `allocator_frag_ratio`，
        现在是 {allocator_frag_ratio}。较满的 slab 不会被整理，所以降不到 1。

  - myth:
      en: Defrag shrinks the physical memory that Redis holds.
      zh: 碎片整理能降低 Redis 占用的物理内存。
    claim: 30
    verdict: true
    view: heap
    let:
      halfway: used_memory_rss
    en: >-
      With a delay. The emptied slabs are dirty pages first, and go back over about ten seconds. RSS is {size(halfway)}
      so far.
    zh: 能，但有延迟。腾空的 slab 先变成脏页，再用十秒左右归还内核。目前 RSS 是 {size(halfway)}。
    proof: SIM ADVANCE 15s
    then:
      check: used_memory_rss < 0.8 * halfway and used_memory_rss < 0.55 * rss
      en: RSS is now {size(used_memory_rss)}, down from {size(rss)}, with no key lost and no restart.
      zh: RSS 从 {size(rss)} 降到了 {size(used_memory_rss)}，没有丢键，也没有重启。

  - myth:
      en: Defrag runs in the background, and barely affects latency.
      zh: 碎片整理在后台进行，对延迟几乎没有影响。
    claim: 29
    verdict: false
    view: threads
    en: It runs on the main thread, the one that serves commands, for a share of each 100 ms tick. Try a bigger server.
    zh: 它就跑在处理命令的主线程上，每个 100 毫秒的周期里占用一段时间。换一个大一些的实例试试。
    proof:
      - SIM RESET
      - SIM FILL 120000 SIZE 200
      - SIM DROP 60%
      - CONFIG SET activedefrag yes active-defrag-ignore-bytes 1mb
      - SIM ADVANCE 1100ms
      - PING
    then:
      check: longest_pause_us in 24000..26000
      en: >-
        At full effort, clients wait for up to {round(longest_pause_us / 1000)} ms at a time, the 25% of
        `active-defrag-cycle-max`.
      zh: 全力整理时，客户端每次最多要等 {round(longest_pause_us / 1000)} 毫秒，正是 `active-defrag-cycle-max` 的 25%。

  - run:
      - SIM RESET
      - SIM FILL 120000 SIZE 200
      - SIM DROP 60%
    view: heap
    en: >-
      The same server is back, with default options. Configure defrag so that it does its work in ten seconds, and
      never holds up a client for long.
    zh: 还是这个实例，配置已恢复默认。请配好碎片整理：十秒内见效，而且不能让客户端等太久。
    trial: SIM ADVANCE 10s
    goal:
      - check: allocator_frag_ratio < 1.5
        en: "`allocator_frag_ratio` is under 1.5 (as things stand, {allocator_frag_ratio})"
        zh: "`allocator_frag_ratio` 低于 1.5（照现状是 {allocator_frag_ratio}）"
      - check: longest_pause_us < 6000
        en: No pause reaches 6 ms (as things stand, {round(longest_pause_us / 1000, 1)})
        zh: 单次停顿低于 6 毫秒（照现状是 {round(longest_pause_us / 1000, 1)}）
    rules:
      - check: $(DBSIZE) == 48000 and typed("SIM*") == 0
        en: Leave the keys and the clock as they are.
        zh: 不要改动现有的键和时钟。
    hint:
      en: "Three options: `activedefrag`, `active-defrag-ignore-bytes` and `active-defrag-cycle-max`."
      zh: 需要三个配置项：`activedefrag`、`active-defrag-ignore-bytes` 和 `active-defrag-cycle-max`。
    solution: CONFIG SET activedefrag yes active-defrag-ignore-bytes 1mb active-defrag-cycle-max 5
    cheats:
      - FLUSHALL
      - CONFIG SET activedefrag yes active-defrag-ignore-bytes 1mb
    then:
      view: threads
      en: The same work, in more and shorter pauses.
      zh: 工作量没变，只是拆成了更多、更短的停顿。

  - view: heap
    en: >-
      **Remember:** defrag trades main-thread time for RSS.

      **In an interview:** “With `activedefrag yes`, once holes pass both 100 MB and 10%, Redis copies blocks out of
      sparse slabs. It needs the bundled jemalloc, and takes up to 25% of the main thread.”
    zh: >-
      **记住**：碎片整理是拿主线程的时间换 RSS。

      **面试这样答**：“打开 `activedefrag` 后，碎片同时超过 100 MB 和 10% 才会把内存块搬出稀疏的 slab。
      它依赖自带的 jemalloc，默认最多占主线程 25% 的时间。”
