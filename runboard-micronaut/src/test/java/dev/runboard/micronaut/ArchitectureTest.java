package dev.runboard.micronaut;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ADAPTER = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("dev.runboard.micronaut");

    @Test
    void theAdapterReachesNothingBehindTheSiteAndNoJsonLibrary() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.runboard.model",
                        "dev.runboard.wire",
                        "dev.runboard.runs",
                        "dev.runboard.queue",
                        "dev.runboard.catalog",
                        "dev.runboard.board",
                        "com.fasterxml..",
                        "io.micronaut.json..",
                        "io.micronaut.serde..",
                        "jakarta.servlet..")
                .check(ADAPTER);
    }

    @Test
    void onlyTheBridgeNeedsMicronautSecurity() {
        noClasses()
                .that()
                .haveNameNotMatching(".*SecurityBridge.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.micronaut.security..")
                .check(ADAPTER);
    }
}
