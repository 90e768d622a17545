//! Hot code is compiled a second time for wide vectors and bit instructions (x86-64-v3), and the processor
//! decides which runs. Only what is inlined into such a function gains.

/// Wraps a function that has no `self`.
macro_rules! wide {
    ($function:item) => {
        #[cfg_attr(
            target_arch = "x86_64",
            multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"), attrs(inline(never)))
        )]
        #[cfg_attr(target_arch = "x86_64", inline)]
        #[cfg_attr(not(target_arch = "x86_64"), inline(never))]
        $function
    };
}

pub(super) use wide;
