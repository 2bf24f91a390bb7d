# clap reads {n} as a line break, so a reset of the colours stands inside it.
help-judge-input = What to type to the program, with {"{\u001B[0mn}"} for the number of disks, as in '{"{\u001B[0mn}"} A B C'
help-judge-disks = The number of disks that the source fixes, or the most to try
help-judge-function = Demand a function of this name that solves the tower
help-judge-recursion = Demand that it uses recursion, or that it uses none
help-tree-subject = The number of disks for the textbook's recursion, or a source file for its own

## hanoi tree

tree-legend = A call is hanoi(disks, from, spare, to).
tree-legend-step = A call is hanoi(disks, from, spare, to). Those marked * are open at step { $step }.
tree-move = step { $step }: disk { $disk } from { $from } to { $to }
tree-folded = { $call } ... { $disks ->
        [1] step { $first }
       *[other] steps { $first } to { $last }
    }
tree-more-open = ... { $calls } more open calls; --unfold shows them
tree-board = After step { $step }:
tree-peg = { $peg }, from the bottom: { $count ->
        [0] empty
       *[other] { $disks }
    }
tree-too-tall = tree takes at most { $most } disks, found { $disks }
tree-too-tall-to-unfold = --unfold without --step takes at most { $most } disks, found { $disks }
tree-only-for-disks = --step and --unfold go with a number of disks, not with a file
tree-only-for-a-file = --input and --encoding go with a file, not with a number of disks
tree-no-calls = no call of a recursion was seen, so there is no tree to draw ({ $verdict })
tree-legend-astray = The first call or move that goes astray is marked *.
tree-printed = step { $step }: { $line }

## Homework: the verdict

homework-headline = { $verdict }: { $cause }
homework-right = right
homework-wrong = wrong
homework-unknown = cannot tell
homework-fault = { $disks ->
        [0] for every n
       *[other] n = { $disks }
    }{ $when ->
        [start] :
        [after] , after step { $step }:
       *[at] , step { $step }:
    } { $rule }
homework-printed = It printed: { $line }
homework-board = The board { $when ->
        [at] before
       *[after] after
    } step { $step }:
homework-wording = A move was read as { $wording }.
homework-other-goal = the tower is on { $peg }, but for a smaller n it went to { $other }
homework-too-long = it takes { $moves } moves, and the shortest solution has { $least }; if the task forbids some moves, say so with --rules
homework-no-move = it prints no move
homework-no-move-then = it prints no move. { $ending }
homework-right-range = the shortest solution from { $from } to { $to }, for every n from { $first } to { $last }
homework-right-some = the shortest solution from { $from } to { $to }, for n = { $heights }
homework-wrong-total = it gives { $count } as the total, and the number of moves is { $moves }
homework-does-not-finish = it does not finish. { $ending }
homework-no-list = what it prints is not the list of moves
homework-no-list-then = it prints no list of moves. { $ending }
homework-right-by-chance = the moves are legal, but they are not for the n or the pegs that it was given
homework-no-compiler-takes-it = it does not compile, here or anywhere
homework-demand-unmet = it does not meet a demand of the assignment
homework-see-tree = To see its calls: { $command }
homework-middle-goal = The tower ends on { $peg }, and not on { $last }. If the task asks for { $last }, judge it with --to { $last }.
homework-stacks-watched = It prints no moves that could be read. They were taken from the lists that its function gets for pegs, as A, B and C.
homework-boards = The moves were worked out from the stacks that it prints.

## Homework: how it takes n

homework-reads-n = It reads n from its input.
homework-reads-more = It reads its input, and was given: { $input }
homework-takes-arguments = It takes its arguments, and was given: { $arguments }
homework-fixed = Line { $line } fixes n at { $disks }. It was run as it is written, and then at other heights.
homework-called = Nothing calls the function, so it was called as { $call }.
homework-called-past-main = Its main part could not be driven here and was not judged. The function was called as { $call }.
homework-refuses = It refuses n = { $disks }.

## Homework: how a run ended

homework-failed-afterwards = After its last move the program does not end well. { $ending }
homework-overflowed = It ran out of stack or memory: does the recursion reach its base case, and return there?
homework-hung = It was still running when its time was up: does the recursion or the loop ever end?
homework-flooded = It printed too much, and was stopped.
homework-waiting = It was sleeping, or waiting for more input.

## Homework: why it cannot tell

