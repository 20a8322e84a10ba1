//! Results against each kind of opponent, and the rating.

use std::collections::BTreeSet;

use super::seats::Seating;
use crate::app::shell::{Chart, Figure, Page, Statistics, latest, or_dash};
use crate::app::ui::{self, Tone};
use crate::play::{Duel, Finished, Level, Mode, Rating, Summary, Tally};
use crate::store::{History, Session};
use crate::words::{Language, Message, msg};

/// `mode` is that of the game on the table. Against the computer, the rating's page opens first.
pub fn pages<G: Duel>(
    history: &History<G>,
    mode: Mode,
    seating: &Seating,
    language: Language,
) -> Statistics {
    let games = history.finished(None);
    let rating = Rating::of(&games, G::RATINGS);
    let mut pages: Vec<Page> =
        (rating.games() > 0).then(|| rating_page(&rating)).into_iter().collect();
    let mut usual_page = None;
    for each in games.iter().map(|game| game.outcome.mode).collect::<BTreeSet<Mode>>() {
        if each == mode && !matches!(mode, Mode::Against(_)) {
            usual_page = Some(pages.len());
        }
        pages.push(results_page(each, &of_mode(&games, each), seating, language));
    }
    Statistics { pages, usual_page, room: 9 }
}

fn of_mode(games: &[Finished], mode: Mode) -> Vec<Finished> {
    games.iter().copied().filter(|game| game.outcome.mode == mode).collect()
}

fn rating_page(rating: &Rating) -> Page {
    Page {
        name: msg!("Rating"),
        figures: vec![
            Figure::new(msg!("Rating"), rating.now(), Tone::Accent),
            Figure::new(msg!("Highest"), or_dash(rating.history().max()), Tone::Plain),
            Figure::new(msg!("Rated games"), rating.games(), Tone::Plain),
            Figure::new(msg!("Suggested level"), rating.suggested().number(), Tone::Good),
        ],
        caption: msg!("Your rating, from unassisted games against the computer"),
        chart: Chart::Line(rating.history().collect()),
    }
}

fn results_page(mode: Mode, games: &[Finished], seating: &Seating, language: Language) -> Page {
    let tally = Tally::of(games);
    let [first, second] = seating.titles.0.each_ref().map(|title| title.text(language));
    let (won, lost, caption) = match mode {
        Mode::Against(_) => (msg!("Won"), msg!("Lost"), msg!("Your margin in the latest games")),
        _ => (
            msg!("{} won", first),
            msg!("{} won", second),
            msg!("The margin of {} in the latest games", first),
        ),
    };
    let bar = |game: &Finished| ui::Bar { value: game.outcome.margin(), hollow: game.assisted };
    let widest_win = tally.widest_win.map(|lead| format!("+{lead}"));
    Page {
        name: match mode {
            Mode::TwoPeople => msg!("Two people"),
            Mode::Against(level) => msg!("Level {}", level.number()),
            Mode::TwoComputers => msg!("Watched"),
        },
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
    }
}

pub fn suggested_level<G: Duel>(session: &Session<G>) -> Level {
    let games = session.history().map(|history| history.finished(None)).unwrap_or_default();
    Rating::of(&games, G::RATINGS).suggested()
}

/// What there is to say of the finished game on the table, beside its score.
pub fn remark<G: Duel>(session: &Session<G>) -> Option<Message> {
    let this = Finished::of(&Summary::of(session.game()))?;
    if this.assisted {
        return Some(msg!("An assisted game sets no records."));
    }
    let others = session.history()?.finished(Some(session.id()));
    let (before, now) = (Tally::of(&of_mode(&others, this.outcome.mode)), Tally::of(&[this]));
    let mut remarks = Vec::new();
    if before.best_score.is_some() && now.best_score > before.best_score {
        remarks.push(msg!("A new best score!"));
    } else if before.widest_win.is_some() && now.widest_win > before.widest_win {
        remarks.push(msg!("The widest win so far!"));
    }
    if let Mode::Against(level) = this.outcome.mode {
        let rating = Rating::of(&[others.as_slice(), &[this]].concat(), G::RATINGS);
        let change = rating.now() - Rating::of(&others, G::RATINGS).now();
        remarks.push(msg!("Your rating is {} ({}).", rating.now(), format!("{change:+}")));
        if rating.suggested() != level {
            remarks.push(msg!("Level {} would suit you.", rating.suggested().number()));
        }
    }
    remarks.into_iter().reduce(Message::then)
}
