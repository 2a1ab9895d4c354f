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
        <source>Describes a database&apos;s two tables. FULL adds the lengths of their chains.</source>
        <translation>描述一个数据库的两张哈希表。加上 FULL 还会统计链的长度。</translation>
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
        <translation>返回键的 entry、键名和值占用的字节数，不含 TTL。</translation>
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
    <message>
        <source>Hashes</source>
        <translation>哈希</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>集合</translation>
    </message>
    <message>
        <source>Combining sets</source>
        <translation>集合运算</translation>
    </message>
    <message>
        <source>Sorted sets</source>
        <translation>有序集合</translation>
    </message>
    <message>
        <source>Ranges of sorted sets</source>
        <translation>有序集合的区间</translation>
    </message>
    <message>
        <source>Combining sorted sets</source>
        <translation>有序集合运算</translation>
    </message>
    <message>
        <source>Copying and building</source>
        <translation>复制与构造</translation>
    </message>
    <message>
        <source>Transactions</source>
        <translation>事务</translation>
    </message>
    <message>
        <source>Sets fields of a hash, and counts the new ones.</source>
        <translation>设置哈希的字段，返回新增的字段数。</translation>
    </message>
    <message>
        <source>The older form of HSET, which replies OK.</source>
        <translation>HSET 的旧写法，回复 OK。</translation>
    </message>
    <message>
        <source>Sets a field unless the hash has it already.</source>
        <translation>仅当字段不存在时设置它。</translation>
    </message>
    <message>
        <source>Reads one field.</source>
        <translation>读取一个字段。</translation>
    </message>
    <message>
        <source>Reads several fields.</source>
        <translation>读取多个字段。</translation>
    </message>
    <message>
        <source>Tells whether a hash has a field.</source>
        <translation>判断哈希中是否存在某个字段。</translation>
    </message>
    <message>
        <source>Measures a field&apos;s value in bytes.</source>
        <translation>返回字段值的字节长度。</translation>
    </message>
    <message>
        <source>Counts a hash&apos;s fields.</source>
        <translation>返回哈希的字段数。</translation>
    </message>
    <message>
        <source>Reads every field with its value.</source>
        <translation>读取所有字段和值。</translation>
    </message>
    <message>
        <source>Lists a hash&apos;s field names.</source>
        <translation>列出哈希的所有字段名。</translation>
    </message>
    <message>
        <source>Lists a hash&apos;s values.</source>
        <translation>列出哈希的所有值。</translation>
    </message>
    <message>
        <source>Adds a whole number to a field.</source>
        <translation>给字段加上一个整数。</translation>
    </message>
    <message>
        <source>Adds a decimal number to a field.</source>
        <translation>给字段加上一个小数。</translation>
    </message>
    <message>
        <source>Removes fields. The key goes with the last one.</source>
        <translation>删除字段。最后一个字段删除后，键也随之删除。</translation>
    </message>
    <message>
        <source>Picks fields at random. A negative count allows repeats.</source>
        <translation>随机返回字段。数量为负数时允许重复。</translation>
    </message>
    <message>
        <source>Walks a hash a few fields at a time.</source>
        <translation>分批遍历哈希的字段。</translation>
    </message>
    <message>
        <source>Adds items at a list&apos;s head.</source>
        <translation>在列表头部插入元素。</translation>
    </message>
    <message>
        <source>Adds items at a list&apos;s tail.</source>
        <translation>在列表尾部插入元素。</translation>
    </message>
    <message>
        <source>As LPUSH, but only if the list exists.</source>
        <translation>与 LPUSH 相同，但仅当列表存在时才插入。</translation>
    </message>
    <message>
        <source>As RPUSH, but only if the list exists.</source>
        <translation>与 RPUSH 相同，但仅当列表存在时才插入。</translation>
    </message>
    <message>
        <source>Takes items from a list&apos;s head.</source>
        <translation>从列表头部弹出元素。</translation>
    </message>
    <message>
        <source>Takes items from a list&apos;s tail.</source>
        <translation>从列表尾部弹出元素。</translation>
    </message>
    <message>
        <source>Takes items from the first of these lists that exists.</source>
        <translation>从这些列表中第一个存在的列表弹出元素。</translation>
    </message>
    <message>
        <source>Moves an item from an end of one list to an end of another.</source>
        <translation>把元素从一个列表的一端移到另一个列表的一端。</translation>
    </message>
    <message>
        <source>Moves an item from one list&apos;s tail to another&apos;s head.</source>
        <translation>把元素从一个列表的尾部移到另一个列表的头部。</translation>
    </message>
    <message>
        <source>Counts a list&apos;s items.</source>
        <translation>返回列表的长度。</translation>
    </message>
    <message>
        <source>Reads the item at an index; -1 is the last.</source>
        <translation>读取指定下标的元素，-1 表示最后一个。</translation>
    </message>
    <message>
        <source>Reads the items from one index to another; 0 -1 is all.</source>
        <translation>读取下标区间内的元素，0 -1 表示全部。</translation>
    </message>
    <message>
        <source>Finds where an item occurs in a list.</source>
        <translation>查找元素在列表中的位置。</translation>
    </message>
    <message>
        <source>Replaces the item at an index.</source>
        <translation>替换指定下标的元素。</translation>
    </message>
    <message>
        <source>Adds an item next to the first one that equals the pivot.</source>
        <translation>在第一个等于 pivot 的元素前面或后面插入元素。</translation>
    </message>
    <message>
        <source>Removes equal items: so many from the head, from the tail if negative, or all for 0.</source>
        <translation>删除指定个数的相等元素：正数从头部开始，负数从尾部开始，0 表示全部。</translation>
    </message>
    <message>
        <source>Keeps only the items from one index to another.</source>
        <translation>只保留下标区间内的元素。</translation>
    </message>
    <message>
        <source>Lists the members that any of the sets has.</source>
        <translation>返回这些集合的并集。</translation>
    </message>
    <message>
        <source>Lists the members that all of the sets have.</source>
        <translation>返回这些集合的交集。</translation>
    </message>
    <message>
        <source>Lists the members that only the first set has.</source>
        <translation>返回第一个集合与其余集合的差集。</translation>
    </message>
    <message>
        <source>Keeps the result of SUNION under a key.</source>
        <translation>把 SUNION 的结果存入一个键。</translation>
    </message>
    <message>
        <source>Keeps the result of SINTER under a key.</source>
        <translation>把 SINTER 的结果存入一个键。</translation>
    </message>
    <message>
        <source>Keeps the result of SDIFF under a key.</source>
        <translation>把 SDIFF 的结果存入一个键。</translation>
    </message>
    <message>
        <source>Counts the members that all of the sets have.</source>
        <translation>返回这些集合的交集的成员数。</translation>
    </message>
    <message>
        <source>Adds members to a set, and counts the new ones.</source>
        <translation>向集合添加成员，返回新增的成员数。</translation>
    </message>
    <message>
        <source>Removes members. The key goes with the last one.</source>
        <translation>删除成员。最后一个成员删除后，键也随之删除。</translation>
    </message>
    <message>
        <source>Moves a member from one set to another.</source>
        <translation>把成员从一个集合移到另一个集合。</translation>
    </message>
    <message>
        <source>Takes members out at random.</source>
        <translation>随机弹出成员。</translation>
    </message>
    <message>
        <source>Counts a set&apos;s members.</source>
        <translation>返回集合的成员数。</translation>
    </message>
    <message>
        <source>Tells whether a set has a member.</source>
        <translation>判断集合中是否存在某个成员。</translation>
    </message>
    <message>
        <source>Tells which of these a set has.</source>
        <translation>逐个判断这些成员是否在集合中。</translation>
    </message>
    <message>
        <source>Lists a set&apos;s members.</source>
        <translation>列出集合的所有成员。</translation>
    </message>
    <message>
        <source>Picks members at random. A negative count allows repeats.</source>
        <translation>随机返回成员。数量为负数时允许重复。</translation>
    </message>
    <message>
        <source>Walks a set a few members at a time.</source>
        <translation>分批遍历集合的成员。</translation>
    </message>
    <message>
        <source>Lists the members that any of the sorted sets has, combining their scores.</source>
        <translation>返回这些有序集合的并集，并合并分数。</translation>
    </message>
    <message>
        <source>Lists the members that all of the sorted sets have, combining their scores.</source>
        <translation>返回这些有序集合的交集，并合并分数。</translation>
    </message>
    <message>
        <source>Lists the members that only the first sorted set has.</source>
        <translation>返回第一个有序集合与其余有序集合的差集。</translation>
    </message>
    <message>
        <source>Keeps the result of ZUNION under a key.</source>
        <translation>把 ZUNION 的结果存入一个键。</translation>
    </message>
    <message>
        <source>Keeps the result of ZINTER under a key.</source>
        <translation>把 ZINTER 的结果存入一个键。</translation>
    </message>
    <message>
        <source>Keeps the result of ZDIFF under a key.</source>
        <translation>把 ZDIFF 的结果存入一个键。</translation>
    </message>
    <message>
        <source>Counts the members that all of the sorted sets have.</source>
        <translation>返回这些有序集合的交集的成员数。</translation>
    </message>
    <message>
        <source>Reads the members between two ranks, scores or names.</source>
        <translation>按排名、分数或字典序读取区间内的成员。</translation>
    </message>
    <message>
        <source>Keeps the result of ZRANGE under a key.</source>
        <translation>把 ZRANGE 的结果存入一个键。</translation>
    </message>
    <message>
        <source>The older form of ZRANGE with REV.</source>
        <translation>ZRANGE 加 REV 的旧写法。</translation>
    </message>
    <message>
        <source>The older form of ZRANGE with BYSCORE.</source>
        <translation>ZRANGE 加 BYSCORE 的旧写法。</translation>
    </message>
    <message>
        <source>The older form of ZRANGE with BYSCORE and REV.</source>
        <translation>ZRANGE 加 BYSCORE 和 REV 的旧写法。</translation>
    </message>
    <message>
        <source>The older form of ZRANGE with BYLEX.</source>
        <translation>ZRANGE 加 BYLEX 的旧写法。</translation>
    </message>
    <message>
        <source>The older form of ZRANGE with BYLEX and REV.</source>
        <translation>ZRANGE 加 BYLEX 和 REV 的旧写法。</translation>
    </message>
    <message>
        <source>Counts the members between two scores.</source>
        <translation>统计分数区间内的成员数。</translation>
    </message>
    <message>
        <source>Counts the members between two names, where all scores are equal.</source>
        <translation>在分数都相同时，统计字典序区间内的成员数。</translation>
    </message>
    <message>
        <source>Removes the members between two ranks.</source>
        <translation>删除排名区间内的成员。</translation>
    </message>
    <message>
        <source>Removes the members between two scores.</source>
        <translation>删除分数区间内的成员。</translation>
    </message>
    <message>
        <source>Removes the members between two names, where all scores are equal.</source>
        <translation>在分数都相同时，删除字典序区间内的成员。</translation>
    </message>
    <message>
        <source>Adds members to a sorted set, or changes their scores.</source>
        <translation>向有序集合添加成员，或修改成员的分数。</translation>
    </message>
    <message>
        <source>Adds a number to a member&apos;s score.</source>
        <translation>给成员的分数加上一个数。</translation>
    </message>
    <message>
        <source>Counts a sorted set&apos;s members.</source>
        <translation>返回有序集合的成员数。</translation>
    </message>
    <message>
        <source>Reads a member&apos;s score.</source>
        <translation>读取成员的分数。</translation>
    </message>
    <message>
        <source>Reads the scores of several members.</source>
        <translation>读取多个成员的分数。</translation>
    </message>
    <message>
        <source>Counts the members below this one.</source>
        <translation>返回成员从低到高的排名，从 0 开始。</translation>
    </message>
    <message>
        <source>Counts the members above this one.</source>
        <translation>返回成员从高到低的排名，从 0 开始。</translation>
    </message>
    <message>
        <source>Takes out the members with the lowest scores.</source>
        <translation>弹出分数最低的成员。</translation>
    </message>
    <message>
        <source>Takes out the members with the highest scores.</source>
        <translation>弹出分数最高的成员。</translation>
    </message>
    <message>
        <source>Takes members from the first of these sorted sets that exists.</source>
        <translation>从这些有序集合中第一个存在的集合弹出成员。</translation>
    </message>
    <message>
        <source>Walks a sorted set a few members at a time.</source>
        <translation>分批遍历有序集合的成员。</translation>
    </message>
    <message>
        <source>Starts queueing commands.</source>
        <translation>开启事务，之后的命令进入队列。</translation>
    </message>
    <message>
        <source>Runs the queued commands, with no eviction or other client in between.</source>
        <translation>执行队列中的命令，期间不会发生内存淘汰，也不会插入其他客户端的命令。</translation>
    </message>
    <message>
        <source>Drops the queued commands.</source>
        <translation>丢弃队列中的命令。</translation>
    </message>
    <message>
        <source>Copies a value of any type, and its TTL, to another key.</source>
        <translation>把任意类型的值连同 TTL 复制到另一个键。</translation>
    </message>
    <message>
        <source>Puts a collection of so many generated elements under the key. SIZE is the length of each value, item or member.</source>
        <translation>在键下生成含有指定数量元素的集合类型值。SIZE 是每个值、元素或成员的长度。</translation>
    </message>
    <message>
        <source>Forks a child that saves a snapshot. No file is written.</source>
        <translation>fork 出子进程保存快照，不会真的写文件。</translation>
    </message>
    <message>
        <source>Forks a child that rewrites the append-only file. No file is written.</source>
        <translation>fork 出子进程重写 AOF，不会真的写文件。</translation>
    </message>
    <message>
        <source>Returns the Unix time at which the last save succeeded.</source>
        <translation>返回上次保存成功的 Unix 时间。</translation>
    </message>
    <message>
        <source>Gives all dirty pages back to the kernel. Holes in slabs stay.</source>
        <translation>把所有脏页归还给内核，slab 里的空洞不受影响。</translation>
    </message>
    <message>
        <source>Forking and purging</source>
        <translation>Fork 与内存归还</translation>
    </message>
    <message>
        <source>Greets the server, and picks protocol 2 or 3 for a socket connection.</source>
        <translation>与服务器握手，并为套接字连接选择协议 2 或 3。</translation>
    </message>
    <message>
        <source>Fails, as on any server outside a cluster.</source>
        <translation>总是返回错误，与非集群模式的服务器一致。</translation>
    </message>
    <message>
        <source>Runs a command as another connection, with its own database and transaction.</source>
        <translation>以另一个连接的身份执行命令，该连接有自己的数据库和事务。</translation>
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
    <message>
        <source>Whether blocks are moved out of sparse slabs while the server runs.</source>
        <translation>是否在运行期间把内存块从稀疏的 slab 中搬走（主动碎片整理）。</translation>
    </message>
    <message>
        <source>Defrag starts only if the holes in slabs come to this many bytes.</source>
        <translation>slab 里的空洞达到这么多字节，才开始碎片整理。</translation>
    </message>
    <message>
        <source>Defrag starts only if the holes come to this percentage of what is allocated.</source>
        <translation>空洞占已分配内存的比例达到这个百分比，才开始碎片整理。</translation>
    </message>
    <message>
        <source>The percentage of holes from which defrag works its hardest.</source>
        <translation>空洞比例达到这个百分比时，碎片整理全力运行。</translation>
    </message>
    <message>
        <source>The percentage of each tick that defrag takes at the lower threshold.</source>
        <translation>处于下限阈值时，碎片整理占每个定时周期的百分比。</translation>
    </message>
    <message>
        <source>The percentage of each tick that defrag takes at the upper threshold.</source>
        <translation>处于上限阈值时，碎片整理占每个定时周期的百分比。</translation>
    </message>
    <message>
        <source>A value with more elements than this is defragmented in slices.</source>
        <translation>元素个数超过此值的值，分多个时间片整理。</translation>
    </message>
    <message>
        <source>The microseconds that a saving child sleeps after each key.</source>
        <translation>子进程每保存一个键后休眠的微秒数。</translation>
    </message>
    <message>
        <source>Redis&apos;s own build of jemalloc, or the stock one that Debian links.</source>
        <translation>使用 Redis 自带的 jemalloc，还是 Debian 链接的原版 jemalloc。</translation>
    </message>
    <message>
        <source>The machine&apos;s RAM: using more brings the OOM killer. 0 is no limit.</source>
        <translation>机器的物理内存，超出后会触发 OOM killer。0 表示不限。</translation>
    </message>
</context>
</TS>
