id: compact-encodings
chapter: layout
order: 7
minutes: 9
profile: redis-7.2
title:
  en: Compact encodings
  zh: 紧凑编码
summary:
  en: A small collection is packed into one block. One element too many, and it takes several times the memory.
  zh: 小的哈希、集合和列表会被压进一块内存；一旦越过阈值，内存就翻好几倍。

steps:
  - type: HSET user name Ada city London
    view: object
    en: >-
      A **hash** keeps named fields under one key. A real hash table would spend more on pointers than on such small
      data. Make a hash, and see what Redis does instead.
    zh: >-
      **哈希**可以在一个键下存多个字段。数据这么小，真用哈希表的话，指针比数据还占地方。
      创建一个哈希，看看 Redis 是怎么做的。
    then:
      key: user
      check: $(OBJECT ENCODING user) == "listpack"
      en: >-
        This is a **listpack**: fields and values lie back to back in one block, with no pointers. Each short text has
        one byte in front and one behind, which give its length.
      zh: >-
        这是 **listpack**：字段和值一个挨一个地放在同一块内存里，没有任何指针。
        每段短文本只在前后各加一个字节，用来记录长度。

  - number: element_changed.bytes
    predict: HSET user job coder
    stop: before element_changed
    view: object
    key: user
    en: "`HSET user job coder` adds a field and its value. How many bytes of the listpack will the pair take?"
    zh: "`HSET user job coder` 要添加一个字段和它的值。这一对在 listpack 里共占多少字节？"
    hint:
      en: "`job` and `coder` are two texts, each with a byte in front and a byte behind."
      zh: "`job` 和 `coder` 是两段文本，每段前后各有一个字节。"
    slips:
      - answer: 8
        en: That is the text alone. Each of the two has a length byte at either end.
        zh: 这只是文本本身，每段的两头还各有一个长度字节。
      - answer: 10
        en: The field and the value are separate entries, with two extra bytes each.
        zh: 字段和值是两个独立的元素，各自多占两个字节。
    then:
      key: user
      check: element_changed.bytes == 12
      en: >-
        Just 4 bytes on top of the text. The price is time: to find a field, Redis walks the block from its start. So a
        listpack has to stay small.
      zh: 只比文本多 4 字节。代价是时间：查一个字段得从头遍历，所以 listpack 不能太大。

  - run: SIM BUILD cart HASH 512 SIZE 5
    predict: HSET cart one more
    view: object
    key: cart
    let:
      packed: $(MEMORY USAGE cart SAMPLES 0)
    en: >-
      A hash stays a listpack up to **{config("hash-max-listpack-entries")} fields**, each field and value at most
      **{config("hash-max-listpack-value")} bytes**. Beyond that it becomes a **hashtable**. `cart` has {$(HLEN cart)}
      fields in {packed} bytes. What does one more do?
    zh: >-
      字段不超过 **{config("hash-max-listpack-entries")} 个**、字段和值都不超过
      **{config("hash-max-listpack-value")} 字节**时用 listpack，否则转成 **hashtable**。
      `cart` 有 {$(HLEN cart)} 个字段，占 {packed} 字节。再加一个会怎样？
    choices:
      - en: Memory grows about threefold
        zh: 内存涨到三倍左右
        right: $(MEMORY USAGE cart SAMPLES 0) / packed in 2.5..4
      - en: Only the new field goes in a hashtable
        zh: 只有新字段放进 hashtable
        why:
          en: A value has one encoding. All of its fields are converted together.
          zh: 一个值只有一种编码，所有字段会一起转换。
      - en: Memory grows by a few percent
        zh: 内存只涨几个百分点
        why:
          en: In a hashtable every field needs a 24-byte entry, a bucket and two strings of its own.
          zh: 在 hashtable 里，每个字段都要一个 24 字节的 entry、一个桶和两个单独分配的字符串。
    then:
      key: cart
      check: $(OBJECT ENCODING cart) == "hashtable"
      en: >-
        From {packed} to {$(MEMORY USAGE cart SAMPLES 0)} bytes. Each field now has an entry, a bucket and two strings,
        and is found without a walk.
      zh: >-
        从 {packed} 字节涨到了 {$(MEMORY USAGE cart SAMPLES 0)} 字节。每个字段都有了自己的 entry、桶和两个字符串，
        换来的是查找不必再遍历。

  - run:
      - DEL cart
      - HSET user bio {repeat("x", 65)}
    predict: HDEL user bio
    view: object
    key: user
    check: $(OBJECT ENCODING user) == "hashtable"
    en: >-
      One long value does it too: a 65-byte `bio` has just converted `user`. Redis checks the limits only when a hash
      **gains** data. What is the encoding after `HDEL user bio`?
    zh: >-
      一个过长的值同样会触发转换：65 字节的 `bio` 刚把 `user` 变成了 hashtable。
      Redis 只在**写入**数据时检查阈值。执行 `HDEL user bio` 之后是什么编码？
    choices:
      - en: "`listpack` again, at once"
        zh: 立刻变回 `listpack`
        why:
          en: Deleting checks nothing. Otherwise a hash near the limit would be rebuilt over and over.
          zh: 删除时不做检查，否则在阈值附近的哈希会被反复重建。
      - en: Still `hashtable`
        zh: 仍是 `hashtable`
        right: $(OBJECT ENCODING user) == "hashtable"
      - en: "`listpack`, once the cron has run"
        zh: 等定时任务运行后变回 `listpack`
        why:
          en: The cron looks after the keyspace. It never repacks a value.
          zh: 定时任务只照看键空间，不会重新压缩某个值。
    then:
      key: user
      let:
        loose: $(MEMORY USAGE user SAMPLES 0)
      en: The conversion is one-way. Three short fields now take {loose} bytes, because of a value that is gone.
      zh: 转换是单向的。那个长值已经删了，剩下三个短字段却还占着 {loose} 字节。

  - view: object
    key: user
    en: Get the memory back. Make `user` a listpack again, with the same three fields. `HGETALL user` shows them.
    zh: 把内存要回来：让 `user` 变回 listpack，三个字段保持不变。用 `HGETALL user` 可以查看它们。
    goal:
      - check: $(OBJECT ENCODING user) == "listpack"
        en: "`user` is a listpack"
        zh: "`user` 的编码是 listpack"
      - check: >-
          $(HLEN user) == 3 and $(HGET user name) == "Ada" and $(HGET user city) == "London"
          and $(HGET user job) == "coder"
        en: It has name Ada, city London, job coder
        zh: 内容为 name Ada、city London、job coder
    hint:
      en: Only a new hash starts as a listpack. `DEL` removes the old one.
      zh: 只有新建的哈希才从 listpack 开始。先用 `DEL` 删掉旧的。
    solution:
      - DEL user
      - HSET user name Ada city London job coder
    cheats:
      - HSET user name Ada city London job coder
      - CONFIG SET hash-max-listpack-value 128
      - [DEL user, HSET user name Ada]
    then:
      key: user
      en: "{$(MEMORY USAGE user)} bytes, down from {loose}. Raising the limit would only have helped new hashes."
      zh: 从 {loose} 字节降到了 {$(MEMORY USAGE user)} 字节。调大阈值救不了已经转换的哈希，只能重建。

  - type: SADD ids 30 10 20
    view: object
    en: >-
      Sets and sorted sets use listpacks too, up to **{config("set-max-listpack-entries")}** members. A set of
      integers has something smaller still. Make one.
    zh: >-
      集合和有序集合也用 listpack，上限是 **{config("set-max-listpack-entries")}** 个成员。
      如果集合里全是整数，还有更省的存法。建一个看看。
    then:
      key: ids
      check: $(OBJECT ENCODING ids) == "intset"
      en: >-
        This is an **intset**: a sorted array of numbers, here 2 bytes each. It lasts up to
        **{config("set-max-intset-entries")}** members, as long as all are integers.
      zh: >-
        这是 **intset**（整数集合）：一个有序数组，这里每个数只占 2 字节。只要成员全是整数，
        最多可以存 **{config("set-max-intset-entries")}** 个。

  - run:
      - FLUSHALL
      - SIM BUILD hash:300 HASH 300 SIZE 10
      - SIM BUILD set:200 SET 200 SIZE 10
      - SIM BUILD zset:100 ZSET 100 SIZE 10
      - DBSIZE
    click: '"set:200"'
    view: keyspace
    check:
      - $(OBJECT ENCODING set:200) == "hashtable"
      - $(OBJECT ENCODING hash:300) == "listpack" and $(OBJECT ENCODING zset:100) == "listpack"
    en: >-
      A hash of 300 fields, a set of 200 words and a sorted set of 100 words, all short. Which of them is no longer
      compact?
    zh: >-
      一个有 300 个字段的哈希，一个有 200 个单词的集合，一个有 100 个单词的有序集合，内容都很短。
      哪一个已经不是紧凑编码了？
    hint:
      en: The limit is 512 for hashes and sets of integers, and 128 for other sets and sorted sets.
      zh: 哈希和纯整数集合的上限是 512，其他集合和有序集合是 128。
    slips:
      - answer: '"hash:300"'
        en: It is the largest, but a hash may have 512 fields. 128 is for sets and sorted sets.
        zh: 它的元素最多，但哈希的上限是 512，128 是集合和有序集合的上限。
      - answer: '"zset:100"'
        en: 100 is within 128. Past that it would become a skiplist, a linked structure kept in order.
        zh: 100 没有超过 128。超过之后它才会转成跳表（skiplist）。
    then:
      view: object
      key: set:200
      en: Words cannot go in an intset, and 200 is over 128. So this set is a hashtable.
      zh: 单词进不了 intset，200 又超过了 128，所以这个集合用的是 hashtable。

  - myth:
      en: Small hashes and sorted sets are ziplists.
      zh: 小的哈希和有序集合用压缩列表（ziplist）。
    verdict: dated
    en: >-
      Listpacks replaced them in Redis 7.0. A ziplist entry held the length of the one **before** it, so one insert
      could resize entry after entry. A listpack entry holds only its own.
    zh: >-
      Redis 7.0 已经换成了 listpack。ziplist 的元素记录**前一个**元素的长度，一次插入可能引发连锁更新；
      listpack 的元素只记自己的长度。
    proof:
      - ZADD rank 1 Ada 2 Grace
      - OBJECT ENCODING rank
    then:
      view: object
      key: rank
      check: reply == "listpack" and config("zset-max-ziplist-entries") == config("zset-max-listpack-entries")
      en: "`{reply}`. The old word lives on in option names: `zset-max-ziplist-entries` still works."
      zh: 结果是 `{reply}`。旧名字只留在配置项里：`zset-max-ziplist-entries` 仍然可用。

  - myth:
      en: A long list is a plain linked list.
      zh: 元素多的列表就是一个普通的双向链表。
    verdict: dated
    en: >-
      Since Redis 3.2 it is a **quicklist**, which links whole packs, today listpacks of up to 8 KiB. In 7.2 a short
      list is a single listpack.
    zh: >-
      从 Redis 3.2 起用的是 **quicklist**：链表的每个节点是一整块紧凑内存，如今是最大 8 KiB 的 listpack。在 7.2 里，
      短列表就是一个 listpack。
    proof:
      - SIM BUILD jobs LIST 3000 SIZE 10
      - MEMORY USAGE jobs SAMPLES 0
    then:
      view: object
      key: jobs
      check: $(OBJECT ENCODING jobs) == "quicklist" and reply / 3000 < 16
      en: Each 10-byte item takes {round(reply / 3000, 1)} bytes. Two links of its own would take 16, before any data.
      zh: 每个 10 字节的元素平均只占 {round(reply / 3000, 1)} 字节。要是各带前后两个指针，光指针就要 16 字节。

  - view: object
    key: jobs
    en: >-
      **Remember:** small collections are packed into one block. Hashes and intsets convert past 512 elements, other
      sets and sorted sets past 128, or with an element over 64 bytes. They do not convert back.

      **In an interview:** “A listpack trades a short walk for having no pointers. So many small hashes are far cheaper
      than one big one.”
    zh: >-
      **记住**：元素少时压在一块内存里。哈希和 intset 超过 512 个元素、其他集合和有序集合超过 128 个，
      或者某个元素超过 64 字节，就会转换，而且不会转回来。

      **面试这样答**：“listpack 用时间换空间：没有指针，查找靠遍历。所以把大哈希拆成许多小哈希，能省下不少内存。”
