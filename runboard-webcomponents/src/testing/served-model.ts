import type {
  Board,
  Coverage,
  MergedModel,
  MergedSlice,
  ModelListing,
  Outcome,
  Role,
  SliceCoverage,
  SliceState,
} from '../generated/records';
import { news, problem, type FakeServer } from './fake-server';
import { streamingServer } from './open-console';
import { board, summary } from './records';

function slice(name: string, chapter: string, roles: Partial<Record<Role, string>>, specs: string[]): MergedSlice {
  const sources = ['bank'];
  return {
    name,
    chapter,
    kind: roles.command ? 'command' : 'view',
    sources,
    elements: Object.entries(roles).map(([role, type]) => ({ role: role as Role, name: type, sources })),
    specifications: specs.map((identity) => ({ identity, pending: false, sources })),
    hotspots: [],
  };
}

export const BANK: MergedModel = {
  name: 'bank',
  sources: [
    { name: 'bank', kind: 'application', at: Date.now(), slices: 4 },
    {
      name: 'workshop',
      kind: 'pushed',
      at: Date.now() - 14.5 * 24 * 3_600_000,
      slices: 1,
      checkout: { repository: 'acme/bank', branch: 'main' },
    },
  ],
  chapters: ['Accounts', 'Transfers'],
  slices: [
    slice('Open account', 'Accounts', { command: 'OpenAccount', emits: 'AccountOpened' }, ['Accounts/Opens']),
    {
      ...slice('Freeze account', 'Accounts', { command: 'Freeze', emits: 'Frozen' }, ['Accounts/Freezes']),
      hotspots: [
        {
          kind: 'disagreement',
          text: 'The sources disagree about what it emits.',
          role: 'emits',
          claims: [
            { source: 'bank', names: ['Frozen', 'Flagged'], disputed: ['Flagged'] },
            { source: 'workshop', names: ['Frozen'], disputed: [] },
          ],
        },
      ],
    },
    slice('Send money', 'Transfers', { command: 'Send', emits: 'MoneySent' }, ['Transfers/Settles both sides']),
    slice('Statement', 'Transfers', { consumes: 'AccountOpened', readModel: 'Lines' }, []),
  ],
  links: [{ fromSlice: 0, fromElement: 1, toSlice: 3, toElement: 0 }],
  warnings: [],
};

/** A server with Event Models and runs, which a test changes and then announces. */
export class ServedModels {
  readonly server: FakeServer = streamingServer();
  /** The newest push first. */
  models: MergedModel[] = [BANK];
  /** The newest first, each with the outcome of all its specifications. */
  runs: Record<string, Outcome & SliceState> = { r2: 'failed', r1: 'passed' };
  foreign = false;

  private version = 1;

  constructor() {
    const { server } = this;
    const stream = server.onStream;
    server.onStream = (opened) => {
      stream?.(opened);
      opened.send('board', this.board);
    };
    const named = (name: string | undefined) => this.models.find((model) => model.name === name);
    const listing = ({ name, sources, slices, warnings }: MergedModel): ModelListing => {
      return { name, sources, warnings, slices: slices.length, noRunsOfItsRepository: this.foreign };
    };
    server.on('GET api/news', () => news(this.board));
    server.on('GET api/event-models', () => ({ models: this.models.map(listing), first: this.models[0]?.name }));
    server.on('GET api/event-model', ({ query }) => named(query.name) ?? problem(404, 'No such model.'));
    server.on('GET api/event-model/coverage', ({ query }) => {
      const model = named(query.name);
      return model && (!query.run || query.run in this.runs) ? this.coverage(model, query.run) : problem(404, 'No.');
    });
    server.on('GET api/event-model/touches', ({ query }) => {
      const types = [
        { kind: 'event', name: 'MoneySent', acting: true, declared: true },
        { kind: 'event', name: 'FeeCharged', acting: true, declared: false },
        { kind: 'command', name: 'OpenAccount', acting: false, declared: true },
      ];
      return { slice: query.slice, tests: [{ identity: 'Transfers/Settles both sides', test: 2, types }] };
    });
  }

  get board(): Board {
    const runs = Object.entries(this.runs).map(([id, status]) =>
      summary({ id, status: status === 'passedOnRetry' ? 'passed' : status }),
    );
    return board({ runs, models: this.models.length > 0 ? this.version : 0 });
  }

  push(...models: MergedModel[]): void {
    this.models = models;
    this.version++;
    this.announce();
  }

  announce(): void {
    for (const stream of this.server.openStreams) stream.send('board', this.board);
  }

  coverage(model: MergedModel, id = Object.keys(this.runs)[0]): Coverage {
    const outcome = this.runs[id ?? ''] ?? 'passed';
    const message = outcome === 'failed' ? 'expected 30, got 29' : undefined;
    const slices = model.slices.map(({ name, specifications }, test): SliceCoverage => {
      const runnable = specifications.map(({ identity }) => identity);
      return runnable.length > 0
        ? {
            name,
            state: outcome,
            runnable,
            runners: [],
            specifications: runnable.map((identity) => ({ identity, pending: false, test, outcome, message })),
          }
        : {
            name,
            state: 'unspecified',
            runnable,
            runners: [],
            specifications: [],
            whyNotRunnable: 'It has no specification.',
          };
    });
    const counts = {
      total: slices.length,
      passed: 0,
      passedOnRetry: 0,
      failed: 0,
      running: 0,
      notRun: 0,
      unspecified: 0,
      hotspots: 1,
    };
    for (const { state } of slices) counts[state]++;
    const { runs } = this.board;
    return { model: model.name, run: runs.find((run) => run.id === id), runs, counts, slices };
  }
}
