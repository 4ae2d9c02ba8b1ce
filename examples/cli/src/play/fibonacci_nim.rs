//! TODO

pub fn play(
    _: &crate::commands::fibonacci_nim::Args,
    _: &super::session::Options,
    _: &mut dyn std::io::Write,
) -> crate::failure::Result {
    todo!()
}
