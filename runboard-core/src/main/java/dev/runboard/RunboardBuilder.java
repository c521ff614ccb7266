package dev.runboard;

import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.host.Authorizer;
import dev.runboard.host.Configuration;
import dev.runboard.host.NotificationListener;
import dev.runboard.host.ReportSink;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what a host gives its console, where it has no beans to give it as. Everything is optional. A method that
 * "adds" may be called many times; of any other, the last call counts. It is for one thread.
 */
public interface RunboardBuilder {
    /** Looks up keys such as {@code runboard.allow}, ahead of system properties and the environment. */
    RunboardBuilder configuration(Configuration lookUp);

    /** The application's name, unless {@code runboard.name} gives one. */
    RunboardBuilder name(@Nullable String application);

    /** Adds scenarios to the catalog. Only those that {@code runboard.allow} names may run. */
    RunboardBuilder scenarios(Scenario... scenarios);

    /** Adds providers that are looked up on first use. Those in {@code META-INF/services} need no call. */
    RunboardBuilder providers(Supplier<List<ScenarioProvider>> lookUp);

    /** Adds named collections that are looked up on first use. */
    RunboardBuilder collections(Supplier<List<ScenarioCollection>> lookUp);

    /** Adds an Event Model, or a part of one. */
    RunboardBuilder eventModel(EventModel model);

    /** Adds providers of Event Models that are looked up on first use. Those in {@code META-INF/services} need no call. */
    RunboardBuilder eventModels(Supplier<List<EventModelProvider>> lookUp);

    /** The hooks around every step, outermost first, looked up on first use. */
    RunboardBuilder hooks(Supplier<List<StepHook>> lookUp);

    /** Who decides {@code t.judge}. One in {@code META-INF/services} needs no call. */
    RunboardBuilder judge(Judge judge);

    /** Adds one that hears when a run ends or a publish fails. Those in {@code META-INF/services} need no call. */
    RunboardBuilder listener(NotificationListener listener);

    /** What takes published reports, in place of the folder and of one in {@code META-INF/services}. */
    RunboardBuilder reportSink(ReportSink sink);

    /** The PostgreSQL database for {@code runboard.store=jdbc}. Without that setting it is not used. */
    RunboardBuilder dataSource(DataSource dataSource);

    /** Who decides what a caller may do. With one, {@code runboard.access} is {@code host} by default. */
    RunboardBuilder authorizer(@Nullable Authorizer decides);

    /** The host's class loader; by default the calling thread's. */
    RunboardBuilder classLoader(ClassLoader host);

    /** What dates runs and times schedules; by default the system's. */
    RunboardBuilder clock(Clock time);

    /** Reads the settings. An invalid one does not throw: it keeps the console closed. A customizer does not call this. */
    Runboard build();
}
