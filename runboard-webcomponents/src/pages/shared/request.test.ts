import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { ApiError } from '../../client/api-error';
import { Request } from './request';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function failingOnceWith(status: number) {
  const host = Object.assign(document.body.appendChild(document.createElement('div')), {
    addController: vi.fn(),
    removeController: vi.fn(),
    requestUpdate: vi.fn(),
    updateComplete: Promise.resolve(true),
  });
  const ask = vi.fn<() => Promise<string>>().mockRejectedValueOnce(new ApiError('Not now.', status));
  const request = new Request(host, () => 'key', ask.mockResolvedValue('answer'));
  request.hostUpdate();
  return { host, request };
}

test('a page that asked during a takeover gets its answer afterwards', async () => {
  const { request } = failingOnceWith(503);
  await vi.advanceTimersByTimeAsync(0);
  expect(request.problem).toBe('Not now.');

  await vi.runAllTimersAsync();
  expect([request.value, request.problem]).toEqual(['answer', undefined]);
});

test('a refusal is not asked about again, nor is anything for a page that has been left', async () => {
  const refused = failingOnceWith(404);
  const left = failingOnceWith(503);
  left.host.remove();

  await vi.runAllTimersAsync();
  expect([refused.request.value, left.request.value]).toEqual([undefined, undefined]);
});
