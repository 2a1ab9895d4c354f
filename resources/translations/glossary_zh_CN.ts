<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Term</name>
    <message>
        <source>robj|redisObject</source>
        <translation>robj|redisObject</translation>
    </message>
    <message>
        <source>The header that every value has. It holds the type, the encoding, a reference count and 24 bits for LRU or LFU.</source>
        <translation>每个值都有的对象头，记录类型、编码、引用计数，以及供 LRU 或 LFU 使用的 24 位。</translation>
    </message>
    <message>
        <source>kvobj</source>
        <translation>kvobj</translation>
    </message>
    <message>
        <source>An object that holds the key&apos;s name, and its expiry time if it has one, in the same block as the value&apos;s header. Redis 8.8 stores keys so, and Valkey 9.1 does much the same.</source>
        <translation>把键名、过期时间（如果有）和值的对象头放在同一个内存块里的对象。Redis 8.8 这样存放键，Valkey 9.1 的做法类似。</translation>
    </message>
    <message>
        <source>sds</source>
        <translation>sds</translation>
    </message>
    <message>
        <source>Redis&apos;s own kind of string: a small header with the length, then the bytes and a closing zero. It may have spare room to grow into.</source>
        <translation>Redis 自己的字符串：记录长度的小头部，后面是内容和结尾的 0，还可以带预留空间。</translation>
    </message>
    <message>
        <source>encoding|encodings</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>How a value is laid out in memory. One type has several, chosen by size and content; OBJECT ENCODING tells which.</source>
        <translation>值在内存中的存放方式。同一种类型有多种编码，按大小和内容选用，可用 OBJECT ENCODING 查看。</translation>
    </message>
    <message>
        <source>embstr</source>
        <translation>embstr</translation>
    </message>
    <message>
        <source>The encoding of a short string, whose text shares one block with the object&apos;s header. Changing it in place turns it into raw.</source>
        <translation>短字符串的编码：文本和对象头放在同一个内存块里。原地修改会让它变成 raw。</translation>
    </message>
    <message>
        <source>raw</source>
        <translation>raw</translation>
    </message>
    <message>
        <source>The encoding of a long or edited string: the object&apos;s header points to an sds in a block of its own.</source>
        <translation>较长或被修改过的字符串的编码：对象头指向单独分配的 sds。</translation>
    </message>
    <message>
        <source>shared integer|shared integers|shared object</source>
        <translation>共享整数|共享对象</translation>
    </message>
    <message>
        <source>Redis 7.2 makes the objects for 0 to 9,999 once, and keys with those values point to them, unless maxmemory is set with an LRU or LFU policy.</source>
        <translation>Redis 7.2 预先创建 0 到 9,999 的对象，取这些值的键都指向它们；设置了 maxmemory 且使用 LRU 或 LFU 策略时除外。</translation>
    </message>
    <message>
        <source>refcount|reference count</source>
        <translation>引用计数|refcount</translation>
    </message>
    <message>
        <source>How many owners an object has. It is freed when the last one lets go.</source>
        <translation>一个对象有多少个持有者。最后一个持有者放手时，对象被释放。</translation>
    </message>
    <message>
        <source>listpack|listpacks</source>
        <translation>listpack</translation>
    </message>
    <message>
        <source>A small collection packed into one block, element after element, with no pointers. It saves memory, but a search must walk it.</source>
        <translation>把小集合的元素紧挨着放进一个内存块，不用指针。省内存，但查找要逐个遍历。</translation>
    </message>
    <message>
        <source>intset|intsets</source>
        <translation>intset</translation>
    </message>
    <message>
        <source>A small set of integers as one sorted array. All take the width of the widest: 2, 4 or 8 bytes.</source>
        <translation>用一个有序数组存放的小整数集合。所有成员的宽度都按最宽的算：2、4 或 8 字节。</translation>
    </message>
    <message>
        <source>quicklist|quicklists</source>
        <translation>quicklist</translation>
    </message>
    <message>
        <source>A long list, as a doubly linked chain of nodes that each hold a listpack.</source>
        <translation>长列表的编码：一条双向链表，每个节点存放一个 listpack。</translation>
    </message>
    <message>
        <source>skiplist|skiplists|skip list</source>
        <translation>跳表|skiplist</translation>
    </message>
    <message>
        <source>A sorted linked list with express lanes above it, for searches in logarithmic time. A big sorted set has one, beside a hash table.</source>
        <translation>带多层索引的有序链表，查找只需对数时间。大的有序集合同时使用跳表和哈希表。</translation>
    </message>
    <message>
        <source>hash table|hash tables|hashtable|dict</source>
        <translation>哈希表|hashtable|dict</translation>
    </message>
    <message>
        <source>An array of buckets. A name&apos;s hash picks its bucket, so a lookup takes about the same time however many names there are.</source>
        <translation>由桶组成的数组。名字的哈希值决定它落在哪个桶，所以无论有多少名字，查找耗时都差不多。</translation>
    </message>
    <message>
        <source>keyspace</source>
        <translation>键空间</translation>
    </message>
    <message>
        <source>The hash table of one database, which leads from each key&apos;s name to its value.</source>
        <translation>一个数据库的主哈希表，由键名找到值。</translation>
    </message>
    <message>
        <source>expires table|expires tables</source>
        <translation>过期字典</translation>
    </message>
    <message>
        <source>A database&apos;s second hash table. It has only the keys with a TTL.</source>
        <translation>数据库的第二张哈希表，只收录带 TTL 的键。</translation>
    </message>
    <message>
        <source>bucket|buckets</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>One place in a hash table&apos;s array. In Redis it is a pointer that starts a chain; in Valkey 9.1 it is 64 bytes with room for seven keys.</source>
        <translation>哈希表数组中的一格。在 Redis 中是指向链表的指针；在 Valkey 9.1 中占 64 字节，可放 7 个键。</translation>
    </message>
    <message>
        <source>child bucket|child buckets</source>
        <translation>子桶</translation>
    </message>
    <message>
        <source>In Valkey, a further 64-byte bucket that is chained to a full one. The link takes the parent&apos;s last slot.</source>
        <translation>在 Valkey 中，桶放满后再挂上的一个 64 字节的桶。指向它的指针占用父桶的最后一个槽位。</translation>
    </message>
    <message>
        <source>dictEntry</source>
        <translation>dictEntry|entry</translation>
    </message>
    <message>
        <source>A link in a bucket&apos;s chain. In Redis 7.2 it is 24 bytes: pointers to the name, the value and the next entry.</source>
        <translation>哈希表的节点，简称 entry，串在桶的链表上。在 Redis 7.2 中占 24 字节：分别指向键名、值和下一个 entry。</translation>
    </message>
    <message>
        <source>load factor</source>
        <translation>负载因子|填充率</translation>
    </message>
    <message>
        <source>How full a table is: its keys divided by its buckets or slots. It decides when the table grows or shrinks.</source>
        <translation>满的程度。对哈希表来说是键数除以桶数或槽位数，它决定何时扩容或缩容。</translation>
    </message>
    <message>
        <source>rehash|rehashing|rehashes</source>
        <translation>渐进式 rehash|rehash</translation>
    </message>
    <message>
        <source>Moving a table&apos;s keys to a larger or smaller array. It goes a little at a time, so both arrays take memory until it ends.</source>
        <translation>把哈希表的键搬到更大或更小的数组。每次只搬一点，所以结束之前两个数组都占内存。</translation>
    </message>
    <message>
        <source>cursor</source>
        <translation>游标</translation>
    </message>
    <message>
        <source>The place in a table where a scan stopped, and where the next one goes on.</source>
        <translation>上次扫描在哈希表中停下的位置，下次从这里继续。</translation>
    </message>
    <message>
        <source>TTL|TTLs</source>
        <translation>TTL</translation>
    </message>
    <message>
        <source>Time to live: how long until a key expires. The server stores the moment of expiry, and does not count down.</source>
        <translation>生存时间：键还有多久过期。服务器存的是过期时刻，并不倒计时。</translation>
    </message>
    <message>
        <source>lazy expiry</source>
        <translation>惰性删除</translation>
    </message>
    <message>
        <source>Deleting an expired key when a command touches it. Until then it still takes memory.</source>
        <translation>命令访问到已过期的键时才删除它。在那之前它仍然占内存。</translation>
    </message>
    <message>
        <source>active expiry</source>
        <translation>定期删除</translation>
    </message>
    <message>
        <source>The server&apos;s own search for expired keys. It checks a few keys with a TTL, and goes on while many are dead and its time budget lasts.</source>
        <translation>服务器主动寻找过期键：每轮检查少量带 TTL 的键，过期的多且时间预算没用完就继续。</translation>
    </message>
    <message>
        <source>fast cycle</source>
        <translation>快速周期</translation>
    </message>
    <message>
        <source>A short run of active expiry, of about a millisecond at most, between commands. It runs only when expiry is falling behind.</source>
        <translation>在命令间隙运行的一小段定期删除，最多约 1 毫秒，只在过期键来不及清理时才运行。</translation>
    </message>
    <message>
        <source>cron|serverCron</source>
        <translation>定时任务|serverCron</translation>
    </message>
    <message>
        <source>The server&apos;s timer, which does housekeeping such as active expiry, resizing tables and defrag. One run of it is a tick.</source>
        <translation>服务器的定时器，负责定期删除、调整哈希表大小、碎片整理等日常工作。</translation>
    </message>
    <message>
        <source>hz</source>
        <translation>hz</translation>
    </message>
    <message>
        <source>How many times a second the cron runs. The default is 10.</source>
        <translation>定时任务每秒运行的次数，默认是 10。</translation>
    </message>
    <message>
        <source>maxmemory</source>
        <translation>maxmemory</translation>
    </message>
    <message>
        <source>The limit on used_memory. Above it the server evicts keys, or refuses commands that need more. It does not limit RSS.</source>
        <translation>used_memory 的上限。超过后服务器会淘汰键，或拒绝需要更多内存的命令。它不限制 RSS。</translation>
    </message>
    <message>
        <source>eviction|evictions</source>
        <translation>内存淘汰</translation>
    </message>
    <message>
        <source>Deleting living keys to get back under maxmemory. The policy says which keys may go, and in what order.</source>
        <translation>为了回到 maxmemory 以下而删除尚未过期的键。淘汰策略决定哪些键可以删、先删谁。</translation>
    </message>
    <message>
        <source>eviction pool</source>
        <translation>淘汰池</translation>
    </message>
    <message>
        <source>The 16 best candidates for eviction found by sampling so far. It is kept from one eviction to the next, which makes small samples go far.</source>
        <translation>迄今采样到的最适合淘汰的 16 个候选。它在多次淘汰之间保留，所以少量采样也有不错的效果。</translation>
    </message>
    <message>
        <source>noeviction</source>
        <translation>noeviction</translation>
    </message>
    <message>
        <source>The default policy: evict nothing, and refuse commands that need memory while above maxmemory.</source>
        <translation>默认策略：不淘汰任何键，超过 maxmemory 时拒绝需要内存的命令。</translation>
    </message>
    <message>
        <source>LRU</source>
        <translation>LRU</translation>
    </message>
    <message>
        <source>Least recently used: evict the key that has been idle longest. Redis approximates it by sampling.</source>
        <translation>最近最少使用：淘汰空闲最久的键。Redis 用采样来近似。</translation>
    </message>
    <message>
        <source>LFU</source>
        <translation>LFU</translation>
    </message>
    <message>
        <source>Least frequently used: evict the key with the lowest counter. The 8-bit counter rises ever more rarely with use, and falls with idle time.</source>
        <translation>最不经常使用：淘汰计数器最小的键。计数器只有 8 位，越大越难增加，空闲时会衰减。</translation>
    </message>
    <message>
        <source>LRM</source>
        <translation>LRM</translation>
    </message>
    <message>
        <source>Least recently modified, a policy of Redis 8.8: like LRU, but only writes count as a use.</source>
        <translation>最近最少修改，Redis 8.8 的策略：与 LRU 类似，但只有写入才算访问。</translation>
    </message>
    <message>
        <source>idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>How long ago a key was last used, to the second. OBJECT IDLETIME tells it.</source>
        <translation>键距上次访问过了多久，精确到秒，可用 OBJECT IDLETIME 查看。</translation>
    </message>
    <message>
        <source>hit ratio</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>The share of reads that found their key.</source>
        <translation>读取时找到了键的比例。</translation>
    </message>
    <message>
        <source>OOM</source>
        <translation>OOM</translation>
    </message>
    <message>
        <source>Out of memory. The server&apos;s OOM error refuses one command; the kernel&apos;s OOM killer ends a whole process.</source>
        <translation>内存不足。服务器的 OOM 错误只拒绝一条命令；内核的 OOM killer 会终止整个进程。</translation>
    </message>
    <message>
        <source>lazy free|lazy freeing|lazyfree</source>
        <translation>异步释放|惰性释放|lazyfree</translation>
    </message>
    <message>
        <source>Removing a key at once and leaving its value for a background thread to free, as UNLINK does with big values.</source>
        <translation>立即移除键，把值留给后台线程释放。UNLINK 对大的值就是这样做的。</translation>
    </message>
    <message>
        <source>free effort</source>
        <translation>释放代价</translation>
    </message>
    <message>
        <source>Roughly how many blocks a value has to free. Only above 64 is it worth handing to the background thread.</source>
        <translation>释放一个值大约要释放多少个内存块。大于 64 才值得交给后台线程。</translation>
    </message>
    <message>
        <source>main thread</source>
        <translation>主线程</translation>
    </message>
    <message>
        <source>The one thread that runs commands. While it is busy, every client waits.</source>
        <translation>执行命令的唯一线程。它忙的时候，所有客户端都得等。</translation>
    </message>
    <message>
        <source>background thread</source>
        <translation>后台线程</translation>
    </message>
    <message>
        <source>A thread that takes slow jobs, such as freeing a big value, off the main thread.</source>
        <translation>替主线程分担耗时工作（比如释放大的值）的线程。</translation>
    </message>
    <message>
        <source>jemalloc</source>
        <translation>jemalloc</translation>
    </message>
    <message>
        <source>The allocator that Redis uses on Linux. It gets pages from the kernel, and hands them out as blocks.</source>
        <translation>Redis 在 Linux 上使用的内存分配器。它向内核申请页，再切成内存块分配出去。</translation>
    </message>
    <message>
        <source>size class|size classes</source>
        <translation>规格</translation>
    </message>
    <message>
        <source>One of the fixed block sizes that jemalloc hands out. A request is rounded up to the next, and the whole block counts as used.</source>
        <translation>jemalloc 分配的内存块只有若干种固定大小。申请会向上取整到下一个规格，整块都算作已用。</translation>
    </message>
    <message>
        <source>slab|slabs</source>
        <translation>slab</translation>
    </message>
    <message>
        <source>A run of pages cut into equal regions for one size class. It can be released only when all of them are free.</source>
        <translation>一段连续的页，切成大小相同的格子，供一种规格使用。所有格子都空了才能释放。</translation>
    </message>
    <message>
        <source>dirty page|dirty pages</source>
        <translation>脏页</translation>
    </message>
    <message>
        <source>Pages that jemalloc no longer uses but has not yet given back to the kernel. They still count in RSS.</source>
        <translation>jemalloc 已不再使用、但还没归还内核的页。它们仍然计入 RSS。</translation>
    </message>
    <message>
        <source>used_memory</source>
        <translation>used_memory</translation>
    </message>
    <message>
        <source>The sum of the blocks that the server holds, each at its size class. Holes in slabs and dirty pages are not in it.</source>
        <translation>服务器持有的内存块的总和，每块按规格计。不包括 slab 空洞和脏页。</translation>
    </message>
    <message>
        <source>RSS</source>
        <translation>RSS</translation>
    </message>
    <message>
        <source>Resident set size: the RAM that the process really occupies, as the kernel counts it.</source>
        <translation>常驻内存：按内核的统计，进程实际占用的物理内存。</translation>
    </message>
    <message>
        <source>fragmentation</source>
        <translation>内存碎片|碎片率</translation>
    </message>
    <message>
        <source>Memory that the process occupies but no block uses, mostly holes that deleted keys leave in slabs.</source>
        <translation>进程占着却没有内存块在用的内存，主要是删除键之后留在 slab 里的空洞。</translation>
    </message>
    <message>
        <source>defrag|defragmentation</source>
        <translation>碎片整理</translation>
    </message>
    <message>
        <source>Moving blocks out of sparse slabs into fuller ones, a little on each tick, so that whole slabs can be released.</source>
        <translation>把内存块从稀疏的 slab 搬到较满的 slab，每次搬一点，好让整个 slab 得以释放。</translation>
    </message>
    <message>
        <source>fork|forks</source>
        <translation>fork</translation>
    </message>
    <message>
        <source>Starting a child process that sees the server&apos;s memory as it is at that moment. BGSAVE does it to write a snapshot.</source>
        <translation>创建一个子进程，它看到的是服务器此刻的内存。BGSAVE 靠它写快照。</translation>
    </message>
    <message>
        <source>copy-on-write</source>
        <translation>写时复制</translation>
    </message>
    <message>
        <source>After a fork, server and child share their pages. The first write to one makes the kernel copy that whole page.</source>
        <translation>fork 之后，服务器和子进程共享内存页。第一次写入某页时，内核会把整页复制一份。</translation>
    </message>
    <message>
        <source>page table|page tables</source>
        <translation>页表</translation>
    </message>
    <message>
        <source>The kernel&apos;s map from a process&apos;s addresses to RAM. A fork copies it, and the server stands still meanwhile.</source>
        <translation>内核中把进程地址映射到物理内存的表。fork 要复制它，其间服务器停顿。</translation>
    </message>
</context>
</TS>
