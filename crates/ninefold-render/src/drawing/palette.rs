//! The colours and the strokes of a board on a screen.

use crate::shapes::{Color, INK, Stroke, dashed, solid};

pub(super) const WHITE: Color = 0xffffff;
/// The colour of row, column and region numbers.
pub(super) const FAINT: Color = 0x6b7280;
/// The colour of the small words with which a rule tags a cell.
pub(crate) const TAG: Color = 0x555b66;
pub(super) const ENTRY: Color = 0x1d4ed8;
pub(super) const CANDIDATE: Color = 0xc81e1e;

/// The background of a cell that a step shades.
pub(super) const SHADED_CELL: Color = 0xfdf3c9;
/// The background of a cell that a rule shades.
pub(super) const TINTED_CELL: Color = 0xe3e6ec;
pub(super) const SHADED_AND_TINTED_CELL: Color = 0xe9dca6;
pub(super) const CITED_CELL: Color = 0xdcecfd;
pub(super) const WRONG_CELL: Color = 0xfdd5d5;

pub(super) const PLACED: Color = 0x15803d;
pub(super) const PLACED_EDGE: Stroke = solid(0x052e16, 1.3);
pub(super) const REMOVED: Color = 0xfecaca;
pub(super) const REMOVED_SLASH: Stroke = solid(0xe11d1d, 1.5);
pub(super) const WRONG_SLASH: Stroke = solid(CANDIDATE, 2.5);
pub(super) const BLOCKER: Color = 0xfed7aa;
pub(super) const BLOCKER_EDGE: Stroke = solid(0xc2410c, 1.5);
pub(super) const BLOCKED_CROSS: Stroke = solid(0xc2410c, 2.5);
pub(super) const RAY: Stroke = solid(0xfdba74, 3.0);

pub(super) const THIN_GRID_LINE: Stroke = solid(0xaab1bd, 1.0);
pub(super) const THICK_GRID_LINE: Stroke = solid(INK, 3.0);
pub(super) const STRONG_LINK: Stroke = solid(0x0f766e, 2.4);
pub(super) const WEAK_LINK: Stroke = dashed(0x6d28d9, 1.8);
