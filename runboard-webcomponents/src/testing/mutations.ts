const TOKENS = [
  ...Array.from('"\'`\\\n\r\t \0{}[]()<>&%=:;,./*?#@$a0é'),
  '\x1b[',
  '\x1b]',
  '\ud800',
  '%zz',
  '../',
  'null',
  '1e999',
  '__proto__',
  'constructor',
];
const PUMPED = 50_000;

/** Copies of the seeds with a few changes each, the same ones every time. `VITE_FUZZ_TIMES=100` gives more. */
export function* mutations(seeds: readonly string[], rounds: number): Generator<string> {
  const { VITE_FUZZ_TIMES = '1' } = import.meta.env as { VITE_FUZZ_TIMES?: string };
  let state = 1;
  const below = (bound: number) => (state = (state * 48271) % 0x7fffffff) % bound;
  const any = (choices: readonly string[]) => choices[below(choices.length)] ?? '';
  const pump = (piece: string) => piece.repeat(PUMPED / Math.max(1, piece.length));

  for (let round = 0; round < rounds * Number(VITE_FUZZ_TIMES); round++) {
    let text = any(seeds);
    for (let changes = 1 + below(3); changes > 0; changes--) {
      const from = below(text.length + 1);
      const to = from + below(8);
      const piece = text.slice(from, to);
      const token = any(TOKENS);
      const edit = below(8) === 0 ? pump(any([piece, token])) : any(['', token, token + piece, piece + piece]);
      text = text.slice(0, from) + edit + text.slice(to);
    }
    yield text;
  }
}
