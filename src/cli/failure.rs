//! The error that ends a command.

/// Why a command failed, ready to be printed.
pub struct Failure(pub String);

impl Failure {
    pub fn new(cause: impl std::fmt::Display, help: &str) -> Self {
        Self(format!("error: {cause}\n  help: {help}"))
    }
}

impl From<puzzlebook::Error> for Failure {
    fn from(error: puzzlebook::Error) -> Self {
        Self(error.to_string())
    }
}
