//! The terminal samples of the manual print what they show.

use std::path::Path;
use std::process::Command;

use lastmove_tests::{manual, repository};

#[test]
fn every_console_sample_prints_what_it_shows() {
    let folder = Path::new(env!("CARGO_BIN_EXE_lastmove")).parent().unwrap();
    let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
    for (page, sample) in manual::samples(&repository(""), "console") {
        for exchange in format!("\n{sample}").split("\n$ ").skip(1) {
            let (command, shown) = exchange.split_once('\n').unwrap_or((exchange, ""));
            let output =
                Command::new("sh").args(["-c", command]).env("PATH", &path).output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert_eq!(printed.trim_end(), shown.trim_end(), "{}: {command}", page.display());
        }
    }
}
