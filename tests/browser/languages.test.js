// The page's own words, and the languages and fonts that it downloads when they are needed.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { SMALL, Tab, scenario } from "./harness.js";
import { until } from "./site.js";

const LANGUAGES = new URL("../../assets/languages/", import.meta.url);

/** @param {string} code */
function linesOf(code) {
  return JSON.parse(readFileSync(new URL(`${code}.json`, LANGUAGES), "utf8"));
}

scenario("after one visit in English, every language works offline", SMALL, async (visit) => {
  const english = await visit.open();
  await english.shows("Stackwell");
  await english.keptForOffline();
  await english.page.close();
  visit.stopServer();

  for (const file of readdirSync(LANGUAGES)) {
    const language = file.replace(".json", "");
    const offline = await visit.open(`?lang=${language}&mode=zen`);
    await offline.shows(linesOf(language).Playing);
    await offline.screenshot(`offline-${language}`);
    await offline.page.close();
  }
});

scenario("an English visitor's game doesn't wait for other languages, fonts or puzzles", SMALL, async (visit) => {
  const serve = visit.serve.bind(visit);
  const heldBack = new Set();
  visit.serve = (request, response) => {
    const name = /[\w-]+\.(otf|jsonl?)(?=\?)/.exec(request.url ?? "")?.[0];
    if (name) heldBack.add(name);
    else serve(request, response);
  };
  const tab = await visit.open("?mode=zen");
  await tab.shows("Playing");
  await until("the requests", async () => heldBack.has("puzzles.jsonl") && heldBack.has("de.json"));
  await tab.choose("Escape");
  await tab.shows("Paused");
});

scenario("a German visitor never sees English, even if German comes last", { ...SMALL, locale: "de-DE" }, async (visit) => {
  const serve = visit.serve.bind(visit);
  visit.serve = async (request, response) => {
    if (request.url?.includes("de.json")) await sleep(2500);
    serve(request, response);
  };
  const tab = new Tab(await visit.context.newPage());
  await tab.page.goto(`${visit.url}?mode=zen`, { waitUntil: "domcontentloaded" });
  const firstScreen = await tab.page.waitForFunction(() => document.getElementById("spoken")?.textContent);
  assert.equal(await firstScreen.jsonValue(), linesOf("de").Playing);
});

scenario("a font that the first visit couldn't fetch is kept at the next", SMALL, async (visit) => {
  const font = visit.files.get("ja.otf");
  visit.files.delete("ja.otf");
  const tab = await visit.open();
  await tab.keptForOffline();
  visit.files.set("ja.otf", font ?? Buffer.alloc(0));
  await tab.reload();
  const isKept = async () => (await caches.match("ja.otf", { ignoreSearch: true })) !== undefined;
  await until("the font", () => tab.page.evaluate(isKept));
  await tab.page.close();
  visit.stopServer();
  const offline = await visit.open("?lang=ja&mode=zen");
  await offline.shows(linesOf("ja").Playing);
});

for (const file of ["de.json", "ja.otf"]) {
  scenario(`without ${file} the game says so in English, and switches once it is online`, SMALL, async (visit) => {
    visit.allowsErrors = true;
    const [language] = file.split(".");
    const contents = visit.files.get(file);
    visit.files.delete(file);
    const tab = await visit.open(`?lang=${language}&mode=zen`);
    await tab.says(/language could not be downloaded/);
    assert.equal(await tab.screenName(), "Playing");
    visit.files.set(file, contents ?? Buffer.alloc(0));
    await tab.page.evaluate(() => dispatchEvent(new Event("online")));
    await tab.shows(linesOf(language).Playing);
  });
}

scenario("the page speaks the browser's language", { ...SMALL, locale: "pt-PT" }, async (visit) => {
  await visit.context.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  const page = await visit.context.newPage();
  await page.goto(visit.url);
  await page.getByText(linesOf("pt-BR")["page.NeedsWebGl"]).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");
});
