//! The journal's file, locked for as long as it is open.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::platform::{Access, Location, LockedFile};

/// In bytes. No event comes near it, and a longer line is read as several.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Locked(Box<dyn LockedFile>);

impl Locked {
    /// Others may read meanwhile.
    pub(super) fn for_reading(file: &Location) -> io::Result<Locked> {
        file.lock(Access::Shared).map(Locked)
    }

    /// Makes the file if need be.
    pub(super) fn for_appending(file: &Location) -> io::Result<Locked> {
        file.lock(Access::Exclusive).map(Locked)
    }

    pub(super) fn size(&self) -> io::Result<u64> {
        self.0.size()
    }

    pub(super) fn bytes(&self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.read_from(0)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub(super) fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(self.0.read_from(0)?);
        let mut reader = BufReader::with_capacity(LONGEST_LINE as usize, decoded);
        let mut line = Vec::new();
        Ok(std::iter::from_fn(move || {
            line.clear();
            match (&mut reader)
                .take(LONGEST_LINE)
                .read_until(b'\n', &mut line)
            {
                Ok(0) => None,
                read => Some(read.map(|_| UTF_8.decode_with_bom_removal(&line).0.into_owned())),
            }
        }))
    }

    /// Appends whole lines and syncs them, all or none. They begin on a line of their own, even after a
    /// torn write, and are in UTF-16 if an editor has saved the file so.
    pub(super) fn append(&self, lines: &str) -> io::Result<()> {
        let encoding = Encoding::for_bom(&self.two_bytes_at(0)?).map(|(encoding, _)| encoding);
        let encode = |text: &str| -> Vec<u8> {
            match encoding {
                Some(it) if it == UTF_16LE => {
                    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
                }
                Some(it) if it == UTF_16BE => {
                    text.encode_utf16().flat_map(u16::to_be_bytes).collect()
                }
                _ => text.into(),
            }
        };
        let (size, line_end) = (self.size()?, encode("\n"));
        let mut bytes = vec![0; (size % line_end.len() as u64) as usize];
        let last = self.two_bytes_at(size.saturating_sub(2))?;
        if size > 0 && !(bytes.is_empty() && last.ends_with(&line_end)) {
            bytes.extend(line_end);
        }
        bytes.extend(encode(lines));
        self.0.append(&bytes)
    }

    fn two_bytes_at(&self, offset: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.0.read_from(offset)?.take(2).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
