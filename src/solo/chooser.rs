//! The ways to play a game for one, as New game and Learn offer them, each with the player's best.

use std::sync::Arc;

use brav_core::play::Game;
use brav_core::words::Message;
use brav_store::{History, Session};
use slint::{Image, ModelRc};

use super::results::{Bests, Solo};
use crate::shell::{Context, Rows, Sketch, View, index_or_none};
use crate::ui::{self, Screen};

pub struct Mode<G: Game> {
    pub name: Message,
    pub about: Message,
    pub sketch: Option<Sketch>,
    pub start: G::Start,
    pub best: Option<Message>,
    /// The stars that were won, out of three, in a mode that gives them.
    pub stars: Option<u32>,
    pub is_current: bool,
}

impl<G: Solo> Bests<'_, G> {
    /// The mode of games like this start's.
    pub fn mode(&self, name: Message, about: Message, start: G::Start) -> Mode<G> {
        let (best, is_current) = (self.of(&start).map(G::result), self.is_chosen(&start));
        Mode { name, about, sketch: None, start, best, stars: None, is_current }
    }
}

/// What a game offers while one start is chosen.
pub struct Offers<G: Game> {
    pub modes: Vec<Mode<G>>,
    /// A second row of choices, which depends on the mode.
    pub variants: Vec<Mode<G>>,
    /// The games under Learn.
    pub problems: Vec<Mode<G>>,
}

type Pictured<G> = Vec<(Mode<G>, ModelRc<Image>)>;

pub struct Chooser<G: Solo> {
    /// The game that New game would start.
    draft: G::Start,
    /// The modes, the variants and the problems.
    rows: [Pictured<G>; 3],
    /// The history that the rows were made from, while they are up to date.
    source: Option<Option<Arc<History<G>>>>,
    modes: Rows<ui::ModeView>,
    variants: Rows<ui::ModeView>,
    problems: Rows<ui::LessonCard>,
}

impl<G: Solo> Chooser<G> {
    pub fn new(draft: G::Start) -> Self {
        Self {
            draft,
            rows: Default::default(),
            source: None,
            modes: Rows::default(),
            variants: Rows::default(),
            problems: Rows::default(),
        }
    }

    pub fn draft(&self) -> &G::Start {
        &self.draft
    }

    pub fn set_draft(&mut self, draft: G::Start) {
        (self.draft, self.source) = (draft, None);
    }

    fn start_in(&self, row: usize, index: i32) -> Option<G::Start> {
        Some(self.rows[row].get(usize::try_from(index).ok()?)?.0.start.clone())
    }

    pub fn choose_mode(&mut self, index: i32) {
        self.start_in(0, index).into_iter().for_each(|start| self.set_draft(start));
    }

    pub fn choose_variant(&mut self, index: i32) {
        self.start_in(1, index).into_iter().for_each(|start| self.set_draft(start));
    }

    pub fn problem(&self, index: i32) -> Option<G::Start> {
        self.start_in(2, index)
    }

    pub fn update(
        &mut self,
        session: &Session<G>,
        context: &Context,
        offers: impl FnOnce(&G::Start, &Bests<G>) -> Offers<G>,
    ) {
        if !matches!(context.screen, Some(Screen::NewGame | Screen::Learn)) {
            (self.rows, self.source) = Default::default();
            return;
        }
        let history = session.history();
        if self
            .source
            .as_ref()
            .is_some_and(|known| known.as_ref().map(Arc::as_ptr) == history.map(Arc::as_ptr))
        {
            return;
        }
        let bests =
            Bests::new(history.iter().flat_map(|history| history.results(None)), &self.draft);
        let Offers { modes, variants, problems } = offers(&self.draft, &bests);
        let pictured = |mode: Mode<G>| {
            let picture = mode.sketch.as_ref().map(Sketch::images).unwrap_or_default();
            (mode, picture)
        };
        self.rows = [modes, variants, problems].map(|row| row.into_iter().map(pictured).collect());
        self.source = Some(history.cloned());
    }

    pub fn draw(&self, view: &View) {
        let [modes, variants, problems] = &self.rows;
        let tile = |(mode, picture): &(Mode<G>, ModelRc<Image>)| ui::ModeView {
            name: view.say(&mode.name),
            about: view.say(&mode.about),
            best: view.sentence(mode.best.as_ref()),
            is_current: mode.is_current,
            picture: picture.clone(),
            has_stars: mode.stars.is_some(),
            stars: mode.stars.unwrap_or(0) as i32,
        };
        let adapter: ui::Modes = view.adapter();
        adapter.set_all(self.modes.showing(modes.iter().map(tile)));
        adapter.set_variants(self.variants.showing(variants.iter().map(tile)));
        if !problems.is_empty() {
            let card = |(mode, picture): &(Mode<G>, ModelRc<Image>)| ui::LessonCard {
                title: view.say(&mode.name),
                about: view.say(&mode.about),
                picture: picture.clone(),
                is_done: mode.best.is_some(),
            };
            let adapter: ui::Practice = view.adapter();
            adapter.set_lessons(self.problems.showing(problems.iter().map(card)));
            adapter.set_next_lesson(index_or_none(
                problems.iter().position(|(mode, _)| mode.best.is_none()),
            ));
        }
    }
}
