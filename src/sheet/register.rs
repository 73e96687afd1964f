//! The macro that turns the table in `formats.rs` into two enums and their matches.
//!
//! It is a macro and not a table of functions so that each format's results reach a sink through
//! calls that can be inlined.

/// Declares `Format` and `Outcome`, with a variant for each entry. A format's name is its module's.
macro_rules! register {
    ($(
        $(#[$format_doc:meta])*
        $variant:ident {
            module: $module:ident,
            $(#[$result_doc:meta])*
            result: $result:ty,
            span: |$spanned:ident| $span:expr,
            codes: $codes:expr,
            reader: |$settings:pat_param, $is_fixing:pat_param| $reader:expr,
            generate: |$options:pat_param, $count:pat_param, $slips:pat_param, $dice:pat_param, $page:pat_param|
                $generate:expr,
        }
    )*) => {
        /// A kind of score sheet.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$format_doc])* $variant,)*
        }

        /// One result, borrowed from the reader that is streaming it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Outcome<'a> {
            $($(#[$result_doc])* $variant(&'a $result),)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// The name in lower case, such as `throws` or `gcg`.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($module),)*
                }
            }

            fn codes(self) -> Vec<&'static $crate::Code> {
                match self {
                    $(Self::$variant => $codes.collect(),)*
                }
            }

            /// What `parse` finds.
            pub(super) fn syntax_mistakes(self, text: &str) -> Vec<$crate::Diagnostic> {
                match self {
                    $(Self::$variant => $module::parse(text).1,)*
                }
            }

            /// When `is_fixing`, a mistake that is said once is given wherever it needs a fix.
            pub(super) fn read(
                self,
                stream: $crate::toolkit::Stream<impl std::io::Read>,
                options: &$crate::Options,
                is_fixing: bool,
                sink: &mut (impl $($crate::Sink<$result> +)*),
            ) -> std::io::Result<()> {
                match self {
                    $(Self::$variant => {
                        let ($settings, $is_fixing) = (options, is_fixing);
                        stream.run($reader, sink)
                    })*
                }
            }

            pub(super) fn generate(
                self,
                options: &$crate::Options,
                count: usize,
                slips: usize,
                dice: &mut $crate::toolkit::dice::Dice,
                page: &mut $crate::toolkit::dice::Page<'_>,
            ) -> std::io::Result<()> {
                match self {
                    $(Self::$variant => {
                        let ($options, $count, $slips, $dice, $page) = (options, count, slips, dice, page);
                        $generate
                    })*
                }
            }
        }

        impl Outcome<'_> {
            /// The format of the sheet that it came from.
            #[inline]
            pub fn format(self) -> Format {
                match self {
                    $(Self::$variant(_) => Format::$variant,)*
                }
            }

            /// The part of the sheet that it came from.
            pub fn span(self) -> $crate::Span {
                match self {
                    $(Self::$variant($spanned) => $span,)*
                }
            }
        }

        $(impl FormatResult for $result {
            const FORMAT: Format = Format::$variant;

            fn of(outcome: Outcome<'_>) -> Option<&Self> {
                if let Outcome::$variant(result) = outcome { Some(result) } else { None }
            }
        })*

        $(impl<'a> From<&'a $result> for Outcome<'a> {
            #[inline(always)]
            fn from(result: &'a $result) -> Self {
                Self::$variant(result)
            }
        })*
    };
}

pub(super) use register;
