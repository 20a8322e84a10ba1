//! Giving a game to another player, on any table.

use brav_core::play::{PersonId, Summary};
use brav_core::words::{Result, isolated, msg};
use brav_store::SaveId;

use super::{Change, Context, Table, TableEvent};

pub fn give<T: Table>(
    table: &mut T,
    id: &SaveId,
    to: PersonId,
    context: &mut Context,
) -> Result<()> {
    let Some(heir) = context.people.roster.get(to) else { return Ok(()) };
    let game = table.top().session.saved(id)?;
    if !T::can_give(&Summary::of(&game), to) {
        return Ok(());
    }

    let was_on_table = id == table.top().session.id();
    table.top_mut().session.give(id, &heir.folder, || T::first_start(context.settings))?;
    table.follow_giving(id, &game, heir);
    if was_on_table {
        table.top_mut().return_to_game();
        table.handle(TableEvent::Changed(Change::OtherGame), context);
    }
    context.announce(msg!("The game now belongs to {}.", isolated(&heir.called(context.language))));
    Ok(())
}
