//! What each key and pad button does until a player says otherwise.

/// A game's action, by its name, or a command round the game.
pub(crate) struct Binding {
    pub(crate) command: &'static str,
    /// By `KeyboardEvent.code`, so that the keys stay in their places on every layout.
    pub(crate) keys: &'static [&'static str],
    /// In the standard gamepad layout.
    pub(crate) buttons: &'static [u8],
}

const fn bind(command: &'static str, keys: &'static [&'static str], buttons: &'static [u8]) -> Binding {
    Binding { command, keys, buttons }
}

pub(crate) const DEFAULT_BINDINGS: [Binding; 14] = [
    bind("left", &["ArrowLeft"], &[14]),
    bind("right", &["ArrowRight"], &[15]),
    bind("softDrop", &["ArrowDown"], &[13]),
    bind("hardDrop", &["Space"], &[12]),
    bind("rotateCw", &["ArrowUp", "KeyX"], &[1]),
    bind("rotateCcw", &["KeyZ"], &[0]),
    bind("rotate180", &["KeyA"], &[3]),
    bind("hold", &["KeyC", "ShiftLeft", "ShiftRight"], &[4, 5]),
    bind("pause", &["Escape", "KeyP"], &[9]),
    bind("restart", &["KeyR"], &[8]),
    bind("undo", &["KeyU", "Backspace"], &[6]),
    bind("redo", &["KeyY"], &[7]),
    bind("hint", &["KeyH"], &[2]),
    bind("describe", &["KeyD"], &[]),
];
