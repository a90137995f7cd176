//! Colours as prose names them.

/// A colour that has a common name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the name of a colour")]
pub enum Hue {
    Red,
    Orange,
    Brown,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
    Grey,
    Black,
    White,
}

impl Hue {
    /// Every hue.
    pub const ALL: [Hue; 12] = {
        use Hue::*;
        [Red, Orange, Brown, Yellow, Green, Teal, Blue, Purple, Pink, Grey, Black, White]
    };

    /// Its name, which is also its term.
    pub fn name(self) -> &'static str {
        match self {
            Hue::Red => "red",
            Hue::Orange => "orange",
            Hue::Brown => "brown",
            Hue::Yellow => "yellow",
            Hue::Green => "green",
            Hue::Teal => "teal",
            Hue::Blue => "blue",
            Hue::Purple => "purple",
            Hue::Pink => "pink",
            Hue::Grey => "grey",
            Hue::Black => "black",
            Hue::White => "white",
        }
    }
}

/// What tells two colours of one hue apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// The prose says "light" or "pale".
    Light,
    /// It says "dark".
    Dark,
}

/// A colour as a sentence describes it, such as "light blue".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tint {
    /// Its name.
    pub hue: Hue,
    /// The word before the name, if there is one.
    pub tone: Option<Tone>,
}
