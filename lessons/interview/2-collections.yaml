topic:
  en: Collections
  zh: 集合类型与编码

questions:
  - id: structures-by-type
    lesson: compact-encodings
    subjects: 18
    ask:
      en: Which structures back each of the five types?
      zh: 五种基本类型的底层分别是什么数据结构？
    answer:
      en: >-
        A string is an int or an sds. Each collection starts compact and converts when it grows: a hash from listpack
        to hashtable, a list from listpack to quicklist, a set from intset or listpack to hashtable, and a sorted set
        from listpack to a skip list with a hashtable.
      zh: >-
        String 是整数或 SDS。集合类型都是数据少时用紧凑编码，多了再转换：Hash 从 listpack 转哈希表，List 从 listpack
        转 quicklist，Set 从 intset 或 listpack 转哈希表，ZSet 从 listpack 转跳表加哈希表。
    points:
      - en: Small collections are one listpack or intset
        zh: 小集合是一整块 listpack 或 intset
      - en: Big hashes and sets are hashtables; big lists, quicklists
        zh: 大的 Hash、Set 用哈希表，大的 List 用 quicklist
      - en: A big sorted set is a skip list and a hashtable
        zh: 大的 ZSet 是跳表加哈希表
    expected:
      en: Many expect “ziplist” and “linked list”. Redis 7.2 stores no value as either; only old option names remain.
      zh: 很多面试官期待的是“压缩列表”和“双向链表”。Redis 7.2 已经不用它们存数据，只保留了旧的配置项名字。
    follow-up:
      en: Why have two encodings at all?
      zh: 为什么每种类型要准备两套编码？
    reply:
      en: >-
        A compact block has no pointers and suits the CPU cache, but is searched in O(n). That wins only while n is
        small.
      zh: 紧凑编码没有指针开销，对 CPU 缓存也友好，但查找是 O(n)，只有元素少的时候才划算。
    proof:
      - run: [RPUSH list a b, SADD ids 1 2, SADD tags a b, ZADD ranks 1 a, HSET user name Ada age 36]
        view: object
        check:
          - $(OBJECT ENCODING list) == "listpack" and $(OBJECT ENCODING ranks) == "listpack"
          - $(OBJECT ENCODING ids) == "intset" and $(OBJECT ENCODING tags) == "listpack"
        en: Small, each is one block. This hash is a `{$(OBJECT ENCODING user)}`.
        zh: 数据少的时候都只占一块内存，比如这个 Hash 是 `{$(OBJECT ENCODING user)}`。
      - run: [SIM BUILD list LIST 2000, SIM BUILD tags SET 200, SIM BUILD user HASH 600, SIM BUILD ranks ZSET 200]
        view: object
        check: $(OBJECT ENCODING tags) == "hashtable" and $(OBJECT ENCODING user) == "hashtable"
        en: Grown, the list is a `{$(OBJECT ENCODING list)}` and this sorted set a `{$(OBJECT ENCODING ranks)}`.
        zh: 变大之后，List 成了 `{$(OBJECT ENCODING list)}`，这个 ZSet 成了 `{$(OBJECT ENCODING ranks)}`。

  - id: hash-conversion
    lesson: compact-encodings
    subjects: 18
    ask:
      en: When does a hash leave its compact encoding?
      zh: Hash 什么时候从紧凑编码转成哈希表？
    answer:
      en: >-
        When it passes {config("hash-max-listpack-entries")} fields, or when any one field or value is longer than
        {config("hash-max-listpack-value")} bytes. The whole hash converts at once, and takes several times the memory.
      zh: >-
        field 超过 {config("hash-max-listpack-entries")} 个，或者任何一个 field、value 超过
        {config("hash-max-listpack-value")} 字节，满足其一就转换。转换是整体一次完成的，内存会涨好几倍。
    points:
      - en: A limit on the count, `hash-max-listpack-entries`
        zh: 数量阈值 `hash-max-listpack-entries`
      - en: A limit on length, `hash-max-listpack-value`
        zh: 长度阈值 `hash-max-listpack-value`
      - en: Either one is enough
        zh: 任意一个超限就转换
    expected:
      en: You may hear 128 fields. In 7.2 that is the default for sets and sorted sets, not for hashes.
      zh: 有人会说 128 个。在 7.2 里那是 Set 和 ZSet 的默认值，不是 Hash 的。
    follow-up:
      en: Does it convert back when you delete fields?
      zh: 把 field 删掉之后会转回去吗？
    reply:
      en: No; the key has to be written anew. Of the four collections, only a list converts back as it shrinks.
      zh: 不会，除非重建这个键。四种集合类型里，只有 List 变小之后会转回去。
    proof:
      - run: SIM BUILD h HASH 512 SIZE 5
        view: object
        let:
          before: $(MEMORY USAGE h)
        check: $(OBJECT ENCODING h) == "listpack"
        en: "{$(HLEN h)} fields lie in one listpack, and the key takes {before} bytes."
        zh: "{$(HLEN h)} 个 field 都在一个 listpack 里，整个键占 {before} 字节。"
      - run: HSET h one more
        view: object
        check: converted.bytes_after > 2.5 * converted.bytes_before
        en: One more field, and it takes {$(MEMORY USAGE h SAMPLES 0)}.
        zh: 再加一个 field，就变成了 {$(MEMORY USAGE h SAMPLES 0)} 字节。
      - run: HDEL h one
        view: object
        check: $(OBJECT ENCODING h) == "hashtable"
        en: Without that field, it stays a hashtable.
        zh: 把这个 field 删掉，它依然是哈希表。

  - id: listpack-against-ziplist
    lesson: compact-encodings
    subjects: 18
    ask:
      en: What is a listpack, and why did it replace the ziplist?
      zh: listpack 是什么？为什么要用它取代 ziplist？
    answer:
      en: >-
        Both pack elements end to end in one block. A ziplist entry recorded the length of the **previous** entry, so
        one insert could make every following entry grow in turn. A listpack entry records only its own length.
      zh: >-
        两者都是把元素紧挨着放在一块连续内存里。ziplist 的节点记录**前一个**节点的长度，一次插入可能让后面的节点接连扩容，
        也就是连锁更新。listpack 的节点只记录自己的长度，从根上避免了这个问题。
    points:
      - en: One block, with no pointers
        zh: 一块连续内存，没有指针
      - en: A ziplist could cascade its updates
        zh: ziplist 存在连锁更新
      - en: A listpack entry ends with its own length
        zh: listpack 节点末尾只记自身长度
    follow-up:
      en: Then why not raise the limit to 100,000 elements?
      zh: 那把阈值调到十万个元素行不行？
    reply:
      en: Every lookup would scan the block, and every write could move it, on the main thread.
      zh: 不行。每次查找都要从头扫描，每次写入都可能搬动整块内存，而且全在主线程上。
    proof:
      - run:
          - RPUSH l aa bb cc
          - LPUSH l {repeat("x", 300)}
        view: object
        check: element_changed.bytes == 2 + 300 + 2 and $(OBJECT ENCODING l) == "listpack"
        en: A long item goes in front. It takes {element_changed.bytes} bytes, and its neighbours keep their size.
        zh: 在头部插入一个长元素，它自己占 {element_changed.bytes} 字节，后面的节点大小不变。

  - id: quicklist
    lesson: compact-encodings
    subjects: 18
    ask:
      en: How is a long list stored?
      zh: quicklist 是怎么设计的？
    answer:
      en: >-
        As a quicklist: a doubly linked list whose nodes are listpacks of up to 8 KiB. Pushes and pops touch one small
        block, and hundreds of items share each node's pointers.
      zh: >-
        quicklist 是一个双向链表，每个节点是一个不超过 8 KiB 的 listpack。两端的插入、弹出只动一小块内存，
        链表指针的开销则由节点里的几百个元素分摊。
    points:
      - en: A linked list of listpacks
        zh: 由 listpack 串成的双向链表
      - en: "`list-max-listpack-size` bounds a node"
        zh: 节点大小由 `list-max-listpack-size` 控制
      - en: It trades pointer overhead against the cost of moving a block
        zh: 在指针开销和搬动内存的代价之间折中
    follow-up:
      en: Is a short list a quicklist too?
      zh: 很短的 List 也是 quicklist 吗？
    reply:
      en: Not in 7.2. It is a bare listpack until it outgrows one node, and again once it is down to half of one.
      zh: 7.2 里不是。一个节点装得下时就是单独的 listpack；缩到半个节点以内，还会再转回来。
    proof:
      - run: [SIM BUILD l LIST 682 SIZE 10, RPUSH l abcdefghij]
        view: object
        check: converted.threshold.limit == 8kb and $(OBJECT ENCODING l) == "quicklist"
        en: Item {reply} does not fit in {converted.threshold.limit} bytes, so the listpack becomes the first node.
        zh: 第 {reply} 个元素放不进 {converted.threshold.limit} 字节，原来的 listpack 就成了第一个节点。
      - run: LTRIM l 0 99
        view: object
        check: $(OBJECT ENCODING l) == "listpack"
        en: Trimmed to 100 items, it is a listpack again.
        zh: 裁剪到 100 个元素，又变回了 listpack。

  - id: intset
    lesson: compact-encodings
    subjects: 18
    ask:
      en: What is an intset, and what is its upgrade?
      zh: 整数集合是什么？它的“升级”是怎么回事？
    answer:
      en: >-
        A set of up to {config("set-max-intset-entries")} integers is a sorted array, searched by bisection. All
        members have one width, of 2, 4 or 8 bytes. A member that does not fit widens them all, for good.
      zh: >-
        元素全是整数且不超过 {config("set-max-intset-entries")} 个时，Set 就是一个有序数组，用二分查找。所有元素等宽，
        2、4 或 8 字节；来了一个放不下的数，整个数组一起加宽，这就是升级，而且不会降级。
    points:
      - en: A sorted array of integers
        zh: 有序的整数数组
      - en: One large member widens every member
        zh: 一个大整数会让所有元素一起变宽
      - en: It never narrows again
        zh: 只升级，不降级
    follow-up:
      en: What if you add a word to it?
      zh: 如果往里加一个字符串呢？
    reply:
      en: >-
        In 7.2 it becomes a listpack if it is small, and otherwise a hashtable. Older versions always chose the
        hashtable.
      zh: 7.2 里元素少就转成 listpack，多则转成哈希表；更早的版本一律转成哈希表。
    proof:
      - run: [SADD ids 1 2 3 4 5 6, SADD ids 5000000000]
        view: object
        check: intset_widened.from == 2 and intset_widened.to == 8
        en: One large id takes every member from {intset_widened.from} bytes to {intset_widened.to}.
        zh: 一个大 ID 让每个元素从 {intset_widened.from} 字节变成 {intset_widened.to} 字节。
      - run: SADD ids word
        view: object
        check: $(OBJECT ENCODING ids) == "listpack"
        en: A word makes it a listpack.
        zh: 加入一个字符串，就转成了 listpack。

  - id: why-skiplist
    lesson: compact-encodings
    subjects: 20
    ask:
      en: Why is a sorted set a skip list and not a balanced tree?
      zh: ZSet 为什么用跳表，而不用红黑树？
    answer:
      en: >-
        Both search in O(log n). A skip list is simpler, as nothing rotates. A range is one search and a walk along the
        bottom level. And it is lean: a node gains each level with chance 1/4, so it has 1.33 levels on average.
      zh: >-
        两者查找都是 O(log n)，但跳表实现简单，不需要旋转；范围查询定位到起点后顺着最底层走就行；内存也省，
        节点每升一层的概率是 1/4，平均只有 1.33 层。
    points:
      - en: Simpler to write and to change
        zh: 实现简单，容易修改
      - en: Ranges are a walk along a list
        zh: 范围查询就是顺序遍历链表
      - en: Random levels, 1.33 a node on average
        zh: 层高随机，平均每个节点 1.33 层
    follow-up:
      en: How are `ZSCORE` and `ZRANK` fast, then?
      zh: 那 `ZSCORE` 和 `ZRANK` 是怎么做到高效的？
    reply:
      en: >-
        A hashtable beside it finds a member's score in O(1). Each link records how many nodes it skips, which sums to
        the rank.
      zh: 旁边还有一张哈希表，按成员查分数是 O(1)；跳表的每个指针都记着跨度，沿途累加就是排名。
    proof:
      - run: [CONFIG SET zset-max-listpack-entries 0, "repeat 11 ZADD board {i * 10} p{i}", ZADD board 55 ada]
        view: object
        check: $(OBJECT ENCODING board) == "skiplist" and level_rolled.level >= 1
        en: >-
          The new node rolls level {level_rolled.level} and is linked in, with no rebalancing. It takes
          {level_rolled.node_bytes} bytes.
        zh: 新节点随机到 {level_rolled.level} 层，接上指针就完事，不需要再平衡，占 {level_rolled.node_bytes} 字节。

  - id: string-or-hash
    lesson: compact-encodings
    subjects: 21
    ask:
      en: Should an object be one string or a hash?
      zh: 存对象用 String 还是 Hash？
    answer:
      en: >-
        A serialised string suits an object that is read and written whole, or is nested. A hash lets you read or
        change one field. While it stays a listpack, it costs about the same. One key for each field is the dear way.
      zh: >-
        总是整体读写、或者有嵌套结构，就序列化成 String；经常只读写个别字段，就用 Hash。只要还是 listpack 编码，
        两者内存差不多。最浪费的做法是每个字段单独一个 key。
    points:
      - en: Decide by whole or partial access
        zh: 看是整体读写还是按字段读写
      - en: A small hash is a compact listpack
        zh: 小 Hash 是紧凑的 listpack
      - en: A key for each field pays the overhead each time
        zh: 每个字段一个 key，元数据开销成倍增加
    follow-up:
      en: What can make the hash much dearer?
      zh: 什么情况下 Hash 反而很费内存？
    reply:
      en: >-
        One value over {config("hash-max-listpack-value")} bytes, such as a URL, turns the whole hash into a hashtable.
      zh: 只要有一个 value 超过 {config("hash-max-listpack-value")} 字节，比如一个长 URL，整个 Hash 就会转成哈希表。
    proof:
      - run:
          - MSET u:1:name Ada u:1:city Paris u:1:lang fr
          - SET json '{{"name":"Ada","city":"Paris","lang":"fr"}}'
          - HSET u:1 name Ada city Paris lang fr
        view: object
        let:
          apart: $(MEMORY USAGE u:1:name) + $(MEMORY USAGE u:1:city) + $(MEMORY USAGE u:1:lang)
          packed: $(MEMORY USAGE u:1)
        check: apart > 2 * packed and abs(packed - $(MEMORY USAGE json)) <= 16
        en: As a hash it takes {packed} bytes, as JSON {$(MEMORY USAGE json)}, and as three keys {apart}.
        zh: 存成 Hash 占 {packed} 字节，存成 JSON 占 {$(MEMORY USAGE json)} 字节，拆成三个 key 则要 {apart} 字节。
      - run: HSET u:1 url {repeat("x", 65)}
        view: object
        check: $(OBJECT ENCODING u:1) == "hashtable"
        en: A value of 65 bytes converts it, and it takes {$(MEMORY USAGE u:1)}.
        zh: 写入一个 65 字节的 value，编码随即转换，占用涨到 {$(MEMORY USAGE u:1)} 字节。

  - id: cut-memory
    lesson: compact-encodings
    subjects: [17, 21]
    ask:
      en: How would you cut an instance's memory use?
      zh: 让你优化一个 Redis 实例的内存，你会怎么做？
    answer:
      en: >-
        Measure first, to tell data from buffers and fragmentation. Then give TTLs to what can expire, shorten and
        compress values, keep collections within their compact limits, and group tiny keys into small hashes.
      zh: >-
        先量后改：分清占内存的是数据、缓冲区还是碎片。然后该加 TTL 的加 TTL；精简、压缩 value；让集合保持在紧凑编码的阈值以内；
        海量小 key 按 ID 分桶，合并成小 Hash。
    points:
      - en: Measure with `INFO memory` and `MEMORY USAGE`
        zh: 先用 `INFO memory`、`MEMORY USAGE` 定位
      - en: Expire or delete what is not needed
        zh: 用不到的数据要过期或删除
      - en: Shorter names and values, and integers where possible
        zh: 缩短键名和值，能用整数就用整数
      - en: Group small keys into listpack hashes
        zh: 把小 key 合并成 listpack 编码的 Hash
    follow-up:
      en: What do you give up by grouping keys into hashes?
      zh: 把 key 合并成 Hash，代价是什么？
    reply:
      en: In 7.2 a field has no TTL of its own, eviction takes a whole group, and each lookup scans its listpack.
      zh: 7.2 里 field 不能单独设置过期时间，淘汰也是整组一起走，而且每次查找都要扫描 listpack。
    proof:
      - run: [SIM FILL 500 SIZE 10, SIM ADVANCE 1s]
        view: keyspace
        let:
          apart: used_memory
        en: 500 values of 10 bytes take {apart} bytes as keys of their own.
        zh: 500 个 10 字节的值，各占一个 key，一共 {apart} 字节。
      - run: [FLUSHALL, "repeat 500 HSET key:{floor(i / 100)} {i % 100} abcdefghij"]
        view: object
        check: used_memory * 4 < apart
        en: In five hashes of 100 fields they take {used_memory}, or {percent(used_memory / apart)} of that.
        zh: 分进 5 个 Hash、每个 100 个 field，只要 {used_memory} 字节，是原来的 {percent(used_memory / apart)}。

