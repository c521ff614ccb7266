import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import answers from '../fixtures/answers.json';
import { idOfRun, MOUNT, serveRecorded, type Condition } from './recorded-server';

export default { title: 'Live console' };

function story(page: string, condition: Condition = 'open'): StoryObj {
  return {
    beforeEach: () => serveRecorded(condition),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

export const Scenarios = story('scenarios');
export const Runs = story('runs');
export const RunCards = story(`runs?open=${encodeURIComponent(answers.board.suites[0]?.key ?? '')}`);
export const NoRunsYet = story('runs', 'no runs');
export const Run = story(`runs/${idOfRun('failed')}`);
export const SignIn = story('runs', 'signed out');
export const ApplicationDown = story('runs', 'down');
export const NoSuchPage = story('nowhere');
