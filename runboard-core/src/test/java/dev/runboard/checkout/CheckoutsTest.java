package dev.runboard.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.model.Checkout;
import dev.runboard.runs.Suite;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckoutsTest {
    private Path temp;
    private Path shop;

    @BeforeEach
    void createARepository(@TempDir Path folder) throws Exception {
        temp = folder.toRealPath();
        shop = Files.createDirectory(temp.resolve("shop"));
        git(shop, "init", "--initial-branch=main");
    }

    @Test
    void aFolderInsideACloneGivesItsRepositoryBranchAndCommit() throws Exception {
        git(shop, "remote", "add", "fork", "git@example.com:bob/shop.git");
        git(shop, "remote", "add", "origin", "git@example.com:acme/shop.git");
        git(shop, "switch", "-c", "fix/totals");
        String commit = commit(shop);

        assertThat(Checkouts.containing(Files.createDirectories(shop.resolve("a/b"))))
                .contains(new Checkout("acme/shop", shop.toString(), "fix/totals", commit));
    }

    private String edits(Path folder) {
        return CodeReading.begin(folder, Duration.ofMinutes(1))
                .await(() -> false)
                .orElseThrow()
                .edits();
    }

    @Test
    void equalUncommittedEditsHaveOneDigestAndAnyOtherHasAnother() throws Exception {
        Path source = Files.writeString(shop.resolve("Till.java"), "one");
        Files.writeString(shop.resolve(".gitignore"), "target\n");
        git(shop, "add", ".");
        commit(shop);
        Files.writeString(Files.createDirectory(shop.resolve("target")).resolve("Till.class"), "built");
        assertThat(edits(shop.resolve("target"))).isEqualTo(Checkout.NO_EDITS);

        Files.writeString(source, "two");
        String edited = edits(shop);
        git(shop, "add", ".");
        assertThat(edits(shop)).isEqualTo(edited);

        List<String> seen = new ArrayList<>(List.of(Checkout.NO_EDITS, edited));
        Path added = Files.createDirectory(shop.resolve("new folder")).resolve("Cart.java");
        for (Path file : List.of(source, added, added)) {
            Files.writeString(file, "v" + seen.size());
            seen.add(edits(shop));
        }
        Files.delete(source);
        seen.add(edits(shop));
        assertThat(seen).doesNotContainNull().doesNotHaveDuplicates();
    }

    @Test
    void aSubmodulesEditsCountAndNoProgramThatACheckoutNamesIsRun() throws Exception {
        Path inner = Files.createDirectory(shop.resolve("lib"));
        git(inner, "init");
        Files.writeString(shop.resolve(".gitmodules"), "[submodule \"lib\"]\n\tpath = lib\n\turl = ./lib\n");
        Path ran = temp.resolve("ran");
        for (Path top : List.of(inner, shop)) {
            Files.writeString(top.resolve(".gitattributes"), "*.java filter=" + top.getFileName() + "\n");
            Files.writeString(top.resolve("Till.java"), "one");
            git(top, "add", ".");
            commit(top);
        }
        for (Path top : List.of(inner, shop)) {
            git(top, "config", "core.fsmonitor", "touch '" + ran + "'; false");
            git(top, "config", "filter." + top.getFileName() + ".clean", "touch '" + ran + "'; cat");
            Files.setLastModifiedTime(top.resolve("Till.java"), FileTime.fromMillis(0));
        }
        byte[] index = Files.readAllBytes(shop.resolve(".git/index"));

        assertThat(edits(shop)).isEqualTo(Checkout.NO_EDITS);
        Files.writeString(inner.resolve("Till.java"), "two");
        assertThat(edits(shop)).isNotNull().isNotEqualTo(Checkout.NO_EDITS);
        assertThat(ran).doesNotExist();
        assertThat(shop.resolve(".git/index")).hasBinaryContent(index);
    }

    @Test
    void withoutGitOrWithoutTimeTheEditsAreUnknownAndTheCommitIsNot() throws Exception {
        Checkout plain = new Checkout(null, shop.toString(), "main", commit(shop));

        assertThat(new CodeReading(shop, Duration.ofMinutes(1), "no-such-git").await(() -> false))
                .contains(plain);
        assertThat(CodeReading.begin(shop, Duration.ZERO).await(() -> false)).contains(plain);
    }

    @Test
    void beforeTheFirstCommitThereIsOnlyABranch() {
        assertThat(Checkouts.containing(shop)).contains(new Checkout(null, shop.toString(), "main", null));
    }

    @Test
    void aFolderOutsideAnyCheckoutGivesNothingEvenWithAStrayGitFile() throws Exception {
        Files.writeString(temp.resolve(".git"), "gitdir: no\0where");
        assertThat(Checkouts.containing(temp.resolve("missing"))).isEmpty();
    }

    @Test
    void aPackedRefIsFoundAndANewerLooseOneWins() throws Exception {
        String packed = commit(shop);
        git(shop, "pack-refs", "--all");
        assertThat(Checkouts.containing(shop).map(Checkout::commit)).contains(packed);

        String loose = commit(shop);
        assertThat(Checkouts.containing(shop).map(Checkout::commit)).contains(loose);
    }

    @Test
    void aDetachedHeadHasNoBranch() throws Exception {
        String commit = commit(shop);
        git(shop, "switch", "--detach");
        assertThat(Checkouts.containing(shop)).contains(new Checkout(null, shop.toString(), null, commit));
    }

    @Test
    void aWorktreeSharesTheRepositoryAndHasItsOwnPathAndBranch() throws Exception {
        git(shop, "remote", "add", "origin", "https://example.com/acme/shop");
        commit(shop);
        Path worktree = temp.resolve("second");
        git(shop, "worktree", "add", "-b", "second", worktree.toString());
        String commit = commit(worktree);

        assertThat(Checkouts.containing(worktree))
                .contains(new Checkout("acme/shop", worktree.toString(), "second", commit));
    }

    @Test
    void worktreesOfARepositoryWithNoRemoteAreOneSuite() throws Exception {
        commit(shop);
        Path worktree = temp.resolve("second");
        git(shop, "worktree", "add", "-b", "second", worktree.toString());

        assertThat(Suite.of(Checkouts.containing(worktree).orElseThrow(), "shop"))
                .isEqualTo(Suite.of(Checkouts.containing(shop).orElseThrow(), "shop"));
    }

    @Test
    void aSubmoduleIsACheckoutOfItsOwn() throws Exception {
        Path library = Files.createDirectory(temp.resolve("library"));
        git(library, "init", "--initial-branch=trunk");
        String commit = commit(library);
        git(shop, "-c", "protocol.file.allow=always", "submodule", "add", library.toString(), "lib");
        Path submodule = shop.resolve("lib");
        git(submodule, "remote", "set-url", "origin", "https://example.com/acme/library.git");

        assertThat(Checkouts.containing(submodule))
                .contains(new Checkout("acme/library", submodule.toString(), "trunk", commit));
    }

    @Test
    void withAReftableThePlaceholderInHeadIsNotTakenForABranch() throws Exception {
        git(shop, "remote", "add", "origin", "https://example.com/acme/shop");
        // As git 2.45 and later write it; an older git cannot make one.
        Files.writeString(shop.resolve(".git/HEAD"), "ref: refs/heads/.invalid\n");

        assertThat(Checkouts.containing(shop)).contains(new Checkout("acme/shop", shop.toString(), null, null));
    }

    @ParameterizedTest
    @CsvSource({
        "https://example.com/acme/shop.git/, acme/shop",
        "https://alice:s3cret@example.com:8443/group/acme/shop.git, acme/shop",
        "https://alice:s3/c#r@et@example.com/shop.git, shop",
        "https://example.com/acme/shop.git?token=s3cret, acme/shop",
        "https://alice:s3cret@example.com,",
        "https://example.com/org/acme/_git/shop, acme/shop",
        "ssh://git@example.com:2222/acme/shop.git, acme/shop",
        "git@example.com:acme/shop.git, acme/shop",
        "work:acme/shop, acme/shop",
        "/srv/git/shop.git,",
        "file:///srv/git/shop.git,",
        "C:/git/shop,"
    })
    void theRepositoryIsTheEndOfTheRemotesPathAndNeverItsCredentials(String url, String repository) throws Exception {
        git(shop, "remote", "add", "origin", url);
        assertThat(Checkouts.containing(shop).orElseThrow().repository()).isEqualTo(repository);
    }

    private String commit(Path folder) throws Exception {
        git(folder, "-c", "user.name=Alice", "-c", "user.email=alice@example.com", "commit", "--allow-empty", "-m.");
        return git(folder, "rev-parse", "HEAD");
    }

    private String git(Path folder, String... arguments) throws Exception {
        ProcessBuilder builder =
                new ProcessBuilder("git").directory(folder.toFile()).redirectErrorStream(true);
        builder.command().addAll(List.of(arguments));
        builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
        builder.environment().put("GIT_CONFIG_NOSYSTEM", "1");
        builder.environment().put("GIT_CONFIG_GLOBAL", temp.resolve("none").toString());
        Process git = builder.start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        assertThat(git.waitFor()).as(output).isZero();
        return output;
    }
}
