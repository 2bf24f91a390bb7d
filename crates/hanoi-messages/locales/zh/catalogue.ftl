## Finding and listing problems

cannot-read-file = 无法读取 { $file }
cannot-write-file = 无法写入 { $file }
search-only-near = 没有题目“{ $query }”；{ $count ->
        [1] 最接近的是“{ $ids }”
       *[other] 相近的有：{ $ids }
    }
search-several = 有 { $count } 道题符合“{ $query }”，请指定其中一道：{ $ids }
search-nearest = 没有符合“{ $query }”的题目；最接近的是“{ $id }”
search-nothing = 没有符合“{ $query }”的题目；`hanoi list` 会列出全部题目
catalogue-no-judge = 没有名为“{ $name }”的评测网站
manifest-no-table = 缺少 [package.metadata.judge] 表
manifest-misnamed = 包名必须与文件夹同名
manifest-missing = 缺少字段 `{ $key }`
fixture-stray = { $file } 既不是 <用例>.in，也不是 <用例>.{ $extension }
fixture-lone = { $file } 旁边缺少 { $partner }
fixture-bad-hash = { $file } 的内容应为 SHA-256、一个空格和字节数
fixture-none = fixtures/{ $id }/ 里没有用例：请添加 sample-1.in 和 sample-1.out
fact-assumed = { $fact }（推测）
fact-time-assumed = { $limits }（时间为推测）
fact-memory-assumed = { $limits }（内存为推测）
problem-name = { $name }（{ $id }）
list-only-near = 没有名为“{ $query }”的题目。下面的只是名字相近，可能是另一道题。
list-title-and-task-heading = 标题和任务
list-title-and-task = { $title }：{ $task }
list-hint = 查看某一道题：hanoi list { $id }
list-sample-input = 样例输入：
list-sample-output = 样例输出：
list-example-input = 自拟的输入（没有找到官方样例）：
list-example-output = 标准答案：
list-languages = 题解代码的语言
list-no-judge = 无评测网站
list-id = 编号
list-source = 来源
list-title = 标题
list-limits = 限制
list-task = 任务
list-address = 网址
list-also = 同题
list-range = 数据范围
list-answers = Rust 版支持范围
list-format = 格式
list-format-assumed = 推测：没有找到题面
list-rule = 规则
list-judge-yours = 评测你的程序
list-read-ours = 阅读题解代码
help-list = 列出题目，或者按标题、网站、题号、网址查找
help-list-end = 
    示例：
      hanoi list HDU 2064
help-list-words = 关键词：标题、评测网站、题号或网址
help-problem = 题目的编号、标题、题号或网址
help-solution = 输出一道题的题解和参考代码
help-solution-end = 
    示例：
      hanoi solution HDU 2064 --lang cpp
help-solution-lang = 语言：cpp、python、java 或 rust
help-solution-starter = 只输出评测网站要调用的函数框架
solution-beside = 这个评测网站可能不接受中文注释，所以题解显示在这里，没有写进源代码。
solution-no-function = { $id } 要的是完整程序，没有函数框架；请去掉 --starter
solution-no-starter = 据我们所知，{ $id } 不提供 { $language }
solution-lacking = { $id } 没有 { $language } 的参考代码；现有的语言：{ $languages }。在克隆的仓库里，`just bundle { $id }` 可以给出 Rust 版本
solution-too-slow = 对这道题的时间限制来说 { $language } 太慢了；这份代码仅供阅读，提交请用 C++。

## The recipes of a clone

