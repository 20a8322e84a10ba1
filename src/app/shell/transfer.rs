//! Games going in and out: by the clipboard, a typed path or the system's file chooser.

use std::path::Path;

use slint::ComponentHandle;

use super::{GameEntry, Shell, files};
use crate::app::ui::Screen;
use crate::online::Invitation;
use crate::play::DealCode;
use crate::store::{Source, save};
use crate::words::{Result, msg};

pub fn copy(shell: &mut Shell) {
    shell.window.invoke_copy(shell.tables().host().shared_text().into());
    shell.announce(msg!("The game is copied as text."));
    shell.show(Screen::Table);
}

pub fn paste(shell: &mut Shell) {
    let text = shell.window.invoke_paste();
    match shell.screen() {
        _ if Invitation::is_meant_by(&text) => shell.attempt(|shell| open_invitation(shell, &text)),
        Screen::Online => shell.receive_invitation(&text),
        Screen::Table | Screen::Open => paste_game(shell, &text),
        _ => {}
    }
}

/// It only opens the dialog. A link from anyone must not take the player online by itself.
pub fn open_invitation(shell: &mut Shell, text: &str) -> Result<()> {
    let invitation: Invitation = text.parse()?;
    if let Some(game) = GameEntry::named(shell.games, &invitation.game) {
        shell.switch_to(game.id);
        shell.receive_invitation(&invitation.to_string());
    }
    Ok(())
}

fn paste_game(shell: &mut Shell, text: &str) {
    match shell.import(Source::Pasted(text)) {
        Ok(()) => {}
        Err(_) if DealCode::begins(text) => {
            shell.show(Screen::NewGame);
            shell.dialog().offered_code = text.trim().to_owned();
        }
        Err(problem) => shell.refuse(problem),
    }
}

pub fn open_typed(shell: &mut Shell, typed: &str) -> Result<()> {
    let path = files::typed_path(typed, &shell.folders.documents)?;
    open_file(shell, &path)
}

/// The desktop hands over a link that was clicked in the same way as a file.
pub fn open_file(shell: &mut Shell, path: &Path) -> Result<()> {
    if let Some(link) = path.to_str().filter(|text| Invitation::is_meant_by(text)) {
        return open_invitation(shell, link);
    }
    shell.switch_to(GameEntry::for_file(shell.games, path, shell.tables().game()).id);
    // What names no file may be a game in itself, such as an id of Mines.
    let name = path.file_name().and_then(|name| name.to_str()).filter(|_| !path.exists());
    match name.map(|name| shell.import(Source::Pasted(name))) {
        Some(Ok(())) => Ok(()),
        _ => shell.import(Source::File(path)),
    }
}

/// A file that is already there is replaced only at the second asking.
pub fn save_typed(shell: &mut Shell, typed: &str) -> Result<()> {
    let path = files::file_to_save(
        &files::typed_path(typed, &shell.folders.documents)?,
        shell.tables().game().name,
    );
    if path.exists() && shell.dialog().would_replace.replace(path.clone()).as_ref() != Some(&path) {
        return Err(msg!("{} is already there. Replace it?", path.display()));
    }
    shell.save_copy(path, shell.tables().host().save_text());
    Ok(())
}

/// Asks the system's file chooser, without holding up the window.
pub fn browse(shell: &mut Shell) {
    if shell.is_browsing {
        return;
    }
    let (handle, game) = (shell.handle.clone(), shell.tables().game().name);
    // The game is taken now, since another may be on the table when the chooser answers.
    let to_save = (shell.screen() == Screen::Save).then(|| shell.tables().host().save_text());
    let foreign = shell.games.iter().filter(|_| to_save.is_none()).flat_map(|game| game.extensions);
    let extensions: Vec<&str> = foreign.copied().chain([save::EXTENSION]).collect();
    let chooser = files::chooser(shell.window.window(), &shell.folders.documents, &extensions);
    let asking = slint::spawn_local(async move {
        let answer = match to_save {
            Some(_) => {
                files::chosen(chooser.set_file_name(files::suggested_name(game)).save_file()).await
            }
            None => files::chosen(chooser.pick_file()).await,
        };
        handle.act(|shell| {
            shell.is_browsing = false;
            shell.attempt(|shell| match (answer.transpose()?, to_save) {
                (Some(path), Some(text)) => save_chosen(shell, &path, game, text),
                (Some(path), None) => open_file(shell, &path),
                (None, _) => Ok(()),
            });
        });
    });
    shell.is_browsing = asking.is_ok();
}

/// The chooser has asked about replacing `chosen`, but not about that name with an ending added.
pub fn save_chosen(shell: &mut Shell, chosen: &Path, game: &str, text: String) -> Result<()> {
    let path = files::file_to_save(chosen, game);
    if path != chosen && path.exists() {
        return Err(msg!("{} is already there, so nothing was saved", path.display()));
    }
    shell.save_copy(path, text);
    Ok(())
}
