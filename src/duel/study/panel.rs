//! The panel beside the analysis board: accuracy, the graph, the best line and the moves.

use brav_core::play::{
    Annotation, BySeat, Chances, Depth, Duel, Evaluation, Game, Mark, Outlook, Record, Review,
    Solvable,
};
use brav_core::words::{Message, msg, signed};

use super::analysis::{Analysis, has_engine, mistakes};
use super::board::StudyBoard;
use super::variations::VariationList;
use super::viewpoint::Viewpoint;
use crate::shell::{Rows, View, index_or_none};
use crate::ui;

/// The graph's path is drawn in a box of this size, with the line of an even game across its middle.
const GRAPH: [f32; 2] = [300.0, 100.0];

#[derive(Default)]
pub struct Panel {
    moves: Rows<ui::MoveView>,
    line: Rows<ui::MoveView>,
    slips: Rows<ui::Slip>,
    variations: VariationList,
}

impl Panel {
    pub fn draw<B: StudyBoard>(
        &self,
        analysis: &Analysis<B>,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
        names: &BySeat<String>,
        view: &View,
    ) {
        let (record, adapter) = (analysis.record(), view.adapter::<ui::Analysis>());
        // Moves are judged for the rating while the game goes on, and that must not show.
        let review = Some(review).filter(|_| has_engine(game));
        let common = analysis.branching(game).unwrap_or(record.line().len());
        let row = |(index, (before, played)): (usize, (B::Game, _))| {
            let annotation =
                review.filter(|_| index < common).and_then(|all| all.annotation(index));
            let mark = annotation.and_then(Annotation::mark).map_or("", Mark::symbol);
            let number =
                if before.forced().is_some() { 0 } else { before.moves_made(index) as i32 + 1 };
            let notes = game.notes.after(&record.line()[..=index]);
            let has_comment = notes.is_some_and(|notes| !notes.comment().is_empty());
            ui::MoveView { mark: mark.into(), number, has_comment, ..B::move_view(&before, played) }
        };
        let moves = record.states().zip(record.line().iter().copied());
        adapter.set_moves(self.moves.showing(moves.enumerate().map(row)));
        adapter.set_right_begins(record.state_after(0).mover() != B::seating().left);
        adapter.set_variation_from(index_or_none(analysis.branching(game)));
        adapter.set_game_moves(game.line().len() as i32);
        adapter.set_is_trying(analysis.trial.is_some());
        adapter.set_has_engine(review.is_some());
        if let Some(review) = review {
            let accuracy = |side: ui::Side| {
                index_or_none(
                    review.accuracy(B::seating().seat_on(side)).map(|share| share.round() as usize),
                )
            };
            adapter.set_left_accuracy(accuracy(ui::Side::Left));
            adapter.set_right_accuracy(accuracy(ui::Side::Right));
            let viewpoint = Viewpoint::of::<B>(game);
            self.draw_graph(analysis, game, review, names, view);
            let (value, moves) = (analysis.evaluation(game, review), record.played().len());
            let chances = value.and_then(|value| {
                value.chances(viewpoint.seat, &review.slips(), moves.min(common))
            });
            draw_value(value, chances, viewpoint, names, view);
            adapter.set_has_chances(B::Game::HAS_LUCK);
            self.draw_line::<B>(analysis.outlook(), view);
            adapter.set_is_looking(analysis.is_looking());
            adapter.set_can_look_deeper(analysis.further_depth().is_some());
            if let Some(Depth::Estimate(depth)) = analysis.outlook().map(|outlook| outlook.depth)
                && let Some(moves) =
                    B::Game::horizon(depth).filter(|_| value.is_some_and(|value| !value.is_exact))
            {
                adapter.set_depth(view.say(&msg!("Depth {}", moves)));
            }
            self.variations.draw(game, record, view);
            view.adapter::<ui::Variations>().set_can_undelete(analysis.can_undelete(game));
        }
    }

