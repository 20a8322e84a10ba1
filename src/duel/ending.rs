//! How a game for two ended: who won, and how that compares with the player's other games.

use brav_core::play::{
    BySeat, Duel, Finished, Mode, Outcome, PersonId, Progress, Record, Seat, Summary, Tally, daily,
};
use brav_core::words::{Language, Message, msg, signed};
use brav_store::Session;

use super::board::{Comparison, DuelBoard};
use super::deal_of_day;
use super::next_step::{self, NextStep};
use super::seats::{lone_person, own_seat};
use super::statistics::{of_mode, rating};
use crate::shell::{Ending, People};
use crate::ui::Verdict;

/// A seat has room for this many figures that compare it with the other.
const LINES: usize = 3;
/// A rating moves far in this many first games, so the player is told that it is still settling.
const SETTLING_GAMES: usize = 5;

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

/// What study has to add to an ending.
pub struct Studied {
    pub judges_moves: bool,
    pub findings: Vec<(Message, BySeat<String>)>,
}

/// The ending of the session's game. `par` is given for the deal of the day. `is_lost_on_time` says that
/// the game was lost on time, which the record cannot tell from a resignation.
pub fn of<B: DuelBoard>(
    session: &Session<B::Game>,
    progress: &Progress,
    par: Option<i32>,
    is_lost_on_time: bool,
    study: Studied,
    people: &People,
    language: Language,
) -> Ending {
    let (game, seating) = (session.game(), B::seating());
    let (scores, names) =
        (game.now().scores(), seating.names(game.players(), game.imported, people, language));
    let carried = next_step::duplicate(session, progress).and_then(|duplicate| duplicate.carried);
    let totals = carried.map(|first| BySeat(Seat::BOTH.map(|seat| first[seat] + scores[seat])));
    let (verdict, headline) = result(game, totals, is_lost_on_time, &names);
    let (is_record, remark) = match totals {
        Some(_) => (None, Some(msg!("The points of both games decide a duplicate match."))),
        None if next_step::duplicate(session, progress).is_some() => {
            (None, Some(msg!("That was game 1 of 2. Now the seats are swapped.")))
        }
        None => standing::<B>(session, progress, study.judges_moves, &names).unzip(),
    };
    let next = next_head_start::<B>(session, progress, &names, language);
    let remark = remark.into_iter().chain(next).reduce(Message::then);
    let line = |(name, figures): Comparison| {
        (name, [seating.left, seating.left.other()].map(|seat| figures[seat].to_string()))
    };
    let par = par.zip(deal_of_day::result(session)).map(|(par, (_, this))| {
        [
            (msg!("Your margin"), signed(daily::margin(this.outcome))),
            (msg!("Par for the day"), signed(par)),
        ]
    });
    let accuracy = Finished::of(&Summary::of(game))
        .and_then(|this| progress.grade_of(this.content))
        .map(|grade| (msg!("Your accuracy"), format!("{:.0}%", grade.accuracy)));
    let on_board = (game.shown_scores() != scores).then(|| line((msg!("On the board"), scores)));
    let conditions = game.conditions();
    let head_start = (conditions.head_start != 0).then(|| {
        line((
            msg!("Head start"),
            BySeat(Seat::BOTH.map(|seat| conditions.head_start_of(seat).into())),
        ))
    });
    let special = [head_start, on_board, totals.map(|totals| line((msg!("Both games"), totals)))]
        .into_iter()
        .flatten();
    let found = study.findings.into_iter().map(|(name, figures)| {
        (name, [seating.left, seating.left.other()].map(|seat| figures[seat].clone()))
    });
    let usual = B::compare(game).into_iter().filter(|_| !game.line().is_empty()).map(line);
    Ending {
        stars: None,
        // A loss never looks like a triumph, though its remark may still tell of a record.
        verdict: if verdict == Verdict::Won && is_record == Some(true) {
            Verdict::Record
        } else {
            verdict
        },
        headline,
        result: None,
        remark,
        comparisons: special
            .chain(found)
            .chain(usual)
            .take(LINES - usize::from(par.is_some()))
            .collect(),
        breakdown: par.into_iter().flatten().chain(accuracy).collect(),
    }
}

/// The head start that the next game will have, if that differs from this game's.
fn next_head_start<B: DuelBoard>(
    session: &Session<B::Game>,
    progress: &Progress,
    names: &BySeat<String>,
    language: Language,
) -> Option<Message> {
    let NextStep::HeadStart(size) = NextStep::of(session, progress) else { return None };
    let own = session.game().players().owners_seat().unwrap_or(Seat::First);
    let favoured = &names[if size > 0 { own } else { own.other() }];
    Some(match size {
        0 => msg!("The next game needs no head start."),
        _ => msg!(
            "Next head start: {}, {}.",
            favoured,
            B::head_start_words(size.unsigned_abs().into()).text(language)
        ),
    })
}

