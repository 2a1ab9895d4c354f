<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>keyglass::KeyList</name>
    <message>
        <source>Database %1: %2 in %3.</source>
        <translation>数据库 %1：%2，共 %3。</translation>
    </message>
    <message>
        <source>The first %1 in this order are listed.</source>
        <translation>按当前顺序列出前 %1 个。</translation>
    </message>
    <message>
        <source>Try DEBUG POPULATE 100000, and then SIM BUILD big HASH 100000.</source>
        <translation>试试 DEBUG POPULATE 100000，再执行 SIM BUILD big HASH 100000。</translation>
    </message>
    <message>
        <source>Click a heading to sort, or double-click a key to open it.</source>
        <translation>点击表头排序，双击打开一个键。</translation>
    </message>
    <message>
        <source>Key list</source>
        <translation>键列表</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>Sort by the previous column</source>
        <translation>按前一列排序</translation>
    </message>
    <message>
        <source>Sort by the next column</source>
        <translation>按后一列排序</translation>
    </message>
    <message>
        <source>Reverse the order</source>
        <translation>反转顺序</translation>
    </message>
</context>
<context>
    <name>keyglass::KeyModel</name>
    <message>
        <source>Every block that deleting the key would free. MEMORY USAGE only estimates this, from a sample.</source>
        <translation>删除这个键会释放的全部内存块。MEMORY USAGE 只是通过抽样估算这个数。</translation>
    </message>
    <message>
        <source>key</source>
        <translation>键</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素数</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节数</translation>
    </message>
    <message>
        <source>frequency</source>
        <translation>访问频率</translation>
    </message>
    <message>
        <source>idle time</source>
        <translation>空闲时间</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>已过期</translation>
    </message>
</context>
</TS>
