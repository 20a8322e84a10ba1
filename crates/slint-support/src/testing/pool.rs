//! Passes a compiled layout on from one test to the next.
//!
//! Compiling takes most of a short test's time. But each test has a thread of its own, and a
//! [`Definition`] cannot be sent between threads while anything else shares its `Rc`s.

use std::path::Path;
use std::sync::Mutex;

use super::TestPlatform;
use crate::interpreter::{Definition, Folder, Requirements};

/// Compiled copies of one layout: as many as there have been tests running at once.
pub struct LayoutPool {
    folder: &'static str,
    requirements: &'static Requirements,
    idle: Mutex<Vec<Idle>>,
}

/// A definition that no thread uses.
struct Idle(Definition);

// SAFETY: nothing outside an idle definition shares an `Rc` with it. Slint's compiler and interpreter
// keep no thread-locals, so only two things could: a clone, which `Loan::drop` rules out, and an
// instance. An instance holds its window, the window Slint's context, the context the platform, and
// the platform the loan. So no instance is left when the loan is dropped.
unsafe impl Send for Idle {}

/// Gives a definition back to its pool when it is dropped.
struct Loan {
    pool: &'static LayoutPool,
    definition: Option<Definition>,
}

impl LayoutPool {
    pub const fn new(folder: &'static str, requirements: &'static Requirements) -> Self {
        Self { folder, requirements, idle: Mutex::new(Vec::new()) }
    }

    /// The layout, which this thread keeps until it ends. Panics if the layout does not compile.
    pub fn lend(&'static self, platform: &TestPlatform) -> Definition {
        let loan = platform.attachment().get_or_init(|| {
            let idle = self.idle.lock().unwrap().pop();
            let definition = idle.map_or_else(|| self.compile(), |idle| idle.0);
            Box::new(Loan { pool: self, definition: Some(definition) })
        });
        let loan = loan.downcast_ref::<Loan>().filter(|loan| std::ptr::eq(loan.pool, self));
        let loan = loan.expect("a thread borrows from one pool only");
        loan.definition.clone().expect("the loan has not been dropped")
    }

    #[cfg(test)]
    pub(crate) fn idle_count(&self) -> usize {
        self.idle.lock().unwrap().len()
    }

    fn compile(&self) -> Definition {
        Definition::compile(&Folder(Path::new(self.folder)), self.requirements).unwrap()
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let unshared = self.definition.take().filter(|definition| !definition.is_shared());
        self.pool.idle.lock().unwrap().extend(unshared.map(Idle));
    }
}
