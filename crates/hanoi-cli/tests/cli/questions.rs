use crate::{HANOI, answer, ask, refuses, run, worded};
use hanoi_oracle::{search, textbook};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::process::{Command, Stdio};

const ABC: [&str; 3] = ["A", "B", "C"];

#[test]
fn the_judges_wordings_come_out_exactly_and_read_back() {
    let wordings = [
        "{from} {to}",
        "{from}-{to}",
        "{from}->{to}",
        "{from} -> {to}",
        "{from} To {to}",
        "Move {from} to {to}",
        "{disk} {from} {to}",
        "{disk} {from} -> {to}",
        "{disk}:{from}->{to}",
        "{disk} from {from} to {to}",
        "{from}->{disk}->{to}",
        "move disk {disk} {from}->{to}",
        "Move {disk} from {from} to {to}",
        "{step}.Move {disk} from {from} to {to}",
        "Step {step}: Move disk {disk} from peg {from} to peg {to}",
        "第{step}步：{from}到{to}（{step}）.",
    ];
    for (format, (names, to)) in
        iproduct!(wordings, [(ABC, 2), (["1", "2", "3"], 2), (["a", "b", "c"], 1)])
    {
        let expected = worded(format, &names, &textbook::moves(10, 0, to, usize::MAX));
        let options = ["10", "--format", format, "--names", &names.join(","), "--to", names[to]];
        assert!(answer(&[&["moves"], &options[..]].concat()) == expected, "{options:?}");
        let verdict = run(&[&["check"], &options[..]].concat(), expected);
        assert_eq!(
            verdict,
            (0, "solved: 1023 moves, the shortest solution\n".into(), String::new()),
            "{options:?}"
        );
    }
}

#[test]
fn a_long_list_is_right_with_and_without_step_numbers() {
    let moves = textbook::moves(18, 0, 2, usize::MAX);
    for format in ["{disk}{from}{to}", "{step}:{disk}{from}{to}"] {
        assert!(
            answer(&["moves", "18", "--format", format]) == worded(format, &ABC, &moves),
            "{format}"
        );
    }
}

#[test]
fn doubled_braces_are_braces() {
    assert_eq!(ask("moves 1 --format {{{from}}}{{to}}"), "{A}{to}\n");
}

#[test]
fn a_far_slice_matches_the_oracle() {
    for (disks, start) in [(100, 10u128.pow(24)), (100_000, u128::MAX - 2)] {
        let moves =
            (0..3).map(|ahead| textbook::at_step(disks, 0, 2, &(start + ahead).into()).1.unwrap());
        let expected = worded("{disk} {from} {to}", &ABC, &moves.collect_vec());
        assert_eq!(ask(&format!("moves {disks} --start {start} --limit 3")), expected);
    }
    let past_u128 =
        ask(&format!("moves 200 --start {} --limit 2 --format {{step}}/{{disk}}", u128::MAX));
    assert_eq!(past_u128.lines().last(), Some("340282366920938463463374607431768211456/129"));
    assert_eq!(ask("moves 2 --start 3 --limit 9"), "1 B C\n");
    assert_eq!(ask("moves 2 --limit 0") + &ask("moves 0"), "");
}

#[test]
fn rules_mean_the_same_in_every_command() {
    let way = search::shortest(&[1; 3], &[0; 3], 3, |from, to| to == (from + 1) % 3).unwrap();
    let list = worded("{disk} {from} {to}", &["x", "y", "z"], &search::steps(&way));
    for rules in ["cyclic", "AB,BC,CA", "zx,xy,yz"] {
        let ask = |question: &str| {
            ask(&format!("{question} --rules {rules} --names x,y,z --from y --to X"))
        };
        assert_eq!(ask("moves 3"), list);
        assert_eq!(ask("count 3"), format!("{}\n", way.len() - 1));
        assert_eq!(ask("step 3 9").trim(), list.lines().nth(8).unwrap());
        assert_eq!(
            ask("state 3 9").trim(),
            way[9].iter().rev().map(|&peg| ["x", "y", "z"][peg]).join("")
        );
    }
}

#[test]
fn more_pegs() {
    // OEIS A007664 and A007665.
    assert_eq!(ask("count 64 --pegs 4"), "18433\n");
    assert_eq!(ask("solve AAAAAA DDDDDD --pegs 4 --count"), "17\n");
    assert_eq!(ask("state 6 17 --pegs 4"), "DDDDDD\n");
    let verdict = |options: &str| {
        run(&crate::words(&format!("check {options}")), ask(&format!("moves {options}"))).1
    };
    assert_eq!(verdict("64 --pegs 4"), "solved: 18433 moves, the shortest solution\n");
    assert_eq!(verdict("20 --pegs 5"), "solved: 111 moves, the best known solution\n");
}

#[test]
fn a_state_with_long_names_has_commas() {
    assert_eq!(ask("state 3 4 --names left,mid,right"), "right,mid,mid\n");
    assert_eq!(ask("rank right,mid,mid --names left,mid,right"), "4\n");
}

#[test]
fn a_state_can_be_drawn_and_a_peg_goes_by_its_number_too() {
    assert_eq!(ask("draw CBB"), ask("draw 3 --step 4"));
    assert_eq!(ask("draw 322 --names 1,2,3"), ask("draw 3 --step 4 --names 1,2,3"));
    assert!(ask("draw CBB --svg").contains("3 disks, in the state CBB"));
    assert_eq!(ask("moves 1 --from 2"), "1 B C\n");
}

