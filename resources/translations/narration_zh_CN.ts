<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>EvictionChapter</name>
    <message>
        <source>used_memory is %1 over maxmemory, so Redis must evict under %2.</source>
        <translation>used_memory 比 maxmemory 多出 %1，Redis 必须按 %2 策略淘汰键。</translation>
    </message>
    <message>
        <source>The check comes before each command, and ignores what that command is about to allocate.</source>
        <translation>这项检查在每条命令执行之前进行，不考虑该命令即将分配多少内存。</translation>
    </message>
    <message>
        <source>Redis samples %1 from neighbouring buckets, among the %2 with a TTL.</source>
        <translation>Redis 在 %2 个带 TTL 的键中，从相邻的桶里采样 %1。</translation>
    </message>
    <message>
        <source>Redis samples %1 from neighbouring buckets, out of %2.</source>
        <translation>Redis 在全部 %2 个键中，从相邻的桶里采样 %1。</translation>
    </message>
    <message>
        <source>The pool admits %1 of the %2 sampled.</source>
        <translation>采样的 %2 个键中，有 %1 个进入淘汰池。</translation>
    </message>
    <message>
        <source>It keeps the 16 best candidates seen so far, so each choice profits from all earlier samples.</source>
        <translation>淘汰池保留迄今最合适的 16 个候选，所以每次选择都用得上之前的采样。</translation>
    </message>
    <message>
        <source>The pool&apos;s best slot names %1, which is gone or no longer a candidate. The slot is dropped.</source>
        <translation>淘汰池里排第一的 %1 已被删除或不再是候选，这个槽位被丢弃。</translation>
    </message>
    <message>
        <source>The pool holds only names and old scores. Nothing tells it when a key is deleted.</source>
        <translation>淘汰池只记键名和当时的分数；键被删除时，没有人通知它。</translation>
    </message>
    <message>
        <source>%1 is picked at random, so it goes.</source>
        <translation>随机选中了 %1，就淘汰它。</translation>
    </message>
    <message>
        <source>No sample, no score and no pool: a busy key is as likely to go as an idle one.</source>
        <translation>不采样、不打分、不用淘汰池：热键和冷键被淘汰的机会一样大。</translation>
    </message>
    <message>
        <source>%1 has been idle the longest in the pool (%2), so it goes.</source>
        <translation>%1 在淘汰池中空闲最久（%2），所以淘汰它。</translation>
    </message>
    <message>
        <source>%1 has the lowest counter in the pool (%2), so it goes.</source>
        <translation>%1 在淘汰池中计数器最小（%2），所以淘汰它。</translation>
    </message>
    <message>
        <source>%1 has the least time left in the pool (%2), so it goes.</source>
        <translation>%1 在淘汰池中剩余时间最短（%2），所以淘汰它。</translation>
    </message>
    <message>
        <source>%1 is evicted, which frees %2.</source>
        <translation>%1 被淘汰，释放 %2。</translation>
    </message>
    <message>
        <source>Still to free: %1. Redis looks for another victim.</source>
        <translation>还需释放 %1，Redis 继续寻找下一个淘汰对象。</translation>
    </message>
    <message>
        <source>That is enough: memory is back within the limit.</source>
        <translation>够了：内存已回到上限以内。</translation>
    </message>
    <message>
        <source>Eviction has used its time limit (%1), so it pauses with memory still over.</source>
        <translation>淘汰用完了本次时限（%1），暂停下来，此时内存仍然超限。</translation>
    </message>
    <message>
        <source>Commands are let through, and eviction goes on as the clock runs. The tenacity option sets the limit.</source>
        <translation>命令照常执行，淘汰随时钟推进继续。时限由 tenacity 选项决定。</translation>
    </message>
    <message>
        <source>No key is left to evict. maxmemory is below what the tables and start-up memory take.</source>
        <translation>已经没有键可以淘汰：maxmemory 比哈希表和启动内存本身还小。</translation>
    </message>
    <message>
        <source>noeviction never removes a key. Reads, DEL and EXPIRE still work.</source>
        <translation>noeviction 从不淘汰键。读命令、DEL 和 EXPIRE 仍可执行。</translation>
    </message>
    <message>
        <source>%1 may evict only keys with a TTL, and there is none.</source>
        <translation>%1 只能淘汰带 TTL 的键，而现在一个也没有。</translation>
    </message>
    <message>
        <source>Memory is %1 over the limit and no key can go, so the write is refused.</source>
        <translation>内存超限 %1，又没有键可以淘汰，所以写入被拒绝。</translation>
    </message>
    <message>
        <source>Each is scored by its LFU counter, after decay: the lower, the sooner it goes.</source>
        <translation>按衰减后的 LFU 计数器打分：越小越先淘汰。</translation>
    </message>
    <message>
        <source>Each is scored by its deadline: the nearer, the sooner it goes.</source>
        <translation>按过期时间打分：越近越先淘汰。</translation>
    </message>
    <message>
        <source>Each is scored by its idle time. An exact order would need a linked list: 16 more bytes for every key.</source>
        <translation>按空闲时间打分。若要精确排序就得维护链表，每个键多花 16 字节。</translation>
    </message>
    <message>
        <source>An exact policy would have found no better victim.</source>
        <translation>即使是精确算法，也找不到更合适的淘汰对象。</translation>
    </message>
    <message>
        <source>That score is stale: it would now be %1. The pool never reads a score again.</source>
        <translation>这个分数已经过时，现在应是 %1。淘汰池不会重新读取分数。</translation>
    </message>
    <message>
        <source>It is the best of those sampled so far, not of all keys.</source>
        <translation>它只是迄今采样过的键里最合适的，不一定是全部键里最合适的。</translation>
    </message>
    <message>
        <source>An exact policy would have chosen %1 (%2), but the pool does not know that.</source>
        <translation>精确算法会选 %1（%2），但淘汰池并不知道。</translation>
    </message>
    <message>
        <source>Redis samples %1 from a bucket or two, among the %2 with a TTL.</source>
        <translation>Redis 在 %2 个带 TTL 的键中，从一两个桶里采样 %1。</translation>
    </message>
    <message>
        <source>Redis samples %1 from a bucket or two, out of %2.</source>
        <translation>Redis 在全部 %2 个键中，从一两个桶里采样 %1。</translation>
    </message>
    <message>
        <source>%1 has gone unwritten the longest in the pool (%2), so it goes.</source>
        <translation>%1 在淘汰池中最久没有写入（%2），所以淘汰它。</translation>
    </message>
    <message>
        <source>Each is scored by the time since its last write. Reads do not count.</source>
        <translation>按距上次写入的时间打分，读取不算。</translation>
    </message>
