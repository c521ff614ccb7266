package dev.runboard.cli.maven;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MavenProjectTest {
    @TempDir
    Path folder;

    private Path pom(String module, String body) throws IOException {
        Path at = Files.createDirectories(folder.resolve(module));
        Files.writeString(at.resolve("pom.xml"), "<project>" + body + "</project>");
        return at;
    }

    @Test
    void aModuleIsBuiltFromTheTopOfItsReactorAndOnlyOfThat() throws IOException {
        Path top = pom(
                "shop",
                "<packaging>pom</packaging><modules><module>apps/web</module><module>domain</module></modules>");
        Path web = pom("shop/apps/web", "");
        Path domain = pom("shop/domain", "");
        Path stranger = pom("shop/samples/other", "<broken");

        assertThat(new MavenProject(web).root()).isEqualTo(top);
        assertThat(new MavenProject(web).inputs()).contains(domain.resolve("src/main"), top.resolve("pom.xml"));
        assertThat(new MavenProject(stranger).root()).isEqualTo(stranger);
        assertThat(new MavenProject(top).modulesInstead()).containsExactly(web, domain);
    }

    @Test
    void theMainClassIsThePomsOrTheOnlyOneAndIsNeverGuessed() throws IOException {
        Path app = pom("app", "");
        Path classes = app.resolve("target/classes");
        Path source = Files.writeString(folder.resolve("All.java"), """
                class One { static { System.exit(9); } public static void main(String[] a) {} }
                class Two { public static void main(String[] a) {} }
                class Caller { void call() { Two.main(null); } }
                """);
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-d", classes.toString(), source.toString()))
                .isZero();

        assertThatThrownBy(() -> MainClass.of(new MavenProject(app), List.of(classes)))
                .hasMessageContaining(": One, Two. Name the one");
        Files.delete(classes.resolve("Two.class"));
        assertThat(MainClass.of(new MavenProject(app), List.of(classes))).isEqualTo("One");
        pom("app", "<properties><p>shop</p><start-class>${p}.App</start-class></properties>");
        assertThat(MainClass.of(new MavenProject(app), List.of(classes))).isEqualTo("shop.App");
    }
}
