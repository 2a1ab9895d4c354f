<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>AccessText</name>
    <message>
        <source>On screen now</source>
        <translation>当前屏幕上的术语</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>全部术语</translation>
    </message>
    <message>
        <source>Other terms</source>
        <translation>其他术语</translation>
    </message>
    <message>
        <source>Moving about, and typing</source>
        <translation>移动焦点与输入</translation>
    </message>
    <message>
        <source>The next or previous control; Space presses a button</source>
        <translation>下一个或上一个控件；空格键按下按钮</translation>
    </message>
    <message>
        <source>In a command: complete the word</source>
        <translation>输入命令时：补全</translation>
    </message>
    <message>
        <source>In the console: earlier lines</source>
        <translation>在控制台中：之前输入的命令</translation>
    </message>
    <message>
        <source>On an empty line: a step back, a step forward, play</source>
        <translation>输入行为空时：后退一步、前进一步、播放</translation>
    </message>
    <message>
        <source>This sheet, unless a lesson has a hint to give</source>
        <translation>打开本表；课程中有提示可看时则显示提示</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动态效果</translation>
    </message>
    <message>
        <source>Go to the picture, or back</source>
        <translation>把焦点移到图上，或移回来</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配的条目。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>本页</translation>
    </message>
    <message>
        <source>%1 menu</source>
        <translation>“%1”菜单</translation>
    </message>
    <message>
        <source>With the focus on: %1</source>
        <translation>焦点在“%1”上时</translation>
    </message>
    <message>
        <source>On an empty line: go back, go on, go on</source>
        <translation>输入行为空时：后退、继续、继续</translation>
    </message>
</context>
</TS>
