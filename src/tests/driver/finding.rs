//! Finds what the window shows and says, by its accessible labels.

use brav_slint_support::testing::{
    AccessibleRole, ElementHandle, ElementQuery, Label, visible_labels,
};
use slint::{ComponentHandle, LogicalPosition, SharedString};

use super::Driver;

const NARRATOR: &str = "narrator";

fn is_narrator(element: &ElementHandle) -> bool {
    element.accessible_id().is_some_and(|id| id == NARRATOR)
}

/// Whether a label starts with these whole words.
fn starting_with(start: &str) -> impl Fn(&str) -> bool + use<> {
    let words = format!("{start} ").replace(',', " ");
    move |label| format!("{} ", label.replace(',', " ")).starts_with(&words)
}

impl Driver {
    pub fn labelled(&self, wanted: impl Fn(&str) -> bool + 'static) -> Vec<ElementHandle> {
        ElementQuery::from_root(&self.window)
            .match_predicate(move |element| {
                !is_narrator(element)
                    && element.accessible_label().is_some_and(|label| wanted(&label))
            })
            .find_all()
    }

    /// The element that has the table's accessible focus.
    pub fn narrator(&self) -> ElementHandle {
        let all = ElementQuery::from_root(&self.window).match_predicate(is_narrator).find_all();
        all.into_iter().max_by_key(|element| element.accessible_label()).unwrap()
    }

    /// What a screen reader says of the table, once all has been gathered.
    pub fn heard(&self) -> String {
        self.wait(50);
        self.narrator().accessible_label().unwrap().into()
    }

    fn labels_that(&self, wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = Label> {
        visible_labels(self.window.window(), wanted)
            .into_iter()
            .filter(|label| label.id != NARRATOR)
    }

    pub fn labels(&self) -> Vec<SharedString> {
        self.labels_that(|_| true).map(|label| label.text).collect()
    }

    /// The topmost element whose label starts with these words.
    #[track_caller]
    pub fn find(&self, start: &str) -> ElementHandle {
        let found = self.labelled(starting_with(start)).pop();
        found.unwrap_or_else(|| panic!("no {start:?} among {:#?}", self.labels()))
    }

    /// The page, dialog or menu with this title, which its focus holder has too.
    pub fn panel(&self, title: &str) -> ElementHandle {
        let is_panel = |element: &ElementHandle| {
            !matches!(
                element.accessible_role(),
                Some(AccessibleRole::Text | AccessibleRole::ListItem)
            )
        };
        self.labelled(starting_with(title)).into_iter().rfind(is_panel).expect(title)
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels_that(|label| label.contains(words)).next().is_some()
    }

    #[track_caller]
    pub fn centre(&self, label: &str) -> LogicalPosition {
        let found = self.labels_that(starting_with(label)).last();
        found.unwrap_or_else(|| panic!("no {label:?} among {:#?}", self.labels())).centre
    }
}
