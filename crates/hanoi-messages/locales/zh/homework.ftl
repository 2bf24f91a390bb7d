# clap reads {n} as a line break, so a reset of the colours stands inside it.
help-judge-input = 要输入给程序的内容，用 {"{\u001B[0mn}"} 表示盘子数，如 '{"{\u001B[0mn}"} A B C'
help-judge-disks = 源代码里写死的盘子数，或者最多尝试的盘子数

## hanoi tree

tree-legend = 调用的写法是 hanoi(盘子数, 起始柱, 辅助柱, 目标柱)。
tree-legend-step = 调用的写法是 hanoi(盘子数, 起始柱, 辅助柱, 目标柱)。带 * 的在第 { $step } 步时尚未返回。
tree-move = 第 { $step } 步：{ $disk } 号盘从 { $from } 到 { $to }
tree-folded = { $call } ... { $disks ->
        [1] 第 { $first } 步
       *[other] 第 { $first } 至 { $last } 步
    }
tree-more-open = ... 另有 { $calls } 个尚未返回的调用，加 --unfold 可以看到
tree-board = 第 { $step } 步之后：
tree-peg = { $peg }（从下往上）：{ $count ->
        [0] 空
       *[other] { $disks }
    }
tree-too-tall = tree 最多接受 { $most } 个盘子，而这里是 { $disks } 个
tree-too-tall-to-unfold = 不加 --step 时，--unfold 最多接受 { $most } 个盘子，而这里是 { $disks } 个

## 作业：结论

homework-headline = { $verdict }：{ $cause }
homework-right = 正确
homework-wrong = 错误
homework-unknown = 无法判断
homework-right-up-to = n 从 1 到 { $disks }，都是从 { $from } 到 { $to } 的最短解
homework-right-once = n = { $disks } 时，是从 { $from } 到 { $to } 的最短解，共 { $moves } 步
homework-fault = { $disks ->
        [0] 无论 n 是几
       *[other] n = { $disks }
    }{ $when ->
        [start] ：
        [after] ，第 { $step } 步之后：
       *[at] ，第 { $step } 步：
    }{ $rule }
homework-refused = 在这里编译不通过：{ $error }
homework-printed = 程序输出的是：{ $line }
homework-board = 第 { $step } 步{ $when ->
        [at] 之前
       *[after] 之后
    }的局面：
homework-due =
    第 { $step } 步应当把 { $disk } 号盘从 { $from } 移到 { $to }，由调用 { $call } 完成。
    查看这次调用：{ $command }
homework-wording = 每一步按 { $wording } 来理解。
homework-other-goal = 整座塔到了 { $peg }，而 n 较小时到的是 { $other }
homework-too-long = 用了 { $moves } 步，而最短解只要 { $least } 步；如果题目禁止某些移动，请用 --rules 指明
homework-no-move = 没有输出任何一步
homework-no-move-then = 没有输出任何一步。{ $ending }

## 作业：n 从哪里来

homework-reads-n = 程序从输入读取 n。
homework-reads-more = 程序读取输入，给它的是：{ $input }
homework-takes-arguments = 程序读取命令行参数，给它的是：{ $arguments }
homework-fixed-in-source = 源代码第 { $line } 行写死了 n。如果改成从输入读取 n，就能测试更多情况。
homework-fixed-as-told = 程序写死了 n，其值由 --disks 给出。如果改成从输入读取 n，就能测试更多情况。
homework-fixed-as-solved = 程序写死了 n，这里按它的步骤解出的塔高来算。如果改成从输入读取 n，就能测试更多情况。
homework-fixed-hidden = 程序写死了 n，但从源代码和错误的步骤都看不出是几。用 --disks 指明，可以得到更具体的说明。

## 作业：典型错误

