topic:
  en: Fork and sizing
  zh: fork 与容量规划

questions:
  - id: snapshot-blocks
    lesson: copy-on-write
    subjects: 25
    ask:
      en: Does a snapshot block the server, and can data change while it is written?
      zh: 生成 RDB 快照会阻塞吗？期间还能修改数据吗？
    answer:
      en: >-
        `SAVE` blocks throughout. `BGSAVE` blocks only for the fork, and a child process writes the file. Writes go on:
        both processes share their pages, and the kernel copies a page when it is first written. The child keeps seeing
        the moment of the fork.
      zh: >-
        `SAVE` 全程阻塞；`BGSAVE` 只在 fork 那一下阻塞，之后由子进程写文件。期间可以照常修改，靠的是写时复制：
        父子进程共享内存页，某一页第一次被写时内核才复制一份，子进程看到的始终是 fork 那一刻的数据。
    points:
      - en: A forked child writes the file
        zh: 由 fork 出的子进程写文件
      - en: The fork itself blocks, while page tables are copied
        zh: fork 本身要复制页表，会短暂阻塞
      - en: Copy-on-write keeps the snapshot consistent
        zh: 写时复制保证快照一致
    follow-up:
      en: What decides how long the fork takes?
      zh: fork 的耗时和什么有关？
    reply:
      en: >-
        The size of the process, as each page needs an entry. `latest_fork_usec` reports it; smaller instances shorten
        it.
      zh: 和进程的内存大小成正比，因为每一页都有页表项。可以看 `latest_fork_usec`，控制单实例的大小就能缩短它。
    proof:
      - run: [SIM FILL 20000 SIZE 200, SIM ADVANCE 1s, CONFIG SET rdb-key-save-delay 1000, BGSAVE]
        view: fork
        let:
          at_fork: current_cow_size
        check: rdb_bgsave_in_progress == 1 and current_cow_size < used_memory / 5
        en: The fork takes an estimated {latest_fork_usec} µs. The data is shared, not copied.
        zh: fork 估计耗时 {latest_fork_usec} 微秒，数据是共享的，并没有复制。
      - run: SETRANGE key:7 0 y
        view: fork
        check: current_cow_size >= at_fork + 4kb
        en: A write of one byte succeeds, and copies a whole page of 4 KiB.
        zh: 写入照常成功。只改了一个字节，却复制了整整一个 4 KiB 的页。

  - id: double-memory
    lesson: copy-on-write
    subjects: 25
    ask:
      en: Does `BGSAVE` need double the memory?
      zh: "`BGSAVE` 会让内存翻倍吗？"
    answer:
      en: >-
        Only at worst. The extra memory is the pages written while the child lives. Reads cost next to nothing. But small
        values share pages, so scattered writes to a few percent of the keys can copy much of the heap.
      zh: >-
        最坏情况才会。额外的内存等于子进程存活期间被写过的页，只读几乎没有开销。但小 value 是很多个挤在一页里的，
        分散地改百分之几的键，就可能复制掉一大半内存。
    points:
      - en: The cost is pages touched, not bytes written
        zh: 开销取决于写到的页数，不是字节数
      - en: From nearly nothing up to double
        zh: 少则接近零，多则翻倍
      - en: Neither `used_memory` nor `maxmemory` sees it
        zh: "`used_memory` 和 `maxmemory` 都不包含它"
    follow-up:
      en: Where do you read the real figure?
      zh: 实际复制了多少，在哪里看？
    reply:
      en: In `INFO persistence`, as `current_cow_size` during the save, and `rdb_last_cow_size` after it.
      zh: 看 `INFO persistence`：进行中看 `current_cow_size`，结束后看 `rdb_last_cow_size`。
    proof:
      - run:
          - SIM FILL 20000 SIZE 200
          - SIM ADVANCE 1s
          - CONFIG SET rdb-key-save-delay 1000
          - BGSAVE
          - SIM TRAFFIC 2000 UNIFORM KEYS 20000
        view: fork
        let:
          reading: current_cow_size
        check: reading < used_memory / 5
        en: After 2,000 reads, the child costs an estimated {size(reading)} beside {size(used_memory)} of data.
        zh: 数据有 {size(used_memory)}，读了 2,000 次之后，子进程估计只多占 {size(reading)}。
      - run: repeat 1000 SETRANGE key:{i * 20} 0 y
        view: fork
        check: current_cow_size > used_memory / 2
        en: One byte changes in every twentieth key, and the cost is {size(current_cow_size)}.
        zh: 每 20 个键里挑一个，各改一个字节，开销就涨到了 {size(current_cow_size)}。

  - id: paused-during-fork
    lesson: copy-on-write
    subjects: 25
    ask:
      en: What does Redis do to copy fewer pages while a child lives?
      zh: 有子进程时，Redis 做了哪些事来减少写时复制？
    answer:
      en: >-
        It avoids writes that nobody asked for. Reads stop updating the LRU and LFU bits, tables put off growing and
        rehashing unless badly overloaded, and defrag rests. Expiry and eviction go on.
      zh: >-
        尽量不做非必要的写：读命令不再更新 LRU、LFU 信息；哈希表推迟扩容和 rehash，除非负载因子已经很高；碎片整理暂停。
        过期删除和内存淘汰则照常进行。
    points:
      - en: Access times are not updated
        zh: 不更新访问时间
      - en: Tables resize only under heavy load
        zh: 提高哈希表扩容的门槛
      - en: Defrag pauses
        zh: 暂停碎片整理
    follow-up:
      en: Why should transparent huge pages be off?
      zh: 为什么建议关闭透明大页？
    reply:
      en: One write could copy 2 MiB in place of 4 KiB. Redis 7.2 turns them off for itself, by `disable-thp`.
      zh: 开着的话，一次写入可能要复制 2 MiB 而不是 4 KiB。Redis 7.2 默认通过 `disable-thp` 给自己关掉了。
    proof:
      - run:
          - SIM FILL 1024 SIZE 200
          - SIM ADVANCE 60s
          - CONFIG SET rdb-key-save-delay 100000
          - BGSAVE
          - STRLEN key:7
        view: fork
        check: $(OBJECT IDLETIME key:7) == 60 and current_cow_size == 0
        en: The key was just read, and its idle time is still {$(OBJECT IDLETIME key:7)} seconds. No page is copied.
        zh: 这个键刚被读过，空闲时间却还是 {$(OBJECT IDLETIME key:7)} 秒，没有任何页被复制。
      - run: SET one more
        view: keyspace
        check: len(table_resized) == 0
        en: Key number {$(DBSIZE)} would normally double the table. Now it does not.
        zh: 第 {$(DBSIZE)} 个键本该触发扩容，现在没有。

  - id: sizing
    lesson: sizing-maxmemory
    subjects: [9, 25]
    ask:
      en: The machine has 32 GB. What do you set `maxmemory` to?
      zh: 一台 32 GB 的机器，`maxmemory` 设多少合适？
    answer:
      en: >-
        Less, by what `maxmemory` cannot see: fragmentation, pages copied during a fork, replica and AOF buffers, and
        the system itself. Measure those at peak load. Heavy writes with snapshots can need half the machine.
      zh: >-
        要给 `maxmemory` 管不到的部分留出余量：内存碎片、fork 期间的写时复制、复制和 AOF 缓冲区，还有操作系统自己。
        这些要在高峰期实测；写入频繁又开着持久化的话，可能得留一半。
    points:
      - en: "`maxmemory` limits allocations, not RSS"
        zh: "`maxmemory` 限制的是已分配内存，不是 RSS"
      - en: Leave room for fragmentation and buffers
        zh: 给碎片和缓冲区留余量
      - en: Leave room for copy-on-write, by the write rate
        zh: 按写入量给写时复制留余量
    expected:
      en: “Leave 30 to 40% free” is a fair start. The causes are real, but the share depends on the workload.
      zh: “预留 30% 到 40%”可以作为起点。理由都成立，但具体比例要看业务。
    follow-up:
      en: Does a cache without persistence ever fork?
      zh: 关掉持久化的纯缓存，就不会 fork 了吗？
    reply:
      en: Yes, if it has replicas. A full resynchronisation forks too, even a diskless one.
      zh: 只要有从库就还会。全量同步同样要 fork，无盘复制也不例外。
    proof:
      - run:
          - CONFIG SET maxmemory 6mb maxmemory-policy allkeys-lru rdb-key-save-delay 1000
          - SIM FILL 20000 SIZE 200
          - SIM ADVANCE 1s
          - BGSAVE
          - SIM FILL 20000 SIZE 200
        view: fork
        check: used_memory <= maxmemory and current_cow_size > used_memory * 0.8
        en: >-
          Every key is rewritten during a save. `used_memory` is {size(used_memory)}, within its limit, and the child
          holds an estimated {size(current_cow_size)} more.
        zh: 快照期间所有键都被重写了一遍。`used_memory` 是 {size(used_memory)}，没有超限，子进程却另外占了约 {size(current_cow_size)}。

  - id: oom-killer
    lesson: sizing-maxmemory
    subjects: [9, 25]
    ask:
      en: Redis stayed under `maxmemory`, and the kernel killed it. How?
      zh: Redis 没超过 `maxmemory`，却被系统的 OOM killer 杀了，怎么回事？
    answer:
      en: >-
        The kernel counts resident pages, of the server and its child together. Fragmentation and copy-on-write add to
        those without showing in `used_memory`, so Redis saw no reason to evict.
      zh: >-
        内核算的是父子进程实际占用的物理内存。内存碎片和写时复制都会把它推高，却不体现在 `used_memory` 里，
        所以 Redis 自己觉得没满，也就不会淘汰。
    points:
      - en: Redis's OOM error and the kernel's OOM killer are different things
        zh: Redis 的 OOM 报错和内核的 OOM killer 是两回事
      - en: Suspect a fork under heavy writes, or fragmentation
        zh: 先怀疑写高峰时的 fork，其次是碎片
      - en: Lower `maxmemory`, or save on a replica
        zh: 调低 `maxmemory`，或把持久化放到从库
    follow-up:
      en: Why does Redis ask for `vm.overcommit_memory = 1`?
      zh: Redis 为什么建议设置 `vm.overcommit_memory = 1`？
    reply:
      en: Otherwise the kernel may refuse the fork, as if every page would be copied. It adds no memory, though.
      zh: 否则内核可能按“所有页都会被复制”来估算，直接拒绝 fork。不过它并不会让内存变多。
    proof:
      - run:
          - CONFIG SET maxmemory 6mb rdb-key-save-delay 1000
          - SIM FILL 20000 SIZE 200
          - SIM ADVANCE 1s
          - CONFIG SET sim-machine-memory {used_memory_rss + 2mb}
          - BGSAVE
        view: fork
        check: used_memory < maxmemory
        en: The data is within its limit, the machine has 2 MiB to spare, and a save begins.
        zh: 数据没有超限，机器还剩 2 MiB 内存，这时开始生成快照。
      - run: fails SIM FILL 20000 SIZE 200
        view: fork
        check: len(oom_killed) == 1
        en: Overwrites add no data, but copy pages until the machine is full, and the kernel kills the server.
        zh: 覆盖写没有增加数据，却不停地复制内存页，直到机器内存耗尽，进程被内核杀掉。

  - id: expiry-in-rdb
    lesson: copy-on-write
    subjects: 6
    ask:
      en: What does RDB do with expired keys, when saving and when loading?
      zh: RDB 在生成和加载时，怎么处理过期键？
    answer:
      en: >-
        It saves each key with its absolute deadline, even a dead key that is not yet deleted. A primary skips dead keys
        when it loads the file. A replica loads them all, and waits for the primary's deletes.
      zh: >-
        生成时把键连同绝对过期时间一起写入，已过期但还没删掉的键也照写。加载时，主库会跳过已过期的键；
        从库全部加载，等主库同步删除命令。
    points:
      - en: Deadlines are saved as absolute times
        zh: 保存的是绝对过期时间
      - en: A primary drops dead keys on loading
        zh: 主库加载时丢弃过期键
      - en: A replica keeps them
        zh: 从库加载时不过滤
    expected:
      en: The textbook says that saving filters dead keys out. Redis 7.2 writes them, and filters on loading.
      zh: 教科书式的答案是“生成 RDB 时会过滤过期键”。Redis 7.2 实际上照写不误，加载时才过滤。
    follow-up:
      en: Does a TTL stand still while the server is down?
      zh: 停机期间 TTL 会暂停吗？
    reply:
      en: No. Restore an old backup, and its keys with TTLs may all be gone at once.
      zh: 不会。所以拿很久以前的备份来恢复，带 TTL 的键可能一加载就全没了。
    outside:
      en: Files are not simulated. This follows `rdb.c` in Redis 7.2, and was tried on a 7.2.11 server.
      zh: 模型不包含持久化文件。答案依据 Redis 7.2 的 `rdb.c`，并在 7.2.11 上验证过。

  - id: expiry-in-aof
    lesson: copy-on-write
    subjects: 6
    ask:
      en: What does the AOF do with expired keys, when appending and when rewriting?
      zh: AOF 在追加和重写时，怎么处理过期键？
    answer:
      en: >-
        A TTL is logged as an absolute time. Nothing is written when the deadline passes, but a `DEL` is appended once
        the key is really deleted. A rewrite saves whatever is in memory, with its deadlines.
      zh: >-
        TTL 会被改写成绝对时间再记录。到期那一刻不写任何东西，等键真正被删除时才追加一条 `DEL`。
        重写时，内存里有什么就写什么，过期时间一并保留。
    points:
      - en: Relative TTLs become absolute
        zh: 相对时间被改写成绝对时间
      - en: The deletion is logged as a `DEL`
        zh: 真正删除时追加 `DEL`
      - en: Replaying cannot give a dead key new life
        zh: 重放不会让过期键复活
    expected:
      en: The usual answer is that a rewrite skips dead keys. In 7.2 it keeps them, and they expire after loading.
      zh: 常见答案是“重写时会跳过过期键”。7.2 并不跳过，它们在加载完成后才过期。
    follow-up:
      en: Why does nothing expire while the AOF loads?
      zh: 为什么加载 AOF 的过程中不删除过期键？
    reply:
      en: A later command in the log, such as `PERSIST`, ran while the key was alive, and must find it again.
      zh: 日志里后面的命令，比如 `PERSIST`，当初是在键还活着时执行的，重放时也必须能找到它。
    outside:
      en: Files are not simulated. This follows `aof.c` and `expire.c` in Redis 7.2, and was tried on a 7.2.11 server.
      zh: 模型不包含持久化文件。答案依据 Redis 7.2 的 `aof.c` 和 `expire.c`，并在 7.2.11 上验证过。
