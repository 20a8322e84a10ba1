//! Transcripts, PGN and positions, among whatever else people write.

use std::mem::{replace, take};

use super::movetext::Movetext;
use brav_core::play::{Database, Reading};
use brav_core::words::{Result, excerpt, msg};

use super::building::Variant;
use super::comments::Comments;
use super::diagram::{
    is_coordinates, is_value, leading_mover, numbered_row, stated_mover, symbols_in,
};
use super::fen;
use super::games::{Games, Heading, starts_game};
use super::positions::{Draft, Ended};
use super::tags::{Label, Tag};
use super::words::{LONG_RUN, Line, is_termination, moves_in};
use crate::reversi::Reversi;

/// The most megabytes in a line, whose words take many times its size in memory.
const LONGEST_LINE: usize = 8;
/// The most megabytes of lines that hold neither a tag nor a move, since searching those is slow.
const MOST_PROSE: usize = 16;
/// The bytes that each such line counts for beyond its length.
const LINE_OVERHEAD: usize = 8;

/// In which kinds of text squares are taken for moves. Each kind is tried only if those before it
/// give no game, so that no note or name adds to a game that is plainly written.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum Trust {
    #[default]
    Records,
    /// Sentences too, as in "My game went f5 d6".
    Sentences,
    /// Names too, as in "Black: f5".
    Names,
}

#[derive(Default)]
struct Reader {
    trust: Trust,
    /// Some squares were passed over, which more trust would take for moves.
    has_doubts: bool,
    games: Games,
    draft: Draft,
    comments: Comments,
    line_number: usize,
    /// The line on which the latest comment may have begun.
    comment_line: usize,
    follows_blank: bool,
    follows_tag: bool,
    /// The tags are those of a game by other rules, whose moves are passed over.
    is_left_out: bool,
    /// How many games came before the latest tags.
    games_before_tags: usize,
    /// Othello Sensei's labels have come, and so its notes, which are last, may have many lines.
    has_sensei_labels: bool,
    in_notes: bool,
}

pub fn read(text: &str, progress: Reading) -> Result<Database<Reversi>> {
    let mut reader = Reader::default().read(text, progress)?;
    for trust in [Trust::Sentences, Trust::Names] {
        if reader.has_doubts && reader.games.database.games.is_empty() {
            reader = Reader { trust, ..Reader::default() }.read(text, &|_| progress(0))?;
        }
    }
    Ok(reader.games.database)
}

/// Whether the text holds no game, and does not end inside a tag, a label or a comment.
pub fn is_only_heading(text: &str) -> bool {
    let last_line = text.rsplit('\n').next().unwrap_or_default().trim();
    let is_inside =
        last_line.starts_with(['[', '#', '%', ';']) || Label::starting(last_line).is_some();
    !is_inside
        && Reader::default().read(text, &|_| Ok(())).is_ok_and(|reader| {
            reader.games.database.games.is_empty()
                && !reader.comments.is_pgn()
                && !reader.comments.are_open()
        })
}

impl Reader {
    fn read(mut self, text: &str, progress: Reading) -> Result<Self> {
        let (mut lines, mut prose) = (text.lines().peekable(), 0);
        while let Some(line) = lines.next() {
            let (before, number) = (self.games.progress(), self.line_number + 1);
            self.line_number = number;
            // In saves of Othello Sensei that were joined, this label follows the next game's moves.
            self.in_notes &= !lines.peek().is_some_and(|next| next.starts_with("Round:"));
            self.line(line.trim()).map_err(|cause| cause.at(msg!("line {}", number)))?;
            self.follows_blank = line.trim().is_empty();
            if self.games.progress() == before && !self.follows_blank && !self.follows_tag {
                prose += line.len() + LINE_OVERHEAD;
            }
            if prose > MOST_PROSE << 20 {
                return Err(msg!(
                    "it has too much text beside its games: the limit is {} MB",
                    MOST_PROSE
                ));
            }
            progress(line.len() + 1)?;
        }
        if self.comments.are_open() && self.comments.is_pgn() {
            let warning = msg!("a comment is not closed, so all that follows it is part of it");
            self.games.database.skipped.push(warning.at(msg!("line {}", self.comment_line)));
        }
        self.end_game()?;
        Ok(self)
    }

