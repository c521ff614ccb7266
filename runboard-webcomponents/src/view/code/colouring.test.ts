import { expect, test } from 'vitest';
import { colour } from './colouring';

test.each(['A.java', 'A.kt', 'a.js'])(
  'in %s, a comment keeps its colour across pieces, and no text is lost',
  (file) => {
    const code = (count: number) => Array.from({ length: count }, () => 'return 1 < 2;');
    const lines = [...code(198), '/*', ...code(5), '*/', '', ...code(400)];
    const tokens = [...colour(file, lines)].flat();
    expect(tokens.map((line) => line.map(({ text }) => text).join(''))).toEqual(lines);
    expect([197, 202, 500].map((index) => tokens[index]?.[0]?.kind)).toEqual(['keyword', 'comment', 'keyword']);
  },
);
