topic:
  en: Allocator and fragmentation
  zh: 分配器与内存碎片

questions:
  - id: why-jemalloc
    lesson: fragmentation
    ask:
      en: Which allocator does Redis use, and why?
      zh: Redis 用的是什么内存分配器？为什么选它？
    answer:
      en: >-
        On Linux, its own copy of jemalloc. It rounds each request up to a size class, and packs blocks of one class
        into slabs with no header for each. A freed block fits the next request of its class exactly, and empty slabs
        go back to the kernel.
      zh: >-
        Linux 上默认是自带的 jemalloc。它把申请的大小向上取整到固定规格，同一规格的块紧挨着放在 slab 里，不需要块头。
        释放出来的空位正好能给同规格的下一次申请复用，整个 slab 空了还能归还给操作系统。
    points:
      - en: jemalloc, with fixed size classes
        zh: jemalloc，按固定规格分配
      - en: Slabs of equal blocks make holes reusable
        zh: slab 内的块等大，空洞容易复用
      - en: It limits fragmentation, but does not end it
        zh: 能减少碎片，但不能消除
    expected:
      en: “Small, large and huge” describes jemalloc before version 5. Redis 7.2's has only small and large.
      zh: “small、large、huge 三类”是 jemalloc 5 之前的划分，Redis 7.2 带的版本只有 small 和 large。
    follow-up:
      en: What do you lose with another allocator?
      zh: 换成别的分配器会失去什么？
    reply:
      en: Active defrag. It has to ask how full a block's slab is, which only Redis's modified jemalloc can tell it.
      zh: 主动碎片整理。它需要知道某个块所在的 slab 有多满，只有 Redis 修改过的 jemalloc 提供这个接口。
    proof:
      - run: [SIM FILL 2000, SIM ADVANCE 1s, DEL key:7 key:700]
        view: heap
        let:
          active: allocator_active
        en: Two deleted keys leave holes in their slabs.
        zh: 删掉两个键，slab 里留下了空洞。
      - run: SET new:1 {repeat("x", 100)}
        view: heap
        check: allocator_active == active
        en: A new key of the same size fits them, and the slabs still take {size(active)}.
        zh: 同样大小的新键正好填进去，slab 的总量还是 {size(active)}。

  - id: size-classes
    lesson: size-classes
    subjects: 17
    ask:
      en: Redis asks for 21 bytes. How many does it get?
      zh: Redis 申请 21 字节，实际会分到多少？
    answer:
      en: >-
        {given}. Classes go in steps of 8 up to 64, and then there are four to each doubling: 80, 96, 112, 128, 160 and
        so on. The rounding is internal fragmentation, and is counted in `used_memory`.
      zh: >-
        {given} 字节。64 字节以内每 8 字节一档，之后每翻一倍分四档：80、96、112、128、160……
        取整多出来的部分是内部碎片，会算进 `used_memory`。
    points:
      - en: Requests round up to a size class
        zh: 申请的大小向上取整到规格
      - en: Classes are finer than powers of two
        zh: 规格比 2 的幂更细
      - en: No fragmentation ratio shows this waste
        zh: 这部分浪费在碎片率里看不到
    expected:
      en: >-
        The usual answer is 32, which is right for a stock jemalloc. Redis builds its own with the classes 24, 40 and
        56.
      zh: 常见答案是 32，这对原版 jemalloc 成立。Redis 自带的版本多了 24、40、56 这三档。
    follow-up:
      en: What does a value of exactly 1,024 bytes take?
      zh: 一个正好 1,024 字节的 value 占多少？
    reply:
      en: >-
        {block} bytes. The sds header pushes a round size into the next class, so a few bytes less would save a fifth.
      zh: "{block} 字节。加上 SDS 头就越过了 1,024 这一档，value 少几个字节就能省下五分之一。"
    proof:
      - run: SET kkkkkkkkkkkkkkkkkkk x
        view: object
        let:
          given: allocated[2].given
        check: allocated[2].requested == 21 and given == 24
        en: A name of 19 letters asks for {allocated[2].requested} bytes, and gets {given}.
        zh: 19 个字母的键名申请 {allocated[2].requested} 字节，分到 {given} 字节。
      - run: SETRANGE page 1023 x
        view: object
        let:
          block: $(DEBUG SDSLEN page).val_zmalloc
        check: block == 1280
        en: A value of {reply} bytes gets a block of {block}.
        zh: "{reply} 字节的值，分到了 {block} 字节的内存块。"

  - id: rss-stays
    lesson: fragmentation
    ask:
      en: You deleted most of the keys. Why did the process not shrink?
      zh: 删了大部分 key，为什么进程占用的内存没降下来？
    answer:
      en: >-
        The allocator can return only whole slabs, and one surviving block pins its slab. Scattered deletes leave
        survivors everywhere, so `used_memory` falls and RSS does not. That is external fragmentation.
      zh: >-
        分配器只能整个 slab 地归还内存，slab 里只要还剩一个块就还不了。零散删除之后到处都有幸存者，于是 `used_memory`
        降了，RSS 却不降，这就是外部碎片。
    points:
      - en: "`used_memory` is what Redis holds; RSS is what the kernel gave"
        zh: "`used_memory` 是 Redis 在用的，RSS 是系统给出去的"
      - en: One live block pins a whole slab
        zh: 一个存活的块就能占住整个 slab
      - en: Which keys went matters more than how many
        zh: 删了哪些比删了多少更关键
    follow-up:
      en: Is that memory lost?
      zh: 这些内存是泄漏了吗？
    reply:
      en: No. New data of the same sizes fills the holes. Data of other sizes cannot, so provide for the peak.
      zh: 不是，同样规格的新数据会填进这些空洞；但别的规格用不上，所以容量要按峰值来规划。
    proof:
      - run: [SIM FILL 30000 SIZE 200, SIM ADVANCE 1s]
        view: heap
        let:
          full: used_memory_rss
          data: used_memory
        en: The data takes {size(data)}, and RSS is an estimated {size(full)}.
        zh: 数据占 {size(data)}，RSS 估计为 {size(full)}。
      - run: [SIM DROP 75%, SIM ADVANCE 15s]
        view: heap
        check: used_memory < data * 0.3 and used_memory_rss > full * 0.9
        en: >-
          Three keys in four go at random. The data is down to {size(used_memory)}, but RSS is {size(used_memory_rss)}.
        zh: 随机删掉四分之三，数据降到 {size(used_memory)}，RSS 却还有 {size(used_memory_rss)}。

  - id: fragmentation-ratio
    lesson: info-memory
    ask:
      en: How do you read `mem_fragmentation_ratio`?
      zh: "`mem_fragmentation_ratio` 怎么看？多高算有问题？"
    answer:
      en: >-
        It is RSS over `used_memory`, so it also holds code, stacks and pages awaiting release, and is huge on a small
        instance. For real fragmentation read `allocator_frag_ratio`, and act only if `allocator_frag_bytes` is large too.
      zh: >-
        它是 RSS 除以 `used_memory`，里面还混着代码段、栈和等待归还的页，实例很小时会高得离谱。真正的碎片要看
        `allocator_frag_ratio`，并且 `allocator_frag_bytes` 的绝对值也大，才值得处理。
    points:
      - en: RSS divided by `used_memory`
        zh: 等于 RSS 除以 `used_memory`
      - en: Look at the bytes, not only the ratio
        zh: 不能只看比值，还要看字节数
      - en: "`allocator_frag_ratio` is the true measure"
        zh: "`allocator_frag_ratio` 才是真正的碎片率"
    expected:
      en: “Above 1.5 means fragmentation” is the rule of thumb. It holds only when the data dwarfs the process itself.
      zh: 面经里的标准是“大于 1.5 就是碎片严重”。这只在数据量远大于进程自身开销时才成立。
    follow-up:
      en: And a ratio below 1?
      zh: 小于 1 又说明什么？
    reply:
      en: Some allocated memory is not resident. It may be swapped out, which ruins latency, or never have been touched.
      zh: 说明有些已分配的内存不在物理内存里：可能被换到了 swap，延迟会严重恶化；也可能只是分配了还没写过。
    proof:
      - run: [CONFIG SET sim-startup-memory yes, SIM FILL 2000, SIM ADVANCE 1s]
        view: heap
        check: mem_fragmentation_ratio > 5 and allocator_frag_ratio < 1.3
        en: >-
          Nothing was ever deleted here, yet the ratio is {mem_fragmentation_ratio}. The allocator's own is
          {allocator_frag_ratio}.
        zh: 这个实例从没删过数据，碎片率却高达 {mem_fragmentation_ratio}，而分配器的碎片率只有 {allocator_frag_ratio}。

  - id: active-defrag
    lesson: active-defrag
    ask:
      en: How does active defragmentation work, and what does it cost?
      zh: 主动碎片整理的原理是什么？有什么代价？
    answer:
      en: >-
        With `activedefrag yes`, the cron scans the keys. It copies blocks out of sparse slabs into fuller ones and
        fixes the pointers, so that slabs empty and can be returned. This runs on the main thread, for
        {config("active-defrag-cycle-min")}% to {config("active-defrag-cycle-max")}% of each tick.
      zh: >-
        打开 `activedefrag` 后，定时任务会扫描键空间，把稀疏 slab 里的块复制到更满的 slab，再更新指针，腾空的 slab
        就能归还系统。整理在主线程上进行，占每个周期 {config("active-defrag-cycle-min")}% 到
        {config("active-defrag-cycle-max")}% 的时间。
    points:
      - en: It moves single allocations to empty slabs
        zh: 逐个搬动内存块，把 slab 腾空
      - en: On the main thread, so it adds latency
        zh: 在主线程执行，会增加延迟
      - en: RSS falls; `used_memory` does not
        zh: 降的是 RSS，`used_memory` 不变
    expected:
      en: It is often said to run in the background at no cost. At full effort it pauses clients for 25 ms a tick.
      zh: 常有人说它“在后台进行，不影响性能”。其实全力运行时，每个周期会让请求等 25 毫秒。
    follow-up:
      en: What else removes fragmentation?
      zh: 还有别的办法消除碎片吗？
    reply:
      en: A restart, as loading packs the data afresh. Fail over to a replica first.
      zh: 重启，重新加载的数据是紧凑的。线上要先做主从切换。
    proof:
      - run: [SIM FILL 30000 SIZE 200, SIM DROP 75%, SIM ADVANCE 1s]
        view: heap
        let:
          rss: used_memory_rss
          data: used_memory
        check: allocator_frag_ratio > 2.5
        en: After scattered deletes, `allocator_frag_ratio` is {allocator_frag_ratio}.
        zh: 零散删除之后，`allocator_frag_ratio` 是 {allocator_frag_ratio}。
      - run: [CONFIG SET activedefrag yes active-defrag-ignore-bytes 1mb, SIM ADVANCE 20s]
        view: heap
        check: allocator_frag_ratio < 1.5 and used_memory == data and used_memory_rss < rss - 3mb
        en: >-
          Defrag moves {active_defrag_hits} blocks. The ratio is {allocator_frag_ratio}, and RSS is
          {size(rss - used_memory_rss)} lower.
        zh: 整理搬动了 {active_defrag_hits} 个块，碎片率降到 {allocator_frag_ratio}，RSS 少了 {size(rss - used_memory_rss)}。

  - id: defrag-idle
    lesson: active-defrag
    ask:
      en: You turned `activedefrag` on, and nothing happens. Why?
      zh: 打开了 `activedefrag`，却一点动静都没有，为什么？
    answer:
      en: >-
        It starts only when the waste passes both `active-defrag-threshold-lower`,
        {config("active-defrag-threshold-lower")}%, and `active-defrag-ignore-bytes`, {floor_bytes / 1mb} MiB. It goes by
        the allocator's figures, not by RSS, and it rests while a child process lives.
      zh: >-
        两个条件要同时满足才会启动：碎片比例达到 `active-defrag-threshold-lower`（{config("active-defrag-threshold-lower")}%），
        碎片总量达到 `active-defrag-ignore-bytes`（{floor_bytes / 1mb} MiB）。它看的是分配器的碎片，不是 RSS；有子进程时也会暂停。
    points:
      - en: A threshold in percent and one in bytes
        zh: 有比例和字节数两个阈值
      - en: Both must be passed
        zh: 两个必须同时满足
      - en: It needs the bundled jemalloc, and no running child
        zh: 需要自带的 jemalloc，且没有子进程
    follow-up:
      en: How do you see that it is working?
      zh: 怎么确认它在工作？
    reply:
      en: >-
        `active_defrag_running` gives its CPU share, and `active_defrag_hits` counts moves. RSS follows seconds later.
      zh: "`active_defrag_running` 是它当前的 CPU 占比，`active_defrag_hits` 是搬动次数。RSS 要再过几秒才会下降。"
    proof:
      - run: [SIM FILL 30000 SIZE 200, SIM DROP 75%, CONFIG SET activedefrag yes, SIM ADVANCE 5s]
        view: heap
        let:
          floor_bytes: config("active-defrag-ignore-bytes")
        check: active_defrag_hits == 0 and allocator_frag_ratio > 2.5
        en: The ratio is {allocator_frag_ratio}, but the waste is only {size(allocator_frag_bytes)}. Nothing moves.
        zh: 碎片率高达 {allocator_frag_ratio}，但碎片总量只有 {size(allocator_frag_bytes)}，所以什么都没搬。
      - run: [CONFIG SET active-defrag-ignore-bytes 1mb, SIM ADVANCE 5s]
        view: heap
        check: active_defrag_hits > 1000
        en: With a lower threshold, {active_defrag_hits} blocks move.
        zh: 调低字节阈值后，搬动了 {active_defrag_hits} 个块。

  - id: memory-purge
    lesson: fragmentation
    ask:
      en: Does `MEMORY PURGE` fix fragmentation?
      zh: "`MEMORY PURGE` 能清理内存碎片吗？"
    answer:
      en: >-
        No. It returns pages that are already empty, which jemalloc would do anyway over about ten seconds. It moves
        nothing, so holes in slabs that are still in use remain.
      zh: >-
        不能。它只是把已经空出来的页立刻还给系统，而 jemalloc 本来也会在十秒左右陆续归还。它不搬动数据，
        还在使用的 slab 里的空洞一个也不会少。
    points:
      - en: It only releases empty, dirty pages
        zh: 只归还已经空闲的脏页
      - en: Holes inside slabs need defrag
        zh: slab 内部的空洞要靠碎片整理
    follow-up:
      en: Which figure tells the two cases apart?
      zh: 看哪个指标能区分这两种情况？
    reply:
      en: "`allocator_rss_bytes` holds the pages awaiting release, and `allocator_frag_bytes` the holes."
      zh: 等待归还的页体现在 `allocator_rss_bytes` 里，空洞体现在 `allocator_frag_bytes` 里。
    proof:
      - run: [SIM FILL 30000 SIZE 200, SIM DROP 75%, SIM ADVANCE 15s]
        view: heap
        let:
          holes: allocator_frag_bytes
        en: Scattered deletes have left {size(holes)} of holes.
        zh: 零散删除留下了 {size(holes)} 的空洞。
      - run: MEMORY PURGE
        view: heap
        check: allocator_frag_bytes == holes and holes > 4mb
        en: After the purge there are still {size(allocator_frag_bytes)}.
        zh: 执行之后，空洞还是 {size(allocator_frag_bytes)}。

