//! The only code that reads and writes files: the real [`Storage`](crate::game::files::Storage).

mod disk;
#[cfg(test)]
mod tests;

pub use disk::Disk;
