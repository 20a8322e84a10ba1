//! SVG pictures, drawn once for each size and tint. Slint's software renderer would draw them anew
//! in every frame, which is far too slow for anything with a blur or a gradient.

use std::collections::HashMap;

use slint::{Color, Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer, SharedString};

use crate::svg;

/// Resizing the window makes drawings of ever new sizes, so the cache is emptied when it holds more
/// pixels than this. The drawings on the screen are still held by their elements.
const MOST_PIXELS: u32 = 2_000_000;
/// A side longer than any screen is a mistake in a layout, and would take gigabytes.
const LONGEST_SIDE: i32 = 4096;
/// The most SVG texts that are kept parsed, since a layout may make a new one in every frame.
const MOST_TEXTS: usize = 256;

type Canvas = SharedPixelBuffer<Rgba8Pixel>;

/// Where a picture of a collage goes, in pixels, and its tint. A transparent tint leaves its colours alone.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Placing {
    pub corner: [i32; 2],
    pub size: [i32; 2],
    pub tint: u32,
}

/// A drawing's size and the placings in it. Pictures cannot be hashed, so they are compared one by one.
type Key = ([i32; 2], Vec<Placing>);

#[derive(Default)]
pub struct Pictures {
    parsed: HashMap<SharedString, Image>,
    drawn: HashMap<Key, Vec<(Vec<Image>, Image)>>,
    pixels: u32,
}

impl Pictures {
    pub fn parse(&mut self, svg: SharedString) -> Image {
        if self.parsed.len() > MOST_TEXTS {
            self.parsed.clear();
        }
        let load =
            |svg: &SharedString| Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default();
        self.parsed.entry(svg).or_insert_with_key(load).clone()
    }

    /// Draws one picture at a size. A picture that is no SVG is returned unchanged.
    pub fn bake(&mut self, picture: Image, size: [i32; 2], tint: Color) -> Image {
        let placing = Placing { corner: [0, 0], size, tint: tint.as_argb_encoded() };
        let drawing =
            self.cached((size, vec![placing]), vec![picture.clone()], |_| draw(&picture, placing));
        drawing.unwrap_or(picture)
    }

    /// Draws several pictures over one another, the lowest first.
    pub fn collage(&mut self, layers: Vec<(Image, Placing)>, size: [i32; 2]) -> Image {
        let (pictures, placings) = layers.iter().cloned().unzip();
        let compose = |own: &mut Self| {
            let [width, height] = sides(size)?;
            let mut canvas = Canvas::new(width, height);
            for (picture, placing) in layers {
                let drawing =
                    own.bake(picture, placing.size, Color::from_argb_encoded(placing.tint));
                if let Some(layer) =
                    sides(placing.size).and_then(|_| drawing.to_rgba8_premultiplied())
                {
                    lay_over(&mut canvas, &layer, placing);
                }
            }
            Some(canvas)
        };
        self.cached((size, placings), pictures, compose).unwrap_or_default()
    }

    fn cached(
        &mut self,
        key: Key,
        pictures: Vec<Image>,
        make: impl FnOnce(&mut Self) -> Option<Canvas>,
    ) -> Option<Image> {
        let mut known = self.drawn.get(&key).into_iter().flatten();
        if let Some((_, drawing)) = known.find(|(sources, _)| *sources == pictures) {
            return Some(drawing.clone());
        }
        let canvas = make(self)?;
        if self.pixels > MOST_PIXELS {
            (self.drawn, self.pixels) = (HashMap::new(), 0);
        }
        self.pixels += canvas.width() * canvas.height();
        let drawing = image_of(canvas);
        self.drawn.entry(key).or_default().push((pictures, drawing.clone()));
        Some(drawing)
    }
}

fn sides(size: [i32; 2]) -> Option<[u32; 2]> {
    size.iter().all(|side| *side > 0).then(|| size.map(|side| side.min(LONGEST_SIDE) as u32))
}

/// `None` for a picture that is no SVG, or has no size.
fn draw(picture: &Image, placing: Placing) -> Option<Canvas> {
    let mut canvas = svg::render(picture, sides(placing.size)?)?;
    let tint = Color::from_argb_encoded(placing.tint);
    if tint.alpha() > 0 {
        canvas.make_mut_slice().iter_mut().for_each(|pixel| *pixel = tinted(*pixel, tint));
    }
    Some(canvas)
}

/// A layer of another size than its place, such as a player's photograph, is stretched to fit.
fn lay_over(canvas: &mut Canvas, layer: &Canvas, Placing { corner, size, .. }: Placing) {
    let bounds = [canvas.width(), canvas.height()].map(i64::from);
    let own = [layer.width(), layer.height()].map(i64::from);
    // Pairs each place along one axis of the canvas with the place in the layer that lands there.
    let along = |axis: usize| {
        let (start, length) = (i64::from(corner[axis]), i64::from(size[axis]));
        (start.max(0)..(start + length).min(bounds[axis]))
            .map(move |at| (at, (at - start) * own[axis] / length))
    };
    let pixels = canvas.make_mut_slice();
    for (y, from_y) in along(1) {
        for (x, from_x) in along(0) {
            let top = layer.as_slice()[(from_y * own[0] + from_x) as usize];
            let under = &mut pixels[(y * bounds[0] + x) as usize];
            let over = |top_part: u8, part: u8| {
                top_part.saturating_add((u16::from(part) * u16::from(255 - top.a) / 255) as u8)
            };
            *under = Rgba8Pixel::new(
                over(top.r, under.r),
                over(top.g, under.g),
                over(top.b, under.b),
                over(top.a, under.a),
            );
        }
    }
}

/// A picture with no transparency is copied to the screen, which is quicker than blending it.
fn image_of(canvas: Canvas) -> Image {
    if canvas.as_slice().iter().any(|pixel| pixel.a < u8::MAX) {
        return Image::from_rgba8_premultiplied(canvas);
    }
    let mut opaque = SharedPixelBuffer::<Rgb8Pixel>::new(canvas.width(), canvas.height());
    for (to, from) in opaque.make_mut_slice().iter_mut().zip(canvas.as_slice()) {
        *to = from.rgb();
    }
    Image::from_rgb8(opaque)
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

        // The upper layer hangs over the edge, and its black covers the lower one's white.
        let layer = |x| {
            (
                picture.clone(),
                Placing { corner: [x, 0], size: [3, 1], tint: tint.as_argb_encoded() },
            )
        };
        let collage = pictures.collage(vec![layer(0), layer(2)], [3, 1]);
        assert_eq!(collage.to_rgb8().unwrap().as_bytes(), [0, 0, 0, 200, 50, 10, 0, 0, 0]);
    }
}
