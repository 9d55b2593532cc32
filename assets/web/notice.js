// The page's own words, and the notice that covers the canvas while the game isn't running.

const pageLanguage = new URLSearchParams(location.search).get("lang") ?? navigator.language;
const isSpanish = pageLanguage.toLowerCase().startsWith("es");

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {string} english
 * @param {string} spanish
 */
function localised(english, spanish) {
  return isSpanish ? spanish : english;
}

/** @param {string} words */
function showNotice(words) {
  element("words").textContent = words;
  element("notice").hidden = false;
}

function hideNotice() {
  // Each frame calls this, and even an idle write would count as a change to the page.
  if (!element("notice").hidden) element("notice").hidden = true;
}
