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
    <message>
        <source>Returns the options that match names or patterns.</source>
        <translation>返回与名称或模式匹配的配置项。</translation>
    </message>
    <message>
        <source>Changes options: all of them, or none if one is wrong.</source>
        <translation>修改配置项；只要有一项出错，就全部不修改。</translation>
    </message>
    <message>
        <source>Clears the counters that INFO shows.</source>
        <translation>清零 INFO 中的统计计数。</translation>
    </message>
    <message>
        <source>Greets the server, which speaks protocol 2.</source>
        <translation>与服务器握手，协议版本为 2。</translation>
    </message>
    <message>
        <source>Returns this connection&apos;s number.</source>
        <translation>返回当前连接的编号。</translation>
    </message>
    <message>
        <source>Accepts a name for this connection.</source>
        <translation>接受为当前连接设置的名称。</translation>
    </message>
    <message>
        <source>Accepts a client library&apos;s name or version.</source>
        <translation>接受客户端库上报的名称或版本。</translation>
    </message>
    <message>
        <source>Ends a socket connection.</source>
        <translation>关闭套接字连接。</translation>
    </message>
    <message>
        <source>Adds 1 to an integer.</source>
        <translation>把整数加 1。</translation>
    </message>
    <message>
        <source>Subtracts 1 from an integer.</source>
        <translation>把整数减 1。</translation>
    </message>
    <message>
        <source>Adds to an integer.</source>
        <translation>给整数加上指定的值。</translation>
    </message>
    <message>
        <source>Subtracts from an integer.</source>
        <translation>从整数中减去指定的值。</translation>
    </message>
    <message>
        <source>Adds to a decimal number, which is stored as text.</source>
        <translation>给小数加上指定的值，结果以文本形式存储。</translation>
    </message>
    <message>
        <source>Lists the living keys that match a pattern, without deleting dead ones.</source>
        <translation>列出与模式匹配且未过期的键，不会删除已过期的键。</translation>
    </message>
    <message>
        <source>Lists the keys of a few buckets, and the cursor to go on from.</source>
        <translation>列出若干个桶中的键，并返回下一次遍历的游标。</translation>
    </message>
    <message>
        <source>Returns a key picked at random.</source>
        <translation>随机返回一个键。</translation>
    </message>
    <message>
        <source>Counts the keys, including dead ones that are not deleted yet.</source>
        <translation>统计键的数量，包括已过期但尚未删除的键。</translation>
    </message>
    <message>
        <source>Switches to another of the 16 databases.</source>
        <translation>切换数据库（共 16 个）。</translation>
    </message>
    <message>
        <source>Empties this database.</source>
        <translation>清空当前数据库。</translation>
    </message>
    <message>
        <source>Empties every database.</source>
        <translation>清空所有数据库。</translation>
    </message>
    <message>
        <source>Gives a key a time to live, in seconds.</source>
        <translation>设置键的生存时间，单位为秒。</translation>
    </message>
    <message>
        <source>Gives a key a time to live, in milliseconds.</source>
        <translation>设置键的生存时间，单位为毫秒。</translation>
    </message>
    <message>
        <source>Gives a key a deadline, in Unix seconds.</source>
        <translation>用秒级 Unix 时间戳设置键的过期时间。</translation>
    </message>
    <message>
        <source>Gives a key a deadline, in Unix milliseconds.</source>
        <translation>用毫秒级 Unix 时间戳设置键的过期时间。</translation>
    </message>
    <message>
        <source>Returns the seconds a key has left: -1 without a TTL, -2 without the key.</source>
        <translation>返回键的剩余秒数：没有 TTL 时为 -1，键不存在时为 -2。</translation>
    </message>
    <message>
        <source>Returns the milliseconds a key has left.</source>
        <translation>返回键的剩余毫秒数。</translation>
    </message>
    <message>
        <source>Returns a key&apos;s deadline, in Unix seconds.</source>
        <translation>返回键的过期时间（秒级 Unix 时间戳）。</translation>
    </message>
    <message>
        <source>Returns a key&apos;s deadline, in Unix milliseconds.</source>
        <translation>返回键的过期时间（毫秒级 Unix 时间戳）。</translation>
    </message>
    <message>
        <source>Takes away a key&apos;s TTL.</source>
        <translation>移除键的 TTL。</translation>
    </message>
    <message>
        <source>Adds the keys prefix:0, prefix:1 and so on, without checking maxmemory.</source>
        <translation>批量添加 prefix:0、prefix:1 等键，不检查 maxmemory。</translation>
    </message>
    <message>
        <source>Returns the length, spare room and block size of a key&apos;s name and string.</source>
        <translation>返回键名和字符串值的长度、剩余空间和内存块大小。</translation>
    </message>
    <message>
        <source>Returns the address and fields of a value&apos;s robj.</source>
        <translation>返回值的 robj 的地址和各个字段。</translation>
    </message>
    <message>
        <source>Stops or starts the active expiry cycle.</source>
        <translation>关闭或开启定期删除。</translation>
    </message>
    <message>
        <source>Lists the subcommands.</source>
        <translation>列出子命令。</translation>
    </message>
    <message>
        <source>Lists the commands, or describes one.</source>
        <translation>列出所有命令，或说明其中一条。</translation>
    </message>
    <message>
        <source>Returns the server&apos;s figures, by section.</source>
        <translation>按分类返回服务器的各项统计。</translation>
    </message>
    <message>
        <source>Divides used memory into overhead and data.</source>
        <translation>把已用内存分为管理开销和数据两部分。</translation>
    </message>
    <message>
        <source>Returns the simulated clock, in Unix seconds and microseconds.</source>
        <translation>返回模拟时钟的 Unix 秒数和微秒数。</translation>
    </message>
    <message>
        <source>Returns how a value is laid out in memory.</source>
        <translation>返回值在内存中的编码方式。</translation>
    </message>
    <message>
        <source>Returns a value&apos;s reference count: 2147483647 for a shared integer.</source>
        <translation>返回值的引用计数，共享整数为 2147483647。</translation>
    </message>
    <message>
        <source>Returns the seconds since a key&apos;s last access. Not under an LFU policy.</source>
        <translation>返回键的空闲秒数。LFU 策略下不可用。</translation>
    </message>
    <message>
        <source>Returns a key&apos;s LFU counter. Only under an LFU policy.</source>
        <translation>返回键的 LFU 计数器。仅在 LFU 策略下可用。</translation>
    </message>
    <message>
        <source>Returns the bytes of a key&apos;s entry, name and value, without its TTL.</source>
        <translation>返回键的哈希表节点、键名和值占用的字节数，不含 TTL。</translation>
    </message>
    <message>
        <source>Deletes keys and frees their values at once.</source>
        <translation>删除键，并立即释放它们的值。</translation>
    </message>
    <message>
        <source>Deletes keys, leaving values of many pieces to the background thread.</source>
        <translation>删除键，由很多内存块组成的值交给后台线程释放。</translation>
    </message>
    <message>
        <source>Counts the keys that exist. This is not an access.</source>
        <translation>统计其中存在的键的数量，不算作访问。</translation>
    </message>
    <message>
        <source>Counts as an access to each key, without reading it.</source>
        <translation>把每个键记为被访问一次，但不读取它。</translation>
    </message>
    <message>
        <source>Returns the type of a key&apos;s value.</source>
        <translation>返回键的值的类型。</translation>
    </message>
    <message>
        <source>Gives a value and its TTL a new name, in place of whatever had it.</source>
        <translation>重命名键并保留 TTL，同名的键会被覆盖。</translation>
    </message>
    <message>
        <source>Renames a key unless the new name is taken.</source>
        <translation>仅当新名称不存在时重命名键。</translation>
    </message>
    <message>
        <source>Moves a key to another database, unless its name is taken there.</source>
        <translation>把键移到另一个数据库；那里已有同名键时不移动。</translation>
    </message>
    <message>
        <source>Lets time pass: 1500ms, 1.5s, 10m, 2h or 30d.</source>
        <translation>让时间前进：1500ms、1.5s、10m、2h 或 30d。</translation>
    </message>
    <message>
        <source>Goes to the next cron tick, showing even rounds that find nothing.</source>
        <translation>前进到下一次定时任务，没有发现过期键的轮次也会显示。</translation>
    </message>
    <message>
        <source>Runs SET for key:0, key:1 and so on, with 100-byte values unless told otherwise.</source>
        <translation>对 key:0、key:1 等依次执行 SET，值默认为 100 字节。</translation>
    </message>
    <message>
        <source>Uses the server as a cache while time passes: GET, and SET on a miss.</source>
        <translation>在时间推移中把服务器当作缓存使用：先 GET，未命中再 SET。</translation>
    </message>
    <message>
        <source>Deletes a share of this database&apos;s keys, picked at random.</source>
        <translation>按比例随机删除当前数据库中的键。</translation>
    </message>
    <message>
        <source>Restarts the random generator from a seed.</source>
        <translation>用指定的种子重置随机数生成器。</translation>
    </message>
    <message>
        <source>Goes back to the empty server, with its first options, seed and clock.</source>
        <translation>回到空服务器，恢复最初的配置、随机种子和时钟。</translation>
    </message>
    <message>
        <source>Adds to the end of a string, which grows with room to spare.</source>
        <translation>在字符串末尾追加内容，扩容时会预留空间。</translation>
    </message>
    <message>
        <source>Returns a string&apos;s length in bytes.</source>
        <translation>返回字符串的字节长度。</translation>
    </message>
    <message>
        <source>Writes into a string at an offset, filling any gap with zeros.</source>
        <translation>从指定偏移量开始改写字符串，空缺部分用零字节填充。</translation>
    </message>
    <message>
        <source>Returns part of a string. Negative positions count from its end.</source>
        <translation>返回字符串的一部分，负数位置从末尾算起。</translation>
    </message>
    <message>
        <source>The old name of GETRANGE.</source>
        <translation>GETRANGE 的旧名称。</translation>
    </message>
    <message>
        <source>Sets or clears one bit, growing the string to reach it.</source>
        <translation>设置或清除一个二进制位，字符串不够长时自动扩展。</translation>
    </message>
    <message>
        <source>Returns one bit of a string.</source>
        <translation>返回字符串中的一个二进制位。</translation>
    </message>
    <message>
        <source>Stores a string under a key, in place of whatever was there.</source>
        <translation>把字符串存入键，覆盖原有的值。</translation>
    </message>
    <message>
        <source>Returns the string under a key.</source>
        <translation>返回键的字符串值。</translation>
    </message>
    <message>
        <source>Stores a string unless the key exists.</source>
        <translation>仅当键不存在时存入字符串。</translation>
    </message>
    <message>
        <source>Stores a string that lives for so many seconds.</source>
        <translation>存入字符串，并以秒为单位设置生存时间。</translation>
    </message>
    <message>
        <source>Stores a string that lives for so many milliseconds.</source>
        <translation>存入字符串，并以毫秒为单位设置生存时间。</translation>
    </message>
    <message>
        <source>Stores a string and returns the one it replaced.</source>
        <translation>存入字符串，并返回旧值。</translation>
    </message>
    <message>
        <source>Returns a string and changes its TTL.</source>
        <translation>返回字符串，并修改它的 TTL。</translation>
    </message>
    <message>
        <source>Returns a string and deletes its key.</source>
        <translation>返回字符串，并删除这个键。</translation>
    </message>
    <message>
        <source>Stores several strings.</source>
        <translation>一次存入多个字符串。</translation>
    </message>
    <message>
        <source>Stores several strings, or none if any of the keys exists.</source>
        <translation>一次存入多个字符串；只要有一个键已存在，就都不存入。</translation>
    </message>
    <message>
        <source>Returns several strings.</source>
        <translation>一次返回多个字符串。</translation>
    </message>
    <message>
        <source>Strings</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>Parts of strings</source>
        <translation>子串与位</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Expiry</source>
        <translation>过期</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Databases</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>查看内部</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Debugging</source>
        <translation>调试</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Simulator</source>
        <translation>模拟器</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
