//! `lastmove judge crazy-time`.

mod support;

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use support::{judges, refused, spawn};

const JUDGE: &str = "judge crazy-time";

#[test]
fn each_card_gets_its_call() {
    let cards = "4\nHOURGLASS 9\nWATCH 12\nHOURGLASS 11\nCLOCK 10\n";
    judges("crazy-time", cards, "1 NO\n12 YES\n11 NO\n10 YES\n", true);
}

#[test]
fn a_card_is_answered_before_the_next_is_whole() {
    let mut child = spawn(JUDGE);
    let mut cards = child.stdin.take().unwrap();
    let calls = BufReader::new(child.stdout.take().unwrap());
    let (sender, heard) = mpsc::channel();
    std::thread::spawn(move || calls.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (typed, call) in [("2\nCLOCK 1\nWATCH ", "1 YES"), ("7\n", "2 NO")] {
        cards.write_all(typed.as_bytes()).unwrap();
        // The timeout only turns a hang into a failure.
        assert_eq!(heard.recv_timeout(Duration::from_secs(60)).unwrap(), call);
    }
    drop(cards);
    assert!(child.wait().unwrap().success());
}

#[test]
fn calls_before_a_bad_card_stand() {
    assert_eq!(refused(JUDGE, "2\nCLOCK 1\nCLOCK 13\n", &["line 3", "1 to 12"]), "1 YES\n");
    refused(JUDGE, "1\nSUNDIAL 1\n", &["'SUNDIAL'", "HOURGLASS"]);
    refused(JUDGE, "1001\n", &["1 to 1000"]);
}
