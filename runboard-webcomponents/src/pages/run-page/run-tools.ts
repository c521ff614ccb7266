import { nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { Actions } from '../../elements/shared/actions';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { dropdown } from '../shared/dropdown';
import { formatLinks } from '../shared/format-links';

export function exportMenu({ api }: ConsoleClient, run: RunSummary) {
  return dropdown('Export', 'Export', formatLinks(api, run), 'button');
}

export function ejectButton({ api }: ConsoleClient, run: RunSummary, actions: Actions) {
  if (isLive(run) || run.ejected || !api.session?.rights.includes('manage')) return nothing;
  return actions.button({ label: 'Eject', run: () => api.eject(run.id) });
}
