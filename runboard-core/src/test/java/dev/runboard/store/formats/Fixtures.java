package dev.runboard.store.formats;

import dev.runboard.database.Migrations;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.store.LogFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The stored boards that every build must open: a folder and a dump for each version of their formats. */
final class Fixtures {
    static final Path FOLDER = Path.of("src/test/formats");

    private Fixtures() {}

    static String currentFolder() {
        return "files-" + LogFormat.VERSION;
    }

    static String currentDump() {
        return "postgres-" + Migrations.LATEST + ".sql";
    }

    static List<String> all() throws IOException {
        try (Stream<Path> found = Files.list(FOLDER)) {
            return found.map(path -> path.getFileName().toString()).sorted().toList();
        }
    }

    static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> paths = Files.walk(from)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path copy = to.resolve(from.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.write(copy, Files.readAllBytes(file));
            }
        }
    }

    /** Returns the URL of a new database that holds the dump. */
    static String restore(String dump) {
        TestPostgres server = TestPostgres.shared();
        String database = server.freshDatabase();
        server.client(
                "psql",
                database,
                "-Xq1",
                "-v",
                "ON_ERROR_STOP=1",
                "-f",
                FOLDER.resolve(dump).toAbsolutePath().toString());
        return server.url(database);
    }
}
