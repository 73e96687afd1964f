//! The `scoresheet` command.

fn main() -> std::process::ExitCode {
    scoresheet::run_command()
}
