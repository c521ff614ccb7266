// Runs `npm ci` unless node_modules was installed from this very lock file. An argument names another folder.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readFileSync } from 'node:fs';

process.chdir(process.argv[2] ?? '.');

const lock = 'package-lock.json';
const installedFrom = 'node_modules/.installed-from.json';

if (!existsSync(installedFrom) || !readFileSync(installedFrom).equals(readFileSync(lock))) {
  execSync('npm ci --loglevel=error', { stdio: 'inherit' });
  copyFileSync(lock, installedFrom);
}
