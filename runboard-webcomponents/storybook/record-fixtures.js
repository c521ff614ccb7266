// Records the fixtures from the packaged bank. scripts/record-fixtures builds the bank and then runs this.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

const checkout = resolve(import.meta.dirname, '../..');
const folder = join(import.meta.dirname, 'fixtures');
const home = mkdtempSync(join(tmpdir(), 'runboard-fixtures-'));
// A bank that ran in the checkout would record its path and branch, so it runs beside a copy of its sources.
const project = join(home, 'project');
const files = new Map();
const WAITING = 'Statements/Keeps a running balance';
let bank, mount, token;

async function until(what, condition) {
  for (const end = Date.now() + 120_000; !(await condition()); await pause(20)) {
    if (Date.now() > end || bank.exitCode !== null) throw new Error(`Gave up waiting until ${what}.`);
  }
}

async function startBank(...settings) {
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('RUNBOARD_')));
  const jar = join(checkout, 'examples/bank/target/bank.jar');
  const args = ['-jar', jar, '--server.port=0', `--runboard.home=${home}`, ...settings];
  bank = spawn('java', args, { cwd: project, env, stdio: ['ignore', 'pipe', 'inherit'] });
  let output = '';
  bank.stdout.on('data', (text) => (output += text));
  await until('the bank listens', () => (mount = /Runboard .*?(http:\/\/\S+?\/test-runs)/.exec(output)?.[1]));
  token = readFileSync(join(home, 'bank/token'), 'utf8').trim();
}

async function killBank() {
  if (bank?.kill('SIGKILL')) await once(bank, 'exit');
}

async function call(path, body) {
  const headers = { 'Runboard-Token': token, 'Content-Type': 'application/json' };
  const response = await fetch(`${mount}/api/${path}`, {
    headers,
    ...(body && { method: 'POST', body: JSON.stringify(body) }),
  });
  if (!response.ok) throw new Error(`${path} was answered with ${response.status}: ${await response.text()}`);
  return response.text();
}

const json = async (path, body) => JSON.parse(await call(path, body));

async function startAndWaitInAStep() {
  const { id } = await json('runs', { scenarios: [WAITING] });
  await until('a step waits', async () => (await call(`runs/${id}/events`)).includes('"pending"'));
  return id;
}

async function record(name, id) {
  await until(`run ${id} ends`, async () => !['queued', 'running'].includes((await json(`runs/${id}`)).status));
  const log = readdirSync(home, { recursive: true }).find((path) => path.includes(id) && path.endsWith('.ndjson'));
  files.set(`${name}.ndjson`, readFileSync(join(home, log), 'utf8'));
  files.set(`${name}.recording.json`, await call(`runs/${id}/recording`));
}

try {
  cpSync(join(checkout, 'examples/bank/src'), join(project, 'examples/bank/src'), { recursive: true });
  await startBank();
  const { entries } = await json('catalog');
  for (const feature of ['Statements', 'Transfers']) {
    const scenarios = entries
      .filter((entry) => entry.feature === feature && entry.host === 'server')
      .map(({ id }) => id);
    await record(feature.toLowerCase(), (await json('runs', { scenarios })).id);
  }
  await killBank();

  // With a projection that never catches up, a run can be caught in mid-step.
  await startBank('--bank.projection-lag=1h');
  const cancelled = await startAndWaitInAStep();
  await call(`runs/${cancelled}/cancel`, {});
  await record('cancelled', cancelled);
  const orphaned = await startAndWaitInAStep();
  await killBank();

  await startBank();
  await record('orphaned', orphaned);
  const signedOut = await (await fetch(`${mount}/api/session`)).json();
  const answers = {
    session: await json('session'),
    board: await json('board'),
    catalog: await json('catalog'),
    signedOut,
  };
  files.set('answers.json', `${JSON.stringify(answers)}\n`);
} finally {
  await killBank();
  rmSync(home, { recursive: true });
}

for (const [name, text] of files) {
  const path = [checkout, home, `${homedir()}/`].find((place) => place.length > 2 && text.includes(place));
  if (path) throw new Error(`${name} holds this machine's path ${path}, so no fixture was changed.`);
}
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
for (const [name, text] of files) writeFileSync(join(folder, name), text);
console.log(`Recorded ${[...files.keys()].join(', ')}.`);
