//! The choice of language. `terminal` has the part that needs one.

use crate::{HANOI, ask, refuses, run, words};
use pretty_assertions::assert_eq;
use std::process::{Command, Output};

fn with(variable: &str, value: &str, line: &str) -> Output {
    Command::new(HANOI)
        .env_remove("HANOI_LOCALE")
        .env_remove("LANGUAGE")
        .env_remove("LC_ALL")
        .env_remove("LC_MESSAGES")
        .env(variable, value)
        .args(words(line))
        .output()
        .unwrap()
}

#[test]
fn a_pipe_gets_the_systems_language_too() {
    for line in ["--help", "tree 2", "movs", "step 3 8"] {
        assert_eq!(with("LANG", "zh_CN.UTF-8", line), with("HANOI_LOCALE", "zh", line));
        assert_eq!(with("LANG", "C", line), with("HANOI_LOCALE", "en", line));
    }
}

#[test]
fn the_option_stands_anywhere_and_outranks_the_variable() {
    let chinese = ask("tree 1 --locale zh");
    assert!(chinese.contains("第 1 步"), "{chinese}");
    assert_eq!(ask("--locale=zh-CN tree 1"), chinese);
    assert_eq!(with("HANOI_LOCALE", "zh", "tree 1").stdout, chinese.as_bytes());
    assert_eq!(with("HANOI_LOCALE", "zh", "tree 1 --locale en").stdout, ask("tree 1").as_bytes());
    assert_eq!(with("HANOI_LOCALE", "fr", "tree 1").status.code(), Some(2));
}

#[test]
fn moves_are_the_same_in_every_language() {
    assert_eq!(ask("moves 2 --locale zh"), "1 A B\n2 A C\n1 B C\n");
}

#[test]
fn a_wrong_call_gets_one_chinese_line() {
    for (line, cause) in [
        ("movs 3", "错误：没有 'movs' 这个命令；有一个相近的命令：'moves'"),
        ("moves", "错误：缺少必需的参数：<DISKS>"),
        ("moves x", "应为 0 到 100000 之间的整数"),
        ("moves 3 --frm A", "无法识别参数 '--frm'"),
        ("check 3 --skip x", "应为不带符号的整数，且不能过大"),
        ("check 3 no-such-file", "文件或文件夹不存在"),
    ] {
        refuses(&format!("{line} --locale zh"), "", 2, cause);
    }
}

#[test]
fn every_line_of_chinese_help_but_the_examples_is_chinese() {
    let overview = run(&["--locale", "zh"], "").2;
    let listed = overview.lines().skip_while(|&line| line != "命令:").skip(1);
    let commands = Vec::from_iter(listed.map_while(|line| line.split_whitespace().next()));
    assert!(commands.contains(&"tree"), "{overview}");
    for command in commands {
        let help = ask(&format!("--locale zh help {command}"));
        // An option's name has a line of its own where the help is long.
        let is_code = |line: &str| {
            line.contains("hanoi ")
                || line.trim().split("  ").count() == 1 && line.starts_with("  ")
        };
        let english =
            help.lines().filter(|line| !line.is_empty() && line.is_ascii() && !is_code(line));
        assert_eq!(Vec::from_iter(english), [""; 0], "{command}");
    }
}
