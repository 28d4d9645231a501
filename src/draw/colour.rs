//! Opaque colours, and their grey and CMYK forms.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// Returns the grey that covers at least `share` of the paper.
    pub fn tint(share: f64) -> Self {
        Self([(255.0 * (1.0 - share)) as u8; 3])
    }

    pub fn is_grey(self) -> bool {
        self.0[0] == self.0[1] && self.0[1] == self.0[2]
    }

    /// Returns the brightness by the weights of ITU-R BT.601.
    pub fn brightness(self) -> u8 {
        let [red, green, blue] = self.0.map(u32::from);
        ((299 * red + 587 * green + 114 * blue + 500) / 1000) as u8
    }

    pub fn to_grey(self) -> Self {
        Self([self.brightness(); 3])
    }

    /// Returns the contrast ratio of WCAG 2, from 1 to 21.
    pub fn contrast(self, other: Self) -> f64 {
        let luminance = |colour: Self| {
            let [red, green, blue] = colour.0.map(|part| match f64::from(part) / 255.0 {
                dark @ ..=0.04045 => dark / 12.92,
                light => libm::pow((light + 0.055) / 1.055, 2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        let ratio = luminance(self) / luminance(other);
        ratio.max(1.0 / ratio)
    }

    /// Returns whichever of two colours contrasts more with this one.
    pub fn most_legible(self, [first, second]: [Self; 2]) -> Self {
        if self.contrast(first) >= self.contrast(second) { first } else { second }
    }

    /// Returns black or white, whichever is more legible as text on this colour.
    pub fn ink(self) -> Self {
        self.most_legible([Self::BLACK, Self::WHITE])
    }

    /// Blends this colour with `other`, which makes up `share` of the result.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let blend = |channel: usize| {
            f64::from(self.0[channel]) * (1.0 - share) + f64::from(other.0[channel]) * share
        };
        Self([0, 1, 2].map(|channel| blend(channel).round() as u8))
    }

    /// Returns the share of the paper that the heaviest ink covers.
    pub fn coverage(self) -> f64 {
        1.0 - f64::from(self.0.into_iter().min().unwrap_or(0)) / 255.0
    }

    /// Returns this colour laid over white paper at `opacity`.
    pub fn on_white(self, opacity: f64) -> Self {
        Self(self.0.map(|part| (255.0 - (255.0 - f64::from(part)) * opacity).round() as u8))
    }

    /// Darkens this colour until its coverage is at least `share`. A colour that is nearly white
    /// becomes white instead.
    pub fn at_least(self, share: f64) -> Self {
        let coverage = self.coverage();
        if coverage >= share {
            self
        } else if coverage < share / 3.0 {
            Self::WHITE
        } else {
            // The extra is one step in 255, so that rounding cannot leave it too pale.
            self.on_white((share + 0.004) / coverage)
        }
    }

    /// Returns cyan, magenta, yellow and black from 0 to 1, together at most `limit`.
    /// All the grey goes to the black ink, so black is 100% K and nothing else.
    pub fn to_cmyk(self, limit: f64) -> [f64; 4] {
        let parts = self.0.map(|part| f64::from(part) / 255.0);
        let light = parts.into_iter().fold(0.0, f64::max);
        let black = 1.0 - light;
        let inks = parts.map(|part| if light > 0.0 { 1.0 - part / light } else { 0.0 });
        // Stay a little under, so that rounding cannot pass the limit.
        let scale = ((limit - 0.01 - black) / inks.iter().sum::<f64>().max(1e-9)).min(1.0);
        [inks[0] * scale, inks[1] * scale, inks[2] * scale, black]
    }

    pub fn hex(self) -> String {
        format!("#{:02x}{:02x}{:02x}", self.0[0], self.0[1], self.0[2])
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.trim()
            .strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|b| b.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(|bits| Self([(bits >> 16) as u8, (bits >> 8) as u8, bits as u8]))
            .ok_or_else(|| format!("\"{text}\" is not a colour like \"#1f6fb2\""))
    }
}
