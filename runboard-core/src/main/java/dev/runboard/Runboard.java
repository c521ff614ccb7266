package dev.runboard;

import dev.runboard.access.Authorizer;
import dev.runboard.access.Credentials;
import dev.runboard.access.HostRights;
import dev.runboard.access.Right;
import dev.runboard.access.SignInLink;
import dev.runboard.access.TokenFile;
import dev.runboard.board.HostParts;
import dev.runboard.board.ModelsFile;
import dev.runboard.board.RunningBoard;
import dev.runboard.board.StartedCode;
import dev.runboard.eventmodel.Description;
import dev.runboard.http.AssetSource;
import dev.runboard.http.Request;
import dev.runboard.http.Site;
import dev.runboard.logback.LogbackSwitch;
import dev.runboard.masking.Masking;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import dev.runboard.settings.AccessMode;
import dev.runboard.settings.Settings;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One application's console. Building it reads the settings and the token, and notes which code it runs; the store, the
 * catalog and the threads come with the first request that needs them. Neither building nor closing it throws.
 */
public final class Runboard implements AutoCloseable {
    private final Settings settings;
    private final HostParts host;
    private final Notices notices = new Notices();
    private final Credentials credentials;
    private final Site site;
    private final Announcer announcer;
    private final Runnable logbackOff;
    private final WakeUp wakeUp;
    private final StartedCode code;
    private volatile long usedAt;
    private volatile @Nullable RunningBoard board;
    private boolean closed;

    Runboard(Settings settings, HostParts host, @Nullable Authorizer authorizer, AssetSource assets) {
        this.settings = settings;
        this.host = host;

        String ownToken = null;
        if (settings.enabled() && settings.faults().isEmpty() && settings.access() == AccessMode.TOKEN) {
            ownToken = settings.token() == null ? TokenFile.readOrCreate(settings.folder(), notices) : settings.token();
        }
        credentials = new Credentials(
                settings.tokens(),
                ownToken,
                settings.folder(),
                new HostRights(settings.roles(), authorizer),
                new SignInLink(settings.path(), host.clock()),
                host.clock());
        announcer = new Announcer(settings, credentials.tokens(), notices, host.clock());
        boolean open = settings.enabled() && settings.faults().isEmpty();
        logbackOff = open && settings.logback() ? LogbackSwitch.turnOn(notices) : () -> {};
        code = new StartedCode(open && !settings.allow().isEmpty());
        usedAt = host.clock().millis();
        wakeUp = new WakeUp(settings, host, this::board);
        site = new Site(
                settings, credentials, assets, this::board, this::admitted, new Daemons("stream", host.loader()));
    }

    public static RunboardBuilder builder() {
        return new RunboardBuilder();
    }

    /** False where {@code runboard.enabled=false}: then an adapter mounts nothing. */
    public boolean enabled() {
        return settings.enabled();
    }

    /** Where to mount it, such as {@code /test-runs}. */
    public String path() {
        return settings.path();
    }

    public Settings settings() {
        return settings;
    }

    /** All that give the catalog its scenarios, for running them elsewhere than in the console. */
    public List<ScenarioProvider> providers() {
        List<ScenarioProvider> all = new ArrayList<>(host.providers().get());
        ServiceLoader.load(ScenarioProvider.class, host.loader()).forEach(all::add);
        return all;
    }

    /** The hooks around every step, outermost first. */
    public List<StepHook> hooks() {
        return host.hooks().get();
    }

    /** The judges that the host has given, apart from those in {@code META-INF/services}. */
    public List<Judge> judges() {
        return host.judges().get();
    }

    /** What the application says of its Event Models: documents that another board would take, and its mistakes. */
    public Description eventModels() {
        return host.models().get();
    }

    /** What an adapter passes its requests to. */
    public Site site() {
        return site;
    }

