<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ComparisonText</name>
    <message>
        <source>LRU against LFU</source>
        <translation>LRU 对比 LFU</translation>
    </message>
    <message>
        <source>Both caches get 500 KiB, which is too little for all 5,000 keys.</source>
        <translation>两边的缓存都只有 500 KiB，装不下全部 5,000 个键。</translation>
    </message>
    <message>
        <source>Ordinary traffic warms them up: a few keys are read far more often than the rest.</source>
        <translation>先用日常流量预热：少数键的访问量远高于其余的键。</translation>
    </message>
    <message>
        <source>A batch job reads 10,000 other keys, once each.</source>
        <translation>一个批处理任务读了另外 10,000 个键，每个只读一次。</translation>
    </message>
    <message>
        <source>We clear the counters…</source>
        <translation>把计数器清零……</translation>
    </message>
    <message>
        <source>…and make sure that both sides get the very same requests.</source>
        <translation>……并保证两边收到完全相同的请求。</translation>
    </message>
    <message>
        <source>The ordinary traffic returns. Which cache has more hits?</source>
        <translation>日常流量回来了。哪一边命中得更多？</translation>
    </message>
    <message>
        <source>LFU. To LRU the scanned keys were the newest, so they pushed the popular ones out.</source>
        <translation>LFU。在 LRU 看来，刚扫描过的键最新，热点键就被它们挤了出去。</translation>
    </message>
    <message>
        <source>hz 10 against 50</source>
        <translation>hz 10 对比 50</translation>
    </message>
    <message>
        <source>Both servers get 19,000 keys that live for a day…</source>
        <translation>两台服务器都写入 19,000 个存活一天的键……</translation>
    </message>
    <message>
        <source>…and 1,000 that live for a second.</source>
        <translation>……再写入 1,000 个只存活一秒的键。</translation>
    </message>
    <message>
        <source>Ten seconds pass. Which side has fewer dead keys left?</source>
        <translation>十秒之后，哪一边残留的过期键更少？</translation>
    </message>
    <message>
        <source>With so few dead keys a tick mostly stops after one round, so hz sets the pace.</source>
        <translation>过期键占比这么低，每次定期删除大多只做一轮，快慢就由 hz 决定。</translation>
    </message>
    <message>
        <source>Dead keys still count, and still hold their memory.</source>
        <translation>残留的过期键仍被计数，也仍占着内存。</translation>
    </message>
    <message>
        <source>DEL against UNLINK</source>
        <translation>DEL 对比 UNLINK</translation>
    </message>
    <message>
        <source>Both servers get a hash of a million fields. With lazyfree-lazy-user-del, DEL acts as UNLINK.</source>
        <translation>两台服务器都有一个百万字段的哈希。打开 lazyfree-lazy-user-del 后，DEL 等同于 UNLINK。</translation>
    </message>
    <message>
        <source>Which side keeps its clients waiting, and which gets its memory back first?</source>
        <translation>哪一边会让客户端等待？哪一边先收回内存？</translation>
    </message>
    <message>
        <source>DEL does both: it frees every field on the main thread. UNLINK hands them over.</source>
        <translation>都是 DEL：它在主线程里逐个释放字段，UNLINK 则交给后台线程。</translation>
    </message>
    <message>
        <source>A second later, the background thread has caught up.</source>
        <translation>一秒之后，后台线程也释放完了。</translation>
    </message>
</context>
<context>
    <name>DifferenceText</name>
    <message>
        <source>hit ratio</source>
        <translation>命中率</translation>
    </message>
    <message>
        <source>The share of reads that found their key, since the start or CONFIG RESETSTAT.</source>
        <translation>自启动或 CONFIG RESETSTAT 以来，找到了键的读请求所占的比例。</translation>
    </message>
</context>
<context>
    <name>KeptScript</name>
    <message>
        <source>Your work is not being kept. %1</source>
        <translation>你的工作没有被保存。%1</translation>
    </message>
</context>
<context>
    <name>keyglass::ComparePage</name>
    <message>
        <source>Figures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Left picture</source>
        <translation>左侧画面</translation>
    </message>
    <message>
        <source>Right picture</source>
        <translation>右侧画面</translation>
    </message>
    <message>
        <source>Both pictures</source>
        <translation>两侧画面</translation>
    </message>
    <message>
        <source>Switch between figures and pictures</source>
        <translation>在指标与画面之间切换</translation>
    </message>
    <message>
        <source>The sandbox&apos;s commands</source>
        <translation>沙盒里的命令</translation>
    </message>
    <message>
        <source>No commands yet</source>
        <translation>从空白开始</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>对比内容</translation>
    </message>
