package dev.runboard.examples.bank.scenarios;

import dev.runboard.judge.RuleJudge;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Screenshots;
import dev.runboard.scenario.StepHook;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** What the bank gives its scenarios to gather evidence with. */
@Configuration(proxyBeanMethods = false)
class Evidence {
    @Bean
    StepHook screenshots() {
        return Screenshots.afterEachStep(PortalBrowser.class, PortalBrowser::screenshot);
    }

    /** A real application might ask a language model here. */
    @Bean
    Judge judge() {
        return new RuleJudge();
    }
}
