<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Input</name>
    <message>
        <source>Machine RAM</source>
        <translation>机器内存</translation>
    </message>
    <message>
        <source>The machine&apos;s or container&apos;s memory</source>
        <translation>机器或容器的内存大小</translation>
    </message>
    <message>
        <source>Kept for the system</source>
        <translation>系统预留</translation>
    </message>
    <message>
        <source>For the OS and client and replica buffers: a size or a share</source>
        <translation>留给操作系统、客户端和复制缓冲区：大小或比例</translation>
    </message>
    <message>
        <source>Writes a second</source>
        <translation>每秒写入</translation>
    </message>
    <message>
        <source>Writes a second, each replacing one string or element</source>
        <translation>每秒写入次数，每次覆盖一个字符串或一个元素</translation>
    </message>
    <message>
        <source>Writes go to</source>
        <translation>写入范围</translation>
    </message>
    <message>
        <source>The share of the data that gets all the writes</source>
        <translation>全部写入集中在多大比例的数据上</translation>
    </message>
    <message>
        <source>A save takes</source>
        <translation>持久化耗时</translation>
    </message>
    <message>
        <source>As rdb_last_bgsave_time_sec; auto estimates it, off means no forks</source>
        <translation>即 rdb_last_bgsave_time_sec；auto 为自动估算，off 表示从不 fork</translation>
    </message>
    <message>
        <source>Churn</source>
        <translation>删除留空比例</translation>
    </message>
    <message>
        <source>Data deleted here and there whose holes are not yet reused</source>
        <translation>零散删除、留下的空洞尚未复用的数据比例</translation>
    </message>
    <message>
        <source>Eviction policy</source>
        <translation>淘汰策略</translation>
    </message>
    <message>
        <source>A maxmemory-policy; auto picks one from the TTLs</source>
        <translation>maxmemory-policy 的取值；auto 根据 TTL 自动选择</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>string, hash, list, set or zset</source>
        <translation>string、hash、list、set 或 zset</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键数量</translation>
    </message>
    <message>
        <source>How many keys</source>
        <translation>键的数量</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>Fields, items or members in each collection</source>
        <translation>每个集合里的字段、元素或成员数</translation>
    </message>
    <message>
        <source>Field size</source>
        <translation>字段名长度</translation>
    </message>
    <message>
        <source>The length of a hash field&apos;s name</source>
        <translation>hash 字段名的长度</translation>
    </message>
    <message>
        <source>Name size</source>
        <translation>键名长度</translation>
    </message>
    <message>
        <source>The length of a key&apos;s name</source>
        <translation>键名的长度</translation>
    </message>
    <message>
        <source>Value size</source>
        <translation>值大小</translation>
    </message>
    <message>
        <source>Of a string or one element: a size, a range (100-500) or int</source>
        <translation>字符串或单个元素的大小，也可以是范围（100-500）或 int</translation>
    </message>
    <message>
        <source>With a TTL</source>
        <translation>带 TTL</translation>
    </message>
    <message>
        <source>The share of the keys that have a TTL</source>
        <translation>设置了 TTL 的键所占比例</translation>
    </message>
