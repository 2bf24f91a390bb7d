//! Limits, figures and clean-up. This file is also the program under test, and the judge that
//! signals are sent to: `act <part>` plays one.

use hanoi_run::process::{self, End, Limits, Run};
use libtest_mimic::{Arguments, Trial};
use std::hint::black_box;
use std::io::{Write, stdout};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

const LIMITS: Limits =
    Limits { time: Duration::from_secs(20), memory_bytes: 48 << 20, output_bytes: 1 << 20 };

macro_rules! trials {
    ($($test:path),* $(,)?) => {
        vec![$(Trial::test(stringify!($test), || Ok($test()))),*]
    };
}

fn main() {
    if let [_, first, part] = &Vec::from_iter(env::args())[..]
        && first == "act"
    {
        return act(part);
    }
    let mut trials = trials![
        each_limit_ends_a_program,
        runs_at_once_are_measured_apart,
        our_memory_is_not_charged_to_a_program,
        the_named_file_is_kept_apart_from_stdout,
        a_crash_is_told_from_an_exit,
        a_tool_that_runs_away_is_an_error,
        a_missing_temporary_folder_is_our_error,
    ];
    trials.extend(linux::trials());
    let supervision = process::supervise().unwrap();
    let conclusion = libtest_mimic::run(&Arguments::from_args(), trials);
    drop(supervision);
    conclusion.exit();
}

fn act(part: &str) {
    let sleep = |milliseconds| thread::sleep(Duration::from_millis(milliseconds));
    match part {
        "lines" => (0..300).for_each(|line| println!("{line}")),
        "nap" => sleep(200),
        "hang" => sleep(100_000),
        "spin" => loop {
            black_box(());
        },
        "hog" => {
            let _hoard = black_box(vec![1u8; 100 << 20]);
            sleep(100_000);
        }
        "hog-in-a-child" => drop(actor("hog").status()),
        "flood" => while stdout().write_all(&[b'x'; 1 << 16]).is_ok() {},
        "both" => {
            print!("out");
            fs::write(env::var_os("ANSWER").unwrap(), "named").unwrap();
        }
        "fail" => std::process::exit(-1),
        "abort" => std::process::abort(),
        "idle" => {
            drop(process::supervise().unwrap());
            println!("ready");
            sleep(100_000);
        }
        _ => judge(part.strip_prefix("judge-").expect("a known part")),
    }
}

fn judge(part: &str) {
    let _supervision = process::supervise().unwrap();
    println!("ready");
    let limits = Limits { time: Duration::from_millis(500), output_bytes: 64 << 20, ..LIMITS };
    match process::run_with(actor(part), Stdio::null(), &limits, None) {
        Ok(run) => println!("judged: {}", succeeded(&run)),
        Err(error) => println!("{error:#}"),
    }
}

fn actor(part: &str) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["act", part]);
    command
}

fn run(mut command: Command, limits: &Limits) -> Run {
    process::set_limits(&mut command, limits);
    process::run_with(command, Stdio::null(), limits, Some("ANSWER")).unwrap()
}

fn succeeded(run: &Run) -> bool {
    matches!(run.end, End::Exited(status) if status.success())
}

