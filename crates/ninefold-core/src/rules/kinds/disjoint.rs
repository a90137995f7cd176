//! Disjoint groups: the cells that have one place in their boxes make a house.

use ninefold_base::HouseKind;
use ninefold_base::constraints::boxes;
use ninefold_prose::Figure::Grid;
use ninefold_prose::Wording;

use crate::rules::descriptor::{Category, Descriptor};
use crate::rules::foreign::{FPuzzlesForm, FPuzzlesKey, IssForm, IssType};

pub(super) static DISJOINT: Descriptor = Descriptor {
    id: "disjoint",
    name: Some("Disjoint groups"),
    category: Category::AllDifferent,
    aliases: &["disjoint-groups", "disjoint-sets"],
    common_names: &["disjoint", "disjoint-sets", "offset"],
    label: Some("disjoint groups"),
    stems: "disjoint group offset position",
    wordings: &[Wording::on(&[Grid])
        .named("disjoint")
        .saying(&[
            "position|relative|spot",
            "box|region",
            "not|distinct|different|each allowed position|once",
        ])
        .with_words("group set 1 $ share once twice repeat relative more across extra 9")],
    sentence: "Cells at the same place in their boxes have different digits.",
    definition: "The cells that have one place in their boxes hold every digit",
    example: "...5..4.6.284...9.6......581..2.......9...7.......1..591......4.5...487.4.6..3...\ndisjoint",
    constrain: |_, plan| {
        let boxes = Vec::from_iter(boxes(plan.box_shape()?));
        for place in 0..plan.size() {
            plan.house(HouseKind::Group, place, boxes.iter().map(|cells| cells[place]));
        }
        Ok(())
    },
    iss: Some(IssType::new("DisjointSets", IssForm::Nothing)),
    f_puzzles: Some(FPuzzlesKey::new("disjointgroups", FPuzzlesForm::Flag)),
    ..Descriptor::DEFAULT
};
