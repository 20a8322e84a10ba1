//! `brav-cli` as a script would use it.

use std::collections::HashSet;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use brav_games::domino::Position;
use serde_json::{Value, json};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/domino-1.brav");

/// The exit status, the output and the error output.
fn run(home: &Path, arguments: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brav-cli"));
    let output = command.args(arguments).env("BRAV_HOME", home).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn domino(arguments: &[&str]) -> Result<Value, String> {
    let home = tempfile::tempdir().unwrap();
    match run(home.path(), &[&["--json", "domino"], arguments].concat()) {
        (0, output, _) => Ok(serde_json::from_str(&output).unwrap()),
        (status, _, errors) => Err(format!("{status}: {errors}")),
    }
}

#[test]
fn replay_scores_a_deal_and_its_moves() {
    let game = domino(&["replay", "--code", "K7M2-QX9P", "--moves", "bbbg@f5, WRRB@e4"]).unwrap();
    assert_eq!((&game["points"], &game["over"]), (&json!([1, 0]), &json!(false)));
    assert_eq!((&game["right"], &game["left"]), (&json!(1), &json!(0)));
}

#[test]
fn a_saved_game_replays_as_its_deal_and_moves_do() {
    let saved = domino(&["replay", SAMPLE]).unwrap();
    let moves: Vec<&str> =
        saved["moves"].as_array().unwrap().iter().filter_map(Value::as_str).collect();
    assert_eq!(moves.len(), 3);
    let (deal, moves) = (saved["deal"].as_str().unwrap(), moves.join(" "));
    assert_eq!(
        domino(&["replay", "--deal", deal, "--first", "LEFT", "--moves", &moves]),
        Ok(saved.clone())
    );
}

#[test]
fn bad_input_is_status_1_and_bad_usage_status_2() {
    let refusal = domino(&["replay", "--code", "K7M2-QX9P", "--moves", "BBGB@a1"]).unwrap_err();
    assert!(refusal.starts_with("1: error: move 1: a1"), "{refusal}");
    assert!(domino(&["replay", "nowhere.brav"]).unwrap_err().starts_with("1: error: nowhere.brav"));
    assert!(domino(&["replay"]).unwrap_err().starts_with("2:"));
}

#[test]
fn settings_are_set_shown_and_found() {
    let home = tempfile::tempdir().unwrap();
    let settings = |arguments: &[&str]| run(home.path(), &[&["settings"], arguments].concat());
    assert_eq!(settings(&["set", "theme", "Classic"]).1, "theme = \"classic\"\n");
    assert_eq!(settings(&["set", "domino.colors.red", "c31"]).0, 0);
    let (status, _, refusal) = settings(&["set", "domino.starting_player", "lfet"]);
    assert!(status == 1 && refusal.contains("did you mean “left”?"), "{refusal}");

    let shown: Value = serde_json::from_str(&settings(&["show", "--json"]).1).unwrap();
    let colours = &shown["domino"]["colours"];
    assert_eq!((&colours["red"], &colours["felt"]), (&json!("#cc3311"), &json!("#008000")));
    assert_eq!(Path::new(settings(&["path"]).1.trim()), home.path().join("settings.toml"));
}

const OPENING: &str = "WRGB@f4,RRGB@f3 WWWW,GRGB,WRRW,BBGB,WGGG BRGB,WWGB,RRRR,WBBB,RRGG left 0 0";

#[test]
fn best_gives_the_same_move_for_the_same_seed() {
    let best = |seed: &str| domino(&["best", "--level", "3", "--seed", seed, OPENING]).unwrap();
    assert_eq!(best("1"), best("1"));
    assert!(["2", "3", "4", "5"].iter().any(|seed| best(seed) != best("1")));
    let refusal = domino(&["best", &OPENING.replace("RRRR", "WWWW")]).unwrap_err();
    assert_eq!(refusal.trim(), "1: error: the left hand: WWWW is there twice");
    assert!(domino(&["best", "--level", "7", OPENING]).unwrap_err().starts_with("2:"));
    assert!(domino(&["solve", OPENING]).unwrap_err().contains("the deck has 23 cards"));
}

#[test]
fn analyse_points_out_a_move_that_throws_points_away() {
    let game = domino(&["analyse", "--code", "K7M2-QX9P", "--moves", "WGGB@e4"]).unwrap();
    let judged = &game["moves"][0];
    assert_eq!((&judged["seat"], &judged["costly"]), (&json!("right"), &json!(true)));
    assert_ne!(judged["best"], judged["move"]);
}

fn written_line(judged: &Value) -> Vec<&str> {
    judged["line"].as_array().unwrap().iter().map(|played| played.as_str().unwrap()).collect()
}

#[test]
fn analyse_gives_a_playable_line_and_no_accuracy_to_a_seat_that_has_not_moved() {
    let game = domino(&["analyse", "--code", "K7M2-QX9P", "--moves", "WGGB@e4"]).unwrap();
    let line = written_line(&game["moves"][0]);
    assert_eq!((line[0], line.len()), (game["moves"][0]["best"].as_str().unwrap(), 4));
    assert!(domino(&["replay", "--code", "K7M2-QX9P", "--moves", &line.join(" ")]).is_ok());
    assert!((0.0..75.0).contains(&game["accuracy"]["right"].as_f64().unwrap()));
    assert_eq!(game["accuracy"].get("left"), Some(&Value::Null));
}

#[test]
fn analyse_gives_chances_that_follow_the_lead_and_the_luck_of_each_draw() {
    let analysed = |start: &str| {
        let options =
            ["analyse", "--code", "K7M2-QX9P", "--head-start", start, "--moves", "BGBB@f5"];
        domino(&options).unwrap()["moves"][0].clone()
    };
    for seat in ["right", "left"] {
        let judged = analysed(&format!("{seat}:6"));
        let chance = |key: &str| judged["chances"][key].as_f64().unwrap();
        assert!((chance("right") + chance("draw") + chance("left") - 1.0).abs() < 1e-9);
        assert!(
            chance(seat) > 0.9 && (0.001..2.0).contains(&judged["luck"].as_f64().unwrap().abs())
        );
    }
}

#[test]
fn a_solved_line_ends_at_its_value_and_is_wholly_accurate() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("game.txt");
    let reversi = |arguments: &[&str]| -> Value {
        serde_json::from_str(&run(home.path(), &[&["--json", "reversi"], arguments].concat()).1)
            .unwrap()
    };
    let puzzle = &reversi(&["puzzles", "--empties=9"])["puzzles"][0];
    let position = puzzle["position"].as_str().unwrap();
    let of_moves = |command: &str, moves: &str| {
        std::fs::write(&file, format!("{position} {moves}")).unwrap();
        reversi(&[command, file.to_str().unwrap()])
    };
    let first = of_moves("analyse", puzzle["solutions"][0].as_str().unwrap());
    let line = written_line(&first["moves"][0]).join(" ");
    let end = &of_moves("replay", &line)["games"][0];
    let lead = end["black"].as_f64().unwrap() - end["white"].as_f64().unwrap();
    assert_eq!((&end["over"], &first["moves"][0]["lead"]), (&json!(true), &json!(lead)));
    assert_eq!(of_moves("analyse", &line)["accuracy"], json!({ "black": 100.0, "white": 100.0 }));
}

