import type { SourceName } from '../generated/records';

/** The file of that module, or else that of all tests. */
export function namedAmong<T extends SourceName>(files: readonly T[], { file, module }: SourceName): T | undefined {
  const named = files.filter((each) => each.file === file);
  return named.find((each) => each.module === module) ?? named.find((each) => each.module === undefined);
}
