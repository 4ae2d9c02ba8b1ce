//! TODO

pub fn judge(
    _: &mut crate::input::Tokens,
    _: Option<u64>,
    _: &mut dyn std::io::Write,
) -> crate::failure::Result {
    todo!()
}
