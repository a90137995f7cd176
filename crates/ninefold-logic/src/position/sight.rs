//! What a position's rules say of its cells: which houses they lie in, and which see each other.
//!
//! Two cells *see* each other, or are *peers*, if they cannot hold the same digit. Most peers share
//! a house. The others, such as cells a knight's move apart, are *far* peers.

use ninefold_base::classic::{self, ClassicCell, ClassicHouse};
use ninefold_base::{Cell, CellSet, Classic, Digit, DigitSet, Geometry, House, HouseKind, Seat};
use ninefold_core::rules::Rules;

use super::{Memo, Position};

/// The houses and peers of a puzzle that is not classic.
#[derive(Debug)]
pub(super) struct Table<G: Geometry> {
    rules: Rules,
    /// By house number.
    cells: Vec<CellSet<G>>,
    /// By the slot of a cell.
    seats: Vec<Vec<Seat>>,
    peers: Vec<CellSet<G>>,
    far_peers: Vec<CellSet<G>>,
    /// The cells of all clues.
    clued: CellSet<G>,
    memo: Memo,
}

impl<G: Geometry> Table<G> {
    pub fn new(rules: &Rules) -> Table<G> {
        let (layout, slots) = (rules.layout(), G::SIDE * rules.size());
        let mut table = Table {
            rules: rules.clone(),
            cells: Vec::new(),
            seats: vec![Vec::new(); slots],
            peers: vec![CellSet::EMPTY; slots],
            far_peers: vec![CellSet::EMPTY; slots],
            clued: layout.clues().iter().flat_map(|clue| clue.constraint.cells()).collect(),
            memo: Memo::default(),
        };
        for &house in layout.houses() {
            let cells: CellSet<G> = layout.cells(house).iter().copied().collect();
            for (&cell, place) in layout.cells(house).iter().zip(0..) {
                table.seats[G::slot(cell)].push(Seat { house, place });
                table.peers[G::slot(cell)] |= cells.without(cell);
            }
            table.cells.push(cells);
        }
        for group in layout.groups() {
            let cells: CellSet<G> = group.cells.iter().copied().collect();
            for &cell in group.cells {
                let further = cells.without(cell) - table.peers[G::slot(cell)];
                table.far_peers[G::slot(cell)] |= further;
                table.peers[G::slot(cell)] |= further;
            }
        }
        table
    }
}

impl<G: Geometry> Position<G> {
    /// `None` for the classic geometry, which the compiler sees.
    #[inline]
    fn table(&self) -> Option<&Table<G>> {
        if G::IS_CLASSIC { None } else { self.table.as_deref() }
    }

    /// A classic position has none.
    #[inline]
    pub fn memo(&self) -> Option<&Memo> {
        self.table().map(|table| &table.memo)
    }

    pub fn rules(&self) -> &Rules {
        self.table().map_or_else(|| Rules::classic(), |table| &table.rules)
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.table().map_or(9, |table| table.rules.size())
    }

    #[inline]
    pub fn digits(&self) -> impl Iterator<Item = Digit> + Clone + use<G> {
        Digit::up_to(self.size())
    }

    #[inline]
    pub fn all_digits(&self) -> DigitSet {
        DigitSet::up_to(self.size())
    }

    /// In the order of their numbers: those of further rules, the blocks, the columns, the rows.
    #[inline]
    pub fn houses(&self) -> impl DoubleEndedIterator<Item = House> + ExactSizeIterator + Clone {
        self.table().map_or(&classic::HOUSES[..], |it| it.rules.layout().houses()).iter().copied()
    }

    #[inline]
    pub fn house_numbered(&self, number: usize) -> House {
        self.table().map_or(&classic::HOUSES[..], |it| it.rules.layout().houses())[number]
    }

    #[inline]
    pub fn houses_of(&self, kind: HouseKind) -> impl Iterator<Item = House> + Clone {
        let houses = match self.table() {
            Some(table) => table.rules.layout().houses_of(kind),
            None => classic::houses_of(kind),
        };
        houses.iter().copied()
    }

    /// Boxes or regions. A puzzle may have neither.
    #[inline]
    pub fn block_kind(&self) -> HouseKind {
        self.table().map_or(HouseKind::Box, |table| table.rules.layout().block_kind())
    }

    #[inline]
    pub fn blocks(&self) -> impl Iterator<Item = House> + Clone {
        self.houses_of(self.block_kind())
    }

    /// The rows, then the columns.
    pub fn lines(&self) -> impl Iterator<Item = House> + Clone {
        self.houses_of(HouseKind::Row).chain(self.houses_of(HouseKind::Column))
    }

    /// The houses that are neither lines nor blocks.
    pub fn further_houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses().take_while(|house| house.kind() < HouseKind::Region)
    }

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

    /// A house's cells at these places, the lowest bit being its first cell.
    pub fn cells_at(&self, house: House, places: u32) -> CellSet<G> {
        let members = self.members(house);
        DigitSet::from_bits(places).iter().map(|place| members[place.index()]).collect()
    }

    /// In the order of the houses' numbers, so the column and the row come last.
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
        let (others, &[column, row]) = self.seats(cell).split_last_chunk().expect("it has lines");
        others.iter().copied().chain([row, column]).map(|seat| seat.house)
    }

    /// A cell's row, or its column.
    #[inline]
    pub fn line(&self, cell: Cell, kind: HouseKind) -> House {
        let seats = self.seats(cell);
        seats[seats.len() - if kind == HouseKind::Row { 1 } else { 2 }].house
    }

    #[inline]
    pub fn block(&self, cell: Cell) -> Option<House> {
        let seat = self.seats(cell).iter().rev().nth(2)?;
        Some(seat.house).filter(|house| G::IS_CLASSIC || house.kind().is_block())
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

    /// Whether a sum, a line or another clue depends on its digit.
    pub fn is_clued(&self, cell: Cell) -> bool {
        self.table().is_some_and(|table| table.clued.contains(cell))
    }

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
        let [block, row] = [self.home(cell), self.line(cell, HouseKind::Row)]
            .map(|house| peers & self.cells(house));
        block.iter().chain(row - block).chain(peers - row - block)
    }

    /// Those of `cells` that are the only one in their block.
    #[inline]
    pub fn alone_in_block(&self, cells: CellSet<G>) -> CellSet<G> {
        match G::IS_CLASSIC {
            true => cells.convert::<Classic>().alone_in_box().convert(),
            false => self.alone_in(self.blocks(), cells),
        }
    }

    /// Those of `cells` that are the only one in some house other than a block.
    #[inline]
    pub fn alone_outside_block(&self, cells: CellSet<G>) -> CellSet<G> {
        match G::IS_CLASSIC {
            true => cells.convert::<Classic>().alone_in_line().convert(),
            false => self.alone_in(self.lines().chain(self.further_houses()), cells),
        }
    }

    fn alone_in(&self, houses: impl Iterator<Item = House>, cells: CellSet<G>) -> CellSet<G> {
        houses.filter_map(|house| (cells & self.cells(house)).single()).collect()
    }
}
