//! The window's language: the one that is wanted, if the system has a font for it.

use brav_core::settings::Settings;
use brav_core::settings::general::LANGUAGE;
use brav_core::words::{Language, Message, msg};
use slint::{MapModel, ModelRc, SharedString};

use super::notices::{Notices, Topic};
use super::{View, model};
use crate::platform::can_draw;
use crate::ui;

pub struct LanguageChoice {
    system: Language,
    wanted: Language,
    pub shown: Language,
}

impl LanguageChoice {
    pub fn new(system: Language) -> Self {
        Self { system, wanted: Language::ENGLISH, shown: Language::ENGLISH }
    }

    pub fn follow(&mut self, settings: &Settings, notices: &mut Notices) {
        let wanted = settings.get(&LANGUAGE).0.unwrap_or(self.system);
        if wanted == self.wanted {
            return;
        }
        notices.clear(Topic::Font);
        (self.wanted, self.shown) = (wanted, wanted);
        if !can_draw(&wanted.own_name()) {
            self.shown = Language::ENGLISH;
            notices.report(Topic::Font, missing_font(wanted));
        }
    }
}

/// This warning is only ever shown in English, so it is in no catalogue.
fn missing_font(language: Language) -> Message {
    Message::verbatim(format!(
        "This computer has no font for {}, so the window is in English. Install one, such as \
         Noto Sans CJK, and start the game again.",
        language.english_name()
    ))
}

fn legible_name(language: Language) -> SharedString {
    let name = language.own_name();
    if can_draw(&name) { name } else { language.english_name() }.into()
}

/// Fills the list of languages on the Settings screen.
pub fn draw_choices(view: &View) {
    let (adapter, system) = (view.adapter::<ui::Settings>(), view.say(&msg!("System language")));
    let codes = Language::all().map(Language::code).map(SharedString::from);
    adapter.set_language_values(model(std::iter::once("system".into()).chain(codes)));
    // A name is read from its catalogue only when the Settings screen asks for it.
    let choices = model(std::iter::once(None).chain(Language::all().map(Some)));
    let name = move |choice: Option<Language>| choice.map_or(system.clone(), legible_name);
    adapter.set_language_names(ModelRc::new(MapModel::new(choices, name)));
}
