//! An opening that is being drilled: first its own moves, and then a few more against changing answers.

use std::collections::BTreeSet;
use std::time::Duration;

use brav_core::play::{
    Annotation, Duel, Formats, Game, Level, Opening, Question, Record, Seat, Solvable, daily,
    drill_answer,
};
use brav_core::words::{Message, joined, msg};
use brav_store::{OpenDatabase, ProgressFile};

use super::board::StudyBoard;
use super::prompt::Prompt;
use crate::duel::board::{MoveOf, StartOf, show_move};
use crate::duel::query::Query;
use crate::platform::Sound;
use crate::shell::{Change, Context};
use crate::ui::{StudyAction, Tone};

/// The level whose character sits across the table. The answers are not its own.
const PARTNER: i32 = 5;
/// How many moves the player finds after the opening's own.
const FREE_MOVES: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Asked,
    /// The engine weighs the player's move.
    Judging,
    /// The player's move is not the opening's, or is costly, and stays until it is tried again.
    Strayed,
    /// The other side's move, or a pass, is made once this time has come.
    Answering {
        at: Duration,
    },
    Done,
}

pub struct DrillRun<B: StudyBoard> {
    pub record: Record<B::Game>,
    name: Message,
    /// The opening's own moves, as players write them.
    written: Vec<MoveOf<B>>,
    /// The position after each of those, in the form that its symmetries share.
    named: Vec<B::Game>,
    seat: Seat,
    stage: Stage,
    judging: Query<Question<B::Game>, Annotation<B::Game>>,
    answering: Query<B::Game, MoveOf<B>>,
    hinting: Query<B::Game, MoveOf<B>>,
    wants_hint: bool,
    /// The verdict on the player's latest move beyond the opening's own.
    verdict: Option<Annotation<B::Game>>,
    /// In how many games of the database the latest answer was played.
    precedents: Option<usize>,
    free_moves: usize,
    /// The indices of the moves at which this run had a wrong move or a hint.
    slips: BTreeSet<usize>,
    runs: usize,
    clean_runs: usize,
}

/// What the player's progress calls an opening, once a seat has played it from memory without a slip.
pub fn key_of<B: StudyBoard>(line: &[MoveOf<B>], seat: Seat) -> String {
    let seat = if seat == Seat::First { "first" } else { "second" };
    format!("opening-{}-{seat}", joined(line, ""))
}

impl<B: StudyBoard> DrillRun<B> {
    /// Begins the first run, in which the player has this seat.
    pub fn new(start: StartOf<B>, opening: Opening<B::Game>, seat: Seat, now: Duration) -> Self {
        let players = daily::players_against(Level::new(PARTNER).expect("there are six levels"));
        let players = if seat == Seat::First { players } else { players.swapped() };
        let record = Record::<B::Game>::new(B::Game::with_players(start, players));
        let named = record.branch(0, &opening.line);
        let mut run = Self {
            record,
            name: opening.name,
            written: opening.line,
            named: named.states().skip(1).map(|state| state.canonical()).collect(),
            seat,
            stage: Stage::Asked,
            judging: Query::default(),
            answering: Query::default(),
            hinting: Query::default(),
            wants_hint: false,
            verdict: None,
            precedents: None,
            free_moves: 0,
            slips: BTreeSet::new(),
            runs: 1,
            clean_runs: 0,
        };
        run.stage = run.next_stage(now);
        run
    }

