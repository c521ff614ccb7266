package dev.runboard.servlet;

import dev.runboard.host.Authorizer;
import dev.runboard.scenario.StepHook;
import dev.runboard.trouble.Refusal;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import org.jspecify.annotations.Nullable;

/** The hooks and the authorizer that a host names in {@code META-INF/services}. They are created on first use. */
final class HostServices {
    private final ClassLoader loader;
    private @Nullable List<Authorizer> authorizers;

    HostServices(ClassLoader loader) {
        this.loader = loader;
    }

    List<StepHook> hooks() {
        return load(StepHook.class);
    }

    /** One that is named but cannot be created denies everybody. */
    @Nullable
    Authorizer authorizer() {
        if (loader.getResource("META-INF/services/" + Authorizer.class.getName()) == null) {
            return null;
        }
        return (caller, right) -> onlyAuthorizer().allows(caller, right);
    }

    private synchronized Authorizer onlyAuthorizer() {
        if (authorizers == null) {
            authorizers = load(Authorizer.class);
        }
        if (authorizers.size() != 1) {
            throw new IllegalStateException(
                    "META-INF/services names " + authorizers.size() + " authorizers. Name exactly one.");
        }
        return authorizers.get(0);
    }

    private <T> List<T> load(Class<T> type) {
        try {
            return ServiceLoader.load(type, loader).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();
        } catch (ServiceConfigurationError | LinkageError e) {
            throw new Refusal(
                    Refusal.Kind.UNAVAILABLE,
                    "A class in META-INF/services/" + type.getName() + " cannot be created (" + e.getMessage()
                            + "). It must be public, with a public constructor that takes nothing and does not throw.");
        }
    }
}
