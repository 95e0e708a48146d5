//! [`Host`], which is `Disk` in all but its models and its memory.

use std::any::Any;
use std::env;
use std::io;
use std::path::{Path, PathBuf};

use roundel::{Diagnostic, Disk, Entry, ModelFile, Source, Store};

#[derive(Clone, Copy)]
pub struct Host;

/// Mattes are known by their photos' content, so one folder serves every deck.
fn matte_file(key: &str) -> Option<PathBuf> {
    let named = env::var_os("XDG_CACHE_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let caches = named.or_else(|| Some(env::home_dir()?.join(".cache")))?;
    Some(caches.join("roundel/mattes").join(key))
}

/// The first line of a cached matte. One that has been changed is found anew.
fn checksum(key: &str, result: &[u8]) -> Vec<u8> {
    let hash = xxhash_rust::xxh3::xxh3_64(&[key.as_bytes(), result].concat());
    format!("{hash:016x}\n").into_bytes()
}

impl Source for Host {
    fn entry(&self, path: &Path) -> io::Result<Entry> {
        Disk.entry(path)
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        Disk.read(path, limit)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Disk.list(folder)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        Disk.resolve(path)
    }

    fn offer_fonts(&self, accept: &mut dyn FnMut(&[u8], u32, &str) -> bool) {
        Disk.offer_fonts(accept);
    }

    fn model(&self, file: &ModelFile) -> Result<Vec<u8>, Diagnostic> {
        let cached = Disk.model(file);
        #[cfg(feature = "download")]
        if !cached.as_ref().is_ok_and(|bytes| file.is_intact(bytes)) {
            return super::download::download(file).map_err(|failure| failure.diagnostic(file));
        }
        cached
    }

    fn remember(&self, key: &str, result: &[u8]) {
        // A cache that cannot be written only makes the next build slower.
        let _ = matte_file(key)
            .map(|file| Disk.replace(&file, &[checksum(key, result), result.to_vec()].concat()));
    }

    fn recall(&self, key: &str) -> Option<Vec<u8>> {
        let mut file = Disk.read(&matte_file(key)?, 1_000_000).ok()?;
        let result = file.split_off(file.iter().position(|&byte| byte == b'\n')? + 1);
        (file == checksum(key, &result)).then_some(result)
    }
}

impl Store for Host {
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        Disk.replace(path, bytes)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<bool> {
        Disk.create(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        Disk.remove(path)
    }

    fn prune(&self, folder: &Path) {
        Disk.prune(folder);
    }

    fn lock(&self, folder: &Path) -> io::Result<Box<dyn Any>> {
        Disk.lock(folder)
    }
}
