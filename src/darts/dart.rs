//! Where a dart can land.

use std::fmt;

/// The ring that a dart landed in. The bull is a double, and the outer bull a single.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ring {
    /// Off the board, or out of it again.
    Miss = 0,
    /// A single, or the outer bull.
    Single = 1,
    /// A double, or the bull.
    Double = 2,
    /// A treble.
    Treble = 3,
}

/// One throw. Only the 62 beds of the board and a miss can be made, so there is no `S21`.
///
/// It prints in canonical form (`T20`, `B`, `OB`, `M`), and parses from any form that a sheet may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dart {
    ring: Ring,
    points: u8,
}

impl Dart {
    /// A dart that scores nothing.
    pub const MISS: Self = Self { ring: Ring::Miss, points: 0 };
    /// The ring round the bull, which scores 25.
    pub const OUTER_BULL: Self = Self { ring: Ring::Single, points: 25 };
    /// The bull, which scores 50.
    pub const BULL: Self = Self { ring: Ring::Double, points: 50 };

    /// Every dart there is.
    pub const ALL: [Self; 63] = {
        let mut all = [Self::MISS; 63];
        let mut index = 0;
        while index < 60 {
            let ring = [Ring::Single, Ring::Double, Ring::Treble][index / 20];
            all[index] = Self::in_sector(ring, index as u32 % 20 + 1).unwrap();
            index += 1;
        }
        (all[60], all[61]) = (Self::OUTER_BULL, Self::BULL);
        all
    };

    /// The dart in that bed. `None` unless the sector is 1 to 20.
    #[inline]
    pub const fn in_sector(ring: Ring, sector: u32) -> Option<Self> {
        match sector {
            1..=20 => Some(Self { ring, points: sector as u8 * ring as u8 }),
            _ => None,
        }
    }

    /// What it scores, once the player has opened.
    #[inline]
    pub fn points(self) -> u16 {
        self.points.into()
    }

    /// The ring that it landed in.
    #[inline]
    pub fn ring(self) -> Ring {
        self.ring
    }

    /// The sector, from 1 to 20. `None` for a miss and for the bulls.
    pub fn sector(self) -> Option<u8> {
        self.points.checked_div(self.ring as u8).filter(|&sector| sector <= 20)
    }

    /// The canonical name in ASCII, and its length.
    pub(crate) const fn name(self) -> ([u8; 4], usize) {
        let letter = b"MSDT"[self.ring as usize];
        match (self.ring, self.points) {
            (Ring::Miss, _) => (*b"M\0\0\0", 1),
            (Ring::Single, 25) => (*b"OB\0\0", 2),
            (Ring::Double, 50) => (*b"B\0\0\0", 1),
            (ring, points) => match points / ring as u8 {
                sector @ ..10 => ([letter, b'0' + sector, 0, 0], 2),
                sector => ([letter, b'0' + sector / 10, b'0' + sector % 10, 0], 3),
            },
        }
    }
}

impl fmt::Display for Dart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (name, length) = self.name();
        f.write_str(str::from_utf8(&name[..length]).map_err(|_| fmt::Error)?)
    }
}

/// Text that is no [`Dart`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a dart is `S`, `D` or `T` with a sector from 1 to 20, or `B`, `OB` or `M`")]
#[non_exhaustive]
pub struct ParseDartError;

/// The darts' names, with `joiner` between them.
pub(crate) fn join(darts: &[Dart], joiner: &str) -> String {
    darts.iter().map(Dart::to_string).collect::<Vec<_>>().join(joiner)
}
