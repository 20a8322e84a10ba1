//! Whether what is drawn can be read and told apart, measured on the pixels of each theme.

use std::collections::HashMap;

use brav_slint_support::testing::{ElementHandle, ElementQuery};
use slint::platform::{Key, PointerEventButton};
use slint::{ComponentHandle, LogicalSize};

use super::driver::Driver;
use super::picture::{Rgb, Screen};
use crate::ui;

const THEMES: [&str; 4] = ["light", "dark", "high_contrast", "classic"];

/// Slint has one window to a thread.
fn in_each_theme(check: impl Fn(&Driver, &str) + Sync) {
    std::thread::scope(|scope| {
        for theme in THEMES {
            let check = &check;
            scope.spawn(move || {
                check(&Driver::with_settings(&format!("theme = '{theme}'\nmotion = false")), theme)
            });
        }
    });
}

fn linear(colour: Rgb) -> [f32; 3] {
    colour.map(|part| match f32::from(part) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    })
}

fn weighted(weights: [f32; 3], parts: [f32; 3]) -> f32 {
    weights.into_iter().zip(parts).map(|(weight, part)| weight * part).sum()
}

const LUMINANCE: [f32; 3] = [0.2126, 0.7152, 0.0722];

fn contrast(one: Rgb, other: Rgb) -> f32 {
    let [one, other] = [one, other].map(|colour| weighted(LUMINANCE, linear(colour)) + 0.05);
    one.max(other) / one.min(other)
}

/// Between the commonest colour in a text's box and the one that is most unlike it.
fn contrast_of(text: &ElementHandle, screen: &Screen, width: usize) -> Option<f32> {
    let (corner, size) = (text.absolute_position(), text.size());
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for y in corner.y as usize..(corner.y + size.height) as usize {
        for x in corner.x as usize..(corner.x + size.width) as usize {
            *counts.entry(*screen.pixels.get(y * width + x)?).or_default() += 1;
        }
    }
    // Cloth has many colours, and ink only one, so the ground is found by luminance.
    let mut colours: Vec<(Rgb, usize)> = counts.into_iter().collect();
    colours.sort_by(|a, b| contrast(a.0, [0; 3]).total_cmp(&contrast(b.0, [0; 3])));
    let mut half = colours.iter().map(|(_, count)| count).sum::<usize>() as isize / 2;
    let (ground, _) = *colours.iter().find(|(_, count)| {
        half -= *count as isize;
        half <= 0
    })?;
    let ratio = colours.iter().map(|(colour, _)| contrast(*colour, ground)).fold(1.0, f32::max);
    // A text with no words has no ink.
    (ratio > 1.35).then_some(ratio)
}

/// The texts inside `within`, or else in the whole window, whose contrast is too low.
fn faint_texts(driver: &Driver, within: Option<&str>) -> Vec<String> {
    driver.wait(1000);
    let (screen, width) = (Screen::now(driver), driver.window.window().size().width as usize);
    let query = || {
        within.map_or(ElementQuery::from_root(&driver.window), |label| {
            driver.panel(label).query_descendants()
        })
    };
    let texts = || query().match_inherits("Text").find_all();
    // A control that cannot be used is meant to look faint.
    let disabled =
        query().match_predicate(|element| element.accessible_enabled() == Some(false)).find_all();
    let exempt: Vec<_> = disabled
        .iter()
        .filter(|control| control.size().height < 60.0)
        .flat_map(|control| control.query_descendants().match_inherits("Text").find_all())
        .map(|text| text.absolute_position())
        .collect();
    let measured = texts().into_iter().filter(|text| !exempt.contains(&text.absolute_position()));
    let ratios: Vec<_> =
        measured.filter_map(|text| Some((contrast_of(&text, &screen, width)?, text))).collect();
    assert!(ratios.len() >= 8, "only {} texts were found in {within:?}", ratios.len());
    let faint = ratios.into_iter().filter(|(ratio, _)| *ratio < 4.5);
    faint
        .map(|(ratio, text)| {
            format!("{ratio:.2} at {:?}, {:?}", text.absolute_position(), text.accessible_label())
        })
        .collect()
}

