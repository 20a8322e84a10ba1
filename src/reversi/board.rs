//! Aiming at squares and playing discs.

use brav_core::play::{
    BySeat, Conditions, Dealt, Lesson, Opening, Record, SearchContext, SearchResult, Seat, Start,
};
use brav_core::settings::Settings;
use brav_core::words::{Message, Result, msg};
use brav_games::reversi::engine::{self, SearchLimits};
use brav_games::reversi::settings::{CLOCK, INCREMENT};
use brav_games::reversi::{Move, Reversi, Setup, Side, Square, lessons, named_openings};
use brav_store::Saves;
use slint::ComponentHandle;

use super::editor::Editor;
use super::view::{BoardView, index_of, square_at, valued};
use crate::duel::{
    Comparison, DuelBoard, DuelGame, DuelTable, FullStudy, MoveValue, Purpose, Seating, StudyBoard,
    widest_leads,
};
use crate::platform::Sound;
use crate::shell::{Change, Context, Dispatcher, Sketch, View, action, dealt_start};
use crate::ui::{self, AppWindow, DealSource, GameId, Screen};

#[derive(Default)]
pub struct ReversiBoard {
    /// The square under the pointer or the cursor, or the one that the computer is about to play.
    aimed: Option<Square>,
    /// The hint: each move, with the final margin that it can be expected to lead to.
    hint: Vec<(Square, f32)>,
    /// The moves of a helped player.
    help: Vec<MoveValue<Move>>,
    editor: Editor,
    view: BoardView,
}

/// At most this many deals are drawn in search of an even opening. About one in three is even.
const MOST_DRAWS: usize = 50;

fn start_of(is_undealt: bool, deal: &ui::Deal) -> Result<Setup> {
    let balanced = || engine::balanced(std::iter::repeat_with(Dealt::random).take(MOST_DRAWS));
    match (is_undealt, deal.source) {
        (true, _) => Ok(Setup::new(Reversi::START)),
        (false, DealSource::Random) => Ok(balanced().expect("some deal was drawn")),
        (false, _) => dealt_start(deal, |dealt| Ok(Setup::from_code(dealt))),
    }
}

fn edit(table: &mut DuelTable<ReversiBoard>, change: impl FnOnce(&mut Editor)) {
    let (board, top) = table.board();
    change(&mut board.editor);
    board.editor.remember(top.session.saves());
}

fn use_draft(table: &mut DuelTable<ReversiBoard>, purpose: Purpose, context: &mut Context) {
    let editor = &table.board().0.editor;
    match (editor.start(), editor.is_from_game) {
        (Ok(start), is_from_game) => table.begin_set_up(start, is_from_game, purpose, context),
        (Err(problem), _) => context.refuse(problem),
    }
}

fn connect_editor(adapter: &ui::Reversi, on: &Dispatcher<DuelTable<ReversiBoard>>) {
    adapter.on_set_up(action!(on, |table, context| { table.open_editor(context) }));
    adapter.on_paint(action!(on, |table, _, square, stone| {
        edit(table, |editor| editor.paint(square, stone))
    }));
    adapter.on_give_move(action!(on, |table, _, is_blacks| {
        edit(table, |editor| editor.give_move(is_blacks))
    }));
    adapter.on_clear_draft(action!(on, |table, _, keeps_four| {
        edit(table, |editor| editor.clear(keeps_four))
    }));
    adapter.on_use_draft(action!(on, |table, context, is_analysed| {
        use_draft(table, if is_analysed { Purpose::Analyse } else { Purpose::Play }, context)
    }));
    adapter.on_drill_draft(action!(on, |table, context| use_draft(table, Purpose::Drill, context)));
}

impl DuelGame for ReversiBoard {
    type Study = FullStudy<Self>;

    fn connect(window: &AppWindow, on: &Dispatcher<DuelTable<Self>>) {
        let adapter: ui::Reversi = window.global();
        adapter.on_aim(action!(on, |table, context, square| table.input(
            context,
            |board, _, _| {
                board.aimed = square_at(square);
                None
            }
        )));
        adapter.on_place(action!(on, |table, context, square| table
            .input(context, |_, _, _| square_at(square).map(Move::Place))));
        adapter.on_start(action!(on, |table, context, pairing, is_undealt, deal| {
            table.begin_between(&pairing, start_of(is_undealt, &deal), context);
        }));
        connect_editor(&adapter, on);
    }
}

impl DuelBoard for ReversiBoard {
    type Game = Reversi;
    type Hint = Vec<(Square, f32)>;
    const ID: GameId = GameId::Reversi;
    const OPENING_SOUND: Sound = Sound::Flip(3);

    fn title() -> Message {
        msg!("Reversi")
    }

    fn seating() -> Seating {
        Seating { left: Side::Black.seat(), titles: BySeat([msg!("Black"), msg!("White")]) }
    }

