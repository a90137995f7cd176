//! Where a WebAssembly file keeps its functions and its data. Every range counts bytes from the start of the file.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::{Result, bail};
use wasmparser::{
    CustomSectionReader, Data, DataKind, ExternalKind, KnownCustom, Name, Operator, Parser,
    Payload, TypeRef,
};

#[derive(Default)]
pub struct Layout<'a> {
    /// The body of each function, by its index. An imported one's is empty.
    pub bodies: Vec<Range<usize>>,
    /// The index of each function, by its mangled name.
    pub names: HashMap<&'a str, u32>,
    /// The index of each exported function, by the name of the export.
    pub exports: HashMap<&'a str, u32>,
    pub segments: Vec<Segment>,
    /// The contents of each section, by its index.
    pub sections: Vec<Range<usize>>,
    pub custom_sections: Vec<CustomSectionReader<'a>>,
}

/// Bytes that are copied into memory at the start.
pub struct Segment {
    pub address: usize,
    pub bytes: Range<usize>,
}

impl<'a> Layout<'a> {
    pub fn of(file: &'a [u8]) -> Result<Layout<'a>> {
        let mut layout = Layout::default();
        for payload in Parser::new(0).parse_all(file) {
            let payload = payload?;
            layout.sections.extend(payload.as_section().map(|(_, range)| range));
            layout.add(payload)?;
        }
        Ok(layout)
    }

    fn add(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    if matches!(import?.ty, TypeRef::Func(_)) {
                        self.bodies.push(0..0);
                    }
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        self.exports.insert(export.name, export.index);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body.range()),
            Payload::DataSection(segments) => {
                for segment in segments {
                    self.segments.push(Segment::of(&segment?)?);
                }
            }
            Payload::CustomSection(section) => {
                self.add_names(&section)?;
                self.custom_sections.push(section);
            }
            _ => {}
        }
        Ok(())
    }

    fn add_names(&mut self, section: &CustomSectionReader<'a>) -> Result<()> {
        let KnownCustom::Name(subsections) = section.as_known() else { return Ok(()) };
        for subsection in subsections {
            let Name::Function(names) = subsection? else { continue };
            for naming in names {
                let naming = naming?;
                self.names.insert(naming.name, naming.index);
            }
        }
        Ok(())
    }

    /// The bytes that fill these addresses, as far as the file has them.
    pub fn bytes_at(&self, addresses: &Range<usize>) -> Vec<Range<usize>> {
        let mut found = Vec::new();
        for Segment { address, bytes } in &self.segments {
            let start = addresses.start.saturating_sub(*address);
            let end = addresses.end.saturating_sub(*address).min(bytes.len());
            if start < end {
                found.push(bytes.start + start..bytes.start + end);
            }
        }
        found
    }
}

impl Segment {
    fn of(data: &Data) -> Result<Segment> {
        let DataKind::Active { offset_expr, .. } = &data.kind else {
            bail!("a data segment is passive");
        };
        let Operator::I32Const { value } = offset_expr.get_operators_reader().read()? else {
            bail!("a data segment has no fixed address");
        };
        let bytes = data.range.end - data.data.len()..data.range.end;
        Ok(Segment { address: usize::try_from(value)?, bytes })
    }
}
