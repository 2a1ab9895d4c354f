<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BudgetText</name>
    <message>
        <source>your text</source>
        <translation>你的文本</translation>
    </message>
    <message>
        <source>nodes</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>headers, entries</source>
        <translation>头部和 entry</translation>
    </message>
    <message>
        <source>entries, rounding</source>
        <translation>entry、取整</translation>
    </message>
    <message>
        <source>buckets</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Where this key&apos;s %1 go</source>
        <translation>这个键的 %1花在了哪里</translation>
    </message>
    <message>
        <source>Where the %1 of key and table go</source>
        <translation>键和哈希表的 %1花在了哪里</translation>
    </message>
</context>
<context>
    <name>ChainPicture</name>
    <message>
        <source>%1 buckets</source>
        <translation>%1 个桶</translation>
    </message>
    <message>
        <source>old: %1</source>
        <translation>旧：%1</translation>
    </message>
    <message>
        <source>new: %1</source>
        <translation>新：%1</translation>
    </message>
    <message>
        <source>The rehash goes on from this bucket.</source>
        <translation>rehash 从这个桶继续。</translation>
    </message>
    <message>
        <source>Bucket %1: an 8-byte pointer to its chain.</source>
        <translation>%1 号桶：指向链表的 8 字节指针。</translation>
    </message>
    <message>
        <source>%1 bucket</source>
        <translation>%1 个桶</translation>
    </message>
    <message>
        <source>A bucket of %1, one cache line: a byte of flags, and 7 slots with a hash byte each.</source>
        <translation>一个桶 %1，正好一个缓存行：1 字节标志位，7 个槽位，每个槽位配 1 字节哈希。</translation>
    </message>
    <message>
        <source>A child bucket of %1, allocated when its parent overflowed.</source>
        <translation>子桶，%1，父桶放满时才分配。</translation>
    </message>
    <message>
        <source>A free slot. It is paid for all the same.</source>
        <translation>空槽位，同样占着内存。</translation>
    </message>
    <message>
        <source>child</source>
        <translation>子桶</translation>
    </message>
    <message>
        <source>The last slot points to a child bucket.</source>
        <translation>最后一个槽位指向子桶。</translation>
    </message>
    <message>
        <source>Bucket %1.</source>
        <translation>%1 号桶。</translation>
    </message>
</context>
<context>
    <name>ChartText</name>
    <message>
        <source>The sum of all blocks of data and tables. A real server adds up to 1 MB of its own; CONFIG SET sim-startup-memory yes adds it here.</source>
        <translation>数据和哈希表所有内存块之和。真实服务器自身还要再占将近 1 MB；用 CONFIG SET sim-startup-memory yes 可以把它也算上。</translation>
    </message>
    <message>
        <source>with a TTL</source>
        <translation>带 TTL 的键</translation>
    </message>
    <message>
        <source>Entries in the expires tables.</source>
        <translation>过期字典中的 entry 数。</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>键数</translation>
    </message>
    <message>
        <source>In all databases. Dead keys count until they are deleted.</source>
        <translation>所有数据库合计。过期键在被删除之前仍然算数。</translation>
    </message>
    <message>
        <source>your data</source>
        <translation>你的数据</translation>
    </message>
    <message>
        <source>The lengths of the names and values that you stored.</source>
        <translation>你存入的键名和值的长度之和。</translation>
    </message>
    <message>
        <source>held by dead keys</source>
        <translation>过期键占用</translation>
    </message>
    <message>
        <source>dead keys</source>
        <translation>残留的过期键</translation>
    </message>
    <message>
        <source>Past their deadline, and not deleted yet.</source>
        <translation>已过期，但还没被删除。</translation>
    </message>
    <message>
        <source>Deleted by lazy and active expiry together.</source>
        <translation>惰性删除与定期删除的合计。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Eviction starts when a command finds used_memory above maxmemory.</source>
        <translation>执行命令时发现 used_memory 超过 maxmemory，就开始淘汰。</translation>
    </message>
    <message>
        <source>over the limit by</source>
        <translation>超出上限</translation>
    </message>
    <message>
        <source>under the limit by</source>
        <translation>距离上限</translation>
    </message>
    <message>
        <source>Deleted to stay under maxmemory.</source>
        <translation>为了不超过 maxmemory 而被删除的键。</translation>
    </message>
    <message>
        <source>0 to %1</source>
        <translation>0 至 %1</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>hit ratio</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>no reads yet</source>
        <translation>还没有读请求</translation>
    </message>
    <message>
        <source>%1 lately, after %2 reads</source>
        <translation>最近 %1，共读 %2 次</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>过期残留</translation>
    </message>
    <message>
        <source>peak %1 (%2), in %3</source>
        <translation>峰值 %1（%2），历时 %3</translation>
    </message>
    <message>
        <source>The server itself does not know this figure.</source>
        <translation>服务器自己并不知道这个数字。</translation>
    </message>
