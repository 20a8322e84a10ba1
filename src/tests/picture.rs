//! What the window shows at one moment, as pixels.

use slint::ComponentHandle;
use slint::platform::WindowEvent;

use super::driver::Driver;

pub type Rgb = [u8; 3];

/// Slint shades a round corner wrongly in a pixel or two where the repainted area cuts through it.
pub const MOST_MISSHADED: usize = 16;

/// The screen at one moment.
pub struct Screen<'a> {
    driver: &'a Driver,
    pub pixels: Vec<Rgb>,
}

impl<'a> Screen<'a> {
    pub fn now(driver: &'a Driver) -> Self {
        Self { driver, pixels: driver.platform.pixels() }
    }

    /// Once all motion has had its time. It must then be at rest, and equal a full repaint.
    #[track_caller]
    pub fn at_rest(driver: &'a Driver) -> Self {
        driver.send(WindowEvent::PointerExited);
        (0..50).for_each(|_| driver.wait(50));
        let screen = Self::now(driver);
        assert!(!driver.window.window().has_active_animations());
        let full = driver.window.window().take_snapshot().unwrap();
        let pairs = screen.pixels.iter().zip(full.as_slice());
        let width = full.width() as usize;
        let stale = pairs
            .enumerate()
            .filter(|(_, (shown, full))| !is_near(**shown, [full.r, full.g, full.b]));
        let places: Vec<[usize; 2]> =
            stale.map(|(at, _)| [at % width, at / width]).take(MOST_MISSHADED + 1).collect();
        assert!(places.len() <= MOST_MISSHADED, "pixels differ from a full repaint at {places:?}");
        screen
    }

    /// The colour at a place in a labelled element, given as shares of its width and height.
    #[track_caller]
    pub fn colour(&self, label: &str, across: f32, down: f32) -> Rgb {
        self.within(label)(across, down)
    }

    /// The least and the most green in the middle of a labelled element.
    #[track_caller]
    pub fn greens(&self, label: &str) -> [u8; 2] {
        let colour = self.within(label);
        let share = |step: usize| 0.2 + step as f32 / 40.0;
        let greens = || (0..576).map(|at| colour(share(at % 24), share(at / 24))[1]);
        [greens().min().unwrap(), greens().max().unwrap()]
    }

    #[track_caller]
    pub fn within(&self, label: &str) -> impl Fn(f32, f32) -> Rgb + use<'_> {
        let element = self.driver.find(label);
        let (corner, size, width) =
            (element.absolute_position(), element.size(), self.driver.window.window().size().width);
        move |across, down| {
            let (x, y) = (corner.x + across * size.width, corner.y + down * size.height);
            self.pixels[y as usize * width as usize + x as usize]
        }
    }
}

pub fn is_near(seen: Rgb, wanted: Rgb) -> bool {
    seen.into_iter().zip(wanted).all(|(seen, wanted)| seen.abs_diff(wanted) <= 24)
}
