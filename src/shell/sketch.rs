//! A small picture of a game. It holds only shapes, and the layout gives them their colours.

use slint::{Image, ModelRc};

use super::model;

/// The shapes that a cell can have, as SVG paths from its top left corner.
const SQUARE: &str = "h1v1h-1z";
pub const CIRCLE: &str = "m.06.5a.44.44 0 0 1 .88 0a.44.44 0 0 1-.88 0z";

/// The room between two tiles, in cells.
const GAP: f32 = 0.14;

enum Shape {
    Outline(&'static str),
    Digit(u8),
}

pub struct Sketch {
    /// The picture's size in cells, across and down.
    size: [usize; 2],
    /// The shape that `fill` draws.
    outline: &'static str,
    /// The side of a tile, in cells. A thin gap separates the tiles.
    tile: usize,
    /// For each colour of the game's `sketch` in its `paints.slint`, the cells that have it.
    layers: Vec<Vec<([usize; 2], Shape)>>,
}

impl Sketch {
    pub fn new(size: [usize; 2], layers: usize) -> Self {
        Self {
            size,
            outline: SQUARE,
            tile: usize::MAX,
            layers: (0..layers).map(|_| Vec::new()).collect(),
        }
    }

    pub fn with_round_cells(self) -> Self {
        Self { outline: CIRCLE, ..self }
    }

    pub fn in_tiles_of(self, tile: usize) -> Self {
        Self { tile, ..self }
    }

    /// Cuts away the empty margins, so that a picture of a few tiles is drawn large.
    pub fn cropped(mut self) -> Self {
        for axis in 0..2 {
            let places = || self.layers.iter().flatten().map(|(place, _)| place[axis]);
            let first = places().min().unwrap_or_default();
            self.size[axis] = places().max().unwrap_or_default() + 1 - first;
            self.layers.iter_mut().flatten().for_each(|(place, _)| place[axis] -= first);
        }
        self
    }

    pub fn fill(&mut self, layer: usize, place: [usize; 2]) {
        self.draw(layer, place, self.outline);
    }

    /// Draws an SVG path, which starts from the cell's top left corner.
    pub fn draw(&mut self, layer: usize, place: [usize; 2], outline: &'static str) {
        self.layers[layer].push((place, Shape::Outline(outline)));
    }

    pub fn write(&mut self, layer: usize, place: [usize; 2], digit: u8) {
        self.layers[layer].push((place, Shape::Digit(digit)));
    }

    fn spaced(&self, cells: usize) -> f32 {
        cells as f32 + GAP * (cells / self.tile) as f32
    }

    pub fn extent(&self) -> [f32; 2] {
        self.size.map(|cells| self.spaced(cells.max(1) - 1) + 1.0)
    }

    /// The SVG elements of each layer.
    pub fn layers(&self) -> impl Iterator<Item = String> {
        self.layers.iter().map(|cells| {
 let (mut path, mut digits) = (String::new(), String::new());
 for (place, shape) in cells {
 let [x, y] = place.map(|cells| self.spaced(cells));
 match shape {
 Shape::Outline(outline) => path += &format!("M{x} {y}{outline}"),
 Shape::Digit(digit) => digits += &format!("<text x='{}' y='{}'>{digit}</text>", x + 0.5, y + 0.8), } }
 format!("<path d='{path}'/><g text-anchor='middle' font-family='sans-serif' font-weight='800' font-size='.85'>{digits}</g>") })
    }

    pub fn images(&self) -> ModelRc<Image> {
        // An image's size is a whole number of pixels, which must keep the proportions.
        let [width, height] = self.extent();
        let size = format!(
            "width='{}' height='{}' viewBox='0 0 {width} {height}'",
            10.0 * width,
            10.0 * height
        );
        let image = |shapes: String| {
            let svg = format!("<svg xmlns='http://www.w3.org/2000/svg' {size}>{shapes}</svg>");
            Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default()
        };
        model(self.layers().map(image))
    }
}
