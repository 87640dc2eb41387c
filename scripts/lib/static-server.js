// A plain static server for dist/, on loopback.

import fs from "node:fs/promises";
import http from "node:http";
import path from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @param {{ port?: number, base?: string, folder?: string }} options `base` is the path to serve under.
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve({ port = 0, base = "/", folder = "dist" } = {}) {
  const server = http.createServer(async (request, response) => {
    try {
      // Parsing resolves every `..`, and the site has no name that needs decoding.
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const name = pathname.slice(base.length) || "index.html";
      const body = await fs.readFile(path.join(folder, name));
      const type = TYPES[path.extname(name)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type, "cache-control": "no-cache" }).end(body);
    } catch {
      response.writeHead(404, { "content-type": "text/plain" }).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const bound = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ address: `http://127.0.0.1:${bound.port}${base}`, close });
    });
  });
}
