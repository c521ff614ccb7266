package dev.runboard.system;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.junit.jupiter.api.Test;

class AdapterArchitectureIT {
    private static final JavaClasses ADAPTERS = new ClassFileImporter().importPackages("dev.runboard.servlet");

    @Test
    void adaptersReachNothingBehindTheSite() {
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
                        "com.fasterxml..")
                .check(ADAPTERS);
    }

    @Test
    void onlyTheSpringPackageNeedsSpring() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.runboard.servlet.spring")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.springframework..")
                .check(ADAPTERS);
    }
}
