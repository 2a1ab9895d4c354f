<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>LessonText</name>
    <message>
        <source>The expression ends too early, after “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression cannot be read from “%1” on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression is too long. Name parts of it with “let”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be text. Put it in quotes or under &gt;- if it holds “: ” or starts with a bracket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines of the form “name: value” are expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite. Try again, or take the hint or the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer with a key&apos;s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer with a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An id is up to 64 lower-case letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title or summary cannot hold a figure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lesson needs a newer Keyglass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lesson has at most %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not true</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds no .yaml files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the same id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known here. These are: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails: %2. If it is meant to, write “fails” before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is meant to fail, but it succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no key %1 at this point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name is made of letters, digits and _.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These commands are too many or too long. SIM FILL makes keys in bulk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the command&apos;s last step, so nothing is left to predict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command has no such step. Its steps are: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This slip is the right answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is met before the learner acts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cheat meets the goal. Add a rule against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solution misses the goal. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress cannot be saved, as %1 cannot be locked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Keyglass. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a progress file, or is damaged. Nothing was imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Keyglass. It is left alone, and progress is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The progress file could not be read. It has been set aside as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read. It is left alone, and progress is not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3 has no result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” does not hold: the run gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command is expected here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” belongs in a step with one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like “before victim_chosen” or “after allocated 2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A choice needs “right”, or “why” to say why it is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There must be 2 to 6 choices, and “right” in exactly one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A myth needs a “proof” with a “check” under “then”, or “recorded”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ` or ** is not closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “%1” text lacks the figure %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes to nil.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The “%1” text is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is neither true nor false. Compare it with something.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no item %1 among %2. Items count from 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repeat makes from 0 to %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the wrong number of arguments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alias cannot stand inside what it names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds a control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML tags are not used. Quote text that starts with “!”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds too much, counting what its aliases repeat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 KiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Indent with plain spaces, not with tabs or wide spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file holds one YAML document, and another starts here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation, and put text that holds “: ” or starts with a sign under &gt;-.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
