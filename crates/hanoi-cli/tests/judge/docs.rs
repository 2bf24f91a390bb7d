//! The reports that the docs show, on the programs in `docs/examples/`.

use crate::{command, finish, repository};
use pretty_assertions::assert_eq;
use regex_lite::Regex;
use std::fs;

/// Without what differs between runs and terminals: figures, the saved path, and line breaks.
fn steady(report: &str) -> String {
    let unsteady = Regex::new(r"(?m)(, in at most|，最多用|^saved |^已保存 ).*|\s").unwrap();
    unsteady.replace_all(report, "").into()
}

#[test]
#[ignore = "needs gcc and python3"]
fn each_console_example_is_what_the_program_prints() {
    let block = Regex::new(r"(?s)```console\n\$ hanoi ([^\n]*)\n(.*?)```").unwrap();
    for page in ["README.md", "docs/README.zh.md", "docs/judging.md", "docs/homework.md"] {
        let text = fs::read_to_string(repository().join(page)).unwrap();
        assert!(block.is_match(&text), "{page}");
        for (_, [call, shown]) in block.captures_iter(&text).map(|found| found.extract()) {
            let mut hanoi = command(&Vec::from_iter(call.split(' ')));
            // A busy machine must not cut the hunt short.
            let names_a_problem = call.split(' ').nth(1).is_some_and(|word| !word.contains('.'));
            hanoi.args((call.starts_with("judge") && names_a_problem).then_some("--seconds=600"));
            let printed = finish(hanoi.current_dir(repository().join("docs/examples"))).stdout;
            assert_eq!(steady(&printed), steady(shown), "{page}: {call}\n{printed}");
        }
    }
}
