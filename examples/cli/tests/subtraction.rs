//! The searches behind `lastmove subtraction`: budgets, long periods and sets past the limits.

mod support;

use serde_json::json;
use support::{answer, json, refused, run};

#[track_caller]
fn unfinished(args: &str, phrase: &str) {
    let run = run(args, "");
    assert_eq!(run.status, 3, "{args}: {}", run.err);
    assert!(run.err.contains(phrase), "{args}: {}", run.err);
}

#[test]
fn a_budget_that_covers_the_proof_is_enough() {
    for (set, preperiod, period, largest) in
        [("1,3,4", 0, 7, 4), ("2,4,7", 8, 3, 7), ("6,17,31,48,77", 1942, 65, 77)]
    {
        let enough = preperiod + period + largest;
        for budget in [enough, enough + 1, 2 * enough, u64::MAX] {
            let found = json(&format!("subtraction {set} --budget {budget}"));
            assert_eq!(json!([found["preperiod"], found["period"]]), json!([preperiod, period]));
        }
        let short = enough - 1;
        unfinished(&format!("subtraction {set} --budget {short}"), &short.to_string());
    }
}

#[test]
fn misere_has_its_own_preperiod() {
    let found = json("subtraction 2,4,7 1 --misere");
    assert_eq!(json!([found["preperiod"], found["period"]]), json!([6, 3]));
    assert_eq!(json!([found["winner"], found["move"]]), json!(["first", null]));
}

#[test]
fn long_periods_answer_huge_heaps() {
    let set = "subtraction 1,16,55,70,71";
    let found = json(&format!("{set} 1e18 2^64-1 5000000"));
    let direct = json(&format!("{set} --values 5000001"));
    assert_eq!(found["grundy"], json!([0, 1, direct["last"]]));
    assert_eq!(found["period"], 7_608_860);
}

#[test]
fn heaps_within_the_budget_need_no_period() {
    let found = json("subtraction 1,16,55,70,71 3 --budget 100");
    assert_eq!(json!([found["grundy"], found["period"]]), json!([[1], null]));
    unfinished("subtraction 1,16,55,70,71 100 --budget 100", "100");
}

#[test]
fn sets_past_the_limits_are_still_tabulated() {
    refused("subtraction 2,65536", "", &["65535", "65536"]);
    refused("subtraction 2-66", "", &["64", "65 moves"]);
    let found = json("subtraction 100000,4e9 99999 100000 5100000");
    assert_eq!(json!([found["grundy"], found["period"]]), json!([[0, 1, 1], null]));
    assert_eq!(json("subtraction 1-300,1000 300")["grundy"], json!([300]));
    unfinished("subtraction 2,65536 1e18", "65535");
}

#[test]
fn values_and_lists_stream() {
    let found = json("subtraction 1,3,4,4e9 --values 700000");
    assert_eq!(json!([found["last"], found["sum"]]), json!([2, 900_000]));
    unfinished("subtraction 1,3,4 --values 100 --budget 99", "99");
    let listed = answer("subtraction 1,3,4 --list 3000", "");
    let values = listed.lines().map(|line| line.split('\t').nth(1).unwrap());
    assert!(values.eq(["0", "1", "0", "1", "2", "3", "2"].into_iter().cycle().take(3000)));
    assert_eq!(answer("subtraction 1,3,4 --list 3000 --budget 20", ""), listed);
}
