//! `lastmove judge matchmaking`.

mod support;

use std::io::{BufRead, BufReader, Write};

#[test]
fn each_arrival_gets_a_line() {
    support::judges("matchmaking", "4\n3 4\n1 1\n2 3\n1 3\n", "0\n1 2\n0\n3 1 3 4\n", false);
}

#[test]
fn an_arrival_is_answered_before_the_next_is_sent() {
    let mut child = support::spawn("judge matchmaking");
    let mut stdin = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for (sent, answer) in [("2\n2 2\n", "0"), ("1 2\n", "2 1 2")] {
        stdin.write_all(sent.as_bytes()).unwrap();
        assert_eq!(lines.next().unwrap().unwrap(), answer);
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_is_named_and_earlier_answers_stand() {
    support::refused("judge matchmaking", "200001", &["to 200000"]);
    support::refused("judge matchmaking", "3 0 1", &["from 1 to 3"]);
    assert_eq!(support::refused("judge matchmaking", "3 1 1 3 2", &["from 3 to 3"]), "1 1\n");
}
