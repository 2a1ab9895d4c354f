topic:
  en: Keys and strings
  zh: 键与字符串

questions:
  - id: one-key-cost
    lesson: one-key
    subjects: 17
    ask:
      en: How much memory does `SET k hello` really take?
      zh: 执行 `SET k hello`，实际会占多少内存？
    answer:
      en: >-
        {usage} bytes for {payload_bytes} bytes of data, plus a slot in the bucket array. There are three allocations:
        the table's entry, the key's name, and the value with its header. Each is rounded up to a size class.
        That is Redis 7.2; newer servers make one block of them.
      zh: >-
        数据只有 {payload_bytes} 字节，实际却占 {usage} 字节，另外还要占哈希桶数组的一个槽位。一共三次分配：
        dictEntry、键名、带对象头的值，每次都要向上取整到分配器的规格。
        这是 Redis 7.2 的结构，新版已经合成了一块。
    points:
      - en: A 24-byte `dictEntry` links name and value
        zh: 24 字节的 `dictEntry` 把键和值连起来
      - en: The value has a 16-byte header; the name is a bare sds
        zh: 值带 16 字节的对象头，键名只是一个 SDS
      - en: For small keys, overhead outweighs the data
        zh: 小 key 的元数据比数据本身还大
    follow-up:
      en: So what do 100 million such keys need?
      zh: 那一亿个这样的 key 要多少内存？
    reply:
      en: At least {size(usage * 100000000)} for the keys, and 1 GiB more for 2^27 buckets of 8 bytes.
      zh: 键值本身至少 {size(usage * 100000000)}，再加 2^27 个 8 字节的哈希桶，又是 1 GiB。
    proof:
      - run: SET k hello
        view: object
        let:
          usage: $(MEMORY USAGE k)
        check: usage == 64 and allocated[3].given == 24
        en: Three blocks, of {allocated[1].given}, {allocated[2].given} and {allocated[3].given} bytes, make {usage}.
        zh: 三块内存分别是 {allocated[1].given}、{allocated[2].given}、{allocated[3].given} 字节，合计 {usage} 字节。

  - id: robj-fields
    lesson: robj
    ask:
      en: What is in a `redisObject`?
      zh: 说说 `redisObject` 的结构。
    answer:
      en: >-
        It is the {header}-byte header of every value: 4 bits of type, 4 of encoding, 24 for LRU or LFU, a 32-bit
        reference count and an 8-byte pointer. The type is what commands see; the encoding is how it is stored.
      zh: >-
        它是每个值的对象头，共 {header} 字节：type 占 4 位，encoding 占 4 位，lru 占 24 位，再加 32 位的引用计数和
        8 字节的指针。type 是对外的数据类型，encoding 是底层实现。
    points:
      - en: Type and encoding are separate fields
        zh: 类型和编码是两个独立的字段
      - en: 24 bits serve LRU or LFU
        zh: 24 位的 lru 字段供 LRU 或 LFU 使用
      - en: A reference count and a pointer; {header} bytes in all
        zh: 还有引用计数和指针，合计 {header} 字节
    follow-up:
      en: Do key names and a hash's fields have one too?
      zh: 键名和 Hash 里的 field 也有对象头吗？
    reply:
      en: No, only the value as a whole. That is why a field has no idle time of its own, and is never evicted alone.
      zh: 没有，只有整个 value 才有。所以 field 没有自己的访问时间，也不会被单独淘汰。
    proof:
      - run: SET views 123456
        view: object
        let:
          header: allocated[1].given
        check: header == 16 and $(OBJECT ENCODING views) == "int"
        en: This value is nothing but its header, {header} bytes. The number sits where the pointer would be.
        zh: 这个值只有一个 {header} 字节的对象头，整数直接放在指针的位置上。

  - id: string-encodings
    lesson: string-encodings
    subjects: [18, 19]
    ask:
      en: Which encodings does a string have, and when is each used?
      zh: String 有哪几种编码？分别在什么时候用？
    answer:
      en: >-
        `int` for a 64-bit integer, kept in the pointer itself. `embstr` for text of up to {longest} bytes, in one
        block with its header. `raw` for anything longer, as a header and a separate sds.
      zh: >-
        三种。能表示成 64 位整数的用 `int`，值直接存在指针字段里；不超过 {longest} 字节的用 `embstr`，
        对象头和 SDS 一次分配、内存连续；更长的用 `raw`，对象头和 SDS 分两次分配。
    points:
      - en: "`int` needs no string at all"
        zh: "`int` 不需要额外的字符串"
      - en: "`embstr` is one allocation, up to {longest} bytes"
        zh: "`embstr` 只分配一次，上限 {longest} 字节"
      - en: "`raw` is two allocations, and can be edited"
        zh: "`raw` 分配两次，可以原地修改"
    expected:
      en: >-
        Older books give the limit as 39 bytes. Redis 7.2 has a smaller sds header, and the limit is {longest}. In Redis
        8.8 and Valkey 9.1 it also depends on the name's length.
      zh: 不少老书和面经写的是 39 字节。Redis 7.2 的 SDS 头更小，分界线是 {longest} 字节。到了 Redis 8.8 和 Valkey 9.1，还要看键名的长度。
    follow-up:
      en: Why {longest}?
      zh: 为什么偏偏是 {longest}？
    reply:
      en: A 16-byte robj, a 3-byte sds header, {longest} bytes and a closing zero fill the 64-byte size class exactly.
      zh: 16 字节对象头、3 字节 SDS 头、{longest} 字节内容，再加结尾的 0，正好填满 64 字节这一档规格。
    proof:
      - run: SET short {repeat("x", 44)}
        view: object
        let:
          longest: $(STRLEN short)
        check: $(OBJECT ENCODING short) == "embstr" and allocated.requested == 64
        en: "{longest} bytes share one block of {allocated.given} with their header."
        zh: "{longest} 字节的内容和对象头挤在同一块 {allocated.given} 字节的内存里。"
      - run: SET long {repeat("x", 45)}
        view: object
        check: $(OBJECT ENCODING long) == "raw"
        en: One byte more, and the header points to a second block.
        zh: 只多一个字节，对象头就得指向另一块内存。

  - id: sds-gains
    lesson: sds
    subjects: 19
    ask:
      en: What does an sds gain over a C string?
      zh: SDS 和 C 字符串相比有什么优势？
    answer:
      en: >-
        A small header records the length and the capacity. So the length is O(1), zero bytes are ordinary data, an
        append checks for room first, and spare room saves most reallocations. It still ends in a zero for C functions.
      zh: >-
        SDS 在头部记录了长度和容量：取长度是 O(1)；不靠 0 判断结尾，所以二进制安全；追加前先检查空间，不会缓冲区溢出；
        还有空间预分配，减少内存重分配。末尾仍保留一个 0，兼容 C 的字符串函数。
    points:
      - en: Length in constant time
        zh: O(1) 获取长度
      - en: Binary safe, and no overflow on append
        zh: 二进制安全，追加不会溢出
      - en: Spare room makes repeated appends cheap
        zh: 空间预分配，连续追加更快
    follow-up:
      en: How big is that header?
      zh: SDS 的头部有多大？
    reply:
      en: It comes in five sizes, of 1, 3, 5, 9 and 17 bytes, so that a short string does not pay for 64-bit lengths.
      zh: 按长度分五种，分别是 1、3、5、9、17 字节，短字符串不必为 64 位的长度字段买单。
    proof:
      - run: SET bin "a\x00b"
        view: object
        check: $(STRLEN bin) == 3
        en: A C string would end at the zero. The header says {$(STRLEN bin)} bytes.
        zh: 换成 C 字符串，读到中间的 0 就结束了；SDS 头部记的长度是 {$(STRLEN bin)}。
      - run: [APPEND bin cdefg, APPEND bin hi]
        view: object
        check: len(written_in_place) == 1 and len(sds_grown) == 0
        en: The first append left spare room, so this one allocates nothing.
        zh: 上一次追加预留了空间，这一次就不用再分配内存。

  - id: append-growth
    lesson: sds
    subjects: 19
    ask:
      en: What does `APPEND` do to a string's memory?
      zh: "`APPEND` 对字符串的内存有什么影响？"
    answer:
      en: >-
        An `int` or `embstr` first becomes `raw`. If the room does not suffice, the sds grows to twice the new length,
        or from 1 MiB on, to the new length plus 1 MiB. A string built by appends can be half empty.
      zh: >-
        `int` 和 `embstr` 会先转成 `raw`。剩余空间不够时扩容：新长度小于 1 MiB 就翻倍，否则每次多给 1 MiB。
        所以靠追加拼出来的字符串，可能有一半空间是空的。
    points:
      - en: An `embstr` is read-only, and turns `raw`
        zh: "`embstr` 是只读的，一改就变 `raw`"
      - en: Capacity doubles below 1 MiB
        zh: 小于 1 MiB 时容量翻倍
      - en: Above that it grows by 1 MiB at a time
        zh: 超过之后每次多分配 1 MiB
    follow-up:
      en: How do you get the spare room back?
      zh: 多出来的空间怎么收回？
    reply:
      en: Write the value again with `SET`. Here that takes the key from {grown} bytes to {$(MEMORY USAGE log)}.
      zh: 用 `SET` 整体重写一次。在这个例子里，占用从 {grown} 字节降到 {$(MEMORY USAGE log)} 字节。
    proof:
      - run:
          - SETRANGE big 2000000 x
          - SETRANGE big 3000000 x
          - SET log {repeat("x", 100)}
          - APPEND log 123456789
        view: object
        let:
          grown: $(MEMORY USAGE log)
        check:
          - sds_grown.requested == 2 * 109 + 4
          - $(DEBUG SDSLEN big).val_sds_avail in 1mb..2mb
        en: Nine more bytes take the string's block from {sds_grown.old_block} to {sds_grown.given} bytes.
        zh: 只追加了 9 个字节，字符串的内存块就从 {sds_grown.old_block} 涨到 {sds_grown.given} 字节。
      - run: SET log {$(GET log)}
        view: object
        check: $(MEMORY USAGE log) < grown
        en: The same text, written whole, takes {grown - $(MEMORY USAGE log)} bytes less.
        zh: 同样的内容整体写入，少占 {grown - $(MEMORY USAGE log)} 字节。

  - id: shared-integers
    lesson: string-encodings
    subjects: 17
    ask:
      en: What are shared integers, and when does Redis stop using them?
      zh: 什么是共享整数对象？什么情况下会失效？
    answer:
      en: >-
        The values 0 to 9999 exist once, from start-up, and keys just point at them. Sharing stops when `maxmemory` is
        set together with an LRU or LFU policy, because each key then needs access bits of its own.
        Redis 8.8 and Valkey 9.1 never share them between keys.
      zh: >-
        Redis 启动时就建好了 0 到 9999 的整数对象，值落在这个范围的键直接指向它们。一旦设置了 `maxmemory`
        并且使用 LRU 或 LFU 策略，就不再共享，因为每个键都需要自己的 lru 字段。
        Redis 8.8 和 Valkey 9.1 的键则完全不再共享整数。
    points:
      - en: 0 to 9999 need no allocation for the value
        zh: 0 到 9999 不用为值分配内存
      - en: Off under `maxmemory` with LRU or LFU
        zh: 设置 `maxmemory` 且用 LRU 或 LFU 时失效
      - en: The access bits live in the value's header
        zh: 原因是访问信息记在值的对象头里
    follow-up:
      en: Why not share equal strings too?
      zh: 为什么不把相同的字符串也共享起来？
    reply:
      en: >-
        Finding an equal string costs a lookup and a comparison on every write. A small integer is just an array index.
      zh: 那样每次写入都要查找并逐字节比较，得不偿失；小整数直接拿来当数组下标就行。
    proof:
      - run: [SET edge 10000, SET a 9999]
        view: object
        check: len(shared_integer_used) == 1 and $(OBJECT REFCOUNT edge) == 1
        en: "`a` points at the shared 9999, and no block is made for the value."
        zh: "`a` 直接指向共享的 9999，没有为值分配内存。"
      - run: [CONFIG SET maxmemory 1mb maxmemory-policy allkeys-lru, SET b 9999]
        view: object
        check: $(OBJECT REFCOUNT b) == 1
        en: Under LRU, the same number gets a header of its own, {allocated.given} bytes.
        zh: 开启 LRU 之后，同一个数字有了自己的对象头，多占 {allocated.given} 字节。

  - id: largest-string
    lesson: sds
    subjects: 22
    ask:
      en: How large can one string be?
      zh: 一个 String 最大能存多少？
    answer:
      en: >-
        {limit / 1mb} MiB, by default. The limit is the option `proto-max-bulk-len`, not the sds format. In practice
        stay far below it: one thread copies the value, sends it and frees it while other clients wait.
      zh: >-
        默认 {limit / 1mb} MiB，由配置项 `proto-max-bulk-len` 决定，并不是 SDS 本身的限制。实际使用要远小于这个值：
        复制、发送、释放这个值的时候，其他请求都得等着。
    points:
      - en: "{limit / 1mb} MiB by default"
        zh: 默认上限 {limit / 1mb} MiB
      - en: A large value delays every other client
        zh: 大 value 会拖慢其他所有请求
    follow-up:
      en: Can a short command make a string that big?
      zh: 一条很短的命令也能造出这么大的字符串吗？
    reply:
      en: Yes. `SETBIT` or `SETRANGE` at a high offset pads with zeros, so a bitmap indexed by sparse ids is a trap.
      zh: 能。`SETBIT`、`SETRANGE` 的偏移量很大时，前面会全部补零，所以拿稀疏的用户 ID 当位图下标很危险。
    proof:
      - run: SETRANGE big 536870911 x
        view: object
        let:
          limit: reply
        check: reply == 512mb
        en: One short command makes a string of {reply} bytes.
        zh: 一条短短的命令，就造出了 {reply} 字节的字符串。
      - run: fails APPEND big x
        view: object
        key: big
        check: reply matches "*proto-max-bulk-len*"
        en: One byte more is refused, and the error names the option.
        zh: 再多一个字节就被拒绝，报错里写明了配置项的名字。

  - id: progressive-rehash
    lesson: rehashing
    ask:
      en: How does the keyspace grow without stopping the server?
      zh: 讲讲渐进式 rehash。
    answer:
      en: >-
        When the keys fill the buckets, Redis allocates an array twice the size and keeps both. Each operation moves
        one bucket, and the cron helps. Meanwhile lookups try both arrays, and new keys go to the new one.
      zh: >-
        负载因子达到 1 时，Redis 分配一张两倍大的新表，新旧两张表并存。之后每次增删改查顺带迁移一个桶，定时任务也会帮着迁。
        期间查找两张表都要查，新键只写入新表，迁完再释放旧表。
    points:
      - en: Two arrays exist side by side
        zh: 新旧两张哈希表同时存在
      - en: The move is spread over commands and the cron
        zh: 迁移分摊到每次操作和定时任务里
      - en: Lookups try both; inserts use the new one
        zh: 查找查两张表，插入只进新表
    follow-up:
      en: What does that cost in memory, and does the table shrink?
      zh: rehash 对内存有什么影响？会缩容吗？
    reply:
      en: >-
        The new array arrives at once, at 8 bytes a bucket, so one write can add hundreds of megabytes. The cron
        shrinks a table that is under 10% full.
      zh: 新表是一次性分配的，每个桶 8 字节，键多的时候一次写入就能涨几百 MB。填充率低于 10% 时，定时任务会缩容。
    proof:
      - run: [SIM FILL 8 SIZE 5, SIM ADVANCE 1s, SET key:8 hello]
        view: keyspace
        check: table_resized.from == 8 and table_resized.to == 16
        en: The ninth key finds {table_resized.from} buckets full, and an array of {table_resized.to} appears.
        zh: 写入第九个键时，{table_resized.from} 个桶已经满了，于是出现一张 {table_resized.to} 个桶的新表。
      - run: GET key:1
        view: keyspace
        check: len(chains_moved) == 1
        en: Even a read moves a bucket.
        zh: 哪怕只是读，也会顺带迁移一个桶。
      - run: SIM TICK
        view: keyspace
        check: rehash_finished.freed_bytes == 64
        en: The cron moves the rest, and frees the old array.
        zh: 定时任务迁完剩下的桶，释放旧表。

  - id: usage-against-used
    lesson: info-memory
    subjects: 17
    ask:
      en: Why does `MEMORY USAGE` of all keys not add up to `used_memory`?
      zh: 把所有 key 的 `MEMORY USAGE` 加起来，为什么对不上 `used_memory`？
    answer:
      en: >-
        It counts the entry, the name and the value. It leaves out the bucket arrays, the table of TTLs, and what the
        server itself holds: start-up memory and client, AOF and replication buffers.
      zh: >-
        它只算 dictEntry、键名和值，不包括哈希桶数组、过期字典，也不包括服务器自身的开销：启动内存，
        以及客户端、AOF 和复制缓冲区。
    points:
      - en: Buckets are not counted
        zh: 不含哈希桶数组
      - en: Nor is a key's TTL
        zh: 不含过期字典的开销
      - en: Nor are buffers and start-up memory
        zh: 不含各种缓冲区和启动内存
    follow-up:
      en: Is it at least exact for one big hash?
      zh: 那对单个大 Hash，它是精确的吗？
    reply:
      en: Not by default. It measures five elements and multiplies. `SAMPLES 0` measures all, and takes time to match.
      zh: 默认不是，它只取 5 个元素求平均再乘以总数。加上 `SAMPLES 0` 才会全量统计，但耗时也随之增加。
    proof:
      - run: [SIM FILL 100 SIZE 10 TTL 1h, SIM ADVANCE 1s]
        view: keyspace
        let:
          sum: 100 * $(MEMORY USAGE key:1)
        check: used_memory - sum == 100 * 24 + 2 * 128 * 8
        en: >-
          The keys report {sum} bytes, and the server uses {used_memory}. The rest is 100 TTL entries and two arrays
          of 128 buckets.
        zh: 各个键加起来是 {sum} 字节，实际用了 {used_memory} 字节。差额就是 100 个过期字典的 entry 和两张 128 个桶的表。

