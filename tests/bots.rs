//! `brav-cli blocks match` against bots that behave, and bots that do not.
#![cfg(unix)]

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use serde_json::Value;

const GREETING: &str = r#"echo '{"type":"info"}'; read rules; echo '{"type":"ready"}'"#;

/// The bot is a shell script. It starts a child of its own, which notes its number in the folder.
fn command(folder: &Path, script: &str) -> Command {
    let bot = format!("tbp:sleep 300 >/dev/null & echo $! >child; {script}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_brav-cli"));
    command.args(["--json", "blocks", "match", "2", &bot, "--games", "2", "--time-ms", "0"]);
    command.current_dir(folder);
    command
}

fn assert_child_has_gone(folder: &Path) {
    let child = std::fs::read_to_string(folder.join("child")).unwrap();
    let is_running = || {
        let state =
            Command::new("ps").args(["-o", "stat=", "-p", child.trim()]).output().unwrap().stdout;
        state.trim_ascii().first().is_some_and(|state| *state != b'Z')
    };
    assert!((0..100).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        !is_running()
    }));
}

/// A bot that gives this answer whenever it is asked, and keeps a log of what it is told.
fn answering(moves: &str) -> String {
    format!(
        r#"{GREETING}; while read -r line; do echo "$line" >>log; case $line in *suggest*) echo '{{"type":"suggestion","moves":[{moves}]}}';; esac; done"#
    )
}

#[test]
fn a_bot_that_crashes_hangs_or_floods_ends_the_match_and_leaves_no_process() {
    for (script, cause) in [
        ("no-such-bot".to_owned(), "there is no such program"),
        (format!("{GREETING}; read start; exit 3"), "it crashed or quit (exit status: 3)"),
        (format!("{GREETING}; sleep 300"), "it hangs: no “suggestion” came within 5 seconds"),
        (format!(r#"{GREETING}; yes '{{"type":"noise"}}'"#), "it floods its output: 1000 lines"),
        ("cat /dev/zero".to_owned(), "it floods its output with a line of over 1 MB"),
        ("echo hello; sleep 300".to_owned(), "it wrote “hello”, which is not JSON"),
        (r#"echo '{"type":"error","reason":"unsupported_rules"}'"#.to_owned(), "unsupported_rules"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let output = command(folder.path(), &script).output().unwrap();
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.starts_with("error: game 1: the bot") && error.contains(cause), "{error}");
        assert_eq!(output.status.code(), Some(1));
        assert_child_has_gone(folder.path());
    }
}

#[test]
fn a_bot_that_names_an_impossible_move_forfeits_that_game_and_the_match_goes_on() {
    let in_the_air = r#"{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}"#;
    for named in [in_the_air.to_owned(), in_the_air.replace("4", "-300")] {
        let folder = tempfile::tempdir().unwrap();
        let output = command(folder.path(), &answering(&named)).output().unwrap();
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(
            warnings.contains("game 2 is forfeited")
                && warnings.contains("it names an impossible move")
        );
        assert_eq!(output.status.code(), Some(0));
        assert_child_has_gone(folder.path());
    }
}

#[test]
fn a_match_that_is_interrupted_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let mut running = command(folder.path(), "sleep 300").stdout(Stdio::null()).spawn().unwrap();
    while std::fs::read(folder.path().join("child")).unwrap_or_default().is_empty() {
        std::thread::sleep(Duration::from_millis(10));
    }
    Command::new("kill").arg(running.id().to_string()).status().unwrap();
    assert_eq!(running.wait().unwrap().code(), Some(130));
    assert_child_has_gone(folder.path());
}

#[test]
fn a_bot_is_told_the_position_and_its_first_possible_move_is_played() {
    let place = |kind: char| {
        format!(
            r#"{{"location":{{"type":"{kind}","orientation":"north","x":1,"y":0}},"spin":"none"}}"#
        )
    };
    let first_moves = "IOTJLSZ".chars().map(place).collect::<Vec<_>>().join(",");
    // After its first move it gives up, and its pieces are dropped where they appear.
    let script = answering("'\"$moves\"'").replace(";; esac", ";; *play*) moves=;; esac");
    let folder = tempfile::tempdir().unwrap();
    let output =
        command(folder.path(), &format!("moves='{first_moves}'; {script}")).output().unwrap();
    let result: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["games"], &result["score"]), (&2.into(), &100.0.into()));

    let log = std::fs::read_to_string(folder.path().join("log")).unwrap();
    let told: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        [0, 1, 2, 3].map(|index| told[index]["type"].as_str().unwrap()),
        ["start", "suggest", "play", "new_piece"]
    );
    let [queue, bag] = [&told[0]["queue"], &told[0]["randomizer"]["bag_state"]]
        .map(|list| list.as_array().unwrap());
    assert!(queue.len() == 6 && bag.len() == 1 && !queue.contains(&bag[0]));
    assert!(
        queue[..2].contains(&told[2]["move"]["location"]["type"]) && told[3]["piece"] == bag[0]
    );
    assert!(told.iter().any(|message| message["type"] == "stop"));
    assert_child_has_gone(folder.path());
}
