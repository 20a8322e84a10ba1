//! Looking at a finished game, and then going back to the one that was in play.

use brav_store::SaveId;

use crate::shell::{Change, Context, Table, TableEvent, TableExt};

pub struct Detour {
    pub left: SaveId,
    opened: SaveId,
}

impl Detour {
    /// Has `open` bring another game to the table. That is a detour if it is over, and the game before it was not.
    pub fn take<T: Table, E>(
        earlier: Option<Self>,
        table: &mut T,
        context: &mut Context,
        open: impl FnOnce(&mut T) -> Result<(), E>,
    ) -> Result<Option<Self>, E> {
        let (id, game) = (table.top().session.id().clone(), table.top().game());
        let in_play = (!game.line().is_empty() && !game.has_ended()).then_some(id);
        open(table)?;
        let left = in_play
            .or(earlier.map(|earlier| earlier.left))
            .filter(|_| table.top().game().is_over());
        if left.is_some() {
            table.handle(TableEvent::SetAside, context);
        }
        Ok(left.map(|left| Self { left, opened: table.top().session.id().clone() }))
    }

    /// Brings the game in play back once the review is left. The detour lasts until then, or until the player plays something else.
    pub fn follow<T: Table>(self, table: &mut T, context: &mut Context) -> Option<Self> {
        let top = table.top_mut();
        if *top.session.id() != self.opened || !top.game().is_over() {
            return None;
        } else if !top.is_playing() {
            return Some(self);
        }
        // The game that was left may have been deleted since.
        if top.session.open(&self.left).is_ok() {
            table.arrive(context);
        }
        None
    }

    /// Brings the game in play back, behind the page that is open.
    pub fn end<T: Table>(self, table: &mut T, context: &mut Context) {
        if table.top_mut().session.open(&self.left).is_ok() {
            table.handle(TableEvent::Changed(Change::OtherGame), context);
        }
    }
}
