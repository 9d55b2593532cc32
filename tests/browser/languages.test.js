// The page's own words, and the font that only Japanese needs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, SMALL, scenario } from "./harness.js";
import { until } from "./site.js";

/** @param {string} code */
function linesOf(code) {
  return JSON.parse(readFileSync(new URL(`../../assets/languages/${code}.json`, import.meta.url), "utf8"));
}

scenario("the Japanese font is fetched only when chosen, and then works offline", PHONE, async (visit) => {
  let fontRequests = 0;
  visit.server.on("request", (request) => {
    if (request.url?.includes(".otf")) fontRequests += 1;
  });
  const german = await visit.open("?lang=de&mode=zen");
  await german.shows(linesOf("de").TouchControls);
  await until("the offline copy", () => german.page.evaluate(() => navigator.serviceWorker.controller !== null));
  await german.page.close();
  assert.equal(fontRequests, 0);

  const japanese = await visit.open("?lang=ja&mode=sprint");
  await japanese.shows(linesOf("ja").Playing);
  await japanese.page.close();
  visit.stopServer();
  const offline = await visit.open("?lang=ja&mode=ultra");
  await offline.shows(linesOf("ja").Playing);
  await offline.screenshot("phone-japanese");
  assert.equal(fontRequests, 1);
});

scenario("a font that can't be fetched leaves English, and comes once the browser is online", SMALL, async (visit) => {
  visit.allowsErrors = true;
  const font = visit.files.get("ja.otf");
  visit.files.delete("ja.otf");
  const tab = await visit.open("?lang=ja&mode=zen");
  await tab.says(/font for that language/);
  assert.equal(await tab.screenName(), "Playing");
  visit.files.set("ja.otf", font ?? Buffer.alloc(0));
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.shows(linesOf("ja").Playing);
});

scenario("the page speaks the browser's language", { ...SMALL, locale: "pt-PT" }, async (visit) => {
  await visit.context.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  const page = await visit.context.newPage();
  await page.goto(visit.url);
  await page.getByText(linesOf("pt-BR")["page.NeedsWebGl"]).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "pt-BR");
});
