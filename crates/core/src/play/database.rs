//! The games of one file or folder.

use std::cmp::Reverse;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Duel, Game, Record, Seat, Skipped};
use crate::words::{Message, Result, msg};

pub struct Entry<G: Game> {
    pub record: Record<G>,
    /// The tournament and the year, as far as the file gives them.
    pub event: Box<str>,
    /// The winner that the file names, where the moves give another or none. `Some(None)` is a draw.
    pub awarded: Option<Option<Seat>>,
    /// The players and the event, as `folded` gives them, for searching.
    searched: Box<str>,
}

pub struct Database<G: Game> {
    pub games: Vec<Entry<G>>,
    /// Why games were left out.
    pub left_out: Vec<Message>,
    pub skipped: Skipped,
    /// How many moves have been read in games with variations or comments.
    pub noted_moves: usize,
}

/// A move that was played from some position, and how those games ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Continuation<M> {
    pub played: M,
    pub games: usize,
    /// The wins of each seat. Games with no result count here for nobody.
    pub wins: [usize; 2],
    pub draws: usize,
}

/// What a database has on one position.
#[derive(Clone, Debug, PartialEq)]
pub struct Exploration<M> {
    /// The indices in the database of the games that reach the position.
    pub games: Vec<usize>,
    /// The moves that were played from the position, with the most frequent first.
    pub continuations: Vec<Continuation<M>>,
}

/// The text in lower case and without accents, since few keyboards can type every player's name.
fn folded(text: &str) -> String {
    text.to_lowercase().nfd().filter(|letter| !is_combining_mark(*letter)).collect()
}

fn words_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}

impl<G: Game> Entry<G> {
    pub fn new(record: Record<G>, players: [&str; 2]) -> Self {
        let event = record.event.caption();
        let searched = folded(&[players[0], players[1], &event].join("\n")).into();
        Self { record, event, awarded: None, searched }
    }

    /// Whether each of the words, which are folded, is part of a name or of the event.
    fn mentions(&self, words: &[&str]) -> bool {
        words.iter().all(|word| self.searched.contains(word))
    }

    fn has_whole(&self, words: &[&str]) -> bool {
        words.iter().all(|word| words_in(&self.searched).any(|own| own == *word))
    }
}

impl<G: Duel> Entry<G> {
    /// The winner, if the game has ended. `Some(None)` is a draw.
    pub fn result(&self) -> Option<Option<Seat>> {
        self.awarded.or_else(|| self.record.is_over().then(|| self.record.winner()))
    }
}

impl<G: Game> Database<G> {
    /// More games than this would take too long to read, and too much memory.
    const MOST_GAMES: usize = 200_000;

    /// More moves with variations or comments than this would take too much memory.
    const MOST_NOTED_MOVES: usize = 500_000;

    /// Why no further game may keep its variations and comments, once that is so.
    pub fn check_room_for_notes(&self) -> Result<()> {
        if self.noted_moves >= Self::MOST_NOTED_MOVES {
            let limit = msg!("a database has room for {} moves with them", Self::MOST_NOTED_MOVES);
            return Err(limit.at(msg!("the variations and comments are passed over")));
        }
        Ok(())
    }

    /// Adds the games of another file. Gives the reason if they had to lose their notes.
    pub fn append(&mut self, mut more: Self) -> Option<Message> {
        let refusal = self.check_room_for_notes().err().filter(|_| more.noted_moves > 0);
        match refusal {
            Some(_) => {
                more.games.iter_mut().for_each(|game| game.record.notes = Default::default())
            }
            None => self.noted_moves += more.noted_moves,
        }
        self.games.extend(more.games);
        self.left_out.extend(more.left_out);
        self.skipped.append(more.skipped);
        refusal
    }

    /// Puts the latest games first. Those with no date come last.
    pub fn sort_by_date(&self, places: &mut [usize]) {
        let digits = |date: &str| date.replace(|c: char| !c.is_ascii_digit(), "");
        places.sort_by_cached_key(|place| {
            Reverse(self.games[*place].record.event.date().map(digits))
        });
    }

    /// Orders the games by the first player's name, and then by the second's.
    pub fn sort_by_players(&self, places: &mut [usize]) {
        places.sort_by_key(|place| &self.games[*place].searched);
    }

    /// Keeps the `places` whose games mention all the typed words. Parts of words count only if no
    /// game has them whole, so that Li is not lost among the Lindholts.
    pub fn search(&self, mut places: Vec<usize>, typed: &str) -> Vec<usize> {
        let typed = folded(typed);
        let words: Vec<&str> = words_in(&typed).collect();
        places.retain(|place| self.games[*place].mentions(&words));
        let whole: Vec<usize> =
            places.iter().copied().filter(|place| self.games[*place].has_whole(&words)).collect();
        if whole.is_empty() { places } else { whole }
    }

    /// All that was not read, in one message.
    pub fn warning(&self) -> Option<Message> {
        let count = msg!("{n} game is left out" | "{n} games are left out" % self.left_out.len());
        let left_out = self.left_out.first().map(|first| first.clone().and(count));
        left_out.into_iter().chain(self.skipped.summary()).reduce(Message::and)
    }

    pub fn check_count(games: usize) -> Result<()> {
        if games > Self::MOST_GAMES {
            return Err(msg!("the file has too many games: the limit is {}", Self::MOST_GAMES));
        }
        Ok(())
    }
}

impl<G: Game> Default for Database<G> {
    fn default() -> Self {
        Self {
            games: Vec::new(),
            left_out: Vec::new(),
            skipped: Skipped::default(),
            noted_moves: 0,
        }
    }
}

impl<G: Game> From<Record<G>> for Database<G> {
    fn from(record: Record<G>) -> Self {
        Self { games: vec![Entry::new(record, ["", ""])], ..Self::default() }
    }
}

impl<M> Default for Exploration<M> {
    fn default() -> Self {
        Self { games: Vec::new(), continuations: Vec::new() }
    }
}

impl<M: PartialEq> Exploration<M> {
    /// Counts a game that went on with a move. `result` is its winner, if it has ended.
    pub fn count(&mut self, played: M, result: Option<Option<Seat>>) {
        let known = self.continuations.iter().position(|other| other.played == played);
        let index = known.unwrap_or_else(|| {
            self.continuations.push(Continuation { played, games: 0, wins: [0; 2], draws: 0 });
            self.continuations.len() - 1
        });
        let continuation = &mut self.continuations[index];
        continuation.games += 1;
        match result {
            Some(Some(winner)) => continuation.wins[winner as usize] += 1,
            Some(None) => continuation.draws += 1,
            None => {}
        }
    }
}
