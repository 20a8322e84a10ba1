//! Results against each kind of opponent, and the rating.

use std::collections::BTreeSet;

use brav_core::play::{
    Account, Duel, Edge, Finished, Grade, Level, Mode, Outcome, Progress, Rating, Tally, calendar,
    tenths,
};
use brav_core::words::{Language, Message, isolated, msg, signed};
use brav_store::{History, Session};

use super::seats::{Seating, friends_name, shortened};
use crate::shell::{Chart, Figure, Page, People, Statistics, View, latest, or_dash, ten_best};
use crate::ui::{self, Tone, Verdict};

/// A player's name is cut to this many letters in the row of pages.
const TAB_LETTERS: usize = 12;

/// The statistics pages. The page for `mode`, the game on the table's, opens first, or against the
/// computer the rating's.
pub fn pages<G: Duel>(
    history: &History<G>,
    progress: &Progress,
    mode: Mode,
    seating: &Seating,
    people: &People,
    language: Language,
) -> Statistics {
    let games = history.finished(None);
    let rating = rating::<G>(&games, progress);
    let mut pages: Vec<Page> =
        (rating.games() > 0).then(|| rating_page(&rating, language)).into_iter().collect();
    let grades: Vec<Grade> =
        games.iter().filter(|game| game.is_ranked()).filter_map(progress.grades()).collect();
    pages.extend(accuracy_page(&grades));
    pages.extend(luck_page(&grades, language));
    let mut usual_page = None;
    for each in games.iter().map(|game| game.outcome.mode).collect::<BTreeSet<Mode>>() {
        if each == mode && !matches!(mode, Mode::Against(_)) {
            usual_page = Some(pages.len());
        }
        let name = name_of(each, history, people, language);
        let ranked = history.named_results(None).filter_map(|(id, game)| {
            let game = Finished::of(game).filter(|game| game.outcome.mode == each)?;
            merit(game).map(|merit| (id, merit, merit))
        });
        let best = ten_best(ranked, |margin| Message::verbatim(signed(margin as i32)));
        pages.push(Page {
            best,
            ..results_page(each, name, &of_mode(&games, each), seating, language)
        });
    }
    pages.extend(puzzles_page(progress));
    Statistics { pages, usual_page, room: 6 }
}

pub fn rating<G: Duel>(games: &[Finished], progress: &Progress) -> Rating {
    Rating::of(games, G::SCALES, progress.grades())
}

pub fn of_mode(games: &[Finished], mode: Mode) -> Vec<Finished> {
    games.iter().copied().filter(|game| game.outcome.mode == mode).collect()
}

fn rating_page(rating: &Rating, language: Language) -> Page {
    // The history begins with the guess for a stranger, which the player never earned.
    let earned = || rating.history().skip(1);
    Page {
        name: msg!("Rating"),
        figures: vec![
            Figure::new(msg!("Rating"), rating.now(), Tone::Accent),
            Figure::new(msg!("Highest"), or_dash(earned().max()), Tone::Plain),
            Figure::new(msg!("Rated games"), rating.games(), Tone::Plain),
            Figure::new(
                msg!("Suits you"),
                rating.suggested().character().text(language),
                Tone::Good,
            ),
        ],
        caption: msg!("Your rating, from unassisted games against the computer"),
        chart: Chart::Line(earned().collect()),
        best: Vec::new(),
    }
}

fn accuracy_page(grades: &[Grade]) -> Option<Page> {
    let each: Vec<i32> = grades.iter().map(|grade| grade.accuracy.round() as i32).collect();
    let recent = &each[each.len().saturating_sub(10)..];
    let mean = recent.iter().sum::<i32>() as f32 / recent.len() as f32;
    Some(Page {
        name: msg!("Accuracy"),
        figures: vec![
            Figure::new(msg!("Latest game"), format!("{}%", each.last()?), Tone::Accent),
            Figure::new(msg!("Mean of the last ten"), format!("{mean:.0}%"), Tone::Plain),
            Figure::new(msg!("Highest"), format!("{}%", each.iter().max()?), Tone::Good),
        ],
        caption: msg!("The accuracy of your moves in rated games, in per cent"),
        chart: Chart::Line(each),
        best: Vec::new(),
    })
}

fn luck_page(grades: &[Grade], language: Language) -> Option<Page> {
    let each: Vec<Account> = grades.iter().filter_map(|grade| grade.account).collect();
    let figure = |points: f32| language.figure(&signed(tenths(points)));
    let mean = |part: fn(&Account) -> f32| each.iter().map(part).sum::<f32>() / each.len() as f32;
    let turned = |won: bool| {
        let is_turned = |game: &&Account| game.is_decided_by_luck() && (game.luck > 0.0) == won;
        each.iter().filter(is_turned).count()
    };
    let bar = |game: &Account| ui::Bar { value: game.luck.round() as i32, hollow: false };
    (!each.is_empty()).then(|| Page {
        name: msg!("Luck"),
        figures: vec![
            Figure::new(msg!("Mean from play"), figure(mean(|game| game.play)), Tone::Accent),
            Figure::new(msg!("Mean from luck"), figure(mean(|game| game.luck)), Tone::Plain),
            Figure::new(msg!("Games luck saved"), turned(true), Tone::Good),
            Figure::new(msg!("Games luck spoilt"), turned(false), Tone::Bad),
        ],
        caption: msg!("What luck added to your margin in the latest rated games"),
        chart: Chart::Bars(latest(&each).iter().map(bar).collect()),
        best: Vec::new(),
    })
}