    fn next_stage(&self, answer_at: Duration) -> Stage {
        let game = self.record.now();
        if game.is_over() || self.free_moves == FREE_MOVES {
            Stage::Done
        } else if game.mover() == self.seat && game.forced().is_none() {
            Stage::Asked
        } else {
            Stage::Answering { at: answer_at }
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        self.stage = self.next_stage(context.now + context.timings.turn.computer);
        if self.stage == Stage::Done && self.slips.is_empty() {
            self.clean_runs += 1;
            context.sound(Sound::Win);
        }
    }

    fn stray(&mut self) {
        self.stage = Stage::Strayed;
        self.slips.insert(self.record.played().len() - 1);
    }

    /// The opening's next move, however the player has turned or mirrored it.
    fn named_move(&self) -> Option<MoveOf<B>> {
        let (game, next) = (self.record.now(), self.named.get(self.record.played().len())?);
        let leads_there =
            |played: &MoveOf<B>| game.after(*played).is_ok_and(|after| after.canonical() == *next);
        // The move as it is written comes first, since players know each opening that way round.
        let written = self.written.get(self.record.played().len()).copied();
        written.into_iter().chain(game.legal_moves()).find(leads_there)
    }

    fn make(&mut self, played: MoveOf<B>, board: &mut B, context: &mut Context) -> bool {
        show_move(board, self.record.now(), played, context) && self.record.play(played).is_ok()
    }

    pub fn awaits_move(&self) -> bool {
        self.stage == Stage::Asked
    }

    /// Whether it is nobody's turn.
    pub fn is_halted(&self) -> bool {
        matches!(self.stage, Stage::Strayed | Stage::Done)
    }

    pub fn play(&mut self, played: MoveOf<B>, board: &mut B, context: &mut Context) {
        let wanted = self.named.get(self.record.played().len()).cloned();
        if !self.make(played, board, context) {
            return;
        }
        (self.wants_hint, self.verdict, self.precedents) = (false, None, None);
        match wanted {
            None => self.stage = Stage::Judging,
            Some(wanted) if wanted == self.record.now().canonical() => self.go_on(context),
            Some(_) => self.stray(),
        }
    }

    pub fn update(
        &mut self,
        database: &mut OpenDatabase<B::Game>,
        board: &mut B,
        progress: &mut ProgressFile,
        context: &mut Context,
    ) {
        database.want(context.waker);
        self.judge(context);
        self.answer(database, board, context);
        let is_learnt = self.stage == Stage::Done && self.slips.is_empty() && self.runs > 1;
        let key =
            (is_learnt && !self.written.is_empty()).then(|| key_of::<B>(&self.written, self.seat));
        if let Some(key) = key.filter(|key| !progress.get().lessons.contains(key)) {
            progress.change(move |progress| _ = progress.lessons.insert(key.clone()));
        }
        let needs_engine = self.wants_hint && self.named_move().is_none();
        self.hinting.ask(
            needs_engine.then(|| self.record.now().clone()),
            context,
            |game, search| {
                // The judge of the player's move chooses, so that a hint is never marked.
                B::Game::judge(&game.observation(), game.legal_moves()[0], search)
                    .map(|found| found.best)
            },
        );
    }

    fn judge(&mut self, context: &mut Context) {
        let question =
            Question::of_last_move(&self.record).filter(|_| self.stage == Stage::Judging);
        self.judging.ask(question, context, Question::answer);
        let Some(verdict) = self.judging.answer().cloned() else { return };
        if verdict.mark().is_some() {
            self.stray();
        } else {
            self.free_moves += 1;
            self.go_on(context);
        }
        self.verdict = Some(verdict);
        self.judging = Query::default();
    }

    fn answer(&mut self, database: &OpenDatabase<B::Game>, board: &mut B, context: &mut Context) {
        let (Stage::Answering { at }, true) = (self.stage, context.shows_table()) else { return };
        let game = self.record.now().clone();
        let fixed = game.forced().or_else(|| self.named_move());
        let games = database.games.clone();
        self.answering.ask(fixed.is_none().then(|| game.clone()), context, move |game, search| {
            let known = games.map(|games| B::Game::explore(&games, game).continuations);
            drill_answer(game, &known.unwrap_or_default(), &search.with_seed(rand::random()))
        });
        if at > context.now {
            return context.wake_at(Some(at));
        }
        let Some(answer) = fixed.or(self.answering.answer().copied()) else { return };
        let known =
            database.games.as_ref().map(|games| B::Game::explore(games, &game).continuations);
        self.precedents =
            known.into_iter().flatten().find(|each| each.played == answer).map(|each| each.games);
        self.answering = Query::default();
        self.make(answer, board, context);
        self.go_on(context);
        self.answer(database, board, context);
    }

    pub fn act(&mut self, action: StudyAction, board: &mut B, context: &mut Context) {
        match (action, self.stage) {
            (StudyAction::Retry | StudyAction::Reveal, Stage::Strayed) => {
                self.record = self.record.branch(self.record.played().len() - 1, &[]);
                (self.stage, self.verdict) = (Stage::Asked, None);
                self.wants_hint = action == StudyAction::Reveal;
                board.changed(Change::Jump);
            }
            (StudyAction::Reveal, Stage::Asked) if !self.wants_hint => {
                self.wants_hint = true;
                self.slips.insert(self.record.played().len());
            }
            (StudyAction::DrillAgain, Stage::Done) => {
                self.record = self.record.branch(0, &[]);
                (self.free_moves, self.runs) = (0, self.runs + 1);
                self.slips.clear();
                (self.verdict, self.precedents) = (None, None);
                board.changed(Change::Jump);
                self.go_on(context);
            }
            _ => {}
        }
    }

    pub fn caption(&self) -> Message {
        msg!("run {}", self.runs).at(self.name.clone())
    }

    pub fn prompt(&self) -> Prompt<B> {
        use StudyAction::{DrillAgain, Openings, PlayOut, Retry, Reveal};
        let hint = self.named_move().or(self.hinting.answer().copied()).filter(|_| self.wants_hint);
        match (self.stage, hint) {
            (Stage::Asked, Some(hint)) => Prompt::starring(self.record.now(), hint, self.task()),
            (Stage::Asked, None) => {
                let text = self.news().into_iter().chain([self.task()]).reduce(Message::then);
                Prompt::new(msg!("Your move"), text).offering(None, &[Reveal])
            }
            (Stage::Judging, _) => Prompt::new(msg!("Judging the move…"), None),
            (Stage::Strayed, _) => self.rebuke().offering(Some(Retry), &[Reveal]),
            (Stage::Answering { .. }, _) => {
                Prompt::new(msg!("Your opponent answers…"), self.news())
            }
            (Stage::Done, _) => {
                let missed =
                    self.slips.iter().map(|index| B::Game::place(self.record.played()[*index]));
                let headline = match self.slips.len() {
                    0 => msg!("You kept to the best lines"),
                    _ => msg!("Done. The moves to work on: {}", joined(missed, ", ")),
                };
                let tally = msg!("Runs without a slip: {} of {}.", self.clean_runs, self.runs);
                let tone = if self.slips.is_empty() { Tone::Good } else { Tone::Plain };
                let others =
                    if self.record.is_over() { &[Openings][..] } else { &[PlayOut, Openings] };
                Prompt { tone, ..Prompt::new(headline, tally) }.offering(Some(DrillAgain), others)
            }
        }
    }

    fn task(&self) -> Message {
        match self.named_move() {
            // The first run teaches the line, and the later ones ask for it.
            Some(next) if self.runs == 1 => {
                msg!(
                    "The opening goes on with {}. Next time it is from memory.",
                    B::Game::place(next)
                )
            }
            Some(_) => msg!("Play the opening’s next move."),
            None => msg!("Find a good move: {} of {}.", self.free_moves + 1, FREE_MOVES),
        }
    }

    /// What has just been played, on both sides.
    fn news(&self) -> Option<Message> {
        let own = self.verdict.as_ref().map(|verdict| match verdict.judged.loss > 0.0 {
            true => msg!(
                "{} is good, though {} is a little better.",
                B::Game::place(verdict.played()),
                B::Game::place(verdict.judged.best)
            ),
            false => msg!("{} is on the best line.", B::Game::place(verdict.played())),
        });
        let answer = self.precedents.map(|games| {
            msg!(
                "The answer is from {n} game of the database."
                    | "The answer is from {n} games of the database." % games
            )
        });
        own.into_iter().chain(answer).reduce(Message::then)
    }

    fn rebuke(&self) -> Prompt<B> {
        let Some(verdict) = &self.verdict else {
            let text = msg!("It may be a good move, but the drill is for this opening.");
            return Prompt {
                tone: Tone::Bad,
                ..Prompt::new(msg!("That leaves the opening"), text)
            };
        };
        let cost = msg!("It lowers your final margin by about {}.", verdict.judged.loss.round());
        let text = verdict.fault.iter().map(|fault| fault.words.clone()).chain([cost]);
        Prompt {
            headline: msg!("That leaves the best lines"),
            ..Prompt::refuting(verdict, text.reduce(Message::then))
        }
    }
}
