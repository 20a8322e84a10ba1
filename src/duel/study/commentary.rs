//! What the analysis board says of the move that it shows.

use brav_core::play::{
    Annotation, BySeat, Controller, Duel, Game, Mark, Record, Solvable, Turn, tenths,
};
use brav_core::words::{Language, Message, msg};

use super::analysis::{Analysis, has_engine, mistakes};
use super::board::StudyBoard;
use super::overview::overview;
use super::prompt::{Prompt, near_miss};
use super::reviewer::Reviewer;
use super::viewpoint::Viewpoint;
use crate::ui::StudyAction::{
    BackToGame, NextMistake, PlayOn, Retry, Reveal, ShowBest, ShowBetter, StartEngine, Try,
};
use crate::ui::Tone;

/// A draw that is worth less than this many points goes unmentioned.
const TELLING_LUCK: f32 = 0.5;

pub fn prompt<B: StudyBoard>(
    analysis: &Analysis<B>,
    game: &Record<B::Game>,
    reviewer: &Reviewer<B::Game>,
    names: &BySeat<String>,
    language: Language,
) -> Prompt<B> {
    let (record, review) = (analysis.record(), &reviewer.review);
    let (shown, mistakes) = (record.played().len(), mistakes(game, review));
    let place =
        msg!("Move {} of {}", record.moves_made(), record.end().moves_made(record.line().len()));
    if !has_engine(game) {
        let text = msg!("The game is not over, so the engine and variations would count as help.");
        return Prompt::new(place, text).offering(None, &[StartEngine]);
    }
    let annotation = analysis.annotation(game, review);
    let (viewpoint, is_marked) =
        (Viewpoint::of::<B>(game), annotation.as_ref().is_some_and(|last| last.mark().is_some()));
    let prospect = analysis
        .evaluation(game, review)
        .filter(|_| shown > 0)
        .map(|value| viewpoint.prospect(value, names, language));
    let has_values = (!is_marked || B::SHOWS_VALUES_WITH_MARKS)
        && !record.now().is_over()
        && !analysis.awaits_try();
    let legend = has_values.then(|| viewpoint.legend(names));
    let is_games = analysis.branching(game).is_none_or(|common| shown <= common) && shown > 0;
    let drawn = reviewer
        .luck()
        .filter(|_| is_games && !analysis.awaits_try())
        .and_then(|luck| drawn_card(luck.after(shown - 1), language));
    let valuation = drawn.into_iter().chain(prospect).reduce(Message::then);
    if let Some(index) = analysis.trial {
        let has_more = mistakes.last().is_some_and(|last| *last > index);
        let mistake = review.annotation(index).filter(|_| analysis.awaits_try());
        return Prompt { valuation, legend, ..trial(mistake, annotation.as_ref(), has_more) };
    }
    let prompt = match &annotation {
        Some(annotation) => verdict(annotation, is_games.then_some(names)),
        None if shown == 0 => {
            Prompt::new(place, msg!("Step with the arrow keys. Any move starts a variation."))
        }
        None => Prompt::new(place, msg!("Judging the move…")),
    };
    let to_mistakes: &[_] = if mistakes.is_empty() { &[] } else { &[Try, NextMistake] };
    let prompt = Prompt { valuation, legend: legend.clone(), ..prompt };
    if analysis.branching(game).is_some() {
        let line = if is_marked { ShowBetter } else { ShowBest };
        let line = (is_marked || !record.is_over()).then_some(line);
        prompt.offering(Some(BackToGame), line.as_slice())
    } else if is_marked && !analysis.is_fresh {
        prompt.offering(Some(ShowBetter), to_mistakes)
    } else if record.is_over() {
        // The overview opens a review, so here the legend is read aloud too.
        Prompt { valuation: legend, ..overview(game, reviewer, mistakes.len(), names, language) }
    } else {
        let is_persons = game.has_ended() && record.turn() == Turn::Choice(Controller::Person);
        prompt.offering(None, &[to_mistakes, is_persons.then_some(PlayOn).as_slice()].concat())
    }
}

/// A move of a variation comes with no `names`, since neither player made it.
fn verdict<B: StudyBoard>(
    annotation: &Annotation<B::Game>,
    names: Option<&BySeat<String>>,
) -> Prompt<B> {
    let (place, judged) = (B::Game::place(annotation.played()), annotation.judged);
    let kind = match annotation.mark() {
        Some(Mark::Blunder) => msg!("{} is a blunder", place),
        Some(Mark::Mistake) => msg!("{} is a mistake", place),
        Some(Mark::Inaccuracy) => msg!("{} is an inaccuracy", place),
        None if annotation.accuracy().is_none() => msg!("{} is forced", place),
        None if judged.loss > 0.0 => msg!("{} is a good move", place),
        None if judged.is_exact => msg!("{} is the best move", place),
        None => msg!("{} looks best", place),
    };
    let headline = match names {
        Some(names) => kind.at(Message::verbatim(&names[annotation.before.mover()])),
        None => kind,
    };
    let text =
        near_miss(annotation).into_iter().chain(annotation.explanation()).reduce(Message::then);
    Prompt {
        mark: annotation.mark(),
        better: annotation.mark().map(|_| (annotation.before.clone(), judged.best)),
        witness: annotation.fault.clone().and_then(|fault| fault.witness),
        ..Prompt::new(headline, text)
    }
}

/// A sentence for the card that was drawn after the last move on the table, if it mattered.
fn drawn_card(luck: f32, language: Language) -> Option<Message> {
    let worth = language.figure(&tenths(luck.abs()).to_string());
    match tenths(luck) {
        TELLING_LUCK.. => Some(msg!("The card drawn was lucky, by {}.", worth)),
        luck if luck <= -TELLING_LUCK => Some(msg!("The card drawn was unlucky, by {}.", worth)),
        _ => None,
    }
}

/// The prompt while the player looks for a better move. `mistake` is given until they have tried one.
fn trial<B: StudyBoard>(
    mistake: Option<&Annotation<B::Game>>,
    tried: Option<&Annotation<B::Game>>,
    has_more: bool,
) -> Prompt<B> {
    match (mistake, tried) {
        (Some(mistake), _) => {
            let text = msg!("The game went on with {}.", B::Game::place(mistake.played()));
            Prompt::new(msg!("Find a better move"), text).offering(None, &[Reveal, BackToGame])
        }
        (None, None) => Prompt::new(msg!("Judging the move…"), None).offering(None, &[BackToGame]),
        (None, Some(tried)) if tried.mark().is_some() => {
            Prompt::refuting(tried, None).offering(Some(Retry), &[Reveal, BackToGame])
        }
        (None, Some(_)) => {
            let (text, leading, others): (_, _, &[_]) = match has_more {
                true => (None, NextMistake, &[BackToGame]),
                false => (Some(msg!("That was the last mistake.")), BackToGame, &[]),
            };
            let prompt = Prompt::new(msg!("Well found!"), text).offering(Some(leading), others);
            Prompt { tone: Tone::Good, ..prompt }
        }
    }
}
