## The help of `check`

check-help-disks = The number of disks, which --state makes optional
check-help-files = The lists; stdin if absent or -
check-help-state = Start from this state: the peg of each disk, largest disk first
check-help-goal = End in this state. For a tower on whichever peg, pass --to any
check-help-format = The wording of a line, with {"{step}"}, {"{disk}"}, {"{from}"}, {"{to}"}, and {"{_}"} for any text; give it twice for two wordings [default: learned from the list]
check-help-encoding = The files' encoding, such as gbk [default: UTF-8, or what a byte-order mark says]
check-help-strict = Pass over nothing: no prompt, heading or remark
check-help-skip = Leave out so many lines at the start of a list

## Verdicts

check-verdict = { $label }: { $text }
check-row = { $verdict }; { $hint }
check-class = { $files } files: { $solved } solved, { $wrong } wrong, { $unreadable } unreadable
check-solved = solved
check-illegal = illegal
check-unfinished = unfinished
check-miscounted = miscounted
check-misnumbered = misnumbered
check-error = error
check-at-line = line { $line }: { $rule }
check-at-step = line { $line }, step { $step }: { $rule }
check-length = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
check-shortest = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, the { $best ->
        [known] best known
       *[proved] shortest
    } solution
check-longer = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, { $gap } more than the { $best ->
        [known] best known
       *[proved] shortest
    } solution
check-shorter = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, { $gap } fewer than the best known solution
check-other-step = the line calls it step { $step }
check-other-count = the count is { $count }, but the list has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
check-lands-on-other = the move lands on disk { $disk }, but disk { $top } is on top
check-lands-on-nothing = the move lands on disk { $disk }, but the peg is empty
check-ends-before-peg = the list ends before the tower is on { $peg }
check-ends-before-any = the list ends before the tower is on another peg
check-ends-before-state = the list ends before the disks are as in --goal
check-other-peg = the tower stands whole on { $peg }; --to { $option } accepts it, as does --to any
rule-no-such-peg = there is no such peg
rule-empty-peg = there is no disk on the peg that the move starts from
rule-same-peg = a disk must go to another peg
rule-forbidden = the rules do not allow a move in this direction
rule-not-on-top = the move names disk { $disk }, but disk { $top } is on top
rule-on-smaller = disk { $disk } cannot go on disk { $below }

## How a list was read

check-note-format = read as { $format }
check-note-json = read { $lists ->
        [one] the JSON list
       *[other] the last of { $lists } JSON lists
    }, from line { $line }, as [disk, from, to] with pegs from 0
check-note-draft = passed over as a draft: all before the answer in line { $line }
check-note-passed = passed over, line { $line }: { $text }
check-note-more = passed over: { $lines } more
check-note-pegs = the pegs are { $pegs }, in that order
check-note-no-order = the pegs have no usual order, so { $taken }
check-note-no-order-both = the pegs have no usual order, so { $start }, and { $goal }
check-note-start = the start is { $peg }, the first move's source
check-note-goal = the goal is { $peg }, where the tower ends
check-note-any-goal = the goal is where the tower ends
check-note-both-from-zero = the list counts its disks and steps from 0, and this verdict from 1
check-note-disks-from-zero = the list counts its disks from 0, and this verdict from 1
check-note-steps-from-zero = the list counts its steps from 0, and this verdict from 1
check-boards = the stacks after each move
check-unused-peg = (spare)

## Why a list cannot be read

check-cannot-open = cannot read { $path }
check-cannot-read = cannot read the list
check-no-moves = no move is printed
check-no-move = line { $line }: expected a move (--format, --names or --pegs may help), found { $found }
check-no-move-given = line { $line }: expected a move in the given --format, found { $found }
check-no-move-like = line { $line }: expected a move like the others, in { $format }, found { $found }
check-no-json = line { $line }: expected a JSON list of [disk, from, to], each a whole number from 0
check-strict = line { $line }: expected a move, found { $found }, and --strict passes over nothing
check-second-count = line { $line }: a second count line in a row
check-move-after-end = line { $line }: a move follows the end of the list; a count goes first or last
check-heading-or-move = line { $line }: { $found } may be a heading or the first move; if it is a heading, pass --skip { $line }
check-remark-or-move = line { $line }: expected a move, found { $found }; if it is only a remark, pass { $format }
check-remark-or-total = line { $line }: { $found } may be a wrong total, since the list has { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
check-if-remark = { $doubt }; if it is only a remark, pass { $format }
check-no-boards = the stacks that it prints do not show each move in turn
check-many-remarks = line { $line }: over { $most } lines in a row are no moves
check-long-line = line { $line }: over { $most } bytes long, starting { $start }
check-not-utf8 = line { $line }: the text is not UTF-8; name its encoding, as in --encoding gbk
check-only-thinking = the text has no answer: its <think> is never closed
check-ambiguous = the wording is ambiguous: { $doubt }; settle it with --format, as in { $format }
check-doubt-more-varies = something changes from move to move that is not plainly a step, a disk or a peg
check-doubt-one-line = one line is not worded like the others
check-doubt-which-disk = it is not clear which number is the disk
check-doubt-backwards = the goal seems to come before the source

## Options

check-format-pegs = check needs {"{from}"} and {"{to}"} in --format
check-format-lines = check needs a --format of one line
check-format-long = check takes a --format of at most { $most } bytes
check-rules-need-order = the pegs { $pegs } have no usual order, which --rules needs; give it with --names
check-state-height = it has { $found ->
        [one] 1 disk
       *[other] { $found } disks
    }, not { $disks }
encoding-unknown = expected an encoding such as gbk, cp936, big5, shift_jis, euc-kr, windows-1251 or utf-16le
names-count = --names gives { $names } names, but --pegs is { $pegs }
names-unprintable = --names: a name is 1 to 32 printable characters, found { $found }
names-twice = --names has { $name } twice (letter case and width do not count)
names-no-peg = there is no peg { $found }; the pegs are { $pegs }
names-same-pegs = --from and --to are both { $peg }; name two different pegs
names-tall-state = a state has at most { $most } disks, found { $found }
names-rules-need-three = --rules { $rules } needs three pegs, and cannot go with --pegs { $pegs }
names-rules-unknown = --rules takes classic, adjacent, cyclic or moves such as AB,BC,CA; found { $found }
template-unknown = expected {"{step}"}, {"{disk}"}, {"{from}"}, {"{to}"} or a doubled brace, found { $found }

## Boards

picture-tall = a picture takes at most { $most } disks, found { $found }
picture-stack = { $peg }, from the top: { $disks }

## A wrong output beside a judge's list

explain-illegal = Step { $step }, { $printed } in line { $line }, is illegal: { $rule }.
explain-unfinished = Every move is legal, but the list ends after { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }, before the tower is on { $goal }.
explain-other-peg = Every move is legal, but the tower ends on { $peg }, and it should end on { $goal }.
explain-longer = Every move is legal and the tower arrives, but in { $moves } moves, where the shortest solution has { $least }.
