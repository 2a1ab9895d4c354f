<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CollectionText</name>
    <message>
        <source>names</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>%1: robj, and its %2 apart</source>
        <translation>%1：robj，以及单独存放的 %2</translation>
    </message>
    <message>
        <source>Look inside ›</source>
        <translation>查看内部 ›</translation>
    </message>
    <message>
        <source>%1 left to the background thread</source>
        <translation>%1 交给了后台线程</translation>
    </message>
    <message>
        <source>listpacks</source>
        <translation>listpack</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素</translation>
    </message>
</context>
<context>
    <name>DictPicture</name>
    <message>
        <source>for the bucket array</source>
        <translation>用于桶数组</translation>
    </message>
    <message>
        <source>entry, in bytes</source>
        <translation>entry（字节数）</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>moved; %1 to go</source>
        <translation>已迁移；还剩 %1 个</translation>
    </message>
    <message>
        <source>A bare member of %1. It came to an empty bucket, so it has no entry.</source>
        <translation>没有 entry 的成员，占 %1。它进入的是空桶，所以不需要 entry。</translation>
    </message>
    <message>
        <source>A member of %1, and a 16-byte entry that points to it and to the next.</source>
        <translation>成员占 %1，另有一个 16 字节的 entry 指向它和下一个成员。</translation>
    </message>
    <message>
        <source>for the table&apos;s header</source>
        <translation>用于哈希表的头部</translation>
    </message>
    <message>
        <source>link, in bytes</source>
        <translation>链节点（字节）</translation>
    </message>
    <message>
        <source>member&apos;s node</source>
        <translation>成员的节点</translation>
    </message>
    <message>
        <source>one entry</source>
        <translation>一个 entry</translation>
    </message>
    <message>
        <source>%1 It came to an empty bucket, so it has no link.</source>
        <translation>%1它进入的是空桶，所以不需要链节点。</translation>
    </message>
    <message>
        <source>%1 A link of %2 points to it and to the next.</source>
        <translation>%1一个 %2 的链节点指向它和下一个元素。</translation>
    </message>
    <message>
        <source>Three blocks: entry %1, field %2, value %3.</source>
        <translation>三个内存块：entry %1，字段 %2，值 %3。</translation>
    </message>
    <message>
        <source>The entry (%1) points to the name (%2) and to the score in its node (%3).</source>
        <translation>entry（%1）指向名字（%2），以及节点（%3）里的分值。</translation>
    </message>
    <message>
        <source>A member of %1. A slot of the bucket points straight at it.</source>
        <translation>成员占 %1，桶的槽位直接指向它。</translation>
    </message>
    <message>
        <source>The skiplist&apos;s node of %1, with the member inside.</source>
        <translation>跳表节点，占 %1，成员就在其中。</translation>
    </message>
    <message>
        <source>One entry of %1 holds the field and its value.</source>
        <translation>字段和值同在一个 %1 的 entry 里。</translation>
    </message>
    <message>
        <source>An entry of %1 holds the field, and points to a value of %2.</source>
        <translation>字段在 %1 的 entry 里，entry 指向 %2 的值。</translation>
    </message>
</context>
<context>
    <name>InsidePage</name>
    <message>
        <source>‹ Whole key</source>
        <translation>‹ 整个键</translation>
    </message>
    <message>
        <source>bucket</source>
        <translation>桶</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已过期</translation>
    </message>
    <message>
        <source>jemalloc size classes</source>
        <translation>jemalloc 规格</translation>
    </message>
    <message>
        <source>before: %1</source>
        <translation>转换前：%1</translation>
    </message>
    <message>
        <source>after: %1</source>
        <translation>转换后：%1</translation>
    </message>
    <message>
        <source>The value with its robj: %1 times the bytes</source>
        <translation>值（含 robj）的字节数：原来的 %1 倍</translation>
    </message>
</context>
<context>
    <name>IntsetText</name>
    <message>
        <source>Index %1. Members are kept in order, and need no header.</source>
        <translation>下标 %1。成员有序存放，不需要头部。</translation>
    </message>
    <message>
        <source>%1, lowest byte first</source>
        <translation>%1，低字节在前</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>4 bytes: how wide every member is. The widest member decides.</source>
        <translation>4 字节：每个成员的宽度，由最宽的成员决定。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>4 bytes: the number of members.</source>
        <translation>4 字节：成员个数。</translation>
    </message>
    <message>
        <source>header</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>for the intset</source>
        <translation>用于 intset</translation>
    </message>