drills:
  - id: drill-string-encoding
    lesson: string-encodings
    title:
      en: Which string encoding?
      zh: 字符串用哪种编码？
    pick:
      length: 41..48
      digits: 1..99999
      value:
        - repeat("x", length)
        - repeat("y", length)
        - digits
        - 0 - digits
        - '"007"'
        - '"3.14"'
        - '"9223372036854775807"'
        - '"9223372036854775808"'
    predict: SET k {value}
    en: After `SET k {value}` ({len(value)} bytes), what does `OBJECT ENCODING k` say?
    zh: 执行 `SET k {value}`（{len(value)} 字节）之后，`OBJECT ENCODING k` 返回什么？
    choices:
      - {en: "`int`", zh: "`int`", right: $(OBJECT ENCODING k) == "int"}
      - {en: "`embstr`", zh: "`embstr`", right: $(OBJECT ENCODING k) == "embstr"}
      - {en: "`raw`", zh: "`raw`", right: $(OBJECT ENCODING k) == "raw"}
    then:
      view: object
      en: >-
        It is `{$(OBJECT ENCODING k)}`. A value is an `int` only if it fits a signed 64-bit integer and prints back
        the same. Other text is an `embstr` up to 44 bytes, and `raw` above.
      zh: >-
        是 `{$(OBJECT ENCODING k)}`。只有落在 64 位有符号整数范围内、转回字符串又一字不差的值才用 `int`；
        其余的，44 字节以内用 `embstr`，更长用 `raw`。

  - id: drill-key-bytes
    lesson: one-key
    title:
      en: How many bytes for this key?
      zh: 这个键占多少字节？
    pick:
      id: [7, 42, 1001, 123456, 1234567890]
      length: 1..44
    predict: SET user:{id} {repeat("x", length)}
    number: $(MEMORY USAGE user:{id})
    en: >-
      The key `user:{id}` holds {length} letters. What does `MEMORY USAGE` report? Up to 64 bytes, size classes come in
      steps of 8.
    zh: 键 `user:{id}` 的值是 {length} 个字母，`MEMORY USAGE` 返回多少？64 字节以内，内存规格每 8 字节一档。
    then:
      view: object
      check: $(MEMORY USAGE user:{id}) == allocated[1].given + allocated[2].given + allocated[3].given
      en: >-
        The value asks for 16 + 3 + {length} + 1 bytes, and gets {allocated[1].given}. The name asks for its length
        and 2 more, and gets {allocated[2].given}. The entry takes {allocated[3].given}.
      zh: >-
        值需要 16 + 3 + {length} + 1 字节，取整为 {allocated[1].given}；键名需要自身长度再加 2 字节，取整为
        {allocated[2].given}；dictEntry 占 {allocated[3].given}。

  - id: drill-append
    lesson: sds
    title:
      en: How big after APPEND?
      zh: APPEND 之后有多大？
    pick:
      length: 45..100
      added: 1..24
    run: SET k {repeat("x", length)}
    let:
      before: $(DEBUG SDSLEN k)
    predict: APPEND k {repeat("y", added)}
    number: $(DEBUG SDSLEN k).val_zmalloc
    en: >-
      A `raw` string of {length} bytes lies in a block of {before.val_zmalloc}, with a 3-byte header and a closing zero.
      How big is its block after {added} more are appended? Classes: 56, 64, 80, 96, 112, 128, 160, 192, 224, 256.
    zh: >-
      一个 {length} 字节的 `raw` 字符串，连同 3 字节的头和结尾的 0，放在 {before.val_zmalloc} 字节的内存块里。
      再追加 {added} 字节后，内存块有多大？可选规格：56、64、80、96、112、128、160、192、224、256。
    then:
      view: object
      en: >-
        The spare room was {before.val_sds_avail}. An append that fits keeps the block; otherwise the sds asks for
        twice the new length, here 2 × {length + added} + 4. So the block is {$(DEBUG SDSLEN k).val_zmalloc} bytes.
      zh: >-
        原来的剩余空间是 {before.val_sds_avail} 字节。放得下就沿用原来的内存块，放不下才按新长度的两倍申请，即
        2 × {length + added} + 4。所以结果是 {$(DEBUG SDSLEN k).val_zmalloc} 字节。

  - id: drill-buckets
    lesson: rehashing
    title:
      en: How many buckets?
      zh: 哈希表有多少个桶？
    pick:
      power: [8, 16, 32, 64]
      keys: [power - 1, power, power + 1, power + 5]
    predict:
      - SIM FILL {keys} SIZE 5 OVER 60s
      - SIM ADVANCE 1s
    number: (used_memory - keys * $(MEMORY USAGE key:0)) / 8
    en: You write {keys} keys to an empty server. Once rehashing is over, how many buckets does the keyspace have?
    zh: 向空实例写入 {keys} 个键，等 rehash 结束后，键空间的哈希表有多少个桶？
    then:
      view: keyspace
      let:
        buckets: (used_memory - keys * $(MEMORY USAGE key:0)) / 8
      en: The table doubles when a new key finds as many keys as buckets. So {keys} keys have {buckets} buckets.
      zh: 插入新键时，如果已有的键数达到桶数，哈希表就翻倍。所以 {keys} 个键对应 {buckets} 个桶。
