//! How one game's margins and accuracies turn into ratings.

/// What the levels are worth, from games between them; see `docs/engines/study.md`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub ratings: [i32; 6],
    /// Each level's mean accuracy, in per cent.
    pub accuracies: [f32; 6],
    /// The difference of ratings that one point of margin stands for.
    pub rating_a_point: f32,
}

impl Scale {
    /// The rating on the straight line through the two levels whose accuracies are nearest.
    pub(super) fn rating_for(&self, accuracy: f32) -> f32 {
        let upper = self.accuracies.partition_point(|level| *level < accuracy).clamp(1, 5);
        let [low, high] = [upper - 1, upper];
        let share =
            (accuracy - self.accuracies[low]) / (self.accuracies[high] - self.accuracies[low]);
        let step = (self.ratings[high] - self.ratings[low]) as f32;
        self.ratings[low] as f32 + share.clamp(-1.0, 2.0) * step
    }
}
