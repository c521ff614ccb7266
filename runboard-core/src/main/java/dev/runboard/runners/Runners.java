package dev.runboard.runners;

import dev.runboard.masking.Masking;
import dev.runboard.store.Store;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import dev.runboard.trouble.Refusal.Kind;
import dev.runboard.wire.RunnerDetail;
import dev.runboard.wire.RunnerEntry;
import dev.runboard.wire.RunnerOrders;
import dev.runboard.wire.RunnerRegistration;
import dev.runboard.wire.RunnerReport;
import dev.runboard.wire.RunnerState;
import dev.runboard.wire.RunnerTest;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The runners of one board. It is safe to use from any thread. Its lock covers who is listed, and never a poll. */
public final class Runners implements AutoCloseable {
    /** The command line that starts one. */
    public static final String COMMAND = "runboard resident";

    private static final int MOST_KNOWN = 100;
    private static final Pattern ID = Pattern.compile("[A-Za-z0-9_-]{1,64}");

    private final Map<String, Runner> byId = new ConcurrentHashMap<>();
    private final Capacity capacity = Capacity.HERE;
    private final StoredRunners stored;
    private final Masking masking;
    private final String environment;
    private final Clock clock;
    private volatile Runnable changed = () -> {};
    private boolean closed;

    /** Those that were stored are listed as not connected. The environment is the board's. */
    public Runners(Store store, Masking masking, String environment, Notices notices, Clock clock) {
        this.masking = masking;
        this.environment = environment;
        this.clock = clock;
        stored = new StoredRunners(store, notices);
        stored.load().forEach((id, known) -> byId.put(id, new Runner(id, known, environment, clock)));
    }

    /** The one listener is called, with no lock held, when a run that waits may be able to go. */
    public void onChange(Runnable listener) {
        changed = listener;
    }

    /** The size is that of the registration's JSON. */
    public RunnerEntry register(String id, RunnerRegistration sent, int bytes) {
        check(id, sent);
        capacity.check(sent);
        Runner before = byId.get(id);
        if (before != null) {
            before.requireVacancyFor(sent.instance());
        }
        enrol(id, sent.instance(), RegistrationMasker.mask(sent, bytes, masking))
                .run();
        changed.run();
        return get(id).entry();
    }

    private static void check(String id, RunnerRegistration sent) {
        if (!ID.matcher(id).matches()) {
            throw new Refusal(
                    Kind.INVALID,
                    "\"" + id + "\" cannot be a runner's id. Use up to 64 letters, digits, \"-\" and \"_\".");
        }
        if (sent.suite().isBlank()) {
            throw Refusal.ofField("suite", "\"suite\" is empty. Give the name that the suite's runs have.");
        }
    }

    private synchronized Runnable enrol(String id, String instance, Enrolment enrolment) {
        if (closed) {
            throw new Refusal(Kind.UNAVAILABLE, "The application is stopping. Register again when it is back.");
        }
        makeRoom(id, enrolment);
        Runner runner = byId.get(id);
        if (runner == null) {
            runner = new Runner(id, new StoredRunners.Known(enrolment.profile(), 0, false), environment, clock);
        }
        Enrolment before = runner.enrolment();
        Runnable toTell = runner.register(instance, enrolment);
        byId.put(id, runner);
        List<RunnerTest> tests = enrolment.roster().tests();
        if (before == null || !before.roster().tests().equals(tests)) {
            stored.saveTests(id, tests);
        }
        stored.save(id, runner.known());
        return toTell;
    }

    /** Where the list is full, the runner that has been gone longest makes way. */
    private void makeRoom(String id, Enrolment newcomer) {
        capacity.requireRoom(
                newcomer,
                byId.values().stream()
                        .filter(runner -> !runner.id.equals(id))
                        .flatMap(runner -> Stream.ofNullable(runner.enrolment()))
                        .toList());
        if (!byId.containsKey(id) && byId.size() >= MOST_KNOWN) {
            byId.values().stream()
                    .filter(runner -> runner.enrolment() == null)
                    .min(Comparator.comparingLong(runner -> runner.known().lastSeenAt()))
                    .ifPresent(this::forget);
        }
    }

    /** Takes a report, and holds the calling thread until there is an order, or for 10 s. */
    public RunnerOrders poll(String id, RunnerReport report) {
        if (report.state() == RunnerState.OFFLINE) {
            throw Refusal.ofField("state", "Only the board calls a runner offline. To say goodbye, report \"exited\".");
        }
        Runner runner = byId.get(id);
        if (runner == null) {
            throw unregistered(id);
        }
        long poll = runner.hear(report);
        if (report.state() == RunnerState.EXITED) {
            remember(runner);
        }
        changed.run();
        return runner.awaitOrders(poll);
    }

    static Refusal unregistered(String id) {
        return new Refusal(Kind.UNKNOWN, "The runner \"" + id + "\" is not registered. Register it again.");
    }

    /** By suite. */
    public List<RunnerEntry> entries() {
        return byId.values().stream()
                .map(Runner::entry)
                .sorted(Comparator.comparing(RunnerEntry::suite).thenComparing(RunnerEntry::id))
                .toList();
    }

    /** By id. */
    public List<ConnectedRunner> connected() {
        List<ConnectedRunner> found = new ArrayList<>();
        for (Runner runner : new TreeMap<>(byId).values()) {
            Enrolment enrolment = runner.enrolment();
            if (enrolment != null) {
                found.add(new ConnectedRunner(runner.entry(), enrolment.roster()));
            }
        }
        return found;
    }

    public RunnerDetail detail(String id) {
        Runner runner = get(id);
        Enrolment enrolment = runner.enrolment();
        return new RunnerDetail(
                runner.entry(),
                enrolment == null ? stored.testsOf(id) : enrolment.roster().tests());
    }

    Runner get(String id) {
        Runner runner = byId.get(id);
        if (runner == null) {
            throw new Refusal(
                    Kind.UNKNOWN,
                    "There is no runner \"" + id
                            + "\". api/runners lists them; \"runboard resident\" in a project starts one.");
        }
        return runner;
    }

    /** Refuses while it is connected, since it would only register again. */
    public synchronized void remove(String id) {
        Runner runner = get(id);
        if (runner.enrolment() != null) {
            throw new Refusal(Kind.CONFLICT, "The runner \"" + id + "\" is connected. Stop its process first.");
        }
        forget(runner);
    }

    private void forget(Runner runner) {
        runner.stopExpecting();
        byId.remove(runner.id);
        stored.forget(runner.id);
    }

    private synchronized void remember(Runner runner) {
        if (!closed && runner.equals(byId.get(runner.id))) {
            stored.save(runner.id, runner.known());
        }
    }

    /** Takes the silent ones for offline. */
    public void tend() {
        for (Runner runner : byId.values()) {
            if (runner.tend()) {
                remember(runner);
            }
        }
    }

    /** Answers every held poll at once. */
    @Override
    public synchronized void close() {
        for (Runner runner : byId.values()) {
            runner.close();
            if (runner.enrolment() != null) {
                remember(runner);
            }
        }
        closed = true;
    }
}
