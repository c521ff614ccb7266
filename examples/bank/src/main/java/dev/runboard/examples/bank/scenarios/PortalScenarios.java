package dev.runboard.examples.bank.scenarios;

import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import java.util.List;
import org.springframework.stereotype.Component;

/** These run in the reader's browser. Their steps are in {@code src/main/resources/scenarios}. */
@Component
class PortalScenarios implements ScenarioProvider {
    private static final String ACCOUNTS = "scenarios/accounts.js";

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                Scenario.inBrowser("Portal", "Opens an account", "scenarios/portal.js#opensAnAccount", ACCOUNTS)
                        .withDescription("Fills in the portal's form, then compares the page with the API.")
                        .withSlice("Open account"),
                Scenario.inBrowser("Portal", "Sends money", "scenarios/portal.js#sendsMoney", ACCOUNTS)
                        .withDescription("Sends a transfer from the portal, and waits for both balances to change.")
                        .withSlice("Send money"));
    }
}
