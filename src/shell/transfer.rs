//! Games going in and out: by the clipboard, a typed path or the system's file chooser.

use std::path::Path;

use brav_core::play::DealCode;
use brav_core::words::{Result, msg};
use brav_online::Invitation;
use brav_store::{Source, layout, save};
use slint::ComponentHandle;

pub use super::files::Copies;
use super::host::TableCommand;
use super::{GameEntry, Shell, files};
use crate::ui::Screen;

pub fn copy(shell: &mut Shell) {
    let is_sharing = shell.screen() == Screen::Save;
    shell.show(Screen::Table);
    shell.tell_table(if is_sharing { TableCommand::CopyWhole } else { TableCommand::Copy });
}

pub fn paste(shell: &mut Shell) {
    let text = shell.window.invoke_paste();
    match shell.screen() {
        _ if is_link(&text) => shell.attempt(|shell| open_invitation(shell, &text)),
        Screen::Online => shell.receive_invitation(&text),
        Screen::Table | Screen::Open | Screen::GameDialog => paste_game(shell, &text),
        _ => {}
    }
}

/// Whether the text is meant as a `brav:` link. Any web page can hand one over, so a link is read
/// as an invitation or refused, and never opened as anything else.
fn is_link(text: &str) -> bool {
    let scheme = text.trim_start().split_once(':').map(|(scheme, _)| scheme);
    scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("brav"))
        || Invitation::is_meant_by(text)
}

/// Opens the Online dialog with an invitation, but does not join: a link must not take the player
/// online by itself.
pub fn open_invitation(shell: &mut Shell, text: &str) -> Result<()> {
    let invitation = Invitation::read(text, brav_games::PLAYED_ONLINE)?;
    if let Some(game) = GameEntry::named(shell.games, &invitation.game) {
        shell.switch_to(game.id);
        shell.receive_invitation(&invitation.to_string());
    }
    Ok(())
}

fn paste_game(shell: &mut Shell, text: &str) {
    match (shell.import(Source::Pasted(text)), DealCode::pasted(text)) {
        (Ok(()), _) => {}
        (Err(_), Some(code)) => {
            shell.switch_to(GameEntry::for_code(shell.games, &code, shell.tables().game()).id);
            shell.show(Screen::NewGame);
            shell.dialog().offered_code = code;
        }
        (Err(problem), None) => {
            let mut others = shell.games.iter().filter(|_| shell.screen() == Screen::Table);
            match others.find(|game| game.id != shell.tables().game().id && (game.reads)(text)) {
                Some(game) => {
                    shell.switch_to(game.id);
                    shell.attempt(|shell| shell.import(Source::Pasted(text)));
                }
                None => shell.refuse(problem),
            }
        }
    }
}

pub fn open_typed(shell: &mut Shell, typed: &str) -> Result<()> {
    if is_link(typed) {
        return open_invitation(shell, typed);
    }
    let path = files::typed_path(typed, &shell.folders.documents)?;
    open_file(shell, &path)
}

/// Opens a file or a link, since the desktop hands over a clicked link in the same way as a file.
pub fn open_file(shell: &mut Shell, path: &Path) -> Result<()> {
    if let Some(link) = path.to_str().filter(|text| is_link(text)) {
        return open_invitation(shell, link);
    }
    if layout::is_archive(path) || (shell.is_in_gallery() && !is_game_file(shell, path)) {
        return shell.add_layout(path);
    }
    shell.switch_to(GameEntry::for_file(shell.games, path, shell.tables().game()).id);
    // A name that is no file may itself describe a game, as the id of a Mines board does.
    let is_file = path.exists() || is_game_file(shell, path);
    let name = path.file_name().and_then(|name| name.to_str()).filter(|_| !is_file);
    match name.map(|name| shell.import(Source::Pasted(name))) {
        Some(Ok(())) => Ok(()),
        _ => shell.import(Source::File(path)),
    }
}

fn is_game_file(shell: &Shell, path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default();
    game_endings(shell).iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn game_endings(shell: &Shell) -> Vec<&'static str> {
    shell.games.iter().flat_map(|game| game.extensions).copied().chain([save::EXTENSION]).collect()
}

/// Saves a copy at a typed path. An existing file is replaced only when the player asks a second time.
pub fn save_typed(shell: &mut Shell, typed: &str) -> Result<()> {
    let copies = shell.copies()?;
    let path = files::file_to_save(
        &files::typed_path(typed, &shell.folders.documents)?,
        shell.tables().game().name,
        &copies,
    );
    let contents = copies.contents_for(&path)?;
    if path.exists() && shell.dialog().would_replace.replace(path.clone()).as_ref() != Some(&path) {
        return Err(msg!("{} is already there. Replace it?", path.display()));
    }
    shell.save_copy(path, contents, copies.gives_away.clone());
    Ok(())
}

/// Asks the system's file chooser, without holding up the window.
pub fn browse(shell: &mut Shell) -> Result<()> {
    if shell.is_browsing {
        return Ok(());
    }
    let (handle, game) = (shell.handle.clone(), shell.tables().game().name);
    // The game is taken now, since another may be on the table when the chooser answers.
    let to_save = matches!(shell.screen(), Screen::Save | Screen::Print)
        .then(|| shell.copies())
        .transpose()?;
    let readable = if shell.is_in_gallery() { vec!["zip"] } else { game_endings(shell) };
    let extensions = to_save.as_ref().map_or(readable, Copies::endings);
    let chooser = files::chooser(shell.window.window(), &shell.folders.documents, &extensions);
    let asking = slint::spawn_local(async move {
        let answer = match to_save {
            Some(_) => {
                files::chosen(
                    chooser.set_file_name(files::suggested_name(game, extensions[0])).save_file(),
                )
                .await
            }
            None => files::chosen(chooser.pick_file()).await,
        };
        handle.act(|shell| {
            shell.is_browsing = false;
            shell.attempt(|shell| match (answer.transpose()?, to_save) {
                (Some(path), Some(copies)) => save_chosen(shell, &path, game, &copies),
                (Some(path), None) => open_file(shell, &path),
                (None, _) => Ok(()),
            });
        });
    });
    shell.is_browsing = asking.is_ok();
    Ok(())
}

/// Saves a copy where the file chooser said. The chooser has asked about replacing `chosen`, but
/// not about that name with an ending added, so such a file is never replaced.
pub fn save_chosen(shell: &mut Shell, chosen: &Path, game: &str, copies: &Copies) -> Result<()> {
    let path = files::file_to_save(chosen, game, copies);
    if path != chosen && path.exists() {
        return Err(msg!("{} is already there, so nothing was saved", path.display()));
    }
    let contents = copies.contents_for(&path)?;
    shell.save_copy(path, contents, copies.gives_away.clone());
    Ok(())
}
