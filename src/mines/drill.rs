//! A drill on the table, and the page that offers them.

use std::cell::OnceCell;

use brav_core::play::{DealCode, Dealt, Progress, Record, SearchContext};
use brav_core::words::{Message, joined, msg};
use brav_games::mines::drills::{Drill, Exercise, drills, risk_of};
use brav_games::mines::solver::Odds;
use brav_games::mines::{Cover, Mines, Move, spotting};
use serde::{Deserialize, Serialize};
use slint::{Image, ModelRc};

use super::advice::Advice;
use super::view;
use crate::shell::{Rows, Sketch, View};
use crate::ui::{self, DrillStage, Role};

const BOARDS: usize = 4;

pub struct DrillRun {
    /// The drill's place among the drills.
    index: usize,
    pub drill: Drill,
    /// Which of the drill's boards is on the table, counted from 1.
    board: usize,
    code: DealCode,
    pub exercise: Exercise,
    /// The board, with the moves that the player has made on it.
    pub record: Record<Mines>,
    /// Why the last click was not played.
    pub refusal: Option<Message>,
}

/// All that is needed to come back to a board of a drill.
#[derive(Serialize, Deserialize)]
pub struct DrillMark {
    index: usize,
    board: usize,
    code: u64,
    moves: String,
}

impl DrillRun {
    pub fn mark(&self) -> DrillMark {
        let moves = joined(&self.record.played()[self.exercise.scene.played().len()..], " ");
        DrillMark { index: self.index, board: self.board, code: self.code.bits(), moves }
    }

    pub fn at_mark(mark: DrillMark) -> Option<Self> {
        let mut run = Self::at_board(mark.index, mark.board, DealCode::from_bits(mark.code))?;
        run.record.play_written(&mark.moves).ok().map(|()| run)
    }

    pub fn new(index: usize) -> Option<Self> {
        Self::at_board(index, 1, Dealt::random().code)
    }

    fn at_board(index: usize, board: usize, code: DealCode) -> Option<Self> {
        let drill = drills().into_iter().nth(index)?;
        let exercise = drill.exercise(code);
        Some(Self {
            index,
            drill,
            board,
            code,
            record: exercise.scene.clone(),
            exercise,
            refusal: None,
        })
    }

    /// The next board of this drill, or after its last the next drill.
    pub fn next(&self) -> Option<Self> {
        match self.stage() {
            DrillStage::Finished => Self::new(self.index + 1),
            _ => Self::at_board(self.index, self.board + 1, Dealt::random().code),
        }
    }

    /// Says whether the move is refused, and keeps the reason. A drill takes only moves that are
    /// certainly safe.
    pub fn refuses(&mut self, played: Move) -> bool {
        self.refusal = match risk_of(self.record.now(), played) {
            Some(0.0) => None,
            Some(1.0) => Some(msg!("That cell must be a mine. Here is a certain move")),
            _ => Some(msg!("Nothing proves your move. Here is a certain one")),
        };
        self.refusal.is_some()
    }

    fn left(&self) -> usize {
        let game = self.record.now();
        self.exercise.targets.iter().filter(|cell| game.cover(**cell) != Cover::Open).count()
    }

    pub fn stage(&self) -> DrillStage {
        match self.left() {
            1.. => DrillStage::Asked,
            0 if self.board < BOARDS => DrillStage::Solved,
            0 => DrillStage::Finished,
        }
    }

    /// The drill's own words, where the `coached` ones have nothing to say.
    pub fn advice(&self, coached: Advice) -> Advice {
        let task = match self.stage() {
            DrillStage::Solved => msg!("Right!"),
            DrillStage::Finished => msg!("The drill is done!"),
            _ => msg!(
                "open {n} cell that it proves safe"
                    | "open the {n} cells that it proves safe" % self.left()
            ),
        };
        let place = self.drill.info.title.clone().then(msg!("({} of {})", self.board, BOARDS));
        let ringed = self.exercise.numbers.iter().map(|cell| (*cell, Role::Proof));
        Advice {
            // The hint's own headline would seem to speak of the cell that was refused.
            headline: Some(self.refusal.clone().or(coached.headline).unwrap_or(task.at(place))),
            detail: Some(coached.detail.unwrap_or_else(|| self.drill.rule.clone())),
            roles: if coached.roles.is_empty() { ringed.collect() } else { coached.roles },
        }
    }
}

