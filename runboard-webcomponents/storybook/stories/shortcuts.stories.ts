import { html } from 'lit';
import '../../src/pages/console/shortcuts-dialog';

export default { title: 'Parts/Keyboard shortcuts' };

export const InTheConsole = () => html`<rb-shortcuts-dialog></rb-shortcuts-dialog>`;
