//! Every `judge` format. The first line names the problem.

#![no_main]

use clap::ValueEnum;
use lastmove_cli::input::Tokens;
use lastmove_cli::judge::Problem;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let name = String::from_utf8_lossy(parts.next().unwrap_or_default());
    if let (Ok(problem), Some(input)) = (Problem::from_str(&name, false), parts.next())
        && let Err(failure) = problem.judge(&mut Tokens::new(input), Some(1000), &mut Vec::new())
    {
        let message = failure.to_string();
        assert!(message.contains("line ") || message.starts_with("unfinished"), "{message}");
    }
});
