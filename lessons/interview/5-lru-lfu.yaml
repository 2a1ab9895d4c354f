topic:
  en: LRU and LFU
  zh: LRU 与 LFU

questions:
  - id: approximate-lru
    lesson: approximate-lru
    subjects: 13
    ask:
      en: How does Redis implement LRU?
      zh: Redis 的 LRU 是怎么实现的？
    answer:
      en: >-
        Approximately. Each value's header holds a 24-bit time of last access. To evict, Redis samples
        {config("maxmemory-samples")} keys, merges them into a pool of the 16 idlest seen so far, and takes the pool's idlest.
      zh: >-
        是近似 LRU。每个对象头里用 24 位记录最近一次访问的时间。淘汰时采样 {config("maxmemory-samples")} 个键，
        放进一个容量为 16、按空闲时间排序的淘汰池，再淘汰池里空闲最久的那个。
    points:
      - en: A timestamp in the header, and no list
        zh: 对象头里记时间戳，没有链表
      - en: A sample of `maxmemory-samples` keys
        zh: 每次采样 `maxmemory-samples` 个键
      - en: A pool keeps good candidates between evictions
        zh: 淘汰池跨多次淘汰保留候选
    expected:
      en: “The oldest of five random keys” leaves out the pool, in which earlier samples compete too.
      zh: “随机取五个，淘汰最旧的”漏掉了淘汰池，之前采样到的键也在参与比较。
    follow-up:
      en: How fine is that clock?
      zh: 这个时钟的精度是多少？
    reply:
      en: One second, so keys touched in the same second tie. 24 bits of seconds wrap after about 194 days.
      zh: 1 秒，同一秒内访问的键分不出先后。24 位的秒数大约 194 天回绕一次。
    proof:
      - run:
          - CONFIG SET maxmemory-policy allkeys-lru
          - 'SIM FILL 60 PREFIX item: SIZE 5 OVER 60s'
          - CONFIG SET maxmemory {used_memory}
          - repeat 9 SET new:{i} hello
        view: eviction
        check: len(eviction_sample.candidates) in 1..5 and len(pool) in 10..16
        en: >-
          The sample is offered to the pool, and `{victim_chosen.key}` goes from its idle end. {len(pool)} candidates
          stay.
        zh: 采样到的键进入淘汰池，空闲最久的 `{victim_chosen.key}` 被淘汰，还有 {len(pool)} 个候选留到下次。

  - id: why-not-exact-lru
    lesson: approximate-lru
    subjects: 13
    ask:
      en: Why does Redis not keep an exact LRU list?
      zh: Redis 为什么不用严格的 LRU？
    answer:
      en: >-
        Memory. A list needs two pointers for each key, 16 bytes, while the timestamp fits in spare bits of the header.
        Each read would also relink a node. And sampling is close enough, as LRU is itself only a guess at the future.
      zh: >-
        主要是为了省内存。链表要给每个键加两个指针，共 16 字节，而时间戳只用对象头里现成的空位；每次访问还得移动节点。
        何况 LRU 本身就只是对未来的猜测，采样的效果已经足够接近。
    points:
      - en: Two pointers for every key
        zh: 每个键要多两个指针
      - en: Extra writes on each access
        zh: 每次访问都要改链表
      - en: Sampling comes close
        zh: 采样的效果已经很接近
    expected:
      en: >-
        Many say that relinking would be too slow. It takes constant time; the reason that `redis.conf` gives is memory.
      zh: 很多人答“移动链表太慢”。其实那是 O(1) 的，`redis.conf` 里给出的理由是省内存。
    follow-up:
      en: How close is it, and can you improve it?
      zh: 到底有多接近？还能更准吗？
    reply:
      en: >-
        Here {percent(with_five)} of victims are right with 5 samples, and {percent(eviction_accuracy)} with 10, for
        more CPU.
      zh: 在这个实验里，采样 5 个时 {percent(with_five)} 的淘汰是对的，采样 10 个时是 {percent(eviction_accuracy)}，代价是多耗 CPU。
    proof:
      - run:
          - CONFIG SET maxmemory-policy allkeys-lru
          - SIM FILL 10000 SIZE 20 OVER 3h
          - CONFIG SET maxmemory {round(used_memory * 0.56)}
          - SIM ADVANCE 1s
        view: eviction
        let:
          with_five: eviction_accuracy
        check: with_five in 0.85..0.93
        en: Half of 10,000 keys go. An exact LRU would have taken {percent(with_five)} of the same ones.
        zh: 从 10,000 个键里淘汰一半，其中 {percent(with_five)} 与严格 LRU 的选择一致。
      - run:
          - SIM RESET
          - CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples 10
          - SIM FILL 10000 SIZE 20 OVER 3h
          - CONFIG SET maxmemory {round(used_memory * 0.56)}
          - SIM ADVANCE 1s
        view: eviction
        check: eviction_accuracy > with_five + 0.02
        en: With 10 samples it is {percent(eviction_accuracy)}.
        zh: 采样数改成 10，一致率升到 {percent(eviction_accuracy)}。

  - id: write-an-lru
    lesson: approximate-lru
    subjects: 14
    ask:
      en: Write an LRU cache by hand, with `get` and `put` in O(1).
      zh: 手写一个 LRU 缓存，要求 `get` 和 `put` 都是 O(1)。
    answer:
      en: >-
        Keep a hash map from key to node, and a doubly linked list in order of use, with a sentinel at each end.

        `get`: look the node up, unlink it, and link it at the front.

        `put`: if the key exists, update it and move it to the front. Otherwise add a node there and, if over capacity,
        unlink the last node and erase its key from the map.
      zh: >-
        哈希表加双向链表：哈希表存 key 到节点的映射，链表按使用顺序排列，头尾各放一个哨兵节点。

        `get`：查到节点，摘下来，插到头部。

        `put`：key 已存在就更新并移到头部；否则在头部插入新节点，超出容量时摘掉尾节点，并从哈希表里删除它的 key。
    points:
      - en: A hash map and a doubly linked list
        zh: 哈希表加双向链表
      - en: Both reads and updates move the node to the front
        zh: 读取和更新都要把节点移到头部
      - en: The node holds its key, so the map's entry can be erased
        zh: 节点里要存 key，淘汰时才能删哈希表
    follow-up:
      en: Would a singly linked list do?
      zh: 用单链表行不行？
    reply:
      en: Unlinking needs the node before, which a singly linked list has to search for.
      zh: 摘除节点需要前驱，单链表找前驱得遍历，就不是 O(1) 了。
    proof:
      - run:
          - CONFIG SET maxmemory-policy allkeys-lru
          - SET a x
          - SIM ADVANCE 5s
          - SET b x
          - SIM ADVANCE 5s
          - SET c x
          - SIM ADVANCE 5s
          - GET a
        view: eviction
        check: exact_victim == "b"
        en: A test for your code. Put `a`, `b` and `c`, then get `a`. The next victim must be `{exact_victim}`.
        zh: 给你的代码一个测试用例：依次放入 `a`、`b`、`c`，再读一次 `a`，下一个被淘汰的必须是 `{exact_victim}`。

  - id: lfu-against-lru
    lesson: scan
    subjects: 15
    ask:
      en: What does LFU fix that LRU gets wrong?
      zh: LFU 解决了 LRU 的什么问题？
    answer:
      en: >-
        To LRU, a key read once just now beats a key read a thousand times until a moment ago. So a scan or batch job
        flushes the hot keys. LFU ranks by how often a key is used, and the scan's keys evict each other.
      zh: >-
        缓存污染。在 LRU 看来，刚被读过一次的键，比刚才还被读了上千次的键更值得留下，所以一次批量扫描就能把热点数据冲掉。
        LFU 看的是访问频率，扫描带进来的冷数据只会互相淘汰。
    points:
      - en: LRU sees only the last access
        zh: LRU 只看最后一次访问
      - en: One-off reads pollute the cache
        zh: 一次性的批量读取会污染缓存
      - en: LFU keeps what is used often
        zh: LFU 留下访问频繁的键
    follow-up:
      en: When is LFU worse?
      zh: LFU 什么时候不如 LRU？
    reply:
      en: >-
        When popularity shifts fast. Yesterday's hits linger until they decay, and new keys go before they prove
        themselves.
      zh: 热点变化很快的时候。旧热点要等计数衰减才肯让位，新键还没攒够访问就先被淘汰了。
    proof:
      - run:
          - CONFIG SET maxmemory 60kb maxmemory-policy allkeys-lru
          - 'SIM TRAFFIC 3000 UNIFORM KEYS 100 PREFIX hot:'
          - SIM TRAFFIC 3000 SCAN RATE 100
        view: eviction
        check: count("hot:*") <= 5
        en: Under LRU, a scan leaves {count("hot:*")} of 100 hot keys.
        zh: LRU 下，一次扫描过后，100 个热点键只剩 {count("hot:*")} 个。
      - run:
          - SIM RESET
          - CONFIG SET maxmemory 60kb maxmemory-policy allkeys-lfu
          - 'SIM TRAFFIC 3000 UNIFORM KEYS 100 PREFIX hot:'
          - SIM TRAFFIC 3000 SCAN RATE 100
        view: eviction
        check: count("hot:*") >= 95
        en: Under LFU, the same scan leaves {count("hot:*")}.
        zh: 换成 LFU，同样的扫描过后还剩 {count("hot:*")} 个。

  - id: lfu-bits
    lesson: lfu-counter
    subjects: 15
    ask:
      en: How does LFU fit in the object header?
      zh: LFU 的访问信息在对象头里是怎么存的？
    answer:
      en: >-
        It reuses LRU's 24 bits: 16 for the minute of the last access, and 8 for a counter. The counter is logarithmic.
        An access raises it with chance 1 / ((counter - {start}) × `lfu-log-factor` + 1), up to 255.
      zh: >-
        复用 LRU 的那 24 位：高 16 位记上次访问的分钟数，低 8 位是计数器。计数器按对数增长，每次访问以
        1 / ((计数 - {start}) × `lfu-log-factor` + 1) 的概率加一，最大 255。
    points:
      - en: 16 bits of minutes and an 8-bit counter
        zh: 16 位分钟时间戳加 8 位计数器
      - en: The counter rises by chance, ever more rarely
        zh: 按概率递增，越大越难涨
      - en: It is no count of accesses
        zh: 它不等于访问次数
    follow-up:
      en: Why does a new key start at {start}?
      zh: 新键的计数为什么从 {start} 开始？
    reply:
      en: At 0 it would be the first victim, before it had any chance to be read again.
      zh: 如果从 0 开始，新键还没来得及被再次访问，就会第一个被淘汰。
    proof:
      - run: [CONFIG SET maxmemory-policy allkeys-lfu, SET key:0 hello]
        view: object
        let:
          start: $(OBJECT FREQ key:0)
        check: start == 5
        en: A new key's counter is {start}.
        zh: 新键的计数是 {start}。
      - run: [SIM TRAFFIC 1000 UNIFORM KEYS 1, GET key:0]
        view: object
        check: lfu_rolled.counter in 13..27
        en: After 1,000 reads it is only {lfu_rolled.counter}. This read had a chance of {percent(lfu_rolled.chance)}.
        zh: 读了 1,000 次，计数才到 {lfu_rolled.counter}。这一次访问加一的概率是 {percent(lfu_rolled.chance)}。

  - id: lfu-decay
    lesson: lfu-counter
    subjects: 15
    ask:
      en: Under LFU, how does a key that was once hot ever leave?
      zh: LFU 下，曾经的热点键怎么才会被淘汰？
    answer:
      en: >-
        Its counter decays, by 1 for every `lfu-decay-time` idle minutes; the default is {config("lfu-decay-time")}. No
        job does this. The loss is worked out from the stored minute when the key is accessed or sampled.
      zh: >-
        靠衰减：每空闲 `lfu-decay-time` 分钟（默认 {config("lfu-decay-time")}），计数减一。并没有后台任务去减，
        而是在键被访问或被采样时，根据记下的分钟数现算。
    points:
      - en: The counter falls with idle time
        zh: 计数随空闲时间衰减
      - en: "`lfu-decay-time` sets the pace"
        zh: 速度由 `lfu-decay-time` 控制
      - en: It is computed on demand
        zh: 衰减是用到时才计算的
    expected:
      en: Some say that decay halves the counter. In 7.2 it subtracts.
      zh: 有的资料说衰减是计数减半，7.2 里是做减法。
    follow-up:
      en: What does `lfu-decay-time 0` do?
      zh: 把 `lfu-decay-time` 设成 0 会怎样？
    reply:
      en: It switches decay off, so old favourites keep their place for ever.
      zh: 计数永不衰减，过气的热点会一直占着内存。
    proof:
      - run:
          - CONFIG SET maxmemory-policy allkeys-lfu
          - SIM TRAFFIC 2000 UNIFORM KEYS 1 SIZE 5
          - SIM ADVANCE 10m
          - GET key:0
        view: object
        check: lfu_rolled.stored - lfu_rolled.decayed == 10
        en: >-
          The header still says {lfu_rolled.stored}. Ten idle minutes come off at this read, leaving
          {lfu_rolled.decayed}.
        zh: 对象头里存的还是 {lfu_rolled.stored}，这次访问才扣掉空闲的 10 分钟，剩下 {lfu_rolled.decayed}。

  - id: keep-hot-rows
    lesson: choosing-a-policy
    subjects: 16
    ask:
      en: The database has 20 million rows, and Redis holds 200,000. How do you keep the hot ones?
      zh: MySQL 里有 2000 万条数据，Redis 只存 20 万，怎么保证存的都是热点？
    answer:
      en: >-
        Let eviction find them. Measure what 200,000 entries take, set `maxmemory` to that, and choose `allkeys-lfu` or
        `allkeys-lru`. Load a row into the cache on each miss. Hot rows keep being used, and cold ones fall out.
      zh: >-
        交给淘汰策略去筛。先估算 20 万条数据的内存，据此设置 `maxmemory`，策略选 `allkeys-lfu` 或 `allkeys-lru`；
        未命中时查库并回填。热数据不断被访问就会留下，冷数据自然被挤出去。
    points:
      - en: Size `maxmemory` for the hot set
        zh: 按热点数据量设置 `maxmemory`
      - en: An `allkeys` policy, LFU or LRU
        zh: 使用 `allkeys` 的 LFU 或 LRU
      - en: Fill on a miss, and watch the hit ratio
        zh: 未命中时回填，并监控命中率
    follow-up:
      en: What hit ratio can 1% of the rows give?
      zh: 只缓存 1% 的数据，命中率能有多少？
    reply:
      en: That depends on the skew. Here it is {percent(skewed)} for Zipf traffic, and {percent(even)} for even traffic.
      zh: 取决于访问有多集中。这个实验里，Zipf 分布下是 {percent(skewed)}，均匀访问时只有 {percent(even)}。
    proof:
      - run: [CONFIG SET maxmemory 36kb maxmemory-policy allkeys-lfu, SIM TRAFFIC 30000 ZIPF KEYS 20000]
        view: eviction
        let:
          skewed: keyspace_hits / 30000
        check: skewed > 0.4 and count("*") in 180..220
        en: >-
          At a thousandth of the scale, {count("*")} of 20,000 rows fit, and serve {percent(skewed)} of skewed traffic.
        zh: 把规模缩小一千倍：2 万条数据只放得下 {count("*")} 条，却接住了 {percent(skewed)} 的请求。
      - run: [CONFIG RESETSTAT, SIM TRAFFIC 10000 UNIFORM KEYS 20000]
        view: eviction
        let:
          even: keyspace_hits / 10000
        check: even < 0.02
        en: Without hot rows, the same cache serves {percent(even)}.
        zh: 如果根本没有热点，同样的缓存只能接住 {percent(even)}。

  - id: what-is-an-access
    lesson: approximate-lru
    subjects: 13
    ask:
      en: Which commands count as an access for LRU and LFU?
      zh: 哪些命令会刷新键的 LRU、LFU 信息？
    answer:
      en: >-
        Any ordinary read or write, and also `TOUCH` and `EXPIRE`. Commands that only inspect a key do not: `EXISTS`,
        `TYPE`, `TTL`, `OBJECT`, `MEMORY USAGE` and `SCAN`.
      zh: >-
        普通的读写命令都会，`TOUCH` 和 `EXPIRE` 也算。只查看元信息的命令不会，比如 `EXISTS`、`TYPE`、`TTL`、`OBJECT`、
        `MEMORY USAGE` 和 `SCAN`。
    points:
      - en: Writes count as well as reads
        zh: 读和写都算访问
      - en: Inspecting a key leaves it cold
        zh: 查看元信息不算访问
    follow-up:
      en: A key is only ever tested with `EXISTS`. What happens to it?
      zh: 如果一个键只会被 `EXISTS` 判断，会有什么后果？
    reply:
      en: It looks idle however often it is tested, and goes early. `TOUCH` gives the same reply, and counts.
      zh: 不管判断多频繁，它看起来都是冷数据，会被优先淘汰。改用 `TOUCH`，返回值一样，还能刷新访问信息。
    proof:
      - run: [SET seen yes, SIM ADVANCE 60s, TYPE seen, TTL seen, EXISTS seen]
        view: object
        check: $(OBJECT IDLETIME seen) == 60
        en: After `TYPE`, `TTL` and `EXISTS`, the key has still been idle for {$(OBJECT IDLETIME seen)} seconds.
        zh: 执行完 `TYPE`、`TTL`、`EXISTS`，空闲时间仍然是 {$(OBJECT IDLETIME seen)} 秒。
      - run: TOUCH seen
        view: object
        check: $(OBJECT IDLETIME seen) == 0
        en: "`TOUCH` stamps the header."
        zh: "`TOUCH` 才刷新了对象头里的时间。"

