import type { Step } from '../generated/records';
import { Observable } from '../model/observable';
import { Remembered } from '../model/remembered';
import type { RunStore } from '../model/run-store';
import { countRemarks, opensByItself } from './remarks';

const MOST_REMEMBERED = 500;

/** Which steps show their remarks. It notifies when the reader opens or closes a list, and keeps the latest choices. */
export class RemarkFolds extends Observable {
  private readonly stored = new Remembered('localStorage', 'runboard.remarks');
  private choices: Map<string, boolean> | undefined;

  isOpen(store: RunStore, step: Step): boolean {
    const { detail } = store;
    if (!detail || countRemarks(step, detail) === 0) return false;
    this.choices ??= this.read();
    return this.choices.get(keyOf(store, step)) ?? opensByItself(step, detail);
  }

  toggle(store: RunStore, step: Step): void {
    const key = keyOf(store, step);
    const open = !this.isOpen(store, step);
    // Read again, to keep what another tab has added.
    const others = [...this.read()].filter(([other]) => other !== key).slice(1 - MOST_REMEMBERED);
    this.choices = new Map(others).set(key, open);
    this.stored.set([...this.choices].map(([each, isOpen]) => `${isOpen ? '+' : '-'}${each}`).join(' '));
    this.notify();
  }

  private read(): Map<string, boolean> {
    const entries = this.stored.get()?.match(/[+-]\w+/g) ?? [];
    return new Map(entries.map((entry) => [entry.slice(1), entry.startsWith('+')]));
  }
}

/** An element that draws chips watches this. */
export const remarkFolds = new RemarkFolds();

/** Ids differ from run to run, so a step goes by its test and the names on the way to it; hashed, to store none of them. */
function keyOf({ detail, outline }: RunStore, step: Step): string {
  const names = [outline.tests.get(detail?.test)?.identity];
  for (let each: Step | undefined = step; each; each = detail?.steps.get(each.parent)) {
    const { id, name, kind, parent, attempt } = each;
    // An iteration has its number in its name.
    const siblings = kind === 'iteration' ? [] : (detail?.steps.under(parent ?? attempt) ?? []);
    let namesakes = 0;
    for (const sibling of siblings) {
      if (sibling.id === id) break;
      if (sibling.name === name) namesakes++;
    }
    names.push(name, String(namesakes));
  }
  let hash = 0;
  for (const character of names.join('\n')) hash = (hash * 8191 + (character.codePointAt(0) ?? 0)) % 549_755_813_881;
  return hash.toString(36);
}
