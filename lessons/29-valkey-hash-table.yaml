id: valkey-hash-table
chapter: newer
order: 29
minutes: 9
profile: valkey-9.1
title:
  en: Why Valkey changed the hash table
  zh: Valkey 为什么换掉哈希表
summary:
  en: Seven keys to a cache line.
  zh: 一个缓存行装七个键。

steps:
  - type: MSET a x b x c x d x e x f x g x
    view: keyspace
    en: >-
      A CPU fetches memory in **cache lines** of 64 bytes, and waits for each that it does not have. In Redis 7.2, each
      key along a chain can cost two waits: one for its entry, one for its name.

      **Valkey**, which split from Redis 7.2, built its table around the cache line. Store seven keys.
    zh: >-
      CPU 按 64 字节的**缓存行**读内存，每次未命中都得等。在 Redis 7.2 里，链表上每经过一个键都可能等两次：
      一次读 entry，一次读键名。

      **Valkey** 是从 Redis 7.2 分出来的，它围绕缓存行重新设计了哈希表。先写入七个键。
    then:
      view: keyspace
      check: keyspace_table.buckets == 1 and keyspace_table.bytes == 1 + 7 + 7 * 8
      en: >-
        All seven share one bucket of {keyspace_table.bytes} bytes, with no entries. Its seven **slots** point straight
        at objects, which hold their own names.
      zh: 七个键同在一个 {keyspace_table.bytes} 字节的桶里，没有 entry。桶的七个**槽位**直接指向对象，键名就存在对象里。

  - predict: GET z
    view: object
    key: g
    en: >-
      Seven pointers take 56 bytes. One more byte tells which slots are in use, and the other seven hold **one byte of
      each key's hash**.

      `GET z` comes to this full bucket. How many of the objects must it read to learn that `z` is not there?
    zh: >-
      七个指针占 56 字节，1 个字节标记哪些槽位有键，剩下 7 个字节存的是**每个键哈希值的一个字节**。

      `GET z` 会查到这个装满的桶。要确定 `z` 不存在，得读几个对象？
    choices:
      - en: All seven
        zh: 七个都要读
        why:
          en: Only if names were all it had to go by. Keys whose hash bytes differ cannot be the same key.
          zh: 只能比键名的话才是这样。哈希字节不同，就不可能是同一个键。
      - en: About half
        zh: 大约一半
        why:
          en: A byte has 256 values. How often will another key's be the same by chance?
          zh: 一个字节有 256 种取值，别的键碰巧相同的概率有多大？
      - en: Most likely none
        zh: 多半一个都不用读
        right: not looked_up.found
    then:
      en: >-
        It reads an object only if the byte matches, which by chance happens in {percent(7 / 256)} of misses here.
        So a miss mostly costs one cache line, and a hit adds the object.
      zh: >-
        只有哈希字节相同才去读对象；在这个桶里，查不存在的键时碰巧相同的概率约为 {percent(7 / 256)}。
        所以键不存在时通常只读一个缓存行，存在时再加上对象本身。

  - number: used_memory - before
    predict: SET h x
    view: keyspace
    let:
      before: used_memory
      each: $(MEMORY USAGE a)
    check: table_resized.from == 1 and table_resized.to == 2
    en: >-
      Every slot is taken, so an eighth key doubles the table. Each of these keys is an object of {each} bytes. By how
      many bytes will `used_memory` have risen when `SET h x` replies?
    zh: >-
      槽位全满了，第八个键会让表翻倍。这里每个键都是一个 {each} 字节的对象。`SET h x` 返回时，
      `used_memory` 涨了多少字节？
    hint:
      en: The new array has two buckets. Rehashing is still incremental, so can the old one be freed yet?
      zh: 新数组有两个桶。rehash 仍然是渐进式的，旧数组现在能释放吗？
    slips:
      - answer: each + 64
        en: That is the rise in the end. Until the rehash is over, the old bucket stays too.
        zh: 这是最终的增量。rehash 结束之前，旧桶还不能释放。
      - answer: 128
        en: That is the new array. The key needs its object too.
        zh: 这只是新数组，键自己还要一个对象。
    then:
      view: keyspace
      en: >-
        {each} for the object and {table_resized.to} × 64 for the new array. As in Redis, later commands and the cron
        move the keys over.
      zh: 对象 {each} 字节，新数组 {table_resized.to} × 64 字节。和 Redis 一样，旧键由之后的命令和定时任务逐步搬过去。

  - run: MSET i x j x k x l x m x
    predict: SET n x
    view: keyspace
    check: keyspace_table.buckets == 2 and keyspace_table.links == 0
    en: >-
      Keys do not spread evenly. With {$(DBSIZE)} keys in 14 slots, one bucket is full, and `n` hashes to that one.
      Where does `SET n x` put it?
    zh: 键的分布并不均匀。14 个槽位里有 {$(DBSIZE)} 个键，其中一个桶已经满了，而 `n` 正好落在这个桶。`SET n x` 会把它放在哪里？
    choices:
      - en: In the other bucket's free slot
        zh: 放进另一个桶的空槽位
        why:
          en: That is open addressing. Valkey keeps each key with the bucket that its hash picks.
          zh: 那是开放寻址。在 Valkey 里，键始终跟着哈希值选中的那个桶。
      - en: In a table of twice the size
        zh: 表再翻一倍，放进新表
        why:
          en: In a big table some bucket is always full. The table doubles only when keys outnumber all its slots.
          zh: 表一大，总有某个桶是满的。只有键数超过槽位总数，表才会翻倍。
      - en: In a new bucket, hung on the full one
        zh: 新分配一个桶，挂在满桶后面
        right: linked.link_bytes == 64 and len(table_resized) == 0
    then:
      view: keyspace
      en: >-
        A **child bucket**, of {linked.link_bytes} bytes. The full bucket's last slot now points at it, so the key that
        was there moves in with `n`. Chains remain, but of buckets.
      zh: >-
        这是一个 {linked.link_bytes} 字节的**子桶**。满桶的最后一个槽位改为指向它，原先在那里的键和 `n` 一起住进子桶。
        链表还在，只不过串的是桶。

  - view: keyspace
    en: >-
      Make the table grow to 8 buckets, adding as few keys as you can. `SIM FILL 10` writes `key:0` to `key:9`. If you
      go too far, press Restart.
    zh: 再加尽量少的键，让表扩到 8 个桶。`SIM FILL 10` 会写入 `key:0` 到 `key:9`，加多了可以点“重来”。
    goal:
      - check: keyspace_table.buckets == 8
        en: The table has 8 buckets (now {keyspace_table.buckets})
        zh: 表有 8 个桶（当前 {keyspace_table.buckets} 个）
      - check: count("*") == 7 * 4 + 1
        en: One key fewer would not have done it (now {count("*")} keys)
        zh: 少一个键就不会扩容（当前 {count("*")} 个键）
    rules:
      - check: elapsed_ms == 0
        en: Leave the clock alone. The cron would double a table that is exactly full.
        zh: 不要拨动时钟：表恰好装满时，定时任务也会给它扩容。
      - check: typed("DEBUG POPULATE*") == 0
        en: Let the table grow by itself. `DEBUG POPULATE` sizes it in advance.
        zh: 要让表自己扩容，`DEBUG POPULATE` 会预先把表建好。
    hint:
      en: One bucket doubled at the 8th key. How many slots do four buckets have?
      zh: 一个桶在第 8 个键时翻倍。四个桶有多少个槽位？
    solution: SIM FILL 15
    cheats:
      - SIM FILL 14
      - SIM FILL 16
      - DEBUG POPULATE 15
      - [SIM FILL 14, SIM TICK]
    then:
      view: keyspace
      en: A table of B buckets doubles at key **7B + 1**, here the {count("*")}th. Redis's doubles at key B + 1.
      zh: B 个桶的表在第 **7B + 1** 个键时翻倍，这里是第 {count("*")} 个。Redis 则是第 B + 1 个。

  - run:
      - FLUSHALL SYNC
      - DEBUG POPULATE 100000
    number: round(keyspace_table.bytes / 100000)
    within: 0.7
    view: keyspace
    let:
      old: stored_on("redis-7.2", "key:99999")
    check: abs(used_memory / 100000 - stored_on("valkey-9.1", "key:99999").total) < 0.5
    en: >-
      For 100,000 keys, the table of Redis 7.2 takes {round(old.table, 1)} bytes a key. This one has
      {keyspace_table.buckets} buckets and {keyspace_table.links} children. About how many bytes is that for each key?
    zh: >-
      10 万个键时，Redis 7.2 的哈希表平均每个键要花 {round(old.table, 1)} 字节。这张表有 {keyspace_table.buckets} 个桶和
      {keyspace_table.links} 个子桶，平均每个键大约多少字节？
    hint:
      en: Buckets and children are 64 bytes each. Add them up, and divide by 100,000.
      zh: 桶和子桶都是 64 字节。加起来，再除以 10 万。
    then:
      view: servers
      key: key:99999
      en: >-
        Most of the saving is the entry. With its object, this key takes
        {round(stored_on("valkey-9.1", "key:99999").total, 1)} bytes instead of {round(old.total, 1)}.
      zh: >-
        省下的主要是 entry。连同对象在内，这个键从 {round(old.total, 1)} 字节降到了
        {round(stored_on("valkey-9.1", "key:99999").total, 1)} 字节。

  - myth:
      en: With the new table, memory no longer jumps at a rehash.
      zh: 换了新的哈希表，rehash 时内存就不会突增了。
    verdict: false
    run: 'SIM FILL {7 * keyspace_table.buckets - 100000} PREFIX more: SIZE 5'
    view: keyspace
    let:
      before: used_memory
    check: $(DBSIZE) == 7 * keyspace_table.buckets
    en: The new array still comes whole. There are now {$(DBSIZE)} keys, as many as slots. Add one.
    zh: 新数组仍然是一次性整块分配的。现在有 {$(DBSIZE)} 个键，正好等于槽位数，再加一个试试。
    proof: SET one more
    then:
      view: keyspace
      check: used_memory - before in 2mb..2mb + 100
      en: One small key added {size(used_memory - before)}. The table is smaller than Redis's, but still grows in jumps.
      zh: 一个小小的键让内存涨了 {size(used_memory - before)}。这张表比 Redis 的小，但仍是跳着涨的。

  - view: servers
    key: one
    en: >-
      **Remember:** a bucket is one cache line, with seven slots and no entries.

      **In an interview:** “A chained dict pays 24 bytes a key, and a cache miss at each hop. Valkey's 64-byte bucket
      holds seven pointers and a hash byte for each, so a lookup mostly reads one bucket and one object. A full bucket
      gets a child, and rehashing is still incremental.”
    zh: >-
      **记住**：一个桶就是一个缓存行，七个槽位，没有 entry。

      **面试这样答**：“链式 dict 每个键要一个 24 字节的 entry，每跳一次都可能缓存未命中。Valkey 的桶是 64 字节，
      存七个指针和各自的一个哈希字节，查找通常只读一个桶、一个对象。桶满了挂子桶，rehash 仍是渐进式的。”
