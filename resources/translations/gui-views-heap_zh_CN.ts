<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>FootprintText</name>
    <message>
        <source>Holes stay until new blocks of the same class fill them.</source>
        <translation>空洞会一直留着，直到同一规格的新内存块填进来。</translation>
    </message>
    <message>
        <source>Paused while a child lives: moving a block would copy its pages.</source>
        <translation>有子进程时暂停：搬动内存块会触发写时复制。</translation>
    </message>
    <message>
        <source>Idle: holes take %1, under active-defrag-ignore-bytes (%2).</source>
        <translation>空闲：空洞只有 %1，低于 active-defrag-ignore-bytes（%2）。</translation>
    </message>
    <message>
        <source>Idle: holes are %1, under active-defrag-threshold-lower (%2).</source>
        <translation>空闲：空洞只占 %1，低于 active-defrag-threshold-lower（%2）。</translation>
    </message>
    <message>
        <source>Idle: holes are under both ignore-bytes (%1) and threshold-lower (%2).</source>
        <translation>空闲：空洞既低于 ignore-bytes（%1），也低于 threshold-lower（%2）。</translation>
    </message>
    <message>
        <source>Running. Blocks moved: %1; left in place: %2.</source>
        <translation>整理中：已搬动 %1 块，%2 块留在原处。</translation>
    </message>
    <message>
        <source>Still scanning, but no block is worth moving.</source>
        <translation>仍在扫描，但没有值得搬动的内存块。</translation>
    </message>
    <message>
        <source>payload</source>
        <translation>有效数据</translation>
    </message>
    <message>
        <source>The names and values that you stored.</source>
        <translation>你存入的键名和值。</translation>
    </message>
    <message>
        <source>headers</source>
        <translation>头部</translation>
    </message>
    <message>
        <source>Robjs, entries, buckets, spare room and any start-up memory.</source>
        <translation>robj、entry、桶、预留空间，以及启动内存（如果计入）。</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>取整浪费</translation>
    </message>
    <message>
        <source>Up to the size class. It is inside used_memory, so no ratio shows it.</source>
        <translation>向上取整到规格的部分。它在 used_memory 之内，任何比率都看不出来。</translation>
    </message>
    <message>
        <source>holes in slabs</source>
        <translation>slab 空洞</translation>
    </message>
    <message>
        <source>Free regions of slabs that are still in use. This is fragmentation, and what defrag goes after.</source>
        <translation>仍在使用的 slab 里的空闲格子。这就是内存碎片，也是碎片整理的目标。</translation>
    </message>
    <message>
        <source>dirty pages</source>
        <translation>脏页</translation>
    </message>
    <message>
        <source>Released, but not yet given back. They decay within ten seconds.</source>
        <translation>已释放但还没归还内核，十秒内会逐步归还。</translation>
    </message>
    <message>
        <source>metadata, code</source>
        <translation>元数据、代码</translation>
    </message>
    <message>
        <source>jemalloc&apos;s records and, with sim-startup-memory, the program itself. An estimate.</source>
        <translation>jemalloc 自己的记录；开启 sim-startup-memory 后还包括程序本身。估算值。</translation>
    </message>
    <message>
        <source>Where the RSS of ≈ %1 goes</source>
        <translation>约 %1 的 RSS 花在了哪里</translation>
    </message>
    <message>
        <source>Active defrag: on</source>
        <translation>碎片整理：开</translation>
    </message>
    <message>
        <source>Active defrag: off</source>
        <translation>碎片整理：关</translation>
    </message>
    <message>
        <source>Idle: only the server&apos;s own build of jemalloc can defragment.</source>
        <translation>空闲：只有服务器自带的 jemalloc 才能整理碎片。</translation>
    </message>
    <message>
        <source>Both thresholds are passed. Defrag starts at the next test.</source>
        <translation>两个阈值都已超过，下一次检查时开始整理碎片。</translation>
    </message>
