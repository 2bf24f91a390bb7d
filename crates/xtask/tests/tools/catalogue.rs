//! Finding a problem as people know it, and what the workspace promises about its problems.

use crate::{Scratch, repository, xtask};
use hanoi_catalogue::{Catalogue, Problem, terminal};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

static CATALOGUE: LazyLock<Catalogue> =
    LazyLock::new(|| Catalogue::from_folder(repository()).unwrap());

fn found(words: &str) -> Vec<&'static str> {
    CATALOGUE.search(words).unwrap_or_default().iter().map(|problem| &*problem.id).collect()
}

#[test]
fn a_title_number_listing_or_address_finds_its_problem() {
    for (id, names) in [
        ("nowcoder-adjacent", &["大吉大利", "大吉大利,今晚吃鸡", "牛客 今晚吃鸡"][..]),
        (
            "nowcoder-bits",
            &["NC201605", "201605", "nc 201605", "ac.nowcoder.com/acm/problem/201605"],
        ),
        (
            "nowcoder-four-pegs",
            &["poj 1958", "poj-1958", "POJ1958", "http://poj.org/problem?id=1958"],
        ),
        ("luogu-p1242", &["P1242", "洛谷Ｐ１２４２", "洛谷 新漢諾塔 1242", "LUOGU-P1242"]),
        ("kattis-thathanoi", &["That’s One Hanoi-ed Teacher", "baekjoon-15075", "BOJ 15075"]),
        ("leetcode-08-06", &["https://leetcode.cn/problems/hanota-lcci/description/"]),
        ("baekjoon-11729", &["BJ11729", "백준 11729번 하노이 탑 이동 순서"]),
        ("informatics-3050", &["Задача №3050 Ханойские башни"]),
        ("nowcoder-four-pegs", &["TJU 1731", "奇怪的汉诺塔", "four pegs"]),
        (
            "gfg-help-the-old-man",
            &["https://practice.geeksforgeeks.org/problems/help-the-old-man3848/1?page=2"],
        ),
        (
            "code360-tower-of-hanoi",
            &["https://www.codingninjas.com/codestudio/problems/tower-of-hanoi_981323"],
        ),
        (
            "nowcoder-nc67",
            &["https://www.nowcoder.com/questionTerminal/7d6cab7d435048c4b05251bf44e9f185"],
        ),
        ("codeforces-392b", &["CF392B", "https://codeforces.com/contest/392/problem/B"]),
        ("timus-1054", &["https://acm.timus.ru/problem.aspx?num=1054&space=1&locale=en"]),
        (
            "lanqiao-step",
            &[
                "1512",
                "https://www.lanqiao.cn/problems/1512/learning/?page=1&first_category_id=1",
                "lanqiao.cn/problems/1512/learning#top",
            ],
        ),
    ] {
        for name in names {
            assert_eq!(found(name), [id], "{name}");
            assert_eq!(CATALOGUE.problem(name).unwrap().id, id);
        }
    }
}

#[test]
fn every_address_and_listing_leads_back_to_its_problem() {
    for problem in &CATALOGUE.problems {
        for listing in &problem.listings {
            let by_number = listing.number.iter().map(|it| format!("{}-{it}", listing.judge.id));
            let by_address = listing.address.iter().map(|address| format!("https://{address}"));
            for name in by_number.chain(by_address) {
                // A judge may have rewritten a problem in its place.
                let same_place =
                    |id: &&str| CATALOGUE.problem(id).unwrap().address() == problem.address();
                let found = found(&name);
                assert!(found.contains(&&*problem.id) && found.iter().all(same_place), "{name}");
            }
        }
    }
}

#[test]
fn another_problems_number_or_address_finds_nothing() {
    for name in
        ["poj 1959", "151", "poj.org/problem?id=1000", "codeforces.com/contest/392/problem/C"]
    {
        assert_eq!(found(name), [""; 0], "{name}");
    }
}

#[test]
fn words_that_fit_a_title_only_loosely_choose_nothing() {
    for name in [
        "汉诺塔（一）",
        "汉诺塔（三）",
        "汉诺塔 1",
        "ハノイの塔",
        "Tower Of Hanoi - Revisited",
        "Hanoi Tower Again",
    ] {
        assert!(CATALOGUE.ask(name).is_err(), "{name}");
        let shown = terminal::list(&CATALOGUE, &[name.into()]);
        assert!(shown.is_err() || shown.unwrap().starts_with("No problem here"), "{name}");
    }
}

