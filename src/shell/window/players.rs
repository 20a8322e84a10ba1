//! Changing who plays, and the Players dialog.

use std::rc::Rc;
use std::time::Duration;

use brav_core::play::{Avatar, PersonId};
use brav_core::settings::online;
use brav_core::words::{Result, isolated, msg};
use brav_store::{Guest, Profile, Roster};

use super::Shell;
use crate::shell::host::TableCommand;
use crate::shell::notices::Topic;
use crate::shell::{People, Rows, TableEvent, View};
use crate::ui::{self, Screen};

/// A player who comes straight back should find their last moves on disk, so a change of player
/// waits this long for them.
const PATIENCE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct PlayerRows {
    all: Rows<ui::Person>,
    others: Rows<ui::Person>,
    removed: Rows<ui::Person>,
}

fn avatar(face: i32) -> Avatar {
    u8::try_from(face).unwrap_or_default().into()
}

impl Shell {
    /// Reads the players again, since another copy of the program may have changed them.
    pub(super) fn read_players(&mut self) {
        let (roster, problems) = Roster::read(&self.folders.data);
        self.dialog.problem = problems.into_iter().next();
        self.adopt(roster);
    }

    fn adopt(&mut self, roster: Roster) {
        let current = roster.get(self.people.current.id).unwrap_or(&self.people.current).clone();
        self.people = Rc::new(People { roster, current });
    }

    fn change_roster(
        &mut self,
        change: impl FnOnce(&mut Roster) -> Result<PersonId>,
    ) -> Result<PersonId> {
        let mut roster = self.people.roster.clone();
        let changed = change(&mut roster);
        self.dialog.problem = None;
        self.adopt(roster);
        changed
    }

    pub fn choose_player(&mut self, id: PersonId) -> Result<()> {
        self.change_player(id)?;
        self.show(Screen::Table);
        Ok(())
    }

    pub fn choose_player_named(&mut self, name: &str) -> Result<()> {
        self.read_players();
        self.choose_player(self.people.roster.named(name)?.id)
    }

    pub fn add_player(&mut self, name: &str, face: i32) -> Result<()> {
        let id = self.change_roster(|roster| roster.add(name, avatar(face)))?;
        self.change_player(id)
    }

    pub fn edit_player(&mut self, name: &str, face: i32) -> Result<()> {
        let id = self.people.current.id;
        self.change_roster(|roster| roster.edit(id, name, avatar(face))).map(drop)
    }

    pub fn remove_player(&mut self) -> Result<()> {
        let id = self.people.current.id;
        self.change_roster(|roster| roster.set_removed(id, true))?;
        self.change_player(self.people.roster.first().id)
    }

    pub fn restore_player(&mut self, id: PersonId) -> Result<()> {
        self.change_roster(|roster| roster.set_removed(id, false)).map(drop)
    }

    /// A guest's games last until the program ends.
    fn guest(&mut self) -> Result<Profile> {
        let guest = self.guest.take().map_or_else(Guest::new, Ok)?;
        Ok(self.guest.insert(guest).profile())
    }

    /// Puts another player's games on the tables, and leaves the screen as it is.
    fn change_player(&mut self, id: PersonId) -> Result<()> {
        if id == self.people.current.id {
            return Ok(());
        }
        let known = self.people.roster.get(id).cloned();
        let current = known.map_or_else(|| self.guest(), Ok)?;
        self.tell_table(TableCommand::Tell(TableEvent::Suspended));
        for table in 0..self.tables.open.len() {
            self.with_table(table, |host, context| host.run(TableCommand::SaveClocks, context));
        }
        self.autosave.flush(PATIENCE);
        self.people = Rc::new(People { roster: self.people.roster.clone(), current });
        self.tables.reopen(&self.people, self.preferences.settings(), &self.autosave);
        self.arrivals = self.arrivals.wrapping_add(1);
        self.notices.clear(Topic::Table);
        self.greet_player();
        let name = isolated(&self.people.current.called(self.preferences.language()));
        self.announce(msg!("{} is playing.", name));
        Ok(())
    }

    /// Tidies the current player's folder, and notes that the next start is theirs.
    pub(super) fn greet_player(&self) {
        let (folders, memory) = (self.folders.of(&self.people.current), self.memory.clone());
        let has_company = !self.people.is_guest()
            && self.people.others().chain(self.people.roster.removed()).next().is_some();
        let id =
            has_company.then(|| ("window", "player", self.people.current.id.to_string().into()));
        self.writer.run(move || {
            id.into_iter().for_each(|id| drop(memory.set([id])));
            folders.tidy();
        });
    }

    pub(super) fn draw_players(&self, view: &View) {
        let (people, rows, adapter) =
            (&self.people, &self.player_rows, view.adapter::<ui::Players>());
        let person = |player: &Profile| ui::Person {
            id: player.id.to_string().into(),
            name: isolated(&player.called(view.language)).into(),
            typed_name: player.name.as_str().into(),
            face: player.face.number().into(),
        };
        adapter.set_current(person(&people.current));
        adapter.set_online_name(view.settings.get(&online::NAME).0.into());
        adapter.set_is_guest(people.is_guest());
        adapter.set_all(rows.all.showing(people.roster.players().map(person)));
        adapter.set_others(rows.others.showing(people.others().map(person)));
        adapter.set_removed(rows.removed.showing(people.roster.removed().map(person)));
        adapter.set_free_face(people.roster.free_face().number().into());
    }
}
