package dev.runboard.examples.containers;

import java.nio.file.Path;

/** A servlet container that listens on loopback. */
public interface Container {
    /**
     * Starts {@code tomcat} or {@code jetty}, whose jars must be on the class path.
     *
     * @param port 0 for a free one
     */
    static Container start(String name, int port, Path workFolder) throws Exception {
        return switch (name) {
            case "tomcat" -> new TomcatContainer(port, workFolder);
            case "jetty" -> new JettyContainer(port, workFolder);
            default ->
                throw new IllegalArgumentException("There is no container \"" + name + "\". Use tomcat or jetty.");
        };
    }

    int port();

    /** Deploys one WAR file or folder, and returns the application's class loader. */
    ClassLoader deploy(String contextPath, Path war) throws Exception;

    void undeploy() throws Exception;

    void stop() throws Exception;
}