    /// Tells the player of text that is not used, unless it is only signs.
    fn skip(&mut self, text: &str) {
        if text.contains(char::is_alphanumeric) {
            self.games.database.skipped.push_text(text, msg!("line {}", self.line_number));
        }
    }

    fn line(&mut self, mut line: &str) -> Result<()> {
        if line.len() > LONGEST_LINE << 20 {
            return Err(msg!("it is too long: the limit is {} MB", LONGEST_LINE));
        }
        if self.in_notes {
            self.skip(line);
            return Ok(());
        }
        while !line.is_empty() {
            if self.comments.are_open() {
                return self.game_text(line);
            } else if let Some((tag, rest)) = Tag::starting(line) {
                self.tag(tag, &line[..line.len() - rest.len()])?;
                line = rest;
            } else if self.takes_label(line)? {
                break;
            } else {
                let (text, rest) = line.split_at(Tag::find(line).unwrap_or(line.len()));
                self.game_text(text)?;
                line = rest;
            }
        }
        Ok(())
    }

    fn tag(&mut self, Tag { key, value }: Tag, written: &str) -> Result<()> {
        self.comments.note_tag();
        if !replace(&mut self.follows_tag, true) {
            self.end_game()?;
        }
        let mut variant = None;
        match (key.as_str(), Label::of_key(&key)) {
            _ if self.is_left_out => {}
            ("fen" | "position", _) => {
                let written = fen::split(&value)
                    .map_or(value, |(squares, mover)| format!("{squares} {mover}"));
                self.draft.squares = written.parse::<Reversi>()?.to_string();
            }
            ("size" | "boardsize", _) if !matches!(value.as_str(), "8" | "8x8") => {
                variant = Some(Variant::OtherSize)
            }
            ("variant", _) if value.to_lowercase().contains("anti") => {
                variant = Some(Variant::Anti)
            }
            ("site", _) => self.games.next.details.site = value,
            ("round", _) => self.games.next.details.round = value,
            ("result", _) => self.games.next.result = value,
            ("termination", _) => self.games.next.termination = value,
            (_, Some(Label::Note)) => self.skip(&value),
            (_, Some(label)) => self.games.next.details.set(label, &value),
            (_, None) if moves_in(&value).moves.len() > 1 => self.skip(written),
            _ => {}
        }
        if let Some(variant) = variant {
            (self.is_left_out, self.draft) = (true, Draft::default());
            self.games.leave_out(variant)?;
        }
        Ok(())
    }

    /// Reads a line such as `Black: Ana` or `Notes: try f5 d6`, if it is one.
    fn takes_label(&mut self, line: &str) -> Result<bool> {
        let Some((label, value)) = Label::starting(line) else { return Ok(false) };
        let squares = moves_in(value);
        let has_moves = !squares.moves.is_empty();
        if has_moves && self.trust == Trust::Names && label != Label::Note {
            return Ok(false);
        }
        if let Some((side, _)) = stated_mover(line) {
            // A count of discs may stand before the mover, as in "Black: 4, White: 1, O to move".
            match label {
                Label::Name(_) | Label::Fact if !has_moves && self.draft.awaits_mover() => {
                    return Ok(false);
                }
                _ => self.draft.hinted_mover = Some(side),
            }
        }
        self.has_doubts |= has_moves;
        match label {
            Label::Name(_) | Label::Event if has_moves => {
                let doubt = msg!("“{}” is read as a name, and not as moves", excerpt(value));
                self.games.database.skipped.push(doubt.at(msg!("line {}", self.line_number)));
            }
            _ if has_moves || label == Label::Note && !value.is_empty() => self.skip(line),
            _ => {}
        }
        self.has_sensei_labels |= line.starts_with("White disks:") && self.games.has_moves();
        self.in_notes = label == Label::Note && take(&mut self.has_sensei_labels);
        let is_count = matches!(label, Label::Name(_))
            && !self.draft.squares.is_empty()
            && value.starts_with(|c: char| c.is_ascii_digit());
        // Both players may be on one line.
        let white = value.to_ascii_lowercase().find(" white:").filter(|_| label == Label::Name(0));
        let (value, white) = value.split_at(white.unwrap_or(value.len()));
        let value = if white.is_empty() { value } else { value.trim_end_matches([',', ';']) };
        for (label, value) in
            [(label, value)].into_iter().chain(Label::starting(white)).filter(|_| !is_count)
        {
            self.games.label(label, value, self.follows_blank)?;
        }
        Ok(true)
    }

