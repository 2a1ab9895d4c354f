id: sds
chapter: layout
order: 4
minutes: 8
profile: redis-7.2
title:
  en: How a string grows
  zh: SDS 如何扩容
summary:
  en: APPEND is fast because Redis takes twice the room it needs. You pay in memory.
  zh: APPEND 之所以快，是因为 Redis 每次都多要一倍空间，代价是内存。

steps:
  - run: SET log {repeat("x", 50)}
    view: object
    key: log
    en: >-
      A log built with `APPEND` can take twice its length in memory. To see why, meet the **sds** (simple dynamic
      string), in which Redis keeps text.

      Before the text stand `len`, the bytes in use, `alloc`, the bytes there is room for, and `flags`, the kind of
      header. Here `alloc` is {$(DEBUG SDSLEN log).val_sds_avail} more than `len`: that is **spare** room.
    zh: >-
      用 `APPEND` 攒出来的日志，可能占到自身长度两倍的内存。原因在 Redis 存放文本的结构 **SDS**（简单动态字符串）里。

      文本前面有三个字段：`len` 是已用长度，`alloc` 是总容量，`flags` 是头部的类型。
      这里 `alloc` 比 `len` 大 {$(DEBUG SDSLEN log).val_sds_avail}，多出来的就是**空闲空间**。

  - number: reply
    predict:
      - SET bin "ab\x00cd"
      - STRLEN bin
    view: object
    key: log
    en: >-
      C finds a string's end by looking for a zero byte. An sds reads `len`. We store `"ab\x00cd"`, where `\x00` is
      one zero byte. What will `STRLEN` say?
    zh: >-
      C 语言靠 0 字节判断字符串在哪里结束，SDS 则直接读 `len`。现在存入 `"ab\x00cd"`，
      其中 `\x00` 是一个 0 字节。`STRLEN` 会返回多少？
    hint:
      en: To an sds, a zero is a byte like any other.
      zh: 对 SDS 来说，0 只是一个普通的字节。
    slips:
      - answer: 2
        en: C would stop at the zero. An sds never searches for its end.
        zh: C 语言会停在 0 那里，而 SDS 不靠查找来确定结尾。
      - answer: 4
        en: The zero in the middle is data, and counts.
        zh: 中间那个 0 也是数据，要算进去。
      - answer: 8
        en: "`\\x00` is how you type one byte."
        zh: "`\\x00` 只是写法，实际是一个字节。"
    then:
      key: bin
      check: reply == 5
      en: All {reply} bytes count. So a string may hold anything, even an image, and its length takes no counting.
      zh: "{reply} 个字节一个不少。所以字符串里什么都能存，图片也行，这叫**二进制安全**；取长度也不用遍历。"

  - predict: APPEND log ab
    stop: before written_in_place
    view: object
    key: log
    let:
      before: used_memory
    en: >-
      Back to `log`, with its {$(DEBUG SDSLEN log).val_sds_avail} spare bytes. `APPEND log ab` is about to add two.
      What happens to `used_memory`?
    zh: >-
      回到 `log`，它还有 {$(DEBUG SDSLEN log).val_sds_avail} 字节空闲空间。`APPEND log ab` 即将追加两个字节，
      `used_memory` 会怎么变？
    choices:
      - en: It grows by 2
        zh: 增加 2 字节
        why:
          en: "`used_memory` counts whole blocks, so the spare room was paid for already."
          zh: "`used_memory` 按整块内存统计，空闲空间早就算在里面了。"
      - en: It does not change
        zh: 不变
        right: used_memory == before
      - en: It grows, as the text moves to a bigger block
        zh: 文本搬到更大的块里，所以会增加
        why:
          en: Only when the new text does not fit. Two bytes fit exactly; the closing zero has its own place.
          zh: 装不下才需要搬。两个字节刚好放得下，结尾的 0 另有位置。
    then:
      key: log
      check: $(DEBUG SDSLEN log).val_sds_avail == 0
      en: Redis wrote in place and raised `len`. Now `len` equals `alloc`, and the next byte will not fit.
      zh: Redis 原地写入，只改了 `len`。现在 `len` 等于 `alloc`，再多一个字节就装不下了。

  - number: 2 * reply
    predict: APPEND log cd
    stop: before sds_grown
    view: object
    key: log
    en: >-
      Growing may mean copying the whole text, so Redis does it rarely: it makes room for **twice the new length**.
      `APPEND log cd` adds two bytes to {$(STRLEN log)}. For how many does Redis make room?
    zh: >-
      扩容可能要复制整段文本，为了少扩几次，Redis 一次就预留**新长度的两倍**。
      `APPEND log cd` 要在 {$(STRLEN log)} 字节后面再加两个字节，Redis 会预留多大的容量？
    hint:
      en: First add, then double.
      zh: 先加，再翻倍。
    slips:
      - answer: 2 * (reply - 2)
        en: That doubles the old length. Add the new bytes first.
        zh: 这是旧长度的两倍，要先加上新追加的字节。
      - answer: reply
        en: That would fit exactly, and the next append would have to copy again.
        zh: 这样只是刚好装下，下次追加又得复制一遍。
      - answer: sds_grown.requested
        en: That is the whole block, with header and closing zero. Count only the room for text.
        zh: 这是连同头部和结尾 0 的整块大小，这里只问文本的容量。
    then:
      key: log
      check: sds_grown.requested == 3 + 2 * reply + 1
      en: >-
        `len` is {reply} and `alloc` is {reply + $(DEBUG SDSLEN log).val_sds_avail}. The next
        {$(DEBUG SDSLEN log).val_sds_avail} bytes need no copying, but half of the block is empty.
      zh: >-
        `len` 是 {reply}，`alloc` 是 {reply + $(DEBUG SDSLEN log).val_sds_avail}。这叫**空间预分配**：
        接下来的 {$(DEBUG SDSLEN log).val_sds_avail} 字节都不用再复制，但这块内存有一半是空的。

  - type: SETRANGE big 2999999 x
    view: object
    en: >-
      `SETRANGE` writes at an offset, and fills any gap with zeros. On a **new** key it asks for just the length
      needed. Use it to make a string of three million bytes.
    zh: >-
      `SETRANGE` 从指定的偏移量开始写，中间的空缺补 0。如果键**不存在**，它只按实际长度申请，不翻倍。
      用它造一个三百万字节的字符串。
    then:
      key: big
      check: $(DEBUG SDSLEN big).val_zmalloc == 3mb
      en: >-
        The block is {size($(DEBUG SDSLEN big).val_zmalloc)}, only rounded up. Doubling such a string would be
        reckless, so from 1 MiB on, growing adds **1 MiB** of spare room instead.
      zh: >-
        这块内存是 {size($(DEBUG SDSLEN big).val_zmalloc)}，只是向上取了整。这么大的字符串再翻倍就太浪费了，
        所以长度达到 1 MiB 之后，每次扩容只**多留 1 MiB**。

  - predict: SETRANGE big {4mb - 1} x
    stop: before sds_grown
    view: object
    key: big
    en: Another `SETRANGE` now stretches `big` to exactly 4 MiB. How much room does Redis ask for?
    zh: 再用一次 `SETRANGE`，把 `big` 撑到正好 4 MiB。Redis 会申请多大的容量？
    choices:
      - en: 4 MiB
        zh: 4 MiB
        why:
          en: Only a new key gets its exact length. This string exists, and is growing.
          zh: 只有新建的键才按实际长度申请，这里是已有的字符串在扩容。
      - en: 8 MiB
        zh: 8 MiB
        why:
          en: Doubling stops once the new length reaches 1 MiB.
          zh: 新长度达到 1 MiB 之后就不再翻倍了。
      - en: 5 MiB
        zh: 5 MiB
        right: sds_grown.requested == 5mb + 9 + 1
    then:
      key: big
      en: >-
        4 + 1 MiB, and a few bytes of header. The allocator rounds that up to {size(sds_grown.given)}; the next
        lesson shows why.
      zh: 4 + 1 MiB，外加几个字节的头部。分配器又把它向上取整到 {size(sds_grown.given)}，原因下一课再讲。

  - run:
      - FLUSHALL
      - SETRANGE file 39999 a
      - SETRANGE file 79999 b
      - SETRANGE file 99999 c
    view: object
    key: file
    en: >-
      A file of 100,000 bytes was written in three parts, and grew too much. Delete it, and prepare a new `file` that
      never has to grow. We then write the parts again.
    zh: >-
      一个 100,000 字节的文件分三段写入，扩容扩过了头。请删掉它，再准备一个全程不必扩容的 `file`，
      随后我们会把三段重写一遍。
    trial:
      - SETRANGE file 39999 a
      - SETRANGE file 79999 b
      - SETRANGE file 99999 c
    goal:
      - check: $(STRLEN file) == 100000
        en: It is 100,000 bytes long
        zh: 长度为 100,000 字节
      - check: $(MEMORY USAGE file) < 120000
        en: It takes under 120,000 bytes (now {$(MEMORY USAGE file)})
        zh: 占用内存低于 120,000 字节（当前 {$(MEMORY USAGE file)}）
    hint:
      en: After `DEL file`, write the last byte first. Offsets start at 0.
      zh: "`DEL file` 之后，先写最后一个字节。偏移量从 0 算起。"
    solution:
      - DEL file
      - SETRANGE file 99999 x
    cheats:
      - DEL file
      - [DEL file, SETRANGE file 100000 x]
      - [SET file x, SETRANGE file 99999 x]
    then:
      key: file
      en: >-
        All three parts were written in place, in {$(MEMORY USAGE file)} bytes. When you know the final size, of a
        bitmap for instance, claim it first.
      zh: 三段都是原地写入，总共 {$(MEMORY USAGE file)} 字节。事先知道最终大小时（比如位图），就一次申请到位。

  - run:
      - FLUSHALL
      - SETRANGE log 299999 x
      - SETRANGE log 399999 x
    type: COPY log tight
    view: object
    key: log
    en: >-
      This finished log is {$(STRLEN log)} bytes long and takes {$(MEMORY USAGE log)}. Waiting will not give the spare
      room back. But a fresh copy is made to measure.
    zh: >-
      这份日志已经写完，长 {$(STRLEN log)} 字节，却占了 {$(MEMORY USAGE log)} 字节。
      空闲空间不会自己还回来，不过新复制的一份是按实际长度分配的。
    then:
      key: tight
      check: $(MEMORY USAGE tight) < 0.6 * $(MEMORY USAGE log)
      en: The same text in {$(MEMORY USAGE tight)} bytes. `RENAME tight log` would put it in the old one's place.
      zh: 内容相同，只占 {$(MEMORY USAGE tight)} 字节。再执行 `RENAME tight log` 就能换掉原来那份。

  - myth:
      en: An sds header is 8 bytes, `len` and `free`.
      zh: SDS 的头部是 8 字节，由 `len` 和 `free` 组成。
    verdict: dated
    en: >-
      Since Redis 3.2 the header fits the string: 3 bytes up to a length of 255, 5 up to 65,535, then 9. A short key
      name gets just 1.
    zh: >-
      从 Redis 3.2 起，头部大小随长度而变：255 字节以内用 3 字节，65,535 以内用 5 字节，再长用 9 字节；
      短键名只用 1 字节。
    proof:
      - FLUSHALL
      - SETRANGE k 299 x
      - STRLEN k
    then:
      view: object
      key: k
      check: $(DEBUG SDSLEN k).val_zmalloc == 5 + 300 + $(DEBUG SDSLEN k).val_sds_avail + 1
      en: For 300 bytes, `len` and `alloc` take 2 bytes each, and `flags` 1. That header is called sds16.
      zh: 长度为 300 时，`len` 和 `alloc` 各占 2 字节，`flags` 占 1 字节，这种头部叫 sds16。

  - view: object
    key: k
    en: >-
      **Remember:** a string that outgrows its block takes twice its new length, or from 1 MiB on, 1 MiB extra. It
      keeps that room.

      **In an interview:** “An sds stores its length and capacity. So its length takes constant time, it holds any
      bytes, it cannot overflow, and most appends copy nothing. The price is spare room.”
    zh: >-
      **记住**：字符串装不下时，按新长度的两倍扩容；达到 1 MiB 后每次多留 1 MiB。多留的空间不会自动归还。

      **面试这样答**：“SDS 记录了长度和容量，所以取长度是 O(1)，二进制安全，不会缓冲区溢出；
      再加上空间预分配，多数追加不用复制。代价是多占内存。”