#[test]
fn a_match_favours_the_higher_level() {
    let standing = domino(&["match", "1", "4", "--pairs", "4"]).unwrap();
    assert_eq!((&standing["games"], &standing["score"]), (&json!(8), &json!(0.0)));
}

#[test]
fn the_manual_and_the_completions_know_the_commands() {
    let home = tempfile::tempdir().unwrap();
    assert!(run(home.path(), &["man"]).1.contains(".SS \"brav-cli domino solve\""));
    assert!(run(home.path(), &["completions", "bash"]).1.contains("--time-ms"));
}

fn gtp(level: &str, script: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_brav-cli"));
    let command = command.args(["reversi", "gtp", "--level", level]);
    let mut server = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    server.stdin.take().unwrap().write_all(script.as_bytes()).unwrap();
    String::from_utf8(server.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn gtp_names_its_game_takes_a_clock_and_suggests_without_playing() {
    let script = "list_games\nset_game Reversi\nset_game Go\ntime_settings 1 0 0\ntime_left b x 0\n\
        play b f5\nreg_genmove w\nplay w d6\n";
    let output = gtp("6", script);
    let mut answers: Vec<&str> = output.split_terminator("\n\n").collect();
    assert!(["= d6", "= f6"].contains(&answers.remove(6)), "{output}");
    assert_eq!(
        answers,
        ["= Othello\nReversi", "= ", "? unsupported game", "= ", "? syntax error", "= ", "= "]
    );
}

#[test]
fn gtp_plays_a_game_and_refuses_bad_commands() {
    let game = "genmove white\ngenmove black\n".repeat(40);
    let script = format!(
        "7 boardsize 9\nplay black a1\nplay B F5 # fine\nfrobnicate\n{game}final_score\nquit\n"
    );
    let output = gtp("2", &script);
    let answers: Vec<&str> = output.split_terminator("\n\n").collect();
    assert_eq!(answers[..4], ["?7 unacceptable size", "? illegal move", "= ", "? unknown command"]);
    assert!(answers[4..].iter().all(|answer| answer.starts_with('=')), "{output}");
    assert_eq!((answers[83], answers.len()), ("= pass", 86));
}

#[test]
fn an_error_that_cannot_be_printed_is_still_status_1() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_brav-cli"));
    let status = command.args(["domino", "replay", "nowhere.brav"]).stderr(writer).status();
    assert_eq!(status.unwrap().code(), Some(1));
}

#[test]
fn an_escape_in_a_name_or_an_option_does_not_reach_the_terminal() {
    for arguments in [["replay", "red\x1b[31m.brav"], ["replay", "--red\x1b[31m"]] {
        let refusal = domino(&arguments).unwrap_err();
        assert!(refusal.contains("red") && !refusal.contains('\x1b'), "{refusal:?}");
    }
}

#[test]
fn a_layout_is_exported_beside_the_settings_and_an_edit_is_kept_and_packed() {
    let home = tempfile::tempdir().unwrap();
    let table = home.path().join("layout").join("domino").join("table.slint");
    assert_eq!(run(home.path(), &["layout", "export"]).0, 0);
    std::fs::write(&table, "mine").unwrap();
    let (_, output, _) = run(home.path(), &["--json", "layout", "export"]);
    let export: Value = serde_json::from_str(&output).unwrap();
    assert_eq!((&export["written"], &export["kept"]), (&json!([]), &json!(["domino/table.slint"])));
    assert_eq!(std::fs::read_to_string(table).unwrap(), "mine");

    let file = home.path().join("mine");
    let (_, output, _) = run(home.path(), &["--json", "layout", "pack", file.to_str().unwrap()]);
    let pack: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(pack["files"], json!(["domino/table.slint"]));
    assert!(file.with_extension("zip").is_file());
}

#[test]
fn puzzles_differ_and_have_the_value_that_solve_gives() {
    let home = tempfile::tempdir().unwrap();
    for (game, size) in [("domino", "--cards=3"), ("reversi", "--empties=6")] {
        let answer = |arguments: &[&str]| -> Value {
            let (_, output, _) = run(home.path(), &[&["--json", game], arguments].concat());
            serde_json::from_str(&output).unwrap()
        };
        let made = answer(&["puzzles", "--count=3", size, "--threads=1"]);
        assert_eq!(answer(&["puzzles", "--count=3", size, "--threads=4"]), made);
        let mut positions = HashSet::new();
        for puzzle in made["puzzles"].as_array().unwrap() {
            let position = puzzle["position"].as_str().unwrap();
            let solved = answer(&["solve", "--", position]);
            assert_eq!(puzzle["value"], solved["value"]);
            assert!(puzzle["solutions"].as_array().unwrap().contains(&solved["move"]));
            assert!(puzzle["rating"].is_i64());
            positions.insert(position);
        }
        assert_eq!(positions.len(), 3);
    }
}

#[test]
fn a_puzzle_names_its_theme_and_a_riddle_gives_the_points_to_score() {
    assert_eq!(domino(&["puzzles", "--cards=2"]).unwrap()["puzzles"][0]["theme"], "ending");
    let made = domino(&["puzzles", "--theme=most", "--cards=20"]).unwrap();
    let puzzle = &made["puzzles"][0];
    let position: Position = puzzle["position"].as_str().unwrap().parse().unwrap();
    let most = position.moves().map(|played| position.points(played)).max();
    assert_eq!((&puzzle["theme"], &puzzle["value"]), (&json!("most"), &json!(most)));
    assert!(domino(&["puzzles", "--theme=spoyl"]).unwrap_err().contains("spoil"));
}

#[test]
fn puzzles_that_cannot_be_made_are_refused_with_the_cause() {
    let home = tempfile::tempdir().unwrap();
    for (game, size, cause) in [
        ("domino", "--cards=0", "at least 2 moves"),
        ("domino", "--cards=1", "the greedy move is always best"),
        ("domino", "--cards=11", "at most 10 moves"),
        ("reversi", "--empties=0", "at least 2 moves"),
        ("reversi", "--empties=1", "at least 2 moves"),
        ("reversi", "--empties=25", "at most 24 moves"),
    ] {
        let (status, _, refusal) = run(home.path(), &[game, "puzzles", "--count=2", size]);
        assert!(status == 1 && refusal.contains(cause), "{size}: {refusal}");
    }
}

#[cfg(feature = "online")]
#[test]
fn a_host_and_a_guest_play_a_game_on_loopback_and_print_the_same() {
    use std::io::{BufRead, BufReader};

    let home = tempfile::tempdir().unwrap();
    let settings = "[online]\nrelay = \"none\"\naddress = \"127.0.0.1\"\n";
    std::fs::write(home.path().join("settings.toml"), settings).unwrap();
    for game in ["domino", "reversi"] {
        let mut host = Command::new(env!("CARGO_BIN_EXE_brav-cli"));
        host.args(["--json", game, "host", "--level", "1", "--name", "Ana"]);
        let mut host = host.env("BRAV_HOME", home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(host.stdout.take().unwrap()).lines();
        let mut lines = lines.map(|line| serde_json::from_str::<Value>(&line.unwrap()).unwrap());
        let invitation = lines.next().unwrap()["invitation"].as_str().unwrap().to_owned();

        let (status, output, errors) =
            run(home.path(), &["--json", game, "join", &invitation, "--level", "2"]);
        assert_eq!((status, errors.as_str()), (0, ""));
        let ends = [lines.next().unwrap(), serde_json::from_str(&output).unwrap()];
        assert!(host.wait().unwrap().success());
        assert_eq!(ends[0], ends[1]);
        let end = if game == "domino" { &ends[0] } else { &ends[0]["games"][0] };
        assert_eq!(end["over"], json!(true), "{end}");
    }
}

#[test]
fn levels_of_the_real_time_games_play_matches() {
    let home = tempfile::tempdir().unwrap();
    for game in ["blocks", "snake"] {
        let play = |players: [&str; 2]| {
            run(home.path(), &["--json", game, "match", players[0], players[1], "--games", "6"])
        };
        let [stronger, weaker] = [["3", "1"], ["1", "3"]]
            .map(|players| serde_json::from_str::<Value>(&play(players).1).unwrap());
        assert_eq!(
            (
                &stronger["games"],
                stronger["score"].as_f64() > Some(80.0),
                weaker["score"].as_f64() < Some(20.0)
            ),
            (&json!(6), true, true)
        );
        assert_eq!(play(["7", "1"]).0, 2);
    }
}

#[test]
fn a_maze_may_start_as_another_kind_of_file_does() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("0000.lab");
    for name in ["%PDF-1 maze", "RGMH", "\u{feff}", "\u{3000}"] {
        std::fs::write(&file, format!("{name}\n0\nSnake\n1\n1,5,0\n2\n0\n")).unwrap();
        let (status, _, errors) =
            run(home.path(), &["snake", "run", "--maze", file.to_str().unwrap()]);
        assert_eq!((status, errors.as_str()), (0, ""));
    }
}

#[test]
fn what_is_skipped_in_a_folder_is_named_and_the_answer_reads_back() {
    let home = tempfile::tempdir().unwrap();
    let [folder, answer] = ["games", "answer.json"].map(|name| home.path().join(name));
    std::fs::create_dir(&folder).unwrap();
    for (name, text) in [("a.pgn", "f5d6 {c3}\n\nf5f6"), ("b.txt", "f5"), ("WTH.JOU", "")] {
        std::fs::write(folder.join(name), text).unwrap();
    }
    let replay =
        |path: &Path| run(home.path(), &["--json", "reversi", "replay", path.to_str().unwrap()]);
    let (_, games, errors) = replay(&folder);
    let parts: Vec<&str> = errors.lines().filter_map(|line| line.rsplit(": ").next()).collect();
    assert_eq!(parts, ["“{c3}” is passed over", "“b.txt” is passed over"]);
    std::fs::write(&answer, &games).unwrap();
    assert_eq!(replay(&answer), (0, games, String::new()));
}

#[test]
fn a_line_break_in_a_name_forges_no_line_of_an_error() {
    let home = tempfile::tempdir().unwrap();
    let [name, option] = ["x\nforged", "--x\nforged"];
    for arguments in [
        ["reversi", "replay", name].as_slice(),
        &["reversi", "replay", option],
        &["settings", "--settings", name],
        &[name],
    ] {
        let (_, _, errors) = run(home.path(), arguments);
        assert!(errors.contains("x\u{fffd}forged") && !errors.contains("\nforged"), "{errors}");
    }
}

#[test]
fn each_player_has_statistics_of_their_own() {
    let home = tempfile::tempdir().unwrap();
    std::fs::create_dir(home.path().join("domino")).unwrap();
    std::fs::write(
        home.path().join("domino/20260101-120000-000abcd.brav"),
        include_str!("samples/domino-won-1.brav"),
    )
    .unwrap();
    let json = |words: &[&str]| {
        serde_json::from_str::<Value>(&run(home.path(), &[&["--json"], words].concat()).1).unwrap()
    };
    assert_eq!(json(&["players", "add", ".."])["players"][1]["name"], "..");
    assert_eq!(json(&["domino", "statistics"])["games"], 1);
    let new = json(&["domino", "statistics", "--player", ".."]);
    assert!(new["games"] == 0 && new["rating"].is_null());
}

#[test]
fn a_folder_of_othello_senseis_saves_is_a_database() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("saved");
    std::fs::create_dir(&folder).unwrap();
    for (name, moves) in
        [("Ana - Ben.sensei.txt", "f5d6"), ("Cai - Ana.Sensei.TXT", "f5f6e6"), ("notes.txt", "d3")]
    {
        std::fs::write(folder.join(name), moves).unwrap();
    }
    let (_, output, warnings) =
        run(home.path(), &["--json", "reversi", "replay", folder.to_str().unwrap()]);
    let read: Value = serde_json::from_str(&output).unwrap();
    assert_eq!(read["games"].as_array().unwrap().len(), 2);
    assert!(warnings.contains("notes.txt"), "{warnings}");
}
