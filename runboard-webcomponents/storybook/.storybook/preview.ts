import type { Preview } from '@storybook/web-components-vite';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import '../../src/index';

export default {
  parameters: { layout: 'fullscreen', options: { storySort: { order: ['Replay', 'Run view'] } } },
  globalTypes: {
    scheme: {
      description: 'Colour scheme',
      toolbar: {
        icon: 'mirror',
        items: [{ value: 'light dark', title: 'system' }, 'light', 'dark'],
        dynamicTitle: true,
      },
    },
  },
  initialGlobals: { scheme: 'light dark' },
  decorators: [
    (story, { globals, id }) =>
      html`<div
        .style=${`--rb-color-scheme:${String(globals.scheme)};color-scheme:var(--rb-color-scheme);background:light-dark(#f5f6f8,#12141a);
          display:grid;grid-template-columns:minmax(0,1fr);box-sizing:border-box;min-height:100vh;padding:16px`}
      >
        ${keyed(id, story())}
      </div>`,
  ],
} satisfies Preview;
