<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>CoreText</name>
    <message>
        <source>include is not followed. Copy the lines that matter into this file.</source>
        <translation>不会读取 include 指向的文件。请把需要的配置复制到本文件中。</translation>
    </message>
    <message>
        <source>%1 is not a directive, and was skipped.</source>
        <translation>%1 不是有效的配置项，已跳过。</translation>
    </message>
    <message>
        <source>%1 is not a directive, and was skipped. Did you mean %2?</source>
        <translation>%1 不是有效的配置项，已跳过。是不是想写 %2？</translation>
    </message>
    <message>
        <source>Configuration read. Directives applied: %1; skipped as not modelled: %2.</source>
        <translation>配置已读取：应用 %1 项，跳过未模拟的 %2 项。</translation>
    </message>
    <message>
        <source>%1 is a curly quote, which Redis does not read as a quote. Type &quot; in its place, or put straight quotes around it to store it.</source>
        <translation>%1 是中文引号，Redis 不把它当作引号。请改用英文引号 &quot;；如果要存入这个字符，请在外面加上英文引号。</translation>
    </message>
    <message>
        <source>A full-width space does not separate words. Type an ordinary space in its place, or put it in quotes to store it.</source>
        <translation>全角空格不能分隔参数。请改用半角空格；如果要存入这个字符，请把它放在引号内。</translation>
    </message>
    <message>
        <source>U+%1 is a no-break or invisible space, which does not separate words. Type an ordinary space in its place, or put it in quotes to store it.</source>
        <translation>U+%1 是不换行空格或不可见空格，不能分隔参数。请改用普通空格；如果要存入这个字符，请把它放在引号内。</translation>
    </message>
    <message>
        <source>A closing quote must be followed by a space. For a quote inside quotes, type a backslash before it.</source>
        <translation>结束引号后面必须是空格。要在引号内使用引号，请在它前面加反斜杠。</translation>
    </message>
    <message>
        <source>A quote is opened and never closed.</source>
        <translation>引号没有闭合。</translation>
    </message>
    <message>
        <source>The line holds bytes that are not text. Save it as UTF-8, and write binary data in quotes, as in &quot;\xff&quot;.</source>
        <translation>这一行含有不是文本的字节。请用 UTF-8 编码保存；二进制数据请写在引号内，例如 &quot;\xff&quot;。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>是不是想输入 %1？</translation>
    </message>
    <message>
        <source>This looks like a reply. Type or paste only the commands.</source>
        <translation>这看起来是一条回复。只需输入或粘贴命令本身。</translation>
    </message>
    <message>
        <source>HELP lists the commands.</source>
        <translation>用 HELP 可以查看所有命令。</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>用法：%1</translation>
    </message>
    <message>
        <source>CONFIG GET * lists the options.</source>
        <translation>用 CONFIG GET * 可以查看所有配置项。</translation>
    </message>
    <message>
        <source>A full-width space does not separate words. %1</source>
        <translation>全角空格不能分隔参数。%1</translation>
    </message>
    <message>
        <source>A # starts a comment only at the start of a line. %1</source>
        <translation># 只有在行首才表示注释。%1</translation>
    </message>
    <message>
        <source>Memory is over maxmemory and the policy has no key to evict. Delete keys, raise maxmemory, or try CONFIG SET maxmemory-policy allkeys-lru.</source>
        <translation>内存已超过 maxmemory，而当前策略没有可淘汰的键。可以删除一些键、调大 maxmemory，或者试试 CONFIG SET maxmemory-policy allkeys-lru。</translation>
    </message>
    <message>
        <source>Each command works on one type of value. TYPE tells which one a key holds.</source>
        <translation>每条命令只适用于一种数据类型。用 TYPE 可以查看键的类型。</translation>
    </message>
    <message>
        <source>Real Redis has this, but Keyglass does not simulate it. HELP lists what it does.</source>
        <translation>真实的 Redis 有这个功能，但 Keyglass 没有模拟。用 HELP 可以查看已模拟的命令。</translation>
    </message>
    <message>
        <source>… (bytes not shown: %L1)</source>
        <translation>…（另有 %L1 字节未显示）</translation>
    </message>
    <message>
        <source>… (elements not shown: %L1)</source>
        <translation>…（另有 %L1 个元素未显示）</translation>
    </message>
    <message>
        <source>This script has format %1, from a newer Keyglass. This one reads up to format %2.</source>
        <translation>此脚本的格式版本是 %1，来自更新的 Keyglass。当前版本最高支持格式 %2。</translation>
    </message>
    <message>
        <source>The script&apos;s format must be a number, such as 1.</source>
        <translation>脚本的格式版本必须是数字，例如 1。</translation>
    </message>
    <message>
        <source>The start time must be a Unix time in milliseconds.</source>
        <translation>起始时间必须是以毫秒为单位的 Unix 时间戳。</translation>
    </message>
    <message>
        <source>There is no profile %1. The profiles are: %2.</source>
        <translation>没有 %1 这个服务器版本。可选的有：%2。</translation>
    </message>
    <message>
        <source>The seed must be a whole number from 0 to %1, not %2.</source>
        <translation>随机种子必须是 0 到 %1 之间的整数，不能是 %2。</translation>
    </message>
    <message>
        <source>There is no option %1.</source>
        <translation>没有 %1 这个配置项。</translation>
    </message>
    <message>
        <source>Redis allows no comment after a value. Move it to a line of its own.</source>
        <translation>Redis 不允许在配置值后面写注释。请把注释单独放一行。</translation>
    </message>
    <message>
        <source>%1 takes exactly one value.</source>
        <translation>%1 需要且只需要一个值。</translation>
    </message>
    <message>
        <source>%1 cannot be %2: %3.</source>
        <translation>%1 不能设为 %2：%3。</translation>
    </message>
    <message>
        <source>That needs the profile %1, chosen before it.</source>
        <translation>要用这个值，请先把服务器版本设为 %1。</translation>
    </message>
    <message>
        <source>The server to model: %1</source>
        <translation>要模拟的服务器版本：%1</translation>
    </message>
    <message>
        <source>The seed of all random choices (default 1)</source>
        <translation>随机种子（默认为 1）</translation>
    </message>
    <message>
        <source>The language (default: the system&apos;s)</source>
        <translation>界面语言（默认跟随系统）</translation>
    </message>
    <message>
        <source>Start with the options in this redis.conf</source>
        <translation>启动时读取这个 redis.conf 中的配置</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>显示此帮助</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>显示版本号</translation>
    </message>
    <message>
        <source>--lang must be en or zh, not %1.</source>
        <translation>--lang 只能是 en 或 zh，不能是 %1。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的大小上限。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>这是一个文件夹</translation>
    </message>
    <message>
        <source>Cannot save %1: %2</source>
        <translation>无法保存 %1：%2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1 第 %2 行：%3</translation>
    </message>
    <message>
        <source>Cannot listen on 127.0.0.1:%1: %2</source>
        <translation>无法监听 127.0.0.1:%1：%2</translation>
    </message>
    <message>
        <source>Separate the name from its value with a space, not with = or a colon.</source>
        <translation>配置名和值之间要用空格分隔，不能用等号或冒号。</translation>
    </message>
    <message>
        <source>HELP SET, for example, describes one command.</source>
        <translation>要查看某一条命令的说明，可以输入 HELP SET 这样的命令。</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>用法</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>（必填）</translation>
    </message>
    <message>
        <source>Subcommands</source>
        <translation>子命令</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Cannot listen on 127.0.0.1:%1: another program, perhaps a real Redis, is using that port. Choose another.</source>
        <translation>无法监听 127.0.0.1:%1：端口已被其他程序（可能是真实的 Redis）占用，请换一个。</translation>
    </message>
    <message>
        <source>Only %1 (the profile %2) has %3.</source>
        <translation>只有 %1（%2）才有 %3 策略。</translation>
    </message>
    <message>
        <source>%1 does not take %2 %3, so here it is %4.</source>
        <translation>%1 的 %2 不能设为 %3，所以这里是 %4。</translation>
    </message>
</context>
</TS>