</context>
<context>
    <name>ListpackPicture</name>
    <message>
        <source>bytes</source>
        <translation>总字节</translation>
    </message>
    <message>
        <source>4 bytes: the length of the whole listpack.</source>
        <translation>4 字节：整个 listpack 的长度。</translation>
    </message>
    <message>
        <source>entries</source>
        <translation>项数</translation>
    </message>
    <message>
        <source>2 bytes: the number of entries. A pair is two.</source>
        <translation>2 字节：项的个数。一对算两项。</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>1 byte that marks the end.</source>
        <translation>1 字节的结束标记。</translation>
    </message>
    <message>
        <source>for the listpack</source>
        <translation>用于 listpack</translation>
    </message>
    <message>
        <source>header</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>content</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>score</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>back-length</source>
        <translation>反向长度</translation>
    </message>
    <message>
        <source>Header, %1: a string of length %2 follows.</source>
        <translation>头部，%1：后面是长度为 %2 的字符串。</translation>
    </message>
    <message>
        <source>Header, 1 byte: an integer of %1 follows.</source>
        <translation>头部，1 字节：后面是 %1的整数。</translation>
    </message>
    <message>
        <source>An integer this small lies within its header of %1.</source>
        <translation>这么小的整数直接存放在 %1的头部里。</translation>
    </message>
    <message>
        <source>Back-length, %1: the length of header and content, so that the listpack can be walked backwards.</source>
        <translation>反向长度（backlen），%1：头部加内容的长度，用于从后向前遍历 listpack。</translation>
    </message>
    <message>
        <source>header = %1</source>
        <translation>头部 = %1</translation>
    </message>
    <message>
        <source>An item too long for a listpack: its bytes, with no header.</source>
        <translation>元素太长，放不进 listpack：只存原始字节，没有头部。</translation>
    </message>
    <message>
        <source>for the plain item</source>
        <translation>用于 plain 节点的元素</translation>
    </message>
</context>
<context>
    <name>PackedPicture</name>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>jemalloc rounded the block up to a size class. Elements can grow into it.</source>
        <translation>jemalloc 把内存块向上取整到了规格，新元素可以用上这部分。</translation>
    </message>
    <message>
        <source>Index %1 in bytes</source>
        <translation>下标 %1 的字节</translation>
    </message>
    <message>
        <source>at offset %1 of the block</source>
        <translation>位于块内偏移 %1</translation>
    </message>
</context>
<context>
    <name>QuicklistPicture</name>
    <message>
        <source>for the quicklist&apos;s header</source>
        <translation>用于 quicklist 的头部</translation>
    </message>
    <message>
        <source>nodes: %1</source>
        <translation>节点：%1</translation>
    </message>
    <message>
        <source>node %1</source>
        <translation>节点 %1</translation>
    </message>
    <message>
        <source>%1: the first node, the last node, and the totals of what lies between.</source>
        <translation>%1：头节点、尾节点，以及各项总数。</translation>
    </message>
    <message>
        <source>plain</source>
        <translation>plain</translation>
    </message>
    <message>
        <source>%1 Click to open it.</source>
        <translation>%1点击展开。</translation>
    </message>
    <message>
        <source>A 40-byte plain node, and the one item at index %1.</source>
        <translation>40 字节的 plain 节点，只存下标 %1 这一个元素。</translation>
    </message>
    <message>
        <source>A 40-byte node, and its listpack of the items from index %1 on.</source>
        <translation>一个 40 字节的节点，其 listpack 存放从下标 %1 起的元素。</translation>
    </message>
</context>
<context>
    <name>SkiplistPicture</name>
    <message>
        <source>link and its span</source>
        <translation>前进指针及跨度</translation>
    </message>
    <message>
        <source>member</source>
        <translation>成员</translation>
    </message>
    <message>
        <source>score</source>
        <translation>分值</translation>
    </message>
    <message>
        <source>for the head</source>
        <translation>用于头节点</translation>
    </message>
    <message>
        <source>for a node of height %1</source>
        <translation>用于 %1 层的节点</translation>
    </message>
    <message>
        <source>The head has all 32 levels, in 640 bytes. A search starts at the highest in use.</source>
        <translation>头节点有全部 32 层，占 640 字节。查找从用到的最高层开始。</translation>
    </message>
    <message>
        <source>head</source>
        <translation>头节点</translation>
    </message>
    <message>
        <source>towers this tall</source>
        <translation>达到该层的节点数</translation>
    </message>
    <message>
        <source>16 bytes: the link at level %1, and its span, which is how many ranks it skips.</source>
        <translation>16 字节：第 %1 层的前进指针及其跨度，即跨过了多少个排名。</translation>
    </message>
    <message>
        <source>%1, with score %2: a node of %3, which also points back to the one before.</source>
        <translation>%1，分值 %2：节点占 %3，还有一个后退指针指向前一个节点。</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>排名 %1</translation>
    </message>
    <message>
        <source>member, in its node</source>
        <translation>成员（在节点内）</translation>
    </message>
    <message>
        <source>for a node of height %1, with its member</source>
        <translation>用于高度为 %1 的节点及其成员</translation>
    </message>
    <message>
        <source>%1, with score %2: one node of %3 holds both, the tower, and a link back.</source>
        <translation>%1，分值 %2：成员、分值、各层指针和后退指针同在一个 %3 的节点里。</translation>
    </message>
</context>
</TS>
