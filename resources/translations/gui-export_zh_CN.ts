<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ExportText</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Drawing the steps…</source>
        <translation>正在绘制各个步骤…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was saved.</source>
        <translation>已取消导出，没有保存任何内容。</translation>
    </message>
    <message>
        <source>&amp;Copy the step as PNG</source>
        <translation>将当前步骤复制为 PNG(&amp;C)</translation>
    </message>
    <message>
        <source>Copy the step as S&amp;VG</source>
        <translation>将当前步骤复制为 SVG(&amp;V)</translation>
    </message>
    <message>
        <source>Save the step as a &amp;picture…</source>
        <translation>将当前步骤保存为图片(&amp;P)…</translation>
    </message>
    <message>
        <source>Export &amp;this command as a handout…</source>
        <translation>将当前命令导出为讲义(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Export all commands as a handout…</source>
        <translation>将全部命令导出为讲义(&amp;E)…</translation>
    </message>
    <message>
        <source>The step is on the clipboard.</source>
        <translation>当前步骤已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Nothing was saved, as the name&apos;s ending must be one of these: %1</source>
        <translation>没有保存，文件扩展名必须是以下之一：%1</translation>
    </message>
    <message>
        <source>Answer the question first: a handout would give it away.</source>
        <translation>请先回答问题，否则讲义会泄露答案。</translation>
    </message>
    <message>
        <source>No command is on screen.</source>
        <translation>当前没有显示任何命令。</translation>
    </message>
    <message>
        <source>PDF to print (*.pdf);;Web page to step through (*.html)</source>
        <translation>适合打印的 PDF (*.pdf);;可逐步浏览的网页 (*.html)</translation>
    </message>
    <message>
        <source>Predict: %1</source>
        <translation>预测：%1</translation>
    </message>
    <message>
        <source>Write your prediction down before you go on to the next page.</source>
        <translation>先写下你的预测，再看下一页。</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>There are no commands to export.</source>
        <translation>没有可导出的命令。</translation>
    </message>
    <message>
        <source>A handout holds at most %1 steps, and this one has more. Export one command, or split the script. SIM FILL makes many keys in a few steps.</source>
        <translation>一份讲义最多包含 %1 步，这份已超出。请只导出一条命令，或拆分脚本。SIM FILL 只需几步就能生成大量键。</translation>
    </message>
    <message>
        <source>There is no command %1: the script ends at command %2.</source>
        <translation>没有第 %1 条命令：脚本共 %2 条命令。</translation>
    </message>
    <message>
        <source>There is no step %1: the script ends at step %2.</source>
        <translation>没有第 %1 步：脚本到第 %2 步结束。</translation>
    </message>
    <message>
        <source>Keyglass&apos;s simulation of %1, seed %2</source>
        <translation>由 Keyglass 模拟 %1，随机种子 %2</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1/%2 步</translation>
    </message>
    <message>
        <source>(%1 later)</source>
        <translation>（%1 之后）</translation>
    </message>
    <message>
        <source>Picture: the %1 view</source>
        <translation>图示：%1视图</translation>
    </message>
    <message>
        <source>The picture in words</source>
        <translation>图示的文字说明</translation>
    </message>
    <message>
        <source>In closing</source>
        <translation>结语</translation>
    </message>
    <message>
        <source>Reveal the answer</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>The page would be larger than the limit of %1 MiB. Export one command, or split the script.</source>
        <translation>网页将超过 %1 MiB 的上限。请只导出一条命令，或拆分脚本。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Go to a command</source>
        <translation>跳转到命令</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>揭晓</translation>
    </message>
    <message>
        <source>Step with ← and →, or Page Up and Page Down. Hovering explains a box.</source>
        <translation>用 ← 和 →，或 Page Up 和 Page Down 翻看各步。鼠标悬停在方框上可查看说明。</translation>
    </message>
</context>
</TS>
