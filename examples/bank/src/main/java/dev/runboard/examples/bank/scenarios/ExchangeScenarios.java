package dev.runboard.examples.bank.scenarios;

import dev.runboard.examples.bank.exchange.ExchangeRates;
import dev.runboard.examples.bank.exchange.ExchangeRates.Currency;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.Steps;
import java.util.List;
import org.springframework.stereotype.Component;

/** A scenario for each rung of a ladder, with the currencies as its climbers. One of them is flaky. */
@Component
class ExchangeScenarios implements ScenarioProvider {
    private final ExchangeRates rates;

    ExchangeScenarios(ExchangeRates rates) {
        this.rates = rates;
    }

    @Override
    public List<Scenario> scenarios() {
        return List.of(
                Scenario.of("Exchange", "Advertises a rate", this::advertisesARate)
                        .withDescription("Each currency is on the counter's display.")
                        .withVariants(Currency.class)
                        .withTags("smoke"),
                Scenario.of("Exchange", "Quotes the advertised rate", this::quotesTheAdvertisedRate)
                        .withDescription(
                                "Flaky on purpose. Every sixth quote for yen comes from a mirror with a stale rate.")
                        .withVariants(Currency.class)
                        .withTags("core", "flaky"),
                Scenario.of("Exchange", "Quotes nothing for nothing", this::quotesNothingForNothing)
                        .withDescription("An amount of zero or less gets no quote.")
                        .withVariants(Currency.class)
                        .withTags("edge"));
    }

    private void advertisesARate(Steps s) {
        Currency currency = s.variant(Currency.class);
        var rate = s.when("Alice looks at the display", t -> rates.advertised(currency));
        s.then("100 buys something", t -> t.check("the rate is positive", true, rate.get() > 0));
    }

    private void quotesTheAdvertisedRate(Steps s) {
        Currency currency = s.variant(Currency.class);
        var rate = s.given("the advertised rate", t -> rates.advertised(currency));
        var quote = s.when(
                "Alice asks what 200 buys", t -> rates.quote(currency, 200).orElseThrow());
        s.then("it is twice the rate", t -> t.check("quote", 2 * rate.get(), quote.get()));
    }

    private void quotesNothingForNothing(Steps s) {
        Currency currency = s.variant(Currency.class);
        for (long amount : List.of(0L, -1L)) {
            s.then(
                    amount + " gets no quote",
                    t -> t.check("quoted", false, rates.quote(currency, amount).isPresent()));
        }
    }
}
