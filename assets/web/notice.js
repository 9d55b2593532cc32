// The page's own words, and the notice that covers the canvas while the game isn't running.

/** Chooses the language as the game does: by the address, then by the saved setting, then by the browser. */
function findPageLanguage() {
  const tags = [new URLSearchParams(location.search).get("lang"), savedLanguage(), navigator.language];
  const withoutRegion = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const codes = Object.keys(PAGE_WORDS);
  for (const tag of tags) {
    const code = codes.find((known) => withoutRegion(known) === withoutRegion(tag ?? ""));
    if (code) return code;
  }
  return "en";
}

function savedLanguage() {
  try {
    return String(JSON.parse(localStorage["stackwell/settings.json"]).language);
  } catch {
    return null;
  }
}

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A line that the language lacks is English.
 * @param {string} key What follows `page.` in the language files.
 */
function pageWords(key) {
  return PAGE_WORDS[findPageLanguage()][key] ?? PAGE_WORDS.en[key];
}

/** @param {string} words */
function showNotice(words) {
  element("words").textContent = words;
  element("progress").hidden = true;
  element("notice").hidden = false;
}

/** @param {number} share How much of the game has been downloaded, from 0 to 1. */
function showProgress(share) {
  const bar = /** @type {HTMLProgressElement} */ (element("progress"));
  bar.value = share;
  bar.hidden = false;
}

function hideNotice() {
  // Each frame calls this, and even an idle write would count as a change to the page.
  if (!element("notice").hidden) element("notice").hidden = true;
}
