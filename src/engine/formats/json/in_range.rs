//! Range checks for numbers in a file.

/// Defines a function for each `name: type = range`, for use as `#[serde(deserialize_with = "name")]` on a field
/// of that type or on an `Option` of it. Serde's attributes can name a function, but can't pass it a range.
#[macro_export]
macro_rules! readers_in_range {
    ($($visibility:vis $name:ident: $number:ty = $range:expr;)*) => {$(
        $visibility fn $name<'de, D, T>(deserializer: D) -> Result<T, D::Error>
        where
            D: serde::Deserializer<'de>,
            T: From<$number>,
        {
            let json: $crate::formats::json::Json = serde::Deserialize::deserialize(deserializer)?;
            match json.whole_in::<$number>($range) {
                Ok(number) => Ok(T::from(number)),
                Err(mismatch) => Err(mismatch.into_serde()),
            }
        }
    )*};
}
