import type { Failure, Judgement, Step } from '../generated/records';
import type { TestDetail } from '../model/test-detail';
import { stepTitle } from './format';
import { valueText } from './value-text';

interface FailureReport {
  /** The test's path, or the fault's name. */
  title: string;
  failure: Failure;
  step?: Step;
  detail?: TestDetail;
  link?: string;
}

/** A failure as Markdown, for a ticket or a chat. All of a user's text is inside code spans or fences. */
export function failureMarkdown({ title, failure, step, detail, link }: FailureReport): string {
  const blocks = [`### Failed: ${span(title)}`];
  if (step) blocks.push(`Step: ${span(stepTitle(step))}`);
  blocks.push(fence([failure.message, failure.hint].filter(Boolean).join('\n')));
  if (failure.expected !== undefined) blocks.push('Expected:', fence(valueText(failure.expected)));
  if (failure.actual !== undefined) blocks.push('Actual:', fence(valueText(failure.actual)));
  if (failure.judgement) blocks.push(...judged(failure.judgement));
  if (step && detail) blocks.push(...valuesRead(step, detail));
  const source = failure.source ?? step?.source;
  if (source) {
    blocks.push(`At ${span(`${source.file}:${source.line}`)}`);
    const lines = (detail?.linesAround(source, 2) ?? []).map(
      ({ number, text }) => `${number === source.line ? '>' : ' '} ${number} ${text}`,
    );
    if (lines.length > 0) blocks.push(fence(lines.join('\n')));
  }
  if (failure.stack) blocks.push('<details><summary>Stack trace</summary>', fence(failure.stack), '</details>');
  if (link) blocks.push(`[Open in Runboard](<${link.replace(/[<>\s\\]/g, encodeURIComponent)}>)`);
  return `${blocks.join('\n\n')}\n`;
}

function judged({ rubric, text, reasoning, model }: Judgement): string[] {
  return [
    'Rubric:',
    fence(rubric),
    'Judged text:',
    fence(text),
    ...(reasoning === undefined ? [] : ['Reasoning:', fence(reasoning)]),
    ...(model === undefined ? [] : [`Model: ${span(model)}`]),
  ];
}

function valuesRead(step: Step, detail: TestDetail): string[] {
  return detail.producersOf(step.id).flatMap((producer) => {
    const branches = detail.branches.under(producer.id).map(({ name, taken }) => `branch ${name}: ${taken}`);
    return [`Read from ${span(stepTitle(producer))}:`, fence([valueText(producer.result), ...branches].join('\n'))];
  });
}

/** A run of backticks that the text cannot close. */
function ticks(text: string, least: number): string {
  return '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}

function span(text: string): string {
  const line = text.replace(/\s+/g, ' ');
  const padded = line.includes('`') || line === '' ? ` ${line} ` : line;
  return `${ticks(line, 1)}${padded}${ticks(line, 1)}`;
}

function fence(text: string): string {
  return `${ticks(text, 3)}\n${text.trimEnd()}\n${ticks(text, 3)}`;
}
