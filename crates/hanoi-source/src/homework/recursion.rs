//! The functions that call themselves with one disk fewer.

use super::statement::{operation, simple_statements};
use crate::{Call, Function, Node, Source, Sources, Syntax};
use itertools::Itertools;

pub struct Recursion<'a> {
    /// The place of its source among the others.
    pub file: usize,
    pub source: &'a Source,
    pub function: Function<'a>,
    /// The places among its parameters of the number of disks, and of the two or three pegs.
    pub height: usize,
    pub pegs: Vec<usize>,
    /// Its calls of itself.
    pub calls: Vec<Call<'a>>,
}

/// Which parameter is which peg. Names and order tell nothing, so each way is tried.
#[derive(Clone, Copy, PartialEq)]
pub struct Roles {
    pub from: usize,
    pub to: usize,
    pub spare: Option<usize>,
}

/// Those that look most like the tower's. A wrong one need not look much like it.
pub fn recursions(sources: &Sources) -> Vec<Recursion<'_>> {
    let all = sources.files.iter().enumerate().flat_map(|(file, source)| within(source, file));
    all.max_set_by_key(Recursion::is_a_tower)
}

/// Whether a source has a recursion of the tower's shape, right or wrong.
pub fn has_a_tower(source: &Source) -> bool {
    within(source, 0).iter().any(Recursion::is_a_tower)
}

fn within(source: &Source, file: usize) -> Vec<Recursion<'_>> {
    let (functions, calls) = (source.functions(), source.calls());
    let candidates = functions.iter().filter(|function| function.parameters.len() >= 3);
    let recursion = |function: &Function<'_>| {
        let own = calls.iter().filter(|call| function.body.holds(call.node));
        own.filter(|call| is_call_of(call, function, &functions)).cloned().collect_vec()
    };
    candidates.filter_map(|it| Recursion::new(source, file, it.clone(), recursion(it))).collect()
}

/// A call may lack an argument, unless it then fits another function of that name.
fn is_call_of(call: &Call, function: &Function, all: &[Function]) -> bool {
    let fits = |it: &Function| it.name == call.name && it.parameters.len() == call.arguments.len();
    call.name == function.name && (fits(function) || !all.iter().any(fits))
}

impl<'a> Recursion<'a> {
    fn new(
        source: &'a Source,
        file: usize,
        function: Function<'a>,
        calls: Vec<Call<'a>>,
    ) -> Option<Recursion<'a>> {
        let places = 0..function.parameters.len();
        let mut it = Recursion { file, source, function, height: 0, pegs: Vec::new(), calls };
        let signs = |&place: &usize| (it.lessenings(place), it.is_compared(place));
        it.height = places.clone().rev().max_by_key(signs).filter(|at| signs(at) > (0, false))?;

