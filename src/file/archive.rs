//! Packed inputs: gzip is unpacked, and the other kinds are named.

use std::io::Read;

use flate2::bufread::MultiGzDecoder;

use crate::{Error, Limits, Result};

const GZIP: &[u8] = b"\x1f\x8b";

/// A kind of file that we do not unpack.
struct Packing {
    name: &'static str,
    /// The bytes that mark it, and where they stand.
    mark: (usize, &'static [u8]),
    /// A command that prints its contents.
    command: &'static str,
}

const OTHERS: [Packing; 5] = [
    Packing { name: "xz", mark: (0, b"\xfd7zXZ\0"), command: "xz -dc" },
    Packing { name: "bzip2", mark: (4, b"1AY&SY"), command: "bzip2 -dc" },
    Packing { name: "zstd", mark: (0, b"\x28\xb5\x2f\xfd"), command: "zstd -dc" },
    Packing { name: "zip", mark: (0, b"PK\x03\x04"), command: "unzip -p" },
    Packing { name: "tar", mark: (257, b"ustar"), command: "tar -xOf" },
];

/// The contents of a gzip file, or `None` if the bytes are not one.
pub(super) fn gunzip(bytes: &[u8], limits: &Limits) -> Result<Option<Vec<u8>>> {
    if !bytes.starts_with(GZIP) {
        return Ok(None);
    }
    let mut contents = Vec::new();
    MultiGzDecoder::new(bytes)
        .take(limits.file_bytes.saturating_add(1))
        .read_to_end(&mut contents)
        .map_err(|cause| Error::syntax(format!("the gzip file is damaged or cut short: {cause}")))?;
    limits.check_unpacked(contents.len() as u64)?;
    Ok(Some(contents))
}

/// Says how to unpack bytes that are packed in some other way.
pub(super) fn refuse_others(bytes: &[u8]) -> Result<()> {
    let is_marked = |packing: &&Packing| {
        let (offset, mark) = packing.mark;
        bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark))
    };
    // A mark of plain letters could stand in a text too, but no text has a zero byte.
    let is_binary = || bytes.starts_with(b"BZh") || bytes.contains(&0);
    match OTHERS.iter().find(is_marked) {
        Some(Packing { name, command, .. }) if is_binary() => {
            // Excel's and LibreOffice's files are zip archives.
            let or_else = if *name == "zip" { ", or if it is a spreadsheet save it as CSV" } else { "" };
            let advice = format!("unpack it with `{command} FILE`{or_else}");
            Err(Error::syntax(format!(
                "the file is packed by {name}, and only gzip is read as it is; {advice}"
            )))
        }
        _ => Ok(()),
    }
}