    /// Reads text that is neither a tag nor a label.
    fn game_text(&mut self, text: &str) -> Result<()> {
        if !self.comments.are_open() {
            self.comment_line = self.line_number;
        }
        let (text, aside) = self.comments.split(text, self.games.has_moves());
        let text = text.trim();
        if aside.contains(char::is_alphabetic) && !self.comments.is_pgn() {
            self.skip(&aside);
        }
        if text.is_empty() {
            return Ok(());
        }
        self.follows_tag = false;
        if self.is_left_out {
            return Ok(());
        }
        if is_termination(text) && self.comments.is_pgn() {
            // Tags with only a result below them are a game with no moves.
            self.end_position()?;
            return if self.games.current().is_none() {
                self.games.begin(Reversi::START)
            } else {
                Ok(())
            };
        }
        if self.takes_squares(text)? { Ok(()) } else { self.words(text) }
    }

    /// Reads a line that holds a whole position or one row of it, if it is one.
    fn takes_squares(&mut self, line: &str) -> Result<bool> {
        if let Some((row, beside)) = numbered_row(line, self.draft.next_row()) {
            self.add_row(&row)?;
            let (mover, words) = (stated_mover(beside).map(|(side, _)| side), moves_in(beside));
            self.draft.mover = mover.or(self.draft.mover);
            if !words.moves.is_empty() || !words.spare.is_empty() && mover.is_none() {
                self.skip(beside);
            }
            return Ok(true);
        }
        let after_label =
            line.split_once(':').filter(|(label, _)| label.chars().all(char::is_alphabetic));
        if let Some((squares, rest)) = fen::split(after_label.map_or(line, |(_, rest)| rest)) {
            return self.position_line(squares, &rest).map(|()| true);
        }
        // GGS writes the size before the squares, and GGF the key of its board before that.
        let (symbols, rest) =
            symbols_in(after_label.map_or(line, |(_, rest)| rest).trim_start_matches("BO "));
        let has_discs = symbols.contains(|c: char| c != '-' && c != '.');
        if symbols.len() == 8 && rest.is_empty() && (has_discs || self.draft.squares.len() != 64) {
            self.add_row(&symbols)?;
        } else if symbols.len() > 32 && has_discs {
            self.position_line(symbols, rest)?;
        } else {
            // A ruled line between rows is part of the drawing.
            return Ok(!self.draft.squares.is_empty()
                && !line.contains(|c: char| c.is_alphanumeric() || c == '*')
                && line != "--");
        }
        Ok(true)
    }

    fn add_row(&mut self, row: &str) -> Result<()> {
        if self.draft.is_full() {
            self.end_position()?;
        }
        self.draft.squares += row;
        Ok(())
    }

