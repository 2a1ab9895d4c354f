<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>LessonText</name>
    <message>
        <source>The expression ends too early, after “%1”.</source>
        <translation>表达式在“%1”之后不完整。</translation>
    </message>
    <message>
        <source>The expression cannot be read from “%1” on.</source>
        <translation>表达式从“%1”起无法解析。</translation>
    </message>
    <message>
        <source>The expression is too long. Name parts of it with “let”.</source>
        <translation>表达式太长。请用“let”给其中几部分命名。</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>“%1” must be text. Put it in quotes or under &gt;- if it holds “: ” or starts with a bracket.</source>
        <translation>“%1”必须是文本。如果含有“: ”或以括号开头，请加引号，或写在 &gt;- 之下。</translation>
    </message>
    <message>
        <source>“%1” is empty.</source>
        <translation>“%1”是空的。</translation>
    </message>
    <message>
        <source>“%1” must be a whole number from %2 to %3.</source>
        <translation>“%1”必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>Lines of the form “name: value” are expected here.</source>
        <translation>这里应当是“名称: 值”形式的行。</translation>
    </message>
    <message>
        <source>Answer with a key&apos;s name.</source>
        <translation>请回答一个键名。</translation>
    </message>
    <message>
        <source>Answer with a number.</source>
        <translation>请回答一个数字。</translation>
    </message>
    <message>
        <source>An id is up to 64 lower-case letters, digits and hyphens.</source>
        <translation>id 只能由小写字母、数字和连字符组成，最长 64 个字符。</translation>
    </message>
    <message>
        <source>A title or summary cannot hold a figure.</source>
        <translation>标题和简介中不能有待填入的数值。</translation>
    </message>
    <message>
        <source>This lesson needs a newer Keyglass.</source>
        <translation>这节课需要更新版本的 Keyglass。</translation>
    </message>
    <message>
        <source>A lesson has at most %1 steps.</source>
        <translation>一节课最多 %1 步。</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>内存布局</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>过期删除</translation>
    </message>
    <message>
        <source>Eviction</source>
        <translation>内存淘汰</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>生产实践</translation>
    </message>
    <message>
        <source>Incidents</source>
        <translation>故障排查</translation>
    </message>
    <message>
        <source>More lessons</source>
        <translation>更多课程</translation>
    </message>
    <message>
        <source>True</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Partly true</source>
        <translation>不全对</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Not true</source>
        <translation>不正确</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>文件或文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>%1 holds no .yaml files.</source>
        <translation>%1 中没有 .yaml 文件。</translation>
    </message>
    <message>
        <source>%1 has the same id.</source>
        <translation>id 与 %1 重复。</translation>
    </message>
    <message>
        <source>“%1” is not known here. Did you mean “%2”?</source>
        <translation>这里不能用“%1”。是不是想写“%2”？</translation>
    </message>
    <message>
        <source>“%1” is not known here.</source>
        <translation>这里不能用“%1”。</translation>
    </message>
    <message>
        <source>“%1” is not known here. These are: %2</source>
        <translation>这里不能用“%1”。可用的有：%2</translation>
    </message>
    <message>
        <source>%1 fails: %2. If it is meant to, write “fails” before it.</source>
        <translation>%1 执行出错：%2。如果本来就该出错，请在前面写上“fails”。</translation>
    </message>
    <message>
        <source>%1 is meant to fail, but it succeeds.</source>
        <translation>%1 本该出错，却执行成功了。</translation>
    </message>
    <message>
        <source>There is no key %1 at this point.</source>
        <translation>此时不存在键 %1。</translation>
    </message>
    <message>
        <source>A name is made of letters, digits and _.</source>
        <translation>名称只能由字母、数字和 _ 组成。</translation>
    </message>
    <message>
        <source>These commands are too many or too long. SIM FILL makes keys in bulk.</source>
        <translation>命令太多或太长。批量生成键请用 SIM FILL。</translation>
    </message>
    <message>
        <source>That is the command&apos;s last step, so nothing is left to predict.</source>
        <translation>这已是命令的最后一步，没有可预测的内容了。</translation>
    </message>
    <message>
        <source>The command has no such step. Its steps are: %1</source>
        <translation>这条命令没有这样的步骤。它的步骤是：%1</translation>
    </message>
    <message>
        <source>This slip is the right answer.</source>
        <translation>这个“易错答案”其实是正确答案。</translation>
    </message>
    <message>
        <source>The goal is met before the learner acts.</source>
        <translation>学习者还没动手，目标就已经达成了。</translation>
    </message>
    <message>
        <source>This cheat meets the goal. Add a rule against it.</source>
        <translation>这种取巧做法也能达成目标。请加一条规则来排除它。</translation>
    </message>
    <message>
        <source>The solution misses the goal. %1</source>
        <translation>参考解法没有达成目标。%1</translation>
    </message>
    <message>
        <source>Progress cannot be saved, as %1 cannot be locked.</source>
        <translation>无法锁定 %1，进度未能保存。</translation>
    </message>
    <message>
        <source>%1 is from a newer Keyglass. Nothing was imported.</source>
        <translation>%1 来自更新版本的 Keyglass，未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 is not a progress file, or is damaged. Nothing was imported.</source>
        <translation>%1 不是进度文件，或者已损坏，未导入任何内容。</translation>
    </message>
    <message>
        <source>%1 is from a newer Keyglass. It is left alone, and progress is not saved.</source>
        <translation>%1 来自更新版本的 Keyglass。该文件保持原样，本次进度不会保存。</translation>
    </message>
    <message>
        <source>The progress file could not be read. It has been set aside as %1.</source>
        <translation>进度文件无法读取，已改名保留为 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be read. It is left alone, and progress is not saved.</source>
        <translation>无法读取 %1。该文件保持原样，本次进度不会保存。</translation>
    </message>
    <message>
        <source>%1 fails: %2</source>
        <translation>%1 执行出错：%2</translation>
    </message>
    <message>
        <source>%1 %2 %3 has no result.</source>
        <translation>%1 %2 %3 无法计算。</translation>
    </message>
    <message>
        <source>“%1” does not hold: the run gives %2.</source>
        <translation>“%1”不成立：实际运行得到 %2。</translation>
    </message>
    <message>
        <source>A command is expected here.</source>
        <translation>这里应当是一条命令。</translation>
    </message>
    <message>
        <source>“%1” belongs in a step with one of: %2</source>
        <translation>“%1”只能用在含有下列之一的步骤中：%2</translation>
    </message>
    <message>
        <source>Write it like “before victim_chosen” or “after allocated 2”.</source>
        <translation>请写成“before victim_chosen”或“after allocated 2”的形式。</translation>
    </message>
    <message>
        <source>A choice needs “right”, or “why” to say why it is wrong.</source>
        <translation>选项要么有“right”，要么用“why”说明错在哪里。</translation>
    </message>
    <message>
        <source>There must be 2 to 6 choices, and “right” in exactly one.</source>
        <translation>选项须有 2 到 6 个，且恰好一个带有“right”。</translation>
    </message>
    <message>
        <source>A myth needs a “proof” with a “check” under “then”, or “recorded”.</source>
        <translation>myth 需要“proof”并在“then”下写“check”，或者提供“recorded”。</translation>
    </message>
    <message>
        <source>A ` or ** is not closed.</source>
        <translation>有 ` 或 ** 没有闭合。</translation>
    </message>
    <message>
        <source>The “%1” text lacks the figure %2.</source>
        <translation>“%1”文本中缺少数值 %2。</translation>
    </message>
    <message>
        <source>%1 comes to nil.</source>
        <translation>%1 的结果是 nil。</translation>
    </message>
    <message>
        <source>The “%1” text is missing.</source>
        <translation>缺少“%1”文本。</translation>
    </message>
    <message>
        <source>%1 is neither true nor false. Compare it with something.</source>
        <translation>%1 不是真假值，请把它写成比较式。</translation>
    </message>
    <message>
        <source>%1 is not a number.</source>
        <translation>%1 不是数字。</translation>
    </message>
    <message>
        <source>There is no item %1 among %2. Items count from 1.</source>
        <translation>共有 %2 项，没有第 %1 项。序号从 1 开始。</translation>
    </message>
    <message>
        <source>repeat makes from 0 to %1 characters.</source>
        <translation>repeat 只能生成 0 到 %1 个字符。</translation>
    </message>
    <message>
        <source>%1 has the wrong number of arguments.</source>
        <translation>%1 的参数个数不对。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>An alias cannot stand inside what it names.</source>
        <translation>别名不能出现在它所指的内容之中。</translation>
    </message>
    <message>
        <source>The text holds a control character.</source>
        <translation>文本中含有控制字符。</translation>
    </message>
    <message>
        <source>YAML tags are not used. Quote text that starts with “!”.</source>
        <translation>不支持 YAML 标签。以“!”开头的文本请加引号。</translation>
    </message>
    <message>
        <source>The file holds too much, counting what its aliases repeat.</source>
        <translation>算上别名重复的部分，文件内容太多了。</translation>
    </message>
    <message>
        <source>This is nested too deeply.</source>
        <translation>嵌套层数太深。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1 KiB.</source>
        <translation>文件超过了 %1 KiB 的上限。</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. Save the file as UTF-8.</source>
        <translation>这不是 UTF-8 文本。请以 UTF-8 编码保存文件。</translation>
    </message>
    <message>
        <source>Indent with plain spaces, not with tabs or wide spaces.</source>
        <translation>请用半角空格缩进，不要用制表符或全角空格。</translation>
    </message>
    <message>
        <source>A file holds one YAML document, and another starts here.</source>
        <translation>一个文件只能有一个 YAML 文档，而这里又开始了一个。</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1). Check the indentation, and put text that holds “: ” or starts with a sign under &gt;-.</source>
        <translation>这不是合法的 YAML（%1）。请检查缩进；含有“: ”或以符号开头的文本请写在 &gt;- 之下。</translation>
    </message>
    <message>
        <source>There is no such lesson or file. %1</source>
        <translation>没有这节课，也没有这个文件。%1</translation>
    </message>
    <message>
        <source>YAML takes “ #” as the start of a comment. Put the text under &gt;-.</source>
        <translation>YAML 会把“ #”当作注释的开头。请把这段文本写在 &gt;- 之下。</translation>
    </message>
    <message>
        <source>Try again, or take the hint or the solution.</source>
        <translation>再试一次，或者看看提示和答案。</translation>
    </message>
    <message>
        <source>The values named with “let” take more than %1 MiB.</source>
        <translation>用“let”命名的值总共超过了 %1 MiB。</translation>
    </message>
    <message>
        <source>With its figures filled in, this is longer than %1 characters.</source>
        <translation>填入数值后，长度超过了 %1 个字符。</translation>
    </message>
    <message>
        <source>The reply is too large for a lesson. Ask for its length, or a part of it.</source>
        <translation>回复太大，课程无法使用。请改为查询它的长度或其中一部分。</translation>
    </message>
    <message>
        <source>The number is too large.</source>
        <translation>数值太大。</translation>
    </message>
    <message>
        <source>Newer servers</source>
        <translation>新版服务器</translation>
    </message>
    <message>
        <source>There is no lesson %1. They are numbered from 1 to %2.</source>
        <translation>没有第 %1 课，课程编号是 1 到 %2。</translation>
    </message>
    <message>
        <source>%1 is too big to compare.</source>
        <translation>%1 太大，无法比较。</translation>
    </message>
</context>
</TS>
