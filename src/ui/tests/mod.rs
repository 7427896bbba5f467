//! The whole app without a terminal: events go in, and the screen is read.

mod authoring;
mod authoring_aids;
mod authoring_files;
mod authoring_ideas;
mod authoring_missions;
mod coaching;
mod colours;
mod expedition;
mod front_door;
mod harness;
mod late_answers;
mod missions;
mod modes;
mod opening;
mod proving;
mod receiving;
mod roads;
mod robustness;
mod routes;
mod screens;
mod stars;
mod windows;
mod workshop;
mod workshop_windows;
