import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
export const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** @type {Map<string, Buffer>} Each file as it was first served, by any host. */
const zipped = new Map();

/**
 * A static host on loopback that gzips. `folders` maps a path such as "/a/b/" to a folder. It may be
 * changed while the server runs, and so may `types`, `headers` and `answers`, which overrides single paths.
 * @param {Record<string, string>} folders
 */
export async function serve(folders) {
  const types = { ...TYPES };
  /** @type {Record<string, string>} */
  const headers = {};
  /** @type {Record<string, { status: number, page?: string }>} */
  const answers = {};
  const server = createServer((request, response) => {
    const path = new URL(request.url ?? "/", "http://localhost").pathname;
    if (Object.hasOwn(answers, path)) {
      response.writeHead(answers[path].status, { "content-type": TYPES[".html"] }).end(answers[path].page);
      return;
    }
    const cut = path.lastIndexOf("/") + 1;
    try {
      const file = join(folders[path.slice(0, cut)], path.slice(cut) || "index.html");
      if (!zipped.has(file)) zipped.set(file, gzipSync(readFileSync(file), { level: 9 }));
      response.writeHead(200, {
        "content-type": types[extname(file)] ?? "text/plain",
        "content-encoding": "gzip",
        ...headers,
      });
      response.end(zipped.get(file));
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(undefined)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  return { origin: `http://127.0.0.1:${port}`, folders, types, headers, answers, close };
}
