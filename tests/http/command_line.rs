use crate::support::*;

#[test]
fn perft_prints_only_the_count() {
    let output = TestApp::stopped().command().args(["perft", "9"]).output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "3005288\n");
}
