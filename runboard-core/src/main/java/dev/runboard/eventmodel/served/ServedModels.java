package dev.runboard.eventmodel.served;

import dev.runboard.eventmodel.coverage.Judge;
import dev.runboard.eventmodel.document.ModelDocument;
import dev.runboard.eventmodel.document.Names;
import dev.runboard.eventmodel.merge.DeclaredSource;
import dev.runboard.eventmodel.merge.ModelSources;
import dev.runboard.eventmodel.merge.SuiteSource;
import dev.runboard.eventmodel.suites.Ledger;
import dev.runboard.eventmodel.suites.Ledgers;
import dev.runboard.eventmodel.suites.Renames;
import dev.runboard.eventmodel.view.ModelListing;
import dev.runboard.eventmodel.view.ModelSource;
import dev.runboard.eventmodel.view.SourceKind;
import dev.runboard.masking.Masking;
import dev.runboard.model.BoundTest;
import dev.runboard.runners.ConnectedRunner;
import dev.runboard.runners.Runners;
import dev.runboard.runs.Runs;
import dev.runboard.store.ModelDocuments;
import dev.runboard.store.Store;
import dev.runboard.trouble.Notices;
import dev.runboard.trouble.Refusal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A board's Event Models. It is safe to use from any thread, but not under a run's lock. */
public final class ServedModels implements AutoCloseable {
    private final Application application;
    private final Runs runs;
    private final Runners runners;
    private final Masking masking;
    private final Notices notices;
    private final Clock clock;
    private final long startedAt;
    private final ApplicationSources own;
    private final PushedSources pushed;
    private final Ledgers ledgers;

    private Shelf shelf;
    private List<Object> runnersTaken = List.of();
    private boolean stale;
    private boolean ownTaken;
    private boolean catalogTaken;
    private long lastVersion;
    private volatile long version;

    public ServedModels(
            Application application,
            Store store,
            Runs runs,
            Runners runners,
            Masking masking,
            Notices notices,
            Clock clock) {
        this.application = application;
        this.runs = runs;
        this.runners = runners;
        this.masking = masking;
        this.notices = notices;
        this.clock = clock;
        startedAt = clock.millis();
        own = new ApplicationSources(application, masking, startedAt);
        pushed = new PushedSources(new ModelDocuments(store, "pushed", notices));
        ledgers = new Ledgers(runs, new ModelDocuments(store, "suite", notices), notices);
        shelf = new Shelf(Map.of(), runs);
        changed();
    }

    /** Changes whenever a model does, and is 0 while there is none. It never waits. */
    public long version() {
        return version;
    }

    /** Takes in what the application and the runs have said since the last call. It costs little if that is nothing. */
    public synchronized void tend() {
        boolean answered = (!ownTaken && own.found() != null)
                || (!catalogTaken && application.catalog().isReady());
        if (answered) {
            ownTaken = own.found() != null;
            catalogTaken = application.catalog().isReady();
            // What can be run depends on the catalog, so no earlier merge stands.
            shelf = new Shelf(Map.of(), runs);
        }
        boolean learnt = ledgers.catchUp();
        List<Object> runnersNow = runners.connected().stream()
                .<Object>map(runner -> List.of(runner.roster(), runner.entry().whyNot() == null))
                .toList();
        if (answered || learnt || !runnersNow.equals(runnersTaken)) {
            runnersTaken = runnersNow;
            changed();
        }
    }

    private void changed() {
        stale = true;
        boolean any = !documents().isEmpty()
                || (catalogTaken && !application.catalog().bound().isEmpty())
                || ledgers.all().stream()
                        .anyMatch(ledger -> !ledger.suite().catalogued()
                                && !ledger.specifications().isEmpty());
        // From the clock, so that a page that outlives a restart sees a change.
        lastVersion = Math.max(lastVersion + 1, clock.millis());
        version = any ? lastVersion : 0;
    }

    private List<DeclaredSource> documents() {
        ApplicationSources.Found found = own.found();
        return Stream.concat(found == null ? Stream.empty() : found.sources().stream(), pushed.all().stream())
                .toList();
    }

