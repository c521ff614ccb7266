import { html, nothing } from 'lit';
import type { KeptFile } from '../../model/kept-files';
import { snippet } from '../shared/snippet';
import { counted } from '../../view/format';
import { banner, tryAgain } from '../shared/messages';

/** What a reader must know about the text on show, or about its absence. */
export function notices(name: string, { file, problem }: KeptFile, live: boolean, retry: () => void) {
  if (problem) {
    return banner('warn', html`The file could not be loaded. ${problem} ${tryAgain(retry)}`, 'alert');
  }
  if (!file) return live ? nothing : aside('This run did not keep the whole file. These are the lines that it has.');
  if (file.lines.length + file.omitted === 0) return unpackaged(name, file.noLink);
  const whole = file.lines.length > 0;
  return [
    file.stale
      ? banner('warn', 'This file was changed after the running classes were compiled, so its lines may not match.')
      : nothing,
    whole ? nothing : aside('Only the lines around each place are kept of this file.'),
    whole && file.omitted > 0
      ? banner('quiet', `Cut for its size: ${counted(file.omitted, 'more line')} not kept.`)
      : nothing,
    whole && file.draft
      ? aside(`Text in quotes may be secret, and is hidden ${live ? 'until the run ends' : 'as the run never ended'}.`)
      : nothing,
  ];
}

function aside(text: string) {
  return html`<p class="muted aside">${text}</p>`;
}

function unpackaged(name: string, noLink: string | undefined) {
  const root = `src/main/${name.endsWith('.kt') ? 'kotlin' : 'java'}`;
  const pattern = name.replace(/[^/]*(\.\w+)$/, '*$1');
  const maven = `<resources>
  <resource><directory>src/main/resources</directory></resource>
  <resource>
    <directory>${root}</directory>
    <includes><include>${pattern}</include></includes>
  </resource>
</resources>`;
  return banner(
    'quiet',
    html`<p>The application was packaged without this file. ${noLink ?? 'Its lines link to the repository.'}</p>
      <details>
        <summary>How to include the sources</summary>
        <p>Maven, under <code>build</code>:</p>
        ${snippet(maven, 'Copy the lines for Maven')}
        <p>Gradle:</p>
        ${snippet(`tasks.processResources { from("${root}") { include("${pattern}") } }`, 'Copy the line for Gradle')}
      </details>`,
  );
}
