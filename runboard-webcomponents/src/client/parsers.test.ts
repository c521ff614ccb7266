import { expect, test } from 'vitest';
import { readCallStack } from '../executor/call-stack';
import { readRecording } from '../replay/read-recording';
import { mutations } from '../testing/mutations';
import { transfers } from '../testing/recordings';
import { failureMarkdown } from '../view/failure-markdown';
import { appendOutput, withoutTerminalCodes, type OutputBlock } from '../view/output-blocks';
import { searchFor } from '../view/search';
import { parseRoute, routePath } from './route';

function routeAt(address: string) {
  const url = new URL(`https://example.com/${address}`);
  return parseRoute(url.pathname.slice(1), url.searchParams);
}

test('any address gives a route, whose own address leads to the same page', () => {
  const seeds = [
    'runs/r1/tests/4?in=a%252Fb/%25&status=failed&attempt=2&step=-3&view=code&file=A.java&line=3&from=history',
    'event-model?model=Bank&slice=Pay&at=1_2_0.5&specs=with',
    'history/unreviewed?q=a+b&p=2',
    'runners/r%201?q=a',
    'plans/p1?show=runs',
  ];
  for (const address of mutations(seeds, 300)) {
    const route = routeAt(address);
    expect(routeAt(routePath(route)).page, address).toBe(route.page);
  }
});

test('any output is split into lines with no terminal code left', () => {
  for (const text of mutations(['\x1b[31;1mred\x1b[0m\r\n\x1b]8;;file:///a\x1b\\link\x1b]8;;\x07 \x1b(B\n'], 200)) {
    const blocks: OutputBlock[] = [];
    appendOutput(blocks, [{ entity: 'log', id: 1, attempt: 1, at: 0, text }]);
    expect(blocks.length).toBeGreaterThan(0);
    expect(withoutTerminalCodes(text).includes('\x1b')).toBe(false);
  }
});

test('any text finds itself, and stays inside its fence in Markdown', () => {
  for (const text of mutations(['expected `a` ``` <b> [c](d) İ\n'], 200)) {
    expect(searchFor(text.slice(0, 200))([text])).toBe(true);
    const markdown = failureMarkdown({ title: 'T', failure: { kind: 'error', message: text } });
    const fence = /^`{3,}$/m.exec(markdown)?.[0] ?? '';
    expect(text.includes(fence)).toBe(false);
  }
});

test('any stack gives a bounded list of helpers', () => {
  const base = 'https://example.com/m/';
  const seeds = [
    `Error\n    at async Shop.pay (${base}a.js:3:4)\n    at ${base}b.js:5:6\n    at run (https://example.com/c.js:1:1)`,
    `async*pay@${base}a.js:3:4\n@${base}b.js:5:6`,
  ];
  for (const stack of mutations(seeds, 200)) expect(readCallStack(stack, base).helpers.length).toBeLessThanOrEqual(20);
});

test('a damaged recording is read, or refused in words for the reader', () => {
  for (const text of mutations([transfers], 40)) {
    let said = 'recording';
    try {
      readRecording(text);
    } catch (error) {
      said = String(error);
    }
    expect(said).toContain('recording');
  }
});