drills:
  - id: drill-lfu-decay
    lesson: lfu-counter
    title:
      en: What is the LFU counter?
      zh: LFU 计数是多少？
    pick:
      reads: 3..20
      period: [1, 2, 5]
      minutes: 4..16
    run:
      - CONFIG SET maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time {period}
      - SET key:0 hello
      - SIM TRAFFIC {reads} UNIFORM KEYS 1
      - SIM ADVANCE {minutes}m
    predict: OBJECT FREQ key:0
    number: reply
    en: >-
      With `lfu-log-factor 0`, every access raises the counter. A new key is read {reads} times, and then idles for
      {minutes} minutes with `lfu-decay-time {period}`. What does `OBJECT FREQ` reply?
    zh: >-
      `lfu-log-factor 0` 时，每次访问计数都加一。一个新键被读了 {reads} 次，随后在 `lfu-decay-time {period}` 下空闲
      {minutes} 分钟。`OBJECT FREQ` 返回多少？
    then:
      view: object
      key: key:0
      check: reply == max(5 + reads - floor(minutes / period), 0)
      en: >-
        It starts at 5 and rises to {5 + reads}. Each whole period takes 1 off, {floor(minutes / period)} in all, but
        never below 0. That leaves {reply}.
      zh: 初始值是 5，涨到 {5 + reads}。每过一个完整的衰减周期减一，共 {floor(minutes / period)} 个周期，最低减到 0，结果是 {reply}。

  - id: drill-idle-time
    lesson: approximate-lru
    title:
      en: How long has it been idle?
      zh: 空闲了多久？
    pick:
      first: [20, 30, 40, 50]
      second: 5..15
      command:
        - '"GET k"'
        - '"STRLEN k"'
        - '"TOUCH k"'
        - '"EXPIRE k 600"'
        - '"EXISTS k"'
        - '"TTL k"'
        - '"TYPE k"'
        - '"MEMORY USAGE k"'
    run:
      - SET k hello
      - SIM ADVANCE {first}s
      - "{command}"
      - SIM ADVANCE {second}s
    predict: OBJECT IDLETIME k
    number: reply
    en: You set `k`, wait {first} seconds, run `{command}` and wait {second} more. What does `OBJECT IDLETIME k` reply?
    zh: 写入 `k` 后等 {first} 秒，执行 `{command}`，再等 {second} 秒。`OBJECT IDLETIME k` 返回多少？
    then:
      view: object
      key: k
      en: >-
        {reply} seconds. Reads, writes, `TOUCH` and `EXPIRE` restart the idle time. `EXISTS`, `TTL`, `TYPE` and
        `MEMORY USAGE` do not.
      zh: "{reply} 秒。读写命令、`TOUCH` 和 `EXPIRE` 会让空闲时间归零；`EXISTS`、`TTL`、`TYPE`、`MEMORY USAGE` 不会。"
