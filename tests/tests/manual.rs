//! The C samples of the manual compile and run.

use lastmove_tests::{Program, archive, manual, repository};

#[test]
fn every_c_sample_runs() {
    for (page, sample) in manual::samples(&repository(""), "c") {
        println!("{}", page.display());
        Program::from_text(&sample, &[archive()]).run("");
    }
}