    /// Reads a position on one line. Semicolons part what follows it: its mover, moves, and the
    /// values that problem files give.
    fn position_line(&mut self, symbols: String, rest: &str) -> Result<()> {
        // The line may repeat a position that has just been drawn.
        if self.draft.squares.len() != 64 || !symbols.starts_with(&self.draft.squares) {
            self.end_position()?;
        }
        self.draft.squares = symbols;
        // The mover on this line outweighs one that an earlier line spoke of.
        let (before, _) = rest.split_once(';').unwrap_or((rest, ""));
        let named = stated_mover(before).or_else(|| leading_mover(before));
        let mut rest = rest;
        if let Some((side, after)) = named.filter(|_| self.draft.squares.len() == 64) {
            (self.draft.mover, rest) = (Some(side), &rest[before.len() - after.len()..]);
        }
        if !self.draft.awaits_mover() {
            self.end_position()?;
        }
        let (values, others): (Vec<&str>, Vec<&str>) =
            rest.split(';').partition(|part| is_value(part));
        self.skip(&values.join(";"));
        others.into_iter().try_for_each(|part| self.words(part.trim()))
    }

    /// Reads any other line: who moves, moves, or neither.
    fn words(&mut self, text: &str) -> Result<()> {
        let is_awaited = self.draft.awaits_mover();
        let named = stated_mover(text).or_else(|| leading_mover(text).filter(|_| is_awaited));
        let after_mover = named.map(|(_, rest)| rest);
        // The words that name the mover do not make a sentence of the moves after them.
        let (before, rest) =
            match after_mover.filter(|rest| is_awaited || !moves_in(rest).moves.is_empty()) {
                Some(rest) => text.split_at(text.len() - rest.len()),
                None => ("", text),
            };
        let mut line = moves_in(rest);
        line.is_firm &= before.is_empty() || is_awaited || !self.games.has_moves();
        let is_played = self.believes(&line);
        self.skip_spare(before, &moves_in(before), false, true);
        self.skip_spare(rest, &line, is_played, named.is_some());
        self.has_doubts |= !is_played && !line.moves.is_empty();
        if !is_awaited || named.is_none() && is_played {
            self.end_position()?;
        }
        self.draft.mover = named.map(|(side, _)| side).or(self.draft.mover);
        if is_awaited && named.is_some() {
            self.end_position()?;
        }
        if is_played {
            (self.draft.mover, self.draft.hinted_mover) = (None, None);
            self.games.play(&line, self.follows_blank)?;
        }
        Ok(())
    }

    /// Names what is neither played nor part of a diagram. `names_mover` excuses the words, but
    /// not the squares.
    fn skip_spare(&mut self, text: &str, line: &Line, is_played: bool, names_mover: bool) {
        let has_squares = line.has_other_squares || !is_played && !line.moves.is_empty();
        let has_words = !line.spare.is_empty() && !names_mover && !is_coordinates(text);
        let is_numbers = !is_played && !text.contains(char::is_alphabetic) && !is_termination(text);
        if has_squares || has_words || is_numbers {
            self.skip(&if is_played { line.spare.join(" ") } else { text.to_owned() });
        }
    }

    /// Whether the line's squares are moves of a game, and not a remark about one.
    fn believes(&self, line: &Line) -> bool {
        let must_pass = self.games.current().is_some_and(|game| game.now().must_pass());
        let is_trusted = self.trust >= Trust::Sentences;
        match line.moves[..] {
            [] => false,
            // Two dashes on a line of their own are a pass only where a pass is due.
            ["--"] => must_pass,
            _ if line.is_firm || is_trusted && line.is_leading => true,
            _ if !is_trusted && line.moves.len() < LONG_RUN => false,
            _ => !self.games.has_moves() || starts_game(line),
        }
    }

    /// Begins a game from the squares read so far.
    fn end_position(&mut self) -> Result<()> {
        match self.draft.end()? {
            Ended::Position(position) => self.games.begin(position)?,
            Ended::Scrap(rows) => self.skip(&rows),
            Ended::Nothing => {}
        }
        Ok(())
    }

    fn end_game(&mut self) -> Result<()> {
        self.end_position()?;
        if take(&mut self.is_left_out) {
            self.games.next = Heading::default();
            self.comments.movetext = Movetext::default();
        }
        self.games.close()?;
        let movetext = take(&mut self.comments.movetext);
        let earlier = replace(&mut self.games_before_tags, self.games.database.games.len());
        if movetext.has_notes() {
            self.games.annotate(&movetext, earlier);
        }
        Ok(())
    }
}
