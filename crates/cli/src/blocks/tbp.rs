//! A bot that speaks TBP, the protocol of programs such as Cold Clear 2.

use std::thread;
use std::time::{Duration, Instant};

use brav_core::words::{Message, Result, excerpt, msg};
use brav_games::blocks::pilot::{Planner, route};
use brav_games::blocks::{
    Brick, Input, Kind, PREVIEWS, Piece, Placement, Playfield, Spin, WIDTH, Well,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::bot::Bot;

/// A bot that suggests no move may only need more time, so it is asked this many times.
const ASKINGS: usize = 10;

#[derive(Deserialize)]
struct Move {
    location: Location,
    #[serde(default)]
    spin: String,
}

/// `x` and `y` are the cell that the piece turns about.
#[derive(Deserialize)]
struct Location {
    r#type: char,
    orientation: String,
    x: u8,
    y: u8,
}

fn placement_of(written: &Value) -> Option<Placement> {
    let Move { location, spin } = Move::deserialize(written).ok()?;
    let kind =
        Kind::from_letter(location.r#type).ok().filter(|_| location.x < 10 && location.y < 40)?;
    let turns =
        ["north", "east", "south", "west"].iter().position(|name| *name == location.orientation)?;
    let shape = Piece { kind, turns: turns as u8, x: 0, y: 0 };
    let (x, y) = shape.cells()[usize::from(!matches!(kind, Kind::O | Kind::Z))];
    let spin = match spin.as_str() {
        "full" => Spin::Full,
        "mini" => Spin::Mini,
        _ => Spin::None,
    };
    Some(Placement { piece: shape.moved(location.x as i8 - x, location.y as i8 - y), spin })
}

fn is_possible(place: Placement, field: &Playfield) -> bool {
    let is_other = field.piece().is_some_and(|piece| piece.kind != place.piece.kind);
    let mut field = field.clone();
    if is_other {
        field.input(Input::Hold);
    }
    let from = field.placement().filter(|from| from.piece.kind == place.piece.kind);
    from.is_some_and(|from| route(from, place, &field.well).is_some())
}

fn start_message(field: &Playfield) -> Value {
    let cell = |x: usize, y: usize| match field.well.brick_at(x, y)? {
        Brick::Of(kind) => Some(kind.letter()),
        Brick::Garbage => Some('G'),
    };
    let board: Vec<Vec<Option<char>>> =
        (0..40).map(|y| (0..WIDTH).map(|x| cell(x, y)).collect()).collect();
    let queue =
        field.piece().map(|piece| piece.kind).into_iter().chain(field.coming().take(PREVIEWS));
    let in_bag = 7 - (field.drawn as usize + PREVIEWS) % 7;
    let mut bag: Vec<char> = field.coming().skip(PREVIEWS).take(in_bag).map(Kind::letter).collect();
    // Sort the bag, so that the bot does not learn the order of its pieces.
    bag.sort_unstable();
    json!({
        "type": "start",
        "hold": field.held.map(Kind::letter),
        "queue": queue.map(Kind::letter).collect::<Vec<char>>(),
        "combo": field.streaks.combo,
        "back_to_back": field.streaks.back_to_back > 0,
        "board": board,
        "randomizer": { "type": "seven_bag", "bag_state": bag },
    })
}

pub struct TbpPlanner {
    bot: Bot,
    name: Message,
    time: Duration,
    /// When the bot was given the position that it is thinking about.
    since: Instant,
    /// The well as the bot believes it to be, and the pieces that had been drawn when it was last told.
    known: Option<(Well, u64)>,
    forfeit: Option<Message>,
}

impl TbpPlanner {
    pub fn start(command: &str, time: Duration) -> Result<Self> {
        let name = msg!("the bot “{}”", excerpt(command));
        let greet = || {
            let mut bot = Bot::start(command)?;
            bot.receive("info")?;
            bot.send(json!({ "type": "rules", "randomizer": "seven_bag" }));
            bot.receive("ready").map(|_| bot)
        };
        let bot = greet().map_err(|cause| cause.at(name.clone()))?;
        Ok(Self { bot, name, time, since: Instant::now(), known: None, forfeit: None })
    }

    /// Brings the bot up to date. TBP has no message for garbage, so after garbage the bot is
    /// restarted.
    fn tell(&mut self, field: &Playfield) {
        match self.known {
            Some((well, drawn)) if well == field.well => {
                let seen = PREVIEWS.saturating_sub((field.drawn - drawn) as usize);
                for piece in field.coming().take(PREVIEWS).skip(seen) {
                    self.bot.send(json!({ "type": "new_piece", "piece": piece.letter() }));
                }
            }
            known => {
                known.into_iter().for_each(|_| self.bot.send(json!({ "type": "stop" })));
                self.bot.send(start_message(field));
                self.since = Instant::now();
            }
        }
    }

    fn suggestions(&mut self) -> Result<Vec<Value>> {
        for _ in 0..ASKINGS {
            thread::sleep(self.time.saturating_sub(self.since.elapsed()));
            self.bot.send(json!({ "type": "suggest" }));
            let Value::Array(moves) = self.bot.receive("suggestion")?["moves"].take() else {
                return Err(msg!("“{}” is missing", "moves"));
            };
            self.since = Instant::now();
            if !moves.is_empty() {
                return Ok(moves);
            }
        }
        Ok(Vec::new())
    }

    /// The first of the bot's suggested moves that is legal.
    fn choose(&mut self, field: &Playfield) -> Result<Option<Placement>> {
        self.tell(field);
        let (moves, mut well) = (self.suggestions()?, field.well);
        let possible =
            |written: &Value| placement_of(written).filter(|place| is_possible(*place, field));
        let chosen = moves.iter().find_map(|written| Some((written, possible(written)?)));
        match (chosen, moves.first()) {
            (Some((written, place)), _) => {
                self.bot.send(json!({ "type": "play", "move": written }));
                well.settle(place.piece);
            }
            (None, Some(first)) => {
                let named = first.get("location").unwrap_or(first).to_string().replace('"', "");
                let cause = msg!("it names an impossible move: {}", excerpt(&named));
                self.forfeit = Some(cause.at(self.name.clone()));
                return Ok(None);
            }
            (None, None) => {}
        }
        self.known = Some((well, field.drawn));
        Ok(chosen.map(|(_, place)| place).or(field.placement()))
    }
}

impl Planner for TbpPlanner {
    fn forfeit(&self) -> Option<&Message> {
        self.forfeit.as_ref()
    }

    fn place(&mut self, field: &Playfield) -> Result<Option<Placement>> {
        self.choose(field).map_err(|cause| cause.at(self.name.clone()))
    }
}
