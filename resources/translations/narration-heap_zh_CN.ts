<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ForkChapter</name>
    <message>
        <source>Redis forks. The child shares all %1 of its pages, and nothing is copied yet.</source>
        <translation>Redis 执行 fork。子进程共享全部 %1 的内存页，此时什么都还没复制。</translation>
    </message>
    <message>
        <source>The server stood still (%1) while the page tables were copied. The child needs about %2.</source>
        <translation>复制页表期间服务器停顿了 %1。子进程大约需要 %2。</translation>
    </message>
    <message>
        <source>The child keeps the original. A page is copied whole, and only once; used_memory shows none of it.</source>
        <translation>原来的页留给子进程。写时复制以整页为单位，每页只复制一次；used_memory 里完全看不到。</translation>
    </message>
    <message>
        <source>FLUSHALL ends the child after %1. It held up to %2 on its own.</source>
        <translation>FLUSHALL 在 %1后终止了子进程。它最多独占过 %2。</translation>
    </message>
    <message>
        <source>The child is done after %1. It held up to %2 on its own.</source>
        <translation>子进程用时 %1后完成。它最多独占过 %2。</translation>
    </message>
    <message>
        <source>That memory is free again. LRU and LFU updates, defrag and table resizing go on.</source>
        <translation>这部分内存已归还。LRU 和 LFU 的更新、碎片整理和哈希表扩缩容恢复进行。</translation>
    </message>
    <message>
        <source>The machine&apos;s %1 are used up, and the kernel kills the child.</source>
        <translation>机器的 %1 内存耗尽，内核杀掉了子进程。</translation>
    </message>
    <message>
        <source>It was the bigger process. The server goes on, but the save has failed.</source>
        <translation>它是占内存更多的那个进程。服务器继续运行，但这次保存失败了。</translation>
    </message>
    <message>
        <source>The machine&apos;s %1 are used up, and the kernel&apos;s OOM killer kills the server.</source>
        <translation>机器的 %1 内存耗尽，内核的 OOM killer 杀掉了服务器。</translation>
    </message>
    <message>
        <source>RSS was %1, and copied pages took %2 more, which maxmemory does not see.</source>
        <translation>RSS 是 %1，写时复制又占了 %2，而 maxmemory 管不到这部分。</translation>
    </message>
    <message>
        <source>RSS was %1. maxmemory limits used_memory, not RSS.</source>
        <translation>RSS 是 %1。maxmemory 限制的是 used_memory，不是 RSS。</translation>
    </message>
    <message>
        <source>The new block lies on memory that the child shares, so the kernel copies %1.</source>
        <translation>新内存块落在与子进程共享的页上，于是内核复制 %1。</translation>
    </message>
    <message>
        <source>The edit writes to memory that the child shares, so the kernel copies %1.</source>
        <translation>这次修改写到了与子进程共享的页上，于是内核复制 %1。</translation>
    </message>
    <message>
        <source>Changing a header writes to memory that the child shares, so the kernel copies %1.</source>
        <translation>修改头部写到了与子进程共享的页上，于是内核复制 %1。</translation>
    </message>
    <message>
        <source>Changing an entry writes to memory that the child shares, so the kernel copies %1.</source>
        <translation>修改 entry 写到了与子进程共享的页上，于是内核复制 %1。</translation>
    </message>
    <message>
        <source>Changing a bucket writes to memory that the child shares, so the kernel copies %1.</source>
        <translation>修改桶写到了与子进程共享的页上，于是内核复制 %1。</translation>
    </message>