/// The result of the game, or with `totals` of the duplicate match that it ends.
fn result<G: Duel>(
    game: &Record<G>,
    totals: Option<BySeat<u32>>,
    is_lost_on_time: bool,
    names: &BySeat<String>,
) -> (Verdict, Message) {
    let winner = match totals {
        Some(totals) => Seat::BOTH.into_iter().find(|seat| totals[*seat] > totals[seat.other()]),
        None => game.winner(),
    };
    let Some(winner) = winner else { return (Verdict::Drawn, msg!("It’s a draw")) };
    let own = own_seat(game.players(), game.imported);
    let (has_won, has_lost) = (own == Some(winner), own == Some(winner.other()));
    let headline = match game.resigned {
        Some(_) if is_lost_on_time && has_lost => msg!("You ran out of time"),
        Some(loser) if is_lost_on_time => msg!("{} ran out of time", names[loser]),
        Some(_) if has_lost => msg!("You resigned"),
        Some(loser) => msg!("{} resigned", names[loser]),
        None if totals.is_some() && has_won => msg!("You win the match!"),
        None if totals.is_some() => msg!("{} wins the match", names[winner]),
        None if has_won => msg!("You win!"),
        None => msg!("{} wins", names[winner]),
    };
    let is_defeat = lone_person(game.players()) == Some(winner.other());
    (if is_defeat { Verdict::Lost } else { Verdict::Won }, headline)
}

/// Whether the game is a record, and the words for how it compares with the others of its mode.
fn standing<B: DuelBoard>(
    session: &Session<B::Game>,
    progress: &Progress,
    judges_moves: bool,
    names: &BySeat<String>,
) -> Option<(bool, Message)> {
    let this = Finished::of(&Summary::of(session.game()))?;
    let Outcome { mode, .. } = this.outcome;
    let others = session.history()?.finished(Some(session.id()));
    let own = session.game().players().owners_seat().unwrap_or(Seat::First);
    match mode {
        Mode::TwoPeople | Mode::Partner(PersonId::GUEST) | Mode::Against(_) => {}
        Mode::Partner(_) | Mode::Friend(_) => {
            let Tally { wins, draws, losses, .. } =
                Tally::of(&[of_mode(&others, mode), vec![this]].concat());
            let (won, left) = (BySeat([wins, losses]), B::seating().left);
            let won = if own == Seat::First { won } else { won.swapped() };
            let score = msg!(
                "Games won: {} {}, {} {}.",
                names[left],
                won[left],
                names[left.other()],
                won[left.other()]
            );
            let drawn = (draws > 0).then(|| msg!("Drawn: {}.", draws));
            return Some((false, drawn.into_iter().fold(score, Message::then)));
        }
        Mode::Watched => return None,
    }
    if !this.outcome.conditions.is_standard() {
        return Some((false, msg!("Only a standard game is rated or sets records.")));
    } else if this.assisted {
        return Some((false, msg!("An assisted game sets no records.")));
    }

    let (before, now) = (Tally::of(&of_mode(&others, mode)), Tally::of(&[this]));
    // A first result beats no record.
    let mut remark = match now.best_score.zip(before.best_score) {
        Some((score, best)) if score > best => Some(msg!("Your old best was {}.", best)),
        Some(_) if now.widest_win > before.widest_win && before.widest_win.is_some() => {
            Some(msg!("The widest win so far!"))
        }
        _ => None,
    };
    let is_record = remark.is_some();
    if let Mode::Against(_) = mode {
        let earlier = rating::<B::Game>(&others, progress).now();
        let rating = rating::<B::Game>(&[others.as_slice(), &[this]].concat(), progress);
        let (now, change) = (rating.now(), signed(rating.now() - earlier));
        let rated = match rating.games() {
            1 if judges_moves => {
                msg!("Your margin and accuracy give you a first rating of {}.", now)
            }
            _ if this.outcome.margin() < 0 && now > earlier => {
                msg!(
                    "Your rating is {} ({}), since you played better than it expected.",
                    now,
                    change
                )
            }
            ..=SETTLING_GAMES => {
                msg!("Your rating is {} ({}), and is still settling.", now, change)
            }
            _ => msg!("Your rating is {} ({}).", now, change),
        };
        // After a loss, talk of records would ring false.
        let record = remark.filter(|_| this.outcome.margin() >= 0);
        remark = record.into_iter().chain([rated]).reduce(Message::then);
    }
    remark.map(|remark| (is_record, remark))
}
