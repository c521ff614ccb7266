import { html } from 'lit';
import type { ScenariosRoute } from '../../client/route';
import type { Router } from '../../client/router';
import { snippet } from '../../elements/shared/snippet';

const FIRST_BEAN = `@Bean
Scenario addsUp() {
    return Scenario.of("Basics", "Adds up", s -> {
        var sum = s.when("2 and 2 are added", t -> 2 + 2);
        s.then("the sum is 4", t -> t.check("sum", 4, sum.get()));
    });
}`;

export function noScenariosYet() {
  return html`<div class="card state">
    <h2>No scenarios yet</h2>
    <p>Declare one as a bean, and restart the application.</p>
    ${snippet(FIRST_BEAN, 'Copy the bean')}
  </div>`;
}

export function nothingMatches({ q, show }: ScenariosRoute, router: Router) {
  return html`<div class="card state">
    <h2>No scenario matches ${q ? `“${q}”` : 'the filter'}</h2>
    <a class="button" href=${router.href({ page: 'scenarios', show })}>Show all scenarios</a>
  </div>`;
}