</context>
<context>
    <name>EvictionView</name>
    <message>
        <source>Compare with exact LRU</source>
        <translation>与精确 LRU 对比</translation>
    </message>
    <message>
        <source>Nothing is evicted until maxmemory is set</source>
        <translation>设置 maxmemory 之后才会发生内存淘汰</translation>
    </message>
    <message>
        <source>Twelve keys of different ages, then a limit.</source>
        <translation>十二个新旧不同的键，再设一个上限。</translation>
    </message>
    <message>
        <source>A cache under traffic: who survives?</source>
        <translation>承受流量的缓存：谁能留下来？</translation>
    </message>
    <message>
        <source>noeviction never removes a key. Over the limit, commands that can grow memory are refused.</source>
        <translation>noeviction 从不淘汰键。内存超限后，可能增加内存的命令会被拒绝。</translation>
    </message>
    <message>
        <source>No key has a TTL, so this policy has no candidate. Over the limit, it acts like noeviction.</source>
        <translation>没有带 TTL 的键，这个策略就没有候选。内存超限后，它和 noeviction 一样。</translation>
    </message>
    <message>
        <source>No key is left to evict, and memory is still over the limit.</source>
        <translation>已经没有键可以淘汰，而内存仍然超限。</translation>
    </message>
    <message>
        <source>maxmemory is 0, which means no limit, so nothing is evicted. Set one with CONFIG SET maxmemory.</source>
        <translation>maxmemory 为 0，表示不限，所以不会淘汰。可以用 CONFIG SET maxmemory 设置上限。</translation>
    </message>
    <message>
        <source>A random policy takes any candidate. It needs no sample, no score and no pool.</source>
        <translation>随机策略任取一个候选，不需要采样、打分和淘汰池。</translation>
    </message>
    <message>
        <source>OOM: the write is refused</source>
        <translation>OOM：写入被拒绝</translation>
    </message>
    <message>
        <source>Candidates: the %1 with a TTL</source>
        <translation>候选：带 TTL 的 %1</translation>
    </message>
    <message>
        <source>Candidates: all %1</source>
        <translation>候选：全部 %1</translation>
    </message>
    <message>
        <source>%1, and none may be evicted</source>
        <translation>%1，都不能淘汰</translation>
    </message>
    <message>
        <source>Survivors: %1, in the order of an exact policy</source>
        <translation>留存的 %1，按精确算法的顺序排列</translation>
    </message>
    <message>
        <source>1  Sample %1 of the %2 with a TTL</source>
        <translation>1  从带 TTL 的 %2中采样 %1 个</translation>
    </message>
    <message>
        <source>1  Sample %1 of %2</source>
        <translation>1  从 %2中采样 %1 个</translation>
    </message>
    <message>
        <source>Ties count as right. A random policy is judged against exact LRU.</source>
        <translation>并列算作正确。随机策略以精确 LRU 为参照。</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>victim</source>
        <translation>被淘汰</translation>
    </message>
    <message>
        <source>exact choice</source>
        <translation>精确算法的选择</translation>
    </message>
    <message>
        <source>no TTL</source>
        <translation>无 TTL</translation>
    </message>
    <message>
        <source>counter; bluer is safer</source>
        <translation>计数器；越蓝越安全</translation>
    </message>
    <message>
        <source>seconds left; bluer is safer</source>
        <translation>剩余秒数；越蓝越安全</translation>
    </message>
    <message>
        <source>seconds idle; bluer is newer</source>
        <translation>空闲秒数；越蓝越新</translation>
    </message>
    <message>
        <source>No keys yet</source>
        <translation>还没有键</translation>
    </message>
    <message>
        <source>Keys of different ages.</source>
        <translation>新旧不同的一批键。</translation>
    </message>
    <message>
        <source>A cache in use.</source>
        <translation>一个正在使用的缓存。</translation>
    </message>
    <message>
        <source>%1, in database %2</source>
        <translation>%1（%2 号数据库）</translation>
    </message>
    <message>
        <source>Accuracy: an exact policy could take %1 of the latest victims (%2) too, counting ties.</source>
        <translation>准确率：最近淘汰的 %2 个键中，有 %1 是精确算法也可能淘汰的（含并列）。</translation>
    </message>
    <message>
        <source>seconds since the last write; bluer is safer</source>
        <translation>距上次写入的秒数；越蓝越新</translation>
    </message>
