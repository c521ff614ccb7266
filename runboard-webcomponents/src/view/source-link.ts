import type { SourceFile } from '../generated/records';

export function fileName(file: string): string {
  return file.slice(file.lastIndexOf('/') + 1);
}

/** A line's address in the repository. Any publisher can send a link, so only a web address counts. */
export function sourceLink(kept: SourceFile | undefined, line: number): string | undefined {
  const link = kept?.link?.replaceAll('{line}', String(line));
  return link && /^https?:\/\/[^/@\\]+\//i.test(link) ? link : undefined;
}