drills:
  - id: drill-hash-encoding
    lesson: compact-encodings
    title:
      en: Is the hash still compact?
      zh: Hash 还是紧凑编码吗？
    pick:
      fields: [20, 129, 300, 512, 513]
      length: [8, 45, 64, 65]
    run: SIM BUILD h HASH {fields - 1} SIZE 5
    predict: HSET h last {repeat("x", length)}
    en: >-
      A hash has {fields} fields, and its longest value has {length} bytes. With default options, what is its encoding?
    zh: 一个 Hash 有 {fields} 个 field，最长的 value 是 {length} 字节。默认配置下，它是什么编码？
    choices:
      - {en: "`listpack`", zh: "`listpack`", right: $(OBJECT ENCODING h) == "listpack"}
      - {en: "`hashtable`", zh: "`hashtable`", right: $(OBJECT ENCODING h) == "hashtable"}
    then:
      view: object
      en: >-
        It is a `{$(OBJECT ENCODING h)}`. A listpack holds up to {config("hash-max-listpack-entries")} fields of up to
        {config("hash-max-listpack-value")} bytes, and passing either limit converts it.
      zh: >-
        是 `{$(OBJECT ENCODING h)}`。listpack 最多放 {config("hash-max-listpack-entries")} 个 field，每个不超过
        {config("hash-max-listpack-value")} 字节，任何一项超限都会转换。

  - id: drill-set-encoding
    lesson: compact-encodings
    title:
      en: Which set encoding?
      zh: Set 用哪种编码？
    pick:
      members: [5, 100, 127, 128, 300, 511, 512]
      newcomer: [70000, '"tag"']
    run: repeat 512 SADD s {i % members}
    predict: SADD s {newcomer}
    en: A set holds {members} small integers. What is its encoding after `SADD s {newcomer}`?
    zh: 一个 Set 里有 {members} 个小整数。执行 `SADD s {newcomer}` 之后，它是什么编码？
    choices:
      - {en: "`intset`", zh: "`intset`", right: $(OBJECT ENCODING s) == "intset"}
      - {en: "`listpack`", zh: "`listpack`", right: $(OBJECT ENCODING s) == "listpack"}
      - {en: "`hashtable`", zh: "`hashtable`", right: $(OBJECT ENCODING s) == "hashtable"}
    then:
      view: object
      en: >-
        With {$(SCARD s)} members it is `{$(OBJECT ENCODING s)}`. An intset holds up to
        {config("set-max-intset-entries")} integers. With a word among them, a listpack holds up to
        {config("set-max-listpack-entries")} members. Beyond either, it is a hashtable.
      zh: >-
        现在有 {$(SCARD s)} 个元素，编码是 `{$(OBJECT ENCODING s)}`。全是整数时，intset 最多放
        {config("set-max-intset-entries")} 个；混入字符串后，listpack 最多放 {config("set-max-listpack-entries")} 个；
        超出就用哈希表。
