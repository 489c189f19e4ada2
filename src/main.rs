/// Smaller and quicker in WebAssembly than the default allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[cfg(target_arch = "wasm32")]
fn main() {
    let root = gloo::utils::document().get_element_by_id("app").expect("index.html has an element #app");
    impossible_chessboard::start(root);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    println!("This app runs in a browser. Start it with scripts/serve, and open the address that it prints.");
}
