//! Which functions and data refer to which. The linker's relocations say that exactly, for function pointers too.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result};
use wasmparser::{KnownCustom, Linking, RelocSectionReader, RelocationType, SymbolInfo};

use super::layout::Layout;

/// A function, or a piece of data.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Symbol {
    /// Where the linker's file has it.
    pub bytes: Range<usize>,
    /// Where data lies in memory. For a function, it is empty.
    pub addresses: Range<usize>,
}

pub struct Symbols<'a> {
    layout: Layout<'a>,
    /// The symbol that each place in the file refers to.
    references: BTreeMap<usize, Symbol>,
}

impl<'a> Symbols<'a> {
    /// Reads a file that was linked with `--emit-relocs`.
    pub fn of(linked: &'a [u8]) -> Result<Symbols<'a>> {
        let layout = Layout::of(linked)?;
        let table = symbol_table(&layout)?;
        let mut references = BTreeMap::new();
        for section in &layout.custom_sections {
            if let KnownCustom::Reloc(relocations) = section.as_known() {
                references.extend(references_in(&relocations, &layout, &table)?);
            }
        }
        Ok(Symbols { layout, references })
    }

    pub fn exports(&self) -> Vec<Symbol> {
        Vec::from_iter(self.layout.exports.values().map(|&index| function(&self.layout, index)))
    }

    /// Each function, with its mangled name.
    pub fn functions(&self) -> impl Iterator<Item = (&'a str, Symbol)> {
        self.layout.names.iter().map(|(&name, &index)| (name, function(&self.layout, index)))
    }

    /// The roots, and all that they lead to without passing through a gate.
    pub fn reached(&self, roots: &[Symbol], gates: &[Symbol]) -> HashSet<Symbol> {
        let mut reached = HashSet::from_iter(roots.iter().cloned());
        let mut waiting = roots.to_vec();
        while let Some(symbol) = waiting.pop() {
            for (_, target) in self.references.range(symbol.bytes) {
                if !gates.contains(target) && reached.insert(target.clone()) {
                    waiting.push(target.clone());
                }
            }
        }
        reached
    }
}

fn function(layout: &Layout, index: u32) -> Symbol {
    Symbol { bytes: layout.bodies[index as usize].clone(), addresses: 0..0 }
}

/// What takes no room in the file, such as a global or data that starts as zeros, is an empty symbol.
fn symbol_table(layout: &Layout) -> Result<Vec<Symbol>> {
    let linking = layout.custom_sections.iter().find_map(|section| match section.as_known() {
        KnownCustom::Linking(linking) => Some(linking),
        _ => None,
    });
    let mut table = Vec::new();
    for subsection in linking.context("the linker kept no symbols")? {
        let Linking::SymbolTable(entries) = subsection? else { continue };
        for entry in entries {
            table.push(symbol_of(entry?, layout).unwrap_or_default());
        }
    }
    Ok(table)
}

fn symbol_of(entry: SymbolInfo, layout: &Layout) -> Option<Symbol> {
    match entry {
        SymbolInfo::Func { index, .. } => Some(function(layout, index)),
        SymbolInfo::Data { symbol: Some(data), .. } => {
            let segment = layout.segments.get(data.index as usize)?;
            let from = |start: usize| {
                let start = start + data.offset as usize;
                start..start + data.size as usize
            };
            Some(Symbol { bytes: from(segment.bytes.start), addresses: from(segment.address) })
        }
        _ => None,
    }
}

fn references_in(
    relocations: &RelocSectionReader,
    layout: &Layout,
    table: &[Symbol],
) -> Result<Vec<(usize, Symbol)>> {
    let start = layout.sections[relocations.section_index() as usize].start;
    let mut references = Vec::new();
    for entry in relocations.entries() {
        let entry = entry?;
        // The index of this one kind counts types, and not symbols.
        if entry.ty != RelocationType::TypeIndexLeb {
            references.push((start + entry.offset as usize, table[entry.index as usize].clone()));
        }
    }
    Ok(references)
}
