topic:
  en: Newer servers
  zh: 新版 Redis 与 Valkey

questions:
  - id: key-in-object
    lesson: where-the-key-went
    profile: redis-8.8
    ask:
      en: How does a recent Redis store a key, compared with the classic layout?
      zh: 新版 Redis 存一个键的方式，和经典结构有什么不同？
    answer:
      en: >-
        Redis 7.2 allocates an entry, a name and an object. Redis 8.8 puts the name, any deadline and a short value
        into the object, a kvobj, and the bucket points straight at it. `SET k hello` is one block of {usage} bytes.
      zh: >-
        Redis 7.2 要分配 dictEntry、键名、对象三块内存。Redis 8.8 把键名、过期时间和较短的值都放进对象，称为 kvobj，
        哈希桶直接指向它。`SET k hello` 只需要一块 {usage} 字节的内存。
    points:
      - en: The name and the deadline are in the object
        zh: 键名和过期时间内嵌在对象里
      - en: An entry is needed only when keys share a bucket
        zh: 只有哈希冲突时才需要 entry
      - en: Fewer allocations, and fewer pointers to follow
        zh: 分配次数更少，指针跳转也更少
    expected:
      en: Most interviewers have the three blocks in mind. Give those first, and then say what changed.
      zh: 多数面试官想听的仍是三块内存的结构。先答经典结构，再补充新版的变化。
    follow-up:
      en: What became of the shared integers?
      zh: 那共享整数对象呢？
    reply:
      en: Keys no longer use them. An object that holds one key's name cannot serve another key.
      zh: 键不再使用它们了。对象里存着某个键的名字，就没法再给别的键用。
    proof:
      - run: SET k hello
        view: object
        let:
          usage: $(MEMORY USAGE k)
        check: object_built.given == usage and linked.link_bytes == 0
        en: Header, name and value are one block of {usage} bytes, with no entry.
        zh: 对象头、键名和值同在一块 {usage} 字节的内存里，没有 entry。
      - run: SET n 42
        view: servers
        key: n
        check: $(OBJECT REFCOUNT n) == 1
        en: Even 42 gets an object of its own, where 7.2 would share one.
        zh: 连 42 也有自己的对象，而 7.2 用的是共享对象。

  - id: embstr-limit-today
    lesson: where-the-key-went
    profile: redis-8.8
    ask:
      en: A 30-byte string has the encoding `raw`, though nobody edited it. How can that be?
      zh: 一个 30 字节的字符串从没被修改过，编码却是 `raw`，为什么？
    answer:
      en: >-
        The server is newer than the 44-byte rule. In Redis 8.8 the name shares the object's 64 bytes, so a value is
        embedded only while name and value come to at most {limit} bytes.
      zh: 44 字节的规则已经不适用于这台服务器。Redis 8.8 里键名也要占用对象的 64 字节，键名加值不超过 {limit} 字节时才是 `embstr`。
    points:
      - en: The aim is still one 64-byte cache line
        zh: 目标仍是装进一个 64 字节的缓存行
      - en: The name's length counts too
        zh: 键名的长度也要算进去
      - en: The limit differs between servers and versions
        zh: 分界线因服务器和版本而异
    expected:
      en: The stock answer is 44 bytes, whatever the name. That is right for Redis 7.2.
      zh: 标准答案是 44 字节，与键名无关。这对 Redis 7.2 是成立的。
    follow-up:
      en: Is it the same in Valkey?
      zh: Valkey 也是这样吗？
    reply:
      en: The name counts there too, but Valkey 9.1 embeds up to 128 bytes in all, so this value is an `embstr`.
      zh: 键名同样要算，但 Valkey 9.1 的对象最大可以到 128 字节，所以这个值在那里是 `embstr`。
    proof:
      - run: SET user:100001 {repeat("x", 30)}
        view: object
        let:
          limit: len("user:100001") + 30
        check: $(OBJECT ENCODING user:100001) == "embstr" and object_built.requested == 64
        en: Name and value come to {limit} bytes, and the object to exactly {object_built.requested}.
        zh: 键名加值共 {limit} 字节，对象正好 {object_built.requested} 字节。
      - run: SET user:1000001 {repeat("x", 30)}
        view: servers
        key: user:1000001
        check:
          - $(OBJECT ENCODING user:1000001) == "raw"
          - stored_on("valkey-9.1", "user:1000001").encoding == "embstr"
        en: With one more byte in the name, Redis 8.8 moves the same value out. The other two embed it.
        zh: 键名多一个字节，Redis 8.8 就把同样的值挪了出去，另外两种服务器仍然内嵌。

  - id: expire-rebuilds
    lesson: where-the-key-went
    profile: redis-8.8
    ask:
      en: Where does Redis 8.8 keep a TTL, and what does `EXPIRE` cost there?
      zh: Redis 8.8 把过期时间存在哪里？`EXPIRE` 有什么开销？
    answer:
      en: >-
        In an 8-byte slot of the key's object. If the object has none, `EXPIRE` builds a new one and frees the old:
        here {plain} bytes become {timed}. The expires table remains, and points at the same objects.
      zh: >-
        存在对象里一个 8 字节的槽位中。对象没有这个槽位时，`EXPIRE` 会新建一个对象并释放旧的，这里从 {plain} 字节变成
        {timed} 字节。过期字典仍然存在，指向的是同一批对象。
    points:
      - en: The deadline is in the object
        zh: 过期时间内嵌在对象里
      - en: A first `EXPIRE` can reallocate the object
        zh: 第一次 `EXPIRE` 可能重新分配对象
      - en: The expires table stays, for the cycle and eviction to sample
        zh: 过期字典还在，供定期删除和内存淘汰抽样
    follow-up:
      en: Does `PERSIST` give the bytes back?
      zh: "`PERSIST` 会把这几个字节还回来吗？"
    reply:
      en: No, the slot stays. So two keys with the same contents can differ in size.
      zh: 不会，槽位会留着。所以内容相同的两个键，大小可能不一样。
    proof:
      - run: [SET k hello, EXPIRE k 600]
        view: object
        let:
          plain: object_built.old_block
          timed: $(MEMORY USAGE k)
        check: object_built.reason == "expiry_slot" and timed == plain + 8
        en: The object of {plain} bytes has no slot, so one of {timed} replaces it.
        zh: "{plain} 字节的对象没有槽位，于是换成了 {timed} 字节的新对象。"
      - run: PERSIST k
        view: object
        check: $(MEMORY USAGE k) == timed
        en: The TTL goes, and the key still takes {timed} bytes.
        zh: TTL 去掉了，这个键仍占 {timed} 字节。

  - id: usage-after-upgrade
    lesson: where-the-key-went
    profile: redis-8.8
    ask:
      en: After an upgrade, `MEMORY USAGE` of your keys is a third lower. Can the machine be a third smaller?
      zh: 升级之后，键的 `MEMORY USAGE` 少了三分之一，机器内存也能减三分之一吗？
    answer:
      en: >-
        No. Redis 7.2 counts a key's entry, while Redis 8.8 and Valkey count nothing of the keyspace table. Here the
        command shows a saving of {percent(1 - usage / old.usage)}, and the true one is
        {percent(1 - each / old.total)}. Load the same data on both, and compare `used_memory`.
      zh: >-
        不能。Redis 7.2 会算上键的 dictEntry，Redis 8.8 和 Valkey 则完全不算键空间的哈希表。这个例子里，命令显示省了
        {percent(1 - usage / old.usage)}，实际只省了 {percent(1 - each / old.total)}。应该导入同样的数据，比较 `used_memory`。
    points:
      - en: The command counts different things on each server
        zh: 这条命令在不同服务器上口径不同
      - en: Buckets and collision entries still take memory
        zh: 哈希桶和冲突时的 entry 仍然占内存
      - en: Compare `used_memory` with the same data
        zh: 用同样的数据比较 `used_memory`
    follow-up:
      en: Which data gains most?
      zh: 哪种数据受益最大？
    reply:
      en: Many small keys. The saving is a few dozen bytes a key at most, which a large value dwarfs.
      zh: 大量的小 key。每个键最多省几十字节，value 一大就微不足道了。
    proof:
      - run: [DEBUG POPULATE 100000, MEMORY USAGE key:99999]
        view: servers
        key: key:99999
        let:
          usage: reply
          each: stored_on("redis-8.8", "key:99999").total
          old: stored_on("redis-7.2", "key:99999")
        check: usage * 3 == old.usage * 2 and abs(each - used_memory / 100000) < 0.5
        en: >-
          The command says {usage} instead of {old.usage}. A key really takes {round(each, 1)} instead of
          {round(old.total, 1)}.
        zh: 命令给出的数字从 {old.usage} 变成 {usage}，每个键的实际开销则是从 {round(old.total, 1)} 变成 {round(each, 1)}。

  - id: valkey-table
    lesson: valkey-hash-table
    profile: valkey-9.1
    ask:
      en: Why did Valkey replace the dict, and with what?
      zh: Valkey 为什么要换掉 dict？换成了什么？
    answer:
      en: >-
        The dict costs a 24-byte entry for each key, and a cache miss at each hop of a chain. Valkey's bucket is one
        {bucket}-byte cache line: seven pointers to objects, a byte of each one's hash, and a byte of flags. A lookup
        reads only the objects whose hash byte matches.
      zh: >-
        dict 的每个键都要一个 24 字节的 entry，沿链表每跳一次都可能缓存未命中。Valkey 的桶正好是一个 {bucket} 字节的缓存行：
        七个指向对象的指针、每个键的一个哈希字节，再加一个字节的标志位。查找时只读哈希字节相同的对象。
    points:
      - en: A bucket is a cache line with seven slots
        zh: 一个桶就是一个缓存行，有七个槽位
      - en: Hash bytes rule out other keys without reading them
        zh: 靠哈希字节排除其他键，不必读对象
      - en: No entry for each key
        zh: 不再为每个键分配 entry
    follow-up:
      en: How much does the table take for each key?
      zh: 平均每个键的哈希表开销是多少？
    reply:
      en: >-
        It depends on how full it is. With 100,000 keys, {round(stored_on("valkey-9.1", "a").table, 1)} bytes, against
        {round(stored_on("redis-7.2", "a").table, 1)} in Redis 7.2.
      zh: >-
        取决于表有多满。10 万个键时是 {round(stored_on("valkey-9.1", "a").table, 1)} 字节，Redis 7.2 是
        {round(stored_on("redis-7.2", "a").table, 1)} 字节。
    proof:
      - run: [MSET a x b x c x d x e x f x, SET g x]
        view: keyspace
        let:
          bucket: keyspace_table.bytes
        check: bucket == 64 and used_memory == bucket + 7 * $(MEMORY USAGE a)
        en: The whole table for seven keys is one bucket of {bucket} bytes.
        zh: 七个键的整张表，只是一个 {bucket} 字节的桶。

  - id: valkey-growth
    lesson: valkey-hash-table
    profile: valkey-9.1
    ask:
      en: How does Valkey's table deal with a full bucket, and when does it grow?
      zh: Valkey 的哈希表桶满了怎么办？什么时候扩容？
    answer:
      en: >-
        A full bucket gives up its last slot to point at a child bucket, also of 64 bytes. The table doubles when keys
        outnumber its slots, at key 7B + 1 for B buckets. Rehashing is incremental, with both arrays held meanwhile.
      zh: >-
        桶满了就让出最后一个槽位，指向一个同样是 64 字节的子桶。键数超过槽位总数时翻倍，也就是 B 个桶在第 7B + 1 个键时扩容。
        rehash 仍是渐进式的，期间新旧两张表并存。
    points:
      - en: Overflow goes to a chained child bucket
        zh: 溢出的键放进链在后面的子桶
      - en: It doubles beyond seven keys a bucket
        zh: 平均每桶超过七个键时翻倍
      - en: Rehashing is still incremental
        zh: 仍然是渐进式 rehash
    expected:
      en: It is often likened to a Swiss table, for its hash bytes. But it chains buckets, and does not probe others.
      zh: 因为有哈希字节，它常被比作 Swiss Table。但它是把桶串成链，并不是开放寻址。
    follow-up:
      en: Why does the same data take slightly different memory after a restart?
      zh: 同样的数据，为什么重启后占用的内存略有不同？
    reply:
      en: The hash seed is drawn at each start. It decides which buckets overflow, and so how many children there are.
      zh: 哈希种子在每次启动时随机生成。它决定哪些桶会溢出，子桶的数量也就跟着变。
    proof:
      - run: SIM FILL 112 SIZE 5
        view: keyspace
        check: keyspace_table.buckets == 16 and keyspace_table.links > 0
        en: 112 keys in 16 buckets are seven to a bucket, but unevenly. Children take the overflow.
        zh: 112 个键放进 16 个桶，平均每桶七个，但分布不均，溢出的进了子桶。
      - run: SET one more
        view: keyspace
        check: table_resized.from == 16 and table_resized.to == 32
        en: The next key starts a rehash to {table_resized.to} buckets.
        zh: 再写一个键，就开始向 {table_resized.to} 个桶 rehash。

  - id: valkey-frees-lazily
    lesson: big-keys
    profile: valkey-9.1
    ask:
      en: Does `DEL` of a big key block Valkey as it blocks Redis?
      zh: 在 Valkey 上 `DEL` 一个大 key，也会像 Redis 那样阻塞吗？
    answer:
      en: >-
        Not by default. Valkey 9.1 turns the `lazyfree` options on, so `DEL` acts as `UNLINK`, and expiry, eviction,
        overwrites and flushes free big values in the background too. Redis 7.2 and 8.8 leave them off.
      zh: >-
        默认不会。Valkey 9.1 默认打开了各个 `lazyfree` 选项，`DEL` 等同于 `UNLINK`，过期、淘汰、覆盖写和清库也都在后台释放大
        value。Redis 7.2 和 8.8 默认都是关闭的。
    points:
      - en: The mechanism is the same; the defaults differ
        zh: 机制相同，只是默认值不同
      - en: The memory returns a little after the reply
        zh: 内存在命令返回之后才回落
    follow-up:
      en: So are big keys harmless there?
      zh: 那大 key 在 Valkey 上就没有危害了？
    reply:
      en: No. Reading one whole still holds up the main thread, and fills the network and the client's buffer.
      zh: 仍然有。整个读出来照样会占住主线程，还会挤占带宽和客户端缓冲区。
    proof:
      - run: [SIM BUILD big SET 100000, DEL big]
        view: threads
        check: $(CONFIG GET lazyfree-lazy-user-del)[2] == "yes" and lazyfree_pending_objects == 1
        en: A plain `DEL` hands the set to the background thread.
        zh: 普通的 `DEL` 也把这个集合交给了后台线程。

drills:
  - id: drill-name-and-value
    lesson: where-the-key-went
    profile: redis-8.8
    title:
      en: Embedded beside its name?
      zh: 能和键名一起内嵌吗？
    pick:
      name: 5..25
      length: 12..44
    predict: SET {repeat("k", name)} {repeat("x", length)}
    en: On Redis 8.8, a new key has a name of {name} bytes and a text of {length}. What is its encoding?
    zh: 在 Redis 8.8 上新建一个键，键名 {name} 字节，值是 {length} 字节的文本。它是什么编码？
    choices:
      - en: "`embstr`"
        zh: "`embstr`"
        right: $(OBJECT ENCODING {repeat("k", name)}) == "embstr"
      - en: "`raw`"
        zh: "`raw`"
        right: $(OBJECT ENCODING {repeat("k", name)}) == "raw"
    then:
      view: object
      check: (name + length <= 41) == ($(OBJECT ENCODING {repeat("k", name)}) == "embstr")
      en: Name and value come to {name + length} bytes, and the limit for both together is 41.
      zh: 键名加值共 {name + length} 字节，而两者合计的上限是 41 字节。
