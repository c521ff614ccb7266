import type { LogLine } from '../generated/records';

/** Neighbouring lines of one stream. */
export interface OutputPiece {
  error: boolean;
  text: string;
}

/** Few enough lines to be laid out at once. */
export interface OutputBlock {
  lines: number;
  pieces: OutputPiece[];
}

const BLOCK_LINES = 200;

// A control sequence, an operating system command such as a link, any other escape, and what else cannot be printed.
const TERMINAL_CODES =
  /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[ -/]*[0-~]|[\0-\b\v\f\x0e-\x1f]/g;

/** A text without the codes that colour a terminal or move its cursor. */
export function withoutTerminalCodes(text: string): string {
  return text.replace(TERMINAL_CODES, '');
}

/** Adds output to the end. Only the last block is replaced, so those before it need not be drawn again. */
export function appendOutput(blocks: OutputBlock[], output: readonly LogLine[]): void {
  if (output.length === 0) return;
  const last = blocks.pop();
  let block = last ? structuredClone(last) : { lines: 0, pieces: [] };
  for (const { text, stream } of output) {
    const error = stream === 'err';
    const lines = withoutTerminalCodes(text).replace(/\r?\n$/, '');
    for (const line of lines.split(/\r\n|[\r\n]/)) {
      if (block.lines === BLOCK_LINES) {
        blocks.push(block);
        block = { lines: 0, pieces: [] };
      }
      const piece = block.pieces.at(-1);
      if (piece?.error === error) piece.text += `${line}\n`;
      else block.pieces.push({ error, text: `${line}\n` });
      block.lines++;
    }
  }
  blocks.push(block);
}
