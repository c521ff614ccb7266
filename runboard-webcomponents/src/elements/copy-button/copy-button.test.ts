import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import './copy-button';

test('it copies where there is no navigator.clipboard, as on plain http', async () => {
  vi.spyOn(navigator, 'clipboard', 'get').mockReturnValue(undefined as never);
  const target = document.createElement('textarea');
  document.body.append(Object.assign(document.createElement('rb-copy-button'), { text: () => 'two\nlines' }), target);
  await page.getByRole('button', { name: 'Copy' }).click();
  await userEvent.click(target);
  await userEvent.paste();
  expect(target.value).toBe('two\nlines');
});