        let others = places.filter(|&place| place != it.height).collect_vec();
        let is_parameter = |node| others.iter().any(|&place| it.name(place) == source.of(node));
        let are_only_pegs =
            others.len() <= 3 && others.iter().all(|&place| it.passed(place).all(is_parameter));
        // A counter or a list of moves stays in its place.
        let stays = |place| it.passed(place).all(|node| source.has_word(node, it.name(place)));
        it.pegs = others.iter().copied().filter(|&at| are_only_pegs || !stays(at)).collect();
        if it.pegs.len() < 2 {
            it.pegs = others;
        }
        it.pegs.truncate(3);
        (!it.calls.is_empty()).then_some(it)
    }

    pub fn name(&self, place: usize) -> &'a str {
        self.function.parameters[place].name
    }

    pub fn argument(&self, call: &Call<'a>, place: usize) -> Option<Node<'a>> {
        call.argument(self.source, &self.function, place)
    }

    /// The parameters whose values a trace has: the number of disks, and then the pegs.
    pub fn shown(&self) -> Vec<&'a str> {
        [&self.height].into_iter().chain(&self.pegs).map(|&place| self.name(place)).collect()
    }

    /// Whether each call that starts it has the pegs' names written in it, or takes their defaults.
    pub fn has_written_pegs(&self, sources: &Sources) -> bool {
        sources.files.iter().all(|source| {
            self.starts(source).iter().all(|(call, _)| {
                let mut pegs =
                    self.pegs.iter().filter_map(|&peg| call.argument(source, &self.function, peg));
                pegs.all(|it| it.is_text() || it.is_number())
            })
        })
    }

    /// One wrong line can often be mended so that the tower goes to either peg. Those ways come
    /// first that take it to the last by name, such as C or 3.
    pub fn roles(&self) -> Vec<Roles> {
        let (source, starts) = (self.source, self.starts(self.source));
        let name = |peg: &usize| {
            let passed = starts.first()?.0.argument(source, &self.function, *peg);
            passed.map(|it| source.of(it))
        };
        let last = self.pegs.iter().copied().max_by_key(name);
        let ways = self.pegs.iter().copied().permutations(self.pegs.len());
        let ways = ways.map(|it| Roles { from: it[0], to: it[1], spare: it.get(2).copied() });
        ways.sorted_by_key(|it| Some(it.to) != last).collect()
    }

    /// The calls that start it in a source, each with the node that says how many disks. In
    /// `hanoi(n - 1, ...)` that is the `n`, since some functions count their disks from 0.
    pub fn starts<'b>(&self, source: &'b Source) -> Vec<(Call<'b>, Node<'b>)> {
        let (mut functions, name) = (source.functions(), self.function.name);
        let twins = within(source, 0).into_iter().filter(|it| it.function.name == name);
        let inner = twins.flat_map(|it| it.calls).map(|call| call.node).collect_vec();
        functions.retain(|it| it.name == name);
        let start = |call: Call<'b>| {
            let is_start =
                is_call_of(&call, &self.function, &functions) && !inner.contains(&call.node);
            let disks = call.argument(source, &self.function, self.height).filter(|_| is_start)?;
            let is_offset = |it: &[Node; 3]| it[0].is_name() && source.number(it[2]).is_some();
            Some((call, operation(disks).filter(is_offset).map_or(disks, |[left, ..]| left)))
        };
        source.calls().into_iter().filter_map(start).collect()
    }

    fn passed(&self, place: usize) -> impl Iterator<Item = Node<'a>> {
        self.calls.iter().filter_map(move |call| self.argument(call, place))
    }

    /// How many of its calls pass less than they got for this parameter.
    fn lessenings(&self, place: usize) -> usize {
        let has = |node: Node, word| self.source.has_word(node, word);
        let is_less = |&it: &Node| has(it, self.name(place)) && (has(it, "-") || has(it, "--"));
        // The spare of numbered pegs is `6 - from - to`.
        self.passed(place)
            .filter(|it| it.all().filter(|it| it.is_name()).count() == 1)
            .filter(is_less)
            .count()
    }

    fn is_compared(&self, place: usize) -> bool {
        self.function.body.all().filter_map(operation).any(|[left, sign, right]| {
            self.source.of(left) == self.name(place)
                && right.is_number()
                && self.source.of(sign).contains(['=', '<', '>'])
        })
    }

    /// Only one parameter shrinks, and the pegs change places or there are two calls.
    fn is_a_tower(&self) -> bool {
        let is_moved = |&place: &usize| {
            let others = self.pegs.iter().filter(|&&other| other != place);
            let names = others.map(|&other| self.name(other)).collect_vec();
            self.passed(place).any(|node| names.contains(&self.source.of(node)))
        };
        let shrinks = |&place: &usize| self.lessenings(place) > 0;
        !self.pegs.iter().any(shrinks)
            && (self.pegs.iter().any(is_moved) || self.calls.len() == 2 && shrinks(&self.height))
    }

    /// The statements that may make a move: they name a peg, do something, and call no tower.
    pub(super) fn moves(&self) -> Vec<Node<'a>> {
        let acts = |it: Node| {
            let kinds = ["call", "invocation", "yield", "<<", "return", "+="];
            kinds.iter().any(|kind| it.kind().contains(kind))
        };
        let mut statements = simple_statements(self.function.body);
        statements.retain(|&it| {
            !self.pegs_in(it).is_empty() && it.all().any(acts) && !self.is_called_in(it)
        });
        statements
    }

    /// Where a node names a peg.
    pub(super) fn pegs_in(&self, node: Node<'a>) -> Vec<Node<'a>> {
        let is_peg = |it: &Node| self.pegs.iter().any(|&peg| self.name(peg) == self.source.of(*it));
        node.all().filter(|it| it.is_name()).filter(is_peg).collect()
    }

    pub(super) fn is_called_in(&self, node: Node) -> bool {
        self.calls.iter().any(|call| node.holds(call.node))
    }
}
