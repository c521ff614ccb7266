package dev.runboard.examples.containers;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.eclipse.jetty.ee10.webapp.WebAppContext;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ContextHandlerCollection;

final class JettyContainer implements Container {
    private final ContextHandlerCollection applications = new ContextHandlerCollection();
    private final Server server;

    JettyContainer(int port, Path workFolder) throws Exception {
        server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        server.setTempDirectory(workFolder.toFile());
        server.setHandler(applications);
        server.start();
    }

    @Override
    public int port() {
        return server.getURI().getPort();
    }

    @Override
    public ClassLoader deploy(String contextPath, Path war) throws Exception {
        WebAppContext application = new WebAppContext(war.toString(), contextPath);
        application.setThrowUnavailableOnStartupException(true);
        applications.addHandler(application);
        applications.manage(application);
        application.start();
        return application.getClassLoader();
    }

    @Override
    public void undeploy() throws Exception {
        var application = applications.getHandlers().get(0);
        application.stop();
        applications.removeHandler(application);
        application.destroy();
    }

    @Override
    public void stop() throws Exception {
        server.stop();
    }
}
