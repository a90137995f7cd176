//! Finds the games of an XML file, a few lines at a time. Every Sudoku program that writes XML
//! puts each puzzle in an element named `game`.

use quick_xml::events::{BytesStart, Event};

use crate::error::SyntaxError;

/// The most lines and bytes in one tag or comment. An unfinished one is parsed anew with each line.
const MOST_LINES: usize = 200;
const TAG_LIMIT: usize = 1 << 20;
/// The most bytes in one game, with its history of moves.
const GAME_LIMIT: usize = 8 << 20;
const LONGEST_NAME: usize = 1000;

/// An element, without those inside it.
#[derive(Default)]
pub struct Element {
    /// Its name in lower case. The names of its attributes are in lower case too.
    pub name: String,
    attributes: Vec<(String, String)>,
    /// The text from its opening tag to the next one.
    pub text: String,
}

/// What [`XmlText::add`] reports.
pub enum XmlPart {
    /// The name of the outermost element.
    Root(String),
    /// The line of an element `game`, and that element followed by all those inside it.
    Game(u64, Vec<Element>),
    /// The outermost element has ended.
    End,
}

/// The state of an XML file that is being read.
#[derive(Default)]
pub struct XmlText {
    /// The text from the start of an unfinished tag or comment.
    pending: String,
    root: Option<String>,
    /// The elements of the open game. It is empty between games.
    game: Vec<Element>,
    game_line: u64,
    /// The bytes that the open game takes so far.
    game_size: usize,
    collection_name: String,
    /// Whether the element that holds the collection's name is still open.
    in_name: bool,
}

impl Element {
    /// The value of the attribute with this name, which must be in lower case.
    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        self.attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| &**value)
    }

    fn of(tag: &BytesStart) -> Element {
        let mut attributes = tag.attributes();
        let attributes = attributes.with_checks(false).flatten().filter_map(|attribute| {
            Some((lower_case(attribute.key.0), attribute.unescape_value().ok()?.into_owned()))
        });
        let attributes = attributes.collect();
        Element { name: lower_case(tag.name().0), attributes, text: String::new() }
    }
}

impl XmlText {
    /// Whether XML or a web page starts on this line.
    pub fn starts(line: &str) -> bool {
        let start = line.trim_start().chars().take(12).collect::<String>().to_ascii_lowercase();
        let tags = ["<?xml", "<opensudoku", "<ksudoku", "<svg", "<html", "<!doctype"];
        tags.iter().any(|tag| start.starts_with(tag))
    }

    /// The text of the last element `name` that was outside a game.
    pub fn collection_name(&self) -> &str {
        self.collection_name.trim()
    }

    /// Takes a line or a piece of one, and calls `take` with each thing that it finds there. It stops
    /// at the first error, whether its own or from `take`.
    pub fn add<E: From<SyntaxError>>(
        &mut self,
        text: &str,
        line: u64,
        mut take: impl FnMut(XmlPart, &XmlText) -> Result<(), E>,
    ) -> Result<(), E> {
        let text = std::mem::take(&mut self.pending) + text;
        let mut reader = quick_xml::Reader::from_str(&text);
        let config = reader.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        loop {
            let rest = text.get(reader.buffer_position() as usize..).unwrap_or_default();
            match reader.read_event() {
                Ok(Event::Eof) => return Ok(()),
                Ok(event) => {
                    for found in self.event(&event, line)?.into_iter().flatten() {
                        take(found, self)?;
                    }
                }
                Err(quick_xml::Error::Syntax(_))
                    if rest.len() < TAG_LIMIT && rest.lines().count() < MOST_LINES =>
                {
                    self.pending = rest.to_owned();
                    return Ok(());
                }
                Err(error) => {
                    let reason = format!("this is not valid XML: {error}");
                    return Err(SyntaxError::Malformed(reason).into());
                }
            }
        }
    }

    /// Takes a line end.
    pub fn end_line(&mut self) {
        self.pending.push('\n');
    }

    /// What the event completes. That can be two things, since a game may lack its closing tag.
    fn event(&mut self, event: &Event, line: u64) -> Result<[Option<XmlPart>; 2], SyntaxError> {
        self.game_size = if self.game.is_empty() { 0 } else { self.game_size + event.len() };
        if self.game_size > GAME_LIMIT {
            return Err(SyntaxError::TooLarge("this game is over the limit of 8 MiB"));
        }
        Ok(match event {
            Event::Start(tag) => [self.open(Element::of(tag), line), None],
            Event::End(tag) => {
                let name = lower_case(tag.name().0);
                let is_root = self.root.take_if(|root| *root == name).is_some();
                self.in_name = false;
                let game = if is_root || name == "game" { self.take_game() } else { None };
                [game, is_root.then_some(XmlPart::End)]
            }
            _ => {
                let text = text_of(event).unwrap_or_default();
                if let Some(element) = self.game.last_mut() {
                    element.text += &text;
                } else if self.in_name && self.collection_name.len() < LONGEST_NAME {
                    self.collection_name += &text;
                }
                [None, None]
            }
        })
    }

    fn open(&mut self, element: Element, line: u64) -> Option<XmlPart> {
        if self.root.is_none() {
            self.root = Some(element.name.clone());
            return Some(XmlPart::Root(element.name));
        } else if element.name == "game" {
            let unclosed = self.take_game();
            self.game = vec![element];
            self.game_line = line;
            self.game_size = 0;
            return unclosed;
        } else if !self.game.is_empty() {
            self.game_size += size_of::<Element>();
            self.game.push(element);
        } else if element.name == "name" {
            self.in_name = true;
            self.collection_name.clear();
        }
        None
    }

    fn take_game(&mut self) -> Option<XmlPart> {
        (!self.game.is_empty())
            .then(|| XmlPart::Game(self.game_line, std::mem::take(&mut self.game)))
    }
}

fn lower_case(name: &[u8]) -> String {
    String::from_utf8_lossy(name).to_ascii_lowercase()
}

fn text_of(event: &Event) -> Option<String> {
    Some(match event {
        Event::Text(text) => text.decode().ok()?.into_owned(),
        Event::CData(text) => text.decode().ok()?.into_owned(),
        Event::GeneralRef(entity) => {
            quick_xml::escape::unescape(&format!("&{};", entity.decode().ok()?)).ok()?.into_owned()
        }
        _ => return None,
    })
}
