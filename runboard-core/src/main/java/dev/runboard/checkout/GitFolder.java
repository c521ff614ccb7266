package dev.runboard.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The files that git keeps for one checkout. One that is missing or unreadable counts as empty.
 *
 * @param own holds this checkout's HEAD
 * @param common holds the branches and the configuration, which worktrees share
 */
record GitFolder(Path own, Path common) {
    private static final Pattern COMMIT = Pattern.compile("[0-9a-f]{40}|[0-9a-f]{64}");
    private static final int MOST_HOPS = 5;

    /** What HEAD names where the refs are in a reftable, whose binary format is not read here. */
    private static final String REFTABLE = "refs/heads/.invalid";

    /** Empty unless this very folder is the top of a checkout. In a worktree or submodule, .git is a file. */
    static Optional<GitFolder> of(Path top) {
        Path dotGit = top.resolve(".git");
        Optional<Path> folder = Files.isDirectory(dotGit)
                ? Optional.of(dotGit)
                : lineAfter("gitdir:", dotGit).flatMap(target -> resolve(top, target));
        return folder.filter(own -> Files.isRegularFile(own.resolve("HEAD")))
                .map(own -> new GitFolder(
                        own,
                        lineAfter("", own.resolve("commondir"))
                                .flatMap(target -> resolve(own, target))
                                .orElse(own)));
    }

    List<String> config() {
        return read(common.resolve("config"), Stream::toList, List.of());
    }

    /** The ref that HEAD names, unless it is detached. */
    Optional<String> headTarget() {
        return lineAfter("ref:", own.resolve("HEAD")).filter(ref -> !ref.equals(REFTABLE));
    }

    Optional<String> commit() {
        Optional<String> value = lineAfter("", own.resolve("HEAD"));
        for (int hop = 0; hop < MOST_HOPS && value.isPresent() && value.get().startsWith("ref:"); hop++) {
            value = valueOf(value.get().substring("ref:".length()).strip());
        }
        return value.filter(COMMIT.asMatchPredicate());
    }

    /** A loose ref is newer than a packed one. */
    private Optional<String> valueOf(String ref) {
        return resolve(common, ref).flatMap(file -> lineAfter("", file)).or(() -> packed(" " + ref));
    }

    private Optional<String> packed(String ending) {
        return read(
                common.resolve("packed-refs"),
                lines -> lines.filter(line -> line.endsWith(ending))
                        .map(line -> line.substring(0, line.length() - ending.length()))
                        .findFirst(),
                Optional.<String>empty());
    }

    /** The rest of a file's first line, if it starts so. */
    private static Optional<String> lineAfter(String start, Path file) {
        return read(file, Stream::findFirst, Optional.<String>empty())
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()).strip());
    }

    private static <T> T read(Path file, Function<Stream<String>, T> reading, T otherwise) {
        if (!Files.isRegularFile(file)) {
            return otherwise;
        }
        try (BufferedReader in = new BufferedReader(new InputStreamReader(new FileInputStream(file.toFile()), UTF_8))) {
            return reading.apply(in.lines());
        } catch (IOException | UncheckedIOException unreadable) {
            return otherwise;
        }
    }

    private static Optional<Path> resolve(Path base, String target) {
        try {
            return Optional.of(base.resolve(target));
        } catch (InvalidPathException damaged) {
            return Optional.empty();
        }
    }
}
