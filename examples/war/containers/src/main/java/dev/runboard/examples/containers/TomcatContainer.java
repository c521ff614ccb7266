package dev.runboard.examples.containers;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.catalina.Context;
import org.apache.catalina.LifecycleException;
import org.apache.catalina.Wrapper;
import org.apache.catalina.servlets.DefaultServlet;
import org.apache.catalina.startup.ContextConfig;
import org.apache.catalina.startup.Tomcat;

final class TomcatContainer implements Container {
    private final Tomcat tomcat = new Tomcat();

    TomcatContainer(int port, Path workFolder) throws IOException, LifecycleException {
        Files.createDirectories(workFolder.resolve("webapps"));
        tomcat.setBaseDir(workFolder.toString());
        tomcat.setPort(port);
        tomcat.getConnector().setProperty("address", "127.0.0.1");
        // The default configuration needs the JSP compiler, so deploy() sets up the rest of it.
        tomcat.setAddDefaultWebXmlToWebapp(false);
        tomcat.getHost().setAutoDeploy(false);
        tomcat.start();
    }

    @Override
    public int port() {
        return tomcat.getConnector().getLocalPort();
    }

    @Override
    public ClassLoader deploy(String contextPath, Path war) {
        ContextConfig withStaticFiles = new ContextConfig() {
            @Override
            protected synchronized void beforeStart() {
                serveStaticFiles(context);
                super.beforeStart();
            }
        };
        return tomcat.addWebapp(tomcat.getHost(), contextPath, war.toString(), withStaticFiles)
                .getLoader()
                .getClassLoader();
    }

    private static void serveStaticFiles(Context context) {
        Wrapper files = Tomcat.addServlet(context, "default", DefaultServlet.class.getName());
        files.setOverridable(true);
        files.addMapping("/");
        context.addWelcomeFile("index.html");
        Tomcat.addDefaultMimeTypeMappings(context);
    }

    @Override
    public void undeploy() {
        tomcat.getHost().removeChild(tomcat.getHost().findChildren()[0]);
    }

    @Override
    public void stop() throws LifecycleException {
        tomcat.stop();
        tomcat.destroy();
    }
}
