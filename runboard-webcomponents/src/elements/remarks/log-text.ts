import { css, html, nothing } from 'lit';
import type { LogLine } from '../../generated/records';
import { withoutTerminalCodes } from '../../view/output-blocks';

const TONES: Record<string, string> = { ERROR: 'toned fail', WARN: 'toned warn' };

export const logTextStyles = css`
  .level {
    font-weight: 600;
  }
`;

/** A log line. One of the application's own begins with its level and the last part of its logger's name. */
export function logText({ text, level, logger }: LogLine) {
  return [
    level ? html`<span class="level ${TONES[level.toUpperCase()] ?? 'muted'}">${level} </span>` : nothing,
    logger ? html`<span class="muted" title=${logger}>${logger.split('.').at(-1)} </span>` : nothing,
    withoutTerminalCodes(text),
  ];
}
