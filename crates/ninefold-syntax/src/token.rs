//! Cuts a line into pieces that remember their columns, so that an error can point at one.

/// A piece of a line.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    /// Its characters.
    pub text: &'a str,
    /// The place in the line of its first character, from 1.
    pub column: usize,
}

impl<'a> Token<'a> {
    /// A whole line.
    #[inline]
    pub fn line(text: &'a str) -> Token<'a> {
        Token { text, column: 1 }
    }

    /// How many characters it has.
    #[inline]
    pub fn width(self) -> usize {
        self.text.chars().count()
    }

    /// Each character with its column.
    #[inline]
    pub fn chars(self) -> impl Iterator<Item = (char, usize)> + Clone + 'a {
        self.text.chars().zip(self.column..)
    }

    /// Cuts it into pieces of `width` characters. The last may be shorter.
    #[inline]
    pub fn pieces(self, width: usize) -> impl Iterator<Item = Token<'a>> + Clone {
        let starts = self.text.char_indices().map(|(start, _)| start).step_by(width);
        let ends = starts.clone().skip(1).chain([self.text.len()]);
        let texts = starts.zip(ends).map(move |(start, end)| &self.text[start..end]);
        let columns = (self.column..).step_by(width);
        texts.zip(columns).map(|(text, column)| Token { text, column })
    }

    /// The pieces between separators, empty ones included.
    pub fn fields(
        self,
        is_separator: impl Fn(char) -> bool + Clone + 'a,
    ) -> impl Iterator<Item = Token<'a>> + Clone {
        let mut column = self.column;
        self.text.split(is_separator).map(move |text| {
            let field = Token { text, column };
            column += field.width() + 1;
            field
        })
    }

    /// The pieces between separators that are not empty.
    pub fn words(
        self,
        is_separator: impl Fn(char) -> bool + Clone + 'a,
    ) -> impl Iterator<Item = Token<'a>> + Clone {
        self.fields(is_separator).filter(|word| !word.text.is_empty())
    }

    /// Removes these characters from both ends. They must be ASCII.
    #[inline]
    pub fn trim(self, unwanted: &[char]) -> Token<'a> {
        let rest = self.text.trim_start_matches(unwanted);
        Token {
            text: rest.trim_end_matches(unwanted),
            column: self.column + self.text.len() - rest.len(),
        }
    }
}
