//! Sentences that add no rule.

use crate::figure::Figure::{self, *};
use crate::wording::Wording;

const ANY_DRAWN: &[Figure] = &[Line, Arrow, Thermo, Cage, PointedDiagonal, Corner, Grid];

pub(crate) const WORDINGS: &[Wording] = &[
    // The usual rules.
    Wording::on(&[Grid])
        .saying(&["sudoku|row .. column|column .. row|usual rule|1 $ each empty|1 through $ each empty"])
        .with_words(
            "row column box region once time distinct fill filled enter insert complete empty 1 $ through \
            irregular irregularly jigsaw outline border bordered shape area group 2x2 inclusive between different",
        ),
    Wording::on(&[Grid]).saying(&["region|box", "once|distinct|1 $|1 through $"]).with_words(
        "fill once 1 $ through irregular jigsaw outline border shape",
    ),
    Wording::on(&[Grid])
        .saying(&["not .. all .. given|not .. each .. given|all .. not .. given|not negative|negative .. not"])
        .with_words(
            "necessarily allowed negative dot kropki x v circle sign symbol inequality line arrow cage square \
            quad thermo consecutive ratio double 1 2 5 10 sum adjacent still odd even partial marking",
        ),
    Wording::on(&[Grid])
        .saying(&["other .. may|may .. other|not .. may still|unmarked .. may|absence|lack"])
        .with_words(
            "not dot kropki x v letter consecutive ratio double 1 2 5 10 sum adjacent still join between \
            unmarked information nothing anything imply",
        ),
    Wording::on(&[Grid]).saying(&["1 2|1 and 2", "may", "dot"]).with_words("join either between"),
    Wording::on(ANY_DRAWN).saying(&["repeatable"]).with_words(
        "allowed however though although otherwise sum circle segment unless not broken break violate forbidden prohibited by freely \
        even long group calculation",
    ),
    Wording::on(&[Grid]).saying(&["any order|not necessarily order"]).with_words("line arranged"),
    Wording::on(&[Line, Grid]).saying(&["may", "different|differ|vary"]).with_words(
        "sum n segment line between another however box",
    ),
    // How the drawings run, which they show anyway.
    Wording::on(&[Line, Arrow, Thermo, Cage, Grid])
        .saying(&["not branch|not overlap|not bend|not cross|not share|not turn|not diverge|straight"])
        .with_words(
            "branch overlap bend cross share turn diverge intersect intersection go move orthogonal through \
            continue proceed run travel group segment",
        ),
    Wording::on(&[Grid]).saying(&["fog|foggy|guess|guesswork|bifurcation|correct .. reveal|correct .. clear|incorrect .. not"]).with_words(
        "conceal lift start mostly cause remove additional obscure war dynamic cover partially partly correct \
        correctly enter clear reveal surround area around possibly more somewhere elsewhere not necessary \
        adjacent own hidden hide initially part uncover new illuminate light dispel disperse dissipate solve \
        solving beneath under underneath behind away region diagonally orthogonal nearby touch potentially \
        sometimes certain lit fill filled shrouded logically logic deduce previously already beginning once \
        progress next portion various locations information not 8 trial error anything nothing wrong visible view path uniqueness trigger progressively often minimum encouraged gradually",
    ),
];

/// Greetings and credits.
pub(crate) const CHAT: &str = "fun|good luck|enjoy|hello|happy|merry|love|thanks|thank|dedicated|birthday|memory|\
    inspired|tribute|congratulations|http|https|www|com|net|org|published|exported|collaboration|bifurcation|\
    created|tested|testing|i hope|hope you|cheers|welcome|christmas|valentine|anniversary|celebrate|celebration|subscribers";

/// What a rule speaks of. A sentence with one of these is no mere greeting.
pub(crate) const SUBJECT: &str = "digit|cell|row|column|box|rule|line|cage|number";

/// A remark that some drawings mean nothing.
pub(crate) const DECORATION: &str = "cosmetic|aesthetic|aesthetically|decorative|decoration|may be ignored|\
    can be ignored|no effect|not relevant|irrelevant|no meaning|not mean anything|not affect|for clarity only|\
    only for clarity|purely to|just for fun|avoid confusion|to distinguish|visual clarity|artistic";

/// A sentence with one of these may ask something, however friendly it is.
pub(crate) const DEMAND: &str = "must|cannot|sum|adjacent|digit|value";

/// With one of these, a clue does not mean what its own sentence says. None is ever taken for a misspelling.
pub(crate) const TRAPS: &str =
    "doubler|halver|negator|tripler|liar|lying|wrogn|false|invalid|cipher|toroidal";
