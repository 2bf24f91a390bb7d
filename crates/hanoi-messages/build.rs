//! Joins the files of each folder in `locales/`, so that a new language is one new folder.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=locales");
    let variable = |name| env::var_os(name).expect("cargo sets it");
    let mut rows = String::new();
    for folder in inside(&Path::new(&variable("CARGO_MANIFEST_DIR")).join("locales"))? {
        let files = inside(&folder)?.into_iter().map(|it| format!("include_str!({it:?}),"));
        let language = folder.file_name().expect("a folder has a name");
        rows += &format!("({language:?}, concat!({})),", String::from_iter(files));
    }
    fs::write(Path::new(&variable("OUT_DIR")).join("locales.rs"), format!("&[{rows}]"))
}

fn inside(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths = folder.read_dir()?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
