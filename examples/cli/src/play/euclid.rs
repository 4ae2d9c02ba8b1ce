//! TODO

pub fn play(
    _: &crate::commands::euclid::Args,
    _: &super::session::Options,
    _: &mut dyn std::io::Write,
) -> crate::failure::Result {
    todo!()
}
