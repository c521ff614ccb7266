package dev.runboard.cli.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.runboard.wire.BuildError;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildErrorsTest {
    @TempDir
    Path folder;

    private BuildResult read(String output) throws IOException {
        Path root = folder.toRealPath();
        return BuildErrors.in(output.replace("ROOT", root.toString()).lines().toList(), root);
    }

    @Test
    void mavensCompilerErrorsComeOnceEachWithTheirWholeMessage() throws IOException {
        BuildResult result = read("""
                [INFO] Compiling 1 source file with javac [debug release 17] to target/test-classes
                [WARNING] ROOT/till/src/test/java/shop/Old.java:[4,1] is deprecated
                [INFO] -------------------------------------------------------------
                [ERROR] COMPILATION ERROR :
                [INFO] -------------------------------------------------------------
                [ERROR] ROOT/till/src/test/java/shop/TillTest.java:[1,80] incompatible types: java.lang.String cannot be converted to int
                [ERROR] ROOT/till/src/test/java/shop/TillTest.java:[2,3] cannot find symbol
                  symbol:   method nope()
                  location: class shop.TillTest
                [INFO] 2 errors
                [INFO] BUILD FAILURE
                [ERROR] Failed to execute goal org.apache.maven.plugins:maven-compiler-plugin:3.16.0:testCompile (default-testCompile) on project shop-till: Compilation failure: Compilation failure:
                [ERROR] ROOT/till/src/test/java/shop/TillTest.java:[1,80] incompatible types: java.lang.String cannot be converted to int
                [ERROR] ROOT/till/src/test/java/shop/TillTest.java:[2,3] cannot find symbol
                [ERROR]   symbol:   method nope()
                [ERROR]   location: class shop.TillTest
                [ERROR] -> [Help 1]
                """);

        String file = "till/src/test/java/shop/TillTest.java";
        assertThat(result.errors())
                .containsExactly(
                        new BuildError(file, 1, 80, "incompatible types: java.lang.String cannot be converted to int"),
                        new BuildError(
                                file,
                                2,
                                3,
                                "cannot find symbol\n  symbol:   method nope()\n  location: class shop.TillTest"));
        assertThat(result.output()).isNull();
        assertThat(result.explanation()).startsWith("  " + file + ":1:80: incompatible types");
    }

    @Test
    void aBrokenPomIsAnErrorInThatFile() throws IOException {
        assertThat(read("""
                [ERROR] [ERROR] Some problems were encountered while processing the POMs:
                [ERROR] 'dependencies.dependency.version' for org.junit.jupiter:junit-jupiter:jar is missing. @ line 1, column 314
                 @
                [ERROR] The build could not read 1 project -> [Help 1]
                [ERROR]
                [ERROR]   The project shop:shop-till:1 (ROOT/till/pom.xml) has 1 error
                [ERROR]     'dependencies.dependency.version' for org.junit.jupiter:junit-jupiter:jar is missing. @ line 1, column 314
                [ERROR]
                """).errors())
                .containsExactly(new BuildError(
                        "till/pom.xml",
                        1,
                        314,
                        "'dependencies.dependency.version' for org.junit.jupiter:junit-jupiter:jar is missing."));
    }

    @Test
    void javacsOwnErrorsGetTheirColumnFromTheCaret() throws IOException {
        Path source = Files.writeString(
                folder.toRealPath().resolve("Till.java"), "class Till {\n  int a = nope();\n  int b = \"\";\n}");
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        assertThat(javax.tools.ToolProvider.getSystemJavaCompiler()
                        .run(null, said, said, "-proc:none", source.toString()))
                .isOne();

        List<BuildError> errors = read(said.toString(UTF_8)).errors();
        assertThat(errors)
                .extracting(BuildError::file, BuildError::line, BuildError::column)
                .containsExactly(tuple("Till.java", 2, 11), tuple("Till.java", 3, 11));
        assertThat(errors.get(0).message()).hasLineCount(3).contains("nope()").doesNotContain("^", "int a");
    }

    @Test
    void aBuildThatFailedBeforeTheCompilerSaysWhy() throws IOException {
        assertThat(read("""
                [INFO] Scanning for projects...
                [WARNING] old
                [ERROR] Failed to execute goal on project a: no such artifact -> [Help 1]
                [ERROR]
                [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
                [ERROR] Re-run Maven using the -X switch to enable full debug logging.
                """)).isEqualTo(BuildResult.failed("Failed to execute goal on project a: no such artifact"));
    }
}
