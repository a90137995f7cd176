//! What the settings of a section ask of its puzzles.

use anyhow::Result;
use ninefold::front_ends::{Configurable, Setting, Shape, rules_named};
use ninefold::{Generator, Level, Rule};

use super::folder::Folder;
use super::series::{self, Series};
use super::table::{Count, Item, Place, Table};
use crate::input::Input;
use crate::options::ends;

pub struct Wish {
    pub place: Place,
    pub series: Series,
    pub count: Option<usize>,
    pub levels: Vec<Level>,
    pub is_sorted: bool,
    pub origin: Origin,
}

/// With its texts, which have been checked.
pub type GeneratorOption = (Setting<Generator>, Vec<String>);

pub enum Origin {
    Generated(Vec<GeneratorOption>),
    File { input: Input, size: Option<usize>, rules: Option<Vec<Rule>> },
}

impl Wish {
    pub fn of(table: &mut Table, folder: &Folder) -> Result<Wish> {
        let (place, count) = (table.place.clone(), table.get("count")?.map(|Count(count)| count));
        let levels = table.take("level").map_or(Ok(Vec::new()), |item| series::levels(&item))?;
        let (series, is_sorted) = (Series::of(table)?, table.get("sort")?.unwrap_or(false));
        let origin = match table.take("puzzles") {
            Some(item) => Origin::File {
                input: Input::File(folder.file_of(&item)?),
                size: table.get("size")?.map(|Count(size)| size),
                rules: table.take("rules").as_ref().map(named_rules).transpose()?,
            },
            None => Origin::Generated(generator_options(table)?),
        };
        if series.day(0).is_some() && is_sorted {
            return Err(place.error("puzzles with dates keep their order, so leave out `sort`"));
        } else if !series.week.is_empty() && (is_sorted || !levels.is_empty()) {
            return Err(place
                .error("`week` sets the levels and their order, so leave out `level` and `sort`"));
        }
        Ok(Wish { place, series, count, levels, is_sorted, origin })
    }

    pub fn is_from_file(&self) -> bool {
        matches!(self.origin, Origin::File { .. })
    }
}

fn named_rules(item: &Item) -> Result<Vec<Rule>> {
    let named =
        item.words()?.into_iter().map(|word| rules_named(&word).map_err(|why| item.error(why)));
    Ok(named.collect::<Result<Vec<_>>>()?.concat())
}

fn generator_options(table: &mut Table) -> Result<Vec<GeneratorOption>> {
    let mut options = Vec::new();
    for setting in
        Generator::settings().into_iter().filter(|it| !["level", "drill"].contains(&it.name))
    {
        let Some(item) = table.take(setting.name) else { continue };
        let texts = match (setting.shape, &item.texts()?[..]) {
            (Shape::Range, [range]) => ends(range).map(String::from).into(),
            (Shape::Range | Shape::List, _) => item.words()?,
            _ => vec![item.text()?.to_owned()],
        };
        setting.apply(Generator::blank(), &texts).map_err(|why| item.error(why))?;
        options.push((setting, texts));
    }
    Ok(options)
}
