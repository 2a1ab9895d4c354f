id: lazy-deletion
chapter: expiry
order: 9
minutes: 7
profile: redis-7.2
title:
  en: Lazy deletion
  zh: 惰性删除
summary:
  en: Nothing happens at a key's deadline. It is deleted when someone next asks for it.
  zh: 到了过期时刻，什么都不会发生；等到有人来访问，键才被删除。

steps:
  - run: DEBUG SET-ACTIVE-EXPIRE 0
    type: SET code 4711 EX 5
    view: expiry
    en: >-
      Expired keys can go on filling your memory. Redis has two ways to delete them; we have switched off the
      periodic one, to see the other alone. Store a code that lasts five seconds.
    zh: >-
      过期的键可能还在占着内存。Redis 有两种办法删除它们，我们先关掉定期删除，单看另一种。
      存一个五秒有效的验证码。
    then:
      en: >-
        Redis noted the deadline, and set **no timer**. Timers for millions of keys would need a sorted queue, which
        costs memory, and time on every write.
      zh: >-
        Redis 只记下了过期时刻，**没有设定时器**。给几百万个键各设一个定时器，就得维护一个有序队列，
        既占内存，又拖慢每次写入。

  - number: reply
    predict:
      - SIM ADVANCE 10s
      - DBSIZE
    view: expiry
    let:
      before: used_memory
    en: >-
      Ten seconds pass, and nobody asks for the code. `DBSIZE` counts the entries in the table of keys. What will it
      say?
    zh: 十秒过去了，没有人访问这个验证码。`DBSIZE` 返回键空间里有多少个键，它会返回几？
    hint:
      en: With no timer, what would have removed the entry?
      zh: 没有定时器，谁会去删它呢？
    slips:
      - answer: 0
        en: Its time is up, but no code has run that would delete it.
        zh: 它确实到期了，可还没有任何代码去删除它。
    then:
      check: reply == 1 and used_memory == before
      en: The key is **dead**, past its deadline, yet all of its {dead_bytes} bytes are still in use.
      zh: 这个键**已经过期**，但它的 {dead_bytes} 字节一个都没释放。

  - predict: GET code
    stop: before deadline_checked
    view: expiry
    en: >-
      Every lookup compares the key's deadline with the clock. `GET code` has just found the key, and is about to see
      that it is dead. What will it do?
    zh: 每次查找键，Redis 都会拿过期时刻和当前时间比一比。`GET code` 刚找到这个键，马上就会发现它已过期。然后呢？
    choices:
      - en: Returns `4711` one last time
        zh: 最后再返回一次 `4711`
        why:
          en: Then an expired code would still let someone in. A dead value is never served.
          zh: 那过期的验证码就还能用了。过期的值绝不会返回给客户端。
      - en: Deletes it, and returns nil
        zh: 删除它，返回 nil
        right: reply == nil and $(DBSIZE) == 0
      - en: Returns nil, and leaves it for later
        zh: 返回 nil，留着以后再删
        why:
          en: Finding a dead key is the costly part, and that is done. Redis does not waste the find.
          zh: 找到过期键才是最费事的，既然已经找到，就没有理由留着。
    then:
      check: expired_keys == 1
      en: >-
        This is **lazy deletion**: a read that frees memory. It costs almost nothing, and to the client the key seems
        to have gone right on time.
      zh: 这就是**惰性删除**：访问时才检查，过期就顺手删掉。它几乎没有额外开销，在客户端看来，键就像是准时消失的。

  - run:
      - SET a 1 EX 5
      - SET b 1 EX 5
      - SET c 1 EX 600
      - SIM ADVANCE 10s
    click: '"b"'
    predict: MGET b c
    view: expiry
    en: >-
      `a` and `b` are dead, and `c` is alive. Next comes `MGET b c`, which reads two keys. Which key will be deleted?
    zh: "`a` 和 `b` 已经过期，`c` 还有效。接下来用 `MGET b c` 读取两个键，哪个键会被删除？"
    hint:
      en: A key has to be both dead and looked up.
      zh: 既要已经过期，又要被访问到。
    slips:
      - answer: '"a"'
        en: It is dead, but nobody asks for it. A lookup checks only its own key.
        zh: 它是过期了，但没人访问它。查找只检查被访问的那个键。
      - answer: '"c"'
        en: Its deadline is checked, and has not come yet.
        zh: 它会被检查，但还没到期。
    then:
      check: count("b") == 0 and count("a") == 1 and count("c") == 1
      en: Nobody asked for `a`. It is just as dead, and stays.
      zh: "`a` 同样过期了，只因为没人访问，就还留在表里。"

  - type:
      - KEYS *
      - DBSIZE
    view: expiry
    en: This is why counts disagree on a real server. List the keys, and then count them.
    zh: 线上键数对不上，往往就是这个原因。先列出所有键，再数一数。
    then:
      check: len($(KEYS *)) == 1 and reply == 2
      en: "`KEYS` lists one key, and `DBSIZE` counts {reply}. `KEYS` hides dead keys, but does not delete them."
      zh: "`KEYS` 只列出一个键，`DBSIZE` 却是 {reply}。`KEYS` 会隐藏过期键，但不会删除它们。"

  - run:
      - FLUSHALL
      - CONFIG RESETSTAT
      - 'SIM FILL 3 PREFIX old: SIZE 10000 TTL 1s'
      - 'SIM FILL 3 PREFIX live: TTL 1h'
      - SIM ADVANCE 10s
    view: expiry
    en: >-
      `old:0`, `old:1` and `old:2` are dead, and hold {size(dead_bytes)}. Free them using only commands that
      **read**.
    zh: "`old:0`、`old:1`、`old:2` 都已过期，还占着 {size(dead_bytes)}。请只用**读命令**把它们释放掉。"
    goal:
      - check: count("old:*") == 0 and expired_keys == 3
        en: No dead key is left (now {dead_keys})
        zh: 过期键全部清除（还剩 {dead_keys} 个）
    rules:
      - check: count("live:*") == 3
        en: Keep the living keys.
        zh: 有效的键要保留。
      - check: typed("DEL*") + typed("UNLINK*") + typed("DEBUG SET* 1") == 0
        en: Only read. Do not delete, or switch the periodic clean-up on.
        zh: 只能读，不能直接删除，也不能打开定期删除。
    hint:
      en: Any command that looks a key up will do, such as `GET`, `TTL` or `EXISTS`.
      zh: 只要会查找键的命令都行，比如 `GET`、`TTL`、`EXISTS`。
    solution: EXISTS old:0 old:1 old:2
    cheats:
      - KEYS *
      - DEL old:0 old:1 old:2
      - FLUSHALL
      - [DEBUG SET-ACTIVE-EXPIRE 1, SIM TICK]
    then:
      en: >-
        Down to {used_memory} bytes. If you do not know the names, walk the keys with `SCAN`: unlike `KEYS`, it deletes
        the dead ones that it meets.
      zh: 内存降到了 {used_memory} 字节。不知道键名时可以用 `SCAN` 遍历：和 `KEYS` 不同，它会删掉遇到的过期键。

  - myth:
      en: An expired key is deleted on access, and untouched ones linger.
      zh: 过期键在被访问时删除，没人访问就一直留着。
    claim: 10
    verdict: true
    en: >-
      And most codes and logins are never asked for again. Write 5,000 of them, and wait a day with lazy deletion alone.
    zh: 而大多数验证码和会话，过期后再也不会有人访问。写入 5000 个，只靠惰性删除，等上一天看看。
    proof:
      - FLUSHALL
      - 'SIM FILL 5000 PREFIX code: TTL 1m'
      - SIM ADVANCE 1d
      - DBSIZE
    then:
      view: expiry
      check: reply == 5000
      en: All {reply} are still here, holding {size(dead_bytes)}. Lazy deletion keeps answers right, but not memory low.
      zh: "{reply} 个键一个没少，还占着 {size(dead_bytes)}。惰性删除能保证结果正确，却管不了内存。"

  - run: 'SIM FILL 20 PREFIX live: TTL 1h'
    type:
      - DEBUG SET-ACTIVE-EXPIRE 1
      - SIM ADVANCE 1s
      - DBSIZE
    view: expiry
    en: >-
      So Redis also goes looking for dead keys. Switch that back on, as it is on any real server, and give it a second.
    zh: 所以 Redis 还得主动去找过期键。把定期删除重新打开（线上默认就是开着的），给它一秒钟。
    then:
      check: count("code:*") == 0 and count("live:*") == 20
      en: >-
        Only the living keys are left, and nobody read a thing. That is **active expiry**, the subject of the next
        lesson.
      zh: 没有任何访问，过期键就全被清掉了。这就是**定期删除**，下一课细讲。

  - view: expiry
    en: >-
      **Remember:** nothing happens at the deadline. A dead key counts in `DBSIZE` and in memory until something finds
      it.

      **In an interview:** “Every lookup checks the deadline first, so an expired value is never served. That is cheap,
      but misses keys that nobody reads. Timers would cost too much, so Redis adds a periodic sweep.”
    zh: >-
      **记住**：到期那一刻什么都不会发生。过期键在被发现之前，一直计入 `DBSIZE`，也一直占内存。

      **面试这样答**：“每次访问先检查是否过期，所以不会读到过期数据。惰性删除对 CPU 友好，对内存不友好；
      逐键设定时器又太贵，所以 Redis 用惰性删除加定期删除。”
