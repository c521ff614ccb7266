package dev.runboard.servlet.spring;

import static java.util.Objects.requireNonNullElse;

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
import dev.runboard.servlet.bridge.RunboardFilter;
import jakarta.servlet.DispatcherType;
import java.util.List;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.autoconfigure.AutoConfiguration;
import org.springframework.boot.autoconfigure.condition.ConditionalOnWebApplication;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.core.env.Environment;

/**
 * Gives a servlet application its console, with the scenarios of its {@link Scenario} and {@link ScenarioProvider}
 * beans, its {@link StepHook} beans around every step, its {@link EventModel} beans and event listeners, and its {@link
 * Authorizer} bean if it has one.
 */
@AutoConfiguration
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
public class RunboardAutoConfiguration {
    @Bean
    Console runboard(
            ApplicationContext context,
            ObjectProvider<Scenario> scenarios,
            ObjectProvider<ScenarioProvider> providers,
            ObjectProvider<List<Scenario>> lists,
            ObjectProvider<StepHook> hooks,
            ObjectProvider<Authorizer> authorizers) {
        Environment environment = context.getEnvironment();
        // Looked up late: filters are made early in start-up, and must not drag the host's beans along.
        boolean hasAuthorizer = context.getBeanNamesForType(Authorizer.class, true, false).length > 0;
        return new ConsoleBuilder()
                .configuration(new BoundConfiguration(environment))
                .name(new BootSettings(environment).name())
                .classLoader(requireNonNullElse(context.getClassLoader(), Console.class.getClassLoader()))
                .assets(AssetSource.onClassPath(RunboardFilter.class.getClassLoader()))
                .providers(() -> List.of(() -> scenarios.orderedStream().toList()))
                .providers(() -> providers.orderedStream().toList())
                .providers(() -> lists.orderedStream()
                        .<ScenarioProvider>map(list -> () -> list)
                        .toList())
                .collections(() -> context.getBeanProvider(ScenarioCollection.class)
                        .orderedStream()
                        .toList())
                .eventModels(() -> context.getBeanProvider(EventModel.class)
                        .orderedStream()
                        .<EventModelProvider>map(model -> () -> model)
                        .toList())
                .eventModels(() -> context.getBeanProvider(EventModelProvider.class)
                        .orderedStream()
                        .toList())
                .dataSources(new SpringDataSources(context))
                .beans(() -> SpringBeans.of(context))
                .hooks(() -> hooks.orderedStream().toList())
                .reportSinks(
                        () -> context.getBeanProvider(ReportSink.class).stream().toList())
                .listeners(() -> context.getBeanProvider(NotificationListener.class)
                        .orderedStream()
                        .toList())
                .judges(() -> judgesOf(context.getBeanProvider(Judge.class)))
                .authorizer(
                        hasAuthorizer
                                ? (caller, right) -> authorizers.getObject().allows(caller, right)
                                : null)
                .build();
    }

    @Bean
    FilterRegistrationBean<RunboardFilter> runboardTokenFilter(Console runboard, Environment environment) {
        BootSettings boot = new BootSettings(environment);
        String mount = boot.servletPath() + runboard.path();
        FilterRegistrationBean<RunboardFilter> registration =
                register(RunboardFilter.aheadOfHostSignIn(runboard, mount), runboard, mount);
        registration.setName("runboardTokenFilter");
        registration.setOrder(Math.max(boot.securityOrder(), Integer.MIN_VALUE + 1) - 1);
        return registration;
    }

    @Bean
    FilterRegistrationBean<RunboardFilter> runboardFilter(Console runboard, Environment environment) {
        String mount = new BootSettings(environment).servletPath() + runboard.path();
        FilterRegistrationBean<RunboardFilter> registration =
                register(RunboardFilter.afterHostSignIn(runboard, mount), runboard, mount);
        registration.setName("runboardFilter");
        registration.setOrder(Ordered.LOWEST_PRECEDENCE);
        return registration;
    }

    @Bean
    ConsoleLifecycle runboardLifecycle(Console runboard, ApplicationContext context) {
        return new ConsoleLifecycle(runboard, context);
    }

    /** Of several, the primary one. */
    private static List<Judge> judgesOf(ObjectProvider<Judge> beans) {
        Judge only = beans.getIfUnique();
        return only == null ? beans.stream().toList() : List.of(only);
    }

    private static FilterRegistrationBean<RunboardFilter> register(
            RunboardFilter filter, Console runboard, String mount) {
        FilterRegistrationBean<RunboardFilter> registration = new FilterRegistrationBean<>(filter);
        registration.setEnabled(runboard.enabled());
        registration.addUrlPatterns(mount + "/*");
        registration.setDispatcherTypes(DispatcherType.REQUEST);
        return registration;
    }
}
