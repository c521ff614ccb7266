import java from 'highlight.js/lib/languages/java';
import javascript from 'highlight.js/lib/languages/javascript';
import kotlin from 'highlight.js/lib/languages/kotlin';
import { createLowlight } from 'lowlight';

/** A stretch of a line, and the kind of thing that it is. */
export interface Token {
  text: string;
  kind: string | undefined;
}

type Tree = ReturnType<typeof lowlight.highlight>['children'];

const lowlight = createLowlight({ java, javascript, kotlin });
const LANGUAGES = new Map(Object.entries({ java: 'java', kt: 'kotlin', js: 'javascript', mjs: 'javascript' }));
const KINDS = new Map(
  Object.entries({
    'hljs-comment': 'comment',
    'hljs-keyword': 'keyword',
    'hljs-literal': 'keyword',
    'hljs-meta': 'keyword',
    'hljs-number': 'number',
    'hljs-regexp': 'string',
    'hljs-string': 'string',
    'hljs-subst': 'plain',
  }),
);
const PIECE = 200;

/** The tokens of each line, some hundred lines at a time, so that a long file never holds up the page. */
export function* colour(file: string, lines: readonly string[]): Generator<Token[][]> {
  const language = LANGUAGES.get(file.slice(file.lastIndexOf('.') + 1));
  for (let from = 0, size = PIECE; language && from < lines.length;) {
    // A last line that comes out plain shows that the piece does not end inside a comment or a text block.
    const piece = linesOf(lowlight.highlight(language, [...lines.slice(from, from + size), ';'].join('\n')).children);
    if (piece.pop()?.at(-1)?.kind && from + size < lines.length) {
      size *= 2;
    } else {
      yield piece;
      from += size;
      size = PIECE;
    }
  }
}

function linesOf(tree: Tree, kind?: string, lines: Token[][] = [[]]): Token[][] {
  for (const node of tree) {
    if (node.type === 'element') {
      linesOf(node.children, KINDS.get(String(node.properties.className)) ?? kind, lines);
    } else if (node.type === 'text') {
      node.value.split('\n').forEach((text, at) => {
        if (at > 0) lines.push([]);
        if (text) lines.at(-1)?.push({ text, kind });
      });
    }
  }
  return lines;
}
