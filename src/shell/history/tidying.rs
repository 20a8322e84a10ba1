//! Taking a game out of the player's History, on any table: deleting it, or giving it to another player.

use brav_core::play::{PersonId, Start, Summary, calendar};
use brav_core::words::{Result, isolated, msg};
use brav_store::SaveId;

use crate::shell::{Change, Context, Table, TableEvent};

pub fn give<T: Table>(
    table: &mut T,
    id: &SaveId,
    to: PersonId,
    context: &mut Context,
) -> Result<()> {
    let game = table.top().session.saved(id)?;
    let Some(heir) = context.people.roster.get(to).filter(|_| T::can_give(&Summary::of(&game), to))
    else {
        return Ok(());
    };
    let was_on_table = id == table.top().session.id();
    table.top_mut().session.give(id, &heir.folder, || T::first_start(context.settings))?;
    table.follow_giving(id, &game, heir);
    clear_table(table, was_on_table, context);
    context.announce(msg!("The game now belongs to {}.", isolated(&heir.called(context.language))));
    Ok(())
}

pub fn delete<T: Table>(table: &mut T, id: &SaveId, context: &mut Context) -> Result<()> {
    let game = table.top().session.saved(id)?;
    // A friend waits for an online game, and the game of the day would come back as a first try.
    let is_todays = game.start().dealt().is_some_and(|dealt| dealt.day == Some(calendar::today()));
    if game.is_live() || is_todays && !game.has_ended() {
        return Err(msg!("This game can be deleted once it is over."));
    }
    let was_on_table = id == table.top().session.id();
    table.top_mut().session.delete(id, || T::first_start(context.settings))?;
    clear_table(table, was_on_table, context);
    Ok(())
}

pub fn restore<T: Table>(table: &mut T, id: &SaveId, context: &mut Context) -> Result<()> {
    table.top_mut().session.restore(id)?;
    context.announce(msg!("The game is back."));
    Ok(())
}

fn clear_table<T: Table>(table: &mut T, was_on_table: bool, context: &mut Context) {
    if was_on_table {
        table.top_mut().return_to_game();
        table.handle(TableEvent::SetAside, context);
        table.handle(TableEvent::Changed(Change::OtherGame), context);
    }
}
