package dev.runboard.system.harness;

import dev.runboard.scenario.Scenario;
import dev.runboard.servlet.RunboardInitializer;
import jakarta.servlet.ServletContainerInitializer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.GracefulHandler;

/** A bare Jetty or Tomcat in the test's own JVM, with no servlet but the console that one line has registered. */
public record Embedded(int port, AutoCloseable server) implements Host {

    public static Embedded start(String container, Path home, Scenario scenario, ServletContainerInitializer host)
            throws Exception {
        ServletContainerInitializer settings = (classes, context) -> {
            context.setInitParameter("runboard.home", home.toString());
            context.setInitParameter("runboard.allow", "*");
            host.onStartup(classes, context);
        };
        List<ServletContainerInitializer> initializers =
                List.of(settings, RunboardInitializer.mount(runboard -> runboard.scenarios(scenario)));
        return container.equals("jetty") ? jetty(initializers) : tomcat(home, initializers);
    }

    public static Embedded withLocalAccess(
            String container, Path home, Scenario scenario, ServletContainerInitializer host) throws Exception {
        return start(container, home, scenario, (classes, context) -> {
            context.setInitParameter("runboard.access", "local");
            host.onStartup(classes, context);
        });
    }

    private static Embedded jetty(List<ServletContainerInitializer> initializers) throws Exception {
        Server jetty = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        ServletContextHandler context = new ServletContextHandler();
        initializers.forEach(context::addServletContainerInitializer);
        jetty.setHandler(new GracefulHandler(context));
        // Longer than any test waits.
        jetty.setStopTimeout(Duration.ofMinutes(5).toMillis());
        jetty.start();
        return new Embedded(jetty.getURI().getPort(), jetty::stop);
    }

    private static Embedded tomcat(Path home, List<ServletContainerInitializer> initializers) throws Exception {
        Tomcat tomcat = new Tomcat();
        tomcat.setBaseDir(home.toString());
        tomcat.setPort(0);
        tomcat.setSilent(true);
        tomcat.getConnector().setProperty("address", "127.0.0.1");
        Context context = tomcat.addContext("", null);
        initializers.forEach(initializer -> context.addServletContainerInitializer(initializer, null));
        tomcat.start();
        // Tomcat notes its folders for the whole JVM, and the next one would make them again.
        System.clearProperty("catalina.home");
        System.clearProperty("catalina.base");
        return new Embedded(tomcat.getConnector().getLocalPort(), () -> {
            tomcat.stop();
            tomcat.destroy();
        });
    }

    @Override
    public String mount() {
        return "http://localhost:" + port + "/test-runs";
    }

    @Override
    public void close() {
        try {
            server.close();
        } catch (Exception e) {
            throw new IllegalStateException("The container did not stop", e);
        }
    }
}
