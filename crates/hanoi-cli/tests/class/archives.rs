//! Archives that are locked, damaged or made to do harm. Each costs only its own row.

use crate::zip::{Entry, bomb, file, zip};
use crate::{Desk, assert_has, column, right, rows};
use pretty_assertions::assert_eq;
use serde_json::Value;
use walkdir::WalkDir;

/// The rows of a class that has these entries, and last a student who is right. On Linux it is
/// judged with half the memory that the bomb would need, and a minute of CPU time.
fn judged(desk: &Desk, entries: Vec<Entry>) -> Vec<Value> {
    desk.write("in/class.zip", zip([entries, vec![file("zoe/a.py", right())]].concat()));
    let mut command = desk.command(&["--each", "--json", "--disks=2", "in/class.zip"]);
    #[cfg(target_os = "linux")]
    // SAFETY: between fork and exec it makes only system calls.
    unsafe {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let cap = |it, most| setrlimit(it, Rlimit { current: Some(most), ..getrlimit(it) });
        let caps = move || Ok(cap(Resource::Data, 512 << 20).and(cap(Resource::Cpu, 60))?);
        std::os::unix::process::CommandExt::pre_exec(&mut command, caps);
    }
    let mut rows = rows(command.output().unwrap());
    assert_eq!(rows.pop().unwrap()["verdict"], "right");
    rows
}

/// Each entry is a student's, with a part of the cause that its row gives.
fn assert_refused(cases: Vec<(Entry, &str)>) {
    let (entries, causes): (Vec<_>, Vec<_>) = cases.into_iter().unzip();
    let rows = judged(&Desk::with(&[]), entries);
    assert_eq!(column(&rows, "verdict"), vec!["unknown"; causes.len()]);
    column(&rows, "cause").iter().zip(causes).for_each(|(found, cause)| assert_has(found, cause));
}

#[test]
#[ignore = "needs python3"]
fn a_path_that_climbs_out_stays_with_its_student() {
    let desk = Desk::with(&[]);
    let absolute = desk.path("absolute.py").display().to_string();
    let entries = vec![
        file("ann/../../../climbed.py", right()),
        file("bob/../zoe/a.py", "print("),
        file("cy.zip", zip([file(&absolute, right())])),
        file("di.zip", zip([file("..\\..\\climbed.py", right())])),
    ];
    let rows = judged(&desk, entries);
    assert_eq!(column(&rows, "file"), ["ann", "bob", "cy", "di"]);
    let are_right = column(&rows, "verdict").into_iter().map(|verdict| verdict == "right");
    assert_eq!(Vec::from_iter(are_right), [true, false, true, true]);
    let left =
        WalkDir::new(desk.path("")).min_depth(1).into_iter().map(|it| it.unwrap().into_path());
    assert_eq!(Vec::from_iter(left), ["in", "in/class.zip"].map(|path| desk.path(path)));
}

#[test]
#[ignore = "needs python3"]
fn a_link_is_not_followed() {
    let link = |name, target| Entry { mode: 0o120_777, ..file(name, target) };
    assert_refused(vec![
        (link("ann/a.py", "../zoe/a.py"), "a link"),
        (link("bob", "zoe"), "a link"),
    ]);
    #[cfg(unix)]
    {
        let desk = Desk::with(&[("class/ann/notes.txt", ""), ("class/zoe/a.py", &right())]);
        for (target, name) in [("../zoe/a.py", "ann/a.py"), ("zoe", "bob"), ("zoe/a.py", "cy.py")] {
            std::os::unix::fs::symlink(target, desk.path("class").join(name)).unwrap();
        }
        let rows = desk.rows(&["class", "--disks=2"]);
        assert_eq!(column(&rows, "verdict"), ["unknown", "unknown", "unknown", "right"]);
        column(&rows[..3], "cause").iter().for_each(|cause| assert_has(cause, "a link"));
    }
}

#[test]
#[ignore = "needs python3"]
fn a_bomb_is_not_unpacked() {
    let small = |name| Entry { size: 100, ..bomb(name) };
    assert_refused(vec![
        (bomb("a/bomb.c"), "unpacks to more than 200 MB"),
        (bomb("b.zip"), "unpacks to more than 200 MB"),
        (file("c.zip", zip([bomb("bomb.ipynb")])), "unpacks to more than 200 MB"),
        (Entry { size: 100 << 20, ..bomb("d/bomb.c") }, "more than 8 MB of source"),
        (small("e/lies.c"), "damaged"),
        (small("f.zip"), "damaged"),
    ]);
    let beside = vec![bomb("ann/film.mp4"), file("ann/a.py", right())];
    assert_eq!(judged(&Desk::with(&[]), beside)[0]["verdict"], "right");
}

#[test]
#[ignore = "needs python3"]
fn too_deep_or_too_many_is_refused() {
    let nested =
        |zips| (0..zips).fold(file("a.py", right()), |inner, _| file("a.zip", zip([inner])));
    let many = |count, ending| zip((0..count).map(|at| file(&format!("{at}.{ending}"), "")));
    let half = file(".", many(50_001, "o"));
    let twice = ["1.zip", "2.zip"].map(|name| Entry { name: name.into(), ..half.clone() });
    assert_refused(vec![
        (nested(100), "zips lie more than 5 deep"),
        (file(&format!("{}a.py", "b/".repeat(30_000)), right()), "folders lie more than 40 deep"),
        (file("c.zip", zip(twice)), "more than 100000 files"),
        (file("d.zip", many(1001, "c")), "more than 1000 sources"),
    ]);
    assert_eq!(judged(&Desk::with(&[]), vec![nested(5)])[0]["verdict"], "right");
}

#[test]
#[ignore = "needs python3"]
fn what_cannot_be_opened_gets_its_cause() {
    let whole = zip([file("a.py", right())]);
    let mut changed = whole.clone();
    changed[40] ^= 1;
    assert_refused(vec![
        (file("a.zip", zip([Entry { flags: 1, ..file("a.py", right()) }])), "password"),
        (file("b.rar", "Rar!"), "b.rar is an archive, but no zip"),
        (file("c/hw.7z", "7z"), "hw.7z is an archive, but no zip"),
        (file("d.zip", &whole[..whole.len() / 2]), "damaged"),
        (file("e.zip", changed), "damaged"),
        (file("f.zip", zip([Entry { method: 14, ..file("a.py", right()) }])), "unusual way"),
        (file("g/report.pdf", ""), "nothing here can be run"),
        (file("h/", ""), "holds no files"),
    ]);
    let desk = Desk::with(&[("class.zip", "<html>")]);
    assert_has(
        &desk.judge(&["--each", "class.zip"], 2),
        "cannot read class.zip: the zip is damaged",
    );
}
