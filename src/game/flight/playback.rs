//! A place in a replay, which can play, pause and step.

use std::time::Duration;

const MAX_SPEED: u32 = 1 << 20;

#[derive(Debug, Clone)]
pub struct Playback {
    pub is_playing: bool,
    /// In steps, with the part of the next one that has passed.
    progress: f64,
    length: usize,
    /// Steps a second.
    speed: u32,
}

impl Playback {
    /// Paused at the beginning.
    pub fn new(length: usize, speed: u32) -> Self {
        Self { is_playing: false, progress: 0.0, length, speed }
    }

    pub fn position(&self) -> usize {
        self.progress as usize
    }

    pub fn speed(&self) -> u32 {
        self.speed
    }

    pub fn is_at_end(&self) -> bool {
        self.position() == self.length
    }

    /// Plays a replay of `length` steps from its beginning.
    pub fn restart(&mut self, length: usize) {
        *self = Self { is_playing: true, ..Self::new(length, self.speed) };
    }

    pub fn toggle(&mut self) {
        if self.is_at_end() {
            self.restart(self.length)
        } else {
            self.is_playing = !self.is_playing
        }
    }

    pub fn step_on(&mut self) {
        self.pause_at((self.position() + 1).min(self.length));
    }

    pub fn step_back(&mut self) {
        self.pause_at(self.position().saturating_sub(1));
    }

    pub fn pause_at(&mut self, position: usize) {
        self.progress = position as f64;
        self.is_playing = false;
    }

    pub fn faster(&mut self) {
        self.speed = (self.speed * 2).min(MAX_SPEED);
    }

    pub fn slower(&mut self) {
        self.speed = (self.speed / 2).max(1);
    }

    pub fn tick(&mut self, elapsed: Duration) {
        if self.is_playing {
            self.progress = (self.progress + elapsed.as_secs_f64() * f64::from(self.speed))
                .min(self.length as f64);
            self.is_playing = !self.is_at_end();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_plays_to_its_end_and_stops() {
        let mut playback = Playback::new(10, 4);
        playback.tick(Duration::from_secs(1));
        assert_eq!(playback.position(), 0);
        playback.toggle();
        for _ in 0..5 {
            playback.tick(Duration::from_millis(125));
        }
        assert_eq!(playback.position(), 2);
        playback.step_back();
        assert_eq!((playback.position(), playback.is_playing), (1, false));
        playback.toggle();
        playback.tick(Duration::from_secs(60));
        assert_eq!((playback.position(), playback.is_playing), (10, false));
    }
}
