package dev.runboard.cli.maven.extension;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.apache.maven.eventspy.AbstractEventSpy;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** Clears stale classes before each module is built, and writes a file that describes it afterwards. */
public final class DescribingSpy extends AbstractEventSpy {
    private static final String FOLDER = "runboard.descriptions";

    @Override
    public void onEvent(Object any) throws IOException {
        if (any instanceof ExecutionEvent event && event.getProject() != null) {
            switch (event.getType()) {
                case ProjectStarted ->
                    StaleOutput.clear(
                            event.getProject(),
                            event.getSession()
                                    .getProjectDependencyGraph()
                                    .getUpstreamProjects(event.getProject(), true));
                case ProjectSucceeded -> write(event, true);
                case ProjectFailed -> write(event, false);
                default -> {}
            }
        }
    }

    private static void write(ExecutionEvent event, boolean built) throws IOException {
        MavenProject project = event.getProject();
        Xpp3Dom module = new Xpp3Dom("module");
        add(module, "folder", project.getBasedir().getCanonicalPath());
        for (MavenProject pom = project; pom != null && pom.getFile() != null; pom = pom.getParent()) {
            add(module, "input", pom.getFile());
        }
        SourceRoots.ofMain(project).forEach(root -> add(module, "input", root));
        SourceRoots.ofTests(project).forEach(root -> add(module, "input", root));
        if (built) {
            try {
                new SurefireFacts(
                                event.getSession(),
                                project,
                                Set.of(FOLDER, "runboard.handover", "maven.ext.class.path", "style.color"))
                        .addTo(module);
            } catch (Exception | LinkageError e) {
                add(module, "fault", requireNonNullElse(e.getMessage(), e.toString()));
            }
        }
        int place = event.getSession().getProjects().indexOf(project);
        String folder = event.getSession().getUserProperties().getProperty(FOLDER);
        Files.writeString(Path.of(folder, (100_000 + place) + ".xml"), module.toString());
    }

    static Xpp3Dom add(Xpp3Dom parent, String name, @Nullable Object value) {
        Xpp3Dom child = new Xpp3Dom(name);
        child.setValue(value == null ? null : value.toString());
        parent.addChild(child);
        return child;
    }
}
