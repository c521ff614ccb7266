package dev.runboard;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.library.GeneralCodingRules;
import dev.runboard.store.LogFormat;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CORE = new ClassFileImporter()
            .importUrl(Runboard.class.getProtectionDomain().getCodeSource().getLocation());

    private static void onlyUses(String subject, String... more) {
        Stream<String> basics = Stream.of(
                subject,
                "java.lang..",
                "java.util",
                "java.util.function",
                "java.util.stream",
                "java.util.regex",
                "org.jspecify..",
                "com.fasterxml.jackson.annotation",
                "com.fasterxml.jackson.databind");
        classes()
                .that()
                .resideInAPackage(subject)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(Stream.concat(basics, Stream.of(more)).toArray(String[]::new))
                .check(CORE);
    }

    @Test
    void theModelDependsOnNothingAndEventsOnTheModel() {
        onlyUses("dev.runboard.model");
        onlyUses("dev.runboard.event", "dev.runboard.model");
    }

    @Test
    void theReducerHasNoClockAndDoesNoInputOrOutput() {
        onlyUses("dev.runboard.reducer", "dev.runboard.model", "dev.runboard.event");
        noClasses()
                .that()
                .resideInAPackage("dev.runboard.reducer")
                .should()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .check(CORE);
    }

    @Test
    void onlyTheMountKnowsOfHttp() {
        classes()
                .that()
                .resideInAPackage("dev.runboard.http..")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAnyPackage("dev.runboard.http..", "dev.runboard.mount")
                .check(CORE);
    }

    @Test
    void theEngineOnlyEmitsEvents() {
        noClasses()
                .that()
                .resideInAnyPackage("..engine", "..scenario..", "..capture")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..reducer", "..store", "..runs", "..queue")
                .check(CORE);
    }

    @Test
    void formatsKnowNoBoardAndImportersNoReducer() {
        noClasses()
                .that()
                .resideInAPackage("..formats..")
                .should()
                .dependOnClassesThat(
                        resideInAnyPackage("..runs", "..board", "..store").and(not(type(LogFormat.class))))
                .check(CORE);
        noClasses()
                .that()
                .resideInAPackage("..formats.imports")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..reducer")
                .check(CORE);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.runboard.(*)..").should().beFreeOfCycles().check(CORE);
    }

    @Test
    void nothingWritesToTheHostsStandardStreams() {
        noClasses().should(GeneralCodingRules.ACCESS_STANDARD_STREAMS).check(CORE);
    }

    @Test
    void everyPackageIsCheckedForNulls() {
        assertThat(CORE).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
