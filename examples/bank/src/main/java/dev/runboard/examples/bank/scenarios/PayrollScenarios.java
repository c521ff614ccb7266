package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.accounts.AccountService;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import org.springframework.stereotype.Component;

@Component
class PayrollScenarios implements ScenarioProvider {
    private final Payroll payroll;
    private final AccountService accounts;

    PayrollScenarios(Payroll payroll, AccountService accounts) {
        this.payroll = payroll;
        this.accounts = accounts;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(Scenario.of("Payroll", "Pays each working month", this::paysEachWorkingMonth)
                .withDescription("Helpers in other files and a loop with an empty iteration. Look at it in Trace."));
    }

    private void paysEachWorkingMonth(Steps s) {
        var parties = payroll.hire(s, "Alice", 500, "Bob");
        s.loop("months", List.of("June", "July", "August", "September"), (each, month) -> {
            boolean onLeave = month.equals("August");
            if (!onLeave) {
                payroll.pay(each, parties, month, 60);
            }
        });
        s.then(
                "Bob has three wages",
                t -> t.eventually(
                        "Bob's balance",
                        180,
                        () -> accounts.find(parties.employee().get().id()).balance()));
    }
}
