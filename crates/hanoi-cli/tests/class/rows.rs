//! What a teacher gets: the table, the spreadsheet and the reports.

use crate::{CALL, Desk, TOWER, assert_has, column, right};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs;

const ENDLESS: &str =
    "def f(n, a, b, c):\n    f(n - 1, a, c, b)\nf(int(input('盘子数：')), 1, 2, 3)\n";

fn cells(desk: &Desk, words: &[&str]) -> Vec<Vec<String>> {
    let text = desk.command(&[&["--csv"], words].concat()).output().unwrap().stdout;
    let records = csv::ReaderBuilder::new().has_headers(false).from_reader(&*text).into_records();
    records.map(|record| record.unwrap().iter().map(String::from).collect()).collect()
}

#[test]
#[ignore = "needs gcc"]
fn each_file_costs_only_its_own_row() {
    let facts = "time-limit-ms = 60000\nmemory-limit-mb = 128\n";
    let manifest = format!("[package]\nname = \"mine\"\n[package.metadata.judge]\n{facts}");
    let desk = Desk::with(&[
        ("problems/mine/Cargo.toml", &manifest),
        ("fixtures/mine/sample-1.in", "1\n"),
        ("fixtures/mine/sample-1.out", "2\n"),
        ("report.docx", ""),
    ]);
    let files = [
        ("=1+1.c", "int main() { puts(\"2\"); return 0; }"),
        ("hangs.c", "int main() { for (;;); }"),
        ("broken.c", "int main() {"),
        ("张三.c", "int main() { puts(\"\\033[2J\"); return 0; }"),
    ];
    files.iter().for_each(|(name, text)| desk.write(name, format!("#include <stdio.h>\n{text}")));
    let mark = |more: &[&str], code| {
        let mut judge = desk.command(&["mine", "--each", "--time-limit=0.3"]);
        judge.env("HANOI_ROOT", desk.path("")).args(files.map(|(name, _)| name)).args(more);
        let output = judge.output().unwrap();
        assert_eq!(output.status.code(), Some(code));
        String::from_utf8(output.stdout).unwrap()
    };
    let table = mark(&["report.docx"], 2);
    assert_has(&table, "5 submissions: 1 AC, 1 CE, 1 TLE, 1 WA, 1 cannot tell");
    assert_has(&table, "report.docx is no source");
    assert!(!table.contains('\x1b'));

    let csv = mark(&["--csv"], 1);
    let starts = csv.lines().map(|line| line.split(',').take(2).join(",")).collect_vec();
    assert_eq!(
        starts,
        ["\u{feff}file,verdict", "'=1+1.c,AC", "hangs.c,TLE", "broken.c,CE", "张三.c,WA"]
    );
}

#[test]
#[ignore = "needs gcc and python3"]
fn the_spreadsheet_has_the_line_and_every_note_as_text() {
    let desk = Desk::with(&[
        ("class/@ann\u{202e}/a.py.txt", &right()),
        ("class/@ann\u{202e}/old.rar", ""),
        ("class/bob/a.c", "int main() {\n    return 0\n}\n"),
    ]);
    let cells = cells(&desk, &["class", "--disks=2"]);
    assert_eq!(cells[0], ["file", "verdict", "cause", "line", "notes"]);
    assert_eq!(cells[1][..2], ["'@ann\\u{202e}", "right"]);
    assert_eq!([&cells[2][1], &cells[2][3]], ["wrong", "2"]);
    let alone = desk.judge(&["class/@ann\u{202e}", "--disks=2", "--json"], 0);
    let alone: serde_json::Value = serde_json::from_str(&alone).unwrap();
    let notes = alone["notes"].as_array().unwrap();
    assert!(notes.len() >= 2);
    notes.iter().for_each(|note| assert_has(&cells[1][4], note.as_str().unwrap()));
}

#[test]
#[ignore = "needs python3"]
fn sentences_follow_the_locale_and_keys_do_not() {
    let desk = Desk::with(&[("class/甲/a.py", ENDLESS), ("class/乙/a.pdf", "")]);
    let cells = cells(&desk, &["class", "--locale=zh"]);
    assert_eq!([&cells[0][1], &cells[1][1]], ["verdict", "unknown"]);
    assert_has(&cells[1][2], "没有可以运行的程序");
    let table = desk.judge(&["--each", "class", "--locale=zh"], 2);
    assert!(!table.contains("。。") && !cells.concat().concat().contains("。。"), "{table}");
}

