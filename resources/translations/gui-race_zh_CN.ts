<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>RacePicture</name>
    <message>
        <source>Hit ratio over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit ratio against maxmemory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 with %3, room for %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every map shows the same keys. Read it like text: from the key used longest ago to the one used last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivors among the last %1 used, oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Survivors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No map: at the end, no key has a future.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Racing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed lines are reference policies, which Redis does not have. belady runs last, as it needs the whole future.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>keyglass::ContestantPicker</name>
    <message>
        <source>A policy with other settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contestants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+ Other settings…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>keyglass::RaceForm</name>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distinct keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading or number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>likewise, or none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Requests a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace&apos;s, or 1,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace&apos;s, or 100</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trace&apos;s, or e.g. 10m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room&apos;s unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also with 1/8 to 4 times the room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a trace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>keyglass::RacePage</name>
    <message>
        <source>The race was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the trace itself. Export to another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results as JSON…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surviving keys as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture as PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture as SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race (Ctrl+Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a workload and contestants, and race them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This sandbox starts where %1 finished the race on “%2”. A script cannot hold those keys: saved and reopened, the commands after this one run on an empty server.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Race</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
