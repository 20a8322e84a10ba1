use super::wthor::{is_wthor, read_wthor};
use super::*;
use crate::games::reversi::tests::game;
use crate::play::{Game, Seat};
use crate::words::joined;

/// A whole game with a pass before its end.
fn whole() -> Record<Reversi> {
    (1..)
        .map(|step| game((0..60).map(|n| n * step)))
        .find(|record| record.line().contains(&Move::Pass))
        .unwrap()
}

fn transcripts(text: &str) -> Vec<String> {
    read_text(text)
        .unwrap_or_else(|cause| panic!("{cause} in {text}"))
        .iter()
        .map(transcript)
        .collect()
}

fn refusal(text: &str) -> String {
    read_text(text).unwrap_err().to_string()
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
    let games = read_text("[White \"Ana\"]\nd3c5\n[White \"Ben\"]\ne6").unwrap();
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
    assert_eq!(*read_text(&played).unwrap()[0].now(), position.after(Move::Place(next)).unwrap());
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
    let record = whole();
    let mut bytes =
        vec![20, 26, 12, 25, 1, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0];
    let squares = record.line().iter().filter_map(|played| played.square());
    bytes.extend(squares.map(|square| (square.index() / 8 * 10 + square.index() % 8 + 11) as u8));
    bytes.resize(84, 0);
    assert!(is_wthor(&bytes));
    assert_eq!(read_wthor(&bytes).unwrap(), [record]);
    assert!(
        read_wthor(&bytes[..80]).unwrap_err().to_string().contains("holds 0 and 64 bytes more")
    );
    bytes[24] = 99;
    assert!(read_wthor(&bytes).unwrap_err().to_string().starts_with("game 1: move 1: “i9”"));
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
    assert!(refusal(&"1.f5\n".repeat(130_000)).contains("the limit is 125000"));
}
