//! One class in the layout of each platform, and who its students are.

use crate::zip::{Entry, file, unmarked, zip};
use crate::{Desk, assert_has, column};
use hanoi_grader::handin::students;
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use walkdir::WalkDir;

const EXPORT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/class/export");

/// A file of the class in `export/`, whose students are called A to N.
struct Handed {
    letter: char,
    id: u32,
    path: String,
    bytes: Vec<u8>,
}

impl Handed {
    fn all() -> Vec<Handed> {
        let found = WalkDir::new(EXPORT).sort_by_file_name().into_iter().map(Result::unwrap);
        let handed = |path: &Path| {
            let mut parts =
                path.strip_prefix(EXPORT).unwrap().iter().map(|it| it.to_str().unwrap());
            let letter = parts.next().unwrap().chars().nth("Student ".len()).unwrap();
            Handed {
                letter,
                id: letter.into(),
                path: parts.join("/"),
                bytes: fs::read(path).unwrap(),
            }
        };
        found.filter(|it| it.file_type().is_file()).map(|it| handed(it.path())).collect()
    }

    /// A flat export keeps no folders.
    fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }
}

fn laid_out(mut path: impl FnMut(&Handed) -> String) -> Vec<Entry> {
    Handed::all().iter().map(|handed| file(&path(handed), &handed.bytes)).collect()
}

#[track_caller]
fn assert_the_class(desk: &Desk, export: &str, name: impl Fn(char) -> String) {
    let rows = desk.rows(&[export, "--disks=3"]);
    assert_eq!(column(&rows, "file"), ('A'..='N').map(name).collect_vec());
    let verdicts = ('A'..='N').map(|it| if "HL".contains(it) { "wrong" } else { "right" });
    assert_eq!(column(&rows, "verdict"), verdicts.collect_vec(), "{:#?}", column(&rows, "cause"));
    let row = |letter: u8| &rows[usize::from(letter - b'A')];
    assert_has(&row(b'K')["notes"].to_string(), "hanoi.c.txt");
    assert_eq!(row(b'L')["line"], 8);
    // Python itself would refuse this file's encoding.
    assert_has(&row(b'N')["notes"].to_string(), "no coding line");
}