</context>
<context>
    <name>ExpiryChapter</name>
    <message>
        <source>The cycle deletes %1 and frees %2.</source>
        <translation>本轮删除 %1，释放 %2。</translation>
    </message>
    <message>
        <source>This is active expiry: it reclaims dead keys that no command will ever ask for.</source>
        <translation>这就是定期删除：回收那些再也不会被访问的过期键。</translation>
    </message>
    <message>
        <source>The expires table is under 1% full, so the cycle skips it.</source>
        <translation>过期字典的填充率不到 1%，定期删除跳过它。</translation>
    </message>
    <message>
        <source>Sampling would meet mostly empty buckets. It waits for the table to shrink.</source>
        <translation>此时采样遇到的几乎全是空桶，不如等它缩容。</translation>
    </message>
    <message>
        <source>Round %1 of the classic cycle picks %2 at random. Dead: %3.</source>
        <translation>经典算法第 %1 轮：随机抽取 %2，其中 %3 个已过期。</translation>
    </message>
    <message>
        <source>Round %1 of Redis 7.2&apos;s cycle checks %2 at the cursor. Dead: %3.</source>
        <translation>Redis 7.2 算法第 %1 轮：从游标处检查 %2，其中 %3 个已过期。</translation>
    </message>
    <message>
        <source>This is the fast cycle: a short extra run between commands, as the last one ran out of time.</source>
        <translation>这是快速周期：上一个周期超时了，所以在命令间隙再补跑一小段。</translation>
    </message>
    <message>
        <source>This is Redis 5&apos;s cycle, the one that most articles describe. It runs %1 times a second.</source>
        <translation>这是 Redis 5 的算法，也是大多数文章讲的那一种，每秒运行 %1 次。</translation>
    </message>
    <message>
        <source>Keys are not sorted by deadline, so %1 times a second a cursor walks on through the expires table.</source>
        <translation>键并不按过期时间排序，所以由一个游标每秒 %1 次沿过期字典向前扫描。</translation>
    </message>
    <message>
        <source>The round met only empty buckets, so another follows.</source>
        <translation>本轮遇到的全是空桶，再来一轮。</translation>
    </message>
    <message>
        <source>%1 of the sample was dead, more than %2: another round follows.</source>
        <translation>样本中 %1 已过期，超过 %2：再来一轮。</translation>
    </message>
    <message>
        <source>A sample with that many dead keys suggests that many more are waiting.</source>
        <translation>样本里过期键这么多，说明后面还有不少。</translation>
    </message>
    <message>
        <source>No key with a TTL is left, so the cycle stops.</source>
        <translation>已经没有带 TTL 的键，本周期结束。</translation>
    </message>
    <message>
        <source>The cycle has used its time budget (%1), so it stops, however many are dead.</source>
        <translation>本周期用完了时间预算（%1），不管还剩多少过期键都要停下。</translation>
    </message>
    <message>
        <source>It runs on the main thread, and clients wait meanwhile. The time is an estimate.</source>
        <translation>它在主线程上运行，期间客户端只能等待。这里的时间是估算值。</translation>
    </message>
    <message>
        <source>No more than 5 keys were dead, so the cycle stops until the next tick.</source>
        <translation>过期键不超过 5 个，本周期结束，等待下一次定时任务。</translation>
    </message>
    <message>
        <source>The classic test counts keys: a quarter of 20, even when fewer were sampled.</source>
        <translation>经典算法按个数判断：20 的四分之一，即使实际抽到的不足 20 个。</translation>
    </message>
    <message>
        <source>%1 of the sample was dead, not more than %2: the cycle stops until the next tick.</source>
        <translation>样本中 %1 已过期，没有超过 %2：本周期结束，等待下一次定时任务。</translation>
    </message>
    <message>
        <source>Redis tolerates a few dead keys, as hunting for the last ones would cost too much CPU.</source>
        <translation>Redis 容忍少量过期键残留，因为把最后几个都找出来太费 CPU。</translation>
    </message>
    <message>
        <source>The cursor has reached the end of the table, so the cycle stops until the next tick.</source>
        <translation>游标走到了过期字典的末尾，本次定期删除结束，等下一个周期。</translation>
    </message>
    <message>
        <source>This server never starts a second lap in one cycle, however many keys were dead.</source>
        <translation>这个版本在一次定期删除中不会从头再扫一遍，无论有多少键已过期。</translation>
    </message>
