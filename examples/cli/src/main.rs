//! The `lastmove` command.

fn main() -> std::process::ExitCode {
    lastmove_cli::main()
}
