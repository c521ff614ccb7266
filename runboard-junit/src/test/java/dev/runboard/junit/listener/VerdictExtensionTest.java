package dev.runboard.junit.listener;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.runboard.junit.fixtures.LoopbackBoard;
import dev.runboard.junit.launch.Handover;
import dev.runboard.junit.launch.PublisherSettings;
import dev.runboard.junit.launch.Starter;
import dev.runboard.junit.launch.Surroundings;
import dev.runboard.junit.maven.VerdictExtension;
import dev.runboard.junit.publishing.Complaints;
import dev.runboard.model.Fault;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.DefaultMavenExecutionRequest;
import org.apache.maven.execution.DefaultMavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.junit.jupiter.api.Test;

class VerdictExtensionTest extends WithBoard {
    @Test
    @SuppressWarnings("deprecation") // the only constructor that needs no container
    void theVerdictGoesWhereTheTestsWentWithWhatFailedBesideThem() {
        var session = new MavenSession(
                null,
                null,
                new DefaultMavenExecutionRequest().setGoals(List.of("test")),
                new DefaultMavenExecutionResult());
        VerdictExtension extension = new VerdictExtension();
        extension.afterProjectsRead(session);
        String notes = session.getUserProperties().getProperty(Handover.FOLDER);
        Map<String, String> settings = Map.of(
                "runboard.url",
                board.url(),
                "runboard.token",
                LoopbackBoard.TOKEN,
                "runboard.exit-seconds",
                "120",
                "runboard.mask.values",
                "hunter2-long");
        Lane lane = Lane.open(
                PublisherSettings.read(key -> settings.getOrDefault(key, "")),
                new Surroundings(
                        Starter.MAVEN_ITSELF,
                        false,
                        Map.of("user.dir", folder.toString(), Handover.FOLDER, notes),
                        Map.of()),
                new Complaints(launches.complaints::add));
        lane.pause();
        lane.finish();

        session.getResult()
                .addException(new Exception(
                        "Failed on project till: See reports for the individual test results.",
                        new MojoFailureException("")))
                .addException(new Exception(
                        "Failed on project web",
                        new MojoFailureException("javac", "Compilation failure", "Web.java:3 hunter2-long")));
        extension.afterSessionEnd(session);

        assertThat(board.outline(Fault.class))
                .extracting(fault -> fault.name() + ": " + fault.failure().message())
                .containsExactly("The build failed: Failed on project web\nWeb.java:3 •••••");
        String build = "\"build\":\"" + Handover.buildOf(Path.of(notes)) + "\"";
        assertThat(new String(board.bytes("/api/runs/" + board.onlyRun().id() + "/events"), UTF_8))
                .containsSubsequence("moduleJoined", build, "buildEnded", build);
        assertThat(Path.of(notes)).doesNotExist();
        assertThat(Path.of(notes + "-over")).doesNotExist();
    }
}