</context>
<context>
    <name>ExactLruText</name>
    <message>
        <source>Exact LRU: each use moves a key to the list&apos;s head. Two links cost 16 bytes a key, %1 here</source>
        <translation>精确 LRU：每次访问都把键移到链表头。两个指针每键多花 16 字节，这里共 %1</translation>
    </message>
    <message>
        <source>hash map</source>
        <translation>哈希表</translation>
    </message>
    <message>
        <source>The map finds a key&apos;s node in one step, so relinking it takes constant time.</source>
        <translation>哈希表一步就能找到键的节点，所以移动节点是常数时间。</translation>
    </message>
    <message>
        <source>tail</source>
        <translation>表尾</translation>
    </message>
</context>
<context>
    <name>ExpiryView</name>
    <message>
        <source>No key has a TTL</source>
        <translation>没有带 TTL 的键</translation>
    </message>
    <message>
        <source>Let the clock run, and watch the cycle find each dead key.</source>
        <translation>让时钟走起来，看定期删除怎样逐个找到过期键。</translation>
    </message>
    <message>
        <source>Enough dead keys to make it repeat.</source>
        <translation>过期键足够多，就会一轮接一轮。</translation>
    </message>
    <message>
        <source>No cycle: wait, then GET user:1 finds it dead.</source>
        <translation>关掉定期删除：稍等，再 GET user:1 就会发现它已过期。</translation>
    </message>
    <message>
        <source>Classic: random</source>
        <translation>经典：随机抽样</translation>
    </message>
    <message>
        <source>Active expiry: on</source>
        <translation>定期删除：开</translation>
    </message>
    <message>
        <source>Active expiry: off</source>
        <translation>定期删除：关</translation>
    </message>
    <message>
        <source>Next tick</source>
        <translation>下一次定时任务</translation>
    </message>
    <message>
        <source>%1 with a TTL</source>
        <translation>%1带有 TTL</translation>
    </message>
    <message>
        <source>seconds left</source>
        <translation>剩余秒数</translation>
    </message>
    <message>
        <source>one key in %1 is shown</source>
        <translation>每 %1 个键显示一个</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>未过期</translation>
    </message>
    <message>
        <source>dead, still in memory</source>
        <translation>已过期，仍占内存</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>The next round starts here. Keys are drawn in the order that the cursor meets them.</source>
        <translation>下一轮从这里开始。各键按游标扫到它们的顺序排列。</translation>
    </message>
    <message>
        <source>cursor</source>
        <translation>游标</translation>
    </message>
    <message>
        <source>dead for %1</source>
        <translation>已过期 %1</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>Lazy: a command finds %1 dead</source>
        <translation>惰性删除：命令发现 %1 已过期</translation>
    </message>
    <message>
        <source>Lazy: %1 deleted on access</source>
        <translation>惰性删除：访问时删了 %1 个</translation>
    </message>
    <message>
        <source>Active: %1 deleted by the cycle</source>
        <translation>定期删除：后台周期删了 %1 个</translation>
    </message>
    <message>
        <source>%1: cursor</source>
        <translation>%1：游标</translation>
    </message>
</context>
<context>
    <name>KeyBlocks</name>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>A table gets its buckets with its first entry.</source>
        <translation>写入第一个 entry 时才分配桶。</translation>
    </message>
    <message>
        <source>8 bytes: the next entry in this bucket&apos;s chain, if there is one.</source>
        <translation>8 字节：指向同一个桶链表上的下一个 entry（如果有）。</translation>
    </message>
    <message>
        <source>keyspace</source>
        <translation>键空间</translation>
    </message>
    <message>
        <source>no key %1</source>
        <translation>没有键 %1</translation>
    </message>
    <message>
        <source>key name: %1</source>
        <translation>键名：%1</translation>
    </message>
    <message>
        <source>8 bytes: points to the name, at %1.</source>
        <translation>8 字节：指向键名，地址 %1。</translation>
    </message>
    <message>
        <source>8 bytes: points to the value&apos;s robj.</source>
        <translation>8 字节：指向值的 robj。</translation>
    </message>
    <message>
        <source>expires</source>
        <translation>过期字典</translation>
    </message>
    <message>
        <source>8 bytes: points to the same name. It is not copied.</source>
        <translation>8 字节：指向同一个键名，不另外复制。</translation>
    </message>
</context>
<context>
    <name>KeyedObject</name>
    <message>
        <source>no key %1</source>
        <translation>没有键 %1</translation>
    </message>
    <message>
        <source>value: its %1 apart</source>
        <translation>值：单独的 %1</translation>
    </message>
    <message>
        <source>value: %1 apart</source>
        <translation>值：单独的 %1</translation>
    </message>
    <message>
        <source>object: header, name and text in one block</source>
        <translation>对象：对象头、键名和值在同一块内存里</translation>
    </message>
    <message>
        <source>object: header and name, with the number in ptr</source>
        <translation>对象：对象头和键名，整数存在 ptr 里</translation>
    </message>
    <message>
        <source>object: header and name</source>
        <translation>对象：对象头和键名</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>8 bytes for a deadline. −1 is none: the slot stays, so that EXPIRE need not rebuild the object.</source>
        <translation>存放过期时间的 8 字节。−1 表示没有：槽位留着，EXPIRE 就不必重建对象。</translation>
    </message>
    <message>
        <source>One byte: how long the name&apos;s sds header is, and so where its text starts.</source>
        <translation>1 字节：键名 sds 头部的长度，由此找到键名的起点。</translation>
    </message>
    <message>
        <source>header</source>
        <translation>对象头</translation>
    </message>
    <message>
        <source>The header that every value has. The object is at %1.</source>
        <translation>每个值都有的对象头。对象位于 %1。</translation>
    </message>
    <message>
        <source>old value</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>new value</source>
        <translation>新值</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