</context>
<context>
    <name>PlanText</name>
    <message>
        <source>That is %1, but it must be from %2 to %3.</source>
        <translation>读作 %1，但必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>That is too short for %1 names that all differ.</source>
        <translation>太短，容不下 %1 个互不相同的名字。</translation>
    </message>
    <message>
        <source>That is only %1. Give a unit, as in 32GB.</source>
        <translation>这只有 %1。请带上单位，例如 32GB。</translation>
    </message>
    <message>
        <source>A bare number is ambiguous: write 10% or 2GB.</source>
        <translation>只写数字有歧义：请写成 10% 或 2GB。</translation>
    </message>
    <message>
        <source>That leaves Redis less than %1.</source>
        <translation>这样留给 Redis 的不足 %1。</translation>
    </message>
    <message>
        <source>%1 a second</source>
        <translation>每秒 %1 次</translation>
    </message>
    <message>
        <source>The writes must go somewhere. For none, set their rate to 0.</source>
        <translation>写入范围不能为零。如果没有写入，请把每秒写入设为 0。</translation>
    </message>
    <message>
        <source>%1 of the data</source>
        <translation>数据的 %1</translation>
    </message>
    <message>
        <source>estimated</source>
        <translation>自动估算</translation>
    </message>
    <message>
        <source>A save cannot take more than a week.</source>
        <translation>持久化耗时不能超过一周。</translation>
    </message>
    <message>
        <source>never forks</source>
        <translation>从不 fork</translation>
    </message>
    <message>
        <source>It must be one of %1.</source>
        <translation>必须是以下之一：%1。</translation>
    </message>
    <message>
        <source>follows from the TTLs</source>
        <translation>根据 TTL 选择</translation>
    </message>
    <message>
        <source>%1 in each key</source>
        <translation>每个键 %1 个</translation>
    </message>
    <message>
        <source>32-bit integers</source>
        <translation>32 位整数</translation>
    </message>
    <message>
        <source>A range has two ends, as in 100-500.</source>
        <translation>范围只有两端，例如 100-500。</translation>
    </message>
    <message>
        <source>A range starts with its smaller end, as in 100-500.</source>
        <translation>范围应先写较小的一端，例如 100-500。</translation>
    </message>
    <message>
        <source>%1 of the keys</source>
        <translation>键的 %1</translation>
    </message>
    <message>
        <source>A plan has at most %1 groups of keys.</source>
        <translation>最多只能有 %1 组键。</translation>
    </message>
    <message>
        <source>The groups have %1 keys, and one Redis holds at most %2.</source>
        <translation>各组合计 %1 个键，而单个 Redis 最多容纳 %2 个。</translation>
    </message>
    <message>
        <source>That is over %1 of data, which no machine holds. Check the counts and sizes.</source>
        <translation>数据量超过 %1，没有机器装得下。请检查数量和大小。</translation>
    </message>
    <message>
        <source>The most that leaves room for fragmentation and the pages that a save copies.</source>
        <translation>给内存碎片和持久化时的写时复制留足余量后的最大值。</translation>
    </message>
    <message>
        <source>Leaves no room for a fork: no BGSAVE, AOF rewrite or full sync of a replica.</source>
        <translation>没有给 fork 留余量：不能执行 BGSAVE、AOF 重写或副本全量同步。</translation>
    </message>
    <message>
        <source>As you chose, but no key has a TTL, so it will evict nothing.</source>
        <translation>按你的选择；但没有键带 TTL，它不会淘汰任何键。</translation>
    </message>
    <message>
        <source>As you chose.</source>
        <translation>按你的选择。</translation>
    </message>
    <message>
        <source>No key has a TTL, so refuse writes rather than lose one. For a cache, use allkeys-lru.</source>
        <translation>没有键带 TTL，宁可拒绝写入也不丢数据。用作缓存时请改为 allkeys-lru。</translation>
    </message>
    <message>
        <source>Evicts only keys with a TTL, and refuses writes once those are gone.</source>
        <translation>只淘汰带 TTL 的键，淘汰完后拒绝写入。</translation>
    </message>
    <message>
        <source>Every key has a TTL, so any may go early: the least recently used first.</source>
        <translation>所有键都带 TTL，都可以提前淘汰：最久未使用的优先。</translation>
    </message>
    <message>
        <source>The default keeps up with under a million TTLs.</source>
        <translation>带 TTL 的键不到一百万，默认值就够用。</translation>
    </message>
    <message>
        <source>With %1 TTLs, dead keys are found sooner, in pauses of 5 ms rather than 25.</source>
        <translation>有 %1 个键带 TTL：过期键回收更及时，单次停顿从 25 毫秒降到 5 毫秒。</translation>
    </message>
    <message>
        <source>Holes of about %1 are too few for defrag to start.</source>
        <translation>空洞约占 %1，达不到碎片整理的启动阈值。</translation>
    </message>
    <message>
        <source>Otherwise defrag would wait for more waste than a server this small should have.</source>
        <translation>实例较小，按默认值要等浪费过多时才会开始整理。</translation>
    </message>
    <message>
        <source>No value has over 64 parts to free, so none would go to the background.</source>
        <translation>没有值需要释放超过 64 个部分，开启后也不会交给后台线程。</translation>
    </message>
    <message>
        <source>Some values have over 64 parts to free. Evicting one must not stall the server.</source>
        <translation>有的值需要释放超过 64 个部分，淘汰它们时不能阻塞服务器。</translation>
    </message>
    <message>
        <source>Frees such a value in the background when it expires.</source>
        <translation>这样的值过期时，在后台释放。</translation>
    </message>
    <message>
        <source>Frees such a value in the background when SET or RENAME replaces it.</source>
        <translation>这样的值被 SET 或 RENAME 覆盖时，在后台释放。</translation>
    </message>
    <message>
        <source>Makes DEL work as UNLINK does.</source>
        <translation>让 DEL 的行为与 UNLINK 相同。</translation>
    </message>
    <message>
        <source>%1 (default: %2)</source>
        <translation>%1（默认：%2）</translation>
    </message>
    <message>
        <source>A group has no “%1”. It takes %2.</source>
        <translation>分组里没有“%1”这一项。可用的有：%2。</translation>
    </message>
    <message>
        <source>A group has “%1” twice.</source>
        <translation>同一分组里“%1”出现了两次。</translation>
    </message>
    <message>
        <source>With --group, put %1= inside each group, rather than --%1 beside them.</source>
        <translation>使用 --group 时，请在每个分组里写 %1=，不要另写 --%1。</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>“%1” does not apply to the type %2. Give the type that you mean.</source>
        <translation>“%1”不适用于 %2 类型。请指明你要的类型。</translation>
    </message>
    <message>
        <source>That was an example. Describe your own server like this, or see --help:</source>
        <translation>以上只是示例。可以像下面这样描述你的服务器，或查看 --help：</translation>
    </message>
    <message>
        <source>Work out the memory for your data and a safe maxmemory</source>
        <translation>估算数据所需的内存和安全的 maxmemory</translation>
    </message>
    <message>
        <source>One of several groups of keys: a type, then name=value pairs</source>
        <translation>多组键中的一组：先写类型，再写若干 name=value</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Print only the lines for redis.conf</source>
        <translation>只输出 redis.conf 配置片段</translation>
    </message>
    <message>
        <source>It cannot be negative.</source>
        <translation>不能为负数。</translation>
    </message>
    <message>
        <source>Expected something like %1.</source>
        <translation>应写成类似 %1 的形式。</translation>
    </message>
    <message>
        <source>The separators are ambiguous: use a point for decimals (1.5) and commas only between thousands (1,500).</source>
        <translation>分隔符有歧义：小数请用点（1.5），逗号只用作千位分隔符（1,500）。</translation>
    </message>
    <message>
        <source>“%1” is not a unit here. Expected something like %2.</source>
        <translation>这里不能用“%1”作单位。应写成类似 %2 的形式。</translation>
    </message>
    <message>
        <source>It is far too large.</source>
        <translation>数值太大。</translation>
    </message>
    <message>
        <source>The point is ambiguous: separate thousands with commas (1,500), or not at all.</source>
        <translation>这个点有歧义：千位请用逗号分隔（1,500），或者不分隔。</translation>
    </message>
    <message>
        <source>It must be a whole number.</source>
        <translation>必须是整数。</translation>
    </message>
    <message>
        <source>A bare number is ambiguous: write a share with its sign, as in 50%.</source>
        <translation>只写数字有歧义：比例请带上百分号，例如 50%。</translation>
    </message>
    <message>
        <source>A share cannot be above 100%.</source>
        <translation>比例不能超过 100%。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>How the inputs were read (* is a default)</source>
        <translation>输入的解读（* 表示默认值）</translation>
    </message>
    <message>
        <source>Memory for %1 (≈ marks an estimate)</source>
        <translation>%1所需的内存（≈ 表示估算值）</translation>
    </message>
    <message>
        <source>peak RSS with the child, in a save of %1</source>
        <translation>含子进程的 RSS 峰值，持久化耗时 %1</translation>
    </message>
    <message>
        <source>peak RSS</source>
        <translation>RSS 峰值</translation>
    </message>
    <message>
        <source>Highest safe maxmemory: %1</source>
        <translation>安全的 maxmemory 上限：%1</translation>
    </message>
    <message>
        <source>By the rule “leave 30–40% free”: %1</source>
        <translation>按“预留 30–40%”的经验法则：%1</translation>
    </message>
    <message>
        <source>Nothing forks, so no pages are copied, and fragmentation adds about %1 to used_memory.</source>
        <translation>从不 fork，所以没有写时复制；内存碎片在 used_memory 之外再占约 %1。</translation>
    </message>
    <message>
        <source>On top of used_memory, a save copies about %1 and fragmentation adds about %2; maxmemory counts neither.</source>
        <translation>在 used_memory 之外，持久化时的写时复制约占 %1，内存碎片约占 %2，而 maxmemory 对这两项都不计入。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>键名</translation>
    </message>
    <message>
        <source>The key&apos;s name itself</source>
        <translation>键名本身</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>What you stored</source>
        <translation>你存入的内容</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entry</translation>
    </message>
    <message>
        <source>The dictEntry and the name&apos;s sds header</source>
        <translation>dictEntry 和键名的 sds 头部</translation>
    </message>
    <message>
        <source>value headers</source>
        <translation>值的结构</translation>
    </message>
    <message>
        <source>The robj, and the value&apos;s headers, nodes and buckets</source>
        <translation>robj，以及值的头部、节点和桶</translation>
    </message>
    <message>
        <source>An entry in the expires table, averaged over all keys</source>
        <translation>过期字典中的一个 entry，按全部键平均</translation>
    </message>
    <message>
        <source>buckets</source>
        <translation>哈希桶</translation>
    </message>
    <message>
        <source>Its share of the tables, which grow by doubling</source>
        <translation>分摊到的哈希表空间，哈希表按倍数扩容</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>取整</translation>
    </message>
    <message>
        <source>Up to jemalloc&apos;s size classes</source>
        <translation>向上取整到 jemalloc 的大小类</translation>
    </message>
    <message>
        <source>data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Names and values</source>
        <translation>键名和值</translation>
    </message>
    <message>
        <source>overhead</source>
        <translation>结构开销</translation>
    </message>
    <message>
        <source>Headers, rounding, tables and start-up memory</source>
        <translation>头部、取整、哈希表和启动内存</translation>
    </message>
    <message>
        <source>process</source>
        <translation>进程</translation>
    </message>
    <message>
        <source>Code, stacks and jemalloc&apos;s records</source>
        <translation>代码、栈和 jemalloc 的元数据</translation>
    </message>
    <message>
        <source>fragmentation</source>
        <translation>碎片</translation>
    </message>
    <message>
        <source>Holes that churn leaves in slabs</source>
        <translation>零散删除在 slab 中留下的空洞</translation>
    </message>
    <message>
        <source>copied pages</source>
        <translation>写时复制</translation>
    </message>
    <message>
        <source>Each 4 KiB page that is written to during a save</source>
        <translation>持久化期间被写过的每个 4 KiB 页</translation>
    </message>
    <message>
        <source>The safe maxmemory has room for about %1 like these.</source>
        <translation>在安全的 maxmemory 之内，这样的数据约可存放 %1。</translation>
    </message>
    <message>
        <source>It takes a machine with about %1. This one safely holds about %2 like these.</source>
        <translation>需要约 %1 内存的机器。这台机器能安全存放约 %2。</translation>
    </message>
    <message>
        <source>The rule leaves too little: %1 must stay free here. %2</source>
        <translation>经验法则留得不够：这里需要预留 %1。%2</translation>
    </message>
    <message>
        <source>The rule leaves more than needed: only %1 must stay free here. %2</source>
        <translation>经验法则留得过多：这里只需预留 %1。%2</translation>
    </message>
    <message>
        <source>One %1 key (%2) takes %3, of which %4 is your data</source>
        <translation>一个 %1 键（%2）占 %3，其中 %4 是你的数据</translation>
    </message>
    <message>
        <source>%1 deleted at random</source>
        <translation>随机删除了 %1</translation>
    </message>
    <message>
        <source>It takes a machine with about %1. This one safely holds about %2 of the data.</source>
        <translation>需要约 %1 内存的机器。这台机器只能安全存放约 %2 的数据。</translation>
    </message>
    <message>
        <source>The rule holds only if you leave at least %1 free. %2</source>
        <translation>至少预留 %1，这条经验法则才成立。%2</translation>
    </message>
    <message>
        <source>%1 takes snapshots by default, and each one forks.</source>
        <translation>%1 默认会定期做快照，每次都要 fork。</translation>
    </message>
    <message>
        <source>Wins back holes of about %1. It needs %2&apos;s own jemalloc, which Debian&apos;s build lacks.</source>
        <translation>可回收约 %1 的空洞。需要 %2 自带的 jemalloc，Debian 的版本不支持。</translation>
    </message>
    <message>
        <source>Defrag needs %1&apos;s own jemalloc.</source>
        <translation>碎片整理需要 %1 自带的 jemalloc。</translation>
    </message>
    <message>
        <source>The default. No value has over 64 parts to free, so it changes nothing yet.</source>
        <translation>默认即开启。没有值需要释放超过 64 个部分，所以目前不起作用。</translation>
    </message>
    <message>
        <source>Its share of the tables, with an entry for each key that finds its bucket taken</source>
        <translation>分摊到的哈希表空间；桶已被占用时，新键还要一个 entry</translation>
    </message>
    <message>
        <source>Its share of the tables&apos; 64-byte buckets, and of the children of full ones</source>
        <translation>分摊到的 64 字节桶，以及桶满后挂上的子桶</translation>
    </message>
    <message>
        <source>name header</source>
        <translation>键名头部</translation>
    </message>
    <message>
        <source>The name&apos;s sds header, and a byte that locates it within the object</source>
        <translation>键名的 sds 头部，以及在对象内定位键名的 1 个字节</translation>
    </message>
    <message>
        <source>What the object grows by to hold the deadline, averaged over all keys</source>
        <translation>对象为存放过期时间而增大的部分，按全部键平均</translation>
    </message>
    <message>
        <source>It fits: %3 peaks at about %1 of the %2 that it may use.</source>
        <translation>装得下：%3 峰值约 %1，可用 %2。</translation>
    </message>
    <message>
        <source>It does not fit during a save: %3 peaks at about %1 and may use %2.</source>
        <translation>持久化时装不下：%3 峰值约 %1，可用的只有 %2。</translation>
    </message>
    <message>
        <source>It does not fit: %3 needs about %1 and may use %2.</source>
        <translation>装不下：%3 需要约 %1，可用的只有 %2。</translation>
    </message>
</context>
</TS>
