//! The links that a table has to friends, and the journals from which they start again.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::Duration;

use brav_core::play::{Conditions, Duel, Record, Start};
use brav_core::words::{Result, msg};
use brav_online::{
    End, Identity, Intent, Invitation, Journal, Journals, Link, Party, Route, Status,
};
use brav_store::{JournalFile, SaveId, Session};

use super::identity;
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
    /// The meetings that have had a game, and have no link until the player asks for one.
    dormant: Vec<Status<G>>,
    /// The player has asked to hear from every friend.
    is_online: bool,
    /// The game that was on the table at the last update, and whether the dialog was open.
    last_seen: Option<(SaveId, bool)>,
    /// While another window holds the link of the game on the table, when to look at it again.
    next_look: Option<Duration>,
}

/// Whether a meeting has had a game, and the friend has not ended it for good.
fn is_friend<G: Duel>(status: &Status<G>) -> bool {
    status.game.is_some() && !(status.has_ended() && matches!(status.end, Some(End::Left(_))))
}

/// Whether a game with a clock is under way. It has a link only while it is on the table, so that both clocks stop
/// and the friend sees why.
fn is_timed<G: Duel>(status: &Status<G>) -> bool {
    status.record().is_some_and(|game| game.is_live() && game.conditions().minutes > 0)
}

pub fn route(context: &Context) -> Result<Route> {
    Route::of(context.settings, context.has_faulty_settings)
}

impl<G: Duel> Friends<G> {
    pub fn new(data: &Path) -> Self {
        let folder = data.join(G::NAME).join(JournalFile::WINDOW_FOLDER);
        let (links, untold, dormant) = Default::default();
        Self { folder, links, untold, dormant, is_online: false, last_seen: None, next_look: None }
    }

    pub fn statuses(&self) -> impl Iterator<Item = &Status<G>> {
        self.links.iter().map(Link::status)
    }

    /// How things stand with each friend, the latest game first.
    pub fn all(&self) -> Vec<&Status<G>> {
        let mut all: Vec<&Status<G>> =
            self.statuses().chain(&self.dormant).filter(|status| is_friend(status)).collect();
        all.sort_by_key(|status| Reverse(status.id()));
        all
    }

    /// How things stand with the friend whose newest game this is.
    pub fn status_of(&self, id: &SaveId) -> Option<&Status<G>> {
        self.all().into_iter().find(|status| status.id() == Some(id))
    }

    pub fn is_online(&self) -> bool {
        self.is_online
    }

    /// Whether a friend has no link, and so could be waiting unheard.
    pub fn has_unheard(&self) -> bool {
        self.dormant.iter().any(|status| is_friend(status) && !is_timed(status))
    }

    /// The online games that are under way, other than the one on the table.
    pub fn games_besides(&self, on_table: &SaveId) -> impl Iterator<Item = &(SaveId, Record<G>)> {
        let games = self.statuses().chain(&self.dormant).filter_map(|status| status.game.as_ref());
        games.filter(move |(id, game)| id != on_table && game.is_live())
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

    pub fn invite(
        &mut self,
        own: Identity,
        conditions: Conditions,
        context: &Context,
    ) -> Result<()> {
        let route = route(context)?;
        self.open(Journal::hosting(&self.folder, own, conditions)?, route, context)
    }

    pub fn join(
        &mut self,
        own: Identity,
        invitation: Invitation,
        session: &mut Session<G>,
        context: &Context,
    ) -> Result<()> {
        let route = route(context)?;
        let journal = Journals::joining(&self.folder, own, invitation)?;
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
        self.dormant.retain(|status| status.id() != Some(id));
    }

    /// Opens a link to a friend who is known already. That alone brings no game to the table.
    fn wake(&mut self, mut journal: Journal<G>, context: &Context) -> Result<()> {
        let own = identity::usual(context.people, context.settings);
        if !own.name.is_empty() {
            journal.introduce(&own);
        }
        let link = Link::open(journal, route(context)?, context.waker)?;
        link.status().id().into_iter().for_each(|id| self.unlink(id));
        self.links.push(link);
        Ok(())
    }

    /// The journal whose newest game this is, unless a link holds it.
    fn journal_of(&self, id: &SaveId) -> Result<Option<Journal<G>>> {
        let Journals::<G> { free, taken, .. } = Journals::read(&self.folder);
        match taken.contains(id) {
            true => Err(played_elsewhere()),
            false => Ok(free
                .into_iter()
                .find(|journal| journal.game().is_some_and(|(own, _)| own == *id))),
        }
    }

    /// Offers a friend a game or calls one off. Only an offer opens a link where there is none.
    pub fn submit(
        &mut self,
        id: &SaveId,
        intent: Intent<G::Move>,
        context: &Context,
    ) -> Result<()> {
        if let Some(link) = self.of_game(id).filter(|link| link.status().end.is_none()) {
            link.submit(intent);
            return Ok(());
        }
        let Some(mut journal) = self.journal_of(id)? else { return Ok(()) };
        route(context)?;
        journal.submit(intent)?;
        if matches!(intent, Intent::Offer(_)) {
            return self.wake(journal, context);
        }
        self.unlink(id);
        self.dormant.push(journal.status());
        Ok(())
    }

    pub fn go_online(&mut self, is_online: bool, context: &Context) -> Result<()> {
        if is_online {
            route(context)?;
            self.last_seen = None;
        }
        self.is_online = is_online;
        Ok(())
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

    /// Ends a meeting for good, unless another window has taken it up. A friend who is connected is told.
    pub fn forget(&mut self, id: &SaveId) -> Result<()> {
        match self.of_game(id).filter(|link| link.status().end.is_none()) {
            Some(link) => link.leave(),
            None => self
                .journal_of(id)
                .inspect_err(|_| self.last_seen = None)?
                .into_iter()
                .for_each(Journal::remove),
        }
        self.unlink(id);
        Ok(())
    }

    /// Reopens the links of the game on the table, of an open invitation and of the player's challenges.
    /// Other friends wait until the player asks.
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
        // A link that was just dropped may still hold its journal.
        self.dormant.retain(|status| status.id().is_some_and(|id| taken.contains(id)));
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
        let status = journal.status();
        let Some(id) = status.id().cloned() else {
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
            Standing::Current => {
                let is_unsettled =
                    !status.has_ended() || !status.is_delivered || status.offer.is_some();
                let wants_link = (self.is_online && !is_timed(&status))
                    || status.offerer() == Some(Party::Player)
                    || (id == *session.id() && is_unsettled);
                // The friend is listed even if no link can be opened.
                self.dormant.push(status);
                if wants_link {
                    self.wake(journal, context)?;
                }
            }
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

    /// Drops the links that are no longer needed. Their friends stay in the list.
    pub fn tidy(&mut self, on_table: &SaveId) {
        let is_idle = |link: &mut Link<G>| {
            let status = link.status();
            let is_done = status.has_ended()
                && status.is_delivered
                && status.offer.is_none()
                && !self.is_online;
            status.id() != Some(on_table)
                && (is_done || status.end.is_some() || is_timed(status) && status.is_delivered)
        };
        for link in self.links.extract_if(.., is_idle).filter(|link| is_friend(link.status())) {
            self.dormant.push(Status {
                is_connected: false,
                is_network_down: false,
                end: None,
                ..link.status().clone()
            });
        }
    }
}

fn step_within<G: Duel>(link: &mut Link<G>, patience: Duration) -> Option<Step<G>> {
    let before = link.advance(patience)?;
    Some((Some(before), link.status().clone()))
}
