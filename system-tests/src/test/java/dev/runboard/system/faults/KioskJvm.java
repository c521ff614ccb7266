package dev.runboard.system.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.system.faults.host.Kiosk;
import dev.runboard.system.harness.HostProcess;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * The command that starts the kiosk. The tests start it some fifty times, so the first one of each store that stops in
 * good order leaves an archive of its classes, from which all later ones start.
 */
final class KioskJvm {
    private static final Pattern NEEDED = Pattern.compile(
            ".*(runboard-(core|servlet|webcomponents)|/(jackson-(databind|core|annotations)|awaitility|hamcrest|jetty-[a-z0-9-]+"
                    + "|jakarta.servlet-api|slf4j-api|postgresql|HikariCP)-\\d).*\\.jar");

    /** Of this JVM alone, since another fork may be starting kiosks too. */
    private static final Path FOLDER = HostProcess.CHECKOUT
            .resolve("system-tests/target/kiosk-" + ProcessHandle.current().pid())
            .normalize();

    private static final String CLASS_PATH = classPath();

    private KioskJvm() {}

    static List<String> command(Storage storage, List<String> options) {
        Path archive = FOLDER.resolve(storage.getClass().getSimpleName() + ".jsa");
        List<String> command = new ArrayList<>();
        if (isAbovePermissions()) {
            command.addAll(List.of("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"));
        }
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                (Files.exists(archive) ? "-XX:SharedArchiveFile=" : "-XX:ArchiveClassesAtExit=") + archive,
                "-Xlog:cds*=off",
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:MarkSweepDeadRatio=0",
                "-XX:-UsePerfData",
                "-Xmx128m",
                "-cp",
                CLASS_PATH));
        command.addAll(options);
        command.add(Kiosk.class.getName());
        return command;
    }

    /** Root writes to a read-only folder, unless it gives up the capability. */
    private static boolean isAbovePermissions() {
        return Files.isWritable(FOLDER.resolve("read-only"));
    }

    /** Only jars can be archived. */
    private static String classPath() {
        try {
            FileSystemUtils.deleteRecursively(FOLDER);
            Files.createDirectories(FOLDER);
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileSystemUtils.deleteRecursively(FOLDER.toFile())));
            Files.createFile(
                    FOLDER.resolve("read-only"),
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("r--------")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        String jar = FOLDER.resolve("kiosk.jar").toString();
        String classes = FOLDER.resolveSibling("test-classes").toString();
        String own = Kiosk.class.getPackageName().replace('.', '/');
        assertThat(ToolProvider.findFirst("jar")
                        .orElseThrow()
                        .run(System.out, System.err, "cf", jar, "-C", classes, own))
                .isZero();
        Stream<String> libraries = Stream.of(
                        System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(NEEDED.asMatchPredicate());
        return Stream.concat(Stream.of(jar), libraries).collect(Collectors.joining(File.pathSeparator));
    }
}
