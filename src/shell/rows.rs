//! Lists and indices as Slint takes them.

use std::rc::Rc;

use slint::{Model, ModelRc, VecModel};

pub fn model<T: Clone + 'static>(rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
    ModelRc::new(rows.into_iter().collect::<VecModel<T>>())
}

/// Slint has no optional numbers, so the adapters take -1 for none.
pub fn index_or_none(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

/// A list that is changed row by row. Slint would rebuild every element for a new model,
/// which ends drags and animations and makes screen readers lose their place.
#[derive(Default)]
pub struct Rows<T>(Rc<VecModel<T>>);

impl<T: Clone + PartialEq + 'static> Rows<T> {
    /// Updates the rows that differ, and gives the same model every time.
    pub fn showing(&self, rows: impl IntoIterator<Item = T>) -> ModelRc<T> {
        let mut count = 0;
        for row in rows {
            match self.0.row_data(count) {
                None => self.0.push(row),
                Some(old) if old != row => self.0.set_row_data(count, row),
                Some(_) => {}
            }
            count += 1;
        }
        for index in (count..self.0.row_count()).rev() {
            self.0.remove(index);
        }
        self.0.clone().into()
    }

    /// Replaces all the rows in one step, for a list that Slint only looks rows up in. There each
    /// changed row alerts every element that has looked one up, so `showing` would be slower.
    pub fn replaced_by(&self, rows: Vec<T>) -> ModelRc<T> {
        if !self.0.iter().eq(rows.iter().cloned()) {
            self.0.set_vec(rows);
        }
        self.0.clone().into()
    }
}
