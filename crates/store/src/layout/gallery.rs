//! The layouts that a player can choose from.

use std::path::{Path, PathBuf};
use std::{fs, io};

use brav_core::settings::general::ChosenLayout;
use brav_core::words::{Message, Result, msg};

use super::archive::{self, is_archive};
use super::{BuiltIn, Cache, Changes, LayoutFolder, Sources};
use crate::Folders;
use crate::disk::{self, Draft, Limit};

const LONGEST_NAME: usize = 60;

#[derive(Clone)]
pub struct Gallery {
    pub own: LayoutFolder,
    pub cache: Cache,
    /// The folder with a copy of each `.zip` file that has been added.
    shared: PathBuf,
    built_in: BuiltIn,
}

impl Gallery {
    /// The player's own folder is the one that was named, or else the one beside the settings file.
    pub fn new(folders: &Folders, named: Option<&Path>, built_in: BuiltIn) -> Self {
        let usual = folders.settings_file.with_file_name("layout");
        Self {
            own: LayoutFolder::new(named.unwrap_or(&usual), built_in),
            cache: Cache::new(&folders.cache),
            shared: folders.settings_file.with_file_name("shared-layouts"),
            built_in,
        }
    }

    pub fn list(&self) -> Vec<ChosenLayout> {
        let mut layouts = vec![ChosenLayout::Standard];
        layouts.extend(ChosenLayout::EXAMPLES.map(ChosenLayout::Example));
        layouts.extend(self.own.path().is_dir().then_some(ChosenLayout::Own));
        layouts.extend(self.shared_names().into_iter().map(ChosenLayout::Shared));
        layouts
    }

    fn shared_names(&self) -> Vec<String> {
        let files = fs::read_dir(&self.shared).into_iter().flatten().flatten();
        let archives = files.filter(|file| is_archive(&file.path()));
        let mut names = Vec::from_iter(archives.flat_map(|file| file.file_name().into_string()));
        names.sort_by_key(|name| Path::new(name).with_extension("").into_os_string());
        names
    }

    /// The layout, with the picture that was taken of it here if there is one.
    pub fn read(&self, layout: &ChosenLayout) -> Result<Changes> {
        let mut changes = match layout {
            ChosenLayout::Standard => self.example("standard"),
            ChosenLayout::Example(name) => self.example(name),
            ChosenLayout::Own => self.own.changes(),
            ChosenLayout::Shared(name) => {
                self.read_archive(&self.shared.join(name)).map(|(_, changes)| changes)
            }
        }?;
        changes.picture = self.cache.portrait(&changes.fingerprint()).or(changes.picture);
        Ok(changes)
    }

    /// The player's own `.slint` files, as they were when they last worked.
    pub fn last_working(&self) -> Option<Sources> {
        self.cache.last_working(self.own.path())
    }

    fn example(&self, name: &str) -> Result<Changes> {
        let root = format!("examples/{name}/");
        let inside = self.built_in.files.iter().filter_map(|(path, _)| path.strip_prefix(&root));
        Changes::select(&Vec::from_iter(inside.map(String::from)), self.built_in, |name, _| {
            Ok(self.built_in.file(&format!("{root}{name}")).unwrap_or_default().to_vec())
        })
    }

    fn read_archive(&self, path: &Path) -> Result<(Vec<u8>, Changes)> {
        let read = || {
            let bytes = disk::read(path, Limit::Layout)?;
            let bytes = bytes.ok_or(io::Error::from(io::ErrorKind::NotFound))?;
            archive::unpack(&bytes, self.built_in).map(|changes| (bytes, changes))
        };
        read().map_err(|cause| cause.in_file(path))
    }

    /// Keeps a copy of a `.zip` file, unless there is one already. No other layout is touched.
    pub fn add(&self, path: &Path) -> Result<ChosenLayout> {
        let (bytes, _) = self.read_archive(path)?;
        let is_same =
            |name: &String| fs::read(self.shared.join(name)).is_ok_and(|kept| kept == bytes);
        if let Some(name) = self.shared_names().into_iter().find(is_same) {
            return Ok(ChosenLayout::Shared(name));
        }
        let name = free_name(&self.shared, &path.file_stem().unwrap_or_default().to_string_lossy());
        let copy = self.shared.join(&name);
        let draft = Draft::new(&copy, |file| io::Write::write_all(file, &bytes));
        draft.and_then(Draft::commit).map_err(|cause| cause.in_file(&copy))?;
        Ok(ChosenLayout::Shared(name))
    }

    /// Moves the gallery's copy of a `.zip` file aside, since it may be the only one. Gives its new path.
    pub fn remove(&self, name: &str) -> Result<PathBuf> {
        let (path, aside) = (self.shared.join(name), self.shared.join("removed"));
        let kept =
            aside.join(free_name(&aside, &path.file_stem().unwrap_or_default().to_string_lossy()));
        let moved = fs::create_dir_all(&aside).and_then(|()| fs::rename(&path, &kept));
        moved.map(|()| kept).map_err(|cause| Message::from(cause).in_file(&path))
    }

    /// The player's own layout, if it has anything to share.
    pub fn shareable(&self) -> Result<Changes> {
        let changes =
            self.own.path().exists().then(|| self.read(&ChosenLayout::Own)).transpose()?;
        changes
            .filter(|changes| !changes.is_empty())
            .ok_or_else(|| msg!("your layout has no changes to share yet"))
    }

    /// Packs the player's own layout into a new file of `folder`, and gives that file's path.
    pub fn share(&self, name: &str, folder: &Path) -> Result<PathBuf> {
        let changes = self.shareable()?;
        if !name.contains(char::is_alphanumeric) {
            return Err(msg!("Type a name for your layout. Your friend will see it."));
        }
        let path = folder.join(free_name(folder, name.trim().trim_end_matches(".zip")));
        archive::pack(&changes, &path).map(|()| path)
    }
}

/// A name for a `.zip` file that every system takes, and that nothing in `folder` has yet.
fn free_name(folder: &Path, wanted: &str) -> String {
    let is_safe = |letter: &char| letter.is_alphanumeric() || " -_'()&+,!".contains(*letter);
    let stem: String = wanted.chars().filter(is_safe).take(LONGEST_NAME).collect();
    let stem = Some(stem.trim()).filter(|stem| !stem.is_empty()).unwrap_or("layout");
    let numbered = (2..).map(|number| format!("{stem} {number}.zip"));
    let mut names = [format!("{stem}.zip")].into_iter().chain(numbered);
    names.find(|name| !folder.join(name).exists()).unwrap_or_default()
}
