//! The links that a table has to friends, and the journals from which they start again.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use brav_core::play::{Duel, Record, Start};
use brav_core::words::{Result, msg};
use brav_online::{Invitation, Journal, Journals, Link, Route, Status};
use brav_store::{JournalFile, SaveId, Session};

use super::saves::{self, Standing};
use super::words::played_elsewhere;
use crate::shell::Context;
use crate::ui::Screen;

/// How often the table looks at a game that another window is playing.
const LOOK_INTERVAL: Duration = Duration::from_secs(1);

/// A change of a link: its status before, unless the link is new, and its status now.
pub type Step<G> = (Option<Status<G>>, Status<G>);

pub struct Friends<G: Duel> {
    folder: PathBuf,
    links: Vec<Link<G>>,
    /// The changes of links that the table has not yet followed.
    untold: VecDeque<Step<G>>,
    /// The games under way that have a journal, and get a link once they are opened. Newest first.
    dormant: Vec<(SaveId, Record<G>)>,
    /// The game that was on the table at the last update, and whether the dialog was open.
    last_seen: Option<(SaveId, bool)>,
    /// While another window holds the link of the game on the table, when to look at it again.
    next_look: Option<Duration>,
}

pub fn route(context: &Context) -> Result<Route> {
    Route::of(context.settings, context.has_faulty_settings)
}

impl<G: Duel> Friends<G> {
    pub fn new(data: &Path) -> Self {
        let folder = data.join(G::NAME).join(JournalFile::WINDOW_FOLDER);
        let (links, untold, dormant) = Default::default();
        Self { folder, links, untold, dormant, last_seen: None, next_look: None }
    }

    pub fn statuses(&self) -> impl Iterator<Item = &Status<G>> {
        self.links.iter().map(Link::status)
    }

    /// The online games that are under way, other than the one on the table.
    pub fn games_besides(&self, on_table: &SaveId) -> impl Iterator<Item = &(SaveId, Record<G>)> {
        let games = self.statuses().filter_map(|status| status.game.as_ref());
        let dormant = self.dormant.iter().filter(|(id, _)| self.of_game(id).is_none());
        games.chain(dormant).filter(move |(id, game)| id != on_table && game.is_live())
    }

    /// Whether another window is playing the game on the table, so that this one only follows it.
    pub fn is_played_elsewhere(&self) -> bool {
        self.next_look.is_some()
    }

    pub fn of_game(&self, id: &SaveId) -> Option<&Link<G>> {
        self.links.iter().find(|link| link.status().id() == Some(id))
    }

    /// The link whose first game has yet to begin.
    pub fn awaited(&self) -> Option<&Link<G>> {
        self.links.iter().find(|link| link.status().game.is_none())
    }

    pub fn of_host(&self, invitation: &Invitation) -> Option<&Link<G>> {
        let is_running = |link: &&Link<G>| link.status().end.is_none();
        self.links.iter().filter(is_running).find(|link| link.status().has_host_of(invitation))
    }

    pub fn invite(&mut self, name: &str, context: &Context) -> Result<()> {
        let route = route(context)?;
        self.open(Journal::hosting(&self.folder, name)?, route, context)
    }

    pub fn join(
        &mut self,
        name: &str,
        invitation: Invitation,
        session: &mut Session<G>,
        context: &Context,
    ) -> Result<()> {
        let route = route(context)?;
        let journal = Journals::joining(&self.folder, name, invitation)?;
        if saves::catch_up(&journal, session) != Standing::Current {
            return Err(msg!(
                "This invitation has been used, and its game has gone on without the link. Ask your friend for a new one."
            ));
        }
        self.open(journal, route, context)
    }

    /// Opens a link in the place of the one that its game had, or of the one that was awaited.
    fn open(&mut self, journal: Journal<G>, route: Route, context: &Context) -> Result<()> {
        let link = Link::open(journal, route, context.waker)?;
        match link.status().id() {
            Some(id) => self.unlink(id),
            None => self.withdraw(),
        }
        self.untold.push_back((None, link.status().clone()));
        self.links.push(link);
        Ok(())
    }

    fn unlink(&mut self, id: &SaveId) {
        self.links.retain(|link| link.status().id() != Some(id));
    }

