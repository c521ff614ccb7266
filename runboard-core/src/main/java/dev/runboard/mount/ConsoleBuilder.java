package dev.runboard.mount;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.RunboardBuilder;
import dev.runboard.board.HostParts;
import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.eventmodel.declared.ApplicationModels;
import dev.runboard.eventmodel.declared.Description;
import dev.runboard.eventmodel.declared.HostBeans;
import dev.runboard.host.Authorizer;
import dev.runboard.host.Configuration;
import dev.runboard.host.NotificationListener;
import dev.runboard.host.ReportSink;
import dev.runboard.http.AssetSource;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import dev.runboard.settings.Settings;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** Gathers what a host gives its console, and what only an adapter does. */
public final class ConsoleBuilder implements RunboardBuilder {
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
            requireNonNullElse(Thread.currentThread().getContextClassLoader(), Console.class.getClassLoader());
    private AssetSource assets = file -> null;
    private Clock clock = Clock.systemUTC();
    private DataSources dataSources = wanted -> {
        throw DataSources.noneChosen(wanted, List.of());
    };
    private boolean standalone;

    @Override
    public ConsoleBuilder configuration(Configuration lookUp) {
        configuration = lookUp;
        return this;
    }

    @Override
    public ConsoleBuilder name(@Nullable String application) {
        name = application;
        return this;
    }

    @Override
    public ConsoleBuilder scenarios(Scenario... scenarios) {
        List<Scenario> given = List.of(scenarios);
        return providers(() -> List.of(() -> given));
    }

    @Override
    public ConsoleBuilder providers(Supplier<List<ScenarioProvider>> lookUp) {
        providers.add(lookUp);
        return this;
    }

    @Override
    public ConsoleBuilder collections(Supplier<List<ScenarioCollection>> lookUp) {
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

    @Override
    public ConsoleBuilder eventModel(EventModel model) {
        return eventModels(() -> List.of(() -> model));
    }

    @Override
    public ConsoleBuilder eventModels(Supplier<List<EventModelProvider>> lookUp) {
        models.add(lookUp);
        return this;
    }

    /** The host's beans, whose annotations and listeners add to its Event Model, looked up on first use. */
    public ConsoleBuilder beans(Supplier<HostBeans> lookUp) {
        beans = lookUp;
        return this;
    }

    @Override
    public ConsoleBuilder hooks(Supplier<List<StepHook>> lookUp) {
        hooks = lookUp;
        return this;
    }

    @Override
    public ConsoleBuilder judge(Judge judge) {
        return judges(() -> List.of(judge));
    }

    /** Looked up on first use. If there are several, judged checks fail and say so. */
    public ConsoleBuilder judges(Supplier<List<Judge>> lookUp) {
        judges = lookUp;
        return this;
    }

    @Override
    public ConsoleBuilder listener(NotificationListener listener) {
        return listeners(() -> List.of(listener));
    }

    /** Adds listeners that are looked up with the first notification. */
    public ConsoleBuilder listeners(Supplier<List<NotificationListener>> lookUp) {
        listeners.add(lookUp);
        return this;
    }

    @Override
    public ConsoleBuilder reportSink(ReportSink sink) {
        return reportSinks(() -> List.of(sink));
    }

    /** Looked up with the first report. With more than one, publishing fails and names them. */
    public ConsoleBuilder reportSinks(Supplier<List<ReportSink>> lookUp) {
        sinks = lookUp;
        return this;
    }

    @Override
    public ConsoleBuilder dataSource(DataSource dataSource) {
        return dataSources(wanted -> dataSource);
    }

    /** Looked up on first use. */
    public ConsoleBuilder dataSources(DataSources lookUp) {
        dataSources = lookUp;
        return this;
    }

    @Override
    public ConsoleBuilder authorizer(@Nullable Authorizer decides) {
        authorizer = decides;
        return this;
    }

    @Override
    public ConsoleBuilder classLoader(ClassLoader host) {
        loader = host;
        return this;
    }

    public ConsoleBuilder assets(AssetSource source) {
        assets = source;
        return this;
    }

    @Override
    public ConsoleBuilder clock(Clock time) {
        clock = time;
        return this;
    }

    /** Makes it the board of a server of its own, at the root, which takes the test runs of every checkout. */
    public ConsoleBuilder standalone() {
        standalone = true;
        return this;
    }

    @Override
    public Console build() {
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
        return new Console(settings, host, dataSources, authorizer, assets);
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
