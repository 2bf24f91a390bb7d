## The help of `check`

check-help-disks = 盘子数；给出 --state 时可以省略
check-help-files = 移动序列所在的文件；省略或写 - 则读标准输入
check-help-state = 从这个状态开始：从大到小写出每个盘子所在的柱子
check-help-goal = 以这个状态结束。若整座塔移到哪根柱子都行，请用 --to any
check-help-format = 每行的格式，可用 {"{step}"}、{"{disk}"}、{"{from}"}、{"{to}"}，{"{_}"} 表示任意文字；有两种格式就写两次 [默认：从序列中推断]
check-help-encoding = 文件的编码，例如 gbk [默认：UTF-8，或以 BOM 为准]
check-help-strict = 不跳过任何内容：提示语、标题和说明都不允许
check-help-skip = 忽略开头的若干行

## Verdicts

check-verdict = { $label }：{ $text }
check-row = { $verdict }；{ $hint }
check-class = 共 { $files } 个文件：{ $solved } 个正确，{ $wrong } 个错误，{ $unreadable } 个无法识别
check-solved = 正确
check-illegal = 非法移动
check-unfinished = 未完成
check-miscounted = 总数有误
check-misnumbered = 步号有误
check-error = 无法识别
check-at-line = 第 { $line } 行：{ $rule }
check-at-step = 第 { $line } 行，第 { $step } 步：{ $rule }
check-length = 共 { $moves } 步
check-shortest = 共 { $moves } 步，是{ $best ->
        [known] 已知的最优解
       *[proved] 最优解
    }
check-longer = 共 { $moves } 步，多走了 { $gap } 步，不是{ $best ->
        [known] 已知的最优解
       *[proved] 最优解
    }
check-shorter = 共 { $moves } 步，比已知的最优解还少 { $gap } 步
check-other-step = 这一行却写成第 { $step } 步
check-other-count = 输出的总数是 { $count }，实际却移动了 { $moves } 步
check-lands-on-other = 这一步说要放在 { $disk } 号盘上，但最上面是 { $top } 号盘
check-lands-on-nothing = 这一步说要放在 { $disk } 号盘上，但那根柱子是空的
check-ends-before-peg = 整座塔还没移到 { $peg }，序列就结束了
check-ends-before-any = 整座塔还没移到另一根柱子，序列就结束了
check-ends-before-state = 还没到达 --goal 的状态，序列就结束了
check-other-peg = 整座塔在 { $peg } 上；加上 --to { $option } 或 --to any 即可通过
rule-no-such-peg = 没有这根柱子
rule-empty-peg = 这一步的起点柱子上没有盘子
rule-same-peg = 盘子必须移到另一根柱子上
rule-forbidden = 规则不允许朝这个方向移动
rule-not-on-top = 这一步写的是 { $disk } 号盘，但最上面是 { $top } 号盘
rule-on-smaller = { $disk } 号盘不能放在 { $below } 号盘上

## How a list was read

check-note-format = 按 { $format } 读取
check-note-json = 从第 { $line } 行起读取 JSON 列表（共 { $lists } 个，取最后一个），每项是 [盘号, 起点, 终点]，柱子从 0 编号
check-note-draft = 答案从第 { $line } 行开始，此前的内容视为草稿，已跳过
check-note-passed = 已跳过第 { $line } 行：{ $text }
check-note-more = 另外跳过了 { $lines } 行
check-note-pegs = 柱子依次是 { $pegs }
check-note-no-order = 这些柱子名没有通常的顺序，所以{ $taken }
check-note-no-order-both = 这些柱子名没有通常的顺序，所以{ $start }，{ $goal }
check-note-start = 起点取第一步的起点 { $peg }
check-note-goal = 终点取塔最后所在的 { $peg }
check-note-any-goal = 终点取塔最后所在的柱子
check-note-both-from-zero = 序列中的盘号和步号从 0 开始，本结果从 1 开始
check-note-disks-from-zero = 序列中的盘号从 0 开始，本结果从 1 开始
check-note-steps-from-zero = 序列中的步号从 0 开始，本结果从 1 开始
check-boards = 每一步之后各柱的状态
check-unused-peg = （辅助柱）

## Why a list cannot be read