</context>
<context>
    <name>keyglass::LessonTalk</name>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>A command is waiting for its answer. Reveal it first, with Page Down.</source>
        <translation>有一条命令正等着揭晓答案，请先按 Page Down。</translation>
    </message>
</context>
<context>
    <name>keyglass::PairBody</name>
    <message>
        <source>The replies and figures agree.</source>
        <translation>两边的响应和指标都一致。</translation>
    </message>
    <message>
        <source>≠ They differ in: %1</source>
        <translation>≠ 不同之处：%1</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>the reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>on the other side&apos;s scale</source>
        <translation>与另一侧同刻度</translation>
    </message>
</context>
<context>
    <name>keyglass::Presenter</name>
    <message>
        <source>Present</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Present from here</source>
        <translation>从此处开始演示</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Present a prepared talk: the life of a key</source>
        <translation>演示示例讲稿：一个键的一生</translation>
    </message>
    <message>
        <source>While clients may connect, the stage is live, without the script&apos;s captions.</source>
        <translation>监听客户端时，这里显示实时沙盒，不显示脚本的字幕。</translation>
    </message>
</context>
<context>
    <name>keyglass::PromptBar</name>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
</context>
<context>
    <name>keyglass::Screen</name>
    <message>
        <source>Working… Esc cancels.</source>
        <translation>正在执行……按 Esc 取消。</translation>
    </message>
    <message>
        <source>Page Down goes on, and Page Up goes back.</source>
        <translation>按 Page Down 前进，按 Page Up 后退。</translation>
    </message>
    <message>
        <source>… The rest is in the console, after Esc.</source>
        <translation>……其余内容可按 Esc 后在控制台查看。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Go on, or reveal</source>
        <translation>前进或揭晓</translation>
    </message>
    <message>
        <source>Skip to the command&apos;s last step</source>
        <translation>跳到这条命令的最后一步</translation>
    </message>
    <message>
        <source>Step back into a summary</source>
        <translation>回看被汇总的步骤</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Cancel a long command, or leave the stage</source>
        <translation>取消耗时的命令，或退出演示</translation>
    </message>
    <message>
        <source>List the bookmarks</source>
        <translation>列出书签</translation>
    </message>
    <message>
        <source>Next bookmark</source>
        <translation>下一个书签</translation>
    </message>
    <message>
        <source>Previous bookmark</source>
        <translation>上一个书签</translation>
    </message>
    <message>
        <source>Bookmark %1</source>
        <translation>书签 %1</translation>
    </message>
    <message>
        <source>Bookmarks</source>
        <translation>书签</translation>
    </message>
    <message>
        <source>Go to the end</source>
        <translation>跳到结尾</translation>
    </message>
</context>
<context>
    <name>keyglass::SideForm</name>
    <message>
        <source>Left server</source>
        <translation>左侧服务器</translation>
    </message>
    <message>
        <source>Right server</source>
        <translation>右侧服务器</translation>
    </message>
    <message>
        <source>Left options</source>
        <translation>左侧配置</translation>
    </message>
    <message>
        <source>Right options</source>
        <translation>右侧配置</translation>
    </message>
    <message>
        <source>Options, such as: hz 50 maxmemory 1mb</source>
        <translation>配置项，例如：hz 50 maxmemory 1mb</translation>
    </message>
</context>
<context>
    <name>keyglass::SoloBody</name>
    <message>
        <source>%1, with no keys yet</source>
        <translation>%1，还没有任何键</translation>
    </message>
    <message>
        <source>Before this command, the server looks like this.</source>
        <translation>执行这条命令之前，服务器是这样的。</translation>
    </message>
</context>
<context>
    <name>keyglass::Talk</name>
    <message>
        <source>client %1</source>
        <translation>客户端 %1</translation>
    </message>
    <message>
        <source>This is the past, and clients go on. Ctrl+End returns to the present.</source>
        <translation>这是过去的状态，客户端仍在运行。按 Ctrl+End 回到现在。</translation>
    </message>
</context>
</TS>
