<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CliText</name>
    <message>
        <source>There may be more keys than these.</source>
        <translation>可能还有更多的键未列出。</translation>
    </message>
    <message>
        <source>Print only the replies</source>
        <translation>只输出回复，不讲解步骤</translation>
    </message>
    <message>
        <source>A file of commands, or - for standard input</source>
        <translation>命令脚本文件，- 表示标准输入</translation>
    </message>
    <message>
        <source>Tell each command&apos;s steps too</source>
        <translation>同时讲解每条命令的执行步骤</translation>
    </message>
    <message>
        <source>The port; 0 picks a free one</source>
        <translation>端口号，0 表示自动选择空闲端口</translation>
    </message>
    <message>
        <source>A manual clock moves only by SIM ADVANCE (default: real)</source>
        <translation>manual 时钟只随 SIM ADVANCE 前进（默认为 real）</translation>
    </message>
    <message>
        <source>Shows how Redis manages memory. Without a subcommand, it opens a console.</source>
        <translation>演示 Redis 如何管理内存。不带子命令时进入交互式控制台。</translation>
    </message>
    <message>
        <source>Run a script and print the replies</source>
        <translation>运行脚本并输出回复</translation>
    </message>
    <message>
        <source>Serve Redis clients on 127.0.0.1</source>
        <translation>在 127.0.0.1 上为 Redis 客户端提供服务</translation>
    </message>
    <message>
        <source>Keyglass %1 simulates %2. Nothing is saved, and no server is involved.</source>
        <translation>Keyglass %1，正在模拟 %2。不连接任何服务器，数据也不会保存。</translation>
    </message>
    <message>
        <source>Try SET user:1 hello. HELP lists the commands, Tab completes and Ctrl-D leaves.</source>
        <translation>试试 SET user:1 hello。HELP 列出所有命令，Tab 补全，Ctrl-D 退出。</translation>
    </message>
    <message>
        <source>Cancelled. Everything is as it was before the command.</source>
        <translation>已取消，状态与执行这条命令之前相同。</translation>
    </message>
    <message>
        <source>Cannot write the output: %1</source>
        <translation>无法写入输出：%1</translation>
    </message>
    <message>
        <source>Listening on 127.0.0.1:%1. Ctrl-C stops the server.</source>
        <translation>正在监听 127.0.0.1:%1，按 Ctrl-C 停止。</translation>
    </message>
    <message>
        <source>%1% done. Ctrl-C cancels.</source>
        <translation>已完成 %1%，按 Ctrl-C 取消。</translation>
    </message>
</context>
</TS>