fn puzzles_page(progress: &Progress) -> Option<Page> {
    let (puzzles, margins) = (progress.puzzles, progress.days.values().filter_map(|day| day.deal));
    let bars: Vec<ui::Bar> = margins.map(|value| ui::Bar { value, hollow: false }).collect();
    (puzzles.tried > 0 || !progress.days.is_empty()).then(|| Page {
        name: msg!("Puzzles"),
        figures: vec![
            Figure::new(msg!("Puzzle rating"), puzzles.rating, Tone::Accent),
            Figure::new(msg!("Tried"), puzzles.tried, Tone::Plain),
            Figure::new(msg!("Solved"), puzzles.solved, Tone::Good),
            Figure::new(msg!("Days in a row"), progress.streak(calendar::today()), Tone::Accent),
        ],
        caption: msg!("Your margin in the latest deals of the day"),
        chart: Chart::Bars(latest(&bars).to_vec()),
        best: Vec::new(),
    })
}

/// The margin of a game that can be a record.
pub fn merit(game: Finished) -> Option<i64> {
    (game.is_ranked() && game.outcome.won_by_resignation.is_none()).then(|| {
        match game.outcome.mode {
            // Neither of two unnamed people is the player, so a wide win of either is a good game.
            Mode::TwoPeople | Mode::Watched => game.outcome.margin().abs().into(),
            _ => game.outcome.margin().into(),
        }
    })
}

pub fn verdict(game: Finished) -> Verdict {
    match Tally::of(&[game]) {
        Tally { wins: 1, .. } => Verdict::Won,
        Tally { draws: 1, .. } => Verdict::Drawn,
        _ => Verdict::Lost,
    }
}

fn name_of<G: Duel>(
    mode: Mode,
    history: &History<G>,
    people: &People,
    language: Language,
) -> Message {
    match mode {
        Mode::TwoPeople => msg!("Two people"),
        Mode::Partner(id) => match people.roster.get(id) {
            Some(partner) => {
                msg!("Against {}", isolated(&shortened(&partner.called(language), TAB_LETTERS)))
            }
            None => msg!("Guest"),
        },
        Mode::Friend(_) => {
            let cards = history.results(None).map(|game| &game.scorecard);
            let theirs = cards.filter(|card| Outcome::of(card, None).mode == mode).last();
            let name = theirs.and_then(|card| friends_name(&card.players, language));
            msg!("Against {}", name.unwrap_or_default())
        }
        Mode::Against(level) => level.character(),
        Mode::Watched => msg!("Watched"),
    }
}

fn results_page(
    mode: Mode,
    name: Message,
    games: &[Finished],
    seating: &Seating,
    language: Language,
) -> Page {
    let tally = Tally::of(games);
    let [first, second] = seating.titles.0.each_ref().map(|title| title.text(language));
    let (won, lost, caption) = match mode {
        Mode::Against(_) | Mode::Partner(_) | Mode::Friend(_) => {
            (msg!("Won"), msg!("Lost"), msg!("Your margin in the latest games"))
        }
        _ => (
            msg!("{} won", first),
            msg!("{} won", second),
            msg!("The margin of {} in the latest games", first),
        ),
    };
    let bar = |game: &Finished| ui::Bar { value: game.outcome.margin(), hollow: !game.is_ranked() };
    let widest_win = tally.widest_win.map(|lead| format!("+{lead}"));
    Page {
        name,
        figures: vec![
            Figure::new(msg!("Games"), games.len(), Tone::Plain),
            Figure::new(won, tally.wins, Tone::Good),
            Figure::new(msg!("Drawn"), tally.draws, Tone::Plain),
            Figure::new(lost, tally.losses, Tone::Bad),
            Figure::new(msg!("Best score"), or_dash(tally.best_score), Tone::Accent),
            Figure::new(msg!("Widest win"), or_dash(widest_win), Tone::Accent),
        ],
        caption,
        chart: Chart::Bars(latest(games).iter().map(bar).collect()),
        best: Vec::new(),
    }
}

pub fn finished<G: Duel>(session: &Session<G>) -> Vec<Finished> {
    session.history().map(|history| history.finished(None)).unwrap_or_default()
}

/// The score against one opponent, and the player's edge over them.
pub fn standing<G: Duel>(games: &[Finished], mode: Mode) -> ui::Standing {
    let games = of_mode(games, mode);
    let Tally { wins, losses, .. } = Tally::of(&games);
    let score = if games.is_empty() { String::new() } else { format!("{wins} – {losses}") };
    ui::Standing {
        score: score.into(),
        wins: wins as i32,
        losses: losses as i32,
        edge: Edge::of(&games, G::ALLOWANCE).0,
    }
}

/// The computer's levels, with the player's best against each.
pub fn opponents<G: Duel>(games: &[Finished], view: &View) -> Vec<ui::Opponent> {
    let opponent = |(level, rating): (Level, i32)| {
        let widest_win = Tally::of(&of_mode(games, Mode::Against(level))).widest_win;
        let best = widest_win.map(|lead| format!("+{lead}")).unwrap_or_default();
        ui::Opponent {
            name: view.say(&level.character()),
            rating,
            best: best.into(),
            edge: standing::<G>(games, Mode::Against(level)).edge,
        }
    };
    Level::all().zip(G::SCALE.ratings).map(opponent).collect()
}
