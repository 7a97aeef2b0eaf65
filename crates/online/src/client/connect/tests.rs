use tokio::net::TcpListener;
use tokio_websockets::ServerBuilder;

use super::*;

async fn listen() -> (TcpListener, SocketAddr) {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    (listener, address)
}

/// What is said of a listener that gives every request this answer.
async fn refusal(scheme: &str, answer: &str) -> Notice {
    let ((listener, address), answer) = (listen().await, format!("{answer}\r\n\r\n"));
    tokio::spawn(async move {
        while let Ok((mut stream, _)) = listener.accept().await {
            let _ = stream.read(&mut [0; 4096]).await;
            let _ = stream.write_all(answer.as_bytes()).await;
        }
    });
    match connect(&format!("{scheme}://{address}").parse().unwrap()).await {
        Err(Failure::Answer(notice)) => notice,
        other => panic!("{:?}", other.err()),
    }
}

#[tokio::test]
async fn silent_and_closed_addresses_do_not_hide_one_that_works() {
    let ((_listener, silent), (_, closed)) = (listen().await, listen().await);
    let (listener, working) = listen().await;
    tokio::spawn(async move {
        let (stream, _) = listener.accept().await.unwrap();
        ServerBuilder::new().accept(stream).await
    });
    let link = working.to_string().parse().unwrap();
    let race = race(&link, vec![silent, closed, silent, working]);
    assert!(
        timeout(Duration::from_secs(10), race)
            .await
            .unwrap()
            .is_ok()
    );
}

#[test]
fn the_families_take_turns() {
    let addresses = ["[fd00::1]:1", "[fd00::2]:1", "10.0.0.1:1", "10.0.0.2:1"];
    let [a, b, c, d] = addresses.map(|text| text.parse().unwrap());
    assert_eq!(in_order(vec![a, b, c, d]), [a, c, b, d]);
}

#[tokio::test]
async fn a_refusal_is_reported_as_what_it_is() {
    let moved = "HTTP/1.1 308 Moved\r\nLocation: https://games.example.org/inarow/ws";
    let notice = refusal("http", moved).await;
    assert_eq!(notice.args["target"], "https://games.example.org/inarow");
    for (scheme, answer, code) in [
        (
            "http",
            "HTTP/1.1 302 Found\r\nLocation: /in",
            "no_websocket",
        ),
        ("http", "HTTP/1.1 404 Not Found", "no_websocket"),
        ("http", "HTTP/1.1 502 Bad Gateway", "only_proxy"),
        ("http", "HTTP/1.1 503 Service Unavailable", "server_full"),
        ("http", "SSH-2.0-Other", "not_a_server"),
        ("https", "HTTP/1.1 400 Bad Request", "not_https"),
    ] {
        assert_eq!(refusal(scheme, answer).await.code, code, "{answer}");
    }
}
