package dev.runboard.system.war;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.runboard.database.Database;
import dev.runboard.fixtures.TestPostgres;
import dev.runboard.servlet.RunboardInitializer;
import dev.runboard.system.harness.ApiClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Stream;
import org.apache.catalina.Context;
import org.apache.catalina.startup.Tomcat;
import org.apache.tomcat.util.descriptor.web.ContextResource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JndiIT {
    @Test
    void aWarKeepsItsBoardInTheContainersDataSourceAndLeavesNoThreadBehind(@TempDir Path home) throws Exception {
        String url = TestPostgres.shared().freshUrl();
        ContextResource resource = new ContextResource();
        resource.setName("jdbc/shop");
        resource.setType("org.postgresql.ds.PGSimpleDataSource");
        resource.setProperty("factory", "org.apache.naming.factory.BeanFactory");
        resource.setProperty("url", url);

        // Tomcat notes its folders and its naming for the whole JVM.
        Properties before = (Properties) System.getProperties().clone();
        Tomcat tomcat = new Tomcat();
        tomcat.setBaseDir(home.toString());
        tomcat.setPort(0);
        tomcat.setSilent(true);
        tomcat.enableNaming();
        tomcat.getConnector().setProperty("address", "127.0.0.1");
        Context context = tomcat.addContext("", null);
        context.getNamingResources().addResource(resource);
        Map.of(
                        "home",
                        home.toString(),
                        "access",
                        "local",
                        "store",
                        "jdbc",
                        "jdbc.data-source",
                        "jdbc/shop",
                        "name",
                        "shop")
                .forEach((key, value) -> context.addParameter("runboard." + key, value));
        context.addServletContainerInitializer(RunboardInitializer.mount(), null);
        ClassLoader loader;
        try {
            tomcat.start();
            loader = context.getLoader().getClassLoader();
            ApiClient api =
                    new ApiClient("http://localhost:" + tomcat.getConnector().getLocalPort() + "/test-runs");
            HttpResponse<String> board = api.get("/api/board");
            assertThat(board.statusCode()).as(board.body()).isEqualTo(200);
            assertThat(threadsOf(loader)).anyMatch(name -> name.startsWith("runboard-database"));
        } finally {
            tomcat.stop();
            tomcat.destroy();
            System.setProperties(before);
        }

        await().untilAsserted(() -> assertThat(threadsOf(loader)).isEmpty());
        try (Database database = TestPostgres.open(url)) {
            assertThat(database.list("SELECT name FROM runboard_boards", row -> row.getString(1)))
                    .contains("shop");
        }
    }

    private static Stream<String> threadsOf(ClassLoader loader) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> loader.equals(thread.getContextClassLoader()))
                .map(Thread::getName);
    }
}
