//! How a Slint callback reaches its table.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use super::Context;

/// Runs one event: the shell gives the work a context, and then updates and draws.
pub type EventRunner = Rc<dyn Fn(&mut dyn FnMut(&mut Context))>;

pub struct Dispatcher<T> {
    table: Weak<RefCell<T>>,
    runner: EventRunner,
}

impl<T> Dispatcher<T> {
    pub fn new(table: &Rc<RefCell<T>>, runner: EventRunner) -> Self {
        Self { table: Rc::downgrade(table), runner }
    }

    /// Makes a change that shows nowhere, so that nothing is updated or drawn for it.
    pub fn note(&self, change: impl FnOnce(&mut T)) {
        if let Some(table) = self.table.upgrade() {
            change(&mut table.borrow_mut());
        }
    }

    pub fn dispatch(&self, change: impl FnOnce(&mut T, &mut Context)) {
        let mut change = Some(change);
        (self.runner)(&mut |context| {
            if let (Some(table), Some(change)) = (self.table.upgrade(), change.take()) {
                change(&mut table.borrow_mut(), context);
            }
        });
    }
}

impl<T> Clone for Dispatcher<T> {
    fn clone(&self) -> Self {
        Self { table: self.table.clone(), runner: self.runner.clone() }
    }
}

/// Makes a Slint callback out of a closure that takes the table, a [`Context`], and then the
/// callback's own arguments.
macro_rules! action {
    ($dispatcher:expr, |$table:pat_param, $context:pat_param $(, $argument:ident)*| $body:expr) => {{
        let dispatcher = $dispatcher.clone();
        move |$($argument),*| dispatcher.dispatch(|$table, $context| $body)
    }};
}
pub(crate) use action;
