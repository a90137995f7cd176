//! Puts elements together into the figures that a sentence can be about.

mod arrows;
mod instance;
mod lines;
mod marks;
mod stock;
mod undrawn;

pub(crate) use instance::Instance;
use ninefold_base::Cell;
use ninefold_prose::Figure;
pub(crate) use stock::Stock;

use crate::element::Form;
use crate::palette::Paint;

impl Stock<'_> {
    /// Every figure of one kind that the free elements make.
    pub fn instances(&self, figure: Figure) -> Vec<Instance> {
        let size = self.layout.size();
        let plain = |groups: Vec<Vec<Cell>>| {
            groups.into_iter().map(|cells| Instance::new(Paint::WHITE, cells, Vec::new())).collect()
        };
        match figure {
            Figure::Arrow => self.arrows(),
            Figure::Thermo => self.thermos(),
            Figure::CircledLine => self.lines_between(&[Form::Circle, Form::Square]),
            Figure::DiamondLine => self.lines_between(&[Form::Diamond]),
            Figure::Line => self.lines(),
            Figure::MainDiagonal => self.main_diagonals(),
            Figure::PointedDiagonal => self.pointed_diagonals(),
            Figure::Outside => self.singles(&[Form::Outside]),
            Figure::OutsideThree => self.first_three(),
            Figure::Cage => self.singles(&[Form::Cage]),
            Figure::Dot => self.singles(&[Form::Dot]),
            Figure::Letter => self.singles(&[Form::Letter]),
            Figure::Sign => self.singles(&[Form::Sign]),
            Figure::Corner => self.singles(&[Form::Corner]),
            Figure::Peak => self.extremes(Form::OutwardHead),
            Figure::Well => self.extremes(Form::InwardHead),
            Figure::Circle => self.singles(&[Form::Circle]),
            Figure::Square => self.squares(),
            Figure::Shading => self.areas(),
            Figure::NamedBox => plain(undrawn::blocks(self.layout)),
            Figure::KnightMoves => plain(undrawn::pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)], size)),
            Figure::Diagonals => plain(undrawn::straight_lines(&[(1, 1), (1, -1)], size)),
            Figure::BareEdges => plain(undrawn::bare_edges(self.elements, size)),
            Figure::RowsAndColumns => plain(undrawn::straight_lines(&[(0, 1), (1, 0)], size)),
            Figure::Grid => plain(vec![Cell::all_in(size).collect()]),
        }
    }
}
