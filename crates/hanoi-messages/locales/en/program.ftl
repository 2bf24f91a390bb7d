## Any command line

error-line = error: { $cause }
error-cause = { $what }: { $why }
error-not-found = there is no such file or folder
error-not-allowed = permission denied
error-is-a-folder = it is a folder
error-disk-full = the disk is full
error-not-a-whole-number = expected a whole number in range
error-not-a-number = expected a number
help-usage = Usage
help-commands = Commands
help-arguments = Arguments
help-options = Options
help-help = Print help
help-help-command = Print this message or the help of the given subcommand(s)
help-version = Print version
help-locale = The language of messages: en, or zh for 中文 [default: HANOI_LOCALE, or else the system's]
help-with-default = { $help } [default: { $value }]
usage-with-values = { $text } [possible values: { $values }]
usage-no-such-language = expected one of { $languages }
usage-no-such-command = unrecognized subcommand '{ $command }'
usage-no-such-argument = unexpected argument '{ $argument }' found
usage-missing = the following required arguments were not provided: { $arguments }
usage-no-value = a value is required for '{ $argument }' but none was supplied
usage-other-value = invalid value '{ $value }' for '{ $argument }'
usage-bad-value = invalid value '{ $value }' for '{ $argument }': { $why }
usage-extra-value = unexpected value '{ $value }' for '{ $argument }' found; no more were expected
usage-twice = the argument '{ $argument }' cannot be used multiple times
usage-conflict = the argument '{ $argument }' cannot be used { $count ->
        [1] with '{ $others }'
       *[other] with: { $others }
    }
usage-not-utf8 = invalid UTF-8 was detected in one or more arguments
usage-other = '{ $argument }' is not used like this; see --help
usage-misplaced = { $text }; tip: { $call } exists
usage-tip = { $text }; tip: { $count ->
        [1] a similar { $what } exists
       *[other] some similar { $what }s exist
    }: { $similar }

## The commands' help

help-moves = List the moves of the solution
help-step = Show the move made at one step
help-step-step = The step, from 1
help-state = Show the peg of each disk after a step, largest disk first
help-state-step = The step; 0 is the start
help-rank = Find the step after which a state occurs in the solution
help-rank-state = The peg of each disk, largest disk first
help-count = Count the moves of the solution, exactly
help-solve = List a shortest way from one state to another
help-solve-state = The peg of each disk at the start, largest disk first
help-solve-goal = The same for the goal
help-solve-count = Print only the number of moves
help-check = Replay move lists in any wording, and say whether they solve the puzzle
help-draw = Draw a state, or the whole solution as an animation
help-draw-subject = The number of disks, or a state: the peg of each disk, largest disk first
help-draw-step = Draw the state after this step [default: 0, or with --svg every step]
help-draw-svg = Print SVG instead of text
help-play = Watch the solution in the terminal, or play by hand
help-play-by-hand = Make the moves yourself: 1, 2, 3 or a click choose a peg, u undoes, h hints
help-completions = Print a shell's completion script
help-completions-shell = The shell
help-disks = The number of disks
help-from = The peg that the tower starts on [default: the first; homework may use any]
help-to = The peg that it goes to [default: the last; homework may use any]
help-names = What the pegs are called, as in 1,2,3 [default: A,B,C]
help-rules = The allowed moves: classic, adjacent, cyclic, or a list such as AB,BC,CA
help-pegs = The number of pegs; from 5 on, the solution is only the best known
help-start = Begin at this step, without walking to it
help-limit = Stop after this many moves
help-moves-end =
    Example:
      hanoi moves 3 --format 'Move disk {"{disk}"} from {"{from}"} to {"{to}"}'
help-step-end =
    Example:
      hanoi step 64 9223372036854775808
help-state-end =
    Example:
      hanoi state 3 4
help-rank-end =
    Example:
      hanoi rank CBB
help-count-end =
    Example:
      hanoi count 64 --pegs 4
help-solve-end =
    Example:
      hanoi solve BAA ABB
help-check-end =
    Exit codes: 0 solved, 1 wrong, 2 unreadable or ambiguous; of several files, the worst.

    Example:
      hanoi check 3 moves.txt
help-draw-end =
    Example:
      hanoi draw 4 --svg > solution.svg
help-play-end =
    Keys: space pauses, left and right step, + and - change the speed, q quits.

    Example:
      hanoi play 4
help-completions-end =
    Example:
      source <(hanoi completions bash)
help-format = The wording of a line, with {"{step}, {disk}, {from} and {to}; {{ and }}"} give braces [default: {"{disk} {from} {to}"}]
help-tree = Draw the recursion: each call under its caller, and each move
help-tree-step = Mark the calls that are open at this step, and show the board after it
help-tree-unfold = Fold nothing; with --step, show every open call and its parts
help-tree-end =
    Example:
      hanoi tree 3 --step 5

## Questions

usage-whole-number = expected a whole number from { $least } to { $most }
error-cannot-write = cannot write the output
ask-stuck = under these rules, { $disks } { $disks ->
        [1] disk
       *[other] disks
    } cannot get from { $from } to { $to }
ask-count-too-tall = count takes at most 10000 disks under these --rules, found { $disks }
ask-past-the-end = step { $step } is past the last one, { $last }
ask-only-classic = { $command } cannot answer for --rules { $rules }, only for the classic ones
ask-only-three-pegs = { $command } cannot answer for --pegs { $pegs }, only for 3
ask-no-rank = this state does not occur in the shortest solution from { $from } to { $to }
ask-state-has-no-step = --step, --from and --to go with a number of disks, not with a state
ask-states-differ = the states must have the same number of disks, found { $start } and { $goal }
ask-solve-four-pegs = solve answers for --pegs 4 only with --count, and up to { $most } disks
ask-solve-many-pegs = solve cannot answer for --pegs { $pegs }
moves-only-for-check = {"{_}"} in --format is only for check
moves-too-many = this list has { $lines ->
        [0] 2^128 or more
       *[other] { $lines }
    } lines, too many for a terminal; take a slice with --limit, or redirect it
progress-moves-of = { $done } of { $all } moves, { $time } left
progress-moves = { $done } moves
progress-bytes-of = { $done } of { $all }, { $time } left
progress-bytes = { $done } read
svg-too-long = an animation takes at most { $most } moves, and this solution has { $count }; draw one state with --step
svg-title = Tower of Hanoi with { $disks } { $disks ->
        [1] disk
       *[other] disks
    }, { $what }
svg-after-step = after step { $step }
svg-in-state = in the state { $state }
svg-solved = solved in { $moves } { $moves ->
        [1] move
       *[other] moves
    }

## hanoi play

play-needs-terminal = play needs a terminal; for a file or a pipe, use draw
play-no-terminal = play needs a terminal
play-no-signals = cannot catch signals
play-no-key = cannot read a key
play-no-size = cannot measure the terminal
play-small-window = Needs a { $width } by { $height } window.
play-too-long = the solution is too long to play
play-watch-keys = space pause   left/right step   +/- speed   q quit
play-watch-status = step { $step } of { $last }   { $mode ->
        [solved] solved
        [paused] paused
       *[playing] playing
    }   { $speed } moves/s
play-hand-pegs = --by-hand has no hint for --pegs { $pegs }, only for 3
play-hand-rules = --by-hand has no hint for --rules { $rules }, only for classic and adjacent
play-hand-keys = 1 2 3 or a click choose a peg   u undo   h hint   q quit
play-empty-peg = there is no disk on { $peg }
play-on-smaller = illegal: disk { $disk } cannot go on disk { $below }
play-forbidden = illegal: the rules do not allow a move in this direction
play-undone = undone: disk { $disk } from { $from } to { $to }
play-nothing-to-undo = there is nothing to undo
play-hint = hint: disk { $disk } from { $from } to { $to }
play-hand-status = { $made } { $made ->
        [1] move
       *[other] moves
    }   { $left } to go   at best { $best } in all   the shortest has { $shortest }
play-where-to = move the top disk of { $peg } to which peg?
play-task = take the tower to { $peg }
play-solved = solved, in the fewest moves
play-solved-late = solved, in { $extra } { $extra ->
        [1] move
       *[other] moves
    } more than the fewest

## What a problem's checker finds wrong with an output

checker-step = step { $step }: { $what }
checker-board = The pegs at that step, each from the bottom up:
checker-no-such-peg = there is no peg { $peg }
checker-same-peg = a disk must go to another peg
checker-empty-peg = peg { $peg } has no disk to move
checker-not-on-top = the move names disk { $disk }, but disk { $top } is on top of peg { $peg }
checker-on-smaller = disk { $disk } cannot go on the smaller disk { $below }
checker-atop = disk { $disk } lands on disk { $below }, so the line must end in "atop { $below }"
checker-not-atop = peg { $peg } is empty, so the line must end after it
checker-unfinished = the list ends, but the tower is not on peg { $goal }
checker-scattered = the list ends, but the disks are not on one peg
checker-unsorted = the list ends, but disk { $disk } lies on the smaller disk { $below }
checker-wrong-peg = every move is legal, but the tower ends on peg { $peg }, and it should end on peg { $goal }
checker-too-long = the list is legal and too long: it has { $moves } moves, but the shortest has { $shortest }
checker-over-limit = the list has { $moves } moves, but at most { $most } are allowed
checker-miscounted = the list starts with the count { $count }, but the number of its moves is { $moves }
checker-differs = it differs from the spec's answer
checker-expected = line { $line }: expected { $what }, found "{ $found }"
checker-ends-early = line { $line }: expected { $what }, found the end of the output

# These stand for $what in the two messages above.
checker-a-count = the number of moves
checker-the-count = the count { $count }
checker-a-move = a move like "{ $example }"
checker-a-further-move = a move, since the goal is not reached
checker-the-end = the end of the output

## The checker of moves that a function returns as pairs

pairs-call = call { $call }, with n = { $disks }: { $fault }
pairs-missing = call { $call } has no result
pairs-no-list = expected a list of pairs such as [[1,2],[1,3],[2,3]], found { $found }
pairs-unfinished = the list ends, but the tower is on neither peg 2 nor peg 3
