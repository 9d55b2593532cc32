//! C libraries that are loaded at run time, and may be missing.

/// Declares a struct of function pointers, named as in C, and a `load` that finds them all or none.
macro_rules! bind {
    (struct $name:ident from $file:literal { $($function:ident($($argument:ty),*) -> $result:ty;)* }) => {
        #[allow(non_snake_case)]
        struct $name {
            $($function: unsafe extern "C" fn($($argument),*) -> $result,)*
        }

        impl $name {
            fn load() -> Option<Self> {
                // SAFETY: the signatures are those of the library's header, and it is never unloaded.
                unsafe {
                    let library = std::mem::ManuallyDrop::new(libloading::Library::new($file).ok()?);
                    Some(Self { $($function: *library.get(stringify!($function).as_bytes()).ok()?,)* })
                }
            }
        }
    };
}

pub(crate) use bind;
