//! The crates that a problem is made of, and their features.

use crate::Workspace;
use anyhow::{Context, Result, bail};
use cargo_metadata::{Dependency, DependencyKind, Edition, Package, Target};
use hanoi_catalogue::Problem;
use hanoi_messages::say;
use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

pub struct Crate {
    /// The module that it becomes, unless it is the solution.
    pub module: Option<String>,
    pub root: PathBuf,
    pub edition: Edition,
    pub features: BTreeSet<String>,
    /// Each library by the name that this crate calls it, with its module.
    pub libraries: Vec<(String, String)>,
}

impl Crate {
    /// All that preparing one of its files depends on.
    pub fn key(&self) -> String {
        format!("{:?}", (&self.module, self.edition, &self.features, &self.libraries))
    }
}

pub struct Crates {
    pub solution: Crate,
    pub libraries: Vec<Crate>,
}

impl Crates {
    pub fn of(workspace: &Workspace, problem: &Problem) -> Result<Crates> {
        let mut finder = Finder { workspace, libraries: Vec::new() };
        let package = workspace.package(problem)?;
        let binaries = || package.targets.iter().filter(|target| target.is_bin());
        let main = binaries().find(|target| target.name == problem.id).or(binaries().next());
        let main = main.with_context(|| say!("cargo-no-binary", name = problem.id))?;
        let own = match library(package) {
            Some(own) => Some((own.name.clone(), finder.add(package, &own.name, &["default"])?)),
            None => None,
        };
        let mut solution = finder.describe(package, main, &["default"])?;
        solution.libraries.extend(own);
        Ok(Crates { solution, libraries: finder.libraries })
    }

    /// The solution's edition, unless a library needs a newer one. One of 2018 is taken to suit all.
    pub fn edition(&self) -> Edition {
        let editions = self.libraries.iter().map(|library| library.edition);
        editions.filter(|&edition| edition > Edition::E2018).fold(self.solution.edition, Ord::max)
    }
}

struct Finder<'a> {
    workspace: &'a Workspace,
    libraries: Vec<Crate>,
}

impl Finder<'_> {
    /// Adds the library of `package`, or more features to it, and returns its module.
    fn add(&mut self, package: &Package, name: &str, wanted: &[&str]) -> Result<String> {
        let target = library(package)
            .with_context(|| say!("bundle-no-plain-library", name = package.name))?;
        let mut found = self.describe(package, target, wanted)?;
        match self.libraries.iter_mut().find(|known| known.root == found.root) {
            Some(known) => {
                known.features.append(&mut found.features);
                known.libraries.append(&mut found.libraries);
                Ok(known.module.clone().unwrap_or_default())
            }
            None => {
                self.libraries.push(Crate { module: Some(name.into()), ..found });
                Ok(name.into())
            }
        }
    }

    fn describe(&mut self, package: &Package, target: &Target, wanted: &[&str]) -> Result<Crate> {
        let mut features = BTreeSet::new();
        wanted.iter().for_each(|feature| enable(package, feature, &mut features));
        let mut libraries = Vec::new();
        for dependency in &package.dependencies {
            let key = key(dependency);
            let passed = features.iter().filter_map(|feature| {
                feature.strip_prefix(key)?.trim_start_matches('?').strip_prefix('/')
            });
            let chosen = !dependency.optional || features.contains(&format!("dep:{key}"));
            if dependency.kind != DependencyKind::Normal || !chosen {
                continue;
            }
            let Some(path) = &dependency.path else {
                bail!(say!("bundle-needs-a-crate", name = package.name, other = dependency.name));
            };
            let named = |packages: &[Package]| {
                packages.iter().find(|package| package.name == dependency.name).cloned()
            };
            let member = match named(&self.workspace.packages) {
                Some(member) => member,
                None => named(&packages_around(path.as_std_path())?)
                    .with_context(|| say!("cargo-no-member", id = dependency.name))?,
            };
            let own_name = library(&member).map_or(key, |target| &target.name);
            let name = dependency.rename.as_deref().unwrap_or(own_name).replace('-', "_");
            let default = dependency.uses_default_features.then_some("default");
            let listed = dependency.features.iter().map(String::as_str);
            let module =
                self.add(&member, &name, &Vec::from_iter(listed.chain(passed).chain(default)))?;
            libraries.push((name, module));
        }
        let root = target.src_path.clone().into();
        Ok(Crate { module: None, root, edition: target.edition, features, libraries })
    }
}

/// Turns on a feature and those that it implies, unless it needs a crate from a registry.
fn enable(package: &Package, feature: &str, enabled: &mut BTreeSet<String>) {
    let implied = package.features.get(feature).map_or(&[][..], Vec::as_slice);
    let needs_registry = package.dependencies.iter().any(|dependency| {
        dependency.path.is_none() && implied.contains(&format!("dep:{}", key(dependency)))
    });
    if !needs_registry && enabled.insert(feature.into()) {
        implied.iter().for_each(|next| enable(package, next, enabled));
    }
}

/// The packages of another workspace. Asking cargo is slow, so each is asked for once.
fn packages_around(folder: &Path) -> Result<Vec<Package>> {
    static KNOWN: Mutex<BTreeMap<PathBuf, Vec<Package>>> = Mutex::new(BTreeMap::new());
    Ok(match KNOWN.lock().expect("nothing panics here").entry(folder.into()) {
        Entry::Occupied(known) => known.get().clone(),
        Entry::Vacant(new) => new.insert(Workspace::around(folder)?.packages).clone(),
    })
}

/// What the manifest calls a dependency.
fn key(dependency: &Dependency) -> &str {
    dependency.rename.as_ref().unwrap_or(&dependency.name)
}

fn library(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| target.is_lib() || target.is_rlib())
}
