//! What a player has done in one game, beyond what their saved games tell.

use std::collections::{BTreeMap, BTreeSet};

use chrono::{Days, NaiveDate};
use serde::{Deserialize, Serialize};

use super::{BySeat, Finished, Grade, Theme};

/// These limits keep the file small. Older games no longer affect the rating.
const MOST_GRADES: usize = 5000;
const MOST_RETURNING: usize = 200;
/// A failed puzzle comes back after this long, when the player has forgotten its answer.
const REST: Days = Days::new(3);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Progress {
    /// The keys of the lessons that were finished.
    pub lessons: BTreeSet<String>,
    pub puzzles: PuzzleRating,
    /// The rated riddles, by theme. The other rated puzzles were endings.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    riddles: BTreeMap<Theme, ThemeTally>,
    /// The most puzzles solved in one race against the clock.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best_rush: Option<u32>,
    pub returning: Vec<Returning>,
    pub days: BTreeMap<NaiveDate, Day>,
    /// The grades of rated games, oldest first.
    #[serde(rename = "accuracies")]
    grades: Vec<Grade>,
    pub duplicate: Option<Duplicate>,
    /// The latest deal of the day that was begun, and the name of its save.
    pub daily_game: Option<(NaiveDate, String)>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ThemeTally {
    pub tried: u32,
    pub solved: u32,
}

/// An Elo rating, with each puzzle as an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRating {
    pub rating: i32,
    pub tried: u32,
    pub solved: u32,
}

impl Default for PuzzleRating {
    fn default() -> Self {
        Self { rating: 1000, tried: 0, solved: 0 }
    }
}

impl PuzzleRating {
    pub fn after(self, puzzle: i32, is_solved: bool) -> Self {
        let expected = 1.0 / (1.0 + 10_f32.powf((puzzle as f32 - self.rating as f32) / 400.0));
        // The first puzzles move the rating furthest.
        let step = (800.0 / (self.tried as f32 + 4.0)).max(40.0);
        Self {
            rating: (self.rating as f32 + step * (f32::from(is_solved) - expected)).round() as i32,
            tried: self.tried.saturating_add(1),
            solved: self.solved.saturating_add(is_solved.into()),
        }
    }
}

/// A mistake from one of the player's games, or a puzzle that they failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Returning {
    /// The game up to the position to solve, as the text of a save.
    pub scene: String,
    pub due: NaiveDate,
    pub is_own_mistake: bool,
    #[serde(default, skip_serializing_if = "Theme::is_ending")]
    pub theme: Theme,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Day {
    /// Whether the day's puzzle was solved at the first try.
    pub puzzle: Option<bool>,
    /// The margin of the first game on the day's deal.
    pub deal: Option<i32>,
}

/// A match of two games on one deal, of which `game` is the latest.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duplicate {
    pub game: String,
    /// In the second game, what each seat's player scored in the first.
    pub carried: Option<BySeat<u32>>,
}

impl Progress {
    /// Counts the first try at a rated puzzle.
    pub fn count_puzzle(&mut self, theme: Theme, rating: i32, is_solved: bool) {
        self.puzzles = self.puzzles.after(rating, is_solved);
        if !theme.is_ending() {
            let tally = self.riddles.entry(theme).or_default();
            tally.tried = tally.tried.saturating_add(1);
            tally.solved = tally.solved.saturating_add(is_solved.into());
        }
    }

    pub fn tally(&self, theme: Theme) -> ThemeTally {
        if !theme.is_ending() {
            return self.riddles.get(&theme).copied().unwrap_or_default();
        }
        let PuzzleRating { tried, solved, .. } = self.puzzles;
        self.riddles.values().fold(ThemeTally { tried, solved }, |rest, riddles| ThemeTally {
            tried: rest.tried.saturating_sub(riddles.tried),
            solved: rest.solved.saturating_sub(riddles.solved),
        })
    }

    /// Looks up the grades of many games.
    pub fn grades(&self) -> impl Fn(&Finished) -> Option<Grade> + use<> {
        let known: BTreeMap<u64, Grade> =
            self.grades.iter().map(|grade| (grade.game, *grade)).collect();
        move |game| known.get(&game.content).copied()
    }

    pub fn grade_of(&self, content: u64) -> Option<Grade> {
        self.grades.iter().find(|grade| grade.game == content).copied()
    }

    /// A game keeps the grade that it got first.
    pub fn grade(&mut self, grade: Grade) {
        if self.grade_of(grade.game).is_none() {
            self.grades.push(grade);
            self.grades.drain(..self.grades.len().saturating_sub(MOST_GRADES));
        }
    }