#[test]
fn another_listing_has_its_own_limits_or_assumed_ones() {
    for (name, limits) in [
        ("POJ 1920", "1 s, 16 MB"),
        ("Baekjoon 2270", "2 s, 128 MB"),
        ("하노이탑", "2 s, 128 MB"),
        ("UVa 10276", "3 s, 128 MB (assumed)"),
        ("Luogu P15495", "2 s, 2048 MB (assumed)"),
    ] {
        let asked = CATALOGUE.ask(name).unwrap();
        assert_eq!(asked.limits().to_string(), limits, "{name}");
        assert_eq!(CATALOGUE.ask(&asked.id()).unwrap().name(), asked.name());
    }
    assert_eq!(CATALOGUE.ask("BOJ 2270").unwrap().name(), "Baekjoon 2270 하노이탑 (poj-1920)");
}

#[test]
fn one_match_is_shown_whole_several_as_a_table_and_none_is_an_error() {
    xtask(&["list", "poj", "1958"]).is(0, &["nowcoder-four-pegs", "AcWing 96", "Task."]);
    let table = xtask(&["list", "汉诺塔"]).is(0, &["lanqiao-step", "nowcoder-classic"]).stdout;
    assert!(!table.contains("cses-2165") && !table.contains("Pitfall."), "{table}");
    let none = xtask(&["list", "八皇后"]).is(2, &["no problem matches \"八皇后\""]);
    assert!(!none.stderr.contains("nearest"), "{}", none.stderr);
    xtask(&["bundle", "luogu"]).is(2, &["name one of them", "luogu-p1096"]);
}

#[test]
fn a_slip_in_an_id_suggests_the_nearest() {
    for task in ["bundle", "test", "list", "id"] {
        xtask(&[task, "lanqio-step"]).is(2, &["the nearest is \"lanqiao-step\""]);
    }
}

#[test]
fn a_problem_takes_its_judges_defaults_and_may_name_a_judge_of_its_own() {
    let scratch = Scratch::new();
    scratch.copy("problems/judges.toml", "problems/judges.toml");
    scratch.edit("problems/mine/Cargo.toml", "memory-limit-mb = 128", "judge = \"kattis\"");
    scratch.xtask(&["list", "mine"]).is(0, &["Kattis", "1 s, 1024 MB"]);
    scratch.edit("problems/mine/Cargo.toml", "kattis", "Our school");
    scratch.xtask(&["list"]).is(2, &["missing field `memory-limit-mb`"]);
    scratch.edit("problems/mine/Cargo.toml", "time-limit-ms", "memory-limit-mb = 9\ntime-limit-ms");
    scratch.xtask(&["list", "school"]).is(0, &["Our school", "1 s, 9 MB"]);
    scratch.write("problems/judges.toml", "[a]\nnmae = \"A\"\n");
    scratch.xtask(&["list"]).is(2, &["problems/judges.toml: line 2: unknown field `nmae`"]);
}

/// A user's own problem needs none of these, so this counts.
#[test]
fn our_problems_have_plain_solutions_and_a_known_wrong_one() {
    let is_whole = |problem: &&Problem| {
        let mistakes = problem.mistakes().unwrap();
        let is_translated = mistakes.iter().all(|it| it.cause_in("zh").is_some());
        let has_solutions = ["cpp", "py"].iter().all(|it| problem.solution(it).is_some());
        problem.has_spec() && has_solutions && !mistakes.is_empty() && is_translated
    };
    let (whole, others): (Vec<_>, Vec<_>) = CATALOGUE.problems.iter().partition(is_whole);
    assert!(whole.len() >= 65, "not whole: {}", others.iter().map(|it| &it.id).format(", "));
}

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

#[test]
fn no_library_or_tool_names_a_problem() {
    let ours = CATALOGUE.problems.iter().filter(|problem| problem.has_spec()).collect_vec();
    for folder in fs::read_dir(repository().join("crates")).unwrap() {
        for path in sources(&folder.unwrap().path().join("src")) {
            let text = fs::read_to_string(&path).unwrap();
            let named = ours.iter().find(|problem| text.contains(&problem.id));
            assert_eq!(named.map(|problem| &problem.id), None, "in {}", path.display());
        }
    }
}
