<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ElementChapter</name>
    <message>
        <source>%1 hashes to bucket %2 of the value&apos;s own table, and is found there.</source>
        <translation>%1 散列到值自己的哈希表的 %2 号桶，在那里找到了。</translation>
    </message>
    <message>
        <source>%1 is not in the bucket that it hashes to.</source>
        <translation>%1 不在它散列到的桶里。</translation>
    </message>
    <message>
        <source>Only one chain is compared, so this takes as long for a million elements as for ten.</source>
        <translation>只需比较一条链，所以一百万个元素和十个元素一样快。</translation>
    </message>
    <message>
        <source>A binary search finds %1 at index %2.</source>
        <translation>二分查找在下标 %2 处找到 %1。</translation>
    </message>
    <message>
        <source>%1 is not in the intset.</source>
        <translation>%1 不在 intset 里。</translation>
    </message>
    <message>
        <source>The members are sorted integers of one width, so each probe halves the range.</source>
        <translation>成员是等宽且有序的整数，每比较一次范围就减半。</translation>
    </message>
    <message>
        <source>Redis walks the listpack from the front, and finds %1 at index %2.</source>
        <translation>Redis 从头遍历 listpack，在下标 %2 处找到 %1。</translation>
    </message>
    <message>
        <source>Redis walks the whole listpack, and does not find %1.</source>
        <translation>Redis 遍历了整个 listpack，没有找到 %1。</translation>
    </message>
    <message>
        <source>A listpack has no index. That is why only small values are kept in one.</source>
        <translation>listpack 没有索引，所以只用来存小的值。</translation>
    </message>
    <message>
        <source>Redis removes %1 from index %2 on, which frees %3.</source>
        <translation>Redis 从下标 %2 起删除 %1，释放 %3。</translation>
    </message>
    <message>
        <source>Each node is unlinked and freed on the main thread, so a long range is slow.</source>
        <translation>每个节点都在主线程上摘除并释放，所以范围大了会很慢。</translation>
    </message>
    <message>
        <source>Nodes that lie wholly in the range are dropped without reading their items.</source>
        <translation>完全落在范围内的节点整个丢弃，不用读其中的元素。</translation>
    </message>
    <message>
        <source>One move closes the gap. Memory falls only if a smaller size class now fits.</source>
        <translation>一次内存移动就补上空缺。只有能放进更小的规格时，内存才会下降。</translation>
    </message>
    <message>
        <source>%1 does not fit in %2 bytes, so every member is widened to %3.</source>
        <translation>%1 用 %2 字节放不下，于是所有成员都升级为 %3 字节。</translation>
    </message>
    <message>
        <source>All members of an intset have one width. It never narrows again, even if this one leaves.</source>
        <translation>intset 的成员宽度相同。即使这个成员被删除，也不会再降级。</translation>
    </message>
    <message>
        <source>Each further level has a chance of 1 in 4. The few tall towers let a search skip the many low.</source>
        <translation>每再高一层的概率是 1/4。少数高的节点让查找可以跳过大量矮的节点。</translation>
    </message>
    <message>
        <source>%1 is written at index %2 of the %3, and takes %4.</source>
        <translation>%1 写入 %3 的下标 %2 处，占 %4。</translation>
    </message>
    <message>
        <source>Index %2 of the %3 is rewritten: %1 now takes %4.</source>
        <translation>%3 的下标 %2 处被改写：%1 现在占 %4。</translation>
    </message>
    <message>
        <source>%1 leaves index %2 of the %3, where it took %4.</source>
        <translation>%1 从 %3 的下标 %2 处删除，原先占 %4。</translation>
    </message>
    <message>
        <source>It starts a new listpack, in a block of %1.</source>
        <translation>它开始一个新的 listpack，内存块为 %1。</translation>
    </message>
    <message>
        <source>It was the last of its listpack, so that block of %1 is freed.</source>
        <translation>它是所在 listpack 的最后一个元素，所以那个 %1的内存块被释放。</translation>
    </message>
    <message>
        <source>Elements lie back to back in one block, which stays in its size class of %1.</source>
        <translation>元素紧挨着存放在一个内存块里，这个块仍属于 %1的规格。</translation>
    </message>
    <message>
        <source>Elements lie back to back in one block, which is reallocated from %1 to %2.</source>
        <translation>元素紧挨着存放在一个内存块里，这个块从 %1 字节重新分配为 %2。</translation>
    </message>
    <message>
        <source>%1 is unlinked from bucket %2, and its %3 are freed.</source>
        <translation>%1 从 %2 号桶摘除，释放 %3。</translation>
    </message>
    <message>
        <source>No other element moves. The value stays a hashtable, however small it gets.</source>
        <translation>其他元素都不用移动。无论变得多小，这个值都仍是 hashtable。</translation>
    </message>
    <message>
        <source>The entry of %1 points to a new value, and the old one is freed.</source>
        <translation>%1 的 entry 指向新值，旧值被释放。</translation>
    </message>
    <message>
        <source>The entry and the field&apos;s name stay. With the new value they take %1.</source>
        <translation>entry 和字段名不变，加上新值共占 %1。</translation>
    </message>
    <message>
        <source>%1 joins bucket %2, and takes %3.</source>
        <translation>%1 加入 %2 号桶，占 %3。</translation>
    </message>
    <message>
        <source>A field is three blocks: a %1-byte entry, its name and its value.</source>
        <translation>一个字段是三个内存块：%1 字节的 entry、字段名和值。</translation>
    </message>
    <message>
        <source>The bucket was empty, so it points straight at the member: a set needs no entry for that.</source>
        <translation>桶原本是空的，所以直接指向成员：这种情况下集合不需要 entry。</translation>
    </message>
    <message>
        <source>The bucket was taken, so the member needs a 16-byte entry to point at the next one.</source>
        <translation>桶里已有成员，所以需要一个 16 字节的 entry 来指向下一个。</translation>
    </message>
    <message>
        <source>%1 leaves rank %2, and its %3 are freed.</source>
        <translation>%1 从排名 %2 处删除，释放 %3。</translation>
    </message>
    <message>
        <source>Each link that led to its tower now leads past it. Its dict entry goes too.</source>
        <translation>原来指向它的每个指针现在都越过它。它在 dict 里的 entry 也一并删除。</translation>
    </message>
    <message>
        <source>%1 has a new score, which puts it at rank %2.</source>
        <translation>%1 有了新的分值，排名为 %2。</translation>
    </message>
    <message>
        <source>It keeps its node if it stays between its neighbours. Otherwise it gets a new one.</source>
        <translation>如果仍在前后两个成员之间，就沿用原节点，否则新建一个节点。</translation>
    </message>
    <message>
        <source>%1 is linked in at rank %2, and takes %3.</source>
        <translation>%1 插入到排名 %2 处，占 %3。</translation>
    </message>
    <message>
        <source>A member is three blocks: a skiplist node, a 24-byte dict entry, and the name that they share.</source>
        <translation>一个成员是三个内存块：跳表节点、24 字节的 dict entry，以及两者共用的名字。</translation>
    </message>
    <message>
        <source>%1 rolls a tower of height %2: a node of %3.</source>
        <translation>%1 随机得到 %2 层高：节点占 %3。</translation>
    </message>
    <message>
        <source>A big sorted set keeps a %1 beside its skiplist, to find a member without a search.</source>
        <translation>大的有序集合在跳表之外还有一个 %1，不用搜索就能找到成员。</translation>
    </message>
    <message>
        <source>An item this long is in no listpack. Its bytes have a block to themselves.</source>
        <translation>这么长的元素不放进 listpack，而是独占一个内存块。</translation>
    </message>
    <message>
        <source>%1 gets its new value, and now takes %2.</source>
        <translation>%1 写入了新值，现在占 %2。</translation>
    </message>
    <message>
        <source>A value of about the same length is written in place. For any other the entry is built again.</source>
        <translation>新值长度相近就原地改写，否则重建 entry。</translation>
    </message>
    <message>
        <source>Together, field and value would pass %1 bytes, so the entry points to the value&apos;s own block.</source>
        <translation>字段和值合起来会超过 %1 字节，所以值单独分配，由 entry 指向它。</translation>
    </message>
    <message>
        <source>Field and value share one block, their entry.</source>
        <translation>字段和值同在一个内存块里，这就是它们的 entry。</translation>
    </message>
    <message>
        <source>%1 The bucket was full, so it gets a child of %2.</source>
        <translation>%1桶已满，于是再分配一个 %2 的子桶。</translation>
    </message>
    <message>
        <source>%1 The bucket was taken, which costs a link of %2.</source>
        <translation>%1桶里已有元素，所以还要一个 %2 的链节点。</translation>
    </message>
    <message>
        <source>A slot of the bucket points straight at the member.</source>
        <translation>桶的槽位直接指向成员。</translation>
    </message>
    <message>
        <source>Each link that led to its tower now leads past it, and the table forgets it.</source>
        <translation>原先指向它的各层指针都改为越过它，哈希表里也删掉了它。</translation>
    </message>
    <message>
        <source>It keeps its node, which the table points at. Only the links around it change.</source>
        <translation>哈希表指向这个节点，所以节点保留，只改前后的指针。</translation>
    </message>
    <message>
        <source>The member lies inside its skiplist node, and the table points at that.</source>
        <translation>成员就存在跳表节点里，哈希表直接指向节点。</translation>
    </message>
