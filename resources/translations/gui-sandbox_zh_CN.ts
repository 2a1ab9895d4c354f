<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Journal</name>
    <message>
        <source>Your work is not being kept in %1: %2. Use File &gt; Save to keep it.</source>
        <translation>无法把你的操作保存到 %1：%2。请用“文件 &gt; 另存为脚本”保存。</translation>
    </message>
    <message>
        <source>Clients have sent too much for Recent work to keep this sandbox from here on. Use File &gt; Save to keep it.</source>
        <translation>客户端发来的命令太多，“最近的操作”不再继续记录这个沙盒。请用“文件 &gt; 另存为脚本”保存。</translation>
    </message>
</context>
<context>
    <name>Rerun</name>
    <message>
        <source>… a flood of %1 from clients</source>
        <translation>… 客户端的密集命令 %1 条</translation>
    </message>
</context>
<context>
    <name>SavedText</name>
    <message>
        <source>The sandbox cannot be saved: its script would pass the limit of %1 MiB.</source>
        <translation>无法保存沙盒：脚本会超过 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>Clients sent more commands than are kept, so the script rebuilds the keys, values, TTLs and options instead of repeating the run. Memory layout, idle times and statistics will differ.</source>
        <translation>客户端发来的命令超出了保留上限，因此脚本只重建键、值、TTL 和配置，不重放整个过程。内存布局、空闲时间和统计数据会有所不同。</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>A string outgrows its block</source>
        <translation>字符串撑破了内存块</translation>
    </message>
    <message>
        <source>The table grows and rehashes</source>
        <translation>哈希表扩容与渐进式 rehash</translation>
    </message>
    <message>
        <source>Lazy expiry: a GET finds the key dead</source>
        <translation>惰性删除：GET 发现键已过期</translation>
    </message>
    <message>
        <source>Active expiry: the cycle repeats</source>
        <translation>定期删除：一轮接一轮</translation>
    </message>
    <message>
        <source>Dead keys linger, until hz is raised</source>
        <translation>过期键迟迟不走，直到调高 hz</translation>
    </message>
    <message>
        <source>A mass expiry uses up the time budget</source>
        <translation>大量键同时过期，时间预算用尽</translation>
    </message>
    <message>
        <source>Approximate LRU and the pool</source>
        <translation>近似 LRU 与淘汰池</translation>
    </message>
    <message>
        <source>How accurate is LRU? 100,000 keys</source>
        <translation>LRU 有多准？10 万个键</translation>
    </message>
    <message>
        <source>The LFU counter rises by chance, and decays</source>
        <translation>LFU 计数器：按概率增加，随时间衰减</translation>
    </message>
    <message>
        <source>A scan flushes an LRU cache</source>
        <translation>一次扫描冲垮 LRU 缓存</translation>
    </message>
    <message>
        <source>The same scan under LFU</source>
        <translation>同样的扫描，换成 LFU</translation>
    </message>
    <message>
        <source>Out of memory under a volatile policy</source>
        <translation>volatile 策略下的内存不足</translation>
    </message>
    <message>
        <source>A hash outgrows its listpack</source>
        <translation>哈希超出 listpack 的上限</translation>
    </message>
    <message>
        <source>An intset widens</source>
        <translation>intset 升级</translation>
    </message>
    <message>
        <source>A quicklist gains a node</source>
        <translation>quicklist 新增节点</translation>
    </message>
    <message>
        <source>A skiplist rolls its towers</source>
        <translation>跳表随机决定层高</translation>
    </message>
    <message>
        <source>DEL against UNLINK: a million fields</source>
        <translation>DEL 与 UNLINK：一百万个字段</translation>
    </message>
    <message>
        <source>UNLINK of a 50 MB string</source>
        <translation>UNLINK 一个 50 MB 的字符串</translation>
    </message>
    <message>
        <source>Most keys are deleted, yet RSS stays</source>
        <translation>删了大部分键，RSS 却不降</translation>
    </message>
    <message>
        <source>Active defrag empties the sparse slabs</source>
        <translation>碎片整理搬空稀疏的 slab</translation>
    </message>
    <message>
        <source>Copy-on-write: one write during a save</source>
        <translation>写时复制：保存期间的一次写入</translation>
    </message>
    <message>
        <source>A fork brings the OOM killer</source>
        <translation>fork 招来 OOM killer</translation>
    </message>
</context>
<context>
    <name>Workbench</name>
    <message>
        <source>This sandbox starts from a race&apos;s end state, so its commands cannot be run again elsewhere.</source>
        <translation>这个沙盒始于策略对比的最终状态，所以无法在别处重新运行它的命令。</translation>
    </message>
    <message>
        <source>Clients sent more commands than are kept, so the keys, values, TTLs and options were written afresh.</source>
        <translation>客户端发来的命令超出了保留上限，因此只重新写入了键、值、TTL 和配置。</translation>
    </message>
</context>
<context>
    <name>keyglass::Sandbox</name>
    <message>
        <source>A handout cannot be made after a flood of clients&apos; commands. A picture of any step can still be saved.</source>
        <translation>客户端发来大量命令之后无法导出讲义，但仍可把任意一步保存为图片。</translation>
    </message>
</context>
</TS>
