//! One program's outputs, read in the wording of one of them.

use crate::between::with_boards;
use crate::{ABC, PLAIN, mistaken, shortest, worded};
use hanoi_oracle::textbook;
use hanoi_replay::{Kind, Options, Style};
use itertools::Itertools;

fn learn(output: &str) -> Style {
    Style::learn(output, None, &Options::default()).unwrap()
}

/// None, if the output cannot be read.
fn kind(output: &str, disks: u32) -> Option<Kind> {
    let style = Style::learn(output, Some(disks), &Options::default()).ok()?;
    Some(style.replay(output, disks, None).ok()?.kind)
}

#[test]
fn a_wording_that_is_learned_once_reads_every_height() {
    let programs: [&dyn Fn(u32) -> String; 9] = [
        &|n| {
            format!(
                "Size: {}",
                worded("{from} sends over {to}", ["oak", "elm", "fir"], &shortest(n))
            )
        },
        &|n| {
            format!(
                "height {n}: {}",
                worded("{from}=>{to}", ["x", "y", "z"], &shortest(n)).replace('\n', " ")
            )
        },
        &|n| worded("从{from}到{to}", ABC, &shortest(n)).replace('\n', ""),
        &|n| {
            worded("{disk}번 원판을 {from}에서 {to}로", ABC, &shortest(n))
                .replace("1번", "가장 작은")
        },
        &|n| worded("円盤{disk}を{to}へ{from}から移す", ABC, &shortest(n)),
        &|n| worded("{to} recibe el disco de {from}", ABC, &shortest(n)),
        &|n| worded(&format!("{{step}}/{} {PLAIN}", (1 << n) - 1), ABC, &shortest(n)),
        &|n| {
            format!("Hanoi, {n} disks: A -> C\n{}", worded("{from} -> {to}", ABC, &shortest(n)))
                .replace("Hanoi, 1 disks: A -> C\n", "")
        },
        &|n| {
            format!(
                "n? {}",
                with_boards(&format!("{PLAIN}\n{{a}}\n{{b}}\n{{c}}"), ABC, n, &shortest(n))
            )
        },
    ];
    for program in programs {
        let style = learn(&program(3));
        for disks in 1..=4 {
            let output = program(disks);
            let verdict = style.replay(&output, disks, None).expect(&output);
            assert_eq!((verdict.kind, verdict.step), (Kind::Solved, (1 << disks) - 1), "{output}");
            assert_eq!(style.moves(&output).unwrap().len(), (1 << disks) - 1, "{output}");
        }
    }
}

#[test]
fn a_fault_comes_with_its_line_as_printed() {
    let output = format!("几层？\n{}", worded("{disk}号：{from} 到 {to}", ABC, &mistaken()));
    let (style, rule) = (learn(&output), "disk 2 cannot go on disk 1");
    let verdict = style.replay(&output, 3, None).unwrap();
    assert_eq!((verdict.step, verdict.line, &*verdict.rule), (6, 7, rule));
    assert_eq!(verdict.printed.unwrap(), "2号：B 到 C");
    let moves = style.moves(&output).unwrap();
    assert_eq!(moves.iter().map(|it| (it.disk.unwrap(), it.from, it.to)).collect_vec(), mistaken());
}

#[test]
fn a_goal_that_comes_first_is_wrong_only_under_known_words() {
    let output = |template| worded(template, ABC, &shortest(3));
    for template in ["{to} -> {from}", "de {to} a {from}", "from {to} to {from}"] {
        assert_eq!(kind(&output(template), 3), Some(Kind::Illegal), "{template}");
    }
    for template in ["{to} {from}", "Put on {to} the disk {disk} that lies on {from}"] {
        assert_eq!(kind(&output(template), 3), None, "{template}");
    }
}

