//! One question at a time for an engine.

use brav_core::play::{SearchContext, Task};
use brav_core::words::{Message, msg};

use crate::shell::Context;

/// A background search with its question. Each update asks again, and a different question, or
/// none, stops the search.
pub struct Query<Q, A> {
    question: Option<Q>,
    search: Option<Task<A>>,
    answer: Option<A>,
}

impl<Q, A> Default for Query<Q, A> {
    fn default() -> Self {
        Self { question: None, search: None, answer: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Query<Q, A> {
    pub fn ask<E: Into<Message>>(
        &mut self,
        question: Option<Q>,
        context: &mut Context,
        work: impl FnOnce(&Q, &SearchContext) -> Result<A, E> + Send + 'static,
    ) {
        if question == self.question {
            return self.collect(context);
        }
        let start = |question: Q| {
            Task::spawn(context.waker, move |search| work(&question, search).map_err(Into::into))
        };
        *self = Self { search: question.clone().map(start), question, answer: None };
    }

    /// A search that fails is reported, and is not tried again until the question has changed.
    pub fn collect(&mut self, context: &mut Context) {
        match Task::finished(&mut self.search) {
            Some(Ok(answer)) => self.answer = Some(answer),
            Some(Err(cause)) => context.report(cause.at(msg!("The computer cannot think"))),
            None => {}
        }
    }

    pub fn answer(&self) -> Option<&A> {
        self.answer.as_ref()
    }

    pub fn is_busy(&self) -> bool {
        self.search.is_some()
    }
}
