//! Right lists in made-up wordings, whole and damaged.

use crate::{check, shortest, worded};
use hanoi_oracle::Step;
use hanoi_replay::{Kind, Options, Style};
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use std::ops::Range;

/// Made-up words. They are long enough to be no peg's name and no word that is known.
fn words(count: Range<usize>) -> impl Strategy<Value = String> {
    let word = prop_oneof![
        "[bdgkz][aeiou][bdgkz]{2}[aeiou]",
        "[бджзш][аоу][бджзш]{2}",
        "[山川木火水]{2,3}"
    ];
    prop::collection::vec(word, count).prop_map(|words| words.join(" "))
}

fn names() -> impl Strategy<Value = Vec<&'static str>> {
    let usual = ["A,B,C", "a,b,c", "X,Y,Z", "1,2,3", "0,1,2", "P1,P2,P3", "left,middle,right"];
    let own =
        vec!["oak", "Elm", "silver birch", "ясень", "松", "银杏树", "Q", "willow tree", "fir"];
    let usual = select(usual.to_vec()).prop_map(|names| names.split(',').collect());
    prop_oneof![2 => usual, 1 => subsequence(own, 3).prop_shuffle()]
}

fn template() -> impl Strategy<Value = String> {
    let orders = [
        "from to",
        "disk from to",
        "from disk to",
        "from to disk",
        "step from to",
        "step disk from to",
    ];
    let fields = select(orders.to_vec())
        .prop_map(|order| order.split(' ').map(|field| format!("{{{field}}}")).collect_vec());
    let marks = select(&[" ", ": ", " -> ", "→", ", ", " | ", "\t"][..]).prop_map(String::from);
    let joints = prop::collection::vec(
        prop_oneof![marks, words(1..3).prop_map(|words| format!(" {words} "))],
        3,
    );
    let made_up =
        (words(0..3), fields, joints, words(0..2)).prop_map(|(start, fields, joints, end)| {
            let middle = fields.iter().interleave(&joints[..fields.len() - 1]).join("");
            format!("{start} {middle} {end}").trim().to_string()
        });
    let known = [
        "Move disk {disk} from {from} to {to}",
        "step:{step} {from}->{to}",
        "{step}. Move from rod {from} to rod {to}.",
        "第{step}步：将{disk}号盘从{from}移到{to}",
        "({from}, {to})",
    ];
    prop_oneof![3 => made_up, 1 => select(known.to_vec()).prop_map(String::from)]
}

fn heading() -> impl Strategy<Value = String> {
    let end = select(&["\n", ":\n", "? ", ": ", " 9\n\n"][..]);
    prop_oneof![Just(String::new()), (words(1..5), end).prop_map(|(words, end)| words + end)]
}

struct List<'a> {
    template: &'a str,
    names: [&'a str; 3],
    moves: Vec<Step>,
}

