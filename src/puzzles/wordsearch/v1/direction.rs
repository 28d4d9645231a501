//! The eight ways that a word can read.

/// The discriminants are mixed into seeds, so they must not change. Opposites differ by four.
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
    /// Every direction with its name, easiest first.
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

    /// Returns how far one step moves, in rows down and in columns to the right.
    pub fn step(self) -> [isize; 2] {
        match self {
            Self::Right => [0, 1],
            Self::Down => [1, 0],
            Self::DownRight => [1, 1],
            Self::UpRight => [-1, 1],
            Self::Left => [0, -1],
            Self::Up => [-1, 0],
            Self::UpLeft => [-1, -1],
            Self::DownLeft => [1, -1],
        }
    }

    /// Returns a number from 0 to 3 that a direction shares only with its opposite.
    pub fn axis(self) -> usize {
        match self {
            Self::Right | Self::Left => 0,
            Self::Down | Self::Up => 1,
            Self::DownRight | Self::UpLeft => 2,
            Self::UpRight | Self::DownLeft => 3,
        }
    }

    /// Returns the direction with left and right exchanged.
    pub fn mirrored(self) -> Self {
        match self {
            Self::Down | Self::Up => self,
            Self::Right | Self::Left => self.opposite(),
            Self::DownRight => Self::DownLeft,
            Self::DownLeft => Self::DownRight,
            Self::UpRight => Self::UpLeft,
            Self::UpLeft => Self::UpRight,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Down => Self::Up,
            Self::DownRight => Self::UpLeft,
            Self::UpRight => Self::DownLeft,
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::UpLeft => Self::DownRight,
            Self::DownLeft => Self::UpRight,
        }
    }
}
