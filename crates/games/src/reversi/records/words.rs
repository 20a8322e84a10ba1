//! Tells the moves in a line of text from the words around them.

use crate::reversi::Move;

/// Words that label a move rather than talk about one.
const LABELS: [&str; 7] = ["black", "white", "b", "w", "move", "negras", "blancas"];
/// Words that label all the moves of a game.
const HEADINGS: [&str; 5] = ["moves", "jugadas", "transcript", "game", "partida"];
/// Words that may follow a game's last move.
const VERDICTS: [&str; 8] =
    ["wins", "won", "resigns", "resigned", "draw", "drawn", "gana", "ganan"];
/// This many moves in a row are a game, whereas fewer may be a remark about one.
pub const LONG_RUN: usize = 12;

enum Word<'a> {
    /// A move number, such as `12.` or `12...`. Only `1.` opens a game.
    Number {
        opens_game: bool,
    },
    Moves(Vec<&'a str>),
    Prose(&'a str),
}

/// Moves with no prose between them.
#[derive(Default)]
struct Run<'a> {
    opens_game: Option<bool>,
    moves: Vec<&'a str>,
}

#[derive(Default)]
pub struct Line<'a> {
    /// What the number before the first move says, if there is one.
    pub opens_game: Option<bool>,
    pub moves: Vec<&'a str>,
    /// No prose comes before the moves.
    pub is_leading: bool,
    /// The moves are written as a record, and not as part of a sentence.
    pub is_firm: bool,
    /// The words that are neither `moves` nor their numbers and labels.
    pub spare: Vec<&'a str>,
    /// The line has squares beside `moves`.
    pub has_other_squares: bool,
}

fn is_in(list: &[&str], word: &str) -> bool {
    list.iter().any(|known| known.eq_ignore_ascii_case(word.trim_matches([' ', '.'])))
}

fn is_square(written: &str) -> bool {
    matches!(written.parse(), Ok(Move::Place(_)))
}

/// The length of the move, or of the miswritten square, that `text` starts with.
fn move_length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        _ if text.get(..4).is_some_and(|start| start.parse() == Ok(Move::Pass)) => Some(4),
        [letter, digit, ..] if letter.is_ascii_alphabetic() && digit.is_ascii_digit() => Some(2),
        _ => text.get(..2)?.parse::<Move>().ok().map(|_| 2),
    }
}

/// Whether a word that is no move stands where one should, as in `2. cc3`. Passing it over would
/// leave a hole in the game.
fn is_slip(word: &str, before: &[Word]) -> bool {
    let has_digit = word.starts_with(char::is_alphabetic) && word.contains(char::is_numeric);
    word.len() <= 3
        && match before {
            [.., Word::Moves(_), Word::Number { .. }] => true,
            [.., Word::Moves(_) | Word::Number { .. }] => has_digit,
            _ => false,
        }
}

/// Adds a word to `words` as a number, moves or prose. Signs with no letter, such as a score, are
/// skipped.
fn classify<'a>(word: &'a str, words: &mut Vec<Word<'a>>) {
    let (mut rest, mut moves) = (word, Vec::new());
    loop {
        let after_number = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let length = rest.len() - after_number.len();
        if length > 0
            && after_number.starts_with('.')
            && !after_number[1..].starts_with(|c: char| c.is_ascii_digit())
        {
            let opens_game = rest[..length].parse() == Ok(1) && !after_number.starts_with("..");
            words.extend(moves.is_empty().then_some(Word::Number { opens_game }));
            rest = after_number.trim_start_matches('.');
        } else if let Some(length) = move_length(rest) {
            moves.push(&rest[..length]);
            rest = &rest[length..];
        } else if !moves.is_empty() && rest.starts_with(['-', '.']) {
            rest = &rest[1..];
        } else {
            break;
        }
    }
    let squares = |text: &str| {
        (0..text.len()).filter_map(|at| text.get(at..at + 2)).filter(|pair| is_square(pair)).count()
    };
    let is_name = (2..=3).contains(&moves.len()) && moves[0].parse::<Move>().is_err();
    if is_name {
        // A word such as R2D2 only looks like moves.
        words.push(Word::Prose(word));
    } else if rest.is_empty() && (word == "--" || !word.chars().all(|c| c == '-')) {
        words.extend((!moves.is_empty()).then_some(Word::Moves(moves)));
    } else if squares(word) >= 2 && (2 * squares(word) + 6 > word.len() || moves.len() > 1) {
        // A transcript with a slip in it must be refused at the slip, not passed over as prose.
        moves.push(rest);
        words.push(Word::Moves(moves));
    } else if word.contains(char::is_alphabetic) && !is_in(&LABELS, word) && !is_in(&HEADINGS, word)
    {
        let written = if moves.is_empty() { rest } else { word };
        words.push(if is_slip(written, words) {
            Word::Moves(vec![written])
        } else {
            Word::Prose(word)
        });
    }
}

