package dev.runboard.cli.watch;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How some files stood at one moment. */
public record Snapshot(Map<Path, Stamp> files) {
    private static final Pattern OF_AN_EDITOR =
            Pattern.compile("\\..*|#.*#|.*(~|\\.sw[a-px]|\\.tmp|___jb_\\w+___)|4913|node_modules");

    /** The key tells a file from one of the same size and time that was renamed over it. */
    public record Stamp(
            FileTime modified, long size, @Nullable Object key) {}

    /** A root is a file or a folder, and need not exist. */
    public static Snapshot of(Collection<Path> roots) {
        Map<Path, Stamp> files = new HashMap<>();
        for (Path root : roots) {
            try {
                Files.walkFileTree(
                        root, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new Visitor(root, files));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return new Snapshot(files);
    }

    /** Those that were added, changed or removed. */
    Set<Path> changedSince(Snapshot earlier) {
        return Stream.concat(files.keySet().stream(), earlier.files.keySet().stream())
                .filter(file -> !Objects.equals(files.get(file), earlier.files.get(file)))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** What vanishes or cannot be read on the way counts as absent. */
    private static final class Visitor extends SimpleFileVisitor<Path> {
        private final Path root;
        private final Map<Path, Stamp> files;

        Visitor(Path root, Map<Path, Stamp> files) {
            this.root = root;
            this.files = files;
        }

        private boolean matters(Path path) {
            return path.equals(root)
                    || !OF_AN_EDITOR.matcher(String.valueOf(path.getFileName())).matches();
        }

        @Override
        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return matters(folder) ? FileVisitResult.CONTINUE : FileVisitResult.SKIP_SUBTREE;
        }

        @Override
        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (matters(file)) {
                files.put(file, new Stamp(attributes.lastModifiedTime(), attributes.size(), attributes.fileKey()));
            }
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult visitFileFailed(Path file, IOException cause) {
            return FileVisitResult.CONTINUE;
        }

        @Override
        public FileVisitResult postVisitDirectory(Path folder, @Nullable IOException cause) {
            return FileVisitResult.CONTINUE;
        }
    }
}
