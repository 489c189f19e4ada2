// What xtask writes for the loader and the service worker.

/** A file, with the hash that the browser checks it against. In the single file it is a `data:` address, with none. */
interface Source {
  url: string;
  integrity: string;
}

/** In each page, as the JSON of `#release`. */
interface Release {
  id: string;
  glue: Source;
  main: Source;
  chunks: { source: Source; sections: string[] }[];
  languages: Record<string, { words: Source; messages: Record<string, string> }>;
}

/** At the top of `sw.js`. */
declare const RELEASE: { id: string; assets: Source[]; pages: string[]; others: string[] };

/** Defined by the script that wasm-bindgen writes. Starts the app. */
declare function wasm_bindgen(options: { module_or_path: WebAssembly.Module }): Promise<WebAssembly.Exports>;