    /** The models with all that has happened so far. */
    public Shelf current() {
        if (own.await()) {
            notices.clear("own models");
        } else {
            notices.raise(
                    "own models",
                    "The application has not described its Event Model yet. That should only name slices, and never block.");
        }
        application.catalog().awaitReady();
        return refreshed();
    }

    private synchronized Shelf refreshed() {
        tend();
        if (stale) {
            shelf = gather();
            stale = false;
        }
        return shelf;
    }

    private Shelf gather() {
        List<Ledger> suites = new ArrayList<>(ledgers.all());
        suites.removeIf(ledger -> ledger.suite().catalogued());
        List<ConnectedRunner> connected = runners.connected();
        suites.replaceAll(ledger -> Renames.dropFrom(ledger, connected));
        if (catalogTaken) {
            suites.add(CatalogLedger.of(application, ledgers.all(), masking, startedAt));
        }
        Map<String, ModelSources> sources = Gathering.of(documents(), suites);
        Map<String, String> names = new LinkedHashMap<>();
        sources.forEach((key, model) -> names.put(key, model.name()));
        Map<String, List<String>> misspelt = Misspellings.among(names);
        ApplicationSources.Found found = own.found();
        Map<String, ServedModel> models = new LinkedHashMap<>();
        sources.forEach((key, model) -> {
            List<String> warnings =
                    new ArrayList<>(found == null ? List.of() : found.warnings().getOrDefault(key, List.of()));
            warnings.addAll(misspelt.getOrDefault(key, List.of()));
            models.put(key, new ServedModel(merging(shelf.find(key), model), warnings));
        });
        return new Shelf(models, runs);
    }

    private ServedModel.Merging merging(@Nullable ServedModel before, ModelSources sources) {
        return before != null && before.merging.sources.equals(sources)
                ? before.merging
                : new ServedModel.Merging(
                        sources,
                        merged -> new Judge(merged, runs, application.catalog(), runners, application.checkout()));
    }

    /** Stores a valid document in place of its source's last. The answer tells of that source alone. */
    public ModelListing push(ModelDocument document) {
        ModelDocument masked = DocumentMasker.mask(document, masking);
        long at = store(masked);
        ModelSource source = new ModelSource(
                masked.source(),
                SourceKind.PUSHED,
                at,
                masked.checkout(),
                masked.slices().size());
        return new ModelListing(masked.name(), List.of(source), source.slices(), false, List.of());
    }

    private synchronized long store(ModelDocument document) {
        long at = pushed.put(document, clock.millis()).at();
        changed();
        return at;
    }

    /** Takes the source's name as it is shown. A suite's source comes back with its next run. */
    public void delete(String name, String source) {
        current();
        synchronized (this) {
            ModelSources model = refreshed().get(name).merging.sources;
            DeclaredSource declared = model.declared().get(source);
            SuiteSource suite = model.suites().get(source);
            if (declared == null && suite == null) {
                throw new Refusal(
                        Refusal.Kind.UNKNOWN,
                        "The model \"" + model.name() + "\" has no source \"" + source
                                + "\". api/event-models lists its sources.");
            }
            if (declared != null && declared.kind() == SourceKind.PUSHED) {
                pushed.delete(declared.document());
            } else {
                forget(model, source, suite);
            }
            changed();
        }
    }

    private void forget(ModelSources model, String source, @Nullable SuiteSource suite) {
        Ledger ledger = ledgers.all().stream()
                .filter(one -> suite != null
                        && !one.suite().catalogued()
                        && one.suite().sourceName().equals(suite.name())
                        && Objects.equals(one.checkout(), suite.checkout()))
                .findAny()
                .orElseThrow(() -> new Refusal(
                        Refusal.Kind.CONFLICT,
                        "The source \"" + source
                                + "\" is the application's own, and cannot be deleted. Change it in the code."));
        Function<BoundTest.Binding, String> home = new Homes(documents()).of(ledger);
        ledgers.forget(ledger, binding -> Names.key(home.apply(binding)).equals(Names.key(model.name())));
    }

    @Override
    public void close() {
        ledgers.close();
        own.interrupt();
    }
}
