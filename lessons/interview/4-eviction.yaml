topic:
  en: Eviction
  zh: 内存淘汰

questions:
  - id: memory-full
    lesson: out-of-memory
    subjects: 9
    ask:
      en: What happens when Redis runs out of memory?
      zh: Redis 内存满了会怎么样？
    answer:
      en: >-
        Before each command, Redis compares `used_memory` with `maxmemory`. If it is over, it evicts by
        `maxmemory-policy`. Under the default, `{default}`, it evicts nothing, and refuses commands that could need
        more memory with an OOM error.
      zh: >-
        每条命令执行前，Redis 都会比较 `used_memory` 和 `maxmemory`，超了就按 `maxmemory-policy` 淘汰。默认策略是
        `{default}`，不淘汰任何键，可能增加内存的命令直接返回 OOM 错误。
    points:
      - en: The check comes before each command
        zh: 在每条命令执行前检查
      - en: The policy decides between evicting and refusing
        zh: 由淘汰策略决定是删键还是拒绝写入
      - en: The default refuses, while reads go on
        zh: 默认拒绝写入，读不受影响
    follow-up:
      en: And if `maxmemory` is not set?
      zh: 如果没设置 `maxmemory` 呢？
    reply:
      en: On 64-bit systems there is then no limit. Redis grows until the machine swaps or the kernel kills it.
      zh: 64 位系统上就是不限制，内存会一直涨，直到用上 swap，或者被内核的 OOM killer 杀掉。
    proof:
      - run: [CONFIG SET maxmemory 2kb, SIM FILL 30, fails SET one more]
        view: eviction
        let:
          default: config("maxmemory-policy")
        check: reply matches "OOM*" and evicted_keys == 0 and $(STRLEN key:0) == 100
        en: With {used_memory} bytes used of {maxmemory}, the write is refused. Reads still work.
        zh: 上限 {maxmemory} 字节，已用 {used_memory} 字节，写入被拒绝，读还是正常的。
      - run: [CONFIG SET maxmemory-policy allkeys-lru, SET one more]
        view: eviction
        check: evicted_keys > 0
        en: Under `allkeys-lru`, the same write succeeds, and an old key pays for it.
        zh: 换成 `allkeys-lru`，同一条写入成功了，代价是淘汰旧键。

  - id: eight-policies
    lesson: eight-policies
    subjects: 10
    ask:
      en: Which eviction policies are there?
      zh: Redis 有哪些内存淘汰策略？
    answer:
      en: >-
        Eight. `noeviction` is the default. The rest pair a scope with a rule. The scope is `allkeys`, or `volatile` for
        keys with a TTL. The rule is `lru`, `lfu` or `random`, or for `volatile` only, `ttl`: the nearest deadline.
      zh: >-
        一共八种，默认是不淘汰的 `noeviction`。其余七种按“范围加算法”来记：范围是 `allkeys`（所有键）或
        `volatile`（带 TTL 的键）；算法是 `lru`、`lfu`、`random`，`volatile` 还多一个 `ttl`，先淘汰最快过期的。
    points:
      - en: "`noeviction` is the default"
        zh: 默认是 `noeviction`
      - en: Two scopes, `allkeys` and `volatile`
        zh: 两种范围：`allkeys` 和 `volatile`
      - en: LRU, LFU and random in both, and `volatile-ttl`
        zh: 各有 LRU、LFU、随机，外加 `volatile-ttl`
    expected:
      en: >-
        Lists of six policies leave out the two LFU ones, which came with Redis 4.0. Redis 8.8 has ten, with
        two for LRM, least recently modified.
      zh: 说“六种”的资料漏掉了 Redis 4.0 加入的两种 LFU 策略。Redis 8.8 又多了两种 LRM（最久未修改）策略，共十种。
    follow-up:
      en: Does changing the policy need a restart?
      zh: 修改淘汰策略需要重启吗？
    reply:
      en: No, `CONFIG SET` acts at once. Between LRU and LFU, the first choices are poor, as both read the same 24 bits.
      zh: 不用，`CONFIG SET` 立即生效。不过 LRU 和 LFU 共用那 24 位，互相切换后的一段时间里淘汰得不准。
    proof:
      - run: [CONFIG SET maxmemory 4kb, SIM FILL 20 SIZE 5, fails CONFIG SET maxmemory-policy allkeys-ttl]
        view: eviction
        check:
          - config("maxmemory-policy") == "noeviction"
          - reply matches "*volatile-lru, volatile-lfu, volatile-random, volatile-ttl, allkeys-lru, allkeys-lfu, allkeys-random, noeviction"
        en: There is no `allkeys-ttl`. The error in the console lists the eight.
        zh: 没有 `allkeys-ttl` 这种策略，控制台里的报错列出了全部八种。
      - run:
          - CONFIG SET maxmemory-policy volatile-ttl
          - SET later x EX 900
          - SET soon x EX 30
          - CONFIG SET maxmemory {used_memory - 1}
        view: eviction
        check: evicted_keys == 1 and count("key:*") == 20
        en: Under `volatile-ttl`, only two keys are in scope, and `{victim_chosen.key}` goes.
        zh: 在 `volatile-ttl` 下，候选只有两个带 TTL 的键，被淘汰的是 `{victim_chosen.key}`。

  - id: volatile-without-ttl
    lesson: eight-policies
    subjects: 11
    ask:
      en: How do `allkeys` and `volatile` policies differ, and what if no key has a TTL?
      zh: "`allkeys` 和 `volatile` 有什么区别？如果所有键都没设 TTL 呢？"
    answer:
      en: >-
        `allkeys` draws victims from the whole keyspace, and `volatile` only from the table of TTLs. If that table is
        empty there is no candidate, so the policy acts like `noeviction` and writes fail.
      zh: >-
        `allkeys` 从整个键空间里挑，`volatile` 只从过期字典里挑。过期字典为空就没有候选，效果等同于 `noeviction`，
        写入照样报 OOM。
    points:
      - en: "`volatile` protects keys without a TTL"
        zh: "`volatile` 不会动没有 TTL 的键"
      - en: With no TTLs, writes get OOM
        zh: 没有带 TTL 的键时，写入报 OOM
    follow-up:
      en: Is one instance with `volatile-lru` good for both cache and permanent data?
      zh: 用 `volatile-lru` 把缓存和持久数据混在一个实例里，合适吗？
    reply:
      en: It works until the permanent data grows and squeezes the cache out. Two instances fail more predictably.
      zh: 能用，但持久数据一涨就会把缓存挤光，最后还是 OOM。条件允许的话，拆成两个实例更可控。
    proof:
      - run: [CONFIG SET maxmemory 2kb maxmemory-policy volatile-lru, SIM FILL 30, fails SET one more EX 60]
        view: eviction
        check: reply matches "OOM*" and evicted_keys == 0
        en: A policy is set, yet the write is refused. None of the {$(DBSIZE)} keys has a TTL.
        zh: 明明配了淘汰策略，写入还是被拒绝：{$(DBSIZE)} 个键没有一个带 TTL。
      - run: [EXPIRE key:1 3600, EXISTS key:1]
        view: eviction
        check: reply == 0 and evicted_keys == 1
        en: Give one key a TTL, and the very next command evicts it.
        zh: 给其中一个键加上 TTL，下一条命令立刻就把它淘汰了。

  - id: expiry-against-eviction
    lesson: expiry-and-eviction
    subjects: 12
    ask:
      en: How does expiry differ from eviction?
      zh: 过期删除和内存淘汰有什么区别？
    answer:
      en: >-
        Expiry is driven by time, and removes keys that you declared dead. Eviction is driven by memory, and removes
        live keys to get under `maxmemory`. They are separate, and are counted in `expired_keys` and `evicted_keys`.
      zh: >-
        过期删除由时间触发，删的是业务上已经失效的键；内存淘汰由内存触发，为了回到 `maxmemory` 以内，删的往往是仍然有效的键。
        两套机制互相独立，分别记在 `expired_keys` 和 `evicted_keys` 里。
    points:
      - en: Time triggers one, memory the other
        zh: 一个看时间，一个看内存
      - en: Eviction takes keys that are still valid
        zh: 淘汰会删掉仍然有效的键
      - en: Each has its own counter in `INFO`
        zh: 在 `INFO` 里各有各的计数
    follow-up:
      en: So does a TTL of an hour promise an hour?
      zh: 那设了一小时的 TTL，能保证活满一小时吗？
    reply:
      en: No, it is an upper bound. Under a `volatile` policy, the TTL is the very thing that makes a key a candidate.
      zh: 不能，TTL 只是上限。在 `volatile` 策略下，恰恰是因为带了 TTL，它才会被淘汰。
    proof:
      - run:
          - CONFIG SET maxmemory-policy volatile-lru
          - SIM FILL 20 SIZE 5 OVER 60s
          - SET lock owner EX 3600
          - CONFIG SET maxmemory {used_memory - 1}
        view: eviction
        check: $(EXISTS lock) == 0 and evicted_keys == 1 and expired_keys == 0
        en: "`lock` is the newest key and has an hour left. It is evicted all the same, and `expired_keys` stays 0."
        zh: "`lock` 是最新写入的，还有一小时才过期，照样被淘汰了，而 `expired_keys` 仍是 0。"

  - id: choose-policy
    lesson: choosing-a-policy
    subjects: 10
    ask:
      en: How do you choose a policy?
      zh: 线上应该怎么选淘汰策略？
    answer:
      en: >-
        First ask whether data may be lost. If not, keep `noeviction` and alert on memory. For a pure cache, take
        `allkeys-lru`, or `allkeys-lfu` if popularity is stable and scans occur. Use `volatile` only for mixed data.
      zh: >-
        先问数据能不能丢。不能丢就用 `noeviction`，配好内存告警；纯缓存用 `allkeys-lru`，热点稳定又常有批量扫描时用
        `allkeys-lfu`；缓存和持久数据混放，才考虑 `volatile` 系列。
    points:
      - en: "`noeviction` for queues, locks and primary data"
        zh: 队列、锁、主数据用 `noeviction`
      - en: LRU for recency, LFU for lasting popularity
        zh: 看重最近访问用 LRU，看重长期热度用 LFU
      - en: Confirm by the hit ratio
        zh: 用命中率来验证
    follow-up:
      en: Does the choice always matter?
      zh: 选哪种策略一定有差别吗？
    reply:
      en: No. When all keys are equally popular, no rule can predict anything, and random eviction does as well.
      zh: 不一定。如果访问完全均匀，什么算法都预测不了，随机淘汰的效果也一样。
    proof:
      - run: [CONFIG SET maxmemory 80kb maxmemory-policy allkeys-random, SIM TRAFFIC 30000 ZIPF KEYS 5000]
        view: eviction
        let:
          by_chance: keyspace_hits / 30000
        en: On skewed traffic, random eviction hits {percent(by_chance)} of the time.
        zh: 访问有冷热之分时，随机淘汰的命中率是 {percent(by_chance)}。
      - run: [SIM RESET, CONFIG SET maxmemory 80kb maxmemory-policy allkeys-lfu, SIM TRAFFIC 30000 ZIPF KEYS 5000]
        view: eviction
        check: keyspace_hits / 30000 > by_chance + 0.04
        en: With the same memory, LFU hits {percent(keyspace_hits / 30000)}.
        zh: 同样的内存，LFU 的命中率是 {percent(keyspace_hits / 30000)}。

  - id: allowed-when-full
    lesson: out-of-memory
    subjects: 9
    ask:
      en: Which commands still work once `noeviction` has hit the limit?
      zh: "`noeviction` 下内存满了，哪些命令还能执行？"
    answer:
      en: >-
        All but those flagged as able to grow memory. Reads work, and so do `DEL`, `EXPIRE`, `RENAME` and pops, which is
        how you get out. The flag is on the command, so even a `SET` that would shrink a value is refused.
      zh: >-
        只有标记为“可能增加内存”的命令会被拒绝。读命令可以执行，`DEL`、`EXPIRE`、`RENAME` 和各种 POP 也可以，
        这样才有办法自救。标记是按命令打的，所以哪怕 `SET` 一个更小的值也不行。
    points:
      - en: Only commands flagged `denyoom` are refused
        zh: 只拒绝带 `denyoom` 标记的命令
      - en: Reads, deletes and `EXPIRE` work
        zh: 读、删除和 `EXPIRE` 都能执行
    expected:
      en: “It turns read-only” is the usual answer. Say that writes which cannot grow the data still work.
      zh: 常见的说法是“只能读不能写”。更准确的是：不会让数据变多的写命令仍然可以执行。
    follow-up:
      en: Can a `GET` ever get the OOM error?
      zh: "`GET` 有可能报 OOM 吗？"
    reply:
      en: Yes, inside `MULTI`. Queueing a command takes memory, so everything is refused there.
      zh: 有，在 `MULTI` 里。命令入队本身就要占内存，所以一律拒绝。
    proof:
      - run: [SIM FILL 20, CONFIG SET maxmemory 1kb, MULTI, fails GET key:0, DISCARD, fails SET key:0 x]
        view: eviction
        check: reply matches "OOM*" and $(EXPIRE key:1 60) == 1 and $(RENAME key:2 other) == "OK"
        en: This `SET` would have freed memory, and is refused anyway. So was the `GET` inside `MULTI`.
        zh: 这条 `SET` 其实能省内存，照样被拒绝；前面 `MULTI` 里的 `GET` 也一样。
      - run: DEL key:0
        view: object
        check: reply == 1
        en: "`DEL` is a write, and it works."
        zh: "`DEL` 也是写命令，却可以执行。"

  - id: overshoot
    lesson: out-of-memory
    subjects: [9, 23]
    ask:
      en: Can `used_memory` exceed `maxmemory`?
      zh: "`used_memory` 会超过 `maxmemory` 吗？"
    answer:
      en: >-
        Yes. The check runs before a command, and does not ask what the command will allocate. One large write can
        overshoot by any amount, and the next command starts evicting to pay for it.
      zh: >-
        会。检查发生在命令执行之前，并不预估这条命令要用多少内存。一次大写入想超多少就能超多少，
        等下一条命令到来才开始淘汰还债。
    points:
      - en: It is checked before, not during, a command
        zh: 只在命令执行前检查
      - en: The size of the write is not considered
        zh: 不考虑本次写入的大小
      - en: Many small keys may go for one big one
        zh: 一个大 key 可能挤掉大量小 key
    follow-up:
      en: Does the next client wait until all of it is evicted?
      zh: 下一个请求要一直等到淘汰完吗？
    reply:
      en: >-
        Not in 7.2. `maxmemory-eviction-tenacity` limits each slice, to 500 µs by default, and eviction goes on between
        commands.
      zh: 7.2 里不用。`maxmemory-eviction-tenacity` 限制了单次淘汰的时长，默认 500 微秒，剩下的在命令间隙继续。
    proof:
      - run:
          - CONFIG SET maxmemory 1mb maxmemory-policy allkeys-lru
          - SIM FILL 4000 OVER 1h
          - SETBIT seen 40000000 1
        view: eviction
        check: used_memory > 5 * maxmemory and evicted_keys == 0
        en: One `SETBIT` takes the server to {size(used_memory)}, against a limit of {maxmemory / 1mb} MiB.
        zh: 上限只有 {maxmemory / 1mb} MiB，一条 `SETBIT` 就把内存推到了 {size(used_memory)}。
      - run: [PING, SIM ADVANCE 1s]
        view: eviction
        check: evicted_keys > 2000 and $(EXISTS seen) == 0
        en: The next command starts evicting. In all {evicted_keys} keys go, and the culprit, being the newest, goes late.
        zh: 下一条命令触发淘汰，一共删了 {evicted_keys} 个键。罪魁祸首因为最新，反而很晚才轮到。

  - id: buffers-evict
    lesson: info-memory
    subjects: 9
    ask:
      en: The data has not grown, yet keys are being evicted. Why?
      zh: 数据量没涨，却一直在淘汰 key，可能是什么原因？
    answer:
      en: >-
        `maxmemory` is compared with nearly all that Redis allocates, and that includes client buffers. A client that
        asks for big replies and reads them slowly piles them up in the server, and keys are evicted to make room.
      zh: >-
        `maxmemory` 管的不只是数据，客户端缓冲区也算在内。某个客户端请求了大量数据又读得很慢，
        回复就堆积在输出缓冲区里，Redis 只好淘汰键来腾地方。
    points:
      - en: Client buffers count towards `maxmemory`
        zh: 客户端缓冲区计入 `maxmemory`
      - en: Look at `mem_clients_normal` and `CLIENT LIST`
        zh: 查看 `mem_clients_normal` 和 `CLIENT LIST`
      - en: Cap them with `maxmemory-clients` or `client-output-buffer-limit`
        zh: 用 `maxmemory-clients` 或 `client-output-buffer-limit` 限制
    follow-up:
      en: Do the buffers for replicas count too?
      zh: 给从库的输出缓冲区也算吗？
    reply:
      en: >-
        Only up to the size of the replication backlog, and the AOF buffer not at all. Each eviction adds a delete to
        them, so counting them would feed more evictions.
      zh: 超出复制积压缓冲区的部分不算，AOF 缓冲区也不算。每淘汰一个键都会往里写一条删除命令，算进去就成了越淘汰越多的恶性循环。
    outside:
      en: >-
        Client buffers are not simulated. This follows `getMaxmemoryState` in Redis 7.2, and was tried on a 7.2.11
        server.
      zh: 模型不包含客户端缓冲区。答案依据 Redis 7.2 的 `getMaxmemoryState`，并在 7.2.11 上验证过。

