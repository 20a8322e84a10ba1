//! Checks graded boards by plain backtracking, which shares no step with the dealer or the solver.

use brav_core::play::DealCode;
use brav_core::words::Choice;

use super::{Layout, Logic, Promise, Size, generate};

/// A set of cells, and how many of them are mines.
type Sum = (Vec<usize>, usize);

/// Whether the undecided cells can be filled to meet every sum.
fn can_be_met(sums: &[&Sum], decided: &mut Vec<Option<bool>>) -> bool {
    let mut tightest: Option<(usize, usize)> = None;
    for (cells, wanted) in sums {
        let mines = cells.iter().filter(|cell| decided[**cell] == Some(true)).count();
        let open: Vec<usize> =
            cells.iter().copied().filter(|cell| decided[*cell].is_none()).collect();
        if mines > *wanted || mines + open.len() < *wanted {
            return false;
        }
        let freedom = open.len() * (wanted - mines).min(mines + open.len() - wanted);
        tightest = tightest.into_iter().chain(open.first().map(|cell| (freedom, *cell))).min();
    }
    let Some((_, cell)) = tightest else { return true };
    let is_met = [false, true].into_iter().any(|is_mine| {
        decided[cell] = Some(is_mine);
        can_be_met(sums, decided)
    });
    decided[cell] = None;
    is_met
}

/// The groups of sums that a step may look at together.
fn groups(numbers: &[Sum], count: &Sum, logic: Logic) -> Vec<Vec<Sum>> {
    let overlap = |a: &Sum, b: &Sum| a.0.iter().any(|cell| b.0.contains(cell));
    match logic {
        Logic::Single => numbers.iter().map(|sum| vec![sum.clone()]).collect(),
        Logic::Pairs => {
            let pairs = numbers.iter().flat_map(|a| numbers.iter().map(move |b| (a, b)));
            pairs
                .filter(|(a, b)| a < b && overlap(a, b))
                .map(|(a, b)| vec![a.clone(), b.clone()])
                .collect()
        }
        Logic::Sets => vec![numbers.to_vec()],
        Logic::Count => vec![[numbers, std::slice::from_ref(count)].concat()],
    }
}

fn is_cleared_by(layout: &Layout, first: usize, hardest: Logic) -> bool {
    let grid = layout.grid();
    let mut known: Vec<bool> = grid.cells().map(|cell| cell == first).collect();
    while grid.cells().any(|cell| !known[cell] && !layout.is_mine(cell)) {
        let sum = |cells: Vec<usize>| -> Sum {
            let cells: Vec<usize> = cells.into_iter().filter(|cell| !known[*cell]).collect();
            let mines = cells.iter().filter(|cell| layout.is_mine(**cell)).count();
            (cells, mines)
        };
        let open = grid.cells().filter(|cell| known[*cell] && !layout.is_mine(*cell));
        let numbers: Vec<Sum> = open
            .map(|cell| sum(grid.around(cell).collect()))
            .filter(|sum| !sum.0.is_empty())
            .collect();
        let count = sum(grid.cells().collect());
        let proved_by = |group: Vec<Sum>| {
            let sums: Vec<&Sum> = group.iter().collect();
            let is_forced = |cell: &usize| {
                let mut decided = vec![None; known.len()];
                decided[*cell] = Some(!layout.is_mine(*cell));
                !can_be_met(&sums, &mut decided)
            };
            let mut cells: Vec<usize> = sums.iter().flat_map(|sum| sum.0.clone()).collect();
            cells.sort_unstable();
            cells.dedup();
            cells.into_iter().filter(is_forced).collect::<Vec<usize>>()
        };
        let mut steps = Logic::all().filter(|logic| *logic <= hardest).map(|logic| {
            groups(&numbers, &count, logic).into_iter().flat_map(proved_by).collect::<Vec<usize>>()
        });
        let Some(proved) = steps.find(|proved| !proved.is_empty()) else { return false };
        proved.into_iter().for_each(|cell| known[cell] = true);
    }
    true
}

#[test]
fn each_graded_board_needs_its_step_and_no_harder_one() {
    let sizes = [(8, 8, 10, 25), (6, 6, 11, 15), (9, 9, 20, 8), (16, 16, 40, 2)];
    for ((width, height, mines, boards), logic) in
        sizes.into_iter().flat_map(|size| Logic::all().map(move |logic| (size, logic)))
    {
        let size = Size::new(width, height, mines).unwrap();
        for code in 0..boards {
            let first = code * 7 % (width * height);
            let layout = generate(
                &size.grid(),
                mines,
                Promise::Graded(logic),
                first,
                DealCode::from_bits(code as u64),
            )
            .unwrap();
            assert_eq!((layout.size(), layout.number(first)), (size, 0));
            // Skip the count on the widest boards, where listing the ways to meet it would take too
            // long.
            let tried =
                Logic::all().filter(|step| *step <= logic && (*step < Logic::Count || width < 16));
            for step in tried {
                assert_eq!(
                    is_cleared_by(&layout, first, step),
                    step == logic,
                    "{logic:?} by {step:?}: {:?}",
                    layout.rows()
                );
            }
        }
    }
}

#[test]
fn a_grade_that_no_board_has_is_refused() {
    let refusal = generate(
        &Size::LEVELS[0].grid(),
        1,
        Promise::Graded(Logic::Sets),
        0,
        DealCode::from_bits(0),
    );
    assert!(refusal.unwrap_err().to_string().contains("needs just that logic"));
}
