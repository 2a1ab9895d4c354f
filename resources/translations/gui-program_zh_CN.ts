<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Preferences</name>
    <message>
        <source>This choice lasts only until you quit.</source>
        <translation>这项选择只在退出前有效。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Screenshot</name>
    <message>
        <source>There is no step %1: the script ends at step %2.</source>
        <translation>没有第 %1 步：脚本在第 %2 步结束。</translation>
    </message>
    <message>
        <source>There is no step %1: the lesson ends at step %2.</source>
        <translation>没有第 %1 步：这节课只有 %2 步。</translation>
    </message>
</context>
<context>
    <name>WindowHelp</name>
    <message>
        <source>give WIDTHxHEIGHT, from 800x600 to 8192x8192</source>
        <translation>请写成 宽x高，范围是 800x600 到 8192x8192</translation>
    </message>
    <message>
        <source>Watch how Redis stores, expires, evicts and frees what you type.</source>
        <translation>看 Redis 怎样存储、过期、淘汰和释放你输入的数据。</translation>
    </message>
    <message>
        <source>A script to open</source>
        <translation>要打开的脚本</translation>
    </message>
    <message>
        <source>Pin this view</source>
        <translation>固定显示这个视图</translation>
    </message>
    <message>
        <source>The window&apos;s size</source>
        <translation>窗口大小</translation>
    </message>
    <message>
        <source>The colours</source>
        <translation>配色</translation>
    </message>
    <message>
        <source>Play the script, save the window as a picture and exit; needs no display</source>
        <translation>运行脚本，把窗口存成图片后退出；不需要显示器</translation>
    </message>
    <message>
        <source>Stop at this step, counted over the whole script or lesson from 1</source>
        <translation>停在这一步（在整个脚本或课程中从 1 数起）</translation>
    </message>
    <message>
        <source>Show the solution of the lesson&apos;s step</source>
        <translation>显示课程这一步的答案</translation>
    </message>
    <message>
        <source>give a name that ends in .pdf, .html, .png or .svg</source>
        <translation>文件名应以 .pdf、.html、.png 或 .svg 结尾</translation>
    </message>
    <message>
        <source>Open this page</source>
        <translation>打开这个页面</translation>
    </message>
    <message>
        <source>Save the script as a .pdf or .html handout, or a step as .png or .svg; needs no display</source>
        <translation>把脚本保存为 .pdf 或 .html 讲义，或把某一步保存为 .png 或 .svg；无需显示器</translation>
    </message>
    <message>
        <source>Export only this command, counted from 1</source>
        <translation>只导出这一条命令，从 1 开始计数</translation>
    </message>
    <message>
        <source>Let Redis clients on this computer drive the sandbox; 0 picks a free port</source>
        <translation>允许本机的 Redis 客户端操作沙盒；0 表示自动选择空闲端口</translation>
    </message>
    <message>
        <source>Start on the full-screen stage, as F5 does</source>
        <translation>启动后直接进入全屏演示，同 F5</translation>
    </message>
    <message>
        <source>Open a lesson by its id or number, or a lesson file or folder</source>
        <translation>按 id 或编号打开一节内置课程，或打开课程文件、文件夹</translation>
    </message>
</context>
</TS>
