mod accounting;
mod programs;
mod results;
mod round_trips;
mod studies;

use brav_core::play::{Event, Game, Seat};
use brav_core::words::joined;
use brav_testing::{damaged, import, seeded};
use proptest::prelude::*;

use super::*;
use crate::testing::{reversi_game as game, wthor};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Record<Reversi>>> {
    Ok(import(bytes.as_ref())?.games.into_iter().map(|game| game.record).collect())
}

/// A whole game with a pass before its end.
fn whole() -> Record<Reversi> {
    (1..)
        .map(|step| game((0..60).map(|n| n * step)))
        .find(|record| record.line().contains(&Move::Pass))
        .unwrap()
}

fn transcripts(text: &str) -> Vec<String> {
    read(text).unwrap_or_else(|cause| panic!("{cause} in {text}")).iter().map(transcript).collect()
}

fn refusal(text: &str) -> String {
    read(text).unwrap_err().to_string()
}

#[test]
fn a_transcript_is_read_as_people_write_it() {
    let record = whole();
    let (plain, with_passes) = (transcript(&record), joined(record.line(), " "));
    let squares: Vec<&str> = (0..plain.len() / 2).map(|n| &plain[2 * n..][..2]).collect();
    let numbered = |gap: &str, end: &str| {
        joined(
            squares.chunks(2).zip(1..).map(|(pair, n)| format!("{n}.{gap}{}", pair.join(" "))),
            end,
        )
    };
    let ggf = record
        .line()
        .iter()
        .zip(["B", "W"].iter().cycle())
        .map(|(played, side)| format!("{side}[{played}/0.5]"));
    for form in [
        plain.to_uppercase(),
        with_passes.clone(),
        with_passes.replace("pass", "PS").replace(' ', ""),
        with_passes.replace("pass", "--").replace(' ', ""),
        squares.join("\n"),
        squares.join(", "),
        squares.join("-"),
        numbered("", " "),
        numbered(" ", "\n"),
        joined(squares.chunks(11).map(|line| line.concat()), "\n"),
        format!(
            "Room B2, 10.6.2026\n--------\nMoves: {plain} (Black resigns)\n--\nPS: I should pass on g7"
        ),
        format!(
            "[Black \"a1 b2\"] [Result \"1-0\"]\n{{a note on\nh8 g7}} {} 1-0",
            numbered(" ", " ")
        ),
        format!("(;GM[Othello]PB[x]BO[8 {}]{}B[PA];)", Reversi::START, joined(ggf, "")),
    ] {
        assert_eq!(transcripts(&form), [plain.as_str()], "{form}");
    }
}

#[test]
fn the_next_game_starts_at_an_end_at_tags_or_at_a_fresh_start() {
    let plain = transcript(&whole());
    assert_eq!(transcripts(&format!("{plain} f5d6")), [plain.as_str(), "f5d6"]);
    assert_eq!(transcripts("f5d6\nc3d3\nf5f6e6"), ["f5d6c3d3", "f5f6e6"]);
    assert_eq!(transcripts("1. d3 c5\n1. e6"), ["d3c5", "e6"]);
    let games = read("[White \"Ana\"]\nd3c5\n[White \"Ben\"]\ne6").unwrap();
    assert_eq!(
        games.iter().map(|game| game.start().players[Seat::Second].name()).collect::<Vec<_>>(),
        ["Ana", "Ben"]
    );
}

#[test]
fn a_position_is_read_on_one_line_or_eight_with_its_moves() {
    let position = game(0..21).now().as_start();
    let (written, next) = (position.to_string(), position.moves().next().unwrap());
    let rows = joined(
        (0..8).map(|row| format!("{} {}", row + 1, joined(written[8 * row..][..8].chars(), " "))),
        "\n",
    );
    for form in [
        written.clone(),
        written.replace(' ', ""),
        written.replace('X', "b").replace('O', "w").replace('-', "."),
        format!("{written}; g8:+18; h1:+12;"),
        format!("  a b c d e f g h\n{rows}\nWhite to move"),
        format!("[FEN \"{written}\"]"),
    ] {
        assert_eq!(transcripts(&form), [written.as_str()], "{form}");
    }
    let played = format!("{written} {next}");
    assert_eq!(*read(&played).unwrap()[0].now(), position.after(Move::Place(next)).unwrap());
    assert_eq!(transcripts(&played), [played]);
}

