//! Practice's editor, saved setups and drills.

words! {
    Workbench "Workbench" "Taller"
}