    /// Withdraws the invitation, or stops joining.
    pub fn withdraw(&mut self) {
        self.links
            .extract_if(.., |link| link.status().game.is_none())
            .for_each(|link| link.leave());
    }

    /// Has a broken link start again from its journal.
    pub fn retry(&mut self, id: &SaveId) {
        self.unlink(id);
        self.last_seen = None;
    }

    /// Removes the journal of a game whose link has stopped, unless another window has taken it up.
    pub fn forget(&mut self, id: &SaveId) -> Result<()> {
        self.unlink(id);
        let Journals::<G> { free, taken, .. } = Journals::read(&self.folder);
        if taken.contains(id) {
            self.last_seen = None;
            return Err(played_elsewhere());
        }
        let is_its = |journal: &Journal<G>| journal.game().is_some_and(|(own, _)| own == *id);
        free.into_iter().filter(is_its).for_each(Journal::remove);
        Ok(())
    }

    /// Reopens the links of the game on the table and of an open invitation. Other games wait until
    /// they are opened.
    pub fn resume(&mut self, session: &mut Session<G>, context: &mut Context) {
        let (id, is_open) = (session.id().clone(), context.screen == Some(Screen::Online));
        let is_online = session.game().start().is_online() || self.is_played_elsewhere();
        let is_new = (self.last_seen.replace((id.clone(), is_open)))
            .is_none_or(|(last, was_open)| (last != id && is_online) || (is_open && !was_open));
        if is_new || self.next_look.is_some_and(|time| time <= context.now) {
            self.search(session, context);
        }
        context.wake_at(self.next_look);
    }

    fn search(&mut self, session: &mut Session<G>, context: &mut Context) {
        let Journals { free, taken, problems } = Journals::read(&self.folder);
        problems.into_iter().for_each(|problem| context.report(problem));
        let id = session.id().clone();
        let lacks_link = session.game().is_live() && self.of_game(&id).is_none();
        if lacks_link {
            session.reread(&id);
        }
        self.next_look = (lacks_link && taken.contains(&id)).then(|| context.now + LOOK_INTERVAL);
        self.dormant.clear();
        for journal in free.into_iter().rev() {
            self.take_up(journal, session, context)
                .unwrap_or_else(|problem| context.report(problem));
        }
    }

    fn take_up(
        &mut self,
        journal: Journal<G>,
        session: &mut Session<G>,
        context: &Context,
    ) -> Result<()> {
        let Some((id, record)) = journal.game() else {
            return match self.awaited() {
                None => self.open(journal, route(context)?, context),
                Some(_) => Ok(()),
            };
        };
        // A link that has broken starts again only when the player says so.
        if self.of_game(&id).is_some() {
            return Ok(());
        }
        match saves::catch_up(&journal, session) {
            Standing::Behind => {}
            Standing::Obsolete => journal.remove(),
            Standing::Current if journal.is_settled() => journal.remove(),
            Standing::Current if id == *session.id() => {
                self.open(journal, route(context)?, context)?
            }
            Standing::Current => self.dormant.push((id, record)),
        }
        Ok(())
    }

    /// The next change of any link.
    pub fn advance(&mut self) -> Option<Step<G>> {
        let step = |link: &mut Link<G>| step_within(link, Duration::ZERO);
        self.untold.pop_front().or_else(|| self.links.iter_mut().find_map(step))
    }

    /// Gives the link of a game some time to change, so that `advance` has that change at once.
    pub fn await_change(&mut self, id: &SaveId, patience: Duration) {
        let link = self.links.iter_mut().find(|link| link.status().id() == Some(id));
        self.untold.extend(link.and_then(|link| step_within(link, patience)));
    }

    /// Drops the links that are no longer needed. Turning from a finished game to another counts as
    /// saying goodbye.
    pub fn tidy(&mut self, on_table: &SaveId) {
        self.links.retain(|link| {
            let status = link.status();
            let is_done = status.has_ended() && status.is_delivered;
            if status.id() == Some(on_table) {
                return true;
            } else if is_done {
                link.leave();
            }
            !is_done && status.end.is_none()
        });
    }
}

fn step_within<G: Duel>(link: &mut Link<G>, patience: Duration) -> Option<Step<G>> {
    let before = link.advance(patience)?;
    Some((Some(before), link.status().clone()))
}
