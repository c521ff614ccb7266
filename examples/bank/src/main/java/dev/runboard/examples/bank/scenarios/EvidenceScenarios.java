package dev.runboard.examples.bank.scenarios;

import com.microsoft.playwright.Page;
import dev.runboard.examples.bank.accounts.Refusal;
import dev.runboard.examples.bank.accounts.Transfer;
import dev.runboard.examples.bank.accounts.TransferService;
import dev.runboard.scenario.Expectation;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepContext;
import dev.runboard.scenario.Steps;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

@Component
class EvidenceScenarios implements ScenarioProvider {
    private final Customers customers;
    private final TransferService transfers;
    private final BankApi api;
    private final Environment environment;

    EvidenceScenarios(Customers customers, TransferService transfers, BankApi api, Environment environment) {
        this.customers = customers;
        this.transfers = transfers;
        this.api = api;
        this.environment = environment;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                Scenario.of("Evidence", "Photographs a transfer", this::photographsATransfer)
                        .withDescription(
                                "Drives the portal in Chromium through Playwright, with a screenshot after each step.")
                        .withTags("playwright"),
                Scenario.of("Evidence", "Judges a refusal", this::judgesARefusal)
                        .withDescription(
                                "A judge reads what the bank tells a customer. The bank's own log shows under the steps."));
    }

    private void photographsATransfer(Steps s) {
        var alice = customers.given(s, "Alice", 200);
        var bob = customers.given(s, "Bob", 0);
        var portal = s.given("the portal is open in Chromium", t -> {
            PortalBrowser browser = launch(t);
            browser.drive(page -> {
                page.navigate(api.address("/").toString());
                page.locator("#accounts button").first().waitFor();
            });
            return browser;
        });
        s.act("Alice fills in a transfer of 60", t -> {
            String from = alice.get().id();
            String to = bob.get().id();
            portal.get().drive(page -> {
                page.selectOption("#transfer [name=from]", from);
                page.selectOption("#transfer [name=to]", to);
                page.fill("#transfer [name=amount]", "60");
            });
        });
        s.act("she sends it", t -> {
            portal.get().drive(page -> page.click("#transfer button"));
            t.eventually("message", "Sent 60 with a fee of 1.", () -> text(portal.get(), "#message"));
        });
        s.then("the portal shows her statement", t -> {
            String balance = "[data-account='" + alice.get().id() + "'] strong";
            t.eventually("Alice's balance on the page", "139", () -> text(portal.get(), balance));
            t.eventually("her statement", Expectation.contains("To Bob"), () -> text(portal.get(), "#statement"));
            String markup = portal.get().read(Page::content);
            t.attach("portal.html", "text/html", markup);
        });
    }

    private void judgesARefusal(Steps s) {
        var alice = customers.given(s, "Alice", 20);
        var bob = customers.given(s, "Bob", 0);
        var words = s.when("Alice tries to send 500", t -> {
            var transfer = new Transfer(alice.get().id(), bob.get().id(), 500, "holiday");
            return String.valueOf(t.checkThrows("the transfer", Refusal.class, () -> transfers.send(transfer))
                    .getMessage());
        });
        s.then("the refusal is fit for a customer", t -> t.judge("""
                must contain "Alice"
                must match /\\b20\\b/
                must not contain "exception"
                must have at most 25 words""", words.get()));
    }

    /** The cleanup comes before the launch, which a cancel may cut short. */
    private PortalBrowser launch(StepContext t) throws InterruptedException {
        String setting = environment.getProperty("bank.chromium", "");
        Optional<Path> chromium = Programs.find(setting, "chromium", "chromium-browser", "google-chrome");
        Optional<Path> node = Programs.find(environment.getProperty("PLAYWRIGHT_NODEJS_PATH", ""), "node");
        if (setting.equals("off")) {
            t.skip("bank.chromium is off.");
        } else if (chromium.isEmpty()) {
            t.skip("There is no Chromium " + (setting.isBlank() ? "on the PATH" : "at " + setting)
                    + ". Install it (apt install chromium), or set CHROMIUM to the path of Chromium or Chrome.");
        } else if (node.isEmpty()) {
            t.skip("Playwright needs Node.js. Put node on the PATH, or set PLAYWRIGHT_NODEJS_PATH.");
        }
        PortalBrowser browser = t.cleanUp("close Chromium", new PortalBrowser(), PortalBrowser::close);
        browser.launch(chromium.orElseThrow(), node.orElseThrow());
        return browser;
    }

    private static String text(PortalBrowser browser, String selector) throws InterruptedException {
        return browser.read(page -> page.innerText(selector));
    }
}