#[derive(Default)]
pub struct DrillsPage {
    /// The pictures are made when they are first shown.
    pictures: OnceCell<Vec<ModelRc<Image>>>,
    cards: Rows<ui::LessonCard>,
}

/// The mines that the pattern's numbers alone prove, since a picture shows no other numbers.
fn forced_mines(exercise: &Exercise) -> Vec<usize> {
    let odds = Odds::of(&exercise.sight(exercise.scene.now()), &SearchContext::new(Some(1), 0));
    let is_forced = |cell: &usize| odds.as_ref().is_ok_and(|odds| odds.of_mine[*cell] == 1.0);
    exercise.mines.iter().copied().filter(is_forced).collect()
}

/// The covered cells of one of the drill's boards, with its mines, its safe cells and the pattern.
fn picture(drill: &Drill) -> ModelRc<Image> {
    let exercise = drill.exercise(DealCode::from_bits(0));
    let mines = forced_mines(&exercise);
    let Exercise { scene, numbers, targets, .. } = exercise;
    let grid = scene.now().grid();
    let mut sketch = Sketch::new([grid.width, grid.height], 5).in_tiles_of(1);
    for cell in grid.cells().filter(|cell| scene.now().cover(*cell) != Cover::Open) {
        let layer = [&mines, &targets].iter().position(|cells| cells.contains(&cell));
        sketch.fill(layer.map_or(0, |layer| layer + 1), grid.place(cell));
    }
    for cell in numbers {
        let number = scene.now().layout().map_or(1, |layout| layout.number(cell));
        sketch.write(2 + usize::from(number), grid.place(cell), number);
    }
    sketch.cropped().images()
}

impl DrillsPage {
    pub fn draw(&self, progress: &Progress, view: &View) {
        let (drills, adapter) = (drills(), view.adapter::<ui::Practice>());
        let pictures = self.pictures.get_or_init(|| {
            let real = view::sketch(spotting::position(DealCode::from_bits(0), false).now());
            drills.iter().map(picture).chain([real.images()]).collect()
        });
        let is_done = |drill: &Drill| progress.lessons.contains(drill.info.key);
        let card = |(drill, picture): (&Drill, &ModelRc<Image>)| ui::LessonCard {
            title: view.say(&drill.info.title),
            about: view.say(&drill.info.about),
            picture: picture.clone(),
            is_done: is_done(drill),
        };
        let race = ui::LessonCard {
            title: view.say(&msg!("Race the clock")),
            about: view.say(&match progress.best_rush {
                Some(record) => msg!("Your record is {}.", record),
                None => msg!("Spot patterns on real boards"),
            }),
            picture: pictures[drills.len()].clone(),
            is_done: false,
        };
        adapter
            .set_lessons(self.cards.showing(drills.iter().zip(pictures).map(card).chain([race])));
        adapter.set_next_lesson(drills.iter().take_while(|drill| is_done(drill)).count() as i32);
    }
}

#[cfg(test)]
mod tests {
    use brav_games::mines::Action;

    use super::*;

    #[test]
    fn the_picture_of_two_ones_shows_no_mine_and_that_of_one_two_one_shows_both() {
        let shown = [1, 3]
            .map(|index| forced_mines(&drills()[index].exercise(DealCode::from_bits(0))).len());
        assert_eq!(shown, [0, 2]);
    }

    #[test]
    fn a_guess_and_a_certain_mine_are_refused_in_different_words() {
        let mut run = DrillRun::new(3).unwrap();
        let exercise = run.drill.exercise(DealCode::from_bits(0));
        run.record = exercise.scene.clone();
        let game = exercise.scene.now();
        let open = |cell| Move::untimed(Action::Open, game.grid().place(cell));
        let is_guess =
            |played: &Move| risk_of(game, *played).is_some_and(|risk| risk > 0.0 && risk < 1.0);
        let guess = game.grid().cells().map(open).find(is_guess).unwrap();
        for (played, words) in [
            (guess, "Nothing proves your move"),
            (open(exercise.mines[0]), "That cell must be a mine"),
        ] {
            assert!(run.refuses(played));
            let headline = run.advice(Advice::default()).headline.unwrap();
            assert!(headline.to_string().starts_with(words), "{headline}");
        }
        assert!(!run.refuses(open(exercise.targets[0])));
    }
}
