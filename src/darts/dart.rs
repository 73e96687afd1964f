//! Where a dart can land.

use std::fmt;

/// The ring that a dart landed in. The bull is a double, and the outer bull a single.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ring {
    Miss = 0,
    Single = 1,
    Double = 2,
    Treble = 3,
}

/// One throw. Only the 62 beds of the board and a miss can be made, so there is no `S21`.
///
/// It prints in canonical form: `T20`, `B`, `OB`, `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dart {
    ring: Ring,
    points: u8,
}

impl Dart {
    pub(crate) const MISS: Self = Self { ring: Ring::Miss, points: 0 };
    pub(crate) const OUTER_BULL: Self = Self { ring: Ring::Single, points: 25 };
    pub(crate) const BULL: Self = Self { ring: Ring::Double, points: 50 };

    /// Every dart there is.
    pub(crate) const ALL: [Self; 63] = {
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

    /// `None` unless the sector is 1 to 20.
    pub(crate) const fn in_sector(ring: Ring, sector: u32) -> Option<Self> {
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

    #[inline]
    pub(crate) fn ring(self) -> Ring {
        self.ring
    }

    /// The canonical name in ASCII, and its length.
    pub(super) const fn name(self) -> ([u8; 4], usize) {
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

/// The darts' names, with `joiner` between them.
pub(crate) fn join(darts: &[Dart], joiner: &str) -> String {
    darts.iter().map(Dart::to_string).collect::<Vec<_>>().join(joiner)
}
