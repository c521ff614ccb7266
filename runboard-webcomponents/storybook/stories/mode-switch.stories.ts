import { html } from 'lit';
import { ConsoleClient } from '../../src/client/console-client';
import type { RunnerEntry } from '../../src/generated/records';
import '../../src/pages/shared/mode-switch';
import { runnerEntry } from '../../src/testing/runners';
import { MOUNT } from './recorded-server';

export default { title: 'Parts/Mode switch' };

const modeSwitch = (runner: RunnerEntry, brief = false) =>
  html`<rb-mode-switch
    .client=${new ConsoleClient(new URL(MOUNT, location.href))}
    .runner=${runner}
    .brief=${brief}
  ></rb-mode-switch>`;

export const Explained = () => modeSwitch(runnerEntry());
export const Brief = () => modeSwitch(runnerEntry(), true);
export const RunnerWithoutWarm = () => modeSwitch(runnerEntry({ warm: false }));
