//! Connects the frame's own callbacks, and the system's events, to the shell.

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use brav_online::Invitation;
use slint::{CloseRequestResponse, ComponentHandle, LogicalPosition};

use super::history::RowAction;
use super::host::TableCommand;
use super::{
    Context, GameEntry, Services, Shell, ShellHandle, TableEvent, commands, helpers, quitting,
    size, transfer,
};
use crate::platform::{Errand, SystemEvent};
use crate::ui::{self, AppWindow, Screen};

/// Makes a Slint callback out of a closure that takes the shell and the callback's arguments.
macro_rules! act {
    ($handle:expr, |$shell:pat_param $(, $argument:ident)*| $body:expr) => {{
        let handle = $handle.clone();
        move |$($argument),*| handle.act(|$shell| $body)
    }};
}

/// Makes the shell and connects it to the window, which works for as long as the caller keeps the shell.
pub fn start(
    window: AppWindow,
    services: Services,
    games: &'static [GameEntry],
    game: &'static GameEntry,
    file: Option<&Path>,
) -> Rc<RefCell<Shell>> {
    let frame: ui::Shell = window.global();
    frame.set_version(env!("CARGO_PKG_VERSION").into());
    frame.set_is_interpreter(cfg!(feature = "interpreter"));
    frame.set_log_path(services.folders.log_file().display().to_string().into());
    helpers::connect(&frame);
    let shell = Shell::new(window.clone_strong(), services, games, game);
    let handle = ShellHandle::of(&shell);
    connect(&window, &handle);
    for game in games {
        let handle = handle.clone();
        let runner =
            move |work: &mut dyn FnMut(&mut Context)| handle.act(|shell| shell.with_context(work));
        (game.connect_settings)(&window, Rc::new(runner));
    }
    if let Some(file) = file {
        handle.act(|shell| shell.attempt(|shell| transfer::open_file(shell, file)));
    }
    shell
}

/// Does what a second start of the program was asked to.
pub fn run_errand(shell: &mut Shell, errand: &Errand) {
    crate::platform::bring_to_front(shell.window.window());
    if let Some(name) = &errand.player {
        shell.attempt(|shell| shell.choose_player_named(name));
    }
    if let Some(game) = errand.game.as_ref().and_then(|name| GameEntry::named(shell.games, name)) {
        shell.switch_to(game.id);
    }
    if let Some(file) = &errand.file {
        shell.attempt(|shell| transfer::open_file(shell, file));
    }
}

pub fn handle_system_event(shell: &mut Shell, event: SystemEvent) {
    match event {
        SystemEvent::ScreenKnown(screen) => size::fit_to(screen, &shell.window, &shell.memory),
        SystemEvent::DesktopKnown(screens) => {
            size::place_on(&screens, &shell.window, &shell.memory)
        }
        SystemEvent::Opened(file) => shell.attempt(|shell| transfer::open_file(shell, &file)),
        SystemEvent::Exiting => quitting::shut_down(shell),
    }
}

