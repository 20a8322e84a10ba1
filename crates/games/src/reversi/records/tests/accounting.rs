//! Text that is not a game is neither played nor dropped without a word.

use brav_core::play::Imported;
use brav_testing::odd_text;

use super::*;
use crate::reversi::tests::games;

fn skipped(text: &str) -> String {
    joined(import::<Reversi>(text.as_bytes()).unwrap().skipped.messages(), "|")
}

fn sensei(moves: &str, black: &str, notes: &str) -> String {
    format!(
        "{moves}\nRound: 3\nBlack: {black}\nWhite: Ben\nTournament: Spring Open\nYear: 2024\n\
         Black disks: 26\nWhite disks: 38\nNotes: {notes}\n"
    )
}

#[test]
fn moves_are_read_however_they_follow_a_position() {
    let position = format!("{} O", ROWS.concat());
    let joined_on = position.replace(' ', "");
    for start in [&position, &joined_on] {
        for rest in [
            ";D6C3",
            "; d6 c3;",
            " d6c3; d3:+2; c4:-1",
            "\nd6c3",
            " d6c3; not c4 d3",
            "; d6c3; d3 +2",
            "; 1. d6 c3 % a trap",
        ] {
            assert_eq!(transcripts(&format!("{start}{rest}")), [format!("{position} d6c3")]);
        }
    }
    assert_eq!(transcripts(&format!("{joined_on}d6c3")), [format!("{position} d6c3")]);
    assert_eq!(transcripts(&format!("Black to move is easier\n{position}")), [position]);
}

#[test]
fn squares_beside_a_game_are_named_and_not_played() {
    for (text, part) in [
        ("f5d6\nNotes: c3 d3", "line 2: “Notes: c3 d3”"),
        ("f5d6\nI should try c3 d3 next", "line 2: “I should try c3 d3 next”"),
        ("f5d6\nc3 d3 would be next", "line 2: “c3 d3 would be next”"),
        ("f5d6\nBetter was 2. c3", "line 2: “Better was 2. c3”"),
        ("f5d6\nBlack plays c3", "line 2: “c3”"),
        ("f5d6 and then perhaps c3 d3", "line 1: “and then perhaps c3 d3”"),
        ("f5 (or c4 c3) d6", "line 1: “(or c4 c3)”"),
        ("# c4 c3\nf5d6", "line 1: “# c4 c3”"),
        ("c4c3 against Ben\nf5d6", "line 1: “c4c3 against Ben”"),
        ("f5d6\n33 34", "line 2: “33 34”"),
        ("XOXOXOXO\nf5d6", "line 2: “XOXOXOXO”"),
        ("f5d6 {unclosed c3", "line 1: “{unclosed c3”"),
        ("[Opening \"c4 c3\"]\nf5d6", "line 1: “[Opening \"c4 c3\"]”"),
        ("(;GM[Othello]B[f5]\n|W[d6]B c3;)", "game 1: “B c3;”"),
        ("(;GM[Othello]b[f5]White[d6];)\nc3d3", "game 1: “c3d3”"),
    ] {
        assert_eq!(transcripts(text), ["f5d6"], "{text}");
        assert_eq!(skipped(text), format!("{part} is passed over"));
    }
    assert_eq!(skipped("Black: C4\nf5d6"), "line 1: “C4” is read as a name, and not as moves");
}

#[test]
fn a_file_that_is_all_understood_gives_no_warning() {
    for text in [
        &sensei("f5d6", "Ana", ""),
        "Date: 10 June\nMoves: f5 d6\n\nBlack 3:3 White",
        "[Black c4d3] [White \"a\\\"] c4\" ]\n[Site \"B2\"]\n1. f5 d6 $1 *",
        "2 (;GM[Othello]PC[club]TY[8]RE[?]B[f5//1]W[d6];)",
        r#"{"games":[{"black":3,"transcript":"f5d6"}]}"#,
        r#"{"players":[{"name":"transcript"}],"position":{"moves":[{"m":"f5"},{"m":"d6"}]}}"#,
    ] {
        assert_eq!((transcripts(text), skipped(text)), (vec!["f5d6".into()], String::new()));
    }
    assert_eq!(skipped(&diagrams()[0]), "");
}

#[test]
fn a_game_in_a_sentence_is_read_if_it_is_long_or_there_is_no_other() {
    let plain = transcript(&whole());
    assert_eq!(transcripts(&format!("f5d6\nAna against Ben: {plain}")), ["f5d6", &plain]);
    assert_eq!(transcripts("f5d6c3 Tiger\nf5f6e6 Diagonal"), ["f5d6c3", "f5f6e6"]);
    assert_eq!(transcripts("Mine went f5 d6\nI should try c3 d3"), ["f5d6"]);
    assert_eq!(transcripts("f5 d6\nc3 d3 Ana resigns"), ["f5d6c3d3"]);
    assert_eq!(transcripts("1. f5 d6 sound 2. c3\nNote: good\n2... d3"), ["f5d6c3d3"]);
}