</context>
<context>
    <name>ElementText</name>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>1 field</source>
        <translation>1 个字段</translation>
    </message>
    <message>
        <source>%1 fields</source>
        <translation>%1 个字段</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 个元素</translation>
    </message>
    <message>
        <source>%1 items</source>
        <translation>%1 个元素</translation>
    </message>
    <message>
        <source>1 member</source>
        <translation>1 个成员</translation>
    </message>
    <message>
        <source>%1 members</source>
        <translation>%1 个成员</translation>
    </message>
    <message>
        <source>Each element of a %1 has blocks of its own, so the effort is their number.</source>
        <translation>%1 的每个元素都有自己的内存块，所以释放代价就是元素个数。</translation>
    </message>
    <message>
        <source>A quicklist is freed node by node, so the effort is its nodes, not its items.</source>
        <translation>quicklist 逐个节点释放，所以释放代价是节点数，而不是元素个数。</translation>
    </message>
    <message>
        <source>Effort counts pieces, not bytes: a string is one piece, however big.</source>
        <translation>释放代价看的是块数而不是字节数：字符串再大也只算一块。</translation>
    </message>
    <message>
        <source>The %1 is a single block, so the effort is 1, whatever it holds.</source>
        <translation>%1 只是一个内存块，所以无论存了什么，释放代价都是 1。</translation>
    </message>
