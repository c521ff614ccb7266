package dev.runboard.junit.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.checkout.Poms;
import dev.runboard.checkout.Project;
import dev.runboard.event.RunEvent;
import dev.runboard.store.RunId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LaunchTest {
    private static final String MAVEN = "org.codehaus.plexus.classworlds.launcher.Launcher";

    @TempDir
    Path folder;

    private static MavenCommand maven(String... arguments) {
        return MavenCommand.in(
                Stream.concat(Stream.of("-Dmaven.home=/opt", MAVEN), Stream.of(arguments))
                        .toList(),
                "");
    }

    private Path write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        return Files.writeString(folder.resolve(file), text);
    }

    private Surroundings surroundings(Starter starter, Map<String, String> environment) {
        return new Surroundings(
                starter,
                false,
                Map.of("user.dir", folder.toString(), "user.name", "bob", "user.home", folder.toString()),
                environment);
    }

    @Test
    void theCommandIsToldWithoutItsValues() {
        assertThat(maven(
                                "-T2",
                                "clean",
                                "verify",
                                "-Ddb=hunter2",
                                "-D",
                                "user=alice",
                                "--define=a=b",
                                "-s",
                                "/home/alice/s.xml")
                        .label("mvn"))
                .isEqualTo("mvn -T2 clean verify -Ddb -Duser -Da -s");
        assertThat(MavenCommand.in(List.of(), " test -Dphrase=open -sesame now -pl core")
                        .label("mvn"))
                .isEqualTo("mvn test -pl");
    }

    @ParameterizedTest
    @CsvSource({
        "test -Dtest=A,true",
        "verify -D it.test=A,true",
        "test -Dgroups=fast,true",
        "test -pl core,true",
        "test -N,true",
        "test -Dtestcontainers.reuse=true,false",
        "-P -pl test,false"
    })
    void aCommandThatSelectsIsPartial(String command, boolean partial) {
        assertThat(maven(command.split(" ", -1)).selects()).isEqualTo(partial);
    }

    @Test
    void theSuiteIsTheOutermostProjectThatListsTheModule() throws IOException {
        write(
                "pom.xml",
                "<?xml version='1.0'?><project><parent><artifactId>boot</artifactId><relativePath/></parent><!-- <artifactId>old</artifactId> --><artifactId>shop</artifactId><modules><module>services/</module></modules></project>");
        write(
                "services/pom.xml",
                "<project><artifactId>services</artifactId><modules><module>./till</module></modules></project>");
        write("services/till/pom.xml", "<project><artifactId>shop-till</artifactId></project>");
        write("target/sample/pom.xml", "<project><artifactId>sample</artifactId></project>");

        assertThat(Project.in(folder.resolve("services/till"))).isEqualTo(new Project("shop", "shop-till"));
        assertThat(Project.in(folder.resolve("target/sample"))).isEqualTo(new Project("sample", null));
    }

    @Test
    void theModulesToHearFromAreThoseWithUnitTestsAndTheListenerOutsideAnyProfile() throws IOException {
        write("pom.xml", """
                <project><modules><module>till</module><module>docs</module><module>apps</module><module>${more}</module></modules>
                <profiles><profile><modules><module>slow</module></modules></profile></profiles></project>""");
        write("apps/pom.xml", "<project><modules><module>web/pom.xml</module><module>..</module></modules></project>");
        for (String module : List.of("till", "docs", "slow", "apps/web")) {
            write(module + "/pom.xml", "<project/>");
            write(module + "/src/test/java/" + (module.equals("docs") ? "LinksIT" : "CartTest") + ".java", "");
        }

        assertThat(Poms.testedModulesBeside(folder.resolve("till"))).containsExactly("till", "web");

        write(
                "till/pom.xml",
                "<project><dependencies><artifactId>runboard-junit</artifactId></dependencies></project>");
        assertThat(Poms.testedModulesBeside(folder.resolve("till"))).containsExactly("till");
    }

    @Test
    void aGradleSuiteIsItsRootProject() throws IOException {
        write("settings.gradle.kts", "rootProject.name = \"shop\"\ninclude(\"services:till\")");

        assertThat(Project.in(folder.resolve("services/till"))).isEqualTo(new Project("shop", "services:till"));
    }

    @Test
    void inCiADetachedHeadTakesTheServersBranchAndTheServerIsWhoLaunchedIt() throws IOException {
        write(".git/HEAD", "0123456789012345678901234567890123456789\n");
        PublisherSettings defaults = PublisherSettings.read(key -> "");

        RunEvent.RunOpened inCi = Launch.of(
                        defaults,
                        surroundings(
                                Starter.OTHER,
                                Map.of("GITHUB_ACTIONS", "true", "GITHUB_HEAD_REF", "", "GITHUB_REF_NAME", "main")))
                .run();
        RunEvent.RunOpened local = Launch.of(defaults, surroundings(Starter.OTHER, Map.of("CI", "false")))
                .run();

        assertThat(inCi.checkout().branch()).isEqualTo("main");
        assertThat(inCi.origin().user()).isEqualTo("GitHub Actions");
        assertThat(local.checkout().branch()).isNull();
        assertThat(local.origin().user()).isEqualTo("bob");
    }

    @Test
    void textsThatDifferGiveRunIdsThatDiffer() {
        assertThat(Stream.of("a/b", "a b", "a-b", "日本", "中国", "x".repeat(70), "x".repeat(71))
                        .map(RunIds::fromText))
                .doesNotHaveDuplicates()
                .allMatch(RunId::isValid)
                .contains("a-b");
    }

    /** Lives until its input ends, and has the arguments that it is given. */
    static final class StandIn {
        public static void main(String[] arguments) throws IOException {
            System.out.println();
            System.in.readAllBytes();
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachBuildOfADaemonIsARunOfItsOwn(boolean gradle) throws IOException {
        Process daemon = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        "target/test-classes",
                        StandIn.class.getName(),
                        gradle ? "org.gradle.launcher.daemon.bootstrap.GradleDaemon" : "-Dmvnd.id=d1",
                        "-Dmvnd.daemonStorage=" + folder)
                .start();
        try {
            assertThat(daemon.getInputStream().read()).isPositive();
            Optional<ProcessHandle> tool = Optional.of(daemon.toHandle());
            Supplier<Build> build = () -> gradle
                    ? GradleBuild.of(tool, surroundings(Starter.GRADLE, Map.of()))
                    : MavenBuild.of(tool, surroundings(Starter.MAVEN_FORK, Map.of()));
            String request =
                    gradle ? "Received command: Build{id=1}\n" : "Request received: BuildRequest{args=[test]}\n";
            assertThat(build.get().key())
                    .as("without a log, no two JVMs are joined")
                    .isNull();

            Path log =
                    write(gradle ? ".gradle/daemon/9.0/daemon-" + daemon.pid() + ".out.log" : "daemon-d1.log", request);
            Build first = build.get();
            Files.writeString(log, "output\n".repeat(100_000), StandardOpenOption.APPEND);
            assertThat(build.get().key()).isNotNull().isEqualTo(first.key());

            Files.writeString(log, request, StandardOpenOption.APPEND);
            assertThat(build.get().key()).isNotNull().isNotEqualTo(first.key());
            assertThat(first.process())
                    .as("a daemon does not end with its build")
                    .isNull();
        } finally {
            daemon.destroyForcibly();
        }
    }
}
