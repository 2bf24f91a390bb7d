## 命令行通用

error-line = 错误：{ $cause }
error-cause = { $what }：{ $why }
error-not-found = 文件或文件夹不存在
error-not-allowed = 没有权限
error-is-a-folder = 这是一个文件夹
error-disk-full = 磁盘已满
error-not-a-whole-number = 应为不带符号的整数，且不能过大
error-not-a-number = 应为数字
help-usage = 用法
help-commands = 命令
help-arguments = 参数
help-options = 选项
help-help = 显示帮助
help-help-command = 显示本帮助，或指定命令的帮助
help-version = 显示版本
help-locale = 提示信息的语言：zh 为中文，en 为英文 [默认：HANOI_LOCALE；未设置时跟随系统]
help-with-default = { $help } [默认：{ $value }]
usage-with-values = { $text } [可选值：{ $values }]
usage-no-such-language = 应为 { $languages } 之一
usage-no-such-command = 没有 '{ $command }' 这个命令
usage-no-such-argument = 无法识别参数 '{ $argument }'
usage-missing = 缺少必需的参数：{ $arguments }
usage-no-value = '{ $argument }' 需要一个值
usage-other-value = '{ $argument }' 的值不能是 '{ $value }'
usage-bad-value = '{ $argument }' 的值不能是 '{ $value }'：{ $why }
usage-extra-value = '{ $argument }' 后面多了一个值 '{ $value }'
usage-twice = 参数 '{ $argument }' 只能用一次
usage-conflict = 参数 '{ $argument }' 不能与{ $count ->
        [1] {" "}'{ $others }'
       *[other] {" "}{ $others }
    } 同时使用
usage-not-utf8 = 参数中含有不是 UTF-8 的字符
usage-other = '{ $argument }' 的用法不对，请看 --help
usage-misplaced = { $text }；可以写成 { $call }
usage-tip = { $text }；{ $count ->
        [1] 有一个
       *[other] 有几个
    }相近的{ $what ->
        [subcommand] 命令
        [argument] 参数
       *[value] 值
    }：{ $similar }

## 各命令的帮助

help-moves = 列出解法的每一步
help-step = 显示某一步如何移动
help-step-step = 第几步，从 1 开始
help-state = 显示某一步之后每个盘子所在的柱子，从最大的盘子写起
help-state-step = 第几步；0 表示初始状态
help-rank = 求某个状态出现在解法的第几步之后
help-rank-state = 每个盘子所在的柱子，从最大的盘子写起
help-count = 精确计算解法的步数
help-solve = 列出从一个状态到另一个状态的最短解
help-solve-state = 初始时每个盘子所在的柱子，从最大的盘子写起
help-solve-goal = 目标状态，写法相同
help-solve-count = 只输出步数
help-check = 重放任意写法的移动步骤，判断它是否解出了汉诺塔
help-draw = 画出一个状态，或把整个解法画成动画
help-draw-subject = 盘子数，或一个状态：每个盘子所在的柱子，从最大的盘子写起
help-draw-step = 画出这一步之后的状态 [默认：0；加 --svg 时为每一步]
help-draw-svg = 输出 SVG 而不是文本
help-play = 在终端里观看解法，或自己动手玩
help-play-by-hand = 自己来移动：按 1、2、3 或用鼠标选柱子，u 撤销，h 提示
help-completions = 输出 shell 的自动补全脚本
help-completions-shell = 哪一种 shell
help-disks = 盘子数
help-from = 起始柱 [默认：第一根；评测作业时不限]
help-to = 目标柱 [默认：最后一根；评测作业时不限]
help-names = 柱子的名字，如 1,2,3 [默认：A,B,C]
help-rules = 允许的移动：classic（经典）、adjacent（只能相邻）、cyclic（单向循环），或逐个列出，如 AB,BC,CA
help-pegs = 柱子数；5 根及以上时，给出的只是已知最好的解
help-start = 直接从这一步开始，不必走完前面的步骤
help-limit = 最多输出这么多步
help-moves-end =
    示例：
      hanoi moves 3 --format 'Move disk {"{disk}"} from {"{from}"} to {"{to}"}'
