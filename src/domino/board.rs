//! Picking, turning and laying cards.

use brav_core::play::{
    BySeat, Conditions, Dealt, Lesson, Record, SearchContext, SearchResult, Seat,
};
use brav_core::settings::Settings;
use brav_core::words::{Message, msg};
use brav_games::domino::settings::{CLOCK, INCREMENT, LENGTH, STARTING_PLAYER};
use brav_games::domino::{Cell, Domino, Move, Setup, Side, engine, lessons};
use slint::ComponentHandle;

use super::advice::{self, Hint};
use super::hands::Hands;
use super::view::{self, TableView};
use crate::duel::{
    Comparison, DuelBoard, DuelGame, DuelTable, FullStudy, MoveValue, Seating, StudyBoard, gains,
    widest_leads,
};
use crate::platform::Sound;
use crate::shell::{Change, Context, Dispatcher, Sketch, View, action, dealt_start};
use crate::ui::{self, AppWindow, GameId, Starter};

/// A helped player is shown this many cells.
const HELPED_CELLS: usize = 3;

#[derive(Default)]
pub struct DominoBoard {
    hands: Hands,
    /// The hint, which applies while its card is picked up and turned the way it advises.
    hint: Option<Hint>,
    /// Every move of a helped player, the best first.
    help: Vec<MoveValue<Move>>,
    /// The last change was a move, so its card may be shown flying.
    has_just_laid: bool,
    cards_laid: i32,
    deals: i32,
    view: TableView,
}

impl DominoBoard {
    fn hint(&self) -> Option<Hint> {
        self.hint.filter(|hint| Some(hint.reasons.played.face) == self.hands.active_face())
    }

    /// A helped player's best moves with the card as it is held.
    fn best_cells(&self) -> Vec<MoveValue<Move>> {
        let held =
            self.help.iter().filter(|each| Some(each.played.face) == self.hands.active_face());
        held.take(HELPED_CELLS)
            .enumerate()
            .map(|(place, each)| MoveValue { is_best: place == 0, ..*each })
            .collect()
    }

    fn activate(&mut self, slot: i32, game: &Domino, context: &mut Context) -> Option<Move> {
        context.sound(Sound::Pick);
        let slots = game.position().slots(game.position().turn());
        self.hands.active = usize::try_from(slot).ok().and_then(|slot| *slots.get(slot)?);
        // A helped player gets the card turned the best way.
        if let Some(best) =
            self.help.iter().find(|best| Some(best.played.face.card()) == self.hands.active)
        {
            self.hands.hold(best.played.face);
        }
        None
    }

    fn turn(&mut self, quarters: i32, context: &mut Context) -> Option<Move> {
        if self.hands.active.is_some() {
            self.hands.turn_active(quarters);
            context.sound(Sound::Tick);
        }
        None
    }

    fn lay(&self, cell: i32) -> Option<Move> {
        Some(Move {
            face: self.hands.active_face()?,
            cell: Cell::from_index(cell.try_into().ok()?)?,
        })
    }
}

fn or_by_chance(side: Option<Side>) -> Side {
    side.unwrap_or_else(|| if rand::random() { Side::Right } else { Side::Left })
}

impl DuelGame for DominoBoard {
    type Study = FullStudy<Self>;

    fn connect(window: &AppWindow, on: &Dispatcher<DuelTable<Self>>) {
        let adapter: ui::Domino = window.global();
        adapter.on_activate(action!(on, |table, context, slot| table
            .input(context, |board, game, context| board.activate(slot, game, context))));
        adapter.on_turn(action!(on, |table, context, quarters| table
            .input(context, |board, _, context| board.turn(quarters, context))));
        adapter
            .on_lay(action!(on, |table, context, cell| table
                .input(context, |board, _, _| board.lay(cell))));
        adapter.on_start(action!(on, |table, context, pairing, starter, deal| {
            let first = or_by_chance(match starter {
                Starter::Left => Some(Side::Left),
                Starter::Right => Some(Side::Right),
                Starter::Random => None,
            });
            let start = dealt_start(&deal, |dealt| Ok(Setup::from_code(dealt)));
            table.begin_between(&pairing, start.map(|start| Setup { first, ..start }), context);
        }));
    }
}

impl DuelBoard for DominoBoard {
    type Game = Domino;
    type Hint = Hint;
    const ID: GameId = GameId::Domino;
    const OPENING_SOUND: Sound = Sound::Deal;

    fn title() -> Message {
        Message::verbatim("Dominó BRAV")
    }

    fn seating() -> Seating {
        Seating { left: Side::Left.seat(), titles: BySeat([msg!("Right"), msg!("Left")]) }
    }

