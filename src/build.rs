//! The campaign is built into the binary, so cargo must notice a level that is added or removed.

fn main() {
    println!("cargo::rerun-if-changed=levels");
}
