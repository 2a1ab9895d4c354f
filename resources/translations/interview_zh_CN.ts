<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>DeckText</name>
    <message>
        <source>One choice must be right, but %1 are.</source>
        <translation>必须恰好有一个选项正确，现在有 %1 个。</translation>
    </message>
    <message>
        <source>None of %1 draws was fair.</source>
        <translation>连续抽取 %1 次都不满足 fair 条件。</translation>
    </message>
    <message>
        <source>%1 (seed %2)</source>
        <translation>%1（种子 %2）</translation>
    </message>
    <message>
        <source>Interview questions: %1, with %2 seeds. Drills: %3, with %4 seeds.</source>
        <translation>面试题：%1 道，各用 %2 个种子。速算题：%3 种，各用 %4 个种子。</translation>
    </message>
    <message>
        <source>A question or title cannot hold a figure.</source>
        <translation>题目和标题中不能有需要计算的数值。</translation>
    </message>
    <message>
        <source>“%1” must have from 2 to %2 entries.</source>
        <translation>“%1”必须有 2 到 %2 项。</translation>
    </message>
    <message>
        <source>A question needs a “proof” with a “check”, or else “outside”.</source>
        <translation>每道题都需要带“check”的“proof”，否则要写“outside”。</translation>
    </message>
    <message>
        <source>The id %1 is taken.</source>
        <translation>id %1 已被占用。</translation>
    </message>
</context>
</TS>
