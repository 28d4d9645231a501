//! The eight ways that a word can read.

/// The numbers enter seeds. Opposites differ by four.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Direction {
    Right = 0,
    Down = 1,
    DownRight = 2,
    UpRight = 3,
    Left = 4,
    Up = 5,
    UpLeft = 6,
    DownLeft = 7,
}

impl Direction {
    /// The easiest first.
    pub const ALL: [(&'static str, Self); 8] = [
        ("right", Self::Right),
        ("down", Self::Down),
        ("down-right", Self::DownRight),
        ("up-right", Self::UpRight),
        ("left", Self::Left),
        ("up", Self::Up),
        ("up-left", Self::UpLeft),
        ("down-left", Self::DownLeft),
    ];

    pub fn all() -> [Self; 8] {
        Self::ALL.map(|(_, direction)| direction)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// In rows and in columns.
    pub fn step(self) -> [isize; 2] {
        [[0, 1], [1, 0], [1, 1], [-1, 1], [0, -1], [-1, 0], [-1, -1], [1, -1]][self as usize]
    }

    /// The same for opposites.
    pub fn axis(self) -> usize {
        self as usize % 4
    }

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 4) % 8].1
    }
}
