import type { JsonValue } from '../model/json-value';

const MOST = { characters: 32_000, text: 8000, items: 100, depth: 10 };

const LONGEST_WORD = 500;

/** The built-in kind of an object. Unlike `instanceof`, it also works on what comes from the frame. */
function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
}

export function isError(value: unknown): value is Error {
  return kindOf(value) === 'Error' || kindOf(value) === 'DOMException';
}

export function isPromise(value: unknown): value is Promise<unknown> {
  return kindOf(value) === 'Promise';
}

/** The items of a typed array, or the bytes of a buffer or a view. */
function binaryItems(value: object): unknown[] | undefined {
  if (kindOf(value) === 'ArrayBuffer') return [...new Uint8Array(value as ArrayBuffer)];
  if (!ArrayBuffer.isView(value)) return undefined;
  const bytes = kindOf(value) === 'DataView';
  return [...(bytes ? new Uint8Array(value.buffer, value.byteOffset, value.byteLength) : (value as Uint8Array))];
}

/** Cuts between words, so that no part of a secret is left for masking to miss. */
export function cut(text: string): string {
  if (text.length <= MOST.text) return text;
  const end = Math.max(MOST.text - LONGEST_WORD, text.lastIndexOf(' ', MOST.text), text.lastIndexOf('\n', MOST.text));
  return `${text.slice(0, end)}… (${text.length - end} more characters)`;
}

/** A value as size-capped JSON. It calls no getter, consumes nothing and never throws. */
export function capture(value: unknown): JsonValue {
  let room = MOST.characters;
  const path: unknown[] = [];

  function text(whole: string): string {
    const shown = room > 0 ? cut(whole) : '…';
    room -= shown.length;
    return shown;
  }

  function walk(each: unknown): JsonValue {
    room -= 8;
    if (each === undefined || each === null) return null;
    if (typeof each === 'boolean' || (typeof each === 'number' && Number.isFinite(each))) return each;
    if (typeof each === 'function') return '(function)';
    if (typeof each !== 'object') return text((each as string | number | bigint | symbol).toString());
    if (path.includes(each)) return '(cycle)';
    if (path.length >= MOST.depth || room <= 0) return '…';
    path.push(each);
    const captured = object(each);
    path.pop();
    return captured;
  }

  function object(each: object): JsonValue {
    if (isError(each)) return text(`${each.name}: ${each.message}`);
    const items = binaryItems(each);
    if (items) return limited(items, walk, (more) => more);
    switch (kindOf(each)) {
      case 'Date':
        return (each as Date).toJSON();
      case 'URL':
      case 'RegExp':
        return text((each as URL | RegExp).toString());
      case 'Response':
        return { status: (each as Response).status, url: text((each as Response).url) };
      case 'Array':
      case 'Set':
        return limited([...(each as Iterable<unknown>)], walk, (more) => more);
      case 'Map':
        return fields([...(each as Map<unknown, unknown>)].map(([key, item]) => [String(key), item]));
      case 'Object':
        return fields(
          Object.entries(Object.getOwnPropertyDescriptors(each))
            .filter(([, field]) => field.enumerable && field.value !== undefined)
            .map(([key, field]) => [key, field.value as unknown]),
        );
      default:
        return `(${kindOf(each)})`;
    }
  }

  function fields(entries: [string, unknown][]): JsonValue {
    const field = ([key, item]: [string, unknown]): [string, JsonValue] => [wellFormed(text(key)), walk(item)];
    return Object.fromEntries(limited(entries, field, (more): [string, JsonValue] => ['…', more]));
  }

  function limited<I, O>(items: I[], convert: (item: I) => O, rest: (more: string) => O): O[] {
    const kept: O[] = [];
    for (const item of items) {
      if (kept.length === MOST.items || room <= 0) return [...kept, rest(`… ${items.length - kept.length} more`)];
      kept.push(convert(item));
    }
    return kept;
  }

  try {
    return walk(value);
  } catch {
    return '(could not be captured)';
  }
}

/** The server refuses half a surrogate pair in a key. */
function wellFormed(text: string): string {
  return text.replace(/\p{Surrogate}/gu, '\uFFFD');
}

/** Whether two values have the same content. A kind whose content cannot be seen equals only itself. */
export function equal(a: unknown, b: unknown, comparing: unknown[] = []): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || kindOf(a) !== kindOf(b)) return false;
  if (comparing.some((left, at) => at % 2 === 0 && left === a && comparing[at + 1] === b)) return true;
  const same = (x: unknown, y: unknown) => equal(x, y, [...comparing, a, b]);
  const items = binaryItems(a);
  if (items) return same(items, binaryItems(b));
  switch (kindOf(a)) {
    case 'Date':
      return Object.is((a as Date).getTime(), (b as Date).getTime());
    case 'Set':
    case 'Map': {
      const unmatched = [...(b as Iterable<unknown>)];
      const matched = [...(a as Iterable<unknown>)].every((item) => {
        const at = unmatched.findIndex((other) => same(item, other));
        return at >= 0 && unmatched.splice(at, 1).length > 0;
      });
      return matched && unmatched.length === 0;
    }
    case 'Array':
    case 'Object': {
      const [left, right] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
      const keys = new Set([...Object.keys(left), ...Object.keys(right)]);
      const hidden = keys.size === 0 && kindOf(a) === 'Object' && !(isPlain(a) && isPlain(b));
      return !hidden && same(left.length, right.length) && [...keys].every((key) => same(left[key], right[key]));
    }
    default:
      return false;
  }
}

/** An instance of a class may keep all of its content in private fields. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** A module is plain JavaScript, and can pass anything where the types say string. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(capture(value));
}
