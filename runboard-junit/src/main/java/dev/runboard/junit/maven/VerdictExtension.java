package dev.runboard.junit.maven;

import dev.runboard.junit.launch.Handover;
import dev.runboard.junit.publishing.Complaints;
import java.io.IOException;
import java.util.List;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;

/** Maven finds it through {@code components.xml}. It never fails a build. */
public final class VerdictExtension extends AbstractMavenLifecycleParticipant {
    private @Nullable Messenger messenger;

    @Override
    public void afterProjectsRead(MavenSession session) {
        // An IDE reads the projects with no goal, and may never end its session.
        if (session.getGoals().isEmpty() && session.getTopLevelProject().getDefaultGoal() == null) {
            return;
        }
        Complaints complaints = Complaints.toStandardError();
        try {
            messenger = new Messenger(complaints);
            // Surefire and Failsafe pass user properties on to the tests.
            session.getUserProperties().setProperty(Handover.FOLDER, messenger.folder.toString());
        } catch (IOException e) {
            complaints.tell("The board will not hear how this build ends, because of " + e + ".");
        }
    }

    @Override
    public void afterSessionEnd(MavenSession session) {
        if (messenger != null) {
            List<Throwable> failures = session.getResult().getExceptions();
            messenger.tell(!failures.isEmpty(), BuildFault.of(failures));
            messenger = null;
        }
    }
}
