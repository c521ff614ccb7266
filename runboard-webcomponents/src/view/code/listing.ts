import type { SourceExcerpt, SourceFile } from '../../generated/records';

/** A line to draw. It has no text where the run did not keep it. */
export interface ListedLine {
  number: number;
  text: string | undefined;
}

/**
 * All that is known of a file, in order: its kept text, the test's excerpts where that is a draft or does not reach,
 * and the other lines that the attempt points to.
 */
export function listing(
  kept: SourceFile | undefined,
  excerpts: readonly SourceExcerpt[],
  pointedTo: Iterable<number>,
): ListedLine[] {
  const texts = new Map<number, string | undefined>(kept?.lines.map((text, at) => [at + 1, text]));
  for (const { firstLine, lines } of excerpts) {
    lines.forEach((text, at) => {
      if (kept?.draft || !texts.has(firstLine + at)) texts.set(firstLine + at, text);
    });
  }
  for (const number of pointedTo) if (!texts.has(number)) texts.set(number, undefined);
  return [...texts].map(([number, text]) => ({ number, text })).sort((one, other) => one.number - other.number);
}
