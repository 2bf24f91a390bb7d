//! A clone as cargo sees it, with the problems in it.

use anyhow::{Context, Result, ensure};
use cargo_metadata::{Message, MetadataCommand, Package};
use hanoi_catalogue::{Catalogue, Problem};
use hanoi_messages::say;
use hanoi_run::process::{self, Limits};
use hanoi_run::verify::Verifier;
use hanoi_run::{Cache, Oracle};
use std::collections::{BTreeSet, HashMap};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Workspace {
    pub root: PathBuf,
    pub target: PathBuf,
    pub packages: Vec<Package>,
    pub catalogue: Catalogue,
    /// Its oracle is built when it is first asked, so a broken spec stops nothing else.
    pub verifier: Verifier,
}

/// The workspace that holds the tools, and the folder that it builds into.
pub struct Tools {
    root: PathBuf,
    target: PathBuf,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn current() -> Result<Workspace> {
        Workspace::around(Path::new("."))
    }

    pub fn around(folder: &Path) -> Result<Workspace> {
        let metadata = MetadataCommand::new().current_dir(folder).no_deps().exec()?;
        let root = metadata.workspace_root.into_std_path_buf();
        let (target, packages) = (metadata.target_directory.into_std_path_buf(), metadata.packages);
        let (catalogue, tools) =
            (Catalogue::from_folder(&root)?, Tools::of(&root, &target, &packages));
        let oracle = Oracle::new(tools.specs(&catalogue), move || {
            Ok(vec![tools.binary("dev", "hanoi-oracle", "hanoi-oracle")?.into()])
        });
        let verifier = Verifier::new(oracle, Cache::in_target(&target));
        Ok(Workspace { root, target, packages, catalogue, verifier })
    }

    pub fn tools(&self) -> Tools {
        Tools::of(&self.root, &self.target, &self.packages)
    }

    pub fn has_member(&self, name: &str) -> bool {
        self.packages.iter().any(|package| package.name == name)
    }

    pub(crate) fn package(&self, problem: &Problem) -> Result<&Package> {
        let package = self.packages.iter().find(|package| package.name == problem.id);
        package.with_context(|| say!("cargo-no-member", id = problem.id))
    }

    /// Builds packages in a cargo profile, and returns the path of each binary by name.
    pub fn build<'a>(
        &self,
        profile: &str,
        packages: impl IntoIterator<Item = &'a str>,
    ) -> Result<HashMap<String, PathBuf>> {
        build(&self.root, &self.target, profile, packages)
    }

    /// Builds one problem with overflow checks on, and returns its binary.
    pub fn binary(&self, problem: &Problem) -> Result<PathBuf> {
        let built = self.build("dev", [problem.id.as_str()])?.remove(&problem.id);
        built.with_context(|| say!("cargo-no-binary", name = problem.id))
    }
}

impl Tools {
    /// The workspace's own or, where it has none, those that are running.
    fn of(root: &Path, target: &Path, packages: &[Package]) -> Tools {
        if packages.iter().any(|package| package.name == env!("CARGO_PKG_NAME")) {
            return Tools { root: root.into(), target: target.into() };
        }
        let running = env::current_exe().unwrap_or_default();
        let built_in = running.ancestors().find(|it| it.join(".rustc_info.json").exists());
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
        Tools { root, target: built_in.unwrap_or(target).into() }
    }

    /// The problems whose specs the oracle will hold.
    pub fn specs(&self, catalogue: &Catalogue) -> BTreeSet<String> {
        let ids = catalogue.problems.iter().map(|problem| problem.id.clone());
        ids.filter(|id| self.root.join("problems").join(id).join("spec.rs").exists()).collect()
    }

    /// Builds one of the tools in a cargo profile, unless cargo finds it fresh.
    pub fn binary(&self, profile: &str, package: &str, name: &str) -> Result<PathBuf> {
        let built = build(&self.root, &self.target, profile, [package])?.remove(name);
        built.with_context(|| say!("cargo-no-binary", name = name))
    }
}

fn build<'a>(
    root: &Path,
    target: &Path,
    profile: &str,
    packages: impl IntoIterator<Item = &'a str>,
) -> Result<HashMap<String, PathBuf>> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(root).args(["build", "--quiet", "--profile", profile]);
    cargo.arg("--message-format=json-render-diagnostics").arg("--target-dir").arg(target);
    cargo.args(packages.into_iter().flat_map(|package| ["--package", package]));
    let output = process::output_within(cargo, &Limits::NONE)?;
    let said = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}\n{}", say!("cargo-failed"), said.trim_end());
    let binaries = Message::parse_stream(&output.stdout[..]).filter_map(|message| match message {
        Ok(Message::CompilerArtifact(built)) => Some((built.target.name, built.executable?.into())),
        _ => None,
    });
    Ok(binaries.collect())
}
