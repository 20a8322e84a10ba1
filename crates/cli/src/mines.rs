//! `brav-cli mines …`

use std::path::{Path, PathBuf};

use brav_core::play::{DealCode, Imported, Record, SearchContext, Skipped};
use brav_core::words::{Choice, Message, Result, joined, msg, parse_pair};
use brav_games::mines::formats::BoardFile;
use brav_games::mines::import::{board_in, game_on};
use brav_games::mines::solver::{Odds, Seen, Sight, autoplay, best_guess};
use brav_games::mines::{Layout, Logic, Mines, Promise, Refusal, Size, formats, generate};
use brav_store::Source;
use clap::{Args, Subcommand, ValueEnum, value_parser};
use serde_json::json;

use super::duel::Machine;
use super::report::{Report, progress, warn_of};
use super::statistics;

#[derive(Subcommand)]
pub enum Command {
    /// Describe a board: a save, a replay, a text or MBF file, or an id, link or save of Simon Tatham's Mines
    Stats {
        #[arg(value_name = "FILE-OR-ID")]
        board: String,
    },
    /// Give the exact chance of a mine in each covered cell
    Odds(Position),
    /// List the cells that are certainly safe, or else the best guess
    Best(Position),
    /// Deal boards
    Generate {
        #[command(flatten)]
        boards: Boards,
        /// The cell to keep safe
        #[arg(long, value_name = "X,Y", value_parser = parse_pair)]
        first: [usize; 2],
        /// Make it an opening, from which logic alone clears the board
        #[arg(long)]
        no_guess: bool,
        /// Like --no-guess, with boards that need this step and no harder one
        #[arg(long, value_name = "single|pairs|sets|count", value_parser = Logic::from_name)]
        logic: Option<Logic>,
        #[arg(long, default_value_t = 1, value_parser = value_parser!(u32).range(1..=10_000))]
        count: u32,
    },
    /// Let the solver play
    Autoplay {
        #[command(flatten)]
        boards: Boards,
        #[arg(long)]
        start: Start,
        #[arg(long, value_parser = value_parser!(u32).range(1..=10_000_000))]
        games: u32,
    },
    /// Count a player's games
    Statistics(statistics::Whose),
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Start {
    /// At 0,0, which is safe
    Safe,
    /// At 3,3, which has no mine beside it
    Opening,
}

#[derive(Args)]
pub struct Position {
    /// A row a line, with a digit for an open cell and . for a covered one
    file: PathBuf,
    /// How many mines the whole board has; a .mine file gives that by itself
    #[arg(long)]
    mines: Option<usize>,
}

impl Position {
    fn read(&self, context: &SearchContext) -> Result<(Sight, Odds)> {
        let formats::Position { sight, skipped, .. } =
            Source::File(&self.file).text(|text| formats::read_position(text, self.mines))?;
        warn_of(&skipped.within(|part| part.in_file(&self.file)));
        let odds =
            Odds::of(&sight, context).map_err(|error| Message::from(error).in_file(&self.file))?;
        Ok((sight, odds))
    }
}

#[derive(Args)]
pub struct Boards {
    #[arg(long, value_name = "WxH", value_parser = parse_pair)]
    size: [usize; 2],
    #[arg(long)]
    mines: usize,
    #[command(flatten)]
    machine: Machine,
}

impl Boards {
    /// Deals `count` boards, and gives each to `judge` with its first cell.
    fn each<T: Send>(
        &self,
        count: u32,
        first: [usize; 2],
        promise: Promise,
        judge: impl Fn(Layout, usize) -> T + Sync,
    ) -> Result<Vec<T>> {
        let grid = Size::new(self.size[0], self.size[1], self.mines)?.grid();
        let (first, bar, context): (_, _, SearchContext) =
            (grid.at(first)?, progress(count as usize, "boards"), self.machine.search_context());
        let deal = |number| {
            generate(
                &grid,
                self.mines,
                promise,
                first,
                DealCode::from_bits(context.numbered(number).seed),
            )
        };
        // Deal one board first, so that an impossible density is reported at once.
        let mut results = vec![judge(deal(0)?, first)];
        let rest = context.map(count as usize - 1, |number| {
            bar.inc(1);
            Ok(deal(number + 1).map(|layout| judge(layout, first)))
        });
        results.extend(rest?.into_iter().collect::<Result<Vec<T>>>()?);
        Ok(results)
    }
}

pub fn run(command: Command) -> Result<Report> {
    let context = SearchContext::new(Some(1), 0);
    match command {
        Command::Statistics(whose) => whose.count::<Mines>(),
        Command::Stats { board } => stats(&board),
        Command::Odds(position) => {
            position.read(&context).map(|(sight, odds)| table_of(&sight, &odds))
        }
        Command::Best(position) => {
            position.read(&context).and_then(|(sight, odds)| best(&sight, &odds, &context))
        }
        Command::Generate { boards, first, no_guess, logic, count } => {
            let ungraded = if no_guess { Promise::NoGuess } else { Promise::SafeCell };
            let promise = logic.map_or(ungraded, Promise::Graded);
            let boards = boards.each(count, first, promise, |layout, _| layout.rows())?;
            Ok(Report {
                text: joined(boards.iter().map(|rows| rows.join("\n")), "\n\n"),
                json: json!({ "boards": boards }),
            })
        }
        Command::Autoplay { boards, start, games } => {
            let (first, promise) = match start {
                Start::Safe => ([0, 0], Promise::SafeCell),
                Start::Opening => ([3, 3], Promise::Opening),
            };
            let results = boards
                .each(games, first, promise, |layout, first| autoplay(&layout, first, &context))?;
            let wins = results.into_iter().filter(|is_won| *is_won).count();
            let share = wins as f64 / f64::from(games);
            let error = 196.0 * (share * (1.0 - share) / f64::from(games)).sqrt();
            let text = format!("{wins} wins in {games} games: {:.1}% ± {error:.1}", 100.0 * share);
            Ok(Report { text, json: json!({ "games": games, "wins": wins }) })
        }
    }
}

/// A board, with the milliseconds that were played on it if the file has moves.
type Timed = (Layout, Option<u32>, Skipped);

fn timed(record: &Record<Mines>, skipped: Skipped) -> Result<Timed> {
    let layout = record.now().layout().ok_or(Refusal::NotDealt)?.clone();
    Ok((layout, record.end().has_begun().then(|| record.end().milliseconds()), skipped))
}

fn timed_file(file: Imported) -> Result<Timed> {
    let decode = file.decode;
    match board_in(file)? {
        BoardFile { layout, skipped, recording: None, .. } => Ok((layout, None, skipped)),
        replay => {
            game_on(replay, decode).and_then(|read| timed(&read.games[0].record, read.skipped))
        }
    }
}

fn stats(board: &str) -> Result<Report> {
    let path = Path::new(board);
    let (layout, milliseconds, skipped) = match path.exists() {
        false if formats::is_ptt_link(board) => {
            (formats::read_ptt_link(board)?, None, Skipped::default())
        }
        false if formats::is_game_id(board) => {
            formats::read_game_id(board).map(|board| (board.layout, None, board.skipped))?
        }
        _ => Source::File(path).either(|record| timed(&record, Skipped::default()), timed_file)?,
    };
    warn_of(&if path.exists() { skipped.within(|part| part.in_file(path)) } else { skipped });
    let (Size { width, height, mines }, bbbv) = (layout.size(), layout.bbbv());
    let mut report = Report {
        text: format!(
            "{}\n\nsize {width}×{height}, mines {mines}, 3BV {bbbv}",
            layout.rows().join("\n")
        ),
        json: json!({ "width": width, "height": height, "mines": mines, "bbbv": bbbv }),
    };
    if let Some(seconds) = milliseconds.map(|time| f64::from(time) / 1000.0) {
        report.text += &format!(", {seconds} s");
        report.json["seconds"] = json!(seconds);
    }
    Ok(report)
}

fn table_of(sight: &Sight, odds: &Odds) -> Report {
    let chance = |cell: usize| (sight.cells[cell] == Seen::Covered).then_some(odds.of_mine[cell]);
    let chances: Vec<Option<f64>> = sight.grid.cells().map(chance).collect();
    let shown = |cell: usize| match (sight.cells[cell], odds.of_mine[cell]) {
        (Seen::Number(number), _) => format!("{:>4}", format!("[{number}]")),
        (_, 0.0) => "safe".to_owned(),
        (_, 1.0) => "mine".to_owned(),
        (_, chance) => format!("{:3.0}%", (100.0 * chance).clamp(1.0, 99.0)),
    };
    let cells: Vec<String> = sight.grid.cells().map(shown).collect();
    Report {
        text: joined(cells.chunks(sight.grid.width).map(|row| row.join(" ")), "\n"),
        json: json!({ "probability": chances.chunks(sight.grid.width).collect::<Vec<_>>() }),
    }
}

fn best(sight: &Sight, odds: &Odds, context: &SearchContext) -> Result<Report> {
    let mut cells: Vec<usize> = odds.safe(sight).collect();
    let (is_certain, mut heading) = (!cells.is_empty(), "safe".to_owned());
    if !is_certain {
        let guess =
            best_guess(sight, odds, context).ok_or_else(|| msg!("the game is already over"))?;
        heading =
            format!("the best guess, with a {:.1}% chance of a mine", 100.0 * odds.of_mine[guess]);
        cells.push(guess);
    }
    let places: Vec<[usize; 2]> = cells.into_iter().map(|cell| sight.grid.place(cell)).collect();
    Ok(Report {
        text: format!("{heading}: {}", joined(places.iter().map(|[x, y]| format!("{x},{y}")), " ")),
        json: json!({ "open": places, "certain": is_certain }),
    })
}
