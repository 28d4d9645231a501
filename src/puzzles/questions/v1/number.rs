//! A number in a sum, which is kept exactly.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Whole(i64),
    /// So many tenths or hundredths, and then 10 or 100.
    Decimal(i64, i64),
    /// The numerator and the denominator.
    Fraction(i64, i64),
}

fn common_factor(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { common_factor(b, a % b) }
}

impl Number {
    /// Returns its numerator and its denominator.
    pub fn ratio(self) -> (i64, i64) {
        match self {
            Self::Whole(number) => (number, 1),
            Self::Decimal(parts, per_unit) | Self::Fraction(parts, per_unit) => (parts, per_unit),
        }
    }

    /// Returns it with so many ones, tenths, eighths or the like added.
    pub fn plus(self, steps: i64) -> Self {
        match self {
            Self::Whole(number) => Self::Whole(number + steps),
            Self::Decimal(parts, per_unit) => Self::Decimal(parts + steps, per_unit),
            Self::Fraction(above, below) => Self::Fraction(above + steps, below),
        }
    }

    pub fn equals(self, other: Self) -> bool {
        let ((a, b), (c, d)) = (self.ratio(), other.ratio());
        a * d == b * c
    }

    pub fn is_within(self, limit: i64) -> bool {
        let (above, below) = self.ratio();
        above <= limit * below
    }

    pub fn in_lowest_terms(self) -> Self {
        let Self::Fraction(above, below) = self else { return self };
        let factor = common_factor(above, below);
        Self::Fraction(above / factor, below / factor)
    }

    /// A decimal loses the zeros at its end, so that each amount is written in one way.
    pub fn written(self, decimal_mark: char) -> String {
        match self {
            Self::Whole(number) => number.to_string(),
            Self::Fraction(above, below) => format!("{above}/{below}"),
            Self::Decimal(parts, per_unit) => {
                let places = per_unit.ilog10() as usize;
                let text =
                    format!("{}{decimal_mark}{:0places$}", parts / per_unit, parts % per_unit);
                text.trim_end_matches('0').trim_end_matches(decimal_mark).to_owned()
            }
        }
    }
}