</context>
<context>
    <name>FreeingChapter</name>
    <message>
        <source>The value&apos;s free effort is %1, above %2: it is worth handing to the background thread.</source>
        <translation>这个值的释放代价是 %1，大于 %2：值得交给后台线程。</translation>
    </message>
    <message>
        <source>The value&apos;s free effort is %1, not above %2: the main thread frees it itself.</source>
        <translation>这个值的释放代价是 %1，不大于 %2：由主线程自己释放。</translation>
    </message>
    <message>
        <source>Clients are served meanwhile. used_memory falls as that thread works, for %1.</source>
        <translation>期间客户端照常得到服务。used_memory 随后台线程的工作逐渐下降，历时 %1。</translation>
    </message>
    <message>
        <source>The value, with all its %1, is put in the background thread&apos;s queue.</source>
        <translation>整个值（共 %1）被放入后台线程的队列。</translation>
    </message>
    <message>
        <source>The old tables, with %1 and %2, are put in the background thread&apos;s queue.</source>
        <translation>旧的哈希表（%1，共 %2）被放入后台线程的队列。</translation>
    </message>
    <message>
        <source>The background thread has freed the value that %1 held: %2.</source>
        <translation>后台线程释放完了 %1 原来的值：%2。</translation>
    </message>
    <message>
        <source>The background thread has freed what %1 held: %2.</source>
        <translation>后台线程释放完了 %1占用的内存：%2。</translation>
    </message>
    <message>
        <source>The main thread frees the value&apos;s %1.</source>
        <translation>主线程释放这个值的 %1。</translation>
    </message>
    <message>
        <source>Every client waits until it is done.</source>
        <translation>在它完成之前，所有客户端都得等待。</translation>
    </message>
    <message>
        <source>The main thread frees the value&apos;s %1, and every client waits %2.</source>
        <translation>主线程释放这个值的 %1，所有客户端要等待 %2。</translation>
    </message>
    <message>
        <source>The flush swaps in empty tables: %1 gone at once, and nothing freed yet.</source>
        <translation>清空操作换上空表：%1立即消失，但内存还没有释放。</translation>
    </message>
    <message>
        <source>A lazy flush weighs no effort. It hands over every key, however small.</source>
        <translation>异步清空不计算释放代价，再小的键也都交给后台线程。</translation>
    </message>
    <message>
        <source>%1 has lost its last element, so the key itself is unlinked.</source>
        <translation>%1 失去了最后一个元素，所以键本身也被摘除。</translation>
    </message>
    <message>
        <source>Redis never keeps an empty hash, list, set or sorted set.</source>
        <translation>Redis 从不保留空的哈希、列表、集合或有序集合。</translation>
    </message>
    <message>
        <source>DEL frees all %1 before it replies. UNLINK would leave that to the background thread.</source>
        <translation>DEL 要释放完全部 %1才回复。UNLINK 则会把这件事交给后台线程。</translation>
    </message>
    <message>
        <source>Its effort of %1 is not above %2, so even UNLINK frees it here. %3</source>
        <translation>释放代价 %1 不大于 %2，所以即使是 UNLINK 也当场释放。%3</translation>
    </message>
    <message>
        <source>It worked for %1, and no client waited. lazyfree_pending_objects is now %2.</source>
        <translation>它工作了 %1，没有客户端为此等待。lazyfree_pending_objects 现在是 %2。</translation>
    </message>
