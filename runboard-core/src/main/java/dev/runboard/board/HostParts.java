package dev.runboard.board;

import dev.runboard.eventmodel.declared.Description;
import dev.runboard.host.NotificationListener;
import dev.runboard.host.ReportSink;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import java.time.Clock;
import java.util.List;
import java.util.function.Supplier;

/**
 * What a host hands to its board. The suppliers are called on first use, not at start-up.
 *
 * @param models what the application says of its Event Models
 * @param loader finds the host's services and sources, and is the context class loader of every step
 */
public record HostParts(
        Supplier<List<ScenarioProvider>> providers,
        Supplier<List<StepHook>> hooks,
        Supplier<List<Judge>> judges,
        Supplier<List<NotificationListener>> listeners,
        Supplier<List<ReportSink>> sinks,
        Supplier<Description> models,
        ClassLoader loader,
        Clock clock) {}