    /**
     * Logs how to get in, or why the console is closed. A stand-alone board also tells test runs where it is; a host
     * does that once somebody has opened its console.
     *
     * @param base what stands before {@link #path()} in the console's address, as far as the host knows it
     */
    public void announce(String base) {
        if (settings.eventModelFile() != null) {
            ModelsFile.write(settings.eventModelFile(), host.models(), notices);
        }
        announcer.mountedAt(base + path());
        credentials.link().setMount(base + path());
        if (!settings.faults().isEmpty()) {
            settings.faults()
                    .forEach(fault ->
                            Notices.LOG.log(System.Logger.Level.ERROR, "Runboard stays closed: " + fault.describe()));
        } else if (settings.access() == AccessMode.TOKEN) {
            credentials.link().printIfNoneValid();
        } else {
            Notices.LOG.log(System.Logger.Level.INFO, "Runboard is at " + base + path());
        }
    }

    /**
     * An adapter calls this once the host can serve requests. If there is work that must go on with nobody opening the
     * console, the board starts on a thread of its own. It never throws, and never holds up the host.
     */
    public void hostReady() {
        wakeUp.hostReady();
    }

    /** An address that opens the console, signed in if access is by token. It works once, and is not logged. */
    public String linkForBrowser() {
        return settings.access() == AccessMode.TOKEN
                ? credentials.link().issue()
                : credentials.link().mount() + "/";
    }

    /** Opens the data folder now, and not with the first request. Throws a {@link Refusal} if there is none to use. */
    public void start() {
        board();
    }

    /** For how long no viewer has been connected and no request has been let in. Ask often, as streams are only sampled. */
    public Duration idleFor() {
        long now = host.clock().millis();
        if (site.hasOpenStreams()) {
            usedAt = now;
        }
        return Duration.ofMillis(now - usedAt);
    }

    private void admitted(Request request, Set<Right> rights) {
        usedAt = host.clock().millis();
        if (rights.contains(Right.VIEW)) {
            announcer.viewed(request);
        }
    }

    /** How to write the address that a server is bound to in a link. Empty stands for every address. */
    public static String hostInLink(String bound) {
        if (bound.matches("|0\\.0\\.0\\.0|::|127\\.0\\.0\\.1")) {
            return "localhost";
        }
        return bound.contains(":") ? "[" + bound + "]" : bound;
    }

    private RunningBoard board() {
        RunningBoard running = board;
        // The hooks are the host's beans. Making them may block, and must not do so under the lock that close() needs.
        return running != null ? running : start(host.hooks().get());
    }

    private synchronized RunningBoard start(List<StepHook> hooks) {
        if (closed) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "The application is stopping. Try again when it is back.");
        }
        RunningBoard running = board;
        if (running == null) {
            wakeUp.requireHandOver();
            List<String> secrets = new ArrayList<>(settings.maskedValues());
            secrets.addAll(credentials.secrets());
            try {
                Masking masking = new Masking(settings.maskedKeys(), secrets);
                running = new RunningBoard(settings, masking, host, code, hooks, notices, wakeUp::isHostReady);
            } catch (IOException e) {
                throw new Refusal(
                        Refusal.Kind.UNAVAILABLE,
                        "Runboard has no folder to keep runs in (" + e
                                + "). Set runboard.home to one that can be written.");
            }
            board = running;
        }
        return running;
    }

    /** Ends the streams, cancels the runs, gives cleanups a few seconds, and lets go of every thread and file. */
    @Override
    public void close() {
        wakeUp.callOff();
        stop();
        code.close();
        wakeUp.awaitEnd();
    }

    private synchronized void stop() {
        closed = true;
        announcer.close();
        site.endStreams();
        RunningBoard running = board;
        board = null;
        if (running != null) {
            try {
                running.close();
            } catch (IOException | RuntimeException e) {
                Notices.LOG.log(System.Logger.Level.WARNING, "Runboard did not close cleanly", e);
            }
        }
        logbackOff.run();
    }
}
