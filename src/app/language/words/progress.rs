//! Progress, medals and today's game.

words! {
    Progress "Progress" "Progreso"
    Today "Today" "Hoy"
}
