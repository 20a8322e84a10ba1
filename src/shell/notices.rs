//! What the window has to tell the player. Each notice leaves when it no longer applies.

use std::time::Duration;

use brav_core::words::Message;
use log::Level;

use super::View;
use crate::ui;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// Something went wrong once. The notice goes with the next move, or when the game leaves the table.
    Table,
    /// The settings file has a fault. The notice stays until that is mended.
    Settings,
    /// Games cannot be saved. The notice stays until they can.
    Saving,
    /// The layout cannot be drawn, or is in doubt. The notice stays until another is tried.
    Layout,
    /// The same, after an edit that can be undone.
    LayoutEdit,
    /// A tip that holds until the layout is next edited.
    EditingTip,
    /// A layout could not be used or shared. The notice stays until the next try, or until the gallery is left.
    Gallery,
    /// The chosen language has no font. The notice stays while that language is chosen.
    Font,
    /// Nothing is wrong, but the text is too long for passing news. The notice stays until it is dismissed.
    Tip,
}

#[derive(Default)]
pub struct Notices {
    /// The problems, newest first.
    problems: Vec<(Topic, Message)>,
    /// The passing news, and the time at which it goes.
    news: Option<(Message, Duration)>,
    news_count: i32,
    is_saving_broken: bool,
}

impl Notices {
    pub fn report(&mut self, topic: Topic, problem: Message) {
        log::log!(
            if matches!(topic, Topic::Tip | Topic::EditingTip) { Level::Info } else { Level::Warn },
            "{problem}"
        );
        self.problems.retain(|(_, known)| *known != problem);
        self.problems.insert(0, (topic, problem));
    }

    pub fn announce(&mut self, news: Message, until: Duration) {
        self.news = Some((news, until));
        self.news_count += 1;
    }

    pub fn clear(&mut self, topic: Topic) {
        self.problems.retain(|(other, _)| *other != topic);
    }

    pub fn is_showing(&self, topic: Topic) -> bool {
        self.problems.first().is_some_and(|(first, _)| *first == topic)
    }

    pub fn withdraw_news(&mut self) {
        self.news = None;
    }

    /// Takes away all that was said of the game that has left the table.
    pub fn leave_game(&mut self) {
        self.clear(Topic::Table);
        self.withdraw_news();
    }

    /// Keeps one notice up while saving fails, however long that lasts and however many games it affects.
    pub fn follow_saving(&mut self, failure: Option<Message>) {
        let was_broken = std::mem::replace(&mut self.is_saving_broken, failure.is_some());
        match failure {
            Some(problem) if !was_broken => self.report(Topic::Saving, problem),
            Some(_) => {}
            None => self.clear(Topic::Saving),
        }
    }

    pub fn dismiss(&mut self) {
        if !self.problems.is_empty() {
            self.problems.remove(0);
        }
    }

    /// Drops old news, and gives the time at which any that is left will pass.
    pub fn update(&mut self, now: Duration) -> Option<Duration> {
        self.news.take_if(|(_, until)| *until <= now);
        self.news.as_ref().map(|(_, until)| *until)
    }

    pub fn draw(&self, view: &View) {
        let shell: ui::Shell = view.adapter();
        shell.set_news(view.sentence(self.news.as_ref().map(|(news, _)| news)));
        shell.set_news_count(self.news_count);
        shell.set_problem(view.sentence(self.problems.first().map(|(_, problem)| problem)));
        shell.set_problem_is_tip(self.is_showing(Topic::Tip) || self.is_showing(Topic::EditingTip));
        shell.set_more_problems(self.problems.len().saturating_sub(1) as i32);
    }
}
