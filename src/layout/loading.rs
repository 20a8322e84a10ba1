//! From a layout's changes to a compiled layout, or to the reason why there is none.

use brav_core::settings::general::ChosenLayout;
use brav_core::words::{Message, Result, msg};
use brav_slint_support::interpreter::{Definition, Fault, syntax};
use brav_store::layout::{Cache, Changes, Gallery, Sources};

use super::advice::{at_line, explain};
use super::choice::{BUILT_IN, Custom};
use super::doubts;
use super::overlay::Overlay;
use crate::ui::interpreter::REQUIREMENTS;

/// The callbacks and commands that go online, touch a file or change a setting. A stranger's layout
/// may use them only as the built-in one does, so that it cannot hang them on any click.
const OUTWARD: [&str; 45] = [
    "add-key",
    "add-person",
    "bind",
    "bind-player",
    "call-off",
    "challenge",
    "change",
    "choose-layout",
    "choose-person",
    "copy-code",
    "copy-fumen",
    "copy-picture",
    "customise-layout",
    "delete",
    "delete-game",
    "edit-person",
    "forget",
    "give-game",
    "go-back",
    "go-online",
    "greet",
    "invite",
    "invite-for",
    "join",
    "join-nearby",
    "look-nearby",
    "mute",
    "offer-nearby",
    "open-folder",
    "open-path",
    "open-place",
    "play-again",
    "remove-layout",
    "remove-person",
    "reset-keys",
    "reset-players-keys",
    "restore-game",
    "restore-person",
    "save",
    "save-copy",
    "save-path",
    "save-picture",
    "settings-file",
    "share-layout",
    "toggle-star",
];

pub struct Loaded {
    pub definition: Definition,
    pub left_out: Vec<&'static str>,
    pub doubts: Vec<Message>,
}

/// Compiles `custom`, or else the built-in layout. With a `game`, the other games are left out unless
/// the layout changes them.
pub fn load(custom: Option<&Custom>, game: Option<&str>, gallery: &Gallery) -> Result<Loaded> {
    let mut changes = custom.map(|custom| custom.changes.clone()).unwrap_or_default();
    let earlier = custom
        .filter(|custom| custom.chosen == ChosenLayout::Own)
        .and_then(|_| gallery.last_working());
    let earlier = earlier.as_ref();
    if custom.is_some_and(|custom| matches!(custom.chosen, ChosenLayout::Shared(_))) {
        check_strangers_code(&changes)?;
    }
    let mut set_aside = Vec::new();
    loop {
        let fault = match compile(&changes, game, &gallery.cache) {
            Ok(loaded) => {
                return Ok(Loaded { doubts: [set_aside, loaded.doubts].concat(), ..loaded });
            }
            Err(fault) => fault,
        };
        // A file from an earlier release must not take the player's other changes down with it.
        let Some(name) = outdated_file(&fault, &changes, earlier) else {
            return Err(explain(&fault, &changes, earlier));
        };
        let notice = msg!(
            "your {} is from an earlier release and no longer fits, so the built-in one is used",
            name
        );
        set_aside.push(notice.and(explain(&fault, &changes, None)));
        changes.sources.remove(&name);
    }
}

fn compile(changes: &Changes, game: Option<&str>, cache: &Cache) -> Result<Loaded, Fault> {
    let overlay = Overlay::new(changes, game, cache);
    let definition = Definition::compile(&overlay, &REQUIREMENTS)?;
    let doubts = doubts::about(changes, &overlay);
    Ok(Loaded { definition, left_out: overlay.left_out, doubts })
}

/// The file of an earlier release to do without. None is to blame while the player is editing it,
/// or if the fault lies in another file that they have changed.
fn outdated_file(fault: &Fault, changes: &Changes, earlier: Option<&Sources>) -> Option<String> {
    let is_outdated = |name: &&String| {
        let is_being_edited =
            earlier.is_some_and(|earlier| earlier.get(*name) != changes.sources.get(*name));
        changes.is_outdated(name, BUILT_IN) && !is_being_edited
    };
    match changes.sources.contains_key(&fault.file) {
        true => Some(&fault.file).filter(is_outdated).cloned(),
        false => changes.sources.keys().find(is_outdated).cloned(),
    }
}

fn check_strangers_code(changes: &Changes) -> Result<()> {
    for (name, text) in &changes.sources {
        if let Some((line, word)) =
            syntax::use_in_new_code(text, BUILT_IN.text(name).unwrap_or_default(), &OUTWARD)
        {
            let cause = msg!(
                "a friend's layout may only change how things look, and this one uses “{}”",
                word
            );
            return Err(at_line(cause, name, Some(line)));
        }
    }
    Ok(())
}