</context>
<context>
    <name>Figures</name>
    <message>
        <source>1 byte</source>
        <translation>1 字节</translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 字节</translation>
    </message>
    <message>
        <source>1 key</source>
        <translation>1 个键</translation>
    </message>
    <message>
        <source>%1 keys</source>
        <translation>%1 个键</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 天</translation>
    </message>
</context>
<context>
    <name>KeyChapter</name>
    <message>
        <source>Redis looks for %1. The keyspace has no table yet, so it is not there.</source>
        <translation>Redis 查找 %1。键空间还没有哈希表，所以它不存在。</translation>
    </message>
    <message>
        <source>The keyspace is a hash table from names to values. Its buckets come with the first key.</source>
        <translation>键空间是一张从键名到值的哈希表，写入第一个键时才分配桶。</translation>
    </message>
    <message>
        <source>A rehash is running, so Redis checks the old array and then the new one.</source>
        <translation>正在 rehash，所以 Redis 先查旧数组，再查新数组。</translation>
    </message>
    <message>
        <source>The hash picks one bucket, so Redis compares only the names chained there.</source>
        <translation>哈希值确定一个桶，Redis 只需比较这个桶链表上的键名。</translation>
    </message>
    <message>
        <source>%1 hashes to bucket %2, and is found there.</source>
        <translation>%1 哈希到 %2 号桶，在那里找到了。</translation>
    </message>
    <message>
        <source>%1 hashes to bucket %2, and is not there.</source>
        <translation>%1 哈希到 %2 号桶，那里没有它。</translation>
    </message>
    <message>
        <source>%1 is dead: its deadline passed %2 ago.</source>
        <translation>%1 已过期：过期时间已过去 %2。</translation>
    </message>
    <message>
        <source>It held its memory until now. Redis deletes it on the spot: this is lazy expiry.</source>
        <translation>它一直占着内存，直到现在才被当场删除：这就是惰性删除。</translation>
    </message>
    <message>
        <source>%1 has %2 left, so it is alive.</source>
        <translation>%1 还剩 %2，没有过期。</translation>
    </message>
    <message>
        <source>Every lookup checks the expires table first, so a dead key is never served.</source>
        <translation>每次查找都先查过期字典，所以过期键绝不会被返回。</translation>
    </message>
    <message>
        <source>The shared integer&apos;s 24 lru bits are stamped with the current second.</source>
        <translation>共享整数的 24 位 lru 字段被更新为当前秒数。</translation>
    </message>
    <message>
        <source>Every key that holds this number shares those bits, and so looks just used.</source>
        <translation>所有存着这个数的键共用这 24 位，于是都像是刚被访问过。</translation>
    </message>
    <message>
        <source>%1 was idle for %2. Its 24 lru bits are stamped with the current second.</source>
        <translation>%1 已空闲 %2。它的 24 位 lru 字段被更新为当前秒数。</translation>
    </message>
    <message>
        <source>This stamp is all that LRU eviction knows about a key.</source>
        <translation>LRU 淘汰对一个键的全部了解，就只有这个时间戳。</translation>
    </message>
    <message>
        <source>Redis rolls %1, below the chance of %2: the counter rises to %3.</source>
        <translation>随机数 %1 小于概率 %2：计数器加到 %3。</translation>
    </message>
    <message>
        <source>Redis rolls %1, not below the chance of %2: the counter stays at %3.</source>
        <translation>随机数 %1 不小于概率 %2：计数器保持 %3。</translation>
    </message>
    <message>
        <source>First it decayed from %1 to %2, by one for each lfu-decay-time without a use.</source>
        <translation>计数器先从 %1 衰减到 %2：每空闲一个 lfu-decay-time 就减 1。</translation>
    </message>
    <message>
        <source>The chance is 1 / ((counter − 5) × %1 + 1), so 8 bits can tell ten hits from a million.</source>
        <translation>概率是 1 / ((计数器 − 5) × %1 + 1)，所以 8 位就能区分十次访问和百万次访问。</translation>
    </message>
    <message>
        <source>The pointers link up: bucket %1 leads to the entry, and the entry to the name and the value.</source>
        <translation>指针连起来了：%1 号桶指向 entry，entry 指向键名和值。</translation>
    </message>
    <message>
        <source>A new key&apos;s LFU counter starts at 5, so that it is not evicted at once.</source>
        <translation>新键的 LFU 计数器从 5 开始，免得刚写入就被淘汰。</translation>
    </message>
    <message>
        <source>A new entry goes to the head of its bucket&apos;s chain, which takes no search.</source>
        <translation>新 entry 插在桶链表的头部，不需要遍历。</translation>
    </message>
    <message>
        <source>The entry of %1 now points to the new value.</source>
        <translation>%1 的 entry 现在指向新值。</translation>
    </message>
    <message>
        <source>The name and the entry stay. The new value inherits the old one&apos;s LRU or LFU bits.</source>
        <translation>键名和 entry 保持不变，新值继承旧值的 LRU 或 LFU 字段。</translation>
    </message>
    <message>
        <source>The deadline of %1 is rewritten: it is now %2 away.</source>
        <translation>改写 %1 的过期时间：现在还剩 %2。</translation>
    </message>
    <message>
        <source>The key already has an entry in the expires table, so nothing is allocated.</source>
        <translation>这个键在过期字典里已有 entry，不需要分配内存。</translation>
    </message>
    <message>
        <source>It shares the key&apos;s name. No timer is set: the deadline is only a number to compare with the clock.</source>
        <translation>它与键空间共用键名。这里没有定时器：过期时间只是一个用来和时钟比较的数。</translation>
    </message>
    <message>
        <source>It only borrowed the name, which still belongs to the keyspace entry.</source>
        <translation>它只是借用键名，键名仍归键空间的 entry 所有。</translation>
    </message>
    <message>
        <source>PERSIST removes a TTL, and so does a plain SET over the key. SET with KEEPTTL does not.</source>
        <translation>PERSIST 会移除 TTL，用普通 SET 覆盖也会；带 KEEPTTL 的 SET 则不会。</translation>
    </message>
    <message>
        <source>%1 is unlinked from its bucket. No command can find it now.</source>
        <translation>%1 已从桶链表上摘下，任何命令都找不到它了。</translation>
    </message>
    <message>
        <source>The value was a shared integer, so there is nothing to free.</source>
        <translation>这个值是共享整数，没有内存需要释放。</translation>
    </message>
    <message>
        <source>It lives as long as the server, for any other key that holds this number.</source>
        <translation>它与服务器同生共存，供其他存着同一个数的键使用。</translation>
    </message>
    <message>
        <source>The old value is freed: %1.</source>
        <translation>释放旧值：%1。</translation>
    </message>
    <message>
        <source>The value is freed: %1.</source>
        <translation>释放值：%1。</translation>
    </message>
    <message>
        <source>It is freed here and now: only a value of more than 64 pieces goes to the background thread.</source>
        <translation>就在主线程当场释放：只有超过 64 块的值才交给后台线程。</translation>
    </message>
    <message>
        <source>used_memory falls at once. jemalloc keeps the room for the next block of that size.</source>
        <translation>used_memory 立刻下降。jemalloc 把这块空间留给下一次同样大小的分配。</translation>
    </message>
    <message>
        <source>The name and the entry are freed: %1.</source>
        <translation>释放键名和 entry：%1。</translation>
    </message>
    <message>
        <source>The bucket array stays. The cron shrinks it once it is under 10% full, to no less than 4 buckets.</source>
        <translation>桶数组还在。填充率低于 10% 时定时任务才会缩容，且至少保留 4 个桶。</translation>
    </message>
    <message>
        <source>The flush removes %1 and frees %2.</source>
        <translation>清空操作删除 %1，释放 %2。</translation>
    </message>
    <message>
        <source>Unlike deleting keys one by one, a flush releases the bucket arrays too.</source>
        <translation>与逐个删除不同，清空连桶数组也一起释放。</translation>
    </message>
    <message>
        <source>Its memory is still held. UNLINK does this part at once, and then decides who frees the value.</source>
        <translation>它的内存还没释放。UNLINK 当场完成这一步，再决定由谁来释放值。</translation>
    </message>
    <message>
        <source>The new deadline is not in the future, so the key is simply deleted. expired_keys does not rise.</source>
        <translation>新的过期时间不在未来，所以直接删除，expired_keys 不增加。</translation>
    </message>
    <message>
        <source>expired_keys rises by one, and the command goes on as if the key had never been there.</source>
        <translation>expired_keys 加 1，命令继续执行，就像这个键从未存在过。</translation>
    </message>
    <message>
        <source>Its memory is still held, until each block is freed.</source>
        <translation>它的内存还在，要等各个内存块逐一释放。</translation>
    </message>
    <message>
        <source>A %1-byte entry in the expires table holds the deadline, %2 from now.</source>
        <translation>过期字典里新增一个 %1 字节的 entry，记下过期时间：%2后。</translation>
    </message>
    <message>
        <source>The entry of %1 in the expires table goes first: %2 bytes are freed.</source>
        <translation>先删除 %1 在过期字典里的 entry，释放 %2 字节。</translation>
    </message>
    <message>
        <source>%1 loses its TTL: %2 bytes are freed.</source>
        <translation>%1 的 TTL 被移除，释放 %2 字节。</translation>
    </message>
    <message>
        <source>The bucket keeps a byte of each key&apos;s hash, so only a name whose byte matches is compared.</source>
        <translation>桶里存着每个键的 1 字节哈希，只有这个字节相同才去比较键名。</translation>
    </message>
    <message>
        <source>The deadline lies in the object just found, so checking it takes no second lookup.</source>
        <translation>过期时间就在刚找到的对象里，检查它不需要再查一次表。</translation>
    </message>
