//! Takes out of a source what would clash with a driver. Every line keeps its number.

use hanoi_driver::{Definition, Form, Pasted};
use hanoi_run::Language::*;
use hanoi_source::{Edit, Node, Source, Syntax, Word, phrases};

/// GeeksforGeeks once saved its driver in a pair of braces, at the head of the file.
pub fn without_the_first_block(source: &Source) -> Source {
    let words = source.words();
    let opens = words.first().filter(|it| it.text == "{" && source.language != JavaScript);
    let pair = opens
        .into_iter()
        .chain(outermost(&words).find(|it| it.text == "}").filter(|_| opens.is_some()));
    source.edited(pair.map(|it| it.replaced("")))
}

/// The words that no pair of braces is around.
fn outermost<'a, 'b>(words: &'a [Word<'b>]) -> impl Iterator<Item = &'a Word<'b>> {
    let mut depth = 0;
    words.iter().filter(move |word| {
        depth += i32::from(word.text == "{") - i32::from(word.text == "}");
        depth == 0
    })
}

pub fn mains(source: &Source) -> impl Iterator<Item = Node<'_>> {
    let mains =
        source.functions().into_iter().filter(|it| it.name == "main" && it.classes.is_empty());
    mains.map(|main| main.node)
}

/// `trials` are the statements of a script that only try the function out.
pub fn pasted(form: &Form, source: &Source, function: Definition, trials: &[Node]) -> Pasted {
    let (words, tops) = (&source.words(), source.root().parts());
    let has = |phrase: &[&str]| phrases(words, phrase).next().is_some();
    let holds = |node: &Node, name: &str| node.all().any(|it| source.of(it) == name);
    let (mut gone, mut edits, mut pasted) = (trials.to_vec(), Vec::new(), Pasted::default());
    match form.language {
        C | Cpp => {
            let count =
                |brace| words.iter().filter(|it| it.text == brace && !it.is_conditional).count();
            pasted.is_open = count("{") > count("}") && source.root().has_error();
            pasted.macros = source.macros().map(String::from).collect();
            gone.extend(mains(source).filter(|_| !pasted.is_open));
        }
        Java => {
            let has_javafx = form.style.implicit.contains("javafx");
            pasted.needs_pair = has_javafx
                && has(&["Pair"])
                && !has(&["class", "Pair"])
                && !has(&["record", "Pair"]);
            // With no package and no public class, the file may have any name.
            edits.extend(
                outermost(words).filter(|it| it.text == "public").map(|it| it.replaced("")),
            );
            gone.extend(tops.iter().filter(|it| match it.kind() {
                "package_declaration" => true,
                "import_declaration" => has_javafx && holds(it, "javafx"),
                _ => false,
            }));
        }
        JavaScript => {
            for &export in tops.iter().filter(|it| it.kind() == "export_statement") {
                let kept = export.field("declaration").or(export.field("value"));
                let end = kept.map_or(export.end_byte(), |it| it.start_byte());
                edits.push(Edit { bytes: export.start_byte()..end, text: String::new() });
            }
        }
        Rust => {
            let class = function.classes.last().map_or("", String::as_str);
            pasted.declares_class = has(&["struct", class]) || has(&["enum", class]);
            pasted.has_new = has(&["fn", "new", "(", ")"]);
            // In a repository of solutions, the type stands in another file.
            let is_borrowed = |it: &&Node| it.kind() == "use_declaration" && holds(it, "Solution");
            gone.extend(tops.iter().filter(is_borrowed).copied().chain(mains(source)));
        }
        Python => {}
    }
    // In Python, `a; b` must not be left as `; b`.
    let with_its_end = |node: Node| {
        let rest = &source.text[node.end_byte()..];
        let after = rest.strip_prefix(';').map_or(rest, |it| it.trim_start_matches(' '));
        Edit { bytes: node.start_byte()..source.text.len() - after.len(), text: String::new() }
    };
    edits.extend(gone.into_iter().map(with_its_end));
    Pasted { text: source.edited(edits).text, function, ..pasted }
}
