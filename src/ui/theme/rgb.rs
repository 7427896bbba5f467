//! Colours that can be mixed.

use ratatui::style::Color;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

/// From `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb([red, green, blue])
}

impl Rgb {
    /// This colour, moved `share` of the way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f32::from(self.0[channel]), f32::from(other.0[channel]));
            (from + (to - from) * share + 0.5) as u8
        }))
    }

    pub fn exact(self) -> Color {
        let [red, green, blue] = self.0;
        Color::Rgb(red, green, blue)
    }

    /// The nearest of the 256 colours. Worked out, not searched for, as every pixel needs it.
    pub fn indexed(self) -> Color {
        let steps = self.0.map(|value| if value < 48 { 0 } else { (value.max(75) - 35) / 40 });
        let in_cube = steps.map(|step| if step == 0 { 0 } else { 55 + 40 * step });
        let mean = self.0.iter().map(|&value| u32::from(value)).sum::<u32>() / 3;
        let shade = (mean.saturating_sub(3) / 10).min(23) as u8;
        let distance = |to: [u8; 3]| -> u32 {
            (0..3).map(|channel| u32::from(to[channel].abs_diff(self.0[channel])).pow(2)).sum()
        };
        Color::Indexed(match distance(in_cube) <= distance([8 + 10 * shade; 3]) {
            true => 16 + 36 * steps[0] + 6 * steps[1] + steps[2],
            false => 232 + shade,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_of_the_palette_is_its_own_nearest() {
        let found = [0x000000, 0x5f0000, 0xff8700, 0x5fd7ff, 0x262626, 0xeeeeee, 0xffffff]
            .map(|hex| rgb(hex).indexed());
        assert_eq!(found, [16, 52, 208, 81, 235, 255, 231].map(Color::Indexed));
    }
}
