//! What a rule is drawn as, or where it holds with no drawing.

/// The things that a sentence can be about. Each stands for some groups of cells.
///
/// Drawings are shared out in this order, so that the circle of an arrow is not also an odd circle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Figure {
    /// A circle or a pill, and then the cells of one arrow that leaves it.
    Arrow,
    /// A line from a bulb to one of its tips.
    Thermo,
    /// A line from one circle to the next.
    CircledLine,
    /// A line from one diamond to the next.
    DiamondLine,
    /// A line through the centres of cells.
    Line,
    /// A diagonal of the whole grid that has a line on it.
    MainDiagonal,
    /// The diagonal at which an arrow outside the grid points. Its label is the number there.
    PointedDiagonal,
    /// The row or column beside a number outside the grid, nearest cell first.
    Outside,
    /// The first three cells of the same.
    OutsideThree,
    /// A dashed outline, with the label in its corner.
    Cage,
    /// The two cells beside a dot.
    Dot,
    /// The two cells beside a letter, such as an X.
    Letter,
    /// The two cells beside a sign such as `>`, the larger first.
    Sign,
    /// The four cells round a circle on a corner.
    Corner,
    /// A cell with small arrowheads that point out of it.
    Peak,
    /// A cell with small arrowheads that point into it.
    Well,
    /// A cell with a circle.
    Circle,
    /// A cell with a square.
    Square,
    /// Touching cells that have the same tint.
    Shading,
    /// A box that the sentence names, by its number or as the central one.
    NamedBox,
    /// Every two cells that are a knight's move apart.
    KnightMoves,
    /// Every diagonal of any length, and so every two cells that touch at a corner.
    Diagonals,
    /// Every two cells that share an edge on which nothing is drawn.
    BareEdges,
    /// Every row and column, and so every two cells that share an edge.
    RowsAndColumns,
    /// The whole grid, as one group in reading order.
    Grid,
}

impl Figure {
    /// A pattern for the words that name it. With none, a wording's own words tell that it is meant.
    pub(crate) fn nouns(self) -> &'static str {
        match self {
            Figure::Arrow => "arrow",
            Figure::Thermo => "thermo|bulb",
            Figure::CircledLine | Figure::DiamondLine | Figure::Line => "line",
            Figure::MainDiagonal => "diagonal",
            Figure::PointedDiagonal => {
                "diagonal|outside .. arrow|arrow .. outside|outside .. given direction"
            }
            Figure::Outside | Figure::OutsideThree => "outside",
            Figure::Cage => "cage|killer",
            Figure::Dot => "dot|kropki|@ circle|small circle|circle join|circle .. between",
            Figure::Corner => "circle|quad|corner .. surround|around .. dot",
            Figure::Circle => "circle",
            Figure::Square => "square",
            Figure::Shading => "shaded|colour|window|@",
            Figure::NamedBox => "center .. box|box #|box .. center",
            Figure::KnightMoves => "knight",
            Figure::Diagonals => {
                "diagonally adjacent|diagonal adjacent|diagonal pair|touch diagonally"
            }
            Figure::RowsAndColumns => "adjacent|domino|row or column|horizontally or vertically",
            Figure::Letter | Figure::Sign | Figure::Peak | Figure::Well => "",
            Figure::BareEdges | Figure::Grid => "",
        }
    }

    /// The further words with which any sentence may describe it.
    pub(crate) fn words(self) -> &'static str {
        match self {
            Figure::Arrow => "circle join pill oval base bulb tail shaft stem line head tip path",
            Figure::Thermo => "line circle round end tip shape join stem",
            Figure::CircledLine => "circle end join between either bulb",
            Figure::DiamondLine => "diamond end join either",
            Figure::Line => "colour straight loop closed long short entire whole filled path",
            Figure::MainDiagonal => {
                "main long major line either positive negative 2 $ sudoku leading ne nw se sw"
            }
            Figure::PointedDiagonal => "outside arrow point direction little killer",
            Figure::Outside | Figure::OutsideThree => {
                "row column direction side edge border left right top bottom above below \
                beside adjacent next start view see seen look read"
            }
            Figure::Cage => {
                "top left corner region area line outline surround enclose sometimes shape filled"
            }
            Figure::Dot => {
                "join between adjacent orthogonal domino side either edge border filled share"
            }
            Figure::Letter => {
                "join between adjacent orthogonal domino side either edge border symbol \
                sign letter roman"
            }
            Figure::Sign => "join between adjacent orthogonal symbol edge next",
            Figure::Corner => {
                "surround touch around adjacent join 4 2x2 square corner intersection area"
            }
            Figure::Peak | Figure::Well => "arrow point facing inward outward shaded center",
            Figure::Circle | Figure::Square => "shaded filled colour background",
            Figure::Shading => "region area shape background group square set colour",
            Figure::NamedBox => "# region",
            Figure::KnightMoves => "chess move apart away join see another share",
            Figure::Diagonals => "touch corner share",
            Figure::BareEdges | Figure::RowsAndColumns => {
                "orthogonal adjacent horizontally vertically"
            }
            Figure::Grid => "",
        }
    }

    /// Whether its nouns also describe other figures, as "blue" does a line, so that they name it only if no other
    /// figure is named.
    pub(crate) fn is_vague(self) -> bool {
        matches!(self, Figure::RowsAndColumns | Figure::Shading)
    }

    /// Whether setters tell such figures apart by colour. The colours in a sentence about any other are only a
    /// description.
    pub fn has_color(self) -> bool {
        self.is_drawn() && !matches!(self, Figure::Arrow | Figure::Letter | Figure::Sign)
    }

    /// Whether it is something that the setter draws.
    pub fn is_drawn(self) -> bool {
        self <= Figure::Shading
    }
}