cargo-failed = 构建失败：
cargo-no-member = { $id } 不是工作区的成员
cargo-no-binary = cargo 没有生成名为 { $name } 的程序
task-help = 这个工作区里各道题的工具
task-help-root = 工作区的位置（如果当前文件夹不在其中）
task-help-bundle = 把一道题输出为单个源文件；输出前会先编译并测试
task-help-bundle-lang = 语言：rust 是这道题自己的程序，cpp、python、java 是它的参考代码
task-help-judge-words = 与 `hanoi judge` 相同
task-help-test = 用固定用例和 spec 测试所有题目，并测试会随代码提交的两个库
task-help-test-id = 只测试这一道题，测得更细，并且包括它的参考代码
task-help-test-all = 运行工作区的全部测试，包括较慢的和需要其他编译器的
task-help-new = 新建一道题及其用例文件夹
task-help-new-id = 题目的编号，如 school-1001
task-help-new-function = 评测时调用的是函数
task-help-id = 按题号或网址输出题目的编号
task-help-catalogue = 根据各题的清单重写 docs/catalogue.md
task-help-dist = 构建发布所需的文件：程序、wheel 和 .crate
verify-cannot-build = 无法构建 { $file }
test-the-spec = spec 自身
test-on-the-spec = { $what } 对照 spec
test-on-the-fixtures = { $what } 对照固定用例
test-passed = 通过    { $name }
test-failed = 失败    { $name }：{ $cause }
test-skipped = 跳过    { $file }，因为没有 { $tools }
test-total = { $passed } 项通过，{ $failed } 项失败
test-building = 正在构建 { $count } 道题及其 spec。
test-cases = 固定用例 { $fixtures } 个，生成的输入 { $generated } 个
test-problems = { $passed } 道题通过，共 { $cases } 个测试点（{ $extent }），{ $failed } 道题失败
test-libraries-failed = 失败    库的测试，输出在最上面
new-bad-id = 编号由至多 64 个小写字母、数字和连字符组成，以字母开头，如“school-1001”；实际是“{ $id }”
new-exists = { $folder }/{ $id } 已经存在
new-taken = 名字“{ $id }”已被 cargo 或别的包占用
new-failed = 没有创建 { $id }
new-edit-wording = 修改 problems/{ $id }/src/main.rs 里的输出格式
new-edit-function = 修改 problems/{ $id }/Cargo.toml 里的函数签名，以及 src/main.rs 里的答案
new-created = 
    已创建 { $id }。接下来：
      1. 把样例保存为 fixtures/{ $id }/sample-1.in 和 sample-1.out
      2. { $edit }
      3. 运行 just test { $id }，再运行 just bundle { $id }
bundle-done = { $id }：{ $bytes } 字节，{ $lines } 行代码，{ $proof }
bundle-proof = 固定用例已在 rustc { $versions }（edition { $edition }）上通过
bundle-plain-proof = 数据范围内的固定用例已通过
bundle-no-such-file = 没有 problems/{ $id }/solution.{ $ending }；去掉 --lang 可以得到 Rust 版本
bundle-file-fails = { $file } 没有通过
bundle-is-no-function = 这是完整的程序，而评测网站要的是函数；`hanoi solution { $id }` 会输出函数
bundle-no-rust = { $judge } 不支持 Rust
bundle-maybe-no-rust = 不确定 { $judge } 是否支持 Rust
bundle-try-cpp = { $fact }；`just bundle { $id } --lang cpp` 会输出 C++
bundle-write-cpp = { $fact }；写好 problems/{ $id }/solution.cpp 后，`--lang cpp` 会输出它
bundle-no-old-rustc = { $variable } 指向的 rustc 不能用
bundle-no-version = { $program } 没有给出版本号
bundle-rustc-ended = rustc { $version } 异常结束（{ $status }）：
bundle-too-long = 合并后的文件有 { $bytes } 字节，而 { $origin } 只允许 { $limit } KB
bundle-own-limit = 清单里的 bundle-limit-kb
bundle-reads-the-machine = 第 { $line } 行：env! 读取的是本机的环境，而评测网站只会收到一个文件
bundle-includes-itself = { $file } 包含了它自己
bundle-no-plain-library = { $name } 不是普通的库
bundle-needs-a-crate = { $name } 依赖 { $other }，而评测网站上没有第三方 crate
bundle-not-clean = 合并后的文件在 rustc { $version }（edition { $edition }）上有警告或错误：
bundle-impossible = 这道题无法合并成单个文件
bundle-refused = 合并后的文件在 rustc { $version } 上无法编译：
bundle-refused-by-old = 合并后的文件在 rustc { $version } 上无法编译；如果评测网站的版本更新，请提高清单里的 rust-version：
bundle-fails = 合并后的文件在 rustc { $version } 上没有通过
bundle-no-rustfmt = 没有安装 rustfmt，所以没有格式化
bundle-not-ascii = 文件里有非 ASCII 的名字，在评测网站上可能变成乱码