    fn first_start(_: &Settings) -> Setup {
        Setup::new(Reversi::START)
    }

    /// A rematch keeps an opening that was dealt or set up, so that each player has it from both sides.
    fn next_start(last: &Setup) -> Setup {
        if last.dealt.is_some() || last.is_set_up() {
            last.clone()
        } else {
            Setup::new(Reversi::START)
        }
    }

    fn usual_conditions(settings: &Settings) -> Conditions {
        let (minutes, increment) = (settings.get(&CLOCK).0 as u8, settings.get(&INCREMENT).0 as u8);
        Conditions { minutes, increment, ..Conditions::default() }
    }

    fn head_start_words(size: usize) -> Message {
        msg!("{n} corner" | "{n} corners" % size)
    }

    fn changed(&mut self, _: Change) {
        (self.aimed, self.hint) = (None, Vec::new());
    }

    fn sound(before: &Reversi, after: &Reversi) -> Sound {
        let square = after.last().and_then(Move::square);
        square.map_or(Sound::Pick, |square| Sound::Flip(before.flips(square).count() as u32))
    }

    fn announce(&mut self, played: Move) {
        self.aimed = played.square();
    }

    fn hint_search(
        &self,
        game: &Reversi,
    ) -> impl FnOnce(&SearchContext) -> SearchResult<Self::Hint> + Send + use<> {
        let game = *game;
        move |context| engine::rate_moves(&game, SearchLimits::COACH, context)
    }

    fn show_hint(&mut self, hint: Self::Hint) {
        self.hint = hint;
    }

    fn help_search(game: &Reversi, context: &SearchContext) -> SearchResult<Vec<MoveValue<Move>>> {
        Ok(valued(&engine::rate_moves(game, SearchLimits::COACH, context)?))
    }

    fn help_words() -> Message {
        msg!("Gold marks the best move. Each number is how far ahead it may leave you at the end.")
    }

    fn show_help(&mut self, moves: &[MoveValue<Move>]) {
        moves.clone_into(&mut self.help);
    }

    fn draw(
        &self,
        record: &Record<Reversi>,
        _: &BySeat<String>,
        values: &[MoveValue<Move>],
        view: &View,
    ) {
        if view.screen == Screen::GameDialog {
            self.editor.draw(view);
        }
        self.view.draw(record, self.aimed, &self.hint, &[values, &self.help].concat(), view);
        view.adapter::<ui::Reversi>().set_is_undealt(record.start().dealt.is_none());
    }

    fn open_editor(&mut self, position: &Reversi, saves: &Saves<Reversi>) -> bool {
        self.editor.open(*position, saves);
        true
    }

    fn start_at(position: &Reversi) -> Option<Setup> {
        Some(Setup::new(*position))
    }

    fn sketch(game: &Reversi) -> Sketch {
        let mut sketch = Sketch::new([8, 8], 2).with_round_cells();
        for (layer, side) in [Side::Black, Side::White].into_iter().enumerate() {
            game.discs(side)
                .for_each(|disc| sketch.fill(layer, [disc.index() % 8, disc.index() / 8]));
        }
        sketch
    }

    fn compare(record: &Record<Reversi>) -> Vec<Comparison> {
        let corners = |seat: Seat| {
            let owners = [0, 7, 56, 63]
                .into_iter()
                .filter_map(|corner| record.now().get(square_at(corner)?));
            owners.filter(|side| side.seat() == seat).count() as u32
        };
        let most_turned = |seat: Seat| {
            let own =
                record.states().zip(record.line()).filter(|(game, _)| game.turn().seat() == seat);
            let turned =
                own.filter_map(|(game, played)| Some(game.flips(played.square()?).count()));
            turned.max().unwrap_or_default() as u32
        };
        vec![
            (msg!("Corners held"), BySeat(Seat::BOTH.map(corners))),
            (msg!("Most turned at once"), BySeat(Seat::BOTH.map(most_turned))),
            widest_leads(record),
        ]
    }
}

impl StudyBoard for ReversiBoard {
    const VALUE_DECIMALS: i32 = 0;
    const SHOWS_VALUES_WITH_MARKS: bool = true;

    fn openings() -> Vec<Opening<Reversi>> {
        named_openings()
    }

    fn lessons() -> Vec<Lesson<Reversi>> {
        lessons::lessons()
    }

    fn move_view(before: &Reversi, played: Move) -> ui::MoveView {
        let top_left = i32::from(before.turn() == Side::White);
        ui::MoveView {
            place: played.square().map_or("–".into(), |square| square.to_string().into()),
            cell: index_of(played.square()),
            piece: ui::Piece { top_left, is_disc: true, ..Default::default() },
            ..Default::default()
        }
    }
}
