//! The colours and the strokes of a board on a screen.

use crate::shapes::{Color, INK, Stroke, dashed, solid};

pub(super) const WHITE: Color = 0xffffff;
/// The colour of row, column and region numbers.
pub(super) const FAINT: Color = 0x6b7280;
pub(super) const ENTRY: Color = 0x1d4ed8;
pub(super) const CANDIDATE: Color = 0xc81e1e;

/// The background of a cell that a step shades.
pub(super) const SHADED_CELL: Color = 0xfdf3c9;
pub(super) const SHADED_AND_TINTED_CELL: Color = 0xe9dca6;
pub(super) const CITED_CELL: Color = 0xdcecfd;
pub(super) const WRONG_CELL: Color = 0xfdd5d5;
/// Over a setter's drawings, these three take the place of those backgrounds, and look like them on white.
pub(super) const SHADED_WASH: Color = 0xf5c400;
pub(super) const CITED_WASH: Color = 0x4aa0f5;
pub(super) const WRONG_WASH: Color = 0xf52d2d;
pub(super) const WASH_ALPHA: u8 = 54;
pub(super) const FOG: Color = 0xb9bec7;
pub(super) const THIN_GRID_LINE_IN_FOG: Stroke = solid(0x8b929e, 1.0);

pub(super) const PLACED: Color = 0x15803d;
pub(super) const PLACED_EDGE: Stroke = solid(0x052e16, 1.3);
pub(super) const REMOVED: Color = 0xfecaca;
pub(super) const REMOVED_SLASH: Stroke = solid(0xe11d1d, 1.5);
pub(super) const WRONG_SLASH: Stroke = solid(CANDIDATE, 2.5);
pub(super) const BLOCKER: Color = 0xfed7aa;
pub(super) const BLOCKER_EDGE: Stroke = solid(0xc2410c, 1.5);
pub(super) const BLOCKED_CROSS: Stroke = solid(0xc2410c, 2.5);
pub(super) const RAY: Stroke = solid(0xfdba74, 3.0);

pub(crate) const THIN_GRID_LINE: Stroke = solid(0xaab1bd, 1.0);
pub(super) const THICK_GRID_LINE: Stroke = solid(INK, 3.0);
pub(super) const STRONG_LINK: Stroke = solid(0x0f766e, 2.4);
pub(super) const WEAK_LINK: Stroke = dashed(0x6d28d9, 1.8);
