use std::io::{self, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::Duration;

use inarow_server::Server;
use serde_json::{Value, json};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// A server as the organiser's page sees it. The competition is always its first.
#[derive(Clone)]
pub struct Site {
    pub address: SocketAddr,
    pub secret: String,
}

const CONTEST: &str = "/api/organiser/competitions/1";

impl Site {
    pub fn of(server: &Server, secret: &str) -> Site {
        Site {
            address: server.address(),
            secret: secret.to_owned(),
        }
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// The same server to someone who shows `token`, which may be nothing, and is no organiser.
    pub fn for_bearer(&self, token: &str) -> Site {
        Site {
            address: self.address,
            secret: token.to_owned(),
        }
    }

    /// Runs a command of any competition.
    #[track_caller]
    pub fn order_in(&self, id: usize, command: Value) -> String {
        self.answer(&format!("/api/organiser/competitions/{id}"), Some(command))
            .unwrap()
    }

    /// A GET, or with a body a POST. Returns the status and the body.
    pub fn request(&self, path: &str, body: Option<&[u8]>) -> io::Result<(u16, Vec<u8>)> {
        let (method, body) = body.map_or(("GET", &[][..]), |body| ("POST", body));
        let (secret, length) = (&self.secret, body.len());
        let mut stream = TcpStream::connect(self.address)?;
        stream.set_read_timeout(Some(PATIENCE))?;
        let head = format!(
            "{method} {path} HTTP/1.0\r\nAuthorization: Bearer {secret}\r\nContent-Length: {length}\r\n\r\n"
        );
        stream.write_all(&[head.as_bytes(), body].concat())?;
        let mut response = Vec::new();
        stream.read_to_end(&mut response)?;
        let gap = response.windows(4).position(|four| four == b"\r\n\r\n");
        let gap = gap.ok_or(io::ErrorKind::UnexpectedEof)?;
        let status = String::from_utf8_lossy(&response[9..12]).parse().unwrap();
        Ok((status, response.split_off(gap + 4)))
    }

    fn answer(&self, path: &str, body: Option<Value>) -> Result<String, String> {
        let body = body.map(|body| body.to_string().into_bytes());
        let (status, text) = self.request(path, body.as_deref()).unwrap();
        let text = String::from_utf8(text).unwrap();
        if status == 200 { Ok(text) } else { Err(text) }
    }

    pub fn text(&self, path: &str) -> String {
        self.answer(path, None).unwrap()
    }

    pub fn json(&self, path: &str) -> Value {
        serde_json::from_str(&self.text(path)).unwrap()
    }

    pub fn try_create(&self, mut settings: Value) -> Result<String, String> {
        settings["name"] = json!("Cup");
        settings["rest_seconds"] = json!(0);
        self.answer("/api/organiser/competitions", Some(settings))
    }

    /// Returns its code.
    pub fn create(&self, settings: Value) -> String {
        self.try_create(settings).unwrap();
        self.report()["code"].as_str().unwrap().to_owned()
    }

    pub fn try_to(&self, command: Value) -> Result<String, String> {
        self.answer(CONTEST, Some(command))
    }

    #[track_caller]
    pub fn order(&self, command: Value) -> String {
        self.try_to(command).unwrap()
    }

    #[track_caller]
    pub fn start(&self, round: usize) {
        self.order(json!({"do": "start", "round": round}));
    }

    pub fn score(&self, [round, board, game]: [usize; 3], score: Value) -> Result<String, String> {
        self.try_to(
            json!({"do": "result", "round": round, "board": board, "game": game, "score": score}),
        )
    }

    /// The codes of what `command` would do.
    pub fn consequences(&self, command: &Value) -> Vec<Value> {
        let text = self.answer(&format!("{CONTEST}/consequences"), Some(command.clone()));
        let messages: Vec<Value> = serde_json::from_str(&text.unwrap()).unwrap();
        messages
            .iter()
            .map(|message| message["code"].clone())
            .collect()
    }

    pub fn report(&self) -> Value {
        self.json(CONTEST)
    }
}
