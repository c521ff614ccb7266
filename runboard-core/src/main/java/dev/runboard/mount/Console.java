package dev.runboard.mount;

import dev.runboard.Runboard;
import dev.runboard.access.Credentials;
import dev.runboard.board.HostParts;
import dev.runboard.board.ModelsFile;
import dev.runboard.board.RunningBoard;
import dev.runboard.board.StartedCode;
import dev.runboard.database.Connections;
import dev.runboard.database.Database;
import dev.runboard.database.DatabaseLink;
import dev.runboard.database.DatabaseOptions;
import dev.runboard.eventmodel.declared.Description;
import dev.runboard.host.Authorizer;
import dev.runboard.host.Right;
import dev.runboard.http.AssetSource;
import dev.runboard.http.Request;
import dev.runboard.http.site.Site;
import dev.runboard.logback.root.LogbackSwitch;
import dev.runboard.masking.Masking;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import dev.runboard.settings.JdbcSettings;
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
public final class Console implements Runboard {
    private final Settings settings;
    private final HostParts host;
    private final Notices notices = new Notices();
    private final @Nullable DatabaseLink database;
    private final Entrance entrance;
    private final Site site;
    private final Announcer announcer;
    private final Runnable logbackOff;
    private final WakeUp wakeUp;
    private final StartedCode code;
    private volatile long usedAt;
    private volatile @Nullable RunningBoard board;
    private boolean closed;

    Console(
            Settings settings,
            HostParts host,
            DataSources dataSources,
            @Nullable Authorizer authorizer,
            AssetSource assets) {
        this.settings = settings;
        this.host = host;

        boolean open = settings.mayOpen();
        JdbcSettings jdbc = settings.jdbc();
        database = open && jdbc != null ? link(jdbc, dataSources) : null;
        entrance = new Entrance(settings, database, authorizer, notices, host.clock());
        Credentials credentials = entrance.credentials();
        announcer = new Announcer(settings, credentials.tokens(), notices, host.clock());
        logbackOff = open && settings.logback() ? LogbackSwitch.turnOn(notices) : () -> {};
        code = new StartedCode(open && !settings.allow().isEmpty());
        usedAt = host.clock().millis();
        wakeUp = new WakeUp(settings, host, trouble -> database != null && database.hasReported(trouble), this::wake);
        site = new Site(
                settings, credentials, assets, this::board, this::admitted, new Daemons("stream", host.loader()));
    }

    private DatabaseLink link(JdbcSettings jdbc, DataSources dataSources) {
        String url = jdbc.url();
        return new DatabaseLink(
                () -> url == null
                        ? Connections.of(dataSources.find(jdbc.dataSource()))
                        : Connections.to(url, jdbc.user(), jdbc.password(), host.loader()),
                new DatabaseOptions(settings.name(), settings.environment(), jdbc.connections(), jdbc.migrate()),
                host.loader(),
                notices,
                // A stand-alone board's command ends, and says why itself.
                cause -> Notices.LOG.log(
                        settings.standalone() ? System.Logger.Level.DEBUG : System.Logger.Level.WARNING, cause));
    }

    @Override
    public boolean enabled() {
        return settings.enabled();
    }

    @Override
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
        entrance.openAt(base + path());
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
        return entrance.linkForBrowser();
    }

    /** Opens the store now, and not with the first request. Throws a {@link Refusal} if there is none to use. */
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

    private void wake() {
        board();
        entrance.boardHasWoken();
    }

    private RunningBoard board() {
        RunningBoard running = board;
        // The hooks are the host's beans. They and the database may block, and must not under the lock that close()
        // needs.
        return running != null
                ? running
                : start(
                        database == null ? null : database.get(),
                        secrets(),
                        host.hooks().get());
    }

    private List<String> secrets() {
        List<String> secrets = new ArrayList<>(settings.maskedValues());
        secrets.addAll(entrance.credentials().secrets());
        if (settings.jdbc() != null) {
            secrets.addAll(settings.jdbc().secrets());
        }
        return secrets;
    }

    private synchronized RunningBoard start(@Nullable Database shared, List<String> secrets, List<StepHook> hooks) {
        if (closed) {
            throw new Refusal(Refusal.Kind.UNAVAILABLE, "The application is stopping. Try again when it is back.");
        }
        RunningBoard running = board;
        if (running == null) {
            wakeUp.requireHandOver();
            try {
                Masking masking = new Masking(settings.maskedKeys(), secrets);
                running = new RunningBoard(settings, shared, masking, host, code, hooks, notices, wakeUp::isHostReady);
            } catch (IOException e) {
                throw new Refusal(
                        Refusal.Kind.UNAVAILABLE,
                        shared != null
                                ? "Runboard cannot load its board. " + e.getMessage()
                                : "Runboard has no folder to keep runs in (" + e
                                        + "). Set runboard.home to one that can be written.");
            }
            board = running;
            running.whereabouts().relay().answerWith(site::answerRelayed);
        }
        return running;
    }

    @Override
    public void close() {
        wakeUp.callOff();
        stop();
        if (database != null) {
            database.close();
        }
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