</context>
<context>
    <name>KeyedTableText</name>
    <message>
        <source>keyspace</source>
        <translation>键空间</translation>
    </message>
    <message>
        <source>expires</source>
        <translation>过期字典</translation>
    </message>
    <message>
        <source>no table yet</source>
        <translation>还没有哈希表</translation>
    </message>
    <message>
        <source>A table gets its buckets with its first entry.</source>
        <translation>写入第一个 entry 时才分配桶。</translation>
    </message>
    <message>
        <source>bucket %1 of %2</source>
        <translation>%1 号桶（共 %2 个）</translation>
    </message>
    <message>
        <source>%1: alone, so it needs no entry</source>
        <translation>%1：独占，不需要 entry</translation>
    </message>
    <message>
        <source>%1, and its dictEntry of %2</source>
        <translation>%1，以及它的 dictEntry（%2）</translation>
    </message>
    <message>
        <source>%1, and another key&apos;s dictEntry of %2</source>
        <translation>%1，以及另一个键的 dictEntry（%2）</translation>
    </message>
    <message>
        <source>8 bytes: the next entry in the chain, or the last key&apos;s object itself.</source>
        <translation>8 字节：指向链表的下一个 entry，或直接指向最后一个键的对象。</translation>
    </message>
    <message>
        <source>8 bytes: points to an object, which holds both name and value.</source>
        <translation>8 字节：指向对象，键名和值都在其中。</translation>
    </message>
    <message>
        <source>bucket %1 of %2 · %3</source>
        <translation>%1 号桶（共 %2 个）· %3</translation>
    </message>
    <message>
        <source>a child of bucket %1 of %2 · %3</source>
        <translation>%1 号桶（共 %2 个）的子桶 · %3</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已用</translation>
    </message>
    <message>
        <source>One byte: a bit for each slot in use, and one that says there is a child bucket.</source>
        <translation>1 字节：每个槽位一位表示是否占用，还有一位表示是否有子桶。</translation>
    </message>
    <message>
        <source>a hash byte for each slot</source>
        <translation>每个槽位 1 字节哈希</translation>
    </message>
    <message>
        <source>The top byte of the key&apos;s hash. A lookup follows only the slots where it matches.</source>
        <translation>键的哈希值的最高字节。查找时只访问这个字节相同的槽位。</translation>
    </message>
    <message>
        <source>8 bytes: the bucket overflowed, so its last slot points to a child bucket.</source>
        <translation>8 字节：桶放满了，最后一个槽位改为指向子桶。</translation>
    </message>
    <message>
        <source>8 bytes: a slot, which points straight to a key&apos;s object.</source>
        <translation>8 字节：槽位，直接指向键的对象。</translation>
    </message>
    <message>
        <source>this key is not in it</source>
        <translation>这个键不在其中</translation>
    </message>
</context>
<context>
    <name>KeyspaceText</name>
    <message>
        <source>keyspace of database %1</source>
        <translation>%1 号数据库的键空间</translation>
    </message>
    <message>
        <source>expires</source>
        <translation>过期字典</translation>
    </message>
    <message>
        <source>no table: no key here has had a TTL</source>
        <translation>还没有哈希表：这里的键都没设过 TTL</translation>
    </message>
    <message>
        <source>rehashing: %1 of %2 still to move</source>
        <translation>正在 rehash：%2中还有 %1 个待迁移</translation>
    </message>
    <message>
        <source>%1 in %2 buckets, %3 full</source>
        <translation>%1，%2 个桶，填充率 %3</translation>
    </message>
    <message>
        <source>Dead, and still holding its memory.</source>
        <translation>已过期，仍占着内存。</translation>
    </message>
    <message>
        <source>Expires in %1.</source>
        <translation>%1后过期。</translation>
    </message>
    <message>
        <source>Database %1 is empty, and has no table yet</source>
        <translation>%1 号数据库是空的，还没有哈希表</translation>
    </message>
    <message>
        <source>The fifth key outgrows four buckets, and a rehash starts.</source>
        <translation>四个桶装不下第五个键，rehash 开始。</translation>
    </message>
    <message>
        <source>A table of real size.</source>
        <translation>一张真实规模的哈希表。</translation>
    </message>
    <message>
        <source>%1 in %2 buckets, %3 full; 16-byte entries (blue): %4</source>
        <translation>%1，%2 个桶，填充率 %3；16 字节 entry（蓝色）%4 个</translation>
    </message>
    <message>
        <source>A 16-byte dictEntry, as this key came to a bucket that was taken.</source>
        <translation>16 字节的 dictEntry：这个键到来时，桶已经被占了。</translation>
    </message>
    <message>
        <source>The eighth key outgrows a bucket&apos;s seven slots.</source>
        <translation>第八个键超出了一个桶的七个槽位。</translation>
    </message>
    <message>
        <source>%1 for %2 slots, a load of %3; child buckets: %4</source>
        <translation>%1，%2 个槽位，负载 %3；子桶 %4 个</translation>
    </message>