check-cannot-open = 无法读取 { $path }
check-cannot-read = 无法读取移动序列
check-no-moves = 没有输出任何一步移动
check-no-move = 第 { $line } 行：应是一步移动（可试试 --format、--names 或 --pegs），实际是 { $found }
check-no-move-given = 第 { $line } 行：应是符合 --format 的一步移动，实际是 { $found }
check-no-move-like = 第 { $line } 行：应是与其他行格式相同（{ $format }）的一步移动，实际是 { $found }
check-no-json = 第 { $line } 行：应是由 [盘号, 起点, 终点] 组成的 JSON 列表，每个数都是非负整数
check-strict = 第 { $line } 行：应是一步移动，实际是 { $found }，而 --strict 不跳过任何内容
check-second-count = 第 { $line } 行：连续出现了两行总数
check-move-after-end = 第 { $line } 行：序列结束后又出现了移动；总数应放在最前或最后
check-heading-or-move = 第 { $line } 行：{ $found } 可能是标题，也可能是第一步；若是标题，请加上 --skip { $line }
check-remark-or-move = 第 { $line } 行：应是一步移动，实际是 { $found }；若它只是说明文字，请加上 { $format }
check-remark-or-total = 第 { $line } 行：序列共有 { $moves } 步，所以 { $found } 可能是写错的总数
check-if-remark = { $doubt }；若它只是说明文字，请加上 { $format }
check-no-boards = 从输出的各柱状态看不出每一步是怎么走的
check-many-remarks = 第 { $line } 行：连续超过 { $most } 行都不是移动
check-long-line = 第 { $line } 行：超过 { $most } 字节，开头是 { $start }
check-not-utf8 = 第 { $line } 行：文本不是 UTF-8；请指定编码，例如 --encoding gbk
check-only-thinking = 文本里没有答案：<think> 一直没有结束
check-ambiguous = 格式有歧义：{ $doubt }；请用 --format 指定，例如 { $format }
check-doubt-more-varies = 除了步号、盘号和两根柱子，各行还有别的内容在变
check-doubt-one-line = 有一行的写法与其他行不同
check-doubt-which-disk = 分不清哪个数是盘号
check-doubt-backwards = 终点似乎写在起点之前

## Options

check-format-pegs = check 的 --format 必须含有 {"{from}"} 和 {"{to}"}
check-format-lines = check 的 --format 只能有一行
check-format-long = check 的 --format 最多 { $most } 字节
check-rules-need-order = 柱子 { $pegs } 没有通常的顺序，而 --rules 需要顺序；请用 --names 给出
check-state-height = 其中有 { $found } 个盘子，而不是 { $disks } 个
encoding-unknown = 应是一种编码，例如 gbk、cp936、big5、shift_jis、euc-kr、windows-1251 或 utf-16le
names-count = --names 给出了 { $names } 个名字，但 --pegs 是 { $pegs }
names-unprintable = --names：名字应是 1 到 32 个可打印字符，实际是 { $found }
names-twice = --names 中 { $name } 出现了两次（不区分大小写和全角半角）
names-no-peg = 没有柱子 { $found }；柱子是 { $pegs }
names-same-pegs = --from 和 --to 都是 { $peg }；请指定两根不同的柱子
names-tall-state = 一个状态最多有 { $most } 个盘子，实际有 { $found } 个
names-rules-need-three = --rules { $rules } 只适用于三根柱子，不能与 --pegs { $pegs } 同用
names-rules-unknown = --rules 应是 classic、adjacent、cyclic，或 AB,BC,CA 这样的移动列表；实际是 { $found }
template-unknown = 应是 {"{step}"}、{"{disk}"}、{"{from}"}、{"{to}"} 或成双的花括号，实际是 { $found }

## Boards

picture-tall = 图中最多画 { $most } 个盘子，实际有 { $found } 个
picture-stack = { $peg }，从上到下：{ $disks }

## A wrong output beside a judge's list

explain-illegal = 第 { $step } 步（第 { $line } 行的 { $printed }）不合法：{ $rule }。
explain-unfinished = 每一步都合法，但只走了 { $moves } 步，整座塔还没移到 { $goal }。
explain-other-peg = 每一步都合法，但整座塔最后在 { $peg } 上，而应该在 { $goal } 上。
explain-longer = 每一步都合法，塔也移到了终点，但用了 { $moves } 步，而最少只需 { $least } 步。
