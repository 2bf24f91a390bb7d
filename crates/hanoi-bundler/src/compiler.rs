//! Runs rustc, once for each text, flags and version.

use anyhow::{Context, Result, ensure};
use cargo_metadata::diagnostic::{Diagnostic, DiagnosticLevel};
use cargo_metadata::semver::Version;
use cargo_metadata::{Edition, Package};
use hanoi_messages::say;
use hanoi_run::Cache;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};
use tempfile::TempDir;

/// The environment variable that names an old rustc to prove bundles on as well.
pub const OLD_RUSTC: &str = "HANOI_OLD_RUSTC";

/// Each edition, with the first minor version of Rust that has it.
const EDITIONS: [(Edition, u64); 4] =
    [(Edition::E2015, 0), (Edition::E2018, 31), (Edition::E2021, 56), (Edition::E2024, 85)];

#[derive(Clone)]
pub struct Compiler {
    program: PathBuf,
    pub version: String,
    /// The version with its commit.
    identity: String,
    minor: u64,
}

impl Compiler {
    /// The current compiler, then the old one if it is named.
    pub fn all() -> Result<Vec<Compiler>> {
        static ALL: OnceLock<Vec<Compiler>> = OnceLock::new();
        if let Some(all) = ALL.get() {
            return Ok(all.clone());
        }
        let old = env::var_os(OLD_RUSTC).filter(|path| !path.is_empty()).map(|path| {
            Compiler::at(path.into())
                .with_context(|| say!("bundle-no-old-rustc", variable = OLD_RUSTC))
        });
        let all: Vec<_> = [Compiler::current()].into_iter().chain(old).try_collect()?;
        Ok(ALL.get_or_init(|| all).clone())
    }

    pub fn current() -> Result<Compiler> {
        Compiler::at(env::var_os("RUSTC").unwrap_or("rustc".into()).into())
    }

    fn at(program: PathBuf) -> Result<Compiler> {
        // It will run in another folder.
        let program =
            if program.components().count() > 1 { std::path::absolute(program)? } else { program };
        let output = Command::new(&program).arg("--version").output();
        let output =
            output.with_context(|| say!("process-cannot-run", program = program.display()))?;
        let identity = String::from_utf8_lossy(&output.stdout).into_owned();
        let version = identity.strip_prefix("rustc ").and_then(|it| it.split_whitespace().next());
        let version = version.and_then(|version| Version::parse(version).ok());
        let version =
            version.with_context(|| say!("bundle-no-version", program = program.display()))?;
        Ok(Compiler { program, version: version.to_string(), identity, minor: version.minor })
    }

    /// The editions that it has.
    pub(crate) fn editions(&self) -> impl Iterator<Item = Edition> {
        EDITIONS.into_iter().filter(|&(_, since)| since <= self.minor).map(|(edition, _)| edition)
    }

    /// Whether the manifest of `package` says that a compiler as old as this one takes it.
    pub(crate) fn is_promised(&self, package: &Package, edition: Edition) -> bool {
        package.rust_version.as_ref().is_some_and(|oldest| oldest.minor <= self.minor)
            && self.editions().contains(&edition)
    }

    /// Compiles `source` in `folder` with plain `rustc -O`, and returns the binary.
    pub fn compile(&self, source: &str, folder: &Path) -> Result<PathBuf> {
        self.invoke(source, &["-O"], folder)?;
        let report = Report::read(folder.into())?;
        ensure!(report.errors().next().is_none(), "{}", report.rendered(DiagnosticLevel::Error));
        Ok(report.binary())
    }

    pub(crate) fn run(
        &self,
        cache: &Cache,
        source: &str,
        edition: Edition,
        flags: &[&str],
    ) -> Result<Report> {
        let flags = [&["--edition", edition.as_str()], flags].concat();
        let words = flags.join(" ");
        let key = [source, &words, &self.identity].map(str::as_bytes);
        let copy = cache.remember(&key, |folder| self.invoke(source, &flags, folder))?;
        let Report { folder, diagnostics, .. } = Report::read(copy.path().into())?;
        Ok(Report { folder, diagnostics, _copy: Some(copy) })
    }

    /// Fails only for a cause outside `source`, such as a missing linker.
    fn invoke(&self, source: &str, flags: &[&str], folder: &Path) -> Result<()> {
        fs::write(folder.join("main.rs"), source)?;
        let mut command = Command::new(&self.program);
        let output = command
            .current_dir(folder)
            .args(flags)
            .args(["--error-format=json", "main.rs"])
            .output()?;
        fs::write(folder.join("diagnostics"), &output.stderr)?;
        let report = Report::read(folder.into())?;
        ensure!(
            output.status.success() || report.errors().any(|error| !error.spans.is_empty()),
            "{}\n{}",
            say!("bundle-rustc-ended", version = self.version, status = output.status),
            report.rendered(DiagnosticLevel::Error)
        );
        Ok(())
    }
}

/// What one run of rustc left behind.
pub(crate) struct Report {
    pub folder: PathBuf,
    pub diagnostics: Vec<Diagnostic>,
    /// Keeps the folder, if that came from the cache.
    _copy: Option<TempDir>,
}

impl Report {
    fn read(folder: PathBuf) -> Result<Report> {
        let text = fs::read_to_string(folder.join("diagnostics"))?;
        let diagnostics = text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect();
        Ok(Report { folder, diagnostics, _copy: None })
    }

    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.level == DiagnosticLevel::Error)
    }

    /// The diagnostics of one level as rustc prints them, which is empty if there are none.
    pub fn rendered(&self, level: DiagnosticLevel) -> String {
        let chosen = self.diagnostics.iter().filter(|diagnostic| diagnostic.level == level);
        chosen.filter_map(|diagnostic| diagnostic.rendered.as_ref()).join("").trim_end().into()
    }

    pub fn binary(&self) -> PathBuf {
        self.folder.join(format!("main{}", env::consts::EXE_SUFFIX))
    }
}
