package dev.runboard.system;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.util.JavacTask;
import dev.runboard.fixtures.Manual;
import dev.runboard.fixtures.Manual.Excerpt;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/**
 * Compiles every Java block of the manual against the real jars. Each paragraph of a block is imports, members or
 * statements, and {@code …} is a gap in a body. All else that a sample needs is in {@code Surroundings.java.txt}.
 */
class DocumentedJavaIT {
    private static final Pattern PARAGRAPH_BREAK = Pattern.compile("\n\n(?=\\S)");
    private static final Pattern MEMBER = Pattern.compile("@|static |class ");

    /** Neither may be loaded into this JVM: one is a listener, and the other a second framework. */
    private static final List<String> FURTHER_CLASSES =
            List.of("runboard-junit/target/classes", "examples/micronaut/target/micronaut-example.jar");

    private static final class Source extends SimpleJavaFileObject {
        private final String place;
        private final String code;

        Source(String place, String code) {
            super(URI.create("manual:/Sample.java"), Kind.SOURCE);
            this.place = place;
            this.code = code;
        }

        @Override
        public String getName() {
            return place;
        }

        @Override
        public String getCharContent(boolean ignoreEncodingErrors) {
            return code;
        }
    }

    private static Source asClass(Excerpt block, String name, String commonImports) {
        StringBuilder imports = new StringBuilder(commonImports);
        StringBuilder members = new StringBuilder();
        StringBuilder statements = new StringBuilder();
        for (String paragraph : PARAGRAPH_BREAK.split(block.text().replace("…", ""), -1)) {
            StringBuilder part = paragraph.startsWith("import ")
                    ? imports
                    : MEMBER.matcher(paragraph).lookingAt() ? members : statements;
            part.append(paragraph).append('\n');
        }
        return new Source(
                block.place(),
                "%s class %s extends Surroundings { %s void statements() throws Exception { %s } }"
                        .formatted(imports, name, members, statements));
    }

    @Test
    void everyJavaSampleCompiles() throws IOException {
        String surroundings = Files.readString(Path.of("src/test/resources/manual/Surroundings.java.txt"));
        String imports = surroundings.substring(0, surroundings.indexOf("/**"));
        List<Source> sources = new ArrayList<>(List.of(new Source("Surroundings.java.txt", surroundings)));
        for (Excerpt block : Manual.blocks("java")) {
            sources.add(asClass(block, "Sample" + sources.size(), imports));
        }
        List<String> classPath = new ArrayList<>(List.of(System.getProperty("java.class.path")));
        FURTHER_CLASSES.forEach(
                entry -> classPath.add(Manual.CHECKOUT.resolve(entry).toString()));
        List<String> options = List.of("-proc:none", "-cp", String.join(File.pathSeparator, classPath));
        DiagnosticCollector<JavaFileObject> problems = new DiagnosticCollector<>();

        ((JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, problems, options, null, sources))
                .analyze();

        assertThat(sources).hasSizeGreaterThan(20);
        assertThat(problems.getDiagnostics().stream()
                        .map(problem -> (problem.getSource() instanceof Source sample ? sample.place + ": " : "")
                                + problem.getMessage(Locale.ROOT)))
                .isEmpty();
    }
}
