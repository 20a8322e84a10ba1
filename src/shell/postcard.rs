//! A picture of a game that is fit to send: its position, who played it, and the result.

use brav_core::play::{Record, Summary};
use brav_core::words::{Language, Result, msg};
use slint::{Color, Image, Model, Rgba8Pixel, SharedPixelBuffer};

use super::{People, Results, Sketch};
use crate::ui;

const WIDTH: f32 = 1200.0;
const HEIGHT: f32 = 1000.0;
/// The most room that the position takes, and the height of its middle.
const ROOM: [f32; 2] = [1020.0, 580.0];
const MIDDLE: f32 = 440.0;
/// The board and the wood round the position.
const BORDER: f32 = 20.0;

pub type Pixels = SharedPixelBuffer<Rgba8Pixel>;

pub struct Postcard {
    sketch: Sketch,
    title: String,
    result: String,
}

impl Postcard {
    /// The game as it stands, without any moves that have been undone.
    pub fn of<T: Results>(record: &Record<T::Game>, people: &People, language: Language) -> Self {
        let mut so_far = record.branch(record.played().len(), &[]);
        so_far.imported = record.imported;
        let description = T::describe(
            &Summary::of(if record.undone().is_empty() { record } else { &so_far }),
            people,
            language,
        );
        let state =
            (!record.is_over()).then(|| format!(" · {}", msg!("Unfinished").text(language)));
        Self {
            sketch: T::sketch(record.now()),
            title: description.title + &state.unwrap_or_default(),
            result: description.result,
        }
    }

    /// Draws the postcard in the colours of the game that is showing.
    pub fn draw(&self, share: &ui::Share) -> Result<Pixels> {
        let (cloth, paints) = (share.get_cloth(), share.get_paints());
        let (ink, accent) = (share.get_ink(), share.get_accent());
        let [across, down] = self.sketch.extent();
        let scale = (ROOM[0] / across).min(ROOM[1] / down);
        let [x, y] = [(WIDTH - across * scale) / 2.0, MIDDLE - down * scale / 2.0];
        let frame = |border: f32, drop: f32, fill: &str| {
            format!(
                "<rect x='{}' y='{}' width='{}' height='{}' rx='{}' fill='{fill}'/>",
                x - border,
                y - border + drop,
                across * scale + 2.0 * border,
                down * scale + 2.0 * border,
                border * 0.7
            )
        };
        let layers = self.sketch.layers().zip(paints.layers.iter());
        let layers: String = layers
            .map(|(shapes, colour)| format!("<g fill='{}'>{shapes}</g>", css(colour)))
            .collect();
        let parts = [
            format!("<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{HEIGHT}'>"),
            "<radialGradient id='shade' r='.75'><stop stop-opacity='0'/><stop offset='1' stop-opacity='.3'/></radialGradient>".into(),
            format!("<rect width='100%' height='100%' fill='{}'/><rect width='100%' height='100%' fill='url(#shade)'/>", css(cloth)),
            frame(2.0 * BORDER, 8.0, "#0005"),
            frame(2.0 * BORDER, 0.0, &css(share.get_wood())),
            frame(BORDER, 0.0, &css(paints.ground)),
            format!("<g transform='translate({x} {y}) scale({scale})'>{layers}</g>"),
            line(&share.get_game(), 72.0, 36.0, ink),
            line(&self.title, 848.0, 48.0, ink),
            line(&self.result, 946.0, 88.0, accent),
            "</svg>".into(),
        ];
        let picture = Image::load_from_svg_data(parts.concat().as_bytes()).ok();
        picture
            .and_then(|picture| picture.to_rgba8())
            .ok_or_else(|| msg!("the picture could not be drawn"))
    }
}

fn css(colour: Color) -> String {
    format!(
        "#{:02x}{:02x}{:02x}{:02x}",
        colour.red(),
        colour.green(),
        colour.blue(),
        colour.alpha()
    )
}

/// A centred line of text, in smaller letters if it is long. Each character is given by its number, so a name is never markup.
fn line(text: &str, baseline: f32, size: f32, ink: Color) -> String {
    let letters = text
        .chars()
        .filter(|letter| !letter.is_control() && *letter < '\u{fffe}' || *letter > '\u{ffff}');
    let ems: f32 = letters
        .clone()
        .map(|letter| if letter.len_utf8() > 2 || "WMm".contains(letter) { 1.0 } else { 0.68 })
        .sum();
    let letters: String = letters.map(|letter| format!("&#{};", u32::from(letter))).collect();
    format!(
        "<text x='50%' y='{baseline}' text-anchor='middle' font-family='sans-serif' font-weight='700' font-size='{}' fill='{}'>{letters}</text>",
        size.min(ROOM[0] / ems),
        css(ink)
    )
}

pub fn png(pixels: &Pixels) -> Result<Vec<u8>> {
    let mut file = std::io::Cursor::new(Vec::new());
    let (colour, format) = (image::ColorType::Rgba8, image::ImageFormat::Png);
    image::write_buffer_with_format(
        &mut file,
        pixels.as_bytes(),
        pixels.width(),
        pixels.height(),
        colour,
        format,
    )
    .map_err(std::io::Error::other)?;
    Ok(file.into_inner())
}
