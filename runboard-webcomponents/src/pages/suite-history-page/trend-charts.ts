import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Router } from '../../client/router';
import type { TrendPoint } from '../../generated/records';
import { counted, formatCount, formatDuration, formatMoment } from '../../view/format';
import { lookOf, STATUS } from '../../view/status';
import { codeText, formatRate, outcomesText } from '../../view/trend-text';
import { chart, type Chart, type Column } from '../trends/chart';
import { statusWord } from '../trends/parts';

const STACK = ['failed', 'passedOnRetry', 'passed', 'skipped', 'noResult'] as const;

interface Series extends Pick<Chart, 'title' | 'shape' | 'format' | 'range'> {
  parts: (point: TrendPoint) => Column['parts'];
  words: (point: TrendPoint) => string;
}

function seriesOf(points: TrendPoint[]): Series[] {
  const lowest = Math.min(...points.map(({ passRate }) => passRate ?? 1));
  return [
    {
      title: 'Outcomes',
      shape: 'bars',
      format: formatCount,
      parts: ({ counts }) => STACK.map((outcome) => ({ value: counts[outcome], tone: STATUS[outcome].tone })),
      words: ({ counts }) => outcomesText(counts) || 'no results',
    },
    {
      title: 'Pass rate',
      shape: 'line',
      format: formatRate,
      range: [[0.999, 0.99, 0.95, 0.9, 0.8, 0.5].find((floor) => lowest < 1 && floor < lowest) ?? 0, 1],
      parts: (point) =>
        point.passRate === undefined ? [] : [{ value: point.passRate, tone: STATUS[lookOf(point)].tone }],
      words: ({ passRate }) => formatRate(passRate),
    },
    {
      title: 'Duration',
      shape: 'bars',
      format: formatDuration,
      parts: ({ millis }) => [{ value: millis, tone: 'active' }],
      words: ({ millis }) => formatDuration(millis),
    },
    {
      title: 'Number of tests',
      shape: 'line',
      format: formatCount,
      parts: ({ counts }) => [{ value: counts.total, tone: 'active' }],
      words: ({ counts }) => counted(counts.total, 'test'),
    },
  ];
}

/** @param points oldest first */
export function trendCharts(points: TrendPoint[], router: Router, now: number) {
  const moment = (point: TrendPoint | undefined) => (point ? formatMoment(point.run.at, now) : '');
  const latest = points.at(-1);
  return html`<div class="charts">
    ${seriesOf(points).map(({ parts, words, ...look }) => {
      const columns = points.map((point) => ({
        href: router.runFromHere(point.run.id),
        label: [words(point), moment(point), codeText(point.run)].filter(Boolean).join(' · '),
        parts: parts(point),
      }));
      const caption = latest ? `latest: ${words(latest)}` : '';
      return chart({ ...look, caption, columns, span: [moment(points[0]), moment(latest)] }, router);
    })}
  </div>`;
}

/** All that the charts show, in words, and newest first. */
export function trendTable(points: TrendPoint[], router: Router, now: number) {
  return html`<section class="card" aria-label="Full runs">
    <div class="bar"><h2>${counted(points.length, 'full run')}</h2></div>
    <table>
      <thead>
        <tr>
          <th>Run</th>
          <th>Outcomes</th>
          <th class="number">Pass rate</th>
          <th class="number wide">Tests</th>
          <th class="number">Duration</th>
          <th class="wide">Code</th>
        </tr>
      </thead>
      <tbody>
        ${repeat(
          [...points].reverse(),
          ({ run }) => run.id,
          ({ run, status, counts, passRate, millis }) =>
            html`<tr>
              <th class="whole" scope="row"><a href=${router.runFromHere(run.id)}>${formatMoment(run.at, now)}</a></th>
              <td>
                ${statusWord(lookOf({ status, counts }))}
                <span class="muted">· ${outcomesText(counts) || 'no results'}</span>
              </td>
              <td class="number">${formatRate(passRate)}</td>
              <td class="number wide">${formatCount(counts.total)}</td>
              <td class="number">${formatDuration(millis)}</td>
              <td class="wide muted wraps">${codeText(run)}</td>
            </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}
