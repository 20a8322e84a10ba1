//! The variations and comments of a game for two, as a tree of moves from its start.

use super::{Duel, Notes};
use crate::words::{Message, Result, items, joined, msg, printable};

/// A position's comment, and the moves that go on from it. The game's own moves are in the tree
/// only as far as they lead to a comment or a variation.
#[derive(Clone, Debug, PartialEq)]
pub struct Variations<M> {
    comment: String,
    branches: Vec<(M, Self)>,
}

impl<M> Default for Variations<M> {
    fn default() -> Self {
        Self { comment: String::new(), branches: Vec::new() }
    }
}

impl<M: Copy + PartialEq> Variations<M> {
    /// The limits of one game's tree, within which its save is sure to fit in a file.
    pub const MOST_MOVES: usize = 5000;
    const MOST_COMMENT_BYTES: usize = 500_000;

    pub fn comment(&self) -> &str {
        &self.comment
    }

    pub fn branches(&self) -> &[(M, Self)] {
        &self.branches
    }

    pub fn is_empty(&self) -> bool {
        self.comment.is_empty() && self.branches.is_empty()
    }

    fn place_of(&self, played: M) -> Option<usize> {
        self.branches.iter().position(|(each, _)| *each == played)
    }

    /// The part of the tree that follows these moves.
    pub fn after(&self, moves: &[M]) -> Option<&Self> {
        moves.iter().try_fold(self, |tree, played| Some(&tree.branches[tree.place_of(*played)?].1))
    }

    /// Adds a line of legal moves, and gives the part of the tree that follows it.
    pub fn add(&mut self, moves: &[M]) -> &mut Self {
        moves.iter().fold(self, |tree, played| {
            let place = tree.place_of(*played).unwrap_or_else(|| {
                // Most positions have one branch, and a database has very many positions.
                tree.branches.reserve_exact(1);
                tree.branches.push((*played, Self::default()));
                tree.branches.len() - 1
            });
            &mut tree.branches[place].1
        })
    }

    /// Removes the last of these moves, with all that follows it.
    pub fn remove(&mut self, moves: &[M]) {
        if let Some((last, earlier)) = moves.split_last() {
            self.add(earlier).branches.retain(|(played, _)| played != last);
        }
    }

    /// Makes the last of these moves the first branch of its position.
    pub fn promote(&mut self, moves: &[M]) {
        if let Some((last, earlier)) = moves.split_last() {
            self.add(earlier).branches.sort_by_key(|(played, _)| played != last);
        }
    }

    pub fn take_branches(&mut self) -> Vec<(M, Self)> {
        std::mem::take(&mut self.branches)
    }

    /// A comment is one paragraph, since PGN breaks its lines anywhere.
    pub fn set_comment(&mut self, text: &str) {
        self.comment.clear();
        self.add_comment(text);
    }

    pub fn add_comment(&mut self, text: &str) {
        for word in text.split_whitespace() {
            self.comment += if self.comment.is_empty() { "" } else { " " };
            self.comment += &printable(word);
        }
    }

    /// Drops the moves of the game's `line` that lead to nothing.
    pub fn tidy(&mut self, line: &[M]) {
        if let Some((played, rest)) = line.split_first()
            && let Some(place) = self.place_of(*played)
        {
            self.branches[place].1.tidy(rest);
            if self.branches[place].1.is_empty() {
                self.branches.remove(place);
            }
        }
    }

    /// The whole tree, with the game's `line` as the first branch at each of its positions.
    pub fn around(&self, line: &[M]) -> Self {
        let mut whole = self.clone();
        whole.add(line);
        let mut tree = &mut whole;
        for played in line {
            tree.branches.sort_by_key(|(each, _)| each != played);
            tree = &mut tree.branches[0].1;
        }
        whole
    }

    /// The moves of the first branch at each position.
    pub fn first_line(&self) -> impl Iterator<Item = M> {
        let steps = std::iter::successors(self.branches.first(), |(_, tree)| tree.branches.first());
        steps.map(|(played, _)| *played)
    }

    /// Visits each position with the moves that lead to it, the earlier positions first.
    pub fn visit(&self, visitor: &mut impl FnMut(&[M], &Self)) {
        self.visit_from(&mut Vec::new(), visitor);
    }

    fn visit_from(&self, moves: &mut Vec<M>, visitor: &mut impl FnMut(&[M], &Self)) {
        visitor(moves, self);
        for (played, tree) in &self.branches {
            moves.push(*played);
            tree.visit_from(moves, visitor);
            moves.pop();
        }
    }

    /// How many moves the tree has, unless it is past a limit.
    pub fn checked_size(&self) -> Result<usize> {
        let (mut moves, mut bytes) = (0, 0);
        self.visit(&mut |_, tree| {
            moves += tree.branches.len();
            bytes += tree.comment.len();
        });
        if moves > Self::MOST_MOVES || bytes > Self::MOST_COMMENT_BYTES {
            return Err(msg!(
                "a game has room for {} moves of variations, and {} kB of comments",
                Self::MOST_MOVES,
                Self::MOST_COMMENT_BYTES / 1000
            ));
        }
        Ok(moves)
    }
}

/// Each line of the text has the moves from the start, and then any comment after a `#`.
impl<G: Duel> Notes<G> for Variations<G::Move> {
    fn written(&self) -> Option<String> {
        let mut text = String::new();
        self.visit(&mut |moves, tree| match tree.comment() {
            "" if moves.is_empty() || !tree.branches.is_empty() => {}
            "" => text += &format!("{}\n", joined(moves, " ")),
            comment => text += format!("{} # {comment}\n", joined(moves, " ")).trim_start(),
        });
        Some(text).filter(|text| !text.is_empty())
    }

    fn read(text: &str, start: &G) -> Result<Self> {
        let mut tree = Self::default();
        for (number, line) in (1..).zip(text.lines()) {
            let here = |cause: Message| cause.at(msg!("variation {}", number));
            let (written, comment) = line.split_once('#').unwrap_or((line, ""));
            let (mut game, mut branch) = (start.clone(), &mut tree);
            for played in items(written).map(str::parse) {
                let played = played.map_err(here)?;
                game = game.after(played).map_err(|refusal| here(refusal.into()))?;
                branch = branch.add(&[played]);
            }
            branch.add_comment(comment);
            // The size is checked now and then, so that a long text is refused early.
            if number % Self::MOST_MOVES == 0 {
                tree.checked_size()?;
            }
        }
        tree.checked_size().map(|_| tree)
    }

    fn are_handmade(&self) -> bool {
        !self.is_empty()
    }

    fn merge(&mut self, other: &Self) {
        let mut merged = self.clone();
        other.visit(&mut |moves, theirs| match merged.add(moves) {
            own if own.comment.contains(&theirs.comment) => {}
            own if theirs.comment.contains(&own.comment) => own.set_comment(&theirs.comment),
            own => own.add_comment(&theirs.comment),
        });
        if merged.checked_size().is_ok() {
            *self = merged;
        }
    }
}
