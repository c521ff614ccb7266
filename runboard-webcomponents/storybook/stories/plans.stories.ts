import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { gridPlan, ladderPlan, planCatalog } from '../../src/testing/plans';
import answers from '../fixtures/answers.json';
import { MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadParts = async () =>
  void (await Promise.all([
    import('../../src/pages/plans-page/plans-page'),
    import('../../src/pages/plan-editor/plan-editor'),
  ]));

export default { title: 'Plans', loaders: [loadParts] };

function story(page: string, more: Record<string, object> = {}): StoryObj {
  const runs = { total: answers.board.runs.length, runs: answers.board.runs };
  return {
    beforeEach: () =>
      serveRecorded('open', {
        session: { ...answers.session, rights: ['view', 'run', 'manage'] },
        plans: { plans: [ladderPlan().plan, gridPlan().plan], problems: [] },
        'plans/p1': gridPlan(),
        'plans/l1': ladderPlan(),
        'plans/p1/runs': runs,
        'plans/l1/runs': runs,
        ...more,
      }),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

export const List = story('plans');
export const NoPlans = story('plans', { plans: { plans: [], problems: [] } });
export const Grid = story('plans/p1');
export const LadderWithARungOpen = story('plans/l1?variant=YEN&rung=core');
export const NewPlanAmong500Scenarios = story('plans?show=new-plan', { catalog: planCatalog(500) });
export const NewLadder = story('plans?show=new-ladder', { catalog: planCatalog() });