</context>
<context>
    <name>KeyedChapter</name>
    <message>
        <source>Bucket %1 is full, so a %2-byte child bucket is allocated, and the key goes there.</source>
        <translation>%1 号桶已满，于是分配一个 %2 字节的子桶，把键放进去。</translation>
    </message>
    <message>
        <source>The parent&apos;s last slot now points to the child. The key that it held moves along.</source>
        <translation>父桶的最后一个槽位改为指向子桶，原来放在那里的键也搬进子桶。</translation>
    </message>
    <message>
        <source>The bucket also keeps one byte of the hash, so that a lookup can skip the other slots&apos; objects.</source>
        <translation>桶里还存着 1 字节哈希，查找时可以跳过其他槽位的对象。</translation>
    </message>
    <message>
        <source>Bucket %1 is taken, so a %2-byte dictEntry is allocated to chain the object in.</source>
        <translation>%1 号桶已被占用，于是分配一个 %2 字节的 dictEntry，把对象挂到链表上。</translation>
    </message>
    <message>
        <source>It is two pointers: to the object and to the rest of the chain. The object holds name and value.</source>
        <translation>它只有两个指针：指向对象和链表的其余部分。键名和值都在对象里。</translation>
    </message>
    <message>
        <source>Bucket %1 was empty, so it points straight to the object.</source>
        <translation>%1 号桶是空的，所以它直接指向对象。</translation>
    </message>
    <message>
        <source>The object holds the name, so no dictEntry is needed until a second key comes to this bucket.</source>
        <translation>键名就在对象里，等第二个键落到这个桶时才需要 dictEntry。</translation>
    </message>
    <message>
        <source>The object of %1 stays, and its ptr field takes the new value.</source>
        <translation>%1 的对象不变，只是 ptr 字段换成了新值。</translation>
    </message>
    <message>
        <source>Neither value lies inside the object, so there is no need to copy the name.</source>
        <translation>新旧值都不在对象内部，所以不必复制键名。</translation>
    </message>
    <message>
        <source>The table now points to the new object of %1.</source>
        <translation>哈希表现在指向 %1 的新对象。</translation>
    </message>
    <message>
        <source>The new object inherits the old one&apos;s LRU or LFU bits.</source>
        <translation>新对象继承旧对象的 LRU 或 LFU 位。</translation>
    </message>
    <message>
        <source>The deadline, %1 from now, is written into the object&apos;s slot.</source>
        <translation>过期时间（%1后）写入对象的槽位。</translation>
    </message>
    <message>
        <source>The expires table already points to this object, so nothing is allocated.</source>
        <translation>过期字典已经指向这个对象，不需要分配内存。</translation>
    </message>
    <message>
        <source>The expires table points to the object too, for the active cycle. Its bucket had no room, which costs %1.</source>
        <translation>过期字典也指向这个对象，供定期删除使用。它的桶没有空位，因此多用 %1。</translation>
    </message>
    <message>
        <source>The expires table points to the object too, so that the active cycle can find it.</source>
        <translation>过期字典也指向这个对象，定期删除才能找到它。</translation>
    </message>
    <message>
        <source>The expires table lets go of %1.</source>
        <translation>%1 从过期字典中移除。</translation>
    </message>
    <message>
        <source>It only pointed to the object, which the keyspace still owns.</source>
        <translation>过期字典只是指向对象，对象仍归键空间所有。</translation>
    </message>
    <message>
        <source>The key has no TTL now. An object that has the 8-byte slot keeps it.</source>
        <translation>这个键不再有 TTL。对象如果有 8 字节的槽位，槽位会留着。</translation>
    </message>
    <message>
        <source>The old value was a number in the ptr field, so there is nothing to free.</source>
        <translation>旧值是存在 ptr 字段里的整数，没有内存需要释放。</translation>
    </message>
    <message>
        <source>The object that held it now holds the new value.</source>
        <translation>原来存放它的对象现在存放新值。</translation>
    </message>
    <message>
        <source>The object is freed, with the name and the value: %1.</source>
        <translation>对象连同键名和值一起释放：%1。</translation>
    </message>
    <message>
        <source>The number is rewritten inside the key&apos;s object. Nothing is allocated.</source>
        <translation>整数直接在键的对象里改写，不需要分配内存。</translation>
    </message>
    <message>
        <source>No integer is shared here: every key has an object of its own, to hold its name.</source>
        <translation>这里没有共享整数：每个键都要有自己的对象来存放键名。</translation>
    </message>
    <message>
        <source>The object has no slot for a deadline, so it is built again, asking for %1.</source>
        <translation>对象没有存放过期时间的槽位，于是重建，申请 %1。</translation>
    </message>
    <message>
        <source>The name lies in the object, so a new object is built, asking for %1.</source>
        <translation>键名存在对象里，所以要新建一个对象，申请 %1。</translation>
    </message>
    <message>
        <source>A new object is built around a copy of the name, asking for %1.</source>
        <translation>复制键名，新建一个对象，申请 %1。</translation>
    </message>
    <message>
        <source>One object holds header, name and text, and asks for %1.</source>
        <translation>对象头、键名和值放进同一个对象，申请 %1。</translation>
    </message>
    <message>
        <source>One object holds header and name, and asks for %1.</source>
        <translation>对象头和键名放进同一个对象，申请 %1。</translation>
    </message>
    <message>
        <source>The text does not fit beside the name, so it gets an sds of %1: the encoding is raw.</source>
        <translation>键名旁边放不下值，值改用单独的 sds（%1），编码为 raw。</translation>
    </message>
    <message>
        <source>The old object is freed: %1. This way, keys without a TTL need not pay for a slot.</source>
        <translation>旧对象被释放：%1。这样，没有 TTL 的键就不必为槽位花内存。</translation>
    </message>
    <message>
        <source>The old object is freed: %1. A value that lies apart is not copied.</source>
        <translation>旧对象被释放：%1。单独存放的值不需要复制。</translation>
    </message>
    <message>
        <source>The number is stored in place of the header&apos;s pointer. No integer is shared, as the name needs an object.</source>
        <translation>整数直接存在对象头的指针字段里。键名需要对象，所以整数不再共享。</translation>
    </message>
    <message>
        <source>Name and text are short enough together for an embstr: the whole key is one allocation.</source>
        <translation>键名和值加起来够短，可以用 embstr：整个键只需一次分配。</translation>
    </message>
    <message>
        <source>The name needs no block of its own. The header points to the value.</source>
        <translation>键名不需要单独的内存块，对象头指向值。</translation>
    </message>
    <message>
        <source>A free slot of bucket %1 now points to the object, with no entry in between.</source>
        <translation>%1 号桶的一个空槽位直接指向对象，中间没有 entry。</translation>
    </message>
    <message>
        <source>What held the old value is freed: %1.</source>
        <translation>存放旧值的内存被释放：%1。</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>If it expired, the active cycle got there first. With DEBUG SET-ACTIVE-EXPIRE 0, the lookup would find it dead.</source>
        <translation>如果它是过期的，那是被定期删除抢先了。执行 DEBUG SET-ACTIVE-EXPIRE 0 后，查找才会发现它已过期。</translation>
    </message>
    <message>
        <source>%1 A %2-byte child bucket is freed.</source>
        <translation>%1释放了一个 %2 字节的子桶。</translation>
    </message>
    <message>
        <source>%1 Its %2-byte entry is freed.</source>
        <translation>%1它那个 %2 字节的 entry 被释放。</translation>
    </message>
