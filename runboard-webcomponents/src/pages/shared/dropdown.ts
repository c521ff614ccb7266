import { css, html } from 'lit';
import { icon } from '../../elements/shared/icons';

export const dropdownStyles = css`
  [popover] {
    position: absolute;
    inset: auto;
    max-width: min(480px, 100vw - 20px);
    max-height: 60vh;
    margin: 0;
    padding: 6px var(--_space);
    overflow-y: auto;
    box-shadow: 0 4px 16px rgb(0 0 0 / 18%);
    color: var(--_text);
  }
`;

/** A button that opens a list. @param label names the list, and is unique in its element */
export function dropdown(label: string, summary: unknown, content: unknown, look: 'tool' | 'button' = 'tool') {
  return html`<button class=${look} popovertarget=${label}>${summary} ${icon('open')}</button>
    <div
      id=${label}
      class="card"
      popover
      role="group"
      aria-label=${label}
      @toggle=${place}
      @beforetoggle=${place}
      @click=${close}
    >
      ${content}
    </div>`;
}

/** A popover is laid out against the page, wherever the console is on it. Its width is known only once it is open. */
export function place({ currentTarget }: Event): void {
  const list = currentTarget as HTMLElement;
  const { left = 0, bottom = 0 } = list.previousElementSibling?.getBoundingClientRect() ?? {};
  const fitting = `min(${left}px, 100vw - ${list.offsetWidth + 10}px)`;
  Object.assign(list.style, { left: `calc(${fitting} + ${scrollX}px)`, top: `${bottom + scrollY}px` });
}

function close({ currentTarget }: Event): void {
  (currentTarget as HTMLElement).hidePopover();
}