</context>
<context>
    <name>MapText</name>
    <message>
        <source>Read like text: from the key that an exact policy would evict first, to the one it would keep longest.</source>
        <translation>像读文章一样从左到右、从上到下：从精确算法最先淘汰的键，到它保留最久的键。</translation>
    </message>
    <message>
        <source>evicted</source>
        <translation>已淘汰</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>留存</translation>
    </message>
    <message>
        <source>an exact policy evicts all above this line</source>
        <translation>精确算法会淘汰此线以上的全部键</translation>
    </message>
    <message>
        <source>sampled</source>
        <translation>采样</translation>
    </message>
</context>
<context>
    <name>ObjectText</name>
    <message>
        <source>%1 freed</source>
        <translation>已释放 %1</translation>
    </message>
    <message>
        <source>nothing to free</source>
        <translation>无需释放</translation>
    </message>
    <message>
        <source>decay: %1 − %2 = %3</source>
        <translation>衰减：%1 − %2 = %3</translation>
    </message>
    <message>
        <source>The 24 lru bits under LFU</source>
        <translation>LFU 下的 24 位 lru 字段</translation>
    </message>
    <message>
        <source>minute · 16 bits</source>
        <translation>分钟 · 16 位</translation>
    </message>
    <message>
        <source>Unix minutes at the last use, modulo 2^16. Decay is counted from here.</source>
        <translation>上次访问的 Unix 分钟数对 2^16 取模，衰减从这一刻算起。</translation>
    </message>
    <message>
        <source>counter · 8 bits</source>
        <translation>计数器 · 8 位</translation>
    </message>
    <message>
        <source>It starts at 5, rises by chance and falls with time. OBJECT FREQ gives it after decay.</source>
        <translation>从 5 开始，按概率增加，随时间衰减。OBJECT FREQ 返回衰减后的值。</translation>
    </message>
    <message>
        <source>a roll in the blue %1 adds one</source>
        <translation>随机数落在蓝色的 %1 内就加一</translation>
    </message>
    <message>
        <source>roll %1</source>
        <translation>随机数 %1</translation>
    </message>
    <message>
        <source>jemalloc size classes</source>
        <translation>jemalloc 规格</translation>
    </message>
    <message>
        <source>jemalloc hands out only these sizes. A request gets the next one up.</source>
        <translation>jemalloc 只分配这些大小，申请会向上取整到最近的一档。</translation>
    </message>
    <message>
        <source>Requests of %1 to %2 get this class.</source>
        <translation>申请 %1 到 %2都落在这一档。</translation>
    </message>
    <message>
        <source>Made at start-up, and not counted for this key.</source>
        <translation>启动时就已创建，不算在这个键头上。</translation>
    </message>
    <message>
        <source>The header that every value has, at %1.</source>
        <translation>每个值都有的对象头，地址 %1。</translation>
    </message>
    <message>
        <source>robj header</source>
        <translation>robj 对象头</translation>
    </message>
    <message>
        <source>asked %1, given %2</source>
        <translation>申请 %1，分到 %2</translation>
    </message>
    <message>
        <source>dead for %1</source>
        <translation>已过期 %1</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>%1后</translation>
    </message>
    <message>
        <source>deadline</source>
        <translation>过期时间</translation>
    </message>
    <message>
        <source>8 bytes: the deadline in Unix milliseconds, %1.</source>
        <translation>8 字节：以 Unix 毫秒表示的过期时间，%1。</translation>
    </message>
    <message>
        <source>Bucket %1 of %2: an 8-byte pointer to a chain of %3.</source>
        <translation>%1 号桶（共 %2 个）：8 字节指针，链表上有 %3。</translation>
    </message>
