//! What a position's rules say of its cells: which houses they lie in, and which see each other.
//!
//! Two cells *see* each other, or are *peers*, if they cannot hold the same digit. Most peers share
//! a house. The others, such as cells a knight's move apart, are *far* peers.

use ninefold_base::classic::{self, ClassicCell, ClassicHouse};
use ninefold_base::{Cell, CellSet, Classic, Digit, DigitSet, Geometry, House, HouseKind, Seat};
use ninefold_core::rules::Rules;

use super::memo::Memo;
use super::rule_table::RuleTable;
use super::state::Position;

impl<G: Geometry> Position<G> {
    /// The table of the rules. A classic position uses constants instead. The geometry decides which,
    /// so the compiler drops the other branch from each method below.
    #[inline]
    fn table(&self) -> Option<&RuleTable<G>> {
        if G::IS_CLASSIC { None } else { self.table.as_deref() }
    }

    /// The memo that the puzzle's positions share. A classic position has none.
    #[inline]
    pub fn memo(&self) -> Option<&Memo> {
        self.table().map(|table| &table.memo)
    }

    /// The puzzle's rules.
    pub fn rules(&self) -> &Rules {
        self.table().map_or_else(|| Rules::classic(), |table| &table.rules)
    }

    /// The number of cells in a house.
    #[inline]
    pub fn size(&self) -> usize {
        self.table().map_or(9, |table| table.rules.size())
    }

    /// The puzzle's digits, in ascending order.
    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<G> {
        Digit::up_to(self.size())
    }

    /// The puzzle's digits, as a set.
    #[inline]
    pub fn all_digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// Every house, in the order of their numbers: those of further rules, then the blocks, the
    /// columns and the rows.
    #[inline]
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone {
        self.house_list().iter().copied()
    }

    /// The house with this number.
    #[inline]
    pub fn house_numbered(&self, number: usize) -> House {
        self.house_list()[number]
    }

    #[inline]
    fn house_list(&self) -> &[House] {
        match self.table() {
            Some(table) => table.rules.layout().houses(),
            None => &classic::HOUSES,
        }
    }

