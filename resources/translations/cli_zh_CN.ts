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
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Lessons: %1. Steps played: %2. Mistakes: %3.</source>
        <translation>课程 %1 节，已运行 %2 步，错误 %3 处。</translation>
    </message>
    <message>
        <source>List, take or check lessons</source>
        <translation>列出、学习或校验课程</translation>
    </message>
    <message>
        <source>A lesson file or folder (default: the course)</source>
        <translation>课程文件或文件夹（默认为内置课程）</translation>
    </message>
    <message>
        <source>List the lessons</source>
        <translation>列出课程</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>输出 JSON</translation>
    </message>
    <message>
        <source>Take a lesson</source>
        <translation>学习一节课</translation>
    </message>
    <message>
        <source>Play lessons and fail on a wrong claim</source>
        <translation>运行课程，发现说法有误即报错</translation>
    </message>
    <message>
        <source>Print the text with its figures</source>
        <translation>输出填好数值的文本</translation>
    </message>
    <message>
        <source>Print the facts of each step too</source>
        <translation>同时输出每个步骤的数据</translation>
    </message>
    <message>
        <source>Press Enter to go on.</source>
        <translation>按回车继续。</translation>
    </message>
    <message>
        <source>This step has no hint.</source>
        <translation>这一步没有提示。</translation>
    </message>
    <message>
        <source>Commonly said: %1</source>
        <translation>常见说法：%1</translation>
    </message>
    <message>
        <source>Recorded from a real server (%1): %2</source>
        <translation>真实服务器上的实测记录（%1）：%2</translation>
    </message>
    <message>
        <source>Press Enter to run the proof.</source>
        <translation>按回车运行验证命令。</translation>
    </message>
    <message>
        <source>Type: %1</source>
        <translation>请输入：%1</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>%1 (restart undoes your commands.)</source>
        <translation>%1（输入 restart 可撤销你的命令。）</translation>
    </message>
    <message>
        <source>Goal reached.</source>
        <translation>目标达成。</translation>
    </message>
    <message>
        <source>At any point, type a command, or hint, solution, restart or quit.</source>
        <translation>随时可以输入命令，或输入 hint（提示）、solution（答案）、restart（重来）、quit（退出）。</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>You have finished this lesson.</source>
        <translation>这节课学完了。</translation>
    </message>
    <message>
        <source>The eviction pool: %1</source>
        <translation>淘汰池：%1</translation>
    </message>
    <message>
        <source>The history is not being kept in %1: %2</source>
        <translation>无法把历史记录保存到 %1：%2</translation>
    </message>
    <message>
        <source>This lesson runs on %1.</source>
        <translation>本课运行在 %1 上。</translation>
    </message>
    <message>
        <source>keyglass-cli lessons list shows them all.</source>
        <translation>用 keyglass-cli lessons list 可以列出全部课程。</translation>
    </message>
    <message>
        <source>An id, a number or a file</source>
        <translation>课程 id、编号或文件</translation>
    </message>
    <message>
        <source>A manual clock moves only by SIM commands (default: real)</source>
        <translation>manual 时钟只随 SIM 命令前进（默认为 real）</translation>
    </message>
</context>
</TS>
