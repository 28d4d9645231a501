//! The sets of art that one name asks for. Mazes depend on each set's shapes, so those may not change.

pub struct ArtSet {
    pub name: &'static str,
    pub shapes: &'static [&'static str],
    /// Each by its start picture.
    pub pairs: &'static [&'static str],
}

const fn set(
    name: &'static str,
    shapes: &'static [&'static str],
    pairs: &'static [&'static str],
) -> ArtSet {
    ArtSet { name, shapes, pairs }
}

pub const ART_SETS: [ArtSet; 8] = [
    set(
        "christmas",
        &["tree", "bell", "snowman", "star", "gift", "stocking"],
        &["santa", "reindeer", "snowman"],
    ),
    set(
        "halloween",
        &["pumpkin", "ghost", "cat", "moon", "bat", "witch-hat"],
        &["ghost", "bat", "spider"],
    ),
    set(
        "easter",
        &["egg", "bunny", "flower", "butterfly", "chick", "tulip"],
        &["rabbit", "chick", "bee"],
    ),
    set(
        "birthday",
        &["cake", "balloon", "gift", "crown", "heart", "star"],
        &["balloon", "teddy", "candle"],
    ),
    set(
        "dinosaurs",
        &["t-rex", "longneck", "stegosaurus", "triceratops", "volcano", "footprint"],
        &["t-rex", "longneck", "stegosaurus"],
    ),
    set(
        "sea",
        &["fish", "whale", "turtle", "octopus", "boat", "shell"],
        &["fish", "ship", "turtle"],
    ),
    set(
        "space",
        &["rocket", "planet", "moon", "star", "sun", "ufo"],
        &["rocket", "astronaut", "ufo"],
    ),
    set(
        "vehicles",
        &["car", "truck", "train", "plane", "boat", "rocket"],
        &["car", "train", "plane"],
    ),
];

impl ArtSet {
    pub fn names() -> Vec<&'static str> {
        ART_SETS.iter().map(|set| set.name).collect()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ART_SETS.iter().find(|set| set.name == name)
    }
}
