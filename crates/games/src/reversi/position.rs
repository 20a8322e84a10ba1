//! A position, the moves that it allows, and its form as one line of text.

use std::fmt;
use std::str::FromStr;

use brav_core::play::Seat;
use brav_core::words::{Choice, Message, Result, excerpt, msg};
use fearless_simd::dispatch;

use super::board::Board;
use super::{Square, Squares};
use crate::simd::vectors;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Black,
    White,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn other(self) -> Self {
        if self == Self::Black { Self::White } else { Self::Black }
    }

    pub fn seat(self) -> Seat {
        Seat::BOTH[self as usize]
    }

    /// What a symbol of a written position stands for; `Some(None)` is an empty square.
    pub fn of_symbol(symbol: char) -> Option<Option<Self>> {
        match symbol.to_ascii_uppercase() {
            'X' | 'B' | '*' => Some(Some(Self::Black)),
            'O' | 'W' => Some(Some(Self::White)),
            '-' | '.' => Some(None),
            _ => None,
        }
    }

    pub fn symbol(side: Option<Self>) -> char {
        side.map_or('-', |side| ['X', 'O'][side as usize])
    }
}

impl Choice for Side {
    const NAMES: &[(Self, &str)] = &[(Self::Black, "black"), (Self::White, "white")];
    const ALIASES: &[(Self, &str)] = &[
        (Self::Black, "x"),
        (Self::Black, "b"),
        (Self::Black, "*"),
        (Self::White, "o"),
        (Self::White, "w"),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Square),
    Pass,
}

impl Move {
    pub fn square(self) -> Option<Square> {
        match self {
            Self::Place(square) => Some(square),
            Self::Pass => None,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(square) => square.fmt(f),
            Self::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Move {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        let is_pass = ["pass", "pa", "ps", "--"].iter().any(|word| word.eq_ignore_ascii_case(text));
        if is_pass { Ok(Self::Pass) } else { text.parse().map(Self::Place) }
    }
}

/// Nothing is hidden in this game, so its state is also what an engine sees.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reversi {
    pub(super) board: Board,
    turn: Side,
    last: Option<Move>,
    /// The square of the latest disc, which a pass leaves as it was.
    placed: Option<Square>,
}

impl Reversi {
    pub const START: Self =
        Self { board: Board::START, turn: Side::Black, last: None, placed: None };

    pub(super) fn black_to_move(board: Board) -> Self {
        Self { board, ..Self::START }
    }

    pub fn turn(&self) -> Side {
        self.turn
    }

    pub fn last(&self) -> Option<Move> {
        self.last
    }

    pub fn placed(&self) -> Option<Square> {
        self.placed
    }

    /// The same discs, with no move behind them.
    pub fn as_start(&self) -> Self {
        Self { last: None, placed: None, ..*self }
    }

    /// The same position with a square filled or emptied.
    pub fn with(&self, square: Square, disc: Option<Side>) -> Self {
        let bits = |side: Side| {
            let others = self.discs(side).0 & !square.bit();
            if disc == Some(side) { others | square.bit() } else { others }
        };
        Self {
            board: Board { own: bits(self.turn), other: bits(self.turn.other()) },
            ..self.as_start()
        }
    }

    pub fn with_turn(&self, turn: Side) -> Self {
        let board = if turn == self.turn { self.board } else { self.board.passed() };
        Self { board, turn, ..self.as_start() }
    }

    pub fn discs(&self, side: Side) -> Squares {
        Squares(if side == self.turn { self.board.own } else { self.board.other })
    }

    pub fn count(&self, side: Side) -> u32 {
        self.discs(side).0.count_ones()
    }

    pub fn get(&self, square: Square) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.discs(*side).has(square))
    }

    pub fn moves(&self) -> Squares {
        moves_on(self.board)
    }

    /// The discs that the mover would turn from `square`, which are none unless it is legal.
    pub fn flips(&self, square: Square) -> Squares {
        let flips = dispatch!(vectors(), simd => self.board.flips(simd, square));
        Squares(if self.get(square).is_none() { flips } else { 0 })
    }

    pub fn must_pass(&self) -> bool {
        self.moves().0 == 0 && self.opponent_can_move()
    }

    pub(super) fn opponent_can_move(&self) -> bool {
        moves_on(self.board.passed()).0 != 0
    }

    /// The position in which `played` has left this board.
    pub(super) fn followed_by(&self, played: Move, board: Board) -> Self {
        let placed = played.square().or(self.placed);
        Self { board, turn: self.turn.other(), last: Some(played), placed }
    }

    /// Black's margin if the game ended here. Empty squares go to the winner.
    pub fn margin(&self) -> i32 {
        if self.turn == Side::Black { self.board } else { self.board.passed() }.margin()
    }
}

fn moves_on(board: Board) -> Squares {
    Squares(dispatch!(vectors(), simd => board.moves(simd)))
}

impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let squares: String = Squares::ALL.map(|square| Side::symbol(self.get(square))).collect();
        write!(f, "{squares} {}", Side::symbol(Some(self.turn)))
    }
}

impl FromStr for Reversi {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self> {
        // Problem files go on after a semicolon with the values of moves, and GGS writes `[8 … *]`.
        let text = text.split(';').next().unwrap_or_default().trim().trim_matches(['[', ']']);
        let text = text.trim_start_matches("8 ").trim();
        let (squares, turn) = match text.rsplit_once(char::is_whitespace) {
            Some((squares, turn)) if turn.len() < 8 => (squares, turn),
            _ => text.split_at_checked(64).unwrap_or((text, "")),
        };
        let symbols: Vec<char> = squares.chars().filter(|symbol| !symbol.is_whitespace()).collect();
        if symbols.len() != 64 {
            return Err(msg!("a position has 64 squares, and this has {}", symbols.len()));
        }
        let mut discs = [0; 2];
        for (square, symbol) in Squares::ALL.zip(symbols) {
            let refusal =
                || msg!("{} is “{}”, which is not X, O or -", square, excerpt(&symbol.to_string()));
            if let Some(side) = Side::of_symbol(symbol).ok_or_else(refusal)? {
                discs[side as usize] |= square.bit();
            }
        }
        let turn = Side::from_name(turn)
            .map_err(|_| msg!("a position ends with who moves: X for black or O for white"))?;
        let board = Board { own: discs[turn as usize], other: discs[turn.other() as usize] };
        Ok(Self { board, turn, last: None, placed: None })
    }
}
