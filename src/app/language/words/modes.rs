//! The title, the modes and their choices.

use super::Text;
use crate::game::mode::Mode;

words! {
    Stackwell "Stackwell" "Stackwell"
    Play "Play" "Jugar"
    NewGame "New game" "Nueva partida"
    Continue "Continue" "Continuar"
    Modes "Modes" "Modos"
    Mode "Mode" "Modo"
    Settings "Settings" "Ajustes"
    Records "Records" "Récords"
    Replays "Replays" "Repeticiones"
    Quit "Quit" "Salir"
    GroupEssential "The essentials" "Los esenciales"
    GroupTraining "Training" "Entrenamiento"
    GroupOtherRules "With a twist" "Con otras reglas"
    ModeOptions "Options" "Opciones"
    Rivals "Rivals" "Rivales"
    AtLevel "Level {}" "Nivel {}"
    BestIs "Best {}" "Récord: {}"
    LeftAt "Paused at {}" "En pausa: {}"
    RivalPlays "{} plays {}." "{} coloca {}."
    Beaten "Beaten" "Vencido"
    Marathon "Marathon" "Maratón"
    AboutMarathon "Score big as it speeds up." "Suma puntos, cada vez más rápido."
    Sprint "Sprint" "Sprint"
    AboutSprint "Clear the lines as fast as you can." "Completa las líneas cuanto antes."
    Ultra "Ultra" "Ultra"
    AboutUltra "Score all you can in two minutes." "Suma puntos durante dos minutos."
    Dig "Dig" "Excavar"
    AboutDig "Race down through rows of garbage." "Atraviesa la basura a contrarreloj."
    Versus "Versus" "Duelo"
    AboutVersus "Bury a bot or a friend." "Entierra a un bot o a otra persona."
    Practice "Practice" "Práctica"
    AboutPractice "No gravity, with undo and hints." "Sin gravedad, con pistas y deshacer."
    Quick "Quick" "Rápido"
    AboutQuick "No hold, and it speeds up fast." "Sin reserva, y se acelera enseguida."
    Classic "Classic" "Clásico"
    AboutClassic "The console rules of 1989." "Las reglas de consola de 1989."
    Cascade "Cascade" "Cascada"
    AboutCascade "Loose blocks fall and clear in chains." "Los bloques sueltos caen en cadena."
    Pento "Pento" "Pento"
    AboutPento "Marathon, plus five-block pieces." "Maratón con piezas de cinco bloques."
    Custom "Custom" "A medida"
    AboutCustom "Choose the rules yourself." "Elige tú las reglas."
    StartLevel "Start level" "Nivel inicial"
    FinishAt150 "Finish at 150 lines" "Terminar a las 150 líneas"
    Opponent "Opponent" "Rival"
    SecondPerson "A friend" "Otra persona"
    SecondPersonNeeds "Player 2 needs a keyboard or a pad." "El jugador 2 necesita un teclado o un mando."
    FirstTo "First to" "Para ganar"
    OneWin "1 win" "1 ronda"
    TwoWins "2 wins" "2 rondas"
    ThreeWins "3 wins" "3 rondas"
    FiveWins "5 wins" "5 rondas"
    LinesALevel "Lines per level" "Líneas por nivel"
    GoalLines "Line goal" "Meta de líneas"
    TimeLimit "Time limit" "Límite de tiempo"
    Gravity "Gravity" "Gravedad"
    LockDelay "Lock delay" "Retardo de fijación"
    ClearDelay "Clear delay" "Retardo de borrado"
    RotationSystem "Rotation" "Giros"
    Srs "SRS" "SRS"
    Randomizer "Randomizer" "Reparto"
    Bag "7-bag" "Bolsa de 7"
    Uniform "Random" "Al azar"
    Pentominoes "Pentominoes" "Pentominós"
    GroupColour "Colour matching" "Juegos de colores"
    Survival "Survival" "Aguante"
    AboutSurvival "Hold out as garbage keeps coming." "Resiste mientras llega basura."
    Master "Master" "Maestro"
    AboutMaster "Instant gravity. Earn a grade." "Gravedad instantánea. Gánate un rango."
    Zen "Zen" "Zen"
    AboutZen "No game over. Stop when you like." "No se pierde. Para cuando quieras."
    Pairs "Pairs" "Parejas"
    AboutPairs "Join four of a colour, and chain them." "Junta cuatro de un color y encadena."
    PairsDuel "Pairs duel" "Parejas VS"
    AboutPairsDuel "Bury a rival with your chains." "Entierra a un rival con tus cadenas."
    Jewels "Jewels" "Joyas"
    AboutJewels "Line up three, diagonals too." "Alinea tres, también en diagonal."
    Capsules "Capsules" "Cápsulas"
    AboutCapsules "Line up four to clear each target." "Alinea cuatro para quitar cada diana."
    Length "Length" "Longitud"
    SomeRows "{} rows" "{} filas"
    GarbageRate "Garbage per minute" "Basura por minuto"
    AboutGarbageRate "Rows on average. Your attacks cancel them." "Filas de media. Tus ataques las anulan."
    RowsAMinute "{} rows/min" "{} filas/min"
    HowToPlay "How to play" "Cómo se juega"
    AboutHowToPlay "A one-minute lesson." "Una lección de un minuto."
    Presets "Presets" "Reglas guardadas"
    AboutPresets "Keep sets of rules under a name." "Guarda tus reglas con un nombre."
    NoPresets "No presets yet" "Aún no hay reglas guardadas"
    SavePreset "Save the present rules" "Guardar las reglas actuales"
    NamePreset "Name these rules" "Ponles un nombre"
    NumberedPreset "Rules {}" "Reglas {}"
    ReplacesPreset "It replaces the preset of this name." "Sustituye a las reglas con este nombre."
    AskDeletePreset "Delete this preset?" "¿Borrar estas reglas?"
}

impl Text {
    pub fn mode_name(mode: Mode) -> Text {
        mode_words(mode).0
    }

    pub fn about_mode(mode: Mode) -> Text {
        mode_words(mode).1
    }
}

/// A mode's name, and its line of explanation.
fn mode_words(mode: Mode) -> (Text, Text) {
    match mode {
        Mode::Marathon => (Text::Marathon, Text::AboutMarathon),
        Mode::Sprint => (Text::Sprint, Text::AboutSprint),
        Mode::Ultra => (Text::Ultra, Text::AboutUltra),
        Mode::Dig => (Text::Dig, Text::AboutDig),
        Mode::Versus => (Text::Versus, Text::AboutVersus),
        Mode::Practice => (Text::Practice, Text::AboutPractice),
        Mode::Quick => (Text::Quick, Text::AboutQuick),
        Mode::Classic => (Text::Classic, Text::AboutClassic),
        Mode::Cascade => (Text::Cascade, Text::AboutCascade),
        Mode::Pento => (Text::Pento, Text::AboutPento),
        Mode::Custom => (Text::Custom, Text::AboutCustom),
        Mode::Puzzle => (Text::Puzzle, Text::AboutPuzzle),
        Mode::Survival => (Text::Survival, Text::AboutSurvival),
        Mode::Master => (Text::Master, Text::AboutMaster),
        Mode::Zen => (Text::Zen, Text::AboutZen),
        Mode::Pairs => (Text::Pairs, Text::AboutPairs),
        Mode::PairsDuel => (Text::PairsDuel, Text::AboutPairsDuel),
        Mode::Jewels => (Text::Jewels, Text::AboutJewels),
        Mode::Capsules => (Text::Capsules, Text::AboutCapsules),
    }
}
