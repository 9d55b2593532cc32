//! TLS for `wss://`, trusting what the system trusts.
//!
//! The cryptography is graviola's, because rustls's usual providers need a C compiler for each target.

use std::io;

use tungstenite::Connector;

use crate::platform::SocketError;

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
pub fn connector() -> Result<Connector, SocketError> {
    use std::sync::Arc;

    if !has_recent_processor() {
        return Err(SocketError::OldProcessor);
    }
    let found = if cfg!(target_os = "android") {
        rustls_native_certs::load_certs_from_paths(
            None,
            Some("/system/etc/security/cacerts".as_ref()),
        )
    } else {
        rustls_native_certs::load_native_certs()
    };
    let mut roots = rustls::RootCertStore::empty();
    roots.add_parsable_certificates(found.certs);
    let provider = Arc::new(rustls_graviola::default_provider());
    let config = rustls::ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()
        .expect("the provider has TLS 1.2 and 1.3")
        .with_root_certificates(roots)
        .with_no_client_auth();
    Ok(Connector::Rustls(Arc::new(config)))
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub fn connector() -> Result<Connector, SocketError> {
    Err(SocketError::OldProcessor)
}

/// graviola panics on a processor that lacks any of these.
#[cfg(target_arch = "x86_64")]
fn has_recent_processor() -> bool {
    is_x86_feature_detected!("adx")
        && is_x86_feature_detected!("aes")
        && is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("pclmulqdq")
}

#[cfg(target_arch = "aarch64")]
fn has_recent_processor() -> bool {
    use std::arch::is_aarch64_feature_detected;

    is_aarch64_feature_detected!("aes")
        && is_aarch64_feature_detected!("pmull")
        && is_aarch64_feature_detected!("sha2")
}

/// Whether a handshake failed because of the other end's certificate.
pub fn is_distrust(error: &io::Error) -> bool {
    let cause = error.get_ref().and_then(|cause| cause.downcast_ref());
    matches!(cause, Some(rustls::Error::InvalidCertificate(_)))
}