    /// Adds what another copy has and this one lacks. Merging the same copy again changes nothing.
    pub fn merge(&mut self, other: &Self) {
        self.lessons.extend(other.lessons.iter().cloned());
        // Two ratings cannot be added up, so keep the one that rests on more puzzles.
        if other.puzzles.tried > self.puzzles.tried {
            self.puzzles = other.puzzles;
            self.riddles.clone_from(&other.riddles);
            other.returning.iter().for_each(|puzzle| self.bring_back(puzzle.clone()));
        }
        self.best_rush = self.best_rush.max(other.best_rush);
        for (date, theirs) in &other.days {
            let day = self.days.entry(*date).or_default();
            *day = Day { puzzle: day.puzzle.or(theirs.puzzle), deal: day.deal.or(theirs.deal) };
        }
        let graded: BTreeSet<u64> = self.grades.iter().map(|grade| grade.game).collect();
        let room = MOST_GRADES.saturating_sub(self.grades.len());
        let lacking = other.grades.iter().filter(|grade| !graded.contains(&grade.game));
        self.grades.extend(lacking.take(room));
        self.duplicate = self.duplicate.take().or_else(|| other.duplicate.clone());
        let day_of = |progress: &Self| progress.daily_game.as_ref().map(|(day, _)| *day);
        if day_of(other) > day_of(self) {
            self.daily_game.clone_from(&other.daily_game);
        }
    }

    /// Adds what another player had from a game that is now this one's.
    pub fn add(&mut self, share: &Self) {
        self.merge(share);
        share.returning.iter().for_each(|puzzle| self.bring_back(puzzle.clone()));
    }

    /// Removes what came of a game that is now another player's.
    pub fn take_away(&mut self, share: &Self) {
        share.returning.iter().for_each(|puzzle| self.dismiss(&puzzle.scene));
        self.daily_game.take_if(|own| Some(&*own) == share.daily_game.as_ref());
        for date in share.days.keys() {
            match self.day(*date).puzzle {
                None => self.days.remove(date),
                puzzle => self.days.insert(*date, Day { puzzle, deal: None }),
            };
        }
    }

    pub fn bring_back(&mut self, puzzle: Returning) {
        self.dismiss(&puzzle.scene);
        self.returning.push(puzzle);
        self.returning.drain(..self.returning.len().saturating_sub(MOST_RETURNING));
    }

    pub fn bring_back_later(
        &mut self,
        scene: &str,
        theme: Theme,
        is_own_mistake: bool,
        today: NaiveDate,
    ) {
        self.bring_back(Returning {
            scene: scene.into(),
            due: today + REST,
            is_own_mistake,
            theme,
        });
    }

    pub fn dismiss(&mut self, scene: &str) {
        self.returning.retain(|puzzle| puzzle.scene != scene);
    }

    pub fn due(&self, today: NaiveDate) -> impl Iterator<Item = &Returning> {
        self.returning.iter().filter(move |puzzle| puzzle.due <= today)
    }

    pub fn day(&self, day: NaiveDate) -> Day {
        self.days.get(&day).copied().unwrap_or_default()
    }

    /// The days in a row with a puzzle or a deal. A streak is not broken until today has passed.
    pub fn streak(&self, today: NaiveDate) -> usize {
        let backwards = std::iter::successors(Some(today), NaiveDate::pred_opt);
        let days = backwards.skip(usize::from(!self.days.contains_key(&today)));
        days.take_while(|day| self.days.contains_key(day)).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn march(day: u32) -> NaiveDate {
        NaiveDate::from_ymd_opt(2027, 3, day).unwrap()
    }

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let days = [1, 3, 4, 5].map(|day| (march(day), Day::default())).into();
        let progress = Progress { days, ..Progress::default() };
        assert_eq!([5, 6, 7].map(|today| progress.streak(march(today))), [3, 3, 0]);
    }

    #[test]
    fn a_failed_puzzle_returns_once_after_a_rest() {
        let mut progress = Progress::default();
        progress.bring_back_later("scene", Theme::Ending, false, march(1));
        progress.bring_back_later("scene", Theme::Ending, false, march(2));
        assert_eq!([4, 5].map(|today| progress.due(march(today)).count()), [0, 1]);
    }

    #[test]
    fn the_puzzle_rating_moves_most_for_a_surprise() {
        let after = |puzzle, is_solved| PuzzleRating::default().after(puzzle, is_solved).rating;
        assert_eq!([after(1000, true), after(1400, true), after(1400, false)], [1100, 1182, 982]);
    }
}
