<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Journal</name>
    <message>
        <source>Your work is not being kept in %1: %2. Use File &gt; Save to keep it.</source>
        <translation>无法把你的操作保存到 %1：%2。请用“文件 &gt; 另存为脚本”保存。</translation>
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
</context>
</TS>
