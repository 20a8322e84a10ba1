//! Where files live.

use std::fs;
use std::path::PathBuf;

use directories::{ProjectDirs, UserDirs};

use super::{JournalFile, Profile, disk};

#[derive(Clone, Debug)]
pub struct Folders {
    pub settings_file: PathBuf,
    pub data: PathBuf,
    /// Files that can be made again.
    pub cache: PathBuf,
    /// Where copies of games are offered to go.
    pub documents: PathBuf,
}

impl Folders {
    /// The platform's folders, or `BRAV_HOME`. A `settings_file` that is given wins over both.
    pub fn find(settings_file: Option<PathBuf>) -> Self {
        let home = std::env::var_os("BRAV_HOME").filter(|home| !home.is_empty());
        let mut folders = match (home, ProjectDirs::from("", "", "domino-brav")) {
            (Some(home), _) => Self::all_in(home.into()),
            (None, Some(project)) => Self {
                settings_file: project.config_dir().join("settings.toml"),
                data: project.data_dir().into(),
                cache: project.cache_dir().into(),
                documents: UserDirs::new()
                    .map(|user| user.document_dir().unwrap_or(user.home_dir()).into())
                    .unwrap_or_default(),
            },
            (None, None) => Self::all_in("domino-brav".into()),
        };
        folders.settings_file = settings_file.unwrap_or(folders.settings_file);
        folders
    }

    pub fn all_in(home: PathBuf) -> Self {
        let (settings_file, cache) = (home.join("settings.toml"), home.join("cache"));
        Self { settings_file, cache, data: home.clone(), documents: home }
    }

    pub fn log_file(&self) -> PathBuf {
        self.data.join("brav.log")
    }

    /// The same folders, but with a player's own for the data.
    pub fn of(&self, player: &Profile) -> Self {
        Self { data: player.folder.clone(), ..self.clone() }
    }

    /// The tidying that is done in the background when a player comes.
    pub fn tidy(&self) {
        self.remove_abandoned_drafts();
        JournalFile::protect_all(&self.data);
    }

    /// Clears away the half-written files that a killed program left in any of our folders.
    pub fn remove_abandoned_drafts(&self) {
        let inner =
            fs::read_dir(&self.data).into_iter().flatten().flatten().map(|entry| entry.path());
        let own =
            [self.data.clone(), disk::folder_of(&disk::link_target(&self.settings_file)).into()];
        inner.chain(own).for_each(|folder| disk::remove_abandoned_drafts(&folder));
    }
}
