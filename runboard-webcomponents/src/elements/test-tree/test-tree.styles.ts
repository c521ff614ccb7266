import { css } from 'lit';

export const styles = css`
  .bar {
    gap: 2px;
    padding-inline: 6px;
  }

  .field {
    flex: 1;
    padding-inline: 6px;
    border-color: transparent;
  }

  .label {
    padding-inline-end: var(--_space);
  }

  .group {
    font-weight: 500;
  }
`;
