//! Chooses the shortest Rust bundle that holds, and proves it.

use crate::compiler::{Compiler, Report};
use crate::gather::{Crates, gather};
use crate::memory::Memory;
use crate::prune::{Layout, prune};
use crate::{Submission, Workspace, check_size, polish};
use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::Edition;
use cargo_metadata::diagnostic::DiagnosticLevel;
use hanoi_catalogue::{Problem, fixtures};
use hanoi_messages::say;
use hanoi_run::Reach;
use hanoi_run::build::Program;
use itertools::Itertools;

/// The problem as one file that compiles. [`prove`] it before handing it to anyone.
pub fn bundle(workspace: &Workspace, problem: &Problem) -> Result<String> {
    Bundler::new(workspace, problem)?.shortest(|_| Ok(()))
}

/// The problem as one file that has passed its fixtures on each compiler that its manifest names.
pub fn submit_rust(workspace: &Workspace, problem: &Problem) -> Result<Submission> {
    fixtures::cases(problem)?;
    let bundler = Bundler::new(workspace, problem)?;
    let source = bundler
        .shortest(|source| bundler.compilers.iter().try_for_each(|it| bundler.pass(source, it)))?;
    check_size(problem, &source)?;

    let warnings =
        bundler.build(&source, &bundler.compilers[0])?.rendered(DiagnosticLevel::Warning);
    let notes = [
        (!warnings.is_empty(), warnings.clone()),
        (polish::RUSTFMT.is_none(), say!("note-line", note = say!("bundle-no-rustfmt"))),
        (!source.is_ascii(), say!("note-line", note = say!("bundle-not-ascii"))),
    ];
    let notes = notes.into_iter().filter(|note| note.0).map(|note| note.1).collect();
    let versions = bundler.compilers.iter().map(|compiler| &compiler.version).join(", ");
    Ok(Submission {
        source,
        proof: say!("bundle-proof", versions = versions, edition = bundler.edition),
        notes,
    })
}

/// The current compiler, and the old one if it is named and the problem's manifest promises it.
pub fn compilers(workspace: &Workspace, problem: &Problem) -> Result<Vec<Compiler>> {
    Ok(Bundler::new(workspace, problem)?.compilers)
}

/// Fails unless `source` passes every fixture on `compiler`, one of its [`compilers`].
///
/// A problem of this project, which has a spec and inherits Rust 1.41, must also compile without a
/// warning in every edition, since a judge may pass any or none.
pub fn prove(
    workspace: &Workspace,
    problem: &Problem,
    source: &str,
    compiler: &Compiler,
) -> Result<()> {
    let bundler = Bundler::new(workspace, problem)?;
    bundler.pass(source, compiler)?;
    check_size(problem, source)?;
    let is_ours = problem.has_spec()
        && workspace.package(problem)?.rust_version.as_ref().is_some_and(|it| it.minor == 41);
    for edition in compiler.editions().filter(|_| is_ours) {
        let flags = if edition == bundler.edition { ["-O"] } else { ["--emit=metadata"] };
        let report = compiler.run(&bundler.memory.cache, source, edition, &flags)?;
        let said =
            report.rendered(DiagnosticLevel::Error) + &report.rendered(DiagnosticLevel::Warning);
        let version = &compiler.version;
        ensure!(
            said.is_empty(),
            "{}\n{said}",
            say!("bundle-not-clean", version = version, edition = edition)
        );
    }
    Ok(())
}

struct Bundler<'a> {
    workspace: &'a Workspace,
    problem: &'a Problem,
    crates: Crates,
    memory: Memory,
    edition: Edition,
    /// The current compiler, then the old one if the manifest promises it.
    compilers: Vec<Compiler>,
}

impl<'a> Bundler<'a> {
    fn new(workspace: &'a Workspace, problem: &'a Problem) -> Result<Bundler<'a>> {
        let crates = Crates::of(workspace, problem)?;
        let edition = crates.edition();
        let (package, mut compilers) = (workspace.package(problem)?, Compiler::all()?);
        let old = compilers.split_off(1);
        compilers.extend(old.into_iter().filter(|old| old.is_promised(package, edition)));
        Ok(Bundler {
            workspace,
            problem,
            crates,
            memory: Memory::of(workspace)?,
            edition,
            compilers,
        })
    }

    /// The first bundle that compiles and passes `test`. Only the unpruned one can fail for good.
    fn shortest(&self, test: impl Fn(&str) -> Result<()>) -> Result<String> {
        let accept = |source: String| {
            self.compilers
                .iter()
                .try_for_each(|compiler| self.build(&source, compiler).map(drop))?;
            test(&source).map(|()| source)
        };
        let mut whole = None;
        for layout in [Layout::Flat, Layout::Nested] {
            if let Some(source) = self.write(Some(layout))?.and_then(|it| accept(it).ok()) {
                return Ok(source);
            }
            // If the fault is the solution's, no other attempt can mend it.
            if whole.is_none() {
                whole = self.write(None)?.map(accept).transpose()?;
            }
        }
        whole.with_context(|| say!("bundle-impossible"))
    }

    /// The finished text, pruned to a `layout` or whole, unless pruning broke it.
    fn write(&self, layout: Option<Layout>) -> Result<Option<String>> {
        let (cache, edition, compiler) = (&self.memory.cache, self.edition, &self.compilers[0]);
        let whole = gather(&self.crates, &self.workspace.root, &self.memory)?;
        let settings = format!("{layout:?} {edition} {} {:?}", compiler.version, whole.libraries);
        let code = self.memory.text(&[&settings, &whole.text], || {
            let code = match layout {
                Some(layout) => {
                    prune(&whole, layout, |text, flags| compiler.run(cache, text, edition, flags))?
                }
                None => Some(whole.text.clone()),
            };
            polish::tidy(code.unwrap_or_default().trim())
        })?;
        if code.is_empty() && layout.is_some() {
            return Ok(None);
        }
        let text = format!("{}{code}\n", self.problem.heading_of_bundle()?);
        Ok(Some(polish::format(cache, &text, edition).unwrap_or(text)))
    }

    /// Compiles `source` as a judge would.
    fn build(&self, source: &str, compiler: &Compiler) -> Result<Report> {
        let report = compiler.run(&self.memory.cache, source, self.edition, &["-O"])?;
        let (errors, version) = (report.rendered(DiagnosticLevel::Error), &compiler.version);
        match (errors.is_empty(), *version == self.compilers[0].version) {
            (true, _) => Ok(report),
            (false, true) => bail!("{}\n{errors}", say!("bundle-refused", version = version)),
            (false, false) => {
                bail!("{}\n{errors}", say!("bundle-refused-by-old", version = version))
            }
        }
    }

    fn pass(&self, source: &str, compiler: &Compiler) -> Result<()> {
        let built = self.build(source, compiler)?;
        (self.workspace.verifier.fixtures(
            self.problem,
            &Program::binary(&built.binary()),
            Reach::All,
        ))
        .with_context(|| say!("bundle-fails", version = compiler.version))
    }
}
