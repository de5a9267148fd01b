//! The `celtic` program.

fn main() -> std::process::ExitCode {
    celtic::cli::main()
}
