//! The marks in numbers, and the months.

words! {
    ThousandsMark "," "."
    DecimalMark "." ","
    Months "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec" "ene feb mar abr may jun jul ago sep oct nov dic"
}
