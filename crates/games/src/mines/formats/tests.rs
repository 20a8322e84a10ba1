use brav_testing::{damaged, import, seeded};
use proptest::prelude::*;

use super::*;
use crate::mines::solver::Seen;
use crate::mines::{Cover, Grid, Layout, Mines};

const MBF: [u8; 8] = [5, 3, 0, 2, 0, 0, 3, 2];
const POSITION: &str = "5x3x3\n01HHH\n12FHH\nHHHHH\n";
/// One board in each form, with its first cell where the form gives one.
const FORMS: [(&str, Option<usize>); 16] = [
    ("*....\n.....\n\n. . . * .\n", None),
    ("5x3:2,0,u8004", Some(2)),
    ("5x3n2:2,0,m1698", Some(2)),
    ("5x3:m1698", None),
    ("5x3n2a:8004", None),
    ("https://example.org/js/mines.html#5x3:2,0,u8004", Some(2)),
    ("example.org/mines.html#5x3n2%3A2%2C0%2Cm1698\n", Some(2)),
    (
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :5:Mines\nPARAMS  :5:9x9n9\nCPARAMS :5:5x3n2\nDESC    :9:2,0,m1698\nPRIVDESC:5:m1698\n",
        Some(2),
    ),
    (
        "RawVF_Version: Rev5\nPlayer: A: B\nWidth: 5\nHeight: 3\nMines: 2\nBoard:\n*0000\n00000\n000*0\nEvents:\n0.00 lc 3 1 (40 8)\n",
        None,
    ),
    ("width:5\nheight:3\nboard:\n*0000\n00000\n000*0\n", None),
    ("*1000\n11111\n001*1\n", None),
    ("05 03 00 02 00 00\n03 02\n", None),
    ("https://example.org/#/game/board-editor?b=53&m=g02", None),
    (" example.org/calculator/?m=G02&b=0503#top\n", None),
    (
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nauthor: A: B\nrows: 3\ncolumns: 5\nmines: 2\n\n[real]\n*1000\n11111\n001*1\n\n[view]\nUUUUU\nUUUUU\nUUUUU\n",
        None,
    ),
    (
        "# MINESWEEPER-BOARD v0.1\n# Render: emoji\nrows: 3\ncolumns: 5\nmines: 2\n[real]\n💣1️⃣0️⃣0️⃣0️⃣\n1️⃣1️⃣1️⃣1️⃣1️⃣\n0️⃣0️⃣1️⃣💣1️⃣\n[view]\n⬜1️⃣⬜⬜⬜\n⬜⬜⬜⬜⬜\n⬜⬜⬜⬜⬜\n",
        None,
    ),
];
const VIEW: &str =
    "# MINESWEEPER-BOARD v0.1\nrows: 3\ncolumns: 5\nmines: 3\n[view]\n01UUU\n12F?U\n#UUUU\n";

fn refusal(text: &str) -> String {
    import::<Mines>(text.as_bytes()).err().unwrap().to_string()
}

#[test]
fn every_form_gives_the_same_board() {
    let board = read_mbf(&MBF).unwrap();
    assert_eq!((board.bbbv(), board.size().mines), (3, 2));
    for (form, first) in FORMS {
        let game =
            import::<Mines>(form.as_bytes()).unwrap_or_else(|cause| panic!("{cause} in {form}"));
        let start = game.games[0].record.start();
        assert_eq!((start.layout.as_deref(), start.first), (Some(&board), first), "{form}");
    }
    assert_eq!(read_game_id("3:u800"), read_game_id("3x3:u800"));
}

