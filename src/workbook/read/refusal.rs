//! Workbooks that cannot be read at all.

use std::io;

use crate::diagnostic::{Code, Diagnostic};
use crate::text::Span;

pub(super) static DAMAGED: Code =
    Code::error("workbook::unreadable", "a workbook that is damaged, or is an `.xlsb`").explained(
        "The file has the signs of a workbook, but is cut short or corrupt, or is in Excel's binary \
         format, `.xlsb`. None of it is read, since there is no telling what is missing. Ask for it to be sent \
         again, or open it in a spreadsheet and save it as `.xlsx`.",
    );

pub(super) static PASSWORD: Code =
    Code::error("workbook::password", "a workbook that needs a password to open").explained(
        "The file is encrypted. Open it in a spreadsheet, and save a copy without the password. Tabs \
         and cells that are only locked against changes are read as usual.",
    );

pub(super) static TOO_LARGE: Code = Code::error("workbook::too-large", "a workbook that is past a limit")
    .explained(
        "A workbook is read whole, so it may have up to 500,000 filled cells on its visible tabs, 5,000 \
         tabs, and 64 MiB as a file, unpacked or as text. Copy the score sheets into a new workbook, or \
         save them as CSV, which may be of any length.",
    );

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    /// Another kind of office file, or a plain archive.
    NoWorkbook,
    Damaged,
    /// An `.xlsb`.
    Binary,
    Password,
    /// It has more than this.
    TooLarge(&'static str),
}

impl Refusal {
    pub(super) const BYTES: Self = Self::TooLarge("64 MiB in it");

    pub(super) fn diagnostic(self) -> Option<Diagnostic> {
        let (code, what, advice) = match self {
            Self::NoWorkbook => return None,
            Self::Damaged => (
                &DAMAGED,
                "is damaged, and cannot be read".to_owned(),
                "ask for it again, or open it in a spreadsheet and save it as `.xlsx`",
            ),
            Self::Binary => (
                &DAMAGED,
                "is in Excel's binary format, `.xlsb`, which cannot be read".to_owned(),
                "open it in a spreadsheet and save it as `.xlsx`",
            ),
            Self::Password => (
                &PASSWORD,
                "is protected by a password".to_owned(),
                "open it in a spreadsheet, and save a copy without the password",
            ),
            Self::TooLarge(limit) => (
                &TOO_LARGE,
                format!("is too large: it has more than {limit}"),
                "copy the score sheets into a new workbook, or save them as CSV",
            ),
        };
        Some(Diagnostic::new(code, Span::at(0), format!("this workbook {what}")).with_help(advice))
    }
}

/// The file is in memory, so whatever goes wrong in reading it is damage.
macro_rules! damage {
    ($($error:ty),*) => {$(
        impl From<$error> for Refusal {
            fn from(_: $error) -> Self {
                Self::Damaged
            }
        }
    )*};
}

damage!(io::Error, zip::result::ZipError, quick_xml::Error, calamine::XlsError, calamine::XlsxError);
