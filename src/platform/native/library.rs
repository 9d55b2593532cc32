//! C libraries that are loaded at run time, and may be missing.

/// Declares a struct of function pointers, named as in C, and a `load` that finds them all or none.
/// Each signature must be the one in the library's header.
macro_rules! runtime_library {
    (
        struct $name:ident from $file:literal {
            $( fn $function:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?; )*
        }
    ) => {
        #[allow(non_snake_case)]
        struct $name {
            $( $function: unsafe extern "C" fn($($argument: $type),*) $(-> $result)?, )*
        }

        impl $name {
            fn load() -> Option<Self> {
                // SAFETY: loading runs the library's set-up code, and a system library's is sound on any thread.
                let library = unsafe { libloading::Library::new($file) }.ok()?;
                // It is never unloaded, so the pointers stay valid.
                let library = std::mem::ManuallyDrop::new(library);
                $(
                    let symbol = stringify!($function).as_bytes();
                    #[allow(non_snake_case)]
                    // SAFETY: the function has the signature that was declared for it.
                    let $function = *unsafe { library.get(symbol) }.ok()?;
                )*
                Some(Self { $($function),* })
            }
        }
    };
}

pub(crate) use runtime_library;
