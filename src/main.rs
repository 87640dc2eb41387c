fn main() -> std::process::ExitCode {
    pegboard::command_line()
}
