package dev.runboard.cli.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.cli.project.BuildResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real Maven, offline, with the plugins and the JUnit that this build has fetched for itself. */
class MavenSuiteIT {
    private static final String JUNIT = Test.class.getPackage().getImplementationVersion();
    private static final String PARENT =
            "<parent><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version></parent>";
    private static final String TOP = """
            <groupId>shop</groupId><artifactId>shop</artifactId><version>1</version><packaging>pom</packaging>
            <modules><module>domain</module><module>till</module></modules>
            <properties><maven.compiler.release>17</maven.compiler.release></properties>
            <profiles><profile><id>dev</id><properties><late>-Dlate=1</late></properties></profile></profiles>
            <build><plugins>
              <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
              <plugin><artifactId>maven-resources-plugin</artifactId><version>3.3.1</version></plugin>
              <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version><configuration>
                <argLine>@{argLine} @{late} ${unset} -Dwords="a b"</argLine>
                <workingDirectory>${project.build.directory}/fork${surefire.forkNumber}</workingDirectory>
                <systemPropertyVariables><module>${project.artifactId}</module><city>Oslo</city></systemPropertyVariables>
                <environmentVariables><TILL>7</TILL></environmentVariables>
                <excludes><exclude>**/Slow*</exclude></excludes>
                <excludedGroups>db</excludedGroups>
                <properties><configurationParameters>runboard.suite = tills</configurationParameters></properties>
              </configuration></plugin>
            </plugins></build>
            """;

    @TempDir
    Path temporary;

    private Path write(String file, String text) throws IOException {
        Path path = temporary.toRealPath().resolve("the shop").resolve(file);
        Files.createDirectories(path.getParent());
        return Files.writeString(path, text);
    }

    private Path pom(String module, String body) throws IOException {
        return write(module + "pom.xml", "<project><modelVersion>4.0.0</modelVersion>" + body + "</project>")
                .getParent();
    }

    @Test
    void aModuleGetsTheJvmThatSurefireWouldGiveIt() throws IOException {
        Path top = pom("", TOP);
        pom("domain/", PARENT + "<artifactId>domain</artifactId>");
        Path till = pom("till/", PARENT + """
                <artifactId>shop-till</artifactId>
                <dependencies>
                  <dependency><groupId>shop</groupId><artifactId>domain</artifactId><version>1</version></dependency>
                  <dependency>
                    <groupId>org.junit.jupiter</groupId><artifactId>junit-jupiter-api</artifactId>
                    <version>%s</version><scope>test</scope>
                  </dependency>
                </dependencies>
                """.formatted(JUNIT));
        Path wrapper = write(
                "mvnw",
                "#!/bin/sh\nMAVEN_OPTS='-XX:+UseSerialGC -XX:TieredStopAtLevel=1' exec '"
                        + System.getProperty("maven.home") + "/bin/mvn' \"$@\"\n");
        assertThat(wrapper.toFile().setExecutable(true)).isTrue();
        write("domain/src/main/java/shop/Price.java", "package shop; class Price { int cents; }");
        write("till/src/test/java/shop/TillTest.java", "package shop; class TillTest {\nint a = new Price().cents; }");
        MavenSuite project = new MavenSuite(
                till,
                List.of(
                        "-o",
                        "-Pdev",
                        "-Dcity=Bergen",
                        "-Dsurefire.rerunFailingTestsCount=2",
                        "-Dmaven.repo.local=" + System.getProperty("localRepository")),
                null);
        assertThat(project.suite()).isEqualTo("shop");

        BuildResult result = project.build(() -> false);
        assertThat(result.suite()).as(result.explanation()).isNotNull();
        assertThat(result.suite().suite()).isEqualTo("tills");
        assertThat(result.suite().partial()).isTrue();
        assertThat(result.suite().modules()).singleElement().satisfies(module -> {
            assertThat(module.name()).isEqualTo("shop-till");
            assertThat(module.folder()).isEqualTo(till.resolve("target/fork1")).isDirectory();
            assertThat(module.testRoots()).containsExactly(till.resolve("target/test-classes"));
            assertThat(module.classPath()).contains(top.resolve("domain/target/classes"));
            assertThat(module.classPath().toString())
                    .contains("junit-jupiter-engine-" + JUNIT, "junit-platform-launcher-");
            assertThat(module.jvmArguments()).containsExactly("-ea", "-Dlate=1", "-Dwords=a b");
            assertThat(module.systemProperties())
                    .containsAllEntriesOf(Map.of("module", "shop-till", "city", "Bergen", "basedir", till.toString()))
                    .doesNotContainKey("maven.ext.class.path");
            assertThat(module.environment()).isEqualTo(Map.of("TILL", "7"));
            assertThat(module.includes()).isEmpty();
            assertThat(module.excludes()).containsExactly("**/Slow*");
            assertThat(module.excludedGroups()).containsExactly("db");
            assertThat(module.reruns()).isEqualTo(2);
        });
    }
}
