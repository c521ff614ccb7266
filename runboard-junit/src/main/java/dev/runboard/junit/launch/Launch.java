package dev.runboard.junit.launch;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.checkout.Checkouts;
import dev.runboard.checkout.Poms;
import dev.runboard.checkout.Project;
import dev.runboard.event.RunEvent;
import dev.runboard.event.RunEvent.LaneOpened;
import dev.runboard.event.RunEvent.RunOpened;
import dev.runboard.model.Checkout;
import dev.runboard.model.Lane;
import dev.runboard.model.Origin;
import dev.runboard.model.ProcessRef;
import dev.runboard.process.Processes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The run that a JVM's tests belong to. Every JVM of one build works out the same id on its own.
 *
 * @param run absent if the board has opened it
 * @param module the outermost group of its tests; absent in a project of one module
 * @param ownsRun no other process adds to the run, so this one seals it
 */
public record Launch(
        String runId,
        @Nullable RunOpened run,
        LaneOpened lane,
        @Nullable String module,
        boolean ownsRun) {
    private static final Pattern FORK = Pattern.compile("-jvmRun(\\d+)");

    /** It reads files and asks about processes, so it is not for the tests' thread. */
    public static Launch of(PublisherSettings settings, Surroundings here) {
        return of(settings, here, () -> Checkouts.containing(here.folder()));
    }

    /** The same, with the code from elsewhere. It is asked for last, so that it can be read meanwhile. */
    public static Launch of(PublisherSettings settings, Surroundings here, Supplier<Optional<Checkout>> code) {
        Build build = switch (here.starter()) {
            case MAVEN_FORK -> MavenBuild.of(Ancestors.nearestJavaAbove(), here);
            case MAVEN_ITSELF -> MavenBuild.of(Optional.of(ProcessHandle.current()), here);
            case GRADLE -> GradleBuild.of(Ancestors.nearestJavaAbove(), here);
            // An IDE runs one module at most, which is no evidence about the rest.
            case IDE -> Build.alone("Run from the IDE", true, Project.in(here.folder()));
            default -> Build.alone("JUnit launcher", here.selected(), Project.in(here.folder()));
        };
        String joint = jointId(settings, here);
        String shared = joint != null
                ? RunIds.fromText(joint)
                : build.key() == null ? null : RunIds.of(here.starter().via, build.key());
        Optional<CiSystem> ci = CiSystem.in(here);
        String who =
                requireNonNullElse(settings.launchedBy(), ci.map(CiSystem::name).orElse(here.property("user.name")));
        RunOpened run = new RunOpened(
                requireNonNullElse(settings.suite(), build.project().name()),
                settings.environment(),
                new Origin(here.starter().via, build.command(), who),
                false,
                code.get()
                        .map(checkout -> ci.map(system -> system.complete(checkout, here))
                                .orElse(checkout))
                        .orElse(null),
                settings.tag(),
                requireNonNullElse(settings.partial(), build.partial()),
                joint != null);
        LaneOpened lane = new LaneOpened(
                laneName(build.project().module(), here),
                Processes.refOf(ProcessHandle.current()).orElse(null),
                build.process(),
                shared == null ? 0 : settings.lingerSeconds());
        return new Launch(
                shared == null ? RunIds.unique(here.starter().via) : shared,
                run,
                lane,
                build.project().module(),
                shared == null);
    }

    /** A lane of a run that the board has opened, and will seal. */
    public static Launch commanded(String runId, @Nullable String module, Surroundings here) {
        ProcessRef process = Processes.refOf(ProcessHandle.current()).orElse(null);
        return new Launch(runId, null, new LaneOpened(laneName(module, here), process, null, 0), module, false);
    }

    /** Tells of the module, and leaves the extension in Maven its note. Null unless a build tool started these tests. */
    public RunEvent.@Nullable ModuleJoined join(PublisherSettings settings, Surroundings here) {
        boolean maven = here.starter() == Starter.MAVEN_FORK || here.starter() == Starter.MAVEN_ITSELF;
        if (run == null || !(maven || here.starter() == Starter.GRADLE)) {
            return null;
        }
        String build = Handover.leave(this, settings, here);
        boolean wholeReactor = maven && !run.partial() && !ownsRun;
        return new RunEvent.ModuleJoined(
                requireNonNullElse(module, run.suite()),
                wholeReactor && build == null ? Poms.testedModulesBeside(here.folder()) : List.of(),
                build);
    }

    /** A build that a test started has inherited the variable, and is no part of that test's run. */
    private static @Nullable String jointId(PublisherSettings settings, Surroundings here) {
        boolean inherited =
                here.variable("RUNBOARD_RUN_ID").strip().equals(settings.runId()) && Ancestors.isBelowTestJvm();
        return inherited ? null : settings.runId();
    }

    private static String laneName(@Nullable String module, Surroundings here) {
        Matcher fork = FORK.matcher(here.property("sun.java.command"));
        String process = "pid " + ProcessHandle.current().pid();
        return (module == null ? "" : Lane.prefixFor(module))
                + (here.starter() == Starter.MAVEN_FORK && fork.find() ? "fork " + fork.group(1) + " · " : "")
                + process;
    }
}
