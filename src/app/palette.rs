//! The colours of every front end and chart, in light and dark.

use std::fmt;

use super::dialogue::Tone;
use crate::games::Outcome;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rgb(pub u8, pub u8, pub u8);

/// `C` is the type that a toolkit has for a colour.
#[derive(Clone, Copy)]
pub struct Palette<C = Rgb> {
    pub page: C,
    pub card: C,
    /// Tiles, stripes and ordinary buttons.
    pub inset: C,
    pub line: C,
    /// The edge of a control.
    pub outline: C,
    pub text: C,
    pub weak: C,
    pub accent: C,
    pub notice: C,
    pub player: C,
    pub computer: C,
    /// A bar needs less contrast than text, so it can be easier to tell from the player's.
    pub computer_bar: C,
    pub grid: C,
    pub band: C,
}

const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    Rgb(red, green, blue)
}

pub const LIGHT: Palette = Palette {
    page: rgb(0xECEAE3),
    card: rgb(0xFFFFFF),
    inset: rgb(0xF5F3EE),
    line: rgb(0xDAD7CD),
    outline: rgb(0x858A96),
    text: rgb(0x1B2130),
    weak: rgb(0x555C6B),
    accent: rgb(0x3D45B8),
    notice: rgb(0x845200),
    player: rgb(0x0A6C6A),
    computer: rgb(0xAD3F14),
    computer_bar: rgb(0xC85526),
    grid: rgb(0xE4E2DA),
    band: rgb(0xD3D6F5),
};

pub const DARK: Palette = Palette {
    page: rgb(0x12151C),
    card: rgb(0x1D222D),
    inset: rgb(0x282E3C),
    line: rgb(0x394152),
    outline: rgb(0x737C91),
    text: rgb(0xEEF0F5),
    weak: rgb(0xADB4C3),
    accent: rgb(0xA5AEFF),
    notice: rgb(0xF2C261),
    player: rgb(0x5AD1C5),
    computer: rgb(0xFFA077),
    computer_bar: rgb(0xFFA077),
    grid: rgb(0x394152),
    band: rgb(0x434A78),
};

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:02x}{:02x}{:02x}", self.0, self.1, self.2)
    }
}

impl Palette {
    /// A CSS variable for each colour.
    pub fn css(&self) -> String {
        let mut variables = String::new();
        self.map(|name, colour| variables += &format!("--{name}:{colour};"));
        variables
    }
}

impl<C: Copy> Palette<C> {
    /// The same colours in another type. `convert` also gets each one's name.
    pub fn map<T>(&self, mut convert: impl FnMut(&'static str, C) -> T) -> Palette<T> {
        macro_rules! converted {
            ($($name:ident)*) => { Palette { $($name: convert(stringify!($name), self.$name)),* } };
        }
        converted!(page card inset line outline text weak accent notice player computer computer_bar grid band)
    }

    /// For text.
    pub fn outcome(&self, outcome: Outcome) -> C {
        match outcome {
            Outcome::Player => self.player,
            Outcome::Computer => self.computer,
            Outcome::Tie => self.weak,
        }
    }

    pub fn bar(&self, outcome: Outcome) -> C {
        match outcome {
            Outcome::Player => self.player,
            Outcome::Computer => self.computer_bar,
            Outcome::Tie => self.outline,
        }
    }

    pub fn tone(&self, tone: Tone) -> C {
        match tone {
            Tone::Plain | Tone::Heading => self.text,
            Tone::Notice => self.notice,
            Tone::Advice => self.accent,
            Tone::Result(outcome) => self.outcome(outcome),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it.
    fn contrast(a: Rgb, b: Rgb) -> f64 {
        let linear = |channel: u8| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        };
        let [a, b] = [a, b].map(|Rgb(r, g, b)| {
            0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05
        });
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_meets_wcag_aa_in_both_themes() {
        for p in [LIGHT, DARK] {
            for ink in [p.text, p.weak, p.accent, p.notice, p.player, p.computer] {
                for paper in [p.page, p.card, p.inset] {
                    assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}");
                }
            }
            assert!(contrast(p.outline, p.card) >= 3.0);
        }
    }
}
