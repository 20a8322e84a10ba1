//! The forms of chess programs, Zebra and Egaroucid.

use brav_core::play::{Game, Seat};
use brav_testing::import;
use serde_json::{Value, json};

use super::{read, refusal, transcript, whole};
use crate::reversi::{Move, Reversi, Side};

/// The position after f5, d6 and c3.
const POSITION: &str = "------------------X--------XX------OXX-----O-------------------- O";
const FEN: &str = "8/8/3P4/3Ppp2/3pp3/2p5/8/8 w - - 0 2";
const ZEBRA: &str = "         a b c d e f g h

      1                       Black    Ana           1. f5  d6
      2                                              2. c3
      3      *                +0.25    5 discs
      4        * *
      5        O * *          White    Ben
      6        O
      7                        (O)     2 discs
      8
";

fn egaroucid() -> Value {
    let (game, mut json) =
        (whole(), json!({ "black_player": "Ana", "date": "2026_05_06_10_20_30" }));
    for state in game.states().filter(|state| state.last() != Some(Move::Pass)) {
        let bits =
            |side: Side| state.discs(side).map(|square| square.bit().reverse_bits()).sum::<u64>();
        json[(state.count(Side::Black) + state.count(Side::White)).to_string()] = json!({
            "board_player": bits(state.turn()),
            "board_opponent": bits(state.turn().other()),
            "player": state.turn() as u8,
            "policy": state.placed().map_or(-1, |square| 63 - square.index() as i32),
        });
    }
    json
}

pub fn samples() -> [String; 3] {
    [format!("[FEN \"{FEN}\"]\n1. d3 *"), ZEBRA.to_owned(), egaroucid().to_string()]
}

#[test]
fn a_position_is_the_same_as_a_fen_and_as_zebra_draws_it() {
    let position: Reversi = POSITION.parse().unwrap();
    for text in [FEN, &format!("FEN: {FEN}"), &format!("[FEN \"{FEN}\"]\n\n*"), ZEBRA] {
        let games = read(text).unwrap_or_else(|cause| panic!("{cause} in {text}"));
        assert_eq!((games.len(), *games[0].now()), (1, position), "{text}");
    }
    assert_eq!(import::<Reversi>(FEN.as_bytes()).unwrap().warning(), None);
    assert_eq!(transcript(&read(format!("{FEN} d3 c4")).unwrap()[0]), format!("{POSITION} d3c4"));
    let logged = read(format!("{ZEBRA}\n{ZEBRA}")).unwrap();
    assert_eq!((logged.len(), logged[1].players()[Seat::Second].name()), (2, "Ben"));
}

#[test]
fn a_game_of_egaroucid_is_read_with_its_pass_and_checked_against_its_boards() {
    let mut json = egaroucid();
    let game = read(json.to_string()).unwrap().remove(0);
    assert_eq!((game.line(), game.players()[Seat::First].name()), (whole().line(), "Ana"));
    assert!(game.now().is_over());
    json["9"]["board_player"] = json!(1);
    assert_eq!(
        refusal(&json.to_string()),
        "\"9\": its board is not the one that its move leads to"
    );
    json["7"]["policy"] = json!(0);
    assert_eq!(refusal(&json.to_string()), "\"7\": move 3: h8 encloses no disc");
}
