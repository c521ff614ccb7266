import { expect, test } from 'vitest';
import { failedTransfer } from '../testing/failed-transfer';
import { MemorySource } from '../testing/memory-source';
import { failureMarkdown } from './failure-markdown';

test('a failure is told with its values, what the step read, its source line and a link', () => {
  const source = new MemorySource(failedTransfer);
  source.openTest(3);
  const { detail } = source.store;
  const { failure } = failedTransfer;
  const text = failureMarkdown({
    title: 'Settles',
    failure,
    detail,
    step: detail?.steps.get(16),
    link: 'http://app/runs/r1',
  });
  expect(text).toContain('Step: `Then Bob has 30`');
  expect(text).toContain('Expected:\n\n```\n30\n```\n\nActual:\n\n```\n29\n```');
  expect(text).toContain('Read from `When Alice sends 30`:\n\n```\n{ fee: 1 }\nbranch fee payer: receiver\n```');
  expect(text).toContain('> 48   t.eventually(30);');
  expect(text).toContain('[Open in Runboard](<http://app/runs/r1>)');
});

test("a user's backticks and line breaks cannot leave their fence", () => {
  const text = failureMarkdown({ title: 'a `b`\n# c', failure: { kind: 'error', message: '```\n@everyone\n````' } });
  expect(text).toBe('### Failed: `` a `b` # c ``\n\n`````\n```\n@everyone\n````\n`````\n');
});

test('a judged failure is told with its rubric, text, reasoning and model', () => {
  const judgement = { rubric: 'is warm', text: 'Pay ``` now', reasoning: 'Curt.', model: 'stern-1' };
  const text = failureMarkdown({ title: 'Reminds', failure: { kind: 'assertion', message: 'No', judgement } });
  expect(text).toContain('Rubric:\n\n```\nis warm\n```\n\nJudged text:\n\n````\nPay ``` now\n````');
  expect(text).toContain('Reasoning:\n\n```\nCurt.\n```\n\nModel: `stern-1`');
});
