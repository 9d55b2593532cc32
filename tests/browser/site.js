// Serves target/web/ from a sub-folder on localhost, and holds what the tests of every browser share.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const TARGET = fileURLToPath(new URL("../../target", import.meta.url));
export const BINARY = process.env.STACKWELL ?? join(TARGET, "release/stackwell");
const FOLDER = "/games/stackwell/";
/** @type {Record<string, string>} */
const CONTENT_TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export const CHROMIUM = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

// The game's own delays, with a margin added.
export const COUNTDOWN_MS = 1800;
export const NEW_SCREEN_GUARD_MS = 600;

/** A built site's files, by name. */
export function readSite(folder = join(TARGET, "web")) {
  const files = new Map();
  for (const name of readdirSync(folder)) {
    files.set(name, readFileSync(join(folder, name)));
  }
  return files;
}

export class Site {
  /** @type {Map<string, Buffer>} */
  files = readSite();
  server = createServer((request, response) => this.serve(request, response));
  url = "";
  /** Whether to gzip the files, as a real host does. Only the benchmark of the download needs that. */
  compresses = false;
  /** @type {Map<Buffer, Buffer>} */
  #gzipped = new Map();

  /**
   * @param {import("node:http").IncomingMessage} request
   * @param {import("node:http").ServerResponse} response
   */
  serve(request, response) {
    const path = new URL(request.url ?? "", this.url).pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const body = this.files.get(name);
    if (!path.startsWith(FOLDER) || !body) {
      response.writeHead(404).end();
      return;
    }
    const type = CONTENT_TYPES[extname(name)] ?? "application/octet-stream";
    if (this.compresses) {
      response.writeHead(200, { "content-type": type, "content-encoding": "gzip" }).end(this.gzipped(body));
    } else {
      response.writeHead(200, { "content-type": type }).end(body);
    }
  }

  /** @param {Buffer} file */
  gzipped(file) {
    if (!this.#gzipped.has(file)) this.#gzipped.set(file, gzipSync(file, { level: 9 }));
    return this.#gzipped.get(file);
  }

  async startServer() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (this.server.address());
    this.url = `http://127.0.0.1:${port}${FOLDER}`;
  }

  stopServer() {
    this.server.close();
    this.server.closeAllConnections();
  }
}

/**
 * @param {string} what
 * @param {() => Promise<unknown>} holds
 */
export async function until(what, holds, seconds = 30) {
  const deadline = Date.now() + seconds * 1000;
  while (!(await holds())) {
    assert.ok(Date.now() < deadline, `timed out waiting for ${what}`);
    await sleep(50);
  }
}

/**
 * Plays a replay with the desktop binary, which fails unless the inputs lead to the saved result.
 * @param {string} replay
 */
export function verify(replay) {
  return JSON.parse(execFileSync(BINARY, ["verify", "-"], { input: replay, encoding: "utf8" }));
}
