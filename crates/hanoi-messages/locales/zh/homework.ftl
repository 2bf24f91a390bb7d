# clap reads {n} as a line break, so a reset of the colours stands inside it.
help-judge-input = 要输入给程序的内容，用 {"{\u001B[0mn}"} 表示盘子数，如 '{"{\u001B[0mn}"} A B C'
help-judge-disks = 源代码里写死的盘子数，或者最多尝试的盘子数
help-judge-function = 要求有这个名字的函数，并且由它解出汉诺塔
help-judge-recursion = 要求必须用递归（required），或不得用递归（forbidden）
help-tree-subject = 盘子数（画教科书的递归），或源文件（画它自己的递归）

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
tree-only-for-disks = --step 和 --unfold 只能配合盘子数使用，不能配合文件
tree-only-for-a-file = --input 和 --encoding 只能配合文件使用，不能配合盘子数
tree-no-calls = 没有看到递归调用，画不出调用树（{ $verdict }）
tree-legend-astray = 第一个出错的调用或步骤标有 *。
tree-printed = 第 { $step } 步：{ $line }

## 作业：结论

homework-headline = { $verdict }：{ $cause }
homework-right = 正确
homework-wrong = 错误
homework-unknown = 无法判断
homework-fault = { $disks ->
        [0] 无论 n 是几
       *[other] n = { $disks }
    }{ $when ->
        [start] ：
        [after] ，第 { $step } 步之后：
       *[at] ，第 { $step } 步：
    }{ $rule }
homework-printed = 程序输出的是：{ $line }
homework-other-goal = 整座塔到了 { $peg }，而 n 较小时到的是 { $other }
homework-too-long = 用了 { $moves } 步，而最短解只要 { $least } 步；如果题目禁止某些移动，请用 --rules 指明
homework-no-move = 没有输出任何一步
homework-no-move-then = 没有输出任何一步。{ $ending }
homework-wording = 识别到的输出格式：{ $wording }
homework-board = 第 { $step } 步{ $when ->
        [at] 之前
       *[after] 之后
    }的状态：
homework-right-range = n 从 { $first } 到 { $last }，都是从 { $from } 到 { $to } 的最短解
homework-right-some = n = { $heights } 时，都是从 { $from } 到 { $to } 的最短解
homework-wrong-total = 输出的总步数是 { $count }，实际是 { $moves } 步
homework-does-not-finish = 程序没有正常结束。{ $ending }
homework-no-list = 输出的内容不是正确的移动步骤
homework-no-list-then = 没有输出完整的移动步骤。{ $ending }
homework-right-by-chance = 步骤合法，但用的不是给定的 n 或柱子
homework-no-compiler-takes-it = 编译不通过，换哪个编译器都一样
homework-demand-unmet = 不符合作业的要求
homework-see-tree = 查看它的递归调用：{ $command }
homework-middle-goal = 整座塔最后在 { $peg }，不在 { $last }。如果题目要求移到 { $last }，请加 --to { $last } 评测。
homework-stacks-watched = 没有读到移动步骤。每一步是根据函数收到的三个列表推算的，依次记为 A、B、C。
homework-boards = 每一步是根据程序输出的各柱状态推算的。

## 作业：n 从哪里来

homework-reads-n = 程序从输入读取 n。
homework-reads-more = 程序读取输入，给它的是：{ $input }
homework-takes-arguments = 程序读取命令行参数，给它的是：{ $arguments }
homework-fixed = 第 { $line } 行把 n 写死为 { $disks }。先按原样运行，又换了别的 n 来测试。
homework-called = 这个函数从未被调用，所以按 { $call } 调用了它。
homework-called-past-main = 主程序在这里无法驱动，没有评测。函数是按 { $call } 调用的。
homework-refuses = 程序不接受 n = { $disks }。

## 作业：程序如何结束

homework-failed-afterwards = 输出最后一步之后，程序没有正常结束。{ $ending }
homework-overflowed = 栈或内存耗尽：递归能到达出口吗？到了出口有没有 return？
homework-hung = 时间到了程序仍在运行：递归或循环会结束吗？
homework-flooded = 输出太多，已被终止。
homework-waiting = 程序在休眠，或在等待更多输入。

## 作业：无法判断的原因

homework-row = { $cause }。{ $more }
homework-right-at = n = { $disks } 时的步骤是对的。
homework-stray-number = 步骤是对的，但单独一行的 { $number } 可能是算错的总步数，也可能另有含义
homework-only-stacks = 它只显示了各柱上的盘子，没有写出每一步的起点和终点
homework-prints-nothing = 程序没有任何输出
homework-unreadable = 没能把输出理解为移动步骤：{ $why }
homework-try-input = 如果程序除了 n 还要别的输入，请指明要输入什么，例如 --input '{"{n}"} A B C'。
homework-ignores-n = 程序读入了一个数，但输入 3 和 4 得到的步骤相同；如果那个数不是 n，请用 --input '{"{n}"} A B C' 指明输入，或用 --disks 给出写死的 n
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
homework-not-compiled-here = 在这里编译不通过，但作者用的编译器也许可以
homework-too-old = 这里安装的是 { $language } { $version }，而这份源代码看来需要更新的版本。
homework-few-heights = 能读出的步骤都是对的，但不足三个不同的 n
homework-one-height = n = { $disks } 的步骤是对的，但没法换别的 n 来运行；请改成从输入读取 n
homework-only-its-own-n = 对它自己的 n 是对的，也许本来就只为这个 n 而写；n = { $disks } 时，{ $rule }
homework-from-zero = 函数收到的是 { $own }，解的却是 { $disks } 个盘子；只有盘子从 0 开始编号时才是对的
homework-only-counts = 没有输出移动步骤，只输出了步数；步数是对的
homework-other-pegs = 步骤不对，但这个函数也许要求别的柱子名；请自己加一行调用
homework-function-not-run = 步骤是对的，但无法单独调用 { $name }，所以不能确定是它解出的
homework-recursion-not-seen = 步骤是对的，但无法跟踪它的调用，所以不能确定是否用了递归

