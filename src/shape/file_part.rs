//! The values of a shape's `use` key.

/// Which part of a file is the shape. The order of the variants enters seeds, so it is fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Use {
    Dark,
    Light,
    Silhouette,
}

impl Use {
    pub const ALL: [(&'static str, Self); 3] =
        [("dark", Self::Dark), ("light", Self::Light), ("silhouette", Self::Silhouette)];
}
