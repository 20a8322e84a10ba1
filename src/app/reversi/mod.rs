//! The Reversi table.

mod view;

use super::duel::{Board, DuelApp};
use super::sound::Sound;
use super::table::Change;
use super::ui::{self, Screen};
use super::{Rows, action};
use crate::games::reversi::engine::{self, Look};
use crate::games::reversi::{Move, Reversi, Setup, Side, Square, records};
use crate::play::{Player, Record, Thinker, Thought};
use crate::store::Source;
use crate::store::settings::Settings;
use crate::words::{Message, Result, msg};

pub type ReversiApp = DuelApp<Discs>;

#[derive(Default)]
pub struct Discs {
    /// The square under the pointer or the cursor, or the one that the computer is about to play.
    aimed: Option<Square>,
    /// Each move with the margin that it can be expected to end in.
    hint: Vec<(Square, f32)>,
    squares: Rows<ui::SquareView>,
}

fn square_at(index: i32) -> Option<Square> {
    usize::try_from(index).ok().and_then(Square::from_index)
}

impl Board for Discs {
    type Game = Reversi;
    type Hint = Vec<(Square, f32)>;
    const LEFT: usize = Side::Black as usize;
    const EXTENSIONS: &[&str] = &["txt", "pgn", "ggf", "wtb", "obf"];

    fn read(source: Source) -> Result<Vec<Record<Reversi>>> {
        source.reversi_games()
    }

    fn write(record: &Record<Reversi>) -> String {
        Some(records::transcript(record))
            .filter(|text| !text.is_empty())
            .unwrap_or_else(|| record.now().to_string())
    }

    fn seat_name(seat: usize) -> Message {
        if seat == Self::LEFT { msg!("Black") } else { msg!("White") }
    }

    fn first_start(_: &Settings) -> Setup {
        Setup::new(Reversi::START)
    }

    /// The same opening, which each player has then had from both sides.
    fn next_start(last: &Setup) -> Setup {
        if last.dealt.is_some() { last.clone() } else { Setup::new(Reversi::START) }
    }

    fn begin(app: &mut ReversiApp, players: [Player; 2]) -> Result<()> {
        if app.ui::<ui::NewGame>().get_deal() != "standard" {
            return app.begin_dealt(|dealt| Ok(Setup { players, ..Setup::from_code(dealt) }));
        }
        app.session.begin(Setup { players, ..Setup::new(Reversi::START) });
        Ok(())
    }

    fn connect(app: &ReversiApp) {
        let view: ui::Reversi = app.ui();
        view.set_squares(app.table.board.squares.model());
        view.on_aim(action!(app, |app, square| if app.is_interactive() {
            app.table.board.aimed = square_at(square);
        }));
        view.on_place(action!(app, |app, square| {
            if let Some(square) = square_at(square).filter(|_| app.is_interactive()) {
                app.play(Move::Place(square));
            }
        }));
    }

    fn prepare(app: &ReversiApp, screen: Screen) {
        if screen == Screen::NewGame && app.session.record().start().dealt.is_none() {
            app.ui::<ui::NewGame>().set_deal("standard".into());
        }
    }

    fn present(app: &ReversiApp) {
        app.present_board();
    }

    fn compare(app: &ReversiApp, game: &Reversi, moves: [Move; 2]) {
        let [played, best] = moves.map(|played| view::picture(game, played));
        app.ui::<ui::Reversi>().set_played(played);
        app.ui::<ui::Reversi>().set_best(best);
    }

    fn changed(&mut self, _: Change) {
        (self.aimed, self.hint) = (None, Vec::new());
    }

    fn sound(game: &Reversi) -> Sound {
        if game.last() == Some(Move::Pass) { Sound::Tick } else { Sound::Lay(0) }
    }

    fn announce(&mut self, played: Move) {
        self.aimed = played.square();
    }

    fn hint_task(
        &self,
        game: &Reversi,
    ) -> impl FnOnce(&Thinker) -> Thought<Self::Hint> + Send + use<> {
        let game = *game;
        move |thinker| engine::rate_moves(&game, Look::COACH, thinker)
    }

    fn show_hint(&mut self, hint: Self::Hint) {
        self.hint = hint;
    }
}