</context>
<context>
    <name>ObjectView</name>
    <message>
        <source>Type a command at the left, or click one here</source>
        <translation>在左边输入命令，或者点一条试试</translation>
    </message>
    <message>
        <source>Watch one key being built, block by block.</source>
        <translation>看一个键怎样一块一块地建起来。</translation>
    </message>
    <message>
        <source>See where a number is kept.</source>
        <translation>看看整数存在哪里。</translation>
    </message>
    <message>
        <source>See where a TTL is kept.</source>
        <translation>看看 TTL 存在哪里。</translation>
    </message>
    <message>
        <source>Many keys: the table grows and rehashes.</source>
        <translation>键多了：哈希表扩容并 rehash。</translation>
    </message>
    <message>
        <source>A small hash is one block: a listpack.</source>
        <translation>小哈希只占一个内存块：listpack。</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>old value</source>
        <translation>旧值</translation>
    </message>
    <message>
        <source>new value</source>
        <translation>新值</translation>
    </message>
</context>
<context>
    <name>PagerText</name>
    <message>
        <source>Go to %1.</source>
        <translation>跳到 %1。</translation>
    </message>
    <message>
        <source>All %1 in one strip. Click to go to %2.</source>
        <translation>整条代表全部 %1 个。点击跳到 %2。</translation>
    </message>
</context>
<context>
    <name>PoolText</name>
    <message>
        <source>2  Score them: the lowest counter goes first</source>
        <translation>2  打分：计数器最小的先淘汰</translation>
    </message>
    <message>
        <source>2  Score them: the least time left goes first</source>
        <translation>2  打分：剩余时间最短的先淘汰</translation>
    </message>
    <message>
        <source>2  Score them: the longest idle goes first</source>
        <translation>2  打分：空闲最久的先淘汰</translation>
    </message>
    <message>
        <source>This key is gone, but the pool does not know.</source>
        <translation>这个键已被删除，但淘汰池并不知道。</translation>
    </message>
    <message>
        <source>Its score when sampled: %1. It is never updated.</source>
        <translation>采样时的分数：%1，之后不再更新。</translation>
    </message>
    <message>
        <source>Policy: scope by rule</source>
        <translation>策略：范围 × 规则</translation>
    </message>
    <message>
        <source>all keys</source>
        <translation>全部键</translation>
    </message>
    <message>
        <source>with a TTL</source>
        <translation>带 TTL 的</translation>
    </message>
    <message>
        <source>This sample met only empty buckets.</source>
        <translation>这次采样遇到的全是空桶。</translation>
    </message>
    <message>
        <source>For each victim, Redis samples %1 keys and offers them to the pool.</source>
        <translation>每淘汰一个键，Redis 都采样 %1 个键交给淘汰池。</translation>
    </message>
    <message>
        <source>stays out</source>
        <translation>落选</translation>
    </message>
    <message>
        <source>enters</source>
        <translation>入池</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>还有 %1 个</translation>
    </message>
    <message>
        <source>3  Keep the best 16 in the pool, and evict from its right end</source>
        <translation>3  淘汰池保留最合适的 16 个，从最右端淘汰</translation>
    </message>
    <message>
        <source>evict</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>2  Score them: the longest unwritten goes first</source>
        <translation>2  打分：最久没有写入的先淘汰</translation>
    </message>
</context>
<context>
    <name>RobjFields</name>
    <message>
        <source>flags</source>
        <translation>标志位</translation>
    </message>
    <message>
        <source>%1 · %2 bits</source>
        <translation>%1 · %2 位</translation>
    </message>
    <message>
        <source>Stamped when the value joins the keyspace.</source>
        <translation>值加入键空间时才写入。</translation>
    </message>
    <message>
        <source>Under LFU: 16 bits for the minute of the last use, and an 8-bit counter.</source>
        <translation>LFU 下：16 位记录上次访问的分钟数，8 位是计数器。</translation>
    </message>
    <message>
        <source>The second of the last write: Unix time, modulo 2^24. Unchanged for %1.</source>
        <translation>上次写入的秒数：Unix 时间对 2^24 取模。已有 %1没有修改。</translation>
    </message>
    <message>
        <source>The second of the last use: Unix time, modulo 2^24. Idle for %1.</source>
        <translation>上次访问的秒数：Unix 时间对 2^24 取模。已空闲 %1。</translation>
    </message>
    <message>
        <source>What TYPE replies.</source>
        <translation>TYPE 命令的返回值。</translation>
    </message>
    <message>
        <source>How the value lies in memory: what OBJECT ENCODING replies.</source>
        <translation>值在内存中的存放方式，即 OBJECT ENCODING 的返回值。</translation>
    </message>
    <message>
        <source>How many owners it has. An object that holds a key is never shared.</source>
        <translation>引用计数。带着键名的对象不会被共享。</translation>
    </message>
    <message>
        <source>How many owners it has. A shared integer holds the largest value, and is never freed.</source>
        <translation>引用计数。共享整数取最大值，永不释放。</translation>
    </message>
    <message>
        <source>whether the name lies in this block</source>
        <translation>键名是否在这块内存里</translation>
    </message>
    <message>
        <source>whether this block has a slot for a deadline</source>
        <translation>这块内存是否有过期时间的槽位</translation>
    </message>
    <message>
        <source>whether the text lies in this block, which then has no pointer</source>
        <translation>值是否在这块内存里；是则没有指针</translation>
    </message>
    <message>
        <source>Where the content is. An int keeps the number itself here.</source>
        <translation>内容所在的地址。int 编码直接把整数存在这里。</translation>
    </message>
