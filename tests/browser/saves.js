// Reads what the game has saved in a browser.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { BINARY } from "./site.js";

/**
 * Runs in the page. Gives every saved file's text by its name, from `localStorage` and from IndexedDB.
 * @returns {Promise<Record<string, string>>}
 */
export async function readSaves() {
  /** @type {Record<string, string>} */
  const files = {};
  // A file is in IndexedDB before it leaves `localStorage`, so this order misses none.
  for (const [key, text] of Object.entries(localStorage)) {
    if (key.startsWith("stackwell/")) files[key.slice("stackwell/".length)] = text;
  }
  // Opening a database that isn't there would make an empty one, in the game's way.
  if ((await indexedDB.databases()).length === 0) return files;
  /** @param {IDBRequest} request */
  // oxlint-disable-next-line unicorn/consistent-function-scoping -- the page gets only this function's own text
  const resultOf = (request) => new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("stackwell"));
  const archive = database.transaction("files").objectStore("files");
  const [names, texts] = await Promise.all([resultOf(archive.getAllKeys()), resultOf(archive.getAll())]);
  database.close();
  for (const [index, name] of names.entries()) files[name] = texts[index];
  return files;
}

/**
 * @param {Record<string, string>} files
 * @param {string} prefix
 */
export function textsUnder(files, prefix) {
  const names = Object.keys(files).filter((name) => name.startsWith(prefix));
  return names.map((name) => files[name]);
}

/**
 * What the desktop game exports from a folder with these files.
 * @param {Record<string, string>} files
 */
export function exportOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "stackwell-saves-"));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const output = execFileSync(BINARY, ["export", "--data-dir", folder], { encoding: "utf8", maxBuffer: Infinity });
  rmSync(folder, { recursive: true });
  return JSON.parse(output);
}
