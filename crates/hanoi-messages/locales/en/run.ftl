build-no-compiler = { $language } needs { $tools }, which is not on the PATH; install it, or add its folder to the PATH (an IDE such as Dev-C++ keeps it in a folder named bin)
build-broken-compiler = the { $language } compiler here fails even on an empty program: { $message }
build-bad-name = the file name { $file } leads out of the submission's folder
build-refused = it does not compile:

## One run

oracle-cannot-run = cannot start the program that makes the inputs
oracle-stopped = the oracle stopped: { $cause }
fixture-wrong = the fixture's own list is wrong: { $fault }
fixture-not-restored = cannot restore the output of case { $name }
output-end = the end of the output
output-expected = line { $line }: expected { $text }
output-found = line { $line }: found    { $text }
output-expected-hash = expected { $bytes } bytes with SHA-256 { $hash }
output-found-hash = found { $bytes } bytes with SHA-256 { $hash }
output-floating = That is the right number printed as a floating-point one.
output-nearly = Only about 15 digits are right, as when a double, such as the result of pow, is part of the calculation.
output-rounded = That is the right number rounded to a double.
output-wrapped = That is the right number wrapped to 32 or 64 bits.
output-wrapped-32 = That is the right number wrapped to 32 bits.
output-wrapped-64 = That is the right number wrapped to 64 bits.
output-only-spacing = The output differs only in spacing.
output-only-case = Spacing aside, the output differs only in letter case.
output-case-or-spacing = The output is wrong only in letter case or spacing.
output-trailing-blanks = Its lines do not end as the expected ones do: look for blanks before the line end.
output-last-line-end = Its last line has no line end.
output-final-blank-lines = It does not end with as many empty lines as the expected output.
run-out-of-time = It used more than { $seconds } s of CPU time.
run-stalled = It was stopped after { $wall } s on the clock, of which it used only { $cpu } s of CPU time.
run-stopped = It was stopped after { $wall } s on the clock.
run-out-of-memory = It used more than { $mb } MB.
run-out-of-stack = It used more than { $mb } MB, most of it stack, as a recursion without end does.
run-flooded = It was stopped at the output limit of { $mb } MB.
run-wrote-a-file = It printed nothing, but created the file { $file }.
run-printed-nothing = It printed nothing.
run-thread-died = One of its threads ended with an exception.
run-right-but-exit = Its output is right, but a program must also exit with 0.
verify-case = case { $name }
verify-inputs = { $count } inputs
verify-on = on "{ $input }"
call-bad-language = expected one of { $languages }

## How a program ended. $how is one of the first three.

process-exit = It ended with exit status { $code }.
process-signal = It ended with signal { $signal }.
process-exception = It ended with the exception { $code }.
process-segmentation-fault = { $how } That is a segmentation fault: look for an index out of range, a bad pointer, a missing & in scanf, or a recursion without end.
process-access-violation = { $how } That is an access violation: look for an index out of range, a bad pointer, or a missing & in scanf.
process-stack-overflow = { $how } That is a stack overflow: look for a recursion without end, or a large array inside a function.
process-division = { $how } That is usually a division by zero, with / or %.
process-abort = { $how } It aborted: look for an uncaught exception, a failed assert, or a write past the end of an array.
process-trap = { $how } It reached code that should never run: look for a function that lacks its return.
process-forbidden = It was stopped for doing what a judged program may not.
process-killed = { $how } It was killed, perhaps because the machine ran out of memory.

## Why a program could not be judged

process-interrupted = interrupted
process-cannot-run = cannot run "{ $program }"
process-no-library = "{ $program }" cannot start, because a DLL that it needs is missing or of another version: put its compiler's bin folder first on the PATH
process-temporary-folder = cannot write in the temporary folder { $folder }: { $cause }
process-disk-full = no space left for { $folder }: its disk is full, and judging needs { $mb } MB free
process-size-limit = the file size limit (ulimit -f) of { $kb } KB is too small to judge under
process-size-limit-hit = a file reached the file size limit (ulimit -f), so the program cannot be judged
process-tool-time = { $program } was stopped after { $seconds } s, as it showed no sign of ending
process-tool-memory = { $program } was stopped, as it took more than { $mb } MB of memory
process-tool-overstepped = { $program } was stopped. { $cause }
process-tool-output = { $program } was stopped, as it printed more than { $mb } MB

## Confinement

help-judge-trust = Run programs unconfined, with all your rights; HANOI_TRUST=1 does the same
confinement-impossible = this system cannot confine a program, so it could do all that you can: use "hanoi judge --trust" if you trust it, or judge on a current Linux, such as WSL2
confinement-impossible-for-a-class = this system cannot confine the programs, so each could do all that you can: judge a class on a current Linux, such as WSL2, or use "hanoi judge --trust" if you trust them all
confinement-question =
    This system cannot confine a program: it can read, change and delete all that you can.
    Do you judge only programs that you wrote yourself? A yes is remembered. [y/N]
refused-file = It was refused a file: a judged program may use only those in its own empty folder.
refused-neighbour = A program file is judged alone, in an empty folder. If it is yours and needs the files beside it, use "hanoi judge --trust".
refused-network = It was refused a connection: a judged program has no network and no sockets.
refused-call = It was refused a system call: a judged program may not use sockets, signal other processes, make links, or change a file's mode or times.
refused-processes = It had more than { $processes } processes or { $threads } threads at once.
refused-room = It wrote more than the { $mb } MB that its folder may hold, or too many files.
refused-to-the-compiler = The compiler was refused that file: it may read only the submission and its own libraries.
confinement-breaks-the-compiler = the { $language } compiler here does not work confined ({ $message }); put another first on the PATH, or use "hanoi judge --trust" if you trust the program
confinement-breaks-the-program = { $program } cannot run confined ({ $cause }); judge its source, or use "hanoi judge --trust" if you trust it
confinement-32-bits = it seems to be a 32-bit program
confinement-needs-tmp = it calls tmpfile, which writes in /tmp