#[test]
fn a_refusal_names_the_line_the_game_the_move_and_the_square() {
    for (text, cause) in [
        ("f5d6\n\nf5f6e6f4a1", "line 3: game 2: move 5: a1 encloses no disc"),
        ("f5 d6\nf5", "line 2: game 1: move 3: f5 already holds a disc"),
        ("f5f6PAe6", "line 1: game 1: move 3: a player who has a move may not pass"),
        ("f5f6e6i4e3", "line 1: game 1: move 4: “i4” is off the board"),
        ("f5f6e6fe3d3", "line 1: game 1: move 4: “fe3d3” is off the board"),
        ("(;GM[Othello]B[f5]B[d6];)", "game 1: d6 is written for the player whose turn it is not"),
        ("(;GM[Othello]B[f5]W[d", "game 1: the file is cut short"),
        ("see you in room B2", "there is no Reversi game here"),
        (&Reversi::START.to_string()[1..], "line 1: a position has 64 squares, and this has 63"),
        (&Reversi::START.to_string()[..64], "a position ends with who moves"),
    ] {
        assert!(refusal(text).starts_with(cause), "{}", refusal(text));
    }
}

#[test]
fn a_wthor_file_is_read_and_a_short_one_refused() {
    let mut record = whole();
    record.event = Event::new("", "2025");
    let mut bytes = wthor(std::slice::from_ref(&record));
    assert_eq!(read(&bytes).unwrap(), [record]);
    assert!(read(&bytes[..80]).unwrap_err().to_string().contains("holds 0 and 64 bytes more"));
    bytes[24] = 99;
    assert!(read(&bytes).unwrap_err().to_string().starts_with("game 1: move 1: “i9”"));
}

#[test]
fn a_count_of_discs_is_not_taken_for_the_mover() {
    let board = "--------\n--------\n--------\n---OX---\n---XXX--\n--------\n--------\n--------\n";
    for ending in [
        "Black 4, White 1. White to move",
        "X: 4  O: 1\nO to play",
        "black 4 white 1\n\nWhite's turn",
        "O",
    ] {
        assert!(transcripts(&format!("{board}{ending}"))[0].ends_with(" O"), "{ending}");
    }
    assert!(refusal(&format!("{board}Black 4, White 1")).contains("who moves"));
}

#[test]
fn a_file_of_countless_scraps_is_refused() {
    assert!(refusal(&"1.f5\n".repeat(200_001)).contains("the limit is 200000"));
}

/// The game f5d6c3 in many forms.
const SHORT_GAMES: [&str; 14] = [
    "(;GM[2]FF[4]SZ[8]PB[A \\] B]C[not (;B[aa\\])]\n;B[fe](;W[df];B[cc])(;W[ff];B[ef]))",
    "( ;FF[4]AB[de][ed]AW[dd][ee]PL[B];B[f5];W[d6];B[c3];W[resign])",
    "2 (;GM[Othello]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]B[F5//1.2]W[D6/-2/3]B[C3];)",
    r#"{"players":[{"name":"Ana"},{"name":"Ben"}],"position":{"moves":[{"m":"f5"},{"t":3,"m":"d6"},{"m":"c3"},{"s":"LOSE:RESIGN"}]}}"#,
    r#"[{"position":{"size":8,"startPos":"","moves":[{"m":"F5"},{"m":"D6"},{"m":"C3"}]}}]"#,
    "[Black \"Ana\"]\n\n1. f5 d6 (1... f6 2. e6 (2. c4)\nf4) 2. c3!? $1 *",
    "[Black \"Ana\"]\n; first f5 f6\n1. f5 d6 ; or f6 e6\n2. c3 {not\n[Black \"x\"] c5} *",
    "1. f5 d6 (f6 e6) ; the usual, not f6 e6\n2. c3",
    "f5; d6; c3",
    "The game (f5d6c3) was short :(",
    "Black: R2D2\nWhite: C3PO\nEvent: B2 A1 cup\nf5d6c3",
    "R2D2 against K9B4\nf5d6c3",
    "Ｆ５　ｄ６　Ｃ３",
    "Black: f5\nWhite: d6\nBlack: c3",
];

const ROWS: [&str; 8] = [
    "--------", "--------", "--------", "---OX---", "---XXX--", "--------", "--------", "--------",
];

