topic:
  en: Expiry
  zh: 过期删除

questions:
  - id: how-keys-expire
    lesson: lazy-deletion
    subjects: 1
    ask:
      en: How are expired keys removed?
      zh: Redis 的过期删除策略是什么？
    answer:
      en: >-
        In two ways. **Lazily**: every lookup checks the deadline and deletes a dead key, so none is ever served.
        **Actively**: a periodic cycle samples keys with a TTL and deletes the dead ones, within a time budget.
      zh: >-
        **惰性删除**加**定期删除**。每次访问键都先检查是否过期，过期就删，所以不会读到过期数据；
        另外有定时任务抽查带 TTL 的键，在限定的时间内删掉其中已过期的。
    points:
      - en: Lazy deletion on access
        zh: 访问时惰性删除
      - en: A periodic cycle that samples, and never scans everything at once
        zh: 定期删除是抽样，不是一次全量扫描
      - en: Together they balance CPU against memory
        zh: 两者配合，兼顾 CPU 和内存
    follow-up:
      en: Why is one of them not enough?
      zh: 只用其中一种行不行？
    reply:
      en: >-
        Alone, lazy deletion leaks keys that nobody reads again. The cycle alone would serve dead keys that it has not
        reached.
      zh: 只有惰性删除，没人再访问的键会一直占着内存；只有定期删除，还没轮到的过期键就会被读出来。
    proof:
      - run:
          - DEBUG SET-ACTIVE-EXPIRE 0
          - 'SIM FILL 4 PREFIX live: SIZE 5 TTL 1h'
          - SIM FILL 12 SIZE 5 TTL 1s
          - SIM ADVANCE 2s
          - GET key:3
        view: expiry
        check: reply == nil and unlinked.cause == "lazy_expiry" and dead_keys == 11
        en: The cycle is switched off. `GET` finds a dead key and deletes it, but {dead_keys} others stay.
        zh: 先关掉定期删除。`GET` 发现键已过期，顺手删掉，但另外 {dead_keys} 个还留着。
      - run: [DEBUG SET-ACTIVE-EXPIRE 1, SIM TICK]
        view: expiry
        check: dead_keys == 0 and $(DBSIZE) == 4
        en: With the cycle on, the next tick finds the rest.
        zh: 打开定期删除，下一次定时任务就把剩下的清掉了。

  - id: where-deadline
    lesson: lazy-deletion
    subjects: 2
    ask:
      en: Where is a TTL stored, and how does a lookup know that it has passed?
      zh: 过期时间存在哪里？Redis 怎么判断一个键过期了？
    answer:
      en: >-
        Each database has a second table, `expires`, from key to deadline. The deadline is an absolute Unix time in
        milliseconds. A lookup finds the key there, and compares the deadline with the clock.
        Redis 8.8 and Valkey 9.1 keep the table, but put the deadline in the object.
      zh: >-
        每个数据库除了键空间，还有一个过期字典 `expires`，记录键到过期时刻的映射，存的是毫秒级的绝对时间戳。
        访问键时到过期字典里查一下，当前时间大于它就算过期。
        Redis 8.8 和 Valkey 9.1 保留了过期字典，但时间戳存在对象里。
    points:
      - en: A separate table, not the object header
        zh: 存在单独的过期字典里，不在对象头里
      - en: An absolute time in milliseconds
        zh: 存的是毫秒级绝对时间戳
      - en: Keys without a TTL pay nothing
        zh: 没有 TTL 的键不付出任何开销
    follow-up:
      en: What does a TTL cost?
      zh: 设置一个 TTL 要多花多少内存？
    reply:
      en: A {cost}-byte entry and its share of the buckets. The name is shared, and `MEMORY USAGE` shows none of it.
      zh: 一个 {cost} 字节的 entry，外加分摊的哈希桶。键名是共用的，这部分开销 `MEMORY USAGE` 看不到。
    proof:
      - run: [SET other x EX 600, SET k hello]
        view: object
        let:
          before: used_memory
        en: Without a TTL, `k` takes {$(MEMORY USAGE k)} bytes.
        zh: 没有 TTL 时，`k` 占 {$(MEMORY USAGE k)} 字节。
      - run: EXPIRE k 60
        view: object
        let:
          cost: used_memory - before
        check: cost == 24 and $(MEMORY USAGE k) == 64
        en: "`EXPIRE` adds an entry of {cost} bytes to the second table, pointing at the same name."
        zh: "`EXPIRE` 在过期字典里加了一个 {cost} 字节的 entry，指向同一个键名。"

  - id: active-cycle
    lesson: expiry-cycle
    subjects: 3
    ask:
      en: How often does the expiry cycle run, how many keys does it check, and when does it stop?
      zh: 定期删除多久执行一次？每次查多少个键？什么时候停？
    answer:
      en: >-
        {config("hz")} times a second, by `hz`. A round takes about 20 keys with a TTL and deletes the dead. It repeats
        while more than {threshold}% were dead, for at most a quarter of the tick: {budget} ms.
      zh: >-
        由 `hz` 决定，默认每秒 {config("hz")} 次。每轮从过期字典取大约 20 个键，删掉已过期的；过期比例超过 {threshold}%
        就再来一轮，但总耗时不超过一个周期的四分之一，即 {budget} 毫秒。
    points:
      - en: "`hz` times a second, about 20 keys a round"
        zh: 每秒 `hz` 次，每轮约 20 个键
      - en: It repeats while many of the sample are dead
        zh: 过期比例高就继续下一轮
      - en: A time budget ends it regardless
        zh: 有时间上限，到点就停
    expected:
      en: >-
        “20 random keys, again above 25%.” That was Redis 5. Redis 7.2 walks the table with a cursor, and repeats above
        {threshold}%. Give both.
      zh: 常见的答案是“随机抽 20 个，超过 25% 就继续”，那是 Redis 5。7.2 改用游标顺序扫描，阈值是 {threshold}%。两个都说最稳妥。
    follow-up:
      en: What happens when the time runs out?
      zh: 时间用完了还没删完怎么办？
    reply:
      en: The cursor keeps its place. Until the next tick, a fast cycle of at most 1 ms runs between bouts of commands.
      zh: 游标会记住位置，下次接着扫。在下一个周期之前，事件循环的间隙还会跑快速模式，每次最多 1 毫秒。
    proof:
      - run:
          - DEBUG SET-ACTIVE-EXPIRE 0
          - 'SIM FILL 100 PREFIX long: SIZE 5 TTL 1h'
          - 'SIM FILL 100 PREFIX short: SIZE 5 TTL 1s'
          - SIM ADVANCE 2s
          - DEBUG SET-ACTIVE-EXPIRE 1
          - SIM TICK
        view: expiry
        let:
          threshold: expiry_round[3].threshold_percent
          budget: expiry_round[3].budget / 1000000
        check:
          - threshold == 10 and budget == 25 and len(expiry_round.sample) in 20..26
          - expiry_round[3].decision == "repeat"
        en: >-
          The first round meets {len(expiry_round.sample)} keys, and {expiry_round[3].dead} are dead. That is above
          {threshold}%, so another follows.
        zh: 第一轮查了 {len(expiry_round.sample)} 个键，{expiry_round[3].dead} 个已过期，超过 {threshold}%，于是继续下一轮。

  - id: why-no-timers
    lesson: expiry-cycle
    subjects: 4
    ask:
      en: Why not delete each key right at its deadline, with a timer or a queue?
      zh: 为什么不给每个键挂一个定时器，到期立刻删除？
    answer:
      en: >-
        Punctual deletion needs the deadlines in order: more memory for each key, and more work on each write. When many
        fall due together, it also takes the one thread from clients. A lookup's check is already exact, so lateness
        costs only memory.
      zh: >-
        定时删除要维护一个按时间排序的结构，每个键多占内存，每次写入多花 CPU；大量键同时到期时，还会和正常请求抢主线程。
        而惰性删除已经保证读不到过期数据，晚一点删，代价只是多占一会儿内存。
    points:
      - en: An ordered structure costs memory and CPU
        zh: 维护有序结构要付出内存和 CPU
      - en: Bursts of deadlines would hold up clients
        zh: 集中到期会阻塞正常请求
      - en: Late deletion is invisible to readers
        zh: 晚删不影响读到的结果
    follow-up:
      en: Can expiry notifications drive a delayed job, then?
      zh: 那能用过期事件通知来做延时任务吗？
    reply:
      en: >-
        Not reliably. The event fires on deletion, which can be much later. Poll a sorted set scored by due time
        instead.
      zh: 不可靠。事件是键真正被删除时才发的，可能晚很久。更稳妥的做法是用 ZSet 按到期时间排序，再轮询。
    proof:
      - run:
          - 'SIM FILL 5000 PREFIX long: SIZE 5 TTL 1d'
          - 'SIM FILL 100 PREFIX job: SIZE 5 TTL 1s'
          - SIM ADVANCE 6s
        view: expiry
        check: count("job:*") > 50 and len($(KEYS job:*)) == 0
        en: Five seconds past their deadline, {count("job:*")} of 100 jobs are not yet deleted. No client can read them.
        zh: 到期 5 秒之后，100 个任务键里还有 {count("job:*")} 个没删，但客户端一个也读不到。

  - id: mass-expiry
    lesson: hz-and-mass-expiry
    subjects: 5
    ask:
      en: What goes wrong when many keys expire together, and how do you prevent it?
      zh: 大量 key 同时过期会有什么问题？怎么避免？
    answer:
      en: >-
        In Redis, the cycle keeps repeating and uses its whole budget, so clients see pauses of 25 ms. Behind it, all
        those misses reach the database at once. Add a random spread to the TTLs.
      zh: >-
        对 Redis 来说，定期删除会一轮接一轮，把时间预算用满，请求出现 25 毫秒左右的毛刺；对后端来说，
        缓存同时失效，流量全部打到数据库，也就是缓存雪崩。办法是给 TTL 加随机值，把过期时间打散。
    points:
      - en: Latency spikes on the main thread
        zh: 主线程出现延迟毛刺
      - en: A wave of misses hits the database
        zh: 缓存雪崩，压垮数据库
      - en: Add jitter to the TTLs
        zh: 给 TTL 加随机抖动
    follow-up:
      en: Which figures would confirm it?
      zh: 看哪些指标能确认是这个原因？
    reply:
      en: >-
        A jump in `expired_keys` with a rise in `expired_time_cap_reached_count`. The slow log shows nothing, as no
        command is slow.
      zh: "`expired_keys` 陡增，同时 `expired_time_cap_reached_count` 上涨。慢日志里看不到，因为慢的不是命令。"
    proof:
      - run: [SIM FILL 100000 SIZE 5 TTL 1s, SIM ADVANCE 1s, SIM TICK]
        view: expiry
        check: expired_time_cap_reached_count > 0 and longest_pause_us in 24000..27000
        en: 100,000 keys die together. The cycle holds the thread for an estimated {round(longest_pause_us / 1000)} ms.
        zh: 10 万个键同时到期，定期删除占住主线程约 {round(longest_pause_us / 1000)} 毫秒（估算）。
      - run: [SIM RESET, SIM FILL 100000 SIZE 5 TTL 1s-60s, SIM ADVANCE 60s]
        view: expiry
        check: expired_time_cap_reached_count == 0 and expired_keys > 95000
        en: Spread over a minute, {expired_keys} keys go and no cycle runs out of time.
        zh: 把过期时间打散到一分钟里，同样删了 {expired_keys} 个键，却没有一次超时。

  - id: dead-keys-linger
    lesson: hz-and-mass-expiry
    subjects: [1, 3]
    ask:
      en: These keys expired a while ago. Why is their memory still in use?
      zh: key 明明已经过期了，为什么内存还没释放？
    answer:
      en: >-
        Nobody has read them, and the cycle has not reached them. While dead keys are a small share of those with a TTL,
        it does one round a tick: about 200 keys a second. Until then they count in `DBSIZE` and `used_memory`.
      zh: >-
        因为没人访问它们，定期删除也还没扫到。过期键占比不高时，每个周期只跑一轮，一秒大约只查 200 个键。
        在被删掉之前，它们一直算在 `DBSIZE` 和 `used_memory` 里。
    points:
      - en: Expired is not the same as deleted
        zh: 过期不等于已删除
      - en: Long-lived keys dilute the sample
        zh: 长 TTL 的键稀释了样本
      - en: Below the threshold, the cycle stops after one round
        zh: 比例低于阈值，跑一轮就停
    follow-up:
      en: How do you reclaim them now?
      zh: 想马上回收，有什么办法？
    reply:
      en: Run `SCAN` over the keyspace, which deletes the dead keys that it meets. `KEYS` only hides them.
      zh: 用 `SCAN` 把键空间扫一遍，遇到的过期键会被删除。`KEYS` 只是不返回它们，并不会删。
    proof:
      - run:
          - 'SIM FILL 19000 PREFIX long: SIZE 5 TTL 1d'
          - 'SIM FILL 1000 PREFIX short: SIZE 5 TTL 1s'
          - SIM ADVANCE 11s
          - KEYS short:*
        view: expiry
        check: count("short:*") in 850..950 and len(reply) == 0
        en: Ten seconds after their deadline, {count("short:*")} of 1,000 dead keys remain, though `KEYS` lists none.
        zh: 到期 10 秒后，1,000 个过期键还剩 {count("short:*")} 个，尽管 `KEYS` 一个也查不到。
      - run: SCAN 0 MATCH short:* COUNT 100000
        view: expiry
        check: $(DBSIZE) == 19000
        en: One pass of `SCAN` deletes them all. In production, take it in small steps.
        zh: "`SCAN` 扫一遍就全删掉了。线上要分成小批来扫。"

  - id: raising-hz
    lesson: hz-and-mass-expiry
    subjects: 3
    ask:
      en: What does raising `hz` do for expiry?
      zh: 调大 `hz` 对过期删除有什么影响？
    answer:
      en: >-
        More ticks mean more rounds, so scattered dead keys go sooner, for a little idle CPU. A mass expiry ends no
        sooner: the budget stays a quarter of the time, in shorter pauses. It never frees a live key.
      zh: >-
        周期变多，抽查的轮数就多，零散的过期键回收得更快，代价是空闲时多耗一点 CPU。但集中过期不会更快删完：
        总预算仍是四分之一的时间，只是每次停顿更短。没过期的键它也管不了。
    points:
      - en: Lingering dead keys go faster
        zh: 残留的过期键回收更快
      - en: Pauses get shorter; the CPU share stays 25%
        zh: 单次停顿变短，CPU 占比上限仍是 25%
      - en: It is no cure for running out of memory
        zh: 解决不了内存不足
    follow-up:
      en: Is there a more direct option?
      zh: 有没有更对症的配置？
    reply:
      en: "`active-expire-effort`, from 1 to 10, enlarges the sample and the budget, and lowers the threshold."
      zh: 有，`active-expire-effort`，取值 1 到 10。调大后每轮查得更多、时间预算更长、继续的阈值更低。
    proof:
      - run:
          - 'SIM FILL 19000 PREFIX long: SIZE 5 TTL 1d'
          - 'SIM FILL 1000 PREFIX short: SIZE 5 TTL 1s'
          - SIM ADVANCE 11s
        view: expiry
        let:
          slow: expired_keys
        en: At `hz 10`, ten seconds reclaim {slow} of 1,000 dead keys.
        zh: "`hz 10` 时，10 秒只回收了 1,000 个过期键中的 {slow} 个。"
      - run: [CONFIG SET hz 50, SIM ADVANCE 10s]
        view: expiry
        check: (expired_keys - slow) / slow in 3..7
        en: At `hz 50`, the next ten reclaim {expired_keys - slow}.
        zh: 改成 `hz 50`，接下来的 10 秒回收了 {expired_keys - slow} 个。

  - id: setting-ttl
    lesson: expiry-and-eviction
    subjects: 8
    ask:
      en: How do you set a TTL, and what is it for besides saving memory?
      zh: 怎么给 key 设置过期时间？除了省内存，它还有什么用？
    answer:
      en: >-
        With `EXPIRE` and its relatives, or in the write itself: `SET k v EX 60`. `PERSIST` removes it. A TTL also
        bounds how stale a cache can be, and ends sessions, codes, rate windows and the lock of a client that crashed.
      zh: >-
        用 `EXPIRE` 系列命令，或者写入时直接带上：`SET k v EX 60`；`PERSIST` 可以取消。TTL 还能给缓存不一致兜底，
        实现会话、验证码、限流窗口，以及防止持锁的客户端宕机后死锁。
    points:
      - en: "`EXPIRE`, or `SET` with `EX` or `PX`"
        zh: "`EXPIRE`，或 `SET` 带 `EX`、`PX`"
      - en: Value and TTL in one command, so that a crash cannot part them
        zh: 写值和设 TTL 要用一条命令，保证原子性
      - en: Sessions, locks and bounded staleness
        zh: 会话、分布式锁、缓存一致性兜底
    follow-up:
      en: Does a later write keep the TTL?
      zh: 之后再修改这个 key，TTL 还在吗？
    reply:
      en: >-
        An edit such as `INCR` or `HSET` does. A plain `SET` drops it, unless given `KEEPTTL`, and the key then lives
        for ever.
      zh: "`INCR`、`HSET` 这类原地修改会保留；普通的 `SET` 会清掉 TTL，键就永不过期了，除非加上 `KEEPTTL`。"
    proof:
      - run: [SET hits 10000 EX 60, INCR hits]
        view: object
        check: $(TTL hits) == 60
        en: After `INCR`, the TTL is still {$(TTL hits)}.
        zh: "`INCR` 之后，TTL 仍然是 {$(TTL hits)}。"
      - run: SET hits 0
        view: object
        check: $(TTL hits) == -1
        en: A plain `SET` removes the deadline, and `TTL` says {$(TTL hits)}.
        zh: 普通的 `SET` 删掉了过期时间，`TTL` 返回 {$(TTL hits)}。

  - id: expiry-on-replicas
    lesson: lazy-deletion
    subjects: 7
    ask:
      en: Who expires keys on a replica?
      zh: 主从模式下，从库怎么处理过期键？
    answer:
      en: >-
        The primary. When it deletes a dead key, it sends a `DEL` or `UNLINK` down the replication stream. Until then
        the replica keeps the key, but checks the deadline by its own clock and answers reads as if it were gone.
      zh: >-
        由主库负责。主库删除过期键时，会向从库同步一条 `DEL` 或 `UNLINK`。在那之前从库不会自己删，
        但读请求到来时会按自己的时钟判断，已过期就当作不存在。
    points:
      - en: A replica does not delete the primary's keys by itself
        zh: 从库不会主动删除主库同步来的键
      - en: The primary propagates a delete
        zh: 主库删除后同步删除命令
      - en: Reads on the replica already return nil
        zh: 从库上读过期键会返回空
    expected:
      en: >-
        “A replica can serve expired data” describes very old versions. In 7.2 it takes a replica whose clock is behind.
      zh: “从库会读到过期数据”是很老的版本才有的问题。在 7.2 里，只有从库时钟偏慢才会这样。
    follow-up:
      en: Does a replica evict when it reaches `maxmemory`?
      zh: 从库内存达到 `maxmemory` 会触发淘汰吗？
    reply:
      en: >-
        Not by default, as `replica-ignore-maxmemory` is on. It follows the primary's deletes, so give it as much
        memory.
      zh: 默认不会，`replica-ignore-maxmemory` 是开启的。它只跟随主库的删除，所以内存不能比主库小。
    outside:
      en: Replication is not simulated. This follows `expireIfNeeded` in Redis 7.2, and was tried on two 7.2.11 servers.
      zh: 模型不包含主从复制。答案依据 Redis 7.2 的 `expireIfNeeded`，并在两个 7.2.11 实例上验证过。

