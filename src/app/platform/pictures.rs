//! SVG pictures, drawn once for each size and tint. Slint's software renderer would draw them anew
//! in every frame, which is far too slow for anything with a blur or a gradient.

use std::collections::HashMap;

use i_slint_core::graphics::{ImageInner, SharedImageBuffer};
use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

/// Resizing the window makes pictures of ever new sizes, so past this all are forgotten.
/// Those on the screen are still held by their elements.
const MOST_PIXELS: u32 = 2_000_000;
/// A side longer than any screen is a slip in a layout, and would take gigabytes.
const LONGEST_SIDE: i32 = 4096;

#[derive(Default)]
pub struct Pictures {
    /// Each picture with its drawing, by width, height and tint.
    drawn: HashMap<(u32, u32, u32), Vec<(Image, Image)>>,
    pixels: u32,
}

impl Pictures {
    /// A transparent tint leaves the colours as they are.
    pub fn bake(&mut self, picture: Image, width: i32, height: i32, tint: Color) -> Image {
        let [width, height] = [width, height].map(|side| side.clamp(0, LONGEST_SIDE) as u32);
        let key = (width, height, tint.as_argb_encoded());
        let mut known = self.drawn.get(&key).into_iter().flatten();
        if let Some((_, drawing)) = known.find(|(source, _)| *source == picture) {
            return drawing.clone();
        }
        let Some(drawing) = draw(&picture, width, height, tint) else { return picture };
        if self.pixels > MOST_PIXELS {
            *self = Self::default();
        }
        self.pixels += width * height;
        self.drawn.entry(key).or_default().push((picture, drawing.clone()));
        drawing
    }
}

/// `None` for a picture that is no SVG, or has no size.
fn draw(picture: &Image, width: u32, height: u32, tint: Color) -> Option<Image> {
    let ImageInner::Svg(svg) = <&ImageInner>::from(picture) else { return None };
    let drawn = svg.render(Some([width, height].into())).ok()?;
    let SharedImageBuffer::RGBA8Premultiplied(mut buffer) = drawn else { return None };
    if tint.alpha() > 0 {
        buffer.make_mut_slice().iter_mut().for_each(|pixel| *pixel = tinted(*pixel, tint));
    }
    if buffer.as_slice().iter().any(|pixel| pixel.a < u8::MAX) {
        return Some(Image::from_rgba8_premultiplied(buffer));
    }
    // A picture with no transparency is copied to the screen, which is quicker than blending it.
    let mut opaque = SharedPixelBuffer::<Rgb8Pixel>::new(buffer.width(), buffer.height());
    for (to, from) in opaque.make_mut_slice().iter_mut().zip(buffer.as_slice()) {
        *to = from.rgb();
    }
    Some(Image::from_rgb8(opaque))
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
        let drawing = pictures.bake(picture.clone(), 3, 1, tint);
        assert_eq!(drawing.to_rgb8().unwrap().as_bytes(), [0, 0, 0, 200, 50, 10, 255, 255, 255]);
        assert_eq!(pictures.bake(picture.clone(), 3, 1, tint), drawing);
        assert_eq!(pictures.bake(picture, 6, 2, tint).size().width, 6);
    }
}
