//! `host` and `join`: one online game, played by a level of the computer.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use brav_core::play::{Conditions, Controller, Duel, Effort, Record, Turn, Waker};
use brav_core::settings::online::RELAY;
use brav_core::words::{Message, Result, msg, print_error};
use brav_games as games;
use brav_online::{End, Identity, Intent, Journal, Journals, Link, Party, Route, Status};
use brav_store::{Folders, JournalFile, SettingsFile};
use clap::{Args, Subcommand};
use serde_json::json;

use super::duel::{Machine, Strength};

/// How long a finished game waits for the friend to have its last move.
const LAST_MOVE_PATIENCE: Duration = Duration::from_secs(60);

#[derive(Subcommand)]
pub enum Command {
    /// Invite a friend, and play one game against them
    Host {
        /// Go on with the last game that was broken off, under its old invitation
        #[arg(long)]
        resume: bool,
        #[command(flatten)]
        options: Options,
    },
    /// Accept an invitation, and play one game; the same one goes on with a game that was broken off
    Join {
        /// The line that begins with brav://
        invitation: String,
        #[command(flatten)]
        options: Options,
    },
}

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    strength: Strength,
    #[command(flatten)]
    machine: Machine,
    /// What the friend sees [default: the level]
    #[arg(long)]
    name: Option<String>,
    /// default, none, or the address of your own relay [default: the setting online.relay]
    #[arg(long)]
    relay: Option<String>,
    /// Use this settings file instead of the usual one
    #[arg(long, value_name = "FILE")]
    settings: Option<PathBuf>,
}

impl Command {
    /// Plays one game to its end, and returns it.
    pub fn run<G: Duel>(&self, is_json: bool) -> Result<Record<G>> {
        let (Self::Host { options, .. } | Self::Join { options, .. }) = self;
        let folders = Folders::find(options.settings.clone());
        let route = options.route(&folders)?;
        let folder = folders.data.join(G::NAME).join(JournalFile::CLI_FOLDER);
        let journal = match self {
            Self::Host { resume: false, .. } => {
                Journal::hosting(&folder, options.identity(), Conditions::default())?
            }
            Self::Host { resume: true, .. } => {
                let journals = Journals::read(&folder);
                journals.problems.iter().for_each(warn);
                journals
                    .free
                    .into_iter()
                    .rfind(Journal::is_host)
                    .ok_or_else(|| msg!("no hosted game was broken off"))?
            }
            Self::Join { invitation, .. } => Journals::joining(
                &folder,
                options.identity(),
                brav_online::Invitation::read(invitation, brav_games::PLAYED_ONLINE)?,
            )?,
        };
        let mut link = Link::open(journal, route, &Waker::new(|| {}))?;
        if link.status().is_host {
            print_invitation(&mut link, is_json)?;
        }
        let record = options.play(&mut link)?;
        take_leave(&mut link);
        Ok(link.status().record().filter(|last| last.has_ended()).cloned().unwrap_or(record))
    }
}

impl Options {
    fn identity(&self) -> Identity {
        let name = self.name.clone().unwrap_or_else(|| match self.strength.effort() {
            Effort::Level(level) => format!("Level {}", level.number()),
            Effort::Time(_) => "Computer".to_owned(),
        });
        name.as_str().into()
    }

    fn route(&self, folders: &Folders) -> Result<Route> {
        if let Some(path) = self.settings.as_ref().filter(|path| !path.exists()) {
            return Err(Message::from(io::Error::from(io::ErrorKind::NotFound)).in_file(path));
        }
        let file = SettingsFile::new(folders.settings_file.clone(), games::settings());
        let (mut settings, warnings) = file.read()?;
        warnings.iter().for_each(warn);
        if let Some(relay) = &self.relay {
            let set = settings.set(&RELAY.declaration, relay);
            set.map_err(|cause| cause.at(Message::verbatim("--relay")))?;
        }
        Route::of(&settings, !warnings.is_empty() && self.relay.is_none())
    }

    fn play<G: Duel>(&self, link: &mut Link<G>) -> Result<Record<G>> {
        let mut answered: Option<usize> = None;
        loop {
            let status = link.status();
            if let Some(record) = status.record().filter(|record| record.has_ended()) {
                return Ok(record.clone());
            }
            check(status)?;
            // The computer declines every take-back.
            if status.asks_take_back == Some(Party::Friend) {
                link.submit(Intent::Answer(false));
            }
            if let Some(record) =
                status.record().filter(|record| Some(record.line().len()) != answered)
            {
                answered = Some(record.line().len());
                self.choose(record)?
                    .into_iter()
                    .for_each(|played| link.submit(Intent::Play(played)));
            }
            let before = link
                .advance(Duration::MAX)
                .ok_or_else(|| msg!("the program has a fault, and its log has the details"))?;
            if before.save_failure.is_none() {
                link.status().save_failure.iter().for_each(warn);
            }
        }
    }

    /// The computer's move, or `None` on the friend's turn.
    fn choose<G: Duel>(&self, record: &Record<G>) -> Result<Option<G::Move>> {
        if record.players()[record.now().mover()].controller == Controller::Remote {
            return Ok(None);
        }
        if let Turn::Forced(played) = record.turn() {
            return Ok(Some(played));
        }
        let context = self.machine.search_context().numbered(record.line().len());
        Ok(Some(G::choose(&record.now().observation(), self.strength.effort(), &context)?))
    }
}

fn warn(warning: &Message) {
    print_error(&format!("warning: {warning}"));
}

fn check<G: Duel>(status: &Status<G>) -> Result<()> {
    match &status.end {
        Some(End::Failed(cause)) => Err(cause.clone()),
        Some(End::Left(_)) => Err(msg!("Your friend has left.")),
        None => Ok(()),
    }
}

fn print_invitation<G: Duel>(link: &mut Link<G>, is_json: bool) -> Result<()> {
    while link.status().invitation.is_none() && link.advance(Duration::MAX).is_some() {}
    let Some(invitation) = &link.status().invitation else { return check(link.status()) };
    let line = match is_json {
        true => json!({ "invitation": invitation.to_string() }).to_string(),
        false => format!("Send this line to your friend:\n{invitation}"),
    };
    Ok(writeln!(io::stdout(), "{line}")?)
}

/// Waits for the friend to get the last move. If they never do, the journal is kept for a later
/// try.
fn take_leave<G: Duel>(link: &mut Link<G>) {
    while !link.status().is_delivered && link.advance(LAST_MOVE_PATIENCE).is_some() {}
    if link.status().is_delivered {
        link.leave();
        while link.advance(Duration::MAX).is_some() {}
    }
}
