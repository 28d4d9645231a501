//! A maze's difficulty as a number.

/// The work of solving a maze, as a rung on a ladder whose rungs are 2% apart. Scores are whole
/// rungs, so that a band can be one rung and still be hit, however many mazes share a section.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    /// The ratio between the work of one rung and that of the rung below.
    const RUNG: f64 = 1.02;
    /// The scores at which a second, third, fourth and fifth star are earned.
    const STARS: [f64; 4] = [8.0, 20.0, 50.0, 120.0];

    pub fn of(work: f64) -> Self {
        Self((libm::log(work.max(1.0)) / libm::log(Self::RUNG)).round() as i32)
    }

    pub fn work(self) -> f64 {
        libm::pow(Self::RUNG, self.0.into())
    }

    /// Returns the number that the report shows: the work in tens of steps, to three figures.
    pub fn value(self) -> f64 {
        let value = self.work() / 10.0;
        let scale =
            [1000.0, 100.0, 10.0].into_iter().find(|scale| value * scale < 1000.0).unwrap_or(1.0);
        (value * scale).round() / scale
    }

    pub fn stars(self) -> usize {
        1 + Self::STARS.iter().filter(|&&min_value| self.value() >= min_value).count()
    }
}