drills:
  - id: drill-cycle-repeats
    lesson: expiry-cycle
    title:
      en: Does the cycle repeat?
      zh: 定期删除会再来一轮吗？
    pick:
      doomed: 10..60
    run:
      - DEBUG SET-ACTIVE-EXPIRE 0
      - 'SIM FILL {200 - doomed} PREFIX long: SIZE 5 TTL 1h'
      - 'SIM FILL {doomed} PREFIX short: SIZE 5 TTL 1s'
      - SIM ADVANCE 2s
      - DEBUG SET-ACTIVE-EXPIRE 1
    predict: SIM TICK
    en: >-
      In Redis 7.2, a round of active expiry checks {len(expiry_round.sample)} keys and finds {expiry_round[2].dead}
      dead. There is time left. What comes next?
    zh: Redis 7.2 的一轮定期删除查了 {len(expiry_round.sample)} 个键，其中 {expiry_round[2].dead} 个已过期，时间还有富余。接下来呢？
    choices:
      - en: Another round, at once
        zh: 立刻再来一轮
        right: repeated
      - en: It waits for the next tick
        zh: 等下一个周期
        right: not repeated
    then:
      view: expiry
      let:
        repeated: expiry_round[-1].round > expiry_round[1].round
      check: repeated == (floor(100 * expiry_round[2].dead / len(expiry_round.sample)) > 10)
      en: >-
        {floor(100 * expiry_round[2].dead / len(expiry_round.sample))}% were dead, and it repeats only above
        {expiry_round[-1].threshold_percent}%. The well-known 25% is Redis 5's threshold.
      zh: >-
        过期比例是 {floor(100 * expiry_round[2].dead / len(expiry_round.sample))}%，超过
        {expiry_round[-1].threshold_percent}% 才会继续。常说的 25% 是 Redis 5 的阈值。

  - id: drill-ttl-after
    lesson: expiry-and-eviction
    title:
      en: What is the TTL now?
      zh: 现在 TTL 是多少？
    pick:
      ttl: [60, 90, 120, 300]
      wait: [10, 20, 45]
      command:
        - '"SET k 2"'
        - '"SET k 2 KEEPTTL"'
        - '"INCR k"'
        - '"APPEND k 0"'
        - '"GETSET k 2"'
        - '"PERSIST k"'
        - '"EXPIRE k 0"'
        - '"EXPIRE k 30"'
    run:
      - SET k 1 EX {ttl}
      - SIM ADVANCE {wait}s
    predict: "{command}"
    number: $(TTL k)
    en: You run `SET k 1 EX {ttl}`, wait {wait} seconds, and run `{command}`. What does `TTL k` reply?
    zh: 先执行 `SET k 1 EX {ttl}`，过 {wait} 秒再执行 `{command}`。这时 `TTL k` 返回多少？
    then:
      view: object
      en: >-
        It replies {$(TTL k)}. Edits and `KEEPTTL` keep the deadline, and `EXPIRE` replaces it. `SET`, `GETSET` and
        `PERSIST` remove it, which reads -1. `EXPIRE k 0` deletes the key, which reads -2.
      zh: >-
        返回 {$(TTL k)}。原地修改和 `KEEPTTL` 保留过期时间，`EXPIRE` 重新设置；`SET`、`GETSET`、`PERSIST` 会清除它，
        返回 -1；`EXPIRE k 0` 直接删除键，返回 -2。
