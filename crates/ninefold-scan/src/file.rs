//! Picture files, which the crate `image` decodes.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
use ninefold_core::Puzzle;
use ninefold_core::format::{ReadError, ReadErrorKind};
use ninefold_core::rules::{Rule, note};

use crate::result::Scan;
use crate::scanner::{MOST_PIXELS, Scanner, check_size};

const MOST_MEGABYTES: u64 = 100;
const MOST_BYTES: u64 = 1_000_000 * MOST_MEGABYTES;
/// A HEIC file has one of these after its first four bytes.
const HEIC_BRANDS: [&[u8]; 3] = [b"ftypheic", b"ftypheix", b"ftypmif1"];
const JPEG_END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

impl Scanner {
    /// Reads a JPEG, PNG, WebP or GIF file of at most 100 MB. The [corners](Self::corners) are those of
    /// the picture as a viewer shows it, after any turn that the file asks for.
    pub fn scan_file(&self, file: impl Read) -> Result<Scan, ReadError> {
        let mut bytes = Vec::new();
        file.take(MOST_BYTES + 1)
            .read_to_end(&mut bytes)
            .map_err(|error| ReadError::new(ReadErrorKind::Io, error.to_string()))?;
        if bytes.len() as u64 > MOST_BYTES {
            let reason = format!("this picture's file has over {MOST_MEGABYTES} MB");
            return Err(ReadError::new(ReadErrorKind::TooLarge, reason));
        }
        let picture = decode(&bytes)?;
        let width = picture.width() as usize;
        let height = picture.height() as usize;
        let scanner = self.clone().noted_rules(noted_rules(&bytes));
        let has_byte_channels =
            picture.color().bytes_per_pixel() == picture.color().channel_count();
        if has_byte_channels {
            scanner.scan(picture.as_bytes(), width, height)
        } else {
            scanner.scan(&picture.into_rgba8(), width, height)
        }
    }
}

/// The text in which a PNG file that we wrote names its rules.
fn noted_rules(file: &[u8]) -> Option<String> {
    let reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let chunks = &reader.info().uncompressed_latin1_text;
    Some(chunks.iter().find(|chunk| chunk.keyword == note::KEYWORD)?.text.clone())
}

/// Reads a file whose first bytes are `start`, with these further rules. Returns `None` if it is not a picture,
/// and an error unless its reading is sure.
pub fn read_picture(
    start: &[u8],
    rest: &mut dyn Read,
    rules: &[Rule],
) -> Option<Result<Puzzle, ReadError>> {
    if !is_picture(start) {
        return None;
    }
    let scan = Scanner::new().rules(rules.to_vec()).scan_file(start.chain(rest));
    Some(scan.and_then(Scan::into_sure_puzzle))
}

/// Whether a file starts as a JPEG, PNG, WebP, GIF or HEIC picture does. Text can start as the other kinds do.
pub fn is_known_picture(start: &[u8]) -> bool {
    is_heic(start) || image::guess_format(start).is_ok_and(|format| format.reading_enabled())
}

/// Whether a file starts as a picture does, of any kind.
fn is_picture(start: &[u8]) -> bool {
    is_heic(start) || image::guess_format(start).is_ok()
}

fn is_heic(start: &[u8]) -> bool {
    start.get(4..12).is_some_and(|brand| HEIC_BRANDS.contains(&brand))
}

/// Whether a JPEG file lacks its end. The decoder would fill the rest with grey, and a row of digits could be
/// lost unnoticed.
fn is_cut_short(jpeg: &[u8]) -> bool {
    // Skip the application segments by their lengths, since one may hold a thumbnail with an end of its own.
    let mut rest = &jpeg[2..];
    while let [0xff, 0xe0..=0xef, high, low, ..] = *rest {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    memchr::memmem::find(rest, &JPEG_END_OF_IMAGE).is_none()
}

/// Decodes a picture within the limits on its size, and turns it as the file asks.
fn decode(bytes: &[u8]) -> Result<DynamicImage, ReadError> {
    let refusal = |reason: &str| ReadError::new(ReadErrorKind::Binary, reason);
    if is_heic(bytes) {
        return Err(refusal(
            "this is a HEIC picture, which cannot be read; save it as JPEG or PNG",
        ));
    }
    let format = image::guess_format(bytes).ok().filter(|format| format.reading_enabled());
    let format = format.ok_or_else(|| refusal("this is no JPEG, PNG, WebP or GIF picture"))?;
    if format == ImageFormat::Jpeg && is_cut_short(bytes) {
        return Err(refusal("this picture is damaged (its end is missing)"));
    }
    let damaged = |error: ImageError| match error {
        ImageError::Limits(_) => {
            ReadError::new(ReadErrorKind::TooLarge, "this picture needs too much memory")
        }
        _ => refusal(&format!("this picture is damaged ({})", error.to_string().trim())),
    };
    let mut limits = Limits::default();
    limits.max_alloc = Some(4 * MOST_PIXELS as u64);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
    reader.limits(limits.clone());
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    check_size(width as usize, height as usize)?;
    limits.reserve(decoder.total_bytes()).map_err(damaged)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
