//! The secret tokens that prove a player's names: one small file for each server and name.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use inarow_support::replace_file;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

use crate::{Link, Name, secret};

const VERSION: u32 = 1;
const SIZE_LIMIT: u64 = 16 * 1024;

#[derive(Serialize, Deserialize)]
struct Entry {
    version: u32,
    server: String,
    name: String,
    token: String,
}

pub(crate) struct TokenFile {
    folder: PathBuf,
    path: PathBuf,
    server: String,
    name: String,
}

impl TokenFile {
    pub(crate) fn new(data_folder: &Path, link: &Link, name: &Name) -> TokenFile {
        let folder = data_folder.join("tokens");
        let server = link.to_string().replace("//localhost:", "//127.0.0.1:");
        let stem = secret::hash(&format!("{server} {}", name.key()));
        TokenFile {
            path: folder.join(format!("{}.json", &stem[..32])),
            folder,
            server,
            name: name.to_string(),
        }
    }

    /// The stored token, or a new one. That is on disk before the server hears of it, so no crash
    /// can leave a name with a token that nobody has.
    pub(crate) fn read_or_create(&self) -> Result<String, String> {
        let read_or_create = || {
            if !self.path.exists() {
                let draft = self.draft(&secret::generate())?;
                // Losing a race to another process is fine: its token is read below.
                if let Err(refused) = draft.persist_noclobber(&self.path)
                    && !self.path.exists()
                {
                    return Err(refused.error);
                }
            }
            self.read()
        };
        read_or_create().map_err(|cause| self.failure(&cause))
    }

    pub(crate) fn replace(&self, token: &str) -> Result<(), String> {
        let replace = || replace_file(self.draft(token)?.into_temp_path(), &self.path);
        replace().map_err(|cause| self.failure(&cause))
    }

    fn read(&self) -> io::Result<String> {
        let mut text = String::new();
        let file = fs::File::open(&self.path)?;
        file.take(SIZE_LIMIT).read_to_string(&mut text)?;
        let entry: Entry = serde_json::from_str(text.trim_start_matches('\u{feff}'))?;
        if entry.version > VERSION {
            return Err(io::Error::other("a newer inarow wrote it"));
        }
        Ok(entry.token)
    }

    /// Temporary files are readable by their owner alone.
    fn draft(&self, token: &str) -> io::Result<NamedTempFile> {
        fs::create_dir_all(&self.folder)?;
        let mut file = NamedTempFile::new_in(&self.folder)?;
        file.write_all(&serde_json::to_vec_pretty(&Entry {
            version: VERSION,
            server: self.server.clone(),
            name: self.name.clone(),
            token: token.to_owned(),
        })?)?;
        file.as_file().sync_all()?;
        Ok(file)
    }

    fn failure(&self, cause: &io::Error) -> String {
        let path = self.path.display();
        format!("Cannot keep the secret for this name in {path}: {cause}.")
    }
}
