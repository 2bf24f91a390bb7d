//! The few words whose meaning is known. A move's wording needs none of them: they rule readings
//! out, put pegs in order, and show that a remark is no move.

/// Words in lower case, between blanks. One that ends in `*` may go on.
#[derive(Clone, Copy)]
pub struct Words(&'static str);

pub const DISK: Words = Words(
    "disk disc plate ring piece block aro anillo peça disco disque scheibe schijf skiva kiekko dysk \
     krążek kotouč korong cakram piringan диск кольцо 盘 盘子 圆盘 盤 円盤 원반 원판 đĩa",
);
/// What follows a number of disks.
pub const DISKS: Words = Words(
    "disk* disc* plate* ring* disque* scheibe* диск* колец 个 個 块 片 层 層 阶 枚 개 đĩa level*",
);
/// What follows a disk's number.
pub const DISK_AFTER: Words = Words("号盘 号圆盘 号碟 号从 号金片 號盤 번원반 번원판");
pub const STEP: Words =
    Words("step turn paso passo mossa schritt stap étape krok langkah adım шаг ход 步骤 단계 bước");
pub const STEP_AFTER: Words = Words("步 次 手 回 단계");
/// The number after one of these is a disk or a step.
pub const MOVE: Words = Words("move moving moved shift transfer mover mueve mova 移动 把 将");
pub const PEG: Words = Words("peg rod pole post tower pile stack torre стержень 柱 杆 塔 기둥");

pub const FROM: Words = Words("from de desde von da с со из 从 從 由");
pub const TO: Words = Words("to on onto into hasta hacia para nach vers на в 到 至");
/// What follows the source, in the languages that put it there.
pub const FROM_AFTER: Words = Words("から より 에서 부터 से den dan");
/// What else stands between the pegs only if the source comes first.
pub const ONWARD: Words = Words("a al à zu auf naar sur do ke na till đến sang к 向 > → ⟶ ➡ ➔ ⇒");
pub const VIA: Words =
    Words("via using through with aux* spare helper temp* usando через 借助 通过 经过");

/// The headings of a table's columns.
pub const SOURCE_COLUMN: Words = Words("from source src start origin origen von откуда 从 起 源");
pub const GOAL_COLUMN: Words = Words("to target dest* dst goal end nach куда 到 终 目");

/// The names of the first, the middle and the last of three pegs.
pub const PLACES: [Words; 3] = [
    Words(
        "left source src start begin beg beginning origin initial init from first one alpha \
         origen origem inicio inicial izquierda esquerda gauche départ links quelle \
         лев* исходн* начальн* перв* 左 起始 起 源 初 一 왼쪽 왼 시작 출발",
    ),
    Words(
        "middle mid center centre auxiliary auxilary auxillary aux helper help spare temp tmp \
         temporary via using by buffer extra intermediate inter second two beta auxiliar medio \
         meio centro milieu mitte средн* вспомогат* промежут* втор* 中 辅助 輔助 过渡 临时 二 가운데 중간 \
         중앙 보조 경유",
    ),
    Words(
        "right destination dest dst des target goal end final finish last to third three gamma \
         destino derecha direita droite arrivée rechts ziel прав* целев* конечн* трет* 右 目标 目 终 終 三 \
         오른쪽 오른 목표 목적 도착",
    ),
];

/// A remark with one of these speaks of more than one disk, so it is no move.
pub const SEVERAL: Words = Words(
    "disks discs plates rings disk(s) discos disques scheiben дисков диски all todos все 所有 全部 \
     n个 모든",
);
/// A remark with one of these speaks of the whole list, unless it also moves a disk.
pub const WHOLE: Words = Words(
    "hanoi tower puzzle game goal task solution solv* done finish* complete* success* listo готово \
     汉诺塔 漢諾塔 河内塔 步骤 过程 完成 成功 하노이 완료 ханой*",
);
pub const ASKING: Words = Words(
    "enter* input* type choose many ingres* introdu* digit* informe cuánt* entrez введите сколько \
     输入 輸入 请 入力 입력 nhập ?",
);
/// A remark with one of these says how things stand, unless it also moves a disk.
pub const STANDING: Words =
    Words("is are stands holds has empty never only each every está 现在 已");
pub const ACTING: Words = Words(
    "move moved moving put* place placed go goes take lift shift transfer return* mover muev* \
     перемест* перелож* 移 搬 挪 放 이동 옮",
);

/// The tags that open a model's thinking.
pub const THINKING: [&str; 6] =
    ["<think>", "<thinking>", "<thought>", "<reasoning>", "<scratchpad>", "[think]"];
/// What announces the list that counts, after a draft. It is looked for in bytes, as it stands.
pub const ANSWER: &str = "final answer|final solution|final list|final sequence|final moves|\
    final version|final:|correct list|correct moves|my answer|answer is|\nanswer|*answer|# answer|\
    <answer>|corrected|correction|revised|correct sequence|correct solution|start over|start again|\
    try again|redo|second attempt|second thought|答案|更正|重新|окончательный ответ|respuesta final";

/// What a total counts.
pub const MOVES: Words = Words(
    "moves move(s) steps step(s) movements times transfers operations movimientos movimentos \
     pasos passos mosse coups mouvements déplacements züge zügen schritte* bewegungen ruchów hamle* \
     langkah ходов хода шагов шага перемещений перемещения 步 次 回 手 회 횟수 bước",
);
pub const TOTAL: Words = Words(
    "total* count counter cnt sum ans insgesamt toplam jumlah всего итого 共 总 總 合計 총 tổng",
);
/// A total with one of these may speak of the shortest solution, and not of the list.
pub const LEAST: Words =
    Words("min* mín* optim* least fewest shortest expected минимал* 最少 最小 至少 최소");
/// The other words of a total's label.
pub const LABEL: Words = Words(
    "the number no num of for in is are it will move step took takes taken required needed made \
     solved used computed de el número numero cantidad nombre anzahl der количество число \
     一 数 移动 移動 需要 了 为 是 的 计 盘子 圆盘 이동",
);
/// A remark with one of these counts something else, or only some of the moves.
pub const PART: Words = Words(
    "time elapsed per each every first last next after remaining call* small* larg* big* illegal \
     invalid unnecessary extra wasted tiempo llamadas время вызов* 时 時 每 前 其中 最小的 小盘 最大 第 号 \
     调用 递归 시간 호출",
);

impl Words {
    pub fn all(self) -> impl Iterator<Item = &'static str> {
        self.0.split_whitespace()
    }

    pub fn occur_in(self, text: &str) -> bool {
        self.spans(text).next().is_some()
    }

    pub fn start(self, text: &str) -> bool {
        self.spans(text.trim_start()).any(|(start, _)| start == 0)
    }

    pub fn end(self, text: &str) -> bool {
        let text = text.trim_end();
        self.spans(text).any(|(_, end)| end == text.len())
    }

    /// Where each of the words starts and ends.
    pub fn spans(self, text: &str) -> impl Iterator<Item = (usize, usize)> {
        self.all().flat_map(move |word| {
            let stem = word.trim_end_matches('*');
            let starts = text.match_indices(stem).filter(|&(at, _)| is_boundary(text, at));
            starts.filter_map(move |(at, _)| {
                let end = word_end(text, at + stem.len());
                (stem != word || end == at + stem.len()).then_some((at, end))
            })
        })
    }
}