#[test]
fn a_position_is_played_on_with_mines_that_fit_it() {
    let game = import::<Mines>(POSITION.as_bytes()).unwrap().games.remove(0).record;
    let written = read_position(POSITION, None).unwrap().sight;
    assert_eq!((game.now().sight().cells, game.now().cover(7)), (written.cells, Cover::Flag));
    assert_eq!(game.start().size.mines, 3);
    let viewed = import::<Mines>(VIEW.as_bytes()).unwrap().games.remove(0).record;
    assert_eq!(
        (viewed.now().sight().cells, viewed.now().cover(7)),
        (game.now().sight().cells, Cover::Flag)
    );
    assert_eq!(read_position(POSITION, Some(4)).unwrap().sight.mines, Some(4));
    assert_eq!(read_position("1.\n..", Some(1)).unwrap().sight.cells[0], Seen::Number(1));
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("..*\n\n..", "line 3: this row has 2 cells"),
        ("..x", "line 1: “x” is neither"),
        ("5x3:2,0,u80", "a board of 5×3 takes 4 hexadecimal digits"),
        ("9999x9999:2,0,u8", "each side of a board"),
        ("*1\n12", "1,1 shows 2, but the mines beside it make 1"),
        ("05 03 00 02 00 00 03", "2 mines take 4 bytes"),
        ("05 03 00 01 00 0z", "byte 6: a byte is two hexadecimal digits"),
        ("x.org/?b=1&m=g02", "a board of 9×9 takes 17 letters after m=, and this link has 3"),
        ("x.org/?b=53&m=g0z", "“z” is neither a digit nor a letter up to v"),
        ("x.org/?b=7&m=g02", "“7” is not the size of a board"),
        ("x.org/?b=53", "“m=” is missing"),
        (&FORMS[14].0.replace("mines: 2", "mines: 3"), "the file counts 3 mines"),
        (&FORMS[14].0.replace("rows: 3", "rows: 4"), "the file gives the size as 5×4"),
        (&VIEW.replace('F', "Z"), "line 7: “Z” is neither"),
        ("9x9n10#12345", "a game id is written like"),
        ("9x9:r10,u,77aa", "this game of Tatham’s Mines has no board yet"),
        ("SAVEFILE:41:Simon\nGAME    :4:Solo\n", "“Solo” is not a game"),
        (
            "Width: 2\nHeight: 1\nMines: 2\nBoard:\n*0\n",
            "the file counts 2 mines, but its board has 1",
        ),
        ("Width: 2\nHeight: 2\nBoard:\n*0\nEvents:", "the file gives the size as 2×2"),
        ("Width: 2\nHeight: 1\nBoard:\n*z\n", "line 4: “z” is neither"),
        ("2x2x1\n3H\nHH", "the position is impossible"),
        ("2x2x1\n1H\nHH\nHH", "the file gives the size as 2×2, but its rows make 2×3"),
        ("Width: 2\nHeight: 1\nMines: one\nBoard:\n*0\n", "“ one” is not a whole number"),
    ] {
        assert!(refusal(text).starts_with(cause), "{}", refusal(text));
    }
    for (bytes, cause) in [
        (&[5, 5, 0, 2, 1, 1, 1, 1][..], "mine 2: 1,1 already holds a mine"),
        (&[5, 5, 0, 1, 5, 1], "mine 1: 5,1 is off a board of 5×5"),
        (&[5, 5, 0, 2, 1], "2 mines take 4 bytes"),
    ] {
        assert!(read_mbf(bytes).unwrap_err().to_string().starts_with(cause));
    }
}

#[test]
fn what_a_reader_does_not_use_is_named() {
    let board = "*....\n".repeat(5);
    for (text, part) in [
        (format!("{POSITION}\nMade by Ana"), "line 6: “Made by Ana” is passed over"),
        ("3x1x1\n0HH".to_owned(), "the covered cells beside a 0 are opened too"),
        (format!("{board}\n{board}"), "only the first of its 2 boards is read"),
        (format!("{}MOVE    :4:O1,1\n", FORMS[7].0), "only its board is read, and not its moves"),
        (format!("*.. {}", FORMS[5].0), "line 1: “*..” is passed over"),
        (FORMS[15].0.to_owned(), "line 11: only its board is read, and not its moves"),
        ("5x3n9:u8004".to_owned(), "the file counts 9 mines, but its board has 2"),
        ("5x3hex:u8004".to_owned(), "5x3hex: “hex” is passed over"),
        (
            "5x3:0,0,u8004".to_owned(),
            "its first cell holds a mine, so any cell may be opened first",
        ),
    ] {
        let warning = import::<Mines>(text.as_bytes()).unwrap().warning();
        assert_eq!(warning.map(|warning| warning.to_string()).as_deref(), Some(part));
    }
    for text in [
        POSITION,
        &board,
        FORMS[0].0,
        FORMS[4].0,
        FORMS[6].0,
        FORMS[7].0,
        FORMS[9].0,
        FORMS[14].0,
        VIEW,
    ] {
        assert_eq!(import::<Mines>(text.as_bytes()).unwrap().warning(), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_written_board_reads_back_alone_or_before_others(
        width in 5..12_usize, height in 5..12_usize, mines in prop::collection::vec(any::<bool>(), 121), copies in 1..4_usize,
    ) {
        let layout = Layout::new(Grid::checked(width, height).unwrap(), mines[..width * height].to_vec());
        let text = vec![layout.rows().join("\n"); copies].join("\n\n");
        prop_assert_eq!(read_first_board(&text).unwrap().layout, layout);
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn a_damaged_file_gives_a_sound_game_or_a_reason(
        bytes in damaged(FORMS.map(|(form, _)| form).into_iter().chain([POSITION, VIEW]).map(Vec::from).chain([MBF.to_vec()]).collect()),
    ) {
        prop_assert!(read_mbf(&bytes).is_err() || bytes.len() % 2 == 0);
        match import::<Mines>(&bytes) {
            Ok(read) => {
                let start = read.games[0].record.start();
                prop_assert_eq!(start.layout.as_ref().unwrap().size(), start.size);
            }
            Err(cause) => prop_assert!(!cause.to_string().is_empty()),
        }
    }
}
