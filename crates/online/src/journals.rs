//! The journals in one folder. Backups, synced folders and other running copies all leave theirs there.

use std::path::Path;

use brav_core::play::Duel;
use brav_core::words::{Message, Result, msg};
use brav_store::{JournalFile, SaveId};

use super::invitation::Invitation;
use super::journal::{Contents, Journal};
use super::protocol::{Identity, Role};

pub struct Journals<G: Duel> {
    /// A journal for each meeting that no link holds, oldest first.
    pub free: Vec<Journal<G>>,
    /// The games of the meetings that a link holds, in this copy of the program or another.
    pub taken: Vec<SaveId>,
    pub problems: Vec<Message>,
}

impl<G: Duel> Journals<G> {
    /// Reads the folder, and clears away copies that add nothing and invitations that have expired.
    pub fn read(folder: &Path) -> Self {
        let mut journals = Self { free: Vec::new(), taken: Vec::new(), problems: Vec::new() };
        let mut files: Vec<(JournalFile, Contents)> = Vec::new();
        for file in JournalFile::all(folder) {
            match file.read() {
                Ok(Some(contents)) => files.push((file, contents)),
                _ if file.is_taken() => {}
                Ok(None) => file.remove(),
                Err(cause) => journals.lose(file.set_aside(cause)),
            }
        }
        // A copy can have any name, so a meeting is known by its key.
        while let Some(key) = files.first().map(|(_, contents)| contents.meeting.secret_key) {
            let copies = files.extract_if(.., |(_, contents)| contents.meeting.secret_key == key);
            journals.add_meeting(copies.collect());
        }
        journals
    }

    /// An invitation that this player has used before takes them back to its game.
    pub fn joining(folder: &Path, own: Identity, invitation: Invitation) -> Result<Journal<G>> {
        if invitation.game != G::NAME {
            return Err(msg!("this invitation is for {}, not for {}", invitation.game, G::NAME));
        }
        let is_same = |journal: &Journal<G>| {
            !journal.is_host() && journal.meeting.invitation.host.key == invitation.host.key
        };
        let Some(mut earlier) = Self::read(folder).free.into_iter().find(is_same) else {
            return Journal::new(folder, Role::Guest, own, invitation);
        };
        earlier.meeting.invitation = invitation;
        Ok(earlier)
    }

    fn add_meeting(&mut self, copies: Vec<(JournalFile, Contents)>) {
        if copies.iter().any(|(file, _)| file.is_taken()) {
            let names = copies.iter().flat_map(|(_, contents)| &contents.meeting.games);
            return self.taken.extend(names.filter_map(|name| SaveId::from_name(name)));
        }
        let restored = copies.into_iter().filter_map(|(file, contents)| {
            Journal::restore(file, contents).map_err(|cause| self.lose(cause)).ok()
        });
        let mut copies: Vec<Journal<G>> = restored.collect();
        copies.sort_by_key(|copy| copy.exchange.transcript().progress());
        let Some(furthest) = copies.pop() else { return };
        for copy in copies {
            if furthest.exchange.transcript().includes(copy.exchange.transcript()) {
                copy.remove();
            } else {
                let cause = msg!("another copy of this journal has gone on differently");
                self.problems.push(copy.file.set_aside(cause));
            }
        }
        match furthest.expiry() {
            Some(expiry) => {
                self.problems.push(expiry);
                furthest.remove();
            }
            None => self.free.push(furthest),
        }
    }

    fn lose(&mut self, cause: Message) {
        self.problems.push(cause.at(msg!("An online game cannot go on")));
    }
}
