id: where-the-key-went
chapter: newer
order: 28
minutes: 10
profile: redis-8.8
title:
  en: Where the key went
  zh: 键名去哪儿了
summary:
  en: Why your own server does not say 64 bytes.
  zh: 为什么你自己的服务器给出的不是 64 字节。

steps:
  - run: GET k
    type: SET k hello
    view: object
    en: >-
      So far a key was three blocks: entry, name and value. That is Redis 7.2, and what interviews ask about. A server
      that you install today is built differently.

      This lesson runs on **Redis 8.8**. Store the same key as in the first lesson.
    zh: >-
      前面的课里，一个键是三块内存：entry、键名和值。那是 Redis 7.2，也是面试常问的结构。
      今天新装的服务器已经不是这样了。

      本课运行在 **Redis 8.8** 上。先写入和第一课相同的键。
    then:
      view: object
      key: k
      check: len(object_built) == 1 and len(allocated) == 0 and linked.link_bytes == 0
      en: >-
        One block of {object_built.given} bytes. The name has moved **into the object**, between the header and the
        value, and the bucket points straight at it. Redis calls this a **kvobj**. The four buckets take
        another {keyspace_table.bytes}.
      zh: >-
        只有一块 {object_built.given} 字节的内存。键名搬**进了对象**，夹在对象头和值之间，哈希桶直接指向它。
        Redis 把这种对象叫作 **kvobj**。另外 {keyspace_table.bytes} 字节是 4 个哈希桶。

  - type: MEMORY USAGE k
    view: object
    key: k
    let:
      classic: stored_on("redis-7.2", "k").usage
    en: Redis 7.2 says that this key takes {classic} bytes. Ask this server.
    zh: 同样的键，Redis 7.2 说它占 {classic} 字节。问问这台服务器。
    then:
      view: servers
      key: k
      check: reply == classic - 24 - 8
      en: >-
        **{reply}**. The 24-byte entry is gone, and the name fits in bytes that used to lie unused.

        The picture also counts each key's share of the table. It will matter later.
      zh: >-
        **{reply}**。24 字节的 entry 没有了，键名则塞进了原本闲置的那几个字节。

        图里还算上了每个键分摊的哈希表开销，后面会用到。

  - predict: EXPIRE k 600
    view: object
    key: k
    let:
      before: $(MEMORY USAGE k)
    en: The deadline lives in the object too, and takes 8 bytes. What does `EXPIRE k 600` do to this object?
    zh: 过期时间也存在对象里，占 8 字节。执行 `EXPIRE k 600`，这个对象会怎样？
    choices:
      - en: It fills the unused bytes
        zh: 用掉末尾闲置的字节
        why:
          en: Count them. Besides, the deadline's place is in front of the header.
          zh: 数一数还剩几个字节。何况过期时间的位置在对象头的前面。
      - en: It gets a pointer to the deadline
        zh: 多一个指向过期时间的指针
        why:
          en: A pointer takes 8 bytes too, and there is no room for one either.
          zh: 指针同样要 8 字节，一样放不下。
      - en: It is copied to a new block
        zh: 被复制到一块新内存
        right: object_built.reason == "expiry_slot" and object_built.old_block == before
    then:
      view: object
      check: ttl_keys == 1
      en: >-
        A new object of {object_built.given} bytes replaces the old {before}. The expires table still lists the key, so
        that the cycle can find it, but only points at the same object.
      zh: >-
        {object_built.given} 字节的新对象换掉了 {before} 字节的旧对象。过期字典里仍然有这个键，供定期删除抽样，
        但只是指向同一个对象。

  - number: $(MEMORY USAGE k)
    predict: PERSIST k
    view: object
    key: k
    let:
      timed: $(MEMORY USAGE k)
    en: The key took {before} bytes, and takes {timed} with its TTL. What will it take once `PERSIST k` removes that?
    zh: 这个键原来占 {before} 字节，带上 TTL 后是 {timed} 字节。用 `PERSIST k` 去掉 TTL 之后是多少？
    hint:
      en: A slot that is missing forces a copy. Does one that is spare?
      zh: 缺一个槽位就只能复制；多一个槽位，也非复制不可吗？
    slips:
      - answer: before
        en: That would take another copy, and the key may well get a TTL again.
        zh: 那又得复制一次，而这个键很可能还会再设 TTL。
    then:
      check: $(MEMORY USAGE k) == timed and len(object_built) == 0
      en: >-
        The slot stays, holding -1. A key's size now depends on its past. `SET … EX` builds the object with
        its slot, and saves the copy.
      zh: 槽位还留着，里面记的是 -1。键的大小从此和它的经历有关。用 `SET … EX` 可以一次建好带槽位的对象，省掉那次复制。

  - predict: SET session:user:1001 {repeat("x", 30)}
    view: object
    key: k
    let:
      name: len("session:user:1001")
    en: >-
      On 7.2, any text of up to 44 bytes is an `embstr`. Next, the {name}-byte name `session:user:1001` gets a text of
      30 bytes. What is its encoding here?
    zh: >-
      在 7.2 上，44 字节以内的文本都是 `embstr`。接下来给 {name} 字节的键名 `session:user:1001` 写入 30 字节的文本，
      在这里它是什么编码？
    hint:
      en: The 44 was what remained of a 64-byte block. What else is in that block now?
      zh: 44 是 64 字节的内存块里剩下的空间。现在这块内存里还多了什么？
    choices:
      - en: "`embstr`"
        zh: "`embstr`"
        why:
          en: The object is still meant to fit 64 bytes, and the name now takes some of them.
          zh: 对象仍以 64 字节为限，而键名现在也要占一部分。
      - en: "`raw`"
        zh: "`raw`"
        right: $(OBJECT ENCODING session:user:1001) == "raw"
    then:
      view: object
      key: session:user:1001
      check: stored_on("redis-7.2", "session:user:1001").encoding == "embstr"
      en: >-
        Name and value share the 64 bytes. Beside the header's 16, their own headers, closing zeros and a byte that
        locates the name take 7. This value does not fit, so it gets a block of its own.
      zh: >-
        键名和值要合用这 64 字节。对象头占 16 字节，两个字符串的头、结尾的 0，加上定位键名的 1 个字节，又占 7 字节。
        这个值放不下，只好单独分配。

  - view: object
    key: session:user:1001
    en: Find the new limit. Use `SET` to give `session:user:1001` the longest text that is still an `embstr`.
    zh: 找出新的分界线：用 `SET` 给 `session:user:1001` 写入一段文本，在仍是 `embstr` 的前提下越长越好。
    goal:
      - check: $(OBJECT ENCODING session:user:1001) == "embstr"
        en: It is an `embstr`
        zh: 编码是 `embstr`
      - check: name + $(STRLEN session:user:1001) == 64 - 16 - 7
        en: One more byte would make it `raw` (now {$(STRLEN session:user:1001)} bytes)
        zh: 再多一个字节就变成 `raw`（当前 {$(STRLEN session:user:1001)} 字节）
    hint:
      en: Of 64 bytes, 16 + 7 are taken, and the name needs {name}.
      zh: 64 字节里已经用掉 16 + 7 字节，键名还要 {name} 字节。
    solution: SET session:user:1001 abcdefghijklmnopqrstuvwx
    cheats:
      - SET session:user:1001 abcdefghijklmnopqrstuvwxy
      - SET session:user:1001 hello
    then:
      view: object
      check: $(MEMORY USAGE session:user:1001) == 64
      en: >-
        The rule is now **name + value ≤ {name + $(STRLEN session:user:1001)}**. Each byte of a long name is one less
        for an embedded value.
      zh: 新规则是**键名 + 值 ≤ {name + $(STRLEN session:user:1001)}**。键名每长一个字节，能内嵌的值就短一个字节。

  - myth:
      en: The integers 0 to 9,999 are shared, so they take no memory.
      zh: 0 到 9999 的整数是共享对象，不占内存。
    verdict: dated
    view: object
    en: True of 7.2. An object that holds one key's name cannot serve another key.
    zh: 在 7.2 上是这样。可对象里一旦存了某个键的名字，就没法再给别的键用了。
    proof:
      - SET n 42
      - OBJECT REFCOUNT n
    then:
      view: servers
      key: n
      check: reply == 1 and stored_on("redis-8.8", "n").total < stored_on("redis-7.2", "n").total
      en: >-
        The count is {reply}: `n` has an object of its own. Even so it is cheaper, at
        {round(stored_on("redis-8.8", "n").total, 1)} bytes against {round(stored_on("redis-7.2", "n").total, 1)}.
      zh: >-
        引用计数是 {reply}：`n` 有自己的对象。即便如此它还是更省：{round(stored_on("redis-8.8", "n").total, 1)} 字节，
        而 7.2 是 {round(stored_on("redis-7.2", "n").total, 1)} 字节。

  - run:
      - FLUSHALL
      - MSET a x b x d x
    number: used_memory - before
    predict: SET c x
    view: keyspace
    let:
      before: used_memory
      each: $(MEMORY USAGE a)
    check: keyspace_table.links == 0 and linked.link_bytes == 16
    en: >-
      Three keys of {each} bytes, each alone in its bucket, need no entries. But `c` hashes to the bucket of `a`, and
      an object has no `next` pointer to chain them by.

      How many bytes will `SET c x` add to `used_memory`?
    zh: >-
      三个 {each} 字节的键各占一个桶，都不需要 entry。可是 `c` 会落进 `a` 所在的桶，而对象里没有 `next` 指针，串不成链表。

      执行 `SET c x`，`used_memory` 会增加多少字节？
    hint:
      en: It needs an entry after all. That holds two pointers, to the object and to what comes next.
      zh: 这时还是得有一个 entry，里面是两个指针：一个指向对象，一个指向链表的下一项。
    slips:
      - answer: each
        en: That is the object. Something must also lead from the bucket to both keys.
        zh: 这只是对象本身。还得有东西让一个桶能找到两个键。
      - answer: each + 24
        en: The old entry pointed at name, value and next. Name and value are one block now.
        zh: 旧的 entry 有键名、值、next 三个指针，而现在键名和值是同一块内存。
    then:
      view: keyspace
      check: $(MEMORY USAGE c) == each
      en: >-
        {each} for the object and {linked.link_bytes} for an entry. Only a key that comes to a taken bucket pays for
        one, and `MEMORY USAGE c` leaves it out.
      zh: 对象 {each} 字节，entry {linked.link_bytes} 字节。只有撞上非空桶的键才需要 entry，而且 `MEMORY USAGE c` 不算它。

  - myth:
      en: Compare `MEMORY USAGE` on both servers, and you know what an upgrade saves.
      zh: 比较两台服务器的 `MEMORY USAGE`，就知道升级能省多少内存。
    verdict: false
    view: keyspace
    en: They count different things. 7.2 includes the key's entry; 8.8 includes nothing of the table. Try 100,000 keys.
    zh: 两者的口径不同：7.2 算上了键的 entry，8.8 则完全不算哈希表。用 10 万个键试试。
    proof:
      - FLUSHALL
      - DEBUG POPULATE 100000
      - MEMORY USAGE key:99999
    then:
      view: servers
      key: key:99999
      let:
        old: stored_on("redis-7.2", "key:99999")
        each: stored_on("redis-8.8", "key:99999").total
      check:
        - abs(each - used_memory / 100000) < 0.5
        - 1 - reply / old.usage > 1 - each / old.total + 0.05
      en: >-
        `MEMORY USAGE` falls from {old.usage} to {reply}, by {percent(1 - reply / old.usage)}. What a key really takes
        falls from {round(old.total, 1)} to {round(each, 1)}, by {percent(1 - each / old.total)}.
        Compare `used_memory`.
      zh: >-
        `MEMORY USAGE` 从 {old.usage} 降到 {reply}，少了 {percent(1 - reply / old.usage)}；每个键的实际开销从
        {round(old.total, 1)} 降到 {round(each, 1)}，只少了 {percent(1 - each / old.total)}。要比就比 `used_memory`。

  - view: servers
    key: key:99999
    en: >-
      **Remember:** name, deadline and a short value are one block. Say which version your figures are for.

      **In an interview:** “Classically a key is an entry, a name and an object. Redis 8.8 keeps the name and the TTL
      in the object, and needs an entry only on a collision. So `embstr` depends on the name's length too, and
      integers are no longer shared.”
    zh: >-
      **记住**：键名、过期时间和较短的值同在一块内存里。说数字之前，先说版本。

      **面试这样答**：“经典结构是 dictEntry、键名、对象三块。Redis 8.8 把键名和过期时间放进了对象，只有哈希冲突时才分配
      entry。所以 `embstr` 的界限还要看键名长度，小整数也不再共享。”
