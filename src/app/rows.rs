//! Lists as Slint takes them.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// A list that is changed row by row. Slint would rebuild every element for a new model,
/// which ends drags and animations and makes screen readers lose their place.
#[derive(Default)]
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    pub fn model(&self) -> ModelRc<T> {
        self.0.clone().into()
    }

    pub fn show(&self, rows: impl IntoIterator<Item = T>) {
        let rows: Vec<T> = rows.into_iter().collect();
        if self.0.row_count() != rows.len() {
            return self.0.set_vec(rows);
        }
        self.show_in_place(rows);
    }

    /// Keeps the elements even if the list's length changes.
    pub fn show_in_place(&self, rows: Vec<T>) {
        for index in (rows.len()..self.0.row_count()).rev() {
            self.0.remove(index);
        }
        for (index, row) in rows.into_iter().enumerate() {
            match self.0.row_data(index) {
                None => self.0.push(row),
                Some(old) if old != row => self.0.set_row_data(index, row),
                Some(_) => {}
            }
        }
    }
}
