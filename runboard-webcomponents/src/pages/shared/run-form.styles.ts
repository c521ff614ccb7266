import { css } from 'lit';

export const runFormStyles = css`
  .inputs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 200px), 1fr));
    gap: 10px var(--_space);
    margin-block: 6px 2px;
  }

  .input {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 2px;
    overflow-wrap: anywhere;
  }

  .input label {
    font-weight: 500;
  }

  .input p {
    font-size: var(--_small);
  }

  .input .field {
    width: 100%;
  }

  .input :disabled {
    background: var(--_sunken);
    color: var(--_muted);
  }

  .input [aria-invalid='true'] {
    border-color: var(--_fail);
  }
`;
