//! What a layout changes. A folder, a `.zip` file and an example all come down to this.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use brav_core::words::{Result, msg};
use sha1_smol::Sha1;

use super::BuiltIn;
use super::originals::{Originals, RECORD, is_promised, sha1};
use crate::disk::Limit;
use crate::encoding;

/// The picture of a layout, for the gallery.
pub(super) const PICTURE: &str = "picture.png";
const ENDINGS: [&str; 8] = ["slint", "svg", "png", "jpg", "jpeg", "ttf", "ttc", "otf"];

/// The text of each `.slint` file, by its path.
pub type Sources = BTreeMap<String, String>;

/// Files are named by their paths in the layout, such as `domino/table.slint`.
#[derive(Clone, Default, PartialEq)]
pub struct Changes {
    pub sources: Sources,
    /// Pictures and typefaces.
    pub assets: BTreeMap<String, Vec<u8>>,
    /// Files such as `table.slint.txt`, to which an editor has added an ending.
    pub misnamed: Vec<String>,
    pub picture: Option<Vec<u8>>,
    pub(super) originals: Originals,
}

impl Changes {
    /// Takes the files that differ from the built-in ones, and then any others that those name. The
    /// rest are never read, so a private file that lies in the folder is never shared.
    pub(super) fn select(
        names: &[String],
        built_in: BuiltIn,
        mut read: impl FnMut(&str, Limit) -> Result<Vec<u8>>,
    ) -> Result<Self> {
        let mut read =
            |name: &str, limit| read(name, limit).map_err(|cause| cause.in_file(Path::new(name)));
        let has = |wanted: &str| names.iter().any(|name| name == wanted);
        let mut changes = Self::default();
        if has(RECORD) {
            changes.originals = Originals::parse(&read(RECORD, Limit::Small)?)
                .map_err(|cause| cause.in_file(Path::new(RECORD)))?;
        }
        changes.picture = has(PICTURE).then(|| read(PICTURE, Limit::Small).ok()).flatten();

        let (replacing, mut others): (Vec<_>, Vec<_>) =
            names.iter().partition(|name| built_in.draws_from(name));
        for name in replacing {
            let bytes = read(name, limit_of(name))?;
            if !changes.is_unchanged(name, &bytes, built_in) {
                changes.add(name, bytes)?;
            }
        }
        others.retain(|name| !name.starts_with("examples/") && built_in.file(name).is_none());
        let mut named =
            BTreeSet::from_iter(changes.sources.values().flat_map(|text| files_named_in(text)));
        while let Some(index) = others.iter().position(|name| named.contains(&file_name(name))) {
            let name = others.remove(index);
            changes.add(name, read(name, limit_of(name))?)?;
            named.extend(
                changes.sources.get(name).into_iter().flat_map(|text| files_named_in(text)),
            );
        }

        let is_misnamed = |name: &&String| {
            name.strip_suffix(".txt").is_some_and(|meant| built_in.draws_from(meant))
        };
        changes.misnamed = others.into_iter().filter(is_misnamed).cloned().collect();
        let Self { sources, originals, .. } = &mut changes;
        originals.files.retain(|name, _| sources.contains_key(name));
        Ok(changes)
    }

    /// An editor may have saved the same lines with other line endings.
    fn is_unchanged(&self, name: &str, bytes: &[u8], built_in: BuiltIn) -> bool {
        let has_same_lines = || {
            let texts = encoding::decode(bytes).ok().zip(built_in.text(name));
            texts.is_some_and(|((own, _), release)| own.lines().eq(release.lines()))
        };
        built_in.file(name) == Some(bytes)
            || self.originals.files.get(name).is_some_and(|known| known.sha1 == sha1(bytes))
            || has_same_lines()
    }

    fn add(&mut self, name: &str, bytes: Vec<u8>) -> Result<()> {
        if is_source(name) {
            let text = encoding::decode(&bytes).map_err(|cause| cause.in_file(Path::new(name)))?;
            self.sources.insert(name.into(), text.0.into_owned());
        } else {
            self.assets.insert(name.into(), bytes);
        }
        if self.files().map(|(_, bytes)| bytes.len()).sum::<usize>() > Limit::Layout.bytes() {
            return Err(msg!("a layout may hold up to {} MB", Limit::Layout as usize));
        }
        Ok(())
    }

    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        let sources = self.sources.iter().map(|(name, text)| (name.as_str(), text.as_bytes()));
        sources.chain(self.assets.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice())))
    }

    /// Whether any file in this folder of the layout is changed.
    pub fn touches(&self, folder: &str) -> bool {
        self.files().any(|(name, _)| name.split('/').next() == Some(folder))
    }

    pub fn is_empty(&self) -> bool {
        self.files().next().is_none()
    }

    /// The text of a promised file before the player changed it.
    pub fn original(&self, name: &str) -> Option<&str> {
        self.originals.files.get(name)?.text.as_deref()
    }

    /// Whether the player changed an earlier release's version of a file that is not promised.
    pub fn is_outdated(&self, name: &str, built_in: BuiltIn) -> bool {
        let versions = self.originals.files.get(name).zip(built_in.file(name));
        !is_promised(name) && versions.is_some_and(|(then, now)| then.sha1 != sha1(now))
    }

    /// A fingerprint that changes with any of the files, and with each release.
    pub fn fingerprint(&self) -> String {
        let mut hash = Sha1::from(env!("CARGO_PKG_VERSION"));
        for (name, bytes) in self.files() {
            hash.update(name.as_bytes());
            hash.update(bytes);
        }
        hash.digest().to_string()
    }
}

/// The last part of a path, in small letters.
fn file_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or(path).to_lowercase()
}

/// The name of each file of a kind that a layout can use, wherever one stands in quotes.
fn files_named_in(text: &str) -> impl Iterator<Item = String> {
    let has_ending =
        |name: &String| name.rsplit_once('.').is_some_and(|(_, ending)| ENDINGS.contains(&ending));
    text.split('"').map(file_name).filter(has_ending)
}

fn is_source(name: &str) -> bool {
    name.to_lowercase().ends_with(".slint")
}

fn limit_of(name: &str) -> Limit {
    if is_source(name) { Limit::Small } else { Limit::Layout }
}
