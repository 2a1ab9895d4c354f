<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ListenBar</name>
    <message>
        <source>Listening on 127.0.0.1:%1</source>
        <translation>正在监听 127.0.0.1:%1</translation>
    </message>
    <message>
        <source>Connections from clients</source>
        <translation>客户端连接</translation>
    </message>
    <message>
        <source>No clients. Try redis-cli -p %1</source>
        <translation>暂无客户端。试试 redis-cli -p %1</translation>
    </message>
    <message>
        <source>Clients connected: %1</source>
        <translation>已连接 %1 个客户端</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop listening for clients</source>
        <translation>停止监听客户端</translation>
    </message>
</context>
<context>
    <name>Listening</name>
    <message>
        <source>Listen for clients</source>
        <translation>监听客户端</translation>
    </message>
    <message>
        <source>Listen</source>
        <translation>监听</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop &amp;listening for clients</source>
        <translation>停止监听客户端(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Listen for clients…</source>
        <translation>监听客户端(&amp;L)…</translation>
    </message>
    <message>
        <source>Any program on this computer will be able to send commands, with no password.</source>
        <translation>本机的任何程序都将能发送命令，无需密码。</translation>
    </message>
    <message>
        <source>&amp;Port on 127.0.0.1:</source>
        <translation>127.0.0.1 上的端口(&amp;P)：</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
</context>
</TS>
