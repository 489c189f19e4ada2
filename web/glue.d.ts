/** Defined by the script that wasm-bindgen writes. Starts the app. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
