//! Named sets of pictures, such as `christmas`.

pub struct ArtSet {
    pub name: &'static str,
    /// Each pair is named by its start picture.
    pub pairs: &'static [&'static str],
}

const ART_SETS: [ArtSet; 8] = [
    ArtSet { name: "christmas", pairs: &["santa", "reindeer", "snowman"] },
    ArtSet { name: "halloween", pairs: &["ghost", "bat", "spider"] },
    ArtSet { name: "easter", pairs: &["rabbit", "chick", "bee"] },
    ArtSet { name: "birthday", pairs: &["balloon", "teddy", "candle"] },
    ArtSet { name: "dinosaurs", pairs: &["t-rex", "longneck", "stegosaurus"] },
    ArtSet { name: "sea", pairs: &["fish", "ship", "turtle"] },
    ArtSet { name: "space", pairs: &["rocket", "astronaut", "ufo"] },
    ArtSet { name: "vehicles", pairs: &["car", "train", "plane"] },
];

impl ArtSet {
    pub fn names() -> Vec<&'static str> {
        ART_SETS.iter().map(|set| set.name).collect()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ART_SETS.iter().find(|set| set.name == name)
    }
}