    /// The houses of one kind, in the order of their numbers.
    #[inline]
    pub fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        let houses = match self.table() {
            Some(table) => table.rules.layout().houses_of(kind),
            None => classic::houses_of(kind),
        };
        houses.iter().copied()
    }

    /// Whether the blocks are boxes or regions. A puzzle may have no blocks at all.
    #[inline]
    pub fn block_kind(&self) -> HouseKind {
        self.table().map_or(HouseKind::Box, |table| table.rules.layout().block_kind())
    }

    /// The boxes, or the regions of a jigsaw.
    #[inline]
    pub fn blocks(&self) -> impl Iterator<Item = House> + Clone {
        self.houses_of(self.block_kind())
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> impl Iterator<Item = House> + Clone {
        self.houses_of(HouseKind::Row).chain(self.houses_of(HouseKind::Column))
    }

    /// The houses that are neither lines nor blocks, such as diagonals and windows.
    pub fn further_houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses().take_while(|house| house.kind() < HouseKind::Region)
    }

    /// A house's cells, as a set.
    #[inline]
    pub fn cells(&self, house: House) -> CellSet<G> {
        match self.table() {
            Some(table) => table.cells[house.number()],
            None => house.cells().convert(),
        }
    }

    /// A house's cells in reading order.
    #[inline]
    pub fn members(&self, house: House) -> &[Cell] {
        match self.table() {
            Some(table) => table.rules.layout().cells(house),
            None => &classic::MEMBERS[house.number()],
        }
    }

    /// A house's cells at these places. The lowest bit of `places` is the house's first cell.
    pub fn cells_at(&self, house: House, places: u32) -> CellSet<G> {
        let members = self.members(house);
        DigitSet::from_bits(places).iter().map(|place| members[place.index()]).collect()
    }

    /// A cell's houses, with its place in each. They are in the order of their numbers, so the column
    /// and the row come last.
    #[inline]
    pub fn seats(&self, cell: Cell) -> &[Seat] {
        match self.table() {
            Some(table) => &table.seats[G::slot(cell)],
            None => &classic::SEATS[cell.index()],
        }
    }

    /// A cell's houses: any further ones, its block, its row and its column.
    #[inline]
    pub fn houses_at(&self, cell: Cell) -> impl DoubleEndedIterator<Item = House> + Clone {
        let seats = self.seats(cell);
        let (others, &[column, row]) = seats.split_last_chunk().expect("every cell has both lines");
        others.iter().copied().chain([row, column]).map(|seat| seat.house)
    }

    /// A cell's row, or its column.
    #[inline]
    pub fn line(&self, cell: Cell, kind: HouseKind) -> House {
        let seats = self.seats(cell);
        let from_end = if kind == HouseKind::Row { 1 } else { 2 };
        seats[seats.len() - from_end].house
    }

    /// A cell's box or region, if the puzzle has blocks.
    #[inline]
    pub fn block(&self, cell: Cell) -> Option<House> {
        // A block comes just before the column and the row.
        let house = self.seats(cell).iter().rev().nth(2)?.house;
        if G::IS_CLASSIC || house.kind().is_block() { Some(house) } else { None }
    }

    /// Where a person would look for a cell: in its block, or else its row.
    pub fn home(&self, cell: Cell) -> House {
        self.block(cell).unwrap_or_else(|| self.line(cell, HouseKind::Row))
    }

    /// The houses that hold all of `cells`: a row, a column, a block, and then the others.
    #[inline]
    pub fn houses_containing(&self, cells: CellSet<G>) -> impl Iterator<Item = House> {
        let seats = cells.first().map_or(&[][..], |cell| self.seats(cell));
        let houses = seats.iter().rev().map(|seat| seat.house);
        houses.filter(move |&house| cells.is_subset(self.cells(house)))
    }

    /// The cells that cannot hold the same digit as this one.
    #[inline]
    pub fn peers(&self, cell: Cell) -> CellSet<G> {
        match self.table() {
            Some(table) => table.peers[G::slot(cell)],
            None => cell.peers().convert(),
        }
    }

    /// The peers with which a cell shares no house.
    #[inline]
    pub fn far_peers(&self, cell: Cell) -> CellSet<G> {
        self.table().map_or(CellSet::EMPTY, |table| table.far_peers[G::slot(cell)])
    }

    /// Whether a sum, a line or another clue depends on the cell's digit.
    pub fn is_clued(&self, cell: Cell) -> bool {
        self.table().is_some_and(|table| table.clued.contains(cell))
    }

    /// Whether two cells are peers.
    #[inline]
    pub fn sees(&self, cell: Cell, other: Cell) -> bool {
        self.peers(cell).contains(other)
    }

    /// The cells that see at least one of these.
    #[inline]
    pub fn seen_by_any(&self, cells: CellSet<G>) -> CellSet<G> {
        cells.iter().map(|cell| self.peers(cell)).collect()
    }

    /// The cells that see every one of these.
    #[inline]
    pub fn seen_by_all(&self, cells: CellSet<G>) -> CellSet<G> {
        cells.iter().fold(CellSet::<G>::ALL, |seen, cell| seen & self.peers(cell))
    }

    /// Whether each of these cells sees all the others.
    pub fn are_peers(&self, cells: CellSet<G>) -> bool {
        cells.iter().all(|cell| cells.without(cell).is_subset(self.peers(cell)))
    }

    /// A cell's peers among `cells`: those of its block, then of its row, then the rest.
    #[inline]
    pub fn in_peer_order(
        &self,
        cell: Cell,
        cells: CellSet<G>,
    ) -> impl Iterator<Item = Cell> + use<G> {
        let peers = cells & self.peers(cell);
        let in_block = peers & self.cells(self.home(cell));
        let in_row = peers & self.cells(self.line(cell, HouseKind::Row));
        in_block.iter().chain(in_row - in_block).chain(peers - in_row - in_block)
    }

    /// The members of `cells` whose block holds no other member.
    #[inline]
    pub fn alone_in_block(&self, cells: CellSet<G>) -> CellSet<G> {
        if G::IS_CLASSIC {
            cells.convert::<Classic>().alone_in_box().convert()
        } else {
            self.alone_in(self.blocks(), cells)
        }
    }

    /// The members of `cells` that have a line, or a further house, which holds no other member.
    #[inline]
    pub fn alone_outside_block(&self, cells: CellSet<G>) -> CellSet<G> {
        if G::IS_CLASSIC {
            cells.convert::<Classic>().alone_in_line().convert()
        } else {
            self.alone_in(self.lines().chain(self.further_houses()), cells)
        }
    }

    fn alone_in(&self, houses: impl Iterator<Item = House>, cells: CellSet<G>) -> CellSet<G> {
        houses.filter_map(|house| (cells & self.cells(house)).single()).collect()
    }
}
