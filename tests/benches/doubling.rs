//! Runs `doubling.c` against the shipped archive, and against one that may not use AVX-512.

use lastmove_tests::{Program, archive, build_archive, compiler, repository};

fn main() {
    let narrow = build_archive("no-avx512", "--cfg lastmove_no_avx512");
    for (name, archive) in [("as shipped", archive()), ("without AVX-512", &narrow)] {
        let mut cc = compiler();
        cc.args(["-O3", "-march=native"]).arg(repository("tests/benches/doubling.c")).arg(archive);
        println!("{name}\n{}", Program::link(&mut cc).run(""));
    }
}
