import { Remembered } from '../model/remembered';

/** Is "true" once the reader has asked that the browser notify them of this board's news. */
export function notifyChoice(mount: URL): Remembered {
  return new Remembered('localStorage', `runboard:notify:${mount.pathname}`);
}
