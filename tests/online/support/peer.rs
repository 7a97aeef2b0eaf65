use inarow_online::{secret, socket};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::runtime::Runtime;
use tokio_websockets::{ClientBuilder, Message, WebSocketStream};

use super::{PATIENCE, Site};

/// A client that speaks the documented JSON and nothing else, and reads only when told to.
pub struct Peer {
    socket: WebSocketStream<TcpStream>,
    runtime: Runtime,
}

impl Peer {
    pub fn connect(site: &Site) -> Peer {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .unwrap();
        let socket = runtime.block_on(async {
            let stream = TcpStream::connect(site.address).await.unwrap();
            stream.set_nodelay(true).unwrap();
            let builder = ClientBuilder::new()
                .uri(&format!("ws://{}/ws", site.address))
                .unwrap();
            builder.connect_on(stream).await.unwrap().0
        });
        Peer { socket, runtime }
    }

    pub fn hello(site: &Site, mut fields: Value) -> Peer {
        let mut peer = Peer::connect(site);
        (fields["type"], fields["version"]) = (json!("hello"), json!(2));
        peer.say(fields);
        peer
    }

    pub fn token_of(name: &str) -> String {
        secret::hash(&format!("token of {name}"))
    }

    #[track_caller]
    pub fn named(site: &Site, name: &str) -> Peer {
        let fields = json!({"name": name, "token": Peer::token_of(name), "legal": true});
        let mut peer = Peer::hello(site, fields);
        peer.next("welcome");
        peer
    }

    /// Two players in a running game, `x` first, with its id.
    pub fn playing(site: &Site, rules: Value) -> ([Peer; 2], Value) {
        let mut peers = ["Ada", "Bo"].map(|name| Peer::named(site, name));
        peers[0].say(json!({"type": "challenge", "name": "Bo", "rules": rules}));
        peers[1].wait(|update| update["received"][0]["name"] == "Ada");
        peers[1].say(json!({"type": "accept", "name": "Ada"}));
        let [first, _] = peers.each_mut().map(|peer| peer.game("running"));
        peers.rotate_left(first["seat"].as_u64().unwrap() as usize);
        (peers, first["game"]["id"].clone())
    }

    pub fn say(&mut self, message: Value) {
        self.say_text(message.to_string());
    }

    pub fn say_text(&mut self, text: String) {
        let _ = self
            .runtime
            .block_on(socket::send(&mut self.socket, [Message::text(text)]));
    }

    pub fn play(&mut self, game: &Value, ply: usize, action: &str) {
        self.say(json!({"type": "move", "game": game, "ply": ply, "move": action}));
    }

    /// `None` once the connection has closed.
    pub fn read(&mut self) -> Option<Value> {
        let next = async {
            loop {
                if let Some(text) = socket::receive(&mut self.socket).await?.ok()?.as_text() {
                    return serde_json::from_str(text).ok();
                }
            }
        };
        let next = self
            .runtime
            .block_on(async { tokio::time::timeout(PATIENCE, next).await });
        next.expect("the server said nothing")
    }

    #[track_caller]
    pub fn wait(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let update = self.read().expect("the connection closed");
            if wanted(&update) {
                return update;
            }
            assert_ne!(update["type"], "refused", "{update}");
        }
    }

    #[track_caller]
    pub fn next(&mut self, kind: &str) -> Value {
        self.wait(|update| update["type"] == kind)
    }

    #[track_caller]
    pub fn game(&mut self, phase: &str) -> Value {
        self.wait(|update| update["game"]["phase"] == phase)
    }

    #[track_caller]
    pub fn ply(&mut self, ply: usize) -> Value {
        self.wait(|update| update["game"]["ply"] == ply)
    }

    #[track_caller]
    pub fn is_refused(&mut self, cause: &str, words: &str) {
        let refusal = self.next("refused");
        assert_eq!(refusal["cause"], cause, "{refusal}");
        assert!(
            refusal["message"].as_str().unwrap().contains(words),
            "{refusal}"
        );
    }

    pub fn is_closed(&mut self) {
        while self.read().is_some() {}
    }
}