homework-row = { $cause }. { $more }
homework-right-at = For n = { $disks } the list is right.
homework-stray-number = the moves are right, and the { $number } on a line of its own may be a wrong total or something else
homework-only-stacks = it shows the disks on the pegs, and does not name the pegs of a move
homework-prints-nothing = it prints nothing
homework-unreadable = its output was not read as a list of moves: { $why }
homework-try-input = If it asks for more than n, say what to type, as in --input '{"{n}"} A B C'.
homework-ignores-n = it reads a number, but prints the same moves for 3 and for 4; if that is not n, say what to type with --input '{"{n}"} A B C', or give the fixed n with --disks
homework-no-n = nothing shows which n it means; say it with --disks
homework-several-lists = it prints several lists, and they cannot be told apart or are not all right; let it print one
homework-moves-before = it ends with a right list for n = { $disks }, but prints other moves before that; let it print one list
homework-cut-short = the list is legal as far as it got, to step { $moves }. { $ending }
homework-unclear-at = for n = { $disks }, { $why }
homework-stopped-at = n = { $disks } could not be judged: { $why }
homework-bad-disks = --disks takes a whole number from 1 to { $most }
homework-long-input = --input takes at most { $most } bytes
homework-near-total = the moves are right, but for n = { $disks } there are { $moves }, and { $line } may be a wrong total
homework-never-returns = the moves are right, but the program goes on until its stack or memory runs out
homework-odd-move = { $line } was read as a move, but does not go between two of the pegs { $pegs }; --pegs or --names may help
homework-largest-first = the moves are right, but the disks are numbered from the largest; if the task numbers them from the smallest, that is wrong
homework-not-compiled-here = it does not compile here, though its author's compiler may take it
homework-too-old = { $language } { $version } is installed here, and this source seems to need a newer one.
homework-few-heights = its moves are right where they could be read, but that is at fewer than three heights
homework-one-height = its list is right for n = { $disks }, but it could not be run at any other n; let it read n from its input
homework-only-its-own-n = it is right for its own n, and may have been written for that alone; for n = { $disks }, { $rule }
homework-from-zero = it solves { $disks } disks when its function gets { $own }, which is right only if it counts its disks from 0
homework-only-counts = it prints no moves, only their number, which is right
homework-other-pegs = the list is wrong, but the function may expect other names for its pegs; add a call of your own
homework-function-not-run = the moves are right, but { $name } could not be called by itself, so it is not known that it solves the tower
homework-recursion-not-seen = the moves are right, but its calls could not be watched, so it is not known whether it uses recursion

## The assignment's demands

homework-wording-or-encoding = it printed { $printed }, which --strict does not allow, but its encoding is only a guess; name it, as in --encoding gbk
demand-wording = --strict demands moves worded exactly as { $format }, and it printed: { $printed }
demand-wording-and-names = --strict demands moves worded exactly as { $format }, with the pegs { $names }, and it printed: { $printed }
demand-function = --function demands a function named `{ $name }`, and there is none.
demand-function-solves = --function demands that `{ $name }` solves the tower, and it does not.
demand-recursion = --recursion required demands that the tower is solved by recursion, and it is solved without.
demand-no-recursion = --recursion forbidden demands a solution without recursion, and this function calls itself.

## Slips, in the student's own names

slip-call-pegs = The { $n } - 1 disks are on { $start } and must go to { $goal }. { $wrong }
call-takes-to = This call takes them to { $to }.
call-takes-from = This call takes them from { $from }.
call-takes-between = This call takes them from { $from } to { $to }.
call-third-peg = the third peg
slip-missing-call = A call is missing. { $when ->
        [before] Before
       *[after] After
    } the largest disk moves, the { $n } - 1 others must go from { $start } to { $goal }.
slip-call-height = This call must move the { $n } - 1 disks above the largest, and leave `{ $n }` as it is. It passes `{ $given }`.
slip-move-pegs = Each call moves its largest disk from `{ $from }` to `{ $to }`. This move names other pegs.
slip-missing-move = The move of disk { $n } from `{ $from }` to `{ $to }` is missing.
slip-misplaced-move = Disk { $n } can move only once the others are off it, and before they come back. Its move belongs between the two calls.
slip-no-base-case = No base case stops the recursion: the function goes on calling itself when `{ $n }` is 0 or less.
slip-base-case = The recursion stops in the wrong case. When `{ $n }` is 1 exactly one disk must move, and when it is 0 none.
slip-base-case-goes-on = The base case does not end the function, so the calls below it run all the same.
slip-early-return = `return` ends the function here, so what follows never runs.
slip-outside-the-branch = This line stands outside the branch that holds the first call, so it runs in the base case too.
slip-same-pegs = This call names one peg twice, and the tower needs three.
slip-other-n = This call does not pass the number of disks that was read.
slip-assignment = `=` gives the variable a value. It does not compare.
slip-empty-if = The `;` is all that this `if` governs, so the block after it always runs.
slip-format = The format does not fit the values after it. Each `%` takes one value: `%d` a number, `%c` a character, `%s` a string.
slip-missing-ampersand = scanf needs the address of `{ $name }`, and gets its value.
slip-string-for-char = Double quotes make a string, and this function takes characters.
slip-quoted-name = In quotes, `{ $name }` is only a letter. It is printed as it stands, whichever peg the variable holds.
slip-placeholders = This is a plain string, so the names in its braces are printed as they stand, and not their values.
slip-character-sum = `+` adds a character to a number or to another character as if it were a number. It joins text only once one side is a string.
slip-text-for-number = What is read is text, and the number of disks must be a number.
slip-unbound-local = To change `{ $name }` here makes it a new variable of this function, which has no value yet. The one outside must be declared global.
slip-not-static = `{ $name }` belongs to an object, and a static method that has none calls it.
slip-uncounted = This move is not counted in `{ $name }`.
slip-counted-by-value = `{ $name }` is a parameter, so each call counts in a copy of its own, and its caller never sees that.
slip-local-counter = `{ $name }` is declared inside the function, so each call starts counting afresh.
slip-total = The total is 2 to the power of n, less 1, and `{ $code }` is something else.
slip-undeclared = Nothing is called `{ $name }`. Compare its spelling with the name that you declared.
slip-number-for-text = `+` joins text only to text, and `{ $name }` is a number.
slip-loop = This loop makes the same calls again and again. The recursion does the repeating, so they must be made only once.
slip-character = A character on this line is missing, or is one that the language does not know.
slip-variable = `{ $name }` is not the right variable here.
slip-constant = { $number } is not the right number here.
slip-operator = `{ $sign }` is not the right operator here.
slip-arguments = Values on this line are missing or in the wrong order.
slip-order = This statement runs too early.
slip-no-line-end = This move is printed without a line end, so the next runs into it.
