<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>keyglass::CaptionBar</name>
    <message>
        <source>In %1: %2</source>
        <translation>%1 源码：%2</translation>
    </message>
</context>
<context>
    <name>keyglass::CommandEdit</name>
    <message>
        <source>Type a command, or HELP</source>
        <translation>输入命令，或 HELP</translation>
    </message>
</context>
<context>
    <name>keyglass::Console</name>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>You are looking at the past. A command typed now branches from here, and the later ones are dropped.</source>
        <translation>你正在看过去。现在输入命令会从这里分出新的时间线，后面的命令将被丢弃。</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Commands and replies</source>
        <translation>命令与回复</translation>
    </message>
    <message>
        <source>Working… Esc cancels.</source>
        <translation>正在执行……按 Esc 取消。</translation>
    </message>
    <message>
        <source>Cancelled; Up recalls the command. Nothing has changed.</source>
        <translation>已取消，按 ↑ 可找回命令。一切保持原样。</translation>
    </message>
    <message>
        <source>You are looking at the past. Clients go on in the present, and a command typed now runs there too.</source>
        <translation>你正在查看过去。客户端仍在当前时刻运行，现在输入的命令也在当前时刻执行。</translation>
    </message>
</context>
<context>
    <name>keyglass::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New sandbox</source>
        <translation>新建沙盒(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a script…</source>
        <translation>打开脚本(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Recent work</source>
        <translation>最近的操作(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save as a script…</source>
        <translation>另存为脚本(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>打开脚本</translation>
    </message>
    <message>
        <source>Scripts (*.redis *.txt);;All files (*)</source>
        <translation>脚本 (*.redis *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Save as a script</source>
        <translation>另存为脚本</translation>
    </message>
    <message>
        <source>What you type is kept here</source>
        <translation>你输入过的内容会保存在这里</translation>
    </message>
    <message>
        <source>Talks and comparisons</source>
        <translation>演示与并排对比</translation>
    </message>
</context>
<context>
    <name>keyglass::MainWindow</name>
    <message>
        <source>&amp;Playback</source>
        <translation>回放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Scenarios</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Continue where you left off</source>
        <translation>接着上次继续</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>沙盒</translation>
    </message>
    <message>
        <source>Scenario: %1. Click an earlier command to replay it.</source>
        <translation>场景：%1。点击更早的命令可以重放。</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>实际大小</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>下一个页面</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>上一个页面</translation>
    </message>
    <message>
        <source>Show or hide the settings</source>
        <translation>显示或隐藏设置</translation>
    </message>
    <message>
        <source>Switch the language to %1</source>
        <translation>把语言切换为 %1</translation>
    </message>
    <message>
        <source>Switch to the light theme</source>
        <translation>切换到浅色主题</translation>
    </message>
    <message>
        <source>Switch to the dark theme</source>
        <translation>切换到深色主题</translation>
    </message>
</context>
<context>
    <name>keyglass::MetricsPanel</name>
    <message>
        <source>Figures</source>
        <translation>关键指标</translation>
    </message>
</context>
<context>
    <name>keyglass::PageArea</name>
    <message>
        <source>Move the page sideways</source>
        <translation>左右移动页面</translation>
    </message>
    <message>
        <source>Move the page up or down</source>
        <translation>上下移动页面</translation>
    </message>
</context>
<context>
    <name>keyglass::PictureCursor</name>
    <message>
        <source>Next part</source>
        <translation>下一个部分</translation>
    </message>
    <message>
        <source>Previous part</source>
        <translation>上一个部分</translation>
    </message>
    <message>
        <source>The part below</source>
        <translation>下方的部分</translation>
    </message>
    <message>
        <source>The part above</source>
        <translation>上方的部分</translation>
    </message>
    <message>
        <source>Next button or key</source>
        <translation>下一个按钮或键</translation>
    </message>
    <message>
        <source>Previous button or key</source>
        <translation>上一个按钮或键</translation>
    </message>
    <message>
        <source>Press the button, or select the key</source>
        <translation>按下按钮，或选中这个键</translation>
    </message>
    <message>
        <source>Open the key in the Object view</source>
        <translation>在对象视图中打开这个键</translation>
    </message>
</context>
<context>
    <name>keyglass::ProfileChooser</name>
    <message>
        <source>Server: %1</source>
        <translation>服务器：%1</translation>
    </message>
    <message>
        <source>The server whose numbers these are. Choosing another runs your commands again on it.</source>
        <translation>这些数字对应的服务器。换一种，你的命令会在它上面重新执行。</translation>
    </message>
    <message>
        <source>The server whose numbers these are</source>
        <translation>这些数字对应的服务器</translation>
    </message>
</context>
<context>
    <name>keyglass::SceneView</name>
    <message>
        <source>Move the picture sideways</source>
        <translation>左右移动画面</translation>
    </message>
    <message>
        <source>Move the picture up or down</source>
        <translation>上下移动画面</translation>
    </message>
</context>
<context>
    <name>keyglass::SettingsPanel</name>
    <message>
        <source>Each change types its command</source>
        <translation>每次修改都会输入对应的命令</translation>
    </message>
</context>
<context>
    <name>keyglass::Splitter</name>
    <message>
        <source>Divider between the columns</source>
        <translation>两栏之间的分隔条</translation>
    </message>
    <message>
        <source>Move it left</source>
        <translation>向左移动</translation>
    </message>
    <message>
        <source>Move it right</source>
        <translation>向右移动</translation>
    </message>
    <message>
        <source>Move it all the way left</source>
        <translation>移到最左</translation>
    </message>
    <message>
        <source>Move it all the way right</source>
        <translation>移到最右</translation>
    </message>
</context>
<context>
    <name>keyglass::Stage</name>
    <message>
        <source>✓ Follow the steps</source>
        <translation>✓ 跟随步骤</translation>
    </message>
    <message>
        <source>Pinned to this view</source>
        <translation>已固定此视图</translation>
    </message>
    <message>
        <source>Switch views as the steps require, or stay on one.</source>
        <translation>随步骤切换视图，或固定在一个视图上。</translation>
    </message>
    <message>
        <source>Picture of the current step</source>
        <translation>当前步骤的图示</translation>
    </message>
    <message>
        <source>Show the buckets</source>
        <translation>显示桶</translation>
    </message>
    <message>
        <source>List the keys</source>
        <translation>列出所有键</translation>
    </message>
    <message>
        <source>View: %1</source>
        <translation>视图：%1</translation>
    </message>
    <message>
        <source>Follow the steps, or pin this view</source>
        <translation>跟随步骤，或固定在当前视图</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>视图</translation>
    </message>
</context>
<context>
    <name>keyglass::Transcript</name>
    <message>
        <source>Branched from the past: the commands struck out are no longer part of this timeline.</source>
        <translation>已从过去分出新的时间线：被划掉的命令不再属于这条时间线。</translation>
    </message>
    <message>
        <source>Earlier commands, run but not listed: %1</source>
        <translation>更早的 %1 条命令已执行，不再列出</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知命令</translation>
    </message>
    <message>
        <source>clients&gt; a flood of %1</source>
        <translation>客户端&gt; 密集命令 %1 条</translation>
    </message>
    <message>
        <source>Errors: %1. The first: %2</source>
        <translation>错误 %1 条，第一条：%2</translation>
    </message>
    <message>
        <source>client %1</source>
        <translation>客户端 %1</translation>
    </message>
    <message>
        <source>Replay the command at the cursor</source>
        <translation>重放光标处的命令</translation>
    </message>
</context>
<context>
    <name>keyglass::Transport</name>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1/%2 步</translation>
    </message>
    <message>
        <source>How fast steps play</source>
        <translation>步骤的播放速度</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>The clock that TTLs are read from. It waits while steps play, and while you look at the past.</source>
        <translation>TTL 依据的时钟。播放步骤或查看过去时，它会等待。</translation>
    </message>
    <message>
        <source>Clock %1</source>
        <translation>时钟 %1</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Speed: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Clock: %1</source>
        <translation>时钟：%1</translation>
    </message>
</context>
<context>
    <name>keyglass::TransportActions</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Replay the previous command</source>
        <translation>重放上一条命令</translation>
    </message>
    <message>
        <source>Replay the next command</source>
        <translation>重放下一条命令</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>回到起点</translation>
    </message>
    <message>
        <source>Back to the present</source>
        <translation>回到现在</translation>
    </message>
    <message>
        <source>Play slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Play faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>暂停时钟</translation>
    </message>
    <message>
        <source>Run the clock</source>
        <translation>启动时钟</translation>
    </message>
    <message>
        <source>Change the clock&apos;s speed</source>
        <translation>切换时钟速度</translation>
    </message>
    <message>
        <source>Jump to the next cron tick</source>
        <translation>跳到下一次定时任务</translation>
    </message>
    <message>
        <source>Jump one second</source>
        <translation>快进一秒</translation>
    </message>
    <message>
        <source>+1 s</source>
        <translation>+1 秒</translation>
    </message>
    <message>
        <source>Jump one minute</source>
        <translation>快进一分钟</translation>
    </message>
    <message>
        <source>+1 min</source>
        <translation>+1 分</translation>
    </message>
    <message>
        <source>Cancel a long command</source>
        <translation>取消耗时命令</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
</TS>
