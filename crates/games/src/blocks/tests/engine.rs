//! The versus player.

use std::collections::HashSet;
use std::time::Duration;

use brav_core::play::{BySeat, Level, Pilot, Rival, TickLoop};

use super::super::engine::{Observation, choose, placements};
use super::*;

/// Plays tidily but slowly, with one piece in sight, and makes no use of hold or spins.
struct Beginner(u32);

impl Pilot<Blocks> for Beginner {
    fn taps(&mut self, game: &Blocks, _: Seat) -> brav_core::words::Result<Vec<Input>> {
        self.0 += 1;
        let plan = self.0.is_multiple_of(240).then(|| player::best_plan(game.own())).flatten();
        // Every eighth piece slips by a column.
        let slip = (game.own().pieces % 8 == 7).then_some(Input::Right);
        Ok(plan.into_iter().flat_map(|plan| slip.into_iter().chain(plan.inputs())).collect())
    }
}

#[test]
fn a_piece_every_four_seconds_with_slips_beats_level_1_and_not_level_3() {
    let wins = |level| {
        let margin = |seed| {
            let start = Setup::new(
                Rules::Modern,
                Mode::Versus(Rival::Person),
                DealCode::from_bits(seed).into(),
            );
            let pilots = BySeat([
                Some(Box::new(Beginner(0)) as _),
                Some(Blocks::pilot(level, seed, Duration::MAX)),
            ]);
            TickLoop::play_out(&start, pilots)
                .unwrap()
                .game()
                .decision
                .map(|decision| decision.margin_for(Seat::First))
        };
        (0..20).filter(|seed| margin(*seed) == Some(1)).count()
    };
    let (weakest, third) = (wins(Level::WEAKEST), wins(Level::THIRD));
    assert!(weakest >= 15 && third <= 3, "{weakest} {third}");
}

#[test]
fn the_top_level_holds_to_take_a_spin_and_knows_only_five_previews() {
    let slot = "####....../###...####/####.#####";
    let place =
        choose(&Observation::of(&game(Rules::Modern, 1, slot, "OT")), Level::STRONGEST, 0).unwrap();
    assert_eq!((place.piece.kind, place.spin), (Kind::T, Spin::Full));
    let [one, other] = ["OSZJLITT", "OSZJLIZZ"]
        .map(|pieces| Observation::of(&game(Rules::Modern, 1, slot, pieces)).queue);
    assert_eq!((one.len(), &one), (5, &other));
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The keys are tried one by one under the real rules, which share nothing with the flood fill.
    #[test]
    fn the_flood_fill_finds_just_the_places_that_keys_reach(rows in prop::collection::vec((1..1023_u16, 0..1023_u16), 0..21), kind in 0..9_usize) {
        let row = |(bits, mask): &(u16, u16)| format!("{:010b}", bits & (mask | mask >> 1)).replace('0', ".").replace('1', "#");
        let kind = *Kind::ALL.get(kind).unwrap_or(&Kind::T);
        let field = game(Rules::Modern, 1, &brav_core::words::joined(rows.iter().map(row), "/"), &kind.letter().to_string());
        let (mut seen, mut waiting) = (HashSet::new(), vec![Placement::from(Rules::Modern.appearing(kind))]);
        while let Some(at) = waiting.pop() {
            if seen.insert(at) {
                let inputs = [Input::Left, Input::Right, Input::Down, Input::Clockwise, Input::Anticlockwise];
                waiting.extend(inputs.into_iter().filter_map(|input| at.after(input, &field.well, Rules::Modern)));
            }
        }
        let resting: HashSet<_> = seen.iter().filter(|at| at.dropped(&field.well) == **at).map(|at| (at.piece.footprint(), at.spin)).collect();
        let found = placements(&field, kind);
        prop_assert_eq!(found.len(), resting.iter().map(|(cells, _)| cells).collect::<HashSet<_>>().len());
        for place in found {
            prop_assert!(resting.contains(&(place.piece.footprint(), place.spin)), "{place:?}");
            prop_assert!(place.spin == Spin::Full || !resting.contains(&(place.piece.footprint(), Spin::Full)));
        }
    }
}