homework-first-call-swapped = 这正是一种典型错误的输出：第一次递归调用的柱子顺序写反了。它应当把 n - 1 个盘子从起始柱移到辅助柱。
homework-second-call-swapped = 这正是一种典型错误的输出：第二次递归调用的柱子顺序写反了。它应当把 n - 1 个盘子从辅助柱移到目标柱。
homework-both-calls-swapped = 这正是一种典型错误的输出：两次递归调用的柱子顺序都不对。应当先把 n - 1 个盘子从起始柱移到辅助柱，再从辅助柱移到目标柱。
homework-first-call-missing = 这正是一种典型错误的输出：缺少第一次递归调用。移动 n 号盘之前，要先把 n - 1 个盘子从起始柱移到辅助柱。
homework-second-call-missing = 这正是一种典型错误的输出：缺少第二次递归调用。移动 n 号盘之后，还要把 n - 1 个盘子从辅助柱移到目标柱。
homework-move-swapped = 这正是一种典型错误的输出：两次递归调用之间那一步的柱子写错了。n 号盘应当从起始柱移到目标柱。
homework-move-missing = 这正是一种典型错误的输出：漏掉了移动 n 号盘的那一步。它应当写在两次递归调用之间。
homework-move-misplaced = 这正是一种典型错误的输出：移动 n 号盘的那一步位置不对。它应当写在两次递归调用之间。
homework-base-case-late = 这正是一种典型错误的输出：递归出口差了 1，解的是 n + 1 个盘子。n = 1 时应输出一步，n = 0 时什么也不输出；最外层调用应传入 n 本身。
homework-base-case-early = 这正是一种典型错误的输出：递归出口差了 1，解的是 n - 1 个盘子。n = 1 时应输出一步，n = 0 时什么也不输出；最外层调用应传入 n 本身。
homework-base-case-swapped = 这正是一种典型错误的输出：递归出口把盘子移到了辅助柱。它应当从起始柱移到目标柱。

## 作业：程序如何结束

homework-failed = 程序运行出错：{ $why }
homework-failed-afterwards = 输出最后一步之后，程序没有正常结束。{ $ending }
homework-overflowed = 栈或内存耗尽：递归能到达出口吗？到了出口有没有 return？
homework-hung = 时间到了程序仍在运行：递归或循环会结束吗？
homework-flooded = 输出太多，已被终止。
homework-waiting = 程序在休眠，或在等待更多输入。

## 作业：无法判断的原因

homework-uncalled = { $name } 从未被调用；请在{ $place }加上这一行
homework-at-the-end = 文件末尾
homework-in-main = 主函数 main 里
homework-in-the-class = 类里
homework-encoding = 源文件不是 UTF-8 编码；请指明编码，例如 --encoding gbk
homework-other-encoding = 源文件不是 { $encoding } 编码；请去掉 --encoding，或改成它实际的编码
homework-row = { $cause }。{ $more }
homework-right-at = n = { $disks } 时的步骤是对的。
homework-stray-number = 步骤是对的，但单独一行的 { $number } 可能是算错的总步数，也可能另有含义
homework-boards = 每一步是根据程序输出的各柱状态推算的，三根柱子依次记为 A、B、C。其余输出没有检查。
homework-only-stacks = 它只显示了各柱上的盘子，没有写出每一步的起点和终点
homework-prints-nothing = 程序没有任何输出
homework-unreadable = 没能把输出理解为移动步骤：{ $why }
homework-try-input = 如果程序除了 n 还要别的输入，请指明要输入什么，例如 --input '{"{n}"} A B C'。
homework-ignores-n = 程序读入了一个数，但输入 3 和 4 得到的步骤相同；如果那个数不是 n，请用 --input '{"{n}"} A B C' 指明输入，或用 --disks 给出写死的 n
homework-which-n = 这些步骤解的是 n = { $disks }，但从源代码看不出这就是它要的 n；请用 --disks 指明
homework-no-n = 看不出 n 是几；请用 --disks 指明
homework-several-lists = 程序输出了多个解，它们无法分开，或并非都正确；请只输出一个
homework-moves-before = 最后是 n = { $disks } 的正确步骤，但前面还输出了别的步骤；请只输出一个解
homework-cut-short = 到第 { $moves } 步为止都合法，但没有输出完。{ $ending }
homework-unclear-at = n = { $disks } 时，{ $why }
homework-stopped-at = n = { $disks } 无法判断：{ $why }
homework-bad-disks = --disks 应为 1 到 { $most } 之间的整数
homework-long-input = --input 最多 { $most } 个字节
homework-near-total = 步骤是对的，但 n = { $disks } 时共有 { $moves } 步，而 { $line } 可能是算错的总步数
homework-never-returns = 步骤是对的，但程序没有停下，直到栈或内存耗尽
homework-odd-move = { $line } 被当作一步移动，但它不是在 { $pegs } 中的两根柱子之间移动；可以试试 --pegs 或 --names
homework-largest-first = 步骤是对的，但盘子是从最大的开始编号的；如果题目要求从最小的开始编号，那就是错的
