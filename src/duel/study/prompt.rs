//! What a study says above the board, marks on it, and offers below it.

use std::cell::RefCell;

use brav_core::play::{Annotation, Game, Mark, Record, Solvable};
use brav_core::words::{Message, msg};

use super::board::StudyBoard;
use crate::duel::board::MoveOf;
use crate::shell::{Rows, View};
use crate::ui::{self, StudyAction, Tone};

pub struct Prompt<B: StudyBoard> {
    pub headline: Message,
    pub text: Option<Message>,
    /// The valuation follows the text, and changes as the engine looks deeper.
    pub valuation: Option<Message>,
    /// The legend comes last. It is the same for every move, so it is not read aloud.
    pub legend: Option<Message>,
    pub tone: Tone,
    /// The words change several times a second, so they are not read aloud.
    pub is_counting: bool,
    /// What the player is expected to do next, unless that is a move.
    pub leading: Option<StudyAction>,
    pub others: Vec<StudyAction>,
    /// Cells that the text speaks of.
    pub ringed: Vec<usize>,
    /// How bad the last move was.
    pub mark: Option<Mark>,
    /// A move to show with a star, and the state that it is played from.
    pub better: Option<(B::Game, MoveOf<B>)>,
    /// A move that shows what is wrong with the last one, and the state that it is played from.
    pub witness: Option<(B::Game, MoveOf<B>)>,
}

impl<B: StudyBoard> Prompt<B> {
    pub fn new(headline: Message, text: impl Into<Option<Message>>) -> Self {
        Self {
            headline,
            text: text.into(),
            valuation: None,
            legend: None,
            tone: Tone::Plain,
            is_counting: false,
            leading: None,
            others: Vec::new(),
            ringed: Vec::new(),
            mark: None,
            better: None,
            witness: None,
        }
    }

    pub fn offering(self, leading: Option<StudyAction>, others: &[StudyAction]) -> Self {
        Self { leading, others: others.into(), ..self }
    }

    /// Gives the answer away.
    pub fn starring(before: &B::Game, answer: MoveOf<B>, text: Message) -> Self {
        Self {
            better: Some((before.clone(), answer)),
            ..Self::new(msg!("Play the move with the star"), text)
        }
    }

    /// Says what a wrong try leads to, and keeps the right one hidden.
    pub fn refuting(tried: &Annotation<B::Game>, outcome: Option<Message>) -> Self {
        let reply = tried.played_line.get(1).copied();
        let answer =
            reply.map(|reply| msg!("Your opponent would reply {}.", B::Game::place(reply)));
        let sentences = [near_miss(tried), outcome, answer];
        let text = sentences.into_iter().flatten().reduce(Message::then);
        Self {
            tone: Tone::Bad,
            mark: tried.mark().or(Some(Mark::Inaccuracy)),
            witness: tried.before.after(tried.played()).ok().zip(reply),
            ..Self::new(msg!("There is a better move"), text)
        }
    }
}

/// A sentence for a faulty move on the best move's cell. Moves are named by their cells, so the two
/// would seem the same.
pub fn near_miss<G: Solvable>(annotation: &Annotation<G>) -> Option<Message> {
    let (played, best) = (annotation.played(), annotation.judged.best);
    (annotation.mark().is_some() && G::place(played) == G::place(best)).then(|| {
        match G::is_same_piece(played, best) {
            true => msg!("The cell and the card are right, but not its turn."),
            false => msg!("The cell is right, but not the card."),
        }
    })
}

#[derive(Default)]
pub struct PromptView {
    actions: Rows<StudyAction>,
    ringed: Rows<i32>,
    /// The number of moves, the headline and the text that were last drawn.
    drawn: RefCell<Option<(usize, Message, Option<Message>)>>,
}

impl PromptView {
    pub fn draw<B: StudyBoard>(
        &self,
        prompt: Option<Prompt<B>>,
        record: &Record<B::Game>,
        view: &View,
    ) {
        let adapter: ui::Study = view.adapter();
        let prompt = prompt.unwrap_or_else(|| Prompt::new(Message::verbatim(""), None));
        let is_valued = prompt.valuation.is_some();
        adapter.set_headline(view.say(&prompt.headline));
        let words = |text: Option<Message>| text.map(|text| view.say(&text)).unwrap_or_default();
        let spoken = prompt.text.iter().cloned().chain(prompt.valuation).reduce(Message::then);
        adapter.set_text(words(spoken.iter().cloned().chain(prompt.legend).reduce(Message::then)));
        // Keep the spoken text while only the valuation changes, or a screen reader would keep
        // starting again.
        let steady = Some((record.played().len(), prompt.headline, prompt.text));
        if self.drawn.replace(steady.clone()) != steady || !is_valued {
            adapter.set_spoken_text(words(spoken));
        }
        adapter.set_tone(prompt.tone);
        adapter.set_is_counting(prompt.is_counting);
        adapter.set_leads(prompt.leading.is_some());
        adapter.set_actions(self.actions.showing(prompt.leading.into_iter().chain(prompt.others)));
        adapter.set_ringed(self.ringed.showing(prompt.ringed.iter().map(|cell| *cell as i32)));

        let marked =
            prompt.mark.zip(record.played().split_last()).map(|(mark, (last, earlier))| {
                let view = B::move_view(&record.state_after(earlier.len()), *last);
                ui::MoveView { mark: mark.symbol().into(), ..view }
            });
        let better = prompt.better.map(|(before, played)| B::move_view(&before, played));
        // The cell of the move itself has no room for a third badge.
        let is_free = |witness: &ui::MoveView| marked.iter().all(|own| own.cell != witness.cell);
        let witness =
            prompt.witness.map(|(before, played)| B::move_view(&before, played)).filter(is_free);
        let or_none = |view: Option<ui::MoveView>| {
            view.unwrap_or_else(|| ui::MoveView { cell: -1, ..Default::default() })
        };
        adapter.set_marked(or_none(marked));
        adapter.set_better(or_none(better));
        adapter.set_reply(or_none(witness));
    }
}
