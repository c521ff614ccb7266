/** The words of a query, in lower case. */
export function wordsOf(query: string | undefined): string[] {
  return (query ?? '').toLowerCase().split(/\s+/).filter(Boolean);
}

/** Texts as one string in which to look for words. */
export function haystackOf(texts: (string | undefined)[]): string {
  return texts.join('\n').toLowerCase();
}

export function holdsAll(haystack: string, words: readonly string[]): boolean {
  for (const word of words) if (!haystack.includes(word)) return false;
  return true;
}

/** A matcher for texts that hold, between them, every word of the query, in any case. */
export function searchFor(query: string | undefined): (texts: (string | undefined)[]) => boolean {
  const words = wordsOf(query);
  return (texts) => holdsAll(haystackOf(texts), words);
}