</context>
<context>
    <name>ForkView</name>
    <message>
        <source>BGSAVE forks a child, which shares the server&apos;s pages</source>
        <translation>BGSAVE 会 fork 出子进程，与服务器共享内存页</translation>
    </message>
    <message>
        <source>One small write copies whole pages.</source>
        <translation>一次很小的写入也要复制整页。</translation>
    </message>
    <message>
        <source>A small machine. Then overwrite keys.</source>
        <translation>一台小机器。接着覆盖写一些键。</translation>
    </message>
    <message>
        <source>A save slow enough to watch.</source>
        <translation>一次慢到能看清的保存。</translation>
    </message>
    <message>
        <source>Pages that only the child holds. Neither used_memory nor RSS shows them.</source>
        <translation>只有子进程持有的页。used_memory 和 RSS 里都看不到它们。</translation>
    </message>
    <message>
        <source>machine&apos;s RAM left</source>
        <translation>机器剩余内存</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Set the machine&apos;s RAM with CONFIG SET sim-machine-memory.</source>
        <translation>用 CONFIG SET sim-machine-memory 设置机器的内存。</translation>
    </message>
    <message>
        <source>RSS + copies</source>
        <translation>RSS + 复制</translation>
    </message>
    <message>
        <source>machine</source>
        <translation>机器内存</translation>
    </message>
    <message>
        <source>The last child did not finish</source>
        <translation>上一个子进程没有完成</translation>
    </message>
    <message>
        <source>There is no child</source>
        <translation>现在没有子进程</translation>
    </message>
    <message>
        <source>The last child lived %1, and held up to ≈ %2 on its own</source>
        <translation>上一个子进程运行了 %1，最多独占约 %2</translation>
    </message>
    <message>
        <source>RAM in use: ≈ %1. The bar ends at twice the server&apos;s RSS</source>
        <translation>已用内存：约 %1。整条代表服务器 RSS 的两倍</translation>
    </message>
    <message>
        <source>RAM in use: ≈ %1 of the machine&apos;s %2</source>
        <translation>已用内存：约 %1，机器共 %2</translation>
    </message>
    <message>
        <source>the server&apos;s RSS: ≈ %1</source>
        <translation>服务器的 RSS：约 %1</translation>
    </message>
    <message>
        <source>held by the child alone: ≈ %1</source>
        <translation>子进程独占：约 %1</translation>
    </message>
    <message>
        <source>The server&apos;s own copies: %1</source>
        <translation>服务器自己的副本：%1</translation>
    </message>
    <message>
        <source>The child&apos;s originals: %1</source>
        <translation>子进程保留的原页：%1</translation>
    </message>
    <message>
        <source>Shared by both: %1</source>
        <translation>两者共享：%1</translation>
    </message>
    <message>
        <source>Each square is a 4 KiB page. The first write to one splits it in two.</source>
        <translation>每个方格是一个 4 KiB 的页。第一次写入会把它一分为二。</translation>
    </message>
    <message>
        <source>Each square is %1 pages of 4 KiB. The first write to a page splits it in two.</source>
        <translation>每个方格是 %1 个 4 KiB 的页。第一次写入某页会把它一分为二。</translation>
    </message>
    <message>
        <source>The child has saved %1</source>
        <translation>子进程已保存 %1</translation>
    </message>
    <message>
        <source>The child has rewritten %1</source>
        <translation>子进程已重写 %1</translation>
    </message>
    <message>
        <source>Paused meanwhile, to spare pages: LRU and LFU updates, active defrag, and most table resizing.</source>
        <translation>为了少复制页，这期间暂停：LRU 和 LFU 的更新、碎片整理，以及大部分哈希表扩缩容。</translation>
    </message>
    <message>
        <source>Overwrite 5% of the keys</source>
        <translation>覆盖写 5% 的键</translation>
    </message>
    <message>
        <source>Killed by the kernel&apos;s OOM killer</source>
        <translation>被内核的 OOM killer 杀掉了</translation>
    </message>
    <message>
        <source>Click an earlier command in the console, and go on from there with less data, fewer writes or more RAM.</source>
        <translation>在控制台点一条更早的命令，从那里接着试：少存一些、少写一些，或者加内存。</translation>
    </message>
</context>
<context>
    <name>HeapText</name>
    <message>
        <source>Blocks: %1, taking %2. Holes: %3.</source>
        <translation>%1 个内存块，共 %2。空洞：%3。</translation>
    </message>
    <message>
        <source>slabs: %1</source>
        <translation>%1 个 slab</translation>
    </message>
    <message>
        <source>large: %1</source>
        <translation>%1 个大块</translation>
    </message>
    <message>
        <source>Size classes, and how full</source>
        <translation>规格及其填充率</translation>
    </message>
    <message>
        <source>Delete most keys. Why is the process still as big?</source>
        <translation>删掉大部分键，为什么进程还是那么大？</translation>
    </message>
    <message>
        <source>Values of many sizes use many classes.</source>
        <translation>大小不一的值会用到很多规格。</translation>
    </message>
    <message>
        <source>What the process takes of the machine&apos;s RAM. An estimate.</source>
        <translation>进程占用的物理内存。估算值。</translation>
    </message>
    <message>
        <source>The pages of live slabs, over the blocks in them.</source>
        <translation>在用的 slab 的总页数，除以其中内存块的总大小。</translation>
    </message>
    <message>
        <source>Blocks that defrag has moved.</source>
        <translation>碎片整理已搬动的内存块数。</translation>
    </message>
    <message>
        <source>payload to RSS</source>
        <translation>从数据到 RSS</translation>
    </message>
    <message>
        <source>There is no data</source>
        <translation>还没有数据</translation>
    </message>
</context>
<context>
    <name>SlabText</name>
    <message>
        <source>at 0x%1: asked %2, given %3</source>
        <translation>地址 0x%1：申请 %2，分到 %3</translation>
    </message>
    <message>
        <source>‹ All slabs</source>
        <translation>‹ 全部 slab</translation>
    </message>
    <message>
        <source>Regions in use: %1 of %2. Any one of them pins all %3</source>
        <translation>%2 个格子用了 %1 个。其中任何一个都会占住整个 %3</translation>
    </message>
    <message>
        <source>Hover over a block to see whose it is; click to select that key.</source>
        <translation>把鼠标停在内存块上看它属于谁；点击可选中那个键。</translation>
    </message>
    <message>
        <source>There are too many blocks to search for their owners.</source>
        <translation>内存块太多，不再查找它们的归属。</translation>
    </message>
</context>
<context>
    <name>SlabsPanel</name>
    <message>
        <source>%1 blocks are large: each has pages of its own, and leaves no holes</source>
        <translation>%1 属于大块：各自独占若干页，不留空洞</translation>
    </message>
    <message>
        <source>released</source>
        <translation>已释放</translation>
    </message>
    <message>
        <source>being emptied</source>
        <translation>正在搬出</translation>
    </message>
    <message>
        <source>being filled</source>
        <translation>正在填充</translation>
    </message>
    <message>
        <source>At %1. Green regions hold blocks; grey ones are holes.</source>
        <translation>地址 %1。绿色格子存着内存块，灰色的是空洞。</translation>
    </message>
    <message>
        <source>%1. Click one to look inside</source>
        <translation>%1。点击查看内部</translation>
    </message>
    <message>
        <source>%1 blocks: a slab is %2 cut into regions (%3)</source>
        <translation>%1 的内存块：每个 slab 有 %2，切成 %3 个格子</translation>
    </message>
</context>
</TS>
