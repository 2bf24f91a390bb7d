## Reading and building a source

source-is-a-folder = { $file } is a folder; name a source file in it, or all of them as { $file }/* (with --each after a problem)
source-unknown-ending = { $file } is no source: its name must end in one of { $endings }
source-too-large = { $file } is larger than { $mb } MB
source-is-binary = { $file } is binary or UTF-16; save it as UTF-8

## Judging: calls, limits and notes

judge-unnamed = the judge
call-empty-command = the command is empty or has an open quote
call-two-sources = { $first } and { $second } are two sources, and a judge takes one file: join them into one, or add --each to judge each of them
call-not-executable = { $file } is not executable, and a source must end in one of { $endings }
call-all-beyond = every case lies beyond the judge's range; pass --all
case-no-spec = --case needs the right answer to your input, and { $id } has no spec to work it out
case-empty = { $file } is empty
case-not-answered = { $file } is no input of this problem, or far too large; `hanoi list { $id }` shows one
call-returned = { $call } returned { $value }
call-left = { $call } left { $name } as { $value }
call-expected = expected { $value }
call-did-not-return = { $call } did not return.
limits-time = { $seconds } s of CPU time
limits-given = { $limit } (given)
limits-both = { $time } and { $memory }
limits-allowance = { $limits }, with { $judge }'s allowance for { $language }
limits-machine = { $limits }, plus { $seconds } s and { $mb } MB for { $machine } itself
note-language-refused = { $judge } takes no { $language }.
judge-has-more = cannot judge this file: it seems to need { $what }, which { $judge } has and the compiler here lacks ({ $message })
judge-too-old = cannot judge this file: it seems to need a newer { $language } than the { $version } that is installed here, and { $judge } may have one ({ $message })
note-dialect = It needs { $flags }, so the judge must compile it as that version or a like one.
note-visual-cpp = It has words of Visual C++, which { $judge } takes and a judge on Linux does not.
note-no-spec = { $id } has no spec, so only its fixtures ran.
note-long-not-checked = `long` has another size on { $judge } than here, and what that changes was not checked.
note-judge-is-sanitized = { $judge } runs the address sanitizer and this machine has none, so a stray index was not checked.
note-no-sanitizer = This compiler has no sanitizer, so undefined behaviour such as a stray index was not checked in full.
note-no-pattern = This compiler cannot fill variables with a pattern, so reading one before it is set was not checked.
note-sanitizer-too-slow = Under the sanitizers it is too slow for the largest inputs, so those were not checked for undefined behaviour.
note-output-not-utf8 = Its output is not UTF-8, perhaps GBK, so some bytes are shown as \x and two digits.

## Habits, which are a cause where a program fails and a risk where it passes

habit-windows-header = A header such as conio.h or windows.h is for Windows, and { $judge } is not known to have it. It can go, along with calls such as getch().
habit-scanf-s = scanf_s and printf_s are Visual C++'s, and { $judge } is not known to have them. Write scanf and printf.
habit-void-main = `void main` is refused in C++, and in C leaves the exit code to chance, which { $judge } may call RE. Write `int main`, and end with `return 0;`.
habit-int64 = __int64 is for Windows, and { $judge } is not known to have it. Write long long.
habit-i64-format = %I64d is for Windows, and { $judge } is not known to take it. Write %lld.
habit-flush-cpp = It flushes each of { $lines } lines, as endl does, and that is slow on a judge. End lines with '\n'.
habit-flush-java = It flushes each of { $lines } lines, as System.out.println does, and that is slow on a judge. Append the lines to a StringBuilder, and print that once at the end.
habit-flush = It flushes each of { $lines } lines, and that is slow on a judge. Collect the lines, and print them together at the end.
fault-missing-return = A function can reach its end without a `return`, so its result is left to chance. Return a value on every path, or make it void.
fault-unset-variable = The variable { $name } is read before it is set (uninitialised). Give it a value where it is declared.
fault-unset-here = A variable is read here before it is set (uninitialised). Give it a value where it is declared.
fault-unset-somewhere = A variable is most likely read before it is set (uninitialised): the answer changes when variables start out filled with a pattern. Give each a value where it is declared.
fault-format = A format on this line is for { $wanted }, and its argument is { $given }, so the result is undefined. Change the format or the type.
fault-local-address = It returns the address of a local variable, which is gone once the function has returned.
fault-overflow = Signed overflow: { $sum } does not fit in { $kind }, and the result is undefined. Use a wider or an unsigned type.
fault-index = Index { $index } is outside an array of { $size }, whose indices start at 0. Make the array larger, or mend the index.
fault-index-of-any = Index { $index } is outside an array whose size is set as the program runs, and which is too small for it on this input. Make the array larger, or mend the index.
fault-shift = A shift by { $places } places is undefined for a type of this width. For up to 63 places, shift 1ULL.
fault-conversion = The floating-point value { $value } does not fit in { $kind }, and the result is undefined. Count with an integer type that is wide enough, or digit by digit if none is.
fault-division = It divides by zero.
fault-address = It touches memory that is not its own, most often by an index past the end of an array or a vector.
fault-trapped = It does something undefined, such as an index outside an array or a signed overflow: a build that checks for those stops.
fault-other = Undefined behaviour: { $report }
fault-too-few-values = The format on this line has more % places than there are values after it.
fault-too-many-values = The format on this line has fewer % places than there are values after it, so a value is left out.
fault-missing-ampersand = scanf needs the address of the variable that it fills. Put `&` before it, as in scanf("%d", &n).
fault-half-read = This scanf fills only 32 bits of a long long and leaves the rest to chance: so does %d, and %ld where long has 32 bits. Read it with %lld.
fault-assignment = In this condition `=` assigns, and does not compare. Write `==`.
fault-empty-if = The `;` right after this `if (...)` ends it, so what follows always runs. Take the `;` out.
fault-string-for-char = A string stands here where one character is wanted. Write it in single quotes: 'A', not "A".

## Risks

risk-edge = { $what } That passes here, but may not on { $judge }.
risk-printing = The function prints, and { $judge } seems to take that for part of the answer. Take the printing out.
risk-time = It takes { $ms } ms of the { $limit } ms allowed, and the judge may be slower than this machine.
risk-pause = system("pause") waits for a key, and a judge may call it TLE or RE, or count its words as output. Take it out.
risk-pragma = { $judge } refuses optimisation pragmas. Take this line out.
risk-bits-header = { $judge } is not known to have bits/stdc++.h. Include the headers that you use.
risk-class-name = It runs as { $class }, but { $judge } most likely starts only a class Main in no package.
risk-reserved = It reserves { $mb } MB, and the limit is { $limit } MB. Only what it touches counts here, but a judge may count it all.
risk-too-new = It needs a newer C++ than { $version }, which is what { $judge } is assumed to have.
risk-assumed = It fails if this assumption holds: { $cause }
risk-leftover-call = This line tries the function out. It was left out here, but the judge runs it, and what it prints would spoil the answer. Take it out.
risk-memory = It takes { $mb } MB, and the stated limit is { $limit } MB. The judge may allow or count memory otherwise than this machine, so use less.

## Causes

cause-too-new = It needs a newer C++ than { $judge } has, which is { $version }.
cause-only-a-function = This is only a function, and this problem wants a whole program: a main part that reads the input from stdin, calls the function and prints the answer. `hanoi solution` shows one.
cause-python-2 = This is Python 2, and only Python 3 is run here and on most judges. Write print(...), input() and range().
cause-recursion-limit = It has reached Python's recursion limit. Check that the recursion has a base case that it reaches; if it must go this deep, use a loop or sys.setrecursionlimit.
cause-text-for-number = It mixes text and numbers. In Python 3, input() gives text, so write int(input()); and join a number to text with str().
cause-whole-line = input() gives a whole line, and this line holds several values. Split it, as in map(int, input().split()).
cause-many-digits = Python 3.11 and later refuse to print a number of over 4300 digits. Call sys.set_int_max_str_digits(0) first.
cause-endless-recursion = The recursion goes too deep. Check that it has a base case, and reaches it for this input.
cause-past-the-end = It reads on after the end of the input. Read only what the format holds, and where cases go on until the end, test for it: hasNext() in Java, `for line in sys.stdin` in Python. In Java, make only one Scanner, since each reads ahead.
cause-full-width = This line has the full-width character { $sign }, from a Chinese keyboard. Retype it in English mode.
cause-never-flushed = What a writer holds is lost unless it is flushed. Call flush() on it at the end of main.
cause-missing-file = It opens a file, and a judge has none of your files. Read stdin and print to stdout.
cause-endless-input = It answers the input rightly, and then goes on after the end of the input. Stop there: at the end scanf gives EOF, which is -1 and so true; write while (scanf(...) == 1) or while (cin >> n).
cause-last-case-twice = It answers once more after the last case, as a loop on eof() or feof() does: those are true only after a read has failed. Test the read itself, as in while (cin >> n) or while (scanf(...) == 1).
cause-closing-line = It answers the line of zeros that only closes the input. Stop there, before anything is printed.
cause-ignores-input = It prints the same whatever the input. Read the values from stdin, and do not fix them in the source.
cause-endless-printing = It prints the right answer, and then goes on printing. Look for a loop or a recursion that does not stop.
cause-bare-return = Its lines end in \r alone, which is not a line's end. Print \n.
cause-prompt = The output is right but for a prompt or label: "{ $prompt }". A judge compares all that is printed, so print only the answer.
cause-first-case-only = Only the first case is answered, and an input holds several. Read and answer in a loop, as the problem's format says.
cause-stops-early = It stops before the last of these { $cases } cases. Look for an array or a loop that has room for fewer.
cause-each-as-the-first = Each case is answered as if it were the only one. Look in the problem's format for what goes on from case to case, such as its number.
cause-state-between-cases = Each of these cases is answered rightly alone, so state is kept from one case to the next. Set every counter and array afresh for each case.
cause-state-between-calls = Each of these calls is right alone, so state is kept from one call to the next: the judge makes them all in one process. Reset every static or global variable in each call.
cause-narrow-long = `long` has 32 bits on { $judge }, too few for this input. Write long long, and print it with %lld.
cause-no-online-judge = { $judge } does not define ONLINE_JUDGE, so what you meant for your own machine runs there too. Take it out.
cause-freopen = freopen turns to a file, and the judge uses stdin and stdout. Take it out, or guard it with #ifndef ONLINE_JUDGE where the judge defines that.
cause-opens-a-file = It turns to a file, and the judge uses stdin and stdout. Take this line out.
cause-mixed-streams = After sync_with_stdio(false), cin and cout do not keep in step with scanf and printf. Use only one pair, or take this call out.
cause-reads-a-blank = %c reads a blank or a line end too. Put a space before it, as in " %c", to skip those.
cause-invisible-character = This line has an invisible character, such as the non-breaking space of a web page. Retype its blanks.
cause-markdown-fence = This line of backticks is Markdown's, and no code. Take it out, and the one that closes it.
cause-dash = This line has the dash { $sign } where a minus belongs, as code that is copied from a web page often has. Retype it as -.
cause-curly-quote = This line has the curly quote { $sign }, from a web page or a Chinese keyboard. Retype it as a straight one.
cause-stray-character = This line has the character { $sign }, which may stand only in a string or a comment.
cause-missing-library = It needs { $name }, which is not here.
cause-undefined-function = It calls { $name }, which is defined neither in the source nor in the libraries here. Check its spelling.
cause-missing-semicolon = This line lacks a `;`.
cause-unpaired-braces = The braces do not pair up: the file opens { $open } and closes { $close }. The compiler notices it here, and the fault may lie above.
cause-not-static = `{ $name }` belongs to an object, and a static method such as main has none. Declare it static, or make an object with new.
cause-argument-count = `{ $name }` takes { $wanted } arguments, and this call gives it { $given }.
cause-undeclared = `{ $name }` is not declared here. Check its spelling, and declare it before this line, in this function or outside all functions.
cause-invalid-code = This line breaks the rules of the language: { $error }
cause-not-compiled = The compiler here stops at this line: { $error }
cause-exception = It stops with { $exception }
cause-unbound-local = The function assigns to this variable, so Python takes it for a local one, which has no value yet. If it is the one outside the function, declare it with `global` first.
cause-walks-every-move = `{ $name }` calls itself { $calls } times, so it makes about { $calls }^n calls, as if it walked through every move. The answer is short: work it out from a formula, or from the answer for n - 1 with one call.
cause-keyword-as-a-name = `{ $name }` is a keyword of Python, and cannot be a name. Choose another, such as `source` for `from`.

## Help of the program, and of judge, list and solution

help-about = Judge your Tower of Hanoi program, and learn in seconds what is wrong with it
help-about-end = 
    Examples:
      hanoi judge mine.c               homework, in its own words
      hanoi list 汉诺塔                find a judge's problem
      hanoi judge HDU 2064 mine.cpp    judge it on that problem
help-judge = Judge your program, as homework or on a judge's problem, or a whole class
help-judge-end = 
    Exit codes: 0 right, 1 wrong, 2 a wrong call or no verdict; of several files, the worst.
    
    Examples:
      hanoi judge mine.c
      hanoi judge HDU 2064 mine.cpp
      hanoi judge submissions/*
      hanoi judge HDU 2064 --each submissions/*
help-judge-words = A problem, if it is not homework, then a .c, .cpp, .java, .py, .js or .rs file
help-judge-command = For a problem, any command in place of a file; the -- is optional
help-judge-json = Print one JSON object and nothing else
help-judge-watch = Judge again at each save
help-judge-encoding = The source's encoding, such as gbk [default: what it looks like]
help-judge-for-a-problem = For a problem
help-judge-for-homework = For homework
help-judge-strict = Exit with 1 for a risk too
help-judge-show-fix = Show the edit that mends the program, where one was found
help-judge-all = Also go beyond the judge's own range
help-judge-case = Run only this input of your own, against the right answer
help-judge-seconds = How long to hunt for a failing input; 0 runs only the fixtures [default: 5]
help-judge-seed = The seed of the random inputs [default: 0]
help-judge-time-limit = The CPU time for one input, in place of the judge's: 2, 1.5s or 500ms
help-judge-memory-limit = The memory limit, in place of the judge's

## Calls of judge and solution

note-line = note: { $note }
note-risks-not-sought = Risks such as a stray index were not sought; --strict seeks them.
note-source-garbled = { $file } was read as { $encoding }. If its text looks garbled, name its encoding, as in --encoding gbk, or save it as UTF-8.
note-cpp-as-c = { $file } is named as C but is C++, and was judged as C++. Choose that language when you submit it, or end its name in .cpp.
note-python-encoding = { $file } is not UTF-8 and has no coding line, so Python itself refuses it. Save it as UTF-8.
note-case-beyond = This input lies outside the problem's range, so { $judge } would not give it, and a right program may fail on it.
home-no-cache = this system names no cache folder; set { $variable } to one
judge-cannot = cannot judge
call-bad-time = expected a time of up to a day, such as 2, 1.5s or 500ms
call-zero-limit = a limit must be more than 0
call-which-unit = write { $number }ms, or { $number }s if you mean seconds
call-bad-memory = expected a whole number of MB, such as 256
call-others-fit = that is the title of { $id }; if you meant another, name it: { $others }
call-flag-goes-to-the-program = { $flag } goes to your program; for the judge, check its spelling and put it before the program
call-problem-first = name the problem first, as in: hanoi judge { $id } { $file }
call-no-program = name the program to judge after the problem, as in: { $id } mine.cpp
call-needs-a-problem = { $flag } is for a judge's problem; name one before the file
call-only-for-homework = { $flag } is for homework; leave out either it or the problem
call-stray-word = { $word } is not understood after { $file }; to run an input of your own, write --case { $word }
watch-no-file = --watch needs a file, and { $word } is none
watch-cannot = cannot watch for saves
watch-waiting = Waiting for the next save; Ctrl-C ends.

## The report on a problem

verdict-ac = AC
verdict-wa = WA
verdict-pe = PE
verdict-tle = TLE
verdict-mle = MLE
verdict-ole = OLE
verdict-re = RE
verdict-ce = CE
label-limits = limits
label-note = note
label-skipped = skipped
label-input = input
label-call = call
label-output = output
label-printed = printed
label-run = run
label-cause = cause
label-risk = risk
label-warning = warning
label-saved = saved
label-fix = fix
label-problem = problem
label-passed = passed
progress-compiling = compiling
progress-running = running the fixtures
progress-hunting = hunting for an input that fails
progress-shrinking = shrinking that input
progress-diagnosing = looking for causes and risks
report-fixtures = { $count } of { $all } fixtures
report-named = { $what }: { $names }
report-usage = { $what }, in at most { $time } and { $memory }
report-usage-of-one = { $what }, in at most { $usage }
report-skipped = { $count } more { $count ->
        [one] fixture
       *[other] fixtures
    }, after the TLE
report-generated = { $count } generated { $count ->
        [one] input
       *[other] inputs
    }
report-managed = { $inputs }: right and in time up to "{ $input }"
report-exhausted = { $inputs } with every case in the judge's range
report-seed = { $inputs } (seed { $seed })
report-on-fixture = on fixture { $name }
report-on-smallest = on the smallest failing input found
report-within = { $which }:
report-beyond = { $which }, which is beyond the judge's range:
report-more-lines = and { $count } more { $count ->
        [one] line
       *[other] lines
    }
report-on-input = on input "{ $input }": { $what }
report-risk = risk: { $risk }
report-has-fix = A small edit mends it. Try to find it yourself; --show-fix shows it.
report-fix = With this edit it is right:
report-case = your input { $file }
report-on-case = on your input { $file }

## A function that the judge calls

function-not-offered = this problem has no form in that language; it has one in { $languages }
function-lacking = cannot judge this file: it uses { $what }, which the real judge has and this one lacks
function-whole-program = this problem asks for a function that the judge calls, not for a whole program; write `{ $form }`
function-not-found = the file has no function `{ $name }` for the judge to call; write `{ $form }`
function-other-shape = `{ $name }` has other parameters or another result than the judge expects; write `{ $form }`
function-no-class = `{ $name }` must stand in a class; write `{ $form }`
function-other-name = Your function has another name or class than the judge calls today. Submit it as `{ $form }`.
function-needs-parameters = a function needs at least one parameter
function-needs-result = a function needs either `returns`, or a `result` that names one of its parameters
function-parameter-count = `{ $language }.parameters` needs one name for each parameter
function-bad-parameter = "{ $text }" is not a type and a name, such as "int n"
function-bad-type = "{ $text }" is not a type: write int, long or string, and [] for each list around it
function-has-main = It has a main, which was left out here. The judge brings its own, so take yours out before you submit.