impl List<'_> {
    fn lines(&self, moves: &[Step]) -> Vec<String> {
        worded(self.template, self.names, moves).lines().map(String::from).collect()
    }

    /// The line of one step, in another template.
    fn reworded(&self, at: usize, template: &str, made: Step) -> String {
        worded(&template.replace("{step}", &(at + 1).to_string()), self.names, &[made])
            .trim()
            .into()
    }

    /// Each of these is wrong: the shortest solution is the only one of its length, and a list with
    /// one move more or less leaves a disk behind.
    fn damaged(&self, at: usize) -> Vec<Vec<String>> {
        let (template, made @ (disk, from, to)) = (self.template, self.moves[at]);
        let (spare, neighbour) = (3 - from - to, if at == 0 { 1 } else { at - 1 });
        let mut lists = Vec::new();
        let mut both_ways = |damage: &dyn Fn(&mut Vec<usize>)| {
            let mut order = (0..self.moves.len()).collect_vec();
            damage(&mut order);
            let lines = self.lines(&self.moves);
            lists.push(order.iter().map(|&at| lines[at].clone()).collect());
            lists.push(self.lines(&order.iter().map(|&at| self.moves[at]).collect_vec()));
        };
        both_ways(&|order| order.retain(|&it| it != at));
        both_ways(&|order| order.insert(at, at));
        both_ways(&|order| order.swap(at, neighbour));

        let cut = &template[..template.find("{to}").unwrap()];
        let mut instead = vec![
            self.reworded(at, template, (disk, to, from)),
            self.reworded(at, template, (disk, from, spare)),
            self.reworded(at, template, (disk, from, from)),
            self.reworded(at, &template.replace("{to}", "{to}7"), made),
            self.reworded(at, &format!("Now {template}"), (disk, spare, to)),
            self.reworded(at, cut, made),
        ];
        for (field, odd) in
            ["{disk}", "{step}"].iter().cartesian_product(["6.#", "#.5", "-#", "#0", "0", "#e3"])
        {
            // "a-1" has no sign.
            if template.contains(field) && !template.contains(&format!("-{field}")) {
                instead.push(self.reworded(
                    at,
                    &template.replace(field, &odd.replace('#', field)),
                    made,
                ));
            }
        }
        let others = [
            "Then {from} to {to}",
            "{from}->{to}",
            "({from}, {to})",
            "First, move disk {disk} from {from} to {to}.",
            "把盘子从{from}移到{to}",
        ];
        let extra = others
            .into_iter()
            .chain([template])
            .map(|template| self.reworded(at, template, (disk, to, spare)));
        let extra = extra.chain([self.reworded(
            at,
            "Finally, put the smallest disk back on {from}.",
            made,
        )]);
        let replaced = instead.into_iter().map(|line| (at..at + 1, line));
        let added = extra.cartesian_product([at, at + 1]).map(|(line, at)| (at..at, line));
        lists.extend(replaced.chain(added).map(|(place, line)| {
            let mut lines = self.lines(&self.moves);
            lines.splice(place, [line]);
            lines
        }));
        lists
    }
}

proptest! {
    #![proptest_config(Config {
        cases: std::env::var("PROPTEST_CASES").map_or(24, |cases| cases.parse().unwrap()),
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    })]

    #[test]
    fn a_prompt_that_runs_into_the_first_move_gets_no_list_blamed(
        (prompt, end) in (words(0..3), select(&["n", "N", "ب", "Ы", "入"][..])),
        (template, names) in (template(), names()),
    ) {
        let text = format!("{prompt} {end}{}", worded(&template, names.try_into().unwrap(), &shortest(3)));
        let verdict = check(3, &text);
        prop_assert!(verdict.as_ref().ok().is_none_or(|it| it.kind == Kind::Solved), "{}\n{:?}", text, verdict);
    }

    #[test]
    fn a_list_is_solved_unless_it_is_damaged(
        (before, template, names, after) in (heading(), template(), names(), words(0..4)),
        disks in 3..5u32,
        (middle, place) in (any::<Index>(), 0..3usize),
    ) {
        // A last line with the first words of a move would be one that was cut short.
        prop_assume!(after.is_empty() || !template.starts_with(&after));
        let list = List { template: &template, names: names.try_into().unwrap(), moves: shortest(disks) };
        let text = |lines: &[String]| format!("{before}{}\n{after}", lines.join("\n"));
        let whole = text(&list.lines(&list.moves));
        prop_assert_eq!(check(disks, &whole).map(|it| it.kind), Ok(Kind::Solved), "{}", whole);
        let style = Style::learn(&whole, None, &Options::default()).unwrap();
        prop_assert_eq!(style.replay(&whole, disks, None).unwrap().kind, Kind::Solved, "{}", whole);

        let steps = list.moves.len();
        for lines in list.damaged([0, middle.index(steps), steps - 1][place]) {
            let verdict = check(disks, &text(&lines));
            prop_assert!(!verdict.as_ref().is_ok_and(|it| it.kind == Kind::Solved), "{}\n{:?}", text(&lines), verdict);
        }
    }
}
