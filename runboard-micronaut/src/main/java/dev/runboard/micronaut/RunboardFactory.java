package dev.runboard.micronaut;

import dev.runboard.eventmodel.EventModel;
import dev.runboard.eventmodel.EventModelProvider;
import dev.runboard.host.Authorizer;
import dev.runboard.host.NotificationListener;
import dev.runboard.host.ReportSink;
import dev.runboard.http.AssetSource;
import dev.runboard.mount.Console;
import dev.runboard.mount.ConsoleBuilder;
import dev.runboard.scenario.Judge;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioCollection;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import io.micronaut.context.ApplicationContext;
import io.micronaut.context.annotation.Factory;
import io.micronaut.context.env.Environment;
import io.micronaut.context.exceptions.NonUniqueBeanException;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Gives an application its console, with the scenarios of its {@link Scenario} and {@link ScenarioProvider} beans, its
 * {@link StepHook} beans around every step, its {@link EventModel} beans and event listeners, and its {@link Authorizer}
 * bean if it has one.
 */
@Factory
final class RunboardFactory {
    @Singleton
    Console runboard(ApplicationContext context) {
        Environment environment = context.getEnvironment();
        // Looked up late: the console is made early in start-up, and must not drag the host's beans along.
        return new ConsoleBuilder()
                .configuration(new EnvironmentSettings(environment))
                .name(environment
                        .getProperty("micronaut.application.name", String.class)
                        .orElse(null))
                .classLoader(context.getClassLoader())
                .assets(AssetSource.onClassPath(RunboardFactory.class.getClassLoader()))
                .providers(() -> List.of(() -> List.copyOf(context.getBeansOfType(Scenario.class))))
                .providers(() -> List.copyOf(context.getBeansOfType(ScenarioProvider.class)))
                .collections(() -> List.copyOf(context.getBeansOfType(ScenarioCollection.class)))
                .eventModels(() -> context.getBeansOfType(EventModel.class).stream()
                        .<EventModelProvider>map(model -> () -> model)
                        .toList())
                .eventModels(() -> List.copyOf(context.getBeansOfType(EventModelProvider.class)))
                .dataSources(new MicronautDataSources(context))
                .beans(() -> MicronautBeans.of(context))
                .hooks(() -> List.copyOf(context.getBeansOfType(StepHook.class)))
                .reportSinks(() -> List.copyOf(context.getBeansOfType(ReportSink.class)))
                .listeners(() -> List.copyOf(context.getBeansOfType(NotificationListener.class)))
                .judges(() -> judgesOf(context))
                .authorizer(
                        context.containsBean(Authorizer.class)
                                ? (caller, right) ->
                                        context.getBean(Authorizer.class).allows(caller, right)
                                : null)
                .build();
    }

    /** Of several, the primary one. */
    private static List<Judge> judgesOf(ApplicationContext context) {
        try {
            return context.findBean(Judge.class).stream().toList();
        } catch (NonUniqueBeanException several) {
            return List.copyOf(context.getBeansOfType(Judge.class));
        }
    }
}
