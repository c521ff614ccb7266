package dev.runboard.formats.imports;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.trouble.Refusal;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The files behind what was asked for, with folders walked and zips opened, in the order of their names. */
final class Inputs {
    private static final String ATTACHMENTS = "attachments/";
    private static final String NAMELESS = "Imported results";
    private static final byte[] ZIP = {'P', 'K', 3, 4};

    /** Folders that every project has, whose names say nothing of the suite. */
    private static final Set<String> COMMON_FOLDERS =
            Set.of("target", "build", "surefire-reports", "failsafe-reports", "test-results", "test", "reports");

    private final List<ResultFile> files = new ArrayList<>();
    private final List<ZipFile> zips = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final String label;
    private final String suiteName;

    private Inputs(String label, String suiteName) {
        this.label = label;
        this.suiteName = suiteName;
    }

    static Inputs at(List<Path> paths) {
        if (paths.isEmpty()) {
            throw new Refusal(Refusal.Kind.INVALID, "Name at least one result file or folder.");
        }
        Path first = paths.get(0).toAbsolutePath().normalize();
        String more = paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more";
        Inputs inputs = new Inputs(nameOf(first) + more, suiteNameOf(paths));
        for (Path path : paths) {
            inputs.add(path, path.toString(), path.toFile().lastModified());
        }
        return inputs;
    }

    static Inputs uploaded(Path file, @Nullable String name, long receivedAt) {
        Inputs inputs = name == null ? new Inputs("The upload", NAMELESS) : new Inputs(name, withoutEnding(name));
        inputs.add(file, inputs.label, receivedAt);
        return inputs;
    }

    private static String suiteNameOf(List<Path> paths) {
        Path common = paths.get(0).toAbsolutePath().normalize();
        if (paths.size() == 1 && !Files.isDirectory(common)) {
            return withoutEnding(nameOf(common));
        }
        List<Path> all =
                paths.stream().map(path -> path.toAbsolutePath().normalize()).toList();
        for (Path folder = common; folder != null && folder.getFileName() != null; folder = folder.getParent()) {
            Path candidate = folder;
            if (!COMMON_FOLDERS.contains(nameOf(folder)) && all.stream().allMatch(path -> path.startsWith(candidate))) {
                return nameOf(folder);
            }
        }
        return NAMELESS;
    }

    private static String nameOf(Path path) {
        return requireNonNullElse(path.getFileName(), path).toString();
    }

    private static String withoutEnding(String name) {
        String bare = name.replaceFirst("(?i)(\\.(xml|json|ndjson|jsonl|zip|gz))+$", "");
        return bare.isBlank() ? NAMELESS : bare;
    }

    private void add(Path path, String name, long modifiedAt) {
        try {
            if (Files.isDirectory(path)) {
                addFolder(path);
            } else if (!Files.isRegularFile(path)) {
                throw Unreadable.invalid("there is no such file or folder", "Check the path.");
            } else if (isZip(path)) {
                addZip(path, modifiedAt);
            } else {
                addFile(path, name, true, modifiedAt);
            }
        } catch (Unreadable e) {
            close();
            throw e.of(name);
        } catch (ZipException | IllegalArgumentException e) {
            close();
            throw Unreadable.damaged("the zip is cut off or damaged (" + e.getMessage() + ")")
                    .of(name);
        } catch (IOException | UncheckedIOException e) {
            close();
            throw Unreadable.invalid("it cannot be read (" + e.getMessage() + ")", "Check its permissions.")
                    .of(name);
        }
    }

    private static boolean isZip(Path file) throws IOException {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return Arrays.equals(in.readNBytes(ZIP.length), ZIP);
        }
    }

    private void addFolder(Path folder) throws IOException {
        List<Path> found;
        // The dot lets the walk into a folder that is itself a link.
        try (Stream<Path> below = Files.walk(folder.resolve("."))) {
            found = below.filter(Files::isRegularFile)
                    .limit(Limits.FILES + 1L)
                    .map(Path::normalize)
                    .sorted()
                    .toList();
        }
        List<String> names =
                found.stream().map(file -> file.toString().replace('\\', '/')).toList();
        Predicate<String> isAttachment = attachmentsAmong(names);
        for (int i = 0; i < found.size(); i++) {
            Path file = found.get(i);
            if (!isAttachment.test(names.get(i))) {
                addFile(file, file.toString(), false, file.toFile().lastModified());
            }
        }
        checkCount(found.size());
    }

    private void addFile(Path file, String name, boolean named, long modifiedAt) {
        if (seen.add(file.toAbsolutePath().normalize())) {
            files.add(new ResultFile(
                    name,
                    named,
                    modifiedAt,
                    bytesOf(file),
                    attachment -> Optional.of(file.resolveSibling(ATTACHMENTS + attachment))
                            .filter(Files::isRegularFile)
                            .map(Inputs::bytesOf)));
        }
    }

    private static ResultFile.Bytes bytesOf(Path file) {
        return () -> new FileInputStream(file.toFile());
    }

    /** Entries are read where they are; nothing is unpacked to disk. */
    private void addZip(Path file, long modifiedAt) throws IOException {
        ZipFile zip = openZip(file);
        zips.add(zip);
        checkCount(zip.size());
        List<String> names = zip.stream()
                .filter(entry -> !entry.isDirectory())
                .map(ZipEntry::getName)
                .filter(name -> !name.startsWith("__MACOSX/") && !name.endsWith(".DS_Store"))
                .sorted()
                .toList();
        for (String name :
                names.stream().filter(attachmentsAmong(names).negate()).toList()) {
            Function<String, Optional<ResultFile.Bytes>> entries =
                    wanted -> Optional.ofNullable(zip.getEntry(wanted)).map(entry -> () -> zip.getInputStream(entry));
            files.add(new ResultFile(
                    name,
                    false,
                    modifiedAt,
                    entries.apply(name).orElseThrow(),
                    attachment -> entries.apply(folderOf(name) + ATTACHMENTS + attachment)));
        }
    }

    private static ZipFile openZip(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException perhapsItsNames) {
            // Windows writes names in its own code page.
            return new ZipFile(file.toFile(), StandardCharsets.ISO_8859_1);
        }
    }

    /** What a test attached is not a result, even if it looks like one. */
    private static Predicate<String> attachmentsAmong(List<String> names) {
        Set<String> folders = names.stream()
                .filter(name -> name.endsWith(".ndjson"))
                .map(name -> folderOf(name) + ATTACHMENTS)
                .collect(Collectors.toSet());
        return name -> folders.contains(folderOf(name));
    }

    private static String folderOf(String name) {
        return name.substring(0, name.lastIndexOf('/') + 1);
    }

    private static void checkCount(int count) {
        if (count > Limits.FILES) {
            throw Unreadable.tooLarge("it holds more than " + Limits.FILES + " files");
        }
    }

    List<ResultFile> files() {
        return files;
    }

    /** What was asked for, in a few words. */
    String label() {
        return label;
    }

    String suiteName() {
        return suiteName;
    }

    void close() {
        for (ZipFile zip : zips) {
            try {
                zip.close();
            } catch (IOException expected) {
                // It was only read.
            }
        }
    }
}
