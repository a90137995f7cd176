//! What can be wrong with the options that a program gives.

use serde::Serialize;

/// A wrong option. Its name is spelt as the caller spelt it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the messages show what the fields are")]
pub enum OptionError {
    /// The options are not a JSON object.
    #[error("the options must be an object")]
    NotAnObject,
    /// The option is misspelt, or belongs to another command.
    #[error("there is no option `{option}` here")]
    UnknownOption { option: String },
    /// The command cannot do without this option.
    #[error("`{option}` is missing")]
    MissingOption { option: String },
    /// The option does not take this value. The reason names the values that it takes.
    #[error("invalid value for `{option}`: {reason}")]
    InvalidValue { option: String, reason: String },
    /// The two options exclude each other.
    #[error("give `{option}` or `{other}`, not both")]
    ConflictingOptions { option: String, other: String },
}

impl OptionError {
    pub(crate) fn missing(option: &str) -> OptionError {
        OptionError::MissingOption { option: option.to_owned() }
    }

    pub(crate) fn invalid(option: &str, reason: String) -> OptionError {
        OptionError::InvalidValue { option: option.to_owned(), reason }
    }
}
