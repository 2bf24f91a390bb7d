# clap reads {n} as a line break, so a reset of the colours stands inside it.
help-judge-input = What to type to the program, with {"{\u001B[0mn}"} for the number of disks, as in '{"{\u001B[0mn}"} A B C'
help-judge-disks = The number of disks that the source fixes, or the most to try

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

## Homework: the verdict

homework-headline = { $verdict }: { $cause }
homework-right = right
homework-wrong = wrong
homework-unknown = cannot tell
homework-right-up-to = the shortest solution from { $from } to { $to }, for every n from 1 to { $disks }
homework-right-once = the shortest solution from { $from } to { $to } for n = { $disks }, in { $moves } { $moves ->
        [1] move
       *[other] moves
    }
homework-fault = { $disks ->
        [0] for every n
       *[other] n = { $disks }
    }{ $when ->
        [start] :
        [after] , after step { $step }:
       *[at] , step { $step }:
    } { $rule }
homework-refused = it does not compile here: { $error }
homework-printed = It printed: { $line }
homework-board = The board { $when ->
        [at] before
       *[after] after
    } step { $step }:
homework-due =
    Step { $step } should move disk { $disk } from { $from } to { $to }, in the call { $call }.
    To see that call: { $command }
homework-wording = A move was read as { $wording }.
homework-other-goal = the tower is on { $peg }, but for a smaller n it went to { $other }
homework-too-long = it takes { $moves } moves, and the shortest solution has { $least }; if the task forbids some moves, say so with --rules
homework-no-move = it prints no move
homework-no-move-then = it prints no move. { $ending }

## Homework: how it takes n

homework-reads-n = It reads n from its input.
homework-reads-more = It reads its input, and was given: { $input }
homework-takes-arguments = It takes its arguments, and was given: { $arguments }
homework-fixed-in-source = Line { $line } of the source fixes n. If the program read n from its input, more could be tried.
homework-fixed-as-told = The program fixes n, and --disks says what it is. If it read n from its input, more could be tried.
homework-fixed-as-solved = The program fixes n, which was taken from the tower that its list solves. If it read n from its input, more could be tried.
homework-fixed-hidden = The program fixes n, and neither the source nor a wrong list says what it is. Say it with --disks to learn more.

## Homework: classic mistakes

homework-first-call-swapped = These are the moves of a classic mistake: the pegs are swapped in the first call. It must take n - 1 disks from the source to the spare.
homework-second-call-swapped = These are the moves of a classic mistake: the pegs are swapped in the second call. It must take n - 1 disks from the spare to the goal.
homework-both-calls-swapped = These are the moves of a classic mistake: the pegs are swapped in both calls. One must take n - 1 disks from the source to the spare, and the next from the spare to the goal.
homework-first-call-missing = These are the moves of a classic mistake: the first call is missing. Before disk n moves, n - 1 disks must go from the source to the spare.
homework-second-call-missing = These are the moves of a classic mistake: the second call is missing. After disk n moves, n - 1 disks must go from the spare to the goal.
homework-move-swapped = These are the moves of a classic mistake: the move between the two calls names the wrong pegs. Disk n goes from the source to the goal.
homework-move-missing = These are the moves of a classic mistake: the move of disk n is missing. It belongs between the two calls.
homework-move-misplaced = These are the moves of a classic mistake: the move of disk n is out of order. It belongs between the two calls.
homework-base-case-late = These are the moves of a classic mistake: the base case is off by one, so it solves n + 1 disks. Print a move for n = 1, and nothing for n = 0, and start the recursion on n itself.
homework-base-case-early = These are the moves of a classic mistake: the base case is off by one, so it solves n - 1 disks. Print a move for n = 1, and nothing for n = 0, and start the recursion on n itself.
homework-base-case-swapped = These are the moves of a classic mistake: the base case moves its disk to the spare. It must go from the source to the goal.

## Homework: how a run ended

homework-failed = It failed: { $why }
homework-failed-afterwards = After its last move the program does not end well. { $ending }
homework-overflowed = It ran out of stack or memory: does the recursion reach its base case, and return there?
homework-hung = It was still running when its time was up: does the recursion or the loop ever end?
homework-flooded = It printed too much, and was stopped.
homework-waiting = It was sleeping, or waiting for more input.

## Homework: why it cannot tell

homework-uncalled = nothing calls { $name }; add this line { $place }
homework-at-the-end = at the end of the file
homework-in-main = in main
homework-in-the-class = in the class
homework-encoding = the source is not UTF-8; name its encoding, as in --encoding gbk
homework-other-encoding = the source is not in { $encoding }; judge it without --encoding, or with its own
homework-row = { $cause }. { $more }
homework-right-at = For n = { $disks } the list is right.
homework-stray-number = the moves are right, and the { $number } on a line of its own may be a wrong total or something else
homework-boards = The moves were worked out from the stacks that it prints, taken as A, B and C. Nothing else that it prints was checked.
homework-only-stacks = it shows the disks on the pegs, and does not name the pegs of a move
homework-prints-nothing = it prints nothing
homework-unreadable = its output was not read as a list of moves: { $why }
homework-try-input = If it asks for more than n, say what to type, as in --input '{"{n}"} A B C'.
homework-ignores-n = it reads a number, but prints the same moves for 3 and for 4; if that is not n, say what to type with --input '{"{n}"} A B C', or give the fixed n with --disks
homework-which-n = the list solves n = { $disks }, but the source does not show that this is the n that it means; say it with --disks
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
