<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Command</name>
    <message>
        <source>Checks that the server answers.</source>
        <translation>检查服务器是否有响应。</translation>
    </message>
    <message>
        <source>Returns the message.</source>
        <translation>原样返回消息。</translation>
    </message>
</context>
</TS>
