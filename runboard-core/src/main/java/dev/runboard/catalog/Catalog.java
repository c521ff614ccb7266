package dev.runboard.catalog;

import static java.util.Objects.requireNonNull;

import dev.runboard.masking.Masking;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.defined.DefinedScenario;
import dev.runboard.settings.DeclaredCollection;
import dev.runboard.threads.Daemons;
import dev.runboard.trouble.Refusal;
import dev.runboard.wire.CatalogListing;
import dev.runboard.wire.StartRequest;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The scenarios that an application declares, by id, and their collections. A request can name these and nothing else. */
public final class Catalog implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    private final Discovery discovery;
    private final Previews previews;
    private final Supplier<List<DeclaredCollection>> configured;
    private final Allowlist allowlist;
    private final Masking masking;
    private volatile @Nullable Groups groups;

    /** Begins to ask the providers, and returns at once. */
    public Catalog(
            Supplier<List<ScenarioProvider>> providers,
            Supplier<List<DeclaredCollection>> configured,
            ClassLoader hostLoader,
            Allowlist allowlist,
            Masking masking) {
        this.configured = configured;
        this.allowlist = allowlist;
        this.masking = masking;
        Daemons threads = new Daemons("catalog", hostLoader);
        Function<Runnable, HostCall> caller = work -> new HostCall(threads, PATIENCE, work);
        discovery = new Discovery(providers, hostLoader, caller);
        previews = new Previews(caller);
    }

    public CatalogListing listing() {
        previews.refresh(scenarios().toList());
        return new Listing(previews, allowlist, masking.newMasker())
                .of(discovery.byId().values(), groups(), discovery.problems());
    }

    /** Whether the providers have all returned. */
    public boolean isReady() {
        return discovery.isReady();
    }

    /** Waits for the providers, but only in the catalog's first seconds. */
    public void awaitReady() {
        discovery.await();
    }

    /** The same, and refuses if they have not returned. */
    public void requireReady() {
        discovery.byId();
    }

    /** The scenarios that specify a slice. */
    public List<DefinedScenario> bound() {
        return scenarios().filter(scenario -> !scenario.slices().isEmpty()).toList();
    }

    /** How many ids it has. */
    public int size() {
        return discovery.byId().size();
    }

    public boolean has(String id) {
        return isReady() && discovery.byId().containsKey(id);
    }

    /** The tests that this id gives when no variant is asked for; none if it is unknown. */
    public List<DefinedScenario> casesOf(String id) {
        return has(id) ? requireNonNull(discovery.byId().get(id)).get(0).cases() : List.of();
    }

    /** What a request to run this id would be told. */
    public Optional<String> whyNotRunnable(String id) {
        try {
            selector().runnable(id);
            return Optional.empty();
        } catch (Refusal e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    /** The tests that a request asks for. It refuses the whole request if any part is wrong, and starts nothing. */
    public Selection select(StartRequest wanted) {
        return selector().select(wanted, masking.newMasker());
    }

    /** For what somebody saves beside a choice from the catalog, such as a plan's name. */
    public String mask(String text) {
        return masking.newMasker().mask(text);
    }

    private Selector selector() {
        return new Selector(discovery.byId(), groups(), allowlist);
    }

    /** Threads that race here compute the same. */
    private Groups groups() {
        Groups known = groups;
        if (known == null) {
            List<DefinedScenario> scenarios = scenarios().toList();
            known = new Groups(discovery.collections(), configured.get(), scenarios);
            groups = known;
        }
        return known;
    }

    private Stream<DefinedScenario> scenarios() {
        return discovery.byId().values().stream().map(sameId -> sameId.get(0));
    }

    @Override
    public void close() {
        discovery.interrupt();
        previews.interrupt();
    }
}