</context>
<context>
    <name>RoundText</name>
    <message>
        <source>deleted</source>
        <translation>已删除</translation>
    </message>
    <message>
        <source>%1 of %2 dead: %3%</source>
        <translation>%2 个中 %1 个已过期：%3%</translation>
    </message>
    <message>
        <source>repeat above %1%</source>
        <translation>超过 %1% 就重复</translation>
    </message>
    <message>
        <source>Repeat: another round, at once</source>
        <translation>重复：立刻再来一轮</translation>
    </message>
    <message>
        <source>Stop: out of time</source>
        <translation>停止：时间用完</translation>
    </message>
    <message>
        <source>Stop: no TTLs left</source>
        <translation>停止：没有带 TTL 的键了</translation>
    </message>
    <message>
        <source>Stop: wait for the next tick</source>
        <translation>停止：等下一次定时任务</translation>
    </message>
    <message>
        <source>1  Sample about %1 keys</source>
        <translation>1  采样约 %1 个键</translation>
    </message>
    <message>
        <source>1  Sample: round %1 of a fast cycle</source>
        <translation>1  采样：快速周期第 %1 轮</translation>
    </message>
    <message>
        <source>1  Sample: round %1</source>
        <translation>1  采样：第 %1 轮</translation>
    </message>
    <message>
        <source>Active expiry is off. A dead key now stays until a command looks it up.</source>
        <translation>定期删除已关闭。过期键会一直留着，直到有命令访问它。</translation>
    </message>
    <message>
        <source>2  Count the dead</source>
        <translation>2  统计过期比例</translation>
    </message>
    <message>
        <source>3  Decide</source>
        <translation>3  决定</translation>
    </message>
    <message>
        <source>repeat or stop?</source>
        <translation>重复还是停止？</translation>
    </message>
    <message>
        <source>Time budget left</source>
        <translation>剩余时间预算</translation>
    </message>
    <message>
        <source>%1 of %2 ms used (an estimate)</source>
        <translation>已用 %1，预算 %2 ms（估算）</translation>
    </message>
    <message>
        <source>no round on screen</source>
        <translation>当前没有显示某一轮</translation>
    </message>
    <message>
        <source>Time budget left by the latest cycle</source>
        <translation>最近一个周期剩余的时间预算</translation>
    </message>
    <message>
        <source>%1 Click “Next tick” to watch one.</source>
        <translation>%1点“下一次定时任务”看一次。</translation>
    </message>
    <message>
        <source>The cron ticks %1 times a second, and each tick starts a cycle of rounds.</source>
        <translation>定时任务每秒运行 %1 次，每次启动一个由若干轮组成的周期。</translation>
    </message>
</context>
<context>
    <name>SdsText</name>
    <message>
        <source>Content at offset %1, in hexadecimal: %2</source>
        <translation>偏移 %1 处的内容，十六进制：%2</translation>
    </message>
    <message>
        <source>One byte: 3 bits for the header&apos;s type, and 5 for the length.</source>
        <translation>一个字节：3 位表示头部类型，5 位表示长度。</translation>
    </message>
    <message>
        <source>The length, in %1. STRLEN just reads it, and the text may hold any byte.</source>
        <translation>长度，占 %1。STRLEN 直接读它，因此文本里可以有任意字节。</translation>
    </message>
    <message>
        <source>How long the text may grow without a new allocation, in %1.</source>
        <translation>不重新分配的前提下文本最多能有多长，占 %1。</translation>
    </message>
    <message>
        <source>One byte that says which kind of header this is: %1.</source>
        <translation>一个字节，标明头部的类型：%1。</translation>
    </message>
    <message>
        <source>A closing zero byte, so that C functions can read the text.</source>
        <translation>结尾的 0 字节，方便 C 函数读取文本。</translation>
    </message>
    <message>
        <source>spare</source>
        <translation>预留</translation>
    </message>
    <message>
        <source>Unused, but recorded in alloc: an APPEND can grow into it.</source>
        <translation>尚未使用，但记在 alloc 里：APPEND 可以直接用。</translation>
    </message>
    <message>
        <source>wasted</source>
        <translation>浪费</translation>
    </message>
    <message>
        <source>jemalloc rounded the block up to a size class. It counts in used_memory.</source>
        <translation>jemalloc 把内存块向上取整到了规格，这部分也计入 used_memory。</translation>
    </message>
