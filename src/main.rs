//! The `scoresheet` command. It is a crate of its own, so it has only the library's public API.

mod cli;

fn main() -> std::process::ExitCode {
    cli::main()
}