    fn first_start(settings: &Settings) -> Setup {
        let first = or_by_chance(settings.get(&STARTING_PLAYER).after(Side::Left));
        Setup { first, ..Setup::from_code(Dealt::random()) }
    }

    fn next_start(last: &Setup) -> Setup {
        Setup { first: last.first, ..Setup::from_code(Dealt::random()) }
    }

    fn usual_conditions(settings: &Settings) -> Conditions {
        let [length, minutes, increment] =
            [settings.get(&LENGTH).0, settings.get(&CLOCK).0, settings.get(&INCREMENT).0]
                .map(|number| number as u8);
        Conditions { length: Some(length), minutes, increment, ..Conditions::default() }
    }

    fn changed(&mut self, change: Change) {
        (self.hands.active, self.hint, self.has_just_laid) = (None, None, change == Change::Move);
        match change {
            Change::Move => self.cards_laid = self.cards_laid.wrapping_add(1),
            Change::OtherGame => {
                (self.hands, self.deals) = (Hands::default(), self.deals.wrapping_add(1))
            }
            Change::Undo | Change::Jump => {}
        }
    }

    fn sound(_: &Domino, after: &Domino) -> Sound {
        Sound::Lay(after.last().map_or(0, |laid| laid.matches.points()))
    }

    fn announce(&mut self, played: Move) {
        self.hands.hold(played.face);
    }

    /// The search for a hint about the active card. Asking again after such a hint gives the best
    /// move overall.
    fn hint_search(
        &self,
        game: &Domino,
    ) -> impl FnOnce(&SearchContext) -> SearchResult<Hint> + Send + use<> {
        let (position, card) =
            (*game.position(), self.hands.active.filter(|_| self.hint().is_none()));
        move |context| {
            Ok(Hint {
                reasons: engine::hint(&position, card, context)?,
                is_for_card: card.is_some(),
            })
        }
    }

    fn show_hint(&mut self, hint: Hint) {
        self.hands.hold(hint.reasons.played.face);
        self.hint = Some(hint);
    }

    fn help_search(game: &Domino, _: &SearchContext) -> SearchResult<Vec<MoveValue<Move>>> {
        let value = |played: Move| MoveValue {
            played,
            lead: game.position().points(played) as f32,
            is_best: false,
        };
        Ok(engine::likeliest(game.position()).into_iter().map(value).collect())
    }

    fn show_help(&mut self, moves: &[MoveValue<Move>]) {
        moves.clone_into(&mut self.help);
    }

    fn draw(
        &self,
        record: &Record<Domino>,
        names: &BySeat<String>,
        values: &[MoveValue<Move>],
        view: &View,
    ) {
        let adapter: ui::Domino = view.adapter();
        self.view.draw(record, &self.hands, self.has_just_laid, view);
        self.view.draw_values(&[values, &self.best_cells()].concat(), view);
        advice::draw_hint(record.now().position(), self.hint(), names, view);
        adapter.set_cards_laid(self.cards_laid);
        adapter.set_deals(self.deals);
        adapter.set_starter(
            match view.settings.get(&STARTING_PLAYER).after(record.start().first) {
                Some(Side::Left) => Starter::Left,
                Some(Side::Right) => Starter::Right,
                None => Starter::Random,
            },
        );
    }

    fn sketch(game: &Domino) -> Sketch {
        view::sketch(game)
    }

    fn compare(record: &Record<Domino>) -> Vec<Comparison> {
        let points = Seat::BOTH.map(|seat| gains(record, seat));
        let best = points.each_ref().map(|moves| moves.iter().copied().max().unwrap_or_default());
        let good =
            points.map(|moves| moves.into_iter().filter(|points| *points >= 3).count() as u32);
        vec![
            (msg!("Most points in a move"), BySeat(best)),
            (msg!("Moves of 3 or more"), BySeat(good)),
            widest_leads(record),
        ]
    }
}

impl StudyBoard for DominoBoard {
    const VALUE_DECIMALS: i32 = 1;

    fn lessons() -> Vec<Lesson<Domino>> {
        lessons::lessons()
    }

    fn straighten(&mut self) {
        self.hands = Hands::default();
    }

    fn move_view(before: &Domino, played: Move) -> ui::MoveView {
        let [top_left, top_right, bottom_right, bottom_left] =
            played.face.colours().map(|colour| colour as i32);
        ui::MoveView {
            place: played.cell.to_string().into(),
            cell: played.cell.index() as i32,
            piece: ui::Piece { top_left, top_right, bottom_right, bottom_left, is_disc: false },
            gain: format!("+{}", before.position().points(played)).into(),
            ..Default::default()
        }
    }
}
