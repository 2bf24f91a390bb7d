build-no-compiler = 评测 { $language } 需要 { $tools }，但在 PATH 里没有找到；请先安装，或者把它所在的文件夹加入 PATH（Dev-C++ 等 IDE 把它放在名为 bin 的文件夹里）
build-broken-compiler = 本机的 { $language } 编译器连空程序也无法编译：{ $message }
build-bad-name = 文件名 { $file } 指向了这份提交的文件夹之外
build-refused = 编译失败：

## One run

oracle-cannot-run = 无法启动生成输入的程序
oracle-stopped = 生成输入的程序停止了：{ $cause }
fixture-wrong = 用例自带的答案有误：{ $fault }
fixture-not-restored = 无法还原用例 { $name } 的输出
output-end = 输出已结束
output-expected = 第 { $line } 行应为 { $text }
output-found = 第 { $line } 行实为 { $text }
output-expected-hash = 应为 { $bytes } 字节，SHA-256 为 { $hash }
output-found-hash = 实为 { $bytes } 字节，SHA-256 为 { $hash }
output-floating = 数值是对的，但被当作浮点数输出了。
output-nearly = 只有前 15 位左右是对的；计算中用到 double（例如 pow 的返回值）就会这样。
output-rounded = 这是正确答案舍入成 double 之后的值。
output-wrapped = 这是正确答案在 32 位或 64 位整数里溢出之后的值。
output-wrapped-32 = 这是正确答案在 32 位整数里溢出之后的值。
output-wrapped-64 = 这是正确答案在 64 位整数里溢出之后的值。
output-only-spacing = 输出只有空格或换行不同。
output-only-case = 除了空格和换行，输出只有大小写不同。
output-case-or-spacing = 输出只有大小写、空格或换行不对。
output-trailing-blanks = 行末空格与标准输出不同：请检查换行符之前的空格。
output-last-line-end = 最后一行没有换行符。
output-final-blank-lines = 末尾空行的数量与标准输出不同。
run-out-of-time = CPU 时间超过了 { $seconds } 秒。
run-stalled = 程序运行 { $wall } 秒后被终止，其间只用了 { $cpu } 秒 CPU 时间。
run-stopped = 程序运行 { $wall } 秒后被终止。
run-out-of-memory = 内存超过了 { $mb } MB。
run-out-of-stack = 内存超过了 { $mb } MB，其中大部分是栈，无穷递归就会这样。
run-flooded = 输出达到 { $mb } MB 的上限，程序被终止。
run-wrote-a-file = 程序没有任何输出，却创建了文件 { $file }。
run-printed-nothing = 程序没有任何输出。
run-thread-died = 有一个线程因异常而结束。
run-right-but-exit = 输出是对的，但程序还必须以 0 退出（return 0）。
verify-case = 用例 { $name }
verify-inputs = { $count } 个输入
verify-on = 输入为 "{ $input }" 时
call-bad-language = 应为 { $languages } 之一

## 程序如何结束。$how 是前三条之一。

process-exit = 程序结束时的返回值是 { $code }。
process-signal = 程序被信号 { $signal } 终止。
process-exception = 程序因异常 { $code } 而终止。
process-segmentation-fault = { $how }这是段错误：请检查数组越界、无效指针、scanf 漏写 &，或者无限递归。
process-access-violation = { $how }这是非法访问内存：请检查数组越界、无效指针，或者 scanf 漏写 &。
process-stack-overflow = { $how }这是栈溢出：请检查无限递归，或者在函数里开了太大的数组。
process-division = { $how }这通常是除以零（/ 或 %）。
process-abort = { $how }程序异常中止：请检查未捕获的异常、失败的 assert，或者数组越界写入。
process-trap = { $how }程序执行到了不该执行的地方：请检查是否有函数漏写了 return。
process-forbidden = 程序做了评测时不允许的事，已被终止。
process-killed = { $how }程序被强制结束，可能是本机内存耗尽。

## 无法评测的原因

process-interrupted = 已中断
process-cannot-run = 无法运行“{ $program }”
process-no-library = “{ $program }”无法启动，它需要的 DLL 缺失或版本不对：请把编译器的 bin 文件夹放在 PATH 的最前面
process-temporary-folder = 无法写入临时文件夹 { $folder }：{ $cause }
process-disk-full = { $folder } 所在的磁盘已满：评测需要 { $mb } MB 可用空间
process-size-limit = 文件大小限制（ulimit -f）只有 { $kb } KB，不足以评测
process-size-limit-hit = 有文件达到了文件大小限制（ulimit -f），因此无法评测
process-tool-time = { $program } 运行了 { $seconds } 秒仍未结束，已将其停止
process-tool-memory = { $program } 占用内存超过 { $mb } MB，已将其停止
process-tool-overstepped = 已停止 { $program }。{ $cause }
process-tool-output = { $program } 的输出超过 { $mb } MB，已将其停止

## 隔离

help-judge-trust = 不隔离程序，让它拥有你的全部权限；也可以设置 HANOI_TRUST=1
confinement-impossible = 本系统无法隔离程序，它将拥有和你一样的权限：信任它就用“hanoi judge --trust”，否则请在较新的 Linux（例如 WSL2）上评测
confinement-impossible-for-a-class = 本系统无法隔离程序，每份提交都将拥有和你一样的权限：请在较新的 Linux（例如 WSL2）上评测全班的提交；全部信任才用“hanoi judge --trust”
confinement-question =
    本系统无法隔离程序：你能读取、修改和删除的东西，它也都能。
    你只评测自己写的程序吗？回答 y 之后不再询问。[y/N]
refused-file = 程序访问文件被拒绝：被评测的程序只能使用它自己的空文件夹里的文件。
refused-neighbour = 程序文件是单独放在一个空文件夹里评测的。如果它是你自己的，而且需要旁边的文件，请用“hanoi judge --trust”。
refused-network = 程序的连接被拒绝：被评测的程序不能使用网络和套接字。
refused-call = 程序的系统调用被拒绝：被评测的程序不能使用套接字、向别的进程发信号、创建链接，也不能修改文件的权限和时间。
refused-processes = 程序同时拥有的进程超过了 { $processes } 个，或者线程超过了 { $threads } 个。
refused-room = 程序在自己的文件夹里写入的内容超过了 { $mb } MB 的上限，或者文件太多。
refused-to-the-compiler = 编译器读取该文件被拒绝：它只能读取这份提交和它自己的库。
confinement-breaks-the-compiler = 本机的 { $language } 编译器在隔离下无法工作（{ $message }）；请把另一个编译器放在 PATH 的最前面，或者在信任程序时用“hanoi judge --trust”
confinement-breaks-the-program = { $program } 在隔离下无法运行（{ $cause }）；请评测它的源代码，或者在信任它时用“hanoi judge --trust”
confinement-32-bits = 它似乎是 32 位程序
confinement-needs-tmp = 它调用了 tmpfile，而这个函数要写入 /tmp
