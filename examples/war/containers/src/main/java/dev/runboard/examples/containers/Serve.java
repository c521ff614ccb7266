package dev.runboard.examples.containers;

import java.nio.file.Files;
import java.nio.file.Path;

/** {@code Serve tomcat|jetty PORT WAR WORK_FOLDER} serves the WAR under its file's name until the JVM is stopped. */
public final class Serve {
    private Serve() {}

    public static void main(String[] arguments) throws Exception {
        Path war = Path.of(arguments[2]).toAbsolutePath();
        String contextPath = "/" + war.getFileName().toString().replaceFirst("\\.war$", "");
        Container container = Container.start(
                arguments[0],
                Integer.parseInt(arguments[1]),
                Files.createDirectories(Path.of(arguments[3]).toAbsolutePath()));
        try {
            container.deploy(contextPath, war);
        } catch (Exception e) {
            container.stop();
            throw e;
        }
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(container)));

        String address = "http://localhost:" + container.port() + contextPath;
        System.out.println("The application is at " + address + "/");
        System.out.println("Runboard is at " + address + "/test-runs");
        Thread.currentThread().join();
    }

    private static void stop(Container container) {
        try {
            container.stop();
        } catch (Exception e) {
            throw new IllegalStateException("The container did not stop cleanly", e);
        }
    }
}
