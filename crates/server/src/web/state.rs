//! What every HTTP request shares, and its access to the hub and the store.

use std::path::PathBuf;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, mpsc};

use axum::http::StatusCode;
use inarow_online::say;
use tokio::sync::{Semaphore, oneshot};

use super::designs::DesignQuota;
use super::reply::{HttpError, Reply, internal_error, not_found};
use super::rivals::RivalQuota;
use crate::contest::{Contest, ContestId};
use crate::hub::{Event, Hub};
use crate::store::Reader;
use crate::{Limits, ServerError};

pub(crate) struct WebState {
    pub events: mpsc::Sender<Event>,
    pub limits: Limits,
    pub organiser_hash: String,
    pub folder: PathBuf,
    pub url: String,
    pub designs: DesignQuota,
    pub sessions: AtomicU64,
    pub rivals: RivalQuota,
    /// Lets one review be written out at a time.
    pub review_readers: Semaphore,
    /// Lets one export run at a time.
    pub exports: Arc<Semaphore>,
}

impl WebState {
    /// Runs `call` in the hub, and returns once what it changed is committed.
    pub(super) async fn ask<T: Send + 'static>(
        &self,
        call: impl FnOnce(&mut Hub) -> T + Send + 'static,
    ) -> Reply<T> {
        let (sender, answer) = oneshot::channel();
        let _ = self.events.send(Event::Call(Box::new(|hub| {
            let result = call(hub);
            Box::new(|| drop(sender.send(result)))
        })));
        answer
            .await
            .map_err(|_| HttpError(StatusCode::INTERNAL_SERVER_ERROR, say::stopping()))
    }

    /// Reads beside the hub, so that a long export delays no move.
    pub(super) async fn read<T: Send + 'static>(
        &self,
        read: impl FnOnce(&std::path::Path) -> Result<T, ServerError> + Send + 'static,
    ) -> Reply<T> {
        let (permit, folder) = (
            self.exports.clone().acquire_owned().await,
            self.folder.clone(),
        );
        tokio::task::spawn_blocking(move || {
            // The permit is held until the work ends, even if the client has left.
            let _permit = permit;
            read(&folder)
        })
        .await
        .map_err(internal_error)?
        .map_err(internal_error)
    }

    /// Of a deleted competition too. The caller has checked who asks.
    pub(super) async fn export<T: Send + 'static>(
        &self,
        id: ContestId,
        write: impl FnOnce(&Reader, &Contest) -> Result<T, ServerError> + Send + 'static,
    ) -> Reply<T> {
        let written = self.read(move |folder| {
            let reader = Reader::open(folder)?;
            reader
                .contest(id)?
                .map(|contest| write(&reader, &contest))
                .transpose()
        });
        written.await?.ok_or_else(not_found)
    }
}
