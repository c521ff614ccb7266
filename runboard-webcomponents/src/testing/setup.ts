import { afterEach, vi } from 'vitest';

const address = location.href;

afterEach(() => {
  document.body.replaceChildren();
  document.body.removeAttribute('style');
  vi.useRealTimers();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', address);
});