drills:
  - id: drill-size-class
    lesson: size-classes
    title:
      en: Which size class?
      zh: 落在哪一档规格？
    pick:
      small: 45..250
      length: [small, small, small, 256, 512, 1000, 1024, 2048, 4096]
    predict: SET k {repeat("x", length)}
    number: $(DEBUG SDSLEN k).val_zmalloc
    en: A string of {length} bytes asks jemalloc for {allocated.requested}, with its header. How many bytes does it get?
    zh: 一个 {length} 字节的字符串，连同头部向 jemalloc 申请 {allocated.requested} 字节，实际分到多少？
    then:
      view: object
      check: allocated.part == "value_sds"
      en: >-
        It gets {allocated.given}. Classes go in steps of 8 up to 64. Above that, each doubling has four equal steps:
        16 up to 128, 32 up to 256, and so on.
      zh: 分到 {allocated.given} 字节。64 以内每 8 字节一档；之后每翻一倍等分四档，128 以内每档 16，256 以内每档 32，依此类推。

  - id: drill-defrag-starts
    lesson: active-defrag
    title:
      en: Does defrag start?
      zh: 碎片整理会启动吗？
    pick:
      dropped: [5, 30, 50, 70]
      lower: [10, 50, 150]
      ignored: ['"100kb"', '"500kb"', '"100mb"']
    run:
      - SIM FILL 8000 SIZE 200
      - SIM DROP {dropped}%
      - SIM ADVANCE 1s
    let:
      ratio: allocator_frag_ratio
      holes: allocator_frag_bytes
    predict:
      - CONFIG SET activedefrag yes active-defrag-threshold-lower {lower} active-defrag-ignore-bytes {ignored}
      - SIM ADVANCE 2s
    fair: abs(ratio * 100 - 100 - lower) > 2 and abs(holes - config("active-defrag-ignore-bytes")) > 10kb
    en: >-
      `allocator_frag_ratio` is {ratio}, and `allocator_frag_bytes` comes to {size(holes)}. You turn defrag on, with
      `active-defrag-threshold-lower {lower}` and `active-defrag-ignore-bytes {ignored}`. Does it start?
    zh: >-
      `allocator_frag_ratio` 是 {ratio}，`allocator_frag_bytes` 折合 {size(holes)}。现在打开碎片整理，并设置
      `active-defrag-threshold-lower {lower}`、`active-defrag-ignore-bytes {ignored}`。它会启动吗？
    choices:
      - {en: It starts, zh: 会启动, right: active_defrag_hits + active_defrag_misses > 0}
      - {en: It stays idle, zh: 不会启动, right: active_defrag_hits + active_defrag_misses == 0}
    then:
      view: heap
      en: >-
        The waste was {round(ratio * 100 - 100)}% against a threshold of {lower}%, and {size(holes)} against
        `{ignored}`. Both must be passed. Blocks moved: {active_defrag_hits}.
      zh: >-
        碎片比例 {round(ratio * 100 - 100)}%，阈值 {lower}%；碎片总量 {size(holes)}，阈值 `{ignored}`。
        两项都达到才会启动。实际搬动了 {active_defrag_hits} 个块。
