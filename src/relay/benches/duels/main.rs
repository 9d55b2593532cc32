//! Plays 1,000 duels through the relay, then sends the same messages to a bare echo server, and
//! compares the two. Run it with `cargo bench -p stackwell-relay`, with `ulimit -n` above 2,100.

#[cfg(target_os = "linux")]
mod clients;
#[cfg(target_os = "linux")]
mod report;
#[cfg(target_os = "linux")]
mod servers;

#[cfg(target_os = "linux")]
fn main() {
    use servers::Kind;

    match std::env::args().next_back().as_deref() {
        Some("relay") => servers::run(Kind::Relay),
        Some("echo") => servers::run(Kind::Echo),
        Some("--bench") => report::measure_and_print(),
        // `cargo test --all-targets` comes here, and an unoptimised run would mean nothing.
        _ => println!("Run this with `cargo bench -p stackwell-relay`."),
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("This benchmark needs Linux, because it reads /proc.");
}