drills:
  - id: drill-refused
    lesson: out-of-memory
    title:
      en: Is it refused?
      zh: 这条命令会被拒绝吗？
    pick:
      growing: ['"SET a 1"', '"INCR a"', '"SETNX a 1"', '"LSET list 0 x"', '"COPY a b"', '"SETBIT a 1 0"']
      other: ['"GETDEL a"', '"DEL a"', '"EXPIRE a 60"', '"RENAME a b"', '"LPOP list"', '"LTRIM list 0 0"']
      asked: [growing, other]
    run: [SIM FILL 20, SET a 100, RPUSH list x y, CONFIG SET maxmemory 1kb]
    let:
      refused: $({asked}) matches "OOM*"
    predict: ["{other}", "fails {growing}"]
    en: >-
      The policy is `noeviction`, and memory is over the limit. `a` is a string and `list` a list. What does `{asked}`
      do?
    zh: 策略是 `noeviction`，内存已经超限。`a` 是字符串，`list` 是列表。执行 `{asked}` 会怎样？
    choices:
      - {en: It runs, zh: 正常执行, right: not refused}
      - {en: It gets the OOM error, zh: 返回 OOM 错误, right: refused}
    then:
      view: eviction
      en: >-
        Both `{other}` and `{growing}` are writes. The first runs. The second is flagged as able to grow memory, and is
        refused whatever it would really do.
      zh: "`{other}` 和 `{growing}` 都是写命令。前者可以执行；后者带有“可能增加内存”的标记，不管实际占不占内存都会被拒绝。"

  - id: drill-victim
    lesson: eight-policies
    title:
      en: Which key is the victim?
      zh: 哪个键会被淘汰？
    pick:
      policy: ['"allkeys-lru"', '"volatile-lru"', '"volatile-ttl"']
      ttl_b: [600, 900, 1200]
      ttl_c: [300, 1500]
      read: ['"a"', '"b"', '"c"']
    run:
      - CONFIG SET maxmemory-policy {policy}
      - SET a x
      - SIM ADVANCE 10s
      - SET b x EX {ttl_b}
      - SIM ADVANCE 10s
      - SET c x EX {ttl_c}
      - SIM ADVANCE 10s
      - GET {read}
      - SIM ADVANCE 10s
    let:
      ideal: exact_victim
    predict: CONFIG SET maxmemory {used_memory - 1}
    fair: victim_chosen.key == ideal
    en: >-
      Under `{policy}`, these run ten seconds apart: `SET a x`, `SET b x EX {ttl_b}`, `SET c x EX {ttl_c}` and
      `GET {read}`. Then one key has to go, and the sample finds all candidates. Which goes?
    zh: >-
      策略是 `{policy}`，每隔 10 秒依次执行 `SET a x`、`SET b x EX {ttl_b}`、`SET c x EX {ttl_c}`、`GET {read}`。
      随后必须淘汰一个键，且所有候选都被采样到了。淘汰的是谁？
    choices:
      - {en: "`a`", zh: "`a`", right: victim_chosen.key == "a"}
      - {en: "`b`", zh: "`b`", right: victim_chosen.key == "b"}
      - {en: "`c`", zh: "`c`", right: victim_chosen.key == "c"}
    then:
      view: eviction
      en: >-
        `{victim_chosen.key}` goes. Take the scope first: `volatile` never touches `a`, which has no TTL. Then the rule:
        `lru` takes the longest idle, and `ttl` the nearest deadline, whatever was read.
      zh: >-
        淘汰的是 `{victim_chosen.key}`。先看范围：`volatile` 不会动没有 TTL 的 `a`。再看算法：`lru` 选最久没访问的，
        `ttl` 选最快过期的，与访问无关。
