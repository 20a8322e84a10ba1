//! The review of a finished game, beside its replay.

use brav_core::play::{Record, Task};
use brav_core::words::{Language, Message, msg};
use brav_games::mines::Mines;
use brav_games::mines::review::{Moment, Review, Waste};
use brav_games::mines::solver::{Hint, Reason};

use super::advice::{self, Advice, per_cent};
use crate::shell::{Context, View, model};
use crate::solo::written_seconds;
use crate::ui;

/// The review of one replay, and the search that makes it.
pub struct Reviewer {
    search: Option<Task<Review>>,
    review: Review,
    /// The rows, and the language that they are in. They are kept, since new rows would lose a
    /// click that has begun.
    groups: Option<(Language, slint::ModelRc<ui::FindingGroup>)>,
}

impl Reviewer {
    pub fn start(game: &Record<Mines>, context: &Context) -> Self {
        let game = game.clone();
        let search = Task::spawn(context.waker, move |context| Ok(Review::of(&game, context)?));
        Self { search: Some(search), review: Review::default(), groups: None }
    }

    pub fn update(&mut self, context: &mut Context) {
        match Task::finished(&mut self.search) {
            Some(Ok(review)) => self.review = review,
            Some(Err(problem)) => context.report(problem),
            None => {}
        }
        if self.search.is_none()
            && self.groups.as_ref().is_none_or(|(language, _)| *language != context.language)
        {
            self.groups = Some((context.language, model(groups(&self.review, context.language))));
        }
    }

    /// What there was to see, if the replay stands at one of the review's moments.
    pub fn advice(&self, record: &Record<Mines>) -> Option<Advice> {
        // The review opens at the end, where the line is needed for the player and the figures.
        self.proof(record).or_else(|| self.waste(record).filter(|_| !record.is_over()))
    }

    fn waste(&self, record: &Record<Mines>) -> Option<Advice> {
        let (_, waste) =
            self.review.wastes.iter().find(|(moves, _)| moves + 1 == record.played().len())?;
        let detail = match waste {
            Waste::Idle(_) => msg!("Clicks that changed nothing came before this move."),
            Waste::Flag => msg!("No chord used this flag, so it cost a click and saved none."),
            Waste::Mark => msg!("A mark that is changed later costs clicks and saves none."),
        };
        Some(Advice { detail: Some(detail), ..Advice::default() })
    }

    fn proof(&self, record: &Record<Mines>) -> Option<Advice> {
        let pauses = self.review.pauses.iter().map(|(moment, _)| moment);
        let mut moments = self.review.guesses.iter().map(|(moment, _)| moment).chain(pauses);
        let moment = moments.find(|moment| moment.moves == record.played().len())?;
        let mut advice = advice::of_hint(&moment.hint, &moment.mines, record.now());
        if self.review.guesses.iter().any(|(guess, _)| guess == moment) {
            let guessed = record.now().opened_by(*record.undone().first()?);
            advice = advice.with_guess(&guessed);
            advice.detail =
                advice.detail.map(|proof| msg!("The guess was at the question mark.").then(proof));
        }
        Some(advice)
    }

    pub fn draw(reviewer: Option<&Self>, view: &View) {
        let (adapter, groups) =
            (view.adapter::<ui::Mines>(), reviewer.and_then(|own| own.groups.as_ref()));
        adapter.set_reviewing(reviewer.is_some());
        adapter.set_review(groups.map(|(_, groups)| groups.clone()).unwrap_or_default());
    }
}

fn way_on(moment: &Moment) -> Message {
    match &moment.hint {
        Hint::Guess(..) => msg!("a guess was forced"),
        Hint::Step(step) => match step.reason {
            Reason::Single => msg!("one number showed it"),
            Reason::Pair { .. } => msg!("a pair showed it"),
            Reason::Several => msg!("several numbers showed it"),
            Reason::Count(_) => msg!("the mine count showed it"),
        },
    }
}

fn groups(review: &Review, language: Language) -> [ui::FindingGroup; 3] {
    let finding = |figure: String, text: Message, moves: usize| ui::Finding {
        figure: figure.into(),
        text: text.sentence(language).into(),
        moves: moves as i32,
    };
    let pauses = review.pauses.iter().map(|(moment, milliseconds)| {
        finding(
            written_seconds((*milliseconds).into()).text(language),
            way_on(moment),
            moment.moves,
        )
    });
    let guesses = review.guesses.iter().map(|(moment, risk)| {
        finding(
            format!("{}%", per_cent(*risk)),
            msg!("risk taken at move {}", moment.moves + 1),
            moment.moves,
        )
    });
    let wastes = review.wastes.iter().map(|&(moves, waste)| {
        let text = match waste {
            Waste::Idle(_) => msg!("did nothing, at move {}", moves + 1),
            Waste::Flag => msg!("a flag that no chord used"),
            Waste::Mark => msg!("a mark that was changed"),
        };
        finding(format!("{}×", waste.clicks()), text, moves + 1)
    });
    let listed: u32 = review.wastes.iter().map(|(_, waste)| waste.clicks()).sum();
    let wasted = match review.wasted_clicks {
        all if all > listed => msg!("Worst of {} wasted clicks", all),
        all => msg!("Wasted clicks: {}", all),
    };
    let group = |title: Message, findings| ui::FindingGroup {
        title: title.text(language).into(),
        findings,
    };
    [
        group(
            if review.pauses.is_empty() { msg!("No long pauses") } else { msg!("Longest pauses") },
            model(pauses),
        ),
        group(msg!("Needless guesses: {}", review.guesses.len()), model(guesses)),
        group(wasted, model(wastes)),
    ]
}