    fn draw_graph<B: StudyBoard>(
        &self,
        analysis: &Analysis<B>,
        game: &Record<B::Game>,
        review: &Review<B::Game>,
        names: &BySeat<String>,
        view: &View,
    ) {
        let adapter: ui::Analysis = view.adapter();
        let viewpoint = Viewpoint::of::<B>(game);
        let lead = |value: Option<Evaluation>| value.map(|value| viewpoint.lead(value));
        let (values, slips) = (analysis.evaluations(game, review), review.slips());
        let leads: Vec<_> = values.iter().copied().map(lead).collect();
        let shown = lead(analysis.evaluation(game, review));
        let known = leads.iter().chain([&shown]).flatten();
        let (widest, notch) =
            (known.fold(0.0, |most, lead| lead.abs().max(most)), 2.0 * B::Game::COSTLY);
        let extent = notch * (1.1 * widest / notch).ceil().max(2.0);
        adapter.set_scale(extent as i32);
        // A point of the graph, from 0 to 1 across and down. A variation may run past the game's end.
        let place = |moves: usize, lead: f32| {
            [(moves as f32 / game.line().len().max(1) as f32).min(1.0), 0.5 - lead / extent / 2.0]
        };
        let point = |moves: usize| Some(place(moves, (*leads.get(moves)?)?));
        let step = |[x, y]: [f32; 2]| format!("L{:.1} {:.1}", x * GRAPH[0], y * GRAPH[1]);
        let curve: String = point(0).into_iter().chain((1..).map_while(point)).map(step).collect();
        adapter.set_curve(format!("M0 {}{curve}", GRAPH[1] / 2.0).into());
        // The chance of a win fills the graph from below, and that of a loss from above.
        let band = |edge: f32, height: fn(Chances) -> f32| {
            let point = |moves: usize| {
                let chances = (*values.get(moves)?)?.chances(viewpoint.seat, &slips, moves)?;
                Some([place(moves, 0.0)[0], height(chances)])
            };
            let points: Vec<_> = point(0).into_iter().chain((1..).map_while(point)).collect();
            let from = points.first().map_or(0.0, |[x, _]| x * GRAPH[0]);
            let outline: String = points.into_iter().map(step).collect();
            format!("M{from:.1} {edge}{outline}V{edge}Z")
        };
        adapter.set_wins(band(GRAPH[1], |chances| 1.0 - chances.win).into());
        adapter.set_losses(band(0.0, |chances| chances.loss).into());
        let [x, y] = shown.map_or([-1.0; 2], |lead| place(analysis.record().played().len(), lead));
        adapter.set_here(ui::GraphPoint { x, y });
        let slip = |index: usize| {
            let ([x, y], mark) = (point(index + 1)?, review.annotation(index)?.mark()?);
            Some(ui::Slip { x, y, mark: mark.symbol().into() })
        };
        adapter.set_slips(self.slips.showing(mistakes(game, review).into_iter().filter_map(slip)));
        adapter.set_upper(names[viewpoint.seat].as_str().into());
        adapter.set_lower(names[viewpoint.seat.other()].as_str().into());
    }

    fn draw_line<B: StudyBoard>(&self, outlook: Option<&Outlook<B::Game>>, view: &View) {
        let line = outlook.into_iter().flat_map(|outlook| {
            outlook.line.iter().scan(outlook.game.clone(), |game, played| {
                let view = B::move_view(game, *played);
                *game = game.after(*played).ok()?;
                Some(view)
            })
        });
        view.adapter::<ui::Analysis>().set_line(self.line.showing(line));
    }
}

fn draw_value(
    value: Option<Evaluation>,
    chances: Option<Chances>,
    viewpoint: Viewpoint,
    names: &BySeat<String>,
    view: &View,
) {
    let adapter: ui::Analysis = view.adapter();
    let figure = value.map(|value| match viewpoint.lead(value) {
        0.0 => msg!("Even"),
        lead => {
            Message::verbatim(format!("{} {}", names[viewpoint.seat], view.figure(&signed(lead))))
        }
    });
    let depth = value.map(|value| if value.is_exact { msg!("Solved") } else { msg!("Estimate") });
    let [win, draw, loss] =
        chances.map_or([-1; 3], |chances| chances.in_parts(100).map(|part| part as i32));
    adapter.set_chances(ui::Chances {
        win,
        draw,
        loss,
        is_proved: value.is_some_and(Evaluation::is_final),
    });
    adapter.set_value(figure.map(|words| view.say(&words)).unwrap_or_default());
    adapter.set_depth(depth.map(|words| view.say(&words)).unwrap_or_default());
}
