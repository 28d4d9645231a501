//! Tells Cargo about the templates, and the code whether it is built for development.

fn main() {
    // `include_dir!` does not tell Cargo which files it read.
    println!("cargo::rerun-if-changed=templates");

    // This stands in for `debug_assertions`, which Cargo.toml turns off.
    println!("cargo::rustc-check-cfg=cfg(dev_build)");
    if std::env::var("PROFILE").is_ok_and(|profile| profile == "debug") {
        println!("cargo::rustc-cfg=dev_build");
    }
}
