//! What stands in for std in the page's module. Std's allocator and panic messages would be a quarter
//! of the download.

#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// JavaScript sees a `WebAssembly.RuntimeError`. Games are deterministic, so the saved game brings the
/// same panic about, with its message, in any other build.
#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}
