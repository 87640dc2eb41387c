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
  ".woff2": "font/woff2",
};

/** Such a folder is named by the hash of what it holds. */
const IN_A_RELEASE = /^[0-9a-f]{12}\//;

/**
 * Sees each request first, and says whether it has answered it.
 * @typedef {(request: http.IncomingMessage, response: http.ServerResponse) => boolean} Intercept
 */

/** @typedef {{ port?: number, base?: string, folder?: string, intercept?: Intercept }} Options */

/**
 * @param {Options} options `base` is the path to serve under.
 * @returns {Promise<{ address: string, close: () => void }>}
 */
export function serve({ port = 0, base = "/", folder = "dist", intercept } = {}) {
  const server = http.createServer(async (request, response) => {
    if (intercept?.(request, response)) return;
    try {
      // Parsing resolves every `..`, and the site has no name that needs decoding.
      const { pathname } = new URL(request.url ?? "", "http://localhost");
      if (!pathname.startsWith(base)) throw new Error("outside the site");
      const name = pathname.slice(base.length).replace(/(^|\/)$/, "$1index.html");
      const body = await fs.readFile(path.join(folder, name));
      const type = TYPES[path.extname(name)] ?? "application/octet-stream";
      const caching = IN_A_RELEASE.test(name) ? "max-age=31536000, immutable" : "no-cache";
      response.writeHead(200, { "content-type": type, "cache-control": caching }).end(body);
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

/**
 * Serves on the port that the user asked for, or else on 8080 or a free one, and says where.
 * @param {string} port
 * @param {Options} [options]
 */
export async function serveToUser(port, options) {
  try {
    const { address } = await (port
      ? serve({ ...options, port: Number(port) })
      : serve({ ...options, port: 8080 }).catch(() => serve(options)));
    console.log(`Pegboard is at ${address} (Ctrl+C stops it)`);
  } catch (error) {
    const why = error instanceof Error && error.message;
    console.error(`pegboard: cannot serve on port ${port}: ${why}`);
    process.exit(1);
  }
}
