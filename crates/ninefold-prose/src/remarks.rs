//! Sentences that state no rule, and whose words no vocabulary could list: greetings, and remarks on the artwork.

use crate::clause::Clause;
use crate::hue::Tint;

/// Greetings and credits. Like the other patterns here, it is matched against all the words of a sentence.
const GREETING: &str = "fun|good luck|enjoy|hello|happy|merry|love|thanks|thank|dedicated|birthday|memory|\
    inspired|tribute|congratulations|http|https|www|published|exported|collaboration|bifurcation|created|tested|\
    testing|i hope|hope you|cheers|welcome|christmas|valentine|anniversary|celebrate|celebration|subscribers|\
    stream|difficulty|set by";

/// What a rule speaks of. A sentence with one of these is no mere greeting.
const SUBJECT: &str = "cell|row|column|box|rule|number|constraint|corner|touch|odd|even|total|but";

/// A remark that some drawings mean nothing.
const DECORATION: &str = "cosmetic|aesthetic|aesthetically|decorative|decoration|may be ignored|can be ignored|\
    no effect|not relevant|irrelevant|no meaning|not mean anything|not affect|for clarity only|only for clarity|\
    purely to|just for fun|avoid confusion|to distinguish|visual clarity|artistic";

/// A sentence with one of these may ask something, however friendly it is.
const DEMAND: &str = "must|cannot|sum|adjacent|digit|value|not cosmetic|not decoration|not decorative|\
    not just|not only|not purely|not merely";

/// Drawings that the prose calls decoration.
#[derive(Clone, Debug)]
pub struct Decoration {
    /// Their colours, if it names any.
    pub tints: Vec<Tint>,
    /// Whether it speaks of colours or of shading as such.
    pub is_shading: bool,
}

/// `words` has all the words of a sentence, and `terms` its terms.
pub(crate) fn decoration(words: &Clause, terms: &Clause) -> Option<Decoration> {
    let is_remark = words.has(DECORATION) && !words.has(DEMAND);
    is_remark.then(|| Decoration { tints: terms.tints(), is_shading: terms.has("colour|shaded") })
}

/// The caller has seen that it matches no wording.
pub(crate) fn is_greeting(words: &Clause, terms: &Clause) -> bool {
    // A short word with a figure in it is a digit or a cell, as in "no 4s" and "r1c1".
    let is_digit = |word: &String| {
        word.len() <= 4 && word.contains(char::is_numeric) && word.parse::<u32>().is_err()
    };
    words.has(GREETING)
        && !words.has(DEMAND)
        && !words.has(SUBJECT)
        && !terms.names_figure()
        && !words.terms.iter().any(is_digit)
}