impl<'a> Run<'a> {
    fn of(words: &[Word<'a>]) -> Self {
        let mut run = Self::default();
        for word in words {
            match word {
                Word::Number { opens_game } if run.moves.is_empty() => {
                    run.opens_game = Some(*opens_game)
                }
                Word::Moves(moves) => run.moves.extend(moves),
                _ => {}
            }
        }
        run
    }

    fn squares(&self) -> usize {
        self.moves.iter().filter(|written| is_square(written)).count()
    }

    fn is_numbered(&self) -> bool {
        self.opens_game.is_some()
    }

    fn is_long(&self) -> bool {
        self.moves.len() >= LONG_RUN
    }

    /// Whether the run counts as moves among prose. A lone square, as in "room B2", does not,
    /// unless a move number leads it.
    fn stands_out(&self) -> bool {
        self.squares() + usize::from(self.is_numbered()) >= 2
    }
}

/// Finds the moves in a line. Among prose, one run of moves is the game, and later runs continue it
/// only if they are numbered as it is, or are long.
pub fn moves_in(text: &str) -> Line<'_> {
    let mut words = Vec::new();
    let parts = || text.split(|c: char| !c.is_alphanumeric() && !matches!(c, '.' | '-'));
    parts().for_each(|word| classify(word, &mut words));
    let runs: Vec<Run> = words.split(|word| matches!(word, Word::Prose(_))).map(Run::of).collect();
    let (first, has_prose) = (&runs[0], runs.len() > 1);
    let is_marked = || {
        text.split_once(':').is_some_and(|(label, _)| is_in(&HEADINGS, label))
            || parts().any(|word| is_in(&VERDICTS, word))
    };
    let is_firm =
        !has_prose || first.stands_out() && (first.is_numbered() || first.is_long() || is_marked());
    let main = match is_firm {
        true => Some(0),
        false => {
            runs.iter().position(Run::is_long).or_else(|| runs.iter().position(Run::stands_out))
        }
    };
    let mut line = Line { is_leading: main == Some(0), is_firm, ..Line::default() };
    let mut prose = words
        .iter()
        .filter_map(|word| if let Word::Prose(word) = word { Some(*word) } else { None });
    for (index, run) in runs.iter().enumerate() {
        let goes_on = !line.moves.is_empty()
            && (run.is_long() || run.is_numbered() && line.opens_game.is_some());
        if main == Some(index) || goes_on {
            line.opens_game = if goes_on { line.opens_game } else { run.opens_game };
            line.moves.extend(&run.moves);
        } else {
            line.has_other_squares |= run.squares() > 0;
            line.spare.extend(&run.moves);
        }
        line.spare.extend(prose.next());
    }
    line
}

/// Whether the text is only what PGN closes a game with: `*`, or a result such as `34-30`.
pub fn is_termination(text: &str) -> bool {
    let is_score = |score: &str| score == "1/2" || score.trim().parse::<u8>().is_ok();
    text == "*"
        || text.split_once('-').is_some_and(|(black, white)| is_score(black) && is_score(white))
}
