//! Dragging across a grid. A quick pointer skips cells, so each step of a drag is drawn as a line.

/// The cells of a straight line, with both its ends. Cells are counted by rows of `width`.
pub fn straight_line(from: usize, to: usize, width: usize) -> impl Iterator<Item = usize> {
    let ([x0, y0], [x1, y1]) = ([from % width, from / width], [to % width, to / width]);
    let steps = x0.abs_diff(x1).max(y0.abs_diff(y1)).max(1);
    (0..=steps).map(move |step| {
        let between = |a: usize, b: usize| (a * (steps - step) + b * step + steps / 2) / steps;
        between(y0, y1) * width + between(x0, x1)
    })
}