help-step-end =
    示例：
      hanoi step 64 9223372036854775808
help-state-end =
    示例：
      hanoi state 3 4
help-rank-end =
    示例：
      hanoi rank CBB
help-count-end =
    示例：
      hanoi count 64 --pegs 4
help-solve-end =
    示例：
      hanoi solve BAA ABB
help-check-end =
    退出码：0 正确，1 错误，2 无法读懂或有歧义；多个文件时取最差的。

    示例：
      hanoi check 3 moves.txt
help-draw-end =
    示例：
      hanoi draw 4 --svg > solution.svg
help-play-end =
    按键：空格暂停，左右方向键单步，+ 和 - 调速，q 退出。

    示例：
      hanoi play 4
help-completions-end =
    示例：
      source <(hanoi completions bash)
help-format = 每一行的写法，可用 {"{step}、{disk}、{from} 和 {to}；{{ 和 }}"} 表示花括号 [默认：{"{disk} {from} {to}"}]
help-tree = 画出递归过程：每次调用都缩进在调用者之下，并标出每一步
help-tree-step = 标出这一步时尚未返回的调用，并显示这一步之后的状态
help-tree-unfold = 不折叠；加 --step 时，显示每个尚未返回的调用及其各部分
help-tree-end =
    示例：
      hanoi tree 3 --step 5

## 提问

usage-whole-number = 应为 { $least } 到 { $most } 之间的整数
error-cannot-write = 无法写出结果
ask-stuck = 按这些规则，{ $disks } 个盘子无法从 { $from } 移到 { $to }
ask-count-too-tall = 在这种 --rules 下，count 最多接受 10000 个盘子，而这里是 { $disks } 个
ask-past-the-end = 没有第 { $step } 步，一共只有 { $last } 步
ask-only-classic = { $command } 只支持经典规则，不支持 --rules { $rules }
ask-only-three-pegs = { $command } 只支持 3 根柱子，不支持 --pegs { $pegs }
ask-no-rank = 从 { $from } 到 { $to } 的最短解不经过这个状态
ask-state-has-no-step = --step、--from 和 --to 要与盘子数一起用，不能与状态一起用
ask-states-differ = 两个状态的盘子数必须相同，而这里是 { $start } 个和 { $goal } 个
ask-solve-four-pegs = --pegs 4 时，solve 必须加 --count，且最多 { $most } 个盘子
ask-solve-many-pegs = solve 不支持 --pegs { $pegs }
moves-only-for-check = --format 中的 {"{_}"} 只能用于 check
moves-too-many = 这个解{ $lines ->
        [0] 至少有 2^128
       *[other] 有 { $lines }
    } 行，终端里显示不下；请用 --limit 只取一段，或重定向到文件
progress-moves-of = 已写 { $done } 步，共 { $all } 步，还需 { $time }
progress-moves = 已写 { $done } 步
progress-bytes-of = 已读 { $done }，共 { $all }，还需 { $time }
progress-bytes = 已读 { $done }
svg-too-long = 动画最多 { $most } 步，而这个解有 { $count } 步；可以用 --step 只画一个状态
svg-title = { $disks } 个盘子的汉诺塔，{ $what }
svg-after-step = 第 { $step } 步之后
svg-in-state = 状态为 { $state }
svg-solved = 用 { $moves } 步解出

## hanoi play

play-needs-terminal = play 只能在终端里用；要输出到文件或管道，请用 draw
play-no-terminal = play 只能在终端里用
play-no-signals = 无法捕获信号
play-no-key = 无法读取按键
play-no-size = 无法获取终端的大小
play-small-window = 窗口至少要有 { $width } 列、{ $height } 行。
play-too-long = 这个解太长，无法演示
play-watch-keys = 空格 暂停   左/右 单步   +/- 调速   q 退出
play-watch-status = 第 { $step } 步，共 { $last } 步   { $mode ->
        [solved] 已完成
        [paused] 已暂停
       *[playing] 演示中
    }   每秒 { $speed } 步
