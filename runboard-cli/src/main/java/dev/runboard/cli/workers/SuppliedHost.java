package dev.runboard.cli.workers;

import dev.runboard.cli.child.Scratch;
import dev.runboard.worker.WorkerChannel;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * The test host and its libraries, for a project that lacks them. In the command's jar they lie among Jetty, picocli and
 * the servlet adapter, which must not reach a project's tests, so they are copied out.
 */
final class SuppliedHost {
    /** A library, by a class of each of its jars and by the names of its files. */
    enum Part {
        RUNBOARD(
                "dev/runboard/(?!cli/|servlet/|console/).*|META-INF/services/org\\.junit\\..*",
                WorkerChannel.MAIN_CLASS,
                WorkerChannel.class.getName()),
        JACKSON(
                "com/fasterxml/jackson/.*",
                "com.fasterxml.jackson.databind.ObjectMapper",
                "com.fasterxml.jackson.core.JsonFactory",
                "com.fasterxml.jackson.annotation.JsonProperty"),
        AWAITILITY("org/(awaitility|hamcrest)/.*", "org.awaitility.Awaitility", "org.hamcrest.Matcher");

        private final Pattern files;
        private final String classes;

        Part(String files, String... classes) {
            this.files = Pattern.compile(files);
            this.classes = String.join(" ", classes);
        }
    }

    private final Scratch scratch;
    private final Map<Part, List<Path>> known = new EnumMap<>(Part.class);

    SuppliedHost(Scratch scratch) {
        this.scratch = scratch;
    }

    static String fileOf(String className) {
        return className.replace('.', '/') + ".class";
    }

    /** The jar or folder in which a loader found this file. */
    static Path sourceOf(URL found, String file) throws IOException {
        String address = found.toString();
        try {
            if (address.startsWith("jar:")) {
                return Path.of(new URI(address.substring("jar:".length(), address.lastIndexOf("!/"))));
            }
            return Path.of(new URI(address.substring(0, address.length() - file.length())));
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    List<Path> classPathOf(Part part) throws IOException {
        List<Path> entries = known.get(part);
        // A cleaner of temporary files may have been here.
        if (entries == null || !entries.stream().allMatch(Files::exists)) {
            entries = find(part);
            known.put(part, entries);
        }
        return entries;
    }

    private List<Path> find(Part part) throws IOException {
        Path command = ownSourceOf(SuppliedHost.class.getName());
        List<Path> entries = new ArrayList<>();
        for (String type : part.classes.split(" ", -1)) {
            entries.add(ownSourceOf(type));
        }
        return entries.contains(command) ? List.of(copyOut(part, command)) : entries;
    }

    private static Path ownSourceOf(String type) throws IOException {
        URL found = SuppliedHost.class.getResource("/" + fileOf(type));
        if (found == null) {
            throw new IOException("This runboard command lacks " + type + ". Install it again.");
        }
        return sourceOf(found, fileOf(type));
    }

    private Path copyOut(Part part, Path command) throws IOException {
        Path jar = scratch.resolve(part.name().toLowerCase(Locale.ROOT) + "-supplied.jar");
        try (ZipFile whole = new ZipFile(command.toFile());
                ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)))) {
            out.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry : Collections.list(whole.entries())) {
                if (part.files.matcher(entry.getName()).matches()) {
                    out.putNextEntry(new ZipEntry(entry.getName()));
                    try (InputStream in = whole.getInputStream(entry)) {
                        in.transferTo(out);
                    }
                }
            }
        }
        return jar;
    }
}
