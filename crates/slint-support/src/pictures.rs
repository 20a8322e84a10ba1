//! Pictures, drawn once for each size and tint. Slint's software renderer would draw an SVG anew
//! in every frame, which is far too slow for anything with a blur or a gradient.

use std::collections::HashMap;

use i_slint_core::graphics::SharedImageBuffer;
use image::{RgbaImage, imageops};
use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer, SharedString};

use crate::picture_file::check_svg;
use crate::{svg, texture};

/// Resizing the window makes drawings of ever new sizes, so the cache is emptied when it holds more
/// pixels than this. The drawings on the screen are still held by their elements.
const MOST_PIXELS: u32 = 2_000_000;
/// A side longer than any screen is a mistake in a layout, and would take gigabytes.
const LONGEST_SIDE: i32 = 4096;
/// The most SVG texts that are kept parsed, since a layout may make a new one in every frame.
const MOST_TEXTS: usize = 256;

type Canvas = SharedPixelBuffer<Rgba8Pixel>;
type SizeAndTint = ([i32; 2], u32);

#[derive(Default)]
pub struct Pictures {
    parsed: HashMap<SharedString, Image>,
    /// Each picture with its drawing, by size and tint. Pictures cannot be hashed.
    drawn: HashMap<SizeAndTint, Vec<(Image, Image)>>,
    pixels: u32,
}

impl Pictures {
    pub fn parse(&mut self, svg: SharedString) -> Image {
        if self.parsed.len() > MOST_TEXTS {
            self.parsed.clear();
        }
        let load = |svg: &SharedString| {
            check_svg(svg)
                .ok()
                .and_then(|()| Image::load_from_svg_data(svg.as_bytes()).ok())
                .unwrap_or_default()
        };
        self.parsed.entry(svg).or_insert_with_key(load).clone()
    }

    /// Draws a picture at a size. A transparent tint leaves its colours alone.
    pub fn bake(&mut self, picture: Image, size: [i32; 2], tint: Color) -> Image {
        let key = (size, tint.as_argb_encoded());
        let mut known = self.drawn.get(&key).into_iter().flatten();
        if let Some((_, drawing)) = known.find(|(source, _)| *source == picture) {
            return drawing.clone();
        }
        let Some(canvas) = draw(&picture, size, tint) else { return Image::default() };
        if self.pixels > MOST_PIXELS {
            (self.drawn, self.pixels) = (HashMap::new(), 0);
        }
        self.pixels += canvas.width() * canvas.height();
        let drawing = image_of(canvas);
        self.drawn.entry(key).or_default().push((picture, drawing.clone()));
        drawing
    }
}

/// `None` for a picture that is empty, or is to have no size.
fn draw(picture: &Image, size: [i32; 2], tint: Color) -> Option<Canvas> {
    let size = size
        .iter()
        .all(|side| *side > 0)
        .then(|| size.map(|side| side.min(LONGEST_SIDE) as u32))?;
    let mut canvas = svg::render(picture, size).or_else(|| resized(picture, size))?;
    if tint.alpha() > 0 {
        canvas.make_mut_slice().iter_mut().for_each(|pixel| *pixel = tinted(*pixel, tint));
    }
    Some(canvas)
}

/// The software renderer would shrink a photograph by leaving pixels out, which looks rough.
fn resized(picture: &Image, [width, height]: [u32; 2]) -> Option<Canvas> {
    let pixels = picture.to_rgba8_premultiplied()?;
    let whole = RgbaImage::from_raw(pixels.width(), pixels.height(), pixels.as_bytes().to_vec())?;
    let small = imageops::resize(&whole, width, height, imageops::FilterType::Triangle);
    Some(Canvas::clone_from_slice(small.as_raw(), width, height))
}

/// A picture with no transparency is copied to the screen, which is quicker than blending it.
fn image_of(canvas: Canvas) -> Image {
    if canvas.as_slice().iter().any(|pixel| pixel.a < u8::MAX) {
        return texture::shareable(SharedImageBuffer::RGBA8Premultiplied(canvas));
    }
    let mut opaque = SharedPixelBuffer::<Rgb8Pixel>::new(canvas.width(), canvas.height());
    for (to, from) in opaque.make_mut_slice().iter_mut().zip(canvas.as_slice()) {
        *to = from.rgb();
    }
    texture::shareable(SharedImageBuffer::RGB8(opaque))
}

/// The hard-light blend: middle grey becomes the tint, and black and white stay as they are.
fn tinted(pixel: Rgba8Pixel, tint: Color) -> Rgba8Pixel {
    let alpha = u32::from(pixel.a);
    let faded = |level: u32| (level * u32::from(tint.alpha()) / 255) as u8;
    let blend = |grey: u8, tint: u8| {
        let (doubled, tint) = (2 * u32::from(grey), u32::from(tint));
        faded((tint * doubled.min(alpha) + (255 - tint) * doubled.saturating_sub(alpha)) / 255)
    };
    Rgba8Pixel {
        r: blend(pixel.r, tint.red()),
        g: blend(pixel.g, tint.green()),
        b: blend(pixel.b, tint.blue()),
        a: faded(alpha),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn middle_grey_takes_the_tint_and_each_size_is_drawn_once() {
        let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 3 1'>\
            <path d='M0 0h3v1H0Z'/><path d='M1 0h2v1H1Z' fill='#808080'/><path d='M2 0h1v1H2Z' fill='#fff'/></svg>";
        let picture = Image::load_from_svg_data(svg.as_bytes()).unwrap();
        let (mut pictures, tint) = (Pictures::default(), Color::from_rgb_u8(200, 50, 10));
        let drawing = pictures.bake(picture.clone(), [3, 1], tint);
        assert_eq!(drawing.to_rgb8().unwrap().as_bytes(), [0, 0, 0, 200, 50, 10, 255, 255, 255]);
        assert_eq!(pictures.bake(picture.clone(), [3, 1], tint), drawing);
        assert_eq!(pictures.bake(picture.clone(), [6, 2], tint).size().width, 6);
    }

    #[test]
    fn an_svg_that_names_another_file_is_not_drawn() {
        let folder = tempfile::tempdir().unwrap();
        let secret = folder.path().join("secret.png");
        image::RgbImage::from_pixel(1, 1, [9, 9, 9].into()).save(&secret).unwrap();
        let svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 1 1'><image width='1' height='1' href='{}'/></svg>",
            secret.display()
        );
        let unchecked = Image::load_from_svg_data(svg.as_bytes()).unwrap();
        assert_eq!(svg::render(&unchecked, [1, 1]).unwrap().as_bytes(), [9, 9, 9, 255]);
        assert_eq!(Pictures::default().parse(svg.into()).size().width, 0);
    }
}