/// Whether this is a letter of a script that puts blanks between its words.
pub fn is_spaced(letter: char) -> bool {
    letter.is_alphabetic() && matches!(letter, ..'\u{1100}' | '\u{1e00}'..'\u{2000}')
}

/// Whether a word may start or end here. "PoleA" and "CTotal" are two words each.
pub fn is_boundary(text: &str, at: usize) -> bool {
    match (text[..at].chars().next_back(), text[at..].chars().next()) {
        (Some(left), Some(right)) if is_spaced(left) && is_spaced(right) => {
            let goes_on_small = text[at..].chars().nth(1).is_some_and(char::is_lowercase);
            right.is_uppercase() && (left.is_lowercase() || goes_on_small)
        }
        (Some(left), Some(right)) => !(left.is_ascii_digit() && right.is_ascii_digit()),
        _ => true,
    }
}

/// The first boundary from here on.
pub fn word_end(text: &str, at: usize) -> usize {
    (at..text.len()).find(|&at| is_edge(text, at)).unwrap_or(text.len())
}

/// The last boundary up to here.
pub fn word_start(text: &str, at: usize) -> usize {
    (0..=at).rfind(|&at| is_edge(text, at)).unwrap_or(0)
}

fn is_edge(text: &str, at: usize) -> bool {
    text.is_char_boundary(at) && is_boundary(text, at)
}

/// How many digits start the text, and how long the number is with the ending of "2nd".
pub fn number_length(text: &str) -> (usize, usize) {
    let digits = text.bytes().take_while(u8::is_ascii_digit).count();
    let is_ordinal = digits > 0
        && ["st", "nd", "rd", "th"].iter().any(|ending| text[digits..].starts_with(ending))
        && is_boundary(text, digits + 2);
    (digits, digits + if is_ordinal { 2 } else { 0 })
}

/// Whether these words, between two pegs, lead from the first to the second.
pub fn leads_on(between: &str) -> bool {
    [TO, ONWARD, FROM_AFTER].iter().any(|words| words.occur_in(between))
}

/// The numbers of disks that a text gives, as "3 disks" and "3个盘子" do, each with its place.
pub fn heights(text: &str) -> impl Iterator<Item = (&str, std::ops::Range<usize>)> {
    DISKS.spans(text).filter_map(|(start, end)| {
        let before = text[..start].trim_end_matches([' ', '-']);
        let rest = before.trim_end_matches(|it: char| it.is_ascii_digit());
        let is_ordinal = rest.trim_end().ends_with('第');
        (rest.len() < before.len() && !is_ordinal).then(|| (&before[rest.len()..], rest.len()..end))
    })
}

/// Whether the text speaks of several disks at once.
pub fn speaks_of_several(text: &str) -> bool {
    SEVERAL.occur_in(text) || heights(text).any(|(height, _)| height != "1")
}
