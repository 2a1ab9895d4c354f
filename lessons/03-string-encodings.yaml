id: string-encodings
chapter: layout
order: 3
minutes: 8
profile: redis-7.2
title:
  en: int, embstr and raw
  zh: int、embstr 与 raw
summary:
  en: A string is stored in one of three ways. Learn to tell which, and what each costs.
  zh: 字符串有三种存法。学会判断用的是哪一种，各占多少内存。

steps:
  - type: SET id 9007199254740993
    view: object
    en: >-
      Counters, tokens and cached pages are all strings, and Redis has three **encodings**, or layouts, for them. Which
      one you get can double a small value's cost. Start with a long number.
    zh: >-
      计数器、令牌、页面缓存都是字符串，而字符串有三种**编码**，也就是三种存法。
      对小值来说，编码不同，内存可能差一倍。先存一个很长的数字。
    then:
      key: id
      check: $(OBJECT ENCODING id) == "int" and allocated[1].given == 16
      en: >-
        This is **int**. The 16 digits are gone: the number sits in the header's 8-byte `ptr` field. Redis does this
        for any 64-bit integer that prints back exactly as you typed it.
      zh: >-
        这是 **int** 编码：16 位数字没有存成文本，而是直接放进了对象头 8 字节的 `ptr` 字段。
        条件是它是 64 位整数，而且转回文本后与原文一字不差。

  - type: SET city Amsterdam
    view: object
    en: Text needs room of its own. Store a short word, and see where it goes.
    zh: 文本就得另找地方放了。存一个短单词，看看它被放在哪里。
    then:
      key: city
      check: $(OBJECT ENCODING city) == "embstr"
      en: >-
        This is **embstr**, an embedded string. The 16-byte header, 3 bytes that describe the string, the text and a
        closing zero share **one** block. That is one allocation, and one free.
      zh: >-
        这是 **embstr**（嵌入式字符串）：16 字节的对象头、3 字节的字符串头、文本和结尾的 0 挤在**同一块**内存里，
        分配和释放都只要一次。

  - run: MSET plus +1 price 3.14
    predict: SET agent 007
    stop: before allocated
    view: object
    en: Redis has received `SET agent 007`, and is about to build the value. Which encoding will it pick?
    zh: Redis 收到了 `SET agent 007`，正准备创建值。它会选哪种编码？
    choices:
      - en: "`int`, as the number 7"
        zh: "`int`，存成数字 7"
        why:
          en: Then `GET` would return `7`, which is not what you stored.
          zh: 那样 `GET` 返回的就是 `7`，和存进去的不一样了。
      - en: "`int`, with a note of the two zeros"
        zh: "`int`，另外记下两个前导 0"
        why:
          en: The header has no room for such a note. An int is the number and nothing else.
          zh: 对象头里没有地方记这个，int 编码只存数字本身。
      - en: "`embstr`, as text"
        zh: "`embstr`，按文本存"
        right: $(OBJECT ENCODING agent) == "embstr"
    then:
      key: agent
      check: $(OBJECT ENCODING plus) == "embstr" and $(OBJECT ENCODING price) == "embstr"
      en: An encoding never changes what you read back. So `007` is text, and so are `+1` and `3.14`.
      zh: 编码不能改变读出来的内容，所以 `007` 只能按文本存，`+1` 和 `3.14` 也一样。

  - number: $(STRLEN edge)
    predict: SET edge {repeat("x", 44)}
    view: object
    key: city
    en: >-
      Redis embeds a string only while the whole block fits in **64 bytes**. Look at what else is in the block. How
      many bytes of text can the longest embstr hold?
    zh: 整块内存不超过 **64 字节**时，Redis 才用 embstr。看看块里除了文本还有什么：embstr 最多能存多少字节的文本？
    hint:
      en: Take the header, the string's own 3 bytes and the closing zero from 64.
      zh: 从 64 里减去对象头、3 字节的字符串头和结尾的 0。
    slips:
      - answer: 48
        en: You took off the 16-byte header. The string's own 3 bytes and its closing zero need room too.
        zh: 你只减了 16 字节的对象头，3 字节的字符串头和结尾的 0 也要占地方。
      - answer: 45
        en: One too many. The closing zero takes a byte.
        zh: 多了一个，结尾的 0 还要占 1 字节。
      - answer: 39
        en: Old books say so. They count 8 bytes to describe the string, where today there are 3.
        zh: 这是旧书上的答案：当年字符串头是 8 字节，现在只有 3 字节。
    then:
      key: edge
      check: $(OBJECT ENCODING edge) == "embstr" and allocated[1].requested == 64
      en: With 16 + 3 + {$(STRLEN edge)} + 1 bytes, the block is full to the last byte.
      zh: 16 + 3 + **{$(STRLEN edge)}** + 1 = 64，这块内存一个字节都不剩。

  - run: SET over {repeat("x", 45)}
    view: object
    key: over
    check: $(OBJECT ENCODING over) == "raw"
    en: >-
      One byte more, and the encoding is **raw**: the header is one block, and points at the text in another. The key
      takes {$(MEMORY USAGE over)} bytes, up from {$(MEMORY USAGE edge)}.

      In return, raw text can grow or move while its header stays put. An embstr cannot, so Redis never edits one.
    zh: >-
      再多一个字节就成了 **raw** 编码：对象头单独一块，用指针指向另一块里的文本。
      整个键从 {$(MEMORY USAGE edge)} 字节涨到了 {$(MEMORY USAGE over)} 字节。

      好处是文本可以扩容、搬家，对象头不用动。embstr 做不到这一点，所以它是只读的。

  - predict: APPEND city !
    stop: before allocated
    view: object
    key: city
    let:
      before: $(MEMORY USAGE city)
    en: "`APPEND city !` has found `Amsterdam`, and must add one character. What is the encoding afterwards?"
    zh: "`APPEND city !` 已经找到了 `Amsterdam`，要在末尾加一个字符。执行完之后是什么编码？"
    choices:
      - en: "`raw`"
        zh: "`raw`"
        right: $(OBJECT ENCODING city) == "raw"
      - en: "`embstr`, as 10 bytes is under 44"
        zh: "`embstr`，10 字节没超过 44"
        why:
          en: Length decides when a value is made by `SET`. This is an edit, and only one encoding can be edited.
          zh: 长度只在 `SET` 创建值的时候起作用。现在是修改，而能修改的编码只有一种。
      - en: "`embstr`, as its block has room"
        zh: "`embstr`，块里还有空位"
        why:
          en: There are unused bytes, but Redis never edits an embstr, even when the result would fit.
          zh: 块里确实有空位，但 embstr 是只读的，装得下也不会原地修改。
    then:
      key: city
      check: $(MEMORY USAGE city) > before
      en: >-
        Redis copied the text into a raw string and edited that. The key went from {before} to {$(MEMORY USAGE city)}
        bytes, and stays raw until it is replaced.
      zh: >-
        Redis 先把文本复制成 raw，再在副本上修改。这个键从 {before} 字节变成了 {$(MEMORY USAGE city)} 字节，
        在被整个覆盖之前一直是 raw。

  - run:
      - FLUSHALL
      - SET visits 123
      - APPEND visits 45
    view: object
    key: visits
    let:
      before: $(MEMORY USAGE visits)
    en: >-
      Someone built this counter with `APPEND`, so five digits take {before} bytes. Give it the cheapest encoding,
      and keep its value.
    zh: 有人用 `APPEND` 拼出了这个计数器，5 位数字占了 {before} 字节。请在值不变的前提下，让它换成最省内存的编码。
    goal:
      - check: $(GET visits) == "12345"
        en: "`visits` still reads 12345"
        zh: "`visits` 的值仍是 12345"
      - check: $(OBJECT ENCODING visits) == "int"
        en: It has the cheapest encoding (now `{$(OBJECT ENCODING visits)}`)
        zh: 使用最省内存的编码（当前 `{$(OBJECT ENCODING visits)}`）
    hint:
      en: Redis chooses an encoding whenever it makes a new value.
      zh: 每次创建新值，Redis 都会重新选择编码。
    solution: SET visits 12345
    cheats:
      - SET visits 1
      - SET visits 012345
      - GET visits
    then:
      key: visits
      en: The same five digits, in {$(MEMORY USAGE visits)} bytes. A value's cost depends on how it was written.
      zh: 同样的 5 位数字，现在只占 {$(MEMORY USAGE visits)} 字节。值占多少内存，还取决于它是怎么写进去的。

  - myth:
      en: The header points to a separate string.
      zh: 对象头总是指向一个单独分配的字符串。
    claim: 3
    verdict: partly
    en: That describes raw alone. An integer sits in the pointer, and short text in the header's own block.
    zh: 只有 raw 是这样。整数直接放在指针字段里，短文本和对象头同在一块内存。
    proof:
      - SET i 123456
      - SET e hello
      - SET r {repeat("x", 45)}
    then:
      view: object
      key: r
      check: $(OBJECT ENCODING i) == "int" and $(OBJECT ENCODING e) == "embstr" and $(OBJECT ENCODING r) == "raw"
      en: >-
        `i` is an int of {$(MEMORY USAGE i)} bytes and `e` an embstr of {$(MEMORY USAGE e)}. Only `r`, at
        {$(MEMORY USAGE r)}, has a separate string.
      zh: >-
        `i` 是 int，占 {$(MEMORY USAGE i)} 字节；`e` 是 embstr，占 {$(MEMORY USAGE e)} 字节；
        只有 `r` 带着单独的字符串，占 {$(MEMORY USAGE r)} 字节。

  - myth:
      en: An embstr holds up to 39 bytes.
      zh: embstr 的上限是 39 字节。
    verdict: dated
    en: >-
      That was so until Redis 3.2 shrank the string's own header from 8 bytes to 3. The 5 bytes saved went to the text.
    zh: 那是 Redis 3.2 之前的事。3.2 把字符串头从 8 字节缩到了 3 字节，省下的 5 字节留给了文本。
    proof:
      - SET e {repeat("x", 40)}
      - OBJECT ENCODING e
    then:
      view: object
      key: e
      check: reply == "embstr"
      en: 40 bytes, and still `{reply}`. If your interviewer says 39, you can explain both numbers.
      zh: 40 字节，仍然是 `{reply}`。如果面试官说 39，你可以把两个数字的来历都讲清楚。

  - view: object
    key: e
    en: >-
      **Remember:** integers are `int`, text up to 44 bytes is `embstr`, and longer or edited text is `raw`.

      **In an interview:** “An int lives in the pointer field. An embstr shares one block with its header, so it takes
      one allocation but is read-only. 44 is 64, less 16 for the robj, 3 for the string's header and 1 for the zero.”

      In Redis 8.8 and Valkey 9.1 the limit differs, and the name's length counts too: see lesson 28.
    zh: >-
      **记住**：整数用 `int`，44 字节以内的文本用 `embstr`，更长的或被修改过的用 `raw`。

      **面试这样答**：“int 直接存在指针字段里；embstr 和对象头连在一起，只分配一次，但是只读。
      44 的来历是 64 减去 16 字节的 robj、3 字节的字符串头和结尾的 0。”

      Redis 8.8 和 Valkey 9.1 的分界线不同，还要算上键名的长度，见第 28 课。
