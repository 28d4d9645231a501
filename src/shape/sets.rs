//! The sets of built-in shapes that one name asks for. Puzzles depend on each set's shapes and on
//! their order, so neither may change.

pub const SETS: [(&str, &[&str]); 8] = [
    ("christmas", &["tree", "bell", "snowman", "star", "gift", "stocking"]),
    ("halloween", &["pumpkin", "ghost", "cat", "moon", "bat", "witch-hat"]),
    ("easter", &["egg", "bunny", "flower", "butterfly", "chick", "tulip"]),
    ("birthday", &["cake", "balloon", "gift", "crown", "heart", "star"]),
    ("dinosaurs", &["t-rex", "longneck", "stegosaurus", "triceratops", "volcano", "footprint"]),
    ("sea", &["fish", "whale", "turtle", "octopus", "boat", "shell"]),
    ("space", &["rocket", "planet", "moon", "star", "sun", "ufo"]),
    ("vehicles", &["car", "truck", "train", "plane", "boat", "rocket"]),
];
