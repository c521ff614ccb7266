export type Query = Record<string, string | number | string[] | undefined>;

/** Appends the parameters that have a value, a list once for each of its values. */
export function withQuery(path: string, query: Query): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    for (const each of [value ?? ''].flat()) if (each !== '') search.append(name, String(each));
  }
  return search.size > 0 ? `${path}?${search.toString()}` : path;
}
