package dev.runboard.servlet.spring;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.Runboard;
import dev.runboard.access.Authorizer;
import dev.runboard.http.AssetSource;
import dev.runboard.scenario.Scenario;
import dev.runboard.scenario.ScenarioProvider;
import dev.runboard.scenario.StepHook;
import dev.runboard.servlet.RunboardFilter;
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
 * beans, its {@link StepHook} beans around every step, and its {@link Authorizer} bean if it has one.
 */
@AutoConfiguration
@ConditionalOnWebApplication(type = ConditionalOnWebApplication.Type.SERVLET)
public class RunboardAutoConfiguration {
    private static final int SPRING_SECURITY_ORDER = -100;

    @Bean
    Runboard runboard(
            ApplicationContext context,
            ObjectProvider<Scenario> scenarios,
            ObjectProvider<ScenarioProvider> providers,
            ObjectProvider<List<Scenario>> lists,
            ObjectProvider<StepHook> hooks,
            ObjectProvider<Authorizer> authorizers) {
        Environment environment = context.getEnvironment();
        // Looked up late: filters are made early in start-up, and must not drag the host's beans along.
        boolean hasAuthorizer = context.getBeanNamesForType(Authorizer.class, true, false).length > 0;
        return Runboard.builder()
                .configuration(new BoundConfiguration(environment))
                .name(environment.getProperty("spring.application.name"))
                .classLoader(requireNonNullElse(context.getClassLoader(), Runboard.class.getClassLoader()))
                .assets(AssetSource.onClassPath(RunboardFilter.class.getClassLoader()))
                .providers(() -> List.of(() -> scenarios.orderedStream().toList()))
                .providers(() -> providers.orderedStream().toList())
                .providers(() -> lists.orderedStream()
                        .<ScenarioProvider>map(list -> () -> list)
                        .toList())
                .hooks(() -> hooks.orderedStream().toList())
                .authorizer(
                        hasAuthorizer
                                ? (caller, right) -> authorizers.getObject().allows(caller, right)
                                : null)
                .build();
    }

    @Bean
    FilterRegistrationBean<RunboardFilter> runboardTokenFilter(Runboard runboard, Environment environment) {
        String mount = servletPath(environment) + runboard.path();
        int securityOrder =
                environment.getProperty("spring.security.filter.order", Integer.class, SPRING_SECURITY_ORDER);
        return register(
                RunboardFilter.aheadOfHostSignIn(runboard, mount),
                runboard,
                mount,
                Math.max(securityOrder, Integer.MIN_VALUE + 1) - 1);
    }

    @Bean
    FilterRegistrationBean<RunboardFilter> runboardFilter(Runboard runboard, Environment environment) {
        String mount = servletPath(environment) + runboard.path();
        return register(RunboardFilter.afterHostSignIn(runboard, mount), runboard, mount, Ordered.LOWEST_PRECEDENCE);
    }

    @Bean
    ConsoleLifecycle runboardLifecycle(Runboard runboard, ApplicationContext context) {
        return new ConsoleLifecycle(runboard, context, servletPath(context.getEnvironment()));
    }

    private static FilterRegistrationBean<RunboardFilter> register(
            RunboardFilter filter, Runboard runboard, String mount, int order) {
        FilterRegistrationBean<RunboardFilter> registration = new FilterRegistrationBean<>(filter);
        registration.setEnabled(runboard.enabled());
        registration.addUrlPatterns(mount + "/*");
        registration.setDispatcherTypes(DispatcherType.REQUEST);
        registration.setOrder(order);
        return registration;
    }

    /** Filters run only where a servlet is mapped, so the console lives below Spring MVC's path, as Actuator does. */
    private static String servletPath(Environment environment) {
        return environment.getProperty("spring.mvc.servlet.path", "").replaceFirst("/$", "");
    }
}
