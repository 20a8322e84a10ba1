//! The list of a game's variations and comments, and the changes that the analysis board makes to them.

use brav_core::play::{Game, Record, Solvable, Variations};
use brav_core::words::{Result, joined};
use brav_store::Session;

use crate::shell::{Rows, View};
use crate::ui;

/// A row shows at most this many moves of its variation.
const MOVES_IN_ROW: usize = 8;

pub type Tree<G> = Variations<<G as Game>::Move>;

/// A game with a solver, whose notes are its variations and comments.
pub trait Studied: Solvable + Game<Notes = Variations<<Self as Game>::Move>> {}

impl<G: Solvable + Game<Notes = Variations<<G as Game>::Move>>> Studied for G {}

/// A row of the list: the first move of a variation, or a move with a comment.
pub struct Entry<G: Game> {
    /// The moves from the start, with this one last.
    pub path: Vec<G::Move>,
    /// How many variations the move is inside, counting one that it begins.
    depth: usize,
    /// The moves that the row shows, from this one on.
    text: String,
    comment: String,
    pub begins_variation: bool,
    /// Another variation comes before this one. The moves that were really played always do.
    can_promote: bool,
}

/// The moves that lead to the position on the table. A comment is on a move that was chosen, so a
/// pass at their end is left out.
pub fn place_of<G: Studied>(record: &Record<G>) -> &[G::Move] {
    match record.played().split_last() {
        Some((_, earlier)) if record.state_after(earlier.len()).forced().is_some() => earlier,
        _ => record.played(),
    }
}

/// Changes the game's tree and saves it, unless that would take it past its limits.
pub fn change<G: Studied>(session: &mut Session<G>, edit: impl FnOnce(&mut Tree<G>)) -> Result<()> {
    let mut tree = session.game().notes.clone();
    edit(&mut tree);
    tree.tidy(session.game().line());
    tree.checked_size()?;
    session.annotate(tree);
    Ok(())
}

pub fn entries<G: Studied>(game: &Record<G>) -> Vec<Entry<G>> {
    let mut lister = Lister { game: game.line(), path: Vec::new(), entries: Vec::new() };
    let tree = game.notes.around(game.line());
    lister.add(&tree, String::new(), 0, false);
    lister.follow(&tree, game.state_after(0), 0);
    lister.entries
}

struct Lister<'a, G: Game> {
    game: &'a [G::Move],
    path: Vec<G::Move>,
    entries: Vec<Entry<G>>,
}

impl<G: Studied> Lister<'_, G> {
    fn add(&mut self, tree: &Tree<G>, text: String, depth: usize, begins_variation: bool) {
        if begins_variation || !tree.comment().is_empty() {
            let (path, comment) = (self.path.clone(), tree.comment().to_owned());
            self.entries.push(Entry {
                path,
                depth,
                text,
                comment,
                begins_variation,
                can_promote: false,
            });
        }
    }

    /// Lists what follows a position. The variations of a move come before the moves after it, as in a book.
    fn follow(&mut self, tree: &Tree<G>, position: G, depth: usize) {
        let is_game_over = self.path == self.game;
        let (main, others) =
            tree.branches().split_at(usize::from(!is_game_over).min(tree.branches().len()));
        let number = position.moves_made(self.path.len()) + 1;
        let after = |played: G::Move| position.after(played).expect("a tree has only legal moves");
        for (played, next) in main {
            self.path.push(*played);
            self.add(next, format!("{number}. {}", G::place(*played)), depth, false);
            self.path.pop();
        }
        let is_in_game = self.game.starts_with(&self.path);
        for (place, (played, next)) in others.iter().enumerate() {
            self.path.push(*played);
            let line = [*played].into_iter().chain(next.first_line()).take(MOVES_IN_ROW);
            self.add(
                next,
                format!("{number}. {}", joined(line.map(G::place), " ")),
                depth + 1,
                true,
            );
            if let Some(entry) = self.entries.last_mut() {
                entry.can_promote = place > 0 || !is_in_game;
            }
            self.follow(next, after(*played), depth + 1);
            self.path.pop();
        }
        for (played, next) in main {
            self.path.push(*played);
            self.follow(next, after(*played), depth);
            self.path.pop();
        }
    }
}

#[derive(Default)]
pub struct VariationList {
    rows: Rows<ui::VariationRow>,
}

impl VariationList {
    pub fn draw<G: Studied>(&self, game: &Record<G>, shown: &Record<G>, view: &View) {
        let (adapter, entries, place) =
            (view.adapter::<ui::Variations>(), entries(game), place_of(shown));
        let current = (0..entries.len())
            .filter(|index| {
                let Entry { path, begins_variation, .. } = &entries[*index];
                path == place || *begins_variation && place.starts_with(path)
            })
            .max_by_key(|index| entries[*index].path.len());
        let row = |(index, entry): (usize, Entry<G>)| ui::VariationRow {
            moves: entry.text.into(),
            comment: entry.comment.into(),
            depth: entry.depth as i32,
            is_variation: entry.begins_variation,
            can_promote: entry.can_promote,
            is_current: current == Some(index),
        };
        adapter.set_rows(self.rows.showing(entries.into_iter().enumerate().map(row)));
        adapter.set_comment(game.notes.after(place).map_or("", Variations::comment).into());
        adapter.set_place(joined(place, " ").into());
    }
}
