import { css, html, nothing } from 'lit';
import { formatName } from '../../view/format';

/** One step of a trail, which is a link where the page has addresses, and otherwise a button. */
export interface Step {
  label: string;
  href?: string;
  go?: () => void;
}

export const breadcrumbStyles = css`
  nav {
    min-width: 0;
  }

  nav ol {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 6px;
  }

  nav li {
    max-width: min(100%, 48ch);
  }

  nav li + li::before {
    margin-inline-end: 3px;
    color: var(--_muted);
    content: '›' / '';
  }

  nav :is(a, .link) {
    color: var(--_muted);
  }
`;

/** The last step is where the reader is. */
export function breadcrumb(steps: Step[]) {
  const draw = ({ label, href, go }: Step) =>
    href ? html`<a href=${href}>${label}</a>` : html`<button class="link" @click=${go}>${label}</button>`;
  return html`<nav aria-label="Breadcrumb">
    <ol>
      ${steps.map((given, at) => {
        const step = { ...given, label: formatName(given.label) };
        const here = at === steps.length - 1;
        return html`<li class="cut" title=${step.label} aria-current=${here ? 'page' : nothing}>
          ${here ? step.label : draw(step)}
        </li>`;
      })}
    </ol>
  </nav>`;
}
