<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>EffortText</name>
    <message>
        <source>main</source>
        <translation>主线程</translation>
    </message>
    <message>
        <source>background, if asked</source>
        <translation>后台线程（需主动要求）</translation>
    </message>
    <message>
        <source>effort %1</source>
        <translation>释放代价 %1</translation>
    </message>
    <message>
        <source>Which thread frees a value?</source>
        <translation>值由哪个线程释放？</translation>
    </message>
    <message>
        <source>UNLINK counts the pieces of a value, not its bytes. Only more than 64 go to the background thread.</source>
        <translation>UNLINK 看的是值有多少块，而不是多少字节。超过 64 块才交给后台线程。</translation>
    </message>
    <message>
        <source>UNLINK a 50 MB string</source>
        <translation>UNLINK 50 MB 的字符串</translation>
    </message>
    <message>
        <source>DEL did not ask, so the main thread freed it all. UNLINK asks, and so does DEL with lazyfree-lazy-user-del.</source>
        <translation>DEL 没有要求异步释放，所以全由主线程完成。UNLINK 会要求，开启 lazyfree-lazy-user-del 后 DEL 也会。</translation>
    </message>
</context>
<context>
    <name>Lanes</name>
    <message>
        <source>waiting clients</source>
        <translation>等待中的客户端</translation>
    </message>
    <message>
        <source>if %1 requests/s</source>
        <translation>假设每秒 %1 请求</translation>
    </message>
    <message>
        <source>main thread</source>
        <translation>主线程</translation>
    </message>
    <message>
        <source>one thing at a time</source>
        <translation>一次只做一件事</translation>
    </message>
    <message>
        <source>background thread</source>
        <translation>后台线程</translation>
    </message>
    <message>
        <source>Time runs to the right, with idle time cut out. All durations are estimates.</source>
        <translation>时间从左向右，空闲时间已略去。所有耗时均为估算值。</translation>
    </message>
    <message>
        <source>Both threads were idle for %1.</source>
        <translation>两个线程都空闲了 %1。</translation>
    </message>
    <message>
        <source>Nobody waits: each job is done before the next request comes.</source>
        <translation>无人等待：每项工作都在下一个请求到来之前完成。</translation>
    </message>
    <message>
        <source>requests held up: %1</source>
        <translation>被阻塞的请求：%1</translation>
    </message>
    <message>
        <source>Requests waiting by now: %1. The first of them waits %2 in all.</source>
        <translation>到此刻积压的请求：%1。其中第一个总共要等 %2。</translation>
    </message>
</context>
<context>
    <name>LatencyText</name>
    <message>
        <source>the same, had the main thread freed it</source>
        <translation>同一个值，假如由主线程释放</translation>
    </message>
    <message>
        <source>How long clients were blocked (estimated)</source>
        <translation>客户端被阻塞多久（估算）</translation>
    </message>
    <message>
        <source>Delete a big value both ways, and the two appear here side by side.</source>
        <translation>用两种方式各删除一个大 key，结果会并排显示在这里。</translation>
    </message>
    <message>
        <source>%1 a million fields</source>
        <translation>%1 一百万个字段</translation>
    </message>
</context>
<context>
    <name>QueueText</name>
    <message>
        <source>The background thread&apos;s queue</source>
        <translation>后台线程的队列</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>%1 still held, %2 to go</source>
        <translation>还占着 %1，还需 %2</translation>
    </message>
    <message>
        <source>Let %1 pass</source>
        <translation>快进 %1</translation>
    </message>
</context>
<context>
    <name>SpanStyle</name>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>expiry</source>
        <translation>过期删除</translation>
    </message>
    <message>
        <source>eviction</source>
        <translation>内存淘汰</translation>
    </message>
    <message>
        <source>freeing</source>
        <translation>释放</translation>
    </message>
    <message>
        <source>defrag</source>
        <translation>碎片整理</translation>
    </message>
    <message>
        <source>fork</source>
        <translation>fork</translation>
    </message>
</context>
<context>
    <name>ThreadsText</name>
    <message>
        <source>One thread runs every command. Who waits when it is busy?</source>
        <translation>所有命令都由一个线程执行。它忙的时候，谁在等？</translation>
    </message>
    <message>
        <source>Delete a million fields, and watch clients pile up.</source>
        <translation>删除一百万个字段，看客户端请求如何积压。</translation>
    </message>
    <message>
        <source>The same, with the background thread&apos;s help.</source>
        <translation>同样的删除，改由后台线程帮忙。</translation>
    </message>
    <message>
        <source>A 50 MB string stays on the main thread. Why?</source>
        <translation>50 MB 的字符串仍由主线程释放。为什么？</translation>
    </message>
    <message>
        <source>still to be freed</source>
        <translation>待释放</translation>
    </message>
    <message>
        <source>In the background thread&apos;s queue, and still counted in used_memory. lazyfree_pending_objects is %1.</source>
        <translation>在后台线程的队列里，仍计入 used_memory。lazyfree_pending_objects 为 %1。</translation>
    </message>
    <message>
        <source>longest recent stall</source>
        <translation>近期最长阻塞</translation>
    </message>
    <message>
        <source>An estimate: the longest of the main thread&apos;s latest 128 pieces of work.</source>
        <translation>估算值：主线程最近 128 项工作中耗时最长的一项。</translation>
    </message>
    <message>
        <source>Values that the background thread has freed.</source>
        <translation>后台线程已释放的值的个数。</translation>
    </message>
</context>
</TS>
