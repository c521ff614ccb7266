import { html } from 'lit';

export default { title: 'Parts/Copy button' };

export const CopyButton = () => html`<rb-copy-button label="Copy link" .text=${() => location.href}></rb-copy-button>`;
