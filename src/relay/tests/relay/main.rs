//! Tests the relay as its clients see it, on loopback. Those that need `redis-server` run with
//! `cargo test -p stackwell-relay -- --include-ignored`.

/// Runs each named function with rooms in memory, and again with rooms in Redis.
macro_rules! with_each_store {
    ($($test:ident),* $(,)?) => {
        mod in_memory {
            $(#[test]
            fn $test() {
                super::$test(crate::support::Store::Memory);
            })*
        }

        mod in_redis {
            $(#[test]
            #[ignore = "needs redis-server"]
            fn $test() {
                super::$test(crate::support::Store::Redis);
            })*
        }
    };
}

mod bad_messages;
mod capacity;
mod lifetimes;
mod reader;
mod rooms;
mod shared_redis;
mod site;
mod startup;
mod support;
