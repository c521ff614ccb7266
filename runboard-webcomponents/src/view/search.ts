/** A matcher for texts that hold, between them, every word of the query, in any case. */
export function searchFor(query: string | undefined): (texts: (string | undefined)[]) => boolean {
  const words = (query ?? '').toLowerCase().split(/\s+/).filter(Boolean);
  return (texts) => {
    const haystack = texts.join('\n').toLowerCase();
    return words.every((word) => haystack.includes(word));
  };
}
