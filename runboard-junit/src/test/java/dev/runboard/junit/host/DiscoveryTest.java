package dev.runboard.junit.host;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.junit.host.Samples.Currencies;
import dev.runboard.junit.host.Samples.Till;
import dev.runboard.model.BoundTest;
import dev.runboard.model.Fault;
import dev.runboard.model.TestCase;
import dev.runboard.wire.RunnerTest;
import dev.runboard.worker.FoundTest;
import dev.runboard.worker.Order;
import dev.runboard.worker.Reply;
import dev.runboard.worker.TestScope;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DiscoveryTest extends WithWorker {
    private List<String> members(TestScope scope) {
        return discover(scope).tests().stream()
                .map(found -> found.test().identity().replace(Till.class.getName(), ""))
                .toList();
    }

    @Test
    void itRunsNothingAndPublishesNothing() {
        parameters.putAll(Map.of("runboard.url", board.url(), "runboard.enabled", "true"));

        assertThat(members(scope(Till.class, Samples.Base.class)))
                .containsExactlyInAnyOrder("#inherited", "#pays", "#adds", "#repeats", "#makes", "$Empty#refuses");
        assertThat(Samples.RAN).isEmpty();
        assertThat(board.requests).isEmpty();
    }

    @Test
    void everyTestOfARunIsOneThatItFoundOrARowOfOne() {
        TestScope scope = scope(Till.class, Currencies.class);
        Map<String, RunnerTest> found = discover(scope).tests().stream()
                .map(FoundTest::test)
                .collect(Collectors.toMap(RunnerTest::identity, test -> test));

        worker.carryOut(command(scope, RUN, List.of()));

        assertThat(board.outline(TestCase.class)).hasSize(16).allSatisfy(ran -> {
            RunnerTest test = RunnerTest.named(ran.identity(), found::get);
            assertThat(test).as(ran.identity()).isNotNull();
            if (!test.expands()) {
                assertThat(board.pathOf(ran)).isEqualTo(test.place());
                assertThat(ran.name()).startsWith(test.name().replace(")", ""));
            }
        });
        RunnerTest adds = found.get(Till.class.getName() + "#adds");
        assertThat(board.pathOf(board.test("#adds[1]")))
                .startsWith(adds.place().toArray(String[]::new))
                .endsWith("A till", adds.name());
    }

    @Test
    void aTestHasItsTagsBindingsAndFeature() {
        parameters.put("runboard.event-model", "Shop");
        groups.add("quick");

        assertThat(discover(scope(Till.class)).tests())
                .singleElement()
                .extracting(FoundTest::test)
                .satisfies(test -> {
                    assertThat(test.tags()).containsExactly("quick");
                    assertThat(test.bindings()).containsExactly(new BoundTest.Binding("Shop", "Pay"));
                    assertThat(test.feature()).isEqualTo(Till.class.getName());
                    assertThat(test.module()).isEqualTo("shop");
                });
    }

    @Test
    void groupsChooseAndExcludedGroupsLeaveOut() {
        groups.add("quick, slow");
        assertThat(members(scope(Till.class))).containsExactlyInAnyOrder("#pays", "$Empty#refuses");

        excludedGroups.add("quick");
        assertThat(members(scope(Till.class))).containsExactly("$Empty#refuses");
    }

    @Test
    void aClassThatCannotBeLoadedIsNamedAndFailsARunOfAll() throws IOException {
        Files.writeString(folder.resolve("BrokenTest.class"), "not a class");
        TestScope scope = scope(folder, List.of());
        try (var loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
            ClassLoader before = Thread.currentThread().getContextClassLoader();
            Thread.currentThread().setContextClassLoader(loader);
            try {
                assertThat(discover(scope).problems())
                        .singleElement()
                        .asString()
                        .contains("BrokenTest", "ClassFormatError");
                worker.carryOut(command(scope, RUN, List.of()));
            } finally {
                Thread.currentThread().setContextClassLoader(before);
            }
        }

        assertThat(board.outline(Fault.class)).extracting(Fault::name).containsExactly("BrokenTest");
    }

    @Test
    void aMalformedTagExpressionIsRefusedWithTheReason() {
        groups.add("quick &");

        assertThat(worker.carryOut(new Order.Discover(scope(Till.class))))
                .isInstanceOfSatisfying(
                        Reply.Refused.class,
                        refused -> assertThat(refused.reason()).contains("quick &"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            a.b.TillTest     ;                        ;            ; true
            TestTill         ;                        ;            ; true
            a.TillIT         ;                        ;            ; false
            a.Till$InnerTest ;                        ;            ; false
            a.b.TillIT       ; **/*IT.java            ;            ; true
            a.b.c.Till       ; a/b/                   ;            ; true
            a.b.c.Till       ; a/*/Til?.class         ;            ; false
            a.b.Till         ; a/*/Til?.class         ;            ; true
            a.b.TillSpec     ; a.b.Till*              ;            ; true
            a.SlowSpec       ; *Spec, !Slow*          ;            ; false
            a.TillSpec       ; *Spec, !Slow*          ;            ; true
            a.TillSpec       ; %regex[.*l{1,2}Spec.*] ;            ; true
            a.slow.TillTest  ;                        ; **/slow/** ; false
            """)
    void patternsMeanWhatTheyDoToSurefire(String name, String include, String exclude, boolean allowed) {
        var patterns = new ClassPatterns(
                Stream.ofNullable(include).toList(), Stream.ofNullable(exclude).toList());

        assertThat(patterns.allow(name)).isEqualTo(allowed);
    }
}