## 作业的要求

homework-wording-or-encoding = 程序输出的 { $printed } 不符合 --strict 的要求，但源文件的编码只是猜测；请指定编码（如 --encoding gbk）
demand-wording = --strict 要求每一步严格写成 { $format }，而程序输出的是：{ $printed }
demand-wording-and-names = --strict 要求每一步严格写成 { $format }，柱子名为 { $names }，而程序输出的是：{ $printed }
demand-function = --function 要求有名为 `{ $name }` 的函数，但没有找到。
demand-function-solves = --function 要求由 `{ $name }` 解出汉诺塔，但它没有做到。
demand-recursion = --recursion required 要求用递归求解，但程序没有用递归。
demand-no-recursion = --recursion forbidden 要求不用递归，但这个函数调用了自己。

## 具体的错误，用学生自己的变量名来说

slip-call-pegs = 这 { $n } - 1 个盘子在 { $start } 上，应当移到 { $goal }。{ $wrong }
call-takes-to = 这次调用却把它们移到了 { $to }。
call-takes-from = 这次调用却从 { $from } 取盘子。
call-takes-between = 这次调用却是从 { $from } 移到 { $to }。
call-third-peg = 第三根柱子
slip-missing-call = 少了一次递归调用。移动最大的盘子{ $when ->
        [before] 之前
       *[after] 之后
    }，要把其余 { $n } - 1 个盘子从 { $start } 移到 { $goal }。
slip-call-height = 这次调用应当移动最大盘子上面的 { $n } - 1 个盘子，并且不改变 `{ $n }`。它传入的却是 `{ $given }`。
slip-move-pegs = 每次调用都应把最大的盘子从 `{ $from }` 移到 `{ $to }`。这一步写的却是别的柱子。
slip-missing-move = 漏掉了把 { $n } 号盘从 `{ $from }` 移到 `{ $to }` 的那一步。
slip-misplaced-move = { $n } 号盘要等上面的盘子移走之后、移回之前才能动，所以这一步应写在两次递归调用之间。
slip-no-base-case = 没有递归出口让它停下来：`{ $n }` 小于等于 0 时，函数仍在调用自己。
slip-base-case = 递归出口的条件不对。`{ $n }` 为 1 时应恰好移动一个盘子，为 0 时一个也不移。
slip-base-case-goes-on = 递归出口没有结束函数，所以下面的调用照样会执行。
slip-early-return = `return` 在这里就结束了函数，后面的语句永远不会执行。
slip-outside-the-branch = 这一行不在第一次递归调用所在的分支里，所以递归终止时它也会执行。
slip-same-pegs = 这次调用把同一根柱子写了两次，而汉诺塔需要三根。
slip-other-n = 这次调用传入的不是读到的盘子数。
slip-assignment = `=` 是给变量赋值，不是比较。
slip-empty-if = 这个 `if` 只管到 `;` 为止，后面的代码块总会执行。
slip-format = 格式串和后面的值对不上。每个 `%` 对应一个值：`%d` 是整数，`%c` 是字符，`%s` 是字符串。
slip-missing-ampersand = scanf 需要 `{ $name }` 的地址，这里给的是它的值。
slip-string-for-char = 双引号表示字符串，而这个函数要的是字符。
slip-quoted-name = 加了引号的 `{ $name }` 只是一个字母，无论变量里是哪根柱子，都会原样输出。
slip-placeholders = 这是普通字符串，花括号里的名字会原样输出，不会换成变量的值。
slip-character-sum = 字符和整数或另一个字符用 `+` 相加，会被当成数字来算。只有一边是字符串时，`+` 才是拼接。
slip-text-for-number = 读入的是字符串，而盘子数必须是整数。
slip-unbound-local = 在这里修改 `{ $name }`，它就成了函数内一个还没有值的新变量。要用外面那个，须先声明为 global。
slip-not-static = `{ $name }` 是实例方法，而调用它的静态方法没有对象。
slip-uncounted = 这一步没有计入 `{ $name }`。
slip-counted-by-value = `{ $name }` 是参数，每次调用都只给自己的副本计数，调用者看不到。
slip-local-counter = `{ $name }` 是在函数里面定义的，所以每次调用都从头计数。
slip-total = 总步数是 2 的 n 次方减 1，而 `{ $code }` 算的不是这个数。
slip-undeclared = 没有叫 `{ $name }` 的名字。请对照定义时的拼写。
slip-number-for-text = `+` 只能把字符串和字符串连起来，而 `{ $name }` 是数字。
slip-loop = 这个循环一遍又一遍地做同样的调用。重复是由递归完成的，这些调用只应执行一次。
slip-character = 这一行少了一个字符，或者有这种语言不认识的字符。
slip-variable = 这里不该用变量 `{ $name }`。
slip-constant = 这里的数不该是 { $number }。
slip-operator = 这里不该用运算符 `{ $sign }`。
slip-arguments = 这一行的值有遗漏，或者顺序不对。
slip-order = 这条语句执行得太早了。
slip-no-line-end = 输出这一步时没有换行，所以和下一步连在了一起。