/// The position after f5 in many forms.
fn diagrams() -> Vec<String> {
    let rows = |row: &dyn Fn(usize, String) -> String| {
        joined(
            (1..).zip(ROWS).map(|(number, symbols)| row(number, joined(symbols.chars(), " "))),
            "\n",
        )
    };
    let (bare, numbered) = (ROWS.join("\n"), rows(&|number, row| format!("{number} {row}")));
    let beside = |number: usize| ["* : discs = 4", "O to move", "ply 2"][number % 3];
    vec![
        format!("Next move: White\n  a b c d e f g h\n{numbered}"),
        format!("White to play and win\n\n{bare}\nGood luck"),
        format!("{bare}\nBlack: 4\nWhite: 1\nTurn: O"),
        format!("{numbered}\n  a b c d e f g h\nBlack has 4 discs\nSide to move: white"),
        format!("  a b c d e f g h\n{numbered}\ngame 1: black 4, white 1, white to move"),
        format!(
            "Puzzle 1, rated 900: white to play and win by 2\n{numbered}\nPosition: {} O",
            ROWS.concat()
        ),
        rows(&|number, row| format!("{number} {row} {number}   {}", beside(number)))
            .replace('X', "*"),
        rows(&|number, row| format!("| {number} {row} {number}")) + "\n|O to move",
        rows(&|number, row| {
            format!("{number} | {} |\n  +---+---+", row.replace(' ', " | ").replace('-', " "))
        }) + "\nJuegan blancas",
        format!("{}\n白番", bare.replace('X', "●").replace('O', "○").replace('-', "・")),
        format!("[8 {} O]", ROWS.join(" ").replace('X', "*")),
        format!("BO[8 {} O]", ROWS.join(" ")),
        format!("{} O; d6:+0; f6:+0; f4:-8;", ROWS.concat()),
        "(;GM[2]AB[de:fe]PL[W])".to_owned(),
    ]
}

#[test]
fn every_form_of_a_game_is_read() {
    for form in SHORT_GAMES {
        assert_eq!(transcripts(form), ["f5d6c3"], "{form}");
    }
    let name = |form: &str| read(form).unwrap()[0].players()[Seat::First].name().to_owned();
    assert_eq!([0, 3, 10].map(|form| name(SHORT_GAMES[form])), ["A ] B", "Ana", "R2D2"]);
    let plain = transcript(&whole());
    assert_eq!(transcripts(&format!("{plain}PAPA\n{plain} pass")), [plain.as_str(); 2]);
}

#[test]
fn every_form_of_a_diagram_is_read_with_its_mover() {
    let position = format!("{} O", ROWS.concat());
    for form in diagrams() {
        assert_eq!(transcripts(&form), [position.as_str()], "{form}");
    }
    let bare = ROWS.join("\n");
    for two in [
        format!("Black to move\n{bare}\nWhite to move\n{bare}"),
        format!("{bare}\nBlack to move\n{bare}\nWhite to move"),
    ] {
        assert_eq!(transcripts(&two), [position.replace(" O", " X"), position.clone()]);
    }
    assert!(
        read(format!("{}\ngame 1: black 64, white 0, over", ["XXXXXXXX"; 8].join("\n"))).unwrap()
            [0]
        .is_over()
    );
}

#[test]
fn a_game_of_another_size_is_skipped_with_a_warning() {
    for text in [
        "(;GM[Othello]BO[10 - *]B[j1];)(;GM[Othello]B[f5];)",
        "(;GM[2]SZ[6];B[bc])(;GM[2];B[fe])",
        r#"{"position":{"size":6,"moves":[]}} {"position":{"moves":[{"m":"f5"}]}}"#,
        "[Size \"10\"]\n1. d5 j9\n\n[Event \"Next\"]\n1. f5",
    ] {
        let read = import::<Reversi>(text.as_bytes()).unwrap();
        assert_eq!(
            (transcript(&read.games[0].record).as_str(), read.games.len()),
            ("f5", 1),
            "{text}"
        );
        assert_eq!(
            joined(read.left_out, "|"),
            "game 1: only games on a board of 8 by 8 can be read"
        );
    }
    assert!(refusal("(;GM[2]SZ[6])").contains("8 by 8"));
    assert!(refusal("(;GM[1]SZ[19];B[pd])").contains("“Go” is not a game"));
    assert!(refusal(r#"{"name": "app"}"#).contains("not a game of Othello Quest"));
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn a_damaged_file_gives_games_that_replay_or_a_reason(
        bytes in damaged(SHORT_GAMES.map(String::from).into_iter().chain(diagrams()).chain(programs::samples()).map(Vec::from).chain([wthor(&[whole()])]).collect()),
    ) {
        match read(&bytes) {
            Ok(games) => prop_assert!(games.iter().all(|game| game.states().last() == Some(*game.now()))),
            Err(cause) => prop_assert!(!cause.to_string().is_empty()),
        }
    }
}
