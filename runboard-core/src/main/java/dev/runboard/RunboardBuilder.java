package dev.runboard;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.access.Authorizer;
import dev.runboard.board.HostParts;
import dev.runboard.eventmodel.ApplicationModels;
import dev.runboard.eventmodel.Description;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.eventmodel.HostBeans;
import dev.runboard.http.AssetSource;
import dev.runboard.notification.NotificationListener;
import dev.runboard.publishing.ReportSink;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import dev.runboard.settings.Configuration;
import dev.runboard.settings.Settings;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Gathers what a host gives its console. Everything is optional. */
public final class RunboardBuilder {
    private final List<Supplier<List<ScenarioProvider>>> providers = new ArrayList<>();
    private Supplier<List<StepHook>> hooks = List::of;
    private Supplier<List<Judge>> judges = List::of;
    private final List<Supplier<List<EventModelProvider>>> models = new ArrayList<>();
    private final List<Supplier<List<NotificationListener>>> listeners = new ArrayList<>();
    private Supplier<List<ReportSink>> sinks = List::of;
    private Supplier<HostBeans> beans = () -> HostBeans.NONE;
    private Configuration configuration = key -> null;
    private @Nullable String name;
    private @Nullable Authorizer authorizer;
    private ClassLoader loader =
            requireNonNullElse(Thread.currentThread().getContextClassLoader(), Runboard.class.getClassLoader());
    private AssetSource assets = file -> null;
    private Clock clock = Clock.systemUTC();
    private DataSources dataSources = wanted -> {
        throw DataSources.noneChosen(wanted, List.of());
    };
    private boolean standalone;

    RunboardBuilder() {}

    /** Looks up keys such as {@code runboard.allow}, ahead of system properties and the environment. */
    public RunboardBuilder configuration(Configuration lookUp) {
        configuration = lookUp;
        return this;
    }

    /** The application's name, unless {@code runboard.name} gives one. */
    public RunboardBuilder name(@Nullable String application) {
        name = application;
        return this;
    }

    public RunboardBuilder scenarios(Scenario... scenarios) {
        List<Scenario> given = List.of(scenarios);
        return providers(() -> List.of(() -> given));
    }

    /** Adds providers that are looked up on first use. Those in {@code META-INF/services} need no call. */
    public RunboardBuilder providers(Supplier<List<ScenarioProvider>> lookUp) {
        providers.add(lookUp);
        return this;
    }

    /** Adds named collections that are looked up on first use. */
    public RunboardBuilder collections(Supplier<List<ScenarioCollection>> lookUp) {
        return providers(() -> List.of(new CollectionsOnly(lookUp)));
    }

    private record CollectionsOnly(Supplier<List<ScenarioCollection>> lookUp) implements ScenarioProvider {
        @Override
        public List<Scenario> scenarios() {
            return List.of();
        }

        @Override
        public List<ScenarioCollection> collections() {
            return lookUp.get();
        }
    }

    public RunboardBuilder eventModel(EventModel model) {
        return eventModels(() -> List.of(() -> model));
    }

    /** Adds providers of Event Models that are looked up on first use. Those in {@code META-INF/services} need no call. */
    public RunboardBuilder eventModels(Supplier<List<EventModelProvider>> lookUp) {
        models.add(lookUp);
        return this;
    }

    /** The host's beans, whose annotations and listeners add to its Event Model, looked up on first use. */
    public RunboardBuilder beans(Supplier<HostBeans> lookUp) {
        beans = lookUp;
        return this;
    }

    /** The hooks around every step, outermost first, looked up on first use. */
    public RunboardBuilder hooks(Supplier<List<StepHook>> lookUp) {
        hooks = lookUp;
        return this;
    }

    /** Who decides {@code t.judge}. One in {@code META-INF/services} needs no call. */
    public RunboardBuilder judge(Judge judge) {
        return judges(() -> List.of(judge));
    }

    /** The same, looked up on first use. If there are several, judged checks fail and say so. */
    public RunboardBuilder judges(Supplier<List<Judge>> lookUp) {
        judges = lookUp;
        return this;
    }

    /** Adds one that hears when a run ends or a publish fails. Those in {@code META-INF/services} need no call. */
    public RunboardBuilder listener(NotificationListener listener) {
        return listeners(() -> List.of(listener));
    }

    /** The same, looked up with the first notification. */
    public RunboardBuilder listeners(Supplier<List<NotificationListener>> lookUp) {
        listeners.add(lookUp);
        return this;
    }

    /** What takes published reports, in place of the folder and of one in {@code META-INF/services}. */
    public RunboardBuilder reportSink(ReportSink sink) {
        return reportSinks(() -> List.of(sink));
    }

    /** The same, looked up with the first report. With more than one, publishing fails and names them. */
    public RunboardBuilder reportSinks(Supplier<List<ReportSink>> lookUp) {
        sinks = lookUp;
        return this;
    }

    /** The PostgreSQL database for {@code runboard.store=jdbc}. Without that setting it is not used. */
    public RunboardBuilder dataSource(DataSource dataSource) {
        return dataSources(wanted -> dataSource);
    }

    /** The same, looked up on first use. */
    public RunboardBuilder dataSources(DataSources lookUp) {
        dataSources = lookUp;
        return this;
    }

    public RunboardBuilder authorizer(@Nullable Authorizer decides) {
        authorizer = decides;
        return this;
    }

    /** The host's class loader; by default the calling thread's. */
    public RunboardBuilder classLoader(ClassLoader host) {
        loader = host;
        return this;
    }

    public RunboardBuilder assets(AssetSource source) {
        assets = source;
        return this;
    }

    public RunboardBuilder clock(Clock time) {
        clock = time;
        return this;
    }

    /** Makes it the board of a server of its own, at the root, which takes the test runs of every checkout. */
    public RunboardBuilder standalone() {
        standalone = true;
        return this;
    }

    public Runboard build() {
        Settings settings = standalone
                ? Settings.readStandalone(configuration)
                : Settings.read(configuration, name, authorizer != null);

        HostParts host = new HostParts(
                joined(providers),
                hooks,
                judges,
                joined(listeners),
                sinks,
                description(settings.name()),
                loader,
                clock);
        return new Runboard(settings, host, dataSources, authorizer, assets);
    }

    private static <T> Supplier<List<T>> joined(List<Supplier<List<T>>> parts) {
        List<Supplier<List<T>>> lookUps = List.copyOf(parts);
        return () -> lookUps.stream().flatMap(lookUp -> lookUp.get().stream()).toList();
    }

    private Supplier<Description> description(String application) {
        List<Supplier<List<EventModelProvider>>> lookUps = List.copyOf(models);
        Supplier<HostBeans> hostBeans = beans;
        ClassLoader hostLoader = loader;
        return () -> ApplicationModels.describe(application, lookUps, hostBeans, hostLoader);
    }
}
