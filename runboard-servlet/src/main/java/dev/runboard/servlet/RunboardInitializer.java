package dev.runboard.servlet;

import static java.util.Objects.requireNonNullElse;

import dev.runboard.RunboardBuilder;
import dev.runboard.http.AssetSource;
import dev.runboard.mount.Console;
import dev.runboard.mount.ConsoleBuilder;
import dev.runboard.servlet.bridge.ConsoleServlet;
import dev.runboard.servlet.bridge.RunboardFilter;
import dev.runboard.trouble.Notices;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.FilterRegistration;
import jakarta.servlet.ServletContainerInitializer;
import jakarta.servlet.ServletContext;
import jakarta.servlet.ServletRegistration;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Mounts the console in a servlet application without Spring Boot. A container finds it in a WAR by itself; a bare
 * embedded one is given {@link #mount()}. Settings come from the context's init parameters, then system properties,
 * then the environment; scenarios, step hooks and an authorizer come from {@code META-INF/services}. It never throws.
 */
public final class RunboardInitializer implements ServletContainerInitializer {
    private static final String NAME = "runboard";
    private static final String BOOT = "org/springframework/boot/autoconfigure/AutoConfiguration.class";

    /** For the container. */
    public RunboardInitializer() {}

    /** What to pass to an embedded Jetty's or Tomcat's {@code addServletContainerInitializer}. */
    public static ServletContainerInitializer mount() {
        return mount(runboard -> {});
    }

    /** As {@link #mount()}, with scenarios, hooks or an authorizer given in code. */
    public static ServletContainerInitializer mount(Consumer<RunboardBuilder> customizer) {
        return (classes, context) -> mountIn(context, customizer);
    }

    @Override
    public void onStartup(@Nullable Set<Class<?>> classes, ServletContext context) {
        // Under Boot the auto-configuration decides, as only it can read application.properties.
        if (loaderOf(context).getResource(BOOT) == null && context.getServletRegistration(NAME) == null) {
            mountIn(context, runboard -> {});
        }
    }

    private static void mountIn(ServletContext context, Consumer<RunboardBuilder> customizer) {
        try {
            ClassLoader loader = loaderOf(context);
            HostServices services = new HostServices(loader);
            ConsoleBuilder builder = new ConsoleBuilder()
                    .configuration(new ContextParameters(context))
                    .name(requireNonNullElse(context.getServletContextName(), context.getContextPath())
                            .replaceFirst("^/", ""))
                    .classLoader(loader)
                    .assets(AssetSource.onClassPath(RunboardInitializer.class.getClassLoader()))
                    .dataSources(new JndiDataSources())
                    .hooks(services::hooks)
                    .authorizer(services.authorizer());
            customizer.accept(builder);
            Console runboard = builder.build();
            if (runboard.enabled()) {
                register(runboard, context);
            }
        } catch (RuntimeException | LinkageError e) {
            Notices.LOG.log(System.Logger.Level.ERROR, "Runboard is not mounted: " + e.getMessage(), e);
        }
    }

    private static void register(Console runboard, ServletContext context) {
        String pattern = runboard.path() + "/*";
        if (context.getServletRegistrations().values().stream()
                .anyMatch(other ->
                        other.getName().equals(NAME) || other.getMappings().contains(pattern))) {
            throw new IllegalStateException("The application already has a servlet named " + NAME + " or mapped to "
                    + pattern + ". Register Runboard once, or set runboard.path to a free path.");
        }
        ServletRegistration.Dynamic servlet = context.addServlet(NAME, new ConsoleServlet(runboard));
        servlet.addMapping(pattern);
        servlet.setAsyncSupported(true);
        servlet.setLoadOnStartup(Integer.MAX_VALUE);

        FilterRegistration.Dynamic filter =
                context.addFilter(NAME, RunboardFilter.aheadOfHostSignIn(runboard, runboard.path()));
        filter.setAsyncSupported(true);
        filter.addMappingForUrlPatterns(EnumSet.of(DispatcherType.REQUEST), false, pattern);
    }

    /** A bare Jetty's context has no loader of its own. */
    private static ClassLoader loaderOf(ServletContext context) {
        return requireNonNullElse(context.getClassLoader(), RunboardInitializer.class.getClassLoader());
    }
}
