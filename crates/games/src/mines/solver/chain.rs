//! Counts the layouts of one connected part of the front.
//!
//! Cells that touch the same numbers form a group. Groups are filled in turn, and all that matters
//! of the earlier groups is how many mines each unfinished number has had. Layouts that agree in
//! that are counted together, so the work grows with the front's width rather than with its length.

use brav_core::play::{Dice, SearchContext};

use super::OddsError;
use super::count::{ByMines, Count, pick};
use super::sight::Clue;

pub struct Group {
    pub cells: Vec<usize>,
    clues: Vec<usize>,
}

/// The groups of each connected part, in an order that leaves few numbers unfinished at a time.
pub fn parts(clues: &[Clue]) -> Vec<Vec<Group>> {
    let mut touches: Vec<(usize, usize)> = Vec::new();
    for (index, clue) in clues.iter().enumerate() {
        touches.extend(clue.covered.iter().map(|cell| (*cell, index)));
    }
    touches.sort_unstable();
    let mut cells: Vec<&[(usize, usize)]> = touches.chunk_by(|a, b| a.0 == b.0).collect();
    let clues_of =
        |cell: &&[(usize, usize)]| cell.iter().map(|(_, clue)| *clue).collect::<Vec<usize>>();
    let compare = |a: &&[(usize, usize)], b: &&[(usize, usize)]| {
        a.iter().map(|touch| touch.1).cmp(b.iter().map(|touch| touch.1))
    };
    cells.sort_by(compare);
    let group = |same: &[&[(usize, usize)]]| {
        Some(Group {
            cells: same.iter().map(|cell| cell[0].0).collect(),
            clues: clues_of(&same[0]),
        })
    };
    let mut groups: Vec<Option<Group>> =
        cells.chunk_by(|a, b| compare(a, b).is_eq()).map(group).collect();

    let mut waiting: Vec<Vec<usize>> = vec![Vec::new(); clues.len()];
    for (index, group) in groups.iter().flatten().enumerate() {
        group.clues.iter().for_each(|clue| waiting[*clue].push(index));
    }
    let mut parts = Vec::new();
    for start in 0..clues.len() {
        let (mut part, mut begun) = (Vec::new(), vec![start]);
        while let Some(index) = begun
            .iter()
            .map(|clue| &waiting[*clue])
            .min_by_key(|left| left.len())
            .and_then(|left| left.last().copied())
        {
            let Some(group) = groups[index].take() else { break };
            for clue in &group.clues {
                waiting[*clue].retain(|other| *other != index);
                begun.extend((!begun.contains(clue)).then_some(*clue));
            }
            begun.retain(|clue| !waiting[*clue].is_empty());
            part.push(group);
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

/// One way to fill a group, from a state before it to a state after it.
struct Transition {
    from: usize,
    to: usize,
    mines: usize,
}

pub struct Chain {
    groups: Vec<Group>,
    /// The layouts that lead to each state, before each group and after the last.
    layers: Vec<Vec<ByMines>>,
    transitions: Vec<Vec<Transition>>,
}

/// What a group must respect of one of its numbers.
struct Limit {
    /// Where a state holds the mines that the number has had, in four bits.
    shift: u32,
    mines: usize,
    /// How many of the number's cells are in the groups to come.
    room: usize,
}

fn filled(mut state: u128, mines: usize, limits: &[Limit]) -> Option<u128> {
    for limit in limits {
        let had = (state >> limit.shift) as usize % 16 + mines;
        if had > limit.mines || had + limit.room < limit.mines {
            return None;
        }
        state &= !(15 << limit.shift);
        state |= if limit.room > 0 { (had as u128) << limit.shift } else { 0 };
    }
    Some(state)
}

impl Chain {
    /// Builds the chain, and takes the number of stored counts and transitions from `budget`.
    pub fn new(
        groups: Vec<Group>,
        clues: &[Clue],
        budget: &mut usize,
        context: &SearchContext,
    ) -> Result<Self, OddsError> {
        let (mut layers, mut all_transitions, mut states) =
            (vec![vec![ByMines::one()]], Vec::new(), vec![0_u128]);
        // Each unfinished number, with its cells still to come.
        let mut slots: [Option<(usize, usize)>; 32] = [None; 32];
        for group in &groups {
            let mut limits = Vec::new();
            for clue in &group.clues {
                let own = slots.iter().position(|slot| slot.is_some_and(|(held, _)| held == *clue));
                let slot =
                    own.or(slots.iter().position(Option::is_none)).ok_or(OddsError::TooHard)?;
                let (_, room) = slots[slot].get_or_insert((*clue, clues[*clue].covered.len()));
                *room -= group.cells.len();
                limits.push(Limit {
                    shift: 4 * slot as u32,
                    mines: clues[*clue].mines as usize,
                    room: *room,
                });
            }
            slots = slots.map(|slot| slot.filter(|(_, room)| *room > 0));

            let before = &layers[layers.len() - 1];
            let mut ways = Vec::new();
            for (from, state) in states.iter().enumerate() {
                let fill = |mines: usize| {
                    Some((
                        filled(*state, mines, &limits)?,
                        before[from].fewest + mines,
                        from,
                        mines,
                    ))
                };
                ways.extend((0..=group.cells.len()).filter_map(fill));
            }
            ways.sort_unstable();
            let (choices, mut layer, mut transitions) =
                (Count::choices(group.cells.len(), 8), Vec::new(), Vec::new());
            states.clear();
            for same in ways.chunk_by(|a, b| a.0 == b.0) {
                let mut layouts = ByMines::default();
                for &(_, _, from, mines) in same {
                    layouts.add(&before[from], mines, choices[mines]);
                    transitions.push(Transition { from, to: layer.len(), mines });
                }
                context.check()?;
                *budget = budget
                    .checked_sub(4 + layouts.counts.len() + 2 * same.len())
                    .ok_or(OddsError::TooHard)?;
                states.push(same[0].0);
                layer.push(layouts);
            }
            if layer.is_empty() {
                return Err(OddsError::Impossible(None));
            }
            layers.push(layer);
            all_transitions.push(transitions);
        }
        Ok(Self { groups, layers, transitions: all_transitions })
    }

    /// Every number is finished after the last group, so one state is left.
    pub fn layouts(&self) -> &ByMines {
        &self.layers[self.groups.len()][0]
    }

    /// Draws one of the layouts that have `mines` mines, and returns their cells.
    pub fn draw(&self, mut mines: usize, dice: &mut Dice) -> Option<Vec<usize>> {
        let (mut state, mut drawn) = (0, Vec::new());
        for ((group, transitions), layer) in
            self.groups.iter().zip(&self.transitions).zip(&self.layers).rev()
        {
            let choices = Count::choices(group.cells.len(), 8);
            let ways = |transition: &Transition| {
                layer[transition.from].get(mines.wrapping_sub(transition.mines))
                    * choices[transition.mines]
            };
            let transition = pick(
                transitions
                    .iter()
                    .filter(|transition| transition.to == state)
                    .map(|transition| (transition, ways(transition))),
                dice,
            )?;
            let mut cells = group.cells.clone();
            dice.shuffle(&mut cells);
            drawn.extend(&cells[..transition.mines]);
            (state, mines) = (transition.from, mines - transition.mines);
        }
        Some(drawn)
    }

    /// Gives `note` each group with the layouts of the whole board in which a cell of it is a mine,
    /// and those in which it is safe. `rest` counts the rest of the board, by the mines in this part.
    pub fn weigh(&self, rest: ByMines, mut note: impl FnMut(&Group, Count, Count)) {
        let mut onward = vec![rest];
        for ((group, transitions), layer) in
            self.groups.iter().zip(&self.transitions).zip(&self.layers).rev()
        {
            let (size, choices) = (group.cells.len(), Count::choices(group.cells.len(), 8));
            let mut earlier: Vec<ByMines> =
                layer.iter().map(|layouts| layouts.mapped(|_| Count::default())).collect();
            let (mut mine, mut safe) = (Count::default(), Count::default());
            for &Transition { from, to, mines } in transitions {
                let through = layer[from].weighed(&onward[to], mines) * choices[mines];
                mine += through * (mines as f64 / size as f64);
                safe += through * ((size - mines) as f64 / size as f64);
                for (had, sum) in (layer[from].fewest..).zip(&mut earlier[from].counts) {
                    *sum += onward[to].get(had + mines) * choices[mines];
                }
            }
            note(group, mine, safe);
            onward = earlier;
        }
    }
}
