//! The journal's file, locked for as long as it is open.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// In bytes. No event comes near it, and a longer line is read as several.
const LONGEST_LINE: u64 = 1 << 16;

pub(super) struct Locked(File);

impl Locked {
    /// Others may read meanwhile.
    pub(super) fn for_reading(path: &Path) -> io::Result<Locked> {
        let file = File::open(path)?;
        file.lock_shared()?;
        Ok(Locked(file))
    }

    /// Makes the file if need be.
    pub(super) fn for_appending(path: &Path) -> io::Result<Locked> {
        if let Some(folder) = path.parent() {
            fs::create_dir_all(folder)?;
        }
        // Windows neither locks nor shortens a file that is open for appending alone.
        let mut options = File::options();
        let file = (options.read(true).write(true).create(true).truncate(false)).open(path)?;
        file.lock()?;
        Ok(Locked(file))
    }

    pub(super) fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    pub(super) fn lines(&self) -> io::Result<impl Iterator<Item = io::Result<String>>> {
        (&self.0).rewind()?;
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .build(&self.0);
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
        (&self.0).seek(SeekFrom::End(0))?;
        let written = (&self.0)
            .write_all(&bytes)
            .and_then(|()| self.0.sync_data());
        // The lines that did fit would count twice when all are written again.
        written.inspect_err(|_| _ = self.0.set_len(size))
    }

    fn two_bytes_at(&self, offset: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.0).seek(SeekFrom::Start(offset))?;
        (&self.0).take(2).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}
