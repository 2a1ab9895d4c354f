<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>PlanPicture</name>
    <message>
        <source>used_memory of your data</source>
        <translation>你的数据的 used_memory</translation>
    </message>
    <message>
        <source>Peak RSS in a save of %1</source>
        <translation>RSS 峰值（持久化 %1）</translation>
    </message>
    <message>
        <source>Peak RSS</source>
        <translation>RSS 峰值</translation>
    </message>
    <message>
        <source>Highest safe maxmemory</source>
        <translation>安全的 maxmemory 上限</translation>
    </message>
    <message>
        <source>By the rule “leave 30–40% free”</source>
        <translation>按“预留 30–40%”的经验法则</translation>
    </message>
    <message>
        <source>The machine at its fullest</source>
        <translation>内存最紧张的时刻</translation>
    </message>
    <message>
        <source>%1 of RAM</source>
        <translation>机器内存 %1</translation>
    </message>
    <message>
        <source>With your data</source>
        <translation>存入你的数据</translation>
    </message>
    <message>
        <source>Full, at the safe maxmemory</source>
        <translation>写满到安全的 maxmemory</translation>
    </message>
    <message>
        <source>Full, with 30% left free</source>
        <translation>预留 30% 并写满</translation>
    </message>
    <message>
        <source>free</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>system</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Kept for the OS and for buffers</source>
        <translation>留给操作系统和各种缓冲区</translation>
    </message>
    <message>
        <source>Too much by %1</source>
        <translation>超出 %1</translation>
    </message>
    <message>
        <source>Room to spare</source>
        <translation>剩余的空间</translation>
    </message>
    <message>
        <source>%1 (estimate)</source>
        <translation>%1（估算）</translation>
    </message>
</context>
<context>
    <name>keyglass::planner::AnswerPanel</name>
    <message>
        <source>Likewise.</source>
        <translation>同上。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the lines for redis.conf</source>
        <translation>复制 redis.conf 配置行</translation>
    </message>
    <message>
        <source>The lines for redis.conf, with their reasons</source>
        <translation>redis.conf 配置行及其理由</translation>
    </message>
    <message>
        <source>The machine&apos;s memory and the cost of one key</source>
        <translation>机器的内存和单个键的开销</translation>
    </message>
    <message>
        <source>Out of date until the inputs are corrected.</source>
        <translation>输入改正之前，此图已过时。</translation>
    </message>
</context>
<context>
    <name>keyglass::planner::InputPanel</name>
    <message>
        <source>The server and its load</source>
        <translation>服务器与负载</translation>
    </message>
    <message>
        <source>Your data, in groups of like keys</source>
        <translation>你的数据（相似的键为一组）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>not for this type</source>
        <translation>此类型不适用</translation>
    </message>
    <message>
        <source>cannot be used</source>
        <translation>无法使用</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>第 %1/%2 组：%3</translation>
    </message>
    <message>
        <source>Add a group of keys</source>
        <translation>添加一组键</translation>
    </message>
    <message>
        <source>Remove this group of keys</source>
        <translation>删除这组键</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
</context>
<context>
    <name>keyglass::planner::PlannerPage</name>
    <message>
        <source>Check “%1” in group %2</source>
        <translation>请检查第 %2 组的“%1”</translation>
    </message>
    <message>
        <source>Check “%1”</source>
        <translation>请检查“%1”</translation>
    </message>
    <message>
        <source>Check the groups of keys</source>
        <translation>请检查各组键</translation>
    </message>
    <message>
        <source>Planner</source>
        <translation>容量规划</translation>
    </message>
</context>
</TS>
