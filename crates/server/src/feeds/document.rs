//! A report as it is sent: written once and compressed once, however many ask for it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::sync::Arc;

use axum::body::Bytes;
use flate2::Compression;
use flate2::read::GzEncoder;
use inarow_online::wire::{GameView, Phase};
use serde_json::{Value, json};
use tokio::sync::OnceCell;

use crate::context::encode;

pub(crate) struct Document {
    pub json: Bytes,
    /// Differs when anything but a running clock has changed.
    pub version: String,
    gzipped: OnceCell<Bytes>,
}

impl Document {
    pub fn new(mut report: Value, boards: Option<Vec<GameView>>) -> Arc<Document> {
        let (mut hasher, mut json) = (DefaultHasher::new(), encode(&report));
        json.hash(&mut hasher);
        if let Some(mut boards) = boards {
            report["boards"] = json!(boards);
            json = encode(&report);
            for board in &mut boards {
                board.play.clocks.take_if(|_| board.phase == Phase::Running);
                board.starts_within = None;
            }
            encode(&boards).hash(&mut hasher);
        }
        let version = format!("{:016x}", hasher.finish());
        Arc::new(Document {
            json,
            version,
            gzipped: OnceCell::new(),
        })
    }

    /// The work is done off the network's thread, so that no move waits for it.
    pub async fn gzipped(&self) -> Bytes {
        let json = self.json.clone();
        let compress = move || {
            let mut bytes = Vec::new();
            let mut encoder = GzEncoder::new(&json[..], Compression::default());
            encoder
                .read_to_end(&mut bytes)
                .expect("reading from memory");
            Bytes::from(bytes)
        };
        let work = async || {
            tokio::task::spawn_blocking(compress)
                .await
                .expect("it does not panic")
        };
        self.gzipped.get_or_init(work).await.clone()
    }
}
