id: big-keys
chapter: production
order: 21
minutes: 9
profile: redis-7.2
title:
  en: Big keys and UNLINK
  zh: 大 key 与 UNLINK
summary:
  en: Freeing memory takes time, and every client waits for it, unless another thread does the work.
  zh: 释放内存也要花时间，而且所有客户端都得等，除非把这件事交给别的线程。

steps:
  - run:
      - SIM BUILD fans HASH 200000
      - SIM ADVANCE 1s
    type: DEL fans
    view: object
    key: fans
    let:
      bytes: used_memory
    en: >-
      `fans` is a **big key**: a hash of {$(HLEN fans)} fields, in {size(bytes)}. Redis runs all commands on one **main
      thread**, one at a time, and most take about a microsecond. Delete it.
    zh: >-
      `fans` 是一个**大 key**：有 {$(HLEN fans)} 个字段的哈希，占 {size(bytes)}。
      Redis 的命令都在一个**主线程**上排队执行，一般每条只要一微秒左右。把它删掉试试。
    then:
      view: threads
      let:
        slow: command_us
      check: slow > 20000
      en: >-
        An estimated {round(slow / 1000)} ms, in which no client got a reply. Each field is three small blocks, and
        each block is freed by itself.
      zh: 估计耗时 {round(slow / 1000)} 毫秒，这期间所有客户端都得不到响应。每个字段占三小块内存，要一块一块地释放。

  - myth:
      en: Deleting a huge collection blocks the server.
      zh: 删除一个很大的集合类型会阻塞 Redis。
    claim: 33
    verdict: true
    view: threads
    en: >-
      It does, in proportion to its blocks and not its elements. A list packs hundreds of items into each node. Try
      one with as many items as the hash had fields.
    zh: 确实会，不过耗时取决于内存块的个数，而不是元素个数。列表的每个节点能装几百个元素，用同样多的元素建一个列表试试。
    proof:
      - SIM ADVANCE 1s
      - SIM BUILD queue LIST 200000
      - DEL queue
    then:
      check: command_us * 100 < slow
      en: About {round(command_us)} µs for the list, against {round(slow / 1000)} ms for the hash.
      zh: 列表大约只用了 {round(command_us)} 微秒，而哈希是 {round(slow / 1000)} 毫秒。

  - run:
      - SIM ADVANCE 1s
      - SIM BUILD fans HASH 200000
    predict: UNLINK fans
    stop: after looked_up
    view: threads
    en: >-
      The hash is back. `UNLINK fans` deletes it too, but leaves the freeing to a **background
      thread**. What is true at the moment it replies?
    zh: 哈希又建好了。`UNLINK fans` 同样是删除，但把释放工作交给**后台线程**。命令返回的那一刻，是什么状态？
    choices:
      - en: The key and its memory are both gone
        zh: 键没了，内存也释放了
        why:
          en: The work is the same as for `DEL`, and it has only just begun.
          zh: 释放的工作量和 `DEL` 一样多，这时才刚刚开始。
      - en: The key is gone, but not its memory
        zh: 键没了，内存还占着
        right: $(EXISTS fans) == 0 and used_memory > 0.99 * bytes
      - en: The key can still be read for a while
        zh: 键暂时还能读到
        why:
          en: The main thread takes it out of the table at once, so no command can find it.
          zh: 主线程会立刻把它从哈希表上摘掉，任何命令都找不到它。
    then:
      check: lazyfree_pending_objects == 1
      en: >-
        The main thread spent about {round(command_us)} µs. `used_memory` is still {size(used_memory)}, and
        `lazyfree_pending_objects` is 1. This is called **lazy freeing**.
      zh: >-
        主线程只花了约 {round(command_us)} 微秒。`used_memory` 仍是 {size(used_memory)}，
        `lazyfree_pending_objects` 为 1。这就是**异步释放**（lazy free）。

  - type: SIM ADVANCE 100ms
    view: threads
    en: Let the background thread work.
    zh: 让时间往前走，等后台线程干完。
    then:
      check: lazyfreed_objects == 1 and used_memory < 1kb
      en: >-
        The memory is free, and nobody waited. A hand-over has its own cost, so Redis makes one only for a value of
        **more than 64 pieces**. A string or a listpack is one piece.
      zh: >-
        内存释放了，没有客户端被阻塞。不过交接本身也有开销，所以只有值**超过 64 块**时才会交给后台。
        字符串和 listpack 都只算一块。

  - run:
      - SIM BUILD profile HASH 500
      - SIM BUILD tags SET 200
      - SETRANGE video 50000000 x
    predict: UNLINK video profile tags
    view: keyspace
    check:
      - $(OBJECT ENCODING profile) == "listpack"
      - $(OBJECT ENCODING tags) == "hashtable"
    en: >-
      `video` is a 50 MB string, `profile` a listpack of 500 fields, and `tags` a hashtable of 200 members. `UNLINK`
      gets all three. Which one goes to the background?
    zh: >-
      `video` 是 50 MB 的字符串，`profile` 是 500 个字段的 listpack，`tags` 是 200 个成员的 hashtable。
      对三个键都执行 `UNLINK`，哪一个会交给后台线程？
    click: handed_to_background.key
    hint:
      en: Count pieces, not bytes. In a hashtable, each member is a piece.
      zh: 数的是块数，不是字节数。hashtable 里每个成员算一块。
    slips:
      - answer: "'video'"
        en: It is by far the largest, but a string is one piece.
        zh: 它确实最大，但字符串只算一块。
      - answer: "'profile'"
        en: It has the most elements, but a listpack holds them all in one piece.
        zh: 它的元素最多，但 listpack 把它们全放在一块内存里。
    then:
      view: threads
      check: len(handed_to_background) == 1 and handed_to_background.key == "tags"
      en: It has the most pieces. The main thread freed the string itself, in about {round(command_us / 1000)} ms.
      zh: 它的块数最多。那个字符串还是由主线程释放的，用了约 {round(command_us / 1000)} 毫秒。

  - myth:
      en: "`UNLINK` always frees in the background, and puts an end to blocking."
      zh: "`UNLINK` 总是在后台释放，用了它就不会再阻塞。"
    claim: 34
    verdict: false
    view: threads
    en: >-
      Strings never qualify. And Redis also deletes by itself: on expiry, on eviction, and when a key is overwritten.
      By default all of those block.
    zh: 字符串永远不会交给后台。而且 Redis 自己也会删键：过期、淘汰、被覆盖，这几种情况默认都会阻塞。
    proof:
      - SIM ADVANCE 1s
      - SIM BUILD fans HASH 200000
      - SET fans none
    then:
      check: command_us > 20000
      en: >-
        A harmless-looking `SET` took {round(command_us / 1000)} ms. Each case has a switch: `lazyfree-lazy-expire`,
        `lazyfree-lazy-eviction`, `lazyfree-lazy-server-del` for overwriting, and `lazyfree-lazy-user-del` for `DEL`.
      zh: >-
        一条看似无害的 `SET` 用了 {round(command_us / 1000)} 毫秒。每种情况各有开关：`lazyfree-lazy-expire`、
        `lazyfree-lazy-eviction`、管覆盖的 `lazyfree-lazy-server-del`，以及管 `DEL` 的 `lazyfree-lazy-user-del`。

  - run:
      - SIM RESET
      - SIM BUILD ranking ZSET 100000
      - SIM BUILD fresh ZSET 100000
      - SIM ADVANCE 1s
    view: threads
    en: >-
      Every hour, a job builds a new leaderboard and runs `RENAME fresh ranking`. Each time, the server stalls. You
      cannot change the job. End the stall.
    zh: >-
      有个任务每小时生成一份新榜单，然后执行 `RENAME fresh ranking`，每次都会让 Redis 卡一下。任务的代码不能改，
      请消除这次卡顿。
    trial: RENAME fresh ranking
    goal:
      - check: command_us < 100
        en: "`RENAME` takes under 100 µs (as things stand, {round(command_us)})"
        zh: "`RENAME` 耗时低于 100 微秒（照现状是 {round(command_us)}）"
    rules:
      - check: $(ZCARD ranking) == 100000 and $(ZCARD fresh) == 100000
        en: Leave both leaderboards in place.
        zh: 两份榜单都不要动。
    hint:
      en: "`RENAME` overwrites the old `ranking`. `CONFIG GET lazyfree*` lists the switches."
      zh: "`RENAME` 会覆盖旧的 `ranking`。用 `CONFIG GET lazyfree*` 可以列出所有开关。"
    solution: CONFIG SET lazyfree-lazy-server-del yes
    cheats:
      - UNLINK ranking
      - CONFIG SET lazyfree-lazy-user-del yes
    then:
      en: >-
        About {round(command_us)} µs. Better still, split a big key into small ones, since reading all of it blocks
        too. On a real server, `redis-cli --bigkeys` finds them.
      zh: >-
        只要约 {round(command_us)} 微秒。更彻底的办法是把大 key 拆小，因为整个读出来同样会阻塞。线上可以用
        `redis-cli --bigkeys` 把它们找出来。

  - view: threads
    en: >-
      **Remember:** the cost of freeing is in pieces, not bytes.

      **In an interview:** “`DEL` frees on the main thread. `UNLINK` hands values of over 64 pieces to a background
      thread. Expiry, eviction and overwriting still block, unless their `lazyfree` options are on.”

      Valkey 9.1 has these options on by default, even for `DEL`.
    zh: >-
      **记住**：释放的开销看块数，不看字节数。

      **面试这样答**：“`DEL` 在主线程释放；`UNLINK` 把超过 64 块的值交给后台线程。过期、淘汰和覆盖默认仍会阻塞，
      要打开对应的 `lazyfree` 开关。”

      Valkey 9.1 默认就打开了这些开关，连 `DEL` 也不例外。
