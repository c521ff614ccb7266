package dev.runboard.capture;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RepositoryTest {
    private static final String COMMIT = "abc1234";

    @ParameterizedTest
    @CsvSource({
        "git@github.com:acme/shop.git, https://github.com/acme/shop/blob/abc1234/app/src/main/java/a/B%20C.java#L{line}",
        "https://bob:p@ss@gitlab.example:8443/a/b/c.git/, https://gitlab.example:8443/a/b/c/-/blob/abc1234/app/src/main/java/a/B%20C.java#L{line}",
        "ssh://git@bitbucket.org:22/acme/shop, https://bitbucket.org/acme/shop/src/abc1234/app/src/main/java/a/B%20C.java#lines-{line}",
        "https://code.example/{file}?at={commit}#{line}, https://code.example/a/B%20C.java?at=abc1234#{line}"
    })
    void linksALineAtTheDeployedCommit(String address, String expected) {
        assertThat(new Repository(address, "app", COMMIT)
                        .linkTo("a/B C.java", null, null)
                        .template())
                .isEqualTo(expected);
    }

    @Test
    void saysWhatIsMissing() {
        assertThat(new Repository("file:///srv/shop", null, COMMIT)
                        .linkTo("A.java", null, null)
                        .whyNone())
                .contains("runboard.repository.url");
        assertThat(new Repository("https://github.com/acme/shop", null, null)
                        .linkTo("A.java", null, null)
                        .whyNone())
                .contains("git.properties");
    }

    @Test
    void theCheckoutTellsTheRemoteAndThePath(@TempDir Path top) throws IOException {
        Path git = Files.createDirectory(top.resolve(".git"));
        Files.writeString(git.resolve("HEAD"), "ref: refs/heads/main\n");
        Files.writeString(git.resolve("config"), "[remote \"origin\"]\nurl = https://x:y@github.com/acme/shop.git\n");
        Path file = Files.createFile(
                Files.createDirectories(top.resolve("app/src/test/java")).resolve("A.java"));
        assertThat(new Repository(null, null, COMMIT)
                        .linkTo("A.java", top.resolve("app"), file)
                        .template())
                .isEqualTo("https://github.com/acme/shop/blob/abc1234/app/src/test/java/A.java#L{line}");
    }
}