</context>
<context>
    <name>StructureChapter</name>
    <message>
        <source>The new value is built in one go: %1 as %2, in %3.</source>
        <translation>新值一次建成：%1，编码为 %2，占 %3。</translation>
    </message>
    <message>
        <source>No key leads to it yet. Its size and its elements decided the encoding.</source>
        <translation>还没有键指向它。编码由它的大小和元素决定。</translation>
    </message>
    <message>
        <source>A small collection starts as one block, with no pointers between its elements.</source>
        <translation>小的集合类型一开始只是一个内存块，元素之间没有指针。</translation>
    </message>
    <message>
        <source>The first member is an integer, so the set starts as a sorted array of numbers.</source>
        <translation>第一个成员是整数，所以集合一开始是一个有序的整数数组。</translation>
    </message>
    <message>
        <source>What the command brings is already past the limits of the compact form.</source>
        <translation>命令带来的内容已经超出紧凑编码的限制。</translation>
    </message>
    <message>
        <source>A robj and an empty %1 are allocated: %2.</source>
        <translation>分配一个 robj 和一个空的 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is converted from %2 to %3: %4 become %5.</source>
        <translation>%1 从 %2 转换为 %3：%4变为 %5 字节。</translation>
    </message>
    <message>
        <source>The value&apos;s own table gets its first %1 buckets: %2.</source>
        <translation>值自己的哈希表分配了最初的 %1 个桶：%2。</translation>
    </message>
    <message>
        <source>It is the same kind of table as the keyspace, one level down.</source>
        <translation>它和键空间是同一种哈希表，只是低了一层。</translation>
    </message>
    <message>
        <source>The value&apos;s table needs more room, so a second array of %1 buckets is allocated: %2.</source>
        <translation>值的哈希表需要扩容，于是分配第二个数组，共 %1 个桶：%2。</translation>
    </message>
    <message>
        <source>Only commands on this key move its entries over. Left alone, it holds both arrays for ever.</source>
        <translation>只有针对这个键的命令才会迁移 entry。没人访问的话，两个数组会一直都在。</translation>
    </message>
    <message>
        <source>The value&apos;s table has more buckets than it needs, so an array of %1 is allocated: %2.</source>
        <translation>值的哈希表桶太多，于是分配一个 %1 个桶的数组：%2。</translation>
    </message>
    <message>
        <source>Shrinking is a rehash too: memory rises a little before it falls.</source>
        <translation>缩容也是一次 rehash：内存先略微上升，然后才下降。</translation>
    </message>
    <message>
        <source>The command helps the value&apos;s rehash, but finds only empty buckets.</source>
        <translation>命令顺带推进值的 rehash，但只遇到空桶。</translation>
    </message>
    <message>
        <source>It gives up after ten, to stay quick.</source>
        <translation>遇到十个空桶就停下，以免耗时过长。</translation>
    </message>
    <message>
        <source>On its way, the command moves one bucket (%1) to the value&apos;s new array.</source>
        <translation>命令顺带把一个桶（%1）迁移到值的新数组。</translation>
    </message>
    <message>
        <source>Every find, insert and delete in this value does one such step. The cron does not help here.</source>
        <translation>这个值上的每次查找、插入和删除都做一步渐进式 rehash。定时任务在这里不帮忙。</translation>
    </message>
    <message>
        <source>The value&apos;s old bucket array is empty, and is freed: %1.</source>
        <translation>值的旧桶数组已空，被释放：%1。</translation>
    </message>
    <message>
        <source>The rehash is over, and the new array takes its place.</source>
        <translation>rehash 结束，新数组取而代之。</translation>
    </message>
    <message>
        <source>No node there had room, so the item is in a new one, node %1. Nodes now: %2.</source>
        <translation>那里的节点都已满，所以元素放进了新的 %1 号节点。现有节点数：%2。</translation>
    </message>
    <message>
        <source>A node is 40 bytes and a listpack. list-max-listpack-size keeps each small enough to shift.</source>
        <translation>一个节点是 40 字节加一个 listpack。list-max-listpack-size 限制其大小，使移动的开销不大。</translation>
    </message>
    <message>
        <source>The node was full, so it is split where the item goes in. Nodes now: %1.</source>
        <translation>节点已满，于是在插入位置一分为二。现有节点数：%1。</translation>
    </message>
    <message>
        <source>Neighbours that fit in one listpack are then merged. Merges here: %1.</source>
        <translation>随后，能放进一个 listpack 的相邻节点会合并。本次合并次数：%1。</translation>
    </message>
    <message>
        <source>Node %1 is empty, so it is unlinked and freed. Nodes now: %2.</source>
        <translation>%1 号节点已空，被摘除并释放。现有节点数：%2。</translation>
    </message>
    <message>
        <source>Only empty nodes go. Those that are merely small are not merged.</source>
        <translation>只有空节点才会删除，仅仅变小的节点不会合并。</translation>
    </message>
    <message>
        <source>The command is not run, but queued as number %1 of the transaction.</source>
        <translation>命令没有执行，而是作为事务的第 %1 条命令入队。</translation>
    </message>
    <message>
        <source>EXEC runs the whole queue, with no other client in between. Nothing is ever rolled back.</source>
        <translation>EXEC 一口气执行整个队列，中间不会插入其他客户端的命令，也从不回滚。</translation>
    </message>
    <message>
        <source>the built-in limit of %1</source>
        <translation>内置上限 %1</translation>
    </message>
    <message>
        <source>the %1 that %2 allows</source>
        <translation> %2 允许的 %1</translation>
    </message>
    <message>
        <source>It comes to %1, more than %2.</source>
        <translation>数量达到 %1，超过了%2。</translation>
    </message>
    <message>
        <source>The command alone brings %1, more than %2.</source>
        <translation>仅这条命令就带来 %1，超过了%2。</translation>
    </message>
    <message>
        <source>One element has %1 bytes, more than %2.</source>
        <translation>有一个元素长 %1 字节，超过了%2。</translation>
    </message>
    <message>
        <source>The listpack would reach %1 bytes, more than %2.</source>
        <translation>listpack 将达到 %1 字节，超过了%2。</translation>
    </message>
    <message>
        <source>The new member is not an integer, and an intset holds nothing else.</source>
        <translation>新成员不是整数，而 intset 只能存整数。</translation>
    </message>
    <message>
        <source>One node is left, within half of what list-max-listpack-size allows. Only lists convert back.</source>
        <translation>只剩一个节点，且不超过 list-max-listpack-size 上限的一半。只有列表会转换回去。</translation>
    </message>
    <message>
        <source>The value&apos;s own table gets its first bucket: %1.</source>
        <translation>值自己的哈希表分配了第一个桶：%1。</translation>
    </message>
    <message>
        <source>The item is too long for any listpack, so it has plain node %1 to itself. Nodes now: %2.</source>
        <translation>元素太长，任何 listpack 都放不下，于是独占 %1 号 plain 节点。现有节点数：%2。</translation>
    </message>
    <message>
        <source>A plain node points straight at the item&apos;s bytes. list-max-listpack-size sets how long is too long.</source>
        <translation>plain 节点直接指向元素的字节。多长算太长，由 list-max-listpack-size 决定。</translation>
    </message>
</context>
</TS>
