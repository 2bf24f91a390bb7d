//! Reads a zip where it lies. Nothing in it is ever written to a disk under the name that it gives.

use super::names;
use anyhow::{Context, Result, ensure};
use hanoi_messages::say;
use hanoi_source::Encoding;
use itertools::Itertools;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::PathBuf;
use std::sync::Arc;
use zip::read::OwnedZipFileEntry;
use zip::unstable::format::flags::ZipFlags;
use zip::unstable::read::ZipIterable;
use zip::{SUPPORTED_COMPRESSION_METHODS, ZipReadOptions};

#[derive(Clone)]
pub enum Archive {
    OnDisk(Arc<PathBuf>),
    /// One that was inside another.
    InMemory(Arc<[u8]>),
}

pub struct Entry {
    /// Without `.`, `..` or a root, as `unzip` takes it. A folder's ends in an empty part.
    pub path: Vec<String>,
    facts: OwnedZipFileEntry,
    archive: Archive,
}

trait Reader: Read + Seek {}
impl<T: Read + Seek> Reader for T {}

impl Archive {
    /// How many entries it has, which is known before any is read.
    pub fn count(&self) -> Result<usize> {
        Ok(self.index()?.len())
    }

    /// Two that have one name are both there. A path is cut off after `deepest` parts.
    pub fn entries(
        &self,
        deepest: usize,
        encoding: Option<&'static Encoding>,
    ) -> Result<Vec<Entry>> {
        let all = self.index()?.files().and_then(|it| it.map_ok(OwnedZipFileEntry::from).collect());
        let all: Vec<OwnedZipFileEntry> = all.ok().with_context(|| say!("handin-damaged"))?;
        let views = all.iter().map(OwnedZipFileEntry::as_ref).collect_vec();
        let raw = views
            .iter()
            .map(|it| (it.name_raw(), it.flags().matching(ZipFlags::LanguageEncoding)))
            .collect_vec();
        let paths = names::decoded(&raw, encoding);
        let entry = |(path, facts): (String, _)| {
            let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
            let parts = parts.chain(path.ends_with(['/', '\\']).then_some("")).take(deepest);
            Entry { path: parts.map(String::from).collect(), facts, archive: self.clone() }
        };
        Ok(paths.into_iter().zip(all).map(entry).collect())
    }

    fn index(&self) -> Result<ZipIterable<Box<dyn Reader>>> {
        let index = ZipIterable::try_new(self.reader()?, Default::default());
        index.ok().with_context(|| say!("handin-damaged"))
    }

    fn reader(&self) -> io::Result<Box<dyn Reader>> {
        Ok(match self {
            Archive::OnDisk(path) => Box::new(BufReader::new(File::open(&**path)?)),
            Archive::InMemory(bytes) => Box::new(Cursor::new(bytes.clone())),
        })
    }
}

impl Entry {
    pub fn is_link(&self) -> bool {
        self.facts.as_ref().is_symlink()
    }

    pub fn size(&self) -> u64 {
        self.facts.as_ref().size()
    }

    /// Unpacks no more than the [`size`](Self::size) that it claims to have.
    pub fn read(&self) -> Result<Vec<u8>> {
        let (facts, mut reader) = (self.facts.as_ref(), self.archive.reader()?);
        ensure!(!facts.encrypted(), say!("handin-password"));
        ensure!(
            SUPPORTED_COMPRESSION_METHODS.contains(&facts.compression()),
            say!("handin-method")
        );
        let file = facts.with_reader(&mut reader, ZipReadOptions::new());
        let file = file.ok().with_context(|| say!("handin-damaged"))?;
        let mut bytes = Vec::new();
        let read = file.take(self.size().saturating_add(1)).read_to_end(&mut bytes);
        ensure!(read.is_ok_and(|count| count as u64 == self.size()), say!("handin-damaged"));
        Ok(bytes)
    }
}
