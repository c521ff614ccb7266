// runboard.js, which the application's own pages load from the mount.
import { LiveConsole } from './index';

export * from './index';

const script = import.meta.url;
LiveConsole.defaultMount = new URL('.', script).href;