</context>
<context>
    <name>OutcomeChapter</name>
    <message>
        <source>%1 passed</source>
        <translation>经过 %1</translation>
    </message>
    <message>
        <source>%1 added</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>%1 removed</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>%1 expired</source>
        <translation>过期 %1</translation>
    </message>
    <message>
        <source>%1 evicted</source>
        <translation>淘汰 %1</translation>
    </message>
    <message>
        <source>%1 of reads hit</source>
        <translation>读命中率 %1</translation>
    </message>
    <message>
        <source>used_memory stays at %1.</source>
        <translation>used_memory 不变，仍是 %1。</translation>
    </message>
    <message>
        <source>used_memory rose by %1, to %2.</source>
        <translation>used_memory 增加 %1，现为 %2。</translation>
    </message>
    <message>
        <source>used_memory fell by %1, to %2.</source>
        <translation>used_memory 减少 %1，现为 %2。</translation>
    </message>
    <message>
        <source>In all: %1.</source>
        <translation>合计：%1。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>，</translation>
    </message>
    <message>
        <source>The command is not run.</source>
        <translation>这条命令没有执行。</translation>
    </message>
    <message>
        <source>used_memory counts data and tables only. A real server adds up to 1 MB of its own.</source>
        <translation>used_memory 只统计数据和哈希表。真实服务器自身还要再占将近 1 MB。</translation>
    </message>
    <message>
        <source>What %1 is for: %2</source>
        <translation>%1 的作用：%2</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 现在是 %2。</translation>
    </message>
    <message>
        <source>LRU and LFU share the same 24 bits. After a switch between them, a key&apos;s score means nothing until it is used.</source>
        <translation>LRU 和 LFU 共用同一个 24 位字段。在两者之间切换后，键的分数要到再次被访问才有意义。</translation>
    </message>
    <message>
        <source>The server is empty. Type a command, and watch what it does.</source>
        <translation>服务器是空的。输入一条命令，看看它会怎么做。</translation>
    </message>
    <message>
        <source>CONFIG SET is refused, so %1 is still %2.</source>
        <translation>CONFIG SET 被拒绝，%1 仍是 %2。</translation>
    </message>
    <message>
        <source>If one name or value is wrong, no option changes.</source>
        <translation>只要有一个配置名或值不对，所有配置都不会改变。</translation>
    </message>
    <message>
        <source>%1 is still %2.</source>
        <translation>%1 仍是 %2。</translation>
    </message>
