package dev.runboard.system.faults.host;

import dev.runboard.servlet.RunboardInitializer;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.ee10.servlet.ServletHolder;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The least application that is still a real host: Jetty, a page of its own, and the console. It starts quickly. */
public final class Kiosk {
    public static final String LISTENING = "Listening on ";

    /** The default of both Jetty and Tomcat. */
    public static final int REQUEST_THREADS = 200;

    static final String REQUEST_THREAD = "request";

    private Kiosk() {}

    public static void main(String[] arguments) throws Exception {
        QueuedThreadPool threads = new QueuedThreadPool(REQUEST_THREADS, 4);
        threads.setName(REQUEST_THREAD);
        Server jetty = new Server(threads);
        ServerConnector connector = new ServerConnector(jetty, 0, 1);
        connector.setHost("127.0.0.1");
        connector.setAcceptQueueSize(512);
        // So that little has to be sent before a viewer that does not read is felt.
        connector.setAcceptedSendBufferSize(16 << 10);
        jetty.addConnector(connector);

        Controls controls = new Controls(threads);
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(new ServletHolder(controls), "/kiosk/*");
        context.addServletContainerInitializer(RunboardInitializer.mount(controls::equip));
        // It would keep one for each path, up to a thousand, which looks like a leak in a soak.
        context.getServletHandler().setFilterChainsCached(false);
        jetty.setHandler(context);
        jetty.start();
        System.out.println(LISTENING + connector.getLocalPort());

        // The end of the input stops it, so it cannot outlive the tests.
        System.in.readAllBytes();
        jetty.stop();
        System.exit(0);
    }
}