</context>
<context>
    <name>ServersView</name>
    <message>
        <source>%1, written afresh on each server</source>
        <translation>在每种服务器上重新写入 %1</translation>
    </message>
    <message>
        <source>in bytes; a table&apos;s share is the mean among %1</source>
        <translation>单位为字节；哈希表的开销按 %1平均分摊</translation>
    </message>
    <message>
        <source>Only collections of up to %1 elements and %2 are compared</source>
        <translation>只比较不超过 %1 个元素、%2 的集合类型</translation>
    </message>
    <message>
        <source>Write a key, and see what it costs on each server</source>
        <translation>写入一个键，看看它在每种服务器上占多少内存</translation>
    </message>
    <message>
        <source>Three blocks on one server are one block on another.</source>
        <translation>一种服务器要三块内存，另一种只要一块。</translation>
    </message>
    <message>
        <source>Where does the TTL go?</source>
        <translation>TTL 存到哪里去了？</translation>
    </message>
    <message>
        <source>Newer servers share no integers. Does that cost more?</source>
        <translation>新版本不再共享整数，会更费内存吗？</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>header</source>
        <translation>对象头</translation>
    </message>
    <message>
        <source>name</source>
        <translation>键名</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>table</source>
        <translation>哈希表</translation>
    </message>
    <message>
        <source>TTL entry</source>
        <translation>TTL entry</translation>
    </message>
    <message>
        <source>expires</source>
        <translation>过期字典</translation>
    </message>
    <message>
        <source>saves %1 (%2)</source>
        <translation>节省 %1（%2）</translation>
    </message>
    <message>
        <source>%1 more (%2)</source>
        <translation>多用 %1（%2）</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>An entry points to the name and to the object.</source>
        <translation>entry 分别指向键名和对象。</translation>
    </message>
    <message>
        <source>The name lies in the object, and only keys that share a bucket need an entry.</source>
        <translation>键名存在对象里，只有同桶冲突的键才需要 entry。</translation>
    </message>
    <message>
        <source>The name lies in the object, and one bucket holds seven keys with no entries.</source>
        <translation>键名存在对象里，一个桶放七个键，不需要 entry。</translation>
    </message>
    <message>
        <source>The TTL is 8 bytes of the object.</source>
        <translation>TTL 只占对象里的 8 字节。</translation>
    </message>
    <message>
        <source>The TTL takes a second entry.</source>
        <translation>TTL 需要第二个 entry。</translation>
    </message>
    <message>
        <source>The number is a shared object, at no cost.</source>
        <translation>整数是共享对象，不占内存。</translation>
    </message>
    <message>
        <source>No number is shared: the name needs an object anyway.</source>
        <translation>整数不再共享：键名反正需要一个对象。</translation>
    </message>
    <message>
        <source>Beside the name, the text no longer fits in the object.</source>
        <translation>加上键名之后，对象里放不下值了。</translation>
    </message>
    <message>
        <source>Longer text still fits in the object, which then needs no pointer.</source>
        <translation>更长的值也能放进对象，这时对象不需要指针。</translation>
    </message>
    <message>
        <source>The header has no pointer, as the text is right there.</source>
        <translation>值就在对象里，所以对象头省掉了指针。</translation>
    </message>
    <message>
        <source>Its elements take fewer blocks too.</source>
        <translation>元素占用的内存块也更少。</translation>
    </message>
</context>
<context>
    <name>ValueText</name>
    <message>
        <source>holds %1 in its ptr field</source>
        <translation>ptr 字段里存着 %1</translation>
    </message>
    <message>
        <source>→ this block +%1</source>
        <translation>→ 本块 +%1</translation>
    </message>
    <message>
        <source>%1: a shared integer</source>
        <translation>%1：共享整数</translation>
    </message>
    <message>
        <source>%1: a number inside its robj</source>
        <translation>%1：存在 robj 里的整数</translation>
    </message>
    <message>
        <source>%1: robj + sds8 in one block</source>
        <translation>%1：robj 与 sds8 同在一块</translation>
    </message>
    <message>
        <source>%1: robj, and %2 apart</source>
        <translation>%1：robj，另加一个 %2</translation>
    </message>
</context>
<context>
    <name>View</name>
    <message>
        <source>Object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Keyspace</source>
        <translation>键空间</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>淘汰</translation>
    </message>
    <message>
        <source>Heap</source>
        <translation>堆</translation>
    </message>
    <message>
        <source>Threads</source>
        <translation>线程</translation>
    </message>
    <message>
        <source>Fork</source>
        <translation>Fork</translation>
    </message>
    <message>
        <source>Servers</source>
        <translation>版本对比</translation>
    </message>
</context>
</TS>
