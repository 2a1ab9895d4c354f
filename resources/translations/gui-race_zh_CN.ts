<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>RaceMaps</name>
    <message>
        <source>At the end no key has a future, so belady keeps the newest.</source>
        <translation>结束时所有键都不再有访问，所以 belady 留下最新的那些。</translation>
    </message>
    <message>
        <source>Every map shows the same keys. Read it like text: from the key used longest ago to the one used last.</source>
        <translation>每张图画的都是同一批键。按阅读顺序看：从最久未用的键到最近用过的键。</translation>
    </message>
    <message>
        <source>Survivors among the last %1 used, oldest first</source>
        <translation>最近用过的 %1里留下了哪些（从旧到新）</translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation>留下的键</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>已不在</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Every strip shows the same keys, from the one used longest ago at the left to the one used last at the right.</source>
        <translation>每一条画的都是同一批键：最左是最久未用的，最右是最近用过的。</translation>
    </message>
    <message>
        <source>%1 keeps %2 of the older half of the keys last used, and %3 of the newer half.</source>
        <translation>最近用过的键里，%1 留下了较旧一半的 %2、较新一半的 %3。</translation>
    </message>
    <message>
        <source>drawn at the finish</source>
        <translation>结束后显示</translation>
    </message>
</context>
<context>
    <name>RacePicture</name>
    <message>
        <source>Hit ratio over time</source>
        <translation>命中率随时间的变化</translation>
    </message>
    <message>
        <source>Hit ratio against maxmemory</source>
        <translation>命中率随 maxmemory 的变化</translation>
    </message>
    <message>
        <source>%1: %2 with %3, room for %4</source>
        <translation>%1：内存 %3（可容纳 %4）时为 %2</translation>
    </message>
    <message>
        <source>Racing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Every contestant gets the same requests.</source>
        <translation>每个策略收到的请求完全相同。</translation>
    </message>
    <message>
        <source>Dashed lines are references, which Redis does not have.</source>
        <translation>虚线是 Redis 没有的参照策略。</translation>
    </message>
    <message>
        <source>belady runs last, as it needs the future.</source>
        <translation>belady 需要知道全部后续请求，所以最后运行。</translation>
    </message>
</context>
<context>
    <name>RaceTable</name>
    <message>
        <source>survivors (blue), oldest first</source>
        <translation>留下的键（蓝色），从旧到新</translation>
    </message>
    <message>
        <source>Click to pick out %1 in the charts.</source>
        <translation>点击后在图中突出显示 %1。</translation>
    </message>
    <message>
        <source>To sandbox</source>
        <translation>进入沙盒</translation>
    </message>
</context>
<context>
    <name>keyglass::ContestantPicker</name>
    <message>
        <source>A policy with other settings</source>
        <translation>自定义策略参数</translation>
    </message>
    <message>
        <source>Contestants</source>
        <translation>参赛策略</translation>
    </message>
    <message>
        <source>+ Other settings…</source>
        <translation>+ 自定义参数…</translation>
    </message>
    <message>
        <source>Left out: %1.</source>
        <translation>未参赛：%1。</translation>
    </message>
</context>
<context>
    <name>keyglass::RaceForm</name>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>请求数</translation>
    </message>
    <message>
        <source>Distinct keys</source>
        <translation>不同的键</translation>
    </message>
    <message>
        <source>Skew</source>
        <translation>倾斜度</translation>
    </message>
    <message>
        <source>Key column</source>
        <translation>键所在列</translation>
    </message>
    <message>
        <source>heading or number</source>
        <translation>列名或序号</translation>
    </message>
    <message>
        <source>Time column</source>
        <translation>时间列</translation>
    </message>
    <message>
        <source>likewise, or none</source>
        <translation>同上，或写 none</translation>
    </message>
    <message>
        <source>Size column</source>
        <translation>大小列</translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation>每秒请求数</translation>
    </message>
    <message>
        <source>trace&apos;s, or 1,000</source>
        <translation>按轨迹，否则 1,000</translation>
    </message>
    <message>
        <source>Value bytes</source>
        <translation>值的字节数</translation>
    </message>
    <message>
        <source>trace&apos;s, or 100</source>
        <translation>按轨迹，否则 100</translation>
    </message>
    <message>
        <source>trace&apos;s, or e.g. 10m</source>
        <translation>按轨迹，或如 10m</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Open a trace…</source>
        <translation>打开访问轨迹…</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>keys</source>
        <translation>个键</translation>
    </message>
    <message>
        <source>bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>The room&apos;s unit</source>
        <translation>容量的单位</translation>
    </message>
    <message>
        <source>Also with 1/8 to 4 times the room</source>
        <translation>同时比较 1/8 到 4 倍的容量</translation>
    </message>
    <message>
        <source>Open a trace</source>
        <translation>打开访问轨迹</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
</context>
<context>
    <name>keyglass::RacePage</name>
    <message>
        <source>The race was cancelled.</source>
        <translation>对比已取消。</translation>
    </message>
    <message>
        <source>%1 is the trace itself. Export to another file.</source>
        <translation>%1 就是访问轨迹本身，请导出到别的文件。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Results as CSV…</source>
        <translation>结果（CSV）…</translation>
    </message>
    <message>
        <source>Results as JSON…</source>
        <translation>结果（JSON）…</translation>
    </message>
    <message>
        <source>Surviving keys as CSV…</source>
        <translation>留下的键（CSV）…</translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation>图片（PNG）…</translation>
    </message>
    <message>
        <source>Picture as SVG…</source>
        <translation>图片（SVG）…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation>取消（Esc）</translation>
    </message>
    <message>
        <source>Race (Ctrl+Enter)</source>
        <translation>开始对比（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>在沙盒中打开</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>The race</source>
        <translation>对比结果</translation>
    </message>
    <message>
        <source>Choose a workload and contestants, and race them.</source>
        <translation>选好负载和参赛策略，开始对比。</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>策略对比</translation>
    </message>
    <message>
        <source>This sandbox starts where %1 finished the race on “%2”.</source>
        <translation>这个沙盒的起点是 %1 跑完“%2”后的状态。</translation>
    </message>
    <message>
        <source>This sandbox holds the keys that %1 ended with in the race on “%2”: their names, latest sizes and idle times, but no TTLs, use counts or hit counts. Redis has no %1, so %3 evicts from here on.</source>
        <translation>这个沙盒装入了 %1 跑完“%2”后留下的键：保留键名、最新的大小和空闲时间，不含 TTL、访问次数和命中统计。Redis 没有 %1，之后改由 %3 淘汰。</translation>
    </message>
    <message>
        <source>A script cannot hold those keys: saved and reopened, the commands after this one run on an empty server.</source>
        <translation>脚本存不下这些键：保存后再打开，后面的命令会在空服务器上运行。</translation>
    </message>
    <message>
        <source>Start the race</source>
        <translation>开始对比</translation>
    </message>
    <message>
        <source>Cancel the race, or clear the highlight</source>
        <translation>取消对比，或清除高亮</translation>
    </message>
</context>
</TS>
