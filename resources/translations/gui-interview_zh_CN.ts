<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>keyglass::interview::Browser</name>
    <message>
        <source>You know %1 of %2</source>
        <translation>已掌握 %1 / %2</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索（Ctrl+F）</translation>
    </message>
    <message>
        <source>Questions by topic</source>
        <translation>按主题排列的题目</translation>
    </message>
    <message>
        <source>Nothing matches the search</source>
        <translation>没有匹配的题目</translation>
    </message>
    <message>
        <source>Go to the search field</source>
        <translation>转到搜索框</translation>
    </message>
    <message>
        <source>Go to the list</source>
        <translation>转到列表</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::CardPane</name>
    <message>
        <source>Answer aloud, in about a minute. Then compare, and tick the points that you made.</source>
        <translation>先用一分钟左右口头作答，再对照答案，勾选你说到的要点。</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>查看答案</translation>
    </message>
    <message>
        <source>What the interviewer may expect</source>
        <translation>面试官可能期待的答案</translation>
    </message>
    <message>
        <source>Outside the model, so answered in words</source>
        <translation>超出模型范围，只有文字解答</translation>
    </message>
    <message>
        <source>The follow-up</source>
        <translation>追问</translation>
    </message>
    <message>
        <source>Show its answer (F)</source>
        <translation>查看追问的答案（F）</translation>
    </message>
    <message>
        <source>Your answer, as a number</source>
        <translation>输入一个数字</translation>
    </message>
    <message>
        <source>I don&apos;t know</source>
        <translation>不会</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>答对了。</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>答错了。</translation>
    </message>
    <message>
        <source>Right: %1.</source>
        <translation>答对了：%1。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>The answer is %1, not %2.</source>
        <translation>答案是 %1，不是 %2。</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Another one</source>
        <translation>再来一题</translation>
    </message>
    <message>
        <source>▶ Show me (S)</source>
        <translation>▶ 看演示（S）</translation>
    </message>
    <message>
        <source>Take the lesson (L)</source>
        <translation>学习对应课程（L）</translation>
    </message>
    <message>
        <source>A good answer makes %1 points</source>
        <translation>好的回答包含 %1 个要点</translation>
    </message>
    <message>
        <source>Tick the key points that you made: %1 of %2, and %3 are needed</source>
        <translation>勾选你说到的要点：%1 / %2，至少需要 %3 个</translation>
    </message>
    <message>
        <source>I knew it</source>
        <translation>这题会了</translation>
    </message>
    <message>
        <source>Add to my review</source>
        <translation>加入错题复习</translation>
    </message>
    <message>
        <source>Ticked: %1</source>
        <translation>已勾选：%1</translation>
    </message>
    <message>
        <source>Not ticked: %1</source>
        <translation>未勾选：%1</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::InterviewPage</name>
    <message>
        <source>Review</source>
        <translation>错题复习</translation>
    </message>
    <message>
        <source>Review (%1 due)</source>
        <translation>错题复习（%1）</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>题库</translation>
    </message>
    <message>
        <source>The big one</source>
        <translation>压轴大题</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>速算练习</translation>
    </message>
    <message>
        <source>Mock interview</source>
        <translation>模拟面试</translation>
    </message>
    <message>
        <source>Weak topics</source>
        <translation>薄弱环节</translation>
    </message>
    <message>
        <source>Cheat sheet</source>
        <translation>速查表</translation>
    </message>
    <message>
        <source>Interview</source>
        <translation>面试</translation>
    </message>
    <message>
        <source>Answers and proofs</source>
        <translation>参考答案与演示</translation>
    </message>
    <message>
        <source>Memory in three parts</source>
        <translation>三段讲清内存管理</translation>
    </message>
    <message>
        <source>New figures each time</source>
        <translation>每次数字都不同</translation>
    </message>
    <message>
        <source>Against the clock</source>
        <translation>限时作答</translation>
    </message>
    <message>
        <source>What you missed</source>
        <translation>间隔重复</translation>
    </message>
    <message>
        <source>What to learn next</source>
        <translation>接下来学什么</translation>
    </message>
    <message>
        <source>One page to print</source>
        <translation>打印一页带走</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::ReportPane</name>
    <message>
        <source>Weak topics</source>
        <translation>薄弱环节</translation>
    </message>
    <message>
        <source>Answer some questions or take a mock interview, and your weak topics will show here.</source>
        <translation>做几道题或者来一场模拟面试，这里就会列出你的薄弱环节。</translation>
    </message>
    <message>
        <source>By your latest answer to each question and drill. The lessons teach what you missed.</source>
        <translation>按每道题最近一次作答统计。右侧的课程讲的正是你答错的内容。</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::RoundPane</name>
    <message>
        <source>Mock interview</source>
        <translation>模拟面试</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>错题复习</translation>
    </message>
    <message>
        <source>Answer each question aloud, then tick the key points that you made.</source>
        <translation>每道题先口头作答，再勾选你说到的要点。</translation>
    </message>
    <message>
        <source>Questions that you already know are left for last, so each interview differs.</source>
        <translation>优先抽取还没掌握的题，每场都不一样。</translation>
    </message>
    <message>
        <source>The clock stands still while you watch a proof or are on another page.</source>
        <translation>看演示或切到其他页面时，计时暂停。</translation>
    </message>
    <message>
        <source>What you miss goes into your review, and the result names the lessons to take.</source>
        <translation>答错的题会进入错题复习，结束后会推荐对应的课程。</translation>
    </message>
    <message>
        <source>Start the interview</source>
        <translation>开始面试</translation>
    </message>
    <message>
        <source>A question that you miss is due at once. Each time you then get it right, it waits longer: %1 days.</source>
        <translation>答错的题马上就可以复习。之后每答对一次，间隔就拉长一些：依次是 %1 天。</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Nothing is due until %1.</source>
        <translation>下一次复习在 %1。</translation>
    </message>
    <message>
        <source>Nothing is due.</source>
        <translation>目前没有要复习的题。</translation>
    </message>
    <message>
        <source>Due now: %1</source>
        <translation>待复习：%1 道</translation>
    </message>
    <message>
        <source>Start the review</source>
        <translation>开始复习</translation>
    </message>
    <message>
        <source>Question %1 of %2</source>
        <translation>第 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Drill: %1</source>
        <translation>速算：%1</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>End now</source>
        <translation>提前结束</translation>
    </message>
    <message>
        <source>Right: %1. Missed: %2. Not answered: %3.</source>
        <translation>答对 %1 道，答错 %2 道，未作答 %3 道。</translation>
    </message>
    <message>
        <source>Time is up. %1</source>
        <translation>时间到。%1</translation>
    </message>
    <message>
        <source>Finished in %1. %2</source>
        <translation>用时 %1。%2</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>questions, one from each topic</source>
        <translation>道问答题，每个主题一道</translation>
    </message>
    <message>
        <source>drills, marked by the engine</source>
        <translation>道速算题，由引擎判分</translation>
    </message>
    <message>
        <source>minutes</source>
        <translation>分钟</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::ScorePane</name>
    <message>
        <source>No answers</source>
        <translation>尚未作答</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>答对 %1 / %2</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::SheetPane</name>
    <message>
        <source>Redis memory on one page</source>
        <translation>一页纸看懂 Redis 内存</translation>
    </message>
    <message>
        <source>Redis 7.2 on 64-bit Linux, with default options. Figures from Keyglass&apos;s simulation.</source>
        <translation>Redis 7.2，64 位 Linux，默认配置。数据来自 Keyglass 的模拟。</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>保存为 PDF…</translation>
    </message>
    <message>
        <source>One A4 page, in the window&apos;s language.</source>
        <translation>A4 单页，语言与当前界面一致。</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::TalkPane</name>
    <message>
        <source>“How does Redis manage and reclaim memory?”</source>
        <translation>“Redis 是怎么管理和回收内存的？”</translation>
    </message>
    <message>
        <source>Name the three parts first, then take them in turn. Rehearse aloud: each point plays on the stage, while a timer runs.</source>
        <translation>先点明分三部分讲，再逐一展开。建议出声演练：每个要点都有动画，同时计时。</translation>
    </message>
    <message>
        <source>Rehearse with the timer</source>
        <translation>计时演练</translation>
    </message>
    <message>
        <source>Aim for %1</source>
        <translation>建议用时 %1</translation>
    </message>
    <message>
        <source>you took %1</source>
        <translation>你用了 %1</translation>
    </message>
</context>
<context>
    <name>keyglass::interview::Theatre</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>‹ Leave (Esc)</source>
        <translation>‹ 返回（Esc）</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>第 %1 部分</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
</context>
</TS>
