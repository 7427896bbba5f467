//! From the terminal's input to the app's own events, on a thread of its own.

#[cfg(any(windows, test))]
mod burst;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod paste;
mod translate;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use unix::listen;
#[cfg(windows)]
pub use windows::listen;
