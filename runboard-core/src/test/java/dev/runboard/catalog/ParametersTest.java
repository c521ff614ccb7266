package dev.runboard.catalog;

import static dev.runboard.catalog.CatalogConsole.passing;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.masking.Masking;
import dev.runboard.model.Outcome;
import dev.runboard.model.ParameterType;
import dev.runboard.model.RunSummary;
import dev.runboard.model.TestCase;
import dev.runboard.scenario.Parameter;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.defined.DefinedParameter;
import dev.runboard.wire.CatalogParameter;
import dev.runboard.wire.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.DayOfWeek;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParametersTest {
    private static final Parameter<Integer> AMOUNT =
            Parameter.integer("amount", 5, 1, 100).withDescription("How much");
    private static final Parameter<BigDecimal> RATE = Parameter.decimal("rate", "0.50", "0", "1");
    private static final Parameter<String> NOTE = Parameter.text("note", "rent", 8, "[^!]*");
    private static final Parameter<Boolean> EXPRESS = Parameter.flag("express", false);
    private static final Parameter<DayOfWeek> DAY = Parameter.choice("day", DayOfWeek.MONDAY);
    private static final Parameter<Duration> DELAY = Parameter.duration("delay", Duration.ZERO, Duration.ofMinutes(2));
    private static final Parameter<String> PHRASE =
            Parameter.text("phrase", "open-sesame", 20).asSecret();
    private static final Parameter<String> PASSWORD = Parameter.text("password", "tr0ub4dor");

    private final List<Object> read = new CopyOnWriteArrayList<>();

    @TempDir
    Path home;

    private CatalogConsole open(Scenario... scenarios) {
        return new CatalogConsole(home, List.of(), List.of(scenarios));
    }

    private Scenario reading(Parameter<?>... parameters) {
        return Scenario.of(
                        "Till",
                        "Pays",
                        s -> s.act("pays " + s.parameter(parameters[0]), t -> {
                            for (Parameter<?> each : parameters) {
                                read.add(t.parameter(each));
                                t.log("with " + t.parameter(each));
                            }
                        }))
                .withParameters(parameters);
    }

    @Test
    void stepsReadTypedValuesOrDefaultsAndTheRunRecordsThem() {
        try (var shop = open(reading(AMOUNT, RATE, NOTE, EXPRESS, DAY, DELAY))) {
            RunSummary run = shop.run(
                    "{'all':true,'parameters':{'amount':100,'note':'<b>&','express':true,'day':'FRIDAY','delay':'90s'}}");

            assertThat(read)
                    .containsExactly(
                            100, new BigDecimal("0.50"), "<b>&", true, DayOfWeek.FRIDAY, Duration.ofSeconds(90));
            assertThat(run.parameters()).containsOnlyKeys("amount", "note", "express", "day", "delay");
            assertThat(shop.tests(run).get(0).parameters())
                    .containsEntry("amount", "100")
                    .containsEntry("rate", "0.50");
            assertThat(shop.listing().entries().get(0).parameters().get(0))
                    .isEqualTo(new CatalogParameter(
                            "amount",
                            ParameterType.INTEGER,
                            "How much",
                            "a whole number from 1 to 100",
                            "5",
                            List.of()));
        }
    }

    @Test
    void aBadValueIsRefusedByItsField() {
        Map<String, List<String>> bad = Map.of(
                "amount", List.of("0", "101", "1.5", "", " 5", "99999999999", "٥"),
                "rate", List.of("1.01", "-0.1", "1e-999999999", "NaN"),
                "note", List.of("123456789", "no!", "a\\nb"),
                "express", List.of("yes"),
                "day", List.of("monday", "java.lang.Runtime"),
                "delay", List.of("121s", "5", "999999999999h"),
                "unknown", List.of("1"));
        try (var shop = open(reading(AMOUNT, RATE, NOTE, EXPRESS, DAY, DELAY))) {
            bad.forEach((name, values) -> values.forEach(value -> {
                Problem problem = shop.refused(400, "{'all':true,'parameters':{'%s':'%s'}}".formatted(name, value));
                assertThat(problem.field()).as(value).isEqualTo("parameters." + name);
                assertThat(problem.detail()).contains("\"" + name + "\"");
            }));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'parameters':{'amount':[1]}                                   | parameters.amount | wrong type
            'parameters':{'amount':1e400}                                 | parameters.amount | 1 to 100
            'parameters':{'amount':1,'amount':2}                          | parameters        | Duplicate field 'amount'
            'parameters':{'amount':null}                                  | parameters.amount | is missing
            'parameters':{'amount':NaN}                                   | parameters        | 'NaN' (at byte
            'params':{'amount':1}                                         | params            | is unknown
            'workers':1.5                                                 | workers           | 1.5
            'workers':99999999999                                         | workers           | 99999999999
            'variant':['a']                                               | variant           | wrong type
            'cases':[{'scenario':'Till/Pays','parameters':{'amount':6}}]  | cases             | asked for twice
            """)
    void nothingInARequestIsPassedOverOrRounded(String fields, String field, String why) {
        try (var shop = open(reading(AMOUNT))) {
            Problem problem = shop.refused(400, "{'all':true," + fields + "}");

            assertThat(problem.detail()).contains(why);
            assertThat(problem.field()).isEqualTo(field);
        }
    }

    @Test
    void aPatternThatWouldBacktrackForYearsGivesUp() {
        DefinedParameter<String> slow = DefinedParameter.text("slow", "c", 200, "c|(.*a){20}");

        assertThat(slow.read("c")).isPresent();
        assertThat(slow.read("a".repeat(199) + "b")).isEmpty();
        assertThat(DefinedParameter.text("long", "a", 10_000, "[a-z]+").read("a".repeat(10_000)))
                .isPresent();
    }

    @Test
    void aSecretReachesItsStepAndNothingElse() {
        try (var shop = open(reading(PHRASE, PASSWORD))) {
            assertThat(shop.refused(400, "{'all':true,'parameters':{'phrase':'far-too-long-for-a-phrase'}}")
                            .detail())
                    .doesNotContain("far-too");
            assertThat(shop.refused(400, "{'all':true,'parameters':{'phrase':'%s'}}".formatted(Masking.MASK))
                            .detail())
                    .contains("give the value again");

            RunSummary run = shop.run("{'all':true,'parameters':{'phrase':'swordfish'}}");

            assertThat(read).containsExactly("swordfish", "tr0ub4dor");
            assertThat(shop.tests(run).get(0).parameters()).isEqualTo(Map.of("phrase", Masking.MASK));
            assertThat(shop.text("/api/runs/" + run.id() + "/events") + shop.text("/api/catalog"))
                    .contains("with " + Masking.MASK)
                    .doesNotContain("swordfish", "tr0ub4dor", "open-sesame");
        }
    }

    @Test
    void aMistakeInADeclarationShowsInTheCatalogAndFailsOnlyItsScenario() {
        try (var shop = open(
                passing("A", "default").withParameters(Parameter.integer("n", 0, 1, 9)),
                passing("A", "pattern").withParameters(Parameter.text("t", "", 5, "(")),
                passing("A", "null").withParameters(Parameter.choice("c", (DayOfWeek) null)),
                passing("A", "twins").withParameters(AMOUNT, Parameter.flag("amount", true)),
                passing("A", "fixed").withVariant("huge", AMOUNT.is(101)),
                passing("A", "variants").withVariants("x", "x"),
                Scenario.of("A", "undeclared", s -> s.act("pays " + s.parameter(AMOUNT), t -> {})),
                Scenario.of("A", "second", s -> s.act("on " + s.variant(DayOfWeek.class), t -> {}))
                        .withVariants("MONDAY", "Someday"),
                passing("A", "sound"))) {
            assertThat(shop.listing().entries())
                    .extracting(entry -> String.valueOf(entry.problem()))
                    .zipSatisfy(
                            List.of(
                                    "its default must be a whole number from 1 to 9",
                                    "Unclosed group",
                                    "given a null",
                                    "Two parameters are named",
                                    "\"huge\", amount must be",
                                    "Two variants are named",
                                    "does not declare it",
                                    "In the variant \"Someday\"",
                                    "null"),
                            (problem, expected) -> assertThat(problem).contains(expected));
            assertThat(shop.tests(shop.run("{'all':true}")))
                    .filteredOn(test -> test.outcome() == Outcome.PASSED)
                    .extracting(TestCase::name)
                    .containsExactly("second [MONDAY]", "sound");
        }
    }
}