fn connect(window: &AppWindow, handle: &ShellHandle) {
    let frame: ui::Shell = window.global();
    frame.on_show(act!(handle, |shell, screen| if screen == Screen::Table {
        shell.close_screen()
    } else {
        shell.show(screen)
    }));
    frame.on_run(act!(handle, |shell, command| commands::run(shell, command)));
    frame.on_dismiss(act!(handle, |shell| shell.dismiss_problem()));
    frame.on_edited(act!(handle, |shell| {
        let dialog = shell.dialog();
        (dialog.problem, dialog.would_replace) = (None, None);
    }));
    frame.on_quit_anyway(act!(handle, |shell| quitting::quit_anyway(shell)));
    frame.on_lost_focus(act!(handle, |shell| {
        shell.has_focus = false;
        shell.tell_table(TableCommand::Tell(TableEvent::Suspended));
    }));
    frame.on_gained_focus(act!(handle, |shell| shell.has_focus = true));
    frame.on_resized(act!(handle, |shell| size::remember(
        shell.window.window(),
        &shell.memory,
        &shell.writer
    )));
    frame.on_woken(act!(handle, |_| {}));
    let weak = window.as_weak();
    frame.on_copy(move |text| weak.unwrap().invoke_copy(text));

    let taker = handle.clone();
    frame.on_take_invitation(move |text| {
        let is_invitation = Invitation::read(&text, brav_games::PLAYED_ONLINE).is_ok();
        if is_invitation {
            taker.act(|shell| shell.attempt(|shell| transfer::open_invitation(shell, &text)));
        }
        is_invitation
    });

    let quit = act!(handle, |shell| quitting::quit(shell));
    window.window().on_close_requested(move || {
        quit();
        CloseRequestResponse::KeepWindowShown
    });
    window.global::<ui::Games>().on_switch(act!(handle, |shell, game| shell.switch_to(game)));
    window
        .global::<ui::Settings>()
        .on_change(act!(handle, |shell, key, text| shell.change_setting(&key, &text)));
    window.global::<ui::Statistics>().on_choose(act!(handle, |shell, page| {
        shell.tell_table(TableCommand::ChooseStatistics(page as usize));
    }));

    window.global::<ui::Statistics>().on_open_best(
        act!(handle, |shell, place| shell.tell_table(TableCommand::OpenBest(place as usize)))
    );

    let replay: ui::Replay = window.global();
    replay.on_set_speed(
        act!(handle, |shell, speed| shell.tell_table(TableCommand::SetReplaySpeed(speed)))
    );
    replay.on_seek(act!(handle, |shell, moves| shell
        .tell_table(TableCommand::SeekReplay(moves.max(0) as usize))));
    replay.on_toggle(act!(handle, |shell| shell.tell_table(TableCommand::ToggleReplay)));
    replay.on_close(act!(handle, |shell| shell.tell_table(TableCommand::CloseReplay)));

    let layouts: ui::Layouts = window.global();
    layouts.on_choose_layout(act!(handle, |shell, tile| shell.choose_tile(tile)));
    layouts.on_remove_layout(
        act!(handle, |shell, tile| shell.attempt(|shell| shell.remove_tile(tile)))
    );
    layouts.on_share_layout(act!(handle, |shell, name| shell.share_layout(&name)));
    layouts.on_leave_layout(act!(handle, |shell| shell.leave_shared_layout()));
    layouts.on_undo_edit(act!(handle, |shell| shell.attempt(Shell::undo_layout_edit)));
    layouts.on_toggle_pointing(act!(handle, |shell| shell.toggle_pointing()));
    layouts.on_point(act!(handle, |shell, x, y| shell.point_at(LogicalPosition::new(x, y))));
    layouts.on_open_place(
        act!(handle, |shell, index| shell.attempt(|shell| shell.open_place(index as usize)))
    );

    let players: ui::Players = window.global();
    players.on_choose_person(
        act!(handle, |shell, id| shell.attempt(|shell| shell.choose_player(id.parse()?)))
    );
    players.on_add_person(
        act!(handle, |shell, name, face| shell.attempt(|shell| shell.add_player(&name, face)))
    );
    players.on_edit_person(
        act!(handle, |shell, name, face| shell.attempt(|shell| shell.edit_player(&name, face)))
    );
    players.on_remove_person(act!(handle, |shell| shell.attempt(Shell::remove_player)));
    players.on_restore_person(
        act!(handle, |shell, id| shell.attempt(|shell| shell.restore_player(id.parse()?)))
    );

    let files: ui::Files = window.global();
    files.on_give_game(act!(handle, |shell, row, id| {
        if let Ok(id) = id.parse() {
            shell.tell_table(TableCommand::ActOnRow(row as usize, RowAction::Give(id)));
        }
    }));
    files.on_sift(act!(handle, |shell, filter| shell.tell_table(TableCommand::Filter(filter))));
    files.on_open_game(
        act!(handle, |shell, row| shell.tell_table(TableCommand::OpenRow(row as usize)))
    );
    files.on_open_path(
        act!(handle, |shell, typed| shell.attempt(|shell| transfer::open_typed(shell, &typed)))
    );
    files.on_save_path(
        act!(handle, |shell, typed| shell.attempt(|shell| transfer::save_typed(shell, &typed)))
    );
    files.on_browse(act!(handle, |shell| shell.attempt(transfer::browse)));
    let on_row = |action: fn() -> RowAction| {
        let handle = handle.clone();
        move |row: i32| {
            handle.act(|shell| shell.tell_table(TableCommand::ActOnRow(row as usize, action())))
        }
    };
    files.on_toggle_star(on_row(|| RowAction::ToggleStar));
    files.on_delete_game(on_row(|| RowAction::Delete));
    files.on_restore_game(on_row(|| RowAction::Restore));
    files.on_undo_deletion(act!(handle, |shell| shell.tell_table(TableCommand::UndoDeletion)));
    files.on_share_game(
        act!(handle, |shell, row| shell.tell_table(TableCommand::ShareRow(row as usize)))
    );

    let share: ui::Share = window.global();
    share.on_copy_picture(act!(handle, |shell| shell.attempt(Shell::copy_picture)));
    share.on_save_picture(act!(handle, |shell| shell.attempt(Shell::save_picture)));
}
