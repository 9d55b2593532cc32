// `scripts/page-words.py` writes it into the page's script: by language, then by key.
declare const PAGE_WORDS: Record<string, Record<string, string>>;
