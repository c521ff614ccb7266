package dev.runboard.examples.bank.scenarios;

import dev.runboard.scenario.ScenarioCollection;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** A collection as a bean. The bank's application.properties has another. */
@Configuration(proxyBeanMethods = false)
class BankCollections {
    @Bean
    ScenarioCollection payments() {
        return ScenarioCollection.named("payments")
                .withDescription("All that moves money between customers, on the server and in the portal.")
                .withFeatures("Transfers", "Fees")
                .withScenarios("Portal/Sends money")
                .withWorkers(2);
    }
}
