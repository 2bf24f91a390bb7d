//! Lists in wordings that `check` has to learn. Each test checks all its lists in one run.

use crate::{HANOI, worded};
use hanoi_oracle::{Step, textbook};
use itertools::{Itertools, iproduct};
use std::process::Command;

/// What a program prints before its moves, for each move, for its pegs, and after its moves.
/// `{n}` is the number of disks and `{total}` that of the moves.
type Program<'a> = (&'a str, &'a str, &'a str, &'a str);

#[rustfmt::skip]
const PROGRAMS: [Program; 38] = [
    ("", "Move disk {disk} from rod {from} to rod {to}", "A,B,C", "Total moves: {total}\n"),
    ("Enter the number of disks: ", "Disk {disk} moved from {from} to {to}", "A,B,C", "\nTime: 0.012 s\n"),
    ("How many disks?\n{n}\n", "{from} {to}", "1,2,3", "Number of moves for {n} disks: {total}\n"),
    ("Enter n", "{from}-->{to}", "A,B,C", "Process finished with exit code 0\n"),
    ("Tower of Hanoi, {n} disks\n=====\n", "{from} -> {to}", "X,Y,Z", "Done: X -> Z\n"),
    ("Pegs: A B C\n", "{from} {to}", "A,B,C", "A: []\nB: []\nC: [3, 2, 1]\n"),
    ("", "Move top disk from pole {from} to pole {to}.", "1,2,3", "Elapsed time: 3 ms\n"),
    ("", "Move a disk from {from} to {to}", "a,b,c", "It will move {total} steps.\n"),
    ("", "Move 1 disk from source {from} to target {to}", "A,B,C", ""),
    ("", "Move a disk from {from} to {to}", "left tower,middle tower,right tower", ""),
    ("", "Move disk {disk} from {from} to {to}", "Pole1,Pole2,Pole3", ""),
    ("", "Move disk {disk} from {from} to {to}", "Source,Helper,Destination", "Solved in {total} moves.\n"),
    ("", "Move disk {disk} from {from} to {to}", "Start peg,Spare peg,Goal", ""),
    ("", "Step {step}/{total}: disk {disk}, peg {from} to peg {to}", "0,1,2", ""),
    ("", "({disk}, {from}, {to})", "1,2,3", ""),
    ("", "('{from}', '{to}')", "A,B,C", ""),
    ("", "{disk} {from} {to}", "0,1,2", ""),
    ("", "{from}->{disk}->{to}", "1,2,3", ""),
    ("", "{disk}{from}{to}", "A,B,C", ""),
    ("", "\x1b[32mmove\x1b[0m {disk}: {from} > {to}\n", "S,A,D", ""),
    ("```\n", "- Move disk {disk}: {from} → {to}", "A,B,C", "```\n"),
    ("With {n} disks, from A to C using B:\n\n", "{step}. Move disk {disk} from **{from}** to **{to}**", "A,B,C",
        "\nAll {n} disks are on C, after 2^{n} - 1 = {total} moves.\n"),
    ("| Step | Disk | From | To |\n|---|---|---|---|\n", "| {step} | {disk} | {from} | {to} |", "I,II,III", ""),
    ("请输入盘子的个数：", "第{step}步：将{disk}号盘从{from}移到{to}", "A,B,C", "共{total}步\n"),
    ("移动{n}个盘子的步骤如下：\n", "第 {disk} 个盘从 {from} 到 {to}", "甲,乙,丙", "移动次数：{total}\n耗时：0 ms\n"),
    ("", "把{disk}号盘子从{from}移动到{to}", "起始柱,辅助柱,目标柱", "一共移动了{total}次\n"),
    ("", "第{step}步:{disk}号盘子从{from}号柱子---->{to}号柱子", "1,2,3", ""),
    ("円盤の枚数？ ", "{step} 手目：円盤 {disk} を {from} から {to} に移す", "1,2,3", ""),
    ("", "원반 {disk}를 {from}에서 {to}로 이동", "A,B,C", "총 이동 횟수: {total}\n"),
    ("", "{disk}번 원반을 {from}에서 {to}(으)로 이동", "왼쪽,가운데,오른쪽", ""),
    ("Введите количество дисков: ", "Переместить диск {disk} с {from} на {to}", "1,2,3", "Всего ходов: {total}\n"),
    ("", "Диск {disk}: {from} → {to}", "левый,средний,правый", ""),
    ("Ingrese el número de discos: ", "Mover disco {disk} de {from} a {to}", "A,B,C", "Total de movimientos: {total}\n"),
    ("", "Mover el disco {disk} de la torre de {from} a la torre de {to}", "origen,auxiliar,destino", ""),
    ("", "({from}): {disk} => {to};", "p,q,r", ""),
    ("Höhe: ", "{disk}号从{from}移到{to}", "东,西塔,北京市", ""),
    ("", "{from} sends {disk} over {to}", "T1,T2,T3", ""),
    ("{total}\n", "move {disk} from {from} to {to}", "left,mid,right", ""),
];

fn output(
    (before, line, names, after): Program,
    disks: u32,
    moves: &[Step],
    total: usize,
) -> String {
    let text = format!("{before}{}{after}", worded(line, &names.split(',').collect_vec(), moves));
    text.replace("{n}", &disks.to_string()).replace("{total}", &total.to_string())
}