#[test]
fn the_tower_may_start_and_end_anywhere_unless_told() {
    let output = worded(PLAIN, ABC, &textbook::moves(3, 1, 0, usize::MAX));
    let verdict = learn(&output).replay(&output, 3, None).unwrap();
    assert_eq!((verdict.kind, verdict.start, verdict.tower), (Kind::Solved, Some(1), Some(0)));
    assert_eq!(learn(&output).replay(&output, 3, Some(0)).unwrap().kind, Kind::Illegal);
    let options = Options { to: Some("C".into()), ..Options::default() };
    let output = worded(PLAIN, ABC, &textbook::moves(3, 0, 1, usize::MAX));
    let verdict = Style::learn(&output, Some(3), &options).unwrap().replay(&output, 3, None);
    assert_eq!(verdict.map(|it| (it.kind, it.tower)).unwrap(), (Kind::Unfinished, Some(1)));
}

#[test]
fn several_towers_are_cut_after_their_totals() {
    let tower =
        |n| format!("Hanoi {n}\n{}Total: {}\n", worded(PLAIN, ABC, &shortest(n)), (1 << n) - 1);
    let output = tower(2) + &tower(3);
    assert_eq!(learn(&output).lists(&output), [tower(2), tower(3)]);
}

#[test]
fn an_output_without_moves_is_not_read() {
    for output in ["", "7\n", "Enter the number of disks: "] {
        assert!(Style::learn(output, None, &Options::default()).is_err(), "{output}");
    }
}

#[test]
fn the_habits_of_homework_are_read() {
    let list = |template, names| worded(template, names, &shortest(3));
    for output in [
        list("Then move disk {disk} from {from} to {to}", ABC).replacen("Then", "First", 1),
        list("{from}2{to}", ["L", "M", "R"]),
        list("Move disk {disk}0 from {from} to {to}", ABC),
        list("{from} -> {to}", ["L", "M", "R"]) + "Once more? y/n\n->",
        list(PLAIN, ["65", "66", "67"]),
        format!("Moving 3 disks from A to C:\n{}", list("Move from {from} to {to}", ABC)),
        format!("3\n{}Rückrufe: 15\n7\n", list("{from} {to}", ["1", "2", "3"])),
        list("move{from}to{to}", ABC),
    ] {
        assert_eq!(kind(&output, 3), Some(Kind::Solved), "{output}");
    }
}

#[test]
fn a_wrong_list_is_read_however_little_it_shows() {
    for moves in [
        &[(1, 0, 2)][..],
        &[(1, 0, 2), (2, 0, 2), (3, 0, 2)],
        &[(1, 0, 2); 7],
        &[(1, 0, 2), (2, 0, 0), (1, 2, 1)],
        &[(1, 0, 2), (1, 2, 0)].repeat(400),
    ] {
        for (template, names) in
            [(PLAIN, ABC), ("{from} {to}", ["1", "2", "3"]), ("{from}到{to}", ABC)]
        {
            let output = worded(template, names, moves);
            assert!(matches!(kind(&output, 3), Some(Kind::Illegal | Kind::Unfinished)), "{output}");
        }
    }
    let list = worded(PLAIN, ABC, &shortest(3));
    assert_eq!(kind(&list.replace("Move", "Step 1: Move"), 3), Some(Kind::Misnumbered));
    assert_eq!(
        kind(&list.replace("disk 3", "disk 4").replace("disk 2", "disk 3"), 3),
        Some(Kind::Illegal)
    );
    assert_eq!(kind(&format!("{list}Total moves: 4"), 3), Some(Kind::Miscounted));
    assert_eq!(kind(&format!("First, move disk 3 from A to B\n{list}"), 3), None);
    assert_eq!(kind(&list.replace("3 from A to C", "{n} from {source} to {target}"), 3), None);
}

#[test]
fn of_two_methods_each_is_a_list() {
    let first = format!("one\n{}", worded("{from}>{to}", ABC, &mistaken()));
    let second = format!("two\n{}", worded("{from}==>{to}", ABC, &shortest(3)));
    let output = format!("{first}{second}");
    assert_eq!(kind(&output, 3), Some(Kind::Illegal));
    assert_eq!(learn(&output).lists(&output), [first, second]);
}

#[test]
fn a_start_that_is_the_goal_makes_the_list_wrong() {
    let output = worded(PLAIN, ABC, &textbook::moves(3, 2, 0, usize::MAX));
    let style =
        Style::learn(&output, None, &Options { to: Some("C".into()), ..Options::default() });
    assert_eq!(style.unwrap().replay(&output, 3, None).unwrap().kind, Kind::Illegal);
}