play-hand-pegs = --by-hand 只能为 3 根柱子给出提示，不支持 --pegs { $pegs }
play-hand-rules = --by-hand 只能为 classic 和 adjacent 给出提示，不支持 --rules { $rules }
play-hand-keys = 1 2 3 或鼠标 选柱子   u 撤销   h 提示   q 退出
play-empty-peg = { $peg } 上没有盘子
play-on-smaller = 不能这样移：{ $disk } 号盘不能放在 { $below } 号盘上
play-forbidden = 不能这样移：规则不允许朝这个方向移动
play-undone = 已撤销：{ $disk } 号盘从 { $from } 到 { $to }
play-nothing-to-undo = 没有可以撤销的步骤
play-hint = 提示：把 { $disk } 号盘从 { $from } 移到 { $to }
play-hand-status = 已走 { $made } 步   还需 { $left } 步   照此最少共 { $best } 步   最短解 { $shortest } 步
play-where-to = 把 { $peg } 最上面的盘子移到哪根柱子？
play-task = 把整座塔移到 { $peg }
play-solved = 完成，而且步数最少
play-solved-late = 完成，比最少步数多了 { $extra } 步

## 题目的 Special Judge 在输出中发现的错误

checker-step = 第 { $step } 步：{ $what }
checker-board = 这一步时各柱上的盘子（从下到上）：
checker-no-such-peg = 没有名为 { $peg } 的柱子
checker-same-peg = 盘子必须移到另一根柱子上
checker-empty-peg = { $peg } 柱上没有盘子可移
checker-not-on-top = 这一步要移动 { $disk } 号盘，但 { $peg } 柱最上面是 { $top } 号盘
checker-on-smaller = { $disk } 号盘不能放在更小的 { $below } 号盘上
checker-atop = { $disk } 号盘落在 { $below } 号盘上，所以这一行必须以 "atop { $below }" 结尾
checker-not-atop = { $peg } 柱是空的，所以这一行写到柱号就应结束
checker-unfinished = 移动已结束，但盘子没有全部移到 { $goal } 柱上
checker-scattered = 移动已结束，但盘子不在同一根柱子上
checker-unsorted = 移动已结束，但 { $disk } 号盘压在更小的 { $below } 号盘上
checker-wrong-peg = 每一步都合法，但盘子最后都在 { $peg } 柱上，而目标是 { $goal } 柱
checker-too-long = 每一步都合法，但步数太多：用了 { $moves } 步，而最少只需 { $shortest } 步
checker-over-limit = 共有 { $moves } 步，但最多只允许 { $most } 步
checker-miscounted = 开头输出的步数是 { $count }，但实际列出了 { $moves } 步
checker-differs = 与标准答案不同
checker-expected = 第 { $line } 行：应为{ $what }，实际是 "{ $found }"
checker-ends-early = 第 { $line } 行：应为{ $what }，但输出已经结束

# 以下各条用作上面两条消息中的 $what。
checker-a-count = 移动的步数
checker-the-count = 步数 { $count }
checker-a-move = 形如 "{ $example }" 的一步移动
checker-a-further-move = 一步移动（尚未到达目标状态）
checker-the-end = 输出的结尾

## The checker of moves that a function returns as pairs

pairs-call = 第 { $call } 次调用（n = { $disks }）：{ $fault }
pairs-missing = 第 { $call } 次调用没有结果
pairs-no-list = 应返回形如 [[1,2],[1,3],[2,3]] 的数对列表，实际是 { $found }
pairs-unfinished = 移动已结束，但盘子没有全部移到 2 柱或 3 柱上
