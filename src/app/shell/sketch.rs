//! A small picture of a game. It holds only shapes, and the layout gives them their colours.

use slint::{Image, ModelRc};

use super::model;

pub struct Sketch {
    /// In cells, across and down.
    size: [usize; 2],
    has_round_cells: bool,
    /// For each colour of the game's `sketch` in its `paints.slint`, the cells that have it.
    layers: Vec<Vec<[usize; 2]>>,
}

impl Sketch {
    pub fn new(size: [usize; 2], layers: usize) -> Self {
        Self { size, has_round_cells: false, layers: vec![Vec::new(); layers] }
    }

    pub fn with_round_cells(self) -> Self {
        Self { has_round_cells: true, ..self }
    }

    pub fn fill(&mut self, layer: usize, place: [usize; 2]) {
        self.layers[layer].push(place);
    }

    pub fn images(&self) -> ModelRc<Image> {
        let [width, height] = self.size;
        let outline = match self.has_round_cells {
            true => "m.06.5a.44.44 0 0 1 .88 0a.44.44 0 0 1-.88 0z",
            false => "h1v1h-1z",
        };
        let image = |cells: &Vec<[usize; 2]>| {
            let path: String = cells.iter().map(|[x, y]| format!("M{x} {y}{outline}")).collect();
            let svg = format!(
                "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}'><path d='{path}'/></svg>"
            );
            Image::load_from_svg_data(svg.as_bytes()).unwrap_or_default()
        };
        model(self.layers.iter().map(image))
    }
}
