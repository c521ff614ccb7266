import type { JsonValue } from '../model/json-value';

const BARE_KEY = /^[A-Za-z_$][\w$]*$/;

/** A value as a reader would write it. What does not fit in `width` characters gets a line for each member. */
export function valueText(value: JsonValue | undefined, width = 140, indent = ''): string {
  if (value === undefined || value === null || typeof value !== 'object') return JSON.stringify(value ?? null);
  const inner = `${indent}  `;
  const list = Array.isArray(value);
  const members = list
    ? value.map((item) => valueText(item, width, inner))
    : Object.entries(value).map(
        ([key, item]) => `${BARE_KEY.test(key) ? key : JSON.stringify(key)}: ${valueText(item, width, inner)}`,
      );
  if (members.length === 0) return list ? '[]' : '{}';
  const flat = list ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  if (indent.length + flat.length <= width && !flat.includes('\n')) return flat;
  return `${list ? '[' : '{'}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${list ? ']' : '}'}`;
}

/** A value on one line, cut to `most` characters. */
export function valueLine(value: JsonValue | undefined, most = 80): string {
  const text = valueText(value, Infinity);
  return text.length > most ? `${text.slice(0, most - 1)}…` : text;
}

/** Like {@link valueText}, but a text is shown as it is, without quotes or escapes. */
export function plainText(value: JsonValue | undefined): string {
  return typeof value === 'string' ? value : valueText(value);
}
