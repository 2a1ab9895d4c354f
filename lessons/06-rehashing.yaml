id: rehashing
chapter: layout
order: 6
minutes: 9
profile: redis-7.2
title:
  en: Tables and rehashing
  zh: 哈希表与渐进式 rehash
summary:
  en: How the table of keys doubles without a pause, and the memory that belongs to no key.
  zh: 键空间的哈希表如何不停顿地翻倍，以及那些不属于任何键的内存。

steps:
  - type: MSET a x b x c x d x
    view: keyspace
    en: >-
      One small `SET` can add a megabyte that no key accounts for. It goes to the **keyspace**, the hash table through
      which Redis finds keys. Put four keys in it.
    zh: >-
      一条小小的 `SET` 可能让内存涨 1 MB，却算不到任何一个键头上。这些内存花在了**键空间**上，
      也就是 Redis 用来查找键的哈希表。先放四个键进去。
    then:
      en: >-
        The table is an array of **buckets**, 8 bytes each. A hash of the name picks the bucket, and keys that share
        one form a **chain**. Long chains are slow to search.
      zh: >-
        哈希表是一个由**桶**组成的数组，每个桶 8 字节。键名的哈希值决定它进哪个桶，
        同一个桶里的键串成**链表**。链表越长，查找越慢。

  - predict: SET e x
    stop: before table_resized
    view: keyspace
    check: table_resized.from == 4 and table_resized.to == 8
    en: >-
      With as many keys as buckets, a fifth key doubles the array. Each key then needs a new bucket: a **rehash**.
      Redis runs one command at a time, while the rest wait. When do the four old keys move?
    zh: >-
      键数追上桶数后，再插入就要把数组翻倍，每个键都得重新分桶，这叫 **rehash**。
      可 Redis 一次只执行一条命令，其他请求都得等。原来的四个键什么时候搬？
    choices:
      - en: All now, before `SET` replies
        zh: 现在全部搬完，`SET` 再返回
        why:
          en: Fine for four keys. With fifty million, every client would wait for seconds.
          zh: 四个键没问题，要是五千万个，所有客户端都得等上好几秒。
      - en: Now, on a background thread
        zh: 现在交给后台线程去搬
        why:
          en: Two threads in one table would need locks. Only the main thread touches the keyspace.
          zh: 两个线程同时操作一张表就得加锁，键空间只由主线程访问。
      - en: A few at a time, later
        zh: 以后每次搬一点
        right: len(rehash_finished) == 0
    then:
      en: >-
        This is **incremental rehashing**. For now both arrays exist. New keys go into the new one, and a lookup tries
        both.
      zh: 这就是**渐进式 rehash**。新旧两个数组暂时并存：新键只进新数组，查找时两边都要看。

  - click: first
    predict: GET e
    view: keyspace
    let:
      first: $(KEYS *)[1]
      during: used_memory
    check: len(chains_moved) == 1 and first != "e"
    en: >-
      Each lookup first moves one chain: the leftmost that is still in the old array. Next comes `GET e`. Click the
      top key of the chain that will move.
    zh: 每次查找都会顺手搬一条链：旧数组里最靠左的那条。接下来执行 `GET e`，哪条链会被搬走？点击它最上面的键。
    hint:
      en: Find the first bucket of the old array that is not empty.
      zh: 在旧数组里找第一个非空的桶。
    slips:
      - answer: '"e"'
        en: "`e` is in the new array already. The chain that moves has nothing to do with the key asked for."
        zh: "`e` 已经在新数组里了。搬哪条链，和查的是哪个键无关。"
    then:
      en: The chain of `{first}` moved, although you asked for `e`. Every command pays a little, and none pays much.
      zh: 查的是 `e`，搬走的却是 `{first}` 那条链。开销分摊到每条命令上，谁都不用等太久。

  - view: keyspace
    en: Finish the rehash yourself, without writing anything and without moving the clock.
    zh: 请你来完成这次 rehash：不能写入，也不能拨动时钟。
    goal:
      - check: used_memory == during - 4 * 8
        en: The old array's 32 bytes are freed
        zh: 旧数组的 32 字节被释放
    rules:
      - check: count("[a-e]") == 5 and count("*") == 5 and typed("*SET*") == 0
        en: Leave the five keys as they are.
        zh: 不要改动这五个键。
      - check: typed("SIM*") == 0 and elapsed_ms == 0
        en: Leave the clock alone.
        zh: 不要拨动时钟。
    hint:
      en: Any lookup moves a chain, so read a key a few times.
      zh: 任何一次查找都会搬一条链，多读几次就行。
    solution: MGET a b c
    cheats:
      - SIM TICK
      - DEL a
      - KEYS *
    then:
      en: >-
        Reads alone emptied the old array. An idle server gets there too: the **cron**, a housekeeping job that runs
        ten times a second, rehashes for about a millisecond each time.
      zh: >-
        光靠读就把旧数组搬空了。没有请求时也不怕：Redis 的**定时任务**（cron）每秒运行十次，
        每次会花大约 1 毫秒帮忙搬。

  - run:
      - FLUSHALL
      - DEBUG POPULATE 65536
      - SIM ADVANCE 2s
    number: round((used_memory - before) / 1kb)
    within: 1
    predict: SET one more
    stop: before table_resized
    view: keyspace
    let:
      before: used_memory
    en: >-
      Now 65,536 keys fill 65,536 buckets, an array of 512 KiB. `SET one more` adds one key. By how many **KiB** will
      `used_memory` have risen when it replies?
    zh: >-
      现在 65,536 个键占满了 65,536 个桶，桶数组是 512 KiB。`SET one more` 再加一个键，
      命令返回时 `used_memory` 涨了多少 **KiB**？
    hint:
      en: How big is the new array, and can the old one be freed yet?
      zh: 新数组有多大？旧数组现在能释放吗？
    slips:
      - answer: 512
        en: That is the rise in the end. Until the rehash is over, the old array stays too.
        zh: 这是最终的增量。rehash 结束之前，旧数组还不能释放。
      - answer: 0
        en: The key is tiny, but the table is full. The new array is allocated whole, at once.
        zh: 键是很小，可表已经满了，而新数组是一次性整块分配的。
      - answer: 1536
        en: That is both arrays. The old one was counted already.
        zh: 这是两个数组的总和，旧数组之前已经算过了。
    then:
      en: >-
        That is {used_memory - before} bytes, for a key of {$(MEMORY USAGE one)}. The keys move gradually, but the new
        array is paid for at once.
      zh: 一个 {$(MEMORY USAGE one)} 字节的键，让内存涨了 {used_memory - before} 字节。搬迁是渐进的，分配却是一次到位。

  - type: SIM ADVANCE 2s
    view: keyspace
    en: Let two seconds pass with no commands, and watch the cron finish the job.
    zh: 不发任何请求，让时间走两秒，看定时任务把剩下的搬完。
    then:
      check: used_memory - before in 512kb..513kb
      en: >-
        Once the old array is freed, the rise settles at {size(used_memory - before)}. The cron also shrinks the table,
        in the same way, once it is under a tenth full.
      zh: >-
        旧数组释放之后，增量回落到 {size(used_memory - before)}。反过来，键数不到桶数的十分之一时，
        定时任务会用同样的办法缩容。

  - run:
      - FLUSHALL
      - 'SIM FILL 1000 PREFIX k: SIZE 10'
      - SIM TICK
    number: used_memory - 1000 * $(MEMORY USAGE k:0)
    view: keyspace
    let:
      each: $(MEMORY USAGE k:0)
      plain: used_memory
    check: $(MEMORY USAGE k:999) == each and plain - 1000 * each == 1024 * 8
    en: >-
      Here are 1,000 keys in 1,024 buckets. `MEMORY USAGE` says {each} for each, or {1000 * each} in all. Yet
      `used_memory` is higher. By how many bytes?
    zh: >-
      这里有 1000 个键、1024 个桶。每个键的 `MEMORY USAGE` 都是 {each}，加起来是 {1000 * each}，
      可 `used_memory` 比这要大。差了多少字节？
    hint:
      en: A bucket is 8 bytes, and belongs to no key.
      zh: 每个桶 8 字节，不算在任何键头上。
    slips:
      - answer: 8000
        en: Empty buckets cost as much as full ones. There are 1,024.
        zh: 空桶也一样占内存，一共有 1024 个。
      - answer: 24000
        en: The 24-byte entries are in `MEMORY USAGE` already. The array that leads to them is not.
        zh: 24 字节的 entry 已经算在 `MEMORY USAGE` 里了，没算的是桶数组。
    then:
      en: The whole gap is the bucket array, 1,024 × 8 bytes.
      zh: 差额正好是桶数组：1024 × 8 字节。

  - myth:
      en: The `MEMORY USAGE` of all keys adds up to `used_memory`.
      zh: 所有键的 `MEMORY USAGE` 加起来就是 `used_memory`。
    verdict: false
    en: >-
      It leaves out the buckets, and a whole second table, **expires**, which lists the keys that have a time to live
      (TTL). Give each key one.
    zh: 它漏掉了桶数组，还漏掉了另一整张表：记录过期时间（TTL）的**过期字典** expires。给每个键都加上 TTL 试试。
    proof:
      - 'SIM FILL 1000 PREFIX k: SIZE 10 TTL 1d'
      - SIM TICK
      - MEMORY USAGE k:0
    then:
      view: keyspace
      check: reply == each and used_memory - plain == 1000 * 24 + 1024 * 8
      en: >-
        Still {reply} a key, yet memory rose by {used_memory - plain} bytes: 24 for each TTL, and 1,024 more buckets.
        A real server adds start-up memory and client buffers on top.
      zh: >-
        每个键仍是 {reply} 字节，内存却涨了 {used_memory - plain} 字节：每个 TTL 24 字节，外加 1024 个桶。
        真实的服务器上还要再加启动内存和客户端缓冲区。

  - view: keyspace
    en: >-
      **Remember:** a full table doubles, and holds both arrays until the rehash ends. Buckets and TTLs are in no
      key's `MEMORY USAGE`.

      **In an interview:** “Rehashing is incremental, so it never blocks for long. Each lookup or write moves one
      chain, and the cron helps. Meanwhile lookups try both arrays, and inserts go to the new one.”

      Redis 8.8 does without most entries, and Valkey 9.1 has another table: see lessons 28 and 29.
    zh: >-
      **记住**：表满了就翻倍，rehash 结束前新旧数组并存。桶数组和 TTL 都不计入 `MEMORY USAGE`。

      **面试这样答**：“rehash 是渐进式的，不会长时间阻塞：每次增删改查顺带迁移一个桶，定时任务也会帮忙。
      迁移期间查找要看两张表，新增只写新表。”

      Redis 8.8 省掉了大部分 entry，Valkey 9.1 换了一种哈希表，见第 28、29 课。
