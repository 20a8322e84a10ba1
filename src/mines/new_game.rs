//! The choices for a new game of Mines.

use brav_core::words::{Choice, Result, msg, parse_number};
use brav_games::mines::{Logic, Mines, Rules, Setup, Size};

use super::statistics::name_of;
use crate::shell::{Sketch, dealt_start};
use crate::solo::{Bests, Mode, Offers};
use crate::ui::{Deal, DealSource, MinesChoices, MinesRules};

/// The rules to offer next. The player did not choose those of a board from a file, so no guessing
/// is offered then.
fn chosen_rules(setup: &Setup) -> Rules {
    if setup.is_from_a_file() { Rules::NoGuess } else { setup.rules }
}

/// An undealt board of the same size and rules, or Beginner after a board from a file whose size
/// cannot be dealt.
pub fn another_like(setup: &Setup) -> Setup {
    let Size { width, height, mines } = setup.size;
    Setup::undealt(Size::new(width, height, mines).unwrap_or(Size::LEVELS[0]), chosen_rules(setup))
}

pub fn choices_of(setup: &Setup) -> MinesChoices {
    MinesChoices {
        width: setup.size.width.to_string().into(),
        height: setup.size.height.to_string().into(),
        mines: setup.size.mines.to_string().into(),
        rules: match chosen_rules(setup) {
            Rules::NoGuess | Rules::Graded(_) => MinesRules::NoGuess,
            Rules::Standard => MinesRules::Standard,
            Rules::Classic => MinesRules::Classic,
        },
        logic: if let Rules::Graded(logic) = setup.rules { logic as i32 + 1 } else { 0 },
    }
}

/// The board that the dialog asks for. A random one waits for its first cell, and any other may
/// take a while to deal.
pub fn setup_of(choices: &MinesChoices, deal: &Deal) -> Result<Setup> {
    let width = parse_number(&choices.width).map_err(|cause| cause.at(msg!("Width")))?;
    let height = parse_number(&choices.height).map_err(|cause| cause.at(msg!("Height")))?;
    let mines = parse_number(&choices.mines).map_err(|cause| cause.at(msg!("Number of mines")))?;
    let rules = match choices.rules {
        MinesRules::NoGuess => Logic::all()
            .find(|logic| *logic as i32 + 1 == choices.logic)
            .map_or(Rules::NoGuess, Rules::Graded),
        MinesRules::Standard => Rules::Standard,
        MinesRules::Classic => Rules::Classic,
    };
    let undealt = Setup::undealt(Size::new(width, height, mines)?, rules);
    match deal.source {
        DealSource::Random => Ok(undealt),
        DealSource::Daily | DealSource::Code => dealt_start(deal, |dealt| undealt.dealt_by(dealt)),
    }
}

pub fn offers(draft: &Setup, bests: &Bests<Mines>) -> Offers<Mines> {
    let mode = |size: Size| {
        let (about, mut sketch) = (
            msg!("{}×{}, {} mines", size.width, size.height, size.mines),
            Sketch::new([30, 16], 1).in_tiles_of(1),
        );
        let [left, top] = [(30 - size.width) / 2, (16 - size.height) / 2];
        (0..size.width * size.height)
            .for_each(|cell| sketch.fill(0, [left + cell % size.width, top + cell / size.width]));
        Mode {
            sketch: Some(sketch),
            ..bests.mode(name_of(size), about, Setup::undealt(size, draft.rules))
        }
    };
    Offers { modes: Size::LEVELS.map(mode).into(), variants: Vec::new(), problems: Vec::new() }
}
