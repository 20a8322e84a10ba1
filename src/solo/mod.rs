//! What the games for one share: their modes, records and statistics, and the stopwatch.

mod chooser;
mod records;
mod results;
mod stopwatch;

pub use chooser::{Chooser, Mode, Offers};
pub use records::Records;
pub use results::{Bests, Solo, describe, page_of_scores, page_of_wins, statistics};
pub use stopwatch::{Stopwatch, timed_result, written_seconds, written_time};
