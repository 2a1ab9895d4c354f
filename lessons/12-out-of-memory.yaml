id: out-of-memory
chapter: eviction
order: 12
minutes: 7
profile: redis-7.2
title:
  en: When memory is full
  zh: 内存满了会怎样
summary:
  en: By default a full Redis deletes nothing. It refuses writes, and not quite the ones you expect.
  zh: 默认情况下，Redis 写满后不删任何数据，只会拒绝写入，而且拒绝的规则和你想的不太一样。

steps:
  - run: 'SIM FILL 11 PREFIX order: OVER 55s'
    type: CONFIG SET maxmemory 2kb
    view: eviction
    check: maxmemory == 0
    en: >-
      These {count("*")} orders take {used_memory} bytes. By default Redis has no limit, and grows until the machine
      runs out. Give it a limit, small enough to watch.
    zh: >-
      这 {count("*")} 个订单占了 {used_memory} 字节。Redis 默认不限制内存，会一直涨到机器撑不住为止。
      先设一个上限，设小一点，方便观察。
    then:
      check: config("maxmemory-policy") == "noeviction"
      en: >-
        {maxmemory - used_memory} bytes are left. What happens at the limit is up to `maxmemory-policy`. Deleting keys
        to make room is called **eviction**, and the default policy, `noeviction`, never does it.
      zh: >-
        还剩 {maxmemory - used_memory} 字节。到了上限怎么办，由 `maxmemory-policy` 决定。
        删掉一些键来腾空间叫作**内存淘汰**，而默认策略 `noeviction` 从不淘汰。

  - predict: SETRANGE report 499 x
    view: eviction
    en: >-
      `SETRANGE report 499 x` makes a string of 500 bytes, and only {maxmemory - used_memory} are left. What will
      Redis do?
    zh: >-
      `SETRANGE report 499 x` 会创建一个 500 字节的字符串，可是只剩 {maxmemory - used_memory} 字节了。Redis 会怎么做？
    choices:
      - en: Refuse, as it does not fit
        zh: 放不下，拒绝写入
        why:
          en: Redis never works out what a command will need. It asks only whether memory is over the limit now.
          zh: Redis 不会预估一条命令要用多少内存，只看现在有没有超限。
      - en: Store it
        zh: 照常写入
        right: reply == 500 and used_memory > maxmemory and evicted_keys == 0
      - en: Delete old orders to make room
        zh: 删掉旧订单腾出空间
        why:
          en: That would be eviction, and the policy is `noeviction`.
          zh: 那就是内存淘汰了，而当前策略是 `noeviction`。
    then:
      en: >-
        Redis checks **before** each command, and memory was under the limit then. Now it is
        {used_memory - maxmemory} bytes over.
      zh: Redis 在每条命令执行**之前**检查内存，当时还没有超限。现在已经超出 {used_memory - maxmemory} 字节。

  - type: fails SET note hi
    view: eviction
    en: Now that memory is over the limit, try a tiny write.
    zh: 内存已经超限，再试一次很小的写入。
    then:
      check: reply matches "OOM*"
      en: >-
        **OOM** stands for out of memory. The server is alive and has lost nothing. Every command that can need
        memory carries a flag, and over the limit the flagged ones are refused.
      zh: >-
        **OOM** 是 out of memory 的缩写。服务还活着，数据也没丢。凡是有可能增加内存的命令都带一个标记，
        超限后带标记的命令一律被拒绝。

  - run: STRLEN order:0
    predict: fails SET order:0 x
    view: eviction
    en: >-
      Reads still work. And `SET order:0 x` would swap a value of {$(STRLEN order:0)} bytes for one of a single byte.
      What happens to it?
    zh: >-
      读命令不受影响。那么 `SET order:0 x` 呢？它要把 {$(STRLEN order:0)} 字节的值换成 1 个字节。
    choices:
      - en: It runs, as it frees memory
        zh: 能执行，因为它会释放内存
        why:
          en: It would free some, but Redis does not look at the arguments.
          zh: 它确实会释放内存，但 Redis 不看参数。
      - en: It runs, as the key exists
        zh: 能执行，因为键已经存在
        why:
          en: The check comes before the key is even looked up.
          zh: 检查发生在查找键之前。
      - en: It gets the OOM error too
        zh: 同样返回 OOM 错误
        right: reply matches "OOM*"
    then:
      en: The flag belongs to the command. Some `SET` could need memory, so every `SET` is refused.
      zh: 标记是打在命令上的。`SET` 有可能增加内存，所以任何 `SET` 都会被拒绝。

  - myth:
      en: "`noeviction` refuses all writes and allows only reads."
      zh: "`noeviction` 会拒绝所有写命令，只允许读。"
    claim: 18
    verdict: false
    view: eviction
    en: >-
      Writes without the flag still work, such as `DEL`, `EXPIRE`, `RENAME` and `LPOP`. And a read is refused if it
      is queued in a `MULTI` transaction.
    zh: >-
      不带标记的写命令照样能用，比如 `DEL`、`EXPIRE`、`RENAME` 和 `LPOP`。反过来，读命令放进 `MULTI` 事务里也会被拒绝。
    proof:
      - EXPIRE order:0 3600
      - PERSIST order:0
      - MULTI
      - fails GET order:0
      - DISCARD
    then:
      check: used_memory > maxmemory
      en: Two writes went through, and a read got OOM, since the queue itself takes memory.
      zh: 两条写命令成功了，读命令反而收到 OOM，因为排队本身也要占内存。

  - view: eviction
    let:
      limit: maxmemory
    en: The shop cannot take orders. Get writes working again, without losing an order or raising the limit.
    zh: 商城现在下不了单。请让写入恢复正常，但不能丢订单，也不能调大上限。
    goal:
      - check: used_memory <= maxmemory
        en: "`used_memory` is at most {maxmemory} (now {used_memory})"
        zh: "`used_memory` 不超过 {maxmemory}（当前 {used_memory}）"
    rules:
      - check: count("order:*") == 11
        en: Keep all 11 orders.
        zh: 11 个订单一个都不能少。
      - check: maxmemory == limit and config("maxmemory-policy") == "noeviction"
        en: Leave the limit and the policy as they are.
        zh: 不要改动内存上限和淘汰策略。
    hint:
      en: "`DEL` has no flag. Which key is not an order?"
      zh: "`DEL` 不带标记。哪个键不是订单？"
    solution: DEL report
    cheats:
      - FLUSHALL
      - CONFIG SET maxmemory 1mb
      - DEL order:0 order:1 order:2 order:3
    then:
      en: Writes work again at once, with no restart. That is why a full server still lets you delete.
      zh: 写入立刻恢复，不用重启。内存满了还允许删除，就是为了留这条路。

  - run: CONFIG SET maxmemory {used_memory + 400}
    predict: SIM FILL 10 PREFIX order:2
    view: eviction
    let:
      each: $(MEMORY USAGE order:1)
    en: >-
      With a higher limit, {maxmemory - used_memory} bytes are free. Ten new orders arrive, at {each} bytes each. How
      many does Redis accept?
    zh: 上限调高后，还剩 {maxmemory - used_memory} 字节。现在来了 10 个新订单，每个占 {each} 字节，Redis 会接受几个？
    number: reply
    hint:
      en: Before each order, ask only whether memory is over the limit yet.
      zh: 每写一个订单之前，只问一句：现在超限了吗？
    slips:
      - answer: floor(400 / each)
        en: That many fit. But memory is then still under the limit, so the next one passes the check too.
        zh: 放得下的是这么多。可这时内存仍未超限，所以下一个也能通过检查。
    then:
      check: reply == floor(400 / each) + 1
      en: Those that fit get in, and so does the one that crosses the line.
      zh: 放得下的都能写入，越线的那一个也能。

  - myth:
      en: Redis acts as soon as memory reaches `maxmemory`, so it never uses more.
      zh: 内存一到 `maxmemory` 就会触发处理，所以用量不会超过它。
    claim: 16
    verdict: partly
    view: eviction
    en: >-
      It acts before the next command, once memory is already above the limit. That holds for the policies that
      evict, too. One write can overshoot by any amount.
    zh: 要等内存已经超限、下一条命令到来时才处理，会淘汰键的策略也是如此。单次写入超出多少都拦不住。
    proof:
      - DEL order:20 order:21 order:22
      - SETRANGE report 5000000 x
    then:
      check: used_memory > 1000 * maxmemory
      en: The limit is {size(maxmemory)}, and Redis now holds {size(used_memory)}.
      zh: 上限只有 {size(maxmemory)}，Redis 却用到了 {size(used_memory)}。

  - view: eviction
    en: >-
      **Remember:** the limit is checked before each command, so one write can pass it.

      **In an interview:** “The default is `noeviction`. Over `maxmemory`, commands that can grow memory get an OOM
      error. Reads and deletes work, and nothing is lost.”
    zh: >-
      **记住**：内存上限在每条命令执行前检查，所以单次写入可以越过它。

      **面试这样答**：“默认策略是 `noeviction`。超过 `maxmemory` 后，可能增加内存的命令返回 OOM 错误，读和删除不受影响，
      数据不会丢。”
