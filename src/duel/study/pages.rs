//! The pages of lessons, openings and puzzles.

use std::cell::OnceCell;

use brav_core::play::{
    Lesson, Opening, Progress, PuzzleSource, Record, Seat, ThemeTally, calendar,
};
use brav_core::words::{joined, signed};
use chrono::{Datelike, Days, Months, NaiveDate};
use slint::{Image, ModelRc};

use super::board::StudyBoard;
use super::drill;
use super::supply::Origin;
use crate::shell::{Rows, View, index_or_none};
use crate::ui;

/// How far anyone can turn the calendar back. Whoever has played for longer can go further.
const MONTHS_BACK: u32 = 12;

type Pictured<G> = (Lesson<G>, ModelRc<Image>);

pub struct Pages<B: StudyBoard> {
    /// The lessons and their pictures are made when they are first shown.
    lessons: OnceCell<Vec<Pictured<B::Game>>>,
    cards: Rows<ui::LessonCard>,
    /// The openings' pictures are made when they are first shown.
    openings: OnceCell<Vec<ModelRc<Image>>>,
    opening_cards: [Rows<ui::LessonCard>; 2],
    days: Rows<ui::DayView>,
    themes: Rows<ui::ThemeView>,
    /// How many months the calendar has been turned back.
    pub months_back: u32,
}

impl<B: StudyBoard> Default for Pages<B> {
    fn default() -> Self {
        Self {
            lessons: OnceCell::new(),
            cards: Rows::default(),
            openings: OnceCell::new(),
            opening_cards: Default::default(),
            days: Rows::default(),
            themes: Rows::default(),
            months_back: 0,
        }
    }
}

impl<B: StudyBoard> Pages<B> {
    pub fn draw_lessons(&self, progress: &Progress, view: &View) {
        let pictured = |lesson: Lesson<B::Game>| {
            let picture =
                lesson.steps.last().map(|step| B::sketch(step.scene.now()).cropped().images());
            (lesson, picture.unwrap_or_default())
        };
        let lessons = self.lessons.get_or_init(|| B::lessons().into_iter().map(pictured).collect());
        let is_done = |lesson: &Lesson<B::Game>| progress.lessons.contains(lesson.info.key);
        let card = |(lesson, picture): &Pictured<B::Game>| ui::LessonCard {
            title: view.say(&lesson.info.title),
            about: view.say(&lesson.info.about),
            picture: picture.clone(),
            is_done: is_done(lesson),
        };
        let adapter: ui::Practice = view.adapter();
        adapter.set_lessons(self.cards.showing(lessons.iter().map(card)));
        let next = lessons.iter().position(|(lesson, _)| !is_done(lesson));
        adapter.set_next_lesson(index_or_none(next));
    }

    pub fn draw_openings(&self, progress: &Progress, view: &View) {
        let (openings, start) =
            (B::openings(), Record::<B::Game>::new(B::first_start(view.settings)));
        let picture =
            |opening: &Opening<B::Game>| B::sketch(start.branch(0, &opening.line).now()).images();
        let pictures = self.openings.get_or_init(|| openings.iter().map(picture).collect());
        let cards = |seat: Seat| {
            openings.iter().zip(pictures).map(move |(opening, picture)| ui::LessonCard {
                title: view.say(&opening.name),
                about: joined(&opening.line, " ").into(),
                picture: picture.clone(),
                is_done: progress.lessons.contains(&drill::key_of::<B>(&opening.line, seat)),
            })
        };
        let (adapter, [first, second]) = (view.adapter::<ui::Practice>(), &self.opening_cards);
        adapter.set_openings(first.showing(cards(Seat::First)));
        adapter.set_openings_as_second(second.showing(cards(Seat::Second)));
    }

    fn first_of_month(&self, today: NaiveDate) -> NaiveDate {
        let first = today - Days::new(today.day0().into());
        first.checked_sub_months(Months::new(self.months_back)).unwrap_or(first)
    }

    /// The puzzle of a day of the month that shows, unless that day is still to come.
    pub fn puzzle_on(&self, day: u32) -> Option<Origin> {
        let today = calendar::today();
        let day = self.first_of_month(today).with_day(day).filter(|day| *day <= today)?;
        Some(if day == today { Origin::Daily(day) } else { Origin::Past(day) })
    }

    pub fn draw_puzzles(&self, progress: &Progress, par: Option<i32>, view: &View) {
        let (adapter, today) = (view.adapter::<ui::Practice>(), calendar::today());
        adapter.set_rating(progress.puzzles.rating);
        adapter.set_tried(progress.puzzles.tried as i32);
        adapter.set_solved(progress.puzzles.solved as i32);
        adapter.set_best_rush(progress.best_rush.unwrap_or(0) as i32);
        adapter.set_themes(self.themes.showing(B::Game::THEMES.iter().map(|theme| {
            let ThemeTally { tried, solved } = progress.tally(*theme);
            ui::ThemeView {
                title: view.say(&theme.title()),
                tried: tried as i32,
                solved: solved as i32,
            }
        })));
        adapter.set_due(progress.due(today).count() as i32);
        adapter.set_resting((progress.returning.len() - progress.due(today).count()) as i32);
        adapter.set_par(par.map(signed).unwrap_or_default().into());
        adapter.set_margin(progress.day(today).deal.map(signed).unwrap_or_default().into());
        adapter
            .set_is_deal_begun(progress.daily_game.as_ref().is_some_and(|(day, _)| *day == today));
        adapter.set_today(day_view(today, progress, today));
        adapter.set_streak(progress.streak(today) as i32);

        let first = self.first_of_month(today);
        let days = first.iter_days().take_while(|day| day.month() == first.month());
        adapter.set_days(self.days.showing(days.map(|day| day_view(day, progress, today))));
        adapter.set_first_weekday(first.weekday().num_days_from_monday() as i32);
        adapter.set_month(first.month0() as i32);
        adapter.set_year(first.year());
        adapter.set_months_back(self.months_back as i32);
        let has_played_earlier = progress.days.keys().next().is_some_and(|day| *day < first);
        adapter.set_has_earlier(has_played_earlier || self.months_back < MONTHS_BACK);
    }
}

fn day_view(day: NaiveDate, progress: &Progress, today: NaiveDate) -> ui::DayView {
    let done = progress.day(day);
    ui::DayView {
        is_today: day == today,
        is_to_come: day > today,
        is_played: progress.days.contains_key(&day),
        has_puzzle: done.puzzle.is_some(),
        is_solved: done.puzzle == Some(true),
        has_deal: done.deal.is_some(),
    }
}
