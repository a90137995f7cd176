//! Techniques as users name and choose them.

use std::fmt;
use std::str::FromStr;

use super::registry::Technique;

/// A name as ids are spelled. Letter case, and spaces or underscores for hyphens, make no difference.
fn as_id(name: &str) -> String {
    name.trim().to_lowercase().replace([' ', '_'], "-").replace("colour", "color")
}

impl FromStr for Technique {
    type Err = UnknownTechnique;

    fn from_str(name: &str) -> Result<Technique, UnknownTechnique> {
        let id = as_id(name);
        let known = Technique::all().find(|technique| {
            technique.id() == id || technique.descriptor().aliases.contains(&id.as_str())
        });
        known.ok_or_else(|| UnknownTechnique(name.trim().to_owned()))
    }
}

/// A set of techniques. The default is all of them.
///
/// ```
/// let chosen: ninefold::Techniques = "singles".parse()?;
/// assert!(chosen.iter().map(|technique| technique.id()).eq(["naked-single", "hidden-single"]));
/// # Ok::<(), ninefold::UnknownTechnique>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Techniques(u128);

impl Techniques {
    /// Every technique.
    pub fn all() -> Techniques {
        Technique::all().collect()
    }

    /// Whether the set has this technique.
    pub fn contains(&self, technique: Technique) -> bool {
        (self.0 >> technique.index()) & 1 == 1
    }

    /// Its techniques, the easiest first.
    pub fn iter(&self) -> impl Iterator<Item = Technique> + '_ {
        Technique::all().filter(|&technique| self.contains(technique))
    }
}

impl Default for Techniques {
    fn default() -> Techniques {
        Techniques::all()
    }
}

impl fmt::Debug for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Techniques {
        let mut bits = 0;
        for technique in techniques {
            bits |= 1 << technique.index();
        }
        Techniques(bits)
    }
}

/// Reads ids, group names and `all`, separated by commas.
impl FromStr for Techniques {
    type Err = UnknownTechnique;

    fn from_str(list: &str) -> Result<Techniques, UnknownTechnique> {
        let mut chosen = Vec::new();
        for name in list.trim_end_matches([',', ' ']).split(',') {
            let id = as_id(name);
            let group: Vec<_> = Technique::all()
                .filter(|technique| id == "all" || technique.group() == id)
                .collect();
            if group.is_empty() {
                chosen.push(name.parse()?);
            } else {
                chosen.extend(group);
            }
        }
        Ok(chosen.into_iter().collect())
    }
}

/// A name that no technique or group has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown technique `{0}`")]
pub struct UnknownTechnique(String);
