import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from './api-error';
import { StandingQuestion } from './standing-question';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function asked() {
  const requests: { signal: AbortSignal; resolve: (answer: string) => void; reject: (error: Error) => void }[] = [];
  const question = new StandingQuestion<{ run: string }, string>(
    (_, signal) => new Promise((resolve, reject) => requests.push({ signal, resolve, reject })),
    () => undefined,
  );
  const answer = async (number: number, result: string | Error) => {
    if (typeof result === 'string') requests[number]?.resolve(result);
    else requests[number]?.reject(result);
    await vi.runAllTimersAsync();
  };
  question.ask({ run: 'r1' }, 0);
  return { question, requests, answer };
}

test('any amount of news during a request makes one more, once that has been answered', async () => {
  const { question, requests, answer } = asked();
  for (let version = 1; version < 50; version++) question.ask({ run: 'r1' }, version);
  expect(requests).toHaveLength(1);

  await answer(0, 'early');
  expect([question.current, requests.length]).toEqual(['early', 2]);
  await answer(1, 'late');
  question.ask({ run: 'r1' }, 49);
  expect([question.current, requests.length]).toEqual(['late', 2]);
});

test('an answer about the subject before is dropped, even if it comes last', async () => {
  const { question, requests, answer } = asked();
  question.ask({ run: 'r2' }, 0);
  expect(requests.map(({ signal }) => signal.aborted)).toEqual([true, false]);

  await answer(1, 'of r2');
  await answer(0, 'of r1');
  expect(question.last).toBe('of r2');
});

test('a failure keeps the answer about the same subject, but not one about another', async () => {
  const { question, answer } = asked();
  await answer(0, 'of r1');
  question.askAgain();
  await answer(1, ApiError.unreachable());
  expect([question.current, question.error?.status]).toEqual(['of r1', 0]);

  question.ask({ run: 'r2' }, 0);
  expect([question.current, question.last, question.error]).toEqual([undefined, 'of r1', undefined]);
  await answer(2, ApiError.unreachable());
  expect(question.last).toBeUndefined();
});

test('a subject that is gone has no answer any more', async () => {
  const { question, answer } = asked();
  await answer(0, 'of r1');
  question.askAgain();
  await answer(1, new ApiError('No such run.', 404));
  expect(question.current).toBeUndefined();
});

test('it asks again by itself while no replica coordinates, until there is an answer or no subject', async () => {
  const { question, requests, answer } = asked();
  await vi.advanceTimersByTimeAsync(10_000);
  requests[0]?.reject(new ApiError('No replica has taken over as the coordinator yet.', 503));
  await vi.advanceTimersByTimeAsync(4000);
  expect(requests).toHaveLength(2);
  await answer(1, 'of r1');
  expect([question.current, question.error, requests.length]).toEqual(['of r1', undefined, 2]);

  question.askAgain();
  requests[2]?.reject(new ApiError('Bad gateway.', 502));
  await vi.advanceTimersByTimeAsync(500);
  question.ask(undefined);
  await vi.runAllTimersAsync();
  expect(requests).toHaveLength(3);
});
