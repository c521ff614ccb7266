package dev.runboard.system;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.runboard.formats.report.HtmlReport;
import dev.runboard.system.harness.HostProcess;
import java.io.IOException;
import java.lang.module.Configuration;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;

class JarsIT {
    private static final List<String> MODULES =
            List.of("core", "webcomponents", "servlet", "micronaut", "junit", "cli");

    private static Path jarOf(String module) {
        return HostProcess.CHECKOUT.resolve("runboard-%1$s/target/runboard-%1$s-%2$s.jar"
                .formatted(module, HtmlReport.class.getPackage().getImplementationVersion()));
    }

    @Test
    void eachHasTheLicenceAndThePageHasThoseOfItsLibraries() throws IOException {
        for (String module : MODULES) {
            try (JarFile jar = new JarFile(jarOf(module).toFile())) {
                assertThat(jar.getEntry("META-INF/LICENSE")).as(module).isNotNull();
            }
        }
        assertThat(getClass().getResourceAsStream("/dev/runboard/console/THIRD-PARTY-LICENSES.md"))
                .asString(UTF_8)
                .contains("lit-html", "highlight.js");
    }

    /** Resolving them fails for a name that is missing, and for a package that two of them have. */
    @Test
    void theyResolveByTheirNamesOnAModulePathWhereTheReportFindsItsPage() {
        Configuration resolved = ModuleLayer.boot()
                .configuration()
                .resolve(
                        ModuleFinder.of(MODULES.stream().map(JarsIT::jarOf).toArray(Path[]::new)),
                        ModuleFinder.of(),
                        MODULES.stream().map(module -> "dev.runboard." + module).toList());
        ClassLoader modules = ModuleLayer.boot()
                .defineModulesWithOneLoader(resolved, getClass().getClassLoader())
                .findLoader("dev.runboard.core");

        assertThatCode(() -> modules.loadClass(HtmlReport.class.getName())
                        .getMethod("requirePage")
                        .invoke(null))
                .doesNotThrowAnyException();
    }
}
