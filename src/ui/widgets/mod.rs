//! The pieces that screens are drawn from. They read what they are given and keep nothing.

pub mod board;
pub mod camera;
pub mod footer;
mod lines;
pub mod menu;
pub mod meter;
mod minimap;
pub mod scene;
pub mod showcase;
mod sprites;
pub mod stage;
pub mod text;
