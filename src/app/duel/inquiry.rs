//! One question at a time for an engine.

use crate::app::shell::Context;
use crate::play::{SearchContext, Task};
use crate::words::{Message, msg};

/// Each update says what is wanted now. Another question, or none, stops the search for the last.
pub struct Inquiry<Q, A> {
    question: Option<Q>,
    search: Option<Task<A>>,
    answer: Option<A>,
}

impl<Q, A> Default for Inquiry<Q, A> {
    fn default() -> Self {
        Self { question: None, search: None, answer: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, A: Send + 'static> Inquiry<Q, A> {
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
