// What only some browsers have, and TypeScript therefore leaves out.

interface Navigator {
  /** Chromium's. */
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
  /** Safari's: whether the page runs as an installed app. */
  standalone?: boolean;
}
