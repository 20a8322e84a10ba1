//! The 35 cards and the rules, to print and cut out.

use std::f32::consts::TAU;

use brav_core::words::{Message, Result, msg};
use brav_games::domino::{Card, Colour, Face};
use slint::{Color, Model};

use super::view::QUADRANTS;
use crate::platform::pdf::{self, Sheet};
use crate::shell::View;
use crate::ui::{self, SketchPaints};

/// Lengths are in points. A card is 45 mm wide on either paper.
const A4: [f32; 2] = [595.28, 841.89];
const LETTER: [f32; 2] = [612.0, 792.0];
const CARD: f32 = 127.56;
const GAP: f32 = 8.0;
const COLUMNS: usize = 4;
const ON_A_PAGE: usize = 5 * COLUMNS;
const TOP: f32 = 60.0;
const CUTTING_LINE: Color = Color::from_rgb_u8(90, 90, 90);

pub fn print(view: &View) -> Result<Vec<u8>> {
    let share: ui::Share = view.adapter();
    let (paper, paints) = (if share.get_is_letter() { LETTER } else { A4 }, share.get_paints());
    let left = (paper[0] - COLUMNS as f32 * (CARD + GAP) + GAP) / 2.0;
    let cards: Vec<Card> = Card::all().collect();
    let pages: Vec<&[Card]> = cards.chunks(ON_A_PAGE).collect();
    pdf::document(paper, pages.len() + 1, |sheet, page| {
        let Some(cards) = pages.get(page) else { return write_rules(sheet, paper[0], view) };
        for (index, card) in cards.iter().enumerate() {
            let [column, row] =
                [index % COLUMNS, index / COLUMNS].map(|place| place as f32 * (CARD + GAP));
            draw_card(sheet, card.face(), [left + column, TOP + row], &paints);
        }
    })
}

fn square([x, y]: [f32; 2], side: f32) -> [[f32; 2]; 4] {
    [[x, y], [x + side, y], [x + side, y + side], [x, y + side]]
}

fn draw_card(sheet: &mut Sheet, face: Face, corner: [f32; 2], paints: &SketchPaints) {
    let half = CARD / 2.0;
    for (colour, (place, _)) in face.colours().into_iter().zip(QUADRANTS) {
        let [x, y] = [0, 1].map(|axis| corner[axis] + place[axis] as f32 * half);
        let [paint, ink] =
            [0, 4].map(|first| paints.layers.row_data(first + colour as usize).unwrap_or_default());
        sheet.polygon(square([x, y], half), paint, Some(CUTTING_LINE));
        if ink.alpha() > 0 {
            let placed = |size: f32| {
                symbol(colour).into_iter().map(move |[across, down]| {
                    [x + half / 2.0 + across * size, y + half / 2.0 + down * size]
                })
            };
            sheet.polygon(placed(0.2 * half), ink, None);
            if colour == Colour::White {
                sheet.polygon(placed(0.1 * half), paint, None);
            }
        }
    }
}

/// The corners of a colour's symbol, between -1 and 1.
fn symbol(colour: Colour) -> Vec<[f32; 2]> {
    match colour {
        Colour::White => (0..48).map(|step| (TAU * step as f32 / 48.0).sin_cos().into()).collect(),
        Colour::Red => vec![[0.0, -0.9], [0.95, 0.8], [-0.95, 0.8]],
        Colour::Green => {
            let arm = [[-0.3, -0.9], [0.3, -0.9], [0.3, -0.3]];
            std::iter::successors(Some(arm), |arm| Some(arm.map(|[x, y]: [f32; 2]| [-y, x])))
                .take(4)
                .flatten()
                .collect()
        }
        Colour::Blue => vec![[0.0, -1.0], [1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]],
    }
}

fn rules() -> [Message; 6] {
    [
        msg!(
            "Lay the card with all four colours in the middle. The mosaic may reach five cards to its left and right, and three above and below it."
        ),
        msg!(
            "Shuffle the rest, and deal five to each of the two players, face up. The others are the deck."
        ),
        msg!(
            "On your turn, lay one of your cards beside a card on the table. Turn it as you like. It need not match, and nobody passes."
        ),
        msg!(
            "Wherever a quarter of your card lies beside a quarter of the same colour, you score a point. Corners do not count."
        ),
        msg!("Then draw a card, while the deck lasts."),
        msg!("When all the cards are laid, the player with more points wins."),
    ]
}

fn write_rules(sheet: &mut Sheet, page_width: f32, view: &View) {
    const INDENT: f32 = 28.0;
    let width = page_width - 2.0 * TOP;
    let mut y = TOP + sheet.paragraph("Dominó BRAV", [TOP, TOP], width, 32.0, true);
    y += sheet.paragraph(&view.say(&msg!("How to play")), [TOP, y], width, 18.0, false);
    for (number, rule) in (1..).zip(rules()) {
        y += 2.0 * GAP;
        sheet.paragraph(&format!("{number}."), [TOP, y], INDENT, 15.0, true);
        y += sheet.paragraph(&view.say(&rule), [TOP + INDENT, y], width - INDENT, 15.0, false);
    }
}