</context>
<context>
    <name>Option</name>
    <message>
        <source>The used memory above which keys are evicted or writes refused. 0 is no limit.</source>
        <translation>内存上限，超过后会淘汰键或拒绝写入。0 表示不限制。</translation>
    </message>
    <message>
        <source>Which keys may be evicted, and by what rule.</source>
        <translation>内存淘汰策略：淘汰哪些键，按什么规则。</translation>
    </message>
    <message>
        <source>How many keys are sampled for each victim.</source>
        <translation>每淘汰一个键时的采样数量。</translation>
    </message>
    <message>
        <source>How long eviction may hold up a command, from 0 to 100 (no limit).</source>
        <translation>内存淘汰最多能阻塞命令多久，取值 0 到 100（不限时）。</translation>
    </message>
    <message>
        <source>How much harder each rise of the LFU counter gets.</source>
        <translation>LFU 计数器的对数因子，越大则计数器越难增长。</translation>
    </message>
    <message>
        <source>The idle minutes that take 1 off the LFU counter. 0 is no decay.</source>
        <translation>每空闲多少分钟，LFU 计数器减 1。0 表示不衰减。</translation>
    </message>
    <message>
        <source>Cron ticks a second, from 1 to 500.</source>
        <translation>定时任务每秒执行的次数，取值 1 到 500。</translation>
    </message>
    <message>
        <source>How hard the expiry cycle works, from 1 to 10.</source>
        <translation>定期删除的力度，取值 1 到 10。</translation>
    </message>
    <message>
        <source>Whether the cron helps to rehash the keyspace and expires tables.</source>
        <translation>定时任务是否协助键空间和过期字典进行渐进式 rehash。</translation>
    </message>
    <message>
        <source>The most fields that a hash keeps in a listpack.</source>
        <translation>哈希使用 listpack 编码时的最大字段数。</translation>
    </message>
    <message>
        <source>The longest field or value that a hash keeps in a listpack.</source>
        <translation>哈希使用 listpack 编码时字段或值的最大长度。</translation>
    </message>
    <message>
        <source>The most integers that a set keeps in an intset.</source>
        <translation>集合使用 intset 编码时的最大元素数。</translation>
    </message>
    <message>
        <source>The most members that a set keeps in a listpack.</source>
        <translation>集合使用 listpack 编码时的最大成员数。</translation>
    </message>
    <message>
        <source>The longest member that a set keeps in a listpack.</source>
        <translation>集合使用 listpack 编码时成员的最大长度。</translation>
    </message>
    <message>
        <source>The most members that a sorted set keeps in a listpack.</source>
        <translation>有序集合使用 listpack 编码时的最大成员数。</translation>
    </message>
    <message>
        <source>The longest member that a sorted set keeps in a listpack.</source>
        <translation>有序集合使用 listpack 编码时成员的最大长度。</translation>
    </message>
    <message>
        <source>The size of a list&apos;s nodes: so many items, or -1 to -5 for 4 to 64 KiB.</source>
        <translation>列表节点的大小：正数为元素个数，-1 到 -5 表示 4 到 64 KiB。</translation>
    </message>
    <message>
        <source>Whether DEL acts as UNLINK.</source>
        <translation>DEL 是否等同于 UNLINK。</translation>
    </message>
    <message>
        <source>Whether FLUSHDB and FLUSHALL are ASYNC unless told otherwise.</source>
        <translation>FLUSHDB 和 FLUSHALL 是否默认按 ASYNC 执行。</translation>
    </message>
    <message>
        <source>Whether expired values may be freed in the background.</source>
        <translation>过期的值是否可以在后台释放。</translation>
    </message>
    <message>
        <source>Whether evicted values may be freed in the background.</source>
        <translation>被淘汰的值是否可以在后台释放。</translation>
    </message>
    <message>
        <source>Whether overwritten values may be freed in the background.</source>
        <translation>被覆盖的值是否可以在后台释放。</translation>
    </message>
    <message>
        <source>Which expiry cycle runs: this server&apos;s, or the classic one of Redis 5.</source>
        <translation>使用哪种定期删除算法：当前版本的，还是 Redis 5 的经典算法。</translation>
    </message>
    <message>
        <source>Memory that the empty server uses: a size, or yes for a real server&apos;s.</source>
        <translation>空服务器占用的内存：填一个大小，或填 yes 采用真实服务器的数值。</translation>
    </message>
</context>
</TS>