</context>
<context>
    <name>StringChapter</name>
    <message>
        <source>The value is a number, so it takes only a 16-byte robj header.</source>
        <translation>值是整数，只需要一个 16 字节的 robj 对象头。</translation>
    </message>
    <message>
        <source>The number is stored in place of the header&apos;s pointer: the int encoding.</source>
        <translation>整数直接存放在对象头的指针字段里，这就是 int 编码。</translation>
    </message>
    <message>
        <source>Header and text ask for %1 together.</source>
        <translation>对象头和文本一共申请 %1。</translation>
    </message>
    <message>
        <source>Text of up to %1 bytes is an embstr: one allocation instead of two.</source>
        <translation>不超过 %1 字节的文本用 embstr 编码：只分配一次，而不是两次。</translation>
    </message>
    <message>
        <source>The text gets an sds of its own, which asks for %1.</source>
        <translation>文本单独存进一个 sds，申请 %1。</translation>
    </message>
    <message>
        <source>Text that is over %1 bytes, or is to be edited, is stored raw: apart from its header.</source>
        <translation>超过 %1 字节或需要修改的文本用 raw 编码，与对象头分开存放。</translation>
    </message>
    <message>
        <source>A 16-byte robj header is allocated, and points to the sds.</source>
        <translation>再分配一个 16 字节的 robj 对象头，指向这个 sds。</translation>
    </message>
    <message>
        <source>Every value has this header: its type, encoding, LRU or LFU bits, reference count and pointer.</source>
        <translation>每个值都有这个对象头：类型、编码、LRU 或 LFU 字段、引用计数和指针。</translation>
    </message>
    <message>
        <source>The name is copied into an sds, which asks for %1.</source>
        <translation>键名被复制进一个 sds，申请 %1。</translation>
    </message>
    <message>
        <source>An sds is a small header, the text and a closing zero. Names have no robj.</source>
        <translation>sds 由一个小头部、文本和结尾的 0 组成。键名没有 robj。</translation>
    </message>
    <message>
        <source>It is three 8-byte pointers: to the name, to the value and to the next entry in the bucket.</source>
        <translation>它是三个 8 字节的指针，分别指向键名、值和同一个桶里的下一个 entry。</translation>
    </message>
    <message>
        <source>The value is a small integer, so Redis reuses a shared object and allocates nothing.</source>
        <translation>值是小整数，Redis 直接复用共享对象，不分配内存。</translation>
    </message>
    <message>
        <source>Objects for 0 to 9,999 exist from start-up. Sharing is off under maxmemory with LRU or LFU.</source>
        <translation>0 到 9,999 的对象在启动时就已建好。设置了 maxmemory 且使用 LRU 或 LFU 时不共享。</translation>
    </message>
    <message>
        <source>The number is rewritten inside its own robj. Nothing is allocated.</source>
        <translation>直接改写 robj 里的整数，不分配内存。</translation>
    </message>
    <message>
        <source>A counter outside 0 to 9,999 is never shared, so it is safe to change in place.</source>
        <translation>0 到 9,999 以外的整数不会被共享，可以放心原地修改。</translation>
    </message>
    <message>
        <source>The write lands inside the string, so nothing is allocated.</source>
        <translation>写入落在字符串内部，不分配内存。</translation>
    </message>
    <message>
        <source>A raw string can be edited in place; an int or an embstr cannot.</source>
        <translation>raw 字符串可以原地修改，int 和 embstr 不行。</translation>
    </message>
    <message>
        <source>The string grows by %1 into its spare room. Nothing is allocated.</source>
        <translation>字符串用预留空间增长了 %1，不分配内存。</translation>
    </message>
    <message>
        <source>The header&apos;s len rises and its alloc stays. Spare room left: %1.</source>
        <translation>头部的 len 增加，alloc 不变。预留空间还剩 %1。</translation>
    </message>
    <message>
        <source>Under 1 MiB, Redis asks for twice the new length, so that further appends are free. Spare room: %1.</source>
        <translation>小于 1 MiB 时按新长度的两倍预分配，后续追加就不必再分配。预留空间：%1。</translation>
    </message>
    <message>
        <source>From 1 MiB, Redis asks for 1 MiB more than the new length. Spare room: %1.</source>
        <translation>达到 1 MiB 后，每次在新长度之外多分配 1 MiB。预留空间：%1。</translation>
    </message>
    <message>
        <source>The text does not fit, so the sds asks for %1 and its block goes from %2 to %3.</source>
        <translation>放不下了，sds 申请 %1，内存块从 %2 字节变为 %3 字节。</translation>
    </message>
    <message>
        <source>That is exactly a jemalloc size class.</source>
        <translation>这正好是 jemalloc 的一个规格。</translation>
    </message>
    <message>
        <source>jemalloc rounds that up to %1, leaving %2 unused.</source>
        <translation>jemalloc 向上取整到 %1，有 %2 字节没用上。</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>A %1-byte dictEntry is allocated to tie the name to the value.</source>
        <translation>分配一个 %1 字节的 dictEntry，把键名和值关联起来。</translation>
    </message>
