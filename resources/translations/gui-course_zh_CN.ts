<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CardText</name>
    <message>
        <source>Commonly said:</source>
        <translation>常见说法：</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Recorded from a real server (%1):</source>
        <translation>真实服务器上的实测记录（%1）：</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>提示：</translation>
    </message>
    <message>
        <source>Type in the console:</source>
        <translation>在控制台输入：</translation>
    </message>
    <message>
        <source>That was a different command. No harm done: type this one when you are ready.</source>
        <translation>这不是要输入的那条命令。没关系，准备好了再输入它。</translation>
    </message>
    <message>
        <source>Reach the goal with commands of your own.</source>
        <translation>请自己输入命令来达成目标。</translation>
    </message>
    <message>
        <source>Goal:</source>
        <translation>目标：</translation>
    </message>
    <message>
        <source>Restart undoes your commands.</source>
        <translation>点“重来”可撤销你的命令。</translation>
    </message>
    <message>
        <source>One solution:</source>
        <translation>参考解法：</translation>
    </message>
    <message>
        <source>✓ Goal reached.</source>
        <translation>✓ 目标达成。</translation>
    </message>
    <message>
        <source>✓ Right.</source>
        <translation>✓ 答对了。</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>答案是 %1。</translation>
    </message>
    <message>
        <source>Not %1.</source>
        <translation>不是 %1。</translation>
    </message>
    <message>
        <source>The commands that test your work all succeed</source>
        <translation>用于检验的命令全部执行成功</translation>
    </message>
</context>
<context>
    <name>keyglass::CourseMap</name>
    <message>
        <source>%1 of %2 lessons finished</source>
        <translation>已学完 %1 / %2 节</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>继续：%1</translation>
    </message>
    <message>
        <source>Start: %1</source>
        <translation>开始：%1</translation>
    </message>
    <message>
        <source>Lessons (*.yaml *.yml)</source>
        <translation>课程 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开课程文件…</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Export progress…</source>
        <translation>导出进度…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Progress (*.json)</source>
        <translation>进度 (*.json)</translation>
    </message>
    <message>
        <source>Your progress is saved as %1.</source>
        <translation>进度已保存为 %1。</translation>
    </message>
    <message>
        <source>%1 has been merged into your progress.</source>
        <translation>已将 %1 合并到你的进度中。</translation>
    </message>
    <message>
        <source>Your lessons</source>
        <translation>我的课程</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>第 %1 / %2 步</translation>
    </message>
    <message>
        <source>✓ finished</source>
        <translation>✓ 已学完</translation>
    </message>
</context>
<context>
    <name>keyglass::CoursePage</name>
    <message>
        <source>You have finished “%1”.</source>
        <translation>你已学完“%1”。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>keyglass::LessonCard</name>
    <message>
        <source>‹ Lessons</source>
        <translation>‹ 课程</translation>
    </message>
    <message>
        <source>Go to step %1</source>
        <translation>跳到第 %1 步</translation>
    </message>
    <message>
        <source>Click the key in the picture, or type its name</source>
        <translation>在图中点击那个键，或输入键名</translation>
    </message>
    <message>
        <source>Your answer, as a number</source>
        <translation>输入一个数字</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Show solution</source>
        <translation>看答案</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Run the proof</source>
        <translation>运行验证</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Restart the lesson</source>
        <translation>重新开始本课</translation>
    </message>
    <message>
        <source>The lesson&apos;s previous step</source>
        <translation>本课的上一步</translation>
    </message>
    <message>
        <source>The lesson&apos;s next step</source>
        <translation>本课的下一步</translation>
    </message>
    <message>
        <source>Scroll the lesson up</source>
        <translation>向上滚动课文</translation>
    </message>
    <message>
        <source>Scroll the lesson down</source>
        <translation>向下滚动课文</translation>
    </message>
</context>
<context>
    <name>keyglass::LessonRun</name>
    <message>
        <source>The lesson&apos;s commands were cancelled. Restart runs them again.</source>
        <translation>课程的命令已取消。点“重来”可重新运行。</translation>
    </message>
</context>
<context>
    <name>keyglass::Stagehand</name>
    <message>
        <source>Back on the lesson&apos;s own commands.</source>
        <translation>已回到课程自己的命令。</translation>
    </message>
    <message>
        <source>The commands that brought the server here are not shown.</source>
        <translation>导致当前状况的命令不予显示。</translation>
    </message>
</context>
</TS>