#[test]
#[ignore = "needs python3"]
fn in_a_class_a_loose_file_gets_no_neighbour() {
    let copier = format!("from tower import move\n{CALL}");
    let desk =
        Desk::with(&[("class/ann.py", &copier), ("class/tower.py", &format!("{TOWER}{CALL}"))]);
    for words in [&["class"][..], &["class/ann.py", "class/tower.py"]] {
        let rows = desk.rows(&[words, &["--disks=2"]].concat());
        assert_eq!(column(&rows, "verdict"), ["unknown", "right"]);
        assert_has(column(&rows, "cause")[0], "it needs tower.py");
    }
}

#[test]
#[ignore = "needs python3"]
fn a_report_is_its_students_alone_and_replaces_nothing() {
    // The same program twice, so that the second comes from the cache.
    let wrong = right().replace("b, a, c", "a, b, c");
    let desk = Desk::with(&[
        ("class/Anna/Anna.py", &wrong),
        ("class/Boris/Boris.py", &wrong),
        ("class/Chen/Chen.py", "print('Chen'"),
        ("class/Dara/Dara.pdf", ""),
    ]);
    let (names, words) =
        (["Anna", "Boris", "Chen", "Dara"], ["class", "--disks=2", "--reports", "out/1"]);
    desk.judge(&words, 2);
    let report = |name| fs::read_to_string(desk.path(format!("out/1/{name}.txt"))).unwrap();
    for name in names {
        assert_eq!(names.into_iter().filter(|it| report(name).contains(it)).collect_vec(), [name]);
    }
    let alone =
        desk.judge(&["class/Anna", "--disks=2"], 1).replace('\\', "/").replace("class/Anna/", "");
    assert_eq!(report("Anna"), format!("Anna\n\n{alone}"));

    desk.write("out/2/Chen.txt", "marked by hand");
    assert_has(&desk.judge(&["class", "--reports", "out/2"], 2), "Chen.txt exists already");
    assert_eq!(fs::read_dir(desk.path("out/2")).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(desk.path("out/2/Chen.txt")).unwrap(), "marked by hand");
}

#[test]
fn any_name_gives_a_report_of_its_own_in_the_folder() {
    use crate::zip::{file, zip};
    let (desk, long) = (Desk::with(&[]), "长".repeat(200));
    let names = ["a:b", "a?b", "con", &long];
    desk.write("class.zip", zip(names.map(|name| file(&format!("{name}/a.pdf"), ""))));
    desk.judge(&["class.zip", "--reports=out"], 2);
    let files = fs::read_dir(desk.path("out")).unwrap().map(|it| it.unwrap().file_name());
    let expected = ["_con.txt", "a_b (2).txt", "a_b.txt", &("长".repeat(60) + ".txt")];
    assert_eq!(files.sorted().collect_vec(), expected);
}

#[cfg(unix)]
#[test]
#[ignore = "needs python3"]
fn after_ctrl_c_the_finished_rows_are_printed() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::process::Stdio;
    let desk = Desk::with(&[("class/ann/a.py", &right())]);
    (0..40).for_each(|at| desk.write(format!("class/hangs-{at}/a.py"), "while True: print"));
    let mut judge = desk.command(&["class", "--csv", "--disks=2", "--reports=out"]);
    // SAFETY: between fork and exec it makes only a system call. A job in the background would
    // have the signal ignored.
    unsafe {
        judge.pre_exec(|| {
            libc::signal(libc::SIGINT, libc::SIG_DFL);
            Ok(())
        });
    }
    let mut child = judge.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    while !desk.path("out/ann.txt").exists() {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.signal(), Some(libc::SIGINT));
    let [rows, note] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert_has(&rows, "\nann,right,");
    assert!(!rows.contains("interrupted"), "{rows}");
    assert_has(&note, &format!("only {} of 41", rows.lines().count() - 1));
}
