//! The wordings of sentences that add no rule.

use crate::figure::Figure::{Arrow, Cage, Corner, Grid, Line, PointedDiagonal, Thermo};
use crate::wording::Wording;

const USUAL_WORDS: &str = "row column box region once time distinct fill filled enter insert complete \
    empty square 1 $ through irregular irregularly jigsaw outline border bordered shape area group 2x2 \
    inclusive between trick rectangle";

const MARK_WORDS: &str =
    "dot kropki x v letter consecutive ratio double 1 2 5 10 sum adjacent still";

pub(crate) const WORDINGS: &[Wording] = &[
    // The usual rules.
    Wording::on(&[Grid]).saying(&["sudoku|usual rule|1 $ each|1 through $ each|each 1 $|each 1 through $"]).with_words(USUAL_WORDS),
    Wording::on(&[Grid])
        .saying(&["row .. column|column .. row|region|box", "once|distinct|1 $|1 through $"])
        .unless("row 1|column 1")
        .with_words(USUAL_WORDS),
    // That a mark is missing says nothing.
    Wording::on(&[Grid])
        .saying(&["not .. all .. given|not .. each .. given|all .. not .. given|not negative|\
            negative .. not"])
        .with_words(
            "allowed negative dot kropki x v circle sign symbol inequality line arrow cage square quad \
            thermo consecutive ratio double 1 2 5 10 sum adjacent still odd even partial marking",
        ),
    Wording::on(&[Grid])
        .saying(&["other .. may .. not .. given|other .. may|may .. other .. not .. given|\
            may .. other|not .. may still|unmarked .. may"])
        .unless("not consecutive|not sum|not other")
        .with_words(MARK_WORDS),
    Wording::on(&[Grid])
        .saying(&["absence|lack", "not information|nothing|not .. anything"])
        .with_words(MARK_WORDS),
    Wording::on(&[Grid])
        .saying(&["not dot .. may .. either not|unmarked .. may .. either not"])
        .with_words("between condition"),
    Wording::on(&[Grid]).saying(&["1 2|1 and 2", "may", "dot"]).with_words("join either between"),
    // What a rule leaves open.
    Wording::on(&[Line, Arrow, Cage, PointedDiagonal, Corner, Grid])
        .saying(&["repeatable"])
        .with_words("allowed otherwise sum circle segment unless forbidden prohibited freely even group"),
    Wording::on(&[Grid]).saying(&["any order"]).with_words("line arranged"),
    Wording::on(&[Line, Grid])
        .saying(&["may", "different|differ|vary"])
        .with_words("sum n segment line between another box"),
    // How the drawings run, which they show anyway.
    Wording::on(&[Line, Arrow, Thermo, Cage, Grid])
        .saying(&["not branch|not overlap|not bend|not cross|not share|not turn|not diverge|straight"])
        .with_words(
            "not branch overlap bend cross share turn diverge intersect intersection go move \
            orthogonal through continue proceed run travel group segment",
        ),
    Wording::on(&[Line]).saying(&["divided .. segment|split .. segment|broken .. segment"]).with_words("not overlap"),
    // Fog.
    Wording::on(&[Grid])
        .saying(&["fog|foggy|guess|guesswork|bifurcation|correct .. reveal|correct .. clear|\
            incorrect .. not"])
        .with_words(
            "conceal lift start mostly cause remove additional obscure war dynamic cover partially \
            partly correctly enter surround area around possibly more somewhere elsewhere not may \
            necessary adjacent own hidden hide initially part uncover new illuminate light dispel \
            disperse dissipate solve beneath under underneath behind away region diagonally \
            orthogonal nearby touch potentially sometimes certain lit fill filled shrouded logically \
            logic deduce previously already beginning once progress most least extra outside next portion locations \
            information 8 trial error anything nothing wrong view trigger progressively often \
            minimum encouraged gradually",
        ),
];
