// A relay on loopback, with Caddy in front of it for the desktop game.

import { once } from "node:events";
import { existsSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { TARGET, until } from "./site.js";

/** @typedef {import("./real_window.js").RealWindow} RealWindow */

/**
 * Starts a relay that serves the site, and returns its address. It is stopped with `owner`.
 * @param {RealWindow} owner
 */
export async function startRelay(owner) {
  const relay = await owner.spawn(join(TARGET, "debug/stackwell"), "serve", "--listen", "127.0.0.1:0", "--site", join(TARGET, "web"));
  const [line] = await once(relay.stdout, "data");
  return String(line).trim();
}

/**
 * Puts TLS in front of a relay, has the programs of `owner` trust it, and returns its address.
 * @param {RealWindow} owner
 * @param {string} relay
 */
export async function startCaddy(owner, relay) {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  Object.assign(owner.env, { PORT: String(port), RELAYS: new URL(relay).host });
  await owner.spawn("caddy", "run", "--config", join(TARGET, "../tests/rooms/Caddyfile"));
  const storage = join(owner.home, ".local/share/caddy");
  await until("Caddy's certificate", async () => existsSync(join(storage, "certificates/local/localhost/localhost.crt")));
  owner.env.SSL_CERT_FILE = join(storage, "pki/authorities/local/root.crt");
  return `https://localhost:${port}/`;
}

/**
 * Makes a test's own site pass its sockets on to a relay, as a reverse proxy would.
 * @param {import("./site.js").Site} site
 * @param {string} relay
 */
export function passSocketsOn(site, relay) {
  site.server.on("upgrade", (request, socket) => {
    const upstream = connect(Number(new URL(relay).port), "127.0.0.1");
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET /ws HTTP/1.1\r\n${headers.join("")}\r\n`);
    socket.pipe(upstream).pipe(socket);
    upstream.on("error", () => socket.destroy());
    socket.on("error", () => upstream.destroy());
  });
}