#[test]
fn labels_after_the_moves_belong_to_that_game() {
    let text = sensei("f5d6", "Ana", "first\n\nc3 d3") + &sensei("f5f6", "Cai", "");
    let games = import::<Reversi>(text.as_bytes()).unwrap().games;
    let names = games.iter().map(|game| game.record.players()[Seat::First].name());
    assert_eq!(joined(names, " "), "Ana Cai");
    assert_eq!(&*games[0].event, "Spring Open 2024");
    assert_eq!(transcripts(&text), ["f5d6", "f5f6"]);
    let players = read("f5\nBlack: Ana, White: Ben").unwrap()[0].players().clone();
    assert_eq!(players.0.each_ref().map(|player| player.name()), ["Ana", "Ben"]);
}

#[test]
fn what_would_change_a_game_and_cannot_be_read_is_refused() {
    for (text, cause) in [
        ("1. f5 d6 2. cc3 d3\n3. c4", "line 1: game 1: move 3: “cc3” is off the board"),
        ("1. f5 d6\n2.Qc3 d3\n3. c4", "line 2: game 1: move 3: “Qc3” is off the board"),
        ("(;GM[2];B[fe];AB[aa];W[df])", "game 1: AB changes the board"),
        ("(;GM[2];B[resign];W[df])", "game 1: df comes after the end"),
        (r#"{"position":{"startPos":"what","moves":[]}}"#, "game 1: “what” is neither"),
    ] {
        assert!(refusal(text).starts_with(cause), "{}", refusal(text));
    }
}

#[test]
fn countless_skipped_lines_are_counted() {
    let read = import::<Reversi>(format!("f5\n{}", "hello\n".repeat(500)).as_bytes()).unwrap();
    assert_eq!(
        read.warning().unwrap().to_string(),
        "line 2: “hello” is passed over; 499 more parts are passed over"
    );
    assert_eq!(
        read.skipped.messages().last().unwrap().to_string(),
        "480 more parts are passed over"
    );
}

#[test]
fn wthor_names_come_from_either_list_or_are_said_to_be_missing() {
    let (bytes, list) = (wthor(&[whole()]), [&[0; 36][..], b"Ana", &[0; 17]].concat());
    let read = |stem: &str| {
        let beside = |name: &str| name.starts_with(stem).then(|| list.clone());
        let (text, progress) = (Ok("".into()), &|_| Ok(()));
        let file = Imported {
            bytes: &bytes,
            text,
            extension: None,
            seed: 0,
            beside: &beside,
            progress,
            decode: |_| None,
        };
        Reversi::import(file).unwrap().unwrap()
    };
    for read in ["WTHOR.", "WTH."].map(read) {
        assert_eq!(
            (read.games[0].record.players()[Seat::First].name(), read.warning()),
            ("Ana", None)
        );
    }
    assert!(read("none").warning().unwrap().to_string().contains("neither WTHOR.JOU nor WTH.JOU"));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_tag_note_or_name_changes_the_moves(record in games(1..=60), text in odd_text()) {
        let (moves, line) = (transcript(&record), text.replace(['\n', '\r'], " "));
        let escaped = |closer: char| line.replace('\\', "\\\\").replace(closer, &format!("\\{closer}"));
        let (quoted, bracketed) = (escaped('"'), escaped(']'));
        let turns = joined(record.line().iter().zip(["B", "W"].iter().cycle()).map(|(played, side)| format!("{side}[{played}]")), ";");
        let quest: Vec<_> = record.line().iter().map(|played| serde_json::json!({ "m": played.to_string() })).collect();
        for form in [
            sensei(&moves, &line, &text),
            format!("Black: {line}\nEvent: {line}\nNotes: {line}\n{moves}\nComment: {line}"),
            format!("[Black \"{quoted}\"]\n[Opening \"{quoted}\"]\n; {line}\n{{{}}} {moves} ; {line}", text.replace('}', "")),
            format!("# {line}\n{moves} % {line}"),
            format!("(;GM[2]PB[{bracketed}]C[{bracketed}];{turns})"),
            serde_json::json!({ "players": [{ "name": text }], "position": { "moves": quest } }).to_string(),
        ] {
            prop_assert_eq!(transcripts(&form), [moves.as_str()], "{}", form);
        }
    }
}
