//! What the menu's commands and their keys do.

use brav_core::settings::general::SOUND;
use brav_core::words::{Choice, msg};
use slint::ComponentHandle;

use super::host::TableCommand;
use super::{Shell, TableEvent, quitting, transfer};
use crate::ui::{Command, Screen};

pub fn run(shell: &mut Shell, command: Command) {
    // Keys that change the table must not do so unseen, behind a dialog.
    let is_table_seen = matches!(shell.screen(), Screen::Table | Screen::Menu);
    if shell.screen() == Screen::Menu {
        shell.show(Screen::Table);
    }
    match command {
        Command::NewGame => shell.show(Screen::NewGame),
        Command::Open => shell.show(Screen::Open),
        Command::Save => shell.show(Screen::Save),
        Command::Statistics => shell.show(Screen::Statistics),
        Command::Settings => shell.show(Screen::Settings),
        Command::Help => shell.show(Screen::Help),
        Command::About => shell.show(Screen::About),
        Command::Review if shell.tables().host().status().can_review => {
            shell.reviews += 1;
            show_table_and(shell, TableCommand::Review)
        }
        Command::Undo if shell.screen() == Screen::Open => {
            shell.tell_table(TableCommand::UndoDeletion)
        }
        Command::Undo if is_table_seen => show_table_and(shell, TableCommand::Undo),
        Command::Redo if is_table_seen => show_table_and(shell, TableCommand::Redo),
        Command::Replay if is_table_seen => show_table_and(shell, TableCommand::StartReplay),
        Command::SameAgain => shell.tell_table(TableCommand::Tell(TableEvent::SameAgain)),
        Command::SettingsFile => shell.attempt(|shell| shell.open_settings_file()),
        Command::Review => shell.announce(msg!("There is no game to review yet.")),
        Command::Undo | Command::Redo | Command::Replay => {}
        Command::Mute => {
            let is_on = shell.settings().get(&SOUND);
            shell.change_setting(SOUND.declaration.key, (!is_on).name());
        }
        Command::FullScreen => {
            shell.window.window().set_fullscreen(!shell.window.window().is_fullscreen())
        }
        Command::Copy => transfer::copy(shell),
        Command::Paste => transfer::paste(shell),
        Command::CustomiseLayout => shell.customise_layout(),
        Command::Quit => quitting::quit(shell),
    }
}

fn show_table_and(shell: &mut Shell, command: TableCommand) {
    shell.show(Screen::Table);
    shell.tell_table(command);
}