#[test]
fn every_text_has_a_contrast_of_four_and_a_half_to_one_in_every_theme() {
    in_each_theme(|driver, theme| {
        // Large enough for the stems of the smallest letters to cover whole pixels.
        driver.window.window().set_size(LogicalSize::new(1700.0, 1190.0));
        let mut faint = Vec::new();
        let mut check = |scene: &str, within: Option<&str>| {
            faint.extend(
                faint_texts(driver, within).into_iter().map(|text| format!("{scene}: {text}")),
            );
        };
        check("a first launch", None);
        driver.click("Let the computer play Left");
        check("the seats", Some("Who plays Left?"));
        driver.more_choices();
        check("a new game", Some("Start a new game?"));
        driver.key(Key::F10);
        check("the menu", Some("Commands"));
        driver.click("Settings");
        check("the settings", None);

        driver.click("Reversi");
        check("Reversi", None);
        driver.open("game.txt", "e6 f4 e3 f6 g5 d6 e7 f5");
        driver.key("h");
        driver.wait_for("Each number");
        check("a hint", None);
        driver.click("c5: open");
        check("a win", None);
        driver.key(Key::F3);
        driver.wait_for("Move 8: f5 ??");
        driver.click("Move 8:");
        check("the analysis board", None);
        driver.key(Key::F5);
        driver.key(Key::Return);
        check("a lesson", None);
        let pages =
            [("statistics", Key::F4), ("help", Key::F1), ("learn", Key::F5), ("puzzles", Key::F6)];
        for (page, key) in pages {
            driver.key(key);
            check(page, None);
        }
        driver.click("History");
        check("the games", None);

        driver.click("Mines");
        check("Mines", None);
        driver.open(
            "board.txt",
            "*.*****.\n..*.*.*.\n..*****.\n........\n.*.*....\n.....**.\n*.......\n........",
        );
        ["2,2:", "4,2:", "6,2:", "8,2:", "4,4:", "3,5:", "5,5:", "8,8:"]
            .into_iter()
            .for_each(|cell| driver.click(cell));
        driver.click_with("3,3:", PointerEventButton::Right);
        driver.key("o");
        driver.wait_for("exact chance");
        check("the odds", None);
        driver.click("1,1:");
        check("a loss", None);

        driver.click("Snake");
        check("Snake", None);
        driver.click("Blocks");

        driver.key(Key::Return);
        check("Blocks", None);
        for level in 2..=8 {
            driver.deal(&format!("K7M2-QX9P-M{level}"));
            check(&format!("level {level}"), None);
        }
        assert!(faint.is_empty(), "{theme}: {faint:#?}");
    });
}

/// Machado, Oliveira and Fernandes (2009) at full severity, and a sight of lightness alone.
const SIGHTS: [(&str, [[f32; 3]; 3]); 4] = [
    ("protanopia", [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]]),
    ("deuteranopia", [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]]),
    ("tritanopia", [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]]),
    ("achromatopsia", [LUMINANCE; 3]),
];

#[test]
fn the_four_colours_and_their_symbols_can_be_told_apart_with_each_kind_of_colour_blindness() {
    in_each_theme(|driver, theme| {
        driver.window.window().set_size(LogicalSize::new(1280.0, 800.0));
        let screen = Screen::at_rest(driver);
        // The first card has all four.
        let card = screen.within("f4:");
        let colours = [(0.4, 0.25), (0.6, 0.25), (0.6, 0.75), (0.4, 0.75)].map(|(x, y)| card(x, y));
        let symbols =
            [(0.18, 0.25), (0.75, 0.28), (0.75, 0.75), (0.25, 0.75)].map(|(x, y)| card(x, y));
        for (colour, symbol) in colours.into_iter().zip(symbols) {
            assert!(contrast(colour, symbol) >= 3.0, "{theme}: {symbol:?} on {colour:?}");
        }
        for (sight, matrix) in SIGHTS {
            let seen = colours.map(|colour| {
                let [red, green, blue] =
                    matrix.map(|row| weighted(row, linear(colour)).clamp(0.0, 1.0));
                csscolorparser::Color::from_linear_rgba(red, green, blue, 1.0).to_oklaba()
            });
            // Twice and six times the least difference that can be seen. Lightness alone has less room for four.
            let least = if sight == "achromatopsia" { 0.04 } else { 0.12 };
            for (one, other) in (0..4).flat_map(|one| (0..one).map(move |other| (one, other))) {
                let squares = seen[one].into_iter().zip(seen[other]).map(|(a, b)| (a - b).powi(2));
                let distance = squares.sum::<f32>().sqrt();
                assert!(
                    distance >= least,
                    "{theme}, {sight}: {one} and {other} are {distance} apart"
                );
            }
        }
    });
}

#[test]
fn a_colour_that_is_chosen_too_like_another_is_told_once_and_only_in_the_settings() {
    let driver = Driver::first_launch();
    driver.menu("Settings");
    let settings = driver.window.global::<ui::Settings>();
    settings.invoke_change("domino.colours.red".into(), "#f0f0e0".into());
    driver.find("Two colours of the cards look too alike: red; white");
    assert!(!driver.shows("Dismiss"));
}

#[test]
fn the_colours_of_the_settings_win_and_two_that_are_alike_get_a_warning() {
    let colours = "[domino.colours]\nred = '#f0f0e0'\ntable = '#402060'\nfelt = 'wheat'";
    let driver = Driver::with_settings(colours);
    assert!(driver.shows("line 2: domino.colours.red: two colours of the cards look too alike"));
    driver.click("Dismiss");
    let screen = Screen::at_rest(&driver);
    let seen = [("f4:", 0.6, 0.25), ("Table", 0.02, 0.02), ("Left score:", 0.02, 0.5)];
    for ((label, x, y), wanted) in
        seen.into_iter().zip([[0xf0, 0xf0, 0xe0], [0x40, 0x20, 0x60], [0xf5, 0xde, 0xb3]])
    {
        assert!(super::picture::is_near(screen.colour(label, x, y), wanted), "{label}");
    }
    driver.window.window().set_size(LogicalSize::new(1700.0, 1190.0));
    assert_eq!(faint_texts(&driver, None), [""; 0]);
}
