//! What the evaluation counts.

macro_rules! terms {
    ($($(#[$doc:meta])* $term:ident,)+) => {
        /// One thing that is counted about a field or a lock. Its worth is its count times its weight.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Term { $($(#[$doc])* $term,)+ }

        impl Term {
            pub const ALL: [Self; [$(Self::$term),+].len()] = [$(Self::$term),+];
        }
    };
}

terms! {
    /// Rows up to the highest cell.
    Height,
    /// The square of the rows above half height, garbage on its way included.
    High,
    /// The square of the rows by which the columns under the spawn near the top.
    Danger,
    /// Changes between filled and empty along the rows.
    Transitions,
    /// Covered cells that no piece can slide into.
    Holes,
    /// Rows with such a cell.
    HoleRows,
    /// Covered cells that are open to one side.
    Overhangs,
    /// Filled cells right above an empty one.
    Roofs,
    /// Filled cells up to four rows above a hole.
    Cover,
    /// Those above the highest holes, which are the next to dig for.
    NextCover,
    /// Neighbouring columns, the well aside, that differ by one row.
    Step1,
    /// By two.
    Step2,
    /// By three or more.
    Step3,
    /// Rows of such steps beyond three.
    Cliff,
    /// Columns, the well aside, that are two rows below both neighbours.
    Pit2,
    /// Three or more.
    Pit3,
    /// Rows by which a column at a wall is below its neighbour, up to two.
    LowEdge,
    /// Rows, up to four, that lack only the lowest column.
    WellRows,
    /// Such rows beyond four.
    DeepWell,
    /// The well is at a wall.
    WellAt0,
    /// One column from it.
    WellAt1,
    /// Two.
    WellAt2,
    /// Three.
    WellAt3,
    /// Four.
    WellAt4,
    /// The well's two sides are level, as the base of a T-slot is.
    RimLevel,
    /// They are, and a column beside them is a row or two higher, to hang a roof from.
    RimBacked,
    /// They differ by one row.
    Rim1,
    /// By two.
    Rim2,
    /// Rows by which they differ beyond two.
    RimCliff,
    /// A T-slot that would clear no row yet.
    Slot0,
    /// One row.
    Slot1,
    /// Two rows.
    Slot2,
    /// A slot for an upright T under a ledge, that would clear fewer than two rows.
    Twist1,
    /// Two rows.
    Twist2,
    /// Three rows.
    Twist3,
    /// A slot is ready, and a T is at hand.
    SlotWithT,
    /// The last clear was a quad or a spin.
    BackToBack,
    /// Back-to-back bonuses in a row, under a table that counts them.
    Chain,
    /// Locks in a row that cleared.
    Combo,
    /// A T is in reserve.
    HeldT,
    /// An I is.
    HeldI,
    /// Rows of attack.
    Attack,
    /// Rows of attack, times the pieces still to come in the search: sooner is better.
    Tempo,
    /// A plain clear of one row.
    Single,
    /// Two.
    Double,
    /// Three.
    Triple,
    /// Four.
    Quad,
    /// A mini T-spin, or another piece's spin, that clears.
    MiniSpin,
    /// A T-spin that clears one row.
    SpinSingle,
    /// Two.
    SpinDouble,
    /// Three.
    SpinTriple,
    /// A clear that empties the field.
    AllClear,
    /// A T that clears nothing by a spin.
    WastedT,
    /// An I that is no quad.
    WastedI,
}
