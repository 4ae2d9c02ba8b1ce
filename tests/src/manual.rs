//! The pages of the manual, and the samples in them.

use std::fs;
use std::path::{Path, PathBuf};

/// The README and every page under `docs/`.
pub fn pages(root: &Path) -> Vec<PathBuf> {
    let (mut pages, mut folders) = (vec![root.join("README.md")], vec![root.join("docs")]);
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder).expect("a folder of the manual") {
            let path = entry.expect("an entry of the manual").path();
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|extension| extension == "md") {
                pages.push(path);
            }
        }
    }
    pages.sort();
    pages
}

/// Every fenced block in `language`, with its page.
pub fn samples(root: &Path, language: &str) -> Vec<(PathBuf, String)> {
    let mut samples = Vec::new();
    for page in pages(root) {
        let text = fs::read_to_string(&page).expect("a page of the manual");
        let blocks = text.split("```").skip(1).step_by(2);
        let bodies = blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
        samples.extend(bodies.map(|body| (page.clone(), body.to_owned())));
    }
    assert!(!samples.is_empty(), "the manual has no {language} sample");
    samples
}