fn said(command: &mut Command) -> String {
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

fn each_limit_ends_a_program() {
    assert_eq!(run(actor("hog"), &LIMITS).end, End::OutOfMemory);
    assert_eq!(run(actor("flood"), &LIMITS).end, End::Flooded);
    let brief = Limits { time: Duration::from_millis(100), ..LIMITS };
    assert_eq!(run(actor("hang"), &brief).end, End::Stalled);
    assert!(matches!(run(actor("spin"), &brief).end, End::OutOfTime | End::Stalled));
    if !cfg!(target_os = "macos") {
        assert_eq!(run(actor("hog-in-a-child"), &LIMITS).end, End::OutOfMemory);
    }
}

fn runs_at_once_are_measured_apart() {
    let hog = thread::spawn(|| run(actor("hog"), &LIMITS).end);
    let nap = run(actor("nap"), &LIMITS);
    assert!(succeeded(&nap) && nap.peak_bytes.is_some(), "{:?}", nap.end);
    assert_eq!(hog.join().unwrap(), End::OutOfMemory);
}

fn our_memory_is_not_charged_to_a_program() {
    let _hoard = black_box(vec![1u8; 64 << 20]);
    for part in ["lines", "nap"] {
        assert!(succeeded(&run(actor(part), &LIMITS)), "{part}");
    }
}

fn the_named_file_is_kept_apart_from_stdout() {
    let both = run(actor("both"), &LIMITS);
    assert_eq!(fs::read(&both.stdout).unwrap(), b"out");
    assert_eq!(fs::read(both.named_output.unwrap()).unwrap(), b"named");
    let silent = run(actor("nap"), &LIMITS);
    assert!(silent.named_output.is_none());
    assert_eq!(fs::read(silent.stdout).unwrap(), b"");
}

fn a_crash_is_told_from_an_exit() {
    let [fail, abort] = ["fail", "abort"].map(|part| match run(actor(part), &LIMITS).end {
        End::Exited(status) => status,
        other => panic!("{part}: {other:?}"),
    });
    assert!(!process::crashed(fail) && process::crashed(abort));
    assert!(process::describe(fail).starts_with("It ended with exit status"));
    assert!(process::describe(abort).contains("It aborted"), "{}", process::describe(abort));
}

fn a_tool_that_runs_away_is_an_error() {
    let error = process::output_within(actor("hog"), &LIMITS).unwrap_err();
    assert!(error.to_string().ends_with("more than 48 MB of memory"), "{error}");
}

fn a_missing_temporary_folder_is_our_error() {
    let missing = tempfile::tempdir().unwrap().path().to_owned();
    let said = said(actor("judge-lines").env("TMPDIR", &missing).env("TMP", &missing));
    assert!(said.contains("cannot write in the temporary folder"), "{said}");
}

#[cfg(not(target_os = "linux"))]
mod linux {
    pub fn trials() -> Vec<libtest_mimic::Trial> {
        Vec::new()
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use rustix::process::{Pid, Signal, kill_process};
    use std::io::{BufRead, BufReader};
    use std::os::unix::process::ExitStatusExt;
    use std::process::Child;

    pub fn trials() -> Vec<Trial> {
        trials![
            writes_are_counted,
            a_name_cut_within_a_character_is_still_measured,
            a_child_left_behind_is_killed,
            a_program_that_is_still_being_written_is_waited_for,
            a_limit_on_file_size_is_our_error,
            a_signal_ends_us_between_runs_and_during_one,
            an_ignored_signal_stays_ignored,
            time_spent_suspended_does_not_count,
        ]
    }

    /// A script in which `$0` is this program.
    fn shell(script: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", script]).arg(env::current_exe().unwrap());
        command
    }

    /// Starts a judge, and gives its signals time to be set up.
    fn ready(mut command: Command) -> (Child, impl FnMut() -> String) {
        let mut judge = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(judge.stdout.take().unwrap()).lines();
        let mut line = move || lines.next().unwrap().unwrap();
        assert_eq!(line(), "ready");
        (judge, line)
    }

    fn send(judge: &Child, signal: Signal) {
        kill_process(Pid::from_child(judge), signal).unwrap();
    }

    fn writes_are_counted() {
        assert_eq!(
            run(shell("sleep 0.2; $0 act lines"), &LIMITS).writes.map(|it| it / 10),
            Some(30)
        );
    }

    fn a_name_cut_within_a_character_is_still_measured() {
        let folder = tempfile::tempdir().unwrap();
        let link = folder.path().join("1汉诺塔的作业");
        std::os::unix::fs::symlink(env::current_exe().unwrap(), &link).unwrap();
        let mut command = Command::new(link);
        command.args(["act", "hog"]);
        let run = run(command, &LIMITS);
        assert!(run.end == End::OutOfMemory && run.wall_time < LIMITS.time);
    }

    fn a_child_left_behind_is_killed() {
        let id = fs::read_to_string(run(shell("sleep 100 & echo $!"), &LIMITS).stdout).unwrap();
        assert!(!fs::exists(format!("/proc/{}", id.trim())).unwrap());
    }

    fn a_program_that_is_still_being_written_is_waited_for() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("true");
        fs::copy("/bin/true", &path).unwrap();
        let writer = fs::File::options().append(true).open(&path).unwrap();
        let running = thread::spawn(|| run(Command::new(path), &LIMITS));
        thread::sleep(Duration::from_millis(50));
        drop(writer);
        assert!(succeeded(&running.join().unwrap()));
    }

    fn a_limit_on_file_size_is_our_error() {
        for (blocks, part) in [(1, "lines"), (40_000, "flood")] {
            let said = said(&mut shell(&format!("ulimit -f {blocks}; exec $0 act judge-{part}")));
            assert!(said.contains("file size limit"), "{said}");
        }
    }

    fn a_signal_ends_us_between_runs_and_during_one() {
        for part in ["idle", "judge-hang"] {
            let (mut judge, _lines) = ready(actor(part));
            send(&judge, Signal::TERM);
            assert_eq!(judge.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
        }
    }

    fn an_ignored_signal_stays_ignored() {
        let (mut judge, mut line) = ready(shell("trap '' HUP; exec $0 act judge-nap"));
        send(&judge, Signal::HUP);
        assert_eq!(line(), "judged: true");
        assert!(judge.wait().unwrap().success());
    }

    fn time_spent_suspended_does_not_count() {
        let (mut judge, mut line) = ready(actor("judge-nap"));
        send(&judge, Signal::STOP);
        thread::sleep(Duration::from_millis(1600));
        send(&judge, Signal::CONT);
        assert_eq!(line(), "judged: true");
        judge.wait().unwrap();
    }
}
