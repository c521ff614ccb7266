package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.events.Actor;
import dev.runboard.scenario.StepHook;
import org.springframework.stereotype.Component;

/** The bank stores no event without an actor, so every step and cleanup signs in under its scenario's id. */
@Component
class ScenarioSignIn implements StepHook {
    @Override
    public void around(Invocation step) throws Exception {
        try (Actor ignored = Actor.signIn(step.scenarioId())) {
            step.proceed();
        }
    }
}