/// The first line of each list's verdict.
fn verdicts(disks: u32, lists: &[String]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let files = (0..lists.len()).map(|index| index.to_string()).collect_vec();
    for (file, list) in files.iter().zip(lists) {
        std::fs::write(folder.path().join(file), list).unwrap();
    }
    let mut command = Command::new(HANOI);
    let output =
        command.current_dir(&folder).args(["check", &disks.to_string()]).args(&files).output();
    let rows = String::from_utf8(output.unwrap().stdout).unwrap();
    let verdicts =
        rows.lines().take(lists.len()).map(|row| row.split_once(' ').unwrap().1.trim().to_string());
    let verdicts = verdicts.collect_vec();
    assert_eq!(verdicts.len(), lists.len());
    verdicts
}

fn is_shortest(verdict: &str) -> bool {
    verdict.starts_with("solved: ") && verdict.ends_with(", the shortest solution")
}

#[test]
fn programs_in_many_languages_are_read() {
    for disks in 1..=4 {
        let moves = textbook::moves(disks, 0, 2, usize::MAX);
        // The names of a lone move have nothing to differ from.
        let programs =
            PROGRAMS.into_iter().filter(|program| disks > 1 || !program.2.starts_with(['东', 'T']));
        let lists =
            programs.map(|program| output(program, disks, &moves, moves.len())).collect_vec();
        for (list, verdict) in lists.iter().zip(verdicts(disks, &lists)) {
            assert!(is_shortest(&verdict), "{list}{verdict}");
        }
    }
}

#[test]
fn a_mistake_at_either_end_is_not_passed_over() {
    let moves = textbook::moves(2, 0, 2, usize::MAX);
    let longer = [[&moves[..1], &moves].concat(), [&moves, &moves[2..]].concat()];
    let wrong = [moves[1..].to_vec(), moves[..2].to_vec()].into_iter().chain(longer);
    let lists =
        iproduct!(wrong, PROGRAMS).map(|(moves, program)| output(program, 2, &moves, moves.len()));
    let lists = lists.collect_vec();
    for (list, verdict) in lists.iter().zip(verdicts(2, &lists)) {
        assert!(!verdict.starts_with("solved"), "{list}{verdict}");
    }
}

#[test]
fn a_wrong_total_is_found_in_any_language() {
    let moves = textbook::moves(3, 0, 2, usize::MAX);
    let counting =
        PROGRAMS.into_iter().filter(|program| [program.0, program.3].concat().contains("{total}"));
    let lists = counting.map(|program| output(program, 3, &moves, 8)).collect_vec();
    for (list, verdict) in lists.iter().zip(verdicts(3, &lists)) {
        assert!(
            verdict.starts_with("miscounted") && verdict.contains("the count is 8")
                || list.contains("after 2^3") && verdict.contains("may be a wrong total"),
            "{list}{verdict}"
        );
    }
}

#[test]
fn other_numbers_in_remarks_are_no_totals() {
    let remarks = [
        "Total time: 12",
        "Total disks: 2",
        "Recursive calls: 15",
        "Moves per second: 1000",
        "Disk 1 made 2 moves",
        "With 10 disks it takes 1023 moves",
        "Total moves: 2^2 - 1",
        "The total number of moves is 2ⁿ − 1",
        "1번 기둥에서 시작",
        "Steps for n = 2",
        "Number of disks to move: 2",
        "The first 2 moves free the largest disk",
        "函数调用次数：7",
        "Finished at 12:30",
    ];
    let list = "A->B\nA->C\nB->C\n";
    let lists =
        remarks.iter().flat_map(|remark| [format!("{remark}\n{list}"), format!("{list}{remark}")]);
    let lists = lists.collect_vec();
    for (list, verdict) in lists.iter().zip(verdicts(2, &lists)) {
        assert!(is_shortest(&verdict), "{list}\n{verdict}");
    }
}

#[test]
fn lists_of_unusual_shapes_are_read() {
    let lists = [
        // A wording of its own for the base case.
        "Move top disk A to C\nShift 2: A to B\nMove top disk C to B\nShift 3: A to C\n\
         Move top disk B to A\nShift 2: B to C\nMove top disk A to C\n",
        "[('A', 'C'), ('A', 'B'), ('C', 'B'), ('A', 'C'), ('B', 'A'), ('B', 'C'), ('A', 'C')]\n",
        "[[1, 3], [1, 2], [3, 2], [1, 3], [2, 1], [2, 3], [1, 3]]",
        "A->C A->B C->B A->C B->A B->C A->C \nTotal: 7",
        "\nmove 1st: A C\nmove 2nd: A B\nmove 1st: C B\nmove 3rd: A C\nmove 1st: B A\nmove 2nd: B C\nmove 1st: A CTotal: 7",
        "A to C via B\nA to B via C\nC to B via A\nA to C via B\nB to A via C\nB to C via A\nA to C via B\n",
        "Hanoi with 3 disks: A -> C\nA -> C\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n",
        "step 0: 65 67\nstep 1: 65 66\nstep 2: 67 66\nstep 3: 65 67\nstep 4: 66 65\nstep 5: 66 67\nstep 6: 65 67\n",
        "left   right  1\nleft   mid    2\nright  mid    1\nleft   right  3\nmid    left   1\nmid    right  2\nleft   right  1\n",
    ];
    for (list, verdict) in lists.iter().zip(verdicts(3, &lists.map(String::from))) {
        assert!(is_shortest(&verdict), "{list}\n{verdict}");
    }
}