</context>
<context>
    <name>TableChapter</name>
    <message>
        <source>The %1 table gets its first %2 buckets: %3.</source>
        <translation>%1分配最初的 %2 个桶：%3。</translation>
    </message>
    <message>
        <source>A bucket is one 8-byte pointer. All keys share this cost.</source>
        <translation>每个桶是一个 8 字节的指针，这部分开销由所有键分摊。</translation>
    </message>
    <message>
        <source>The %1 table is full, so a second array of %2 buckets is allocated: %3.</source>
        <translation>%1满了，于是再分配一个 %2 个桶的数组：%3。</translation>
    </message>
    <message>
        <source>Both arrays are held while the entries move over a few at a time, so no command waits long.</source>
        <translation>两个数组同时存在，entry 一点一点搬过去，哪条命令都不会等太久：这就是渐进式 rehash。</translation>
    </message>
    <message>
        <source>The %1 table is under 10% full, so the cron allocates a smaller array of %2 buckets.</source>
        <translation>%1的填充率低于 10%，定时任务分配一个只有 %2 个桶的小数组。</translation>
    </message>
    <message>
        <source>Shrinking is a rehash too: memory rises a little before it falls.</source>
        <translation>缩容也是一次 rehash：内存先略微上升，然后才下降。</translation>
    </message>
    <message>
        <source>The %1 table is full, but %2 more buckets would pass maxmemory, so it does not grow.</source>
        <translation>%1满了，但再分配 %2 个桶会超过 maxmemory，所以暂不扩容。</translation>
    </message>
    <message>
        <source>Longer chains cost less than evicting keys to make room for pointers.</source>
        <translation>链表长一点，总比为了放指针而淘汰键划算。</translation>
    </message>
    <message>
        <source>The cron moves %1 to the %2 table&apos;s new array.</source>
        <translation>定时任务把 %1搬到%2的新数组。</translation>
    </message>
    <message>
        <source>It spends up to a millisecond of each tick on this, so that an idle server finishes too.</source>
        <translation>每次定时任务最多花 1 毫秒做这件事，所以空闲的服务器也能完成 rehash。</translation>
    </message>
    <message>
        <source>This operation helps the %1 table&apos;s rehash, but finds only empty buckets.</source>
        <translation>这次操作顺手推进%1的 rehash，但遇到的都是空桶。</translation>
    </message>
    <message>
        <source>It gives up after ten, to stay quick.</source>
        <translation>连续十个空桶就作罢，以免耽误时间。</translation>
    </message>
    <message>
        <source>On its way, this operation moves one bucket (%1) to the %2 table&apos;s new array.</source>
        <translation>这次操作顺手把一个桶（%1）搬到%2的新数组。</translation>
    </message>
    <message>
        <source>Every find, insert and delete does one such step. Only pointers change: no key is copied.</source>
        <translation>每次查找、插入和删除都做这样一步。只改指针，不复制键。</translation>
    </message>
    <message>
        <source>The %1 table&apos;s old array is empty, and is freed: %2.</source>
        <translation>%1的旧数组已经搬空，释放 %2。</translation>
    </message>
    <message>
        <source>The rehash is over, and the new array takes its place.</source>
        <translation>rehash 结束，新数组取而代之。</translation>
    </message>
    <message>
        <source>keyspace</source>
        <translation>键空间</translation>
    </message>
    <message>
        <source>expires</source>
        <translation>过期字典</translation>
    </message>
    <message>
        <source>The %1 table gets its first bucket: %2.</source>
        <translation>%1分配第一个桶：%2。</translation>
    </message>
    <message>
        <source>A bucket is one cache line, with slots for seven keys. All keys share this cost.</source>
        <translation>一个桶正好是一个缓存行，有七个槽位。这部分开销由所有键分摊。</translation>
    </message>
    <message>
        <source>The %1 table is down to %2 full or less, so a smaller array is allocated: %3.</source>
        <translation>%1的填充率降到了 %2 或更低，于是分配一个更小的数组：%3。</translation>
    </message>
    <message>
        <source>It is empty, so the old array is freed at once, with no rehash.</source>
        <translation>表是空的，所以旧数组立即释放，不需要 rehash。</translation>
    </message>
</context>
</TS>