#[track_caller]
fn assert_the_class_in(entries: Vec<Entry>, name: impl Fn(char) -> String) {
    let desk = Desk::with(&[]);
    desk.write("export.zip", zip(entries));
    assert_the_class(&desk, "export.zip", name);
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn moodle_as_a_folder_and_as_a_zip_with_folders_and_without() {
    let name = |letter| format!("Student {letter}");
    assert_the_class(&Desk::with(&[]), EXPORT, name);
    let start = |it: &Handed| format!("Student {}_{}_assignsubmission_file_", it.letter, it.id);
    assert_the_class_in(laid_out(|it| format!("{}/{}", start(it), it.path)), name);
    assert_the_class_in(laid_out(|it| start(it) + it.name()), name);
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn canvas_with_late_work_and_second_uploads() {
    let (name, mut upload) = (|it: char| format!("student{}", it.to_lowercase()), 70_000);
    let entries = laid_out(|it| {
        let late = if it.letter == 'E' { "_LATE" } else { "" };
        let again = if "EFJ".contains(it.letter) { "-1." } else { "." };
        upload += 1;
        format!(
            "{}{late}_{}_{upload}_{}",
            name(it.letter),
            it.id,
            it.name().replacen('.', again, 1)
        )
    });
    assert_the_class_in(entries, name);
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn blackboard_with_its_receipts() {
    let name = |letter| format!("{letter}_lee");
    let start = |letter| format!("Lab_3 Hanoi_{}_attempt_2025-03-01-10-20-30", name(letter));
    let mut entries = laid_out(|it| format!("{}_{}", start(it.letter), it.name()));
    entries.extend(('A'..='N').map(|letter| file(&(start(letter) + ".txt"), "Name: ...")));
    assert_the_class_in(entries, name);
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn chaoxing_with_names_in_gbk() {
    let name = |letter| format!("2024{letter}-张三");
    let gbk = |name: &str| hanoi_replay::encoding("gbk").unwrap().encode(name).0.into_owned();
    let (all, own) = (Handed::all(), |it: &Handed| unmarked(&gbk(&it.path), &it.bytes));
    let student = |files: &[Handed]| {
        unmarked(
            &gbk(&format!("汉诺塔作业/{}.zip", name(files[0].letter))),
            zip(files.iter().map(own)),
        )
    };
    assert_the_class_in(all.chunk_by(|a, b| a.letter == b.letter).map(student).collect(), name);
}

#[test]
#[ignore = "needs gcc, g++, javac and python3"]
fn github_classroom_with_whole_repositories() {
    let (desk, name) = (Desk::with(&[]), |letter| format!("hanoi-{letter}"));
    for Handed { letter, path, bytes, .. } in Handed::all() {
        let around = [(".git/hooks/check.py", "print()"), ("README.md", ""), ("target/old.c", "")];
        let files = around.map(|(path, text)| (path, text.as_bytes()));
        for (path, bytes) in [(&*path, &*bytes)].into_iter().chain(files) {
            desk.write(format!("hanoi-submissions/{}/{path}", name(letter)), bytes);
        }
    }
    assert_the_class(&desk, "hanoi-submissions", name);
}

fn names_in(entries: impl IntoIterator<Item = Entry>) -> Vec<String> {
    let desk = Desk::with(&[]);
    desk.write("class.zip", zip(entries));
    students(&[desk.path("class.zip")], None).unwrap().into_iter().map(|it| it.name).collect()
}

#[test]
fn each_entry_at_the_top_is_a_student_below_what_only_wraps_them() {
    let cases: [(&[&str], &[&str]); 13] = [
        (&["ann.c", "bob.py", "cy.pdf", ".DS_Store"], &["ann.c", "bob.py", "cy.pdf"]),
        (&["w/ann/a.c", "w/bob.zip", "w/cy/", "__MACOSX/w/._bob.zip"], &["ann", "bob", "cy"]),
        (&["w/w/ann.c", "w/w/out/a.c"], &["ann.c", "out"]),
        (&["w\\ann\\a.c", "w\\bob\\a.c"], &["ann", "bob"]),
        // A class of one.
        (&["w/Ann_1_assignsubmission_file/a.c", "w/Ann_1_assignsubmission_file/a.h"], &["Ann"]),
        (&["ann_11_501_a.c", "ann_11_502_a.h"], &["ann"]),
        (&["Lab_1_ann_attempt_2025-03-01-10-20-30_a.c"], &["ann"]),
        (&["lab-submissions/lab-ann/a.c", "lab-submissions/lab-ann/a.h"], &["lab-ann"]),
        (&["lab/ann/.git/HEAD", "lab/ann/a.c", "lab/ann/a.h"], &["ann"]),
        // Other flat files are never grouped.
        (&["ann_main.c", "ann_tower.c"], &["ann_main.c", "ann_tower.c"]),
        (&["lab_1_2_ann.py", "lab_1_3_bob.py"], &["lab_1_2_ann.py", "lab_1_3_bob.py"]),
        (
            &["Ann_1_assignsubmission_file/a.c", "Ann_1_assignsubmission_onlinetext/a.html"],
            &["Ann"],
        ),
        (&["ann_11_501_a.c", "bob_12_text.html", "marks.csv"], &["ann", "bob", "marks.csv"]),
    ];
    for (paths, names) in cases {
        assert_eq!(names_in(paths.iter().map(|path| file(path, "f()"))), names, "{paths:?}");
    }
}

#[test]
fn two_students_never_get_one_name() {
    let names = |paths: &[&str]| names_in(paths.iter().map(|path| file(path, "")));
    let namesakes = ["Li Wei_1_assignsubmission_file/a.c", "Li Wei_2_assignsubmission_file/a.c"];
    assert_eq!(names(&namesakes), ["Li Wei_1", "Li Wei_2"]);
    assert_eq!(names(&["_11_501_a.c", "_12_502_a.c"]), ["11", "12"]);
    assert_eq!(names(&["a.c", "a.c", "A.c", "a.c (2)"]), ["A.c", "a.c (3)", "a.c (4)", "a.c (2)"]);
    assert_eq!(names(&["ann/a.c", "ann.zip"]), ["ann", "ann (2)"]);
}

#[test]
fn names_are_read_in_the_encoding_that_they_share() {
    // In GBK, 郑伟 happens to be valid UTF-8.
    let chinese = ["张三", "李四", "王小明", "郑伟"];
    for (encoding, names) in [
        ("gbk", chinese),
        ("utf-8", chinese),
        ("shift_jis", ["さくら", "佐藤", "山田太郎", "能勢"]),
    ] {
        let encoding = hanoi_replay::encoding(encoding).unwrap();
        let entry = |name| unmarked(&encoding.encode(&format!("{name}/a.c")).0, "");
        assert_eq!(names_in(names.map(entry)), names, "{}", encoding.name());
    }
}

#[cfg(target_os = "linux")]
#[test]
fn so_are_those_on_a_disk() {
    use std::os::unix::ffi::OsStrExt;
    let (desk, names) = (Desk::with(&[]), ["张三.c", "李四.c", "王小明.c"]);
    for name in names {
        let bytes = hanoi_replay::encoding("gbk").unwrap().encode(name).0;
        desk.write(std::ffi::OsStr::from_bytes(&bytes), "");
    }
    let found = students(&[desk.path("")], None).unwrap();
    assert_eq!(found.iter().map(|it| &it.name).collect_vec(), names);
}

#[test]
fn the_last_attempt_counts() {
    let path = |day| format!("bb/Lab_ann_attempt_2025-03-{day}-10-20-30_a.py");
    let desk = Desk::with(&[(&path("09"), "print('old')"), (&path("10"), "print('new')")]);
    let handin = students(&[desk.path("bb")], None).unwrap()[0].open().unwrap();
    assert_eq!(handin.sources.main().text, "print('new')");
    assert_eq!(handin.notes, ["Of 2 attempts, the last was judged."]);
}

#[test]
fn a_class_is_not_judged_as_one_student() {
    let desk = Desk::with(&[]);
    assert_has(&desk.judge(&[EXPORT], 2), "a whole class; add --each");
    assert_has(&desk.judge(&["HDU", "2064", EXPORT], 2), "a whole class; add --each");
    assert_has(&desk.judge(&["--each", "."], 2), "holds no files");
    assert_has(&desk.judge(&["--each", "missing.zip"], 2), "cannot read missing.zip");
}
