## Reading and building a source

source-is-a-folder = { $file } 是文件夹；请指定其中的一个源文件，或者用 { $file }/* 指定全部（评测某道题时加上 --each）
source-unknown-ending = { $file } 不是源文件：文件名应以 { $endings } 之一结尾
source-too-large = { $file } 超过了 { $mb } MB
source-is-binary = { $file } 是二进制文件或 UTF-16 文本；请另存为 UTF-8

## Judging: calls, limits and notes

judge-unnamed = 评测网站
call-empty-command = 命令为空，或者引号没有配对
call-two-sources = { $first } 和 { $second } 是两个源文件，而评测只接受一个文件：请合并成一个，或者加上 --each 逐个评测
call-not-executable = { $file } 不是可执行文件，而源文件的名字应以 { $endings } 之一结尾
call-all-beyond = 所有固定用例都超出了题目的数据范围；请加上 --all
case-no-spec = --case 需要算出这个输入的标准答案，而 { $id } 没有 spec
case-empty = { $file } 是空的
case-not-answered = { $file } 不符合本题的输入格式，或者规模太大；`hanoi list { $id }` 可以查看样例
call-returned = { $call } 返回了 { $value }
call-left = 调用 { $call } 之后，{ $name } 是 { $value }
call-expected = 应为 { $value }
call-did-not-return = { $call } 没有返回。
limits-time = CPU 时间 { $seconds } 秒
limits-given = { $limit }（指定）
limits-both = { $time }，内存 { $memory }
limits-allowance = { $limits }，已含 { $judge } 对 { $language } 的放宽
limits-machine = { $limits }，另给 { $machine } { $seconds } 秒和 { $mb } MB
note-language-refused = { $judge } 不支持 { $language }。
judge-has-more = 无法评测这个文件：它似乎要用到 { $what }，{ $judge } 支持，而本机的编译器不支持（{ $message }）
judge-too-old = 无法评测这个文件：它似乎需要比本机的 { $language } { $version } 更新的版本，而 { $judge } 上可能有（{ $message }）
note-dialect = 它需要 { $flags } 才能编译，评测机也得用相应的语言版本。
note-visual-cpp = 它用到了 Visual C++ 的写法；{ $judge } 支持，Linux 上的评测网站不支持。
note-no-spec = { $id } 没有 spec，所以只运行了固定用例。
note-long-not-checked = `long` 在 { $judge } 上的位数与本机不同，其影响没有检查。
note-judge-is-sanitized = { $judge } 会启用 AddressSanitizer，而本机没有，所以没有检查越界访问。
note-no-sanitizer = 本机的编译器没有 sanitizer，所以没有完整检查数组越界等未定义行为。
note-no-pattern = 本机的编译器不能预先填充变量，所以没有检查“变量未初始化就使用”。
note-sanitizer-too-slow = 启用 sanitizer 后程序太慢，所以没有检查最大的输入是否有未定义行为。
note-output-not-utf8 = 程序的输出不是 UTF-8（也许是 GBK），所以部分字节显示为 \x 加两位十六进制数。

## Habits, which are a cause where a program fails and a risk where it passes

habit-windows-header = conio.h、windows.h 之类的头文件只属于 Windows，{ $judge } 上很可能没有。把它和 getch() 之类的调用一起删掉即可。
habit-scanf-s = scanf_s 和 printf_s 是 Visual C++ 专有的，{ $judge } 上很可能没有。请改用 scanf 和 printf。
habit-void-main = `void main` 在 C++ 里无法编译，在 C 里退出码不确定，{ $judge } 可能判为运行错误。请写 `int main`，并以 `return 0;` 结束。
habit-int64 = __int64 只属于 Windows，{ $judge } 上很可能没有。请改用 long long。
habit-i64-format = %I64d 只适用于 Windows，{ $judge } 上很可能无效。请改用 %lld。
habit-flush-cpp = 它输出了 { $lines } 行，每行都刷新一次缓冲区（endl 就会这样），在评测机上很慢。请改用 '\n' 换行。
habit-flush-java = 它输出了 { $lines } 行，每行都刷新一次缓冲区（System.out.println 就会这样），在评测机上很慢。请把各行追加到 StringBuilder 里，最后一次性输出。
habit-flush = 它输出了 { $lines } 行，每行都刷新一次缓冲区，在评测机上很慢。请先把各行存起来，最后一起输出。
fault-missing-return = 函数可能执行到末尾而没有 `return`，返回值因此不确定。请在每条路径上都返回值，或者把它改成 void。
fault-unset-variable = 变量 { $name } 还没有赋值就被读取了。请在声明时给它初值。
fault-unset-here = 这里读取了一个还没有赋值的变量。请在声明时给它初值。
fault-unset-somewhere = 很可能有变量还没有赋值就被读取了：把变量预先填成别的值，答案就变了。请在声明时给每个变量初值。
fault-format = 这一行有个格式对应的是 { $wanted }，而参数是 { $given }，结果是未定义的。请修改格式或类型。
fault-local-address = 它返回了局部变量的地址，而函数返回后这个变量就不存在了。
fault-overflow = 有符号整数溢出：{ $sum } 超出了 { $kind } 的范围，结果未定义。请改用更宽的类型或无符号类型。
fault-index = 下标 { $index } 越界：数组长度为 { $size }，下标从 0 开始。请把数组开大，或者改正下标。
fault-index-of-any = 下标 { $index } 越界：这个数组的长度是运行时才确定的，在这个输入下不够大。请把数组开大，或者改正下标。
fault-shift = 对这种宽度的类型移位 { $places } 位是未定义行为。不超过 63 位时，请对 1ULL 移位。
fault-conversion = 浮点数 { $value } 超出了 { $kind } 的范围，转换结果未定义。请用足够宽的整数类型计算；如果都不够宽，就用高精度。
fault-division = 程序除以了零。
fault-address = 程序访问了不属于它的内存，最常见的原因是数组或 vector 的下标越界。
fault-trapped = 程序有未定义行为，比如数组越界或有符号整数溢出：带检查的版本在运行中停止了。
fault-other = 未定义行为：{ $report }
fault-too-few-values = 这一行格式里的 % 占位符比后面给的值多。
fault-too-many-values = 这一行格式里的 % 占位符比后面给的值少，所以有的值被漏掉了。
fault-missing-ampersand = scanf 需要变量的地址。请在变量前加上 `&`，例如 scanf("%d", &n)。
fault-half-read = 这个 scanf 只填了 long long 的 32 位，其余部分是不确定的：%d 会这样，long 只有 32 位时 %ld 也会这样。请用 %lld 读入。
fault-assignment = 这个条件里的 `=` 是赋值，不是比较。请写成 `==`。
fault-empty-if = `if (...)` 后面紧跟的 `;` 已经结束了这条语句，所以后面的代码总会执行。请删掉这个 `;`。
fault-string-for-char = 这里需要一个字符，给的却是字符串。请用单引号：写 'A'，不要写 "A"。

## Risks

risk-edge = { $what }这在本地能通过，在 { $judge } 上却未必。
risk-printing = 函数里有输出语句，而 { $judge } 似乎会把它算作答案的一部分。请删掉这些输出。
risk-time = 用时 { $ms } 毫秒，限制是 { $limit } 毫秒，而评测机可能比本机慢。
risk-pause = system("pause") 会等待按键，评测时可能被判为超时或运行错误，它的提示也可能算进输出。请删掉它。
risk-pragma = { $judge } 不允许使用优化用的 #pragma。请删掉这一行。
risk-bits-header = { $judge } 上很可能没有 bits/stdc++.h。请逐个包含用到的头文件。
risk-class-name = 它的主类是 { $class }，而 { $judge } 很可能要求主类叫 Main，且不能有 package 语句。
risk-reserved = 它申请了 { $mb } MB 内存，而限制是 { $limit } MB。本地只统计实际用到的部分，评测机却可能全部计入。
risk-too-new = 它需要比 { $version } 更新的标准，而 { $judge } 据推测只支持到 { $version }。
risk-assumed = 如果下面的推测成立，它就会出错：{ $cause }
risk-leftover-call = 这一行是自己试运行用的。这里没有执行它，评测机却会执行，它的输出会混进答案里。请删掉它。
risk-memory = 内存用了 { $mb } MB，题目的限制是 { $limit } MB。评测机的放宽和统计方式可能与本机不同，请少用一些。

## Causes

cause-too-new = 它需要更新的 C++ 标准，而 { $judge } 只支持到 { $version }。
cause-only-a-function = 这只是一个函数，而本题要的是完整程序：主程序从标准输入读入数据，调用函数，再输出答案。`hanoi solution` 可以给出示例。
cause-python-2 = 这是 Python 2 的写法，而这里和多数评测网站只运行 Python 3。请改用 print(...)、input() 和 range()。
cause-recursion-limit = 达到了 Python 的递归深度上限。请检查是否一定会到达递归出口；如果确实需要这么深，请改用循环或 sys.setrecursionlimit。
cause-text-for-number = 程序把字符串和数混用了。Python 3 的 input() 得到的是字符串，请写成 int(input())；把数接到字符串上要用 str()。
cause-whole-line = input() 读入的是一整行，而这一行有多个值。请先拆开，例如 map(int, input().split())。
cause-many-digits = Python 3.11 及以后的版本不允许输出超过 4300 位的整数。请先调用 sys.set_int_max_str_digits(0)。
cause-endless-recursion = 递归太深了。请检查是否有递归出口，以及在这个输入下能否到达。
cause-past-the-end = 输入结束后程序还在读。请只读题目给出的数据；如果要读到文件末尾，请加上判断：Java 用 hasNext()，Python 用 `for line in sys.stdin`。Java 里只能创建一个 Scanner，因为它会预读。
cause-full-width = 这一行有全角字符“{ $sign }”。请切换到英文输入法重新输入。
cause-never-flushed = Writer 里缓存的内容不 flush 就会丢失。请在 main 的最后调用它的 flush()。
cause-missing-file = 程序要打开文件，而评测机上没有你的文件。请从标准输入读，向标准输出写。
cause-endless-input = 程序答对了所有输入，但输入结束后仍在继续。请在输入结束时停下：此时 scanf 返回 EOF，也就是 -1，条件仍为真；应写 while (scanf(...) == 1) 或 while (cin >> n)。
cause-last-case-twice = 最后一组数据之后又多输出了一次，用 eof() 或 feof() 作循环条件就会这样：它们要等读取失败之后才为真。请直接判断读取是否成功，例如 while (cin >> n) 或 while (scanf(...) == 1)。
cause-closing-line = 全是 0 的那一行只表示输入结束，程序却也输出了答案。读到它就应停下，不要输出。
cause-ignores-input = 不管输入什么，输出都一样。请从标准输入读取数据，不要写死在代码里。
cause-endless-printing = 程序输出了正确答案，之后却还在不停地输出。请检查哪个循环或递归没有停下。
cause-bare-return = 它的各行只以 \r 结尾，这不算换行。请输出 \n。
cause-prompt = 除了多出的提示语“{ $prompt }”，输出都是对的。评测会比较全部输出，所以只能输出答案。
cause-first-case-only = 程序只回答了第一组数据，而一个输入里有多组。请按题目的格式，用循环逐组读入并回答。
cause-stops-early = 这里有 { $cases } 组数据，程序没有答完就停了。请检查数组或循环的上限是否太小。
cause-each-as-the-first = 每组数据都被当成唯一的一组来输出。请对照题目的输出格式，看看哪些内容要跨组延续，例如组号。
cause-state-between-cases = 这几组数据单独运行都是对的，说明上一组的状态留到了下一组。请在每组数据开始时重置计数器和数组。
cause-state-between-calls = 这几次调用单独运行都是对的，说明上一次调用的状态留到了下一次：评测机在同一个进程里完成所有调用。请在每次调用时重置静态变量和全局变量。
cause-narrow-long = `long` 在 { $judge } 上只有 32 位，对这个输入不够用。请改用 long long，并用 %lld 输出。
cause-no-online-judge = { $judge } 没有定义 ONLINE_JUDGE，所以只想在本机运行的代码在那里也会运行。请删掉它。
cause-freopen = freopen 把输入输出转到了文件，而评测机用的是标准输入输出。请删掉它；如果评测网站定义了 ONLINE_JUDGE，也可以用 #ifndef ONLINE_JUDGE 包起来。
cause-opens-a-file = 这一行把输入输出转到了文件，而评测机用的是标准输入输出。请删掉它。
cause-mixed-streams = 调用 sync_with_stdio(false) 之后，cin、cout 与 scanf、printf 不再同步。请只用其中一套，或删掉这个调用。
cause-reads-a-blank = %c 会把空格和换行也读进来。在它前面加一个空格（" %c"）就能跳过它们。
cause-invisible-character = 这一行有看不见的字符，比如从网页复制来的不换行空格。请把这一行的空格重新输入一遍。
cause-markdown-fence = 这一行反引号是 Markdown 的标记，不是代码。请删掉它，以及结尾的那一行。
cause-dash = 这一行的“{ $sign }”是破折号，不是减号，从网页复制的代码常会这样。请重新输入 -。
cause-curly-quote = 这一行有弯引号 { $sign }，多半来自网页或中文输入法。请改成英文的直引号。
cause-stray-character = 这一行的字符“{ $sign }”只能出现在字符串或注释里。
cause-missing-library = 程序需要 { $name }，而这里没有。
cause-undefined-function = 程序调用了 { $name }，但源文件和本机的库里都没有它的定义。请检查拼写。
cause-missing-semicolon = 这一行少了分号 `;`。
cause-unpaired-braces = 花括号不配对：文件里有 { $open } 个左花括号、{ $close } 个右花括号。编译器到这一行才发现，问题可能在前面。
cause-not-static = `{ $name }` 属于对象，而 main 这样的静态方法里没有对象。请把它声明为 static，或者先 new 一个对象。
cause-argument-count = `{ $name }` 需要 { $wanted } 个参数，这次调用却给了 { $given } 个。
cause-undeclared = `{ $name }` 在这里还没有声明。请检查拼写，并在这一行之前声明它（在本函数内，或在所有函数之外）。
cause-invalid-code = 这一行不符合语法规则：{ $error }
cause-not-compiled = 本机的编译器在这一行报错：{ $error }
cause-exception = 程序因异常而终止：{ $exception }
cause-unbound-local = 函数里给这个变量赋了值，Python 就把它当作局部变量，而它此时还没有值。如果要用函数外面的那个变量，请先用 `global` 声明。
cause-walks-every-move = `{ $name }` 每次调用自己 { $calls } 次，总共约 { $calls }^n 次调用，相当于把每一步都走了一遍。答案很短：请用公式计算，或者只递归一次，由 n - 1 的答案推出。
cause-keyword-as-a-name = `{ $name }` 是 Python 的关键字，不能用作名字。请换一个，例如把 `from` 改成 `source`。

## Help of the program, and of judge, list and solution

help-about = 评测你的汉诺塔程序，几秒钟就知道错在哪里
help-about-end = 
    示例：
      hanoi judge mine.c               评测作业，输出格式不限
      hanoi list 汉诺塔                查找评测网站上的题目
      hanoi judge HDU 2064 mine.cpp    按这道题来评测
help-judge = 评测你的程序：作业、评测网站上的题目，或者全班的提交
help-judge-end = 
    退出码：0 正确，1 错误，2 用法有误或无法判断；多个文件时取最差的。
    
    示例：
      hanoi judge mine.c
      hanoi judge HDU 2064 mine.cpp
      hanoi judge submissions/*
      hanoi judge HDU 2064 --each submissions/*
help-judge-words = 先写题目（作业则不写），再写 .c、.cpp、.java、.py、.js 或 .rs 文件
help-judge-command = 评测题目时，可以用任意命令代替文件；-- 可以省略
help-judge-json = 只输出一个 JSON 对象
help-judge-watch = 每次保存后重新评测
help-judge-encoding = 源文件的编码，如 gbk [默认：自动识别]
help-judge-for-a-problem = 评测题目时
help-judge-for-homework = 评测作业时
help-judge-strict = 有风险时也以 1 退出
help-judge-show-fix = 如果找到了能改对程序的修改，就显示出来
help-judge-all = 也尝试超出题目数据范围的输入
help-judge-case = 只运行你自己的这个输入，并与标准答案比较
help-judge-seconds = 寻找出错输入的秒数；0 表示只运行固定用例 [默认：5]
help-judge-seed = 随机输入的种子 [默认：0]
help-judge-time-limit = 每个输入的 CPU 时间限制，代替题目原有的：2、1.5s 或 500ms
help-judge-memory-limit = 内存限制，代替题目原有的

## Calls of judge and solution

note-line = 提示：{ $note }
note-risks-not-sought = 没有检查数组越界等风险；加上 --strict 就会检查。
note-source-garbled = { $file } 是按 { $encoding } 读取的。如果文字显示为乱码，请指定编码（如 --encoding gbk），或另存为 UTF-8。
note-cpp-as-c = { $file } 的扩展名是 C 的，内容却是 C++，所以按 C++ 评测。提交时请选择 C++，或把扩展名改成 .cpp。
note-python-encoding = { $file } 不是 UTF-8 编码，又没有 coding 声明，Python 本身会拒绝运行它。请另存为 UTF-8。
note-case-beyond = 这个输入超出了题目的数据范围，{ $judge } 不会给出这样的数据，正确的程序也可能过不了它。
home-no-cache = 系统没有缓存文件夹；请用 { $variable } 指定一个
judge-cannot = 无法评测
call-bad-time = 应为不超过一天的时间，如 2、1.5s 或 500ms
call-zero-limit = 限制必须大于 0
call-which-unit = 请写成 { $number }ms；如果指的是秒，写成 { $number }s
call-bad-memory = 应为整数 MB，如 256
call-others-fit = 这是 { $id } 的标题；如果你指的是别的题，请写明：{ $others }
call-flag-goes-to-the-program = { $flag } 会传给你的程序；如果是给评测用的，请把它放在命令之前
call-problem-first = 请先写题目，例如：hanoi judge { $id } { $file }
call-no-program = 请在题目后面写上要评测的程序，例如：{ $id } mine.cpp
call-needs-a-problem = { $flag } 只用于评测题目；请在文件前面写上题目
call-only-for-homework = { $flag } 只用于评测作业；请去掉它，或者去掉题目
call-stray-word = 无法理解 { $file } 后面的 { $word }；要运行自己的输入，请写 --case { $word }
watch-no-file = --watch 需要一个文件，而 { $word } 不是文件
watch-cannot = 无法监视文件的保存
watch-waiting = 等待下一次保存；按 Ctrl-C 结束。

## The report on a problem

verdict-ac = AC 答案正确
verdict-wa = WA 答案错误
verdict-pe = PE 格式错误
verdict-tle = TLE 运行超时
verdict-mle = MLE 内存超限
verdict-ole = OLE 输出超限
verdict-re = RE 运行错误
verdict-ce = CE 编译错误
label-limits = 限制
label-note = 提示
label-skipped = 跳过
label-input = 输入
label-call = 调用
label-output = 输出
label-printed = 调试输出
label-run = 运行
label-cause = 原因
label-risk = 风险
label-warning = 警告
label-saved = 已保存
label-fix = 修改
label-problem = 题目
label-passed = 通过
progress-compiling = 正在编译
progress-running = 正在运行固定用例
progress-hunting = 正在寻找出错的输入
progress-shrinking = 正在缩小出错的输入
progress-diagnosing = 正在查找原因和风险
report-fixtures = { $count }/{ $all } 个固定用例
report-named = { $what }：{ $names }
report-usage = { $what }，最多用时 { $time }，内存 { $memory }
report-usage-of-one = { $what }，最多用了 { $usage }
report-skipped = 超时之后，其余 { $count } 个固定用例没有运行
report-generated = { $count } 个生成的输入
report-managed = { $inputs }：直到 "{ $input }" 都正确且不超时
report-exhausted = { $inputs }，覆盖了数据范围内的所有情况
report-seed = { $inputs }（种子 { $seed }）
report-on-fixture = 出错的固定用例 { $name }
report-on-smallest = 找到的最小出错输入
report-within = { $which }：
report-beyond = { $which }（超出了题目的数据范围）：
report-more-lines = 还有 { $count } 行
report-on-input = 输入 "{ $input }" 时：{ $what }
report-risk = 风险：{ $risk }
report-has-fix = 改动一小处就能改对。先自己找找看；加上 --show-fix 可以查看。
report-fix = 这样修改之后，程序就对了：
report-case = 你的输入 { $file }
report-on-case = 你的输入 { $file }

## 由评测机调用的函数

function-not-offered = 本题不支持这种语言，可用的语言有：{ $languages }
function-lacking = 无法评测这个文件：它用到了 { $what }，真正的评测机支持，但本地评测不支持
function-whole-program = 本题只需写一个供评测机调用的函数（核心代码模式），而不是完整的程序；请写成 `{ $form }`
function-not-found = 文件里没有可供评测机调用的函数 `{ $name }`；请写成 `{ $form }`
function-other-shape = `{ $name }` 的参数或返回值与评测机要求的不同；请写成 `{ $form }`
function-no-class = `{ $name }` 必须写在类里；请写成 `{ $form }`
function-other-name = 你的函数名或类名与评测机现在调用的不同。提交时请写成 `{ $form }`。
function-needs-parameters = 函数至少要有一个参数
function-needs-result = 函数必须有 `returns`，或者用 `result` 指明它的一个参数，二者只能选一
function-parameter-count = `{ $language }.parameters` 必须为每个参数各给一个名字
function-bad-parameter = “{ $text }”不是“类型 名字”的形式，例如“int n”
function-bad-type = “{ $text }”不是类型：请写 int、long 或 string，每套一层列表加一个 []
function-has-main = 文件里的 main 在这里没有运行。评测机自带 main，提交前请把你的删掉。
