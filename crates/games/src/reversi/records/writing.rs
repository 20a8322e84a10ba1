//! A game in the forms that other programs read. Undone moves are left out. PGN and SGF keep variations and comments.

use super::movetext;
use brav_core::play::{BySeat, Game, Record, Seat, Variations};
use brav_core::words::joined;

use crate::reversi::{Move, Reversi, Side, Square, Squares};

/// The moves without passes, after the starting position if that is not the usual one.
pub fn transcript(record: &Record<Reversi>) -> String {
    let position = unusual_start(record).map(|start| format!("{start} ")).unwrap_or_default();
    (position + &joined(squares(record), "")).trim_end().to_owned()
}

/// The transcript, or the position where that would be empty.
pub fn text(record: &Record<Reversi>) -> String {
    let moves = transcript(record);
    if moves.is_empty() { record.now().to_string() } else { moves }
}

pub fn pgn(record: &Record<Reversi>) -> String {
    let result = final_discs(record).map_or("*".to_owned(), |discs| joined(discs, "-"));
    let [black, white] = names(record, '"');
    let parts = [record.event.name(), record.event.site(), record.event.round()];
    let [event, site, round] = parts.map(|part| escaped(part.unwrap_or("?"), '"'));
    let date = escaped(record.event.date().unwrap_or("????.??.??"), '"');
    let mut text = format!(
        "[Event \"{event}\"]\n[Site \"{site}\"]\n[Date \"{date}\"]\n[Round \"{round}\"]\n\
         [Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n"
    );
    text.extend(resigner(record).map(|_| "[Termination \"resignation\"]\n"));
    text.extend(unusual_start(record).map(|start| format!("[FEN \"{start}\"]\n")));
    format!("{text}\n{}", movetext::written(record, &result))
}

pub fn ggf(record: &Record<Reversi>) -> String {
    let [black, white] = names(record, ']');
    let result = final_discs(record).map_or("?".to_owned(), |[black, white]| {
        format!("{:+}{}", black - white, resigner(record).map_or("", |_| ":r"))
    });
    let board = record.start().position.to_string().replace('X', "*");
    let moves = turns(record).map(|(side, played)| match played {
        Move::Place(square) => format!("{side}[{square}]"),
        Move::Pass => format!("{side}[PA]"),
    });
    let (event, moves) = (event_properties(record, "PC"), joined(moves, ""));
    format!("(;GM[Othello]{event}PB[{black}]PW[{white}]TY[8]RE[{result}]BO[8 {board}]{moves};)\n")
}

pub fn sgf(record: &Record<Reversi>) -> String {
    let ([black, white], start) = (names(record, ']'), record.start().position);
    let event = event_properties(record, "EV");
    let mut text = format!("(;GM[2]FF[4]CA[UTF-8]SZ[8]{event}PB[{black}]PW[{white}]");
    text.extend(final_discs(record).map(|[black, white]| {
        let margin = resigner(record).map_or((black - white).abs().to_string(), |_| "R".into());
        match record.winner() {
            Some(winner) => format!("RE[{}+{margin}]", letter(winner)),
            None => "RE[0]".to_owned(),
        }
    }));
    let emptied =
        Squares::ALL.filter(|at| start.get(*at).is_none() && Reversi::START.get(*at).is_some());
    let discs = |side: Side| start.discs(side).map(point).collect::<String>();
    let setting = [
        ("AB", discs(Side::Black)),
        ("AW", discs(Side::White)),
        ("AE", emptied.map(point).collect()),
    ];
    let setting = setting.into_iter().filter(|(_, points)| !points.is_empty());
    text.extend(setting.map(|(key, points)| format!("{key}{points}")));
    let (tree, mover) = (record.notes.around(record.played()), start.turn().seat());
    text += &format!("PL[{}]{}\n", letter(mover), sgf_comment(&tree));
    sgf_branches(&mut text, &tree, mover, Some(record.played().len()));
    text + ")\n"
}

/// Writes what follows a node. On the game's own line, `moves_left` counts its moves to come.
fn sgf_branches(
    text: &mut String,
    tree: &Variations<Move>,
    mover: Seat,
    moves_left: Option<usize>,
) {
    // The first branch is the game, so where that has ended an empty one stands for it.
    let goes_beyond = moves_left == Some(0) && !tree.branches().is_empty();
    let forks = goes_beyond || tree.branches().len() > 1;
    *text += if goes_beyond { "\n(;)" } else { "" };
    for (index, (played, next)) in tree.branches().iter().enumerate() {
        *text += if forks { "\n(" } else { "" };
        let square = played.square().map_or("[]".into(), point);
        *text += &format!(";{}{square}{}", letter(mover), sgf_comment(next));
        let moves_left = moves_left.filter(|_| index == 0).and_then(|left| left.checked_sub(1));
        sgf_branches(text, next, mover.other(), moves_left);
        *text += if forks { ")" } else { "" };
    }
}

fn sgf_comment(tree: &Variations<Move>) -> String {
    match tree.comment() {
        "" => String::new(),
        comment => format!("C[{}]", escaped(comment, ']')),
    }
}

fn unusual_start(record: &Record<Reversi>) -> Option<Reversi> {
    Some(record.start().position).filter(|start| *start != Reversi::START)
}

fn squares(record: &Record<Reversi>) -> Vec<Square> {
    record.played().iter().filter_map(|played| played.square()).collect()
}

/// Each move with the letter of its player.
fn turns(record: &Record<Reversi>) -> impl Iterator<Item = (char, Move)> {
    record.states().map(|state| letter(state.turn().seat())).zip(record.played().iter().copied())
}

fn letter(seat: Seat) -> char {
    ['B', 'W'][seat as usize]
}

fn point(square: Square) -> String {
    let [column, row] = [square.column(), square.row()].map(|at| char::from(b'a' + at as u8));
    format!("[{column}{row}]")
}

/// The event and the date, as far as they are known. GGF and SGF differ only in the event's key.
fn event_properties(record: &Record<Reversi>, event_key: &str) -> String {
    let property = |key: &str, value: Option<&str>| {
        value.map(|value| format!("{key}[{}]", escaped(value, ']'))).unwrap_or_default()
    };
    property(event_key, record.event.name()) + &property("DT", record.event.date())
}

/// The players' names, escaped. A computer player is named after its character.
fn names(record: &Record<Reversi>, closer: char) -> [String; 2] {
    record.start().players.0.each_ref().map(|player| {
        let character = player.controller.level().map(|level| level.character().to_string());
        escaped(character.as_deref().unwrap_or(player.name()), closer)
    })
}

/// Puts a backslash before each backslash, and before the sign that would close the value.
fn escaped(value: &str, closer: char) -> String {
    value.replace('\\', "\\\\").replace(closer, &format!("\\{closer}"))
}

fn resigner(record: &Record<Reversi>) -> Option<Seat> {
    record.resigned.filter(|_| record.is_over())
}

/// Black's and White's discs, once the game is over. Tournaments count a resignation as 64 to 0.
fn final_discs(record: &Record<Reversi>) -> Option<[i32; 2]> {
    let BySeat(scores) = record.shown_scores();
    match resigner(record) {
        Some(loser) => Some(Seat::BOTH.map(|seat| if seat == loser { 0 } else { 64 })),
        None => record.now().is_over().then(|| scores.map(|discs| discs as i32)),
    }
}
