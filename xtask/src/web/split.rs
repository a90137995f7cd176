//! Splits the engine into a first part, and the further parts that the page loads when a call needs them.
//!
//! `web/parts.json` names the *gates* of each part: the functions by which it is entered. The part is all the code and
//! data that can be reached only through a gate. The first part is the whole file with zeros in those places, which
//! pack to nothing, and with a call of `lack` in each gate. A further part is a patch that puts its bytes back.

use std::collections::HashSet;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use rustc_demangle::demangle;
use serde::Deserialize;
use wasm_encoder::{Encode, Instruction};

use super::layout::Layout;
use super::symbols::{Symbol, Symbols};

/// An entry of `web/parts.json`.
#[derive(Deserialize)]
pub struct Part {
    pub name: String,
    gates: Vec<String>,
}

pub struct Split {
    /// The engine in one piece.
    pub whole: Vec<u8>,
    pub first: Vec<u8>,
    /// For each part, its runs of bytes. Before each run stand the gap since the last one and its length, each in 32 bits.
    pub patches: Vec<Vec<u8>>,
}

/// `linked` is the linker's file, and `bound` is what wasm-bindgen made of it. Only the first has relocations, but
/// its functions keep their names in the second, and its data keeps its addresses.
pub fn split(linked: &[u8], bound: &[u8], parts: &[Part]) -> Result<Split> {
    let engine = Engine { symbols: Symbols::of(linked)?, layout: Layout::of(bound)? };
    let whole = bound[..engine.length()?].to_vec();
    let gates = parts.iter().map(|part| engine.gates_of(part)).collect::<Result<Vec<_>>>()?;
    let all_gates = gates.concat();
    let needed_first = engine.symbols.reached(&engine.symbols.exports(), &all_gates);
    let is_first = engine.mask_of(&needed_first)?;

    let mut first = whole.clone();
    let mut patches = Vec::new();
    for own_gates in &gates {
        let is_needed = engine.mask_of(&engine.symbols.reached(own_gates, &all_gates))?;
        let runs = runs_where(whole.len(), |at| is_needed[at] && !is_first[at]);
        patches.push(patch_of(&whole, &runs)?);
        for run in runs {
            first[run].fill(0);
        }
    }
    for (number, own_gates) in gates.iter().enumerate() {
        let stub = engine.stub(number)?;
        for body in engine.bodies_of(&HashSet::from_iter(own_gates.iter().cloned())) {
            ensure!(stub.len() <= body.len(), "a gate of `{}` is too short", parts[number].name);
            first[body][..stub.len()].copy_from_slice(&stub);
        }
    }
    Ok(Split { whole, first, patches })
}

struct Engine<'a> {
    /// Those of the linker's file.
    symbols: Symbols<'a>,
    /// That of wasm-bindgen's file.
    layout: Layout<'a>,
}

impl Engine<'_> {
    /// After the data come only custom sections, which no browser needs.
    fn length(&self) -> Result<usize> {
        Ok(self.layout.segments.last().context("the engine has no data")?.bytes.end)
    }

    fn gates_of(&self, part: &Part) -> Result<Vec<Symbol>> {
        let mut gates = Vec::new();
        let mut missing: HashSet<&String> = HashSet::from_iter(&part.gates);
        for (mangled, function) in self.symbols.functions() {
            let name = format!("{:#}", demangle(mangled));
            if part.gates.contains(&name) {
                ensure!(self.layout.names.contains_key(mangled), "wasm-bindgen renamed `{name}`");
                gates.push(function);
                missing.remove(&name);
            }
        }
        ensure!(missing.is_empty(), "the gates {missing:?} have moved, or need `#[inline(never)]`");
        Ok(gates)
    }

    /// The bodies of the functions among the symbols, each without its closing `end`. Zeros in such a place are a valid
    /// body, which has no locals and traps.
    fn bodies_of(&self, symbols: &HashSet<Symbol>) -> Vec<Range<usize>> {
        let mut bodies = Vec::new();
        for (name, function) in self.symbols.functions() {
            if let Some(&index) = self.layout.names.get(name)
                && symbols.contains(&function)
            {
                let body = &self.layout.bodies[index as usize];
                bodies.push(body.start..body.end.saturating_sub(1));
            }
        }
        bodies
    }

    /// For each byte, whether it belongs to one of the symbols.
    fn mask_of(&self, symbols: &HashSet<Symbol>) -> Result<Vec<bool>> {
        let mut mask = vec![false; self.length()?];
        let data = symbols.iter().flat_map(|symbol| self.layout.bytes_at(&symbol.addresses));
        for bytes in data.chain(self.bodies_of(symbols)) {
            mask[bytes].fill(true);
        }
        Ok(mask)
    }

    /// The start of a body that says which part is lacking.
    fn stub(&self, part: usize) -> Result<Vec<u8>> {
        const NO_LOCALS: u8 = 0;
        let lack = self.layout.exports.get("lack").context("the engine exports no `lack`")?;
        let mut stub = vec![NO_LOCALS];
        Instruction::I32Const(part.try_into()?).encode(&mut stub);
        Instruction::Call(*lack).encode(&mut stub);
        Instruction::Unreachable.encode(&mut stub);
        Ok(stub)
    }
}

fn runs_where(length: usize, is_in: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut runs: Vec<Range<usize>> = Vec::new();
    for at in (0..length).filter(|&at| is_in(at)) {
        match runs.last_mut() {
            Some(run) if run.end == at => run.end += 1,
            _ => runs.push(at..at + 1),
        }
    }
    runs
}

fn patch_of(whole: &[u8], runs: &[Range<usize>]) -> Result<Vec<u8>> {
    let mut patch = Vec::new();
    let mut last_end = 0;
    for run in runs {
        patch.extend(u32::try_from(run.start - last_end)?.to_be_bytes());
        patch.extend(u32::try_from(run.len())?.to_be_bytes());
        patch.extend(&whole[run.clone()]);
        last_end = run.end;
    }
    Ok(patch)
}
