package dev.runboard.system.harness;

import dev.runboard.examples.containers.Serve;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** An unpacked copy of a built WAR, for a test to add files to. */
public final class War {
    public static final Path LIBRARY = HostProcess.CHECKOUT.resolve("examples/war/target/library.war");
    public static final Path BOOT_3 = HostProcess.CHECKOUT.resolve("system-tests/hosts/boot3/target/boot3.war");
    public static final Path BOOT_4 = HostProcess.CHECKOUT.resolve("system-tests/hosts/boot4/target/boot4.war");
    public static final Path TEST_CLASSES = HostProcess.CHECKOUT.resolve("system-tests/target/test-classes");

    private static final Path CONTAINERS = HostProcess.CHECKOUT.resolve("examples/war/containers/target");

    private final Path home;
    private final Path folder;

    public War(Path built, Path home) throws IOException {
        this.home = home;
        folder = home.resolve("app");
        FileSystemUtils.copyRecursively(unpacked(built), folder);
    }

    /** The folder that Maven packed it from. */
    public static Path unpacked(Path built) {
        return Path.of(built.toString().replaceFirst("\\.war$", ""));
    }

    /** Of a JVM that has the container and nothing of Runboard's. */
    public static String classPathOf(String container) {
        return CONTAINERS.resolve("containers.jar") + File.pathSeparator + CONTAINERS.resolve(container) + "/*";
    }

    /** Deploys a WAR on {@code tomcat} or {@code jetty}, as the example's script does. */
    public static HostProcess serve(Path war, String container, Path home, String... jvmOptions) throws IOException {
        Stream<String> serve =
                Stream.of("-cp", classPathOf(container), Serve.class.getName(), container, "0", war.toString(), "work");
        return new HostProcess(home, Stream.concat(Stream.of(jvmOptions), serve).toArray(String[]::new));
    }

    public HostProcess serveOn(String container, String... jvmOptions) throws IOException {
        return serve(folder, container, home, jvmOptions);
    }

    /** Where a file of it is, with the folders above that made. */
    public Path place(String path) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return folder.resolve(path);
    }

    public War withFile(String path, String content) throws IOException {
        Files.writeString(place(path), content);
        return this;
    }

    public War withInWebXml(String elements) throws IOException {
        return withFile(
                "WEB-INF/web.xml",
                Files.readString(place("WEB-INF/web.xml")).replace("</web-app>", elements + "</web-app>"));
    }

    /** The provider must have no nested classes. */
    public <T> War withService(Class<T> service, Class<? extends T> provider) throws IOException {
        String file = provider.getName().replace('.', '/') + ".class";
        Files.copy(TEST_CLASSES.resolve(file), place("WEB-INF/classes/" + file));
        return withFile("WEB-INF/classes/META-INF/services/" + service.getName(), provider.getName());
    }
}
