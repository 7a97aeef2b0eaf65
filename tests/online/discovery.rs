//! Listing hosts, between two network namespaces that have no other way out.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use inarow_online::HostBrowser;

use crate::support::{client, eventually, until};

const OUTER: &str = "INAROW_OUTER_NAMESPACE";

/// The servers end with the shell's input, so none outlives the test.
const HOST: &str = r#"echo; read -r _
ip link set lo up; ip address add 192.0.2.2/24 dev far; ip link set far up
exec 2>/dev/null
"$0" serve --data "$1/a" --listen 127.0.0.1:7001 --name Loopback & a=$!
"$0" serve --data "$1/b" --listen 0.0.0.0:7002 --unlisted & b=$!
INAROW_NO_DISCOVERY=1 "$0" serve --data "$1/c" --listen 0.0.0.0:7003 & c=$!
"$0" serve --data "$1/d" --listen 192.0.2.2:7004 & d=$!
"$0" serve --data "$1/e" --listen 0.0.0.0:7005 --name "Zoë's class 4.B" & e=$!
read -r _; kill $a $b $c $d $e; wait"#;

fn namespace() -> String {
    let link = std::fs::read_link("/proc/self/ns/net").unwrap();
    link.display().to_string()
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}

fn start_hosts(folder: &std::path::Path) -> Child {
    let mut shell = Command::new("unshare")
        .args(["--net", "sh", "-c", HOST, env!("CARGO_BIN_EXE_inarow")])
        .arg(folder)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut output = BufReader::new(shell.stdout.as_mut().unwrap());
    output.read_line(&mut String::new()).unwrap();
    let wire = "ip link add near type veth peer name far netns $0 && ip link set lo up &&
                ip address add 192.0.2.1/24 dev near && ip link set near up";
    assert!(succeeds(Command::new("sh").args([
        "-c",
        wire,
        &shell.id().to_string()
    ])));
    writeln!(shell.stdin.as_mut().unwrap()).unwrap();
    shell
}

#[test]
fn a_host_is_listed_while_it_runs_and_can_be_joined_from_the_list() {
    if !std::env::var(OUTER).is_ok_and(|outer| outer != namespace()) {
        let isolated = || {
            let mut command = Command::new("unshare");
            command
                .args(["--map-root-user", "--net"])
                .env(OUTER, namespace());
            command.env_remove("INAROW_NO_DISCOVERY");
            command
        };
        if !succeeds(isolated().args("ip link add type veth".split(' '))) {
            return eprintln!("skipped: this needs unshare, ip and the right to make namespaces");
        }
        let this_test = ["discovery::", "--quiet"];
        return assert!(succeeds(
            isolated()
                .arg(std::env::current_exe().unwrap())
                .args(this_test)
        ));
    }
    let folder = tempfile::tempdir().unwrap();
    let mut shell = start_hosts(folder.path());
    let wakes = Arc::new(AtomicUsize::new(0));
    let counter = wakes.clone();
    let browser = HostBrowser::start(Arc::new(move || _ = counter.fetch_add(1, Ordering::SeqCst)));
    let hosts = eventually(|| Some(browser.hosts()).filter(|hosts| hosts.len() >= 2));
    let listed = hosts
        .iter()
        .map(|host| format!("{} {}", host.name, host.link));
    assert_eq!(
        Vec::from_iter(listed),
        [
            "inarow server http://192.0.2.2:7004",
            "Zoë's class 4.B http://192.0.2.2:7005"
        ]
    );
    let ada = client(&hosts[1].link.to_string(), Some("Ada"), folder.path());
    until(&ada, |now| now.name.clone());
    drop(shell.stdin.take());
    eventually(|| browser.hosts().is_empty().then_some(()));
    shell.wait().unwrap();
    drop(browser);
    // Its thread has ended once it lets go of the closure. Two hosts came and went, and no others.
    eventually(|| (Arc::strong_count(&wakes) == 1).then_some(()));
    assert_eq!(wakes.load(Ordering::SeqCst), 4);
}