#[test]
fn a_no_exits_with_1() {
    refuses("rank BBB", "", 1, "does not occur");
    for question in ["moves 3", "count 3", "step 3 1", "state 3 1", "draw 3"] {
        refuses(&format!("{question} --rules AB,BC,AC"), "", 1, "3 disks cannot get from A to C");
    }
}

#[test]
fn a_bad_question_is_refused_by_name() {
    for (line, cause) in [
        ("moves -1", "from 0 to 100000"),
        ("moves 100001", "from 0 to 100000"),
        ("moves", "<DISKS>"),
        ("movs 3", "'moves'"),
        ("step 3 0", "from 1 to"),
        ("step 3 8", "past the last one, 7"),
        ("state 3 8", "past the last one, 7"),
        ("moves 3 --start 8", "past the last one, 7"),
        ("moves 3 --from D", "--from: there is no peg \"D\""),
        ("moves 3 --from C", "both C"),
        ("moves 3 --names a,b", "2 names"),
        ("moves 3 --names a,b,A", "twice"),
        ("moves 3 --names Ａ,A,B", "twice"),
        ("moves 3 --names a,\u{200b},c", "printable"),
        ("moves 3 --format {_}", "only for check"),
        ("draw CBD", "no peg \"D\""),
        ("draw CBB --step 1", "not with a state"),
        ("play 3 --by-hand --rules cyclic", "no hint for --rules cyclic"),
        ("play 3 --by-hand --pegs 4", "no hint for --pegs 4"),
        ("moves 3 --names a,,c", "printable"),
        ("moves 3 --names a,b,\x1b[2J", "printable"),
        ("moves 3 --rules AA", "found \"AA\""),
        ("--from A moves 3", "'moves --from' exists"),
        ("moves 3 --from A --from B", "multiple times"),
        ("moves 3 --pegs 2", "--pegs"),
        ("moves 3 --format {disc}", "found \"{disc}\""),
        ("moves 3 --format }", "doubled brace"),
        ("moves 3 --pegs 4 --rules cyclic", "--rules cyclic needs three pegs"),
        ("count 3 --format {to}", "--format"),
        ("count 10001 --rules cyclic", "at most 10000 disks"),
        ("rank CBD", "no peg \"D\""),
        ("rank CBB --rules cyclic", "--rules cyclic"),
        ("rank CBB --pegs 4", "--pegs 4"),
        ("solve AA B", "2 and 1"),
        ("solve AA BB --rules adjacent", "--rules adjacent"),
        ("solve AA BB --pegs 4", "--pegs 4 only with --count"),
        ("solve AA BB --pegs 5 --count", "--pegs 5"),
        ("solve AA BB --from A", "--from"),
        ("solve AA BB --count --limit 1", "--limit"),
        ("tree 129", "at most 128 disks"),
        ("tree 17 --unfold", "at most 16 disks"),
        ("tree 3 --step 8", "past the last one, 7"),
        ("tree 3 --rules cyclic", "tree cannot answer for --rules cyclic"),
        ("tree 3 --pegs 4", "tree cannot answer for --pegs 4"),
        ("count 3 --locale fr", "expected one of en, zh"),
        ("draw 65", "at most 64 disks"),
        ("draw 11 --svg", "at most 1023 moves"),
        ("play 3", "needs a terminal"),
    ] {
        refuses(line, "", 2, cause);
    }
}

#[test]
fn every_help_has_an_example_and_a_completion() {
    let (overview, script) = (ask("--help"), ask("completions bash"));
    let listed = overview.lines().skip_while(|&line| line != "Commands:").skip(1);
    let commands = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&name| name != "help")
        .collect_vec();
    assert!(commands.len() > 10, "{overview}");
    for command in commands {
        let help = ask(&format!("{command} --help"));
        assert!(help.split_once("\nExample").unwrap().1.contains(&format!("hanoi {command} ")));
        assert!(script.contains(command));
    }
}

#[test]
fn a_reader_that_goes_away_stops_it_quietly() {
    for format in ["{disk}", "{step}"] {
        let mut command = Command::new(HANOI);
        command
            .args(["moves", "64", "--format", format])
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
    }
}

#[cfg(unix)]
#[test]
fn a_non_blocking_pipe_is_waited_for() {
    let moves = textbook::moves(19, 0, 2, usize::MAX);
    for format in ["{disk} {from} {to}", "{step} {from} {to}"] {
        let (mut reader, writer) = std::io::pipe().unwrap();
        rustix::fs::fcntl_setfl(&writer, rustix::fs::OFlags::NONBLOCK).unwrap();
        let arguments = ["moves", "19", "--format", format];
        let mut child = Command::new(HANOI).args(arguments).stdout(writer).spawn().unwrap();
        // Time for the pipe to fill.
        std::thread::sleep(std::time::Duration::from_millis(200));
        let list = std::io::read_to_string(&mut reader).unwrap();
        assert!(child.wait().unwrap().success());
        assert!(list == worded(format, &ABC, &moves), "{format}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = Command::new(HANOI).args(["count", "3"]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(output.stderr.starts_with(b"error: cannot write the output: No space"));
}

#[test]
fn the_examples_in_the_docs_run() {
    trycmd::TestCases::new().env("HANOI_LOCALE", "en").case("../../docs/program.md");
}
