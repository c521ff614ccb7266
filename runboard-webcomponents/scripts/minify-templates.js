// A Vite plugin that takes the formatter's white space out of Lit's templates, which to a minifier are only strings.
import { parseSync, Visitor } from 'vite';

/** Stands for each `${…}` while a template's text is worked on as a whole. */
const HOLE = '\0';
const CSS_STRING = /('[^'\n]*'|"[^"\n]*")/;

function minifyCss(text) {
  return text
    .replace(/\/\*.*?\*\//gs, '')
    .split(CSS_STRING)
    .map((part, at) => (at % 2 === 1 ? part : tighten(part)))
    .join('')
    .trim();
}

/** A space before a colon stays: in a selector it is a combinator. */
function tighten(css) {
  return css
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};,]) ?/g, '$1')
    .replaceAll(': ', ':')
    .replaceAll(';}', '}');
}

/** The line break stays, since white space between inline elements is drawn. */
function minifyMarkup(text) {
  return text.replace(/\n\s+/g, '\n');
}

const MINIFIERS = { css: minifyCss, html: minifyMarkup, svg: minifyMarkup };

/** @param {string} code a JavaScript module */
export function minifyTemplatesIn(code) {
  const edits = [];
  new Visitor({
    TaggedTemplateExpression({ tag, quasi: { quasis } }) {
      if (!Object.hasOwn(MINIFIERS, tag.name)) return;
      const parts = MINIFIERS[tag.name](quasis.map(({ value }) => value.raw).join(HOLE)).split(HOLE);
      if (parts.length !== quasis.length) throw new Error('A comment in a css template holds an expression.');
      quasis.forEach(({ start, end }, at) => edits.push({ start, end, text: parts[at] }));
    },
  }).visit(parseSync('module.js', code).program);
  const fromTheEnd = edits.toSorted((one, other) => other.start - one.start);
  return fromTheEnd.reduce((all, { start, end, text }) => all.slice(0, start) + text + all.slice(end), code);
}

/** @returns {import('vite').Plugin} */
export function minifyTemplates() {
  return {
    name: 'minify-templates',
    transform: { filter: { id: /\.ts$/, code: /\b(css|html|svg)`/ }, handler: minifyTemplatesIn },
  };
}
