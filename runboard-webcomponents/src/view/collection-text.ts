import type { CatalogCollection } from '../generated/records';
import { counted } from './format';

/** "5 scenarios · 4 can run". */
export function collectionSize({ members, allowed }: CatalogCollection): string {
  return `${counted(members.length, 'scenario')}${allowed < members.length ? ` · ${allowed} can run` : ''}`;
}