</context>
<context>
    <name>HeapChapter</name>
    <message>
        <source>A slab of the %1 class has lost its last block, and is released.</source>
        <translation>%1 规格的一个 slab 失去了最后一个内存块，被释放了。</translation>
    </message>
    <message>
        <source>%1 slabs have lost their last block, and are released.</source>
        <translation>%1 个 slab 失去了最后一个内存块，被释放了。</translation>
    </message>
    <message>
        <source>Released pages are dirty: free for reuse, but still in RSS until they decay, over ten seconds.</source>
        <translation>释放的页成为脏页：可以复用，但在十秒内逐步归还系统之前仍计入 RSS。</translation>
    </message>
    <message>
        <source>There are no dirty pages, so the purge gives nothing back.</source>
        <translation>没有脏页，所以这次清理没有可归还的内存。</translation>
    </message>
    <message>
        <source>The purge gives %1 of dirty pages back to the kernel.</source>
        <translation>清理把 %1 的脏页归还给内核。</translation>
    </message>
    <message>
        <source>It cannot touch the holes in slabs: one surviving block pins a whole slab.</source>
        <translation>它动不了 slab 里的空洞：只要还剩一个内存块，整个 slab 就不能释放。</translation>
    </message>
    <message>
        <source>The flush gives %1 of pages back to the kernel at once.</source>
        <translation>清空操作立即把 %1 的页归还给内核。</translation>
    </message>
    <message>
        <source>%1 of freed pages go straight back to the kernel.</source>
        <translation>释放出的 %1 直接归还给内核。</translation>
    </message>
    <message>
        <source>jemalloc does not hold on to a free run of 8 MiB or more.</source>
        <translation>连续空闲达到 8 MiB 时，jemalloc 不再留着它。</translation>
    </message>
    <message>
        <source>%1 of dirty pages have decayed, and RSS has fallen by as much.</source>
        <translation>%1 的脏页已归还内核，RSS 下降了同样多。</translation>
    </message>
    <message>
        <source>jemalloc&apos;s own thread gives freed pages back gradually, over ten seconds. Still dirty: %1.</source>
        <translation>jemalloc 的后台线程在十秒内逐步归还释放的页。剩余脏页：%1。</translation>
    </message>
    <message>
        <source>Holes in slabs take %1, or %2 of what is allocated: a defrag pass starts.</source>
        <translation>slab 中的空洞有 %1，是已分配内存的 %2：开始一遍碎片整理。</translation>
    </message>
    <message>
        <source>Both are over their thresholds. It runs on the main thread, for up to %1% of each tick.</source>
        <translation>两项都超过了阈值。整理在主线程上进行，每次定时任务最多占用 %1% 的时间。</translation>
    </message>
    <message>
        <source>%1 moves out of a slab that uses %2 of its %3 regions.</source>
        <translation>%1被搬出一个 slab：它的 %3 个格子只用了 %2 个。</translation>
    </message>
    <message>
        <source>It was the last block there, so the whole slab is released.</source>
        <translation>这是那里的最后一个内存块，所以整个 slab 被释放。</translation>
    </message>
    <message>
        <source>It is copied into the slab being filled. Only an empty slab can be released.</source>
        <translation>它被复制到正在填充的 slab 里。只有搬空的 slab 才能释放。</translation>
    </message>
    <message>
        <source>This tick&apos;s slice of defrag ends. Blocks moved: %1; left in place: %2.</source>
        <translation>本次定时任务的整理时间片结束：搬动 %1 块，%2 块留在原处。</translation>
    </message>
    <message>
        <source>Clients waited for it: %1, of a budget of %2.</source>
        <translation>客户端为此等待了 %1，预算是 %2。</translation>
    </message>
    <message>
        <source>That is under a threshold, so defrag stops. used_memory has not changed; RSS follows as the pages decay.</source>
        <translation>已低于阈值，整理停止。used_memory 没有变化；RSS 随脏页归还而下降。</translation>
    </message>
    <message>
        <source>No block is worth moving, yet the thresholds are still passed, so it goes on scanning.</source>
        <translation>没有值得搬动的内存块，但仍超过阈值，所以继续扫描。</translation>
    </message>
    <message>
        <source>That is still over both thresholds, so another pass starts at once.</source>
        <translation>两项仍超过阈值，马上再来一遍。</translation>
    </message>
    <message>
        <source>The pass is over. Blocks moved: %1. Holes now take %2, or %3.</source>
        <translation>这一遍结束，搬动了 %1 块。空洞现在是 %2，即 %3。</translation>
    </message>
    <message>
        <source>After a synchronous flush the server purges, instead of waiting for the pages to decay.</source>
        <translation>同步清空之后，服务器会主动归还内存页，而不是等它们慢慢衰减。</translation>
    </message>
</context>
<context>
    <name>RoleText</name>
    <message>
        <source>The dictEntry of %1</source>
        <translation>%1 的 dictEntry </translation>
    </message>
    <message>
        <source>The name of %1</source>
        <translation>%1 的键名</translation>
    </message>
    <message>
        <source>The TTL entry of %1</source>
        <translation>%1 的 TTL entry</translation>
    </message>
    <message>
        <source>The content of %1</source>
        <translation>%1 的内容</translation>
    </message>
    <message>
        <source>A header inside %1</source>
        <translation>%1 内部的一个头部</translation>
    </message>
    <message>
        <source>A bucket array inside %1</source>
        <translation>%1 内部的桶数组</translation>
    </message>
    <message>
        <source>An entry or node inside %1</source>
        <translation>%1 内部的一个 entry 或节点</translation>
    </message>
    <message>
        <source>An element of %1</source>
        <translation>%1 的一个元素</translation>
    </message>
    <message>
        <source>A block that is being made or freed</source>
        <translation>一个正在创建或释放的内存块</translation>
    </message>
    <message>
        <source>The object of %1</source>
        <translation>%1 的对象</translation>
    </message>
    <message>
        <source>Buckets of the keyspace</source>
        <translation>键空间的桶</translation>
    </message>
    <message>
        <source>Buckets of the expires table</source>
        <translation>过期字典的桶</translation>
    </message>
</context>
</TS>