#[test]
fn moves_and_remarks_have_their_places() {
    let output = "层数：\x1b[1mA→B\x1b[0m，Ａ→Ｃ，B→C 共3步\nBye";
    let style = learn(output);
    let ends = style
        .moves(output)
        .unwrap()
        .into_iter()
        .map(|it| output[it.offset..].chars().take(2).join(""));
    assert_eq!(ends.collect_vec(), ["B\x1b", "Ｃ，", "C "]);
    assert_eq!(style.remarks(output), ["层数:", "共3步", "Bye"]);
}

#[test]
fn boards_alone_show_their_moves() {
    for (board, pegs) in [
        ("[{a}] [{b}] [{c}]", ABC),
        ("pile X | {a}\npile Y | {b}\npile Z | {c}", ["X", "Y", "Z"]),
        ("Step {step}:\nPeg 3: [{c}]\nPeg 1: [{a}]\nPeg 2: [{b}]\n---", ["1", "2", "3"]),
    ] {
        let output = |disks| with_boards(board, ABC, disks, &shortest(disks));
        let style = learn(&output(3));
        assert!(style.is_boards() && style.pegs() == pegs, "{board}");
        for disks in 1..=4 {
            let moves = style.moves(&output(disks)).unwrap();
            assert_eq!(
                moves.iter().map(|it| (it.disk.unwrap(), it.from, it.to)).collect_vec(),
                shortest(disks)
            );
            assert_eq!(style.replay(&output(disks), disks, None).unwrap().kind, Kind::Solved);
        }
        assert_eq!(kind(&with_boards(board, ABC, 3, &mistaken()), 3), Some(Kind::Illegal));
    }
    assert_eq!(kind("[1, 2] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [1, 2]", 2), Some(Kind::Solved));
    assert_eq!(kind("start\n[1, 2, 3, 4] [] []\nend\n[] [] [1, 2, 3, 4]\n", 4), None);
}

#[test]
fn a_deviation_is_the_first_move_that_is_not_exactly_as_demanded() {
    let exact = Options {
        formats: vec![PLAIN.parse().unwrap()],
        names: Some("A,B,C".into()),
        ..Options::default()
    };
    let deviation = |output: &str| learn(output).deviation(output, &exact);
    let list = worded(PLAIN, ABC, &shortest(3));
    assert_eq!(deviation(&format!("How many? {list}Done\r\n")), None);
    assert_eq!(deviation(&list.replace("disk 3", "disk  3")).unwrap(), "Move disk  3 from A to C");
    for output in [
        list.replace("Move", "move"),
        list.replace('\n', ".\n"),
        list.replace('\n', " "),
        worded(PLAIN, ["1", "2", "3"], &shortest(3)),
        worded(PLAIN, ["a", "b", "c"], &shortest(3)),
        worded("{from} -> {to}", ABC, &shortest(3)),
    ] {
        assert_eq!(deviation(&output).as_deref(), output.lines().next().map(str::trim));
    }
}

#[test]
fn a_prompt_may_come_again_before_each_tower() {
    for prompt in ["Enter n: ", "Moves for # disks: "] {
        let tower = |n: u32| {
            prompt.replace('#', &n.to_string()) + &worded("{from} -> {to}", ABC, &shortest(n))
        };
        let output = (1..=3).map(tower).join("");
        let style = learn(&output);
        assert_eq!(style.lists(&output), [tower(1), tower(2), tower(3)]);
        assert_eq!(style.replay(&tower(4), 4, None).unwrap().kind, Kind::Solved);
    }
}

#[test]
fn a_move_may_be_told_twice() {
    let twice = "Turn {step} concerns {from} and {to}\nring {disk} goes {from} to {to}";
    assert_eq!(kind(&worded(twice, ABC, &shortest(3)), 3), Some(Kind::Solved));
    assert_eq!(kind(&worded(twice, ABC, &mistaken()), 3), Some(Kind::Illegal));
}
