import { readdirSync, readFileSync } from 'node:fs';

const PAGES = ['README.md', ...readdirSync('../docs').map((file) => `docs/${file}`)].filter((page) =>
  page.endsWith('.md'),
);

/** The manual's code blocks in one language, each named for its page and its line. */
export function samples(language: string): { name: string; code: string }[] {
  return PAGES.flatMap((page) => {
    const text = readFileSync(`../${page}`, 'utf8');
    return [...text.matchAll(/^ *```(\w*)\n(.*?)^ *```$/gms)]
      .filter((block) => block[1] === language)
      .map(({ index, 2: code = '' }) => ({
        name: `${page.replace(/\W/g, '-')}-${text.slice(0, index).split('\n').length}.${language}`,
        code,
      }));
  });
}
