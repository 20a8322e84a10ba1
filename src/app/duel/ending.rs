//! How a game for two ended: who won, and how that compares with the player's other games.

use super::seats::{Seating, character, lone_person};
use super::statistics::of_mode;
use crate::app::shell::Ending;
use crate::app::ui::Verdict;
use crate::play::{BySeat, Duel, Finished, Mode, Outcome, Rating, Record, Seat, Summary, Tally};
use crate::store::Session;
use crate::words::{Language, Message, msg};

/// A line of the breakdown: its name, and each seat's figure.
pub type Comparison = (Message, BySeat<u32>);

/// What each of a seat's moves added to its score.
pub fn gains<G: Duel>(record: &Record<G>, seat: Seat) -> Vec<u32> {
    let steps = record.states().zip(record.states().skip(1));
    let own = steps.filter(|(before, _)| before.mover() == seat);
    own.map(|(before, after)| after.scores()[seat].saturating_sub(before.scores()[seat])).collect()
}

pub fn widest_leads<G: Duel>(record: &Record<G>) -> Comparison {
    let lead =
        |seat: Seat, game: G| game.scores()[seat].saturating_sub(game.scores()[seat.other()]);
    let widest =
        |seat: Seat| record.states().map(|game| lead(seat, game)).max().unwrap_or_default();
    (msg!("Widest lead"), BySeat(Seat::BOTH.map(widest)))
}

pub fn of<G: Duel>(
    session: &Session<G>,
    seating: &Seating,
    comparisons: Vec<Comparison>,
    language: Language,
) -> Ending {
    let game = session.game();
    let (scores, names) = (game.now().scores(), seating.names(game.players(), language));
    let winner = Seat::BOTH.into_iter().find(|seat| scores[*seat] > scores[seat.other()]);
    let (verdict, headline) = match (winner, lone_person(game.players())) {
        (None, _) => (Verdict::Drawn, msg!("It’s a draw")),
        (Some(winner), Some(person)) if winner == person => (Verdict::Won, msg!("You win!")),
        (Some(winner), Some(_)) => (Verdict::Lost, msg!("{} wins", names[winner])),
        (Some(winner), None) => (Verdict::Won, msg!("{} wins", names[winner])),
    };
    let (is_record, remark) = standing(session, language).unzip();
    let line = |(name, figures): Comparison| {
        (name, format!("{} – {}", figures[seating.left], figures[seating.left.other()]))
    };
    Ending {
        // A loss never looks like a triumph, though its remark may still tell of a record.
        verdict: if verdict == Verdict::Won && is_record == Some(true) {
            Verdict::Record
        } else {
            verdict
        },
        headline,
        result: None,
        remark,
        breakdown: comparisons.into_iter().map(line).collect(),
    }
}

/// Whether the game is a record, and the words for how it compares with the others of its mode.
fn standing<G: Duel>(session: &Session<G>, language: Language) -> Option<(bool, Message)> {
    let this = Finished::of(&Summary::of(session.game()))?;
    let Outcome { mode, .. } = this.outcome;
    if this.assisted {
        return Some((false, msg!("An assisted game sets no records.")));
    } else if mode == Mode::TwoComputers {
        return None;
    }
    let others = session.history()?.finished(Some(session.id()));
    let (before, now) = (Tally::of(&of_mode(&others, mode)), Tally::of(&[this]));
    let score = now.best_score?;
    let (is_record, mut remark) = match before.best_score {
        None => (true, msg!("The first result here, and the one to beat.")),
        Some(best) if score > best => {
            (true, msg!("{} better than the old best, {}.", score - best, best))
        }
        Some(_) if now.widest_win > before.widest_win => (true, msg!("The widest win so far!")),
        Some(best) if score == best => (false, msg!("It equals the best so far.")),
        Some(best) => (false, msg!("{} short of the best, {}.", best - score, best)),
    };
    if let Mode::Against(level) = mode {
        let rating = Rating::of(&[others.as_slice(), &[this]].concat(), G::RATINGS);
        let change = rating.now() - Rating::of(&others, G::RATINGS).now();
        remark = remark.then(msg!("Your rating is {} ({}).", rating.now(), format!("{change:+}")));
        // A win is never answered with a weaker opponent, nor a loss with a stronger one.
        let step = rating.suggested().cmp(&level);
        if step.is_ne() && step == this.outcome.margin().cmp(&0) {
            remark = remark
                .then(msg!("{} would suit you.", character(rating.suggested()).text(language)));
        }
    }
    Some((is_record, remark))
}
