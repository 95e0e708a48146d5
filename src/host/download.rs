//! Fetching a model from Hugging Face into its usual cache. Nothing is sent but the request for it.

use std::env;
use std::io::{self, Write};
use std::time::Duration;

use roundel::{Disk, DownloadFailure, ModelFile, Store};
use ureq::tls::{RootCerts, TlsConfig};

use super::progress::{self, BARS};
use super::resume::fetch;

/// The seconds after which a silent connection counts as lost, as in the hub's own client.
const SILENCE: u64 = 10;

/// The file is checked before it is kept, so a failure leaves nothing behind.
pub fn download(file: &ModelFile) -> Result<Vec<u8>, DownloadFailure> {
    if env::var("HF_HUB_OFFLINE")
        .is_ok_and(|value| ["1", "ON", "YES", "TRUE"].contains(&&*value.to_uppercase()))
    {
        return Err(DownloadFailure::Offline);
    }
    let hub = env::var("HF_ENDPOINT").unwrap_or_else(|_| ModelFile::HUB.to_owned());
    let path = file.cache_path();
    let notice = format!(
        "Downloading the model {} ({} MB) from {hub}, once, to {}. Your photos stay on this computer.",
        file.name,
        file.size.div_ceil(1_000_000),
        path.display()
    );
    BARS.suspend(|| drop(writeln!(io::stderr(), "{notice}")));

    let bar = progress::spinner("Downloading");
    bar.set_style(progress::bar_style("{decimal_bytes}/{decimal_total_bytes}"));
    bar.set_length(file.size);
    if let Ok(mut latest) = progress::DOWNLOAD.lock() {
        *latest = Some(bar.downgrade());
    }
    let bytes = fetch(&agent(&hub)?, &file.url(&hub), file.size, &bar)?;
    if !file.is_intact(&bytes) {
        return Err(DownloadFailure::Altered);
    }
    Disk.replace(&path, &bytes)
        .map_err(|error| DownloadFailure::NotSaved(path, error.to_string()))?;
    Ok(bytes)
}

fn agent(hub: &str) -> Result<ureq::Agent, DownloadFailure> {
    let tls = with_ciphers(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier));
    let tls = tls.ok_or_else(|| DownloadFailure::NoCiphers(hub.to_owned()))?.build();
    let seconds = env::var("HF_HUB_DOWNLOAD_TIMEOUT").ok().and_then(|value| value.parse().ok());
    let silence = Some(Duration::from_secs(seconds.unwrap_or(SILENCE).clamp(1, 3600)));
    let config = ureq::Agent::config_builder()
        .tls_config(tls)
        .http_status_as_error(false)
        .timeout_resolve(silence)
        .timeout_connect(silence)
        .timeout_per_write(silence)
        .timeout_per_read(silence);
    Ok(config.build().into())
}

type Tls = ureq::tls::TlsConfigBuilder;

/// The ciphers are in Rust alone, and need instructions that processors have had since about 2015.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
fn with_ciphers(tls: Tls) -> Option<Tls> {
    #[cfg(target_arch = "x86_64")]
    let can_run = is_x86_feature_detected!("adx")
        && is_x86_feature_detected!("aes")
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("pclmulqdq");
    #[cfg(target_arch = "aarch64")]
    let can_run = std::arch::is_aarch64_feature_detected!("aes")
        && std::arch::is_aarch64_feature_detected!("sha2");
    can_run
        .then(|| tls.unversioned_rustls_crypto_provider(rustls_graviola::default_provider().into()))
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
fn with_ciphers(_: Tls) -> Option<Tls> {
    None
}
