id: night-shift
chapter: incidents
order: 27
minutes: 10
profile: redis-7.2
title:
  en: The night shift
  zh: 夜里的两次告警
summary:
  en: A stall at midnight that no command explains, and a crash at three with memory to spare.
  zh: 零点的卡顿找不到慢命令，三点的宕机发生时内存明明还有富余。

steps:
  - run:
      - SIM BUILD blocklist SET 200000
      - SIM BUILD visitors SET 200000
      - SETRANGE banner 5000000 x
      - EXPIRE banner 60
      - HSET rates usd 1
      - EXPIRE rates 60
      - EXPIRE visitors 60
      - SET config on
    view: keyspace
    en: >-
      **23:59.** Every midnight, all clients stall for a moment. No command is slow, and the team deletes only with
      `UNLINK`. What could hold the main thread?
    zh: "**23:59。**每到零点，所有客户端都会卡一下。查不到慢命令，而且团队删键只用 `UNLINK`。是什么占住了主线程？"
    choices:
      - en: Eviction
        zh: 内存淘汰
        why:
          en: Check `CONFIG GET maxmemory`. There is no limit, so nothing is evicted.
          zh: 用 `CONFIG GET maxmemory` 查一下：没有设上限，不会发生淘汰。
      - en: Expiry
        zh: 过期删除
        right: ttl_keys > 0 and maxmemory == 0 and config("activedefrag") == "no"
      - en: Active defrag
        zh: 碎片整理
        why:
          en: Check `CONFIG GET activedefrag`. It is off, and it would not keep to the clock.
          zh: 用 `CONFIG GET activedefrag` 查一下：没有开，而且它也不会这么准时。
    hint:
      en: "`INFO keyspace`, `CONFIG GET maxmemory` and `CONFIG GET activedefrag` rule out all but one."
      zh: 用 `INFO keyspace`、`CONFIG GET maxmemory` 和 `CONFIG GET activedefrag` 可以排除其余两项。
    then:
      en: "{ttl_keys} keys have a TTL. Deleting them is no client's command, so it never shows as a slow one."
      zh: 有 {ttl_keys} 个键带过期时间。过期删除不是客户端发来的命令，所以不会被记成慢命令。

  - view: keyspace
    en: >-
      Midnight is 60 seconds away. Examine the keys, with `TTL`, `TYPE` and `MEMORY USAGE`. Which one will cause the
      stall?
    zh: 离零点还有 60 秒。用 `TTL`、`TYPE` 和 `MEMORY USAGE` 检查这几个键，哪一个会造成卡顿？
    click: "'visitors'"
    hint:
      en: It must expire at midnight, and consist of many pieces.
      zh: 它得在零点过期，而且由很多块内存组成。
    slips:
      - answer: "'blocklist'"
        en: It is big enough, but `TTL blocklist` is -1.
        zh: 它够大，但 `TTL blocklist` 是 -1。
      - answer: "'banner'"
        en: It is 5 MB and it does expire, but a string is one piece, and quick to free.
        zh: 它有 5 MB，也确实会过期，但字符串只有一块，释放很快。
      - answer: "'rates'"
        en: It expires, but it is one small listpack.
        zh: 它会过期，但只是一个很小的 listpack。
    then:
      run:
        - SIM ADVANCE 60200ms
        - PING
      view: threads
      check: longest_pause_us > 10000 and count("visitors") == 0
      en: >-
        It is a set of 200,000 members. The expiry cycle freed it on the main thread, in about
        {round(longest_pause_us / 1000)} ms.
      zh: 它是一个有 200,000 个成员的集合。定期删除在主线程上释放它，用了约 {round(longest_pause_us / 1000)} 毫秒。

  - run:
      - SIM RESET
      - SIM BUILD visitors SET 200000
      - EXPIRE visitors 60
    view: keyspace
    en: It is 23:59 again. The set must still expire at midnight. Make that painless, tonight and every night.
    zh: 又到了 23:59。这个集合仍然要在零点过期，请让它今晚和以后每晚都不再造成卡顿。
    trial: SIM ADVANCE 60200ms
    goal:
      - check: longest_pause_us < 1000
        en: No pause reaches 1 ms (as things stand, {round(longest_pause_us / 1000, 1)})
        zh: 单次停顿低于 1 毫秒（照现状是 {round(longest_pause_us / 1000, 1)}）
    rules:
      - check: $(SCARD visitors) == 200000 and $(TTL visitors) == 60
        en: Leave the set, its TTL and the clock alone.
        zh: 不要改动这个集合、它的过期时间和时钟。
    hint:
      en: "`CONFIG GET lazyfree*` lists a switch for each cause of deletion."
      zh: 用 `CONFIG GET lazyfree*` 看看，每种删除原因都有一个开关。
    solution: CONFIG SET lazyfree-lazy-expire yes
    cheats:
      - UNLINK visitors
      - PERSIST visitors
      - CONFIG SET lazyfree-lazy-user-del yes
      - CONFIG SET hz 100
    then:
      view: threads
      en: The background thread takes it, and midnight passes unnoticed.
      zh: 释放工作交给了后台线程，零点悄无声息地过去了。

  - run:
      - SIM RESET
      - CONFIG SET sim-machine-memory 16mb maxmemory 12mb rdb-key-save-delay 2000
      - SIM FILL 10000 SIZE 1000
      - BGSAVE
      - SIM FILL 4000 SIZE 1000
      - SIM ADVANCE 59s
      - SIM ADVANCE 1s
    view: keyspace
    en: >-
      **03:00.** Another server, with 16 MiB of RAM, is killed by the kernel on some nights. Tonight it survived. Two
      things run at three: a backup, and a job that rewrites prices. Look at `INFO`. What nearly filled the machine?
    zh: >-
      **03:00。**另一个实例的机器有 16 MiB 内存，有些夜里会被内核杀掉，今晚侥幸没事。三点有两件事：备份，
      以及重写价格的任务。查一下 `INFO`，是什么差点占满了机器？
    choices:
      - en: Pages copied during the backup
        zh: 备份期间复制的页
        right: rdb_last_cow_size > 3mb and used_memory_peak < 11mb and allocator_frag_ratio < 1.1
      - en: The job made the data grow
        zh: 任务让数据变多了
        why:
          en: "`used_memory_peak` is {size(used_memory_peak)}, hardly more than now."
          zh: "`used_memory_peak` 是 {size(used_memory_peak)}，和现在差不多。"
      - en: Fragmentation from the rewriting
        zh: 重写留下了内存碎片
        why:
          en: "`allocator_frag_ratio` is {allocator_frag_ratio}. Values of the same size reuse the holes."
          zh: "`allocator_frag_ratio` 是 {allocator_frag_ratio}。大小相同的值会复用空洞。"
    hint:
      en: Compare `used_memory_peak`, `allocator_frag_bytes` and `rdb_last_cow_size`.
      zh: 对比 `used_memory_peak`、`allocator_frag_bytes` 和 `rdb_last_cow_size`。
    then:
      view: fork
      en: >-
        `rdb_last_cow_size` is {size(rdb_last_cow_size)}, on top of an RSS of {size(used_memory_rss)}. Tonight the job
        rewrote 4,000 of the 10,000 keys.
      zh: >-
        `rdb_last_cow_size` 有 {size(rdb_last_cow_size)}，还要加上 {size(used_memory_rss)} 的 RSS。
        今晚任务重写了 10,000 个键中的 4,000 个。

  - view: fork
    let:
      tonight: rdb_last_cow_size
      limit: round(4000 * (16mb - used_memory_rss) / rdb_last_cow_size, -2)
    en: >-
      So 4,000 keys cost {size(tonight)}, and the machine has {size(16mb - used_memory_rss)} to spare. About how many
      keys can the job rewrite before the kernel steps in?
    zh: >-
      4,000 个键花掉 {size(tonight)}，而机器的余量是 {size(16mb - used_memory_rss)}。任务大约重写多少个键，
      内核就会动手？
    number: limit
    within: 10%
    hint:
      en: The job goes through the keys in order, so the copying grows in proportion.
      zh: 任务是按顺序改键的，复制量和键数成正比。
    slips:
      - answer: 10000
        en: That would copy nearly all the data, about twice what there is room for.
        zh: 那几乎要复制全部数据，大约是余量的两倍。
    then:
      run:
        - BGSAVE
        - fails SIM FILL 6000 SIZE 1000
      check:
        - reply matches "*OOM killer*" and used_memory < maxmemory
        - limit in 4800..5400
      en: "The limit is about {limit}. Here is a night with 6,000 new prices: killed, below `maxmemory`."
      zh: 极限大约是 {limit} 个。某天夜里要改 6,000 个价格，实例果然被杀了，而这时还没到 `maxmemory`。

  - run:
      - SIM RESET
      - CONFIG SET sim-machine-memory 16mb maxmemory 12mb rdb-key-save-delay 2000
      - SIM FILL 10000 SIZE 1000
      - SIM ADVANCE 1s
    view: fork
    en: >-
      Tonight all prices change, and you run the shift. Do the job, `SIM FILL 10000 SIZE 1000`, and the backup,
      `BGSAVE`, which takes about 20 seconds. Keep the server alive.
    zh: >-
      今晚所有价格都要改，由你值班。请完成改价任务 `SIM FILL 10000 SIZE 1000` 和备份 `BGSAVE`（约需 20 秒），
      并保证实例不被杀掉。
    trial: SIM ADVANCE 30s
    goal:
      - check: typed("SIM FILL 10000 SIZE 1000") > 0
        en: The prices are rewritten
        zh: 价格已重写
      - check: rdb_saves > 0 and rdb_bgsave_in_progress == 0 and rdb_last_bgsave_status == "ok"
        en: A backup completes
        zh: 备份成功完成
    rules:
      - check: $(DBSIZE) == 10000
        en: The server must live, with all its keys. Restart the step.
        zh: 实例必须活着，键也不能少。请重做这一步。
      - check: config("sim-machine-memory") == 16mb
        en: The machine stays at 16mb.
        zh: 机器内存须保持为 16mb。
    hint:
      en: Pages are copied only while a child lives. Must the two overlap?
      zh: 只有子进程存在期间才会复制页。这两件事非得同时做吗？
    solution:
      - SIM FILL 10000 SIZE 1000
      - BGSAVE
    cheats:
      - [BGSAVE, fails SIM FILL 10000 SIZE 1000]
      - [CONFIG SET sim-machine-memory 64mb, BGSAVE, SIM FILL 10000 SIZE 1000]
      - BGSAVE
    then:
      en: The same work on the same machine, and {size(rdb_last_cow_size)} copied. The fix was in the schedule.
      zh: 同样的机器，同样的工作，只复制了 {size(rdb_last_cow_size)}。把时间错开就解决了。

  - view: fork
    en: >-
      **Remember:** when trouble keeps to the clock, look for deadlines and scheduled jobs.

      **In an interview:** “A stall with no slow command can be a big key expiring: `lazyfree-lazy-expire` fixes it. A
      kill below `maxmemory` suggests copy-on-write, so I keep bulk writes away from saves.”
    zh: >-
      **记住**：故障很准时，就去查过期时间和定时任务。

      **面试这样答**：“没有慢命令却卡顿，可能是大 key 过期，可打开 `lazyfree-lazy-expire`。没到 `maxmemory` 却被杀，
      多半是写时复制，要把批量写和快照错开。”
